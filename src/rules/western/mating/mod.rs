//! Proving that a side cannot mate by any series of legal moves, for FIDE's articles 5.1.2, 5.2.2 and 6.9.
//!
//! The proof is sound but not complete. It gives up within a few positions wherever the players have much choice.

#[cfg(test)]
mod tests;
mod wall;

use shakmaty::zobrist::Zobrist128;
use shakmaty::{Chess, Color, EnPassantMode, Position};

/// The most positions that one proof looks at.
const MAX_POSITIONS: usize = 300;
/// The limit on the product of the numbers of legal moves along one line.
const MAX_CHOICE: usize = 500;

pub fn is_ruled_out(position: &Chess, winner: Color) -> bool {
    Proof { winner, seen: Vec::new() }.holds(position, 1, true)
}

struct Proof {
    winner: Color,
    seen: Vec<Zobrist128>,
}

impl Proof {
    /// Whether no line from here ends with the winner giving mate. The material and the pawn wall are checked only
    /// after a capture or a pawn's move, since nothing else changes them.
    fn holds(&mut self, position: &Chess, choice: usize, is_new_structure: bool) -> bool {
        if is_new_structure && (position.has_insufficient_material(self.winner) || wall::holds(position, self.winner)) {
            return true;
        }
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return !position.is_check() || position.turn() == self.winner;
        }
        let choice = choice * moves.len();
        if choice > MAX_CHOICE || self.seen.len() == MAX_POSITIONS {
            return false;
        }
        // A repeated position needs no search, since its lines are searched where it first occurred.
        let key = position.zobrist_hash(EnPassantMode::Legal);
        if self.seen.contains(&key) {
            return true;
        }
        self.seen.push(key);
        // Quiet moves are tried first, since they show soonest that there is no proof.
        moves.sort_unstable_by_key(|legal| legal.is_zeroing());
        moves.into_iter().all(|legal| {
            let mut next = position.clone();
            next.play_unchecked(legal);
            self.holds(&next, choice, legal.is_zeroing())
        })
    }
}
