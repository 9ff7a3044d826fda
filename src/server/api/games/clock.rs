//! Setting a clock, and using it.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::play::GameLink;
use crate::app::view::{ClockVerbView, GameView};
use crate::domain::game::{Action, ClockAction, TimeControl};
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::input::Json;
use crate::server::http::Answer;
use crate::text::phrase;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(use_clock, Light)
            .refuses(&[NotAllowed, Stale, GameOver, NoClaim])
            .given(json!({"action": "leave", "seconds": 604_800}))
            .answers(|example| examples::view(&example.on_leave()?)),
    ]
}

/// No length can be more than 366 days.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTimeControl {
    #[schema(inline)]
    kind: TimeControlKind,
    /// For each move, to start the bank with, or for each period.
    #[schema(minimum = 1, maximum = 31_622_400)]
    seconds: u32,
    /// `bank` only: added after each move. The default is 0.
    #[schema(maximum = 31_622_400)]
    increment_seconds: Option<u32>,
    /// `bank` only: increments stop here. At least `seconds`; the default is no cap.
    #[schema(minimum = 1, maximum = 31_622_400)]
    cap_seconds: Option<u32>,
    /// `period` only, and needed there.
    #[schema(minimum = 1, maximum = 200)]
    moves: Option<u32>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum TimeControlKind {
    PerMove,
    Bank,
    Period,
}

impl NewTimeControl {
    pub fn read(&self) -> Result<TimeControl, Refusal> {
        let Self { kind, seconds, mut increment_seconds, mut cap_seconds, mut moves } = *self;
        let control = match kind {
            TimeControlKind::PerMove => TimeControl::PerMove { seconds },
            TimeControlKind::Bank => TimeControl::Bank {
                seconds,
                increment_seconds: increment_seconds.take().unwrap_or(0),
                cap_seconds: cap_seconds.take(),
            },
            TimeControlKind::Period => TimeControl::Period { seconds, moves: moves.take().unwrap_or(0) },
        };
        let unused = [("increment_seconds", increment_seconds), ("cap_seconds", cap_seconds), ("moves", moves)];
        match unused.into_iter().find(|(_, value)| value.is_some()) {
            Some((field, _)) => Err(Refusal::invalid(format!("time_control.{field}"), phrase!("clock-field-unused"))),
            None => Ok(control),
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClockOrder {
    #[schema(inline)]
    action: ClockVerbView,
    /// The time to `give`, or the length of the `leave`. Leave with no length takes all that is left.
    #[schema(minimum = 1, maximum = 31_622_400)]
    seconds: Option<u32>,
    /// Refuses the request as `stale` unless the game is at this revision.
    revision: Option<u32>,
}

/// Claim on time, give time, take leave or return
///
/// `claim` ends the game while your opponent is `out_of_time`. `give` adds to their time. `leave` stops your own
/// clock from now, until its length has passed, you `return`, or you move; what you do not use comes back.
#[utoipa::path(post, path = "/games/{token}/clock", tag = "Play", request_body = ClockOrder,
    responses((status = 200, description = "The game afterwards", body = GameView)))]
async fn use_clock(link: GameLink, Json(ClockOrder { action, seconds, revision }): Json<ClockOrder>) -> Answer {
    link.answer(Action::Clock(ClockAction::new(action.into(), seconds)?), revision).await
}
