//! Sides, squares, pieces and moves, in terms that fit any board.

use std::fmt;
use std::ops::Not;

use crate::text::{Phrase, phrase};

/// In Xiangqi, White is Red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        match id {
            "white" | "red" => Some(Self::White),
            "black" => Some(Self::Black),
            _ => None,
        }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// The file counts from 0 for `a`. The rank is as written, so it starts at 1 in chess and 0 in Xiangqi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub file: u8,
    pub rank: u8,
}

impl Square {
    pub fn file_letter(self) -> char {
        char::from(b'a' + self.file)
    }

    fn from_ascii(file: u8, rank: u8) -> Option<Self> {
        (file.is_ascii_lowercase() && rank.is_ascii_digit()).then(|| Self { file: file - b'a', rank: rank - b'0' })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank)
    }
}

/// A move by its coordinates, as it is stored. It displays as the API's `uci`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<char>,
}

impl Move {
    /// Reads exactly what `Display` writes. People's text goes through `Position::read_move`.
    pub fn from_uci(text: &str) -> Option<Self> {
        let ([from_file, from_rank, to_file, to_rank], rest) = text.as_bytes().split_first_chunk()?;
        let promotion = match rest {
            [] => None,
            [letter] if letter.is_ascii_lowercase() => Some(char::from(*letter)),
            _ => return None,
        };
        let (from, to) = (Square::from_ascii(*from_file, *from_rank)?, Square::from_ascii(*to_file, *to_rank)?);
        Some(Self { from, to, promotion })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |letter| write!(f, "{letter}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// The id of its name in `locales/`.
    pub name: &'static str,
    /// Its capital in the variant's notation, and so in text diagrams.
    pub letter: char,
}

impl Kind {
    pub fn name(self) -> Phrase {
        self.counted(1)
    }

    pub fn counted(self, count: usize) -> Phrase {
        phrase!(self.name, count = count)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub side: Side,
    pub kind: Kind,
}

/// The shape of a board, for drawing it.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub files: u8,
    pub ranks: u8,
    /// The number of White's back rank.
    pub first_rank: u8,
    pub grid: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grid {
    /// Pieces stand on chequered squares.
    Squares,
    /// Pieces stand where lines cross, with a river and two palaces.
    Points,
}
