//! All that follows an order, part by part: an offer, conditional lines, courtesies, a message and a signature.

use super::message::before_contacts;
use super::words::{after, ends_clause, has_words, is_question_mark, skip_punctuation, skip_spaces, split_clause};
use super::{Command, Meaning, Order, Reader, commands, lines};
use crate::rules::Move;

pub struct Remainder<'a> {
    /// The order, with any offer or claim that was found after it.
    pub order: Order,
    /// The text of each conditional line.
    pub lines: Vec<&'a str>,
    /// The message for the opponent: the courtesies, and whatever was not understood.
    message: String,
    /// What follows "say:".
    said: String,
    /// The clauses that were not understood, each on a line.
    pub unknown: String,
    /// The writer's signature. Empty if the signature is only a name.
    pub signature: &'a str,
    pub is_understood: bool,
}

impl<'a> Remainder<'a> {
    pub fn read(reader: &Reader<'_>, order: Order, text: &'a str) -> Self {
        let [message, said, unknown] = <[String; 3]>::default();
        let mut read = Self { order, lines: Vec::new(), message, said, unknown, signature: "", is_understood: true };
        // "!?" and "?!" are a player's marks, but a question mark alone asks.
        let mut rest = ["!?", "?!"].iter().find_map(|marks| text.strip_prefix(marks)).unwrap_or(text);
        let mut keeps_punctuation = false;
        while !rest.is_empty() {
            let start = skip_punctuation(rest);
            let punctuation = &rest[..rest.len() - start.len()];
            read.is_understood &= !punctuation.contains(is_question_mark) && !trails_off(punctuation);
            if keeps_punctuation {
                read.message.push_str(punctuation);
            }
            (rest, keeps_punctuation) = read.take_part(reader, &text[..text.len() - start.len()], start);
        }
        read
    }

    /// Takes the part that `text` starts with. Returns the text after it, and whether the part went into the message.
    fn take_part(&mut self, reader: &Reader<'_>, before: &str, text: &'a str) -> (&'a str, bool) {
        if let Some(said) = commands::after_say(text) {
            // A conditional line must stay secret, and an offer must be made, also below a message.
            let is_order = |&start: &usize| {
                lines::split(reader.history, &said[start..]).is_some()
                    || commands::leading(&said[start..])
                        .is_some_and(|(command, rest)| command == Command::OfferDraw && !has_words(own_line(rest)))
            };
            let (said, rest) =
                said.split_at(said.match_indices('\n').map(|(end, _)| end + 1).find(is_order).unwrap_or(said.len()));
            self.said.extend([&reader.message_in(said), "\n"]);
            return (rest, false);
        }
        if let Some((line, rest)) = lines::split(reader.history, text) {
            self.lines.push(line);
            return (rest, false);
        }
        if let Some(rest) = self.take_offer(reader, text) {
            return (rest, false);
        }
        let is_usual_ending = before.trim_end_matches(|c| c != '\n' && !char::is_alphanumeric(c)).ends_with('\n')
            && reader.habits.ending.includes(text);
        if text.is_empty() || is_usual_ending || reader.is_name_alone(before, text) {
            self.signature = if reader.is_name_alone(before, text) { "" } else { text };
            return ("", false);
        }
        let rest = reader.after_courtesy(text).unwrap_or_else(|| {
            // The first character is skipped, because a smiley starts with punctuation that would end the clause.
            let first = text.chars().next().map_or(0, char::len_utf8);
            let rest = split_clause(&text[first..]).1;
            self.unknown.extend([&text[..text.len() - rest.len()], "\n"]);
            self.is_understood = false;
            rest
        });
        self.message.push_str(&text[..text.len() - rest.len()]);
        (rest, true)
    }

    /// An offer or a claim of a draw with a move, or the result that the move brings about.
    fn take_offer(&mut self, reader: &Reader<'_>, text: &'a str) -> Option<&'a str> {
        let Order::Move(played, with) = &mut self.order else { return None };
        if let Some((command, rest)) = commands::leading(text).filter(|(command, _)| command.goes_with_a_move()) {
            self.is_understood &= with.replace(command).is_none_or(|earlier| earlier == command);
            // The question mark of "offer a draw?" asks the opponent.
            return Some(rest.trim_start_matches(is_question_mark));
        }
        let mut after_move = reader.history.clone();
        let winner = after_move.play(*played).ok().and_then(|()| after_move.judge().outcome()).map(|it| it.winner);
        let rest = match commands::result(text) {
            Some((said, rest)) if winner == Some(said) => return Some(rest),
            Some((None, rest)) => rest,
            Some(_) => return None,
            None => after(text, "words-draw").filter(|rest| !has_words(split_clause(rest).0))?,
        };
        // "Be7 draw?" may also ask whether the move draws.
        (*with, self.is_understood) = (with.or(Some(Command::OfferDraw)), false);
        Some(rest)
    }

    pub fn meaning(&self, reader: &Reader<'_>, greeting: &str) -> Meaning {
        let message =
            [greeting, &before_contacts(&self.message, 1), if self.message.is_empty() { "" } else { "\n" }, &self.said]
                .concat();
        let meaning = Meaning::new(self.order, message.trim().trim_end_matches([',', '，', '、']).to_owned());
        meaning.with_lines(reader, &self.lines)
    }
}

/// Whether the punctuation is an ellipsis. "e5..." is as likely to be the start of a thought as a move.
fn trails_off(punctuation: &str) -> bool {
    punctuation.contains("..") || punctuation.contains('…')
}

impl Meaning {
    /// Adds other moves that may be meant. If there are any, the conditional lines are dropped, as they fit only one
    /// move.
    pub(super) fn or_one_of(self, rivals: Vec<Move>) -> Self {
        if rivals.is_empty() { self } else { Self { rivals, ..self.without_lines() } }
    }
}

/// The words after an order, up to the end of its line.
pub fn own_line(rest: &str) -> &str {
    rest.split('\n').next().unwrap_or_default()
}

/// The words after an order, up to the first punctuation.
pub fn own_clause(rest: &str) -> &str {
    skip_spaces(rest).split(ends_clause).next().unwrap_or_default()
}
