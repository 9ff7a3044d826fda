//! Importing and exporting game files. The heavy work runs beside the request threads, one import at a time.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::{JoinSet, spawn_blocking};
use uuid::Uuid;

use super::commit::PendingCommit;
use super::{IdempotencyKey, IssuedLinks, Service, Visit, unavailable};
use crate::domain::game::{Game, Generation, Moment, Player, Role};
use crate::domain::refusal::{Code, Detail, Refusal};
use crate::records::{Entry, File, Format, Hints, Record, pgn};
use crate::rules::{Side, Style};
use crate::store::ReceiptRow;
use crate::store::format::receipts::ImportSeed;
use crate::store::format::{self, game as stored};
use crate::text::{Language, Phrase, phrase};

const MAX_GAMES: usize = 2000;

/// Games committed together. Other players' moves are written between such batches.
const BATCH: usize = 16;

/// Bounds the memory that imports take.
pub(super) struct ImportLimits {
    /// Files that may be in memory, being received or waiting.
    uploads: Arc<Semaphore>,
    /// The one that is being worked on.
    parser_slot: Arc<Semaphore>,
}

impl Default for ImportLimits {
    fn default() -> Self {
        Self { uploads: Arc::new(Semaphore::new(8)), parser_slot: Arc::new(Semaphore::new(1)) }
    }
}

/// A file that has been read, with at least one good game.
pub struct ParsedFile {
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
    pub issued: IssuedLinks,
}

impl ParsedFile {
    fn new(bytes: &[u8], hints: Hints, turn: OwnedSemaphorePermit) -> Result<Self, Refusal> {
        let unreadable = |why| Code::UnreadableRecord.because(why);
        let file = File::open(bytes, hints).map_err(unreadable)?;
        let mut games = Vec::new();
        let mut refused = Vec::new();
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
        let place = tokio::time::timeout(wait, self.import_limits.uploads.clone().acquire_owned()).await;
        place
            .map_err(|_| Code::Unavailable.because(phrase!("record-busy")).with(Detail::RetryAfter(wait)))?
            .map_err(unavailable)
    }

    pub async fn read_file(
        &self,
        bytes: impl AsRef<[u8]> + Send + 'static,
        hints: Hints,
    ) -> Result<ParsedFile, Refusal> {
        let turn = self.import_limits.parser_slot.clone().acquire_owned().await.map_err(unavailable)?;
        spawn_blocking(move || ParsedFile::new(bytes.as_ref(), hints, turn)).await.map_err(unavailable)?
    }

    /// Makes a game of each record, with both seats for the caller.
    /// Unless `stores` is set, the games are only shown.
    pub async fn import(
        self: Arc<Self>,
        reading: &mut ParsedFile,
        stores: bool,
        once: Option<&IdempotencyKey>,
        language: &Language,
    ) -> Result<Vec<Imported>, Refusal> {
        let earlier: Option<ImportSeed> = self.earlier_answer(once).await?;
        let stores = stores && earlier.is_none();
        let fresh = || (Uuid::new_v4(), self.moment().fresh.0);
        let seed = earlier
            .unwrap_or_else(|| ImportSeed { at: self.now(), games: reading.games.iter().map(|_| fresh()).collect() });
        let mut receipt =
            once.zip(seed.games.last()).map(|(once, (last, _))| once.receipt(*last, &seed, self.now())).transpose()?;

        let mut games = std::mem::take(&mut reading.games).into_iter().zip(seed.games).peekable();
        let mut imported = Vec::new();
        while games.peek().is_some() {
            let (batch, service): (Vec<_>, _) = (games.by_ref().take(BATCH).collect(), self.clone());
            let language = language.clone();
            let prepare = move |((number, record, warnings), (id, generation)): ((usize, Record, Vec<Phrase>), _)| {
                let title = record.title();
                let (pending, issued) = service.prepare(
                    id,
                    record,
                    Moment { now: seed.at, fresh: Generation(generation), outage: None },
                )?;
                let warnings = warnings.iter().map(|warning| language.say(warning)).collect();
                Ok::<_, Refusal>((pending, Imported { number, title, issued: IssuedLinks { warnings, ..issued } }))
            };
            let prepared = spawn_blocking(move || batch.into_iter().map(prepare).collect::<Result<Vec<_>, _>>());
            let (pending_commits, made): (Vec<_>, Vec<_>) = prepared.await.map_err(unavailable)??.into_iter().unzip();
            imported.extend(made);
            if stores {
                // The receipt goes in last, so that it never names a game that was not stored.
                let receipt = receipt.take_if(|_| games.peek().is_none());
                self.store_all(pending_commits, receipt).await?;
            }
        }
        Ok(imported)
    }

    fn prepare(&self, id: Uuid, record: Record, at: Moment) -> Result<(PendingCommit, IssuedLinks), Refusal> {
        let players = Side::BOTH.map(|side| Player::recorded(&record.annotations, side));
        let game = Game::imported(id, record.history, record.outcome, players, at);
        let pending =
            PendingCommit::new(None, game, &[], at).with_annotations(format::annotations::write(record.annotations));
        let issued = self.issued(&pending.cached, Role::Seat(Side::White))?;
        Ok((pending, issued))
    }

    async fn store_all(
        self: &Arc<Self>,
        mut pending_commits: Vec<PendingCommit>,
        receipt: Option<ReceiptRow>,
    ) -> Result<(), Refusal> {
        let last = receipt.and_then(|receipt| Some((pending_commits.pop()?, receipt)));
        let mut commits = JoinSet::new();
        for pending in pending_commits {
            let service = self.clone();
            commits.spawn(async move { service.commit(pending, None).await });
        }
        let mut stored = commits.join_all().await.into_iter().collect::<Result<Vec<_>, _>>()?;
        if let Some((pending, receipt)) = last {
            stored.push(self.commit(pending, Some(receipt)).await?);
        }
        if stored.iter().all(Option::is_some) { Ok(()) } else { Err(unavailable("an imported game's key was taken")) }
    }

    /// A game with all that this viewer may read about it.
    pub async fn record(&self, visit: &Visit) -> Result<Record, Refusal> {
        let cached = visit.cached.clone();
        let viewer = visit.viewer;
        let site = self.links.base().to_owned();
        // Only a game with both seats in one hand can have come from a file.
        let annotations = if cached.game.creator.is_none() {
            self.store.annotations(stored::key(cached.game.id)).await.map_err(unavailable)?
        } else {
            None
        };
        let Some(json) = annotations else { return Ok(cached.game.record(viewer, None, &site)) };
        let read = self.run_blocking(move || {
            format::annotations::read(&json).map(|annotations| cached.game.record(viewer, Some(annotations), &site))
        });
        read.await?.map_err(unavailable)
    }

    /// A game as PGN, and a name for the file.
    pub async fn export(&self, visit: &Visit, notation: Style) -> Result<(String, String), Refusal> {
        let record = self.record(visit).await?;
        self.run_blocking(move || (pgn::write(&record, notation), record.file_stem())).await
    }
}
