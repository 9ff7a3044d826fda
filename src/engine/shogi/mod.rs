//! Shogi positions for the search.

mod evaluation;
pub mod terms;
mod weights;

use evaluation::capture_worth;

use super::Effort;
use super::node::{Ending, MoveCode, MoveGroup, Node};
use crate::rules::Move;
use crate::rules::shogi::{Board, Cell, Cells, Origin, Role, Step, attacks, impasse, repetition};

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
    /// Whether the mover was in check.
    type Trace = bool;

    /// Scores swing more in shogi, so the same noise would hardly mislead, and each node is worth more.
    fn gentle(effort: Effort) -> Effort {
        Effort { noise: effort.noise + 90, nodes: effort.nodes / 3, ..effort }
    }

    fn moves(&self, group: MoveGroup, mut visit: impl FnMut(Step)) {
        let board = &self.board;
        board.for_each_group(group == MoveGroup::Quiet, |from, targets, promotes| {
            let gaining = if promotes { !Cells::NONE } else { board.occupied() };
            let mut wanted = targets & if group == MoveGroup::Gaining { gaining } else { !gaining };
            // A pawn, a bishop or a rook keeps all its moves when it promotes, so it is hardly ever right to decline.
            if let (Origin::Board(cell), false) = (from, promotes)
                && matches!(board.role_at(cell), Some(Role::Pawn | Role::Bishop | Role::Rook))
            {
                let zone = board.zone(board.turn());
                wanted = if zone.has(cell) { Cells::NONE } else { wanted & !zone };
            }
            wanted.for_each(|to| visit(Step { from, to, promotes }));
        });
    }

    fn legal_moves(&self) -> Vec<Step> {
        self.board.legal_moves()
    }

    fn code(played: Step) -> MoveCode {
        let from = match played.from {
            Origin::Board(from) => from.index(),
            Origin::Hand(role) => 81 + role as usize,
        };
        MoveCode::new(from as u8, played.to.index() as u8, played.promotes)
    }

    fn decode(&self, code: MoveCode) -> Option<Step> {
        let cell = |index: u8| Cell::new((index / 9) as i8, (index % 9) as i8);
        let from = match cell(code.origin()) {
            Some(from) => Origin::Board(from),
            None => Origin::Hand(*Role::IN_HAND.get(usize::from(code.origin() - 81))?),
        };
        Some(Step { from, to: cell(code.target())?, promotes: code.promotes() })
            .filter(|&step| self.board.is_legal(step))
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

    fn threatens_king(&self, played: Step) -> bool {
        let (board, side) = (&self.board, self.board.turn());
        let role = board.mover(played).and_then(|role| if played.promotes { role.promoted() } else { Some(role) });
        role.zip(board.king(!side))
            .is_some_and(|(role, king)| attacks(!side, role, king, board.occupied()).has(played.to))
    }

    fn ending(&self) -> Option<Ending> {
        impasse::is_won(&self.board).then_some(Ending::Win)
    }

    fn without_moves(&self) -> Ending {
        Ending::Loss
    }

    fn trace(&self, _played: Step) -> bool {
        self.is_check
    }

    fn repeated(&self, checks: &[bool]) -> Ending {
        let turn = self.board.turn();
        Ending::of(turn, repetition(self.board.size(), turn, checks.iter().copied()).winner)
    }

    fn evaluate(&self) -> i32 {
        evaluation::evaluate(&self.board)
    }

    fn piece(&self, played: Step) -> u8 {
        // A promotion has a history of its own, as the piece that it makes.
        let role = self.board.mover(played).and_then(|role| if played.promotes { role.promoted() } else { Some(role) });
        role.map_or(0, |role| 2 * role as u8) + self.board.turn() as u8
    }

    fn piece_values(&self, played: Step) -> (i32, i32) {
        let role = self.board.mover(played).unwrap_or(Role::Pawn);
        let becomes = role.promoted().filter(|_| played.promotes).unwrap_or(role);
        let taken = self.board.role_at(played.to).map_or(0, capture_worth);
        (capture_worth(becomes), taken + capture_worth(becomes) - capture_worth(role))
    }

    fn recaptures(&self, played: Step) -> impl Iterator<Item = i32> {
        let (board, mut side) = (&self.board, self.board.turn());
        let mut occupied = board.occupied();
        if let Origin::Board(from) = played.from {
            occupied.toggle(from);
        }
        std::iter::from_fn(move || {
            side = !side;
            let takers = board.attackers(side, played.to, occupied) & occupied;
            let valued = takers.filter_map(|cell| Some((capture_worth(board.role_at(cell)?), cell)));
            let (value, from) = valued.min_by_key(|&(value, _)| value)?;
            occupied.toggle(from);
            Some(value)
        })
    }

    fn coordinates(&self, played: Step) -> Option<Move> {
        Some(played.coordinates())
    }
}
