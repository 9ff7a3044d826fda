//! The rules of each game, behind one seam. Pure: no players, no clock, no I/O.

mod board;
mod history;
mod placement;
#[cfg(test)]
pub mod tests;
mod verdict;
mod western;
mod xiangqi;

use std::fmt::Debug;

pub use board::{Grid, Kind, Layout, Move, Piece, Side, Square};
pub use history::{History, MAX_PLIES, Ply};
pub use verdict::{Claim, Judgement, Outcome, Reason};

use crate::text::{Phrase, excerpt, phrase};

/// Every variant, the default first.
pub static VARIANTS: [&dyn Variant; 2] = [&western::Chess, &xiangqi::Xiangqi];

/// The variant with this id, or the default one.
pub fn variant(id: Option<&str>) -> Result<&'static dyn Variant, Phrase> {
    let Some(id) = id else { return Ok(VARIANTS[0]) };
    VARIANTS.into_iter().find(|variant| variant.about().id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        let known = VARIANTS.map(|variant| variant.about().id).join(", ");
        phrase!("variant-unknown", text = excerpt(id), known = known)
    })
}

pub trait Variant: Debug + Send + Sync {
    fn about(&self) -> &'static About;

    /// The position that a FEN describes, or what is wrong with it.
    fn position(&self, fen: &str) -> Result<Box<dyn Position>, Phrase>;
}

/// A position, with as much of its past as the repetition rules need.
pub trait Position: Debug + Send + Sync {
    fn boxed(&self) -> Box<dyn Position>;
    fn turn(&self) -> Side;
    fn move_number(&self) -> u32;
    fn fen(&self) -> String;
    fn pieces(&self) -> Vec<(Square, Piece)>;

    /// Where the king of the side to move stands, if it is in check.
    fn check(&self) -> Option<Square>;

    fn legal_moves(&self) -> Vec<Move>;

    /// The one legal move that a person means by this text.
    fn read_move(&self, text: &str) -> Result<Move, MoveError>;

    /// Plays a move and gives its notation. Checks legality only: a record may run past a draw.
    fn play(&mut self, played: Move) -> Result<String, MoveError>;

    /// Whether the side has the material to win at all.
    fn can_win(&self, side: Side) -> bool;

    fn judge(&self, options: Options) -> Judgement;
}

/// What never changes about a variant.
#[derive(Debug)]
pub struct About {
    pub id: &'static str,
    /// The id of the variant's name in `locales/`, like `sides` and `move_hint`.
    pub name: &'static str,
    pub sides: [&'static str; 2],
    pub move_hint: &'static str,
    pub layout: Layout,
    pub start_fen: &'static str,
    /// The default, for a variant whose players may choose their own limit.
    pub move_limit: Option<u32>,
}

impl About {
    pub fn name(&self) -> Phrase {
        phrase!(self.name)
    }

    pub fn side_name(&self, side: Side) -> Phrase {
        phrase!(self.sides[side.index()])
    }

    /// The options of a new game.
    pub fn options(&self, move_limit: Option<u32>) -> Result<Options, Phrase> {
        const LIMITS: std::ops::RangeInclusive<u32> = 20..=1000;
        match (move_limit, self.move_limit) {
            (None, default) => Ok(Options { move_limit: default }),
            (Some(_), None) => Err(phrase!("move-limit-fixed", variant = self.name())),
            (Some(limit), _) if LIMITS.contains(&limit) => Ok(Options { move_limit }),
            _ => Err(phrase!("move-limit-range", least = *LIMITS.start(), most = *LIMITS.end())),
        }
    }
}

/// The rules that players may choose. They are stored with each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Plies without a capture that draw the game.
    pub move_limit: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    Unreadable(Phrase),
    Illegal(Phrase),
    Ambiguous { why: Phrase, candidates: Vec<(Move, String)> },
}

impl MoveError {
    #[cfg(test)]
    pub fn why(&self) -> &Phrase {
        let (Self::Unreadable(why) | Self::Illegal(why) | Self::Ambiguous { why, .. }) = self;
        why
    }

    /// The same refusal, in more words.
    pub fn reworded(mut self, reword: impl FnOnce(Phrase) -> Phrase) -> Self {
        let (Self::Unreadable(why) | Self::Illegal(why) | Self::Ambiguous { why, .. }) = &mut self;
        *why = reword(why.clone());
        self
    }

    fn unreadable(text: &str, about: &About) -> Self {
        let hint = phrase!(about.move_hint);
        Self::Unreadable(match text.trim() {
            "" => phrase!("move-empty", hint = hint),
            text => phrase!("move-unreadable", text = excerpt(text), hint = hint),
        })
    }
}

/// "Nbd2, Nfd2", for a refusal that lists what could be meant.
fn listed(candidates: &[(Move, String)]) -> String {
    candidates.iter().map(|(_, notation)| notation.as_str()).collect::<Vec<_>>().join(", ")
}

/// Typed text in ASCII where it has an ASCII form, without a move number in front.
fn tidy(text: &str) -> String {
    let ascii = |c| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' => 'x',
        '…' => '.',
        _ => c,
    };
    let invisible = |c: &char| matches!(c, '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}');
    let text: String = text.chars().filter(|c| !invisible(c)).map(ascii).collect();
    let text = text.trim();
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = unnumbered.trim_start_matches(['.', ' ']);
    // "27.6" is a soldier's move in WXF, not move 27.
    let is_numbered = unnumbered.starts_with('.') && rest.chars().count() > 1;
    if is_numbered { rest } else { text }.to_owned()
}
