//! Why a move is not legal, in words.

use super::Game;
use super::betza::Travel;
use super::board::{Action, Board, Step};
use super::mechanisms::{Ban, CastlingFault, DropFault};
use super::movement::Obstacles;
use super::reading::Pattern;
use super::role::Role;
use super::squares::{Cell, Cells};
use crate::text::{Phrase, phrase};

impl Game {
    fn name_at(&self, board: &Board, cell: Cell) -> Phrase {
        self.kind(board.man(cell)).name()
    }

    fn why_banned(&self, board: &Board, step: Step) -> Option<Phrase> {
        let rules = &self.rules;
        Some(match rules.ban(board, step)? {
            Ban::Exposes(cell) => {
                let piece = self.name_at(&rules.after(board, step), cell);
                let is_attacked_now = rules.endangered(board, board.turn).is_some();
                phrase!(if is_attacked_now { "move-stays-in-check" } else { "move-into-check" }, piece = piece)
            }
            Ban::ExposesAll => phrase!("illegal-duple-check"),
            Ban::KingsFace => phrase!("xiangqi-generals-face"),
            Ban::LeavesBikjang => phrase!("illegal-bikjang"),
            Ban::Checks => phrase!("illegal-check"),
            Ban::DropChecks => phrase!("illegal-drop-check"),
            Ban::PromotionChecks => phrase!("illegal-sittuyin-attack"),
            Ban::PawnDropMates => phrase!("illegal-drop-mate", piece = self.kind(Role::SHOGI_PAWN.into()).name()),
        })
    }

    /// What the side to move is obliged to do instead, if anything.
    fn obligation(&self, board: &Board) -> Option<Phrase> {
        let rules = &self.rules;
        let must_drop =
            rules.required_drop(board).is_some() && rules.moves_to(board, Cells::ALL).iter().all(|step| step.is_drop());
        must_drop
            .then(|| phrase!("illegal-must-drop"))
            .or(rules.must_capture(board).then(|| phrase!("antichess-must-capture")))
    }

    pub(super) fn why_no_pass(&self, board: &Board) -> Phrase {
        match self.rules.options().pass[board.turn.index()] {
            true => self.obligation(board).unwrap_or(phrase!("illegal-pass-in-check")),
            false => phrase!("illegal-no-pass"),
        }
    }

    pub(super) fn why_no_castling(&self, board: &Board, is_kingside: bool) -> Phrase {
        let (rules, side) = (&self.rules, board.turn);
        let king = board.castlers[side.index()];
        let rook = (board.castling_rooks & board.of(side)).cells().find(|&rook| (Some(rook) > king) == is_kingside);
        let Some((king, rook)) = king.zip(rook) else {
            let never = self.start.castling_rooks.is_empty() && !rules.options().dropped_pieces_castle;
            return phrase!(if never { "castling-not-in-variant" } else { "chess-castling-right-lost" });
        };
        match rules.castling_fault(board, king, rook) {
            Some(CastlingFault::Blocked(by)) => phrase!("chess-castling-blocked", by = self.square_name(by)),
            Some(CastlingFault::InCheck) => phrase!("chess-castling-in-check"),
            Some(CastlingFault::ThroughCheck(by)) => phrase!("chess-castling-through-check", by = self.square_name(by)),
            None => {
                let banned = self.why_banned(board, Step::new(king, rook, Action::Castle));
                banned.or_else(|| self.obligation(board)).unwrap_or(phrase!("illegal-gate"))
            }
        }
    }

    /// Why a type cannot be gated in, if that is because there is none in hand.
    pub(super) fn why_not_held(&self, board: &Board, role: Role) -> Option<Phrase> {
        (self.rules.options().seirawan_gating && board.in_hand(board.turn, role) == 0)
            .then(|| phrase!("shogi-not-in-hand", piece = self.kind(role.into()).name()))
    }

