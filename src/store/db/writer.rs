//! The one task that writes. It commits whatever has queued in one transaction, so that many writes share a sync.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{sleep, timeout};

use super::replicas;
use super::sql::{Connection, TIMEOUT, sql};
use crate::store::tables::games::Applied;
use crate::store::tables::{games, writes};
use crate::store::{Change, Location, StoreError, Write};

/// How many writes may wait. Any more are refused at once.
pub(in crate::store) const QUEUE: usize = 4096;

/// The most rows in a batch, which keeps a statement far below SQLite's limits on values and on an expression's depth.
pub(in crate::store) const BATCH: usize = 128;

/// How often the log is checkpointed. This is less than a heartbeat, so that an idle server does it too.
const CHECKPOINT_EVERY: Duration = Duration::from_secs(50);

/// How often the checkpoint after an erasure is tried again, while a reader is in the way.
const CHECKPOINT_RETRY: Duration = Duration::from_secs(1);
/// On PostgreSQL: how long all writes wait for a row that another replica holds, and how often the write that needs it
/// tries again after that.
const LOCK_TIMEOUT: &str = "SET lock_timeout = '200ms'";
const LOCK_RETRY: Duration = Duration::from_millis(500);

pub(in crate::store) type OutdatedHook = Arc<OnceLock<Box<dyn Fn(&[i64]) + Send + Sync>>>;

pub(in crate::store) struct Job {
    pub work: Work,
    pub on_finish: Box<dyn FnOnce(bool) + Send + Sync>,
    pub answer: oneshot::Sender<Result<(), StoreError>>,
}

pub(in crate::store) enum Work {
    Change(Box<Change>),
    Write(Box<Write>),
    EmptyLog,
    Nothing,
    Close,
}

impl Job {
    fn as_change(&self) -> Option<&Change> {
        match &self.work {
            Work::Change(change) => Some(change),
            _ => None,
        }
    }

    fn as_write(&self) -> Option<&Write> {
        match &self.work {
            Work::Write(write) => Some(write),
            _ => None,
        }
    }

    fn finish(self, written: &Result<Applied, StoreError>) {
        let result = match written {
            Ok(applied) if self.as_change().is_some_and(|change| !applied.won.contains(&change.game.key)) => {
                Err(StoreError::Conflict)
            }
            Ok(_) => Ok(()),
            Err(error) => Err(error.clone()),
        };
        let key = self.as_change().map(|change| change.game.key);
        let is_outdated = written.as_ref().is_ok_and(|applied| key.is_some_and(|key| applied.outdated.contains(&key)));
        (self.on_finish)(result.is_ok() && !is_outdated);
        // The caller may have hung up. The write stands all the same.
        let _ = self.answer.send(result);
    }
}

pub(in crate::store) struct Writer {
    pub location: Location,
    /// `None` after a connection to PostgreSQL has failed.
    pub connection: Option<Connection>,
    pub calls_queued: Arc<Notify>,
    pub on_outdated: OutdatedHook,
    /// Whether something has been erased that is still in the log.
    pub must_checkpoint: bool,
    /// Jobs that have stepped aside for another replica's lock, oldest first, each with the time at which it did so.
    pub locked_out: VecDeque<(Instant, Job)>,
}

struct WriteError {
    error: StoreError,
    /// Whether the database refused a statement, so that nothing was stored. After a failed commit that is not known.
    is_refusal: bool,
}

impl WriteError {
    fn of_statement(error: sqlx::Error) -> Self {
        Self {
            is_refusal: error.as_database_error().is_some() || matches!(error, sqlx::Error::RowNotFound),
            error: error.into(),
        }
    }

    fn other(error: impl Into<StoreError>) -> Self {
        Self { is_refusal: false, error: error.into() }
    }
}

impl Writer {
    pub async fn run(mut self, mut queue: mpsc::Receiver<Job>) {
        let mut waiting = Vec::new();
        let mut is_closing = false;
        let mut checkpointed_at: Option<Instant> = None;
        let mut retried_at = Instant::now();
        if let Some(connection @ Connection::Postgres(_)) = &mut self.connection
            && connection.run(sql!(LOCK_TIMEOUT)).await.is_err()
        {
            self.connection = None;
        }
        while !is_closing {
            tokio::select! {
                count = queue.recv_many(&mut waiting, BATCH) => if count == 0 { break },
                () = sleep(LOCK_RETRY), if !self.locked_out.is_empty() || self.must_checkpoint => {}
            }
            if !self.locked_out.is_empty() && retried_at.elapsed() >= LOCK_RETRY {
                self.retry_locked_out(&mut waiting).await;
                retried_at = Instant::now();
            }
            is_closing = waiting.iter().any(|job| matches!(job.work, Work::Close));
            let erasers: Vec<_> = waiting.extract_if(.., |job| matches!(job.work, Work::EmptyLog)).collect();
            self.must_checkpoint |= !erasers.is_empty();
            while !waiting.is_empty() {
                // A second change to a game waits for the next round, where the version check decides it.
                let mut games = HashSet::new();
                let batch = waiting
                    .extract_if(.., |job| job.as_change().is_none_or(|change| games.insert(change.game.key)))
                    .take(BATCH);
                self.commit(batch.collect()).await;
            }
            let pause = if self.must_checkpoint { CHECKPOINT_RETRY } else { CHECKPOINT_EVERY };
            if !erasers.is_empty() || checkpointed_at.is_none_or(|at| at.elapsed() > pause) {
                checkpointed_at = Some(Instant::now());
                self.must_checkpoint &= !self.checkpoint_wal().await;
            }
            erasers.into_iter().for_each(|job| job.finish(&Ok(Applied::default())));
        }
        for (_, job) in self.locked_out {
            job.finish(&Err(StoreError::Closed));
        }
        if let Some(connection) = self.connection
            && let Err(error) = connection.close().await
        {
            tracing::error!(%error, "the database did not close cleanly");
        }
    }

