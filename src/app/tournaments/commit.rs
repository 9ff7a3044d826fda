//! Loading a tournament, and storing its next version together with the games and the mail that it brings.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use jiff::Timestamp;
use quick_cache::sync::Cache;
use tokio::sync::{Mutex, MutexGuard};
use uuid::Uuid;

use super::plan::start_of;
use crate::app::shared::commit::PendingCommit;
use crate::app::shared::retry::retry_on_conflict;
use crate::app::shared::{announce, places};
use crate::app::{App, unavailable};
use crate::domain::game::Moment;
use crate::domain::people::{Place, PlaceId};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{Bulletin, BulletinKind, Decision, Pairing, Tournament, TournamentRole};
use crate::rules::Side;
use crate::store::ChannelWrite;
use crate::store::format::mail::MailDetail;
use crate::store::format::place::Places;
use crate::store::format::{Unreadable, game, place, tournament as stored};
use crate::store::{
    Change, GameWrite, Guard, MailWrite, OutboxRow, PeopleWrite, TournamentRow, TournamentWrite, Write,
};
use crate::text::phrase;

const CACHE_BYTES: u64 = 32 << 20;
const TURNS: usize = 64;

/// One stored version of a tournament.
pub struct CachedTournament {
    pub tournament: Tournament,
    pub version: i64,
    /// When the tournament is due, according to its row. A change to one of its places makes the row due.
    due_at: Option<i64>,
    /// Roughly how many bytes the tournament takes in memory.
    size: usize,
    /// Roughly how many bytes the tournament takes in the database, without its games.
    pub(super) stored_bytes: usize,
}

#[derive(Clone)]
struct Size;

impl quick_cache::Weighter<Uuid, Arc<CachedTournament>> for Size {
    fn weight(&self, _: &Uuid, cached: &Arc<CachedTournament>) -> u64 {
        cached.size as u64
    }
}

pub struct TournamentCache {
    /// An entry is used only once its version has been compared with the row's.
    cache: Cache<Uuid, Arc<CachedTournament>, Size>,
    /// Writers to one tournament queue here, or a whole club that answers its mail would race. The version check still
    /// decides between replicas.
    turns: [Mutex<()>; TURNS],
}

impl Default for TournamentCache {
    fn default() -> Self {
        Self { cache: Cache::with_weighter(64, CACHE_BYTES, Size), turns: std::array::from_fn(|_| Mutex::new(())) }
    }
}

impl TournamentCache {
    pub fn forget(&self) {
        self.cache.clear();
    }
}

/// The right to write to a tournament, until it is dropped. Nobody may hold two.
pub(in crate::app) struct WriteLock<'a> {
    pub app: &'a App,
    pub id: Uuid,
    _held: MutexGuard<'a, ()>,
}

/// A tournament's next version, not yet stored.
pub(in crate::app) struct PendingTournament {
    pub next: Arc<CachedTournament>,
    /// The row to store, or `None` if nothing has changed.
    row: Option<TournamentRow>,
    /// The other writes that stand or fall with this version.
    pub writes: Vec<Write>,
    /// How many games and bulletins this version brings.
    pub cost: usize,
    /// The home key of each player who gets a game, with the game's key.
    homes: Vec<(Vec<u8>, i64)>,
}

impl CachedTournament {
    /// Wraps a tournament that is not stored yet.
    pub fn unsaved(tournament: Tournament) -> Self {
        Self { tournament, version: 0, due_at: None, size: 0, stored_bytes: 0 }
    }

    fn new(tournament: Tournament, row: &TournamentRow) -> Self {
        let size = row.json.len() + 2 * size_of::<Place>() * tournament.entrants.len();
        let stored_bytes = row.json.len() + place::STORED_BYTES * tournament.entrants.len();
        Self { tournament, version: row.version, due_at: row.due_at, size, stored_bytes }
    }

    /// Whether the row's `due_at` is wrong,
    /// so that the row must be written again for the tournament to be looked at in time.
    pub fn is_misfiled(&self) -> bool {
        self.due_at != self.tournament.due_at().map(Timestamp::as_millisecond)
    }
}

