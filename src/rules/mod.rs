//! The rules of each game, behind one interface. This module is pure: it has no players, no clock and no I/O.

mod board;
mod family;
mod history;
mod layout;
pub mod placement;
mod ply;
pub mod shogi;
mod sketch;
#[cfg(test)]
pub mod tests;
pub mod tree;
mod verdict;
pub mod western;
pub mod xiangqi;

use std::fmt::Debug;

pub use board::{Holdings, Kind, Move, Naming, Piece, Place, Side, Square};
pub use family::Family;
pub use history::{History, MAX_PLIES, Opening};
pub use layout::{Layout, Surface};
pub use ply::{Ply, Style};
pub use sketch::Sketch;
pub use verdict::{Claim, Judgement, Outcome, Reason};
use western::variants::*;
pub use xiangqi::chinese_move_length;

use crate::text::{Phrase, excerpt, phrase};

/// Every variant, the default first.
pub static VARIANTS: [&dyn Variant; 12] = [
    &CHESS,
    &xiangqi::Xiangqi,
    &shogi::variants::SHOGI,
    &CHESS960,
    &CRAZYHOUSE,
    &ATOMIC,
    &ANTICHESS,
    &KING_OF_THE_HILL,
    &THREE_CHECK,
    &HORDE,
    &RACING_KINGS,
    &shogi::variants::MINISHOGI,
];

pub fn variant_infos() -> impl Iterator<Item = &'static VariantInfo> {
    VARIANTS.iter().map(|variant| variant.info())
}

/// The variant with this id, or the default one.
pub fn variant(id: Option<&str>) -> Result<&'static dyn Variant, Phrase> {
    let Some(id) = id else { return Ok(VARIANTS[0]) };
    VARIANTS.into_iter().find(|variant| variant.info().id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        let known = VARIANTS.map(|variant| variant.info().id).join(", ");
        phrase!("variant-unknown", text = excerpt(id), known = known)
    })
}

pub trait Variant: Debug + Send + Sync {
    fn info(&self) -> &VariantInfo;