    pub(super) fn why_no_drop(&self, board: &Board, named: Role, is_turned: bool, to: Cell) -> Phrase {
        let (rules, options, side) = (&self.rules, self.rules.options(), board.turn);
        let is_its_face = |&held: &Role| options.drop_promoted && rules.promoted_form(held) == Some(named);
        let other_face = board.held(side).roles().find(is_its_face).filter(|_| board.in_hand(side, named) == 0);
        let (role, is_turned) = other_face.map_or((named, is_turned), |held| (held, true));
        let step = Step::new(Cell::default(), to, Action::Drop { role, is_turned });
        let (man, at) = (rules.arriving(board, step), self.square_name(to));
        let piece = self.kind(man).name();
        let fault = rules.closed_to_drops(board, role, man.role).into_iter().find(|(_, closed)| closed.has(to));
        match fault {
            _ if !options.drops => {
                phrase!(if options.seirawan_gating { "illegal-only-gating" } else { "illegal-no-drops" })
            }
            _ if board.in_hand(side, role) == 0 => {
                phrase!("shogi-not-in-hand", piece = self.names_of_face(role, is_turned))
            }
            _ if !rules.open.has(to) => phrase!("shogi-off-board", at = at),
            _ if board.occupied().has(to) => phrase!("drop-on-a-piece", to = at),
            _ if is_turned && (!options.drop_promoted || man.role == role) => phrase!("illegal-drop-turned"),
            Some((DropFault::OutsideRegion, closed)) => {
                phrase!("illegal-drop-region", piece = piece, region = self.region_name(!closed))
            }
            Some((DropFault::Immobile, _)) => phrase!("shogi-dead-drop", piece = piece, to = at),
            Some((DropFault::Doubled, _)) => self.doubling_limit(role),
            Some((DropFault::BishopColours, _)) => phrase!("illegal-drop-bishops"),
            None => {
                self.why_banned(board, step).or_else(|| self.obligation(board)).unwrap_or(phrase!("illegal-must-drop"))
            }
        }
    }

    /// Explains a move on the board by the piece that comes nearest to making it.
    pub(super) fn why_not(&self, board: &Board, pattern: Pattern) -> Phrase {
        let (rules, side, to) = (&self.rules, board.turn, pattern.to);
        if !rules.open.has(to) {
            return phrase!("shogi-off-board", at = self.square_name(to));
        }
        if let Some(from) = pattern.origin() {
            let at = self.square_name(from);
            match board.side_at(from) {
                None => return phrase!("move-empty-origin", from = at),
                Some(owner) if owner != side => {
                    let owner = phrase!(self.sides[owner.index()]);
                    return phrase!("move-opponents-piece", piece = self.name_at(board, from), from = at, side = owner);
                }
                Some(_) if !self.is_named(board, pattern, from) => {
                    return phrase!("move-other-piece", piece = self.name_at(board, from), from = at);
                }
                Some(_) if from == to && pattern.becomes.is_none() => return self.why_no_pass(board),
                Some(_) => {}
            }
            let ends_there = |rook: &Cell| {
                *rook == to
                    || rules
                        .castling_ends(from, *rook)
                        .is_some_and(|(king, _)| king == to && from.file().abs_diff(to.file()) > 1)
            };
            let rook = (self.start.castling_rooks & self.start.of(side)).cells().find(ends_there);
            if let Some(rook) = rook.filter(|_| {
                self.start.castlers[side.index()] == Some(from) && self.start.role(from) == board.role(from)
            }) {
                return self.why_no_castling(board, rook > from);
            }
        }
        let named = board.of(side).filter(|from| self.is_named(board, pattern, from));
        let nearness =
            |&from: &Cell| (rules.targets(board, side, from).has(to), self.on_an_open_board(board, from).has(to));
        let nearest = named.cells().max_by_key(nearness).filter(|from| named.size() == 1 || nearness(from).1);
        let is_sittuyin = rules.options().sittuyin_promotion && pattern.becomes.is_some();
        match (nearest, pattern.role) {
            _ if rules.required_drop(board).is_some()
                && let Some(why) = self.obligation(board) =>
            {
                why
            }
            _ if is_sittuyin => phrase!("illegal-sittuyin"),
            (Some(from), _) => self.why_not_from(board, pattern, from),
            (None, role) => phrase!(
                "move-no-such-piece",
                piece = self.names_of_face(role.unwrap_or(Role::PAWN), pattern.is_turned),
                to = self.square_name(to)
            ),
        }
    }

    /// Every square that the piece's way of moving leads to, whatever stands anywhere.
    fn on_an_open_board(&self, board: &Board, from: Cell) -> Cells {
        let movement = self.rules.movement(board.turn, board.role(from));
        movement.reach(from).moves | movement.reach(from).captures | movement.initial_moves(from, Cells::NONE)
    }

