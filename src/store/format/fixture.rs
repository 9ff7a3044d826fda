//! What a game knows of its tournament, as the JSON of `games.fixture`.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::contact::Hex;
use super::{Unreadable, from_json, to_json};
use crate::domain::game::{Courtesies, Fixture, Generation, Sitter};
use crate::domain::names::Name;

#[derive(Serialize, Deserialize)]
struct StoredFixture {
    tournament: Uuid,
    name: String,
    round: u32,
    #[serde(with = "StoredCourtesies")]
    courtesies: Courtesies,
    followed: u32,
    sitters: [StoredSitter; 2],
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Courtesies")]
pub(super) struct StoredCourtesies {
    takebacks: bool,
    gifts_of_time: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredSitter {
    entrant: usize,
    generation: Hex<5>,
    mail_generation: Hex<5>,
    has_appeared: bool,
    first_message: usize,
}

pub fn write(fixture: &Fixture) -> String {
    let Fixture { tournament, round, courtesies, followed, .. } = *fixture;
    let sitters = fixture.sitters.map(|sitter| StoredSitter {
        entrant: sitter.entrant,
        generation: Hex(sitter.generation.0),
        mail_generation: Hex(sitter.mail_generation.0),
        has_appeared: sitter.has_appeared,
        first_message: sitter.first_message,
    });
    to_json(&StoredFixture { tournament, name: fixture.name.as_str().into(), round, courtesies, followed, sitters })
}

/// Its `link` is left empty.
pub fn read(json: &str) -> Result<Fixture, Unreadable> {
    let StoredFixture { tournament, name, round, courtesies, followed, sitters } = from_json("fixture", json)?;
    let sitters = sitters.map(|sitter| Sitter {
        entrant: sitter.entrant,
        generation: Generation(sitter.generation.0),
        mail_generation: Generation(sitter.mail_generation.0),
        has_appeared: sitter.has_appeared,
        first_message: sitter.first_message,
    });
    Ok(Fixture { tournament, name: Name::stored(name), round, courtesies, followed, sitters, link: "".into() })
}
