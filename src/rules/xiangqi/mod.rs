//! Xiangqi. docs/rules.md says which rules apply.

mod board;
mod fen;
mod illegal;
mod point;
mod reach;
mod reading;
#[cfg(test)]
mod tests;
mod wxf;

use board::{Board, Role};
use point::Point;

use super::{
    About, Grid, Judgement, Layout, Move, MoveError, Options, Outcome, Piece, Position, Reason, Side, Square, Variant,
};
use crate::text::{Phrase, phrase};

static ABOUT: About = About {
    id: "xiangqi",
    name: "variant-xiangqi",
    sides: ["side-red", "side-black"],
    move_hint: "xiangqi-move-hint",
    layout: Layout { files: 9, ranks: 10, first_rank: 0, grid: Grid::Points },
    start_fen: "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
    move_limit: Some(120),
};

#[derive(Debug)]
pub struct Xiangqi;

impl Variant for Xiangqi {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn position(&self, fen: &str) -> Result<Box<dyn Position>, Phrase> {
        let (board, quiet_plies, move_number) = fen::read(fen)?;
        Ok(Box::new(XiangqiPosition { board, quiet_plies, move_number, past: Vec::new() }))
    }
}

#[derive(Clone, Debug)]
struct XiangqiPosition {
    board: Board,
    /// Plies since the last capture. Unlike in chess, a soldier's move does not reset it.
    quiet_plies: u32,
    move_number: u32,
    /// The boards that can still come again, oldest first, without the present one.
    past: Vec<Board>,
}

impl XiangqiPosition {
    /// The ruling when the position stands for the third time.
    fn repetition(&self) -> Option<Outcome> {
        let first = (0..self.past.len()).rev().filter(|&index| self.past[index] == self.board).nth(1)?;
        let after_each_move = || self.past[first + 1..].iter().chain([&self.board]);
        let always_checked = |side| after_each_move().filter(|board| board.turn() == side).all(Board::is_check);
        Some(match Side::BOTH.map(always_checked) {
            [true, false] => Outcome::win(Side::White, Reason::PerpetualCheck),
            [false, true] => Outcome::win(Side::Black, Reason::PerpetualCheck),
            _ => Outcome::draw(Reason::Repetition),
        })
    }
}

impl Position for XiangqiPosition {
    fn boxed(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn turn(&self) -> Side {
        self.board.turn()
    }

    fn move_number(&self) -> u32 {
        self.move_number
    }

    fn fen(&self) -> String {
        fen::write(&self.board, self.quiet_plies, self.move_number)
    }

    fn pieces(&self) -> Vec<(Square, Piece)> {
        let piece = |point| self.board.piece_at(point).map(|(side, role)| Piece { side, kind: role.kind() });
        self.board.occupied().filter_map(|point| Some((point.square(), piece(point)?))).collect()
    }

    fn check(&self) -> Option<Square> {
        self.board.general(self.turn()).filter(|_| self.board.is_check()).map(Point::square)
    }

    fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.board.for_each_mover(|from, targets| moves.extend(targets.map(|to| coordinates(from, to))));
        moves
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        reading::read(&self.board, text).map(|(from, to)| coordinates(from, to))
    }

    fn play(&mut self, played: Move) -> Result<String, MoveError> {
        let points = Point::of(played.from).zip(Point::of(played.to));
        let (from, to) = points
            .filter(|&(from, to)| played.promotion.is_none() && self.board.is_legal(from, to))
            .ok_or_else(|| MoveError::Illegal(phrase!("move-illegal", text = played.to_string())))?;
        let notation = wxf::write(&self.board, from, to);
        let is_capture = self.board.occupied().has(to);
        let is_soldier_advance = self.board.role_at(from) == Some(Role::Soldier) && from.rank() != to.rank();
        if is_capture || is_soldier_advance {
            self.past.clear();
        } else {
            self.past.push(self.board);
        }
        self.quiet_plies = if is_capture { 0 } else { self.quiet_plies + 1 };
        self.move_number += u32::from(self.turn() == Side::Black);
        self.board.play(from, to);
        Ok(notation)
    }

    fn can_win(&self, side: Side) -> bool {
        let attackers = [Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier];
        attackers.into_iter().any(|role| self.board.pieces(side, role).any_point())
    }

    fn judge(&self, options: Options) -> Judgement {
        let outcome = if self.legal_moves().is_empty() {
            Outcome::win(!self.turn(), if self.board.is_check() { Reason::Checkmate } else { Reason::Stalemate })
        } else if let Some(ruling) = self.repetition() {
            ruling
        } else if options.move_limit.is_some_and(|limit| self.quiet_plies >= limit) {
            Outcome::draw(Reason::MoveLimit)
        } else if !Side::BOTH.into_iter().any(|side| self.can_win(side)) {
            Outcome::draw(Reason::InsufficientMaterial)
        } else {
            return Judgement::Ongoing;
        };
        Judgement::Over(outcome)
    }
}

fn coordinates(from: Point, to: Point) -> Move {
    Move { from: from.square(), to: to.square(), promotion: None }
}
