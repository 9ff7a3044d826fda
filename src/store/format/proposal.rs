//! What a reply probably meant, as the JSON of its seat's `proposal`.

use serde::{Deserialize, Serialize};

use super::{from_json, to_json};
use crate::domain::game::{Command, Order, Proposal, TurnId};
use crate::domain::names::Comment;
use crate::rules::Move;

#[derive(Serialize, Deserialize)]
struct StoredProposal {
    /// In coordinates.
    played: Option<String>,
    command: Option<String>,
    message: Option<String>,
    turn: [u8; 5],
    question: [u8; 5],
}

pub fn write(proposal: &Proposal) -> String {
    let (played, command) = match proposal.order {
        Order::Move(played, with) => (Some(played), with),
        Order::Command(command) => (None, Some(command)),
    };
    to_json(&StoredProposal {
        played: played.map(|played| played.to_string()),
        command: command.map(|command| command.id().into()),
        message: proposal.message.as_ref().map(|message| message.as_str().into()),
        turn: proposal.turn.0,
        question: proposal.question.0,
    })
}

/// An unreadable one is no reason to lose the game: its writer is only asked again.
pub fn read(json: &str) -> Option<Proposal> {
    let stored: StoredProposal = from_json("proposal", json).ok()?;
    let command = stored.command.as_deref().and_then(Command::from_id);
    let order = match stored.played {
        Some(played) => Order::Move(Move::from_uci(&played)?, command),
        None => Order::Command(command?),
    };
    Some(Proposal {
        order,
        message: stored.message.map(Comment::stored),
        turn: TurnId(stored.turn),
        question: TurnId(stored.question),
    })
}
