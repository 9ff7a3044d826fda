//! `penpawn challenge`.

use uuid::Uuid;

use super::acting::{self, perform};
use crate::app::App;
use crate::app::site::operator::{self, Act};
use crate::cli::common::say;
use crate::cli::settings::Flags;

#[derive(clap::Subcommand)]
pub enum ChallengeCommand {
    /// Show the challenges that are listed for everybody
    List(Flags),
    /// End one. Its games go on
    Remove {
        /// From `penpawn challenge list`
        id: Uuid,
        #[command(flatten)]
        flags: Flags,
    },
}

impl ChallengeCommand {
    pub fn run(&self) -> Result<(), String> {
        match self {
            Self::List(flags) => acting::run(flags, list),
            Self::Remove { id, flags } => {
                acting::run(flags, async |app| perform(app, Act::RemoveChallenge(*id), true).await)
            }
        }
    }
}

async fn list(app: &App) -> Result<(), String> {
    let listed = operator::listed_challenges(app).await?;
    if listed.is_empty() {
        say("No challenge is listed.");
    }
    listed.iter().for_each(|(id, line)| say(format!("{id}  {line}")));
    Ok(())
}
