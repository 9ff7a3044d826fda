//! What a player asks for in the words of a mail. A move cannot be taken back, so only a reply that fits a small
//! grammar is certain: a greeting, a lead-in, the order, and a message that casts no doubt on it. Anything else is
//! proposed to its writer.

mod commands;
mod courtesy;
mod doubt;
mod message;
mod moves;
mod opening;
#[cfg(test)]
mod tests;
mod words;

pub use message::as_comment;
use opening::Opening;

use crate::rules::{History, Move, MoveError};
use crate::text::{Phrase, phrase};

/// A longer reply is not read to its end, and so is never certain.
const MAX_BYTES: usize = 16 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Perhaps with an offer or a claim of a draw.
    Move(Move, Option<Command>),
    Command(Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Resign,
    OfferDraw,
    Claim,
    ClaimWin,
    /// Accepts or declines, whichever offer stands or the one that is named.
    Answer(bool, Option<Offer>),
    Takeback,
    Rematch,
    Board,
    Help,
    Stop,
    Say,
    Yes,
    No,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    Takeback,
    Rematch,
}

/// What a person newly typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    pub lines: Vec<String>,
    /// What was left out as a signature or a phone's footer. It is not passed on, but a postscript can hide there.
    pub footer: Vec<String>,
    /// Our own mail is in there somewhere, unmarked. So only a first line that is an order and no more can be trusted.
    pub has_unmarked_quote: bool,
}

/// What a reply is read against.
pub struct Reader<'a> {
    pub history: &'a History,
    /// The history without its last move.
    pub earlier: Option<History>,
    pub may_move: bool,
    /// The reply answers a question of ours, so "yes" and "no" are orders.
    pub is_asked: bool,
    /// An offer of the opponent's stands, so "yes" and "no" may be about that.
    pub is_offered: bool,
    /// The words by which the writer may sign.
    pub own_name: &'a str,
    pub opponents_name: &'a str,
}

/// Each `String` is the message for the opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Certain(Order, String),
    Likely(Order, String),
    /// Words with no order in them.
    Prose(String),
    /// A move from the side that is not to move.
    OutOfTurn,
    /// Why there is no one reading, and the moves that the writer may have meant.
    Unclear(Phrase, Vec<Move>),
}

impl Reader<'_> {
    pub fn read(&self, typed: &Typed) -> Reading {
        let lines = typed.lines.iter().map(|line| line.trim()).skip_while(|line| line.is_empty());
        let whole = lines.take(if typed.has_unmarked_quote { 1 } else { usize::MAX }).collect::<Vec<_>>().join("\n");
        let text = &whole[..whole.floor_char_boundary(MAX_BYTES)];
        if text.is_empty() {
            return Reading::Unclear(phrase!("reply-empty"), Vec::new());
        }
        let reading = match (commands::after_say(text), Opening::parse(self, text)) {
            (Some(said), _) => self.read_message(said),
            (None, Some(opening)) => self.read_opening(&opening, &typed.footer, text.len() == whole.len()),
            (None, None) => self.guess(None, text, text.to_owned()),
        };
        match reading {
            Reading::Prose(_) if typed.has_unmarked_quote => {
                Reading::Unclear(phrase!("reply-unmarked-quote"), Vec::new())
            }
            Reading::Certain(order, message) if typed.has_unmarked_quote && words::has_words(&message) => {
                Reading::Likely(order, message)
            }
            reading => reading,
        }
    }

    /// After "say:". Whoever adds a move below it is told that it was not played.
    fn read_message(&self, said: &str) -> Reading {
        let below = said.split_once('\n').map_or("", |(_, below)| below);
        if self.legal_mentions(below).is_empty() {
            Reading::Certain(Order::Command(Command::Say), said.to_owned())
        } else {
            Reading::Prose(said.to_owned())
        }
    }

    fn read_opening(&self, opening: &Opening<'_>, footer: &[String], is_whole: bool) -> Reading {
        match &opening.order {
            Ok(Order::Move(..)) | Err(_) if !self.may_move => Reading::OutOfTurn,
            Err(MoveError::Ambiguous { why, candidates }) => {
                Reading::Unclear(why.clone(), candidates.iter().map(|&(candidate, _)| candidate).collect())
            }
            Err(error) => Reading::Unclear(error.why().clone(), Vec::new()),
            &Ok(order) if is_whole && !doubt::is_cast(self, opening, order, &footer.join("\n")) => {
                Reading::Certain(order, opening.message())
            }
            &Ok(order) => {
                let others = [opening.greeting, opening.rest, &footer.join("\n")].join("\n");
                self.guess(Some(order), &others, opening.message())
            }
        }
    }

    /// The likeliest reading of a reply that is not certain. `text` is all of it but the order that it opens with.
    fn guess(&self, opening: Option<Order>, text: &str, message: String) -> Reading {
        let command = commands::all_in(text).find(|command| command.changes_the_game());
        let (first, with) = match opening {
            Some(Order::Move(played, with)) => (Some(played), with),
            Some(Order::Command(command)) => (None, Some(command)),
            None => (None, None),
        };
        let mut named = Vec::new();
        for mentioned in first.into_iter().chain(self.legal_mentions(text)) {
            if !named.contains(&mentioned) {
                named.push(mentioned);
            }
        }
        if let [only] = named[..] {
            named.extend(doubt::twin_described(self.history, only, text));
        }
        match (&named[..], with.or(command)) {
            ([], None) => Reading::Prose(message),
            ([], Some(command)) => Reading::Likely(Order::Command(command), message),
            (&[only], with) => {
                let meant = doubt::moves_described(self.history, only, text).first().copied().unwrap_or(only);
                Reading::Likely(Order::Move(meant, with.filter(|with| with.goes_with_a_move())), message)
            }
            _ => Reading::Unclear(phrase!("reply-several-moves"), named),
        }
    }

    /// Whether a text also reads as the last move of the game.
    fn is_echo(&self, text: &str) -> bool {
        let then = self.earlier.as_ref().and_then(|earlier| moves::leading(earlier, text)?.found.ok());
        then.is_some() && then == self.history.plies().last().map(|last| last.played)
    }

    /// The moves that the writer may be playing somewhere in a text.
    fn legal_mentions(&self, text: &str) -> Vec<Move> {
        let mentions = moves::mentions(self.history, if self.may_move { text } else { "" });
        let own = mentions.iter().filter(|it| it.is_standard() && !self.is_echo(it.text));
        own.flat_map(moves::Written::candidates).collect()
    }
}
