//! `penpawn sender`.

use super::acting::{self, perform};
use crate::app::App;
use crate::app::site::operator::{self, Act, Card, Report, Sender};
use crate::cli::common::say;
use crate::cli::settings::Flags;
use crate::domain::people::Pseudonym;

#[derive(clap::Subcommand)]
pub enum SenderCommand {
    /// List the open reports, and who has written to most new inboxes in 30 days
    List(Flags),
    /// Send the mail that waits for your word, this once
    Release(Target),
    /// Send the mail that waits, and lift the limit on new inboxes for good
    Trust(Target),
    /// Drop their mail to unconfirmed addresses, and let them start nothing
    Block(Target),
    /// Delete each game to which they have invited an address that has not answered
    DeleteGames {
        #[command(flatten)]
        target: Target,
        /// Really do it. It cannot be undone
        #[arg(long)]
        yes: bool,
    },
    /// End a block or a trust
    Reset(Target),
    /// Close the reports about them
    Dismiss(Target),
}

#[derive(clap::Args)]
pub struct Target {
    /// From `penpawn sender list`
    id: Pseudonym,
    #[command(flatten)]
    flags: Flags,
}

impl SenderCommand {
    pub fn run(&self) -> Result<(), String> {
        let (target, act) = match self {
            Self::List(flags) => return acting::run(flags, list),
            Self::Release(target) => (target, Act::Release(target.id)),
            Self::Trust(target) => (target, Act::Trust(target.id)),
            Self::Block(target) => (target, Act::Block(target.id)),
            Self::DeleteGames { target, .. } => (target, Act::DeleteInvitations(target.id)),
            Self::Reset(target) => (target, Act::Reset(target.id)),
            Self::Dismiss(target) => (target, Act::Dismiss(Some(target.id))),
        };
        acting::run(&target.flags, async |app| {
            perform(app, act, matches!(self, Self::DeleteGames { yes: true, .. })).await
        })
    }
}

fn topic(about: Option<Card>) -> String {
    about.map(|card| format!("  {} {} “{}”", card.topic.kind.id(), card.id, card.name)).unwrap_or_default()
}

async fn list(app: &App) -> Result<(), String> {
    let (reports, senders) = (operator::reports(app).await?, operator::senders(app, None).await?);
    if reports.is_empty() && senders.is_empty() {
        say("Nobody has written to a new inbox in the last 30 days.");
    }
    for Report { sender, about, count, .. } in reports {
        say(format!("{:<16}  reports: {count}{}", sender.map_or("-".into(), |id| id.to_string()), topic(about)));
    }
    for Sender { id, reached, waiting, mark, about } in senders {
        let mark = if mark.is_empty() { String::new() } else { format!(", {mark}") };
        say(format!("{id}  reached: {reached}, waiting: {waiting}{mark}{}", topic(about)));
    }
    Ok(())
}
