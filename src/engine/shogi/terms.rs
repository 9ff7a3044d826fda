//! What the evaluation counts in a shogi position: material, and how the pieces stand to the two kings. `lab fit` finds
//! what each of these terms is worth.

use crate::engine::terms::terms;
use crate::rules::Side;
use crate::rules::shogi::{Board, Cell, Cells, Role, attacks};

terms! {
    /// Indexed by role. A piece in hand counts here too.
    MATERIAL 14,
    /// Indexed by role, for the first piece in hand, the second, and each further one.
    IN_HAND 21,
    /// Indexed by rank, and by distance from the middle file.
    KING_PLACE 45,
    /// Indexed by class, as `class` gives it, and by rank.
    RANK 81,
    /// These two are indexed by class, by the ranks ahead of the king from -4 to 4, and by the files from it up to 4.
    FROM_OWN_KING 405,
    FROM_THEIR_KING 405,
    /// These are indexed by class. The first counts a ranging piece's moves.
    MOBILITY 9,
    ATTACKED 9,
    ATTACKED_AND_LOOSE 9,
    /// The rest are about the cells around the other king, and are indexed by their number.
    AROUND_ATTACKED 9,
    AROUND_OUTNUMBERED 9,
    AROUND_ESCAPES 9,
    /// These count the reserves in hand.
    RESERVES_AND_ATTACKED 9,
    RESERVES_AND_OUTNUMBERED 9,
    RESERVES_AND_UNGUARDED 9,
    RESERVES_AND_ESCAPES 9,
    TO_MOVE 1,
}

/// Tells `tally` how often the side to move has each term, and the other side as a negative number.
pub fn count(board: &Board, mut tally: impl FnMut(usize, i32)) {
    tally(TO_MOVE, 1);
    let own = Army::survey(board, board.turn(), &mut tally);
    let other = Army::survey(board, !board.turn(), &mut |term, times| tally(term, -times));
    own.attack(board, &other, &mut tally);
    other.attack(board, &own, &mut |term, times| tally(term, -times));
}

/// The pieces that move alike share a class, from 0 to 8.
fn class(role: Role) -> usize {
    match role {
        Role::Horse => 7,
        Role::Dragon => 8,
        _ if role as usize >= Role::King as usize => Role::Gold as usize,
        _ => role as usize,
    }
}

/// How many ranks a cell is from a side's own edge.
fn advance(board: &Board, side: Side, cell: Cell) -> i8 {
    if side == Side::White { board.size() as i8 - 1 - cell.rank() } else { cell.rank() }
}

struct Army {
    side: Side,
    /// The cells that pieces other than the king attack. `attacked_twice` has those attacked at least twice.
    attacked: Cells,
    attacked_twice: Cells,
    /// How much the pieces in hand can add to an attack.
    reserves: i32,
}

impl Army {
    /// Finds what a side attacks, and tallies the terms that each piece earns by itself.
    fn survey(board: &Board, side: Side, tally: &mut impl FnMut(usize, i32)) -> Self {
        let mut army = Self { side, attacked: Cells::NONE, attacked_twice: Cells::NONE, reserves: 0 };
        let (occupied, open) = (board.occupied(), board.cells() & !board.of_side(side));
        let place = |cell: Cell| (cell.file(), advance(board, side, cell));
        let kings =
            [(FROM_OWN_KING, side), (FROM_THEIR_KING, !side)].map(|(term, of)| (term, board.king(of).map(place)));
        for (cell, role) in board.pieces(side) {
            let (file, rank) = place(cell);
            if role == Role::King {
                tally(KING_PLACE + 5 * rank as usize + usize::from(file.abs_diff(board.size() as i8 / 2)), 1);
                continue;
            }
            let (class, reach) = (class(role), attacks(side, role, cell, occupied));
            army.attacked_twice = army.attacked_twice | (army.attacked & reach);
            army.attacked = army.attacked | reach;
            tally(MATERIAL + role as usize, 1);
            tally(RANK + 9 * class + rank as usize, 1);
            for (term, king) in kings {
                let Some((king_file, king_rank)) = king else { continue };
                let ahead = ((rank - king_rank).clamp(-4, 4) + 4) as usize;
                tally(term + 45 * class + 5 * ahead + usize::from(file.abs_diff(king_file).min(4)), 1);
            }
            if matches!(role, Role::Lance | Role::Bishop | Role::Rook | Role::Horse | Role::Dragon) {
                tally(MOBILITY + class, (reach & open).size() as i32);
            }
        }
        for (role, count) in board.hand(side) {
            let count = i32::from(count);
            tally(MATERIAL + role as usize, count);
            for (nth, times) in [1, (count - 1).min(1), (count - 2).max(0)].into_iter().enumerate() {
                tally(IN_HAND + 3 * role as usize + nth, times);
            }
            army.reserves += match role {
                Role::Pawn => 1,
                Role::Lance | Role::Knight => count.min(2),
                _ => 2 * count.min(2),
            };
        }
        army
    }

    /// Tallies this side's threats to the other side's pieces and king.
    fn attack(&self, board: &Board, them: &Self, tally: &mut impl FnMut(usize, i32)) {
        let Some(king) = board.king(them.side) else { return };
        let around = attacks(them.side, Role::King, king, Cells::NONE) & board.cells();
        for cell in self.attacked & board.of_side(them.side) & !Cells::only(king) {
            let term = if (them.attacked | around).has(cell) { ATTACKED } else { ATTACKED_AND_LOOSE };
            tally(term + board.role_at(cell).map_or(0, class), 1);
        }
        let attacked = around & self.attacked;
        let outnumbered = (attacked & (!them.attacked | (self.attacked_twice & !them.attacked_twice))).size();
        let escapes = (around & !self.attacked & !board.of_side(them.side)).size();
        let unguarded = (around & !them.attacked & !board.occupied()).size();
        let reserves = self.reserves.min(12);
        tally(AROUND_ATTACKED + attacked.size(), 1);
        tally(AROUND_OUTNUMBERED + outnumbered, 1);
        tally(AROUND_ESCAPES + escapes, 1);
        tally(RESERVES_AND_ATTACKED + attacked.size(), reserves);
        tally(RESERVES_AND_OUTNUMBERED + outnumbered, reserves);
        tally(RESERVES_AND_UNGUARDED + unguarded, reserves);
        tally(RESERVES_AND_ESCAPES + escapes, reserves);
    }
}
