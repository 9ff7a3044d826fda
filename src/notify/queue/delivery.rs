//! One attempt at one mail: is it still wanted, may it go now, and what came of it.

use crate::app::shared::senders::UnaskedMail;
use crate::domain::address::Address;
use std::sync::Arc;
use std::time::Instant;

use futures_util::future::join_all;
use lettre::message::Mailbox;
use tokio::sync::Mutex;

use super::owed_mail::OwedMail;
use super::refusals::Refusals;
use super::schedule;
use crate::app::shared::caps::{self, Permit};
use crate::app::shared::delays;
use crate::app::shared::work::Requester;
use crate::app::{App, mail, unavailable};
use crate::domain::people::DeliveryFailure;
use crate::domain::refusal::Refusal;
use crate::notify::email::outgoing::{OutgoingMail, Readiness};
use crate::notify::email::{Envelope, SendError, Transport, status};
use crate::store::{MailWrite, OutboxRow, SentMailRow, Store, Write};

/// The most times that a mail is sent when the server's answer cannot be read. Each time it has probably arrived.
const MAX_UNANSWERED: i64 = 4;

pub struct Sender {
    pub(super) app: Arc<App>,
    pub(super) store: Arc<Store>,
    pub(super) transport: Transport,
    from: Mailbox,
    pub(super) refusals: Mutex<Refusals>,
}

/// What an attempt showed about the mail server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptResult {
    NotTried,
    Reached,
    Outage,
    Crowded,
    Rejected,
}

impl Sender {
    pub fn new(app: Arc<App>, store: Arc<Store>, transport: Transport, from: Mailbox) -> Self {
        Self { app, store, transport, from, refusals: Mutex::default() }
    }

    pub async fn deliver(&self, mail: OutboxRow) -> AttemptResult {
        if let Ok(report) = Requester::Mail.run(&self.app, self.attempt(&mail)).await {
            return report;
        }
        // One unreadable game must not stay at the head of the queue.
        match self.retry(&[&mail], "it could not be written: see the log", schedule::retry_delay).await {
            Ok(()) => AttemptResult::NotTried,
            // The database is in trouble. Resting keeps a sent mail from being sent again and again.
            Err(_) => AttemptResult::Outage,
        }
    }

    async fn attempt(&self, mail: &OutboxRow) -> Result<AttemptResult, Refusal> {
        let store = &self.store;
        // The row can be read a moment before the cache has the game that goes with it.
        store.wait_for_writer().await.map_err(unavailable)?;
        let outgoing = match OutgoingMail::prepare(&self.app, store, mail).await? {
            Readiness::Ready(outgoing) => outgoing,
            Readiness::Wait(notice, until) => {
                return self.put_off(mail, Some(&notice), until, None).await.map(|()| AttemptResult::NotTried);
            }
            Readiness::Unwanted => {
                // An unwanted mail's delay is made up for too, as when its reader has tried another address meanwhile.
                if let Some(cached) = mail::game_of(&self.app, mail).await? {
                    delays::make_up_for(&self.app, cached.game.id, mail).await?;
                }
                return self.done(&[mail], None).await.map(|()| AttemptResult::NotTried);
            }
        };
        let to = Address::stored(mail.address.clone());
        let is_proven = outgoing.is_confirmed() || caps::is_proven(&self.app, &to).await?;
        let unasked = UnaskedMail {
            to: &to,
            is_proven,
            is_own: outgoing.is_to_typist(),
            typist: outgoing.typist(&self.app),
            topic: outgoing.topic(),
        };
        if !outgoing.is_confirmed() && !self.lets_sender_pass(mail, &outgoing, unasked).await? {
            return Ok(AttemptResult::NotTried);
        }
        let (outgoing, permit) = match self.app.caps.as_ref().filter(|_| !outgoing.is_confirmed()) {
            Some(caps) => match self.ration(caps, mail, outgoing, unasked).await? {
                Some((outgoing, permit)) => (outgoing, Some(permit)),
                None => return Ok(AttemptResult::NotTried),
            },
            None => (outgoing, None),
        };

        let letter = outgoing.letter(&self.app).await?;
        let letter = if is_proven { letter } else { outgoing.for_stranger(&self.app, letter) };
        let envelope = Envelope { from: &self.from.email, to: &letter.to, is_patient: mail.attempts > 0 };
        let started_at = Instant::now();
        let sent =
            self.transport.send(envelope, letter.compose(&self.from, &self.app.about.name).map_err(unavailable)?).await;
        let is_sent = sent.is_ok();
        let report = self.conclude(mail, &outgoing, sent, permit.as_ref()).await?;
        if is_sent {
            self.note_success(started_at).await?;
        }
        Ok(report)
    }