    fn why_not_from(&self, board: &Board, pattern: Pattern, from: Cell) -> Phrase {
        let (rules, side, role, to) = (&self.rules, board.turn, board.role(from), pattern.to);
        let (piece, movement) = (self.name_at(board, from), rules.movement(side, role));
        let [origin, target] = [from, to].map(|cell| self.square_name(cell));
        let (is_taken, reach) = (board.occupied().has(to), movement.reach(from));
        let is_en_passant = board.en_passant.has(to) && reach.captures.has(to);
        if !movement.region.has(to) {
            phrase!("illegal-region", piece = piece, to = target)
        } else if !self.on_an_open_board(board, from).has(to) {
            phrase!("move-wrong-shape", piece = piece, from = origin, to = target)
        } else if board.of(side).has(to) {
            phrase!("move-own-piece", piece = self.name_at(board, to), to = target)
        } else if pattern.is_capture && !is_taken && !is_en_passant {
            phrase!("move-nothing-to-capture", to = target)
        } else if rules.targets(board, side, from).has(to) {
            self.why_not_allowed(board, pattern, Step::new(from, to, Action::Plain))
        } else if is_en_passant && let Some(why) = self.why_banned(board, Step::new(from, to, Action::EnPassant)) {
            why
        } else if is_taken && !reach.captures.has(to) {
            phrase!("illegal-only-moves", piece = piece, to = target)
        } else if !is_taken && !(reach.moves | movement.initial_moves(from, Cells::NONE)).has(to) {
            phrase!("illegal-only-captures", piece = piece, to = target)
        } else if role == Role::JANGGI_CANNON && board.obstacles().cannons.meets(from.between(to) | to.only()) {
            phrase!("illegal-cannons")
        } else {
            self.why_obstructed(board, from, to)
        }
    }

    fn why_obstructed(&self, board: &Board, from: Cell, to: Cell) -> Phrase {
        let (role, piece) = (board.role(from), self.name_at(board, from));
        let movement = self.rules.movement(board.turn, role);
        let is_capture = board.occupied().has(to);
        let passes = |occupied: Cells| {
            let targets = movement.targets(from, Obstacles { occupied, cannons: Cells::NONE });
            (if is_capture { targets.captures } else { targets.moves | movement.initial_moves(from, occupied) }).has(to)
        };
        if passes(Cells::NONE) {
            let by = (board.occupied() & !to.only()).cells().find(|cell| !passes(cell.only())).unwrap_or(to);
            return phrase!("move-blocked", piece = piece, from = self.square_name(from), by = self.square_name(by));
        }
        let lands_behind = self.rules.definition.pieces.terms(role).iter().any(|term| term.travel == Travel::Grasshop);
        phrase!(if lands_behind { "illegal-grasshop" } else { "illegal-hop" }, piece = piece)
    }

    /// Explains a move that the piece can make.
    fn why_not_allowed(&self, board: &Board, pattern: Pattern, step: Step) -> Phrase {
        let (rules, options, role) = (&self.rules, self.rules.options(), board.role(step.from));
        if let Some(why) =
            self.why_banned(board, step).or_else(|| self.obligation(board).filter(|_| !board.is_capture(step)))
        {
            return why;
        }
        let promotes =
            rules.promotes_by_choice(board.turn, role) && options.promotion_region[board.turn.index()].has(step.to);
        match pattern.becomes {
            _ if options.makpong && role == Role::KING => phrase!("illegal-makpong"),
            Some(wanted) if promotes => phrase!("illegal-promotion-choice", piece = self.kind(wanted.into()).name()),
            Some(wanted) if options.seirawan_gating => {
                self.why_not_held(board, wanted).unwrap_or(phrase!("illegal-gate"))
            }
            Some(_) => phrase!("illegal-promotion"),
            None if promotes => phrase!("illegal-nothing-to-promote-to"),
            None if board.is_capture(step) && role == Role::PAWN => {
                phrase!("illegal-say-capture", played = self.san(board, step))
            }
            None => phrase!("illegal-immobile", piece = self.name_at(board, step.from), to = self.square_name(step.to)),
        }
    }
}
