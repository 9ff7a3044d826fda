//! The start of a reply that fits the grammar: a greeting, a lead-in, the game so far, and the order.

use super::moves::{self, Number, Written};
use super::words::{after, skip_punctuation, skip_spaces};
use super::{Command, Order, Reader, commands};
use crate::rules::MoveError;

pub struct Opening<'a> {
    pub greeting: &'a str,
    pub order: Result<Order, MoveError>,
    /// The move as it was typed. Empty for a command.
    pub written: &'a str,
    pub number: Option<Number>,
    /// The opponent's last move stands before it, so it is no echo of that.
    pub follows_the_game: bool,
    /// All after the order, from its punctuation on.
    pub rest: &'a str,
}

impl<'a> Opening<'a> {
    pub fn parse(reader: &Reader<'_>, text: &'a str) -> Option<Self> {
        let text = skip_spaces(text);
        let start = reader.after_greeting(text);
        let greeting = &text[..text.len() - start.len()];
        let Some((command, rest)) = commands::leading(start) else {
            return Self::of_move(reader, greeting, start, None);
        };

        // A move declines an offer anyway, and "Yes, c5" says the same twice.
        let may_lead = matches!(command, Command::Answer(false, _) | Command::Yes | Command::OfferDraw);
        let with = Some(command).filter(|command| command.goes_with_a_move());
        if let Some(opening) = Self::of_move(reader, greeting, skip_punctuation(rest), with).filter(|_| may_lead) {
            return Some(opening);
        }
        let is_yes_or_no = matches!(command, Command::Yes | Command::No);
        let order = Ok(Order::Command(command));
        (!is_yes_or_no || reader.is_asked || reader.is_offered).then_some(Self {
            greeting,
            order,
            written: "",
            number: None,
            follows_the_game: false,
            rest,
        })
    }

    fn of_move(reader: &Reader<'_>, greeting: &'a str, text: &'a str, with: Option<Command>) -> Option<Self> {
        let text = after(text, "words-lead-in").map_or(text, skip_to_move);
        let own = after_game_so_far(reader, text);
        let (number, start) = Number::split(own.unwrap_or(text));
        let Written { text: written, rest, found } = moves::leading(reader.history, skip_spaces(start))?;
        // "e4 was bold!" is talk about the game.
        let is_talk = reader.is_echo(written) || moves::was_played(reader.history, written) && rest.starts_with(' ');
        if is_talk && (matches!(found, Err(MoveError::Illegal(_))) || !reader.may_move) {
            return None;
        }
        let rest = after(skip_spaces(rest), "words-lead-out").unwrap_or(rest);
        let attached = commands::leading(skip_punctuation(rest)).filter(|(command, _)| command.goes_with_a_move());
        let is_question = skip_spaces(rest).starts_with(['?', '？']);
        let (with, rest) = match attached.filter(|_| !is_question) {
            // The question mark of "offer a draw?" asks the opponent.
            Some((command, rest)) => (Some(command), rest.strip_prefix(['?', '？']).unwrap_or(rest)),
            None => (with, rest),
        };
        let order = found.map(|played| Order::Move(played, with));
        Some(Self { greeting, order, written, number, follows_the_game: own.is_some(), rest })
    }

    /// What is for the opponent to read.
    pub fn message(&self) -> String {
        let rest = skip_punctuation(self.rest);
        [self.greeting, commands::after_say(rest).unwrap_or(rest)].concat().trim().to_owned()
    }
}

/// What follows a lead-in: "My move:" may have its move on the next line, and "I'll play" may go on with "the".
fn skip_to_move(text: &str) -> &str {
    let text = skip_spaces(text);
    let text = skip_spaces(text.strip_prefix([':', '：']).unwrap_or(text).trim_start());
    after(text, "words-filler").map_or(text, skip_spaces)
}

/// The text after the game's last moves, if it starts with them and goes on with another: "2. Nf3 Nc6".
fn after_game_so_far<'a>(reader: &Reader<'_>, mut text: &'a str) -> Option<&'a str> {
    let history = reader.history;
    let mut listed = Vec::new();
    loop {
        let (number, start) = Number::split(text);
        let Some(written) = moves::notations(history, start).next() else { break };
        text = written.rest.trim_start_matches(|c: char| c.is_whitespace() || ",，!".contains(c));
        listed.push((number, written.text, text));
    }
    let are_the_last = |count: usize| {
        let first = history.plies().len().checked_sub(count)?;
        let mut then = history.until(first)?;
        for (index, &(number, written, _)) in (first..).zip(listed.get(..count)?) {
            let played = then.position().read_move(written).ok().filter(|&it| it == history.plies()[index].played)?;
            then.play(played).ok().filter(|()| number.is_none_or(|number| number.fits(history, index)))?;
        }
        let &(.., rest) = listed.get(count.checked_sub(1)?)?;
        moves::leading(history, Number::split(rest).1).map(|_| rest)
    };
    // The writer's own move is the last of the list, or else it is in words.
    are_the_last(listed.len().checked_sub(1)?).or_else(|| are_the_last(listed.len()))
}
