//! A player: one person's or bot's lasting link to all their seats. There is no sign-up and no password.

use jiff::Timestamp;

use super::address::{Address, AddressId};
use super::game::{Generation, Occupant, SeatPatch};
use super::names::Name;
use super::refusal::{Code, Refusal};
use crate::text::Zone;
use crate::text::{Language, phrase};

/// Whose games a list is of. The player of an address has that address's id, and so has all its seats, whether or not
/// the player has been made yet. Any other player's id is random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerId(pub [u8; 16]);

impl From<AddressId> for PlayerId {
    fn from(address: AddressId) -> Self {
        Self(address.0)
    }
}

/// What a player's token says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerGrant {
    pub player: PlayerId,
    pub generation: Generation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub generation: Generation,
    pub created_at: Timestamp,
    pub name: Option<Name>,
    /// Always proven, since such a player's link is given only for a link that was mailed there. It never changes.
    pub address: Option<Address>,
    pub language: Option<Language>,
    pub time_zone: Option<Zone>,
    /// Set from when mail is asked for until its link is used. Then the player is forgotten, with the address.
    pub expires_at: Option<Timestamp>,
    /// When its link was last replaced.
    pub rotated_at: Option<Timestamp>,
}

/// `None` keeps a setting, and `Some(None)` clears it.
#[derive(Clone, Debug, Default)]
pub struct PlayerPatch {
    pub name: Option<Option<Name>>,
    pub language: Option<Option<Language>>,
    pub time_zone: Option<Option<Zone>>,
}

impl PlayerPatch {
    /// Sets the fields that are given, and clears those that are blank.
    pub fn parse([name, language, time_zone]: [Option<&str>; 3]) -> Result<Self, Refusal> {
        let SeatPatch { name, language, time_zone, .. } =
            SeatPatch::parse([name, None, language], None)?.with_time_zone(time_zone)?;
        Ok(Self { name, language, time_zone })
    }
}

impl Player {
    /// A player with no address, whatever the occupant's is.
    pub fn new(id: PlayerId, who: &Occupant, generation: Generation, now: Timestamp) -> Self {
        Self {
            id,
            generation,
            created_at: now,
            name: who.name.clone(),
            address: None,
            language: who.language.clone(),
            time_zone: who.time_zone.clone(),
            expires_at: None,
            rotated_at: None,
        }
    }

    pub fn of_address(address: Address, generation: Generation, now: Timestamp) -> Self {
        let player = Self::new(address.id().into(), &Occupant::default(), generation, now);
        Self { address: Some(address), ..player }
    }

    pub fn grant(&self) -> PlayerGrant {
        PlayerGrant { player: self.id, generation: self.generation }
    }

    /// What a link is told that was replaced, or whose player was erased or joined to another.
    pub fn link_revoked() -> Refusal {
        Code::LinkRevoked.because(phrase!("player-link-revoked"))
    }

    pub fn patched(self, patch: PlayerPatch) -> Self {
        Self {
            name: patch.name.unwrap_or(self.name),
            language: patch.language.unwrap_or(self.language),
            time_zone: patch.time_zone.unwrap_or(self.time_zone),
            ..self
        }
    }

    /// Takes over the settings that only the other player has.
    pub fn joined_by(self, other: &Self) -> Self {
        Self {
            name: self.name.or(other.name.clone()),
            language: self.language.or(other.language.clone()),
            time_zone: self.time_zone.or(other.time_zone.clone()),
            ..self
        }
    }

    /// Fills in what an occupant has left out.
    pub fn complete(&self, who: Occupant) -> Occupant {
        if who.computer.is_some() {
            return who;
        }
        Occupant {
            name: who.name.or(self.name.clone()),
            address: who.address.or(self.address.clone()),
            language: who.language.or(self.language.clone()),
            time_zone: who.time_zone.or(self.time_zone.clone()),
            ..who
        }
    }

    /// Makes an occupant's seat this player's. If it has the player's address, that is confirmed.
    pub fn hold(&self, who: Occupant) -> Occupant {
        let is_confirmed = who.address.as_ref().is_some_and(|address| self.id == address.id().into());
        Occupant { is_confirmed, holders: vec![self.id], ..who }
    }
}
