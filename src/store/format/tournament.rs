//! A tournament as a row, and back. Players, entrants and games are named by their indexes, from 0.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::clock::StoredTerms;
use super::contact::{self, Hex, StoredContact, text};
use super::fixture::StoredCourtesies;
use super::{Unreadable, from_json, to_json};
use crate::domain::game::{Courtesies, Generation, Terms};
use crate::domain::names::{Comment, Name};
use crate::domain::tournament::{Act, Bye, ByeKind, Entrant, Format, LogEntry, Pairing, Participation, PersonKey};
use crate::domain::tournament::{Score, System, Tiebreak, Tournament};
use crate::store::{MembershipRow, TournamentRow};

/// For `#[serde(with)]`: values that are stored by their `id`, alone or in an option or a list.
macro_rules! by_id {
    ($module:ident, $shape:ty, $stored:ty, $write:expr, $read:expr) => {
        mod $module {
            use super::*;

            pub fn serialize<S: serde::Serializer>(value: &$shape, serializer: S) -> Result<S::Ok, S::Error> {
                $write(value).serialize(serializer)
            }

            pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<$shape, D::Error> {
                $read(<$stored>::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("an unknown id"))
            }
        }
    };
}
by_id!(score, Score, String, |score: &Score| score.id(), |id: String| Score::from_id(&id));
by_id!(optional_score, Option<Score>, Option<String>, |score: &Option<Score>| score.map(Score::id), score_or_none);
by_id!(
    tiebreaks,
    Vec<Tiebreak>,
    Vec<String>,
    |all: &[Tiebreak]| all.iter().map(|tiebreak| tiebreak.id()).collect::<Vec<_>>(),
    |ids: Vec<String>| ids.iter().map(|id| Tiebreak::from_id(id)).collect::<Option<_>>()
);

/// `None` if it is unreadable.
fn score_or_none(id: Option<String>) -> Option<Option<Score>> {
    id.map_or(Some(None), |id| Score::from_id(&id).map(Some))
}

#[derive(Serialize, Deserialize)]
struct StoredTournament {
    revision: u32,
    name: String,
    #[serde(with = "StoredFormat")]
    format: Format,
    organiser: StoredContact,
    entrants: Vec<StoredEntrant>,
    field: Vec<usize>,
    pairings: Vec<StoredPairing>,
    byes: Vec<StoredBye>,
    log: Vec<StoredLogEntry>,
    started_at: Option<Timestamp>,
    paired_at: Option<Timestamp>,
    finished_at: Option<Timestamp>,
    remind_at: Option<Timestamp>,
    noted_closing: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Format")]
struct StoredFormat {
    variant: String,
    fen: Option<String>,
    move_limit: Option<u32>,
    #[serde(with = "StoredTerms")]
    terms: Terms,
    #[serde(with = "StoredCourtesies")]
    courtesies: Courtesies,
    #[serde(with = "StoredSystem")]
    system: System,
    #[serde(with = "tiebreaks")]
    tiebreaks: Vec<Tiebreak>,
    closes_at: Option<Timestamp>,
    round_seconds: Option<u32>,
    delay_moves: u32,
    max_players: Option<u32>,
    needs_approval: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "System", rename_all = "kebab-case")]
enum StoredSystem {
    RoundRobin { cycles: u32 },
    Match { games: u32 },
    TeamMatch { cycles: u32 },
    Swiss { rounds: u32 },
}

