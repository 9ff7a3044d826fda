//! Bare moves that go on from some position of a known line, as somebody types or pastes them beside a board.

use super::draft::{Draft, Token};
use super::{File, ParsedGame};
use crate::rules::History;

/// The plies of `line` at which the draft may start, the likeliest first. `shown` is the ply that is on the board.
fn starts(draft: &Draft<'_>, line: &History, shown: usize) -> Vec<usize> {
    let is_before_the_moves = |token: &&Token<'_>| !matches!(token, Token::Move(_));
    let lead = || draft.tokens.iter().map(|(_, token)| token).take_while(is_before_the_moves);
    let number = lead().find_map(|token| if let &Token::Number(number) = token { Some(number as usize) } else { None });
    let is_meant = |&ply: &usize| {
        number == Some(line.move_number(ply)) && !lead().any(|token| *token == Token::Side(!line.mover(ply)))
    };
    let mut starts: Vec<_> = (0..=line.plies().len()).filter(is_meant).collect();
    starts.sort_by_key(|&ply| ply != shown);
    // People also number a variation from 1, and a game that has started at a later move.
    for ply in [Some(shown), (number == Some(1)).then_some(0)].into_iter().flatten() {
        if !starts.contains(&ply) {
            starts.push(ply);
        }
    }
    starts
}

impl File<'_> {
    /// The games, as `games` gives them. But one with no tags starts where its first move's number says in `line`, or
    /// else at the ply that is `shown`.
    pub fn continuations<'a>(&'a self, line: &'a History, shown: usize) -> impl Iterator<Item = ParsedGame> + 'a {
        (1..).zip(self.drafts()).map(move |(number, draft)| {
            let from = |ply: usize| {
                let mut draft = draft.clone();
                draft.is_typed = true;
                draft.tags.extend(line.until(ply).map(|start| ("FEN".into(), start.position().fen())));
                self.replay(number, draft)
            };
            let is_bare = ["FEN", "Event", "White", "Black"].iter().all(|name| draft.tag(name).is_none());
            let mut readings = starts(&draft, line, shown).into_iter().filter(|_| is_bare).map(from);
            match readings.next() {
                Some(first) if first.game.is_err() => readings.find(|other| other.game.is_ok()).unwrap_or(first),
                Some(first) => first,
                None => self.replay(number, draft.clone()),
            }
        })
    }
}
