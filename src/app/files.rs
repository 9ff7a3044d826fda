//! Importing and exporting game files. The heavy work runs beside the request threads, one import at a time.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::{JoinSet, spawn_blocking};
use uuid::Uuid;

use super::commit::Draft;
use super::{Handout, Once, Service, Visit, unavailable};
use crate::domain::game::{Game, Generation, Moment, Player, Role};
use crate::domain::refusal::{Code, Detail, Refusal};
use crate::records::pgn::{self, Notation};
use crate::records::{Entry, File, Format, Hints, Record};
use crate::rules::Side;
use crate::store::ReceiptRow;
use crate::store::format::game as stored;
use crate::text::{Language, Phrase, phrase};

const MAX_GAMES: usize = 2000;

/// Games committed together. Other players' moves are written between such batches.
const BATCH: usize = 16;

/// Bounds the memory that imports take.
pub(super) struct Desk {
    /// Files that may be in memory, being received or waiting.
    waiting_room: Arc<Semaphore>,
    /// The one that is being worked on.
    counter: Arc<Semaphore>,
}

impl Default for Desk {
    fn default() -> Self {
        Self { waiting_room: Arc::new(Semaphore::new(8)), counter: Arc::new(Semaphore::new(1)) }
    }
}

/// A file that has been read, with at least one good game.
pub struct Reading {
    pub format: Format,
    pub encoding: &'static str,
    pub refused: Vec<Entry>,
    games: Vec<(usize, Record, Vec<Phrase>)>,
    _turn: OwnedSemaphorePermit,
}

pub struct Imported {
    /// Its place in the file, from 1.
    pub number: usize,
    pub title: Phrase,
    pub handout: Handout,
}

/// All that is not settled by the file. With it, a repeated request can be given the very same answer.
#[derive(Serialize, Deserialize)]
struct Draw {
    at: Timestamp,
    games: Vec<(Uuid, [u8; 5])>,
}

impl Reading {
    fn new(bytes: &[u8], hints: Hints, turn: OwnedSemaphorePermit) -> Result<Self, Refusal> {
        let unreadable = |why| Code::UnreadableRecord.because(why);
        let file = File::open(bytes, hints).map_err(unreadable)?;
        let (mut games, mut refused) = (Vec::new(), Vec::new());
        for entry in file.games() {
            match entry.game {
                _ if entry.number > MAX_GAMES => {
                    return Err(Code::TooLarge.because(phrase!("record-too-many", most = MAX_GAMES)));
                }
                Ok((record, warnings)) => games.push((entry.number, record, warnings)),
                Err(_) => refused.push(entry),
            }
        }
        let first_error = refused.first().and_then(Entry::error);
        match first_error {
            _ if !games.is_empty() => {
                Ok(Self { format: file.format, encoding: file.encoding, refused, games, _turn: turn })
            }
            Some(first) if refused.len() > 1 => {
                Err(unreadable(phrase!("record-none-readable", count = refused.len(), first = first)))
            }
            first => Err(unreadable(first.unwrap_or(phrase!("record-none")))),
        }
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }
}

impl Service {
    /// A place for one more file. Take it before the file is received.
    pub async fn queue_for_import(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        let wait = Duration::from_secs(20);
        let place = tokio::time::timeout(wait, self.desk.waiting_room.clone().acquire_owned()).await;
        place
            .map_err(|_| Code::Unavailable.because(phrase!("record-busy")).with(Detail::RetryAfter(wait)))?
            .map_err(unavailable)
    }

    pub async fn read_file(&self, bytes: impl AsRef<[u8]> + Send + 'static, hints: Hints) -> Result<Reading, Refusal> {
        let turn = self.desk.counter.clone().acquire_owned().await.map_err(unavailable)?;
        spawn_blocking(move || Reading::new(bytes.as_ref(), hints, turn)).await.map_err(unavailable)?
    }

