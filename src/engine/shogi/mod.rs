//! Shogi positions for the search.

mod evaluation;

use evaluation::worth;

use super::node::{Ending, Node};
use crate::rules::Move;
use crate::rules::shogi::{Board, Cells, Origin, Role, Step, impasse, repetition};

/// How many plies back to look for a repetition. Any earlier position can come again, but an older
/// one hardly ever does.
const LONGEST_CYCLE: usize = 24;

#[derive(Clone)]
pub struct ShogiNode {
    board: Board,
    is_check: bool,
}

impl ShogiNode {
    pub(super) fn new(board: Board) -> Self {
        Self { board, is_check: board.is_check() }
    }
}

impl Node for ShogiNode {
    type Move = Step;

    fn moves(&self, captures_only: bool, mut visit: impl FnMut(Step)) {
        let occupied = self.board.occupied();
        self.board.for_each_group(!captures_only, |from, targets, promotes| {
            let wanted = if captures_only && !promotes { occupied } else { !Cells::NONE };
            (targets & wanted).for_each(|to| visit(Step { from, to, promotes }));
        });
    }

    fn after(&self, played: Step) -> Self {
        Self::new(self.board.after(played))
    }

    fn after_passing(&self) -> Option<Self> {
        Some(Self::new(self.board.with_turn(!self.board.turn())))
    }

    fn key(&self) -> u64 {
        self.board.key()
    }

    fn reversible_plies(&self) -> usize {
        LONGEST_CYCLE
    }

    fn is_check(&self) -> bool {
        self.is_check
    }

    fn ending(&self) -> Option<Ending> {
        impasse::is_won(&self.board).then_some(Ending::Win)
    }

    fn without_moves(&self) -> Ending {
        Ending::Loss
    }

    fn repeated(&self, cycle: &[(Self, Step)]) -> Ending {
        let turn = self.board.turn();
        Ending::of(turn, repetition(self.board.size(), turn, cycle.iter().map(|(node, _)| node.is_check)).winner)
    }

    fn evaluate(&self) -> i32 {
        evaluation::evaluate(&self.board)
    }

    fn piece_values(&self, played: Step) -> (i32, i32) {
        let role = self.board.mover(played).unwrap_or(Role::Pawn);
        // What is captured changes sides, so it counts twice, and a promotion only once.
        let promotion = role.promoted().filter(|_| played.promotes).map_or(0, |new| (worth(new) - worth(role)) / 2);
        (worth(role), self.board.role_at(played.to).map_or(0, worth) + promotion)
    }

    fn is_defended(&self, capture: Step) -> bool {
        let Origin::Board(from) = capture.from else { return false };
        let occupied = self.board.occupied() & !Cells::only(from);
        !self.board.attackers(!self.board.turn(), capture.to, occupied).is_empty()
    }

    fn places(played: Step) -> (u8, u8) {
        let from = match played.from {
            Origin::Board(from) => from.index(),
            Origin::Hand(role) => 81 + role as usize,
        };
        (from as u8, played.to.index() as u8)
    }

    fn coordinates(&self, played: Step) -> Option<Move> {
        Some(played.coordinates())
    }
}
