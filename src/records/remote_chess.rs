//! Links of Remote Chess, which keeps a whole game in a URL's query.

use std::collections::HashMap;

use super::draft::{Draft, Token};
use crate::rules::placement;
use crate::text::{Phrase, excerpt, phrase};

/// The character for each square: a1, b1, and so on to h8.
const SQUARES: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789*$";

/// The query of a word, if the word is such a link.
fn query(word: &str) -> Option<&str> {
    let query = word.trim_matches(['<', '>', '"']).split('#').next()?;
    let query = query.split_once('?').map_or(query, |(_, query)| query);
    query.split(['&', ';']).any(|pair| pair.starts_with("history=") || pair.starts_with("base=")).then_some(query)
}

/// Whether a text holds Remote Chess links. PGN does not count, since it may quote one in a tag or a comment.
pub fn is_one(text: &str) -> bool {
    !text.contains(['[', '{']) && text.split_whitespace().any(|word| query(word).is_some())
}

pub fn drafts(text: &str) -> impl Iterator<Item = Draft<'_>> {
    let words = (1..).zip(text.lines()).flat_map(|(line, text)| text.split_whitespace().map(move |word| (line, word)));
    let mut words = words.peekable();
    std::iter::from_fn(move || {
        let (line, link) = words.find_map(|(line, word)| Some((line, query(word)?)))?;
        let mut draft = Draft::filled(line, |draft| read(draft, &link.replace("&amp;", "&")));
        // The next word gets a warning, since it may be the rest of a link that a mail client has broken in two.
        if let Some((line, word)) = words.next_if(|(_, word)| query(word).is_none()) {
            draft.warnings.add(phrase!("record-text-ignored", line = line, text = excerpt(word)));
        }
        Some(draft)
    })
}

fn read(draft: &mut Draft<'_>, query: &str) -> Result<(), Phrase> {
    let fields: HashMap<_, _> = url::form_urlencoded::parse(query.as_bytes()).collect();
    let field = |name: &str| fields.get(name).map(|value| &**value);
    draft.set("Variant", "chess");
    draft.set("White", field("white").unwrap_or_default());
    draft.set("Black", field("black").unwrap_or_default());
    draft.push(draft.line, Token::Comment(field("comment").unwrap_or_default().to_owned().into()));

    let history = field("history").unwrap_or_default();
    let unreadable = || phrase!("remote-chess-history", text = excerpt(history));
    let mut rest = history.as_bytes();
    let mut first_origin = None;
    while !rest.is_empty() {
        let (&[from, to], after) = rest.split_first_chunk().ok_or_else(unreadable)?;
        let (promotion, after) = match after {
            [b'(', square, piece, b')', after @ ..] if *square == to => (char::from(*piece).to_string(), after),
            _ => (String::new(), after),
        };
        let (from, to) = index(from).zip(index(to)).ok_or_else(unreadable)?;
        draft.push(draft.line, Token::Move(format!("{}{}{promotion}", name(from), name(to)).into()));
        rest = after;
        first_origin = first_origin.or(Some(from));
    }
    draft.may_await_promotion = true;

    let is_white_next = field("player").is_none_or(|player| player == "white");
    let Some(base) = field("base") else { return Ok(()) };
    let board = board(base).ok_or_else(|| phrase!("remote-chess-base", text = excerpt(base)))?;
    let first_mover = first_origin.and_then(|from| board[from]);
    let is_white_first = first_mover.map_or(is_white_next, |letter| letter.is_ascii_uppercase());
    // `enpassant` describes the position after the history.
    let passed = field("enpassant").filter(|file| !file.is_empty() && history.is_empty());
    draft.set("FEN", &fen(board, is_white_first, passed));
    Ok(())
}

fn index(letter: u8) -> Option<usize> {
    SQUARES.bytes().position(|square| square == letter)
}

fn name(index: usize) -> String {
    format!("{}{}", char::from(b'a' + (index % 8) as u8), index / 8 + 1)
}

fn board(base: &str) -> Option<[Option<char>; 64]> {
    let mut board = [None; 64];
    let (pairs, []) = base.as_bytes().as_chunks() else { return None };
    for &[piece, square] in pairs {
        let is_new = board[index(square)?].replace(char::from(piece)).is_none();
        (is_new && b"KQRBNPSL".contains(&piece.to_ascii_uppercase())).then_some(())?;
    }
    Some(board)
}

/// Writes a board as FEN. On the board, `S` and `L` are a rook and a king that have not moved.
fn fen(board: [Option<char>; 64], is_white_first: bool, passed: Option<&str>) -> String {
    let rights = [('K', 4, 'L', 7, 'S'), ('Q', 4, 'L', 0, 'S'), ('k', 60, 'l', 63, 's'), ('q', 60, 'l', 56, 's')];
    let rights = rights
        .into_iter()
        .filter(|&(_, home, king, corner, rook)| (board[home], board[corner]) == (Some(king), Some(rook)));
    let castling: String = rights.map(|(right, ..)| right).collect();
    let mut rows = board.as_chunks::<8>().0.to_vec();
    rows.reverse();
    let pieces = placement::write(rows).replace('S', "R").replace('s', "r").replace('L', "K").replace('l', "k");
    let (turn, rank) = if is_white_first { ('w', 6) } else { ('b', 3) };
    let passed = passed.map_or("-".to_owned(), |file| format!("{}{rank}", file.to_lowercase()));
    format!("{pieces} {turn} {} {passed}", if castling.is_empty() { "-" } else { &castling })
}
