//! Deleting a game, a tournament or a club for good.

use crate::app::tournaments::{self, WriteLock};
use crate::app::{App, unavailable};
use crate::domain::refusal::Refusal;
use crate::domain::topic::{Topic, TopicKind};
use crate::store::Write;
use crate::store::format::erasure::{self, Erasure};

/// Deletes it with all that belongs to it: a club's tournaments, a tournament's games, their waiting mail, and the
/// addresses that have nothing else here. What is damaged can be deleted too.
pub(in crate::app::site) async fn delete(app: &App, topic: Topic) -> Result<(), Refusal> {
    let mut writes = Vec::new();
    match topic.kind {
        TopicKind::Game => write_off(app, topic).await?,
        TopicKind::Tournament => {}
        TopicKind::Club => {
            let below = app.store.tournaments_of_club(&topic.id.to_string()).await.map_err(unavailable)?;
            let ids = below.iter().filter_map(|(id, _)| id.parse().ok());
            writes.extend(ids.map(|id| Write::Remove(TopicKind::Tournament.with(id))));
        }
    }
    writes.extend([Write::Remove(topic), erasure::note([Erasure::Topic(topic)], app.now())]);
    app.store.write(Write::Together(writes)).await.map_err(unavailable)?;
    app.wakeups.homes.wake_all();
    Ok(())
}

/// Closes a game in its tournament, which would otherwise wait for it for ever.
async fn write_off(app: &App, game: Topic) -> Result<(), Refusal> {
    let owner = app.store.tournament_of_game(crate::store::format::game::key(game.id)).await.map_err(unavailable)?;
    let Some(owner) = owner.and_then(|id| id.parse().ok()) else { return Ok(()) };
    // A tournament that is damaged waits for nothing. Its version is not known, so it is read afresh.
    if !matches!(Refusal::unless_gone(tournaments::load_since(app, owner, 0).await)?, Some(Ok(_))) {
        return Ok(());
    }
    let lock = WriteLock::take(app, owner).await;
    // A result that the game has just had is taken in first. A damaged game cannot report one.
    let _ = lock.settle().await;
    Refusal::unless_gone(lock.change(move |tournament, at| tournament.write_off(game.id, at.now)).await).map(drop)
}
