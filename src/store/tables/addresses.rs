//! All that belongs to one address.

use super::mail::SHELVED;
use super::rows::TableRow;
use crate::store::db::sql::sql;
use crate::store::{OutboxRow, Store, StoreError};

impl Store {
    /// The games and sides of an address's seats: first where it is to move, then by deadline and by silence, and
    /// last the finished ones, newest first.
    pub async fn seats_of(&self, identity: &[u8], skipped: i64, count: i64) -> Result<Vec<(i64, String)>, StoreError> {
        let query = "SELECT seats.game, seats.side FROM seats JOIN games ON games.key = seats.game \
            WHERE seats.identity = ? ORDER BY games.turn IS NULL, games.turn <> seats.side, games.deadline IS NULL, \
            games.deadline, games.finished_at DESC, COALESCE(games.remind_at, 0), seats.game, seats.side \
            LIMIT ? OFFSET ?";
        self.readers.all(sql!(query, identity, count, skipped)).await
    }

    pub async fn address_choice(&self, identity: &[u8]) -> Result<Option<String>, StoreError> {
        self.readers.first(sql!("SELECT notifications FROM address_choices WHERE identity = ?", identity)).await
    }

    /// The mail that an address's seats were owed before a time, oldest first.
    pub async fn mail_of(&self, identity: &[u8], before: i64, count: i64) -> Result<Vec<OutboxRow>, StoreError> {
        let owed = "JOIN seats USING (game, side, address) WHERE seats.identity = ? AND outbox.created_at < ? \
            AND outbox.due_at < ? ORDER BY outbox.created_at, outbox.id LIMIT ?";
        self.readers.all(OutboxRow::select(sql!(owed, identity, before, SHELVED, count))).await
    }
}
