use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::block_on;

/// A new database on the server in `TEST_POSTGRES_URL`, which is dropped with this.
pub struct Postgres {
    pub url: String,
    name: String,
}

fn server_url() -> Option<String> {
    std::env::var("TEST_POSTGRES_URL").ok().filter(|url| !url.is_empty())
}

fn execute(url: &str, sql: String) -> u64 {
    block_on(async {
        let mut connection = PgConnection::connect(url).await.unwrap();
        let done = sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        done.rows_affected()
    })
}

impl Postgres {
    pub fn if_wanted() -> Option<Self> {
        let (server, name) = (server_url()?, format!("penpawn_test_{}", uuid::Uuid::new_v4().simple()));
        execute(&server, format!("CREATE DATABASE {name}"));
        let mut url = url::Url::parse(&server).unwrap();
        url.set_path(&name);
        Some(Self { url: url.into(), name })
    }

    pub fn create() -> Self {
        Self::if_wanted().expect("TEST_POSTGRES_URL is not set: use tools/with-postgres")
    }

    pub fn execute(&self, sql: &str) -> u64 {
        execute(&self.url, sql.into())
    }

    /// For the sessions that begin from now on.
    pub fn set(&self, setting: &str) {
        execute(&server_url().unwrap(), format!("ALTER DATABASE {} SET {setting}", self.name));
    }

    /// Runs a statement in a transaction that stays open until the answer is dropped.
    pub fn hold(&self, sql: &str) -> impl Sized + use<> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut connection = runtime.block_on(PgConnection::connect(&self.url)).unwrap();
        runtime.block_on(sqlx::raw_sql(AssertSqlSafe(format!("BEGIN; {sql}"))).execute(&mut connection)).unwrap();
        (connection, runtime)
    }

    /// Ends every session, and lets no new one in until `admit`.
    pub fn lock_out(&self) {
        let (server, name) = (server_url().unwrap(), &self.name);
        execute(&server, format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false"));
        execute(
            &server,
            format!("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"),
        );
    }

    pub fn admit(&self) {
        execute(&server_url().unwrap(), format!("ALTER DATABASE {} ALLOW_CONNECTIONS true", self.name));
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        execute(&server_url().unwrap(), format!("DROP DATABASE {} WITH (FORCE)", self.name));
    }
}
