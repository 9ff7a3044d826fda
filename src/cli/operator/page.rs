//! `penpawn admin`.

use super::acting::{self, perform};
use crate::app::site::operator::{self, Act};
use crate::cli::common::say;
use crate::cli::settings::Flags;

#[derive(clap::Args)]
pub struct Admin {
    /// Kill the earlier link first
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    flags: Flags,
}

impl Admin {
    pub fn run(&self) -> Result<(), String> {
        acting::run(&self.flags, async |app| {
            if self.replace {
                return perform(app, Act::ReplaceOwnLink, false).await;
            }
            say(app.links.operator(operator::page_grant(app, false).await?));
            Ok(())
        })
    }
}
