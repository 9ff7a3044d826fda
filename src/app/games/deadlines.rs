//! Deadlines, reminders and the end of leave, for games that nobody is looking at.

use std::panic::AssertUnwindSafe;
use std::sync::atomic::Ordering;

use futures_util::FutureExt;
use futures_util::future::join_all;
use jiff::Timestamp;

use crate::app::{App, unavailable};
use crate::store::{GameWrite, StoreError};

/// How many games are brought up to date together, and so share a commit.
const BATCH: i64 = 64;

/// How long a game that cannot be brought up to date waits for the next try, in milliseconds.
const RETRY: i64 = 60_000;

/// Brings a batch of due games up to date, and says when the next one is due.
pub async fn catch_up_due(app: &App) -> Result<Option<Timestamp>, StoreError> {
    // This is reset before the query, so that no commit is missed between the query and planning the next wakeup.
    app.wakeups.next_deadline.store(i64::MAX, Ordering::SeqCst);
    let soonest = app.store.soonest_due(BATCH).await?;
    let now = app.now().as_millisecond();
    let due: Vec<_> = soonest.iter().filter(|&&(_, due_at)| due_at <= now).collect();
    let lock = if due.is_empty() { None } else { app.store.try_lock_work("deadlines", &[]).await };
    if lock.is_none() && !due.is_empty() {
        // Another replica holds the lock. Look again soon, in case it dies.
        return Ok(Timestamp::from_millisecond(now + 1000).ok());
    }
    join_all(due.into_iter().map(|&(game, due_at)| catch_up_one(app, game, due_at, now)))
        .await
        .into_iter()
        .collect::<Result<(), _>>()?;
    let Some(&(_, next)) = soonest.first() else { return Ok(None) };
    app.wakeups.next_deadline.fetch_min(next, Ordering::SeqCst);
    Ok(Timestamp::from_millisecond(next).ok())
}

async fn catch_up_one(app: &App, game: i64, from: i64, now: i64) -> Result<(), StoreError> {
    let caught_up = async {
        let Some(before) = app.load_by_key(game).await? else { return Ok(None) };
        let after = app.change(before.game.id, |_, _| Ok(Vec::new())).await?;
        Ok::<_, crate::domain::refusal::Refusal>((after.version == before.version).then(|| after.game.due_at()))
    };
    // One bad game must neither stay at the head of the queue, nor stop the server at every start.
    let to = match AssertUnwindSafe(caught_up)
        .catch_unwind()
        .await
        .unwrap_or_else(|_| Err(unavailable(format!("game {game} has caused a panic"))))
    {
        Ok(None) => return Ok(()),
        Ok(Some(due_at)) => due_at.map(Timestamp::as_millisecond),
        Err(_) => Some(now + RETRY),
    };
    app.store.write(GameWrite::Postpone { game, from, to }.into()).await
}
