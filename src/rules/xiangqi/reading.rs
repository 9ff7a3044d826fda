//! Reading a Xiangqi move in ICCS coordinates or WXF notation.

use super::board::Board;
use super::point::Point;
use super::wxf::{self, Description, Which};
use super::{ABOUT, coordinates, illegal};
use crate::rules::{MoveError, listed, tidy};
use crate::text::{Phrase, excerpt, phrase};

pub fn read(board: &Board, text: &str) -> Result<(Point, Point), MoveError> {
    let tidied = tidy(text);
    let core = tidied.trim_end_matches(['!', '?', '+', '#', ' ']);
    if let Some(written) = written_coordinates(core) {
        by_coordinates(board, written).map_err(MoveError::Illegal)
    } else if let Some(description) = Description::parse(core) {
        by_description(board, description, core)
    } else {
        Err(MoveError::unreadable(text, &ABOUT))
    }
}

/// The files and ranks of `h2e2` or `H2-E2`. A rank may be 10, so that the refusal can explain.
fn written_coordinates(core: &str) -> Option<[(i32, i32); 2]> {
    fn point(text: &str) -> Option<((i32, i32), &str)> {
        let (file, rank, rest) = match text.as_bytes() {
            [file @ b'a'..=b'i', b'1', b'0', ..] => (file, 10, &text[3..]),
            [file @ b'a'..=b'i', rank @ b'0'..=b'9', ..] => (file, rank - b'0', &text[2..]),
            _ => return None,
        };
        Some((((file - b'a').into(), rank.into()), rest))
    }
    let core = core.to_ascii_lowercase();
    let (from, rest) = point(&core)?;
    let (to, rest) = point(rest.strip_prefix(['-', 'x', ' ']).unwrap_or(rest))?;
    rest.is_empty().then_some([from, to])
}

fn by_coordinates(board: &Board, [from, to]: [(i32, i32); 2]) -> Result<(Point, Point), Phrase> {
    let counted_from = |first| Point::new(from.0, from.1 - first).zip(Point::new(to.0, to.1 - first));
    let why = match counted_from(0) {
        Some((from, to)) if board.is_legal(from, to) => return Ok((from, to)),
        Some((from, to)) => illegal::explain(board, from, to),
        None => phrase!("xiangqi-no-rank-ten"),
    };
    // Some programs count ranks from 1. Guessing so would play the wrong move where both readings are legal.
    Err(match counted_from(1).filter(|&(from, to)| board.is_legal(from, to)) {
        Some((from, to)) => phrase!("xiangqi-ranks-hint", why = why, meant = coordinates(from, to).to_string()),
        None => why,
    })
}

fn by_description(board: &Board, description: Description, text: &str) -> Result<(Point, Point), MoveError> {
    let (origins, kind) = (description.origins(board), description.role.kind());
    let described: Vec<_> =
        origins.iter().filter_map(|&from| Some((from, description.target(board.turn(), from)?))).collect();
    let legal: Vec<_> = described.iter().copied().filter(|&(from, to)| board.is_legal(from, to)).collect();
    let why = match (&legal[..], described.first(), origins.first()) {
        ([only], ..) => return Ok(*only),
        ([_, _, ..], ..) => {
            let candidates: Vec<_> =
                legal.iter().map(|&(from, to)| (coordinates(from, to), wxf::write(board, from, to))).collect();
            let (count, moves) = (legal.len(), listed(&candidates));
            let why = phrase!("xiangqi-several-pieces", count = count, pieces = kind.counted(count), moves = moves);
            return Err(MoveError::Ambiguous { why, candidates });
        }
        (_, Some(&(from, to)), _) => illegal::explain(board, from, to),
        (_, _, Some(from)) => {
            phrase!("xiangqi-no-such-target", piece = kind.name(), from = from.to_string(), text = excerpt(text))
        }
        _ => match description.which {
            Which::OnFile(file) => phrase!("xiangqi-none-on-file", piece = kind.name(), file = file.unsigned_abs()),
            _ => phrase!("xiangqi-not-stacked", pieces = kind.counted(2), text = excerpt(text)),
        },
    };
    Err(MoveError::Illegal(why))
}
