//! The families of games. Variants of one family share their pieces, their notation and their file formats.

use super::{Style, VariantInfo, western, xiangqi};

/// Code that differs by family matches on this with no wildcard, so the compiler lists what a new family needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Western,
    Xiangqi,
}

impl Family {
    pub const ALL: [Self; 2] = [Self::Western, Self::Xiangqi];

    /// The game that the family's other variants are variations of.
    pub fn main_variant(self) -> &'static VariantInfo {
        match self {
            Self::Western => &western::variants::ORTHODOX,
            Self::Xiangqi => &xiangqi::INFO,
        }
    }

    /// The style in which other programs expect this family's PGN.
    pub fn export_style(self) -> Style {
        match self {
            Self::Western => Style::Standard,
            Self::Xiangqi => Style::Iccs,
        }
    }
}