    /// Makes a game of each record, with both seats for the caller.
    /// Unless `stores` is set, the games are only shown.
    pub async fn import(
        self: Arc<Self>,
        reading: &mut Reading,
        stores: bool,
        once: Option<&Once>,
        language: &Language,
    ) -> Result<Vec<Imported>, Refusal> {
        let earlier: Option<Draw> = self.earlier_answer(once).await?;
        let stores = stores && earlier.is_none();
        let fresh = || (Uuid::new_v4(), self.moment().fresh.0);
        let draw =
            earlier.unwrap_or_else(|| Draw { at: self.now(), games: reading.games.iter().map(|_| fresh()).collect() });
        let mut receipt =
            once.zip(draw.games.last()).map(|(once, (last, _))| once.receipt(*last, &draw, self.now())).transpose()?;

        let mut games = std::mem::take(&mut reading.games).into_iter().zip(draw.games).peekable();
        let mut handouts = Vec::new();
        while games.peek().is_some() {
            let (batch, service): (Vec<_>, _) = (games.by_ref().take(BATCH).collect(), self.clone());
            let language = language.clone();
            let prepare = move |((number, record, warnings), (id, generation)): ((usize, Record, Vec<Phrase>), _)| {
                let title = record.title();
                let (draft, handout) = service.prepare(
                    id,
                    record,
                    Moment { now: draw.at, fresh: Generation(generation), outage: None },
                )?;
                let warnings = warnings.iter().map(|warning| language.say(warning)).collect();
                Ok::<_, Refusal>((draft, Imported { number, title, handout: Handout { warnings, ..handout } }))
            };
            let prepared = spawn_blocking(move || batch.into_iter().map(prepare).collect::<Result<Vec<_>, _>>());
            let (drafts, made): (Vec<_>, Vec<_>) = prepared.await.map_err(unavailable)??.into_iter().unzip();
            handouts.extend(made);
            if stores {
                // The receipt goes in last, so that it never names a game that was not stored.
                let receipt = receipt.take_if(|_| games.peek().is_none());
                self.store_all(drafts, receipt).await?;
            }
        }
        Ok(handouts)
    }

    fn prepare(&self, id: Uuid, record: Record, at: Moment) -> Result<(Draft, Handout), Refusal> {
        let players = Side::BOTH.map(|side| Player { name: record.notes.name(side), ..Player::default() });
        let game = Game::imported(id, record.history, record.outcome, players, at);
        let draft =
            Draft::new(None, game, &[], at).with_notes(serde_json::to_string(&record.notes).map_err(unavailable)?);
        let handout = self.handout(&draft.loaded, Role::Seat(Side::White))?;
        Ok((draft, handout))
    }

    async fn store_all(self: &Arc<Self>, mut drafts: Vec<Draft>, receipt: Option<ReceiptRow>) -> Result<(), Refusal> {
        let last = receipt.and_then(|receipt| Some((drafts.pop()?, receipt)));
        let mut commits = JoinSet::new();
        for draft in drafts {
            let service = self.clone();
            commits.spawn(async move { service.commit(draft, None).await });
        }
        let mut stored = commits.join_all().await.into_iter().collect::<Result<Vec<_>, _>>()?;
        if let Some((draft, receipt)) = last {
            stored.push(self.commit(draft, Some(receipt)).await?);
        }
        if stored.iter().all(Option::is_some) { Ok(()) } else { Err(unavailable("an imported game's key was taken")) }
    }

    /// A game with all that this viewer may read about it.
    pub async fn record(&self, visit: &Visit) -> Result<Record, Refusal> {
        let (loaded, viewer, site) = (visit.loaded.clone(), visit.viewer, self.links.base().to_owned());
        // Only a game with both seats in one hand can have come from a file.
        let notes = if loaded.game.creator.is_none() {
            self.store.notes(stored::key(loaded.game.id)).await.map_err(unavailable)?
        } else {
            None
        };
        let Some(json) = notes else { return Ok(Record::of(&loaded.game, viewer, None, &site)) };
        let read = self.aside(move || {
            serde_json::from_str(&json).map(|notes| Record::of(&loaded.game, viewer, Some(notes), &site))
        });
        read.await?.map_err(|_| unavailable("a game's notes are unreadable"))
    }

    /// A game as PGN, and a name for the file.
    pub async fn export(&self, visit: &Visit, notation: Notation) -> Result<(String, String), Refusal> {
        let record = self.record(visit).await?;
        self.aside(move || (pgn::write(&record, notation), record.file_stem())).await
    }
}
