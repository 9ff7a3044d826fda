//! Places as rows, and back.

use std::collections::HashMap;
use std::sync::Arc;

use super::game::{generation, number};
use super::{Unreadable, people, text};
use crate::domain::address::Address;
use crate::domain::names::Name;
use crate::domain::people::{
    Bookmark, DeliveryFailure, Link, LinkKind, MailRoute, MemberId, Person, PersonId, Place, PlaceId, PlaceKind, Saved,
    Source, Tie, Typist,
};
use crate::store::{BookmarkRow, PlaceChange, PlaceRow, StoredPlaces};
use crate::text::{Language, Zone};

/// Roughly how many bytes a place with a name and an address takes in the database.
pub const STORED_BYTES: usize = 250;

const KINDS: [(PlaceKind, &str); 4] = [
    (PlaceKind::Seat, "seat"),
    (PlaceKind::CreatorsSeat, "creators-seat"),
    (PlaceKind::Entry, "entry"),
    (PlaceKind::Office, "office"),
];
const TIES: [(Tie, &str); 4] =
    [(Tie::Shown, "shown"), (Tie::AtAddress, "at-address"), (Tie::Plays, "plays"), (Tie::Took, "took")];

fn id_in<T: PartialEq>(table: &[(T, &str)], value: T) -> String {
    table.iter().find(|(known, _)| *known == value).map_or("", |(_, id)| id).into()
}

fn value_in<T: Copy>(table: &[(T, &str)], id: &str) -> Result<T, Unreadable> {
    table
        .iter()
        .find(|(_, known)| *known == id)
        .map(|&(value, _)| value)
        .ok_or_else(|| Unreadable::new("place", "a kind is not known"))
}

/// Encodes a link as its kind's index in `LinkKind::ALL`, followed by its generation.
pub fn link_bytes(link: Link) -> Vec<u8> {
    [&[link.kind as u8][..], &link.generation.0].concat()
}

/// The keys under which the place's seats are listed in homes.
pub fn home_keys(place: &Place) -> impl Iterator<Item = Vec<u8>> {
    people_of(place).map(|person| person.0).chain(place.offered_to().map(|address| address.id().0)).map(Vec::from)
}

fn people_of(place: &Place) -> impl Iterator<Item = PersonId> {
    place.holder.iter().map(|holder| holder.id).chain(place.bookmarks.iter().map(|bookmark| bookmark.person))
}

/// Returns the change that stores a place, or `None` if it is unchanged. The place counts as saved from then on.
pub fn save(place: &mut Place, by_game: Option<i64>) -> Option<PlaceChange> {
    let old = place.as_saved();
    if old == Some(place) {
        return None;
    }
    let bookmark = |bookmark: &Bookmark| BookmarkRow {
        place: place.id.0,
        player: bookmark.person.0.into(),
        scope: bookmark.scope.map(|scope| scope.to_string()).unwrap_or_default(),
        link: link_bytes(bookmark.link),
        tie: id_in(&TIES, bookmark.tie),
    };
    let gainers = people_of(place).filter(|&person| old.into_iter().flat_map(people_of).all(|other| other != person));
    let has_moved = |address: &&Address| {
        old.is_some_and(|old| old.is_confirmed() && place.is_confirmed() && !old.has_address(Some(address)))
    };
    let change = PlaceChange {
        row: row(place),
        bookmarks: place.bookmarks.iter().map(bookmark).collect(),
        new_holder: place.holder.as_deref().filter(|holder| holder.version == 0).map(people::next_row),
        gainers: gainers.map(|person| person.0.into()).collect(),
        links: place.before_links_ended().map(|_| place.links().map(link_bytes).collect()),
        former_holder: old
            .and_then(|old| old.holder.as_ref())
            .filter(|holder| !place.is_held_by(holder.id))
            .map(|holder| holder.id.0.into()),
        by_game,
        old_name: old.and_then(|old| text(&old.name)),
        has_news: old
            .is_some_and(|old| (old.mail_generation, old.corrections) != (place.mail_generation, place.corrections)),
        moved_to: place.address().filter(has_moved).map(|address| (address.as_str().into(), address.inbox().0.into())),
        proven: place
            .address()
            .filter(|_| place.is_confirmed() && old.is_some_and(|old| !old.is_confirmed()))
            .map(|it| it.inbox().0.into()),
        is_erased: false,
        is_taken_over: place.is_taken_over,
    };
    place.mark_saved(change.row.version);
    Some(change)
}

