//! The operator's deletion of a game, a tournament or a club.

use crate::app::shared::removal;
use crate::app::tournaments::{self, WriteLock};
use crate::app::{App, unavailable};
use crate::domain::refusal::Refusal;
use crate::domain::topic::{Topic, TopicKind};
use crate::store::Write;

pub(in crate::app::site) async fn delete(app: &App, topic: Topic) -> Result<(), Refusal> {
    if topic.kind == TopicKind::Game {
        write_off(app, topic).await?;
    }
    app.store.write(Write::Together(removal::writes(app, topic).await?)).await.map_err(unavailable)?;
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
