//! Who a link makes you, and whether it is still good.

use uuid::Uuid;

use super::{Game, Moment, Rematch};
use crate::domain::people::{Generation, Link, LinkKind, Place, Resident, Tie};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Seat(Side),
    /// A seat's link as it went out by mail. It dies with the address, and using it confirms the address.
    Mailed(Side),
    Invitation,
    Spectator,
}

/// What a token says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grant {
    pub game: Uuid,
    pub role: Role,
    pub generation: Generation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(Side),
    Invitation,
    Spectator,
}

impl Viewer {
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Player(side) => Some(side),
            Self::Invitation | Self::Spectator => None,
        }
    }
}

impl Role {
    pub fn viewer(self) -> Viewer {
        match self {
            Self::Seat(side) | Self::Mailed(side) => Viewer::Player(side),
            Self::Invitation => Viewer::Invitation,
            Self::Spectator => Viewer::Spectator,
        }
    }
}

impl Game {
    /// The role's present grant. A seat with no address has no mailed one.
    pub fn grant(&self, role: Role) -> Option<Grant> {
        let generation = match role {
            Role::Seat(side) => return Some(self.link(side, LinkKind::Own)),
            Role::Mailed(side) => return self.seat(side).address().map(|_| self.link(side, LinkKind::Mailed)),
            Role::Invitation => self.invitation,
            Role::Spectator => self.spectator,
        };
        Some(Grant { game: self.id, role, generation })
    }

    pub fn link(&self, side: Side, kind: LinkKind) -> Grant {
        let role = if kind == LinkKind::Mailed { Role::Mailed(side) } else { Role::Seat(side) };
        Grant { game: self.id, role, generation: self.seat(side).generation(kind) }
    }

    /// The working links of a seat.
    pub fn links(&self, side: Side) -> impl Iterator<Item = Grant> {
        self.seat(side).place.links().map(move |link| self.link(side, link.kind))
    }

    /// The side of a seat's working link, and which link to its place it is.
    pub fn seat_link(&self, grant: Grant) -> Option<(Side, Link)> {
        let side = grant.role.viewer().side()?;
        Some((side, self.seat(side).place.links().find(|link| self.link(side, link.kind) == grant)?))
    }

    /// Returns the ids of the game and of its tournament. A bookmark with either scope gives access to a seat.
    pub fn scopes(&self) -> [uuid::Uuid; 2] {
        [self.id, self.fixture().map_or(self.id, |fixture| fixture.tournament)]
    }

    /// Why a home has a seat, and by which link.
    pub fn seat_of(&self, resident: &Resident, side: Side) -> Option<(Tie, Grant)> {
        resident.tie_to(&self.seat(side).place, &self.scopes()).map(|(tie, kind)| (tie, self.link(side, kind)))
    }

    pub fn viewer(&self, grant: Grant) -> Result<Viewer, Refusal> {
        let why = match grant.role {
            Role::Invitation if self.grant(grant.role) != Some(grant) => phrase!("link-invitation-replaced"),
            Role::Invitation if self.open_seat().is_none() => phrase!("link-invitation-used"),
            role if self.grant(role) != Some(grant) && self.seat_link(grant).is_none() => phrase!("link-replaced"),
            role => return Ok(role.viewer()),
        };
        Err(Code::LinkRevoked.because(why))
    }

    /// The side that a link may act for.
    pub fn player(&self, grant: Grant) -> Result<Side, Refusal> {
        match self.viewer(grant)? {
            Viewer::Player(side) => Ok(side),
            Viewer::Invitation => Err(Code::NotAllowed.because(phrase!("link-only-invites"))),
            Viewer::Spectator => Err(Code::NotAllowed.because(phrase!("link-only-watches"))),
        }
    }

    /// Does what `player` does, and also returns the kind of the link.
    pub fn player_by(&self, grant: Grant) -> Result<(Side, LinkKind), Refusal> {
        Ok((self.player(grant)?, self.seat_link(grant).map_or(LinkKind::Own, |(_, link)| link.kind)))
    }

    /// Returns the link's side for a write. The write takes the seat, and through a mailed link it proves the address.
    pub(super) fn sit(&mut self, grant: Grant, at: Moment) -> Result<Side, Refusal> {
        let side = self.come(grant, at)?;
        self.seat_mut(side).joined = true;
        Ok(side)
    }

    /// Takes the seat's place as `sit` does, but does not accept the invitation to the game.
    pub fn come(&mut self, grant: Grant, at: Moment) -> Result<Side, Refusal> {
        let (side, kind) = self.player_by(grant)?;
        self.show_presence(side);
        self.change_place(side, |place| place.come(kind, at.fresh));
        Ok(side)
    }

    /// Changes a seat's place. If that takes it from somebody else, whatever they have left to act in the seat's name
    /// ends. The store does the same in the place's other games.
    pub(super) fn change_place<T>(&mut self, side: Side, change: impl FnOnce(&mut Place) -> T) -> T {
        let seat = self.seat_mut(side);
        let was_taken_over = seat.place.is_taken_over;
        let changed = change(&mut seat.place);
        if seat.place.is_taken_over && !was_taken_over {
            (seat.lines, seat.notifications) = (Vec::new(), None);
            self.draw_offer.take_if(|by| *by == side);
            self.takeback_offer.take_if(|by| *by == side);
            self.rematch.take_if(|rematch| *rematch == Rematch::Offered(side));
        }
        changed
    }

    /// Whether `come` would change the place.
    pub fn would_take(&self, grant: Grant) -> bool {
        self.seat_link(grant).is_some_and(|(side, link)| self.seat(side).place.awaits(link.kind))
    }
}
