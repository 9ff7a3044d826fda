//! A move in coordinates, and in SAN.

use super::Game;
use super::board::{Action, Board, Step};
use super::role::Role;
use super::rules::Rules;
use super::squares::{Cell, Cells};
use crate::rules::Move;

impl Rules {
    pub fn coordinates(&self, board: &Board, step: Step) -> Move {
        let small = |role| self.letter(role).to_ascii_lowercase();
        let suffix = match step.action {
            Action::Drop { role, is_turned } => {
                return Move::Drop { letter: self.letter(role), is_promoted: is_turned, to: step.to.square() };
            }
            Action::Promote(role) => Some(small(role)),
            Action::TurnOver => Some('+'),
            Action::TurnBack => Some('-'),
            Action::Plain | Action::EnPassant | Action::Castle | Action::Pass => step.gate.map(|gate| small(gate.role)),
        };
        let (from, to) = match step.gate {
            Some(gate) if gate.at != step.from => (step.to, step.from),
            _ if step.action == Action::Castle => (step.from, self.castling_target(board, step)),
            _ => (step.from, step.to),
        };
        Move::Normal { from: from.square(), to: to.square(), promotion: suffix }
    }

    /// Castling is written as the king's move, unless that could be an ordinary one. Then the king takes its rook.
    fn castling_target(&self, board: &Board, step: Step) -> Cell {
        let is_clear = |&to: &Cell| {
            !self.options().chess960 && to != step.from && !self.targets(board, board.turn, step.from).has(to)
        };
        self.castling_ends(step.from, step.to).map(|(king, _)| king).filter(is_clear).unwrap_or(step.to)
    }

    /// The legal move with these coordinates.
    pub fn find(&self, board: &Board, played: Move) -> Option<Step> {
        let wanted = Cell::of(played.to())?.only() | board.castling_rooks;
        self.moves_to(board, wanted).into_iter().find(|&step| self.coordinates(board, step) == played)
    }
}

impl Game {
    /// The move in SAN, without the sign for a check.
    pub(super) fn san(&self, board: &Board, step: Step) -> String {
        let (rules, role) = (&self.rules, board.mover(step));
        let arriving = self.letter_of(rules.arriving(board, step));
        let gate = step.gate.map(|gate| format!("/{}", self.letter(gate.role))).unwrap_or_default();
        let others = || rules.moves_to(board, step.to.only()).into_iter().filter(|&other| other != step);
        let suffix = match step.action {
            Action::Castle => {
                let at = step.gate.map(|gate| gate.at.to_string()).unwrap_or_default();
                return format!("{}{gate}{at}", if step.to > step.from { "O-O" } else { "O-O-O" });
            }
            // Two pieces may have the same other face, and then only their own letters tell them apart.
            Action::Drop { is_turned: true, .. }
                if others()
                    .any(|other| other.is_drop() && self.letter_of(rules.arriving(board, other)) == arriving) =>
            {
                return format!("+{}@{}", self.letter(role), step.to);
            }
            Action::Drop { .. } => return format!("{arriving}@{}", step.to),
            // A pawn may turn over to a type that it can also choose, and then only coordinates tell the two apart.
            Action::TurnOver
                if others().any(|other| other.action == Action::Promote(rules.arriving(board, step).role)) =>
            {
                return rules.coordinates(board, step).to_string();
            }
            Action::Promote(_) | Action::TurnOver | Action::TurnBack => format!("={arriving}"),
            Action::Plain | Action::EnPassant | Action::Pass => gate,
        };
        let letter = self.letter_of(board.man(step.from));
        let is_alike = |other: &Step| {
            let gated = |step: &Step| step.gate.map(|gate| gate.role);
            other.action == step.action
                && gated(other) == gated(&step)
                && self.letter_of(board.man(other.from)) == letter
        };
        let (from, is_capture) = (step.from, board.is_capture(step));
        let rivals: Cells = if board.count(board.turn, role) > 1 {
            others().filter(is_alike).map(|other| other.from).collect()
        } else {
            Cells::NONE
        };
        let is_sittuyin_step =
            rules.options().sittuyin_promotion && matches!(step.action, Action::Promote(_)) && from != step.to;
        let origin = match role {
            Role::PAWN if is_sittuyin_step => from.to_string(),
            _ if rivals.is_empty() && !(role == Role::PAWN && is_capture) => String::new(),
            _ if !rivals.meets(Cells::file(from.file())) => from.square().file_name().into(),
            _ if !rivals.meets(Cells::rank(from.rank())) => from.square().rank.to_string(),
            _ => from.to_string(),
        };
        let letter = String::from_iter((role != Role::PAWN).then_some(letter));
        format!("{letter}{origin}{}{}{suffix}", if is_capture { "x" } else { "" }, step.to)
    }
}
