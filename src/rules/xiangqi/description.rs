//! A move as players say it: which piece, which way, and a number, all from the mover's side of the board.
//! WXF and Chinese notation are two ways to spell such a description.

use super::board::{Board, Role};
use super::point::{Point, forward};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Description {
    pub role: Role,
    pub file: Option<i32>,
    pub place: Option<StackPlace>,
    pub direction: Direction,
    pub number: i32,
}

/// Which of several like pieces on a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StackPlace {
    Front,
    Middle,
    Rear,
    /// The nth piece, from 1 at the front. If no file is named, the count runs on through all stacks from the right.
    Nth(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
    Sideways,
}

impl Description {
    /// The pieces of the side to move that could be meant.
    pub fn origins(self, board: &Board) -> Vec<Point> {
        let files = (1..=9).filter(|&file| self.file.is_none_or(|named| named == file));
        let stacks = files.map(|file| stack(board, self.role, file));
        let Some(place) = self.place else { return stacks.flatten().collect() };
        let stacks = stacks.filter(|stack| stack.len() > 1);
        match place {
            StackPlace::Front => stacks.map(|stack| stack[0]).collect(),
            StackPlace::Middle => {
                stacks.filter(|stack| stack.len() % 2 == 1).map(|stack| stack[stack.len() / 2]).collect()
            }
            StackPlace::Rear => stacks.map(|stack| stack[stack.len() - 1]).collect(),
            StackPlace::Nth(place) => stacks.flatten().take(place).skip(place.saturating_sub(1)).collect(),
        }
    }

    /// Where the description takes a piece, if that is on the board.
    pub fn target(self, side: Side, from: Point) -> Option<Point> {
        let file = if side == Side::White { 9 - self.number } else { self.number - 1 };
        let way = match self.direction {
            Direction::Forward => forward(side),
            Direction::Back => -forward(side),
            Direction::Sideways => return Point::new(file, from.rank()),
        };
        let ranks = match (self.role, (file - from.file()).abs()) {
            (Role::Advisor, 1) | (Role::Horse, 2) => 1,
            (Role::Elephant, 2) | (Role::Horse, 1) => 2,
            (Role::Advisor | Role::Elephant | Role::Horse, _) => return None,
            _ => return from.offset(0, way * self.number),
        };
        Point::new(file, from.rank() + way * ranks)
    }
}

/// All that either notation may need to say about a legal move.
pub struct Facts {
    pub side: Side,
    pub role: Role,
    pub file: i32,
    pub stacking: Stacking,
    pub direction: Direction,
    pub number: i32,
}

#[derive(Clone, Copy)]
pub enum Stacking {
    /// The file is enough to identify the piece.
    Alone,
    /// The piece is one of `size` like pieces on its file, and no other file has such a stack.
    OneStack {
        place: usize,
        size: usize,
    },
    TwoStacks {
        place: usize,
        in_series: usize,
    },
}

impl Facts {
    pub fn of(board: &Board, from: Point, to: Point) -> Self {
        let side = board.turn();
        let role = board.role_at(from).unwrap_or(Role::Soldier);
        let ranks = to.advance(side) - from.advance(side);
        Self {
            side,
            role,
            file: file_number(side, from),
            stacking: stacking(board, role, from),
            direction: [Direction::Back, Direction::Sideways, Direction::Forward][(ranks.signum() + 1) as usize],
            number: if from.file() == to.file() { ranks.abs() } else { file_number(side, to) },
        }
    }
}

fn stacking(board: &Board, role: Role, from: Point) -> Stacking {
    let own = stack(board, role, file_number(board.turn(), from));
    // Of two advisors or elephants on a file, only one can go each way.
    if own.len() < 2 || matches!(role, Role::Advisor | Role::Elephant) {
        return Stacking::Alone;
    }
    let series: Vec<_> =
        (1..=9).map(|file| stack(board, role, file)).filter(|stack| stack.len() > 1).flatten().collect();
    let place_in = |points: &[Point]| 1 + points.iter().position(|&point| point == from).unwrap_or_default();
    if series.len() == own.len() {
        Stacking::OneStack { place: place_in(&own), size: own.len() }
    } else {
        Stacking::TwoStacks { place: place_in(&own), in_series: place_in(&series) }
    }
}

/// Returns the number of a point's file, counted from 1 at the side's right.
fn file_number(side: Side, point: Point) -> i32 {
    if side == Side::White { 9 - point.file() } else { point.file() + 1 }
}

/// The mover's pieces of one kind on a file, the front one first.
fn stack(board: &Board, role: Role, file: i32) -> Vec<Point> {
    let side = board.turn();
    let mut stack: Vec<_> = board.pieces(side, role).filter(|&point| file_number(side, point) == file).collect();
    stack.sort_by_key(|point| -point.advance(side));
    stack
}
