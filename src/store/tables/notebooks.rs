//! Seats' notebooks.

use super::rows::{NotebookRow, TableRow};
use crate::store::db::sql::{Statement, sql};
use crate::store::{Store, StoreError};

impl Store {
    pub async fn notebook(&self, game: i64, side: &str) -> Result<Option<NotebookRow>, StoreError> {
        self.readers.first(NotebookRow::select(sql!("WHERE game = ? AND side = ?", game, side))).await
    }
}

/// Returns the statement that stores a notebook. It yields a row only if it has replaced the version before, and the
/// seat still has this version of this place.
pub(super) fn store(row: NotebookRow, (place, version): (i64, i64)) -> Statement {
    let query = "INSERT INTO notebooks (game, side, version, tree) \
        SELECT game, side, ?, ? FROM seats JOIN places ON id = place \
        WHERE game = ? AND side = ? AND place = ? AND places.version = ? \
        ON CONFLICT (game, side) DO UPDATE SET version = excluded.version, tree = excluded.tree \
        WHERE notebooks.version = excluded.version - 1 RETURNING version";
    sql!(query, row.version, row.tree, row.game, row.side, place, version)
}
