//! One attempt at one mail: is it still wanted, may it go now, and what came of it.

use std::sync::Arc;

use lettre::message::Mailbox;

use super::caps::{Allowance, Caps};
use super::letters::Notice;
use super::schedule;
use crate::game::Failure;
use crate::mail::{Fault, Reply, Transport};
use crate::refusal::Refusal;
use crate::service::{Loaded, Service, now, unavailable};
use crate::store::{Chore, OutboxRow};

pub struct Courier {
    pub service: Arc<Service>,
    pub transport: Transport,
    pub from: Mailbox,
    pub caps: Option<Caps>,
}

/// What an attempt showed about the mail server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    NotTried,
    Reached,
    Outage,
    Rejected,
    /// A refusal that is about us if another inbox gets one too.
    Suspect,
}

impl Courier {
    pub(super) async fn deliver(&self, mail: OutboxRow) -> Report {
        match self.attempt(&mail).await {
            Ok(report) => report,
            // One unreadable game must not stay at the head of the queue.
            Err(_) if self.retry(&mail).await.is_ok() => Report::NotTried,
            // The database is in trouble. Resting keeps a sent mail from being sent again and again.
            Err(_) => Report::Outage,
        }
    }

    async fn attempt(&self, mail: &OutboxRow) -> Result<Report, Refusal> {
        let store = &self.service.store;
        // The row can be read a moment before the cache has the game that goes with it.
        store.settle().await.map_err(unavailable)?;
        let loaded = self.service.load_by_key(mail.game).await?;
        let notice = loaded.as_ref().and_then(|loaded| Notice::new(mail, &loaded.game));
        let is_stopped = store.is_stopped(&mail.inbox).await.map_err(unavailable)?;
        let (Some(loaded), Some(notice), false) = (&loaded, notice, is_stopped) else {
            return self.done(mail, false).await.map(|()| Report::NotTried);
        };

        let time = now().as_millisecond();
        if let Some(morning) =
            notice.is_for_digest().then(|| schedule::next_digest(mail.created_at)).filter(|&at| time < at)
        {
            return self.hold(mail, loaded, morning).await;
        }
        let allowance = match self.caps.as_ref().filter(|_| !notice.is_confirmed) {
            Some(caps) => match caps.ask(store, &mail.inbox, time).await.map_err(unavailable)? {
                Allowance::Granted(allowance) => Some(allowance),
                Allowance::WaitUntil(free) => return self.hold(mail, loaded, free).await,
            },
            None => None,
        };

        let message = notice.letter(&self.service).await?.compose(&self.from).map_err(unavailable)?;
        let sent = self.transport.send(&self.from.email, &notice.to, message).await;
        self.conclude(mail, &notice, sent, allowance.is_some()).await
    }

    async fn conclude(
        &self,
        mail: &OutboxRow,
        notice: &Notice<'_>,
        sent: Result<(), Fault>,
        is_capped: bool,
    ) -> Result<Report, Refusal> {
        let (game, kind) = (tracing::field::display(notice.game.id), notice.kind.id());
        let warn = |reply: &Reply, what| tracing::warn!(game, kind, reply = reply.for_log, "{what}");
        let (reply, blocks) = match sent {
            Ok(()) => {
                tracing::info!(
                    game,
                    kind,
                    "{}",
                    if self.service.sends_mail { "mail sent" } else { "mail written to a file, not sent" }
                );
                self.done(mail, is_capped).await?;
                return self
                    .service
                    .note_delivery(notice.game.id, notice.side, &notice.to, None)
                    .await
                    .map(|()| Report::Reached);
            }
            Err(Fault::Outage(reply)) => {
                warn(&reply, "the mail server cannot be reached; all mail waits");
                return self.step_back(mail).await.map(|()| Report::Outage);
            }
            Err(Fault::Rejected(reply)) => {
                warn(&reply, "the mail server refuses our login or sender; all mail waits");
                return self.step_back(mail).await.map(|()| Report::Rejected);
            }
            Err(Fault::Suspect(reply)) if !schedule::is_hopeless(mail.attempts) => {
                warn(
                    &reply,
                    "the mail server seems to refuse our login, sender or volume; the mail will be tried again",
                );
                return self.retry(mail).await.map(|()| Report::Suspect);
            }
            Err(Fault::Deferred(reply)) if !schedule::is_hopeless(mail.attempts) => {
                warn(&reply, "a mail was deferred and will be tried again");
                return self.retry(mail).await.map(|()| Report::Reached);
            }
            Err(Fault::Deferred(reply) | Fault::Suspect(reply) | Fault::Bounced(reply)) => (reply, false),
            Err(Fault::NoSuchAddress(reply)) => (reply, true),
        };
        warn(&reply, "a mail was refused for good");
        let failure = Failure { reply: reply.text, blocks };
        self.service.note_delivery(notice.game.id, notice.side, &notice.to, Some(failure)).await?;
        self.done(mail, is_capped).await.map(|()| Report::Reached)
    }

    async fn done(&self, mail: &OutboxRow, is_capped: bool) -> Result<(), Refusal> {
        let done = Chore::Done { mail: mail.clone(), capped_at: is_capped.then(|| now().as_millisecond()) };
        self.service.store.chore(done).await.map_err(unavailable)
    }

    async fn later(&self, mail: &OutboxRow, due_at: i64, attempts: i64) -> Result<(), Refusal> {
        self.service
            .store
            .chore(Chore::Later(OutboxRow { due_at, attempts, ..mail.clone() }))
            .await
            .map_err(unavailable)
    }

    async fn retry(&self, mail: &OutboxRow) -> Result<(), Refusal> {
        self.later(mail, now().as_millisecond() + schedule::retry_delay(mail.attempts), mail.attempts + 1).await
    }

    /// Lets other mail go first after the pause, in case this one was the cause after all.
    async fn step_back(&self, mail: &OutboxRow) -> Result<(), Refusal> {
        self.later(mail, now().as_millisecond(), mail.attempts).await
    }

    async fn hold(&self, mail: &OutboxRow, seen: &Loaded, until: i64) -> Result<Report, Refusal> {
        self.later(mail, until, mail.attempts).await?;
        // A change to the seat releases its mail, but one made just now came before the hold.
        if self.service.load_by_key(mail.game).await?.is_some_and(|loaded| loaded.version != seen.version) {
            self.later(mail, mail.created_at, mail.attempts).await?;
        }
        Ok(Report::NotTried)
    }
}
