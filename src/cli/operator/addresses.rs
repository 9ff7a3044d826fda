//! `penpawn address`.

use super::acting::{self, perform};
use crate::app::App;
use crate::app::site::operator::{self, Act};
use crate::cli::common::say;
use crate::cli::settings::Flags;
use crate::domain::address::Address;

const SHOWN: u32 = 50;

#[derive(clap::Subcommand)]
pub enum AddressCommand {
    /// List its players, clubs, tournaments and newest games
    Show(Target),
    /// Print the link to all its games, which works for 24 hours
    Link(Target),
    /// Print all that is stored of it as JSON, but for messages and notes
    Export(Target),
    /// Erase it with the names, notes and homes of everybody at it
    Erase {
        #[command(flatten)]
        target: Target,
        /// Really do it. It cannot be undone
        #[arg(long)]
        yes: bool,
    },
    /// Send it no mail, and let nothing be started under it
    Block(Target),
    /// End a block
    Unblock(Target),
}

#[derive(clap::Args)]
pub struct Target {
    address: String,
    #[command(flatten)]
    flags: Flags,
}

impl AddressCommand {
    pub fn run(&self) -> Result<(), String> {
        use AddressCommand::*;
        let (Show(target) | Link(target) | Export(target) | Erase { target, .. } | Block(target) | Unblock(target)) =
            self;
        let address = operator::read_address(&target.address)?;
        acting::run(&target.flags, async |app| match self {
            Show(_) => show(app, &address).await,
            Link(_) => perform(app, Act::AddressLink(address), false).await,
            Export(_) => perform(app, Act::ExportAddress(address), false).await,
            Erase { yes, .. } => perform(app, Act::EraseAddress(address), *yes).await,
            Block(_) => perform(app, Act::BlockAddress(address), false).await,
            Unblock(_) => perform(app, Act::UnblockAddress(address), false).await,
        })
    }
}

async fn show(app: &App, address: &Address) -> Result<(), String> {
    let record = operator::address_record(app, address, SHOWN).await?;
    say(format!("{}: {}", record.email, record.state()));
    for player in &record.players {
        say(format!("player      {}  {}", player.id, player.name.as_deref().unwrap_or("?")));
    }
    for card in record.cards() {
        say(format!("{:<10}  {}  {}  ({})", card.topic.kind.id(), card.id, card.name, card.summary));
    }
    if record.has_more {
        say("These are the newest. `penpawn address export` has all.");
    } else if record.players.is_empty() && record.cards().next().is_none() {
        say("It has no player, game, tournament or club here.");
    }
    Ok(())
}
