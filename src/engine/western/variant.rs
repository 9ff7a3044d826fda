//! A position of any Western variant, with the linear evaluation.

use shakmaty::variant::{Variant as Rules, VariantPosition};
use shakmaty::zobrist::Zobrist64;
use shakmaty::{EnPassantMode, Move, Position, Role};

use super::{evaluation, moves};
use crate::engine::node::{Ending, MoveCode, MoveGroup, Node};
use crate::rules;
use crate::rules::western::{coordinates, side};

#[derive(Clone)]
pub struct VariantNode {
    position: VariantPosition,
    key: Zobrist64,
}

impl VariantNode {
    pub fn new(position: VariantPosition) -> Self {
        Self { key: position.zobrist_hash(EnPassantMode::Legal), position }
    }

    fn is(&self, rules: Rules) -> bool {
        self.position.variant() == rules
    }
}

impl Node for VariantNode {
    type Move = Move;
    type Trace = ();

    fn moves(&self, group: MoveGroup, visit: impl FnMut(Move)) {
        let gains =
            |legal: &Move| legal.is_capture() || (legal.promotion() == Some(Role::Queen) && !self.must_capture());
        let is_wanted = |legal: &Move| gains(legal) == (group == MoveGroup::Gaining);
        self.position.legal_moves().iter().copied().filter(is_wanted).for_each(visit);
    }

    fn code(played: Move) -> MoveCode {
        moves::code(played)
    }

    fn decode(&self, code: MoveCode) -> Option<Move> {
        moves::decode(&self.position, code)
    }

    fn after(&self, played: Move) -> Self {
        let key = self.position.update_zobrist_hash(self.key, played, EnPassantMode::Legal);
        let mut position = self.position.clone();
        position.play_unchecked(played);
        Self { key: key.unwrap_or_else(|| position.zobrist_hash(EnPassantMode::Legal)), position }
    }

    fn after_passing(&self) -> Option<Self> {
        let may_pass =
            moves::has_officers(&self.position) && !self.is(Rules::Antichess) && !self.is(Rules::RacingKings);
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

    fn threatens_king(&self, played: Move) -> bool {
        moves::threatens_king(&self.position, played)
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

    fn trace(&self, _played: Move) {}

    fn piece(&self, played: Move) -> u8 {
        moves::piece(&self.position, played)
    }

    #[inline(always)]
    fn piece_values(&self, played: Move) -> (i32, i32) {
        let (own, gain) = moves::piece_values(played);
        match self.position.variant() {
            _ if gain == 0 => (own, 0),
            // The blast takes more than the victim, and may take the king.
            Rules::Atomic if played.is_capture() => {
                let board = self.position.board();
                let blast = shakmaty::attacks::king_attacks(played.to()) & self.position.them() & !board.pawns();
                (own, gain + blast.into_iter().filter_map(|at| board.role_at(at)).map(evaluation::worth).sum::<i32>())
            }
            // A promotion is not forced, as a capture is.
            Rules::Antichess if !played.is_capture() => (own, 0),
            _ => (own, gain),
        }
    }

    fn recaptures(&self, played: Move) -> impl Iterator<Item = i32> {
        let most = match self.position.variant() {
            Rules::Antichess | Rules::Atomic => 0,
            _ => usize::MAX,
        };
        moves::recaptures(&self.position, played).take(most)
    }

    fn coordinates(&self, played: Move) -> Option<rules::Move> {
        coordinates(&self.position, played)
    }
}
