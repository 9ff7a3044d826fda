//! Reviews, and the queue of those that are not done.

use super::rows::{ReviewRow, TableRow};
use crate::store::db::sql::{Statement, sql};
use crate::store::{Store, StoreError};

impl Store {
    pub async fn review(&self, game: i64) -> Result<Option<ReviewRow>, StoreError> {
        self.readers.first(ReviewRow::select(sql!("WHERE game = ?", game))).await
    }

    /// The games of the reviews whose turns are next.
    pub async fn next_reviews(&self, count: i64) -> Result<Vec<i64>, StoreError> {
        self.readers
            .all(sql!("SELECT game FROM reviews WHERE turn_at IS NOT NULL ORDER BY turn_at, asked_at LIMIT ?", count))
            .await
    }

    pub async fn reviews_waiting_for(&self, client: &[u8]) -> Result<i64, StoreError> {
        Ok(self.readers.first(sql!("SELECT COUNT(*) FROM reviews WHERE client = ?", client)).await?.unwrap_or(0))
    }
}

/// Stores how far a review has got, and sends all of its client's reviews to the back of the queue.
pub(super) fn advance(row: ReviewRow, is_done: bool) -> Vec<Statement> {
    let done = sql!("UPDATE reviews SET client = NULL, turn_at = NULL WHERE game = ?", row.game);
    let steps = [
        sql!("UPDATE reviews SET opinions = ? WHERE game = ? AND turn_at IS NOT NULL", row.opinions, row.game),
        sql!("UPDATE reviews SET turn_at = ? WHERE client = ?", row.turn_at, row.client),
    ];
    steps.into_iter().chain(is_done.then_some(done)).collect()
}
