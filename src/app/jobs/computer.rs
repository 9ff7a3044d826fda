//! Handing the computer's turns to a few worker threads.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{Id, JoinSet};
use tokio::time::{Instant, sleep};

use crate::app::limits::half_the_cores;
use crate::app::{App, computer};

/// How long a game is skipped after its turn has failed, or was locked by another replica.
const BACK_OFF: Duration = Duration::from_secs(2);
const IDLE: Duration = Duration::from_secs(30);

pub async fn run(app: Arc<App>) {
    // Half the cores, and at most 8, since each search holds 8 MiB.
    let workers = half_the_cores().min(8);
    let mut turns = JoinSet::new();
    let mut under_way = HashMap::<Id, i64>::new();
    let mut backing_off = HashMap::<i64, Instant>::new();
    loop {
        backing_off.retain(|_, until| Instant::now() < *until);
        let mut wait = if backing_off.is_empty() { IDLE } else { BACK_OFF };
        let wanted = if turns.len() < workers { workers + backing_off.len() } else { 0 };
        let owed = app.store.computer_turns(wanted as i64).await.unwrap_or_else(|error| {
            tracing::error!(%error, "the computer's turns could not be read");
            wait = BACK_OFF;
            Vec::new()
        });
        for (game, due_at) in owed {
            if turns.len() == workers || backing_off.contains_key(&game) || under_way.values().any(|&busy| busy == game)
            {
                continue;
            }
            if let Ok(early @ 1..) = u64::try_from(due_at - app.now().as_millisecond()) {
                wait = wait.min(Duration::from_millis(early));
                continue;
            }
            let app = app.clone();
            under_way.insert(turns.spawn(async move { computer::take_turn(&app, game).await }).id(), game);
        }
        tokio::select! {
            () = app.wakeups.computer_due.notified(), if turns.len() < workers => {}
            () = sleep(wait) => {}
            Some(done) = turns.join_next_with_id() => {
                let (id, has_worked) = match done {
                    Ok((id, result)) => (id, result == Ok(true)),
                    Err(error) => {
                        tracing::error!(%error, "a turn of the computer failed");
                        (error.id(), false)
                    }
                };
                if let Some(game) = under_way.remove(&id) && !has_worked {
                    backing_off.insert(game, Instant::now() + BACK_OFF);
                }
            }
        }
    }
}
