//! The computer's turns. They are owed in the database, so a restart loses none.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::oneshot;
use uuid::Uuid;

use super::{App, CachedGame, unavailable};
use crate::domain::game::{Advice, Game};
use crate::domain::refusal::{Code, Detail, Refusal};
use crate::engine::{self, Effort};
use crate::text::phrase;

/// Running games of two computers.
const MAX_EXHIBITIONS: i64 = 250;

/// Thinks for as long as the level and the clock allow.
pub fn advise(game: &Game, now: Timestamp) -> Advice {
    let Some((_, level)) = game.computer_to_act().filter(|_| game.end.is_none() && game.takeback_offer.is_none())
    else {
        return Advice::default();
    };
    let effort = Effort::of_level(level);
    let time = game.time_to_think(now).map_or(effort.time, |share| share.unsigned_abs().min(effort.time));
    let think = |noise| {
        engine::think(&game.history, Effort { time, noise, ..effort }, fastrand::u64(..), &AtomicBool::new(false))
    };
    let result = think(effort.noise);
    // The best of many noisy scores is too high, which would have a weak level give up level games.
    let weighs_draw = effort.noise > 10 && (game.draw_offer.is_some() || game.draw_claim().is_some());
    Advice { best: result.best, score: if weighs_draw { think(0).score } else { result.score } }
}

/// On a thread that gets only the processor time which requests leave over.
async fn advise_in_background(cached: Arc<CachedGame>, now: Timestamp) -> Result<Advice, Refusal> {
    let (answer, answered) = oneshot::channel();
    let think = move || {
        // Elsewhere this would slow the whole process down.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(19);
        let _ = answer.send(advise(&cached.game, now));
    };
    std::thread::Builder::new().name("engine".into()).spawn(think).map_err(unavailable)?;
    answered.await.map_err(unavailable)
}

/// Makes the move or gives the answer that the computer owes in a game, unless that has changed meanwhile.
/// False if another replica holds its lock.
pub async fn take_turn(app: &App, key: i64) -> Result<bool, Refusal> {
    let Some(_lock) = app.store.try_lock_work("computer", &key.to_be_bytes()).await else { return Ok(false) };
    // The row can be read a moment before the cache has the game that goes with it.
    app.store.wait_for_writer().await.map_err(unavailable)?;
    let Some(seen) = app.load_by_key(key).await? else { return Ok(true) };
    let advice = advise_in_background(seen.clone(), app.now()).await?;
    let state = |game: &Game| (game.position_revision, game.end, game.takeback_offer);
    let acted = app.change(seen.game.id, |game, at| {
        if state(game) == state(&seen.game) { game.act_as_computer(advice, Uuid::new_v4(), at) } else { Ok(Vec::new()) }
    });
    acted.await.map(|_| true)
}

pub(super) async fn check_room_for_exhibition(app: &App) -> Result<(), Refusal> {
    if app.store.exhibitions().await.map_err(unavailable)? < MAX_EXHIBITIONS {
        return Ok(());
    }
    let why = phrase!("computer-too-many", most = MAX_EXHIBITIONS as usize);
    Err(Code::RateLimited.because(why).with(Detail::RetryAfter(Duration::from_secs(60))))
}