    /// The position that a FEN describes, or what is wrong with it.
    fn position(&'static self, fen: &str) -> Result<Box<dyn Position>, Phrase>;

    /// The position of a FEN that `Position::fen` once wrote. It is not checked for being plausible, so that a stricter
    /// check in `position` never makes a stored game unreadable.
    fn stored_position(&'static self, fen: &str) -> Result<Box<dyn Position>, Phrase>;

    /// The FEN of one of `VariantInfo::numbered_starts`.
    fn numbered_start(&self, _number: u32) -> Option<String> {
        None
    }

    /// Repairs a FEN that was refused only for what it claims about the past, such as who may castle, by dropping those
    /// claims. Returns `None` for any other FEN.
    fn mend(&self, _fen: &str) -> Option<String> {
        None
    }
}

/// A position, with as much of its past as the repetition rules need.
pub trait Position: std::any::Any + Debug + Send + Sync {
    fn boxed(&self) -> Box<dyn Position>;

    /// Returns a cheap copy without the earlier positions. The copy can play moves, but cannot judge repetitions.
    fn without_past(&self) -> Box<dyn Position>;

    /// The number of bytes that the position keeps for judging repetitions.
    fn past_bytes(&self) -> usize;

    fn turn(&self) -> Side;
    fn move_number(&self) -> u32;
    fn fen(&self) -> String;

    /// A text that is the same however the position was reached: its FEN without the counters of moves at the end.
    fn identity(&self) -> String {
        let fen = self.fen();
        let mut fields: Vec<_> = fen.split(' ').collect();
        while fields.pop_if(|last| last.bytes().all(|byte| byte.is_ascii_digit())).is_some() {}
        fields.join(" ")
    }

    fn pieces(&self) -> Vec<(Square, Piece)>;

    fn holdings(&self, _of: Side) -> Option<Holdings> {
        None
    }

    /// Where the king of the side to move stands, if it is in check.
    fn check(&self) -> Option<Square>;

    /// The name of this very position, if it has one.
    fn opening(&self) -> Option<Opening> {
        None
    }

    /// What a player should know about the position and cannot easily see.
    fn remarks(&self) -> Vec<Phrase> {
        Vec::new()
    }

    fn legal_moves(&self) -> Vec<Move>;

    /// The legal moves that lose by a repetition rule, at once or to one reply.
    fn losing_repetitions(&self, _options: Options) -> Vec<Move> {
        Vec::new()
    }

    /// The one legal move that a person means by this text.
    fn read_move(&self, text: &str) -> Result<Move, MoveError>;

    /// Reads a move of a record in which White's back rank has the number `first_rank`. The default is `read_move`.
    fn read_recorded(&self, text: &str, _first_rank: u8) -> Result<Move, MoveError> {
        self.read_move(text)
    }

    /// Plays a move. Only its legality is checked, because a record may run past a draw.
    fn play(&mut self, played: Move) -> Result<Ply, MoveError>;

    /// Returns the position after a null move, with which annotators show a threat, or `None` if the mover is in check.
    fn after_passing(&self) -> Option<Box<dyn Position>>;

    /// The number of move sequences of this length.
    fn perft(&self, depth: u32) -> u64;

    /// Whether the side may still win. This is false only where it is proved that no series of legal moves lets it win.
    fn can_win(&self, side: Side) -> bool;
    /// Whether this side's resignation is a draw. By FIDE's article 5.1.2, it is where the opponent cannot mate.
    fn is_resignation_a_draw(&self, _of: Side) -> bool {
        false
    }

    fn judge(&self, options: Options) -> Judgement;

    /// Why the position has this outcome, where there is more to say than its reason.
    fn explain(&self, outcome: Outcome) -> Option<Phrase>;
}

/// What never changes about a variant.
#[derive(Debug)]
pub struct VariantInfo {
    pub id: &'static str,
    pub family: Family,
    /// The id of the variant's name in `locales/`. `rules`, `sides` and `move_hint` are such ids too.
    pub name: &'static str,
    pub rules: &'static str,
    pub sides: [&'static str; 2],
    pub move_hint: &'static str,
    pub layout: Layout,
    /// Each kind of piece with its capital letter in FEN, starting with the pawn or soldier.
    pub kinds: &'static [(Kind, char)],
    /// The letters of the kinds that can be held and dropped.
    pub in_hand: &'static str,
    /// Each `Move::choice` of a promotion as a capital, in the order in which they are offered.
    pub promotions: &'static str,
    /// The letters that the castling field of a FEN may hold.
    pub castling_rights: &'static str,
    pub start_fen: &'static str,
    pub handicaps: &'static [Handicap],
    /// The number of start positions, for a variant that picks one at random for each game.
    pub numbered_starts: Option<u32>,
    /// The default move limit, for a variant whose players may choose their own.
    pub move_limit: Option<u32>,
}

/// A start at which Black lacks some pieces, and moves first.
#[derive(Debug)]
pub struct Handicap {
    pub id: &'static str,
    pub native_name: &'static str,
    pub fen: &'static str,
}

impl Handicap {
    pub fn name(&self) -> Phrase {
        phrase!("handicap-name", id = self.id)
    }

    /// Returns a sentence that names the handicap and says who gives it.
    pub fn describe(&self) -> Phrase {
        phrase!("handicap-given", handicap = self.name())
    }
}

impl VariantInfo {
    /// Finds a handicap by its id or its native name.
    pub fn handicap(&self, name: &str) -> Result<&'static Handicap, Phrase> {
        let is_named = |handicap: &&Handicap| handicap.id.eq_ignore_ascii_case(name) || handicap.native_name == name;
        self.handicaps.iter().find(is_named).ok_or_else(|| {
            let known: Vec<_> = self.handicaps.iter().map(|handicap| handicap.id).collect();
            match known[..] {
                [] => phrase!("handicap-none", variant = self.name()),
                _ => phrase!("handicap-unknown", text = excerpt(name), known = known.join(", ")),
            }
        })
    }

    /// The handicap that starts from this position.
    pub fn handicap_at(&self, fen: &str) -> Option<&'static Handicap> {
        self.handicaps.iter().find(|handicap| handicap.fen == fen)
    }

    pub fn may_decline_promotion(&self) -> bool {
        self.promotions.contains('=')
    }

    /// The piece with this letter, which is a capital for White.
    pub fn piece(&self, letter: char, is_promoted: bool) -> Option<Piece> {
        let side = if letter.is_uppercase() { Side::White } else { Side::Black };
        let kind = self.kind(letter)?;
        Some(Piece { side, kind: if is_promoted { self.promoted(kind)? } else { kind } })
    }

    /// Returns the promoted form of a kind, if it has one.
    pub fn promoted(&self, kind: Kind) -> Option<Kind> {
        self.kinds.iter().map(|&(other, _)| other).find(|other| other.is_promoted && other.letter == kind.letter)
    }

    pub fn name(&self) -> Phrase {
        phrase!(self.name)
    }

    /// Returns a paragraph that tells players the rules.
    pub fn rules(&self) -> Phrase {
        phrase!(self.rules)
    }

    pub fn side_name(&self, side: Side) -> Phrase {
        phrase!(self.sides[side.index()])
    }

    pub fn pieces(&self) -> Vec<Piece> {
        Side::BOTH.into_iter().flat_map(|side| self.kinds.iter().map(move |&(kind, _)| Piece { side, kind })).collect()
    }

    /// The unpromoted kind with this letter, in notation or in FEN, in either case.
    pub fn kind(&self, letter: char) -> Option<Kind> {
        self.kinds
            .iter()
            .find(|(kind, in_fen)| [kind.letter, *in_fen].contains(&letter.to_ascii_uppercase()))
            .map(|(kind, _)| *kind)
    }

    /// Returns the piece with its letter changed to the one that FEN uses.
    fn in_fen(&self, piece: Piece) -> Piece {
        let letter =
            self.kinds.iter().find(|(kind, _)| *kind == piece.kind).map_or(piece.kind.letter, |(_, letter)| *letter);
        Piece { kind: Kind { letter, ..piece.kind }, ..piece }
    }

    /// The options of a new game.
    pub fn options(&self, move_limit: Option<u32>) -> Result<Options, Phrase> {
        const LIMITS: std::ops::RangeInclusive<u32> = 20..=1000;
        match (move_limit, self.move_limit) {
            (None, default) => Ok(Options { move_limit: default, ..Options::default() }),
            (Some(_), None) => Err(phrase!("move-limit-fixed", variant = self.name())),
            (Some(limit), _) if LIMITS.contains(&limit) => Ok(Options { move_limit, ..Options::default() }),
            _ => Err(phrase!("move-limit-range", least = *LIMITS.start(), most = *LIMITS.end())),
        }
    }
}

/// The rules that players may choose. They are stored with each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The number of plies without a capture that draws the game.
    pub move_limit: Option<u32>,
    /// Whether the side to move may claim the result that a tablebase shows.
    pub tablebase_claims: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    Unreadable(Phrase),
    Illegal(Phrase),
    Ambiguous { why: Phrase, candidates: Vec<(Move, String)> },
}

