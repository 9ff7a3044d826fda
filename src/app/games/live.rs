//! Following a game as it changes. A subscriber is only woken, and then reads the latest version, so a slow one
//! skips versions and holds nobody up.

use std::sync::Arc;

use tokio::sync::watch;

use crate::app::limits::{Client, Slot};
use crate::app::shared::cache::Cache;
use crate::app::{App, Wakeups, games};
use crate::domain::game::Grant;
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::store::Signal;
use crate::store::format::game as stored;

pub struct Subscription {
    wakeups: Arc<Wakeups>,
    _slot: Slot,
    game: i64,
    /// The subscriber's side, or `None` for a spectator.
    side: Option<Side>,
    changes: watch::Receiver<()>,
}

impl Subscription {
    /// Waits for a write to the game, which may be one that this subscriber cannot see. False if none will come.
    pub async fn next_change(&mut self) -> bool {
        self.changes.changed().await.is_ok()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if let Some(side) = self.side {
            let mut watching = self.wakeups.watching();
            if let Some(count @ 2..) = watching.remove(&(self.game, side)) {
                watching.insert((self.game, side), count - 1);
            }
        }
        let mut games = self.wakeups.subscribers.games();
        // The receiver is dropped under the lock. Otherwise two subscribers that leave together could each see the
        // other, and neither would remove the entry.
        self.changes = watch::channel(()).1;
        if let Some(games) = games.as_mut().filter(|games| games.get(&self.game).is_some_and(watch::Sender::is_closed))
        {
            games.remove(&self.game);
        }
    }
}

/// Reacts to a write by another replica or by a command, or to the loss of the database.
pub fn on_signal(app: &App, signal: Signal) {
    match signal {
        Signal::Games(games) => {
            games.iter().for_each(|&game| app.wakeups.subscribers.wake(game));
            app.wakeups.homes.note_changed_elsewhere(games);
        }
        Signal::Lost => return app.note_lost_database(),
        Signal::Anything => {
            app.cache.clear();
            app.tournaments.forget();
            app.wakeups.subscribers.wake_all();
            app.wakeups.homes.wake_all();
            app.wakeups.mail_retry.notify_one();
        }
    }
    app.wakeups.wake_all_jobs();
}

/// Evicts games that have new versions because their places or people have changed, and wakes their followers.
pub(in crate::app) fn on_outdated(cache: &Cache, wakeups: &Wakeups, games: &[i64]) {
    for game in games {
        cache.remove(game);
        wakeups.subscribers.wake(*game);
    }
    wakeups.homes.note_changed_elsewhere(games.into());
    wakeups.wake_all_jobs();
}

/// Checks the link, and subscribes to its game. Read the game after this, so that no change falls in between.
pub async fn follow(app: &App, client: Client, grant: Grant) -> Result<Subscription, Refusal> {
    games::open(app, grant).await?;
    subscribe(app, client, stored::key(grant.game), grant.role.viewer().side())
}

/// Subscribes to the writes under a game's key, or a tournament's.
pub(in crate::app) fn subscribe(
    app: &App,
    client: Client,
    game: i64,
    side: Option<Side>,
) -> Result<Subscription, Refusal> {
    let slot = app.limits.open_stream(client)?;
    let changes = match app.wakeups.subscribers.games().as_mut() {
        Some(games) => games.entry(game).or_default().subscribe(),
        // The server is stopping, so the stream gets a channel that is already closed.
        None => watch::channel(()).1,
    };
    if let Some(side) = side {
        *app.wakeups.watching().entry((game, side)).or_default() += 1;
    }
    Ok(Subscription { wakeups: app.wakeups.clone(), _slot: slot, game, side, changes })
}

/// Whether a player has their game open on this server.
pub fn is_watching(app: &App, game: i64, side: Side) -> bool {
    app.wakeups.watching().contains_key(&(game, side))
}

/// Ends every stream, which would otherwise keep the server from stopping.
pub fn close_all(app: &App) {
    app.wakeups.subscribers.games().take();
    app.wakeups.homes.wake_all();
}
