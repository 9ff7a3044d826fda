//! What the evaluation counts in a Xiangqi position. `lab fit` finds what each of these terms is worth.

use crate::engine::terms::{FULL_PHASE, terms};
use crate::rules::Side;
use crate::rules::xiangqi::{Board, Point, Points, Role, between};

terms! {
    /// Indexed by role.
    MATERIAL 7,
    /// Indexed by role, rank, and distance from the middle file.
    PLACE 350,
    /// Indexed by attacker, as `ATTACKERS` lists them, and by the number of moves.
    MOBILITY 72,
    /// Indexed by attacker. It counts the points of the other palace that the piece can reach.
    IN_PALACE 4,
    /// Indexed by attacker and by the victim's role.
    THREAT 28,
    /// For each attacker: the number of them against no advisor, against one, against no elephant, and against one.
    AGAINST_FEW_GUARDS 16,
    /// A cannon on the general's rank, and on its file, with no, one or two pieces between them.
    AIM 6,
    /// A cannon that faces the general with nothing between, so that no guard can step in. It counts its side's force.
    BARE_AIM 1,
    /// A chariot on the general's rank, and on its file, with one piece between them.
    PIN 2,
    /// Indexed by the number of the other side's advisors, and by how much has come near its palace.
    PRESSURE 30,
    SOLDIERS_ABREAST 1,
    TO_MOVE 1,
}

const ATTACKERS: [Role; 4] = [Role::Horse, Role::Chariot, Role::Cannon, Role::Soldier];

/// The three middle files of the first three ranks, and of the last three.
const PALACES: [Points; 2] = [Points(0o070_070_070), Points(0o070_070_070 << 63)];

/// A side's chariots, horses and cannons, with a chariot counted twice. It is 8 at the start.
pub fn force(board: &Board, side: Side) -> i32 {
    let count = |role| board.pieces(side, role).size() as i32;
    2 * count(Role::Chariot) + count(Role::Horse) + count(Role::Cannon)
}

pub fn phase(board: &Board) -> i32 {
    ((force(board, Side::White) + force(board, Side::Black)) * FULL_PHASE / 16).min(FULL_PHASE)
}

/// Tells `tally` how often the side to move has each term, and the other side as a negative number.
pub fn count(board: &Board, mut tally: impl FnMut(usize, i32)) {
    tally(TO_MOVE, 1);
    count_mover(board, &mut tally);
    count_mover(&board.with_turn(!board.turn()), &mut |term, times| tally(term, -times));
}

fn off_centre(point: Point) -> usize {
    (point.file() - 4).unsigned_abs() as usize
}

fn count_mover(board: &Board, tally: &mut impl FnMut(usize, i32)) {
    let side = board.turn();
    for role in Role::ALL {
        for point in board.pieces(side, role) {
            tally(MATERIAL + role as usize, 1);
            tally(PLACE + 50 * role as usize + 5 * point.advance(side) as usize + off_centre(point), 1);
        }
    }
    let guards = [Role::Advisor, Role::Elephant].map(|role| board.pieces(!side, role).size().min(2));
    let mut pressure = 0;
    for (attacker, role) in ATTACKERS.into_iter().enumerate() {
        for point in board.pieces(side, role) {
            let (rank, from_centre) = (point.advance(side), off_centre(point));
            for (kind, count) in guards.into_iter().enumerate().filter(|&(_, count)| count < 2) {
                tally(AGAINST_FEW_GUARDS + 4 * attacker + 2 * kind + count, 1);
            }
            if role == Role::Soldier && rank < 5 {
                continue;
            }
            let targets = board.targets(role, point);
            tally(MOBILITY + 18 * attacker + targets.size().min(17), 1);
            tally(IN_PALACE + attacker, (targets & PALACES[(!side).index()]).count() as i32);
            for victim in (targets & board.occupied()).filter_map(|target| board.role_at(target)) {
                tally(THREAT + 7 * attacker + victim as usize, 1);
            }
            pressure += match role {
                Role::Horse if rank >= 6 && from_centre <= 3 => 2,
                Role::Horse => usize::from(rank >= 5),
                Role::Soldier => {
                    tally(
                        SOLDIERS_ABREAST,
                        point.offset(1, 0).is_some_and(|next| board.pieces(side, role).has(next)).into(),
                    );
                    usize::from((6..9).contains(&rank) && from_centre <= 2)
                }
                _ => {
                    let is_aiming = count_aim(board, role, point, tally);
                    if role == Role::Chariot && rank >= 5 { 2 } else { usize::from(is_aiming || rank >= 7) }
                }
            };
        }
    }
    tally(PRESSURE + 10 * guards[0] + pressure.min(9), 1);
}

/// Tallies a cannon or a chariot on the general's rank or file, and returns whether it is on one.
fn count_aim(board: &Board, role: Role, from: Point, tally: &mut impl FnMut(usize, i32)) -> bool {
    let is_in_line = |general: &Point| general.file() == from.file() || general.rank() == from.rank();
    let Some(general) = board.general(!board.turn()).filter(is_in_line) else { return false };
    let (gap, on_file) = (between(from, general), usize::from(general.file() == from.file()));
    match (role, (gap & board.occupied()).count()) {
        (Role::Chariot, 1) => tally(PIN + on_file, 1),
        (Role::Cannon, 0) if on_file == 1 && gap.count() >= 2 => tally(BARE_AIM, force(board, board.turn())),
        (Role::Cannon, screens @ ..=2) => tally(AIM + 3 * on_file + screens, 1),
        _ => {}
    }
    true
}
