//! Following a game as it changes. A follower is only woken, and then reads the latest version, so a slow one
//! skips versions and holds nobody up.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use super::Service;
use crate::domain::game::Grant;
use crate::store::Signal;
use crate::store::format::game as stored;

/// By the game's key. `None` once the server is stopping.
pub struct Subscribers(Mutex<Option<HashMap<i64, watch::Sender<()>>>>);

impl Default for Subscribers {
    fn default() -> Self {
        Self(Mutex::new(Some(HashMap::new())))
    }
}

impl Subscribers {
    fn games(&self) -> MutexGuard<'_, Option<HashMap<i64, watch::Sender<()>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn wake(&self, game: i64) {
        if let Some(sender) = self.games().as_ref().and_then(|games| games.get(&game)) {
            sender.send_replace(());
        }
    }

    fn wake_all(&self) {
        self.games().iter().flat_map(HashMap::values).for_each(|sender| sender.send_replace(()));
    }

    /// Whether the server is stopping.
    pub fn are_closed(&self) -> bool {
        self.games().is_none()
    }

    /// Ends every stream, which would otherwise keep the server from stopping.
    pub fn close(&self) {
        self.games().take();
    }
}

pub struct Subscription {
    subscribers: Arc<Subscribers>,
    game: i64,
    changes: watch::Receiver<()>,
}

impl Subscription {
    /// Waits for a write to the game, which may be one that this follower cannot see. False if none will come.
    pub async fn next_change(&mut self) -> bool {
        self.changes.changed().await.is_ok()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut games = self.subscribers.games();
        // Under the lock, or two that leave together would each count on the other.
        self.changes = watch::channel(()).1;
        if let Some(games) = games.as_mut().filter(|games| games.get(&self.game).is_some_and(watch::Sender::is_closed))
        {
            games.remove(&self.game);
        }
    }
}

impl Service {
    /// Takes in a write by another replica, or by a command.
    pub fn on_signal(&self, signal: Signal) {
        match signal {
            Signal::Games(games) => games.into_iter().for_each(|game| self.subscribers.wake(game)),
            Signal::Lost => return self.note_lost_database(),
            Signal::Anything => {
                self.cache.clear();
                self.subscribers.wake_all();
                self.mail_retry.notify_one();
            }
        }
        for bell in [&*self.mail_due, &self.computer_due, &self.alarm.bell] {
            bell.notify_one();
        }
    }

    /// Call it before the first read, so that no change falls in between.
    pub fn follow(&self, grant: Grant) -> Subscription {
        let game = stored::key(grant.game);
        let changes = self.subscribers.games().as_mut().map(|games| games.entry(game).or_default().subscribe());
        Subscription {
            subscribers: self.subscribers.clone(),
            game,
            changes: changes.unwrap_or_else(|| watch::channel(()).1),
        }
    }
}
