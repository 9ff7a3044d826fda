//! Loading a tournament, and storing its next version together with the games and the mail that it brings.

use std::sync::Arc;

use quick_cache::sync::Cache;
use tokio::sync::{Mutex, MutexGuard};
use uuid::Uuid;

use crate::app::commit::{PendingCommit, retry_on_conflict};
use crate::app::positions::Setup;
use crate::app::{App, announce, unavailable};
use crate::domain::game::Moment;
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{Bulletin, Decision, Pairing, Tournament, TournamentGrant};
use crate::store::format::{bulletin, tournament as stored};
use crate::store::{Change, Guard, TournamentRow, Write};
use crate::text::phrase;

const CACHE_BYTES: u64 = 32 << 20;
const TURNS: usize = 64;

/// One stored version of a tournament.
pub struct CachedTournament {
    pub tournament: Tournament,
    pub version: i64,
    /// Of its JSON, which is about what it takes in memory.
    size: usize,
}

#[derive(Clone)]
struct Size;

impl quick_cache::Weighter<Uuid, Arc<CachedTournament>> for Size {
    fn weight(&self, _: &Uuid, cached: &Arc<CachedTournament>) -> u64 {
        cached.size as u64
    }
}

pub struct Memory {
    /// An entry is used only once its version has been compared with the row's.
    cache: Cache<Uuid, Arc<CachedTournament>, Size>,
    /// Writers to one tournament queue here, or a whole club that answers its mail would race. The version check still
    /// decides between replicas.
    turns: [Mutex<()>; TURNS],
}

impl Default for Memory {
    fn default() -> Self {
        Self { cache: Cache::with_weighter(64, CACHE_BYTES, Size), turns: std::array::from_fn(|_| Mutex::new(())) }
    }
}

impl Memory {
    pub fn forget(&self) {
        self.cache.clear();
    }
}

/// The right to write to a tournament, until it is dropped. Nobody may hold two.
pub(in crate::app) struct Turn<'a> {
    pub app: &'a App,
    pub id: Uuid,
    _held: MutexGuard<'a, ()>,
}

/// A tournament's next version, not yet stored.
pub(in crate::app) struct Pending {
    pub next: Arc<CachedTournament>,
    /// `None` if nothing has changed.
    row: Option<TournamentRow>,
    /// Whatever stands or falls with it.
    pub writes: Vec<Write>,
    /// How many games and messages it brings.
    pub cost: usize,
    /// Each player who gets a game, with its key.
    homes: Vec<(Vec<u8>, i64)>,
}

impl CachedTournament {
    /// For a tournament that is not stored.
    pub fn unsaved(tournament: Tournament) -> Self {
        Self { tournament, version: 0, size: 0 }
    }
}

impl Pending {
    /// `link` is the public page.
    fn new(
        before: Arc<CachedTournament>,
        mut next: Tournament,
        bulletins: &[Bulletin],
        link: &str,
        at: Moment,
    ) -> Result<Self, Refusal> {
        let is_new = before.version == 0;
        if !is_new && bulletins.is_empty() && next == before.tournament {
            return Ok(Self { next: before, row: None, writes: Vec::new(), cost: 0, homes: Vec::new() });
        }
        next.revision = next.revision.saturating_add(1);
        let mut known = before.tournament.pairings.iter().map(|pairing| pairing.game);
        let paired: Vec<_> = next.pairings.iter().filter(|pairing| known.next() != Some(pairing.game)).collect();
        let games: Arc<[Change]> =
            paired.iter().map(|pairing| new_game(&next, pairing, link, at)).collect::<Result<_, _>>()?;
        let homes =
            games.iter().flat_map(|game| &game.home_seats).map(|seat| (seat.player.clone(), seat.game)).collect();
        let mail = |&owed: &Bulletin| {
            announce::bulletin(bulletin::side(next.id, owed), bulletin::kind(owed.kind), next.contact(owed.to)?, at.now)
        };
        let cost = games.len() + bulletins.len();
        let mut writes = vec![Write::AddGames(games), Write::QueueMail(bulletins.iter().filter_map(mail).collect())];
        let memberships = stored::memberships(&next);
        if is_new || memberships != stored::memberships(&before.tournament) {
            writes.push(Write::SetMemberships { owner: next.id.to_string(), rows: memberships });
        }
        writes.extend(newly_proven(&before.tournament, &next).map(Write::ProveInbox));
        let row = stored::row(&next, before.version + 1);
        let next = Arc::new(CachedTournament { tournament: next, version: row.version, size: row.json.len() });
        Ok(Self { next, row: Some(row), writes, cost, homes })
    }
}

