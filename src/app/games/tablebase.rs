//! Asking the tablebase, for a claim.

use std::sync::Arc;

use crate::app::{App, CachedGame, games};
use crate::domain::game::{Action, Grant, TablebaseVerdict};
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::text::phrase;

/// Returns the tablebase's verdict on the position, or `None` where no claim could stand anyway.
pub(in crate::app) async fn verdict(app: &App, cached: &Arc<CachedGame>) -> Result<Option<TablebaseVerdict>, Refusal> {
    if !cached.game.is_in_tablebase() {
        return Ok(None);
    }
    let (position, tablebase) = (cached.game.history.position().without_past(), app.tablebase.clone());
    let ask = move || TablebaseVerdict {
        fen: position.fen(),
        winner: tablebase.ok_or(phrase!("tablebase-none")).and_then(|tablebase| tablebase.winner(&*position)),
    };
    app.run_blocking(ask).await.map(Some)
}

/// A claim, with all that is needed to decide it.
pub async fn claim(app: &App, grant: Grant, winner: Option<Side>) -> Result<Action, Refusal> {
    let (cached, _) = games::open_as_player(app, grant).await?;
    Ok(Action::ClaimByTablebase(winner, verdict(app, &cached).await?))
}
