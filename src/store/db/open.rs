//! Opening a database, and who else may be using it.

use futures_util::FutureExt;
use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use sqlx::migrate::MigrateError;
use tokio::sync::mpsc;

use super::replicas::{self, Replicas};
use super::schema::{self, MIGRATIONS};
use super::secret;
use super::sql::{Connection, sql};
use super::versions::Versions;
use super::writer::{self, Writer};
use crate::access::token::Signer;
use crate::store::{Location, Store, StoreError, private_files};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// For a server, which creates the database if need be. SQLite has one server at a time.
    Serve,
    /// For a command that works whether or not a server runs.
    Beside,
    /// For a command that needs every server stopped.
    Alone,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("there is no Penpawn database there")]
    Missing,
    #[error("another Penpawn is using it")]
    InUse,
    #[error("it was written by a newer Penpawn, and is left as it is")]
    Newer,
    #[error("it is another program's database, and is left as it is")]
    Foreign,
    #[error("its encoding is {0}, which cannot hold every name. Create one with ENCODING 'UTF8' TEMPLATE template0")]
    Encoding(String),
    #[error("it already holds games or tournaments")]
    NotEmpty,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error(
        "PENPAWN_SECRET is not the secret that its links were signed with. {0}, or see `penpawn replace-secret --help`"
    )]
    WrongSecret(&'static str),
    #[error("its links were signed with a PENPAWN_SECRET, which is not set now")]
    MissingSecret,
    #[error(transparent)]
    Migration(#[from] MigrateError),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// A connection to a database that is up to date, with the lock that its access needs.
pub(in crate::store) struct OpenDatabase {
    pub connection: Connection,
    pub lock: Option<File>,
}

impl OpenDatabase {
    pub async fn new(location: &Location, access: Access, may_create: bool) -> Result<Self, OpenError> {
        let mut lock = None;
        if let Location::Sqlite(path) = location {
            if !may_create && !path.try_exists()? {
                return Err(OpenError::Missing);
            }
            lock = try_lock(path)?;
            if lock.is_none() && access != Access::Beside {
                return Err(OpenError::InUse);
            }
        }
        let mut connection = location.connect().await?;
        if !replicas::enter(&mut connection, access).await? {
            return Err(OpenError::InUse);
        }
        if let Connection::Postgres(_) = connection
            && let Some(encoding) = connection.all::<String>(sql!("SHOW server_encoding")).await?.pop()
            && !matches!(encoding.as_str(), "UTF8" | "SQL_ASCII")
        {
            return Err(OpenError::Encoding(encoding));
        }
        match schema::format(&mut connection, &MIGRATIONS).await? {
            0 if !may_create => return Err(OpenError::Missing),
            format if format == MIGRATIONS.len() && access == Access::Beside => {}
            // A server of an earlier release may be running, and must not have its tables changed.
            _ if access == Access::Beside && lock.is_none() => return Err(OpenError::InUse),
            _ => schema::migrate(&mut connection, location, &MIGRATIONS).await?,
        }
        Ok(Self { connection, lock: lock.filter(|_| access != Access::Beside) })
    }
}

impl Store {
    /// Opens the database, brings it up to date, and gives the signer of its links.
    pub async fn open(location: &Location, access: Access, secret: Option<&str>) -> Result<(Self, Signer), OpenError> {
        let mut opened = OpenDatabase::new(location, access, access == Access::Serve).await?;
        let signer = secret::signer(&mut opened.connection, secret).await?;
        Ok((Self::start(location, opened), signer))
    }

    /// Opens the database for work that signs no link, and so needs no secret.
    pub async fn open_unsigned(location: &Location, access: Access) -> Result<Self, OpenError> {
        Ok(Self::start(location, OpenDatabase::new(location, access, false).await?))
    }

    fn start(location: &Location, OpenDatabase { connection, lock }: OpenDatabase) -> Self {
        let (writer, queue) = mpsc::channel(writer::QUEUE);
        let calls_queued = std::sync::Arc::new(tokio::sync::Notify::new());
        let on_outdated = writer::OutdatedHook::default();
        tokio::spawn(
            Writer {
                location: location.clone(),
                connection: Some(connection),
                calls_queued: calls_queued.clone(),
                on_outdated: on_outdated.clone(),
                locked_out: Default::default(),
                must_checkpoint: false,
            }
            .run(queue)
            .boxed(),
        );
        let readers = location.readers();
        Self {
            location: location.clone(),
            versions: Versions::start(readers.clone()),
            readers,
            writer,
            replicas: Replicas::default(),
            calls_queued,
            on_outdated,
            _lock: lock,
        }
    }
}

/// Takes a SQLite database's lock. Returns `None` if another process holds it.
pub(in crate::store) fn try_lock(path: &Path) -> io::Result<Option<File>> {
    if !path.exists() {
        path.parent().map(private_files::create_folder).transpose()?;
        // The file is created here so that only its owner can read it: it holds addresses and the secret.
        private_files::open(path)?;
    }
    // The lock is on a separate file, because closing any handle on the database would drop SQLite's locks on it.
    let lock = private_files::open(&path.canonicalize()?.with_added_extension("lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