fn new_game(tournament: &Tournament, pairing: &Pairing, link: &str, at: Moment) -> Result<Change, Refusal> {
    let format = &tournament.format;
    let setup = Setup {
        variant: Some(&format.variant),
        fen: format.fen.as_deref(),
        move_limit: format.move_limit,
        tablebase_claims: format.tablebase_claims,
        ..Setup::default()
    };
    let (game, events) = tournament.new_game(pairing, setup.history(Some(tournament.dice_for(pairing)))?, link, at);
    Ok(PendingCommit::new(None, game, &events, at).into_change())
}

/// The inboxes of the addresses that have just been confirmed.
fn newly_proven(before: &Tournament, next: &Tournament) -> impl Iterator<Item = Vec<u8>> {
    let was_confirmed = |reader| before.contact(reader).is_some_and(|contact| contact.is_confirmed);
    let confirmed = next.contacts().filter(move |&(reader, contact)| contact.is_confirmed && !was_confirmed(reader));
    confirmed.filter_map(|(_, contact)| Some(contact.address.as_ref()?.inbox().0.into()))
}

pub(in crate::app) async fn load(app: &App, id: Uuid) -> Result<Arc<CachedTournament>, Refusal> {
    let version = app.store.tournament_version(&id.to_string()).await.map_err(unavailable)?;
    load_since(app, id, version.ok_or_else(gone)?).await
}

/// For a tournament whose version has just been read.
async fn load_since(app: &App, id: Uuid, version: i64) -> Result<Arc<CachedTournament>, Refusal> {
    if let Some(cached) = app.tournaments.cache.get(&id).filter(|cached| cached.version == version) {
        return Ok(cached);
    }
    let row = app.store.tournament(&id.to_string()).await.map_err(unavailable)?.ok_or_else(gone)?;
    let tournament = stored::read(&row).map_err(|error| unavailable(format!("tournament {id} has {error}")))?;
    let cached = Arc::new(CachedTournament { tournament, version: row.version, size: row.json.len() });
    app.tournaments.cache.insert(id, cached.clone());
    Ok(cached)
}

/// By their ids and versions. Any that has just been deleted is left out.
pub(in crate::app) async fn load_all(
    app: &App,
    listed: Vec<(String, i64)>,
) -> Result<Vec<Arc<CachedTournament>>, Refusal> {
    let mut all = Vec::new();
    for (id, version) in listed {
        all.extend(Refusal::unless_gone(load_since(app, id.parse().map_err(unavailable)?, version).await)?);
    }
    Ok(all)
}

fn gone() -> Refusal {
    Code::NotFound.because(phrase!("tournament-gone"))
}

impl<'a> Turn<'a> {
    pub async fn take(app: &'a App, id: Uuid) -> Self {
        Self { app, id, _held: app.tournaments.turns[id.as_u128() as usize % TURNS].lock().await }
    }

    /// It runs away from the request threads, since it may pair a round and set up its games.
    pub async fn decide(
        &self,
        before: Arc<CachedTournament>,
        command: impl FnOnce(&mut Tournament, Moment) -> Decision + Send + 'static,
    ) -> Result<Pending, Refusal> {
        let (link, at) = (self.app.links.tournament(TournamentGrant::public(self.id)), self.app.moment());
        let decide = move || {
            let mut next = before.tournament.clone();
            let bulletins = command(&mut next, at)?;
            Pending::new(before, next, &bulletins, &link, at)
        };
        self.app.run_blocking(decide).await?
    }

    /// Gives `None` if another write came first.
    pub async fn commit(&self, pending: Pending) -> Result<Option<Arc<CachedTournament>>, Refusal> {
        let Pending { next, row, writes, homes, .. } = pending;
        let (next, row) = match row {
            Some(row) => (next, row),
            None if writes.is_empty() => return Ok(Some(next)),
            None => {
                let row = stored::row(&next.tournament, next.version + 1);
                let tournament = next.tournament.clone();
                (Arc::new(CachedTournament { tournament, version: row.version, size: next.size }), row)
            }
        };
        if !self.app.commit_guarded(Guard::Tournament(row), writes).await? {
            return Ok(None);
        }
        self.app.tournaments.cache.insert(self.id, next.clone());
        self.app.wakeups.homes.wake(&homes);
        self.app.wakeups.wake_all_jobs();
        Ok(Some(next))
    }

    /// For a change that no link asks for, and that nobody is told of. Its games follow.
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
            async { self.commit(self.decide(load(self.app, self.id).await?, command).await?).await }
        })
        .await?;
        self.settle().await.map(drop)
    }
}
