//! What a reply probably meant, as the JSON of its seat's `proposal`.

use serde::{Deserialize, Serialize};

use super::{from_json, to_json};
use crate::domain::game::{Command, Ending, Intent, Order, Proposal, TurnId};
use crate::domain::names::Comment;
use crate::rules::Move;

#[derive(Serialize, Deserialize)]
struct StoredProposal {
    /// The move, in coordinates.
    played: Option<String>,
    command: Option<String>,
    message: Option<String>,
    #[serde(default)]
    rivals: Vec<String>,
    #[serde(default)]
    lines: Vec<Vec<String>>,
    #[serde(default)]
    is_on_first_line: bool,
    #[serde(default)]
    ending: Vec<[u8; 8]>,
    turn: [u8; 5],
    question: [u8; 5],
}

pub fn write(proposal: &Proposal) -> String {
    let intent = &proposal.intent;
    let written = |moves: &Vec<Move>| moves.iter().map(Move::to_string).collect();
    let (played, command) = match intent.order {
        Order::Move(played, with) => (Some(played), with),
        Order::Command(command) => (None, Some(command)),
    };
    to_json(&StoredProposal {
        played: played.map(|played| played.to_string()),
        command: command.map(|command| command.id().into()),
        message: intent.message.as_ref().map(|message| message.as_str().into()),
        rivals: written(&intent.rivals),
        lines: intent.lines.iter().map(written).collect(),
        is_on_first_line: proposal.is_on_first_line,
        ending: proposal.ending.0.clone(),
        turn: proposal.turn.0,
        question: proposal.question.0,
    })
}

/// Reads a proposal. An unreadable one is dropped, since it is no reason to lose the game: its writer is asked again.
pub fn read(json: &str) -> Option<Proposal> {
    let stored: StoredProposal = from_json("proposal", json).ok()?;
    let command = stored.command.as_deref().and_then(Command::from_id);
    let order = match stored.played {
        Some(played) => Order::Move(Move::from_uci(&played)?, command),
        None => Order::Command(command?),
    };
    let moves = |written: &Vec<String>| written.iter().map(|text| Move::from_uci(text)).collect::<Option<_>>();
    let (rivals, lines) = (moves(&stored.rivals)?, stored.lines.iter().map(moves).collect::<Option<_>>()?);
    Some(Proposal {
        intent: Intent { order, rivals, lines, message: stored.message.map(Comment::stored) },
        is_on_first_line: stored.is_on_first_line,
        ending: Ending(stored.ending),
        turn: TurnId(stored.turn),
        question: TurnId(stored.question),
    })
}
