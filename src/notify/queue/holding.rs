//! Whether a mail to an unconfirmed seat goes now, goes in a bundle, waits or is dropped.

use super::Sender;
use super::owed_mail::OwedMail;
use super::schedule::{AT_THE_BOARD, GATHERING, SECOND};
use crate::app::games::live;
use crate::app::mail::reports;
use crate::app::shared::caps::{self, Applicant, Caps, Hold, Permit, Purpose, Verdict};
use crate::app::shared::senders::{self, Judgement, UnaskedMail};
use crate::app::unavailable;
use crate::domain::notice::NoticeKind;
use crate::domain::refusal::Refusal;
use crate::notify::email::bulletins::BulletinMail;
use crate::notify::email::outgoing::OutgoingMail;
use crate::store::format::game::key;
use crate::store::{MailWrite, OutboxRow, QueueState};

/// The most notices in a bundle. Any more wait for the next one, so that it stays a small mail.
const MAX_BUNDLE: i64 = 60;

impl Sender {
    /// Whether the mail's sender may write to its inbox. If not, the mail has been dropped or left for the operator.
    pub(super) async fn lets_sender_pass(
        &self,
        mail: &OutboxRow,
        outgoing: &OutgoingMail,
        unasked: UnaskedMail<'_>,
    ) -> Result<bool, Refusal> {
        let (sender, is_new) = match senders::judge(&self.app, unasked).await? {
            Judgement::Send => return Ok(true),
            Judgement::Drop => return self.done(&[mail], None).await.map(|()| false),
            Judgement::Await { sender, is_new } => (sender, is_new),
        };
        let held_by = sender.0.to_vec();
        let is_first = is_new && self.store.mail_held_by(&held_by).await.map_err(unavailable)? == 0;
        // Somebody who has never heard of their game must not lose it on time meanwhile.
        let is_unaware = outgoing.place().is_some_and(|place| !place.is_taken);
        let delayed_at = mail.delayed_at.or(Some(mail.created_at)).filter(|_| is_unaware);
        let waiting = OutboxRow { state: QueueState::Awaiting, held_by: Some(held_by), delayed_at, ..mail.clone() };
        self.writes(vec![MailWrite::Reschedule(waiting).into()]).await?;
        // A word or a proof that came just before that write has missed this mail.
        let is_proven = caps::is_proven(&self.app, unasked.to).await?;
        if !matches!(senders::judge(&self.app, UnaskedMail { is_proven, ..unasked }).await?, Judgement::Await { .. }) {
            self.look_again(mail).await?;
        } else if is_first {
            tracing::warn!(%sender, "a sender has reached its new inboxes for a day, and its other mail waits for your word. See `penpawn sender list`");
            reports::tell_operator(&self.app).await?;
        }
        Ok(false)
    }

    /// Returns what may be sent for this mail now, or `None` if the mail has been put off.
    pub(super) async fn ration(
        &self,
        caps: &Caps,
        mail: &OutboxRow,
        outgoing: OutgoingMail,
        unasked: UnaskedMail<'_>,
    ) -> Result<Option<(OutgoingMail, Permit)>, Refusal> {
        let now = self.now();
        let notice = outgoing.notices().iter().find(|notice| notice.row.id == mail.id);
        let bulletin = outgoing.bulletin();
        let applicant = Applicant {
            to: unasked.to,
            is_proven: unasked.is_proven,
            purpose: notice.map(OwedMail::purpose).or(bulletin.map(BulletinMail::purpose)).unwrap_or(Purpose::MyGames),
            client: senders::client_to_charge(&self.app, unasked).await?,
            held_by: mail.held_by.as_deref(),
        };
        // A player at the board sees the news on the page,
        // and will mostly have answered before the mail is looked at again.
        let patience = mail.created_at + AT_THE_BOARD;
        let is_rationed_play = !applicant.is_proven && applicant.purpose == Purpose::Play && now < patience;
        if is_rationed_play && notice.is_some_and(|notice| self.is_at_the_board(notice)) {
            return self.put_off(mail, notice, patience, None).await.map(|()| None);
        }

        let ask =
            async |purpose| caps.ask(&self.store, Applicant { purpose, ..applicant }, now).await.map_err(unavailable);
        let own = match ask(applicant.purpose).await? {
            Verdict::Granted(permit) => return Ok(Some((outgoing, permit))),
            Verdict::Undecided => return self.look_again(mail).await.map(|()| None),
            Verdict::Held(hold) => hold,
        };
        let bundle = if applicant.purpose == Purpose::Warning { Purpose::BundleWithWarning } else { Purpose::Bundle };
        let hold = if notice.is_some_and(OwedMail::can_be_listed) {
            match ask(bundle).await? {
                // The rest of a burst gets a moment to join the bundle.
                Verdict::Granted(_) if mail.held_by.is_none() => Hold { until: now + GATHERING, ..own },
                Verdict::Granted(permit) => return Ok(Some((self.bundle(mail).await?, permit))),
                Verdict::Undecided => return self.look_again(mail).await.map(|()| None),
                Verdict::Held(hold) if hold.until < own.until => hold,
                Verdict::Held(_) => own,
            }
        } else {
            own
        };
        self.hold(mail, notice, applicant, hold).await.map(|()| None)
    }

