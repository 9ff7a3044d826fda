//! Reading a game, and writing a batch of changes to games.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::channels::{self, Announcement};
use super::mail::{make_due, prove};
use super::rows::HomeSeatRow;
use super::rows::{TableRow, assignments};
use super::writes::{self, Write};
use crate::store::db::sql::{Connection, Statement, sql};
use crate::store::{AnnotationsRow, GameRow, MessageRow, OutboxRow, ReceiptRow, SeatRow, Store, StoreError};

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
    /// The inboxes of the addresses that it confirms.
    pub proven_inboxes: Vec<Vec<u8>>,
    pub new_messages: Vec<MessageRow>,
    pub annotations: Option<AnnotationsRow>,
    /// The sides whose waiting mail is withdrawn before `mail` is added.
    pub withdraw_mail: Vec<&'static str>,
    pub mail: Vec<OutboxRow>,
    /// For the channels besides mail. No two have the same side and kind.
    pub announcements: Vec<Announcement>,
    /// The game's rows in its players' lists, and the rows that it had before and must lose.
    pub home_seats: Vec<HomeSeatRow>,
    pub left_homes: Vec<HomeSeatRow>,
    /// Whatever else stands or falls with it.
    pub writes: Vec<Write>,
    pub receipt: Option<ReceiptRow>,
    /// A new game that exists only if this change wins.
    pub sequel: Option<Box<Change>>,
}

impl Change {
    /// Writes the game's row and nothing else.
    pub fn of(game: GameRow) -> Self {
        Self {
            game,
            seats: Vec::new(),
            proven_inboxes: Vec::new(),
            new_messages: Vec::new(),
            annotations: None,
            withdraw_mail: Vec::new(),
            mail: Vec::new(),
            announcements: Vec::new(),
            home_seats: Vec::new(),
            left_homes: Vec::new(),
            writes: Vec::new(),
            receipt: None,
            sequel: None,
        }
    }
}

impl Store {
    pub async fn game(&self, key: i64) -> Result<Option<StoredGame>, StoreError> {
        // One statement sees one state, and messages are only ever added, so this needs no transaction.
        static QUERY: LazyLock<String> = LazyLock::new(|| {
            let columns = [GameRow::qualified_columns(), SeatRow::qualified_columns()].join(", ");
            format!("SELECT {columns} FROM games JOIN seats ON seats.game = games.key WHERE games.key = ?")
        });
        let rows: Vec<(GameRow, SeatRow)> = self.readers.all(sql!(&*QUERY, key)).await?;
        let (mut games, mut seats): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        let Some(game) = games.pop() else { return Ok(None) };
        seats.sort_by_key(|seat| seat.side != "white");
        let mut messages = Vec::new();
        if game.message_count > 0 {
            let said = "WHERE game = ? AND number < ? ORDER BY number";
            messages = self.readers.all(MessageRow::select(sql!(said, key, game.message_count))).await?;
        }
        Ok(Some(StoredGame { game, seats, messages }))
    }

    pub async fn version(&self, key: i64) -> Result<Option<i64>, StoreError> {
        self.versions.of(key).await
    }

    /// The games that are due soonest, each with its time. It reads only so much of an index.
    pub async fn soonest_due(&self, count: i64) -> Result<Vec<(i64, i64)>, StoreError> {
        self.readers
            .all(sql!("SELECT key, due_at FROM games WHERE due_at IS NOT NULL ORDER BY due_at LIMIT ?", count))
            .await
    }

    /// The games in which the computer owes something, each with its time and its number of computers. Those with a
    /// person come first.
    pub async fn computer_turns(&self, count: i64) -> Result<Vec<(i64, (i64, i64))>, StoreError> {
        let query = "SELECT key, computer_due_at, computers FROM games WHERE computer_due_at IS NOT NULL \
            ORDER BY computers, computer_due_at LIMIT ?";
        self.readers.all(sql!(query, count)).await
    }

    /// The running games of two computers.
    pub async fn exhibitions(&self) -> Result<i64, StoreError> {
        let query = sql!("SELECT COUNT(*) FROM games WHERE computer_due_at IS NOT NULL AND computers = 2");
        Ok(self.readers.first(query).await?.unwrap_or_default())
    }

    pub async fn setting(&self, name: &str) -> Result<Option<String>, StoreError> {
        self.readers.first(sql!("SELECT value FROM settings WHERE name = ?", name)).await
    }

    pub async fn annotations(&self, game: i64) -> Result<Option<String>, StoreError> {
        self.readers.first(sql!("SELECT json FROM notes WHERE game = ?", game)).await
    }

    pub async fn receipt(&self, key: &[u8]) -> Result<Option<ReceiptRow>, StoreError> {
        self.readers.first(ReceiptRow::select(sql!("WHERE key = ?", key))).await
    }
}

