//! Cutting PGN into tags, comments, brackets and words. No byte is looked at more than a few times.

use crate::text::{Phrase, phrase};

#[derive(Debug)]
pub enum Lexeme<'a> {
    Tag(&'a str, String),
    /// A FEN that stands by itself, outside a tag.
    Fen(&'a str),
    Comment(&'a str),
    /// From a semicolon to the end of the line.
    LineComment(&'a str),
    /// What stands in square brackets without quotes: a sloppy tag, or a note in a printed game.
    Bracketed(&'a str),
    Open,
    Close,
    Word(&'a str),
    /// Text that says nothing about a game.
    Stray(&'a str),
    Broken(Phrase),
}

#[derive(Debug)]
pub struct Found<'a> {
    pub lexeme: Lexeme<'a>,
    pub line: usize,
    /// The line breaks just before it. The start of the text counts as one.
    pub breaks: usize,
}

pub struct Lexer<'a> {
    rest: &'a str,
    line: usize,
    is_at_start: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, line: usize) -> Self {
        Self { rest: text, line, is_at_start: true }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(ends).unwrap_or(self.rest.len()))
    }

    /// An unclosed comment ends at the next game's tags, so that it costs only its own game.
    fn comment(&mut self) -> Lexeme<'a> {
        self.take(1);
        for (at, found) in self.rest.match_indices(['}', '\n']) {
            if found == "}" {
                return Lexeme::Comment(&self.take(at + 1)[..at]);
            }
            let next = &self.rest[at + 1..];
            if next.starts_with("[Event \"") || next.strip_prefix('\n').and_then(tag_start).is_some() {
                self.take(at);
                return Lexeme::Broken(phrase!("pgn-comment-unclosed"));
            }
        }
        self.take(self.rest.len());
        Lexeme::Broken(phrase!("pgn-comment-unclosed"))
    }

    fn bracket(&mut self) -> Lexeme<'a> {
        let Some((name, length)) = tag_start(self.rest) else {
            let end = self
                .rest
                .find([']', '\n'])
                .map_or(self.rest.len(), |at| at + usize::from(self.rest.as_bytes()[at] == b']'));
            let text = self.take(end);
            return text[1..].strip_suffix(']').map_or(Lexeme::Stray(text), Lexeme::Bracketed);
        };
        let is_curly = !self.take(length).ends_with('"');
        match tag_value(self.rest, is_curly) {
            Some((value, length)) => {
                let raw = &self.take(length)[..value];
                Lexeme::Tag(name, unescaped(raw))
            }
            None => {
                Lexeme::Tag(name, unescaped(self.take_until(|c| c == '\n').trim_end().trim_end_matches([']', '"'])))
            }
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Found<'a>;

    fn next(&mut self) -> Option<Found<'a>> {
        let before = self.line;
        let is_at_start = std::mem::take(&mut self.is_at_start);
        self.take_until(|c| !is_gap(c));
        let line = self.line;
        let breaks = self.line - before + usize::from(is_at_start);
        let lexeme = match self.rest.chars().next()? {
            '{' => self.comment(),
            ';' => Lexeme::LineComment(&self.take_until(|c| c == '\n')[1..]),
            '%' if breaks > 0 => Lexeme::Stray(self.take_until(|c| c == '\n')),
            '[' => self.bracket(),
            c @ ('(' | '（' | ')' | '）' | '}' | ']') => match self.take(c.len_utf8()) {
                "(" | "（" => Lexeme::Open,
                ")" | "）" => Lexeme::Close,
                stray => Lexeme::Stray(stray),
            },
            _ => match fen_length(self.rest) {
                Some(length) => Lexeme::Fen(self.take(length)),
                None => Lexeme::Word(self.take(word_length(self.rest))),
            },
        };
        Some(Found { lexeme, line, breaks })
    }
}

/// With the commas and quotes of a pasted list, and the marks with which mail quotes a line.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, ',' | '，' | '、' | '>' | '"' | '\u{feff}')
}

