//! Telling whose move it is from the way in which a Xiangqi move is written.

use crate::records::draft::Draft;
use crate::records::pgn::is_xiangqi_notation;
use crate::rules::Side;

/// Which sides' ways of writing a record uses. Red has Chinese numerals and WXF's capitals. Many records write both
/// sides alike, and then the writing says nothing about the side.
#[derive(Clone, Copy)]
pub struct SideHabits {
    has_red: bool,
    has_black: bool,
}

fn looks_like(text: &str) -> Option<Side> {
    let is_red = match text.chars().find(char::is_ascii_alphabetic) {
        _ if !is_xiangqi_notation(text) => return None,
        Some(letter) => letter.is_ascii_uppercase(),
        None if text.is_ascii() => return None,
        None => !text.ends_with(|c: char| c.is_ascii_digit()),
    };
    Some(if is_red { Side::White } else { Side::Black })
}

impl SideHabits {
    pub fn of(draft: &Draft<'_>) -> Self {
        let has = |side| draft.moves().any(|text| looks_like(text) == Some(side));
        Self { has_red: has(Side::White), has_black: has(Side::Black) }
    }

    pub fn side_of(self, text: &str) -> Option<Side> {
        // Hardly anybody gives Black Chinese numerals.
        let tells_sides_apart = self.has_red && (self.has_black || !text.is_ascii());
        tells_sides_apart.then(|| looks_like(text))?
    }
}
