//! Reading a game, and writing a batch of changes to games.

use std::collections::HashSet;

use sqlx::{FromRow, SqliteConnection};

use super::rows::{Statement, TableRow, assignments};
use super::{GameRow, MessageRow, NotesRow, OutboxRow, ReceiptRow, SeatRow, Store, StoreError};

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct StoredGame {
    pub game: GameRow,
    pub seats: Vec<SeatRow>,
    pub messages: Vec<MessageRow>,
}

/// All that one command changes.
pub struct Change {
    /// Version 1 is a new game. Any other replaces the version before it, and nothing else.
    pub game: GameRow,
    /// Only the seats that differ. Their waiting mail falls due, since what held it may be gone.
    pub seats: Vec<SeatRow>,
    pub new_messages: Vec<MessageRow>,
    pub notes: Option<NotesRow>,
    /// A side whose waiting mail is withdrawn before `mail` is added.
    pub withdraw_mail: Option<&'static str>,
    pub mail: Vec<OutboxRow>,
    pub receipt: Option<ReceiptRow>,
    /// A new game that exists only if this change wins.
    pub sequel: Option<Box<Change>>,
}

impl Store {
    pub async fn game(&self, key: i64) -> Result<Option<StoredGame>, StoreError> {
        // One statement sees one state, and messages are only ever added, so this needs no transaction.
        let joined = "SELECT * FROM games JOIN seats ON seats.game = games.key WHERE games.key = $1 ORDER BY side DESC";
        let rows = sqlx::query(joined).bind(key).fetch_all(&self.readers).await?;
        let Some(game) = rows.first().map(GameRow::from_row).transpose()? else { return Ok(None) };
        let seats = rows.iter().map(SeatRow::from_row).collect::<Result<_, _>>()?;
        let mut messages = Vec::new();
        if game.message_count > 0 {
            let said = sqlx::query_as("SELECT * FROM messages WHERE game = $1 AND number < $2 ORDER BY number");
            messages = said.bind(key).bind(game.message_count).fetch_all(&self.readers).await?;
        }
        Ok(Some(StoredGame { game, seats, messages }))
    }

    /// The games that are due soonest, each with its time. It reads only so much of an index.
    pub async fn soonest_due(&self, count: i64) -> Result<Vec<(i64, i64)>, StoreError> {
        let query = sqlx::query_as("SELECT key, due_at FROM games WHERE due_at IS NOT NULL ORDER BY due_at LIMIT $1");
        Ok(query.bind(count).fetch_all(&self.readers).await?)
    }

    /// The games in which the computer owes something, each with its time. Those with a person come first.
    pub async fn computer_turns(&self, count: i64) -> Result<Vec<(i64, i64)>, StoreError> {
        let query = "SELECT key, computer_due_at FROM games WHERE computer_due_at IS NOT NULL ORDER BY computers, computer_due_at LIMIT $1";
        Ok(sqlx::query_as(query).bind(count).fetch_all(&self.readers).await?)
    }

    /// The running games of two computers.
    pub async fn exhibitions(&self) -> Result<i64, StoreError> {
        let query =
            sqlx::query_scalar("SELECT COUNT(*) FROM games WHERE computer_due_at IS NOT NULL AND computers = 2");
        Ok(query.fetch_one(&self.readers).await?)
    }

    pub async fn setting(&self, name: &str) -> Result<Option<String>, StoreError> {
        let query = sqlx::query_scalar("SELECT value FROM settings WHERE name = $1");
        Ok(query.bind(name).fetch_optional(&self.readers).await?)
    }

    pub async fn notes(&self, game: i64) -> Result<Option<String>, StoreError> {
        Ok(sqlx::query_scalar("SELECT json FROM notes WHERE game = $1")
            .bind(game)
            .fetch_optional(&self.readers)
            .await?)
    }

