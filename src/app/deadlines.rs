//! Deadlines, reminders and the end of leave, for games that nobody is looking at.

use std::sync::atomic::{AtomicI64, Ordering};

use futures_util::future::join_all;
use jiff::Timestamp;
use tokio::sync::Notify;

use super::Service;
use crate::store::{StoreError, Write};

/// Games that are brought up to date together, and so share a commit.
const BATCH: i64 = 64;

/// How long a game that cannot be brought up to date steps aside, in milliseconds.
const RETRY: i64 = 60_000;

/// Wakes the job when a commit brings something due sooner than it had planned for.
#[derive(Default)]
pub struct Alarm {
    set_for: AtomicI64,
    pub bell: Notify,
}

impl Alarm {
    pub(super) fn bring_forward(&self, due_at: i64) {
        if self.set_for.fetch_min(due_at, Ordering::SeqCst) > due_at {
            self.bell.notify_one();
        }
    }
}

impl Service {
    /// Brings a batch of due games up to date, and says when the next one is due.
    pub async fn catch_up_due(&self) -> Result<Option<Timestamp>, StoreError> {
        // Before the query, so that no commit falls between it and the setting of the alarm.
        self.alarm.set_for.store(i64::MAX, Ordering::SeqCst);
        let soonest = self.store.soonest_due(BATCH).await?;
        let now = self.now().as_millisecond();
        let due: Vec<_> = soonest.iter().filter(|&&(_, due_at)| due_at <= now).collect();
        let claim = if due.is_empty() { None } else { self.store.try_lock_work("deadlines", &[]).await };
        if claim.is_none() && !due.is_empty() {
            // Another replica is at it, and may die.
            return Ok(Timestamp::from_millisecond(now + 1000).ok());
        }
        join_all(due.into_iter().map(|&(game, due_at)| self.catch_up_one(game, due_at, now)))
            .await
            .into_iter()
            .collect::<Result<(), _>>()?;
        let Some(&(_, next)) = soonest.first() else { return Ok(None) };
        self.alarm.set_for.fetch_min(next, Ordering::SeqCst);
        Ok(Timestamp::from_millisecond(next).ok())
    }

    async fn catch_up_one(&self, game: i64, from: i64, now: i64) -> Result<(), StoreError> {
        let caught_up = async {
            let Some(before) = self.load_by_key(game).await? else { return Ok(None) };
            let after = self.change(before.game.id, |_, _| Ok(Vec::new())).await?;
            Ok::<_, crate::domain::refusal::Refusal>((after.version == before.version).then(|| after.game.due_at()))
        };
        // One bad game must not stay at the head of the queue.
        let to = match caught_up.await {
            Ok(None) => return Ok(()),
            Ok(Some(due_at)) => due_at.map(Timestamp::as_millisecond),
            Err(_) => Some(now + RETRY),
        };
        self.store.write(Write::PostponeGame { game, from, to }).await
    }
}
