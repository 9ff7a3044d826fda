//! Sends the mail that commits have left in the outbox: at least once, and never in anybody's way.

mod caps;
mod delivery;
pub mod notice;
pub mod schedule;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::task::{Id, JoinSet};
use tokio::time::{Instant, sleep_until, timeout};

pub use caps::Caps;
use delivery::Report;
pub use delivery::Sender;

use crate::store::{Store, StoreError, Write};

/// Conversations with the mail server at once, while it is quick. Providers refuse many more.
const CONNECTIONS: usize = 4;
/// A delivery that takes longer gives up its lane, so that a slow recipient holds up no other.
const SLOW: Duration = Duration::from_secs(1);
const MAX_DELIVERIES: usize = 64;
const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// Set once a server with a mail server has used the database.
const HAS_MAIL_SERVER: &str = "has_mail_server";

struct Dispatcher {
    sender: Arc<Sender>,
    deliveries: JoinSet<Report>,
    /// Each delivery's inbox and start. An inbox gets one at a time, which keeps its mail in order.
    under_way: HashMap<Id, (Vec<u8>, Instant)>,
    /// Faults of the mail server in a row, and the pause that they have earned.
    outages: u32,
    paused_until: Instant,
    /// The inbox of the latest refusal that seemed to be about us, until a mail passes.
    suspect: Option<Vec<u8>>,
}

/// Decides about the mail that the last run has left. Call it before any request can queue more.
pub async fn take_over(store: &Store, sends_mail: bool) -> Result<(), StoreError> {
    if sends_mail {
        store.write(Write::SetSetting { name: HAS_MAIL_SERVER, value: "yes".into() }).await?;
    } else if store.setting(HAS_MAIL_SERVER).await?.is_some() {
        if store.is_shared() {
            tracing::warn!("all mail is kept until a server with PENPAWN_SMTP_URL sends it");
            return Ok(());
        }
        // Such as on a new machine, whose settings are not all there yet.
        if let count @ 1.. = store.backlog(0).await?.mail {
            tracing::warn!(count, "mail that was queued earlier is kept until PENPAWN_SMTP_URL is set again");
        }
        return store.write(Write::ShelveMail).await;
    }
    // The caps may have been raised since mail was held.
    store.write(Write::ReleaseMail).await
}

/// Runs until told to stop, then gives deliveries under way a moment to finish.
pub async fn run(sender: Sender, mut stop: oneshot::Receiver<()>) {
    let app = sender.app.clone();
    let mut dispatcher = Dispatcher {
        sender: Arc::new(sender),
        deliveries: JoinSet::new(),
        under_way: HashMap::new(),
        outages: 0,
        paused_until: Instant::now(),
        suspect: None,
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
            () = sleep_until(look_again) => {}
            _ = sweeps.tick() => {
                let now = app.now().as_millisecond();
                dispatcher.write(Write::Sweep { now, counted_before: now - schedule::DAY }).await;
            }
            Some(done) = dispatcher.deliveries.join_next_with_id() => match done {
                Ok((id, report)) => dispatcher.finished(id, report),
                Err(error) => dispatcher.finished(error.id(), Report::Outage),
            },
        }
    }
    let _ = timeout(Duration::from_secs(3), dispatcher.deliveries.join_all()).await;
}

impl Dispatcher {
    /// Starts what is due and fits, and says when to look again.
    async fn dispatch(&mut self) -> Result<Instant, StoreError> {
        // The wall clock can jump, so never sleep long.
        let idle = Instant::now() + Duration::from_secs(60);
        let store = &self.sender.store;
        // A replica that lacks the settings must not write the others' mail to files.
        if !self.sender.app.sends_mail && store.is_shared() && store.setting(HAS_MAIL_SERVER).await?.is_some() {
            return Ok(idle);
        }
        // Inboxes that other replicas are writing to. They are looked at again, in case those replicas die.
        let mut taken: Vec<Vec<u8>> = Vec::new();
        loop {
            let idle = if taken.is_empty() { idle } else { Instant::now() + SLOW };
            if Instant::now() < self.paused_until {
                return Ok(self.paused_until);
            }
            let busy_until =
                self.under_way.values().map(|(_, start)| *start + SLOW).filter(|&slow| Instant::now() < slow);
            let busy_until: Vec<_> = busy_until.collect();
            // After an outage, one message finds out whether it is over.
            let connections = if self.outages > 0 { 1 } else { CONNECTIONS };
            if busy_until.len() >= connections || self.under_way.len() + taken.len() >= MAX_DELIVERIES {
                return Ok(busy_until.into_iter().min().unwrap_or(idle));
            }

            let busy: Vec<_> =
                self.under_way.values().map(|(inbox, _)| inbox).chain(&taken).map(Vec::as_slice).collect();
            let Some(mail) = store.next_mail(&busy).await? else { return Ok(idle) };
            if let Ok(wait @ 1..) = u64::try_from(mail.due_at.saturating_sub(self.sender.app.now().as_millisecond())) {
                return Ok(idle.min(Instant::now() + Duration::from_millis(wait)));
            }
            let Some(lock) = store.try_lock_mail(&mail).await? else {
                taken.push(mail.inbox);
                continue;
            };
            let inbox = mail.inbox.clone();
            let sender = self.sender.clone();
            let delivery = self.deliveries.spawn(async move {
                let _held_until_done = lock;
                sender.deliver(mail).await
            });
            self.under_way.insert(delivery.id(), (inbox, Instant::now()));
        }
    }

    fn finished(&mut self, id: Id, report: Report) {
        let inbox = self.under_way.remove(&id).map(|(inbox, _)| inbox);
        match report {
            Report::Reached => (self.outages, self.suspect) = (0, None),
            Report::NotTried => {}
            // One recipient must not be able to pause everybody's mail.
            Report::Suspect if self.suspect.is_none() || self.suspect == inbox => self.suspect = inbox,
            // Deliveries that fail together are one outage.
            _ if Instant::now() < self.paused_until => {}
            Report::Outage | Report::Rejected | Report::Suspect => {
                self.paused_until = Instant::now() + schedule::pause(self.outages, report == Report::Rejected);
                self.outages = self.outages.saturating_add(1);
            }
        }
    }

    async fn write(&self, write: Write) {
        if let Err(error) = self.sender.store.write(write).await {
            tracing::error!(%error, "the outbox could not be tidied");
        }
    }
}