fn row(place: &Place) -> PlaceRow {
    let offer = place.address().filter(|_| place.route != MailRoute::Holder);
    let zone = |zone: &Option<Zone>| zone.as_ref().map(|zone| zone.name().into());
    PlaceRow {
        id: place.id.0,
        version: place.version() + 1,
        kind: id_in(&KINDS, place.kind),
        name: text(&place.name),
        is_named_exactly: place.is_named_exactly,
        member: place.member.map(|member| member.0),
        holder: place.holder.as_ref().map(|holder| holder.id.0.into()),
        came_by_mail: place.came_by_mail,
        is_taken: place.is_taken,
        address: offer.map(|address| address.as_str().into()),
        identity: offer.map(|address| address.id().0.into()),
        follows_holder: place.route == MailRoute::Holder,
        address_hidden: place.is_address_hidden,
        named_by: place.named_by.map(Typist::to_bytes),
        failure: place.failure.as_ref().map(|failure| failure.reply.clone()),
        failure_blocks: place.failure.as_ref().is_some_and(|failure| failure.blocks),
        language: place.language.as_ref().map(Language::tag),
        time_zone: zone(&place.time_zone),
        browser_zone: zone(&place.browser_zone),
        reply_first_line: place.reply_first_line,
        generation: place.generation.0.into(),
        mail_generation: place.mail_generation.0.into(),
        card: place.card.map(|card| card.0.into()),
        corrections: place.corrections.into(),
        source: place.source.map(|source| source.place.0),
        source_links: place.source.map(|source| [source.own.0, source.mailed.0].concat()),
    }
}

/// Places that have been read, for the game, tournament or club that refers to them.
pub struct Places(pub HashMap<i64, Place>);

impl Places {
    pub fn read(StoredPlaces { places, holders, bookmarks }: StoredPlaces) -> Result<Self, Unreadable> {
        let holders = holders.into_iter().map(|row| Ok((row.id.clone(), Arc::new(people::read(row)?))));
        let holders = holders.collect::<Result<HashMap<_, _>, Unreadable>>()?;
        let mut by_place: HashMap<i64, Vec<Bookmark>> = HashMap::new();
        for row in bookmarks {
            by_place.entry(row.place).or_default().push(read_bookmark(row)?);
        }
        let read = |row: PlaceRow| {
            let holder = row.holder.as_ref().and_then(|id| holders.get(id)).cloned();
            Ok((row.id, read_place(by_place.remove(&row.id).unwrap_or_default(), holder, row)?))
        };
        places.into_iter().map(read).collect::<Result<_, _>>().map(Self)
    }

    pub fn get(&self, id: i64) -> Result<Place, Unreadable> {
        self.0.get(&id).cloned().ok_or_else(|| Unreadable::new("place", format!("{id} is missing")))
    }
}

fn read_bookmark(row: BookmarkRow) -> Result<Bookmark, Unreadable> {
    let (kind, rest) = row
        .link
        .split_first()
        .and_then(|(&kind, rest)| Some((*LinkKind::ALL.get(usize::from(kind))?, rest)))
        .ok_or_else(|| Unreadable::new("bookmark", "its link is not known"))?;
    Ok(Bookmark {
        person: people::id(&row.player)?,
        link: Link { kind, generation: generation(rest)? },
        scope: row.scope.parse().ok(),
        tie: value_in(&TIES, &row.tie)?,
    })
}

fn read_place(bookmarks: Vec<Bookmark>, holder: Option<Arc<Person>>, row: PlaceRow) -> Result<Place, Unreadable> {
    let source = row.source.zip(row.source_links).map(|(place, links)| {
        let (own, mailed) = links.split_at(links.len() / 2);
        Ok::<_, Unreadable>(Source { place: PlaceId(place), own: generation(own)?, mailed: generation(mailed)? })
    });
    let mut place = Place {
        id: PlaceId(row.id),
        kind: value_in(&KINDS, &row.kind)?,
        name: row.name.map(Name::stored),
        is_named_exactly: row.is_named_exactly,
        member: row.member.map(MemberId),
        holder,
        came_by_mail: row.came_by_mail,
        is_taken: row.is_taken,
        is_taken_over: false,
        route: match row.address {
            Some(address) => MailRoute::Offered(Address::stored(address)),
            None if row.follows_holder => MailRoute::Holder,
            None => MailRoute::Nowhere,
        },
        is_address_hidden: row.address_hidden,
        named_by: row.named_by.as_deref().and_then(Typist::from_bytes),
        failure: row.failure.map(|reply| DeliveryFailure { reply, blocks: row.failure_blocks }),
        language: row.language.as_deref().and_then(Language::stored),
        time_zone: row.time_zone.map(Zone::stored),
        browser_zone: row.browser_zone.map(Zone::stored),
        reply_first_line: row.reply_first_line,
        generation: generation(&row.generation)?,
        mail_generation: generation(&row.mail_generation)?,
        card: row.card.as_deref().map(generation).transpose()?,
        corrections: number(row.corrections)?,
        source: source.transpose()?,
        bookmarks,
        saved: Saved::default(),
    };
    place.mark_saved(row.version);
    Ok(place)
}
