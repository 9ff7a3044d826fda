//! Games that are described and not programmed: one generator, driven by a definition in the format of
//! Fairy-Stockfish's `variants.ini`.
//!
//! `definition` reads the text, `Rules` plays it, and `Game` adds the names and the notation that people need.

mod betza;
mod board;
mod definition;
mod fen;
mod generation;
mod illegal;
mod janggi;
mod known;
mod lesson;
mod mechanisms;
mod movement;
mod position;
mod reading;
mod role;
mod rules;
mod shipped;
mod soundness;
mod squares;
mod surface;
#[cfg(test)]
mod tests;
mod variant;
mod words;
mod worth;
mod writing;

use std::sync::Arc;

pub use board::{Action, Board, Step};
pub use definition::{Fault, MAX_BYTES, Score};
pub use janggi::{is_janggi_notation, janggi_square};
pub use known::koma_steps;
pub use lesson::Lesson;
pub use mechanisms::Trace;
pub use position::DescribedPosition;
pub use role::{Role, Roles};
pub use rules::Rules;
pub use squares::{CELLS, Cell, Cells};
pub use variant::{from_file, is_pasted_id, pasted, shipped, starting_text, stored};

use self::board::{Man, Past};
use super::variant::Checks;
use super::{Emblem, Kind, Notation, Variant};
use crate::text::Phrase;

/// A definition that is ready to be played and talked about.
#[derive(Debug)]
pub struct Game {
    pub rules: Rules,
    pub start: Board,
    /// The definition's lines as we write them out, without a heading.
    pub text: String,
    /// The hash of `text`. It is a pasted game's id.
    pub hash: String,
    /// The name of the definition's section, which in a pasted game is a user's text.
    pub title: String,
    /// Each piece that can come to stand on the board.
    kinds: Vec<(Man, Kind)>,
    /// Each type's capital letter in notation.
    letters: [char; Role::COUNT],
    /// As in `Dress`.
    face_letters: &'static [(char, char)],
    worths: [i32; Role::COUNT],
    notation: Notation,
    sides: [&'static str; 2],
}

impl Game {
    pub(super) fn position(
        self: &Arc<Self>,
        variant: &Variant,
        fen: &str,
        checks: Checks,
    ) -> Result<DescribedPosition, Phrase> {
        let (board, number) = self.rules.read_fen(fen)?;
        self.check_bounds(variant, &board)?;
        if checks == Checks::Plausible {
            self.check_plausible(variant, &board)?;
        }
        Ok(DescribedPosition::new(self.clone(), board, number))
    }

    /// The definition as a section of a file, under a name.
    pub fn section(&self, name: &str) -> String {
        format!("[{name}]\n{}", self.text)
    }

    /// The same under its own name.
    pub fn definition(&self) -> String {
        self.section(&self.title)
    }

    /// A type's worth in hundredths of a chess pawn.
    pub fn worth(&self, role: Role) -> i32 {
        self.worths[role.index()]
    }

    fn letter(&self, role: Role) -> char {
        self.letters[role.index()]
    }

    /// A piece's letter in notation, which is its type's unless it is a face with its own.
    fn letter_of(&self, man: Man) -> char {
        let is_its =
            |&&(first, _): &&(char, char)| matches!(man.past, Past::Turned(role) if self.letter(role) == first);
        self.face_letters.iter().find(is_its).map_or(self.letter(man.role), |&(_, own)| own)
    }

    fn find_kind(&self, man: Man) -> Option<Kind> {
        let man = if man.past == Past::Pawn { man.role.into() } else { man };
        self.kinds.iter().find(|(known, _)| *known == man).map(|&(_, kind)| kind)
    }

    /// A type that is in play only as another's second face is named after that. Any other gets its letter.
    fn kind(&self, man: Man) -> Kind {
        let as_face = || self.kinds.iter().find(|(known, _)| known.role == man.role).map(|&(_, kind)| kind);
        let letter = self.letter(man.role);
        let lettered =
            Kind { name: Kind::LETTERED, letter, is_promoted: false, emblem: Emblem::Letter(letter), half_points: 0 };
        self.find_kind(man).or_else(as_face).unwrap_or(lettered)
    }

    /// A square as the game's notation writes it.
    fn square_name(&self, cell: Cell) -> String {
        if self.notation == Notation::Janggi { janggi::point(cell) } else { cell.to_string() }
    }
}
