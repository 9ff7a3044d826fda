//! Deciding whose fault a refusal is. Its words cannot tell, since relays blame the recipient for the sender's faults.
//! But the same refusal for a second inbox, with no success between, is our fault.
//!
//! So a refused mail stays in the outbox until another gets through, and what its refusal did can be undone until then.
//! A mail that a clock waits for is then tried once more, since on a small server an outage may hit only one inbox.

use std::collections::HashSet;
use std::time::Instant;

use super::delivery::{AttemptResult, Sender};
use super::schedule;
use crate::app::shared::caps::Permit;
use crate::app::shared::delays;
use crate::app::{mail, unavailable};
use crate::domain::people::DeliveryFailure;
use crate::domain::refusal::Refusal;
use crate::notify::email::outgoing::OutgoingMail;
use crate::notify::email::{Reply, status};
use crate::store::{MailWrite, OutboxRow, QueueState};

/// What is known of recent refusals, which are told apart by `status::gist`.
#[derive(Default)]
pub struct Refusals {
    /// Whether it is known that the outbox keeps no refused mail.
    are_settled: bool,
    refused_at: Option<Instant>,
    about_us: Option<String>,
    /// The refusal that seemed to be our fault until a mail got through.
    /// Two mistyped addresses in a row look like that.
    disproved: Option<String>,
    /// The ids of the refused mails that were queued once more when a mail got through.
    tried_again: HashSet<String>,
}

impl Sender {
    pub(super) async fn note_success(&self, started_at: Instant) -> Result<(), Refusal> {
        let mut refusals = self.refusals.lock().await;
        // A mail that was already under way says nothing about a fault that has just begun.
        if Some(started_at) < refusals.refused_at {
            return Ok(());
        }
        if let Some(gist) = refusals.about_us.take() {
            refusals.disproved = Some(gist);
        }
        if !refusals.are_settled {
            refusals.tried_again.clear();
            for row in self.store.refused_mail().await.map_err(unavailable)? {
                if self.is_awaited(&row).await? {
                    refusals.tried_again.insert(row.id.clone());
                    mail::forgive(&self.app, row).await?;
                } else {
                    self.done(&[&row], None).await?;
                }
            }
            refusals.are_settled = true;
        }
        Ok(())
    }

    /// Whether a clock may be waiting for a refused mail.
    async fn is_awaited(&self, mail: &OutboxRow) -> Result<bool, Refusal> {
        match mail::game_of(&self.app, mail).await? {
            Some(cached) => delays::holds_clock(&self.app, cached.game.id, mail).await,
            None => Ok(mail.delayed_at.is_some() && delays::tells_of_pairings(mail)),
        }
    }

    pub(super) async fn refused(
        &self,
        mail: &OutboxRow,
        outgoing: &OutgoingMail,
        reply: &Reply,
        permit: Option<&Permit>,
    ) -> Result<AttemptResult, Refusal> {
        let mut refusals = self.refusals.lock().await;
        refusals.refused_at = Some(Instant::now());
        let gist = status::gist(&reply.text, &mail.address);
        let was_refused_so =
            |row: &OutboxRow| row.last_reply.as_ref().is_some_and(|last| status::gist(last, &row.address) == gist);
        let is_bad_address = status::is_bad_address(&reply.text, &mail.address);
        let failure = DeliveryFailure { reply: reply.text.clone(), blocks: is_bad_address };

        if refusals.tried_again.remove(&mail.id) {
            outgoing.warn(reply, "a mail was refused again though others pass, and was given up");
            self.make_up_for(outgoing).await?;
            self.note(outgoing, Some(failure)).await?;
            return self.done(&outgoing.rows(), permit).await.map(|()| AttemptResult::Reached);
        }
        let is_own_fault =
            refusals.disproved.as_ref() == Some(&gist) && refusals.about_us.is_none() && was_refused_so(mail);
        if is_own_fault && !is_bad_address && self.may_wait(mail, outgoing).await? {
            outgoing.warn(reply, "a mail was refused again, and will be tried again");
            return self
                .retry(&outgoing.rows(), &reply.text, schedule::retry_delay)
                .await
                .map(|()| AttemptResult::NotTried);
        }

        let mut earlier = self.store.refused_mail().await.map_err(unavailable)?;
        earlier.retain(was_refused_so);
        let is_first =
            refusals.about_us.as_ref() != Some(&gist) && earlier.iter().all(|other| other.inbox == mail.inbox);
        if is_first || is_own_fault {
            outgoing.warn(reply, "a mail was refused");
            refusals.are_settled = false;
            return self.give_up(outgoing, failure, permit).await.map(|()| AttemptResult::Reached);
        }
        outgoing.warn(reply, "the mail server refuses every inbox alike, so the fault is ours; the mail is kept");
        refusals.about_us = Some(gist);
        // The mail counts as delayed by us, whomever the refusal's words blame.
        let ours = |row: &OutboxRow| OutboxRow { delayed_at: row.delayed_at.or(Some(row.created_at)), ..row.clone() };
        for row in &earlier {
            mail::forgive(&self.app, ours(row)).await?;
        }
        // Each mail backs off by itself. Whoever can type two wrong addresses must not be able to pause everybody's.
        let rows: Vec<_> = outgoing.rows().into_iter().map(ours).collect();
        self.retry(&Vec::from_iter(&rows), &reply.text, schedule::retry_delay).await.map(|()| AttemptResult::NotTried)
    }

    /// Tells the seats, and keeps the mail for `penpawn mail retry`.
    async fn give_up(
        &self,
        outgoing: &OutgoingMail,
        failure: DeliveryFailure,
        permit: Option<&Permit>,
    ) -> Result<(), Refusal> {
        let keep = |mail: &OutboxRow| {
            let failed = self.failed(mail, &failure.reply);
            MailWrite::Reschedule(OutboxRow {
                state: QueueState::Refused,
                attempts: mail.attempts + 1,
                held_by: None,
                ..failed
            })
            .into()
        };
        self.writes(outgoing.rows().into_iter().map(keep).chain(self.counts(permit)).collect()).await?;
        self.note(outgoing, Some(failure)).await
    }
}
