//! Why a chess move is not legal, in a player's words.

use shakmaty::variant::{Variant as Rules, VariantPosition};
use shakmaty::{Bitboard, CastlingSide, Position, Rank, Role, Square, attacks};

use super::reading::Pattern;
use super::{kind, side_name};
use crate::text::{Phrase, phrase};

/// Why no legal move fits the pattern.
pub fn explain(position: &VariantPosition, pattern: Pattern) -> Phrase {
    let to = pattern.to;
    if position.is_variant_end() {
        return phrase!("move-after-the-end");
    }
    if let Some(legal) = position.legal_moves().into_iter().find(|&legal| pattern.names(position, legal)) {
        return if pattern.capture && !legal.is_capture() {
            phrase!("move-nothing-to-capture", to = to.to_string())
        } else if legal.is_promotion() {
            phrase!("chess-promotion-piece")
        } else {
            phrase!("chess-promotion-early")
        };
    }
    if let (Some(file), Some(rank)) = (pattern.file, pattern.rank) {
        return from_square(position, Square::from_coords(file, rank), pattern);
    }

    let role = pattern.role.unwrap_or(Role::Pawn);
    let is_pawn_step = role == Role::Pawn && pattern.file.is_none() && !pattern.capture;
    let could_mean = |&from: &Square| {
        pattern.allows_origin(from)
            && has_the_shape(position, role, from, to)
            && (role != Role::Pawn || is_pawn_step == (from.file() == to.file()))
    };
    // The piece with the fewest others in its way is the one that the player had in mind.
    let in_the_way = |&from: &Square| (attacks::between(from, to) & position.board().occupied()).count();
    match position.our(role).into_iter().filter(could_mean).min_by_key(in_the_way) {
        Some(from) => obstacle(position, role, from, to),
        None => phrase!("move-no-such-piece", piece = kind(role).name(), to = to.to_string()),
    }
}

fn from_square(position: &VariantPosition, from: Square, pattern: Pattern) -> Phrase {
    let turn = position.turn();
    let to = pattern.to;
    let Some(piece) = position.board().piece_at(from) else {
        return phrase!("move-empty-origin", from = from.to_string());
    };
    let name = kind(piece.role).name();
    if piece.color != turn {
        let owner = side_name(piece.color);
        return phrase!("move-opponents-piece", piece = name, from = from.to_string(), side = owner);
    }
    if pattern.role.is_some_and(|role| role != piece.role) {
        return phrase!("move-other-piece", piece = name, from = from.to_string());
    }
    let is_king_at_home = piece.role == Role::King && from == Square::from_coords(shakmaty::File::E, turn.backrank());
    if let Some(wing) = CastlingSide::ALL.into_iter().find(|wing| is_king_at_home && wing.king_to(turn) == to) {
        return castling(position, wing);
    }
    if has_the_shape(position, piece.role, from, to) {
        obstacle(position, piece.role, from, to)
    } else {
        phrase!("move-wrong-shape", piece = name, from = from.to_string(), to = to.to_string())
    }
}

/// Whether the piece could ever make this move, given the right board.
fn has_the_shape(position: &VariantPosition, role: Role, from: Square, to: Square) -> bool {
    let turn = position.turn();
    let steps = i32::from(turn.relative_rank(to.rank())) - i32::from(turn.relative_rank(from.rank()));
    let is_step = steps == 1 || (steps == 2 && turn.relative_rank(from.rank()) <= Rank::Second);
    attacks::attacks(from, role.of(turn), Bitboard::EMPTY).contains(to)
        || (role == Role::Pawn && from.file() == to.file() && is_step)
}

/// What stops a move that has the right shape.
fn obstacle(position: &VariantPosition, role: Role, from: Square, to: Square) -> Phrase {
    let board = position.board();
    let blockers = attacks::between(from, to) & board.occupied();
    let nearest = if from < to { blockers.first() } else { blockers.last() };
    let is_straight = from.file() == to.file();
    if let Some(by) = nearest {
        phrase!("move-blocked", piece = kind(role).name(), from = from.to_string(), by = by.to_string())
    } else if let Some(own) = board.role_at(to).filter(|_| position.us().contains(to)) {
        phrase!("move-own-piece", piece = kind(own).name(), to = to.to_string())
    } else if role == Role::Pawn && is_straight && position.them().contains(to) {
        phrase!("chess-pawn-blocked", to = to.to_string())
    } else if role == Role::Pawn
        && !is_straight
        && !position.them().contains(to)
        && position.maybe_ep_square() != Some(to)
    {
        phrase!("chess-pawn-needs-capture", to = to.to_string())
    } else {
        danger(position, role, from, to)
    }
}

/// What forbids a move that the piece could make.
fn danger(position: &VariantPosition, role: Role, from: Square, to: Square) -> Phrase {
    let turn = position.turn();
    let is_capture = position.them().contains(to);
    let own_king = position.our(Role::King);
    let is_safe = |king: Square| {
        let occupied = position.board().occupied().without(from).with(to);
        position.king_attackers(if role == Role::King { to } else { king }, !turn, occupied).without(to).is_empty()
    };
    match position.variant() {
        Rules::Antichess => phrase!("antichess-must-capture"),
        Rules::Atomic if is_capture && role == Role::King => phrase!("atomic-king-captures"),
        Rules::Atomic if is_capture && (attacks::king_attacks(to) & own_king).any() => phrase!("atomic-own-king"),
        Rules::RacingKings if own_king.into_iter().all(is_safe) => phrase!("racing-kings-no-check"),
        _ if position.is_check() && role != Role::King => {
            phrase!("move-stays-in-check", piece = kind(Role::King).name())
        }
        _ => phrase!("move-into-check", piece = kind(Role::King).name()),
    }
}

pub fn drop_from_pocket(position: &VariantPosition, role: Role, to: Square) -> Phrase {
    match position.pockets().map(|pockets| pockets[position.turn()][role]) {
        None => phrase!("drop-not-in-variant"),
        Some(0) => phrase!("drop-not-in-pocket", piece = kind(role).name()),
        _ if position.board().occupied().contains(to) => phrase!("drop-on-a-piece", to = to.to_string()),
        _ if role == Role::Pawn && Bitboard::BACKRANKS.contains(to) => phrase!("fen-pawn-on-back-rank"),
        _ => phrase!("move-stays-in-check", piece = kind(Role::King).name()),
    }
}

pub fn castling(position: &VariantPosition, wing: CastlingSide) -> Phrase {
    let turn = position.turn();
    let occupied = position.board().occupied();
    let crossed =
        position.board().king_of(turn).map_or(Bitboard::EMPTY, |king| attacks::between(king, wing.king_to(turn)));
    if matches!(position.variant(), Rules::Antichess | Rules::RacingKings) {
        phrase!("castling-not-in-variant")
    } else if !position.castles().has(turn, wing) {
        phrase!("chess-castling-right-lost")
    } else if let Some(by) = (position.castles().path(turn, wing) & occupied).first() {
        phrase!("chess-castling-blocked", by = by.to_string())
    } else if position.is_check() {
        phrase!("chess-castling-in-check")
    } else if let Some(by) = crossed.into_iter().find(|&square| position.king_attackers(square, !turn, occupied).any())
    {
        phrase!("chess-castling-through-check", by = by.to_string())
    } else {
        phrase!("move-into-check", piece = kind(Role::King).name())
    }
}
