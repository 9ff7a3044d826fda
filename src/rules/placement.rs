//! The first field of a FEN, for a board of any size.

use std::fmt::Write;

use super::{Layout, Piece, Side, Square, VariantInfo, plain};
use crate::text::{Phrase, excerpt, phrase};

/// The pieces, each with its file and rank counted from 0 at White's left-hand corner.
pub fn read<P>(text: &str, layout: Layout, piece: impl Fn(char) -> Option<P>) -> Result<Vec<(u8, u8, P)>, Phrase> {
    read_promotable(text, layout, |letter, is_promoted| piece(letter).filter(|_| !is_promoted))
}

pub fn read_pieces(text: &str, info: &VariantInfo) -> Result<Vec<(Square, Piece)>, Phrase> {
    let pieces = read_promotable(text, info.layout, |letter, is_promoted| info.piece(letter, is_promoted))?;
    let square = |file, rank| info.layout.square_at(Side::White, file, info.layout.ranks - 1 - rank);
    Ok(pieces.into_iter().map(|(file, rank, piece)| (square(file, rank), piece)).collect())
}

/// Reads the pieces as `read` does, and also tells `piece` whether a `+` stands before the letter.
fn read_promotable<P>(
    text: &str,
    layout: Layout,
    piece: impl Fn(char, bool) -> Option<P>,
) -> Result<Vec<(u8, u8, P)>, Phrase> {
    let files = usize::from(layout.files);
    let ranks = usize::from(layout.ranks);
    let found = text.split('/').count();
    if found != ranks {
        return Err(phrase!("fen-rank-count", found = found, wanted = ranks));
    }
    let mut pieces = Vec::new();
    for (row, rank) in text.split('/').zip((0..layout.ranks).rev()) {
        let rank_name = usize::from(layout.square_at(Side::White, 0, layout.ranks - 1 - rank).rank);
        let mut width = 0;
        for symbol in row.split_inclusive(|c| c != '+') {
            if let Ok(empty @ 1..) = symbol.parse::<u8>()
                && symbol.len() == 1
            {
                width += empty as usize;
                continue;
            }
            let unknown = || phrase!("fen-letter", text = excerpt(symbol), rank = rank_name);
            let (is_promoted, letter) = symbol.strip_prefix('+').map_or((false, symbol), |letter| (true, letter));
            let found = letter.parse().ok().and_then(|letter| piece(letter, is_promoted));
            pieces.push((u8::try_from(width).unwrap_or(u8::MAX), rank, found.ok_or_else(unknown)?));
            width += 1;
        }
        if width != files {
            return Err(phrase!("fen-rank-width", rank = rank_name, found = width, wanted = files));
        }
    }
    Ok(pieces)
}

/// Writes the first field of a FEN from rows of letters, the far side's first. No board is wider than nine, so a run of
/// empty squares is one digit.
pub fn write<S: std::fmt::Display>(rows: impl IntoIterator<Item = impl AsRef<[Option<S>]>>) -> String {
    let mut text = String::with_capacity(100);
    for row in rows {
        for run in row.as_ref().chunk_by(|a, b| a.is_none() && b.is_none()) {
            let _ = match &run[0] {
                Some(symbol) => write!(text, "{symbol}"),
                None => write!(text, "{}", run.len()),
            };
        }
        text.push('/');
    }
    text.pop();
    text
}

/// Returns a FEN without the special characters that a word processor put in, or the full stop of a sentence.
pub fn as_typed(fen: &str) -> String {
    fen.trim_end().trim_end_matches('.').chars().filter_map(plain).collect()
}

pub fn words(fen: &str) -> impl Iterator<Item = &str> {
    // Underscores stand for spaces in the URLs of chess sites.
    fen.split(|c: char| c.is_whitespace() || matches!(c, '_' | '\u{feff}')).filter(|word| !word.is_empty())
}

/// The six fields of a FEN. Those left off the end are `None`.
pub fn fields<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<[Option<&'a str>; 6], Phrase> {
    let mut words = words.into_iter();
    let fields = [(); 6].map(|()| words.next());
    match (fields[0], words.next()) {
        (None, _) => Err(phrase!("fen-empty")),
        (_, Some(extra)) => Err(phrase!("fen-extra", text = excerpt(extra))),
        _ => Ok(fields),
    }
}

/// Reads the last two fields of a FEN: the plies towards the move limit, and the move number.
pub fn counters(plies: Option<&str>, number: Option<&str>) -> Result<(u32, u32), Phrase> {
    let read =
        |text: &str| text.parse::<u16>().map(u32::from).map_err(|_| phrase!("fen-counter", text = excerpt(text)));
    // Several programs number the first move 0.
    Ok((plies.map_or(Ok(0), read)?, number.map_or(Ok(1), read)?.max(1)))
}
