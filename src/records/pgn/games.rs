//! Finding where each game of a PGN text starts and ends. Blank lines decide nothing, since real files have them
//! anywhere or nowhere.

use std::borrow::Cow;
use std::collections::{HashSet, VecDeque};

use super::lexer::{Found, Lexeme, Lexer};
use super::words::{self, WordPart, looks_like_a_move};
use crate::records::draft::{Draft, Token, score};
use crate::text::{excerpt, phrase};

/// The tags that are taken even with no quotes around their value.
const UNQUOTED_TAGS: [&str; 10] =
    ["Event", "Site", "Date", "Round", "White", "Red", "Black", "Result", "FEN", "Variant"];

pub fn drafts(text: &str, first_line: usize) -> impl Iterator<Item = Draft<'_>> {
    let mut lexer = Lexer::new(text, first_line);
    let mut games = Games::default();
    std::iter::from_fn(move || {
        // The latest game is held back, because text after its result may still belong to it.
        while games.ended.len() < 2 {
            match lexer.next() {
                Some(found) => games.read(found),
                None => return games.at_the_end(),
            }
        }
        games.ended.pop_front()
    })
}

#[derive(Default)]
struct Games<'a> {
    ended: VecDeque<Draft<'a>>,
    open: Option<Open<'a>>,
    /// Comments and warnings from between games.
    loose: Draft<'a>,
    /// The text that is being skipped: its line, and how it starts.
    skipped: Option<(usize, String)>,
    /// Outside a game: whether a move here would start one.
    may_start: bool,
    /// The move number just before that move.
    number: Option<u32>,
}

#[derive(Default)]
struct Open<'a> {
    draft: Draft<'a>,
    tag_names: HashSet<&'a str>,
    depth: usize,
    main_moves: usize,
}

impl Open<'_> {
    fn is_after_a_number(&self) -> bool {
        self.depth == 0 && matches!(self.draft.tokens.last(), Some((_, Token::Number(_))))
    }
}

impl<'a> Games<'a> {
    fn read(&mut self, Found { lexeme, line, breaks }: Found<'a>) {
        self.may_start |= breaks > 0;
        match lexeme {
            Lexeme::Tag(name, value) => self.read_tag(name, value, line, breaks),
            Lexeme::Bracketed(text) => {
                let has_moves = self.open.as_ref().is_some_and(|open| open.main_moves > 0);
                match text
                    .split_once(' ')
                    .filter(|(name, _)| UNQUOTED_TAGS.contains(name) && (!has_moves || breaks > 1))
                {
                    Some((name, value)) => {
                        self.read_tag(name, value.trim().trim_matches('\'').to_owned(), line, breaks)
                    }
                    None if has_moves && text.starts_with('%') => {
                        self.read_comment(format!("[{text}]").into(), line, breaks)
                    }
                    None if has_moves && !text.starts_with('/') => self.read_comment(text.into(), line, breaks),
                    None => self.skip(line, &format!("[{text}]")),
                }
            }
            Lexeme::Fen(fen) => {
                if self.open.as_ref().is_some_and(|open| open.main_moves > 0 || open.draft.tag("FEN").is_some()) {
                    self.end();
                }
                self.game(line).draft.set("FEN", fen);
            }
            Lexeme::Comment(text) => self.read_comment(text.into(), line, breaks),
            Lexeme::LineComment(text) => {
                let unnumbered = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
                if let Some(open) = self
                    .open
                    .as_mut()
                    .filter(|_| unnumbered.len() < text.trim_start().len() && unnumbered.starts_with('.'))
                {
                    open.draft.warnings.add(phrase!("pgn-semicolon", line = line));
                }
                self.read_comment(text.into(), line, breaks);
            }
            // "1) e4" is a move number.
            Lexeme::Close if self.is_after_a_number() => {}
            Lexeme::Open | Lexeme::Close if self.open.is_none() => {
                self.skip(line, if matches!(lexeme, Lexeme::Open) { "(" } else { ")" })
            }
            Lexeme::Open => {
                let open = self.game(line);
                open.depth += 1;
                open.draft.push(line, Token::Open);
            }
            Lexeme::Close => {
                let open = self.game(line);
                open.depth = open.depth.saturating_sub(1);
                open.draft.push(line, Token::Close);
                // A result in brackets is the game's own.
                if let (0, [.., (_, Token::Open), (_, Token::Comment(text)), _]) = (open.depth, &open.draft.tokens[..])
                    && let Some(result) = score(text)
                {
                    open.draft.result = Some(result);
                    open.draft.tokens.truncate(open.draft.tokens.len() - 3);
                    self.end();
                }
            }
            Lexeme::Word(word) => words::read(word, |part| self.read_part(part, word, line)),
            Lexeme::Stray(text) => self.skip(line, text),
            Lexeme::Broken(why) => {
                self.game(line).draft.fail(line, why);
                self.end();
            }
        }
    }

