//! What the server does with nobody looking: deadlines, reminders, tournaments, the computer's turns, reviews,
//! forgetting, and noting that it is alive.

mod computer;

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use jiff::{SignedDuration, Timestamp};
use tokio::sync::Notify;
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::games::{deadlines, live};
use super::people::{forgetting, home};
use super::shared::time::{HEARTBEAT, TICK};
use super::study::reviews;
use super::{App, clubs, tournaments};
use crate::store::StoreError;

/// Each job runs until it is dropped. Whatever it was doing then is still due at the next start.
pub type Job = BoxFuture<'static, ()>;

/// The jobs, each with its name for the log.
pub fn all(app: &Arc<App>) -> [(&'static str, Job); 9] {
    [
        ("signals", signals(app.clone()).boxed()),
        ("homes", home::live::pass_on_changes(app.clone()).boxed()),
        ("ticks", ticks(app.clone()).boxed()),
        ("heartbeat", heartbeats(app.clone()).boxed()),
        ("deadlines", deadlines(app.clone()).boxed()),
        ("tournaments", tournaments(app.clone()).boxed()),
        ("computer", computer::run(app.clone()).boxed()),
        ("reviews", reviews(app.clone()).boxed()),
        ("forgetting", forgetting(app.clone()).boxed()),
    ]
}

async fn signals(app: Arc<App>) {
    app.store.watch(|signal| live::on_signal(&app, signal)).await;
}

async fn ticks(app: Arc<App>) {
    loop {
        app.tick().await;
        sleep(TICK.unsigned_abs()).await;
    }
}

async fn heartbeats(app: Arc<App>) {
    let mut beats = interval(HEARTBEAT.unsigned_abs());
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        beats.tick().await;
        if let Err(error) = app.heartbeat().await {
            tracing::error!(%error, "the database cannot be written");
        }
    }
}

async fn deadlines(app: Arc<App>) {
    keep_up("deadlines", &app, &app.wakeups.deadline_moved, || deadlines::catch_up_due(&app)).await;
}

async fn tournaments(app: Arc<App>) {
    let catch_up = || async {
        let next = [clubs::delete_due(&app).await?, tournaments::catch_up_due(&app).await?];
        Ok(next.into_iter().flatten().min())
    };
    keep_up("tournaments", &app, &app.wakeups.tournament_due, catch_up).await;
}

/// Calls `catch_up` in a loop. It does what is due, and returns when more will be due.
async fn keep_up<F>(subject: &str, app: &App, wakeup: &Notify, catch_up: impl Fn() -> F)
where
    F: Future<Output = Result<Option<Timestamp>, StoreError>>,
{
    // The wall clock can jump, so never sleep long.
    const IDLE: Duration = Duration::from_secs(30);
    loop {
        match catch_up().await {
            Ok(next) => {
                let wait = next.map_or(IDLE, |next| next.duration_since(app.now()).try_into().unwrap_or_default());
                tokio::select! {
                    () = wakeup.notified() => {}
                    () = sleep(wait.min(IDLE)) => {}
                }
            }
            Err(error) => {
                tracing::error!(%error, "{subject} could not be looked after");
                sleep(Duration::from_secs(5)).await;
            }
        }
    }
}

/// Runs reviews one at a time, so that they take one core at most.
async fn reviews(app: Arc<App>) {
    // The job also looks without a wakeup, since another replica may have died in the middle of a review.
    const IDLE: Duration = Duration::from_secs(30);
    let mut analysts = reviews::Analysts::default();
    loop {
        if reviews::take_turn(&app, &mut analysts).await != Ok(true) {
            analysts = reviews::Analysts::default();
            app.engines.close_idle();
            let _ = tokio::time::timeout(IDLE, app.wakeups.review_due.notified()).await;
        }
    }
}

async fn forgetting(app: Arc<App>) {
    let pause = app.about.forget_after.map_or(SignedDuration::from_hours(24), |after| after.time_between_sweeps());
    loop {
        // A failure has been logged, and the next sweep does what is left.
        let _ = forgetting::sweep(&app).await;
        sleep(pause.unsigned_abs()).await;
    }
}