    /// Empties SQLite's log into the database, so that what was erased does not linger there. It gives way to a backup
    /// that is being made, and then returns false.
    async fn checkpoint_wal(&mut self) -> bool {
        let Some(connection @ Connection::Sqlite(_)) = &mut self.connection else { return true };
        let _ = connection.run(sql!("PRAGMA busy_timeout = 20")).await;
        let is_busy = connection.number(sql!("PRAGMA wal_checkpoint(TRUNCATE)")).await;
        let _ = connection.run(sql!("PRAGMA busy_timeout = 5000")).await;
        matches!(is_busy, Ok(0))
    }

    async fn commit(&mut self, batch: Vec<Job>) {
        match self.write_batch(&batch).await {
            // One bad write must not take the others with it.
            Err(WriteError { is_refusal: true, .. }) if batch.len() > 1 => {
                for job in batch {
                    let written = self.write_batch(std::slice::from_ref(&job)).await;
                    self.settle(job, &written.map_err(|failure| failure.error));
                }
            }
            written => {
                let written = written.map_err(|failure| failure.error);
                for job in batch {
                    self.settle(job, &written);
                }
            }
        }
    }

    fn settle(&mut self, job: Job, written: &Result<Applied, StoreError>) {
        match written {
            Err(StoreError::Locked) if self.locked_out.len() < QUEUE => {
                self.locked_out.push_back((Instant::now(), job))
            }
            _ => job.finish(written),
        }
    }

    /// Retries only the oldest locked-out job, so that a lock which is still held costs the others one short wait.
    async fn retry_locked_out(&mut self, waiting: &mut Vec<Job>) {
        let Some((since, job)) = self.locked_out.pop_front() else { return };
        match self.write_batch(std::slice::from_ref(&job)).await.map_err(|failure| failure.error) {
            Err(StoreError::Locked) => self.locked_out.push_front((since, job)),
            written => {
                job.finish(&written);
                waiting.splice(..0, self.locked_out.drain(..).map(|(_, job)| job));
            }
        }
        while let Some((_, job)) = self.locked_out.pop_front_if(|(since, _)| since.elapsed() > TIMEOUT) {
            job.finish(&Err(StoreError::Locked));
        }
    }

    async fn write_batch(&mut self, batch: &[Job]) -> Result<Applied, WriteError> {
        let changes: Vec<_> = batch.iter().filter_map(Job::as_change).collect();
        let writes: Vec<_> = batch.iter().filter_map(Job::as_write).collect();
        if changes.is_empty() && writes.is_empty() {
            return Ok(Applied::default());
        }
        if let Location::Sqlite(_) = self.location {
            return self.transact(&changes, &writes).await;
        }
        let written = timeout(TIMEOUT, self.transact(&changes, &writes)).await;
        let written = written.unwrap_or(Err(WriteError::other(StoreError::TimedOut)));
        // The fault may be the session's own: one that began while the database was read-only stays so.
        if written.as_ref().is_err_and(|failure| !matches!(failure.error, StoreError::Conflict | StoreError::Locked)) {
            self.connection = None;
        }
        written
    }

    /// A connection that PostgreSQL has dropped since the last write is replaced, so that a restart costs no request.
    async fn begin(&mut self) -> sqlx::Result<&mut Connection> {
        let begun = match &mut self.connection {
            Some(connection) => connection.begin().await,
            None => Err(sqlx::Error::PoolClosed),
        };
        match (begun, &self.location) {
            (Err(_), Location::Postgres(_)) => {
                let mut connection = self.location.connect().await?;
                connection.run(sql!(LOCK_TIMEOUT)).await?;
                self.connection.insert(connection).begin().await?;
            }
            (begun, _) => begun?,
        }
        self.connection.as_mut().ok_or(sqlx::Error::PoolClosed)
    }

    async fn transact(&mut self, changes: &[&Change], writes: &[&Write]) -> Result<Applied, WriteError> {
        let connection = self.begin().await.map_err(WriteError::other)?;
        let applied = async {
            let mut applied = games::apply(connection, changes).await?;
            let mut touched: Vec<_> = applied.won.iter().copied().collect();
            for write in writes {
                applied.outdated.extend(writes::apply(connection, write).await?);
                touched.extend(write.games());
            }
            touched.extend(&applied.outdated);
            replicas::announce(connection, &touched).await.map(|()| applied)
        };
        let written = match applied.await {
            Ok(applied) => connection.run(sql!("COMMIT")).await.map(|()| applied).map_err(WriteError::other),
            Err(error) => Err(WriteError::of_statement(error)),
        };
        if written.is_err() {
            let _ = connection.run(sql!("ROLLBACK")).await;
        }
        let applied = written?;
        if applied.has_calls {
            self.calls_queued.notify_one();
        }
        if let Some(hook) = self.on_outdated.get().filter(|_| !applied.outdated.is_empty()) {
            hook(&Vec::from_iter(applied.outdated.iter().copied()));
        }
        Ok(applied)
    }
}
