//! A game's clocks as programs see them.

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::SideView;
use crate::domain::game::{Game, Phase, TimeControl};
use crate::rules::Side;

/// The clocks as they stood at the latest change, so that the game stays the same while nothing happens.
#[derive(Serialize, ToSchema)]
#[schema(as = Clock)]
pub struct ClockView {
    /// The instant at which the sides had their `seconds`.
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    /// The side whose time is being used. Null before both have moved, while the side to move is on leave or out of
    /// time, and after the end.
    #[schema(required)]
    running: Option<SideView>,
    /// When the side to move runs out, allowing for its leave.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    deadline: Option<Timestamp>,
    /// Until both sides have moved: when the game is aborted, or in a tournament forfeited by the side to move.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    abort_at: Option<Timestamp>,
    /// With `on_timeout: claim`: the side that has run out. Its opponent may claim the game.
    #[schema(required)]
    out_of_time: Option<SideView>,
    white: DialView,
    black: DialView,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SideClock)]
struct DialView {
    /// The time left, rounded down.
    seconds: i64,
    /// With a `period`: the moves to make before more time is added.
    #[schema(required)]
    moves_to_go: Option<usize>,
    /// The leave that is left, besides any that is being taken.
    leave_seconds: i64,
    #[schema(required, value_type = Option<String>, format = DateTime)]
    leave_until: Option<Timestamp>,
}

impl ClockView {
    pub fn new(game: &Game) -> Option<Self> {
        let clock = game.clock?;
        let turn = game.turn();
        let dial = |side| DialView {
            seconds: clock.dial(side).left.as_secs(),
            moves_to_go: game.moves_to_go(side),
            leave_seconds: clock.dial(side).leave_left.as_secs(),
            leave_until: clock.dial(side).leave_until,
        };
        Some(Self {
            at: clock.at,
            running: (clock.phase == Phase::Running && game.leave_until(turn).is_none()).then(|| turn.into()),
            deadline: game.deadline(),
            abort_at: clock.abort_at(),
            out_of_time: game.flagged().map(SideView::from),
            white: dial(Side::White),
            black: dial(Side::Black),
        })
    }
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schema(as = TimeControl)]
pub enum TimeControlView {
    /// The same time for every move. What is not used is lost.
    #[schema(title = "PerMoveControl")]
    PerMove { seconds: u32 },
    /// One store of time, which each move adds to, up to the cap.
    #[schema(title = "BankControl")]
    Bank {
        seconds: u32,
        increment_seconds: u32,
        #[schema(required)]
        cap_seconds: Option<u32>,
    },
    /// So much time for so many moves, again and again. What is saved carries over.
    #[schema(title = "PeriodControl")]
    Period { moves: u32, seconds: u32 },
}

impl From<TimeControl> for TimeControlView {
    fn from(control: TimeControl) -> Self {
        match control {
            TimeControl::PerMove { seconds } => Self::PerMove { seconds },
            TimeControl::Bank { seconds, increment_seconds, cap_seconds } => {
                Self::Bank { seconds, increment_seconds, cap_seconds }
            }
            TimeControl::Period { moves, seconds } => Self::Period { moves, seconds },
        }
    }
}