    fn read_tag(&mut self, name: &'a str, value: String, line: usize, breaks: usize) {
        let starts_another = |open: &Open| match name {
            "Event" => open.tag_names.contains(name) || (breaks > 1 && open.tag_names.contains("Result")),
            _ => open.tag_names.contains(name) && breaks > 1,
        };
        if self.open.as_ref().is_some_and(|open| open.main_moves > 0 || starts_another(open)) {
            self.end();
        }
        let open = self.game(line);
        open.tag_names.insert(name);
        open.draft.tags.push((name.to_owned(), value));
    }

    fn read_comment(&mut self, text: Cow<'a, str>, line: usize, breaks: usize) {
        let after_result = self.ended.back_mut().filter(|_| breaks < 2 && self.loose.tokens.is_empty());
        let draft = self.open.as_mut().map(|open| &mut open.draft).or(after_result).unwrap_or(&mut self.loose);
        draft.push(line, Token::Comment(text));
    }

    fn is_after_a_number(&self) -> bool {
        self.open.as_ref().map_or(self.number.is_some(), Open::is_after_a_number)
    }

    fn read_part(&mut self, part: WordPart, word: &str, line: usize) {
        // Two lists with no result between them are two games.
        if part == WordPart::Number(1, false)
            && self.open.as_ref().is_some_and(|open| open.depth == 0 && open.main_moves > 1)
        {
            self.end();
        }
        let Some(open) = &mut self.open else {
            match part {
                WordPart::Number(number, _) => (self.may_start, self.number) = (true, Some(number)),
                WordPart::Move(text) if self.may_start && looks_like_a_move(&text) => {
                    let number = self.number.take();
                    self.game(line).draft.tokens.extend(number.map(|number| (line, Token::Number(number))));
                    self.read_part(WordPart::Move(text), word, line);
                }
                _ => {
                    self.skip(line, word);
                    self.may_start = false;
                    self.number = None;
                }
            }
            return;
        };
        let is_prose = matches!(&part, WordPart::Move(text) if !looks_like_a_move(text));
        let is_before_the_moves =
            open.main_moves == 0 && !matches!(open.draft.tokens.last(), Some((_, Token::Number(_) | Token::Open)));
        if is_prose && (is_before_the_moves || open.is_after_a_number() && word.to_lowercase().contains("resigns")) {
            return self.skip(line, word);
        }
        open.main_moves += usize::from(open.depth == 0 && matches!(part, WordPart::Move(_) | WordPart::Pass));
        let token = match part {
            WordPart::Number(number, _) => Token::Number(number),
            WordPart::Move(text) => Token::Move(text.into()),
            WordPart::Pass => Token::Pass,
            WordPart::Mark(mark) => Token::Mark(mark),
            WordPart::Score(score) if open.depth > 0 => Token::Comment(score.into()),
            WordPart::Score(score) => {
                open.draft.result = Some(score);
                return self.end();
            }
            WordPart::Stray(text) => return self.skip(line, &text),
        };
        open.draft.push(line, token);
    }

    /// The open game, or a new one with whatever stood before it.
    fn game(&mut self, line: usize) -> &mut Open<'a> {
        self.report_skipped();
        self.open
            .get_or_insert_with(|| Open { draft: Draft { line, ..std::mem::take(&mut self.loose) }, ..Open::default() })
    }

    fn skip(&mut self, line: usize, text: &str) {
        match &mut self.skipped {
            Some((_, start)) if start.len() < 200 && !start.ends_with(text) => *start += &format!(" {}", excerpt(text)),
            Some(_) => {}
            None => self.skipped = Some((line, excerpt(text))),
        }
        if self.open.is_some() {
            self.report_skipped();
        }
    }

    fn report_skipped(&mut self) {
        if let Some((line, text)) = self.skipped.take() {
            let draft =
                self.open.as_mut().map(|open| &mut open.draft).or(self.ended.back_mut()).unwrap_or(&mut self.loose);
            draft.warnings.add(phrase!("record-text-ignored", line = line, text = excerpt(&text)));
        }
    }

    fn end(&mut self) {
        if let Some(Open { mut draft, .. }) = self.open.take() {
            // Both players forfeited. Nobody castled.
            let is_forfeit = draft.result.is_none() && draft.tag("Result") == Some("0-0");
            draft.tokens.pop_if(|(_, last)| is_forfeit && *last == Token::Move("0-0".into()));
            self.ended.push_back(draft);
        }
        self.may_start = false;
        self.number = None;
    }

    fn at_the_end(&mut self) -> Option<Draft<'a>> {
        self.report_skipped();
        self.end();
        if let Some(last) = self.ended.back_mut() {
            last.tokens.append(&mut self.loose.tokens);
        }
        self.ended.pop_front()
    }
}
