//! Choosing a move by links: `from`, then `to`, then perhaps `piece`. A drop comes from a place like `N@`.

use super::form::Form;
use super::frame::Frame;
use super::href::Href;
use crate::rules::{History, Move, Piece};

pub struct Picker<'a> {
    history: &'a History,
    /// The page with nothing chosen.
    base: Href,
    legal: Vec<(Move, String)>,
    from: Option<&'a str>,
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
    pub fn new(history: &'a History, base: Href, query: &'a Form) -> Self {
        let legal: Vec<_> =
            history.position().legal_moves().into_iter().map(|legal| (legal, legal.to_string())).collect();
        let from = query.get("from").filter(|from| legal.iter().any(|(_, uci)| uci[..2] == **from));
        let fits = |uci: &str| {
            Some(&uci[..2]) == from && uci[2..4] == *query.text("to") && uci[4..].starts_with(query.text("piece"))
        };
        let fitting = legal.iter().filter(|(_, uci)| fits(uci)).map(|(legal, _)| *legal).collect();
        Self { history, base, legal, from, fitting }
    }

    pub fn chosen(&self) -> Option<Move> {
        if let [only] = self.fitting[..] { Some(only) } else { None }
    }

    pub fn promotions(&self, frame: &Frame) -> Vec<Promotion> {
        let position = self.history.position();
        let choice = |legal: &Move| {
            let uci = legal.to_string();
            let mut after = position.without_past();
            let ply = after.play(*legal).ok()?;
            // In atomic chess the new piece may be gone at once, so it is looked up by its letter.
            let kind = self.history.info().kind(uci.chars().nth(4)?)?;
            Some(Promotion {
                href: self.base.with("from", &uci[..2]).with("to", &uci[2..4]).with("piece", &uci[4..]).to_string(),
                piece: Piece { side: position.turn(), kind },
                label: format!("{} ({})", frame.say(&kind.name()), ply.notation),
            })
        };
        let mut choices: Vec<_> = self.fitting.iter().filter(|_| self.fitting.len() > 1).filter_map(choice).collect();
        choices.sort_by_key(|choice| "QRBNK".find(choice.piece.kind.letter));
        choices
    }

    pub fn is_selected(&self, place: &str) -> bool {
        self.from == Some(place)
    }

    pub fn is_target(&self, square: &str) -> bool {
        self.legal.iter().any(|(_, uci)| Some(&uci[..2]) == self.from && uci[2..4] == *square)
    }

    /// Where a click on a square or a pocket leads.
    pub fn href(&self, place: &str) -> Option<String> {
        let next = match self.from {
            Some(from) if from == place => self.base.clone(),
            Some(from) if self.is_target(place) => self.base.with("from", from).with("to", place),
            _ => self.legal.iter().any(|(_, uci)| uci[..2] == *place).then(|| self.base.with("from", place))?,
        };
        Some(next.to_string())
    }

    /// The page's address and the legal moves, which is all that the script needs.
    pub fn for_script(&self) -> (String, String) {
        (self.base.to_string(), self.legal.iter().map(|(_, uci)| &uci[..4]).collect::<Vec<_>>().join(" "))
    }
}
