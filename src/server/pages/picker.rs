//! Choosing a move by links: `from`, then `to`, then perhaps `piece`. A drop comes from a place like `N@`.

use super::form::Form;
use super::frame::Frame;
use super::href::Href;
use crate::rules::{History, Move, Piece, Place, Square};

pub struct Picker<'a> {
    history: &'a History,
    /// The page with nothing chosen.
    base: Href,
    legal: Vec<Move>,
    from: Option<Place>,
    /// The moves that fit all that has been chosen, once that includes a target.
    fitting: Vec<Move>,
}

/// One of the pieces that a pawn may become.
pub struct Promotion {
    pub href: String,
    pub piece: Piece,
    pub label: String,
}

impl<'a> Picker<'a> {
    /// What does not fit a legal move counts as not chosen.
    pub fn new(history: &'a History, base: Href, query: &Form) -> Self {
        let legal = history.position().legal_moves();
        let from = legal.iter().map(|legal| legal.origin()).find(|origin| origin.to_string() == query.text("from"));
        let to = Square::parse(query.text("to"));
        let piece = query.text("piece");
        let is_piece =
            |legal: &Move| piece.is_empty() || legal.promotion().is_some_and(|letter| piece.chars().eq([letter]));
        let fits = |legal: &Move| Some(legal.origin()) == from && Some(legal.to()) == to && is_piece(legal);
        let fitting = legal.iter().copied().filter(fits).collect();
        Self { history, base, legal, from, fitting }
    }

    pub fn chosen(&self) -> Option<Move> {
        if let [only] = self.fitting[..] { Some(only) } else { None }
    }

    pub fn promotions(&self, frame: &Frame) -> Vec<Promotion> {
        let position = self.history.position();
        let choice = |legal: &Move| {
            let letter = legal.promotion()?;
            let mut after = position.without_past();
            let ply = after.play(*legal).ok()?;
            // In atomic chess the new piece may be gone at once, so it is looked up by its letter.
            let kind = self.history.info().kind(letter)?;
            Some(Promotion {
                href: self.base.with("from", legal.origin()).with("to", legal.to()).with("piece", letter).to_string(),
                piece: Piece { side: position.turn(), kind },
                label: format!("{} ({})", frame.say(&kind.name()), ply.notation),
            })
        };
        let mut choices: Vec<_> = self.fitting.iter().filter(|_| self.fitting.len() > 1).filter_map(choice).collect();
        choices.sort_by_key(|choice| self.history.info().promotions.find(choice.piece.kind.letter));
        choices
    }

    pub fn is_selected(&self, place: Place) -> bool {
        self.from == Some(place)
    }

    pub fn is_target(&self, place: Place) -> bool {
        self.legal.iter().any(|legal| Some(legal.origin()) == self.from && Place::Square(legal.to()) == place)
    }

    /// Where a click on a square or a pocket leads.
    pub fn href(&self, place: Place) -> Option<String> {
        let next = match self.from {
            Some(from) if from == place => self.base.clone(),
            Some(from) if self.is_target(place) => self.base.with("from", from).with("to", place),
            _ => self.legal.iter().any(|legal| legal.origin() == place).then(|| self.base.with("from", place))?,
        };
        Some(next.to_string())
    }

    /// The page's address and the legal moves, which is all that the script needs.
    pub fn for_script(&self) -> (String, String) {
        let pairs: Vec<_> = self.legal.iter().map(|legal| format!("{}-{}", legal.origin(), legal.to())).collect();
        (self.base.to_string(), pairs.join(" "))
    }
}
