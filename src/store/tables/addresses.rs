//! All that belongs to one address.

use super::places::IS_IN_USE;
use super::rows::TableRow;
use crate::store::db::sql::sql;
use crate::store::{OutboxRow, Store, StoreError};

impl Store {
    /// The address as one of its people or places spells it, or as somebody has asked for it.
    pub async fn address_of(&self, identity: &[u8]) -> Result<Option<String>, StoreError> {
        let query = format!(
            "SELECT address FROM players WHERE identity = ? \
             UNION ALL SELECT address FROM places WHERE identity = ? AND {IS_IN_USE} \
             UNION ALL SELECT wanted_address FROM players WHERE wanted_identity = ? LIMIT 1"
        );
        self.readers.first(sql!(query, identity, identity, identity)).await
    }

    /// Whether the people at an address, and the rosters that list it, have more than one name between them.
    pub async fn is_shared_address(&self, identity: &[u8]) -> Result<bool, StoreError> {
        let query = "SELECT COUNT(DISTINCT lower(COALESCE(name, ''))) FROM (SELECT name FROM players WHERE identity = ? \
            UNION ALL SELECT name FROM places WHERE identity = ? AND is_named_exactly LIMIT 64) AS names";
        Ok(self.readers.first::<i64>(sql!(query, identity, identity)).await? > Some(1))
    }

    /// Returns the mail about games that was queued for `mail`'s address before a time, oldest first.
    pub async fn mail_of(&self, mail: &OutboxRow, before: i64, count: i64) -> Result<Vec<OutboxRow>, StoreError> {
        let owed = "WHERE inbox = ? AND lower(address) = lower(?) AND subject = 'game' AND created_at < ? AND state = 'queued' \
            ORDER BY created_at, id LIMIT ?";
        let owed = sql!(owed, &mail.inbox[..], mail.address.as_str(), before, count);
        self.readers.all(OutboxRow::select(owed)).await
    }
}
