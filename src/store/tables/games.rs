//! Reading a game, and writing a batch of changes to games.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::channels::{self, ChannelNotice};
use super::mail::make_due;
use super::places::{self, PlaceChange, StoredPlaces};
use super::rows::TableRow;
use super::writes::{self, Write};
use super::{homes, mail};
use crate::store::db::sql::{Connection, Statement, sql};
use crate::store::{AnnotationsRow, GameRow, MessageRow, OutboxRow, ReceiptRow, SeatRow, Store, StoreError};

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct StoredGame {
    pub game: GameRow,
    pub seats: Vec<SeatRow>,
    pub places: StoredPlaces,
    pub messages: Vec<MessageRow>,
}

/// All that one command changes.
pub struct Change {
    /// Version 1 is a new game. Any other replaces the version before it, and nothing else.
    pub game: GameRow,
    /// The seats that have changed. Their waiting mail falls due, since what held it may be gone.
    pub seats: Vec<SeatRow>,
    pub places: Vec<PlaceChange>,
    pub new_messages: Vec<MessageRow>,
    pub annotations: Option<AnnotationsRow>,
    /// The sides whose waiting mail is withdrawn before `mail` is added.
    pub withdraw_mail: Vec<&'static str>,
    pub mail: Vec<OutboxRow>,
    /// The notices for webhooks and push subscriptions. No two have the same side and kind.
    pub channel_notices: Vec<ChannelNotice>,
    /// Whether any home lists the game.
    pub is_listed: bool,
    /// Whether the game is new, or a seat has another place than before.
    pub is_reseated: bool,
    /// Whether the game has ended, goes on again, or has another result.
    pub has_new_result: bool,
    /// The other writes that stand or fall with this change.
    pub writes: Vec<Write>,
    pub receipt: Option<ReceiptRow>,
    /// A new game that exists only if this change wins.
    pub sequel: Option<Box<Change>>,
}

impl Change {
    /// Returns a change that writes the game's row and nothing else.
    pub fn of(game: GameRow) -> Self {
        Self {
            game,
            seats: Vec::new(),
            places: Vec::new(),
            new_messages: Vec::new(),
            annotations: None,
            withdraw_mail: Vec::new(),
            mail: Vec::new(),
            channel_notices: Vec::new(),
            is_listed: false,
            is_reseated: false,
            has_new_result: false,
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
        // If the places are newer than the game's row, the game has a newer version by now,
        // so the mismatch will be noticed.
        let places = self.places(&Vec::from_iter(seats.iter().map(|seat| seat.place))).await?;
        Ok(Some(StoredGame { game, seats, places, messages }))
    }

    pub async fn version(&self, key: i64) -> Result<Option<i64>, StoreError> {
        self.versions.of(key).await
    }

    /// The games that are due soonest, each with its time. The query reads only `count` entries of an index.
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

    /// Counts the running games between two computers.
    pub async fn count_exhibitions(&self) -> Result<i64, StoreError> {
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

#[derive(Default)]
pub(in crate::store) struct Applied {
    /// The keys of the games whose changes won their race, and of their sequels.
    pub won: HashSet<i64>,
    /// The keys of the games that have a new version because a place or a person has changed.
    pub outdated: HashSet<i64>,
    pub has_calls: bool,
}

/// Writes changes to different games in a few statements. Those that lose their race leave nothing behind.
pub(in crate::store) async fn apply(connection: &mut Connection, changes: &[&Change]) -> sqlx::Result<Applied> {
    let mut games: Vec<_> = changes.iter().map(|change| &change.game).collect();
    // Games are written in order of key, so that two replicas seldom wait for each other's rows.
    games.sort_unstable_by_key(|game| game.key);
    let (new, changed): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| game.version == 1);
    let mut won = HashSet::new();
    for statement in [for_rows(new, insert_games), for_rows(changed, GameRow::next_versions)].into_iter().flatten() {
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
        for_rows(winners().flat_map(|change| &change.receipt), ReceiptRow::insert),
    ];
    for statement in statements.into_iter().flatten().chain(mail::queue(winners().flat_map(|change| &change.mail))) {
        connection.run(statement).await?;
    }
    let places: Vec<_> = winners().flat_map(|change| &change.places).collect();
    let mut outdated = HashSet::from_iter(places::store(connection, &places).await?);
    let keys = |is_wanted: fn(&Change) -> bool| winners().filter(move |it| is_wanted(it)).map(|it| it.game.key);
    let reordered = for_rows(keys(|it| it.is_listed && !it.is_reseated), homes::reorder);
    let reseated: Vec<_> = keys(|it| it.is_reseated && (it.is_listed || it.game.version > 1)).collect();
    let relisted = (!reseated.is_empty()).then(|| homes::relist("game", &reseated));
    let count_change = |games: &[i64]| homes::count_change(Statement::list(games.iter().copied()));
    let decided = for_rows(keys(|it| it.is_listed && it.has_new_result), count_change);
    for statement in relisted.into_iter().flatten().chain(reordered).chain(decided) {
        connection.run(statement).await?;
    }
    for write in winners().flat_map(|change| &change.writes) {
        outdated.extend(writes::apply(connection, write).await?);
    }
    let mut has_calls = channels::fan_out(connection, &stored).await?;
    let sequels: Vec<_> = winners().filter_map(|change| change.sequel.as_deref()).collect();
    if !sequels.is_empty() {
        let sequels = Box::pin(apply(connection, &sequels)).await?;
        won.extend(sequels.won);
        has_calls |= sequels.has_calls;
    }
    Ok(Applied { won, outdated, has_calls })
}

fn for_rows<R>(rows: impl IntoIterator<Item = R>, statement: impl FnOnce(&[R]) -> Statement) -> Option<Statement> {
    let rows: Vec<R> = rows.into_iter().collect();
    (!rows.is_empty()).then(|| statement(&rows))
}

fn insert_games(games: &[&GameRow]) -> Statement {
    GameRow::insert(games).then(sql!(" ON CONFLICT DO NOTHING RETURNING key"))
}

/// The condition that a mail is for one of these seats.
fn any_of(seats: &[(i64, &str)]) -> Statement {
    mail::for_seats(Statement {
        text: vec!["game = ? AND side = ?"; seats.len()].join(" OR "),
        values: seats.iter().flat_map(|&(game, side)| [game.into(), side.into()]).collect(),
        is_reused: seats.len() == 1,
    })
}
