//! A place: a seat, an entry, a membership or an organiser's office. It is offered, or one person holds it.

use std::sync::Arc;

use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{Generation, Link, LinkKind, Newcomer, Person, PersonId, Source, Tie, Typist};
use crate::domain::address::Address;
use crate::domain::names::Name;
use crate::domain::refusal::Refusal;
use crate::text::{Language, Zone, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlaceId(pub i64);

/// The id by which a club knows a member. It stays the same when the member is given another place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MemberId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    Seat,
    /// The seat of whoever started a single game. Their own link goes on working when the mailed one is used.
    CreatorsSeat,
    /// An entry in a tournament, which is also the place of all the entrant's seats. In a club it is their membership,
    /// and serves for every season.
    Entry,
    Office,
}

/// Where a place's mail goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MailRoute {
    Nowhere,
    /// To an address that somebody typed. Whoever reads it can take the place.
    Offered(Address),
    /// To an address whose reader has just taken the place. `app` names the person before the place is stored.
    Answered(Address, Taker),
    /// To the holder's address, once they have one.
    Holder,
}

/// Which of the people at an address takes a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taker {
    /// The person whom `addressee` names, or else somebody new.
    Addressee,
    /// The address's main person, under whatever name.
    Main,
    /// The person who has the place's name. A new person is made if nobody has it.
    Namesake,
}

/// Why the latest mail was not delivered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeliveryFailure {
    /// What the mail server said.
    pub reply: String,
    /// The address itself was refused, so no game writes to it until it is saved again.
    pub blocks: bool,
}

/// A link that a home has been shown. The home has what that link gives, for as long as it works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub person: PersonId,
    pub link: Link,
    /// The game or tournament of the link, where the place serves for several.
    pub scope: Option<Uuid>,
    pub tie: Tie,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub id: PlaceId,
    pub kind: PlaceKind,
    pub name: Option<Name>,
    /// Whether the name tells people at one address apart, as in a roster. An inviter may type any nickname.
    pub is_named_exactly: bool,
    pub member: Option<MemberId>,
    /// The person who holds the place. They are loaded with the place, but stored separately.
    pub holder: Option<Arc<Person>>,
    /// Whether the holder took the place through its address, and so loses the place if the address changes.
    pub came_by_mail: bool,
    /// Whether anybody has used one of its links.
    pub is_taken: bool,
    /// Whether the reader of its address has just taken it from whoever typed that address. It is not stored: what that
    /// other person has set up in the seats ends in the same commit.
    pub is_taken_over: bool,
    pub route: MailRoute,
    /// Whether the address must be hidden from the inviter, who does not know it.
    pub is_address_hidden: bool,
    /// Whom the address's mail counts against until it is confirmed.
    pub named_by: Option<Typist>,
    pub failure: Option<DeliveryFailure>,
    /// The place's language and `time_zone` take precedence over the holder's.
    pub language: Option<Language>,
    pub time_zone: Option<Zone>,
    /// The time zone that a browser reported. The holder's zone takes precedence, and no link shows this one.
    pub browser_zone: Option<Zone>,
    /// Whether a reply's first line is played whatever follows. This takes precedence over the holder's choice.
    pub reply_first_line: Option<bool>,
    pub generation: Generation,
    pub mail_generation: Generation,
    /// The own link that a club's organiser has printed on a card.
    pub card: Option<Generation>,
    /// How often an organiser has changed its name or address. Each running tournament logs that.
    pub corrections: u32,
    pub source: Option<Source>,
    pub bookmarks: Vec<Bookmark>,
    pub saved: Saved,
}

/// The stored version number of a place, and its stored contents. Comparing two places ignores this.
#[derive(Clone, Debug, Default, Eq)]
pub struct Saved(pub Option<Arc<(i64, Place)>>);

