//! Handing the computer's turns to a few thinkers.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{Id, JoinSet};
use tokio::time::{Instant, sleep};

use crate::app::Service;

/// How long a game steps aside whose turn has failed, or is another replica's.
const REST: Duration = Duration::from_secs(2);
const IDLE: Duration = Duration::from_secs(30);

pub async fn run(service: &Arc<Service>) {
    // Half the cores, and at most 8, since each search holds 8 MiB.
    let workers = std::thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2).min(8);
    let mut turns = JoinSet::new();
    let mut under_way = HashMap::<Id, i64>::new();
    let mut resting = HashMap::<i64, Instant>::new();
    loop {
        resting.retain(|_, until| Instant::now() < *until);
        let mut wait = if resting.is_empty() { IDLE } else { REST };
        let wanted = if turns.len() < workers { workers + resting.len() } else { 0 };
        let owed = service.store.computer_turns(wanted as i64).await.unwrap_or_else(|error| {
            tracing::error!(%error, "the computer's turns could not be read");
            wait = REST;
            Vec::new()
        });
        for (game, due_at) in owed {
            if turns.len() == workers || resting.contains_key(&game) || under_way.values().any(|&busy| busy == game) {
                continue;
            }
            if let Ok(early @ 1..) = u64::try_from(due_at - service.now().as_millisecond()) {
                wait = wait.min(Duration::from_millis(early));
                continue;
            }
            let service = service.clone();
            under_way.insert(turns.spawn(async move { service.take_computer_turn(game).await }).id(), game);
        }
        tokio::select! {
            () = service.computer_due.notified(), if turns.len() < workers => {}
            () = sleep(wait) => {}
            Some(done) = turns.join_next_with_id() => {
                let (id, has_worked) = done.map_or_else(|error| (error.id(), false), |(id, result)| (id, result == Ok(true)));
                resting.extend(under_way.remove(&id).filter(|_| !has_worked).map(|game| (game, Instant::now() + REST)));
            }
        }
    }
}
