//! What `tools/speed.py` measures Penpawn against: the same libraries, with no rules, tokens or rendering.
//!
//! Usage: baseline PORT BYTES. A GET answers with so many bytes. A POST stores a move the usual way, in a
//! transaction of its own on a pool.

use actix_web::web::{self, Bytes, Data};
use actix_web::{App, HttpResponse, HttpServer};
use sqlx::SqlitePool;

const TABLES: &str = "PRAGMA journal_mode = WAL;
    CREATE TABLE games (key INTEGER PRIMARY KEY, moves TEXT NOT NULL);
    CREATE TABLE history (game INTEGER, move TEXT, played_at INTEGER);
    CREATE TABLE outbox (game INTEGER);";

const MOVE: [&str; 3] = [
    "INSERT INTO games VALUES (?, 'h2e2') ON CONFLICT DO UPDATE SET moves = moves || ' h2e2'",
    "INSERT INTO history VALUES (?, 'h2e2', unixepoch())",
    "INSERT INTO outbox VALUES (?)",
];

async fn store(pool: Data<SqlitePool>, _: Bytes) -> actix_web::Result<&'static str> {
    let stored = async {
        let (mut transaction, game) = (pool.begin().await?, fastrand::i64(0..3000));
        for statement in MOVE {
            sqlx::query(statement).bind(game).execute(&mut *transaction).await?;
        }
        transaction.commit().await
    };
    stored.await.map(|()| "{}").map_err(actix_web::error::ErrorServiceUnavailable)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Vec<u16> = std::env::args().skip(1).map(|text| text.parse()).collect::<Result<_, _>>()?;
    let [port, bytes] = numbers[..] else { return Err("usage: baseline PORT BYTES".into()) };
    let body = Bytes::from_static(vec![b'0'; bytes.into()].leak());
    actix_web::rt::System::new().block_on(async {
        // SQLite's default is `synchronous = FULL`.
        let pool = Data::new(SqlitePool::connect("sqlite:baseline.db?mode=rwc").await?);
        sqlx::raw_sql(TABLES).execute(&**pool).await?;
        let app = move || {
            let body = body.clone();
            let constant =
                move || std::future::ready(HttpResponse::Ok().content_type("application/json").body(body.clone()));
            App::new().app_data(pool.clone()).service(web::resource("/").get(constant).post(store))
        };
        Ok(HttpServer::new(app).bind(("127.0.0.1", port))?.run().await?)
    })
}
