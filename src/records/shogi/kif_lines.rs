//! What a line of a KIF or KI2 file is.

use super::diagram::{hand_named, side_named};
use super::endings::LastWord;
use crate::rules::shogi::japanese::{SIDE_MARKS, move_length, starts_like_a_move};
use crate::rules::{Side, plain};

/// KIF's headers, each with its PGN tag. Any other header is kept as a comment.
pub const TAGS: [(&str, &str); 7] = [
    ("表題", "Title"),
    ("棋戦", "Event"),
    ("場所", "Site"),
    ("戦型", "Opening"),
    ("持ち時間", "TimeRule"),
    ("終了日時", "EndTime"),
    ("備考", "Note"),
];

/// The start of a line of our own, which gives a reason for the ending that KIF has no word for.
/// Other programs skip it.
pub const ENDING: &str = "#ending=";

pub enum Line<'a> {
    Header(&'a str, &'a str),
    Row,
    Turn(Side),
    /// A number, and a move or an ending.
    Numbered(usize, &'a str),
    Moves(&'a str),
    /// Words, and then a row of moves.
    LeadIn(&'a str, &'a str),
    /// "手数＝41 ▲１三歩 まで": the plies before a diagram, and the last of them.
    Before(usize, &'a str),
    Ending(&'a str),
    Comment(&'a str),
    /// The start of a variation, with the number of the ply that it replaces.
    Variation(usize),
    Summary(usize, &'a str),
    Decoration,
    Unknown,
}

/// The number that a text starts with, and what follows it.
pub fn number(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|c| plain(c).is_some_and(|c| c.is_ascii_digit()));
    let digits: String = text[..text.len() - rest.len()].chars().filter_map(plain).collect();
    Some((digits.parse::<u16>().ok()?.into(), rest))
}

pub fn classify(line: &str) -> Line<'_> {
    let line = line.trim_start();
    let is_file_numbers = line.chars().all(|c| c.is_numeric() || c.is_whitespace());
    let numbered = number(line)
        .and_then(|(number, rest)| Some((number, rest.strip_prefix(['.', ' ', '\t', '\u{3000}'])?.trim_start())));
    if let Some(comment) = line.strip_prefix('*') {
        Line::Comment(comment)
    } else if let Some(reason) = line.strip_prefix(ENDING) {
        Line::Ending(reason)
    } else if let Some((count, last)) =
        line.strip_prefix("手数").and_then(|rest| number(rest.strip_prefix(['＝', '='])?))
    {
        Line::Before(count, last.trim_start())
    } else if line.starts_with(['#', '&']) || line.starts_with("+--") || line.starts_with("手数") || is_file_numbers {
        Line::Decoration
    } else if line.starts_with('|') {
        Line::Row
    } else if let Some((number, rest)) =
        numbered.filter(|(_, rest)| !rest.is_ascii() || LastWord::in_kif(rest).is_some())
    {
        Line::Numbered(number, rest)
    } else if move_length(line).is_some() || is_marked(line) {
        Line::Moves(line)
    } else if let Some((count, rest)) = summary(line) {
        Line::Summary(count, rest)
    } else if let Some((side, "番")) = side_named(line) {
        Line::Turn(side)
    } else {
        match line.split_once('：').or(line.split_once(':')).map(|(key, value)| (key.trim(), value.trim())) {
            Some(("変化", value)) => number(value).map_or(Line::Unknown, |(number, _)| Line::Variation(number)),
            Some(("手番", value)) if let Some((side, _)) = side_named(value) => Line::Turn(side),
            Some((key, value)) if !key.is_ascii() => Line::Header(key, value),
            _ => lead_in(line).unwrap_or(Line::Unknown),
        }
    }
}

/// Whether a text starts with a side's mark that belongs to a move or an ending, and not to a player's name.
fn is_marked(text: &str) -> bool {
    let unmarked = text.strip_prefix(SIDE_MARKS.as_flattened());
    unmarked.is_some_and(|rest| starts_like_a_move(rest) || LastWord::in_kif(rest).is_some())
}

/// Reads a summary such as "まで107手で先手の勝ち". Returns the number, and what follows 手.
pub fn summary(text: &str) -> Option<(usize, &str)> {
    let (count, rest) = number(text.strip_prefix("まで")?)?;
    Some((count, rest.trim_start_matches('手')))
}

fn lead_in(line: &str) -> Option<Line<'_>> {
    let (words, moves) = line.split_at(line.find(SIDE_MARKS.as_flattened())?);
    is_marked(moves[move_length(moves)?..].trim_start()).then_some(Line::LeadIn(words, moves))
}

/// Whether a header is one that stands only before a game's moves, and never among or after them.
pub fn opens_a_game(key: &str) -> bool {
    ["手合割", "開始日時", "対局日", "表題", "棋戦"].contains(&key)
        || matches!(side_named(key), Some((_, "")))
        || hand_named(key).is_some()
}