    pub async fn receipt(&self, key: &[u8]) -> Result<Option<ReceiptRow>, StoreError> {
        Ok(sqlx::query_as("SELECT * FROM receipts WHERE key = $1").bind(key).fetch_optional(&self.readers).await?)
    }
}

/// Writes changes to different games in a few statements, and gives the keys of those that won their race.
/// The losers leave nothing behind.
pub(super) async fn apply(connection: &mut SqliteConnection, changes: &[&Change]) -> sqlx::Result<HashSet<i64>> {
    let (new, changed): (Vec<_>, Vec<_>) =
        changes.iter().map(|change| &change.game).partition(|game| game.version == 1);
    let mut won = HashSet::new();
    for (games, statement) in [(new, insert_games as fn(&[&GameRow]) -> Statement), (changed, update_games)] {
        if !games.is_empty() {
            let mut statement = statement(&games);
            won.extend(
                statement
                    .build_query_scalar::<i64>()
                    .persistent(games.len() <= REUSED)
                    .fetch_all(&mut *connection)
                    .await?,
            );
        }
    }

    let winners = || changes.iter().filter(|change| won.contains(&change.game.key));
    let withdrawn = winners().filter_map(|change| Some((change.game.key, change.withdraw_mail?)));
    let reseated = winners().filter(|change| change.game.version > 1).flat_map(|change| &change.seats);
    let reseated = reseated.map(|seat| (seat.game, seat.side.as_str()));
    let statements = [
        for_rows(winners().flat_map(|change| &change.seats), |seats| SeatRow::upsert(seats, 2)),
        for_rows(winners().flat_map(|change| &change.new_messages), MessageRow::insert),
        for_rows(winners().flat_map(|change| &change.notes), NotesRow::insert),
        for_rows(withdrawn, |seats| for_seats("DELETE FROM outbox", seats)),
        for_rows(reseated, |seats| for_seats("UPDATE outbox SET due_at = created_at", seats)),
        for_rows(winners().flat_map(|change| &change.mail), |mail| OutboxRow::upsert(mail, 4)),
        for_rows(winners().flat_map(|change| &change.receipt), ReceiptRow::insert),
    ];
    for (mut statement, rows) in statements.into_iter().flatten() {
        statement.build().persistent(rows <= REUSED).execute(&mut *connection).await?;
    }
    let sequels: Vec<_> = winners().filter_map(|change| change.sequel.as_deref()).collect();
    if !sequels.is_empty() {
        Box::pin(apply(connection, &sequels)).await?;
    }
    Ok(won)
}

/// Statements of up to so many rows are kept prepared. Each size is a statement of its own.
const REUSED: usize = 8;

fn for_rows<R>(rows: impl Iterator<Item = R>, statement: impl FnOnce(&[R]) -> Statement) -> Option<(Statement, usize)> {
    let rows: Vec<R> = rows.collect();
    (!rows.is_empty()).then(|| (statement(&rows), rows.len()))
}

fn insert_games(games: &[&GameRow]) -> Statement {
    let mut statement = GameRow::insert(games);
    statement.push(" ON CONFLICT DO NOTHING RETURNING key");
    statement
}

fn update_games(games: &[&GameRow]) -> Statement {
    let mut statement = Statement::new(format!("WITH next ({}) AS (", GameRow::COLUMNS.join(", ")));
    GameRow::push_values(&mut statement, games);
    statement.push(format!(
        ") UPDATE games SET {} FROM next WHERE games.key = next.key AND games.version = next.version - 1 RETURNING games.key",
        assignments(&GameRow::COLUMNS[1..], "next"),
    ));
    statement
}

fn for_seats(action: &str, seats: &[(i64, &str)]) -> Statement {
    let mut statement = Statement::new(format!("{action} WHERE "));
    let mut alternatives = statement.separated(" OR ");
    for (game, side) in seats {
        alternatives
            .push("game = ")
            .push_bind_unseparated(game)
            .push_unseparated(" AND side = ")
            .push_bind_unseparated(side);
    }
    statement
}
