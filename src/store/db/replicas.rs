//! Several servers on one PostgreSQL database: hearing of each other's writes, and locking work.
//!
//! Each server has one session for both. A `WorkLock` is an advisory lock of that session, so it ends when its holder
//! dies, or has been silent for 15 seconds.

use std::convert::Infallible;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sha2::{Digest, Sha256};
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{interval, sleep, timeout};
use uuid::Uuid;

use super::sql::{Connection, Statement, TIMEOUT, sql};
use crate::store::{Access, Signal, Store, StoreError};

const CHANNEL: &str = "penpawn";
/// A notification must be shorter than 8,000 bytes, and a key takes up to 20.
const KEYS_AT_ONCE: usize = 380;
const PING_EVERY: Duration = Duration::from_secs(3);

/// Servers share this lock, and a command that needs them stopped takes it exclusively.
const SERVING: i64 = i64::from_be_bytes(*b"penpawn\0");

/// The id by which a process recognises its own announcements.
static ORIGIN: LazyLock<String> = LazyLock::new(|| Uuid::new_v4().simple().to_string());

/// The queue of requests to the session, while there is a session. It is bounded by the work that can be under way.
#[derive(Default)]
pub(in crate::store) struct Replicas(Mutex<Option<mpsc::UnboundedSender<LockRequest>>>);

enum LockRequest {
    Take(WorkLock, oneshot::Sender<WorkLock>),
    Release(i64),
}

/// The right to do a piece of work, until it is dropped.
pub struct WorkLock {
    lock: i64,
    /// Set once the lock is held.
    session: Option<mpsc::UnboundedSender<LockRequest>>,
}

impl Drop for WorkLock {
    fn drop(&mut self) {
        // A session that has ended holds no locks.
        if let Some(session) = self.session.take() {
            let _ = session.send(LockRequest::Release(self.lock));
        }
    }
}

impl Store {
    /// Whether other servers may be writing too.
    pub fn is_shared(&self) -> bool {
        matches!(self.location, crate::store::Location::Postgres(_))
    }

    /// Locks a piece of work. Returns `None` if another replica holds the lock, or if that cannot be found out.
    pub async fn try_lock_work(&self, kind: &str, which: &[u8]) -> Option<WorkLock> {
        if !self.is_shared() {
            return Some(WorkLock { lock: 0, session: None });
        }
        let hash = Sha256::new().chain_update(kind).chain_update(which).finalize();
        let claim = WorkLock { lock: i64::from_be_bytes(*hash.first_chunk()?), session: None };
        let (grant, granted) = oneshot::channel();
        self.replicas.session().as_ref()?.send(LockRequest::Take(claim, grant)).ok()?;
        granted.await.ok()
    }
}

impl Replicas {
    fn session(&self) -> MutexGuard<'_, Option<mpsc::UnboundedSender<LockRequest>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn watch(&self, options: &PgConnectOptions, on_signal: &impl Fn(Signal)) -> Infallible {
        loop {
            let Err(error) = self.run_session(options, on_signal).await;
            on_signal(Signal::Lost);
            tracing::error!(%error, "the database cannot be reached; trying again");
            sleep(Duration::from_secs(1)).await;
        }
    }

    async fn run_session(
        &self,
        options: &PgConnectOptions,
        on_signal: &impl Fn(Signal),
    ) -> Result<Infallible, StoreError> {
        let options = options.clone().options([("idle_session_timeout", "15s")]);
        let pool = PgPoolOptions::new().max_connections(1).acquire_timeout(TIMEOUT / 2).connect_lazy_with(options);
        let mut listener = PgListener::connect_with(&pool).await?;
        // A quiet reconnection would lose the locks unnoticed.
        listener.eager_reconnect(false);
        in_time(listener.listen(CHANNEL)).await?;
        in_time(sqlx::query("SELECT pg_advisory_lock_shared($1)").bind(SERVING).execute(&mut listener)).await?;
        let (session, mut requests) = mpsc::unbounded_channel();
        let mut pings = interval(PING_EVERY);
        *self.session() = Some(session.clone());
        on_signal(Signal::Anything);
        loop {
            tokio::select! {
                heard = listener.try_recv() => {
                    let heard = heard?.ok_or(StoreError::Closed)?;
                    match heard.payload().split_once(' ') {
                        Some((origin, _)) if origin == *ORIGIN => {}
                        Some((_, games)) => on_signal(Signal::Games(games.split(' ').filter_map(|game| game.parse().ok()).collect())),
                        None => on_signal(Signal::Anything),
                    }
                }
                Some(request) = requests.recv() => match request {
                    LockRequest::Take(mut claim, grant) => {
                        let take = sqlx::query_scalar("SELECT pg_try_advisory_lock($1)").bind(claim.lock);
                        if in_time(take.fetch_one(&mut listener)).await? {
                            claim.session = Some(session.clone());
                            let _ = grant.send(claim);
                        }
                    }
                    LockRequest::Release(lock) => {
                        in_time(sqlx::query("SELECT pg_advisory_unlock($1)").bind(lock).execute(&mut listener)).await?;
                    }
                },
                _ = pings.tick() => {
                    in_time(sqlx::query("SELECT 1").execute(&mut listener)).await?;
                }
            }
        }
    }
}

async fn in_time<T>(call: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
    Ok(timeout(TIMEOUT, call).await.map_err(|_| StoreError::TimedOut)??)
}

/// Tells the other replicas of a transaction, if and when it commits.
pub(in crate::store) async fn announce(connection: &mut Connection, games: &[i64]) -> sqlx::Result<()> {
    let Connection::Postgres(_) = connection else { return Ok(()) };
    let games: Vec<_> = games.iter().map(i64::to_string).collect();
    // With no games, the jobs are woken all the same.
    for games in games.chunks(KEYS_AT_ONCE).chain(games.is_empty().then_some(&[][..])) {
        connection.run(sql!("SELECT pg_notify(?, ?)", CHANNEL, format!("{} {}", *ORIGIN, games.join(" ")))).await?;
    }
    Ok(())
}

/// Tells every replica that a command has written.
pub(in crate::store) fn notify_external_write() -> Statement {
    sql!("SELECT COUNT(*) FROM pg_notify(?, '')", CHANNEL)
}

/// Takes the lock that `access` needs on PostgreSQL. Returns false if another process holds a conflicting one.
pub(in crate::store) async fn enter(connection: &mut Connection, access: Access) -> sqlx::Result<bool> {
    let query = match (&connection, access) {
        (Connection::Sqlite(_), _) | (_, Access::Beside) => return Ok(true),
        (_, Access::Serve) => sql!("SELECT pg_try_advisory_lock_shared(?)", SERVING),
        (_, Access::Alone) => sql!("SELECT pg_try_advisory_lock(?)", SERVING),
    };
    Ok(connection.all::<bool>(query).await? == [true])
}
