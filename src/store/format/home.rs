//! A game's rows in its players' lists.

use super::game::key;
use crate::domain::game::Game;
use crate::rules::Side;
use crate::store::{GameRow, HomeSeatRow};

/// An urgency is a rank times this, plus a time in milliseconds that orders the rank.
const RANK: i64 = 1_000_000_000_000_000;

/// The urgency of a running game is a smaller number than this, and that of a finished one is greater.
pub const FINISHED: i64 = 5 * RANK;

/// The lowest comes first. The migration that made the table has the same rule in SQL.
fn urgency(game: &Game, row: &GameRow, side: Side) -> i64 {
    let rank = match (row.finished_at, row.deadline) {
        (None, Some(_)) if game.turn() == side => 0,
        (None, None) if game.turn() == side => 1,
        (None, _) if game.has_offer_for(side) => 2,
        (None, Some(_)) => 3,
        (None, None) => 4,
        (Some(_), _) if game.has_offer_for(side) => 6,
        (Some(_), _) => 7,
    };
    // A game with no clock is reminded a fixed time after its last move, so the longest silence comes first.
    rank * RANK + row.finished_at.map(|at| -at).or(row.deadline).or(row.remind_at).unwrap_or(0)
}

/// `row` is the game's own.
pub fn rows(game: &Game, row: &GameRow) -> Vec<HomeSeatRow> {
    let of_side = |side: Side| {
        game.players_of(side).into_iter().map(move |player| HomeSeatRow {
            game: row.key,
            side: side.id().into(),
            player: player.0.into(),
            urgency: urgency(game, row, side),
        })
    };
    Side::BOTH.into_iter().flat_map(of_side).collect()
}

/// The rows that a game had before a change, and has no longer.
pub fn left(before: &Game, game: &Game) -> Vec<HomeSeatRow> {
    let of_side = |side: Side| {
        let staying = game.players_of(side);
        let gone = before.players_of(side).into_iter().filter(move |player| !staying.contains(player));
        gone.map(move |player| HomeSeatRow {
            game: key(game.id),
            side: side.id().into(),
            player: player.0.into(),
            urgency: 0,
        })
    };
    Side::BOTH.into_iter().flat_map(of_side).collect()
}