impl MoveError {
    pub fn why(&self) -> &Phrase {
        let (Self::Unreadable(why) | Self::Illegal(why) | Self::Ambiguous { why, .. }) = self;
        why
    }

    /// Returns the same kind of error, with its message rewritten by `reword`.
    pub fn reworded(mut self, reword: impl FnOnce(Phrase) -> Phrase) -> Self {
        let (Self::Unreadable(why) | Self::Illegal(why) | Self::Ambiguous { why, .. }) = &mut self;
        *why = reword(why.clone());
        self
    }

    fn unreadable(text: &str, info: &VariantInfo) -> Self {
        let hint = phrase!(info.move_hint);
        Self::Unreadable(match text.trim() {
            "" => phrase!("move-empty", hint = hint),
            text => phrase!("move-unreadable", text = excerpt(text), hint = hint),
        })
    }
}

/// Returns the length in bytes of the Chinese or Japanese move that a text starts with. Those scripts have no spaces to
/// mark where a move ends.
pub fn native_move_length(text: &str) -> Option<usize> {
    chinese_move_length(text).or_else(|| shogi::japanese::move_length(text))
}

/// A number that looks random, from which positions' keys are made: SplitMix64's output for an index.
#[inline]
pub fn fixed_random(index: usize) -> u64 {
    let mix = |bits: u64, (shift, factor): (u32, u64)| (bits ^ (bits >> shift)).wrapping_mul(factor);
    let rounds = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
    rounds.into_iter().fold((index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15), mix)
}

/// Lists moves as in "Nbd2, Nfd2", for a refusal that says what could be meant.
fn listed(candidates: &[(Move, String)]) -> String {
    candidates.iter().map(|(_, notation)| notation.as_str()).collect::<Vec<_>>().join(", ")
}

/// A typed character in its ASCII form if it has one, or `None` if it is invisible.
pub fn plain(c: char) -> Option<char> {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '×' => Some('x'),
        '…' => Some('.'),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// Typed text in plain characters, without a move number in front or spaces around its dash.
fn tidy(text: &str) -> String {
    let text: String = text.chars().filter_map(plain).collect();
    let text = text.replace(" - ", "-").replace(" x ", "x");
    let text = text.trim();
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = unnumbered.trim_start_matches(['.', ' ']);
    // "27.6" is a soldier's move in WXF, not move 27.
    let is_numbered = unnumbered.starts_with('.') && rest.chars().count() > 1;
    if is_numbered { rest } else { text }.to_owned()
}
