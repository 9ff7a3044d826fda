//! A start position and the moves played from it.

use std::sync::Arc;

use super::{About, Judgement, Move, MoveError, Options, Position, Side, Variant};
use crate::text::{Phrase, phrase};

/// The longest game that is stored or replayed.
pub const MAX_PLIES: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    pub played: Move,
    pub notation: Arc<str>,
}

#[derive(Debug)]
pub struct History {
    variant: &'static dyn Variant,
    options: Options,
    start: Arc<dyn Position>,
    plies: Vec<Ply>,
    position: Box<dyn Position>,
}

impl Clone for History {
    fn clone(&self) -> Self {
        Self { start: self.start.clone(), plies: self.plies.clone(), position: self.position.boxed(), ..*self }
    }
}

impl History {
    /// A history with no moves yet, from the variant's usual start unless there is a FEN.
    pub fn new(variant: &'static dyn Variant, fen: Option<&str>, options: Options) -> Result<Self, Phrase> {
        let position = variant.position(fen.unwrap_or(variant.about().start_fen))?;
        Ok(Self { variant, options, start: position.boxed().into(), plies: Vec::new(), position })
    }

    pub fn about(&self) -> &'static About {
        self.variant.about()
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn start(&self) -> &dyn Position {
        &*self.start
    }

    pub fn position(&self) -> &dyn Position {
        &*self.position
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        let notation = self.position.play(played)?.into();
        self.plies.push(Ply { played, notation });
        Ok(())
    }

    pub fn judge(&self) -> Judgement {
        self.position.judge(self.options)
    }

    /// The history as it was after so many plies, if it got that far.
    pub fn until(&self, count: usize) -> Option<Self> {
        if count == self.plies.len() {
            return Some(self.clone());
        }
        let plies = self.plies.get(..count)?.to_vec();
        let mut position = self.start.boxed();
        for ply in &plies {
            position.play(ply.played).ok()?;
        }
        Some(Self { start: self.start.clone(), plies, position, ..*self })
    }

    /// Who plays the ply at this index.
    pub fn mover(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.start.turn() } else { !self.start.turn() }
    }

    /// The number that a score sheet gives the ply at this index.
    pub fn move_number(&self, index: usize) -> usize {
        self.start.move_number() as usize + (index + self.start.turn().index()) / 2
    }

    /// "12. Nf3" or "12... Nf6".
    pub fn numbered(&self, index: usize) -> Option<String> {
        let dots = if self.mover(index) == Side::White { "." } else { "..." };
        Some(format!("{}{dots} {}", self.move_number(index), self.plies.get(index)?.notation))
    }

    /// The index of the side's latest ply.
    pub fn last_by(&self, side: Side) -> Option<usize> {
        (0..self.plies.len()).rev().find(|&index| self.mover(index) == side)
    }

    pub fn no_such_ply(&self) -> Phrase {
        phrase!("ply-unplayed", plies = self.plies.len())
    }
}
