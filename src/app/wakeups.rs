//! How a commit wakes the background tasks and event streams that it has given something to do.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use quick_cache::sync::Cache;
use tokio::sync::Notify;

use super::home::live::Followers;
use super::limits::Client;
use super::live::Subscribers;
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
    pub(super) computer_due: Notify,
    /// Who last wrote to such a game, by its key.
    pub(super) computer_clients: GameClients,
    /// Notified when a review has been asked for.
    pub(super) review_due: Notify,
    /// Notified when a tournament has a report waiting, or has changed.
    pub(super) tournament_due: Notify,
    /// Notified when a game falls due before `next_deadline`.
    pub(super) deadline_moved: Notify,
    /// When the deadline job plans to wake, in milliseconds.
    pub(super) next_deadline: AtomicI64,
    pub(super) subscribers: Subscribers,
    pub(super) homes: Followers,
    /// How many event streams each seat has open, by its game's key.
    watching: Mutex<HashMap<(i64, Side), usize>>,
}

/// It only decides an order, so it may forget.
pub(super) struct GameClients(pub Cache<i64, Client>);

impl Default for GameClients {
    fn default() -> Self {
        Self(Cache::new(20_000))
    }
}

impl Wakeups {
    pub(super) fn watching(&self) -> MutexGuard<'_, HashMap<(i64, Side), usize>> {
        self.watching.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn note_deadline(&self, due_at: i64) {
        let planned = self.next_deadline.fetch_min(due_at, Ordering::SeqCst);
        if due_at < planned {
            self.deadline_moved.notify_one();
        }
    }

    pub(super) fn wake_all_jobs(&self) {
        self.mail_due.notify_one();
        self.calls_due.notify_one();
        self.computer_due.notify_one();
        self.review_due.notify_one();
        self.tournament_due.notify_one();
        self.deadline_moved.notify_one();
    }
}
