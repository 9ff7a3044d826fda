//! What the search needs of a position. Positions are plain values, with no strings and no boxes, and each family
//! brings its own evaluation.

use crate::rules::{Move, Side};

/// How a game ends for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Win,
    Draw,
    Loss,
}

impl Ending {
    pub fn of(side: Side, winner: Option<Side>) -> Self {
        winner.map_or(Self::Draw, |winner| if winner == side { Self::Win } else { Self::Loss })
    }
}

/// A position in the search. Scores and piece values are in hundredths of a chess pawn.
pub trait Node: Clone {
    type Move: Copy + Eq;

    /// Visits the legal moves. With `captures_only`, just captures and promotions.
    fn moves(&self, captures_only: bool, visit: impl FnMut(Self::Move));
    fn after(&self, played: Self::Move) -> Self;

    /// The position with the other side to move, unless having to move may be a burden here.
    fn after_passing(&self) -> Option<Self>;

    /// Returns a hash that is equal for positions that count as repeated.
    fn key(&self) -> u64;

    /// Returns how many plies back a position may be and still come again.
    fn reversible_plies(&self) -> usize;

    fn is_check(&self) -> bool;

    /// Whether a capture must be made where there is one.
    fn must_capture(&self) -> bool {
        false
    }

    /// Returns how the game has ended, by any rule except those of repetition and of having no move.
    fn ending(&self) -> Option<Ending>;
    fn without_moves(&self) -> Ending;

    /// Returns how the game would end if this cycle of moves, which starts from this position, were repeated.
    fn repeated(&self, _cycle: &[(Self, Self::Move)]) -> Ending {
        Ending::Draw
    }

    /// Returns the position's score for the side to move.
    fn evaluate(&self) -> i32;

    /// The value of the piece that moves, and of what it takes or becomes.
    fn piece_values(&self, played: Self::Move) -> (i32, i32);

    /// Roughly, whether the opponent could take back after this capture.
    fn is_defended(&self, capture: Self::Move) -> bool;

    /// A move's origin and target, each below 128.
    fn places(played: Self::Move) -> (u8, u8);
    fn coordinates(&self, played: Self::Move) -> Option<Move>;
}
