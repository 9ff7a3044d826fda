//! A move that has been played, and the ways to write it.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Family, Move};
use crate::text::Language;

/// A way of writing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Every family has one: SAN in Western variants, WXF in Xiangqi, and Western notation in shogi.
    Standard,
    /// Xiangqi by coordinates: `H2-E2`.
    Iccs,
    /// Xiangqi in simplified characters: `炮二平五`.
    Chinese,
    /// Shogi in characters: `７六歩`.
    Japanese,
}

impl Style {
    /// What readers of a language are used to.
    pub fn of_language(language: &Language) -> Self {
        match Family::of_language(language) {
            Family::Western => Self::Standard,
            Family::Xiangqi => Self::Chinese,
            Family::Shogi => Self::Japanese,
        }
    }

    /// The style that a reader of this one gets in a family. Whoever reads Chinese can read shogi's characters.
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
    /// In the standard style.
    pub notation: Arc<str>,
    pub is_en_passant: bool,
    pub family: Family,
    /// In the script of the game's home country, if the family has such a notation.
    pub(super) native: Option<Arc<str>>,
}

impl Ply {
    /// `None` if the ply's family does not have the style.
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

    /// In the nearest style that its family has.
    pub fn text(&self, style: Style) -> Cow<'_, str> {
        self.text_in(style.in_family(self.family)).unwrap_or(Cow::Borrowed(&self.notation))
    }

    /// As `text`, in the characters that readers of a language use.
    pub fn text_for(&self, style: Style, language: &Language) -> String {
        language.in_own_script(&self.text(style))
    }
}