    /// Whether the reader has the game open, or is in a quick exchange of moves. Never true of an answer to a reply,
    /// which its reader always waits for.
    fn is_at_the_board(&self, notice: &OwedMail) -> bool {
        let game = notice.game();
        let own_stamps =
            game.stamps.iter().enumerate().rev().filter(|&(index, _)| game.history.mover(index) == notice.news.side);
        let last_but_one = own_stamps.filter(|(_, stamp)| !stamp.is_conditional).nth(1).and_then(|(_, stamp)| stamp.at);
        let is_quick = last_but_one.is_some_and(|at| notice.row.created_at - at.as_millisecond() < AT_THE_BOARD);
        notice.news.kind != NoticeKind::Answer
            && (is_quick || live::is_watching(&self.app, key(notice.game().id), notice.news.side))
    }

    async fn look_again(&self, mail: &OutboxRow) -> Result<(), Refusal> {
        self.writes(vec![MailWrite::Reschedule(OutboxRow { due_at: self.now() + SECOND / 4, ..mail.clone() }).into()])
            .await
    }

    async fn hold(
        &self,
        mail: &OutboxRow,
        notice: Option<&OwedMail>,
        applicant: Applicant<'_>,
        hold: Hold,
    ) -> Result<(), Refusal> {
        if mail.held_by.is_none() {
            let game = notice.map(|notice| tracing::field::display(notice.game().id));
            let seconds = (hold.until - self.now()) / SECOND;
            tracing::warn!(game, kind = mail.kind, allowance = hold.name, seconds, "a mail is held");
        }
        if hold.is_for_bundle && applicant.held_by == Some(&hold.account) {
            return self.writes(vec![MailWrite::HoldAll { account: hold.account, until: hold.until }.into()]).await;
        }
        self.put_off(mail, notice, hold.until, Some(hold.account)).await?;
        // Proving an inbox releases its mail, but a proof given just before the hold would have missed this mail.
        if !applicant.is_proven && caps::is_proven(&self.app, applicant.to).await? {
            self.put_off(mail, None, mail.created_at, None).await?;
        }
        Ok(())
    }

    /// This mail, and the oldest of what else is held for its address.
    async fn bundle(&self, mail: &OutboxRow) -> Result<OutgoingMail, Refusal> {
        let others = self.store.held_for(&mail.inbox, &mail.address, MAX_BUNDLE - 1).await.map_err(unavailable)?;
        let mut notices = Vec::new();
        for row in [mail].into_iter().chain(others.iter().filter(|other| other.id != mail.id)) {
            notices.extend(OwedMail::load(&self.app, row).await?.filter(OwedMail::can_be_listed));
        }
        Ok(OutgoingMail::Bundle(notices))
    }
}

impl OwedMail {
    fn purpose(&self) -> Purpose {
        match self.news.kind {
            NoticeKind::Invitation => Purpose::Invitation,
            NoticeKind::Link
            | NoticeKind::NewLink
            | NoticeKind::Rematch
            | NoticeKind::InvitationFailed
            | NoticeKind::Challenged => Purpose::Link,
            _ if self.is_warning() && self.game().seat(self.news.side).joined => Purpose::Warning,
            _ => Purpose::Play,
        }
    }

    /// Whether the notice may go in a bundle.
    /// Each entry there has the seat's link, which an address that has lost the seat must not get.
    fn can_be_listed(&self) -> bool {
        self.news.kind != NoticeKind::AddressChanged
    }
}
