//! A club as a row, and back. Its people are named by the ids of their places.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::place::Places;
use super::{Unreadable, from_json, text, to_json};
use crate::domain::club::{Club, Member};
use crate::domain::names::Name;
use crate::store::ClubRow;

#[derive(Serialize, Deserialize)]
struct StoredClub {
    created_at: Timestamp,
    name: String,
    organiser: i64,
    successor: Option<i64>,
    members: Vec<StoredMember>,
}

#[derive(Serialize, Deserialize)]
struct StoredMember {
    place: i64,
    rating: Option<u32>,
    team: Option<String>,
}

pub fn row(club: &Club, version: i64) -> ClubRow {
    let member =
        |member: &Member| StoredMember { place: member.place.id.0, rating: member.rating, team: text(&member.team) };
    let stored = StoredClub {
        created_at: club.created_at,
        name: club.name.as_str().into(),
        organiser: club.organiser.id.0,
        successor: club.successor.as_ref().map(|place| place.id.0),
        members: club.members.iter().map(member).collect(),
    };
    ClubRow { id: club.id.to_string(), version, json: to_json(&stored) }
}

/// Reads a club. A member who has been erased is left out.
pub fn read(row: &ClubRow, places: &Places) -> Result<Club, Unreadable> {
    let StoredClub { created_at, name, organiser, successor, members } = from_json("club", &row.json)?;
    let member = |StoredMember { place, rating, team }| {
        Ok(Member { place: places.get(place)?, rating, team: team.map(Name::stored) })
    };
    let mut members = members.into_iter().map(member).collect::<Result<Vec<_>, Unreadable>>()?;
    members.retain(|member| member.place.name.is_some());
    Ok(Club {
        id: row.id.parse().map_err(|error| Unreadable::new("club's id", error))?,
        created_at,
        name: Name::stored(name),
        organiser: places.get(organiser)?,
        successor: successor.map(|id| places.get(id)).transpose()?.filter(|place| place.address().is_some()),
        members,
    })
}
