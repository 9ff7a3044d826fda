//! The co-organisers and captains of a tournament or a club, as a part of its JSON.

use serde::{Deserialize, Serialize};

use super::place::Places;
use super::{Hex, Unreadable, text};
use crate::domain::names::Name;
use crate::domain::official::Official;
use crate::domain::people::Generation;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredOfficial {
    place: i64,
    team: Option<String>,
    appointed_under: Option<Hex<5>>,
}

pub(super) fn write(all: &[Official]) -> Vec<StoredOfficial> {
    let stored = |official: &Official| StoredOfficial {
        place: official.place.id.0,
        team: text(&official.team),
        appointed_under: official.appointed_under.map(|generation| Hex(generation.0)),
    };
    all.iter().map(stored).collect()
}

pub(super) fn read(all: Vec<StoredOfficial>, places: &Places) -> Result<Vec<Official>, Unreadable> {
    let official = |StoredOfficial { place, team, appointed_under }| {
        let appointed_under = appointed_under.map(|generation| Generation(generation.0));
        Ok(Official { place: places.get(place)?, team: team.map(Name::stored), appointed_under })
    };
    all.into_iter().map(official).collect()
}
