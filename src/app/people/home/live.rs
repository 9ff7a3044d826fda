//! Following all of a player's games. A follower is only told which games to look at, and then reads their latest
//! versions, so a slow one skips versions and holds nobody up.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::{Arc, Mutex};

use super::{MySeat, listed};
use crate::app::App;
use crate::app::limits::{Client, Slot};
use crate::app::shared::listeners::{Changes, Unseen, lock};
use crate::app::shared::persons;
use crate::domain::game::Grant;
use crate::domain::people::{PersonGrant, Resident};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::store::format::people::home_keys;
use crate::text::phrase;

/// The most streams for one player. Each stream remembers a few bytes for every game of theirs.
const STREAMS_FOR_PLAYER: usize = 16;
/// How many games have their players looked up in one query.
const LOOKUP: usize = 500;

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

/// A subscription to every write to a player or their games.
pub struct Watch {
    app: Arc<App>,
    grant: PersonGrant,
    keys: Mutex<BTreeSet<[u8; 16]>>,
    unseen: Arc<Unseen>,
    _slot: Slot,
}

pub struct Follower {
    watch: Watch,
    to_read: VecDeque<(i64, Side)>,
    /// The revision of each seat that the client knows, and the link that it was sent, if any.
    known: HashMap<(i64, Side), (i64, Option<Grant>)>,
}

/// Checks the link, and starts watching. Read the home after this, so that no change falls in between.
pub async fn watch(app: Arc<App>, client: Client, grant: PersonGrant) -> Result<Watch, Refusal> {
    let keys = BTreeSet::from(home_keys(&persons::open(&app, grant).await?));
    let slot = app.limits.open_stream(client)?;
    let unseen = Arc::<Unseen>::default();
    {
        let mut by_player = lock(&app.wakeups.homes.by_player);
        if by_player.get(&grant.person.0[..]).is_some_and(|followers| followers.len() >= STREAMS_FOR_PLAYER) {
            return Err(Code::RateLimited.because(phrase!("player-too-many-streams", most = STREAMS_FOR_PLAYER)));
        }
        keys.iter().for_each(|key| by_player.entry(key.into()).or_default().push(unseen.clone()));
    }
    Ok(Watch { app, grant, keys: keys.into(), unseen, _slot: slot })
}

impl Watch {
    async fn open(&self) -> Result<Resident, Refusal> {
        let resident = persons::open_resident(&self.app, self.grant).await?;
        // The person may have been given an address since the watch began.
        for key in home_keys(&resident.person).into_iter().filter(|&key| lock(&self.keys).insert(key)) {
            lock(&self.app.wakeups.homes.by_player).entry(key.into()).or_default().push(self.unseen.clone());
        }
        Ok(resident)
    }

    /// Waits for a write, which may be one that the player cannot see. False if the server is stopping.
    pub async fn next_change(&self) -> bool {
        let goes_on = self.has_news().await;
        self.unseen.take();
        goes_on
    }

    async fn has_news(&self) -> bool {
        let pending = {
            let pending = lock(&self.unseen.changes);
            pending.everything || !pending.games.is_empty()
        };
        if !pending && !self.app.wakeups.subscribers.are_closed() {
            self.unseen.arrived.notified().await;
        }
        !self.app.wakeups.subscribers.are_closed()
    }
}

/// Checks the link, and returns a follower that starts by sending each running game.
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
    // A game that changed while the list was read may have just ended, and is news all the same.
    let changed: Vec<_> = lock(&follower.watch.unseen.changes).games.iter().copied().collect();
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
            // The link is checked after the game is read, so that a revoked link is shown nothing that came later.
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
        persons::open(&self.watch.app, self.watch.grant).await.map(|_| None)
    }

    async fn take_news(&mut self) -> Result<(), Refusal> {
        let Changes { mut games, everything } = self.watch.unseen.take();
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
            let Some(followers) = by_player.get_mut(key) else { continue };
            followers.retain(|unseen| !Arc::ptr_eq(unseen, &self.unseen));
            if followers.is_empty() {
                by_player.remove(key);
            }
        }
    }
}
