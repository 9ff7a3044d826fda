//! What a player asks for in the words of a mail. A move cannot be taken back, so any doubt is an error.

mod doubt;
mod line;
#[cfg(test)]
mod tests;

use line::{ParsedLine, after_say};

use crate::rules::{Move, Position};
use crate::text::{Phrase, excerpt, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Move(Move, Option<Command>),
    Command(Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Resign,
    OfferDraw,
    Claim,
    /// Accepts or declines, whichever offer stands or the one that is named.
    Answer(bool, Option<Offer>),
    Takeback,
    Rematch,
    Board,
    Help,
    Stop,
    Say,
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
    /// Our own mail is in there somewhere, unmarked. So only a first line that is an order and no more can be trusted.
    pub has_unmarked_quote: bool,
}

/// The order, and the rest of the text as a message.
pub fn read(typed: &Typed, position: &dyn Position) -> Result<(Order, String), Phrase> {
    let first = typed.lines.iter().position(|line| !line.trim().is_empty()).ok_or(phrase!("reply-empty"))?;
    let texts = &typed.lines[first..if typed.has_unmarked_quote { first + 1 } else { typed.lines.len() }];
    let lines: Vec<_> = texts.iter().map(|text| ParsedLine::read(text, position)).collect();
    // Only the first line, or the one after a greeting, may go on with a message.
    let opening = lines.iter().position(|line| line.order.is_some() || !doubt::is_greeting(line.text));
    let counts = |&(index, line): &(usize, &ParsedLine)| match &line.order {
        Some(Ok(_)) => line.is_alone() || (Some(index) == opening && !typed.has_unmarked_quote),
        Some(Err(_)) => line.is_alone(),
        None => false,
    };
    let as_message = |text: &str| after_say(text).unwrap_or(text).to_owned();
    let Some((at, line)) = lines.iter().enumerate().find(counts) else {
        return match lines.iter().find_map(|line| line.order.clone()?.err()) {
            _ if after_say(&texts[0]).is_some() && !typed.has_unmarked_quote => Ok((
                Order::Command(Command::Say),
                texts.iter().map(|text| as_message(text)).collect::<Vec<_>>().join("\n"),
            )),
            Some(why) => Err(why),
            None => Err(phrase!("reply-no-order", text = excerpt(texts[0].trim()))),
        };
    };
    let mut order = line.order.clone().unwrap_or(Err(phrase!("reply-empty")))?;
    let doubt = |index: usize| match excerpt(texts[index].trim()) {
        text if index == at => phrase!("reply-doubt", text = text),
        cause => phrase!("reply-doubt-because", text = excerpt(line.text), cause = cause),
    };

    let mut message = Vec::new();
    for (index, other) in lines.iter().enumerate() {
        match (other.order.as_ref().filter(|_| other.is_alone()), order) {
            _ if index == at => message.extend((!line.tail.is_empty()).then(|| line.tail.to_owned())),
            (Some(Ok(Order::Command(with @ (Command::OfferDraw | Command::Claim)))), Order::Move(played, None)) => {
                order = Order::Move(played, Some(*with))
            }
            (Some(Ok(Order::Move(played, None))), Order::Command(with @ Command::OfferDraw)) => {
                order = Order::Move(*played, Some(with))
            }
            // A move would decline the offer anyway.
            (Some(Ok(next @ Order::Move(..))), Order::Command(Command::Answer(false, _))) => order = *next,
            (Some(Ok(next)), _) if *next != order => return Err(doubt(index)),
            (Some(Ok(_)), _) => {}
            _ => message.push(as_message(other.text)),
        }
    }
    match doubt::cause(&lines, at, order, position) {
        Some(index) => Err(doubt(index)),
        None => Ok((order, message.join("\n").trim().to_owned())),
    }
}
