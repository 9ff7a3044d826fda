//! Following all of a player's games. A follower is only told which games to look at, and then reads their latest
//! versions, so a slow one skips versions and holds nobody up.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use super::{MySeat, listed};
use crate::app::limits::{Client, Slot};
use crate::app::{App, people};
use crate::domain::game::Grant;
use crate::domain::people::{PersonGrant, PersonId, Resident};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::store::format::people::home_keys;
use crate::text::phrase;

/// Each remembers a few bytes for every game of its player.
const STREAMS_FOR_PLAYER: usize = 16;
/// Games whose players are looked up in one query.
const LOOKUP: usize = 500;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What somebody has yet to look at.
#[derive(Default)]
struct Inbox {
    pending: Mutex<Pending>,
    arrived: Notify,
}

#[derive(Default)]
struct Pending {
    games: BTreeSet<i64>,
    /// Any game may have changed.
    everything: bool,
}

impl Inbox {
    fn post(&self, add: impl FnOnce(&mut Pending)) {
        add(&mut lock(&self.pending));
        self.arrived.notify_one();
    }

    fn take(&self) -> Pending {
        std::mem::take(&mut lock(&self.pending))
    }
}

#[derive(Default)]
pub(in crate::app) struct Followers {
    by_player: Mutex<HashMap<Vec<u8>, Vec<Arc<Inbox>>>>,
    /// Games that other replicas or their places have changed, whose homes are not known yet.
    changed_elsewhere: Inbox,
}

impl Followers {
    /// Takes pairs of a key that a game is listed under, and the game's key.
    pub fn wake(&self, changed: &[(Vec<u8>, i64)]) {
        let by_player = lock(&self.by_player);
        for (player, game) in changed {
            for inbox in by_player.get(player).into_iter().flatten() {
                inbox.post(|pending| pending.games.extend([game]));
            }
        }
    }

    /// Makes a player's followers check their link.
    pub fn wake_person(&self, person: PersonId) {
        lock(&self.by_player).get(&person.0[..]).into_iter().flatten().for_each(|inbox| inbox.post(|_| {}));
    }

    pub fn wake_all(&self) {
        lock(&self.by_player).values().flatten().for_each(|inbox| inbox.post(|pending| pending.everything = true));
    }

    pub fn note_changed_elsewhere(&self, games: Vec<i64>) {
        if !lock(&self.by_player).is_empty() {
            self.changed_elsewhere.post(|pending| pending.games.extend(games));
        }
    }
}

/// The job that tells followers of other replicas' writes.
pub(in crate::app) async fn pass_on_changes(app: Arc<App>) {
    let followers = &app.wakeups.homes;
    loop {
        followers.changed_elsewhere.arrived.notified().await;
        for games in Vec::from_iter(followers.changed_elsewhere.take().games).chunks(LOOKUP) {
            match app.store.homes_of(games).await {
                Ok(changed) => followers.wake(&changed),
                Err(_) => followers.wake_all(),
            }
        }
    }
}

/// Hears of every write to a player or their games.
pub struct Watch {
    app: Arc<App>,
    grant: PersonGrant,
    keys: Mutex<BTreeSet<[u8; 16]>>,
    inbox: Arc<Inbox>,
    _slot: Slot,
}

pub struct Follower {
    watch: Watch,
    to_read: VecDeque<(i64, Side)>,
    /// The revision of each seat that the client knows, and the link that it was sent, if any.
    known: HashMap<(i64, Side), (i64, Option<Grant>)>,
}

/// Checks the link. Read the home after this, so that no change falls in between.
pub async fn watch(app: Arc<App>, client: Client, grant: PersonGrant) -> Result<Watch, Refusal> {
    let keys = BTreeSet::from(home_keys(&people::open(&app, grant).await?));
    let slot = app.limits.open_stream(client)?;
    let inbox = Arc::<Inbox>::default();
    {
        let mut by_player = lock(&app.wakeups.homes.by_player);
        if by_player.get(&grant.person.0[..]).is_some_and(|inboxes| inboxes.len() >= STREAMS_FOR_PLAYER) {
            return Err(Code::RateLimited.because(phrase!("player-too-many-streams", most = STREAMS_FOR_PLAYER)));
        }
        keys.iter().for_each(|key| by_player.entry(key.into()).or_default().push(inbox.clone()));
    }
    Ok(Watch { app, grant, keys: keys.into(), inbox, _slot: slot })
}

