//! The people of a tournament.

use sha2::{Digest, Sha256};

use super::{Occasion, Reader};
use crate::domain::address::Address;
use crate::domain::game::{ClientTag, Generation, Occupant};
use crate::domain::names::Name;
use crate::domain::player::PlayerId;
use crate::domain::refusal::{Detail, Refusal};
use crate::text::{Language, Zone, phrase};

pub const MAX_RATING: u32 = 4000;

/// An index of `Tournament::entrants`. Unlike a player's number, it never changes or passes to another.
pub type EntrantId = usize;

/// Somebody who has a link to a tournament or a club, and how they are reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contact {
    pub name: Option<Name>,
    pub address: Option<Address>,
    pub language: Option<Language>,
    pub time_zone: Option<Zone>,
    /// The player whose home has the link, besides that of the address.
    pub holder: Option<PlayerId>,
    pub generation: Generation,
    /// Of the links that are mailed. It is renewed with the address too.
    pub mail_generation: Generation,
    pub is_confirmed: bool,
    /// What the mail server said, if the latest mail was given up.
    pub failure: Option<String>,
    pub named_by: Option<ClientTag>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub contact: Contact,
    pub person: PersonKey,
    pub rating: Option<u32>,
    pub team: Option<Name>,
    pub participation: Participation,
    /// Whether they have used any of their links.
    pub has_appeared: bool,
    /// Whether their link came from an invitation, which the organiser has seen.
    pub was_invited: bool,
    /// In a Swiss: they sit out the next round, for half a point.
    pub has_bye: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Participation {
    /// Signed up, and waiting for the organiser's approval.
    Applying,
    Playing,
    /// Left out of a Swiss after a forfeit, until they ask to stay.
    Absent,
    Withdrawn,
    /// Turned down, or replaced by a substitute.
    Removed,
}

/// By this, a club knows one person in all its tournaments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PersonKey(pub [u8; 8]);

/// Somebody who is to play.
#[derive(Clone, Debug)]
pub struct Entry {
    pub who: Occupant,
    pub rating: Option<u32>,
    pub team: Option<Name>,
    /// Set for a club's member.
    pub person: Option<PersonKey>,
}

impl Entry {
    pub fn new(who: Occupant, rating: Option<u32>, team: Option<&str>) -> Result<Self, Refusal> {
        if who.name.is_none() {
            return Err(Refusal::invalid("name", phrase!("entry-needs-name")));
        }
        if rating > Some(MAX_RATING) {
            return Err(Refusal::invalid("rating", phrase!("entry-rating-range", most = MAX_RATING)));
        }
        let team = Name::parse(team.unwrap_or_default()).map_err(|why| Refusal::invalid("team", why))?;
        Ok(Self { who, rating, team, person: None })
    }

    /// Makes a refusal say which entry of the list `list` it is about.
    pub fn locate(list: &str, index: usize, refusal: Refusal) -> Refusal {
        let detail = match refusal.detail {
            Detail::Field(field) => Detail::Field(format!("{list}.[{index}].{field}")),
            other => other,
        };
        Refusal { why: phrase!("entry-refused", number = index + 1, why = refusal.why), detail, ..refusal }
    }
}

impl PersonKey {
    /// The same name and address, in any case, is one person.
    pub fn of(name: Option<&Name>, address: Option<&Address>) -> Self {
        let parts = [name.map_or("", Name::as_str), address.map_or("", Address::as_str)];
        let digest = Sha256::digest(parts.join("\0").to_lowercase());
        Self(std::array::from_fn(|index| digest[index]))
    }
}

impl Contact {
    pub fn new(who: Occupant, occasion: Occasion) -> Self {
        Self {
            name: who.name,
            address: who.address,
            language: who.language,
            time_zone: who.time_zone,
            holder: who.holders.first().copied(),
            generation: occasion.at.fresh,
            mail_generation: occasion.at.fresh,
            is_confirmed: who.is_confirmed,
            failure: None,
            named_by: occasion.client,
        }
    }

    pub fn occupant(&self) -> Occupant {
        Occupant {
            name: self.name.clone(),
            address: self.address.clone(),
            language: self.language.clone(),
            time_zone: self.time_zone.clone(),
            is_confirmed: self.is_confirmed,
            holders: self.holder.into_iter().collect(),
            ..Occupant::default()
        }
    }

    pub fn has_address_of(&self, player: PlayerId) -> bool {
        self.address.as_ref().is_some_and(|address| player == address.id().into())
    }

    /// Whether the link is in this player's home.
    pub fn is_of(&self, player: PlayerId) -> bool {
        self.holder == Some(player) || self.has_address_of(player)
    }

    /// Saving an address again is how its owner asks for another try.
    pub fn change_address(&mut self, reader: Reader, address: Option<&Address>, occasion: Occasion) {
        self.failure = None;
        if self.address.as_ref() == address {
            return;
        }
        // An organiser has one link, which the old address must lose.
        if reader == Reader::Organiser && self.address.is_some() {
            self.revoke_links(occasion.at.fresh);
        }
        self.address = address.cloned();
        self.mail_generation = occasion.at.fresh;
        self.is_confirmed = false;
        self.named_by = occasion.client;
    }

    pub fn revoke_links(&mut self, fresh: Generation) {
        self.generation = fresh;
        self.mail_generation = fresh;
        self.holder = None;
    }

    /// Links that were not mailed still work.
    pub fn erase(&mut self, fresh: Generation) {
        *self = Self {
            name: None,
            address: None,
            language: None,
            time_zone: None,
            holder: None,
            mail_generation: fresh,
            is_confirmed: false,
            failure: None,
            named_by: None,
            ..*self
        };
    }
}

impl Entrant {
    pub(super) fn new(entry: &Entry, participation: Participation, occasion: Occasion) -> Self {
        Self {
            contact: Contact::new(entry.who.clone(), occasion),
            person: entry.person.unwrap_or_else(|| PersonKey::of(entry.who.name.as_ref(), entry.who.address.as_ref())),
            rating: entry.rating,
            team: entry.team.clone(),
            participation,
            has_appeared: false,
            was_invited: false,
            has_bye: false,
        }
    }

    pub fn name(&self) -> Option<&str> {
        self.contact.name.as_ref().map(Name::as_str)
    }

    pub fn has_withdrawn(&self) -> bool {
        matches!(self.participation, Participation::Absent | Participation::Withdrawn)
    }
}
