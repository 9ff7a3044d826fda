//! Players, their lists of seats, and their challenges.

use super::rows::{ChallengeRow, PlayerRow, TableRow};
use crate::store::db::reading::{Columns, Readable};
use crate::store::db::sql::{Statement, sql};
use crate::store::{Store, StoreError};

/// A seat in a player's list, with how its game stood when the list was read.
#[derive(Clone, Debug)]
pub struct ListedSeat {
    pub game: i64,
    pub side: String,
    pub urgency: i64,
    pub version: i64,
    pub revision: i64,
}

impl Readable for ListedSeat {
    fn read(columns: &mut Columns<'_>) -> sqlx::Result<Self> {
        let ((game, side), (urgency, version), revision) =
            (Readable::read(columns)?, Readable::read(columns)?, Readable::read(columns)?);
        Ok(Self { game, side, urgency, version, revision })
    }
}

impl Store {
    pub async fn player(&self, id: &[u8]) -> Result<Option<PlayerRow>, StoreError> {
        self.readers.first(PlayerRow::select(sql!("WHERE id = ?", id))).await
    }

    /// The most urgent first. It reads only so much of an index.
    pub async fn seats_of(&self, player: &[u8], skipped: i64, count: i64) -> Result<Vec<ListedSeat>, StoreError> {
        let query = "SELECT page.game, page.side, page.urgency, games.version, games.revision FROM ( \
                SELECT game, side, urgency FROM home_seats WHERE player = ? \
                ORDER BY urgency, game, side LIMIT ? OFFSET ? \
            ) AS page JOIN games ON games.key = page.game ORDER BY page.urgency, page.game, page.side";
        self.readers.all(sql!(query, player, count, skipped)).await
    }

    /// The players of some games, each with the game.
    pub async fn players_of(&self, games: &[i64]) -> Result<Vec<(Vec<u8>, i64)>, StoreError> {
        let query = sql!("SELECT player, game FROM home_seats WHERE game IN ");
        self.readers.all(query.then(Statement::list(games.iter().copied()))).await
    }

    pub async fn challenge(&self, id: &str) -> Result<Option<ChallengeRow>, StoreError> {
        self.readers.first(ChallengeRow::select(sql!("WHERE id = ?", id))).await
    }

    /// The oldest first.
    pub async fn challenges_of(&self, player: &[u8]) -> Result<Vec<ChallengeRow>, StoreError> {
        self.readers.all(ChallengeRow::select(sql!("WHERE player = ? ORDER BY created_at, id", player))).await
    }

    /// The places that a challenge's running games have.
    pub async fn taken_places(&self, challenge: &str) -> Result<Vec<i64>, StoreError> {
        let query = "SELECT challenge_place FROM games WHERE challenge = ? AND finished_at IS NULL";
        self.readers.all(sql!(query, challenge)).await
    }
}
