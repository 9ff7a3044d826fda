//! How good a Western position is. The weights are chosen by chess sense, and not tuned.

use shakmaty::variant::{Variant as Rules, VariantPosition};
use shakmaty::{Bitboard, Board, Color, File, Position, Rank, Role, Square, attacks};

/// A score in the middlegame and in the endgame.
#[derive(Clone, Copy, Default)]
struct Score(i32, i32);

impl Score {
    fn add(&mut self, middle: i32, end: i32) {
        *self = Self(self.0 + middle, self.1 + end);
    }
}

const TEMPO: i32 = 12;

pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight | Role::Bishop => 320,
        Role::Rook => 500,
        Role::Queen => 950,
        Role::King => 5000,
    }
}

/// For the side to move.
pub fn evaluate(position: &VariantPosition) -> i32 {
    let (board, us, rules) = (position.board(), position.turn(), position.variant());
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
    let danger = match rules {
        Rules::Crazyhouse | Rules::ThreeCheck => 3,
        Rules::Atomic => 4,
        _ => 1,
    };
    let (ours, theirs) = (side(board, us, danger), side(board, !us, danger));
    let officers = count(board.knights() | board.bishops()) + 2 * count(board.rooks()) + 4 * count(board.queens());
    let phase = if rules == Rules::Crazyhouse { 24 } else { officers.min(24) };
    let score = ((ours.0 - theirs.0) * phase + (ours.1 - theirs.1) * (24 - phase)) / 24
        + both(&|color| extras(position, color));
    TEMPO + if rules == Rules::Chess { in_the_ending(position, score) } else { score }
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

/// 0 in a corner, and 6 on the four middle squares.
fn centrality(square: Square) -> i32 {
    let (file, rank) = (square.file() as i32, square.rank() as i32);
    file.min(7 - file) + rank.min(7 - rank)
}

fn advance(square: Square, color: Color) -> i32 {
    color.relative_rank(square.rank()) as i32
}

fn forward(squares: Bitboard, color: Color) -> Bitboard {
    squares.shift(color.fold_wb(8, -8))
}

fn beside(squares: Bitboard) -> Bitboard {
    (squares & !Bitboard::from_file(File::A)).shift(-1) | (squares & !Bitboard::from_file(File::H)).shift(1)
}

/// The squares in front of one, on its file.
fn ahead(square: Square, color: Color) -> Bitboard {
    let (file, index) = (Bitboard::from_file(square.file()), u32::from(square));
    file & Bitboard(color.fold_wb(!1 << index, (1 << index) - 1))
}

/// `danger` scales the attack on the king.
fn side(board: &Board, color: Color, danger: i32) -> Score {
    let (own, occupied) = (board.by_color(color), board.occupied());
    let (pawns, their_pawns) = (own & board.pawns(), !own & board.pawns());
    let (guarded, unsafe_squares) = (beside(forward(pawns, color)), beside(forward(their_pawns, !color)));
    let zone = board.king_of(!color).map_or(Bitboard::EMPTY, |king| {
        let ring = attacks::king_attacks(king);
        ring | forward(ring, !color)
    });
    let mut score = pawn_structure(board, color, guarded);
    let (mut pressure, mut attackers) = (0, 0);
    for (role, middle, end, usual_moves, per_move, weight) in [
        (Role::Knight, 325, 300, 4, (4, 4), 2),
        (Role::Bishop, 335, 315, 6, (4, 4), 2),
        (Role::Rook, 465, 545, 6, (2, 4), 3),
        (Role::Queen, 990, 985, 12, (1, 3), 4),
    ] {
        for square in own & board.by_role(role) {
            let reached = attacks::attacks(square, role.of(color), occupied);
            let moves = (reached & !own & !unsafe_squares).count() as i32 - usual_moves;
            let (centre, rank) = (centrality(square) - 3, advance(square, color));
            score.add(middle + moves * per_move.0, end + moves * per_move.1);
            if (reached & zone).any() {
                attackers += 1;
                pressure += weight + (reached & zone).count() as i32;
            }
            let file = Bitboard::from_file(square.file());
            let is_outpost = (3..6).contains(&rank)
                && guarded.contains(square)
                && (beside(ahead(square, color)) & their_pawns).is_empty();
            match role {
                Role::Knight => {
                    score.add(7 * centre + if is_outpost { 22 } else { 0 } - if rank == 0 { 8 } else { 0 }, 6 * centre)
                }
                Role::Bishop => score.add(2 * centre - if rank == 0 { 14 } else { 0 }, 3 * centre),
                Role::Rook => {
                    let openness = if (file & pawns).any() {
                        0
                    } else if (file & their_pawns).any() {
                        12
                    } else {
                        28
                    };
                    let is_central = (File::C..=File::F).contains(&square.file());
                    score.add(openness + if is_central { 6 } else { 0 }, if rank == 6 { 16 } else { 0 });
                }
                _ => score.add(if rank > 2 { -6 } else { 0 }, 4 * centre),
            }
        }
    }
    if (own & board.bishops()).more_than_one() {
        score.add(28, 45);
    }
    let threatened = (guarded & !own & occupied & !board.pawns()).count() as i32;
    score.add(35 * threatened, 25 * threatened);
    if attackers > 1 || danger > 1 {
        let full = (pressure * pressure * danger / 3).min(450 * danger.min(2));
        score.add(if (own & board.queens()).any() { full } else { full / 3 }, 0);
    }
    if let Some(king) = board.king_of(color) {
        let shelter = [File::B, king.file(), File::G].map(|file| file as u32);
        let home = Square::from_coords(File::new(shelter[1].clamp(shelter[0], shelter[2])), king.rank());
        let files = beside(home.into()) | home;
        let (near, far) = (forward(files, color), forward(forward(files, color), color));
        let shield = 14 * (near & pawns).count() as i32 + 8 * (far & pawns).count() as i32;
        let bare = files.into_iter().filter(|&square| (ahead(square, color) & pawns).is_empty()).count() as i32;
        let wing = [22, 34, 16, -12, -6, -10, 34, 22][king.file() as usize];
        score
            .add(wing + (shield - 12 * bare) * danger.min(2) - 24 * advance(king, color).min(4), 10 * centrality(king));
    }
    score
}

fn pawn_structure(board: &Board, color: Color, guarded: Bitboard) -> Score {
    let (pawns, their_pawns) = (board.by_piece(color.pawn()), board.by_piece((!color).pawn()));
    let mut score = Score::default();
    for square in pawns {
        let (rank, file, path) = (advance(square, color), square.file() as i32, ahead(square, color));
        let central = [-2, 0, 5, 11][file.min(7 - file) as usize];
        score.add(80 + central * (rank - 1).clamp(0, 2), 102 + 3 * rank);
        if (beside(Bitboard::from_file(square.file())) & pawns).is_empty() {
            score.add(-10, -12);
        } else if (guarded | beside(pawns)).contains(square) {
            score.add(4 + rank, 2 * rank);
        }
        if (path & pawns).any() {
            score.add(-8, -18);
        } else if ((path | beside(path)) & their_pawns).is_empty() {
            let stop = forward(square.into(), color);
            let bonus =
                [0, 6, 10, 24, 50, 95, 150, 0][rank as usize] * if (stop & board.occupied()).any() { 2 } else { 3 } / 3;
            let distance = |color| {
                board.king_of(color).zip(stop.first()).map_or(4, |(king, stop)| king.distance(stop).min(5) as i32)
            };
            score.add(bonus / 2, bonus + (rank - 2).max(0) * (6 * distance(!color) - 3 * distance(color) - 8));
        }
    }
    score
}

/// What counts only in a variant.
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

/// Knows that a piece alone does not win, and drives a bare king to the edge.
fn in_the_ending(position: &VariantPosition, score: i32) -> i32 {
    let (board, sign) = (position.board(), if score > 0 { 1 } else { -1 });
    let strong = if score > 0 { position.turn() } else { !position.turn() };
    let (has_pawns, lead) = (board.by_piece(strong.pawn()).any(), material(board, strong) - material(board, !strong));
    let score = match board.king_of(strong).zip(board.king_of(!strong)) {
        _ if !has_pawns && lead < 400 && material(board, strong) <= 1000 => score / 8,
        Some((hunter, prey)) if material(board, !strong) <= 320 && lead >= 400 => {
            score + sign * (20 * (6 - centrality(prey)) + 14 * (7 - hunter.distance(prey) as i32))
        }
        _ => score,
    };
    // So that it makes progress before the move limit comes.
    score * (200 - position.halfmoves().min(100) as i32) / 200
}
