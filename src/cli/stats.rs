//! `penpawn stats`.

use serde_json::{Map, Value};

use super::common::{self, failed, say, with_app};
use super::settings::Flags;
use crate::app::site::admin;
use crate::store::Access;

#[derive(clap::Args)]
pub struct Stats {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags,
}

impl Stats {
    pub fn run(&self) -> Result<(), String> {
        common::run(&self.flags, async |settings| {
            with_app(&settings, Access::Beside, false, async |app| {
                let counts = admin::counts(app).await.map_err(failed)?;
                if self.json {
                    say(Value::Object(
                        counts.into_iter().map(|(name, count)| (name, count.into())).collect::<Map<_, _>>(),
                    ));
                } else {
                    counts.iter().for_each(|(name, count)| say(format!("{count:>9}  {}", name.replace('_', " "))));
                }
                Ok(())
            })
            .await
        })
    }
}
