//! What the search asks about a Western move, which is the same for chess and its variants.

use shakmaty::{Bitboard, Move, Position, Role, Square};

use super::evaluation::worth;
use crate::engine::node::MoveCode;

#[inline(always)]
pub fn code(played: Move) -> MoveCode {
    // A drop or a promotion gets an origin of its own, beyond the board.
    let origin = match (played.from(), played.promotion()) {
        (Some(from), None) => u8::from(from),
        (Some(from), Some(role)) => 64 + 8 * role as u8 + u8::from(from.file()),
        (None, _) => 64 + played.role() as u8,
    };
    MoveCode::new(origin, played.to().into(), false)
}

pub fn decode(position: &impl Position, wanted: MoveCode) -> Option<Move> {
    let to = Square::try_from(wanted.target()).ok()?;
    let is_wanted = |legal: &&Move| code(**legal) == wanted;
    match Square::try_from(wanted.origin()) {
        // Castling is written as a move onto one's own rook.
        Ok(from) if !position.us().contains(to) => {
            position.san_candidates(position.board().role_at(from)?, to).iter().find(is_wanted).copied()
        }
        _ => position.legal_moves().iter().find(is_wanted).copied(),
    }
}

pub fn piece(position: &impl Position, played: Move) -> u8 {
    2 * played.role() as u8 + position.turn() as u8
}

/// The value of the piece that moves, and of what it takes or becomes. An underpromotion counts as a quiet move.
#[inline(always)]
pub fn piece_values(played: Move) -> (i32, i32) {
    let promotion = played.promotion().filter(|&role| role == Role::Queen);
    let gain = played.capture().map_or(0, worth) + promotion.map_or(0, |queen| worth(queen) - worth(Role::Pawn));
    (worth(promotion.unwrap_or(played.role())), gain)
}

pub fn recaptures(position: &impl Position, played: Move) -> impl Iterator<Item = i32> {
    let (board, mut side) = (position.board(), position.turn());
    let mut occupied = board.occupied() & !played.from().map_or(Bitboard::EMPTY, Bitboard::from);
    let attackers = move |side, occupied| board.attacks_to(played.to(), side, occupied) & occupied;
    let next = move || {
        side = !side;
        let attackers = attackers(side, occupied);
        let cheapest = |role| Some((role, (attackers & board.by_role(role)).first()?));
        let (role, from) = Role::ALL.into_iter().find_map(cheapest)?;
        occupied.discard(from);
        Some(worth(role))
    };
    std::iter::from_fn(next).take(if played.is_castle() { 0 } else { usize::MAX })
}

/// Whether the side to move has a piece that can lose a move, so that having to move is seldom a burden.
pub fn has_officers(position: &impl Position) -> bool {
    (position.us() & !position.board().pawns() & !position.board().kings()).any()
}

#[inline(always)]
pub fn threatens_king(position: &impl Position, played: Move) -> bool {
    let (board, them) = (position.board(), !position.turn());
    let piece = played.promotion().unwrap_or(played.role()).of(them);
    board
        .king_of(them)
        .is_some_and(|king| shakmaty::attacks::attacks(king, piece, board.occupied()).contains(played.to()))
}
