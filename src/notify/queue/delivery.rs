//! One attempt at one mail: is it still wanted, may it go now, and what came of it.

use std::sync::Arc;

use futures_util::future::join_all;
use lettre::message::Mailbox;

use super::caps::{Allowance, Caps};
use super::notice::Notice;
use super::schedule;
use crate::app::{App, mail, unavailable};
use crate::domain::address::Address;
use crate::domain::game::DeliveryFailure;
use crate::domain::refusal::Refusal;
use crate::notify::email::outgoing::{OutgoingMail, Readiness};
use crate::notify::email::{Reply, SendError, Transport};
use crate::store::{OutboxRow, Store, Write};

pub struct Sender {
    pub app: Arc<App>,
    pub store: Arc<Store>,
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

impl Sender {
    pub async fn deliver(&self, mail: OutboxRow) -> Report {
        match self.attempt(&mail).await {
            Ok(report) => report,
            // One unreadable game must not stay at the head of the queue.
            Err(_) if self.retry(&[&mail], "it could not be written: see the log").await.is_ok() => Report::NotTried,
            // The database is in trouble. Resting keeps a sent mail from being sent again and again.
            Err(_) => Report::Outage,
        }
    }

    async fn attempt(&self, mail: &OutboxRow) -> Result<Report, Refusal> {
        let store = &self.store;
        // The row can be read a moment before the cache has the game that goes with it.
        store.wait_for_writer().await.map_err(unavailable)?;
        let outgoing = match OutgoingMail::prepare(&self.app, store, mail).await? {
            Readiness::Ready(outgoing) => outgoing,
            Readiness::Wait(notice, until) => return self.hold(mail, Some(&notice), until).await,
            Readiness::Unwanted => return self.done(&[mail], false).await.map(|()| Report::NotTried),
        };
        let allowance = match self.caps.as_ref().filter(|_| !outgoing.is_confirmed()) {
            Some(caps) => match caps.ask(store, &Caps::account(mail), self.now()).await.map_err(unavailable)? {
                Allowance::Granted(allowance) => Some(allowance),
                Allowance::WaitUntil(free) => {
                    return self.hold(mail, outgoing.notices().iter().find(|notice| notice.row == *mail), free).await;
                }
            },
            None => None,
        };

        let letter = outgoing.letter(&self.app).await?;
        let sent =
            self.transport.send(&self.from.email, &letter.to, letter.compose(&self.from).map_err(unavailable)?).await;
        self.conclude(mail, &outgoing, &letter.to, sent, allowance.is_some()).await
    }

    async fn conclude(
        &self,
        mail: &OutboxRow,
        outgoing: &OutgoingMail,
        to: &Address,
        sent: Result<(), SendError>,
        is_capped: bool,
    ) -> Result<Report, Refusal> {
        let game = outgoing.notices().first().map(|notice| tracing::field::display(notice.game().id));
        let kind = if outgoing.notices().len() > 1 { "digest" } else { &mail.kind };
        let rows = &outgoing.rows();
        let warn = |reply: &Reply, what| tracing::warn!(game, kind, reply = reply.for_log, "{what}");
        let (reply, blocks) = match sent {
            Ok(()) => {
                tracing::info!(
                    game,
                    kind,
                    "{}",
                    if self.app.sends_mail { "mail sent" } else { "mail written to a file, not sent" }
                );
                self.done(rows, is_capped).await?;
                return self.note(outgoing, to, None).await.map(|()| Report::Reached);
            }
            Err(SendError::Outage(reply)) => {
                warn(&reply, "the mail server cannot be reached; all mail waits");
                return self.step_back(rows, &reply.text).await.map(|()| Report::Outage);
            }
            Err(SendError::Rejected(reply)) => {
                warn(&reply, "the mail server refuses our login or sender; all mail waits");
                return self.step_back(rows, &reply.text).await.map(|()| Report::Rejected);
            }
            Err(SendError::Suspect(reply)) if !schedule::is_hopeless(mail.attempts) => {
                warn(
                    &reply,
                    "the mail server seems to refuse our login, sender or volume; the mail will be tried again",
                );
                return self.retry(rows, &reply.text).await.map(|()| Report::Suspect);
            }
            Err(SendError::Deferred(reply)) if !schedule::is_hopeless(mail.attempts) => {
                warn(&reply, "a mail was deferred and will be tried again");
                return self.retry(rows, &reply.text).await.map(|()| Report::Reached);
            }
            Err(SendError::Deferred(reply) | SendError::Suspect(reply) | SendError::Bounced(reply)) => (reply, false),
            Err(SendError::NoSuchAddress(reply)) => (reply, true),
        };
        warn(&reply, "a mail was refused for good");
        let failure = DeliveryFailure { reply: reply.text, blocks };
        self.note(outgoing, to, Some(failure)).await?;
        self.done(rows, is_capped).await.map(|()| Report::Reached)
    }

