//! Saves of OnChess: the side to move, then a line `COLOUR,Type,row,column` for each of the 64 squares.

use super::draft::Draft;
use crate::rules::placement;
use crate::text::{Phrase, excerpt, phrase};

const TYPES: [(&str, char); 6] =
    [("pawn", 'p'), ("knight", 'n'), ("bishop", 'b'), ("rook", 'r'), ("queen", 'q'), ("king", 'k')];

/// Splits a line into cells, allowing for the separators and quotes that a spreadsheet may have saved it with.
fn cells(line: &str) -> Vec<String> {
    let mut cells: Vec<_> =
        line.split([',', ';', '\t']).map(|cell| cell.trim().trim_matches('"').trim().to_lowercase()).collect();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

fn is_square(cells: &[String]) -> bool {
    matches!(cells, [colour, _, row, _, ..] if ["white", "black", "undefined"].contains(&&**colour) && row.starts_with(char::is_numeric))
}

pub fn is_one(text: &str) -> bool {
    text.lines().take(20).filter(|line| line.len() < 200 && is_square(&cells(line))).count() >= 3
}

#[derive(Clone, Copy)]
struct Square {
    piece: Option<char>,
    is_unmoved: bool,
}

pub fn draft(text: &str) -> Draft<'static> {
    let mut draft = Draft::at(1);
    let mut turn = None;
    let mut squares = [None; 64];
    for (line, text) in (1..).zip(text.lines()) {
        let cells = cells(text);
        match &cells[..] {
            [] => {}
            [side] if turn.is_none() && (side == "white" || side == "black") => turn = side.chars().next(),
            _ if is_square(&cells) => match square(&cells) {
                Some((index, square)) if squares[index].replace(square).is_none() => {}
                _ => draft.fail(line, phrase!("onchess-line", text = excerpt(text))),
            },
            _ => draft.warnings.add(phrase!("record-text-ignored", line = line, text = excerpt(text))),
        }
    }
    draft.set("Variant", "chess");
    match fen(turn, squares) {
        Ok(fen) => draft.set("FEN", &fen),
        Err(why) => draft.fail(1, why),
    }
    draft
}

/// A square's index, from 0 for a8, and what stands on it.
fn square(cells: &[String]) -> Option<(usize, Square)> {
    let [colour, kind, row, column, more @ ..] = cells else { return None };
    let letter = || TYPES.iter().find(|(name, _)| name == kind).map(|(_, letter)| *letter);
    let piece = match colour.as_str() {
        "white" => Some(letter()?.to_ascii_uppercase()),
        "black" => Some(letter()?),
        _ => kind.is_empty().then_some(None)?,
    };
    let is_unmoved = match more {
        [] => false,
        [flag] => flag.parse().ok()?,
        _ => return None,
    };
    let [row, column] = [row, column].map(|number| number.parse::<usize>().ok().filter(|&number| number < 8));
    Some((row? * 8 + column?, Square { piece, is_unmoved }))
}

fn fen(turn: Option<char>, squares: [Option<Square>; 64]) -> Result<String, Phrase> {
    let turn = turn.ok_or(phrase!("onchess-turn"))?;
    let squares: Vec<_> = squares.into_iter().flatten().collect();
    if squares.len() < 64 {
        return Err(phrase!("onchess-squares", found = squares.len()));
    }
    // The "unmoved" flag may be set on a piece that is away from home, where it gives no right to castle.
    let is_home = |index: usize, letter| squares[index].piece == Some(letter) && squares[index].is_unmoved;
    let rights = [('K', 60, 'K', 63, 'R'), ('Q', 60, 'K', 56, 'R'), ('k', 4, 'k', 7, 'r'), ('q', 4, 'k', 0, 'r')];
    let rights =
        rights.into_iter().filter(|&(_, home, king, corner, rook)| is_home(home, king) && is_home(corner, rook));
    let pieces: Vec<_> = squares.iter().map(|square| square.piece).collect();
    Ok(format!(
        "{} {turn} {}",
        placement::write(pieces.as_chunks::<8>().0),
        rights.map(|(right, ..)| right).collect::<String>()
    ))
}
