//! The one task that writes. It commits whatever has queued in one transaction, so that many writes share a sync.

use std::collections::HashSet;

use sqlx::{Connection, SqliteConnection};
use tokio::sync::{mpsc, oneshot};

use super::{Change, Chore, StoreError, chores, games};

/// Writes that may wait. Any more are refused at once.
pub(super) const QUEUE: usize = 4096;

/// Keeps a statement far below SQLite's limits on values and on the depth of an expression.
const BATCH: usize = 128;

pub(super) struct Job {
    pub work: Work,
    pub settled: Box<dyn FnOnce(bool) + Send>,
    pub answer: oneshot::Sender<Result<(), StoreError>>,
}

pub(super) enum Work {
    Change(Box<Change>),
    Chore(Box<Chore>),
    Nothing,
    Close,
}

impl Job {
    fn change(&self) -> Option<&Change> {
        match &self.work {
            Work::Change(change) => Some(change),
            _ => None,
        }
    }

    fn chore(&self) -> Option<&Chore> {
        match &self.work {
            Work::Chore(chore) => Some(chore),
            _ => None,
        }
    }

    fn finish(self, written: &Result<HashSet<i64>, StoreError>) {
        let result = match written {
            Ok(won) if self.change().is_some_and(|change| !won.contains(&change.game.key)) => Err(StoreError::Conflict),
            Ok(_) => Ok(()),
            Err(error) => Err(error.clone()),
        };
        (self.settled)(result.is_ok());
        // The caller may have hung up. The write stands all the same.
        let _ = self.answer.send(result);
    }
}

pub(super) async fn run(mut connection: SqliteConnection, mut queue: mpsc::Receiver<Job>) {
    let mut waiting = Vec::new();
    let mut is_closing = false;
    while !is_closing && queue.recv_many(&mut waiting, BATCH).await > 0 {
        is_closing = waiting.iter().any(|job| matches!(job.work, Work::Close));
        while !waiting.is_empty() {
            // A second change to a game waits for the next round, where the version check decides it.
            let mut games = HashSet::new();
            let batch = waiting.extract_if(.., |job| job.change().is_none_or(|change| games.insert(change.game.key)));
            commit(&mut connection, batch.collect()).await;
        }
    }
    if let Err(error) = connection.close().await {
        tracing::error!(%error, "the database did not close cleanly");
    }
}

async fn commit(connection: &mut SqliteConnection, batch: Vec<Job>) {
    let changes: Vec<_> = batch.iter().filter_map(Job::change).collect();
    let chores: Vec<_> = batch.iter().filter_map(Job::chore).collect();
    let written = write(connection, &changes, &chores).await;
    if written.is_ok() || batch.len() == 1 {
        batch.into_iter().for_each(|job| job.finish(&written));
        return;
    }
    // One bad write must not take the others with it.
    for job in batch {
        let (change, chore) = (job.change(), job.chore());
        let written = write(connection, change.as_slice(), chore.as_slice()).await;
        job.finish(&written);
    }
}

async fn write(
    connection: &mut SqliteConnection,
    changes: &[&Change],
    chores: &[&Chore],
) -> Result<HashSet<i64>, StoreError> {
    if changes.is_empty() && chores.is_empty() {
        return Ok(HashSet::new());
    }
    // Plain statements, not sqlx's transactions: SQLite rolls back by itself when the disk is full, and
    // sqlx would then count a transaction as open for ever.
    let written = async {
        sqlx::query("BEGIN IMMEDIATE").execute(&mut *connection).await?;
        let won = games::apply(connection, changes).await?;
        for chore in chores {
            chores::apply(connection, chore).await?;
        }
        sqlx::query("COMMIT").execute(&mut *connection).await?;
        Ok(won)
    }
    .await;
    if written.is_err() {
        let _ = sqlx::query("ROLLBACK").execute(connection).await;
    }
    written
}
