//! `penpawn mail show`.

use std::io::{ErrorKind, Write};
use std::num::NonZero;

use super::settings::DataFlag;
use crate::notify::email::readable;

#[derive(clap::Args)]
pub struct Show {
    /// How many messages, with the newest last
    #[arg(short = 'n', long, default_value = "1")]
    count: NonZero<usize>,
    /// Only mail to this address
    #[arg(long, value_name = "ADDRESS")]
    to: Option<String>,
    #[command(flatten)]
    data: DataFlag,
}

impl Show {
    pub fn run(&self) -> Result<(), String> {
        let folder = self.data.mail_folder();
        let place = folder.0.display();
        let files = match folder.list() {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(format!("cannot read {place}: {error}")),
            files => files.unwrap_or_default(),
        };
        let mut shown = Vec::new();
        for file in files {
            let bytes = std::fs::read(&file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
            let (to, text) =
                readable(&bytes).ok_or_else(|| format!("{} is not a mail of Penpawn's", file.display()))?;
            if self.to.as_ref().is_none_or(|wanted| wanted.eq_ignore_ascii_case(&to)) {
                shown.insert(0, text);
            }
            if shown.len() == self.count.get() {
                break;
            }
        }
        if shown.is_empty() {
            let whose = self.to.as_ref().map(|to| format!(" to {to}")).unwrap_or_default();
            return Err(format!(
                "there is no mail{whose} in {place}. Mail is written there while no SMTP server is set, for players who have an address"
            ));
        }
        let rule = format!("\n\n{}\n\n", "=".repeat(72));
        writeln!(std::io::stdout(), "{}", shown.join(&rule)).or_else(super::unless_pipe_closed)
    }
}
