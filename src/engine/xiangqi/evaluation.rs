//! How good a Xiangqi position is.

use super::terms;
use super::weights::WEIGHTS;
use crate::engine::terms::Sum;
use crate::rules::xiangqi::{Board, Role};

pub fn worth(role: Role) -> i32 {
    match role {
        Role::Soldier => 100,
        Role::Advisor | Role::Elephant => 160,
        Role::Horse | Role::Cannon => 440,
        Role::Chariot => 980,
        Role::General => 5000,
    }
}

/// Returns the score for the side to move.
pub fn evaluate(board: &Board) -> i32 {
    let mut sum = Sum::by(&WEIGHTS);
    terms::count(board, |term, times| sum.add(term, times));
    let score = sum.at_phase(terms::phase(board));
    // Without soldiers, one horse or cannon does not get past the guards.
    let strong = if score > 0 { board.turn() } else { !board.turn() };
    let cannot_win = terms::force(board, strong) <= 1 && !board.pieces(strong, Role::Soldier).any_point();
    if cannot_win { score / 8 } else { score }
}
