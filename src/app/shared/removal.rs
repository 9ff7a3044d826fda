//! Deleting a game, a tournament or a club for good.

use crate::app::{App, unavailable};
use crate::domain::refusal::Refusal;
use crate::domain::topic::{Topic, TopicKind};
use crate::store::Write;
use crate::store::format::erasure::{self, Erasure};

/// Returns the writes that delete it with all that belongs to it: a club's tournaments, a tournament's games, their
/// waiting mail, and the addresses that have nothing else here. What is damaged can be deleted too.
pub async fn writes(app: &App, topic: Topic) -> Result<Vec<Write>, Refusal> {
    let mut writes = Vec::new();
    if topic.kind == TopicKind::Club {
        let below = app.store.tournaments_of_club(&topic.id.to_string()).await.map_err(unavailable)?;
        let ids = below.iter().filter_map(|(id, _)| id.parse().ok());
        writes.extend(ids.map(|id| Write::Remove(TopicKind::Tournament.with(id))));
    }
    writes.extend([Write::Remove(topic), erasure::note([Erasure::Topic(topic)], app.now())]);
    Ok(writes)
}

/// After a deletion that its organiser has asked for: leaves nothing of it in the write-ahead log.
pub async fn finish(app: &App, topic: Topic) -> Result<(), Refusal> {
    tracing::info!(%topic, "deleted, as its organiser has asked");
    app.wakeups.homes.wake_all();
    app.store.empty_log().await.map_err(unavailable)
}
