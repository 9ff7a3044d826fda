//! People.

use super::rows::{PersonRow, TableRow};
use crate::store::db::sql::{Statement, sql};
use crate::store::{Store, StoreError};

impl Store {
    pub async fn person(&self, id: &[u8]) -> Result<Option<PersonRow>, StoreError> {
        self.readers.first(PersonRow::select(sql!("WHERE id = ?", id))).await
    }

    /// Returns the people at an address: the main one first, and then the rest in the order that they came.
    pub async fn people_at(&self, identity: &[u8]) -> Result<Vec<PersonRow>, StoreError> {
        self.readers.all(PersonRow::select(sql!("WHERE identity = ? ORDER BY is_main DESC, number", identity))).await
    }

    /// Returns the people who are on vacation after a time,
    /// among those with these ids or at addresses with these identities.
    pub async fn people_away(&self, keys: &[Vec<u8>], after: i64) -> Result<Vec<PersonRow>, StoreError> {
        let mut away = Vec::new();
        for keys in keys.chunks(256) {
            let list = || Statement::list(keys.iter().cloned());
            let chosen = sql!("WHERE away_until > ? AND (id IN ", after).then(list()).then(sql!(" OR identity IN "));
            away.extend(self.readers.all(PersonRow::select(chosen.then(list()).then(sql!(")")))).await?);
        }
        Ok(away)
    }
}
