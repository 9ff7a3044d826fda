//! The families of games. Variants of one family share their pieces, their notation and their file formats.

use super::{Side, Style, VariantInfo, shogi, western, xiangqi};
use crate::text::Language;

/// Code that differs by family matches on this with no wildcard, so the compiler lists what a new family needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Western,
    Xiangqi,
    Shogi,
}

impl Family {
    pub const ALL: [Self; 3] = [Self::Western, Self::Xiangqi, Self::Shogi];

    /// Returns the family that readers of a language are likeliest to play.
    pub fn of_language(language: &Language) -> Self {
        match language.code() {
            "zh" => Self::Xiangqi,
            "ja" => Self::Shogi,
            _ => Self::Western,
        }
    }

    /// Whether each side's move has a number of its own.
    pub fn numbers_plies(self) -> bool {
        self == Self::Shogi
    }

    /// Writes a move number as "12.", or as "12..." for Black in a family that numbers moves in pairs.
    pub fn number(self, number: impl std::fmt::Display, side: Side) -> String {
        format!("{number}{}", if side == Side::White || self.numbers_plies() { "." } else { "..." })
    }

    /// Whether a side's move is written with its number even straight after the other side's move.
    pub fn always_numbers(self, side: Side) -> bool {
        side == Side::White || self.numbers_plies()
    }

    /// The game that the family's other variants are variations of.
    pub fn main_variant(self) -> &'static VariantInfo {
        match self {
            Self::Western => &western::variants::ORTHODOX,
            Self::Xiangqi => &xiangqi::INFO,
            Self::Shogi => &shogi::variants::SHOGI.info,
        }
    }

    /// The style in which other programs expect this family's PGN.
    pub fn export_style(self) -> Style {
        match self {
            Self::Western | Self::Shogi => Style::Standard,
            Self::Xiangqi => Style::Iccs,
        }
    }
}
