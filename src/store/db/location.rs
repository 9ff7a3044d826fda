//! Where a database is, and connecting to it.

use std::fmt;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions, PgSslMode};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use url::{Position, Url};

use super::sql::{Connection, Pool, TIMEOUT};

/// The parameters that sqlx reads from a URL. It ignores any other.
#[rustfmt::skip]
const PARAMETERS: [&str; 18] = [
    "sslmode", "ssl-mode", "sslrootcert", "ssl-root-cert", "ssl-ca", "sslcert", "ssl-cert", "sslkey", "ssl-key",
    "statement-cache-capacity", "host", "hostaddr", "port", "dbname", "user", "password", "application_name", "options",
];

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

/// Shows the location without the password, and without an `@`, which the log must not hold.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(options) => {
                let name = options.get_database().unwrap_or(options.get_username());
                write!(f, "postgres://{}:{}/{name}", options.get_host(), options.get_port())
            }
        }
    }
}

fn sqlite(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .synchronous(SqliteSynchronous::Full)
        // Deleted data is overwritten, so that an erased address does not linger in the file.
        .pragma("secure_delete", "ON")
        // Temporary data stays in memory, since the root of a container is read-only.
        .pragma("temp_store", "MEMORY")
        .busy_timeout(Duration::from_secs(5))
        .statement_cache_capacity(192)
        // The log may grow to 16 MiB, so that a page which several moves change is copied from it only once.
        .pragma("wal_autocheckpoint", "4000")
        .disable_statement_logging()
}

fn is_local(options: &PgConnectOptions) -> bool {
    let host = options.get_host().trim_matches(['[', ']']);
    options.get_socket().is_some()
        || host.starts_with('/')
        || host == "localhost"
        || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
}

/// sqlx would take any certificate, or none, from a database on another machine.
fn verifying_by_default(options: PgConnectOptions, url: &str) -> PgConnectOptions {
    let has_mode = |url: Url| url.query_pairs().any(|(name, _)| name == "sslmode" || name == "ssl-mode");
    if is_local(&options) || Url::parse(url).is_ok_and(has_mode) {
        options
    } else {
        options.ssl_mode(PgSslMode::VerifyFull)
    }
}

impl Location {
    /// An error never quotes the URL, which may hold a password.
    pub fn parse(url: &str) -> Result<Self, String> {
        if url.starts_with("postgres:") || url.starts_with("postgresql:") {
            let form =
                "write postgres://user:password@host:5432/database, with any of @ : / # ? % in the password escaped";
            // Without this check, the end of an unescaped password would pass for the database's name, and be shown.
            let is_escaped = Url::parse(url).is_ok_and(|parsed| !parsed[Position::BeforePath..].contains(['@', '#']));
            let options = url.parse::<PgConnectOptions>().ok().filter(|_| is_escaped).ok_or(form)?;
            let options = verifying_by_default(options, url);
            // A replica that is cut off must not keep its rows locked.
            let settings = [("idle_in_transaction_session_timeout", "5s"), ("synchronous_commit", "on")];
            return Ok(Self::Postgres(Box::new(
                options.options(settings).application_name("penpawn").disable_statement_logging(),
            )));
        }
        let path = url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:"));
        let path = path.ok_or("write sqlite:PATH or postgres://user:password@host/database")?;
        // "mode=rwc" is in most examples, and is what happens anyway.
        let path = path.strip_suffix("?mode=rwc").unwrap_or(path);
        if path.is_empty() || path.contains(":memory:") || path.contains('?') {
            return Err("it must name a file, with no parameters, such as sqlite:/var/lib/penpawn/penpawn.db".into());
        }
        Ok(Self::Sqlite(percent_encoding::percent_decode_str(path).decode_utf8_lossy().into_owned().into()))
    }

    /// Whether a connection needs a certificate that is good for the host.
    pub fn verifies_certificate(&self) -> bool {
        matches!(self, Self::Postgres(options) if matches!(options.get_ssl_mode(), PgSslMode::VerifyFull))
    }

    /// Returns warnings about what is unsafe or ignored in the URL that this was parsed from. No value is quoted.
    pub fn doubts(&self, url: &str) -> Vec<String> {
        let (Self::Postgres(options), Ok(url)) = (self, Url::parse(url)) else { return Vec::new() };
        let is_known = |name: &str| PARAMETERS.contains(&name) || name.starts_with("options[");
        let unknown = url.query_pairs().map(|(name, _)| name).filter(|name| !is_known(name));
        let mut doubts: Vec<_> =
            unknown.map(|name| format!("its parameter {name:?} is unknown, and is ignored")).collect();
        if !is_local(options)
            && matches!(options.get_ssl_mode(), PgSslMode::Allow | PgSslMode::Prefer | PgSslMode::Require)
        {
            doubts.push(
                "with this sslmode the server's certificate is not verified. Leave it out, or say sslmode=disable on a network of your own".into(),
            );
        }
        doubts
    }

    pub(in crate::store) async fn connect(&self) -> sqlx::Result<Connection> {
        match self {
            Self::Sqlite(path) => sqlite(path).pragma("cache_size", "-16000").connect().await.map(Connection::Sqlite),
            Self::Postgres(options) => {
                let connected = tokio::time::timeout(TIMEOUT, options.connect()).await;
                connected.map_err(|late| sqlx::Error::Io(late.into()))?.map(Connection::Postgres)
            }
        }
    }

    pub(in crate::store) fn readers(&self) -> Pool {
        match self {
            Self::Sqlite(path) => {
                // Connections are kept open, since a new one cannot open while the process is out of files.
                let pool = SqlitePoolOptions::new().max_connections(4).idle_timeout(None).max_lifetime(None);
                let pool = pool.acquire_timeout(TIMEOUT).test_before_acquire(false);
                Pool::Sqlite(pool.connect_lazy_with(sqlite(path).read_only(true)))
            }
            Self::Postgres(options) => {
                let pool = PgPoolOptions::new().max_connections(8).acquire_timeout(TIMEOUT / 2);
                Pool::Postgres(pool.connect_lazy_with((**options).clone()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unverified_certificate_and_a_mistyped_parameter_are_doubted() {
        let doubts = |url: &str| Location::parse(url).unwrap().doubts(url).join(" ");
        for sound in ["127.0.0.1:0/db", "db.invalid:0/db?sslmode=verify-full", "db.invalid:0/db?sslmode=disable"] {
            assert_eq!(doubts(&format!("postgres://ada:secret@{sound}")), "");
        }
        assert!(doubts("postgres://ada@db.invalid:0/db?sslmode=require").contains("not verified"));
        let mistyped = doubts("postgres://ada@db.invalid:0/db?ssl_mode=verify-full");
        assert!(mistyped.contains("\"ssl_mode\" is unknown"), "{mistyped}");
    }

    #[test]
    fn another_machine_is_verified_unless_the_url_says_otherwise() {
        let verifies = |rest: &str| Location::parse(&format!("postgres://ada@{rest}")).unwrap().verifies_certificate();
        assert!(
            verifies("db.invalid:0/db")
                && verifies("localhost:0/db?host=db.invalid")
                && verifies("db.invalid:0/db?ssl=no")
        );
        assert!(!verifies("127.0.0.1:0/db") && !verifies("db.invalid:0/db?sslmode=prefer"));
    }
}
