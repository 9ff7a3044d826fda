//! A position of chess or Chess960, with the network's evaluation.

use shakmaty::variant::VariantPosition;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{Bitboard, Chess, EnPassantMode, Move, Position, Role, attacks};

use super::network::Activations;
use super::{evaluation, moves};
use crate::engine::node::{Ending, MoveCode, MoveGroup, Node};
use crate::rules;
use crate::rules::western::coordinates;

#[derive(Clone)]
pub struct ChessNode {
    position: Chess,
    key: Zobrist64,
    is_check: bool,
    activations: Activations,
}

impl ChessNode {
    /// Returns `None` for any other variant.
    pub fn new(position: &VariantPosition) -> Option<Self> {
        let VariantPosition::Chess(position) = position else { return None };
        Some(Self::with(position.clone(), None, Activations::of(position.board())))
    }

    #[inline(always)]
    fn with(position: Chess, key: Option<Zobrist64>, activations: Activations) -> Self {
        let key = key.unwrap_or_else(|| position.zobrist_hash(EnPassantMode::Legal));
        Self { key, is_check: position.is_check(), position, activations }
    }

    /// Visits the captures and the promotions to a queen. Half of all nodes need only these, and shakmaty would
    /// generate every move to find them.
    fn gaining_moves(&self, mut visit: impl FnMut(Move)) {
        let (position, board) = (&self.position, self.position.board());
        let (us, Some(king)) = (position.turn(), board.king_of(position.turn())) else { return };
        let promoting = position.our(Role::Pawn) & us.relative_rank(shakmaty::Rank::Seventh);
        for role in Role::ALL {
            for from in position.our(role) & !promoting {
                for to in attacks::attacks(from, role.of(us), board.occupied()) & position.them() {
                    let guarded = if role == Role::King { to } else { king };
                    if (board.attacks_to(guarded, !us, board.occupied().without(from)) & !Bitboard::from(to)).is_empty()
                    {
                        visit(Move::Normal { role, from, capture: board.role_at(to), to, promotion: None });
                    }
                }
            }
        }
        if promoting.any() {
            position.promotion_moves().into_iter().filter(|&legal| self.piece_values(legal).1 > 0).for_each(&mut visit);
        }
        if position.maybe_ep_square().is_some() {
            position.en_passant_moves().into_iter().for_each(visit);
        }
    }
}

impl Node for ChessNode {
    type Move = Move;
    type Trace = ();

    fn moves(&self, group: MoveGroup, visit: impl FnMut(Move)) {
        match group {
            MoveGroup::Gaining => self.gaining_moves(visit),
            MoveGroup::Quiet => {
                let is_quiet = |legal: &Move| !legal.is_capture() && legal.promotion() != Some(Role::Queen);
                self.position.legal_moves().iter().copied().filter(is_quiet).for_each(visit);
            }
        }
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
        let activations = self.activations.after(played, self.position.turn(), position.board());
        Self::with(position, key, activations)
    }

    fn after_passing(&self) -> Option<Self> {
        let passed = moves::has_officers(&self.position).then(|| self.position.clone().swap_turn().ok())??;
        Some(Self::with(passed, None, self.activations.clone()))
    }

    fn key(&self) -> u64 {
        self.key.0
    }

    fn reversible_plies(&self) -> usize {
        self.position.halfmoves() as usize
    }

    fn is_check(&self) -> bool {
        self.is_check
    }

    fn threatens_king(&self, played: Move) -> bool {
        moves::threatens_king(&self.position, played)
    }

    fn ending(&self) -> Option<Ending> {
        let (position, board) = (&self.position, self.position.board());
        let is_stale = position.halfmoves() >= 100 && !position.is_checkmate();
        let is_bare = (board.pawns() | board.rooks_and_queens()).is_empty() && position.is_insufficient_material();
        (is_stale || is_bare).then_some(Ending::Draw)
    }

    fn without_moves(&self) -> Ending {
        if self.is_check { Ending::Loss } else { Ending::Draw }
    }

    fn trace(&self, _played: Move) {}

    fn evaluate(&self) -> i32 {
        let score = self.activations.score(self.position.turn(), self.position.board());
        evaluation::in_the_ending(&self.position, score)
    }

    fn piece(&self, played: Move) -> u8 {
        moves::piece(&self.position, played)
    }

    fn piece_values(&self, played: Move) -> (i32, i32) {
        moves::piece_values(played)
    }

    fn recaptures(&self, played: Move) -> impl Iterator<Item = i32> {
        moves::recaptures(&self.position, played)
    }

    fn coordinates(&self, played: Move) -> Option<rules::Move> {
        coordinates(&self.position, played)
    }
}
