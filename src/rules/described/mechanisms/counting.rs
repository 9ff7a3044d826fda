//! The counts that limit an ending in makruk and its relatives. They start by themselves.

use super::{Cause, Ending};
use crate::rules::Side;
use crate::rules::described::board::{Action, Board, Count, Step};
use crate::rules::described::definition::Counting;
use crate::rules::described::role::Role;
use crate::rules::described::rules::Rules;

/// Makruk's limit where no shorter one applies. Cambodian chess has one move less, here and below.
pub const USUAL_LIMIT: u16 = 64;
/// Makruk's limits for mating a bare king with so many pieces of a type. The first that applies counts.
pub const BARE_KING_LIMITS: [(usize, Role, u16); 5] =
    [(2, Role::ROOK, 8), (1, Role::ROOK, 16), (2, Role::SILVER, 22), (2, Role::KNIGHT, 32), (1, Role::SILVER, 44)];

impl Rules {
    /// The number of moves for which a side must hold out, if it may count.
    fn count_limit(&self, board: &Board, side: Side) -> Option<u16> {
        let has_pawns = Side::BOTH.into_iter().any(|side| board.count(side, Role::PAWN) > 0);
        let (own, hunters) = (board.count(side, Role::ANY), |role| board.count(!side, role));
        let applies = |&(number, role, _): &(usize, Role, u16)| hunters(role) >= number;
        let against_a_bare_king = BARE_KING_LIMITS.into_iter().find(applies).map_or(USUAL_LIMIT, |(.., limit)| limit);
        match self.options().counting? {
            Counting::Asean => {
                let limits = [(Role::ROOK, 16), (Role::SILVER, 44), (Role::KNIGHT, 64)];
                limits
                    .into_iter()
                    .find(|&(role, _)| own == 1 && !has_pawns && hunters(role) > 0)
                    .map(|(_, limit)| limit)
            }
            _ if hunters(Role::ANY) == 1 => None,
            Counting::Makruk => (!has_pawns).then_some(if own > 1 { USUAL_LIMIT } else { against_a_bare_king }),
            Counting::Cambodian if own > 1 => (own <= 3).then_some(USUAL_LIMIT - 1),
            Counting::Cambodian => (!has_pawns).then_some(against_a_bare_king - 1),
        }
    }

    /// Advances or starts the count, on the board after a move.
    #[inline]
    pub fn update_count(&self, board: &mut Board, step: Step, taken: Option<Role>) {
        let Some(counting) = self.options().counting else { return };
        let (side, from_the_pieces) = (board.turn, counting != Counting::Asean);
        let [is_bare, is_mover_bare] = [side, !side].map(|side| board.count(side, Role::ANY) == 1);
        let pieces = (board.of(side) | board.of(!side)).size() as u16;
        let mut count = board.count.map(|count| Count { reached: count.reached.saturating_add(1), ..count });
        if from_the_pieces && is_mover_bare && taken == Some(Role::PAWN) {
            let started =
                self.count_limit(board, !side).map(|limit| Count { limit: 2 * limit, reached: 2 * pieces - 1 });
            count = started.or(count);
        }
        if count.is_none() || is_bare && (taken.is_some() || matches!(step.action, Action::Promote(_))) {
            let reached = if from_the_pieces && is_bare { 2 * pieces } else { 0 };
            count = self.count_limit(board, side).map(|limit| Count { limit: 2 * limit, reached }).or(count);
        }
        board.count = count;
    }

    pub(super) fn ending_by_count(&self, board: &Board) -> Option<Ending> {
        let count = board.count.filter(|count| count.reached > count.limit)?;
        Some(Ending { winner: None, cause: Cause::Counted(count.limit / 2) })
    }
}
