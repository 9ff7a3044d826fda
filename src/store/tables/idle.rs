//! The games and addresses that may have gone unused for long enough to be forgotten.

use crate::store::db::sql::sql;
use crate::store::{Store, StoreError};

impl Store {
    /// The running games outside tournaments that were created before a time, or that have been given notice.
    pub async fn old_running_games(&self, before: i64) -> Result<Vec<i64>, StoreError> {
        let query = "SELECT key FROM games \
            WHERE finished_at IS NULL AND fixture IS NULL AND (created_at < ? OR forget_at IS NOT NULL) ORDER BY created_at";
        self.scan(sql!(query, before)).await
    }

    /// The addresses that were last used before a time. One that is in a running game or a club is in use now.
    pub async fn idle_addresses(&self, before: i64) -> Result<Vec<Vec<u8>>, StoreError> {
        let query = "WITH addressed AS (\
                SELECT id AS place, identity FROM places WHERE identity IS NOT NULL \
                UNION ALL SELECT places.id, players.identity FROM places JOIN players ON players.id = holder) \
            SELECT identity FROM (\
                SELECT identity, finished_at AS used_at, 1 AS is_address FROM addressed JOIN seats USING (place) \
                    JOIN games ON key = game \
                UNION ALL SELECT identity, created_at, 1 FROM players \
                UNION ALL SELECT identity, created_at, 1 FROM addressed JOIN rosters USING (place) \
                    LEFT JOIN tournaments ON id = owner \
                UNION ALL SELECT identity, finished_at, 0 FROM players JOIN home_seats ON player = players.id \
                    JOIN games ON key = game \
                UNION ALL SELECT identity, challenges.created_at, 0 FROM players JOIN challenges ON player = players.id \
                UNION ALL SELECT identity, kept_at, 0 FROM idle_addresses) AS uses \
            WHERE identity IS NOT NULL \
            GROUP BY identity HAVING MAX(is_address) = 1 AND COUNT(used_at) = COUNT(*) AND MAX(used_at) < ?";
        self.scan(sql!(query, before)).await
    }

    /// Each address that has been given notice, with the time at which it is forgotten.
    pub async fn address_notices(&self) -> Result<Vec<(Vec<u8>, i64)>, StoreError> {
        self.scan(sql!("SELECT identity, forget_at FROM idle_addresses WHERE forget_at IS NOT NULL")).await
    }

    pub async fn address_notice(&self, identity: &[u8]) -> Result<Option<i64>, StoreError> {
        let query = "SELECT forget_at FROM idle_addresses WHERE identity = ? AND forget_at IS NOT NULL";
        self.readers.first(sql!(query, identity)).await
    }
}
