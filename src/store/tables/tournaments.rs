//! Tournaments and clubs, who is in them, and what their games have to report.

use super::rows::{ChannelRow, ClubRow, OutboxRow, ReportRow, TableRow, TournamentRow};
use crate::store::db::sql::{Statement, sql};
use crate::store::{Store, StoreError, StoredPlaces};

/// The condition that a home has a place in a tournament or club.
/// The keys are a person's id and their address's identity.
fn of_home([person, identity]: [&[u8]; 2]) -> Statement {
    let condition = "WHERE id IN (SELECT owner FROM rosters WHERE place IN (SELECT id FROM places WHERE holder = ? \
        UNION SELECT id FROM places WHERE identity = ? UNION SELECT place FROM bookmarks WHERE player = ?))";
    sql!(condition, person, identity, person)
}

impl Store {
    pub async fn tournament(&self, id: &str) -> Result<Option<TournamentRow>, StoreError> {
        self.readers.first(TournamentRow::select(sql!("WHERE id = ?", id))).await
    }

    pub async fn tournament_version(&self, id: &str) -> Result<Option<i64>, StoreError> {
        self.readers.first(sql!("SELECT version FROM tournaments WHERE id = ?", id)).await
    }

    pub async fn tournament_of_game(&self, game: i64) -> Result<Option<String>, StoreError> {
        self.readers.first(sql!("SELECT tournament FROM games WHERE key = ? AND tournament IS NOT NULL", game)).await
    }

    /// Returns the id and version of each of a club's tournaments, newest first.
    pub async fn tournaments_of_club(&self, club: &str) -> Result<Vec<(String, i64)>, StoreError> {
        let query = "SELECT id, version FROM tournaments WHERE club = ? ORDER BY created_at DESC, id";
        self.readers.all(sql!(query, club)).await
    }

    /// Returns the id and version of each tournament in which a home may have a place, newest first.
    pub async fn tournaments_of_home(&self, keys: [&[u8]; 2], count: i64) -> Result<Vec<(String, i64)>, StoreError> {
        let query = sql!("SELECT id, version FROM tournaments ").then(of_home(keys));
        self.readers.all(query.then(sql!(" ORDER BY created_at DESC, id LIMIT ?", count))).await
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
        let waiting = "WHERE subject = 'tournament' AND subject_id = ? AND state <> 'refused'";
        self.readers.all(OutboxRow::select(sql!(waiting, tournament))).await
    }

    pub async fn club(&self, id: &str) -> Result<Option<ClubRow>, StoreError> {
        self.readers.first(ClubRow::select(sql!("WHERE id = ?", id))).await
    }

    /// The club that is to be deleted soonest, with its time.
    pub async fn club_due_first(&self) -> Result<Option<(String, i64)>, StoreError> {
        self.readers.first(sql!("SELECT id, due_at FROM clubs WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1")).await
    }

    pub async fn webhooks_of_tournament(&self, id: &str) -> Result<Vec<ChannelRow>, StoreError> {
        self.readers.all(ChannelRow::select(sql!("WHERE tournament = ? ORDER BY created_at, id", id))).await
    }

    pub async fn clubs_of_home(&self, keys: [&[u8]; 2], count: i64) -> Result<Vec<String>, StoreError> {
        self.readers
            .all(sql!("SELECT id FROM clubs ").then(of_home(keys)).then(sql!(" ORDER BY id LIMIT ?", count)))
            .await
    }

    /// Reads the places of a tournament or a club, with their holders and bookmarks.
    pub async fn places_in(&self, owner: &str) -> Result<StoredPlaces, StoreError> {
        self.places(&self.readers.all(sql!("SELECT place FROM rosters WHERE owner = ?", owner)).await?).await
    }
}
