//! The ninety points, and sets of them as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::rules::{Side, Square};
use crate::text::{Phrase, phrase};

/// A point of the board. Points are numbered rank by rank from `a0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point(u8);

impl Point {
    pub const COUNT: usize = 90;

    pub fn new(file: i32, rank: i32) -> Option<Self> {
        ((0..9).contains(&file) && (0..10).contains(&rank)).then(|| Self((rank * 9 + file) as u8))
    }

    pub fn of(square: Square) -> Option<Self> {
        Self::new(square.file.into(), square.rank.into())
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn file(self) -> i32 {
        (self.0 % 9).into()
    }

    pub fn rank(self) -> i32 {
        (self.0 / 9).into()
    }

    pub fn square(self) -> Square {
        Square::new(self.0 % 9, self.0 / 9)
    }

    pub fn offset(self, files: i32, ranks: i32) -> Option<Self> {
        Self::new(self.file() + files, self.rank() + ranks)
    }

    /// The rank as that side counts, from 0 at its own back rank.
    pub fn advance(self, side: Side) -> i32 {
        if side == Side::White { self.rank() } else { 9 - self.rank() }
    }

    pub fn is_in_half_of(self, side: Side) -> bool {
        self.advance(side) <= 4
    }

    /// Describes the point for a refusal. Players count its file and row from the side whose half it is in.
    pub fn describe(self) -> Phrase {
        let (side, file) = if self.is_in_half_of(Side::White) {
            (Side::White, 9 - self.file())
        } else {
            (Side::Black, self.file() + 1)
        };
        let (file, row) = (file.unsigned_abs(), self.advance(side).unsigned_abs() + 1);
        phrase!("xiangqi-point", at = self.to_string(), side = side.id(), file = file, row = row)
    }

    pub fn is_in_palace_of(self, side: Side) -> bool {
        self.advance(side) <= 2 && (3..=5).contains(&self.file())
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.square().fmt(f)
    }
}

/// The change of rank that takes a side towards the enemy.
pub fn forward(side: Side) -> i32 {
    if side == Side::White { 1 } else { -1 }
}

/// A set of points. Iterating gives them in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Points(pub u128);

impl Points {
    pub const NONE: Self = Self(0);

    /// The points whose numbers lie strictly between those of two different points.
    pub fn numbered_between(a: Point, b: Point) -> Self {
        Self((1 << a.0.max(b.0)) - (2 << a.0.min(b.0)))
    }

    pub fn has(self, point: Point) -> bool {
        (self & point.into()).any_point()
    }

    pub fn any_point(self) -> bool {
        self.0 != 0
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Point> {
        self.any_point().then(|| Point(self.0.trailing_zeros() as u8))
    }
}

impl From<Point> for Points {
    fn from(point: Point) -> Self {
        Self(1 << point.0)
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::NONE, |set, point| set | point.into())
    }
}

impl Iterator for Points {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let first = self.first()?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl BitAnd for Points {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Points {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for Points {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Points {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
