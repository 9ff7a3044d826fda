//! One SQL text and one set of calls for both databases.

use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryStreamExt};
use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{AssertSqlSafe, PgConnection, PgPool, Postgres, Sqlite, SqliteConnection, SqlitePool};

use super::reading::{Readable, Row};
use crate::store::StoreError;

/// How long PostgreSQL gets to answer. A network that is cut gives no error of its own.
pub const TIMEOUT: Duration = Duration::from_secs(10);

/// A value to bind. A null has a type too, since PostgreSQL asks for it.
#[derive(Clone)]
pub enum Value {
    Integer(Option<i64>),
    Flag(Option<bool>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

macro_rules! values_from {
    ($($type:ty => |$given:ident| $value:expr,)*) => {
        $(impl From<$type> for Value {
            fn from($given: $type) -> Self {
                $value
            }
        })*
    };
}

values_from! {
    i64 => |number| Self::Integer(Some(number)),
    Option<i64> => |number| Self::Integer(number),
    bool => |flag| Self::Flag(Some(flag)),
    Option<bool> => |flag| Self::Flag(flag),
    &str => |text| Self::Text(Some(text.to_owned())),
    String => |text| Self::Text(Some(text)),
    Option<String> => |text| Self::Text(text),
    &[u8] => |bytes| Self::Bytes(Some(bytes.to_vec())),
    Vec<u8> => |bytes| Self::Bytes(Some(bytes)),
    Option<Vec<u8>> => |bytes| Self::Bytes(bytes),
}

/// Our own SQL, with a `?` for each value. The marks are not numbered, since SQLite takes quadratic time over those.
#[derive(Clone)]
pub struct Statement {
    pub text: String,
    pub values: Vec<Value>,
    /// Whether it is worth keeping prepared.
    pub is_reused: bool,
}

/// `sql!("SELECT version FROM games WHERE key = ?", key)`
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::db::sql::Statement { text: String::from($text), values: vec![$($value.into()),*], is_reused: true }
    };
}
pub(in crate::store) use sql;

impl Statement {
    /// Builds `(?, ?, ..)`, for `IN`. There must be at least one value.
    pub fn list(values: impl IntoIterator<Item = impl Into<Value>>) -> Self {
        let values: Vec<Value> = values.into_iter().map(Into::into).collect();
        Self { text: format!("({})", vec!["?"; values.len()].join(",")), is_reused: values.len() <= 64, values }
    }

    pub fn then(mut self, more: Self) -> Self {
        self.text.push_str(&more.text);
        self.values.extend(more.values);
        self.is_reused &= more.is_reused;
        self
    }

    fn for_sqlite(self) -> Query<'static, Sqlite, SqliteArguments> {
        let query = sqlx::query(AssertSqlSafe(self.text)).persistent(self.is_reused);
        self.values.into_iter().fold(query, |query, value| match value {
            Value::Integer(number) => query.bind(number),
            Value::Flag(flag) => query.bind(flag),
            Value::Text(text) => query.bind(text),
            Value::Bytes(bytes) => query.bind(bytes),
        })
    }

    fn for_postgres(self) -> Query<'static, Postgres, PgArguments> {
        let parts = self.text.split('?').enumerate();
        let text: String =
            parts.map(|(number, part)| if number == 0 { part.into() } else { format!("${number}{part}") }).collect();
        let query = sqlx::query(AssertSqlSafe(text)).persistent(self.is_reused);
        self.values.into_iter().fold(query, |query, value| match value {
            Value::Integer(number) => query.bind(number),
            Value::Flag(flag) => query.bind(flag),
            // PostgreSQL's text cannot hold a NUL. Players' text has none, but a mail server's might.
            Value::Text(text) => query.bind(text.map(|text| text.replace('\0', "\u{fffd}"))),
            Value::Bytes(bytes) => query.bind(bytes),
        })
    }
}

pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Connection {
    pub fn stream(&mut self, statement: Statement) -> BoxStream<'_, sqlx::Result<Row>> {
        match self {
            Self::Sqlite(connection) => statement.for_sqlite().fetch(connection).map_ok(Row::Sqlite).boxed(),
            Self::Postgres(connection) => statement.for_postgres().fetch(connection).map_ok(Row::Postgres).boxed(),
        }
    }

    pub async fn all<T: Readable>(&mut self, statement: Statement) -> sqlx::Result<Vec<T>> {
        let rows: Vec<Row> = self.stream(statement).try_collect().await?;
        rows.iter().map(Row::read).collect()
    }

    /// Runs a statement, and fails as a lost race does unless it returns exactly `count` rows.
    pub async fn expect_rows(&mut self, count: usize, statement: Statement) -> sqlx::Result<()> {
        let rows: Vec<Row> = self.stream(statement).try_collect().await?;
        (rows.len() == count).then_some(()).ok_or(sqlx::Error::RowNotFound)
    }

    pub async fn number(&mut self, statement: Statement) -> sqlx::Result<i64> {
        self.all(statement).await?.pop().ok_or(sqlx::Error::RowNotFound)
    }

    pub async fn run(&mut self, statement: Statement) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(connection) => statement.for_sqlite().execute(connection).await.map(drop),
            Self::Postgres(connection) => statement.for_postgres().execute(connection).await.map(drop),
        }
    }

    /// Begins a transaction with a plain statement, not through sqlx: SQLite rolls back by itself when the disk is
    /// full, and sqlx would then count a transaction as open for ever.
    pub async fn begin(&mut self) -> sqlx::Result<()> {
        self.run(sql!(if matches!(self, Self::Sqlite(_)) { "BEGIN IMMEDIATE" } else { "BEGIN" })).await
    }

    pub async fn close(self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(connection) => sqlx::Connection::close(connection).await,
            Self::Postgres(connection) => sqlx::Connection::close(connection).await,
        }
    }
}

#[derive(Clone)]
pub enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

impl Pool {
    pub async fn all<T: Readable>(&self, statement: Statement) -> Result<Vec<T>, StoreError> {
        self.all_within(TIMEOUT, statement).await
    }

    pub async fn all_within<T: Readable>(&self, limit: Duration, statement: Statement) -> Result<Vec<T>, StoreError> {
        Ok(self.rows(limit, statement).await?.iter().map(Row::read).collect::<sqlx::Result<_>>()?)
    }

    /// Not generic, and boxed, so that sqlx's code is compiled once and stays out of every caller's future.
    fn rows(&self, limit: Duration, statement: Statement) -> BoxFuture<'_, Result<Vec<Row>, StoreError>> {
        Box::pin(self.fetch(limit, statement))
    }

    async fn fetch(&self, limit: Duration, statement: Statement) -> Result<Vec<Row>, StoreError> {
        match self {
            Self::Sqlite(pool) => {
                // SQLite plans a query anew each time if a bare value might decide about a partial index.
                let statement = Statement { text: statement.text.replace('?', "+?"), ..statement };
                Ok(statement.for_sqlite().fetch_all(pool).await?.into_iter().map(Row::Sqlite).collect())
            }
            Self::Postgres(pool) => {
                let mut connection = pool.acquire().await?;
                let rows = statement.for_postgres().fetch_all(&mut *connection);
                let answered = tokio::time::timeout(limit, rows).await;
                let Ok(rows) = answered else {
                    // Back in the pool, the connection would block its next user for as long as the network is down.
                    drop(connection.detach());
                    return Err(StoreError::TimedOut);
                };
                Ok(rows?.into_iter().map(Row::Postgres).collect())
            }
        }
    }

    pub async fn first<T: Readable>(&self, statement: Statement) -> Result<Option<T>, StoreError> {
        Ok(self.all(statement).await?.into_iter().next())
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::Postgres(pool) => drop(tokio::time::timeout(Duration::from_secs(1), pool.close()).await),
        }
    }
}