pub(in crate::store) struct Applied {
    /// The keys of the games whose changes won their race, and of their sequels.
    pub won: HashSet<i64>,
    pub has_calls: bool,
}

/// Writes changes to different games in a few statements. Those that lose their race leave nothing behind.
pub(in crate::store) async fn apply(connection: &mut Connection, changes: &[&Change]) -> sqlx::Result<Applied> {
    let mut games: Vec<_> = changes.iter().map(|change| &change.game).collect();
    // In one order, so that two replicas seldom wait for each other's rows.
    games.sort_unstable_by_key(|game| game.key);
    let (new, changed): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| game.version == 1);
    let mut won = HashSet::new();
    for statement in [for_rows(new, insert_games), for_rows(changed, update_games)].into_iter().flatten() {
        won.extend(connection.all::<i64>(statement).await?);
    }

    let stored: Vec<_> = changes.iter().copied().filter(|change| won.contains(&change.game.key)).collect();
    let winners = || stored.iter();
    let withdrawn = winners().flat_map(|change| change.withdraw_mail.iter().map(|&side| (change.game.key, side)));
    let reseated = winners().filter(|change| change.game.version > 1).flat_map(|change| &change.seats);
    let reseated = reseated.map(|seat| (seat.game, seat.side.as_str()));
    let statements = [
        for_rows(winners().flat_map(|change| &change.seats), |seats| SeatRow::upsert(seats, 2)),
        for_rows(winners().flat_map(|change| &change.new_messages), MessageRow::insert),
        for_rows(winners().flat_map(|change| &change.annotations), AnnotationsRow::insert),
        for_rows(withdrawn, |seats| sql!("DELETE FROM outbox WHERE ").then(any_of(seats))),
        for_rows(reseated, |seats| make_due(any_of(seats))),
        for_rows(latest(winners().flat_map(|change| &change.mail)), |mail| OutboxRow::upsert(mail, 4)),
        for_rows(winners().flat_map(|change| &change.receipt), ReceiptRow::insert),
        for_rows(winners().flat_map(|change| &change.home_seats), |seats| HomeSeatRow::upsert(seats, 3)),
    ];
    let proofs: Vec<_> = winners().flat_map(|change| &change.proven_inboxes).flat_map(|inbox| prove(inbox)).collect();
    let left: Vec<_> = winners().flat_map(|change| &change.left_homes).map(leave_home).collect();
    for statement in statements.into_iter().flatten().chain(proofs).chain(left) {
        connection.run(statement).await?;
    }
    for write in winners().flat_map(|change| &change.writes) {
        writes::apply(connection, write).await?;
    }
    let mut has_calls = channels::fan_out(connection, &stored).await?;
    let sequels: Vec<_> = winners().filter_map(|change| change.sequel.as_deref()).collect();
    if !sequels.is_empty() {
        let sequels = Box::pin(apply(connection, &sequels)).await?;
        won.extend(sequels.won);
        has_calls |= sequels.has_calls;
    }
    Ok(Applied { won, has_calls })
}

fn leave_home(seat: &HomeSeatRow) -> Statement {
    let delete = "DELETE FROM home_seats WHERE game = ? AND side = ? AND player = ?";
    sql!(delete, seat.game, seat.side.as_str(), seat.player.as_slice())
}

/// PostgreSQL refuses a statement that would replace a row twice.
pub(super) fn latest<'a>(mail: impl DoubleEndedIterator<Item = &'a OutboxRow>) -> impl Iterator<Item = &'a OutboxRow> {
    let mut seen = HashSet::new();
    mail.rev().filter(move |mail| seen.insert((mail.game, &mail.side, &mail.kind, &mail.address)))
}

fn for_rows<R>(rows: impl IntoIterator<Item = R>, statement: impl FnOnce(&[R]) -> Statement) -> Option<Statement> {
    let rows: Vec<R> = rows.into_iter().collect();
    (!rows.is_empty()).then(|| statement(&rows))
}

fn insert_games(games: &[&GameRow]) -> Statement {
    GameRow::insert(games).then(sql!(" ON CONFLICT DO NOTHING RETURNING key"))
}

fn update_games(games: &[&GameRow]) -> Statement {
    let update = format!(
        ") UPDATE games SET {} FROM next WHERE games.key = next.key AND games.version = next.version - 1 RETURNING games.key",
        assignments(&GameRow::COLUMNS[1..], "next"),
    );
    sql!(format!("WITH next ({}) AS (", GameRow::COLUMNS.join(", "))).then(GameRow::values(games)).then(sql!(update))
}

/// The condition that a row belongs to one of these seats.
fn any_of(seats: &[(i64, &str)]) -> Statement {
    Statement {
        text: vec!["game = ? AND side = ?"; seats.len()].join(" OR "),
        values: seats.iter().flat_map(|&(game, side)| [game.into(), side.into()]).collect(),
        is_reused: seats.len() == 1,
    }
}