impl PartialEq for Saved {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl MemberId {
    /// Reads what `Display` writes. An empty text is none.
    pub fn parse(text: Option<&str>) -> Result<Option<Self>, Refusal> {
        let read = |text| u64::from_str_radix(text, 16).map(|bits| Self(bits.cast_signed()));
        let id = text.filter(|text| !text.is_empty()).map(read).transpose();
        id.map_err(|_| Refusal::invalid("id", phrase!("club-member-unknown")))
    }
}

impl std::fmt::Display for MemberId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl PlaceId {
    /// Derives the id of the place with this index in a tournament or a club.
    pub fn new(owner: Uuid, index: usize, fresh: Generation) -> Self {
        let digest = Sha256::digest([&owner.as_bytes()[..], &(index as u64).to_be_bytes(), &fresh.0].concat());
        Self(i64::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }
}

impl Place {
    pub fn new(id: PlaceId, kind: PlaceKind, who: Newcomer, fresh: Generation) -> Self {
        let route = match (who.address, &who.person) {
            (Some(address), Some(person)) if person.is_at(&address) => MailRoute::Holder,
            (Some(address), _) => MailRoute::Offered(address),
            (None, Some(person)) if person.address.is_none() && who.computer.is_none() => MailRoute::Holder,
            (None, _) => MailRoute::Nowhere,
        };
        Self {
            id,
            kind,
            name: who.name,
            is_named_exactly: matches!(kind, PlaceKind::Entry | PlaceKind::Office),
            member: None,
            language: who.language.filter(|_| who.person.as_ref().is_none_or(|person| person.language.is_none())),
            holder: who.person.map(Arc::new),
            came_by_mail: false,
            is_taken: matches!(kind, PlaceKind::CreatorsSeat | PlaceKind::Office),
            is_taken_over: false,
            route,
            is_address_hidden: who.is_address_hidden,
            named_by: None,
            failure: None,
            time_zone: None,
            browser_zone: who.time_zone,
            reply_first_line: None,
            generation: fresh,
            mail_generation: fresh,
            card: None,
            corrections: 0,
            source: None,
            bookmarks: Vec::new(),
            saved: Saved::default(),
        }
    }

    /// Makes the place a copy of another, but with its own id, new links and no bookmarks.
    pub fn become_like(&mut self, other: &Self, fresh: Generation) {
        *self = Self { id: self.id, saved: self.saved.clone(), ..other.clone() };
        self.renew_links(fresh);
    }

    /// Returns the stored version, which is 0 until the place is stored.
    pub fn version(&self) -> i64 {
        self.saved.0.as_ref().map_or(0, |saved| saved.0)
    }

    pub fn as_saved(&self) -> Option<&Self> {
        self.saved.0.as_ref().map(|saved| &saved.1)
    }

    pub fn mark_saved(&mut self, version: i64) {
        self.is_taken_over = false;
        self.saved = Saved(Some(Arc::new((version, Self { saved: Saved::default(), ..self.clone() }))));
    }

    pub fn name(&self) -> Option<&str> {
        self.name.as_ref().map(Name::as_str)
    }

    pub fn is_called(&self, name: Option<&Name>) -> bool {
        self.name.as_ref().zip(name).is_some_and(|(own, name)| own.is_like(name))
    }

    pub fn is_held_by(&self, person: PersonId) -> bool {
        self.holder.as_ref().is_some_and(|holder| holder.id == person)
    }

    /// Whether its holder has never been given a home, and so only stands in for whoever reads the address.
    pub fn has_stand_in(&self) -> bool {
        self.holder.as_ref().is_some_and(|holder| !holder.has_link)
    }

    /// Whether the place's holder is only a stand-in (see `has_stand_in`), who may be this person.
    pub fn may_be_of(&self, person: &Person) -> bool {
        self.has_stand_in() && (!self.is_named_exactly || person.may_be_called(self.name.as_ref()))
    }

    /// Returns the details of whoever the place is for.
    pub fn as_newcomer(&self) -> Newcomer {
        Newcomer {
            name: self.name.clone(),
            address: self.address().cloned(),
            language: self.language.clone(),
            time_zone: self.browser_zone.clone(),
            person: self.holder.as_deref().cloned(),
            ..Newcomer::default()
        }
    }