    async fn conclude(
        &self,
        mail: &OutboxRow,
        outgoing: &OutgoingMail,
        sent: Result<(), SendError>,
        permit: Option<&Permit>,
    ) -> Result<AttemptResult, Refusal> {
        let rows = &outgoing.rows();
        let sent = sent.map_err(|error| match error {
            SendError::Refused(reply) if status::is_sending_limit(&reply.text, &mail.address) => {
                SendError::Deferred(reply)
            }
            other => other,
        });
        let may_wait = sent.is_err() && self.may_wait(mail, outgoing).await?;
        let reply = match sent {
            Ok(()) => {
                let what = if self.app.sends_mail { "mail sent" } else { "mail written to a file, not sent" };
                tracing::info!(game = outgoing.game_for_log(), kind = outgoing.kind_for_log(), "{what}");
                self.make_up_for(outgoing).await?;
                self.keep_for_bounces(outgoing).await?;
                self.done(rows, permit).await?;
                return self.note(outgoing, None).await.map(|()| AttemptResult::Reached);
            }
            Err(SendError::Outage(reply)) => {
                outgoing.warn(&reply, "the mail server cannot be reached; all mail waits");
                return self.step_back(rows, &reply.text).await.map(|()| AttemptResult::Outage);
            }
            Err(SendError::Crowded(reply)) => {
                outgoing.warn(&reply, "the mail server is busy; all mail waits, and fewer connections are used");
                return self.step_back(rows, &reply.text).await.map(|()| AttemptResult::Crowded);
            }
            Err(SendError::Rejected(reply)) => {
                outgoing.warn(&reply, "the mail server refuses our login or sender; all mail waits");
                return self.step_back(rows, &reply.text).await.map(|()| AttemptResult::Rejected);
            }
            Err(SendError::Refused(reply)) => return self.refused(mail, outgoing, &reply, permit).await,
            Err(SendError::Deferred(reply)) if may_wait => {
                outgoing.warn(&reply, "a mail was deferred and will be tried again");
                return self.retry(rows, &reply.text, schedule::retry_delay).await.map(|()| AttemptResult::Reached);
            }
            Err(SendError::Unanswered(reply))
                if mail.attempts + 1 < MAX_UNANSWERED || mail.last_reply.as_ref() != Some(&reply.text) =>
            {
                outgoing.warn(&reply, "a mail got no readable answer and will be sent again");
                self.writes(self.counts(permit)).await?;
                return self.retry(rows, &reply.text, schedule::resend_delay).await.map(|()| AttemptResult::Reached);
            }
            Err(SendError::Deferred(reply) | SendError::Unanswered(reply)) => reply,
        };
        outgoing.warn(&reply, "a mail was given up");
        self.make_up_for(outgoing).await?;
        self.note(outgoing, Some(DeliveryFailure { reply: reply.text, blocks: false })).await?;
        self.done(rows, permit).await.map(|()| AttemptResult::Reached)
    }

