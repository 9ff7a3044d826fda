//! Positions in which the pawns can neither capture nor promote, and keep the pieces away from any possible mate.
//!
//! Every set of squares here is too large rather than too small, so whatever lies outside it cannot happen.

use shakmaty::{Bitboard, Board, ByColor, Chess, Color, EnPassantMode, Piece, Position, Role, Square, attacks};

/// Where one side could ever stand, and what it could ever attack.
#[derive(Clone, Copy, Default)]
struct Reach {
    pawns: Bitboard,
    pieces: Bitboard,
    king: Bitboard,
    /// The squares that pawns and pieces attack. The king is left out, since it cannot give check.
    attacked: Bitboard,
    attacked_by_king: Bitboard,
}

/// Whether the winner can be shown never to mate.
pub fn holds(position: &Chess, winner: Color) -> bool {
    if position.castles().any() || position.ep_square(EnPassantMode::Legal).is_some() {
        return false;
    }
    let board = position.board();
    // Pawns are taken to stay on the board until it turns out that they can be captured.
    let mut lasting = board.pawns();
    loop {
        let Some((reach, at_risk)) = survey(board, lasting) else { return false };
        if !at_risk.intersects(lasting) {
            return !may_mate(reach[winner], reach[!winner]);
        }
        lasting &= !at_risk;
    }
}

fn pawn_attacks(color: Color, pawns: Bitboard) -> Bitboard {
    pawns.into_iter().map(|pawn| attacks::pawn_attacks(color, pawn)).fold(Bitboard::EMPTY, |all, more| all | more)
}

/// Each side's reach, and the pawns that can be captured. `None` if a pawn may capture or promote.
fn survey(board: &Board, lasting: Bitboard) -> Option<(ByColor<Reach>, Bitboard)> {
    let mut reach = ByColor::<Reach>::default();
    // The pawns that neither move nor are captured.
    let mut wall = Bitboard::EMPTY;
    for color in Color::ALL {
        for pawn in board.by_piece(color.pawn()) {
            let path = path(board, lasting, color, pawn)?;
            reach[color].pawns |= path;
            wall |= if path.more_than_one() { Bitboard::EMPTY } else { path & lasting };
        }
    }
    let by_pawns = ByColor::new_with(|color| pawn_attacks(color, reach[color].pawns));
    if by_pawns.white.intersects(reach.black.pawns) {
        return None;
    }

    let mut at_risk = Bitboard::EMPTY;
    for color in Color::ALL {
        let own = &mut reach[color];
        // The wall's pawns attack the same squares for ever, so the king can never go there.
        let forbidden = pawn_attacks(!color, wall & board.by_color(!color));
        own.attacked = by_pawns[color];
        for square in board.by_color(color) & !board.pawns() {
            let piece = board.piece_at(square)?;
            if piece.role == Role::King {
                (own.king, own.attacked_by_king) = roam(piece, square, wall, forbidden);
            } else {
                let (squares, attacked) = roam(piece, square, wall, Bitboard::EMPTY);
                own.pieces |= squares;
                own.attacked |= attacked;
            }
        }
        if own.pieces.intersects(by_pawns[!color]) {
            return None;
        }
        let captures = own.attacked | (own.attacked_by_king & !forbidden);
        for pawn in board.by_piece((!color).pawn()) {
            at_risk.set(pawn, path(board, lasting, !color, pawn)?.intersects(captures));
        }
    }
    Some((reach, at_risk))
}

/// The squares that a pawn can stand on without capturing. `None` if it may promote.
fn path(board: &Board, lasting: Bitboard, color: Color, pawn: Square) -> Option<Bitboard> {
    let step = color.fold_wb(8, -8);
    let ahead = || std::iter::successors(Some(pawn), move |square| square.offset(step));
    let distance = ahead().position(|square| (lasting & board.by_color(!color)).contains(square))?;
    // Pawns of the same side that stand ahead of this one queue up before the same obstacle.
    let queue = ahead().take(distance).skip(1).filter(|&square| lasting.contains(square)).count();
    Some(ahead().take(distance - queue).collect())
}

/// Where a piece can go and what it can attack, if only the wall is in its way.
fn roam(piece: Piece, start: Square, wall: Bitboard, forbidden: Bitboard) -> (Bitboard, Bitboard) {
    let (mut visited, mut attacked, mut waiting) = (Bitboard::EMPTY, Bitboard::EMPTY, Bitboard::from(start));
    while let Some(square) = waiting.pop_front() {
        visited.add(square);
        attacked |= attacks::attacks(square, piece, wall);
        waiting = attacked & !(wall | forbidden | visited);
    }
    (visited, attacked)
}

/// A mate needs a square where the king can be checked, and each way out of it attacked or blocked.
fn may_mate(winner: Reach, loser: Reach) -> bool {
    let closed = winner.attacked | winner.attacked_by_king | loser.pawns | loser.pieces;
    (loser.king & winner.attacked).into_iter().any(|king| attacks::king_attacks(king).is_subset(closed))
}
