//! What a game knows of its tournament, as the JSON of `games.fixture`.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Hex, Unreadable, from_json, to_json};
use crate::domain::game::{Courtesies, Fixture, Ruling, SeatedEntrant};
use crate::domain::names::{Comment, Name};
use crate::domain::people::Generation;
use crate::domain::tournament::Score;

#[derive(Serialize, Deserialize)]
struct StoredFixture {
    tournament: Uuid,
    name: String,
    round: u32,
    #[serde(default)]
    is_friendly: bool,
    #[serde(with = "StoredCourtesies")]
    courtesies: Courtesies,
    #[serde(default)]
    opening_plies: usize,
    followed: u32,
    #[serde(default)]
    resumptions: u32,
    /// The score's id, and the reason.
    ruling: Option<(String, Option<String>)>,
    sitters: [StoredEntrant; 2],
    public: Option<Hex<5>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Courtesies")]
pub(super) struct StoredCourtesies {
    takebacks: bool,
    gifts_of_time: bool,
    #[serde(default = "yes")]
    chat: bool,
}

pub(super) fn yes() -> bool {
    true
}

#[derive(Serialize, Deserialize)]
struct StoredEntrant {
    entrant: usize,
    #[serde(default)]
    tenure: u32,
    has_appeared: bool,
    #[serde(default)]
    is_awaited: bool,
    first_message: usize,
}

pub fn write(fixture: &Fixture) -> String {
    let Fixture { tournament, round, is_friendly, courtesies, opening_plies, followed, resumptions, .. } = *fixture;
    let sitters = fixture.entrants.map(|SeatedEntrant { entrant, tenure, has_appeared, is_awaited, first_message }| {
        StoredEntrant { entrant, tenure, has_appeared, is_awaited, first_message }
    });
    let ruling = |it: &Ruling| (Score::of(it.outcome).id().into(), it.note.as_ref().map(|note| note.as_str().into()));
    to_json(&StoredFixture {
        tournament,
        name: fixture.name.as_str().into(),
        round,
        is_friendly,
        courtesies,
        opening_plies,
        followed,
        resumptions,
        ruling: fixture.ruling.as_ref().map(ruling),
        sitters,
        public: Some(Hex(fixture.public.0)),
    })
}

/// Reads a fixture, leaving its `link` empty.
pub fn read(json: &str) -> Result<Fixture, Unreadable> {
    let stored: StoredFixture = from_json("fixture", json)?;
    let StoredFixture { tournament, round, is_friendly, courtesies, opening_plies, followed, resumptions, .. } = stored;
    let entrants = stored.sitters.map(|StoredEntrant { entrant, tenure, has_appeared, is_awaited, first_message }| {
        SeatedEntrant { entrant, tenure, has_appeared, is_awaited, first_message }
    });
    let ruling = stored.ruling.map(|(score, note)| {
        let score = Score::from_id(&score).ok_or_else(|| Unreadable::new("fixture", "its ruling is not known"))?;
        Ok(Ruling { outcome: score.as_ruling(), note: note.map(Comment::stored) })
    });
    Ok(Fixture {
        tournament,
        name: Name::stored(stored.name),
        round,
        is_friendly,
        courtesies,
        opening_plies,
        followed,
        resumptions,
        ruling: ruling.transpose()?,
        entrants,
        public: stored.public.map_or(Generation::FIRST, |public| Generation(public.0)),
        link: "".into(),
    })
}