#[derive(Serialize, Deserialize)]
struct StoredEntrant {
    contact: StoredContact,
    person: Hex<8>,
    rating: Option<u32>,
    team: Option<String>,
    #[serde(with = "StoredParticipation")]
    participation: Participation,
    has_appeared: bool,
    has_bye: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Participation", rename_all = "kebab-case")]
enum StoredParticipation {
    Applying,
    Playing,
    Absent,
    Withdrawn,
    Removed,
}

/// There may be thousands, so what is not set is left out.
#[derive(Serialize, Deserialize)]
struct StoredPairing {
    round: u32,
    players: [usize; 2],
    game: Uuid,
    spectator: Hex<5>,
    #[serde(with = "optional_score", default, skip_serializing_if = "Option::is_none")]
    played: Option<Score>,
    #[serde(with = "optional_score", default, skip_serializing_if = "Option::is_none")]
    ruling: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<(Timestamp, [usize; 2])>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_behind: bool,
}

/// The round, the player and the kind.
#[derive(Serialize, Deserialize)]
struct StoredBye(u32, usize, #[serde(with = "StoredByeKind")] ByeKind);

#[derive(Serialize, Deserialize)]
#[serde(remote = "ByeKind", rename_all = "kebab-case")]
enum StoredByeKind {
    Pairing,
    Half,
    Zero,
}

#[derive(Serialize, Deserialize)]
struct StoredLogEntry {
    at: Timestamp,
    #[serde(with = "StoredAct")]
    act: Act,
    note: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Act", rename_all = "kebab-case")]
enum StoredAct {
    Started,
    Announced,
    Ruled {
        game: usize,
        #[serde(with = "score")]
        score: Score,
        #[serde(with = "optional_score")]
        earlier: Option<Score>,
    },
    EnteredLate(usize),
    Renamed(usize),
    Left(usize),
    Withdrawn(usize),
    Annulled(usize),
    Absent(usize),
    Returned(usize),
    GivenBye(usize),
    Substituted {
        former: usize,
        substitute: usize,
    },
    ClosingMoved(Option<Timestamp>),
    EndedEarly,
}

pub fn row(tournament: &Tournament, version: i64) -> TournamentRow {
    let Tournament { revision, started_at, paired_at, finished_at, remind_at, noted_closing, .. } = *tournament;
    let entrant = |entrant: &Entrant| StoredEntrant {
        contact: (&entrant.contact).into(),
        person: Hex(entrant.person.0),
        rating: entrant.rating,
        team: text(&entrant.team),
        participation: entrant.participation,
        has_appeared: entrant.has_appeared,
        has_bye: entrant.has_bye,
    };
    let pairing = |&Pairing { round, players, game, spectator, played, ruling, ended, is_behind }: &Pairing| {
        StoredPairing { round, players, game, spectator: Hex(spectator.0), played, ruling, ended, is_behind }
    };
    let log_entry = |entry: &LogEntry| StoredLogEntry {
        at: entry.at,
        act: entry.act,
        note: entry.note.as_ref().map(|note| note.as_str().into()),
    };
    let stored = StoredTournament {
        revision,
        name: tournament.name.as_str().into(),
        format: tournament.format.clone(),
        organiser: (&tournament.organiser).into(),
        entrants: tournament.entrants.iter().map(entrant).collect(),
        field: tournament.field.clone(),
        pairings: tournament.pairings.iter().map(pairing).collect(),
        byes: tournament.byes.iter().map(|bye| StoredBye(bye.round, bye.player, bye.kind)).collect(),
        log: tournament.log.iter().map(log_entry).collect(),
        started_at,
        paired_at,
        finished_at,
        remind_at,
        noted_closing,
    };
    TournamentRow {
        id: tournament.id.to_string(),
        version,
        created_at: tournament.created_at.as_millisecond(),
        club: tournament.club.map(|club| club.to_string()),
        due_at: tournament.due_at().map(Timestamp::as_millisecond),
        json: to_json(&stored),
    }
}

pub fn read(row: &TournamentRow) -> Result<Tournament, Unreadable> {
    let stored: StoredTournament = from_json("tournament", &row.json)?;
    let id = |text: &String| text.parse::<Uuid>().map_err(|error| Unreadable::new("id", error));
    let entrant = |entrant: StoredEntrant| Entrant {
        contact: entrant.contact.into(),
        person: PersonKey(entrant.person.0),
        rating: entrant.rating,
        team: entrant.team.map(Name::stored),
        participation: entrant.participation,
        has_appeared: entrant.has_appeared,
        has_bye: entrant.has_bye,
    };
    let pairing = |StoredPairing { round, players, game, spectator, played, ruling, ended, is_behind }| Pairing {
        round,
        players,
        game,
        spectator: Generation(spectator.0),
        played,
        ruling,
        ended,
        is_behind,
    };
    let log_entry = |StoredLogEntry { at, act, note }| LogEntry { at, act, note: note.map(Comment::stored) };
    Ok(Tournament {
        id: id(&row.id)?,
        created_at: super::game::time(row.created_at)?,
        revision: stored.revision,
        name: Name::stored(stored.name),
        format: stored.format,
        club: row.club.as_ref().map(id).transpose()?,
        organiser: stored.organiser.into(),
        entrants: stored.entrants.into_iter().map(entrant).collect(),
        field: stored.field,
        pairings: stored.pairings.into_iter().map(pairing).collect(),
        byes: stored.byes.into_iter().map(|StoredBye(round, player, kind)| Bye { round, player, kind }).collect(),
        log: stored.log.into_iter().map(log_entry).collect(),
        started_at: stored.started_at,
        paired_at: stored.paired_at,
        finished_at: stored.finished_at,
        remind_at: stored.remind_at,
        noted_closing: stored.noted_closing,
    })
}

pub fn memberships(tournament: &Tournament) -> Vec<MembershipRow> {
    let contacts = || tournament.contacts().map(|(_, contact)| contact);
    contact::memberships(tournament.id, contacts().filter_map(|it| it.holder), contacts().flat_map(|it| &it.address))
}