    /// Whether a mail that fails is still worth another attempt.
    pub(super) async fn may_wait(&self, mail: &OutboxRow, outgoing: &OutgoingMail) -> Result<bool, Refusal> {
        if !schedule::is_hopeless(mail.attempts) {
            return Ok(true);
        }
        for (game, mail) in outgoing.turns() {
            if delays::holds_clock(&self.app, game, mail).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes up for the mail's delay on its games' clocks. Call this before the rows are finished: while they are in
    /// the outbox, no deadline passes.
    pub(super) async fn make_up_for(&self, outgoing: &OutgoingMail) -> Result<(), Refusal> {
        for (game, mail) in outgoing.turns() {
            delays::make_up_for(&self.app, game, mail).await?;
        }
        Ok(())
    }

    /// Returns a mail's row after it has failed with this reply.
    /// Its reader's clock stops, unless the fault is plainly theirs.
    pub(super) fn failed(&self, mail: &OutboxRow, reply: &str) -> OutboxRow {
        let is_ours = !status::blames_recipient(reply, &mail.address);
        let delayed_at = mail.delayed_at.or(is_ours.then(|| mail.due_at.min(self.now())));
        OutboxRow { last_reply: Some(reply.into()), delayed_at, ..mail.clone() }
    }

    pub(super) fn now(&self) -> i64 {
        self.app.now().as_millisecond()
    }

    pub(super) async fn note(&self, outgoing: &OutgoingMail, failure: Option<DeliveryFailure>) -> Result<(), Refusal> {
        for notice in outgoing.notices() {
            mail::note_delivery(&self.app, notice.game().id, notice.news.side, &notice.to, failure.clone()).await?;
        }
        match outgoing.bulletin() {
            Some(mail) => mail.note_delivery(&self.app, failure).await,
            None => Ok(()),
        }
    }

    /// Queues writes together, so that they share a commit.
    pub(super) async fn writes(&self, writes: Vec<Write>) -> Result<(), Refusal> {
        let done = join_all(writes.into_iter().map(|write| self.store.write(write))).await;
        done.into_iter().collect::<Result<(), _>>().map_err(unavailable)
    }

    pub(super) fn counts(&self, permit: Option<&Permit>) -> Vec<Write> {
        let accounts = permit.into_iter().flat_map(|permit| permit.accounts.clone());
        accounts.map(|account| MailWrite::Count { account, at: self.now() }.into()).collect()
    }

    pub(super) async fn done(&self, rows: &[&OutboxRow], permit: Option<&Permit>) -> Result<(), Refusal> {
        let finished = rows.iter().map(|&mail| MailWrite::Finish(mail.clone()).into()).collect();
        self.writes([self.counts(permit), finished].concat()).await
    }

    /// Schedules another attempt. `delay` turns the number of earlier attempts into a wait.
    pub(super) async fn retry(&self, rows: &[&OutboxRow], reply: &str, delay: fn(i64) -> i64) -> Result<(), Refusal> {
        let later = |&mail: &&OutboxRow| {
            let due_at = self.now() + delay(mail.attempts);
            MailWrite::Reschedule(OutboxRow { due_at, attempts: mail.attempts + 1, ..self.failed(mail, reply) }).into()
        };
        self.writes(rows.iter().map(later).collect()).await
    }

    /// Lets other mail go first after the pause, in case this mail caused the fault after all.
    async fn step_back(&self, rows: &[&OutboxRow], reply: &str) -> Result<(), Refusal> {
        let later = |&mail: &&OutboxRow| {
            MailWrite::Reschedule(OutboxRow { due_at: self.now(), ..self.failed(mail, reply) }).into()
        };
        let all_waits = MailWrite::NoteOutage { reply: reply.into(), now: self.now() }.into();
        self.writes(rows.iter().map(later).chain([all_waits]).collect()).await
    }

    /// Records a sent mail that has no reply token, since a bounce can name such a mail only by its Message-ID.
    async fn keep_for_bounces(&self, outgoing: &OutgoingMail) -> Result<(), Refusal> {
        let Some(message) = outgoing.id_without_token().filter(|_| self.app.links.replies.is_some()) else {
            return Ok(());
        };
        let kept = outgoing.rows().into_iter().cloned().map(|row| {
            let OutboxRow {
                subject,
                subject_id,
                reader,
                kind,
                serial,
                address,
                inbox,
                position,
                detail,
                created_at,
                ..
            } = row;
            let (message, sent_at) = (message.clone(), self.now());
            SentMailRow {
                message,
                sent_at,
                subject,
                subject_id,
                reader,
                kind,
                serial,
                address,
                inbox,
                position,
                detail,
                created_at,
            }
        });
        self.writes(vec![MailWrite::KeepSent(kept.collect()).into()]).await
    }

    pub(super) async fn put_off(
        &self,
        mail: &OutboxRow,
        seen: Option<&OwedMail>,
        until: i64,
        held_by: Option<Vec<u8>>,
    ) -> Result<(), Refusal> {
        // A delay goes on while its mail is rationed, but a digest would have waited for its morning anyway.
        let delayed_at = mail.delayed_at.filter(|_| !seen.is_some_and(|it| it.is_for_digest && held_by.is_none()));
        let due = |due_at, held_by| {
            vec![
                MailWrite::Reschedule(OutboxRow { due_at, held_by, last_reply: None, delayed_at, ..mail.clone() })
                    .into(),
            ]
        };
        self.writes(due(until, held_by)).await?;
        // A change to the seat or the address releases its mail,
        // but a change made just before this write was undone by it.
        let state = |notice: &OwedMail| (notice.news.cached.version, notice.is_for_digest);
        if seen.is_some() && OwedMail::load(&self.app, mail).await?.as_ref().map(state) != seen.map(state) {
            self.writes(due(mail.created_at, None)).await?;
        }
        Ok(())
    }
}
