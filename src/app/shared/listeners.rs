//! Who follows a game or a home on this server, so that a commit can wake them.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Notify, watch};

use crate::domain::people::PersonId;

/// Each followed game's channel, by the game's key. `None` once the server is stopping.
pub struct Subscribers(Mutex<Option<HashMap<i64, watch::Sender<()>>>>);

impl Default for Subscribers {
    fn default() -> Self {
        Self(Mutex::new(Some(HashMap::new())))
    }
}

impl Subscribers {
    pub fn games(&self) -> MutexGuard<'_, Option<HashMap<i64, watch::Sender<()>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn wake(&self, game: i64) {
        if let Some(sender) = self.games().as_ref().and_then(|games| games.get(&game)) {
            sender.send_replace(());
        }
    }

    pub fn wake_all(&self) {
        for sender in self.games().iter().flat_map(HashMap::values) {
            sender.send_replace(());
        }
    }

    /// Whether the server is stopping.
    pub fn are_closed(&self) -> bool {
        self.games().is_none()
    }
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The changes that a follower has yet to look at.
#[derive(Default)]
pub struct Unseen {
    pub changes: Mutex<Changes>,
    pub arrived: Notify,
}

#[derive(Default)]
pub struct Changes {
    pub games: BTreeSet<i64>,
    /// Any game may have changed.
    pub everything: bool,
}

impl Unseen {
    pub fn post(&self, add: impl FnOnce(&mut Changes)) {
        add(&mut lock(&self.changes));
        self.arrived.notify_one();
    }

    pub fn take(&self) -> Changes {
        std::mem::take(&mut lock(&self.changes))
    }
}

#[derive(Default)]
pub struct Followers {
    pub by_player: Mutex<HashMap<Vec<u8>, Vec<Arc<Unseen>>>>,
    /// Games changed by other replicas or through their places, whose homes have not been looked up yet.
    pub changed_elsewhere: Unseen,
}

impl Followers {
    /// Wakes the followers of changed games. Each pair is a home key that a game is listed under, and the game's key.
    pub fn wake(&self, changed: &[(Vec<u8>, i64)]) {
        let by_player = lock(&self.by_player);
        for (player, game) in changed {
            for unseen in by_player.get(player).into_iter().flatten() {
                unseen.post(|changes| changes.games.extend([game]));
            }
        }
    }

    /// Makes a player's followers check their link.
    pub fn wake_person(&self, person: PersonId) {
        lock(&self.by_player).get(&person.0[..]).into_iter().flatten().for_each(|unseen| unseen.post(|_| {}));
    }

    pub fn wake_all(&self) {
        lock(&self.by_player).values().flatten().for_each(|unseen| unseen.post(|changes| changes.everything = true));
    }

    pub fn note_changed_elsewhere(&self, games: Vec<i64>) {
        if !lock(&self.by_player).is_empty() {
            self.changed_elsewhere.post(|changes| changes.games.extend(games));
        }
    }
}
