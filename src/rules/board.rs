//! Sides, squares, pieces and moves, in terms that fit any board.

use std::fmt::{self, Write};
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

    /// What follows the number of this side's move.
    pub const fn dots(self) -> &'static str {
        match self {
            Self::White => ".",
            Self::Black => "...",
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

    /// Reads exactly what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let &[file, rank] = text.as_bytes() else { return None };
        Self::from_ascii(file, rank)
    }

    fn from_ascii(file: u8, rank: u8) -> Option<Self> {
        (file.is_ascii_lowercase() && rank.is_ascii_digit()).then(|| Self { file: file - b'a', rank: rank - b'0' })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.file_letter())?;
        self.rank.fmt(f)
    }
}

/// Where a piece can be picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Square(Square),
    /// The pieces in a pocket that have this capital letter.
    Pocket(char),
}

/// `e2`, or `N@` for a pocket.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(square) => square.fmt(f),
            Self::Pocket(letter) => write!(f, "{letter}@"),
        }
    }
}

/// A move by its coordinates, as it is stored. It displays as the API's `uci`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Move {
    Normal {
        from: Square,
        to: Square,
        promotion: Option<char>,
    },
    /// A piece from the pocket, by its capital letter.
    Drop {
        letter: char,
        to: Square,
    },
}

impl Move {
    /// Reads exactly what `Display` writes. People's text goes through `Position::read_move`.
    pub fn from_uci(text: &str) -> Option<Self> {
        let (&[first, second, file, rank], rest) = text.as_bytes().split_first_chunk()?;
        let to = Square::from_ascii(file, rank)?;
        let step = |promotion| Some(Self::Normal { from: Square::from_ascii(first, second)?, to, promotion });
        match rest {
            [] if second == b'@' && first.is_ascii_uppercase() => Some(Self::Drop { letter: first.into(), to }),
            [] => step(None),
            [letter] if letter.is_ascii_lowercase() => step(Some(char::from(*letter))),
            _ => None,
        }
    }

    pub fn from(self) -> Option<Square> {
        match self {
            Self::Normal { from, .. } => Some(from),
            Self::Drop { .. } => None,
        }
    }

    pub fn origin(self) -> Place {
        match self {
            Self::Normal { from, .. } => Place::Square(from),
            Self::Drop { letter, .. } => Place::Pocket(letter),
        }
    }

    pub fn to(self) -> Square {
        let (Self::Normal { to, .. } | Self::Drop { to, .. }) = self;
        to
    }

    pub fn promotion(self) -> Option<char> {
        if let Self::Normal { promotion, .. } = self { promotion } else { None }
    }

    pub fn touches(self, square: Square) -> bool {
        self.from() == Some(square) || self.to() == square
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Normal { from, to, promotion: None } => from.fmt(f).and_then(|()| to.fmt(f)),
            Self::Normal { from, to, promotion: Some(letter) } => write!(f, "{from}{to}{letter}"),
            Self::Drop { letter, to } => write!(f, "{letter}@{to}"),
        }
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

impl Piece {
    /// A capital for White, and a small letter for Black.
    pub fn letter(self) -> char {
        if self.side == Side::White { self.kind.letter } else { self.kind.letter.to_ascii_lowercase() }
    }
}

/// What a side has off the board, in the variants where that counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holdings {
    Pocket(Vec<(Kind, u8)>),
    ChecksToGive(u8),
}

impl Holdings {
    pub fn describe(&self, side: Phrase) -> Phrase {
        match self {
            Self::ChecksToGive(count) => phrase!("status-checks-to-give", side = side, count = u32::from(*count)),
            Self::Pocket(pocket) => {
                phrase!("status-pocket", side = side, pieces = Self::list(pocket).unwrap_or(phrase!("pocket-empty")))
            }
        }
    }

    /// "2 pawns, 1 knight", unless there are none.
    pub fn list(pieces: &[(Kind, u8)]) -> Option<Phrase> {
        let counted = pieces.iter().map(|&(kind, count)| {
            phrase!("pocket-piece", count = u32::from(count), pieces = kind.counted(count.into()))
        });
        counted.reduce(|first, rest| phrase!("pocket-more", first = first, rest = rest))
    }
}