impl Watch {
    async fn open(&self) -> Result<Resident, Refusal> {
        let resident = people::open_resident(&self.app, self.grant).await?;
        // They may have been given an address.
        for key in home_keys(&resident.person).into_iter().filter(|&key| lock(&self.keys).insert(key)) {
            lock(&self.app.wakeups.homes.by_player).entry(key.into()).or_default().push(self.inbox.clone());
        }
        Ok(resident)
    }

    /// Waits for a write, which may be one that the player cannot see. False if the server is stopping.
    pub async fn next_change(&self) -> bool {
        let goes_on = self.has_news().await;
        self.inbox.take();
        goes_on
    }

    async fn has_news(&self) -> bool {
        let pending = {
            let pending = lock(&self.inbox.pending);
            pending.everything || !pending.games.is_empty()
        };
        if !pending && !self.app.wakeups.subscribers.are_closed() {
            self.inbox.arrived.notified().await;
        }
        !self.app.wakeups.subscribers.are_closed()
    }
}

/// Checks the link. The follower starts with each running game.
pub async fn follow(app: Arc<App>, client: Client, grant: PersonGrant) -> Result<Follower, Refusal> {
    let mut follower =
        Follower { watch: watch(app, client, grant).await?, to_read: VecDeque::new(), known: HashMap::new() };
    let resident = follower.watch.open().await?;
    for listed in listed(&follower.watch.app, &resident, 0, i64::MAX).await? {
        let Some(side) = Side::from_id(&listed.side) else { continue };
        if !listed.is_finished {
            follower.to_read.push_back((listed.game, side));
        } else {
            follower.known.insert((listed.game, side), (listed.revision, None));
        }
    }
    // What has changed while the list was read may have ended, and is news all the same.
    let changed: Vec<_> = lock(&follower.watch.inbox.pending).games.iter().copied().collect();
    follower.known.retain(|(game, _), _| changed.binary_search(game).is_err());
    Ok(follower)
}

impl Follower {
    /// The next seat that the client should be sent, if there is one now.
    pub async fn next_seat(&mut self) -> Result<Option<MySeat>, Refusal> {
        if self.to_read.is_empty() {
            self.take_news().await?;
        }
        while let Some(key @ (game, side)) = self.to_read.pop_front() {
            let cached = self.watch.app.load_by_key(game).await?;
            // After the game was read, so that a revoked link is shown nothing that came later.
            let resident = self.watch.open().await?;
            let Some(seat) = cached.and_then(|cached| MySeat::new(cached, side, &resident)) else {
                continue;
            };
            let revision = i64::from(seat.game().revision);
            // A write that the seat cannot see must not show as an event.
            let is_known = self
                .known
                .insert(key, (revision, Some(seat.grant)))
                .is_some_and(|(known, sent)| known == revision && sent.is_none_or(|sent| sent == seat.grant));
            if !is_known {
                return Ok(Some(seat));
            }
        }
        people::open(&self.watch.app, self.watch.grant).await.map(|_| None)
    }

    async fn take_news(&mut self) -> Result<(), Refusal> {
        let Pending { mut games, everything } = self.watch.inbox.take();
        if everything {
            for listed in listed(&self.watch.app, &self.watch.open().await?, 0, i64::MAX).await? {
                let known = Side::from_id(&listed.side).and_then(|side| self.known.get(&(listed.game, side)));
                if !listed.is_finished || known.is_none_or(|&(revision, _)| revision != listed.revision) {
                    games.insert(listed.game);
                }
            }
        }
        self.to_read.extend(games.into_iter().flat_map(|game| Side::BOTH.map(|side| (game, side))));
        Ok(())
    }

    /// Waits until there may be another seat. False if the server is stopping.
    pub async fn next_change(&self) -> bool {
        self.watch.has_news().await
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut by_player = lock(&self.app.wakeups.homes.by_player);
        for key in lock(&self.keys).iter().map(|key| &key[..]) {
            let Some(inboxes) = by_player.get_mut(key) else { continue };
            inboxes.retain(|inbox| !Arc::ptr_eq(inbox, &self.inbox));
            if inboxes.is_empty() {
                by_player.remove(key);
            }
        }
    }
}
