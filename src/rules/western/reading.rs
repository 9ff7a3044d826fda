//! Reading a chess move as people type it, by matching it against the legal moves.

use shakmaty::san::SanPlus;
use shakmaty::variant::VariantPosition;
use shakmaty::{CastlingMode, CastlingSide, File, Move, Position, Rank, Role, Square};

use super::{coordinates, illegal, kind};
use crate::rules::{MoveError, listed, tidy};
use crate::text::{excerpt, phrase};

/// What a text says about a move.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// The piece that moves, or `None` where coordinates alone name the move.
    pub role: Option<Role>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
    pub capture: bool,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Pattern {
    pub fn allows_origin(self, from: Square) -> bool {
        self.file.is_none_or(|file| file == from.file()) && self.rank.is_none_or(|rank| rank == from.rank())
    }

    /// Whether the pattern names this move's piece and target, whatever it says of capturing and promoting.
    pub fn names(self, position: &VariantPosition, legal: Move) -> bool {
        let Some(from) = legal.from() else { return false };
        let reaches = match legal.castling_side() {
            // "Kg1" is no way to write castling, but "e1h1" is. So is "e1g1", where it can mean nothing else.
            Some(side) => {
                let is_long = position.castles().mode() == CastlingMode::Standard || from.distance(self.to) > 1;
                self.file.and(self.rank).is_some()
                    && (self.to == legal.to() || (is_long && self.to == side.king_to(position.turn())))
            }
            None => legal.to() == self.to,
        };
        // "d5" is a step forward, never exd5.
        let is_unsaid_pawn_capture =
            legal.role() == Role::Pawn && legal.is_capture() && self.file.is_none() && !self.capture;
        reaches
            && self.allows_origin(from)
            && self.role.is_none_or(|role| role == legal.role())
            && !is_unsaid_pawn_capture
    }

    fn fits(self, position: &VariantPosition, legal: Move) -> bool {
        self.names(position, legal)
            && (!self.capture || legal.is_capture())
            && (self.promotion.is_none() || self.promotion == legal.promotion())
    }
}

/// Returns the legal move that a text means, or why it is refused. Returns `None` if the text is not a move at all.
pub fn read(position: &VariantPosition, text: &str) -> Option<Result<Move, MoveError>> {
    let core = without_marks(text);
    let core = iccf_as_coordinates(&core).unwrap_or(core);
    let legal = position.legal_moves();
    if let Some(side) = castling(&core) {
        let found = legal.iter().find(|legal| legal.castling_side() == Some(side));
        return Some(found.copied().ok_or_else(|| MoveError::Illegal(illegal::castling(position, side))));
    }
    if let Some((role, to)) = drop_from_pocket(&core) {
        let found = legal.into_iter().find(|&legal| legal == Move::Put { role, to });
        return Some(found.ok_or_else(|| MoveError::Illegal(illegal::drop_from_pocket(position, role, to))));
    }

    let patterns = patterns(&core);
    let likeliest = *patterns.first()?;
    let fitting: Vec<Move> =
        legal.into_iter().filter(|&legal| patterns.iter().any(|pattern| pattern.fits(position, legal))).collect();
    Some(match fitting[..] {
        [] => Err(MoveError::Illegal(illegal::explain(position, likeliest))),
        [only] => match foreign_readings(position, text, likeliest) {
            others if others.is_empty() => Ok(only),
            others => Err(ambiguous(position, text, only, &[vec![only], others].concat())),
        },
        [first, ..] => {
            // Standard notation means what it says: "bxc4" is the pawn's move even where a bishop can take too.
            let is_standard = |legal: &Move| without_marks(&notation(position, *legal)) == core;
            fitting.iter().copied().find(is_standard).ok_or_else(|| ambiguous(position, text, first, &fitting))
        }
    })
}

/// Capitals that a pawn's move can start with, and the pieces that they are in other languages: Dutch, Spanish and
/// Turkish, French, German, Polish and Hungarian.
const FOREIGN_LETTERS: [(char, &[Role]); 7] = [
    ('P', &[Role::Knight]),
    ('A', &[Role::Bishop, Role::Knight]),
    ('C', &[Role::Knight]),
    ('D', &[Role::Queen]),
    ('F', &[Role::Bishop]),
    ('G', &[Role::Bishop]),
    ('H', &[Role::Queen, Role::Knight]),
];

/// What "Pf3" or "Dxe4" means if its capital is a piece in another language.
fn foreign_readings(position: &VariantPosition, text: &str, pawns: Pattern) -> Vec<Move> {
    let text = tidy(text);
    let foreign = FOREIGN_LETTERS.iter().find(|(letter, _)| text.starts_with(*letter));
    let has_letter = text.chars().nth(1).is_some_and(|second| !second.is_ascii_digit());
    let Some((letter, roles)) = foreign.filter(|_| has_letter && pawns.role == Some(Role::Pawn)) else {
        return Vec::new();
    };
    let file = pawns.file.filter(|_| *letter == 'P');
    let fits =
        |&legal: &Move| roles.iter().any(|&role| Pattern { role: Some(role), file, ..pawns }.fits(position, legal));
    position.legal_moves().into_iter().filter(fits).collect()
}

fn notation(position: &VariantPosition, legal: Move) -> String {
    SanPlus::from_move(position.clone(), legal).to_string()
}

