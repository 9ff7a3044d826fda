//! What a word of movetext holds. `12.Nf3!?` is a number, a move and a mark, and Chinese records run whole games
//! together.

use crate::records::draft::score;
use crate::rules::{Move, chinese_move_length, plain};

#[derive(Debug, PartialEq, Eq)]
pub enum WordPart {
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
const MARKS: [(&str, u8); 32] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7),
    ("+/=", 14), ("=/+", 15), ("+/-", 16), ("-/+", 17), ("+=", 14), ("=+", 15), ("+-", 18), ("-+", 19),
    ("⩲", 14), ("⩱", 15), ("±", 16), ("∓", 17), ("=", 10), ("∞", 13), ("~", 13), ("⨀", 22),
    // How ChessBase's font comes out as text, and its signs for "better is" and an editor's note.
    ("²", 14), ("³", 15), ("µ", 17), ("⌓", 142), ("RR", 145),
];

/// The sign for a mark, if it has one.
pub fn sign(mark: u8) -> Option<&'static str> {
    MARKS.into_iter().find(|&(_, known)| known == mark).map(|(sign, _)| sign)
}

pub fn read(word: &str, mut found: impl FnMut(WordPart)) {
    let word: String = word.chars().filter_map(plain).filter(|&c| c != ' ').collect();
    // A star after a move points to a footnote, and ends no game.
    let word = if word.len() > 1 { word.trim_end_matches('*') } else { &word };
    let mut rest = word;
    while !rest.is_empty() {
        rest = &rest[next(rest, &mut found)..];
    }
}

/// Reads the start of the text, and gives the length that was read, which is never 0.
fn next(text: &str, found: &mut impl FnMut(WordPart)) -> usize {
    // Scores and moves are short. Looking at the end of a longer word for each of its parts would take quadratic time.
    let short = if text.len() <= 16 { text } else { "" };
    let whole = match text {
        "--" | "Z0" | "0000" | "@@@@" => Some(WordPart::Pass),
        // What adds nothing to the move before it, and the words with which engines start a list.
        "+" | "++" | "#" | "e.p." | "e.p" | "ep" | "position" | "startpos" | "fen" | "moves" => return text.len(),
        _ => score(short.trim_end_matches('.'))
            .map(WordPart::Score)
            .or_else(|| short.strip_prefix('$')?.parse().ok().map(WordPart::Mark)),
    };
    if let Some(whole) = whole.or_else(|| numeric(short).map(WordPart::Move)) {
        found(whole);
        return text.len();
    }
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let dots = text[digits..].bytes().take_while(|&byte| byte == b'.').count();
    let is_move = text.starts_with("0-0") || is_wxf(short.trim_end_matches(['!', '?']));
    if digits + dots > 0 && !is_move {
        if let Ok(number) = text[..digits].parse() {
            found(WordPart::Number(number, dots > 1));
        }
        return digits + dots;
    }
    if let Some(length) = chinese_move_length(text) {
        found(WordPart::Move(text[..length].to_owned()));
        return length;
    }
    if let Some((sign, mark)) = MARKS.into_iter().find(|(sign, _)| text.starts_with(sign) && !is_move) {
        found(WordPart::Mark(mark));
        return sign.len();
    }
    let word = &text[..text.find(['!', '?']).filter(|&at| at > 0).unwrap_or(text.len())];
    // After a move, a lone "=" is too easily a promotion that lost its piece.
    let mut signs = MARKS.into_iter().filter(|&(sign, _)| sign != "=");
    let word = signs.find_map(|(sign, _)| word.strip_suffix(sign)).filter(|word| !word.is_empty()).unwrap_or(word);
    found(if word.contains(char::is_alphanumeric) {
        WordPart::Move(word.to_owned())
    } else {
        WordPart::Stray(word.to_owned())
    });
    word.len()
}

/// ICCF's numeric notation as coordinates: `5254` is `e2e4`, and a fifth digit promotes.
fn numeric(text: &str) -> Option<String> {
    let (squares, promotion) =
        text.split_at_checked(4).filter(|_| text.bytes().all(|byte| matches!(byte, b'1'..=b'8')))?;
    let promotion = ["", "q", "r", "b", "n"].get(if promotion.is_empty() { 0 } else { promotion.parse().ok()? })?;
    let letters =
        squares.bytes().zip([b'a' - b'1', 0].into_iter().cycle()).map(|(digit, shift)| char::from(digit + shift));
    Some(letters.chain(promotion.chars()).collect())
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
    // "C65" names an opening.
    if matches!(word.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']) {
        return false;
    }
    let has_square = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'i' | b'A'..=b'I', b'0'..=b'9']));
    let is_castling = word.replace(['0', 'o'], "O").starts_with("O-O");
    let is_chinese = word.contains(['进', '進', '退', '平']) && word.chars().count() <= 5;
    word.chars().count() <= 12 && (has_square || is_castling || is_chinese || is_xiangqi_notation(word))
}
