//! Who a link makes you, and whether it is still good.

use uuid::Uuid;

use super::Game;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::phrase;

/// Names one issue of a role's links. Random, so that a restored backup never repeats one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generation(pub [u8; 5]);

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
            Role::Seat(side) => self.seat(side).generation,
            Role::Mailed(side) => self.seat(side).mailbox.as_ref()?.generation,
            Role::Invitation => self.invitation,
            Role::Spectator => self.spectator,
        };
        Some(Grant { game: self.id, role, generation })
    }

    pub fn viewer(&self, grant: Grant) -> Result<Viewer, Refusal> {
        let why = match grant.role {
            Role::Invitation if self.grant(grant.role) != Some(grant) => phrase!("link-invitation-replaced"),
            Role::Invitation if self.open_seat().is_none() => phrase!("link-invitation-used"),
            role if self.grant(role) != Some(grant) => phrase!("link-replaced"),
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

    /// As `player`, for a write: it takes the seat, and through a mailed link it confirms the address.
    pub(super) fn sit(&mut self, grant: Grant) -> Result<Side, Refusal> {
        let side = self.player(grant)?;
        self.show_presence(side);
        let seat = self.seat_mut(side);
        seat.joined = true;
        if let (Role::Mailed(_), Some(mailbox)) = (grant.role, &mut seat.mailbox) {
            mailbox.confirm();
        }
        Ok(side)
    }
}
