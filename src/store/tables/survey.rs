//! Questions about the whole database, for whoever runs the server. Some read every row.

use std::time::Duration;

use super::rows::TableRow;
use crate::store::db::reading::Readable;
use crate::store::db::sql::{Pool, Statement, sql};
use crate::store::{ErasureRow, OperatorLogRow, OutboxRow, Store, StoreError};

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

/// How much happened in one day.
#[derive(Clone, Copy, Debug, Default)]
pub struct Activity {
    pub games_started: i64,
    pub games_finished: i64,
    pub tournaments: i64,
    /// How many inboxes with no proof a sender first wrote to.
    pub new_inboxes: i64,
}

/// A place whose latest mail was given up.
pub struct RefusedPlace {
    /// The id of its game, tournament or club.
    pub owner: String,
    pub address: String,
    pub reply: String,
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

    /// Mail that has been tried and still waits, oldest first.
    pub async fn deferred_mail(&self, count: i64) -> Result<Vec<OutboxRow>, StoreError> {
        let deferred =
            "WHERE last_reply IS NOT NULL AND held_by IS NULL AND state <> 'refused' ORDER BY created_at LIMIT ?";
        self.scan(OutboxRow::select(sql!(deferred, count))).await
    }

    /// Mail that waits for an allowance or for the operator's word, oldest first.
    pub async fn held_mail(&self, count: i64) -> Result<Vec<OutboxRow>, StoreError> {
        self.scan(OutboxRow::select(sql!("WHERE held_by IS NOT NULL ORDER BY created_at LIMIT ?", count))).await
    }

    pub async fn refused_places(&self, count: i64) -> Result<Vec<RefusedPlace>, StoreError> {
        let query = "SELECT COALESCE((SELECT MIN(owner) FROM rosters WHERE place = places.id), \
                (SELECT MIN(games.id) FROM seats JOIN games ON key = game WHERE place = places.id), '-'), \
            COALESCE(places.address, players.address, ''), failure \
            FROM places LEFT JOIN players ON players.id = holder WHERE failure IS NOT NULL LIMIT ?";
        let rows = self.scan(sql!(query, count)).await?;
        Ok(rows.into_iter().map(|(owner, (address, reply))| RefusedPlace { owner, address, reply }).collect())
    }

    /// What happened in each of so many days from a time on.
    pub async fn activity(&self, from: i64, days: usize) -> Result<Vec<Activity>, StoreError> {
        type Field = fn(&mut Activity) -> &mut i64;
        let fields: [(&str, &str, Field); 4] = [
            ("games", "created_at", |day| &mut day.games_started),
            ("games", "finished_at", |day| &mut day.games_finished),
            ("tournaments", "created_at", |day| &mut day.tournaments),
            ("sender_inboxes", "reached_at", |day| &mut day.new_inboxes),
        ];
        let mut activity = vec![Activity::default(); days];
        for (table, time, field) in fields {
            let query = format!("SELECT ({time} - ?) / 86400000, COUNT(*) FROM {table} WHERE {time} >= ? GROUP BY 1");
            for (day, count) in self.scan::<(i64, i64)>(sql!(query, from, from)).await? {
                activity.get_mut(day as usize).into_iter().for_each(|day| *field(day) = count);
            }
        }
        Ok(activity)
    }

    /// The operator's latest acts, the newest first.
    pub async fn operator_log(&self, count: i64) -> Result<Vec<OperatorLogRow>, StoreError> {
        self.readers.all(OperatorLogRow::select(sql!("ORDER BY done_at DESC LIMIT ?", count))).await
    }

    pub async fn erasures_starting(&self, start: &str) -> Result<Vec<ErasureRow>, StoreError> {
        self.scan(ErasureRow::select(sql!("WHERE target LIKE ?", format!("{start}%")))).await
    }

    /// The erasures that a restore has brought along, and that have not been done again yet.
    pub async fn unfinished_erasures(&self) -> Result<Vec<ErasureRow>, StoreError> {
        self.scan(ErasureRow::select(sql!("WHERE NOT is_done ORDER BY erased_at, target"))).await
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
