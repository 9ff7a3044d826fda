//! Opening a SQLite database: the lock, the migrations and the secret.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqlStr, SqliteConnection};
use tokio::sync::mpsc;
use uuid::Uuid;

use super::{Store, writer};
use crate::private_files;
use crate::token::Signer;

/// In order. A released migration is never edited.
const MIGRATIONS: [(&str, &str); 1] = [("games", include_str!("../../migrations/sqlite/0001_games.sql"))];

const READERS: u32 = 4;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("another Penpawn is using it")]
    InUse,
    #[error("it was written by a newer Penpawn, and is left as it is")]
    Newer,
    #[error("PENPAWN_SECRET is not the secret that its links were signed with. {0}")]
    WrongSecret(&'static str),
    #[error("its links were signed with a PENPAWN_SECRET, which is not set now")]
    MissingSecret,
    #[error(transparent)]
    Migration(MigrateError),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl Store {
    /// Opens or creates the database, brings it up to date, and gives the signer of its links.
    pub async fn open(path: &Path, secret: Option<&str>) -> Result<(Self, Signer), OpenError> {
        let lock = lock(path)?;
        let options = SqliteConnectOptions::new()
            .filename(path)
            .synchronous(SqliteSynchronous::Full)
            // So that an erased address does not linger in the file.
            .pragma("secure_delete", "ON")
            .busy_timeout(Duration::from_secs(5))
            .statement_cache_capacity(128)
            .disable_statement_logging();
        let mut connection = options.clone().journal_mode(SqliteJournalMode::Wal).connect().await?;
        migrate(&mut connection).await?;
        let signer = signer(&mut connection, secret).await?;

        let pool = SqlitePoolOptions::new().max_connections(READERS).acquire_timeout(Duration::from_secs(10));
        let readers = pool.test_before_acquire(false).connect_with(options.read_only(true)).await?;
        let (jobs, queue) = mpsc::channel(writer::QUEUE);
        tokio::spawn(writer::run(connection, queue));
        Ok((Self { readers, writer: jobs, _lock: lock }, signer))
    }
}

fn lock(path: &Path) -> Result<File, OpenError> {
    if let Some(folder) = path.parent() {
        private_files::create_folder(folder)?;
    }
    // Made here so that only its owner can read it: it holds addresses and the secret.
    private_files::open(path)?;
    // A file of its own, because closing any handle on the database would drop SQLite's locks on it.
    let lock = private_files::open(&path.canonicalize()?.with_added_extension("lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

async fn migrate(connection: &mut SqliteConnection) -> Result<(), OpenError> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    Migrator::with_migrations(migrations.collect()).run(connection).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => OpenError::Newer,
        error => OpenError::Migration(error),
    })
}

async fn signer(connection: &mut SqliteConnection, given: Option<&str>) -> Result<Signer, OpenError> {
    let stored: Vec<(String, String)> =
        sqlx::query_as("SELECT name, value FROM settings").fetch_all(&mut *connection).await?;
    let setting = |wanted| stored.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str());
    let (name, value, signer) = match (setting("secret"), setting("secret_fingerprint"), given) {
        (Some(own), _, given) if given.is_none_or(|given| given == own) => return Ok(Signer::new(own)),
        (Some(_), ..) => return Err(OpenError::WrongSecret("It holds its own, so leave PENPAWN_SECRET unset")),
        (_, Some(own), Some(given)) if Signer::new(given).fingerprint() == own => return Ok(Signer::new(given)),
        (_, Some(_), Some(_)) => return Err(OpenError::WrongSecret("Set the one that it was first started with")),
        (_, Some(_), None) => return Err(OpenError::MissingSecret),
        (None, None, Some(given)) => ("secret_fingerprint", Signer::new(given).fingerprint(), Signer::new(given)),
        (None, None, None) => {
            let made = format!("{}{}", Uuid::new_v4().simple(), Uuid::new_v4().simple());
            ("secret", made.clone(), Signer::new(&made))
        }
    };
    sqlx::query("INSERT INTO settings (name, value) VALUES ($1, $2)")
        .bind(name)
        .bind(value)
        .execute(connection)
        .await?;
    Ok(signer)
}
