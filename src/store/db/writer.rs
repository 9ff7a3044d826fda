//! The one task that writes. It commits whatever has queued in one transaction, so that many writes share a sync.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use std::sync::Arc;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::timeout;

use super::replicas;
use super::sql::{Connection, TIMEOUT, sql};
use crate::store::tables::{games, writes};
use crate::store::{Change, Location, StoreError, Write};

/// Writes that may wait. Any more are refused at once.
pub(in crate::store) const QUEUE: usize = 4096;

/// Keeps a statement far below SQLite's limits on values and on the depth of an expression.
pub(in crate::store) const BATCH: usize = 128;

/// Less than a heartbeat, so that an idle server does it too.
const CHECKPOINT_EVERY: Duration = Duration::from_secs(50);

pub(in crate::store) struct Job {
    pub work: Work,
    pub on_finish: Box<dyn FnOnce(bool) + Send + Sync>,
    pub answer: oneshot::Sender<Result<(), StoreError>>,
}

pub(in crate::store) enum Work {
    Change(Box<Change>),
    Write(Box<Write>),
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

    fn finish(self, written: &Result<HashSet<i64>, StoreError>) {
        let result = match written {
            Ok(won) if self.as_change().is_some_and(|change| !won.contains(&change.game.key)) => {
                Err(StoreError::Conflict)
            }
            Ok(_) => Ok(()),
            Err(error) => Err(error.clone()),
        };
        (self.on_finish)(result.is_ok());
        // The caller may have hung up. The write stands all the same.
        let _ = self.answer.send(result);
    }
}

pub(in crate::store) struct Writer {
    pub location: Location,
    /// `None` after a connection to PostgreSQL has failed.
    pub connection: Option<Connection>,
    pub calls_queued: Arc<Notify>,
}

struct WriteError {
    error: StoreError,
    /// The database refused a statement, so nothing was stored. A failed commit leaves that open.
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
        while !is_closing && queue.recv_many(&mut waiting, BATCH).await > 0 {
            is_closing = waiting.iter().any(|job| matches!(job.work, Work::Close));
            while !waiting.is_empty() {
                // A second change to a game waits for the next round, where the version check decides it.
                let mut games = HashSet::new();
                let batch =
                    waiting.extract_if(.., |job| job.as_change().is_none_or(|change| games.insert(change.game.key)));
                self.commit(batch.collect()).await;
            }
            if checkpointed_at.is_none_or(|at| at.elapsed() > CHECKPOINT_EVERY) {
                checkpointed_at = Some(Instant::now());
                self.checkpoint_wal().await;
            }
        }
        if let Some(connection) = self.connection
            && let Err(error) = connection.close().await
        {
            tracing::error!(%error, "the database did not close cleanly");
        }
    }

    /// Empties SQLite's log into the database, so that what was erased does not linger there. It gives way to a
    /// backup that is being made.
    async fn checkpoint_wal(&mut self) {
        let Some(connection @ Connection::Sqlite(_)) = &mut self.connection else { return };
        for pragma in ["busy_timeout = 20", "wal_checkpoint(TRUNCATE)", "busy_timeout = 5000"] {
            let _ = connection.run(sql!(format!("PRAGMA {pragma}"))).await;
        }
    }

    async fn commit(&mut self, batch: Vec<Job>) {
        match self.write_batch(&batch).await {
            // One bad write must not take the others with it.
            Err(WriteError { is_refusal: true, .. }) if batch.len() > 1 => {
                for job in batch {
                    let written = self.write_batch(std::slice::from_ref(&job)).await;
                    job.finish(&written.map_err(|failure| failure.error));
                }
            }
            written => {
                let written = written.map_err(|failure| failure.error);
                for job in batch {
                    job.finish(&written);
                }
            }
        }
    }

    async fn write_batch(&mut self, batch: &[Job]) -> Result<HashSet<i64>, WriteError> {
        let changes: Vec<_> = batch.iter().filter_map(Job::as_change).collect();
        let writes: Vec<_> = batch.iter().filter_map(Job::as_write).collect();
        if changes.is_empty() && writes.is_empty() {
            return Ok(HashSet::new());
        }
        if let Location::Sqlite(_) = self.location {
            return self.transact(&changes, &writes).await;
        }
        let written = timeout(TIMEOUT, self.transact(&changes, &writes)).await;
        let written = written.unwrap_or(Err(WriteError::other(StoreError::TimedOut)));
        if written.as_ref().is_err_and(|failure| !failure.is_refusal) {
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
            (Err(_), Location::Postgres(_)) => self.connection.insert(self.location.connect().await?).begin().await?,
            (begun, _) => begun?,
        }
        self.connection.as_mut().ok_or(sqlx::Error::PoolClosed)
    }

    async fn transact(&mut self, changes: &[&Change], writes: &[&Write]) -> Result<HashSet<i64>, WriteError> {
        let connection = self.begin().await.map_err(WriteError::other)?;
        let applied = async {
            let applied = games::apply(connection, changes).await?;
            let mut touched: Vec<_> = applied.won.iter().copied().collect();
            for write in writes {
                writes::apply(connection, write).await?;
                touched.extend(write.games());
            }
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
        Ok(applied.won)
    }
}