impl PendingTournament {
    /// Decides a command away from the request threads, since it may pair a round and set up its games.
    pub async fn decide(
        app: &App,
        before: Arc<CachedTournament>,
        command: impl FnOnce(&mut Tournament, Moment) -> Decision + Send + 'static,
    ) -> Result<Self, Refusal> {
        let (earlier, at) = (before.clone(), app.moment());
        let decide = move || {
            let mut next = earlier.tournament.clone();
            command(&mut next, at).map(|bulletins| (next, bulletins))
        };
        let (mut next, bulletins) = app.run_holding_lock(decide).await??;
        places::name_takers(app, next.places_mut().collect()).await?;
        let followers = places::follow(app, &Vec::from_iter(next.places().map(|(_, place)| place))).await?;
        let players: BTreeSet<_> =
            new_pairings(&before.tournament, &next).flat_map(|pairing| pairing.players).collect();
        let places: Vec<_> = players.into_iter().map(|player| &next.player(player).place).collect();
        let vacations = places::vacations(app, &places).await?;
        let link = app.links.tournament(next.grant(TournamentRole::Spectator));
        let mut pending =
            app.run_holding_lock(move || Self::new(before, next, &bulletins, &vacations, &link, at)).await??;
        pending.writes.extend(followers);
        Ok(pending)
    }

    /// Returns the change as a write, so that it can stand or fall with another tournament's.
    pub fn into_write(self) -> Option<Write> {
        Some(Write::Guarded(Guard::Tournament(self.row?), self.writes))
    }

    /// `link` is the public page, and `vacations` are those of the people who get games.
    fn new(
        before: Arc<CachedTournament>,
        mut next: Tournament,
        bulletins: &[Bulletin],
        vacations: &HashMap<PlaceId, Timestamp>,
        link: &str,
        at: Moment,
    ) -> Result<Self, Refusal> {
        let is_new = before.version == 0;
        if !is_new && bulletins.is_empty() && next == before.tournament && !before.is_misfiled() {
            return Ok(Self { next: before, row: None, writes: Vec::new(), cost: 0, homes: Vec::new() });
        }
        next.revision = next.revision.saturating_add(1);
        let places: Vec<_> = next.places_mut().filter_map(|place| place::save(place, None)).collect();
        let paired: Vec<_> = new_pairings(&before.tournament, &next).collect();
        let games: Arc<[Change]> =
            paired.iter().map(|pairing| new_game(&next, pairing, vacations, link, at)).collect::<Result<_, _>>()?;
        let listed = |pairing: &&Pairing| {
            let (key, keys) =
                (game::key(pairing.game), pairing.players.map(|player| place::home_keys(&next.player(player).place)));
            keys.into_iter().flatten().map(move |home| (home, key))
        };
        let homes = paired.iter().flat_map(listed).collect();
        let mail = |&owed: &Bulletin| {
            let readers = if owed.kind == BulletinKind::Replaced { &before.tournament } else { &next };
            let to = readers.place(owed.to)?;
            let row = announce::bulletin(next.id, owed, to, at.now)?;
            // The place will no longer have this address, nor know who typed it.
            let detail = (owed.kind == BulletinKind::Replaced).then(|| MailDetail::typed_by(to.named_by).to_json());
            Some(OutboxRow { detail, ..row })
        };
        let cost = games.len() + bulletins.len();
        let mut writes = Vec::from_iter((!places.is_empty()).then_some(PeopleWrite::StorePlaces(places).into()));
        let roster =
            |tournament: &Tournament| tournament.places().map(|(_, place)| place.id.0).collect::<BTreeSet<_>>();
        if is_new || roster(&next) != roster(&before.tournament) {
            writes.push(
                TournamentWrite::SetRoster { owner: next.id.to_string(), places: roster(&next).into_iter().collect() }
                    .into(),
            );
        }
        writes.extend([
            GameWrite::Add(games).into(),
            MailWrite::Queue(bulletins.iter().filter_map(mail).collect()).into(),
        ]);
        let (tournament, news) = (next.id, next.news_since(&before.tournament));
        let calls = (!news.is_empty()).then(|| ChannelWrite::TellOfTournament {
            tournament,
            news,
            at: at.now.as_millisecond(),
        });
        writes.extend(calls.map(Write::from));
        let row = stored::row(&next, before.version + 1);
        let next = Arc::new(CachedTournament::new(next, &row));
        Ok(Self { next, row: Some(row), writes, cost, homes })
    }
}

fn new_pairings<'a>(before: &Tournament, next: &'a Tournament) -> impl Iterator<Item = &'a Pairing> {
    let mut known = before.pairings.iter().map(|pairing| pairing.game);
    next.pairings.iter().filter(move |pairing| known.next() != Some(pairing.game))
}

