//! A move that has been played, and the ways to write it.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Family, Move};
use crate::text::Language;

/// A way of writing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The style that every family has: SAN in Western variants, WXF in Xiangqi, and Western notation in shogi.
    Standard,
    /// Xiangqi by coordinates: `H2-E2`.
    Iccs,
    /// Xiangqi in simplified characters: `炮二平五`.
    Chinese,
    /// Shogi in characters: `７六歩`.
    Japanese,
}

impl Style {
    /// Returns the style that readers of a language are used to.
    pub fn of_language(language: &Language) -> Self {
        match Family::of_language(language) {
            Family::Western => Self::Standard,
            Family::Xiangqi => Self::Chinese,
            Family::Shogi => Self::Japanese,
        }
    }

    /// Returns the style that a reader of this style gets in a family. Whoever reads Chinese can read
    /// shogi's characters.
    pub fn in_family(self, family: Family) -> Self {
        match (self, family) {
            (Self::Iccs | Self::Chinese, Family::Xiangqi) => self,
            (Self::Chinese | Self::Japanese, Family::Shogi) => Self::Japanese,
            _ => Self::Standard,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    pub played: Move,
    /// The move in the standard style.
    pub notation: Arc<str>,
    pub is_en_passant: bool,
    pub family: Family,
    /// The move in the script of the game's home country, if the family has such a notation.
    pub(super) native: Option<Arc<str>>,
}

impl Ply {
    /// Returns the move in a style, or `None` if the ply's family does not have that style.
    pub fn text_in(&self, style: Style) -> Option<Cow<'_, str>> {
        match (style, self.family) {
            (Style::Standard, _) => Some(Cow::Borrowed(&self.notation)),
            (Style::Iccs, Family::Xiangqi) => {
                Some(format!("{}-{}", self.played.origin(), self.played.to()).to_ascii_uppercase().into())
            }
            (Style::Chinese, Family::Xiangqi) | (Style::Japanese, Family::Shogi) => {
                self.native.as_deref().map(Cow::Borrowed)
            }
            (Style::Iccs | Style::Chinese | Style::Japanese, _) => None,
        }
    }

    /// Returns the move in the nearest style that its family has.
    pub fn text(&self, style: Style) -> Cow<'_, str> {
        self.text_in(style.in_family(self.family)).unwrap_or(Cow::Borrowed(&self.notation))
    }

    /// Returns the move as `text` does, in the characters that readers of a language use.
    pub fn text_for(&self, style: Style, language: &Language) -> String {
        language.in_own_script(&self.text(style))
    }
}
