//! How good a Western position is. The weights for chess are fitted, and those for what is special to a variant are guessed.

use shakmaty::variant::{Variant as Rules, VariantPosition};
use shakmaty::{Bitboard, Board, Color, Position, Rank, Role, Square};

use super::terms;
use super::weights::WEIGHTS;
use crate::engine::terms::{FULL_PHASE, Sum};

pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight | Role::Bishop => 320,
        Role::Rook => 500,
        Role::Queen => 950,
        Role::King => 5000,
    }
}

/// Returns the score for the side to move.
pub fn evaluate(position: &VariantPosition) -> i32 {
    let board = position.board();
    let us = position.turn();
    let rules = position.variant();
    let both = |of: &dyn Fn(Color) -> i32| of(us) - of(!us);
    let count = |pieces: Bitboard| pieces.count() as i32;
    match rules {
        Rules::Antichess => return both(&|color| 4 * count(reach(board, color)) - 60 * count(board.by_color(color))),
        Rules::RacingKings => {
            let race = |color| {
                board.king_of(color).map_or(0, |king| [0, 80, 170, 280, 420, 620, 950, 1400][king.rank() as usize])
            };
            return 40 + both(&|color| race(color) + material(board, color) / 2);
        }
        _ => {}
    }
    let danger = if matches!(rules, Rules::Crazyhouse | Rules::ThreeCheck | Rules::Atomic) { 2 } else { 1 };
    let mut sum = Sum::by(&WEIGHTS);
    terms::count(board, us, danger, |term, times| sum.add(term, times));
    let phase = if rules == Rules::Crazyhouse { FULL_PHASE } else { terms::phase(board) };
    let score = us.fold_wb(1, -1) * sum.at_phase(phase) + both(&|color| extras(position, color));
    if rules == Rules::Chess { in_the_ending(position, score) } else { score }
}

fn material(board: &Board, color: Color) -> i32 {
    let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
    roles.into_iter().map(|role| worth(role) * board.by_piece(role.of(color)).count() as i32).sum()
}

fn reach(board: &Board, color: Color) -> Bitboard {
    (board.by_color(color) & !board.pawns())
        .into_iter()
        .fold(Bitboard::EMPTY, |all, from| all | board.attacks_from(from))
}

/// Returns how central a square is: 0 in a corner, and 6 on the four middle squares.
fn centrality(square: Square) -> i32 {
    let file = square.file() as i32;
    let rank = square.rank() as i32;
    file.min(7 - file) + rank.min(7 - rank)
}

/// Scores what counts only in a variant, such as pockets or checks given.
fn extras(position: &VariantPosition, color: Color) -> i32 {
    let board = position.board();
    match position.variant() {
        Rules::Crazyhouse => position.pockets().map_or(0, |pockets| {
            let held = |role: Role| i32::from(pockets[color][role]);
            130 * held(Role::Pawn)
                + 340 * (held(Role::Knight) + held(Role::Bishop))
                + 470 * held(Role::Rook)
                + 950 * held(Role::Queen)
        }),
        Rules::ThreeCheck => {
            position.remaining_checks().map_or(0, |checks| [0, 480, 170, 0][u32::from(checks[color]).min(3) as usize])
        }
        Rules::KingOfTheHill => {
            board.king_of(color).map_or(0, |king| [0, 5, 15, 45, 130, 330, 0][centrality(king) as usize])
        }
        // The horde wins by keeping together, and falls to a heavy piece behind it.
        Rules::Horde if color == Color::Black => {
            let behind = Bitboard::from_rank(Rank::First) | Bitboard::from_rank(Rank::Second);
            120 * (board.black() & board.rooks_and_queens() & behind).count() as i32
        }
        _ => 0,
    }
}

/// Adjusts a score for the endgame: a minor piece alone does not win, and a bare king should be driven to the edge.
pub fn in_the_ending(position: &impl Position, score: i32) -> i32 {
    let board = position.board();
    // The score shrinks as the move limit nears, so that the engine makes progress in time.
    let score = score * (200 - position.halfmoves().min(100) as i32) / 200;
    let has_several = |color| (board.by_color(color) & board.pawns()).more_than_one();
    if has_several(Color::White) && has_several(Color::Black) {
        return score;
    }
    let sign = if score > 0 { 1 } else { -1 };
    let strong = if score > 0 { position.turn() } else { !position.turn() };
    let has_pawns = board.by_piece(strong.pawn()).any();
    let lead = material(board, strong) - material(board, !strong);
    match board.king_of(strong).zip(board.king_of(!strong)) {
        _ if !has_pawns && lead < 400 && material(board, strong) <= 1000 => score / 8,
        Some((hunter, prey)) if material(board, !strong) <= 320 && lead >= 400 => {
            score + sign * (20 * (6 - centrality(prey)) + 14 * (7 - hunter.distance(prey) as i32))
        }
        _ => score,
    }
}
