//! Seats' notebooks.

use super::rows::{NotebookRow, TableRow};
use crate::store::db::sql::{Statement, sql};
use crate::store::{Store, StoreError};

impl Store {
    pub async fn notebook(&self, game: i64, side: &str) -> Result<Option<NotebookRow>, StoreError> {
        self.readers.first(NotebookRow::select(sql!("WHERE game = ? AND side = ?", game, side))).await
    }
}

/// It gives a row if it has replaced the version before it, and the seat has not been wiped since it had `generation`.
pub(super) fn store(row: NotebookRow, generation: Vec<u8>) -> Statement {
    let query = "INSERT INTO notebooks (game, side, version, tree) \
        SELECT game, side, ?, ? FROM seats WHERE game = ? AND side = ? AND generation = ? \
        ON CONFLICT (game, side) DO UPDATE SET version = excluded.version, tree = excluded.tree \
        WHERE notebooks.version = excluded.version - 1 RETURNING version";
    sql!(query, row.version, row.tree, row.game, row.side, generation)
}