pub fn ambiguous(position: &VariantPosition, text: &str, first: Move, fitting: &[Move]) -> MoveError {
    let mut candidates: Vec<_> =
        fitting.iter().filter_map(|&legal| Some((coordinates(position, legal)?, notation(position, legal)))).collect();
    candidates.sort();
    let moves = listed(&candidates);
    let why = if fitting.iter().all(|legal| legal.from() == first.from()) {
        phrase!("chess-promotion-missing", moves = moves)
    } else if fitting.iter().all(|legal| legal.role() == first.role() && !legal.is_promotion()) {
        let count = fitting.len();
        let to = first.to().to_string();
        phrase!(
            "move-several-pieces",
            count = count,
            pieces = kind(first.role()).counted(count),
            to = to,
            moves = moves
        )
    } else {
        phrase!("move-several-readings", text = excerpt(text.trim()), moves = moves)
    };
    MoveError::Ambiguous { why, candidates }
}

/// The text without what adds nothing to a move: its number, checks, annotation, "e.p.".
fn without_marks(text: &str) -> String {
    let letter = |c| match c {
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' => 'N',
        '♙' | '♟' => 'P',
        _ => c,
    };
    let text: String = tidy(text).chars().map(letter).collect();
    let marks = ['+', '#', '!', '?', '.', ' '];
    let text = text.trim_end_matches(marks);
    ["e.p", "ep"].iter().find_map(|mark| text.strip_suffix(mark)).unwrap_or(text).trim_end_matches(marks).to_owned()
}

/// ICCF's numeric notation as coordinates: `5254` is `e2e4`, and a fifth digit promotes.
pub fn iccf_as_coordinates(text: &str) -> Option<String> {
    let (squares, promotion) =
        text.split_at_checked(4).filter(|_| text.bytes().all(|byte| matches!(byte, b'1'..=b'8')))?;
    let promotion = ["", "q", "r", "b", "n"].get(if promotion.is_empty() { 0 } else { promotion.parse().ok()? })?;
    let letters =
        squares.bytes().zip([b'a' - b'1', 0].into_iter().cycle()).map(|(digit, shift)| char::from(digit + shift));
    Some(letters.chain(promotion.chars()).collect())
}

fn castling(core: &str) -> Option<CastlingSide> {
    match core.replace(['0', 'o'], "O").replace(' ', "").as_str() {
        "O-O" | "OO" => Some(CastlingSide::KingSide),
        "O-O-O" | "OOO" => Some(CastlingSide::QueenSide),
        _ => None,
    }
}

/// Reads a drop: `N@f6`, `P@e4` or `@e4`.
fn drop_from_pocket(core: &str) -> Option<(Role, Square)> {
    let (letter, to) = core.split_once('@')?;
    let role = match letter.as_bytes() {
        [] => Role::Pawn,
        [letter] => Role::from_char(char::from(*letter))?,
        _ => return None,
    };
    Some((role, Square::from_ascii(to.to_ascii_lowercase().as_bytes()).ok()?))
}

/// The ways to read a text, the likeliest first. Only the letter B has two: a bishop and a file.
fn patterns(core: &str) -> Vec<Pattern> {
    let Some((head, to, promotion)) = split_target(core) else { return Vec::new() };
    let capture = head.ends_with(['x', 'X', ':']);
    let head = head.strip_suffix(['x', 'X', ':', '-', ' ']).unwrap_or(head);
    let pattern = |role, (file, rank)| Pattern { role, file, rank, capture, to, promotion };

    let mut letters = head.chars();
    let role = letters.next().and_then(Role::from_char);
    let by_piece = role.and(origin(&letters.as_str().to_ascii_lowercase())).map(|from| pattern(role, from));
    let by_square = match origin(&head.to_ascii_lowercase()) {
        Some(from @ (Some(_), Some(_))) => Some(pattern(None, from)),
        Some(from @ (None, None)) => Some(pattern(Some(Role::Pawn), from)),
        // A phone turns "exd4" into "Exd4". "Bxc4" is still the bishop's move, and "De4" may be any piece's.
        Some(from @ (Some(file), None))
            if file != to.file() && (head.starts_with(char::is_lowercase) || capture && head != "B") =>
        {
            Some(pattern(Some(Role::Pawn), from))
        }
        _ => None,
    };
    // "b2c3" and "B2C3" are coordinates, also where that move is illegal and a bishop on the second rank could go.
    let is_bishop_first = head.starts_with('B') && core.contains(char::is_lowercase);
    let readings = match by_square {
        _ if is_bishop_first => [by_piece, by_square],
        Some(Pattern { role: None, .. }) => [by_square, None],
        _ => [by_square, by_piece],
    };
    readings.into_iter().flatten().collect()
}

/// What stands before the target square, the square, and the promotion after it.
fn split_target(core: &str) -> Option<(&str, Square, Option<Role>)> {
    let end = core.rfind(|c: char| c.is_ascii_digit())? + 1;
    let (head, target) = core[..end].split_at_checked(end.checked_sub(2)?)?;
    let to = Square::from_ascii(target.to_ascii_lowercase().as_bytes()).ok()?;
    let promotion = match promotion_letter(&core[end..]).as_bytes() {
        [] if core.len() == end => None,
        [letter] => Some(Role::from_char(char::from(*letter))?),
        _ => return None,
    };
    Some((head, to, promotion))
}

/// Strips the signs around a promotion's letter, so that `=Q`, ` = Q`, `/Q` and `(Q)` all give `Q`.
fn promotion_letter(text: &str) -> &str {
    let spaced = text.trim_start().strip_prefix('=').map(str::trim_start);
    spaced.unwrap_or(text).trim_start_matches(['=', '/', '(']).trim_end_matches(')')
}

fn origin(text: &str) -> Option<(Option<File>, Option<Rank>)> {
    let mut rest = text.chars().peekable();
    let file = rest.next_if(char::is_ascii_lowercase).map(File::from_char);
    let rank = rest.next().map(Rank::from_char);
    let is_read = file != Some(None) && rank != Some(None) && rest.next().is_none();
    is_read.then(|| (file.flatten(), rank.flatten()))
}