fn new_game(
    tournament: &Tournament,
    pairing: &Pairing,
    vacations: &HashMap<PlaceId, Timestamp>,
    link: &str,
    at: Moment,
) -> Result<Change, Refusal> {
    let start = start_of(&tournament.format, tournament.dice_for(pairing))?;
    let (mut game, events) = tournament.new_game(pairing, start, link, at);
    for side in Side::BOTH {
        game.begin_on_leave(side, vacations.get(&game.seat(side).place.id).copied(), at);
    }
    Ok(PendingCommit::new(None, game, &events, at).into_change())
}

pub(in crate::app) async fn load(app: &App, id: Uuid) -> Result<Arc<CachedTournament>, Refusal> {
    let version = app.store.tournament_version(&id.to_string()).await.map_err(unavailable)?;
    load_since(app, id, version.ok_or_else(gone)?)
        .await?
        .map_err(|error| unavailable(format!("tournament {id} has {error}")))
}

/// Loads a tournament whose version has just been read.
pub(in crate::app) async fn load_since(
    app: &App,
    id: Uuid,
    version: i64,
) -> Result<Result<Arc<CachedTournament>, Unreadable>, Refusal> {
    if let Some(cached) = app.tournaments.cache.get(&id).filter(|cached| cached.version == version) {
        return Ok(Ok(cached));
    }
    let read = retry_on_conflict(|| async {
        let key = id.to_string();
        let row = app.store.tournament(&key).await.map_err(unavailable)?.ok_or_else(gone)?;
        let places = app.store.places_in(&key).await.map_err(unavailable)?;
        // The places are read apart from the row, so they match it only if its version has not changed.
        if app.store.tournament_version(&key).await.map_err(unavailable)? != Some(row.version) {
            return Ok(None);
        }
        let read = Places::read(places).and_then(|places| stored::read(&row, &places));
        Ok(Some(read.map(|tournament| Arc::new(CachedTournament::new(tournament, &row)))))
    })
    .await?;
    Ok(read.inspect(|cached| app.tournaments.cache.insert(id, cached.clone())))
}

/// Loads tournaments by their ids and versions. Any that has just been deleted, or is damaged, is left out.
pub(in crate::app) async fn load_all(
    app: &App,
    listed: Vec<(String, i64)>,
) -> Result<Vec<Arc<CachedTournament>>, Refusal> {
    let mut all = Vec::new();
    for (id, version) in listed {
        match Refusal::unless_gone(load_since(app, id.parse().map_err(unavailable)?, version).await)? {
            Some(Ok(cached)) => all.push(cached),
            Some(Err(error)) => tracing::error!("tournament {id} has {error}, and is left out of a list"),
            None => {}
        }
    }
    Ok(all)
}

fn gone() -> Refusal {
    Code::NotFound.because(phrase!("tournament-gone"))
}

impl<'a> WriteLock<'a> {
    pub async fn take(app: &'a App, id: Uuid) -> Self {
        Self { app, id, _held: app.tournaments.turns[id.as_u128() as usize % TURNS].lock().await }
    }

    /// Stores the tournament's next version. Returns `None` if another write came first.
    pub async fn commit(&self, pending: PendingTournament) -> Result<Option<Arc<CachedTournament>>, Refusal> {
        let PendingTournament { next, row, writes, homes, .. } = pending;
        let (next, row) = match row {
            Some(row) => (next, row),
            None if writes.is_empty() => return Ok(Some(next)),
            None => {
                let row = stored::row(&next.tournament, next.version + 1);
                (Arc::new(CachedTournament::new(next.tournament.clone(), &row)), row)
            }
        };
        // A member or a person that was read apart from the tournament may have changed since,
        // without its version showing it.
        let is_certain = !writes.iter().any(|write| write.changes_places());
        if !self.app.commit_guarded(Guard::Tournament(row), writes).await? {
            return Ok(None);
        }
        if is_certain {
            self.app.tournaments.cache.insert(self.id, next.clone());
        }
        self.app.wakeups.homes.wake(&homes);
        self.app.wakeups.subscribers.wake(game::key(self.id));
        self.app.wakeups.wake_all_jobs();
        Ok(Some(next))
    }

    /// Makes a change that no link asks for and that nobody is told of, and then brings the games into step.
    pub async fn change(
        &self,
        change: impl Fn(&mut Tournament, Moment) + Clone + Send + 'static,
    ) -> Result<(), Refusal> {
        retry_on_conflict(|| {
            let change = change.clone();
            let command = move |tournament: &mut Tournament, at| {
                change(tournament, at);
                Ok(Vec::new())
            };
            async {
                self.commit(PendingTournament::decide(self.app, load(self.app, self.id).await?, command).await?).await
            }
        })
        .await?;
        self.settle().await.map(drop)
    }
}
