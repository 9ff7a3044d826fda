//! What a word of movetext holds. `12.Nf3!?` is a number, a move and a mark, and Chinese records run whole games
//! together.

use crate::records::draft::score;
use crate::rules::{Move, chinese_move_length, plain};

#[derive(Debug, PartialEq, Eq)]
pub enum Part {
    /// With `true` for "12...", which goes on with Black.
    Number(u32, bool),
    Move(String),
    Pass,
    Mark(u8),
    Score(&'static str),
    /// Punctuation that means nothing here.
    Stray(String),
}

/// Longer spellings come before those that they end in.
#[rustfmt::skip]
const MARKS: [(&str, u8); 27] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7),
    ("+/=", 14), ("=/+", 15), ("+/-", 16), ("-/+", 17), ("+=", 14), ("=+", 15), ("+-", 18), ("-+", 19),
    ("⩲", 14), ("⩱", 15), ("±", 16), ("∓", 17), ("=", 10), ("∞", 13), ("~", 13), ("⨀", 22),
];

pub fn read(word: &str, mut found: impl FnMut(Part)) {
    let word: String = word.chars().filter_map(plain).collect();
    let mut rest = word.as_str();
    while !rest.is_empty() {
        rest = &rest[next(rest, &mut found)..];
    }
}

/// Reads the start of the text, and gives the length that was read, which is never 0.
fn next(text: &str, found: &mut impl FnMut(Part)) -> usize {
    // Scores and moves are short. Looking at the end of a longer word for each of its parts would take quadratic time.
    let short = if text.len() <= 16 { text } else { "" };
    let whole = match text {
        "--" | "Z0" | "0000" | "@@@@" => Some(Part::Pass),
        "N" => Some(Part::Mark(146)),
        // What adds nothing to the move before it, and the word with which engines start a list.
        "+" | "++" | "#" | "e.p." | "e.p" | "ep" | "moves" => return text.len(),
        _ => score(short.trim_end_matches('.'))
            .map(Part::Score)
            .or_else(|| short.strip_prefix('$')?.parse().ok().map(Part::Mark)),
    };
    if let Some(whole) = whole {
        found(whole);
        return text.len();
    }
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let dots = text[digits..].bytes().take_while(|&byte| byte == b'.').count();
    let is_move = text.starts_with("0-0") || is_wxf(short.trim_end_matches(['!', '?']));
    if digits + dots > 0 && !is_move {
        if let Ok(number) = text[..digits].parse() {
            found(Part::Number(number, dots > 1));
        }
        return digits + dots;
    }
    if let Some(length) = chinese_move_length(text) {
        found(Part::Move(text[..length].to_owned()));
        return length;
    }
    if let Some((sign, mark)) = MARKS.into_iter().find(|(sign, _)| text.starts_with(sign) && !is_move) {
        found(Part::Mark(mark));
        return sign.len();
    }
    let word = &text[..text.find(['!', '?']).filter(|&at| at > 0).unwrap_or(text.len())];
    // After a move, a lone "=" is too easily a promotion that lost its piece.
    let mut signs = MARKS.into_iter().filter(|&(sign, _)| sign != "=");
    let word = signs.find_map(|(sign, _)| word.strip_suffix(sign)).filter(|word| !word.is_empty()).unwrap_or(word);
    found(if word.contains(char::is_alphanumeric) {
        Part::Move(word.to_owned())
    } else {
        Part::Stray(word.to_owned())
    });
    word.len()
}

fn is_wxf(text: &str) -> bool {
    match text.as_bytes() {
        [b'1'..=b'5', b'1'..=b'9', b'+' | b'-' | b'=' | b'.', b'1'..=b'9'] => true,
        [first, second, b'+' | b'-' | b'=' | b'.', b'1'..=b'9'] => {
            [first, second].iter().any(|letter| b"KAEHRCPBN".contains(&letter.to_ascii_uppercase()))
        }
        _ => false,
    }
}

/// WXF or Chinese.
pub fn is_xiangqi_notation(word: &str) -> bool {
    is_wxf(word) || chinese_move_length(word).is_some()
}

/// `h2e2`, `H2-E2` or `h10g8`.
pub fn is_coordinates(word: &str) -> bool {
    Move::from_uci(&word.to_lowercase().replace('-', "").replace("10", "9")).is_some()
}

/// Whether a word has the shape of a move in some notation, which tells a game from prose around it.
pub fn looks_like_a_move(word: &str) -> bool {
    let has_square = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'i' | b'A'..=b'I', b'0'..=b'9']));
    let is_castling = word.replace(['0', 'o'], "O").starts_with("O-O");
    let is_chinese = word.contains(['进', '進', '退', '平']) && word.chars().count() <= 5;
    word.chars().count() <= 12 && (has_square || is_castling || is_chinese || is_xiangqi_notation(word))
}
