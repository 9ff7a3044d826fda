//! One side of a game: the place that says who sits there, and what is private to this game.

use uuid::Uuid;

use super::{Answers, ConditionalLine, Proposal};
use crate::domain::address::Address;
use crate::domain::names::{Comment, Name};
use crate::domain::people::{Generation, LinkKind, Newcomer, Notifications, Place, PlaceId, PlaceKind};
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::text::{Language, Zone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// Who sits here. In a tournament the place is the entry, which all of the entrant's games share.
    pub place: Place,
    /// The masks for the generations of the own and the mailed link. They are zero except in tournaments of format 6,
    /// whose seats had links apart from their entry's.
    pub masks: [Generation; 2],
    pub computer: Option<u8>,
    /// False while the seat is only invited.
    pub joined: bool,
    /// `None` follows what its person has chosen for all their games.
    pub notifications: Option<Notifications>,
    pub lines: Vec<ConditionalLine>,
    pub notes: Option<Comment>,
    /// How many of the game's messages its holder has said that they have read.
    pub messages_read: usize,
    /// Whether its player has blocked the opponent.
    pub has_blocked: bool,
    pub thread: Option<Thread>,
    pub answers: Answers,
    pub proposal: Option<Proposal>,
}

/// What keeps a seat's mail in one conversation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thread {
    pub first_mail: Uuid,
    /// The opponent's name as it appears in the subject, which must not change.
    pub opponent: Option<Name>,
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
    pub reply_first_line: Option<Option<bool>>,
}

impl SeatPatch {
    /// Sets the fields that are given, and clears those that are blank.
    pub fn parse(fields: [Option<&str>; 3], notifications: Option<Option<Notifications>>) -> Result<Self, Refusal> {
        let player = Newcomer::parse("", fields)?;
        let [name, email, language] = fields;
        Ok(Self {
            name: name.map(|_| player.name),
            address: email.map(|_| player.address),
            language: language.map(|_| player.language),
            notifications,
            ..Self::default()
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

/// The id of a place that is one game's own: the game's key for White, and its complement for Black.
pub fn own_place(game: Uuid, side: Side) -> PlaceId {
    let key = game.as_u64_pair().1.cast_signed() & i64::MAX;
    PlaceId(if side == Side::White { key } else { !key })
}

/// Returns the game's key and the side, for an id that `own_place` made.
pub fn seat_of_own_place(PlaceId(id): PlaceId) -> (i64, Side) {
    if id >= 0 { (id, Side::White) } else { (!id, Side::Black) }
}

impl Seat {
    pub fn new(place: Place) -> Self {
        Self {
            place,
            masks: Default::default(),
            computer: None,
            joined: false,
            notifications: None,
            lines: Vec::new(),
            notes: None,
            messages_read: 0,
            has_blocked: false,
            thread: None,
            answers: Answers::default(),
            proposal: None,
        }
    }

    /// Empties the seat, ends its links, and offers it to somebody else.
    pub(super) fn wipe(&mut self, who: Newcomer, fresh: Generation) {
        let saved = self.place.saved.clone();
        *self = Self::new(Place { saved, ..Place::new(self.place.id, PlaceKind::Seat, who, fresh) });
    }

    /// Returns the generation of one of the seat's links, as it appears in the link's token.
    pub(super) fn generation(&self, kind: LinkKind) -> Generation {
        let mask = match kind {
            LinkKind::Own => self.masks[0],
            LinkKind::Mailed => self.masks[1],
            LinkKind::Interim => Generation::default(),
        };
        self.place.link(kind).generation.masked(mask)
    }

    pub fn name(&self) -> Option<&Name> {
        self.place.name.as_ref()
    }

    pub fn address(&self) -> Option<&Address> {
        self.place.address()
    }

    /// The address, as whoever invited this seat may see it.
    pub fn address_for_inviter(&self) -> Option<&Address> {
        self.address().filter(|_| !self.place.is_address_hidden)
    }

    pub fn language(&self) -> Language {
        self.place.language().cloned().unwrap_or_default()
    }
}
