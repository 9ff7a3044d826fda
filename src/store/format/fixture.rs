//! What a game knows of its tournament, as the JSON of `games.fixture`.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Unreadable, from_json, to_json};
use crate::domain::game::{Courtesies, Fixture, SeatedEntrant};
use crate::domain::names::Name;

#[derive(Serialize, Deserialize)]
struct StoredFixture {
    tournament: Uuid,
    name: String,
    round: u32,
    #[serde(with = "StoredCourtesies")]
    courtesies: Courtesies,
    followed: u32,
    sitters: [StoredEntrant; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Courtesies")]
pub(super) struct StoredCourtesies {
    takebacks: bool,
    gifts_of_time: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredEntrant {
    entrant: usize,
    #[serde(default)]
    tenure: u32,
    has_appeared: bool,
    first_message: usize,
}

pub fn write(fixture: &Fixture) -> String {
    let Fixture { tournament, round, courtesies, followed, .. } = *fixture;
    let sitters = fixture.entrants.map(|SeatedEntrant { entrant, tenure, has_appeared, first_message }| {
        StoredEntrant { entrant, tenure, has_appeared, first_message }
    });
    to_json(&StoredFixture { tournament, name: fixture.name.as_str().into(), round, courtesies, followed, sitters })
}

/// Reads a fixture, leaving its `link` empty.
pub fn read(json: &str) -> Result<Fixture, Unreadable> {
    let StoredFixture { tournament, name, round, courtesies, followed, sitters } = from_json("fixture", json)?;
    let entrants = sitters.map(|StoredEntrant { entrant, tenure, has_appeared, first_message }| SeatedEntrant {
        entrant,
        tenure,
        has_appeared,
        first_message,
    });
    Ok(Fixture { tournament, name: Name::stored(name), round, courtesies, followed, entrants, link: "".into() })
}
