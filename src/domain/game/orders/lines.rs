//! Conditional moves as postal players write them: "If 6. Re1 b5 7. Bb3 d6", or "if Nf3 then d6".

use super::moves::{self, Number, Written};
use super::words::{after, ends_clause, skip_punctuation, skip_spaces};
use super::{Command, Meaning, Order, Reader};
use crate::domain::game::{ConditionalLine, MAX_LINE_PLIES};
use crate::rules::History;
use crate::text::{Phrase, excerpt, phrase};

/// A text without the words and signs that may stand before a move of a line.
fn skip_joints(mut text: &str) -> &str {
    loop {
        let start =
            text.trim_start_matches([',', '，', '、', ';', '；', ':', '：', '-', '–', '>', '→', '!', ' ', '\n']);
        let start = skip_spaces(start);
        let lists = ["words-then", "words-lead-in", "words-lead-out", "words-filler"];
        match lists.into_iter().find_map(|list| after(start, list)) {
            Some(rest) => text = rest,
            None if start.len() == text.len() => return text,
            None => text = start,
        }
    }
}

/// Splits off the conditional line of a text that starts with "if" and has a move soon after. Returns that line of
/// text, with any following lines that continue its moves, and the rest.
pub fn split<'a>(history: &History, text: &'a str) -> Option<(&'a str, &'a str)> {
    const SOON: usize = 40;
    let start = skip_spaces(text.trim_start_matches(['(', '（']));
    let start = after(start, "words-filler").map_or(start, skip_spaces);
    let condition = after(start, "words-if")?.split('\n').next()?;
    let has_move = Number::and_move(history, skip_joints(condition), moves::first).is_some()
        || moves::mentions(history, &condition[..condition.floor_char_boundary(SOON)]).iter().any(Written::is_standard);
    let goes_on = |line: &&str| matches!(Number::and_move(history, line, moves::first), Some((Some(_), _)));
    let mut lines = start.split_inclusive('\n');
    let length = lines.next().filter(|_| has_move)?.len() + lines.take_while(goes_on).map(str::len).sum::<usize>();
    let line = start[..length].trim_end();
    Some((line.trim_end_matches([')', '）', '.', '。']), &start[line.len()..]))
}

/// A text's conditional lines, wherever a clause starts one, and the text without them.
pub fn take_out<'a>(history: &History, mut text: &'a str) -> (Vec<&'a str>, String) {
    let (mut lines, mut others) = (Vec::new(), String::new());
    while !text.is_empty() {
        if let Some((line, rest)) = split(history, skip_spaces(text)) {
            lines.push(line);
            text = rest.trim_start();
        } else {
            let (clause, rest) = text.split_at(text.split_inclusive(ends_clause).next().map_or(text.len(), str::len));
            others.push_str(clause);
            text = rest;
        }
    }
    (lines, others.trim().to_owned())
}

/// Adds the conditional lines in `text` to `lines`. After a further "if", the move number says whether the last line
/// goes on or another starts.
fn read(start: &History, text: &str, lines: &mut Vec<ConditionalLine>) -> Result<(), Phrase> {
    let (mut history, mut line, mut rest) = (start.clone(), ConditionalLine::new(), text);
    let first_ply = start.plies().len();
    while !skip_punctuation(rest).is_empty() || rest.contains(['?', '？']) {
        let unread = move || phrase!("reply-line-unread", text = excerpt(rest.trim()));
        let condition = after(skip_joints(rest.trim_start_matches(['.', '。'])), "words-if");
        let next = skip_joints(condition.unwrap_or(rest));
        if condition.is_some() && !line.is_empty() {
            let number = Number::split(next).0.filter(|_| line.len().is_multiple_of(2)).ok_or_else(unread)?;
            if !number.fits(start, first_ply + line.len()) {
                let fork = (0..line.len()).step_by(2).find(|fork| number.fits(start, first_ply + fork));
                lines.push(line.clone());
                line.truncate(fork.ok_or_else(unread)?);
                history = history.until(first_ply + line.len()).ok_or_else(unread)?;
            }
        }
        let (number, written) = Number::and_move(&history, next, moves::first).ok_or_else(unread)?;
        if number.is_some_and(|number| !number.fits(start, first_ply + line.len())) || line.len() >= MAX_LINE_PLIES {
            return Err(unread());
        }
        let played = written.found.map_err(|error| error.why().clone())?;
        history.play(played).map_err(|error| error.why().clone())?;
        line.push(played);
        rest = written.rest;
    }
    if !line.len().is_multiple_of(2) {
        return Err(phrase!("line-without-reply", number = lines.len() + 1));
    }
    lines.push(line);
    Ok(())
}

impl Meaning {
    /// Reads the lines in the position that the order leads to. If one cannot be read, none is kept.
    pub(super) fn with_lines(self, reader: &Reader<'_>, texts: &[&str]) -> Self {
        let mut start = reader.history.clone();
        let is_opponents_turn = match self.order {
            Order::Move(played, _) => start.play(played).is_ok(),
            Order::Command(command) => command == Command::Prepare && !reader.may_move(),
        };
        let mut lines = Vec::new();
        let read = |text: &&str| match is_opponents_turn {
            true => read(&start, text, &mut lines),
            false => Err(phrase!("reply-line-needs-move")),
        };
        match texts.iter().try_for_each(read) {
            Ok(()) => Self { lines, ..self },
            Err(why) => Self { lines_fault: Some(why), ..self },
        }
    }

    pub(super) fn without_lines(self) -> Self {
        let fault = (!self.lines.is_empty()).then(|| phrase!("reply-line-needs-move"));
        Self { lines: Vec::new(), lines_fault: self.lines_fault.or(fault), ..self }
    }
}
