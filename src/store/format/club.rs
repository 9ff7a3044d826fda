//! A club as a row, and back. Its people are named by the ids of their places.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::fixture::yes;
use super::official::{self, StoredOfficial};
use super::place::Places;
use super::{Hex, Unreadable, from_json, text, to_json};
use crate::domain::club::ratings::TypedRatings;
use crate::domain::club::{Club, Member, Post};
use crate::domain::names::{Comment, Name};
use crate::domain::people::{Generation, PlaceId};
use crate::store::ClubRow;

#[derive(Serialize, Deserialize)]
struct StoredClub {
    created_at: Timestamp,
    name: String,
    organiser: i64,
    successor: Option<i64>,
    #[serde(default)]
    officials: Vec<StoredOfficial>,
    members: Vec<StoredMember>,
    public: Option<Hex<5>>,
    #[serde(default)]
    shows_members: bool,
    #[serde(default = "yes")]
    has_chat: bool,
    /// Each post's number, time and text.
    #[serde(default)]
    news: Vec<(u32, Timestamp, String)>,
    delete_at: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
struct StoredMember {
    place: i64,
    rating: Option<u32>,
    /// Left out while `rating` is the only one that they have been given.
    #[serde(skip_serializing_if = "Option::is_none")]
    typed_ratings: Option<StoredTypedRatings>,
    team: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredTypedRatings {
    first: Option<u32>,
    later: Vec<(Timestamp, u32)>,
}

/// What can be told of a club without loading its places.
pub struct Outline {
    pub public: Generation,
    pub memberships: Vec<PlaceId>,
}

impl StoredClub {
    fn public(&self) -> Generation {
        self.public.as_ref().map_or(Generation::FIRST, |public| Generation(public.0))
    }
}

pub fn row(club: &Club, version: i64) -> ClubRow {
    let member = |member: &Member| StoredMember {
        place: member.place.id.0,
        rating: member.rating,
        typed_ratings: Some(member.typed_ratings.clone())
            .filter(|typed| *typed != TypedRatings::from_start(member.rating))
            .map(|TypedRatings { first, later }| StoredTypedRatings { first, later }),
        team: text(&member.team),
    };
    let stored = StoredClub {
        created_at: club.created_at,
        name: club.name.as_str().into(),
        organiser: club.organiser.id.0,
        successor: club.successor.as_ref().map(|place| place.id.0),
        officials: official::write(&club.officials),
        members: club.members.iter().map(member).collect(),
        public: Some(Hex(club.public.0)),
        shows_members: club.shows_members,
        has_chat: club.has_chat,
        news: club.news.iter().map(|post| (post.number, post.at, post.text.as_str().into())).collect(),
        delete_at: club.delete_at,
    };
    let due_at = club.delete_at.map(Timestamp::as_millisecond);
    ClubRow { id: club.id.to_string(), version, json: to_json(&stored), due_at }
}

pub fn outline(row: &ClubRow) -> Result<Outline, Unreadable> {
    let stored: StoredClub = from_json("club", &row.json)?;
    let memberships = stored.members.iter().map(|member| PlaceId(member.place)).collect();
    Ok(Outline { public: stored.public(), memberships })
}

/// Reads a club. A member who has been erased is left out.
pub fn read(row: &ClubRow, places: &Places) -> Result<Club, Unreadable> {
    let stored: StoredClub = from_json("club", &row.json)?;
    let public = stored.public();
    let member = |StoredMember { place, rating, typed_ratings, team }| {
        let typed_ratings = typed_ratings.map(|StoredTypedRatings { first, later }| TypedRatings { first, later });
        let typed_ratings = typed_ratings.unwrap_or(TypedRatings::from_start(rating));
        Ok(Member { place: places.get(place)?, rating, typed_ratings, team: team.map(Name::stored) })
    };
    let mut members = stored.members.into_iter().map(member).collect::<Result<Vec<_>, Unreadable>>()?;
    members.retain(|member| member.place.name.is_some());
    Ok(Club {
        id: row.id.parse().map_err(|error| Unreadable::new("club's id", error))?,
        created_at: stored.created_at,
        name: Name::stored(stored.name),
        organiser: places.get(stored.organiser)?,
        successor: stored.successor.map(|id| places.get(id)).transpose()?.filter(|place| place.address().is_some()),
        officials: official::read(stored.officials, places)?,
        members,
        public,
        shows_members: stored.shows_members,
        has_chat: stored.has_chat,
        news: stored
            .news
            .into_iter()
            .map(|(number, at, text)| Post { number, at, text: Comment::stored(text) })
            .collect(),
        delete_at: stored.delete_at,
    })
}
