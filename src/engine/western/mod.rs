//! Western positions for the search.

mod evaluation;
mod terms;
mod weights;

use shakmaty::variant::{Variant as Rules, VariantPosition};
use shakmaty::zobrist::Zobrist64;
use shakmaty::{EnPassantMode, Move, Position, Role};

use super::node::{Ending, Node};
use crate::rules;
use crate::rules::western::{coordinates, side};

#[derive(Clone)]
pub struct WesternNode {
    position: VariantPosition,
    key: Zobrist64,
}

impl WesternNode {
    pub(super) fn new(position: VariantPosition) -> Self {
        Self { key: position.zobrist_hash(EnPassantMode::Legal), position }
    }

    fn is(&self, rules: Rules) -> bool {
        self.position.variant() == rules
    }
}

impl Node for WesternNode {
    type Move = Move;

    fn moves(&self, captures_only: bool, visit: impl FnMut(Move)) {
        let changes_material =
            |legal: &Move| legal.is_capture() || (legal.promotion() == Some(Role::Queen) && !self.must_capture());
        self.position
            .legal_moves()
            .iter()
            .copied()
            .filter(|legal| !captures_only || changes_material(legal))
            .for_each(visit);
    }

    fn after(&self, played: Move) -> Self {
        let key = self.position.update_zobrist_hash(self.key, played, EnPassantMode::Legal);
        let mut position = self.position.clone();
        position.play_unchecked(played);
        Self { key: key.unwrap_or_else(|| position.zobrist_hash(EnPassantMode::Legal)), position }
    }

    fn after_passing(&self) -> Option<Self> {
        let board = self.position.board();
        let has_officers = (self.position.us() & !board.pawns() & !board.kings()).any();
        let may_pass = has_officers && !self.is(Rules::Antichess) && !self.is(Rules::RacingKings);
        may_pass.then(|| self.position.clone().swap_turn().ok().map(Self::new))?
    }

    fn key(&self) -> u64 {
        self.key.0
    }

    fn reversible_plies(&self) -> usize {
        if self.is(Rules::Crazyhouse) { 100 } else { self.position.halfmoves() as usize }
    }

    fn is_check(&self) -> bool {
        self.position.is_check()
    }

    fn must_capture(&self) -> bool {
        self.is(Rules::Antichess)
    }

    fn ending(&self) -> Option<Ending> {
        let position = &self.position;
        if let Some(known) = position.variant_outcome().known() {
            return Some(Ending::of(side(position.turn()), known.winner().map(side)));
        }
        let is_stale = position.halfmoves() >= 100 && !self.is(Rules::Crazyhouse) && !position.is_checkmate();
        (is_stale || (position.board().occupied().count() <= 4 && position.is_insufficient_material()))
            .then_some(Ending::Draw)
    }

    fn without_moves(&self) -> Ending {
        if self.is_check() { Ending::Loss } else { Ending::Draw }
    }

    fn evaluate(&self) -> i32 {
        evaluation::evaluate(&self.position)
    }

    fn piece_values(&self, played: Move) -> (i32, i32) {
        let worth = |role: Option<Role>| role.map_or(0, evaluation::worth);
        let gain = worth(played.capture()) + worth(played.promotion());
        if self.is(Rules::Atomic) && played.is_capture() {
            // The blast takes more than the victim, and may take the king.
            let blast =
                shakmaty::attacks::king_attacks(played.to()) & self.position.them() & !self.position.board().pawns();
            return (
                worth(Some(played.role())),
                gain + blast.into_iter().map(|at| worth(self.position.board().role_at(at))).sum::<i32>(),
            );
        }
        (worth(Some(played.role())), gain)
    }

    fn is_defended(&self, capture: Move) -> bool {
        let board = self.position.board();
        let occupied = capture.from().map_or(board.occupied(), |from| board.occupied().without(from));
        capture.role() != Role::King
            && !self.must_capture()
            && board.attacks_to(capture.to(), !self.position.turn(), occupied).any()
    }

    fn places(played: Move) -> (u8, u8) {
        // A drop or a promotion gets an origin of its own, beyond the board.
        let origin = match (played.from(), played.promotion()) {
            (Some(from), None) => u8::from(from),
            (Some(from), Some(role)) => 64 + 8 * role as u8 + u8::from(from.file()),
            (None, _) => 64 + played.role() as u8,
        };
        (origin, played.to().into())
    }

    fn coordinates(&self, played: Move) -> Option<rules::Move> {
        coordinates(&self.position, played)
    }
}
