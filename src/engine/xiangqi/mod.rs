//! Xiangqi positions for the search.

mod evaluation;
pub mod terms;
mod weights;

use super::node::{Ending, MoveCode, MoveGroup, Node};
use crate::rules::xiangqi::{Board, PastMove, Point, Role, Ruling, coordinates};
use crate::rules::{Move, Options, Side, fixed_random};

#[derive(Clone)]
pub struct XiangqiNode {
    board: Board,
    is_check: bool,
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
            is_check: board.is_check(),
            key: pieces.fold(0, |key, piece| key ^ piece),
            quiet,
            limit: options.move_limit.unwrap_or(u32::MAX),
        }
    }
}

impl Node for XiangqiNode {
    type Move = (Point, Point);
    type Trace = PastMove;

    fn moves(&self, group: MoveGroup, mut visit: impl FnMut(Self::Move)) {
        let wanted = if group == MoveGroup::Gaining { self.board.occupied() } else { !self.board.occupied() };
        self.board.for_each_mover_to(wanted, |from, targets| targets.for_each(|to| visit((from, to))));
    }

    fn code((from, to): Self::Move) -> MoveCode {
        MoveCode::new(from.index() as u8, to.index() as u8, false)
    }

    fn decode(&self, code: MoveCode) -> Option<Self::Move> {
        let point = |index: u8| Point::new((index % 9).into(), (index / 9).into());
        point(code.origin())
            .zip(point(code.target()))
            .filter(|&(from, to)| !code.promotes() && self.board.is_legal(from, to))
    }

    fn after(&self, (from, to): Self::Move) -> Self {
        let side = self.board.turn();
        let taken = self.board.role_at(to);
        let moved = self.board.role_at(from).map_or(0, |role| zobrist(side, role, from) ^ zobrist(side, role, to));
        let board = self.board.after(from, to);
        Self {
            board,
            is_check: board.is_check(),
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
        self.is_check
    }

    fn threatens_king(&self, (from, to): Self::Move) -> bool {
        // Only a move on the general's lines or near it can matter.
        let matters = |general: Point, point: Point| {
            let [files, ranks] = [general.file().abs_diff(point.file()), general.rank().abs_diff(point.rank())];
            files * ranks <= 2
        };
        self.board.general(!self.board.turn()).is_some_and(|general| matters(general, from) || matters(general, to))
            && self.board.after(from, to).is_check()
    }

    fn ending(&self) -> Option<Ending> {
        // The rules leave some checks uncounted, so the real limit can only come later than this one.
        (self.quiet >= self.limit && self.board.perft(1) > 0).then_some(Ending::Draw)
    }

    fn without_moves(&self) -> Ending {
        Ending::Loss
    }

    fn trace(&self, (from, to): Self::Move) -> PastMove {
        PastMove { board: self.board, from, to }
    }

    fn repeated(&self, cycle: &[PastMove]) -> Ending {
        Ending::of(self.board.turn(), Ruling::on(cycle).outcome().winner)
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

    fn piece(&self, (from, _): Self::Move) -> u8 {
        self.board.role_at(from).map_or(0, |role| 2 * role as u8) + self.board.turn() as u8
    }

    fn recaptures(&self, (from, to): Self::Move) -> impl Iterator<Item = i32> {
        const CHEAPEST_FIRST: [Role; 7] =
            [Role::Soldier, Role::Advisor, Role::Elephant, Role::Horse, Role::Cannon, Role::Chariot, Role::General];
        // Each capture is played, since it can make or take away a cannon's screen.
        let mut board = self.board.after(from, to);
        std::iter::from_fn(move || {
            let takers = board.takers(to);
            let cheapest = |role| Some((role, (takers & board.pieces(board.turn(), role)).first()?));
            let (role, from) = CHEAPEST_FIRST.into_iter().find_map(cheapest)?;
            board.play(from, to);
            Some(evaluation::worth(role))
        })
    }

    fn coordinates(&self, (from, to): Self::Move) -> Option<Move> {
        Some(coordinates(from, to))
    }
}
