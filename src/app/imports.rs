//! Importing game files. The heavy work runs beside the request threads, one import at a time.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::{JoinSet, spawn_blocking};
use uuid::Uuid;

use super::commit::PendingCommit;
use super::games::CreationPermit;
use super::limits::Rate;
use super::{App, IdempotencyKey, IssuedLinks, unavailable};
use crate::domain::game::{Game, Generation, Moment, Occupant, Role};
use crate::domain::refusal::{Code, Detail, Refusal};
use crate::records::{Entry, File, Format, Hints, Record};
use crate::rules::Side;
use crate::store::format::receipts::ImportSeed;
use crate::store::{ReceiptRow, format};
use crate::text::{Language, Phrase, phrase};

const MAX_GAMES: usize = 2000;

/// Games committed together. Other players' moves are written between such batches.
const BATCH: usize = 16;

/// Bounds the memory that imports take.
pub(super) struct ImportLimits {
    /// Files that may be in memory, being received or waiting.
    uploads: Arc<Semaphore>,
    /// One file is parsed and stored at a time.
    parser_slot: Arc<Semaphore>,
}

impl Default for ImportLimits {
    fn default() -> Self {
        Self { uploads: Arc::new(Semaphore::new(8)), parser_slot: Arc::new(Semaphore::new(1)) }
    }
}

/// A file that has been read, with at least one good game.
struct ParsedFile {
    format: Format,
    encoding: &'static str,
    refused: Vec<Entry>,
    games: Vec<(usize, Record, Vec<Phrase>)>,
    _parser_slot: OwnedSemaphorePermit,
}

pub struct Import<'a> {
    pub hints: Hints,
    /// False for a dry run, which only shows the games.
    pub stores: bool,
    pub key: Option<&'a IdempotencyKey>,
    /// Of the warnings.
    pub language: &'a Language,
}

pub struct ImportReport {
    pub games: Vec<Imported>,
    /// Kept with the report, so that the next import waits until this one's memory is free.
    file: ParsedFile,
}

impl ImportReport {
    pub fn format(&self) -> Format {
        self.file.format
    }

    pub fn encoding(&self) -> &'static str {
        self.file.encoding
    }

    pub fn refused(&self) -> &[Entry] {
        &self.file.refused
    }
}

pub struct Imported {
    /// Its place in the file, from 1.
    pub number: usize,
    pub title: Phrase,
    pub issued: IssuedLinks,
}

impl ParsedFile {
    fn new(bytes: &[u8], hints: Hints, parser_slot: OwnedSemaphorePermit) -> Result<Self, Refusal> {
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
                Ok(Self { format: file.format, encoding: file.encoding, refused, games, _parser_slot: parser_slot })
            }
            Some(first) if refused.len() > 1 => {
                Err(unreadable(phrase!("record-none-readable", count = refused.len(), first = first)))
            }
            first => Err(unreadable(first.unwrap_or(phrase!("record-none")))),
        }
    }
}

/// A slot for one more file in memory. Take it before the file is received.
pub async fn reserve(app: &App) -> Result<OwnedSemaphorePermit, Refusal> {
    let wait = Duration::from_secs(20);
    let slot = tokio::time::timeout(wait, app.limits.imports.uploads.clone().acquire_owned()).await;
    slot.map_err(|_| Code::Unavailable.because(phrase!("record-busy")).with(Detail::RetryAfter(wait)))?
        .map_err(unavailable)
}

/// Makes a game of each record in a file, with both seats for the caller. The file counts against its sender by its
/// size, and then by its games.
pub async fn import(
    app: &Arc<App>,
    permit: CreationPermit,
    bytes: impl AsRef<[u8]> + Send + 'static,
    Import { hints, stores, key, language }: Import<'_>,
) -> Result<ImportReport, Refusal> {
    app.limits.spend_many(permit.client, Rate::NewGames, 1 + bytes.as_ref().len() / (128 << 10))?;
    let slot = app.limits.imports.parser_slot.clone().acquire_owned().await.map_err(unavailable)?;
    let mut file =
        spawn_blocking(move || ParsedFile::new(bytes.as_ref(), hints, slot)).await.map_err(unavailable)??;
    if stores {
        app.limits.spend_many(permit.client, Rate::NewGames, file.games.len() / 64)?;
    }
    let games = make_games(app, &mut file, stores, key, language).await?;
    Ok(ImportReport { games, file })
}

async fn make_games(
    app: &Arc<App>,
    file: &mut ParsedFile,
    stores: bool,
    idempotency_key: Option<&IdempotencyKey>,
    language: &Language,
) -> Result<Vec<Imported>, Refusal> {
    let earlier: Option<ImportSeed> = app.earlier_answer(idempotency_key).await?;
    let stores = stores && earlier.is_none();
    let fresh = || (Uuid::new_v4(), app.moment().fresh.0);
    let seed =
        earlier.unwrap_or_else(|| ImportSeed { at: app.now(), games: file.games.iter().map(|_| fresh()).collect() });
    let mut receipt =
        idempotency_key.zip(seed.games.last()).map(|(key, (last, _))| key.receipt(Some(*last), &seed, app.now()));

    let mut games = std::mem::take(&mut file.games).into_iter().zip(seed.games).peekable();
    let mut imported = Vec::new();
    while games.peek().is_some() {
        let batch: Vec<_> = games.by_ref().take(BATCH).collect();
        let shared = app.clone();
        let language = language.clone();
        let prepare = move |((number, record, warnings), (id, generation)): ((usize, Record, Vec<Phrase>), _)| {
            let title = record.title();
            let (pending, issued) = prepare_game(
                &shared,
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
            store_all(app, pending_commits, receipt).await?;
        }
    }
    Ok(imported)
}

fn prepare_game(app: &App, id: Uuid, record: Record, at: Moment) -> Result<(PendingCommit, IssuedLinks), Refusal> {
    let players = Side::BOTH.map(|side| Occupant::recorded(&record.annotations, side));
    let game = Game::imported(id, record.history, record.outcome, players, at);
    let pending =
        PendingCommit::new(None, game, &[], at).with_annotations(format::annotations::write(record.annotations));
    let issued = app.issue_links(&pending.cached, Role::Seat(Side::White))?;
    Ok((pending, issued))
}

async fn store_all(
    app: &Arc<App>,
    mut pending_commits: Vec<PendingCommit>,
    receipt: Option<ReceiptRow>,
) -> Result<(), Refusal> {
    let last = receipt.and_then(|receipt| Some((pending_commits.pop()?, receipt)));
    let mut commits = JoinSet::new();
    for pending in pending_commits {
        let app = app.clone();
        commits.spawn(async move { app.commit(pending, None).await });
    }
    let mut stored = commits.join_all().await.into_iter().collect::<Result<Vec<_>, _>>()?;
    if let Some((pending, receipt)) = last {
        stored.push(app.commit(pending, Some(receipt)).await?);
    }
    if stored.iter().all(Option::is_some) { Ok(()) } else { Err(unavailable("an imported game's key was taken")) }
}
