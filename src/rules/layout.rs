//! A board as data. Pictures, pages and the terminal draw it from this, without asking which game it is for.

use super::Square;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub files: u8,
    pub ranks: u8,
    /// The number of White's back rank.
    pub first_rank: u8,
    pub surface: Surface,
    /// Whether a river runs across the middle.
    pub has_river: bool,
    /// The centre of each palace. Diagonals join it to its four corners.
    pub palaces: &'static [Square],
    /// Whether each player also numbers the files, from their own right.
    pub has_file_numbers: bool,
    /// The squares that kings race to.
    pub goals: &'static [Square],
    /// The points that are marked because pieces start there.
    pub marks: &'static [Square],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Pieces stand on light and dark squares.
    Chequered,
    /// Pieces stand where lines cross.
    Lines,
}

impl Layout {
    pub fn is_dark(self, square: Square) -> bool {
        self.surface == Surface::Chequered && (square.file + square.rank) % 2 == 1
    }

    /// The first row beyond the river, counted from either player's edge.
    pub fn row_after_river(self) -> Option<u8> {
        self.has_river.then_some(self.ranks / 2)
    }
}
