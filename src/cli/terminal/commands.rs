//! What a typed line asks for.

use super::{Order, State};
use crate::domain::game::Consent;
use crate::rules::Side;
use crate::text::{Phrase, phrase};

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    /// An order, with the side that gives it if this terminal plays one.
    Order(Order, Option<Side>),
    Save(String),
    Flip,
    Board,
    Moves,
    Help,
    Quit,
}

/// Reads a typed line. Anything that is not a command is taken as a move, for the rules to read.
pub fn read(line: &str, state: &State) -> Result<Command, Phrase> {
    let line = line.trim();
    let (word, rest) = line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim()));
    // With both sides at one keyboard, an order comes from the side to move, unless the code below names the other.
    let preferring = |side| Some(side).filter(|side| state.own.contains(side)).or(state.own.first().copied());
    let by = |order, side| Ok(Command::Order(order, preferring(side)));
    let order = |order| by(order, state.turn());
    let answer = |consent| {
        let offers = [
            ("takeback", state.game.takeback_offer, Order::Takeback(consent)),
            ("draw", state.game.draw_offer, Order::Draw(consent)),
            ("rematch", state.game.rematch_offer, Order::Rematch(consent)),
        ];
        let open: Vec<_> = offers
            .into_iter()
            .filter(|(name, ..)| rest.is_empty() || rest.eq_ignore_ascii_case(name))
            .filter_map(|(_, side, order)| Some((order, !side?.0)))
            .filter(|(_, side)| state.own.contains(side))
            .collect();
        match &open[..] {
            [(order, side)] => by(order.clone(), *side),
            [] => Err(phrase!("terminal-no-offer")),
            _ => Err(phrase!("terminal-which-offer")),
        }
    };
    match (word.to_lowercase().as_str(), rest) {
        ("say", text) => order(Order::Say(text.to_owned())),
        ("join", name) => order(Order::Join(name.to_owned())),
        ("save", file) => Ok(Command::Save(file.to_owned())),
        ("accept", _) => answer(Consent::Accept),
        ("decline", _) => answer(Consent::Decline),
        ("draw", "") | ("offer", "draw") => order(Order::Draw(Consent::Offer)),
        ("claim", "") => match state.out_of_time().filter(|late| state.own.contains(&!*late)) {
            Some(late) => by(Order::ClaimTime, !late),
            None => order(Order::ClaimDraw),
        },
        ("takeback" | "undo", "") => by(Order::Takeback(Consent::Offer), !state.turn()),
        ("rematch", "") => order(Order::Rematch(Consent::Offer)),
        ("resign", "") => order(Order::Resign),
        ("abort", "") => order(Order::Abort),
        ("flip", "") => Ok(Command::Flip),
        ("board" | "", "") => Ok(Command::Board),
        ("moves", "") => Ok(Command::Moves),
        ("help" | "?", "") => Ok(Command::Help),
        ("quit" | "exit" | "q", "") => Ok(Command::Quit),
        _ => order(Order::Move(line.to_owned())),
    }
}
