//! Tournaments and clubs, who is in them, and what their games have to report.

use super::mail::REFUSED;
use super::rows::{ClubRow, OutboxRow, ReportRow, TableRow, TournamentRow};
use crate::store::db::sql::sql;
use crate::store::{Store, StoreError};

impl Store {
    pub async fn tournament(&self, id: &str) -> Result<Option<TournamentRow>, StoreError> {
        self.readers.first(TournamentRow::select(sql!("WHERE id = ?", id))).await
    }

    pub async fn tournament_version(&self, id: &str) -> Result<Option<i64>, StoreError> {
        self.readers.first(sql!("SELECT version FROM tournaments WHERE id = ?", id)).await
    }

    /// Each one's id and version, the newest first.
    pub async fn tournaments_of_club(&self, club: &str) -> Result<Vec<(String, i64)>, StoreError> {
        let query = "SELECT id, version FROM tournaments WHERE club = ? ORDER BY created_at DESC, id";
        self.readers.all(sql!(query, club)).await
    }

    /// Each one's id and version, the newest first.
    pub async fn tournaments_of_player(&self, player: &[u8], count: i64) -> Result<Vec<(String, i64)>, StoreError> {
        let query = "SELECT id, version FROM memberships JOIN tournaments ON id = owner WHERE player = ? \
            ORDER BY created_at DESC, id LIMIT ?";
        self.readers.all(sql!(query, player, count)).await
    }

    /// The tournaments that are due soonest, each with its time. One that has a report waiting is due at once.
    pub async fn due_tournaments(&self, count: i64) -> Result<Vec<(String, i64)>, StoreError> {
        let query = "SELECT DISTINCT tournament, CAST(0 AS BIGINT) AS due_at FROM tournament_reports \
            UNION ALL SELECT id, due_at FROM tournaments WHERE due_at IS NOT NULL ORDER BY due_at LIMIT ?";
        self.readers.all(sql!(query, count)).await
    }

    pub async fn reports_for(&self, tournament: &str, count: i64) -> Result<Vec<ReportRow>, StoreError> {
        self.readers.all(ReportRow::select(sql!("WHERE tournament = ? LIMIT ?", tournament, count))).await
    }

    /// A tournament's mail that is not sent yet.
    pub async fn waiting_bulletins(&self, tournament: &str) -> Result<Vec<OutboxRow>, StoreError> {
        let waiting = "WHERE game = 0 AND side LIKE ? AND due_at <> ?";
        self.readers.all(OutboxRow::select(sql!(waiting, format!("{tournament}/%"), REFUSED))).await
    }

    pub async fn club(&self, id: &str) -> Result<Option<ClubRow>, StoreError> {
        self.readers.first(ClubRow::select(sql!("WHERE id = ?", id))).await
    }

    pub async fn clubs_of_player(&self, player: &[u8], count: i64) -> Result<Vec<ClubRow>, StoreError> {
        let joined = "JOIN memberships ON owner = id WHERE player = ? ORDER BY id LIMIT ?";
        self.readers.all(ClubRow::select(sql!(joined, player, count))).await
    }
}
