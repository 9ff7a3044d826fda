//! All that belongs to one address.

use super::mail::SHELVED;
use super::rows::TableRow;
use crate::store::db::sql::sql;
use crate::store::{OutboxRow, Store, StoreError};

impl Store {
    /// The address as one of its seats, tournaments or clubs spells it.
    pub async fn address_of(&self, identity: &[u8]) -> Result<Option<String>, StoreError> {
        let query = "SELECT address FROM seats WHERE identity = ? \
            UNION ALL SELECT address FROM memberships WHERE player = ? AND address IS NOT NULL LIMIT 1";
        self.readers.first(sql!(query, identity, identity)).await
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
