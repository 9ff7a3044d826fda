//! A seat that belongs to a home or an entrant.

use std::sync::Arc;

use super::Visit;
use crate::app::CachedGame;
use crate::domain::game::{Game, Grant, Viewer};
use crate::domain::people::{Place, Resident, Tie};
use crate::rules::Side;

/// A seat, with the link through which a home or an entrant reaches it.
pub struct MySeat {
    pub grant: Grant,
    pub side: Side,
    pub tie: Tie,
    pub visit: Visit,
}

impl MySeat {
    /// `None` if the home does not have the seat.
    pub fn new(cached: Arc<CachedGame>, side: Side, resident: &Resident) -> Option<Self> {
        let (tie, grant) = cached.game.seat_of(resident, side)?;
        Some(Self { grant, side, tie, visit: Visit { cached, viewer: Viewer::Player(side) } })
    }

    pub fn game(&self) -> &Game {
        &self.visit.cached.game
    }

    pub fn place(&self) -> &Place {
        &self.game().seat(self.side).place
    }

    /// Whether the person has yet to say that the seat is theirs.
    pub fn is_only_offered(&self) -> bool {
        matches!(self.tie, Tie::Offered | Tie::AtAddress)
    }

    /// Whether the person plays in the seat, and has not just been shown it or offered it.
    pub fn is_own(&self) -> bool {
        self.tie.plays_in(self.place()) && !self.is_only_offered()
    }

    /// Whether this seat has the move, or an offer to answer.
    pub fn is_awaited(&self) -> bool {
        self.game().is_turn_of(self.side) || self.game().has_offer_for(self.side)
    }
}
