//! WXF notation: which piece, which way, and a number, all from the mover's side of the board.

use super::board::{Board, Role};
use super::point::{Point, forward};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Description {
    pub role: Role,
    pub which: Which,
    pub direction: Direction,
    pub number: i32,
}

/// How a piece is told from others of its kind. Places count from 1 at the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    OnFile(i32),
    Front,
    Middle,
    Rear,
    PlaceOnFile {
        place: usize,
        file: i32,
    },
    /// The place among all stacked soldiers, file by file from the right.
    PlaceInSeries(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
    Sideways,
}

impl Description {
    /// Reads four characters such as `C2=5`, `R++1`, `+R+1` or `17+1`.
    pub fn parse(text: &str) -> Option<Self> {
        let &[first, second, direction, number] = text.as_bytes() else { return None };
        let role = |letter| Role::from_letter(char::from(letter));
        let (role, which) = match (first, second) {
            (b'1'..=b'5', file) => {
                (Role::Soldier, Which::PlaceOnFile { place: (first - b'0').into(), file: digit(file)? })
            }
            (b'P' | b'p', b'a'..=b'e') => (Role::Soldier, Which::PlaceInSeries((second - b'a' + 1).into())),
            (b'+', letter) | (letter, b'+') => (role(letter)?, Which::Front),
            (b'-', letter) | (letter, b'-') => (role(letter)?, Which::Rear),
            (b'.' | b'=', letter) | (letter, b'.' | b'=') => (role(letter)?, Which::Middle),
            (letter, file) => (role(letter)?, Which::OnFile(digit(file)?)),
        };
        let direction = match direction {
            b'+' => Direction::Forward,
            b'-' => Direction::Back,
            b'=' | b'.' => Direction::Sideways,
            _ => return None,
        };
        Some(Self { role, which, direction, number: digit(number)? })
    }

    /// The pieces of the side to move that could be meant.
    pub fn origins(self, board: &Board) -> Vec<Point> {
        let files = (1..=9).map(|file| stack(board, self.role, file));
        let stacked = files.filter(|stack| stack.len() > 1);
        match self.which {
            Which::OnFile(file) => stack(board, self.role, file),
            Which::Front => stacked.filter_map(|stack| stack.first().copied()).collect(),
            Which::Middle => stacked.filter(|stack| stack.len() == 3).map(|stack| stack[1]).collect(),
            Which::Rear => stacked.filter_map(|stack| stack.last().copied()).collect(),
            Which::PlaceOnFile { place, file } => {
                stack(board, self.role, file).into_iter().skip(place - 1).take(1).collect()
            }
            Which::PlaceInSeries(place) => stacked.flatten().skip(place - 1).take(1).collect(),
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

fn digit(byte: u8) -> Option<i32> {
    matches!(byte, b'1'..=b'9').then(|| (byte - b'0').into())
}

/// Files count from the mover's right.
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

/// The notation of a legal move.
pub fn write(board: &Board, from: Point, to: Point) -> String {
    let (side, role) = (board.turn(), board.role_at(from).unwrap_or(Role::Soldier));
    let (letter, file) = (role.kind().letter, file_number(side, from));
    let own = stack(board, role, file);
    let place = 1 + own.iter().position(|&point| point == from).unwrap_or_default();
    let has_second_stack = || (1..=9).any(|other| other != file && stack(board, role, other).len() > 1);
    let piece = match own.len() {
        // Of two advisors or elephants on a file, only one can go each way.
        _ if matches!(role, Role::Advisor | Role::Elephant) => format!("{letter}{file}"),
        1 => format!("{letter}{file}"),
        2 if !has_second_stack() => format!("{letter}{}", if place == 1 { '+' } else { '-' }),
        _ => format!("{place}{file}"),
    };
    let ranks = to.advance(side) - from.advance(side);
    let direction = ['-', '=', '+'][(ranks.signum() + 1) as usize];
    let number = if from.file() == to.file() { ranks.abs() } else { file_number(side, to) };
    format!("{piece}{direction}{number}")
}
