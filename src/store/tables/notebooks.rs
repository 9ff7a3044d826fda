//! Seats' notebooks, and people's repertoires.

use super::rows::{NotebookRow, RepertoireRow, TableRow};
use crate::store::db::sql::{Statement, sql};
use crate::store::{Store, StoreError};

impl Store {
    pub async fn notebook(&self, game: i64, side: &str) -> Result<Option<NotebookRow>, StoreError> {
        self.readers.first(NotebookRow::select(sql!("WHERE game = ? AND side = ?", game, side))).await
    }

    pub async fn repertoire(&self, player: &[u8], variant: &str) -> Result<Option<RepertoireRow>, StoreError> {
        self.readers.first(RepertoireRow::select(sql!("WHERE player = ? AND variant = ?", player, variant))).await
    }

    /// Returns 0 if there is no such repertoire.
    pub async fn repertoire_version(&self, player: &[u8], variant: &str) -> Result<i64, StoreError> {
        let query = sql!("SELECT version FROM repertoires WHERE player = ? AND variant = ?", player, variant);
        Ok(self.readers.first(query).await?.unwrap_or(0))
    }
}

/// Returns the statement that stores a notebook. It yields a row only if it has replaced the version before, and the
/// seat still has this version of this place.
pub(super) fn store(row: NotebookRow, (place, version): (i64, i64)) -> Statement {
    let query = "INSERT INTO notebooks (game, side, version, tree, undo, sharing) \
        SELECT game, side, ?, ?, ?, ? FROM seats JOIN places ON id = place \
        WHERE game = ? AND side = ? AND place = ? AND places.version = ? \
        ON CONFLICT (game, side) DO UPDATE \
        SET version = excluded.version, tree = excluded.tree, undo = excluded.undo, sharing = excluded.sharing \
        WHERE notebooks.version = excluded.version - 1 RETURNING version";
    sql!(query, row.version, row.tree, row.undo, row.sharing, row.game, row.side, place, version)
}

/// Returns the statement that stores a repertoire. It yields a row only if it has replaced the version before, and the
/// person is still there.
pub(super) fn store_repertoire(row: RepertoireRow) -> Statement {
    let query = "INSERT INTO repertoires (player, variant, version, tree, undo) \
        SELECT id, ?, ?, ?, ? FROM players WHERE id = ? \
        ON CONFLICT (player, variant) DO UPDATE SET version = excluded.version, tree = excluded.tree, undo = excluded.undo \
        WHERE repertoires.version = excluded.version - 1 RETURNING version";
    sql!(query, row.variant, row.version, row.tree, row.undo, row.player)
}

/// Returns the statement that adds one person's repertoires to another's. Two trees' texts, one after the other, are
/// read as both trees merged. What is added at the end moves nothing that an undo refers to.
pub(super) fn merge_repertoires(from: &[u8], to: &[u8]) -> Statement {
    let query = "INSERT INTO repertoires (player, variant, version, tree, undo) \
        SELECT ?, variant, version, tree, undo FROM repertoires WHERE player = ? \
        ON CONFLICT (player, variant) DO UPDATE SET version = repertoires.version + 1, tree = repertoires.tree || excluded.tree";
    sql!(query, to, from)
}
