//! Questions about the whole database, for whoever runs the server. Some read every row.

use std::time::Duration;

use super::rows::TableRow;
use crate::store::db::reading::Readable;
use crate::store::db::sql::{Pool, Statement, sql};
use crate::store::{OutboxRow, Store, StoreError};

/// What is waiting to be done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backlog {
    pub mail: i64,
    /// How much of that mail waits for an allowance.
    pub held_mail: i64,
    /// The time of queuing of the oldest mail that is due, is held or has been tried.
    pub oldest_mail: Option<i64>,
    pub overdue_games: i64,
    pub computer_turns: i64,
}

impl Store {
    pub(super) async fn scan<T: Readable>(&self, statement: Statement) -> Result<Vec<T>, StoreError> {
        self.readers.all_within(Duration::from_secs(3600), statement).await
    }

    /// Some of a table's rows, in the order of its key, which is among its first six columns.
    pub async fn rows<R: TableRow>(&self, skipped: i64, count: i64) -> Result<Vec<R>, StoreError> {
        let order = R::COLUMNS[..R::COLUMNS.len().min(6)].join(", ");
        self.scan(R::select(sql!(format!("ORDER BY {order} LIMIT ? OFFSET ?"), count, skipped))).await
    }

    pub async fn game_count(&self) -> Result<i64, StoreError> {
        Ok(self.scan(sql!("SELECT COUNT(*) FROM games")).await?.pop().unwrap_or_default())
    }

    pub async fn counts(&self, month_ago: i64) -> Result<Vec<(String, i64)>, StoreError> {
        let mut counts = Vec::new();
        for (name, rows) in [
            ("games", sql!("games")),
            ("games_ongoing", sql!("games WHERE finished_at IS NULL")),
            ("games_started_in_30_days", sql!("games WHERE created_at > ?", month_ago)),
            ("games_finished_in_30_days", sql!("games WHERE finished_at > ?", month_ago)),
            (
                "addresses",
                sql!(
                    "(SELECT identity FROM places UNION SELECT identity FROM players) AS found WHERE identity IS NOT NULL"
                ),
            ),
            ("players", sql!("players")),
            ("tournaments", sql!("tournaments")),
            ("clubs", sql!("clubs")),
            ("alerts", sql!("channels")),
            ("mail_waiting", sql!("outbox WHERE state <> 'refused'")),
        ] {
            let count = self.scan(sql!("SELECT COUNT(*) FROM ").then(rows)).await?.pop();
            counts.push((name.into(), count.unwrap_or_default()));
        }
        let by_variant = sql!("SELECT 'games_of_' || variant, COUNT(*) FROM games GROUP BY variant ORDER BY variant");
        counts.extend(self.scan::<(String, i64)>(by_variant).await?);
        Ok(counts)
    }

    /// The next keys in order, for going through all games.
    pub async fn keys_after(&self, key: i64, count: i64) -> Result<Vec<i64>, StoreError> {
        self.scan(sql!("SELECT key FROM games WHERE key > ? ORDER BY key LIMIT ?", key, count)).await
    }

    /// The newest games whose id starts with a text, or that have it in a player's name or address if `in_seats`.
    pub async fn find_games(&self, text: &str, in_seats: bool, count: i64) -> Result<Vec<i64>, StoreError> {
        let literal = text.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let mut query = sql!("SELECT key FROM games WHERE id LIKE lower(?) ESCAPE '!'", format!("{literal}%"));
        if in_seats {
            let seats = " OR key IN (SELECT game FROM seats JOIN places ON places.id = place \
                LEFT JOIN players ON players.id = holder WHERE lower(places.name) LIKE lower(?) ESCAPE '!' \
                OR lower(COALESCE(places.address, players.address)) LIKE lower(?) ESCAPE '!')";
            query = query.then(sql!(seats, format!("%{literal}%"), format!("%{literal}%")));
        }
        self.scan(query.then(sql!(" ORDER BY created_at DESC LIMIT ?", count))).await
    }

    /// Mail that has been tried and still waits, oldest first.
    pub async fn deferred_mail(&self, count: i64) -> Result<Vec<OutboxRow>, StoreError> {
        let deferred =
            "WHERE last_reply IS NOT NULL AND held_by IS NULL AND state <> 'refused' ORDER BY created_at LIMIT ?";
        self.scan(OutboxRow::select(sql!(deferred, count))).await
    }

    /// Mail that waits for an allowance, oldest first.
    pub async fn held_mail(&self, count: i64) -> Result<Vec<OutboxRow>, StoreError> {
        self.scan(OutboxRow::select(sql!("WHERE held_by IS NOT NULL ORDER BY created_at LIMIT ?", count))).await
    }

    /// The seats whose latest mail was given up: each one's game, address and the mail server's words.
    pub async fn refused_seats(&self, count: i64) -> Result<Vec<(i64, (String, String))>, StoreError> {
        let query = "SELECT game, COALESCE(places.address, players.address, ''), failure FROM places \
            JOIN seats ON place = places.id LEFT JOIN players ON players.id = holder WHERE failure IS NOT NULL LIMIT ?";
        self.scan(sql!(query, count)).await
    }

    pub async fn backlog(&self, now: i64) -> Result<Backlog, StoreError> {
        let query = "SELECT (SELECT COUNT(*) FROM outbox WHERE state <> 'refused'), \
            (SELECT COUNT(*) FROM outbox WHERE held_by IS NOT NULL), \
            (SELECT MIN(created_at) FROM outbox WHERE state = 'queued' AND due_at <= ? OR held_by IS NOT NULL \
                OR attempts > 0 AND state <> 'refused'), \
            (SELECT COUNT(*) FROM games WHERE due_at < ?), (SELECT COUNT(*) FROM games WHERE computer_due_at < ?)";
        let ((mail, held_mail), oldest_mail, overdue_games, computer_turns) =
            self.readers.first(sql!(query, now, now, now)).await?.unwrap_or_default();
        Ok(Backlog { mail, held_mail, oldest_mail, overdue_games, computer_turns })
    }

    /// What SQLite finds wrong with its own file. PostgreSQL has tools of its own for that.
    pub async fn damage(&self) -> Result<Vec<String>, StoreError> {
        let Pool::Sqlite(_) = self.readers else { return Ok(Vec::new()) };
        let checks = "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok' \
            UNION ALL SELECT DISTINCT 'rows of ' || \"table\" || ' belong to no game' FROM pragma_foreign_key_check";
        self.scan(sql!(checks)).await
    }
}
