//! Each home's seats in their order, so that a page of it costs the same however many there are.
//!
//! A row's `player` is a person's id, or the identity of an address that the seat is offered to. It only finds seats:
//! whether a home has one is decided by `Resident::tie_to`.

use crate::store::db::reading::{Columns, Readable};
use crate::store::db::sql::{Statement, sql};
use crate::store::{Store, StoreError};

/// An urgency is a rank times this, plus a time in milliseconds that orders the rank.
const RANK: i64 = 1_000_000_000_000_000;

/// Returns the SQL for a seat's urgency, where the lowest comes first. A game with no clock is reminded a fixed time
/// after its last move, so among such games the longest silent comes first.
fn urgency(side: &str) -> String {
    format!(
        "{RANK} * CASE \
         WHEN finished_at IS NOT NULL THEN CASE WHEN rematch_offer <> {side} THEN 6 ELSE 7 END \
         WHEN turn = {side} THEN CASE WHEN deadline IS NULL THEN 1 ELSE 0 END \
         WHEN draw_offer <> {side} OR takeback_offer <> {side} THEN 2 \
         WHEN deadline IS NULL THEN 4 ELSE 3 END + COALESCE(-finished_at, deadline, remind_at, 0)"
    )
}

/// A seat in a home's list, with how its game stood when the list was read.
#[derive(Clone, Debug)]
pub struct ListedSeat {
    pub game: i64,
    pub side: String,
    pub is_finished: bool,
    pub version: i64,
    pub revision: i64,
}

impl Readable for ListedSeat {
    fn read(columns: &mut Columns<'_>) -> sqlx::Result<Self> {
        let ((game, side), is_finished, version, revision) = Readable::read(columns)?;
        Ok(Self { game, side, is_finished, version, revision })
    }
}

/// Returns the statement that updates the urgency of these games' seats, after the games have changed.
pub(super) fn reorder(games: &[i64]) -> Statement {
    let urgency = urgency("home_seats.side");
    sql!(format!("UPDATE home_seats SET urgency = (SELECT {urgency} FROM games WHERE key = game) WHERE game IN "))
        .then(Statement::list(games.iter().copied()))
}

/// Returns the statement that counts a change in each home that lists one of some games. `games` is a query for their
/// keys, or a list of them, in brackets.
pub(super) fn count_change(games: Statement) -> Statement {
    let people = |column: &str| {
        sql!(format!("SELECT id, 1 FROM home_seats JOIN players ON {column} = home_seats.player WHERE game IN "))
            .then(games.clone())
    };
    sql!("INSERT INTO home_changes (player, count) ")
        .then(people("id"))
        .then(sql!(" UNION "))
        .then(people("identity"))
        .then(sql!(" ORDER BY 1 ON CONFLICT (player) DO UPDATE SET count = home_changes.count + 1"))
}

/// Lists anew the seats whose `column` has one of these values.
pub(super) fn relist(column: &str, values: &[i64]) -> [Statement; 4] {
    let chosen = sql!(format!("seats.{column} IN ")).then(Statement::list(values.iter().copied()));
    let select = |(home, table, condition)| {
        let (urgency, from) = (urgency("side"), "seats JOIN games ON games.key = seats.game");
        sql!(format!("SELECT game, side, {home}, {urgency} FROM {from} JOIN {table} WHERE {condition} AND "))
            .then(chosen.clone())
    };
    let [held, offered, bookmarked] = [
        ("holder", "places ON places.id = place", "holder IS NOT NULL"),
        ("identity", "places ON places.id = place", "identity IS NOT NULL"),
        ("player", "bookmarks USING (place)", "scope IN ('', games.id, games.tournament)"),
    ]
    .map(select);
    let delete = sql!("DELETE FROM home_seats WHERE (game, side) IN (SELECT game, side FROM seats WHERE ");
    let insert = sql!("INSERT INTO home_seats (game, side, player, urgency) ").then(held);
    // The homes that lose a seat are counted before, and those that gain one after.
    let counted = count_change(sql!("(SELECT game FROM seats WHERE ").then(chosen.clone()).then(sql!(")")));
    [
        counted.clone(),
        delete.then(chosen.clone()).then(sql!(")")),
        insert.then(sql!(" UNION ")).then(offered).then(sql!(" UNION ")).then(bookmarked),
        counted,
    ]
}

impl Store {
    /// The seats under either of two keys, the most urgent first. The query reads an index only up to the page's end.
    pub async fn seats_of(&self, keys: [&[u8]; 2], skipped: i64, count: i64) -> Result<Vec<ListedSeat>, StoreError> {
        let first = "SELECT game, side, urgency FROM home_seats WHERE player = ? ORDER BY urgency, game, side LIMIT ?";
        let query = format!(
            "SELECT game, side, finished_at IS NOT NULL, version, revision FROM ( \
             SELECT * FROM ({first}) AS own UNION SELECT * FROM ({first}) AS offered \
             ORDER BY urgency, game, side LIMIT ? OFFSET ? \
             ) AS page JOIN games ON games.key = page.game ORDER BY urgency, game, side"
        );
        let reach = skipped.saturating_add(count);
        self.readers.all(sql!(query, keys[0], reach, keys[1], reach, count, skipped)).await
    }

    /// All the seats under either of two keys, or only those of running games, each with its game's time of creation.
    pub async fn dated_seats(
        &self,
        keys: [&[u8]; 2],
        only_running: bool,
    ) -> Result<Vec<(i64, ListedSeat)>, StoreError> {
        let query = "SELECT created_at, game, side, finished_at IS NOT NULL, version, revision \
            FROM home_seats JOIN games ON games.key = home_seats.game WHERE player IN (?, ?) AND urgency < ?";
        self.readers.all(sql!(query, keys[0], keys[1], if only_running { 5 * RANK } else { i64::MAX })).await
    }

    /// A number that changes whenever one of a person's seats comes, goes, ends or is renamed.
    pub async fn home_changes(&self, person: &[u8]) -> Result<i64, StoreError> {
        Ok(self.readers.first(sql!("SELECT count FROM home_changes WHERE player = ?", person)).await?.unwrap_or(0))
    }

    /// The keys under which some games are listed, each with the game.
    pub async fn homes_of(&self, games: &[i64]) -> Result<Vec<(Vec<u8>, i64)>, StoreError> {
        let query = sql!("SELECT player, game FROM home_seats WHERE game IN ");
        self.readers.all(query.then(Statement::list(games.iter().copied()))).await
    }
}