fn word_length(text: &str) -> usize {
    if let Some(score) = ["1 - 0", "0 - 1", "½ - ½", "1/2 - 1/2"].into_iter().find(|score| text.starts_with(score)) {
        return score.len();
    }
    // Web pages set a figurine apart from its square.
    let is_after_figurine =
        |at: usize, c: char| c.is_whitespace() && text[..at].ends_with(|c| ('♔'..='♟').contains(&c));
    let ends =
        |&(at, c): &(usize, char)| at > 0 && (is_gap(c) || "{}()[];$（）".contains(c)) && !is_after_figurine(at, c);
    let length = text.char_indices().find(ends).map_or(text.len(), |(at, _)| at);
    // "e8(Q)" is a promotion, not a variation.
    let is_promotion = matches!(text.as_bytes()[length..], [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..]);
    if is_promotion { length + 3 } else { length }
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '＂')
}

/// The name in `[Name "`, and the length of all that.
fn tag_start(text: &str) -> Option<(&str, usize)> {
    let named = text.strip_prefix('[')?.trim_start_matches([' ', '\t']);
    let after = named.trim_start_matches(|c: char| c.is_alphanumeric() || "_+#=:-".contains(c));
    let value = after.trim_start_matches([' ', '\t', '\u{a0}']).strip_prefix(is_quote)?;
    Some((&named[..named.len() - after.len()], text.len() - value.len())).filter(|(name, _)| !name.is_empty())
}

/// The lengths of a tag's value without and with its closing `"]`. Mail may have wrapped it once.
/// Curly quotes are only text, unless one has opened the value.
fn tag_value(text: &str, is_curly: bool) -> Option<(usize, usize)> {
    let mut is_escaped = false;
    let mut lines = 1;
    let mut sloppy_end = None;
    for (at, c) in text.char_indices() {
        if c == '"' || (is_curly && is_quote(c)) {
            let after = text[at + c.len_utf8()..].trim_start_matches([' ', '\t']).strip_prefix(']');
            match (after.map(|after| (at, text.len() - after.len())), is_escaped) {
                // `"Cup \"]` ends in a backslash that nobody escaped, unless a proper end follows.
                (end @ Some(_), true) => sloppy_end = sloppy_end.or(end),
                (end @ Some(_), false) => return end,
                (None, false) if sloppy_end.is_some() => break,
                (None, _) => {}
            }
        } else if c == '\n' {
            lines += 1;
            if lines > 2 || sloppy_end.is_some() || text[at + 1..].starts_with(['[', '\n']) {
                break;
            }
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    sloppy_end
}

/// Only `\"` and `\\` are escapes. Any other backslash is meant, as in a Windows path.
fn unescaped(value: &str) -> String {
    value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\")
}

/// The length of the FEN that a text starts with.
fn fen_length(text: &str) -> Option<usize> {
    const LONGEST_BOARD: usize = 160;
    let is_of_board = |byte: &u8| byte.is_ascii_alphanumeric() || b"/~[]-".contains(byte);
    let mut length = text.bytes().take(LONGEST_BOARD).take_while(is_of_board).count();
    if text[..length].matches('/').count() < 5 || length == LONGEST_BOARD || text[length..].starts_with('.') {
        return None;
    }
    for field in 1..7 {
        let start = text[length..].trim_start_matches([' ', '\t', '\u{a0}', '_']);
        let word = &start
            [..start.bytes().take(12).take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte)).count()];
        let fits = match field {
            // Whatever stands here is meant as the side, and the FEN's reader will say if it is not one.
            1 => word != "moves" && word.bytes().all(|byte| byte.is_ascii_alphabetic()),
            2 => word.bytes().all(|byte| b"-KQkqABCDEFGHabcdefgh".contains(&byte)),
            3 => word.len() <= 2,
            _ => word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'+'),
        };
        if word.is_empty() || !fits {
            break;
        }
        length = text.len() - start.len() + word.len();
    }
    Some(length)
}
