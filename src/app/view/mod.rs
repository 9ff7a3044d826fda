//! A game or a position as programs see it. The doc comments here become openapi.yaml.

mod choices;
mod clock;
mod game;
mod position;

pub use choices::*;
pub use clock::TimeControlView;
pub use game::{BriefView, GameView};
pub use position::PositionView;

use crate::text::Language;

/// What a reader has asked for beyond the usual view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ViewOptions {
    /// The language for a reader whose seat has none.
    pub language: Option<Language>,
    pub legal_notation: bool,
    pub fens: bool,
}
