//! How good a shogi position is: material, and how the pieces stand to the two kings. The weights are not tuned.

use crate::rules::Side;
use crate::rules::shogi::{Board, Cell, Cells, Role, attacks};

const TEMPO: i32 = 15;
/// The bonus for a gold or silver by its distance from its own king. `MENACE` goes by its distance from the other king.
const GUARD: [i32; 9] = [0, 45, 32, 12, 0, -8, -14, -18, -20];
const MENACE: [i32; 9] = [0, 50, 65, 36, 16, 5, 0, -3, -5];

pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 55,
        Role::Lance => 170,
        Role::Knight => 200,
        Role::Silver => 290,
        Role::Gold => 330,
        Role::Tokin | Role::PromotedLance | Role::PromotedKnight | Role::PromotedSilver => 320,
        Role::Bishop => 460,
        Role::Rook => 540,
        Role::Horse => 620,
        Role::Dragon => 740,
        Role::King => 5000,
    }
}

/// Returns the score for the side to move.
pub fn evaluate(board: &Board) -> i32 {
    let (us, them) = (board.turn(), !board.turn());
    let [own, other] = [us, them].map(|side| Army::of(board, side));
    TEMPO + own.score - other.score + danger(board, them, &own, &other) - danger(board, us, &other, &own)
}

#[derive(Default)]
struct Army {
    score: i32,
    /// The cells that pieces other than the king attack. `attacked_twice` has those attacked at least twice.
    attacked: Cells,
    attacked_twice: Cells,
    /// How much the pieces in hand can add to an attack.
    reserves: i32,
}

/// How many ranks a cell is from a side's own edge.
fn advance(board: &Board, side: Side, cell: Cell) -> i32 {
    if side == Side::White { board.size() as i32 - 1 - i32::from(cell.rank()) } else { cell.rank().into() }
}

impl Army {
    fn of(board: &Board, side: Side) -> Self {
        let mut army = Self::default();
        let (occupied, open) = (board.occupied(), board.cells() & !board.of_side(side));
        for (cell, role) in board.pieces(side) {
            let rank = advance(board, side, cell);
            if role == Role::King {
                // The king is safest at the back, and away from the middle.
                let off_centre = (i32::from(cell.file()) - board.size() as i32 / 2).abs();
                army.score +=
                    [0, 14, 34, 42, 30][off_centre as usize] + [0, 0, -35, -70, -80, -60, 0, 20, 20][rank as usize];
                continue;
            }
            let reach = attacks(side, role, cell, occupied);
            army.attacked_twice = army.attacked_twice | (army.attacked & reach);
            army.attacked = army.attacked | reach;
            let near = |of: Side, table: [i32; 9]| board.king(of).map_or(0, |king| table[king.distance(cell)]);
            let moves = || (reach & open).size() as i32;
            army.score += worth(role)
                + match role {
                    Role::Pawn => 2 * rank + near(!side, MENACE) / 4 + near(side, GUARD) / 4,
                    Role::Lance => 2 * moves() - 5 * rank,
                    Role::Knight => near(!side, MENACE) / 2 - if rank > 5 { 30 } else { 0 },
                    Role::Bishop | Role::Rook => 4 * moves() + near(!side, MENACE) / 4,
                    Role::Horse | Role::Dragon => 3 * moves() + near(!side, MENACE) / 2 + near(side, GUARD) / 2,
                    Role::Silver => near(side, GUARD) + near(!side, MENACE) + 5 * rank.min(4),
                    _ => near(side, GUARD) + near(!side, MENACE),
                };
        }
        for (role, count) in board.hand(side) {
            // The first piece of a kind in hand gets a bonus, since it gives the most new choices.
            army.score += worth(role) * i32::from(count) + 20 + worth(role) / 10;
            army.reserves += if role == Role::Pawn { 1 } else { i32::from(count.min(2)) * (1 + worth(role) / 250) };
        }
        army
    }
}

/// Scores the danger to a side's king, from the attacks on the cells around it.
fn danger(board: &Board, side: Side, attackers: &Army, defenders: &Army) -> i32 {
    let Some(king) = board.king(side) else { return 0 };
    let around = attacks(side, Role::King, king, Cells::NONE) & board.cells();
    let attacked = around & attackers.attacked;
    let outnumbered = attacked & (!defenders.attacked | (attackers.attacked_twice & !defenders.attacked_twice));
    let escapes = (around & !attackers.attacked & !board.of_side(side)).size() as i32;
    let weak = (around & !defenders.attacked & !board.occupied()).size() as i32;
    let reserves = attackers.reserves.min(12);
    let pressure = attacked.size() as i32 + 2 * outnumbered.size() as i32;
    pressure * (8 + 2 * reserves) * (6 - escapes.min(3)) / 4 + weak * reserves
}
