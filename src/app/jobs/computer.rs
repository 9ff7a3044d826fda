//! Handing the computer's turns to a few worker threads. Clients take turns, however many games each has.

use futures_util::FutureExt;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{Id, JoinSet};
use tokio::time::{Instant, sleep};

use crate::app::App;
use crate::app::games::computer;
use crate::app::limits::{Client, half_the_cores};

/// How long a game is skipped after its turn has failed, or was locked by another replica.
const BACK_OFF: Duration = Duration::from_secs(2);
/// How many owed turns are read, to find the client that has waited longest.
const CONSIDERED: i64 = 4096;
const IDLE: Duration = Duration::from_secs(30);

pub async fn run(app: Arc<App>) {
    // Half the cores, and at most 8, since each search holds 8 MiB.
    let workers = half_the_cores().min(8);
    let mut turns = JoinSet::new();
    let mut under_way = HashMap::<Id, i64>::new();
    let mut backing_off = HashMap::<i64, Instant>::new();
    let mut served_at = HashMap::<Option<Client>, Instant>::new();
    loop {
        backing_off.retain(|_, until| Instant::now() < *until);
        let mut wait = if backing_off.is_empty() { IDLE } else { BACK_OFF };
        let wanted = if turns.len() < workers { CONSIDERED } else { 0 };
        let mut owed = app.store.computer_turns(wanted).await.unwrap_or_else(|error| {
            tracing::error!(%error, "the computer's turns could not be read");
            wait = BACK_OFF;
            Vec::new()
        });
        let client_of = |game: i64| app.wakeups.computer_clients.0.get(&game);
        served_at.retain(|_, at| at.elapsed() < IDLE);
        // The sort is stable, so each client's oldest turn comes first.
        owed.sort_by_cached_key(|&(game, (_, computers))| (computers, served_at.get(&client_of(game)).copied()));
        for (game, (due_at, _)) in owed {
            if turns.len() == workers || backing_off.contains_key(&game) || under_way.values().any(|&busy| busy == game)
            {
                continue;
            }
            if let Ok(early @ 1..) = u64::try_from(due_at - app.now().as_millisecond()) {
                wait = wait.min(Duration::from_millis(early));
                continue;
            }
            served_at.insert(client_of(game), Instant::now());
            let app = app.clone();
            under_way.insert(turns.spawn(async move { computer::take_turn(&app, game).await }.boxed()).id(), game);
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
