//! Writes to games, apart from their versions.

use std::sync::Arc;

use super::run_all;
use crate::store::db::sql::{Connection, Statement, sql};
use crate::store::db::writer::BATCH;
use crate::store::tables::games::{self, Change};
use crate::store::tables::homes;

#[derive(Clone)]
pub enum GameWrite {
    /// Adds any number of new games.
    Add(Arc<[Change]>),
    /// Makes every game that is due after `to` due at `to`. Looking at each game then restores its true due time.
    Advance { to: i64 },
    /// Moves a game's place in the queue of due games, unless a change has moved it meanwhile.
    Postpone { game: i64, from: i64, to: Option<i64> },
    /// Deletes a game, unless it has changed since this version.
    Forget { game: i64, version: i64 },
}

impl GameWrite {
    pub(super) async fn apply(self, connection: &mut Connection) -> sqlx::Result<Vec<i64>> {
        let statements = match self {
            Self::Add(changes) => {
                for batch in changes.chunks(BATCH) {
                    Box::pin(games::apply(connection, &batch.iter().collect::<Vec<_>>())).await?;
                }
                return Ok(Vec::new());
            }
            Self::Advance { to } => vec![sql!("UPDATE games SET due_at = ? WHERE due_at > ?", to, to)],
            Self::Postpone { game, from, to } => {
                vec![sql!("UPDATE games SET due_at = ? WHERE key = ? AND due_at = ?", to, game, from)]
            }
            Self::Forget { game, version } => {
                let calls = "DELETE FROM calls WHERE game = ? AND NOT EXISTS (SELECT 1 FROM games WHERE key = ?)";
                let delete = sql!("DELETE FROM games WHERE key = ? AND version = ?", game, version);
                vec![
                    homes::count_change(Statement::list([game])),
                    delete,
                    sql!(calls, game, game),
                    delete_own_places(game),
                ]
            }
        };
        run_all(connection, statements).await
    }
}

/// Returns the statement that deletes a game's own places, once the game has gone.
fn delete_own_places(game: i64) -> Statement {
    sql!("DELETE FROM places WHERE id IN (?, ?) AND NOT EXISTS (SELECT 1 FROM games WHERE key = ?)", game, !game, game)
}
