//! Challenges, the lists of them, and who has blocked whom.

use super::rows::{BlockRow, ChallengeRow, TableRow};
use crate::store::db::sql::sql;
use crate::store::{Store, StoreError};

/// Which of the listed challenges are wanted.
#[derive(Default)]
pub struct ListFilter<'a> {
    pub variant: Option<&'a str>,
    /// Leaves out the challenges of this person, of those whom they have blocked, and of those who have blocked them.
    pub reader: Option<&'a [u8]>,
    /// The `listed_until` and the id of a challenge that has been shown.
    pub before: Option<(i64, &'a str)>,
}

/// The ways in which a block knows somebody.
#[derive(Default)]
pub struct BlockedParty {
    pub place: Option<i64>,
    pub person: Option<Vec<u8>>,
    pub identity: Option<Vec<u8>>,
}

impl Store {
    pub async fn challenge(&self, id: &str) -> Result<Option<ChallengeRow>, StoreError> {
        self.readers.first(ChallengeRow::select(sql!("WHERE id = ?", id))).await
    }

    /// Returns a person's challenges, oldest first.
    pub async fn challenges_of(&self, player: &[u8]) -> Result<Vec<ChallengeRow>, StoreError> {
        self.readers.all(ChallengeRow::select(sql!("WHERE player = ? ORDER BY created_at, id", player))).await
    }

    /// The place numbers that a challenge's running games have taken.
    pub async fn taken_slots(&self, challenge: &str) -> Result<Vec<i64>, StoreError> {
        let query = "SELECT challenge_place FROM games WHERE challenge = ? AND finished_at IS NULL";
        self.readers.all(sql!(query, challenge)).await
    }

    /// The challenges in the server's list that could be taken up now, the latest to be listed first.
    pub async fn listed_challenges(
        &self,
        filter: &ListFilter<'_>,
        now: i64,
        count: i64,
    ) -> Result<Vec<ChallengeRow>, StoreError> {
        let listed = "WHERE listed_until IS NOT NULL AND club IS NULL AND listed_until > ? \
            AND max_games > (SELECT COUNT(*) FROM games WHERE challenge = challenges.id AND finished_at IS NULL) \
            AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = challenges.player AND away_until > ?)";
        let unblocked = " AND player <> ? AND NOT EXISTS (SELECT 1 FROM blocks WHERE \
            blocks.player = ? AND person = challenges.player OR blocks.player = challenges.player AND person = ?)";
        let conditions = [
            filter.variant.map(|variant| sql!(" AND variant = ?", variant)),
            filter.reader.map(|reader| sql!(unblocked, reader, reader, reader)),
            filter.before.map(|(until, id)| sql!(" AND (listed_until, id) < (?, ?)", until, id)),
        ];
        let query = conditions.into_iter().flatten().fold(sql!(listed, now, now), |query, more| query.then(more));
        self.readers
            .all(ChallengeRow::select(query.then(sql!(" ORDER BY listed_until DESC, id DESC LIMIT ?", count))))
            .await
    }

    /// Returns a club's challenges that have not run out, oldest first.
    pub async fn challenges_in(&self, club: &str, now: i64) -> Result<Vec<ChallengeRow>, StoreError> {
        let open = sql!("WHERE club = ? AND listed_until > ? ORDER BY created_at, id", club, now);
        self.readers.all(ChallengeRow::select(open)).await
    }

    /// Returns a person's blocks, oldest first.
    pub async fn blocks_of(&self, player: &[u8]) -> Result<Vec<BlockRow>, StoreError> {
        self.readers.all(BlockRow::select(sql!("WHERE player = ? ORDER BY created_at, id", player))).await
    }

    pub async fn has_blocked(&self, player: &[u8], other: BlockedParty) -> Result<bool, StoreError> {
        let query = "SELECT place FROM blocks WHERE player = ? AND (place = ? OR person = ? OR identity = ?) LIMIT 1";
        Ok(self.readers.first::<i64>(sql!(query, player, other.place, other.person, other.identity)).await?.is_some())
    }
}
