//! Xiangqi positions for the search.

mod evaluation;

use super::node::{Ending, Node};
use crate::rules::xiangqi::{Board, PastMove, Point, Role, Ruling, coordinates};
use crate::rules::{Move, Options, Side, fixed_random};

#[derive(Clone)]
pub struct XiangqiNode {
    board: Board,
    key: u64,
    /// The plies since the last capture. `limit` is how many of them draw the game.
    quiet: u32,
    limit: u32,
}

fn zobrist(side: Side, role: Role, point: Point) -> u64 {
    fixed_random((side.index() * 7 + role as usize) * 128 + point.index())
}

impl XiangqiNode {
    pub(super) fn new(board: Board, quiet: u32, options: Options) -> Self {
        let pieces =
            board.occupied().filter_map(|point| board.piece_at(point).map(|(side, role)| zobrist(side, role, point)));
        Self {
            board,
            key: pieces.fold(0, |key, piece| key ^ piece),
            quiet,
            limit: options.move_limit.unwrap_or(u32::MAX),
        }
    }
}

impl Node for XiangqiNode {
    type Move = (Point, Point);

    fn moves(&self, captures_only: bool, mut visit: impl FnMut(Self::Move)) {
        let occupied = self.board.occupied();
        self.board.for_each_mover(|from, targets| {
            if captures_only { targets & occupied } else { targets }.for_each(|to| visit((from, to)));
        });
    }

    fn after(&self, (from, to): Self::Move) -> Self {
        let side = self.board.turn();
        let taken = self.board.role_at(to);
        let moved = self.board.role_at(from).map_or(0, |role| zobrist(side, role, from) ^ zobrist(side, role, to));
        Self {
            board: self.board.after(from, to),
            // Every bit is flipped with each ply, so that the key also tells the side to move.
            key: !(self.key ^ moved ^ taken.map_or(0, |role| zobrist(!side, role, to))),
            quiet: if taken.is_some() { 0 } else { self.quiet + 1 },
            limit: self.limit,
        }
    }

    fn after_passing(&self) -> Option<Self> {
        let side = self.board.turn();
        let has_officers = [Role::Chariot, Role::Horse, Role::Cannon]
            .into_iter()
            .any(|role| self.board.pieces(side, role).any_point());
        has_officers.then(|| Self { board: self.board.with_turn(!side), key: !self.key, ..*self })
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn reversible_plies(&self) -> usize {
        self.quiet as usize
    }

    fn is_check(&self) -> bool {
        self.board.is_check()
    }

    fn ending(&self) -> Option<Ending> {
        // The rules leave some checks uncounted, so the real limit can only come later than this one.
        (self.quiet >= self.limit && self.board.perft(1) > 0).then_some(Ending::Draw)
    }

    fn without_moves(&self) -> Ending {
        Ending::Loss
    }

    fn repeated(&self, cycle: &[(Self, Self::Move)]) -> Ending {
        let window: Vec<_> =
            cycle.iter().map(|&(ref node, (from, to))| PastMove { board: node.board, from, to }).collect();
        Ending::of(self.board.turn(), Ruling::on(&window).outcome().winner)
    }

    fn evaluate(&self) -> i32 {
        // The score shrinks as the move limit nears, so that the engine makes progress in time.
        evaluation::evaluate(&self.board) * (256 - (128 * self.quiet.min(1000) / self.limit.max(1)).min(128) as i32)
            / 256
    }

    fn piece_values(&self, (from, to): Self::Move) -> (i32, i32) {
        let worth = |point| self.board.role_at(point).map_or(0, evaluation::worth);
        (worth(from), worth(to))
    }

    fn is_defended(&self, (from, to): Self::Move) -> bool {
        let after = self.board.after(from, to);
        let takes_back = |role| after.pieces(after.turn(), role).any(|defender| after.targets(role, defender).has(to));
        self.board.role_at(from) != Some(Role::General) && Role::ALL.into_iter().any(takes_back)
    }

    fn places((from, to): Self::Move) -> (u8, u8) {
        (from.index() as u8, to.index() as u8)
    }

    fn coordinates(&self, (from, to): Self::Move) -> Option<Move> {
        Some(coordinates(from, to))
    }
}
