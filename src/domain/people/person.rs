//! A person, whom the API calls a player. They are made when first needed; nobody signs up.

use jiff::Timestamp;

use super::Generation;
use crate::domain::address::Address;
use crate::domain::names::Name;
use crate::domain::refusal::{Code, Refusal};
use crate::text::{Language, Phrase, Zone, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PersonId(pub [u8; 16]);

/// What the token of a home says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PersonGrant {
    pub person: PersonId,
    pub generation: Generation,
}

impl PersonGrant {
    pub fn to_bytes(self) -> Vec<u8> {
        [&self.person.0[..], &self.generation.0].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (person, generation) = bytes.split_first_chunk()?;
        Some(Self { person: PersonId(*person), generation: Generation(generation.try_into().ok()?) })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    /// The stored version, which is 0 until the person is stored.
    pub version: i64,
    pub generation: Generation,
    pub created_at: Timestamp,
    pub name: Option<Name>,
    /// The person's address, which is always a proven one.
    pub address: Option<Address>,
    /// Their order among the people at that address.
    pub number: i64,
    /// Whether they get the games that come to the address under a name which nobody there has.
    pub is_main: bool,
    /// The address that they have asked for, and have yet to prove.
    pub wanted_address: Option<Address>,
    /// Whether they have answered the question of confirming a typed address, with yes or no.
    pub was_asked: bool,
    /// Whether the link to their home has been handed out. Until then they exist only for their places.
    pub has_link: bool,
    /// When that link was last replaced.
    pub rotated_at: Option<Timestamp>,
    pub language: Option<Language>,
    pub time_zone: Option<Zone>,
    pub notifications: Notifications,
    /// The end of their vacation.
    pub away_until: Option<Timestamp>,
    /// Whether the move on a reply's first line is played, whatever follows.
    pub reply_first_line: bool,
    /// Whether a receiver has ended their last webhook or push subscription, and they have added none since.
    pub have_alerts_ended: bool,
}

/// How often somebody gets mail about play. `digest` is one mail for all such games, at 06:00 UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notifications {
    #[default]
    EveryMove,
    Digest,
    None,
}

impl Notifications {
    pub const ALL: [Self; 3] = [Self::EveryMove, Self::Digest, Self::None];

    pub fn id(self) -> &'static str {
        match self {
            Self::EveryMove => "every-move",
            Self::Digest => "digest",
            Self::None => "none",
        }
    }

    pub fn label(self) -> Phrase {
        phrase!("seat-notifications-choice", choice = self.id())
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|choice| choice.id() == id)
    }
}

/// `None` keeps a setting, and `Some(None)` clears it.
#[derive(Clone, Debug, Default)]
pub struct PersonPatch {
    pub name: Option<Option<Name>>,
    pub language: Option<Option<Language>>,
    pub time_zone: Option<Option<Zone>>,
    pub notifications: Option<Notifications>,
    pub reply_first_line: Option<bool>,
}

impl PersonPatch {
    /// Sets the fields that are given, and clears those that are blank.
    pub fn parse([name, language, time_zone]: [Option<&str>; 3]) -> Result<Self, Refusal> {
        let invalid = |field| move |why| Refusal::invalid(field, why);
        Ok(Self {
            name: name.map(Name::parse).transpose().map_err(invalid("name"))?,
            language: language.map(Language::parse).transpose().map_err(invalid("language"))?,
            time_zone: time_zone.map(Zone::parse).transpose().map_err(invalid("time_zone"))?,
            ..Self::default()
        })
    }
}

impl Person {
    /// Somebody with no address, who is given the link to their home.
    pub fn new(grant: PersonGrant, name: Option<Name>, now: Timestamp) -> Self {
        Self {
            id: grant.person,
            version: 0,
            generation: grant.generation,
            created_at: now,
            name,
            address: None,
            number: 0,
            is_main: false,
            wanted_address: None,
            was_asked: false,
            has_link: true,
            rotated_at: None,
            language: None,
            time_zone: None,
            notifications: Notifications::default(),
            away_until: None,
            reply_first_line: false,
            have_alerts_ended: false,
        }
    }

    pub fn grant(&self) -> PersonGrant {
        PersonGrant { person: self.id, generation: self.generation }
    }

    /// Returns the refusal for a link that was replaced, or whose person was erased or joined to another.
    pub fn link_revoked() -> Refusal {
        Code::LinkRevoked.because(phrase!("player-link-revoked"))
    }

    /// Whether they have lost their last way of being told of a turn.
    pub fn has_lost_alerts(&self) -> bool {
        self.have_alerts_ended && (self.address.is_none() || self.notifications == Notifications::None)
    }

    pub fn is_at(&self, address: &Address) -> bool {
        self.address.as_ref().is_some_and(|own| own.is_like(address))
    }

    pub fn is_called(&self, name: Option<&Name>) -> bool {
        self.name.as_ref().zip(name).is_some_and(|(own, name)| own.is_like(name))
    }

    /// Whether both have a name, and the two differ.
    pub fn has_other_name(&self, name: Option<&Name>) -> bool {
        self.name.is_some() && name.is_some() && !self.is_called(name)
    }

    /// Whether a name could be a shorter or longer form of the person's. That is a reason to show them a place, but
    /// never to give it to them.
    pub fn may_be_called(&self, name: Option<&Name>) -> bool {
        self.name.as_ref().zip(name).is_none_or(|(own, name)| own.is_form_of(name))
    }

    /// Whether an invitation under this name is theirs without asking. Any other name may be a nickname, or a sibling's.
    pub fn answers_to(&self, name: Option<&Name>) -> bool {
        name.is_none() || self.name.is_some() && self.may_be_called(name)
    }

    /// Moves the person to a proven address, after the `others` who are there already. An address has at most one main
    /// person.
    pub fn move_to(&mut self, address: Address, others: &[Self], may_be_main: bool) {
        self.number = others.iter().map(|other| other.number + 1).max().unwrap_or(0);
        self.is_main = may_be_main && others.iter().all(|other| !other.is_main);
        self.address = Some(address);
        self.wanted_address = None;
    }

    pub fn patch(&mut self, patch: &PersonPatch) {
        self.name = patch.name.clone().unwrap_or(self.name.take());
        self.language = patch.language.clone().unwrap_or(self.language.take());
        self.time_zone = patch.time_zone.clone().unwrap_or(self.time_zone.take());
        self.notifications = patch.notifications.unwrap_or(self.notifications);
        self.reply_first_line = patch.reply_first_line.unwrap_or(self.reply_first_line);
    }

    /// Takes over the settings that only the other has.
    pub fn absorb(&mut self, other: &Self) {
        self.name = self.name.take().or(other.name.clone());
        self.language = self.language.take().or(other.language.clone());
        self.time_zone = self.time_zone.take().or(other.time_zone.clone());
        self.away_until = self.away_until.max(other.away_until);
        self.is_main |= other.is_main;
        self.reply_first_line |= other.reply_first_line;
        if self.notifications == Notifications::default() {
            self.notifications = other.notifications;
        }
    }
}
