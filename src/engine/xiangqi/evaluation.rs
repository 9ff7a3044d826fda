//! How good a Xiangqi position is. The weights follow the usual teaching, and are not tuned.

use crate::rules::Side;
use crate::rules::xiangqi::{Board, Point, Points, Role, between};

const TEMPO: i32 = 10;

/// The force of a side that has all its chariots, horses and cannons, with a chariot counted twice.
const FULL_FORCE: i32 = 8;

pub fn worth(role: Role) -> i32 {
    match role {
        Role::Soldier => 100,
        Role::Advisor | Role::Elephant => 160,
        Role::Horse | Role::Cannon => 440,
        Role::Chariot => 980,
        Role::General => 5000,
    }
}

fn force(board: &Board, side: Side) -> i32 {
    let count = |role| board.pieces(side, role).size() as i32;
    2 * count(Role::Chariot) + count(Role::Horse) + count(Role::Cannon)
}

/// Returns the score for the side to move.
pub fn evaluate(board: &Board) -> i32 {
    let us = board.turn();
    let forces = Side::BOTH.map(|side| force(board, side));
    let score = side(board, us, forces) - side(&board.with_turn(!us), !us, forces);
    // Without soldiers, one horse or cannon does not get past the guards.
    let strong = if score > 0 { us } else { !us };
    let cannot_win = forces[strong.index()] <= 1 && !board.pieces(strong, Role::Soldier).any_point();
    TEMPO + if cannot_win { score / 8 } else { score }
}

/// Scores one side's pieces. The board must have that side to move.
fn side(board: &Board, side: Side, forces: [i32; 2]) -> i32 {
    let own_force = forces[side.index()];
    let their_force = forces[(!side).index()];
    // `crowd` falls from 16 at the start to 0. A cannon needs screens, and a horse needs room.
    let crowd = own_force + their_force;
    let of = |role| board.pieces(side, role);
    let off_centre = |point: Point| (point.file() - 4).abs();
    let mut score = 0;
    let mut pressure = 0;

    for soldier in of(Role::Soldier) {
        let rank = soldier.advance(side);
        let from_centre = off_centre(soldier);
        score += 3 * (16 - crowd)
            + match rank {
                ..=3 => {
                    if from_centre == 0 {
                        55
                    } else {
                        30
                    }
                }
                4 => {
                    if from_centre <= 2 {
                        58
                    } else {
                        32
                    }
                }
                // On the last rank a soldier can only step sideways.
                9 => 45 - 4 * from_centre,
                _ => 100 + [10, 30, 42, 46][(rank - 5) as usize] * (5 - from_centre) / 3 - 4 * from_centre,
            };
        pressure += i32::from((6..9).contains(&rank) && from_centre <= 2);
    }
    for horse in of(Role::Horse) {
        let rank = horse.advance(side);
        let from_centre = off_centre(horse);
        let moves = board.targets(Role::Horse, horse).size();
        let place = [-22, -14, 6, 8, 20, 28, 38, 36, 28, 0][rank as usize] + [4, 8, 10, 0, -12][from_centre as usize];
        // A horse in the middle of its own palace shuts in the general and the advisors.
        let is_smothering = (rank, from_centre) == (1, 0);
        score +=
            450 - 3 * crowd + place + [-40, -18, -4, 4, 10, 15, 19, 22, 24][moves] - if is_smothering { 35 } else { 0 };
        pressure += if rank >= 6 && from_centre <= 3 { 2 } else { i32::from(rank >= 5) };
    }
    for chariot in of(Role::Chariot) {
        let rank = chariot.advance(side);
        let from_centre = off_centre(chariot);
        let moves = board.targets(Role::Chariot, chariot).size();
        score += 940
            + 4 * moves as i32
            + [-8, 2, 2, 6, 16, 18, 22, 16, 20, 14][rank as usize]
            + [8, 14, 4, 6, -8][from_centre as usize];
        pressure += if rank >= 5 { 2 } else { i32::from(from_centre <= 1) };
    }
    for cannon in of(Role::Cannon) {
        let rank = cannon.advance(side);
        let from_centre = off_centre(cannon);
        score += 410
            + 3 * crowd
            + board.targets(Role::Cannon, cannon).size() as i32
            + [16, 6, 2, 0, 0][from_centre as usize];
        let aim = board.general(!side).map_or(0, |general| aim(board, cannon, general));
        score += aim * own_force / FULL_FORCE;
        pressure += i32::from(aim > 0 || rank >= 7);
    }

    // Advisors and elephants are worth more, the more force the opponent has.
    for role in [Role::Advisor, Role::Elephant] {
        let central = of(role).filter(|&guard| off_centre(guard) == 0).count() as i32;
        let stray = of(role)
            .filter(|&guard| off_centre(guard) == 4 || (off_centre(guard) == 1 && guard.advance(side) == 2))
            .count() as i32;
        let pair = if of(role).size() == 2 { 3 * their_force } else { 0 };
        score += of(role).size() as i32 * (90 + 7 * their_force) + pair + 14 * central - 12 * stray;
    }
    score -= board
        .general(side)
        .map_or(0, |general| (22 * general.advance(side) + 10 * off_centre(general)) * (2 + their_force) / 5);

    let missing = |role| 2 - (board.pieces(!side, role).size() as i32).min(2);
    score + pressure * pressure * (2 + 2 * missing(Role::Advisor) + missing(Role::Elephant)).min(6) * 2 / 3
}

/// Scores a cannon on the general's file or rank. If nothing stands between them, no guard can ever step in.
fn aim(board: &Board, cannon: Point, general: Point) -> i32 {
    let on_file = cannon.file() == general.file();
    let on_rank = cannon.rank() == general.rank();
    let gap = if on_file || on_rank { between(cannon, general) } else { Points::NONE };
    match (gap & board.occupied()).size() {
        _ if !gap.any_point() => 0,
        0 if on_file && gap.size() >= 2 => 130,
        0 => 30,
        2 => 28,
        _ => 0,
    }
}