    fn now(&self) -> i64 {
        self.app.now().as_millisecond()
    }

    async fn note(
        &self,
        outgoing: &OutgoingMail,
        to: &Address,
        failure: Option<DeliveryFailure>,
    ) -> Result<(), Refusal> {
        for notice in outgoing.notices() {
            mail::note_delivery(&self.app, notice.game().id, notice.side, to, failure.clone()).await?;
        }
        Ok(())
    }

    /// Queued together, so that they share a commit.
    async fn writes(&self, writes: Vec<Write>) -> Result<(), Refusal> {
        let done = join_all(writes.into_iter().map(|write| self.store.write(write))).await;
        done.into_iter().collect::<Result<(), _>>().map_err(unavailable)
    }

    async fn done(&self, rows: &[&OutboxRow], is_capped: bool) -> Result<(), Refusal> {
        let mut capped_at = is_capped.then(|| self.now());
        let done: Vec<_> = rows
            .iter()
            .map(|&mail| Write::FinishMail {
                mail: mail.clone(),
                capped: capped_at.take().map(|at| (Caps::account(mail), at)),
            })
            .collect();
        self.writes(done).await
    }

    /// `plan` gives a row's new due time and count of attempts. `reply` is why an attempt has failed.
    async fn later(
        &self,
        rows: &[&OutboxRow],
        reply: Option<&str>,
        plan: impl Fn(&OutboxRow) -> (i64, i64),
    ) -> Result<(), Refusal> {
        let later: Vec<_> = rows
            .iter()
            .map(|&mail| {
                let (due_at, attempts) = plan(mail);
                let last_reply = reply.map(str::to_owned);
                Write::RescheduleMail(OutboxRow { due_at, attempts, last_reply, ..mail.clone() })
            })
            .collect();
        self.writes(later).await
    }

    async fn retry(&self, rows: &[&OutboxRow], reply: &str) -> Result<(), Refusal> {
        self.later(rows, Some(reply), |mail| (self.now() + schedule::retry_delay(mail.attempts), mail.attempts + 1))
            .await
    }

    /// Lets other mail go first after the pause, in case this one was the cause after all.
    async fn step_back(&self, rows: &[&OutboxRow], reply: &str) -> Result<(), Refusal> {
        self.later(rows, Some(reply), |mail| (self.now(), mail.attempts)).await
    }

    async fn hold(&self, mail: &OutboxRow, seen: Option<&Notice>, until: i64) -> Result<Report, Refusal> {
        self.later(&[mail], None, |mail| (until, mail.attempts)).await?;
        // A change to the seat or the address releases its mail, but one made just now came before the hold.
        let state = |notice: &Notice| (notice.cached.version, notice.is_for_digest);
        if seen.is_some() && Notice::load(&self.app, mail).await?.as_ref().map(state) != seen.map(state) {
            self.later(&[mail], None, |mail| (mail.created_at, mail.attempts)).await?;
        }
        Ok(Report::NotTried)
    }
}
