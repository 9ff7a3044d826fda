//! All that belongs to one address.

use crate::store::db::sql::sql;
use crate::store::{OutboxRow, Store, StoreError};

impl Store {
    /// The games and sides of an address's seats: first where it is to move, then by deadline and by silence, and
    /// last the finished ones, newest first.
    pub async fn seats_of(&self, identity: &[u8], skipped: i64, count: i64) -> Result<Vec<(i64, String)>, StoreError> {
        let query = "SELECT game, side FROM seats JOIN games ON games.key = seats.game WHERE identity = ? \
            ORDER BY turn IS NULL, turn <> side, deadline IS NULL, deadline, finished_at DESC, COALESCE(remind_at, 0), \
            game, side LIMIT ? OFFSET ?";
        self.readers.all(sql!(query, identity, count, skipped)).await
    }

    pub async fn address_choice(&self, identity: &[u8]) -> Result<Option<String>, StoreError> {
        self.readers.value(sql!("SELECT notifications FROM address_choices WHERE identity = ?", identity)).await
    }

    /// The mail that an address's seats were owed before a time, oldest first.
    pub async fn mail_of(&self, identity: &[u8], before: i64, count: i64) -> Result<Vec<OutboxRow>, StoreError> {
        let query = "SELECT outbox.* FROM seats JOIN outbox USING (game, side, address) \
            WHERE identity = ? AND created_at < ? ORDER BY created_at, id LIMIT ?";
        self.readers.all(sql!(query, identity, before, count)).await
    }
}