    /// Whether a tournament's office surely belongs to its club's organiser. An unconfirmed address that was typed in
    /// after the office was made proves nothing. With no address, only the name can tell the organiser from a delegate.
    pub fn is_of_same_person(&self, club_office: &Self) -> bool {
        let is_alike =
            self.has_address(club_office.address()) && (self.address().is_some() || self.name() == club_office.name());
        is_alike && (self.is_confirmed() || self.corrections == 0)
            || club_office.holder.as_ref().is_some_and(|holder| self.is_held_by(holder.id))
    }

    /// Whether the person holds it, or has said that they play in it.
    pub fn is_played_by(&self, person: PersonId) -> bool {
        self.is_held_by(person) || self.bookmarks.iter().any(|it| it.person == person && it.tie >= Tie::Plays)
    }

    pub fn address(&self) -> Option<&Address> {
        match &self.route {
            MailRoute::Nowhere => None,
            MailRoute::Offered(address) | MailRoute::Answered(address, _) => Some(address),
            MailRoute::Holder => self.holder.as_ref()?.address.as_ref(),
        }
    }

    pub fn has_address(&self, address: Option<&Address>) -> bool {
        self.address().map(Address::id) == address.map(Address::id)
    }

    pub fn offered_to(&self) -> Option<&Address> {
        if let MailRoute::Offered(address) = &self.route { Some(address) } else { None }
    }

    /// Whether its address is known to want its mail.
    pub fn is_confirmed(&self) -> bool {
        self.is_taken && self.address().is_some() && self.offered_to().is_none()
    }

    /// Whether its own link is on a card, and so known to whoever has printed that.
    pub fn has_card(&self) -> bool {
        self.card == Some(self.generation)
    }

    pub fn language(&self) -> Option<&Language> {
        self.language.as_ref().or(self.holder.as_ref().and_then(|holder| holder.language.as_ref()))
    }

    /// Charges an address that has just been typed to its typist.
    pub fn note_typist(&mut self, typist: Option<Typist>) {
        self.named_by = self.named_by.or(typist).filter(|_| self.address().is_some() && !self.is_confirmed());
    }

    /// Notes how the latest mail to an address fared, if the place still has that address.
    pub fn note_delivery(&mut self, address: &Address, failure: Option<DeliveryFailure>) {
        if self.has_address(Some(address)) {
            self.failure = failure;
        }
    }

    pub fn link(&self, kind: LinkKind) -> Link {
        Link::new(kind, self.generation, self.mail_generation)
    }

    /// The links that work.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        let kinds = LinkKind::ALL.into_iter().filter(|&kind| kind != LinkKind::Mailed || self.address().is_some());
        kinds.map(|kind| self.link(kind))
    }

    /// Returns the place as it is stored, if one of its links has ended since then.
    pub fn before_links_ended(&self) -> Option<&Self> {
        self.as_saved().filter(|old| !old.links().eq(self.links()))
    }

    /// The link to go on with for somebody who has just changed the place through `used`.
    pub fn link_after(&self, used: Link) -> LinkKind {
        if self.links().any(|link| link == used) {
            used.kind
        } else if used.kind == LinkKind::Own {
            LinkKind::Own
        } else {
            LinkKind::Interim
        }
    }

    pub fn renew_links(&mut self, fresh: Generation) {
        self.generation = fresh;
        self.renew_mailed_link(fresh);
    }

    /// Renews the links as `renew_links` does, but keeps this person's bookmarks working.
    pub fn renew_links_for(&mut self, person: PersonId, fresh: Generation) {
        let own: Vec<_> = self.bookmarks.iter().filter(|bookmark| bookmark.person == person).copied().collect();
        self.renew_links(fresh);
        self.bookmarks = own.into_iter().map(|old| Bookmark { link: self.link(old.link.kind), ..old }).collect();
    }

    pub fn renew_own_link(&mut self, fresh: Generation) {
        self.generation = fresh;
        self.drop_dead_bookmarks();
    }

    pub fn renew_mailed_link(&mut self, fresh: Generation) {
        self.mail_generation = fresh;
        self.drop_dead_bookmarks();
    }

    fn drop_dead_bookmarks(&mut self) {
        let links: Vec<_> = self.links().collect();
        self.bookmarks.retain(|bookmark| links.contains(&bookmark.link));
    }
}
