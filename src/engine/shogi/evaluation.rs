//! How good a shogi position is.

use super::terms;
use super::weights::WEIGHTS;
use crate::engine::terms::{FULL_PHASE, Sum};
use crate::rules::shogi::{Board, Role};

pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 55,
        Role::Lance => 170,
        Role::Knight => 200,
        Role::Silver => 290,
        Role::Gold | Role::Tokin | Role::PromotedLance | Role::PromotedKnight | Role::PromotedSilver => 330,
        Role::Bishop => 460,
        Role::Rook => 540,
        Role::Horse => 620,
        Role::Dragon => 740,
        Role::King => 5000,
    }
}

/// What a capture swings: the piece leaves the board, and joins the other hand without its promotion.
pub fn capture_worth(role: Role) -> i32 {
    worth(role) + worth(role.unpromoted())
}

/// Returns the score for the side to move. No piece ever leaves the game, so it has one phase.
pub fn evaluate(board: &Board) -> i32 {
    let mut sum = Sum::by(&WEIGHTS);
    terms::count(board, |term, times| sum.add(term, times));
    sum.at_phase(FULL_PHASE)
}
