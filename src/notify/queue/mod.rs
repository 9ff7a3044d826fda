//! Sends the mail that commits have left in the outbox: at least once, and never in anybody's way.

mod delivery;
mod holding;
pub mod owed_mail;
mod refusals;
pub mod schedule;

use futures_util::FutureExt;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

pub use delivery::{AttemptResult, Sender};
use tokio::sync::oneshot;
use tokio::task::{Id, JoinSet};
use tokio::time::{Instant, sleep_until, timeout};

use crate::store::{MailWrite, SettingWrite, Store, StoreError, Write};

/// How soon to look again at inboxes that other replicas are writing to, in case those replicas die.
const TAKEN_RECHECK: Duration = Duration::from_secs(1);
const MAX_TAKEN: usize = 64;
/// After this long without a complaint about too many connections, one more connection is tried.
const WIDEN_AFTER: Duration = Duration::from_secs(600);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// The setting that is stored once a server with a mail server has used the database.
const HAS_MAIL_SERVER: &str = "has_mail_server";

struct Dispatcher {
    sender: Arc<Sender>,
    deliveries: JoinSet<AttemptResult>,
    /// Each delivery's inbox, and whether it is a retry. An inbox gets one at a time, which keeps its mail in order.
    under_way: HashMap<Id, (Vec<u8>, bool)>,
    /// Faults of the mail server in a row, and the pause that they have earned.
    outages: u32,
    paused_until: Instant,
    /// How many deliveries may be under way, and when that was last changed.
    width: usize,
    resized_at: Instant,
}

/// Decides about the mail that the last run has left. Call it before any request can queue more.
pub async fn take_over(store: &Store, sends_mail: bool) -> Result<(), StoreError> {
    if sends_mail {
        store.write(SettingWrite::Set { name: HAS_MAIL_SERVER, value: "yes".into() }.into()).await?;
    } else if store.setting(HAS_MAIL_SERVER).await?.is_some() {
        if store.is_shared() {
            tracing::warn!("all mail is kept until a server with PENPAWN_SMTP_URL sends it");
            return Ok(());
        }
        // The mail server has gone from the settings, as on a new machine whose settings are not all there yet.
        if let count @ 1.. = store.backlog(0).await?.mail {
            tracing::warn!(count, "mail that was queued earlier is kept until PENPAWN_SMTP_URL is set again");
        }
        return store.write(MailWrite::Shelve.into()).await;
    }
    // The caps may have been raised since mail was held.
    store.write(MailWrite::Release.into()).await
}

/// Runs until told to stop, then gives deliveries under way a moment to finish.
pub async fn run(sender: Sender, mut stop: oneshot::Receiver<()>) {
    let app = sender.app.clone();
    let mut dispatcher = Dispatcher {
        width: sender.transport.connections(),
        resized_at: Instant::now(),
        sender: Arc::new(sender),
        deliveries: JoinSet::new(),
        under_way: HashMap::new(),
        outages: 0,
        paused_until: Instant::now(),
    };
    let mut sweeps = tokio::time::interval(SWEEP_EVERY);
    loop {
        let look_again = dispatcher.dispatch().await.unwrap_or_else(|error| {
            tracing::error!(%error, "the outbox could not be read");
            Instant::now() + Duration::from_secs(5)
        });
        tokio::select! {
            _ = &mut stop => break,
            () = app.wakeups.mail_due.notified() => {}
            () = app.wakeups.mail_retry.notified() => dispatcher.paused_until = Instant::now(),
            () = sleep_until(look_again) => dispatcher.sender.transport.close_idle().await,
            _ = sweeps.tick() => {
                let now = app.now().as_millisecond();
                dispatcher.write(Write::Sweep { now, counted_before: now - schedule::DAY }).await;
            }
            Some(done) = dispatcher.deliveries.join_next_with_id() => match done {
                Ok((id, report)) => dispatcher.finished(id, report),
                Err(error) => dispatcher.finished(error.id(), AttemptResult::Outage),
            },
        }
    }
    let _ = timeout(Duration::from_secs(3), dispatcher.deliveries.join_all()).await;
}

impl Dispatcher {
    /// Starts the deliveries that are due and have room, and returns when to look again.
    async fn dispatch(&mut self) -> Result<Instant, StoreError> {
        // The wall clock can jump, so never sleep long.
        let idle = Instant::now() + Duration::from_secs(60);
        let store = &self.sender.store;
        // A replica that lacks the settings must not write the others' mail to files.
        if !self.sender.app.sends_mail && store.is_shared() && store.setting(HAS_MAIL_SERVER).await?.is_some() {
            return Ok(idle);
        }
        // Inboxes that other replicas are writing to.
        let mut taken: Vec<Vec<u8>> = Vec::new();
        loop {
            let idle = if taken.is_empty() { idle } else { Instant::now() + TAKEN_RECHECK };
            if Instant::now() < self.paused_until {
                return Ok(self.paused_until);
            }
            // After an outage, one message finds out whether it is over.
            let width = if self.outages > 0 { 1 } else { self.width };
            if self.under_way.len() >= width || taken.len() >= MAX_TAKEN {
                return Ok(idle);
            }
            // A retry may hang for minutes, so one connection is left for new mail.
            let retries = self.under_way.values().filter(|&&(_, is_retry)| is_retry).count();
            let takes_retries = retries == 0 || retries + 1 < width;

            let busy: Vec<_> =
                self.under_way.values().map(|(inbox, _)| inbox).chain(&taken).map(Vec::as_slice).collect();
            let Some(mail) = store.next_mail(&busy, takes_retries).await? else { return Ok(idle) };
            if let Ok(wait @ 1..) = u64::try_from(mail.due_at.saturating_sub(self.sender.app.now().as_millisecond())) {
                return Ok(idle.min(Instant::now() + Duration::from_millis(wait)));
            }
            let Some(lock) = store.try_lock_mail(&mail).await? else {
                taken.push(mail.inbox);
                continue;
            };
            let entry = (mail.inbox.clone(), mail.attempts > 0);
            let sender = self.sender.clone();
            let delivery = self.deliveries.spawn(
                async move {
                    let _held_until_done = lock;
                    sender.deliver(mail).await
                }
                .boxed(),
            );
            self.under_way.insert(delivery.id(), entry);
        }
    }

    fn finished(&mut self, id: Id, report: AttemptResult) {
        let others = self.under_way.len().saturating_sub(1);
        self.under_way.remove(&id);
        if report == AttemptResult::Crowded {
            self.resize(others.min(self.width - 1));
        }
        match report {
            AttemptResult::Reached => {
                self.outages = 0;
                if self.resized_at.elapsed() > WIDEN_AFTER {
                    self.resize(self.width + 1);
                }
            }
            AttemptResult::NotTried => {}
            // Deliveries that fail together are one outage.
            _ if Instant::now() < self.paused_until => {}
            AttemptResult::Outage | AttemptResult::Crowded | AttemptResult::Rejected => {
                self.paused_until = Instant::now() + schedule::pause(self.outages, report == AttemptResult::Rejected);
                self.outages = self.outages.saturating_add(1);
            }
        }
    }

    fn resize(&mut self, width: usize) {
        self.width = width.clamp(1, self.sender.transport.connections());
        self.resized_at = Instant::now();
    }

    async fn write(&self, write: Write) {
        if let Err(error) = self.sender.store.write(write).await {
            tracing::error!(%error, "the outbox could not be tidied");
        }
    }
}
