//! Sets of squares, and what a piece attacks. The tables are for nine by nine, of which a smaller board is a corner.

use std::ops::{BitAnd, BitOr, Not};

use super::role::Role;
use crate::rules::{Naming, Side, Square};

/// A square's index: nine times the file, plus the rank. Both count from 0, at 1a.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub const fn new(file: i8, rank: i8) -> Option<Self> {
        if 0 <= file && file < 9 && 0 <= rank && rank < 9 { Some(Self((9 * file + rank) as u8)) } else { None }
    }

    pub fn of(square: Square) -> Option<Self> {
        Self::new(square.file as i8, square.rank as i8 - 1).filter(|_| square.naming == Naming::NumberFirst)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn file(self) -> i8 {
        (self.0 / 9) as i8
    }

    pub const fn rank(self) -> i8 {
        (self.0 % 9) as i8
    }

    pub fn square(self) -> Square {
        Square { file: self.0 / 9, rank: self.0 % 9 + 1, naming: Naming::NumberFirst }
    }

    /// Returns the distance to another cell, in a king's steps.
    pub fn distance(self, other: Self) -> usize {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank())).into()
    }

    /// Returns the cell's name in Western notation, such as `76`.
    pub fn digits(self) -> String {
        format!("{}{}", self.file() + 1, self.rank() + 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);

    /// The files below `files`, on the ranks from `first_rank` up to `end_rank`.
    pub const fn block(files: usize, first_rank: usize, end_rank: usize) -> Self {
        const FIRST_RANK: u128 = ((1 << 81) - 1) / 0x1ff;
        Self((FIRST_RANK * ((1 << end_rank) - (1 << first_rank))) & ((1 << (9 * files)) - 1))
    }

    pub const fn file_of(cell: Cell) -> Self {
        Self(0x1ff << (9 * cell.file()))
    }

    pub const fn only(cell: Cell) -> Self {
        Self(1 << cell.0)
    }

    pub const fn has(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0 ^= 1 << cell.0;
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let first = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// A step, as a number of files and a number of ranks. Sente moves forward towards rank 0.
type Direction = (i8, i8);

/// The eight directions. The first four lead to cells with lower indices.
const DIRECTIONS: [Direction; 8] = [(0, -1), (-1, 0), (-1, -1), (-1, 1), (0, 1), (1, 0), (1, 1), (1, -1)];

/// Returns the single steps that a role can take, as Sente plays it.
pub const fn steps(role: Role) -> &'static [Direction] {
    match role {
        Role::Pawn => &[(0, -1)],
        Role::Lance | Role::Bishop | Role::Rook => &[],
        Role::Knight => &[(-1, -2), (1, -2)],
        Role::Silver => &[(0, -1), (-1, -1), (1, -1), (-1, 1), (1, 1)],
        Role::King | Role::Horse | Role::Dragon => &DIRECTIONS,
        _ => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0), (0, 1)],
    }
}

/// Builds a table of the cells that up to `most` steps in each direction reach from each cell.
const fn table(directions: &[Direction], sign: i8, most: i8) -> [u128; 81] {
    let mut table = [0; 81];
    let mut index = 0;
    while index < 81 * directions.len() {
        let (from, (files, ranks)) = (Cell((index % 81) as u8), directions[index / 81]);
        let mut count = 1;
        while let Some(to) = Cell::new(from.file() + sign * count * files, from.rank() + sign * count * ranks)
            && count <= most
        {
            table[from.index()] |= 1 << to.0;
            count += 1;
        }
        index += 1;
    }
    table
}

static STEPS: [[[u128; 81]; 14]; 2] = {
    let mut tables = [[[0; 81]; 14]; 2];
    let mut role = 0;
    while role < 14 {
        tables[0][role] = table(steps(Role::ALL[role]), 1, 1);
        tables[1][role] = table(steps(Role::ALL[role]), -1, 1);
        role += 1;
    }
    tables
};

static RAYS: [[u128; 81]; 8] = {
    let mut tables = [[0; 81]; 8];
    let mut direction = 0;
    while direction < 8 {
        tables[direction] = table(&[DIRECTIONS[direction]], 1, 8);
        direction += 1;
    }
    tables
};

/// Returns the cells in one direction, up to and including the first piece in the way.
#[inline]
fn slide(direction: usize, from: Cell, occupied: Cells) -> u128 {
    let ray = RAYS[direction][from.index()];
    match ray & occupied.0 {
        0 => ray,
        blockers if direction < 4 => ray & (u128::MAX << blockers.ilog2()),
        blockers => ray & (blockers ^ (blockers - 1)),
    }
}

#[inline]
pub fn attacks(side: Side, role: Role, from: Cell, occupied: Cells) -> Cells {
    let slide = |direction| slide(direction, from, occupied);
    let slides = match role {
        Role::Lance => slide(4 * side.index()),
        Role::Bishop | Role::Horse => slide(2) | slide(3) | slide(6) | slide(7),
        Role::Rook | Role::Dragon => slide(0) | slide(1) | slide(4) | slide(5),
        _ => 0,
    };
    Cells(STEPS[side.index()][role as usize][from.index()] | slides)
}

/// The cells from one towards another and on to the edge, if the two are on a line.
pub fn ray(from: Cell, towards: Cell) -> Cells {
    RAYS.iter().map(|rays| Cells(rays[from.index()])).find(|ray| ray.has(towards)).unwrap_or_default()
}

pub fn between(a: Cell, b: Cell) -> Cells {
    ray(a, b) & ray(b, a)
}
