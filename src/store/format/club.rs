//! A club as a row, and back.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::contact::{self, Hex, StoredContact, text};
use super::{Unreadable, from_json, to_json};
use crate::domain::address::Address;
use crate::domain::club::{Club, Member};
use crate::domain::names::Name;
use crate::domain::tournament::PersonKey;
use crate::store::{ClubRow, MembershipRow};

#[derive(Serialize, Deserialize)]
struct StoredClub {
    created_at: Timestamp,
    name: String,
    organiser: StoredContact,
    members: Vec<StoredMember>,
}

#[derive(Serialize, Deserialize)]
struct StoredMember {
    person: Hex<8>,
    name: String,
    address: Option<String>,
    rating: Option<u32>,
    team: Option<String>,
}

pub fn row(club: &Club, version: i64) -> ClubRow {
    let member = |member: &Member| StoredMember {
        person: Hex(member.person.0),
        name: member.name.as_str().into(),
        address: member.address.as_ref().map(|address| address.as_str().into()),
        rating: member.rating,
        team: text(&member.team),
    };
    let stored = StoredClub {
        created_at: club.created_at,
        name: club.name.as_str().into(),
        organiser: (&club.organiser).into(),
        members: club.members.iter().map(member).collect(),
    };
    ClubRow { id: club.id.to_string(), version, json: to_json(&stored) }
}

pub fn read(row: &ClubRow) -> Result<Club, Unreadable> {
    let StoredClub { created_at, name, organiser, members } = from_json("club", &row.json)?;
    let member = |member: StoredMember| Member {
        person: PersonKey(member.person.0),
        name: Name::stored(member.name),
        address: member.address.map(Address::stored),
        rating: member.rating,
        team: member.team.map(Name::stored),
    };
    Ok(Club {
        id: row.id.parse().map_err(|error| Unreadable::new("club's id", error))?,
        created_at,
        name: Name::stored(name),
        organiser: organiser.into(),
        members: members.into_iter().map(member).collect(),
    })
}

pub fn memberships(club: &Club) -> Vec<MembershipRow> {
    let addresses = club.members.iter().flat_map(|member| &member.address).chain(&club.organiser.address);
    contact::memberships(club.id, club.organiser.holder.into_iter(), addresses)
}
