//! Why a shogi move is not legal, in a player's words.

use super::board::{Board, Origin, Step};
use super::geometry::{Cells, attacks, between};
use super::role::Role;
use crate::text::{Phrase, phrase};

/// Says why a move is not legal. The move must be a drop, or a move by a piece of the side to move.
pub fn explain(board: &Board, step: Step) -> Phrase {
    let (side, role) = (board.turn(), board.mover(step).unwrap_or(Role::Pawn));
    let (piece, to, king) = (role.kind().name(), step.to.digits(), Role::King.kind().name());
    let is_drop = matches!(step.from, Origin::Hand(_));
    match (step.from, board.role_at(step.to)) {
        (Origin::Hand(_), _) if board.in_hand(side, role) == 0 => phrase!("shogi-not-in-hand", piece = piece),
        (Origin::Hand(_), Some(_)) => phrase!("drop-on-a-piece", to = to),
        (Origin::Board(from), _) if !attacks(side, role, from, Cells::NONE).has(step.to) => {
            phrase!("move-wrong-shape", piece = piece, from = from.digits(), to = to)
        }
        (Origin::Board(from), _)
            if let Some(by) = (between(from, step.to) & board.occupied()).min_by_key(|by| by.distance(from)) =>
        {
            phrase!("move-blocked", piece = piece, from = from.digits(), by = by.digits())
        }
        (_, Some(own)) if board.of_side(side).has(step.to) => {
            phrase!("move-own-piece", piece = own.kind().name(), to = to)
        }
        _ if step.promotes && (is_drop || role.promoted().is_none()) => phrase!("shogi-never-promotes"),
        _ if step.promotes && !board.may_promote(step) => phrase!("shogi-outside-zone", count = board.size() / 3),
        _ if !step.promotes && !board.alive(role).has(step.to) => match is_drop {
            true => phrase!("shogi-dead-drop", piece = piece, to = to),
            false => phrase!("shogi-must-promote", piece = piece, to = to),
        },
        _ if is_drop && role == Role::Pawn && board.pawn_files().has(step.to) => {
            phrase!("shogi-two-pawns", file = step.to.file() as u32 + 1)
        }
        _ if board.after(step).checkers(side).is_empty() => phrase!("shogi-pawn-drop-mate"),
        _ if board.is_check() && role != Role::King => phrase!("move-stays-in-check", piece = king),
        _ => phrase!("move-into-check", piece = king),
    }
}
