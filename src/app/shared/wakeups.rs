//! How a commit wakes the background tasks and event streams that it has given something to do.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use quick_cache::sync::Cache;
use tokio::sync::Notify;

use super::listeners::{Followers, Subscribers};
use crate::app::limits::Client;
use crate::rules::Side;

#[derive(Default)]
pub struct Wakeups {
    /// Notified after a commit that may have made mail due.
    pub mail_due: Notify,
    /// Notified when mail is worth trying at once, whatever the mail server said last.
    pub mail_retry: Notify,
    /// Notified when another replica may have queued calls.
    pub calls_due: Notify,
    /// Notified after a commit that leaves the computer something to do.
    pub(in crate::app) computer_due: Notify,
    /// The client that last wrote to each game with a computer player, by the game's key.
    pub(in crate::app) computer_clients: GameClients,
    /// Notified when a review has been asked for.
    pub(in crate::app) review_due: Notify,
    /// Notified when a tournament has a report waiting, or has changed.
    pub(in crate::app) tournament_due: Notify,
    /// Notified when a game falls due before `next_deadline`.
    pub(in crate::app) deadline_moved: Notify,
    /// When the deadline job plans to wake, in milliseconds.
    pub(in crate::app) next_deadline: AtomicI64,
    pub(in crate::app) subscribers: Subscribers,
    pub(in crate::app) homes: Followers,
    /// How many event streams each seat has open, by its game's key.
    watching: Mutex<HashMap<(i64, Side), usize>>,
}

/// A client for each game. It only decides the order of the computer's turns, so entries may be evicted.
pub(in crate::app) struct GameClients(pub Cache<i64, Client>);

impl Default for GameClients {
    fn default() -> Self {
        Self(Cache::new(20_000))
    }
}

impl Wakeups {
    pub(in crate::app) fn watching(&self) -> MutexGuard<'_, HashMap<(i64, Side), usize>> {
        self.watching.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::app) fn note_deadline(&self, due_at: i64) {
        let planned = self.next_deadline.fetch_min(due_at, Ordering::SeqCst);
        if due_at < planned {
            self.deadline_moved.notify_one();
        }
    }

    pub(in crate::app) fn wake_all_jobs(&self) {
        self.mail_due.notify_one();
        self.calls_due.notify_one();
        self.computer_due.notify_one();
        self.review_due.notify_one();
        self.tournament_due.notify_one();
        self.deadline_moved.notify_one();
    }
}
