//! Finding games, tournaments and clubs for whoever runs the server. These may read every row.

use crate::domain::topic::{Topic, TopicKind};
use crate::store::db::sql::{Statement, sql};
use crate::store::{Store, StoreError};

fn literal(text: &str) -> String {
    text.replace('!', "!!").replace('%', "!%").replace('_', "!_")
}

/// Selects the places that have a text in their name or address.
fn places_with(text: &str) -> Statement {
    let query = "SELECT places.id FROM places LEFT JOIN players ON players.id = holder \
        WHERE lower(places.name) LIKE lower(?) ESCAPE '!' \
        OR lower(COALESCE(places.address, players.address)) LIKE lower(?) ESCAPE '!'";
    sql!(query, format!("%{}%", literal(text)), format!("%{}%", literal(text)))
}

fn table(kind: TopicKind) -> &'static str {
    match kind {
        TopicKind::Game => "games",
        TopicKind::Tournament => "tournaments",
        TopicKind::Club => "clubs",
    }
}

impl Store {
    async fn topics(&self, kind: TopicKind, condition: Statement, count: i64) -> Result<Vec<Topic>, StoreError> {
        let order = if kind == TopicKind::Club { "id" } else { "created_at DESC, id" };
        let query = sql!(format!("SELECT id FROM {} WHERE ", table(kind))).then(condition);
        let ids: Vec<String> = self.scan(query.then(sql!(format!(" ORDER BY {order} LIMIT ?"), count))).await?;
        Ok(ids.iter().filter_map(|id| id.parse().ok()).map(|id| kind.with(id)).collect())
    }

    /// Those whose id starts with a text. Like the searches below, it gives the newest games or tournaments first.
    pub async fn topics_by_id(&self, kind: TopicKind, start: &str, count: i64) -> Result<Vec<Topic>, StoreError> {
        self.topics(kind, sql!("id LIKE lower(?) ESCAPE '!'", format!("{}%", literal(start))), count).await
    }

    /// Those that have a text in somebody's name or address.
    pub async fn topics_by_people(&self, kind: TopicKind, text: &str, count: i64) -> Result<Vec<Topic>, StoreError> {
        self.topics_with(kind, places_with(text), count).await
    }

    /// Those in which an address has a place.
    pub async fn topics_at(&self, kind: TopicKind, identity: &[u8], count: i64) -> Result<Vec<Topic>, StoreError> {
        let places = "SELECT id FROM places WHERE identity = ? \
            UNION SELECT places.id FROM places JOIN players ON players.id = holder WHERE players.identity = ?";
        self.topics_with(kind, sql!(places, identity, identity), count).await
    }

    async fn topics_with(&self, kind: TopicKind, places: Statement, count: i64) -> Result<Vec<Topic>, StoreError> {
        let start = match kind {
            TopicKind::Game => "key IN (SELECT game FROM seats WHERE place IN (",
            TopicKind::Tournament | TopicKind::Club => "id IN (SELECT owner FROM rosters WHERE place IN (",
        };
        self.topics(kind, sql!(start).then(places).then(sql!("))")), count).await
    }

    /// The tournaments or clubs that have a text anywhere in their JSON, and so perhaps in their name.
    pub async fn topics_by_text(&self, kind: TopicKind, text: &str, count: i64) -> Result<Vec<Topic>, StoreError> {
        let escaped = literal(text).replace('\\', "\\\\").replace('"', "\\\"");
        self.topics(kind, sql!("lower(json) LIKE lower(?) ESCAPE '!'", format!("%{escaped}%")), count).await
    }

    /// The addresses that have a text in them.
    pub async fn addresses_with(&self, text: &str, count: i64) -> Result<Vec<String>, StoreError> {
        let query = "SELECT DISTINCT lower(address) FROM (SELECT address FROM places UNION ALL SELECT address FROM players) \
            AS found WHERE lower(address) LIKE lower(?) ESCAPE '!' ORDER BY 1 LIMIT ?";
        self.scan(sql!(query, format!("%{}%", literal(text)), count)).await
    }
}
