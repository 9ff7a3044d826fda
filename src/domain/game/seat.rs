//! One side's place in a game: who sits there and how to reach them.

use uuid::Uuid;

use super::Holder;
use super::{Answers, ClientTag, ConditionalLine, Generation, Proposal};
use crate::domain::address::Address;
use crate::domain::names::{Comment, Name};
use crate::domain::player::PlayerId;
use crate::domain::refusal::Refusal;
use crate::engine::{LEVELS, OUTSIDE_LEVEL};
use crate::text::{Language, Phrase, Zone, phrase};

/// Who is to sit in a seat.
#[derive(Clone, Debug, Default)]
pub struct Occupant {
    pub name: Option<Name>,
    pub address: Option<Address>,
    pub language: Option<Language>,
    /// The level, if it is the computer.
    pub computer: Option<u8>,
    pub time_zone: Option<Zone>,
    /// Whether the address is known to be theirs.
    pub is_confirmed: bool,
    /// Whether the address comes from an earlier game, and so must not be shown to whoever invites.
    pub is_address_hidden: bool,
    /// The players whose lists get the seat.
    pub holders: Vec<PlayerId>,
    pub notifications: Option<Notifications>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: Option<Name>,
    pub language: Option<Language>,
    pub time_zone: Option<Zone>,
    /// `None` follows what the address has chosen for all its games.
    pub notifications: Option<Notifications>,
    pub computer: Option<u8>,
    pub joined: bool,
    pub generation: Generation,
    pub mailbox: Option<Mailbox>,
    pub lines: Vec<ConditionalLine>,
    pub notes: Option<Comment>,
    pub holders: Vec<Holder>,
    /// How many of the game's messages its holder has said that they have read.
    pub messages_read: usize,
}

/// A seat's address, and all that goes when the address does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mailbox {
    pub address: Address,
    /// Of the links that are mailed there.
    pub generation: Generation,
    pub confirmed: bool,
    /// Whoever invited it does not know the address, and is not to learn it.
    pub is_hidden: bool,
    pub failure: Option<DeliveryFailure>,
    pub thread: Option<Thread>,
    pub answers: Answers,
    pub proposal: Option<Proposal>,
    /// Whose share of the server's mail it uses until it is confirmed.
    pub named_by: Option<ClientTag>,
}

/// Why the latest mail was not delivered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeliveryFailure {
    /// What the mail server said.
    pub reply: String,
    /// The address itself was refused, so nothing more is sent to it until it is saved again.
    pub blocks: bool,
}

/// What keeps a seat's mail in one conversation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thread {
    pub first_mail: Uuid,
    /// As named in the subject, which must not change.
    pub opponent: Option<Name>,
}

/// How often a seat gets mail about play. `digest` is one mail for all such games, at 06:00 UTC.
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
pub struct SeatPatch {
    pub name: Option<Option<Name>>,
    pub address: Option<Option<Address>>,
    pub language: Option<Option<Language>>,
    pub notifications: Option<Option<Notifications>>,
    pub notes: Option<Option<Comment>>,
    pub time_zone: Option<Option<Zone>>,
}

impl Occupant {
    /// Checks what somebody typed. A refusal names the field, after `prefix`.
    pub fn parse(prefix: &str, [name, email, language]: [Option<&str>; 3]) -> Result<Self, Refusal> {
        let invalid = |field| move |why| Refusal::invalid(format!("{prefix}{field}"), why);
        Ok(Self {
            name: Name::parse(name.unwrap_or_default()).map_err(invalid("name"))?,
            address: Address::parse(email.unwrap_or_default()).map_err(invalid("email"))?,
            language: Language::parse(language.unwrap_or_default()).map_err(invalid("language"))?,
            ..Self::default()
        })
    }

    /// Makes it the computer, if there is a level. With no name, it gets one in `language`.
    pub fn or_computer(self, prefix: &str, level: Option<u32>, language: &Language) -> Result<Self, Refusal> {
        let Some(level) = level else { return Ok(self) };
        let computer = u8::try_from(level).ok().filter(|level| LEVELS.contains(level) || *level == OUTSIDE_LEVEL);
        if computer.is_none() {
            return Err(Refusal::invalid(format!("{prefix}computer"), phrase!("computer-level")));
        }
        if self.address.is_some() {
            return Err(Refusal::invalid(format!("{prefix}email"), phrase!("computer-has-no-address")));
        }
        let name = self.name.or_else(|| Some(Name::stored(language.say(&phrase!("computer-name", level = level)))));
        Ok(Self { name, computer, ..self })
    }
}

impl SeatPatch {
    /// Sets the fields that are given, and clears those that are blank.
    pub fn parse(fields: [Option<&str>; 3], notifications: Option<Option<Notifications>>) -> Result<Self, Refusal> {
        let player = Occupant::parse("", fields)?;
        let [name, email, language] = fields;
        Ok(Self {
            name: name.map(|_| player.name),
            address: email.map(|_| player.address),
            language: language.map(|_| player.language),
            notifications,
            notes: None,
            time_zone: None,
        })
    }

    pub fn with_time_zone(self, name: Option<&str>) -> Result<Self, Refusal> {
        let time_zone = name.map(Zone::parse).transpose().map_err(|why| Refusal::invalid("time_zone", why))?;
        Ok(Self { time_zone, ..self })
    }

    pub fn with_notes(self, notes: Option<&str>) -> Result<Self, Refusal> {
        let notes = notes.map(Comment::parse_notes).transpose().map_err(|why| Refusal::invalid("notes", why))?;
        Ok(Self { notes, ..self })
    }
}

impl Seat {
    pub fn new(player: Occupant, generation: Generation) -> Self {
        Self {
            name: player.name,
            language: player.language,
            time_zone: player.time_zone,
            notifications: player.notifications,
            computer: player.computer,
            joined: false,
            generation,
            mailbox: player.address.map(|address| Mailbox {
                confirmed: player.is_confirmed,
                is_hidden: player.is_address_hidden,
                ..Mailbox::new(address, generation)
            }),
            lines: Vec::new(),
            notes: None,
            holders: player
                .holders
                .into_iter()
                .map(|player| Holder { player, is_mailed: false, generation, is_occupant: true })
                .collect(),
            messages_read: 0,
        }
    }

    pub fn address(&self) -> Option<&Address> {
        self.mailbox.as_ref().map(|mailbox| &mailbox.address)
    }

    /// The address, as whoever invited this seat may see it.
    pub fn address_for_inviter(&self) -> Option<&Address> {
        self.mailbox.as_ref().filter(|mailbox| !mailbox.is_hidden).map(|mailbox| &mailbox.address)
    }

    pub fn language(&self) -> Language {
        self.language.clone().unwrap_or_default()
    }
}

impl Mailbox {
    pub(super) fn confirm(&mut self) {
        self.confirmed = true;
        self.named_by = None;
    }

    pub fn new(address: Address, generation: Generation) -> Self {
        Self {
            address,
            generation,
            confirmed: false,
            is_hidden: false,
            failure: None,
            thread: None,
            answers: Answers::default(),
            proposal: None,
            named_by: None,
        }
    }
}
