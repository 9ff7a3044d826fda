//! What the server does with nobody looking: deadlines, reminders, the computer's turns, and noting that it is alive.

mod computer;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{MissedTickBehavior, interval, sleep};

use crate::app::{HEARTBEAT, Service};

/// Runs until it is dropped. Whatever it was doing then is still due at the next start.
pub async fn run(service: Arc<Service>) {
    let signals = service.store.watch(|signal| service.on_signal(signal));
    tokio::join!(signals, heartbeats(&service), deadlines(&service), computer::run(&service));
}

async fn heartbeats(service: &Service) {
    let mut beats = interval(HEARTBEAT.unsigned_abs());
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        beats.tick().await;
        if let Err(error) = service.heartbeat().await {
            tracing::error!(%error, "the database cannot be written");
        }
    }
}

async fn deadlines(service: &Service) {
    // The wall clock can jump, so never sleep long.
    const IDLE: Duration = Duration::from_secs(30);
    loop {
        match service.catch_up_due().await {
            Ok(next) => {
                let wait = next.map_or(IDLE, |next| next.duration_since(service.now()).try_into().unwrap_or_default());
                tokio::select! {
                    () = service.alarm.bell.notified() => {}
                    () = sleep(wait.min(IDLE)) => {}
                }
            }
            Err(error) => {
                tracing::error!(%error, "deadlines could not be looked after");
                sleep(Duration::from_secs(5)).await;
            }
        }
    }
}
