//! A seat's mail: whether it is still worth sending, and whether it should wait.

use std::sync::Arc;

use uuid::Uuid;

use super::schedule;
use crate::app::{App, CachedGame, games, my_games};
use crate::domain::address::Address;
use crate::domain::game::{Game, Message, Notifications};
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::store::OutboxRow;
use crate::store::format::mail::MailKind;

/// So many messages within `schedule::CHAT` are a conversation, whose mail is bundled.
const CHATTY: usize = 4;

pub struct Notice {
    pub row: OutboxRow,
    pub cached: Arc<CachedGame>,
    pub side: Side,
    pub kind: MailKind,
    pub to: Address,
    pub is_confirmed: bool,
    pub is_for_digest: bool,
    pub id: Uuid,
}

impl Notice {
    /// `None` if the player has answered already, or no longer wants it.
    pub async fn load(app: &App, row: &OutboxRow) -> Result<Option<Self>, Refusal> {
        let Some(notice) = games::by_key(app, row.game).await?.and_then(|cached| Self::new(row, cached)) else {
            return Ok(None);
        };
        // A link must arrive whatever else the address wants, and a warning must arrive in time.
        let is_always_sent = matches!(
            notice.kind,
            MailKind::Link
                | MailKind::NewLink
                | MailKind::Invitation
                | MailKind::Rematch
                | MailKind::Answer
                | MailKind::AddressChanged
                | MailKind::InvitationFailed
        );
        if is_always_sent {
            return Ok(Some(notice));
        }
        let choice = match notice.game().seat(notice.side).notifications {
            Some(own) => own,
            None => my_games::address_choice(app, notice.to.id()).await?,
        };
        let is_for_digest = choice == Notifications::Digest && !notice.is_warning();
        Ok((choice != Notifications::None).then_some(Self { is_for_digest, ..notice }))
    }

    fn new(row: &OutboxRow, cached: Arc<CachedGame>) -> Option<Self> {
        let game = &cached.game;
        let side = Side::from_id(&row.side)?;
        let kind = MailKind::from_id(&row.kind)?;
        let to = Address::stored(row.address.clone());
        let is_confirmed = match kind {
            MailKind::AddressChanged => row.was_confirmed,
            MailKind::Answer => game.seat(side).mailbox.as_ref().filter(|mailbox| mailbox.address == to)?.confirmed,
            _ => game.reachable(side).filter(|mailbox| mailbox.address == to)?.confirmed,
        };
        let stands = game.end.is_none() && row.position == i64::from(game.position_revision);
        let is_news = match kind {
            MailKind::Turn
            | MailKind::Conditional
            | MailKind::TakenBack
            | MailKind::TakebackDeclined
            | MailKind::DrawDeclined => stands,
            MailKind::Reminder | MailKind::Reprieve => {
                stands && game.flagged().is_none() && game.leave_until(side).is_none()
            }
            MailKind::OutOfTime => game.flagged().is_some(),
            MailKind::TimeGiven | MailKind::Leave => game.end.is_none(),
            MailKind::DrawOffer => game.draw_offer == Some(!side),
            MailKind::TakebackOffer => game.takeback_offer == Some(!side),
            MailKind::RematchOffer => game.rematch_offer() == Some(!side),
            MailKind::Invitation => !game.seat(side).joined && game.end.is_none(),
            MailKind::InvitationFailed => {
                game.open_seat() == Some(!side) && game.seat(!side).mailbox.as_ref()?.failure.is_some()
            }
            // Somebody who has not accepted cannot be written to at will.
            MailKind::Message => game.seat(side).joined,
            MailKind::Link
            | MailKind::NewLink
            | MailKind::Rematch
            | MailKind::End
            | MailKind::AddressChanged
            | MailKind::Answer => true,
            MailKind::MyGames => false,
        };
        let is_news = is_news && (game.seat(side).joined || !matches!(kind, MailKind::TimeGiven | MailKind::Leave));
        let id = row.id.parse().ok()?;
        is_news.then(|| Self { row: row.clone(), cached, side, kind, to, is_confirmed, is_for_digest: false, id })
    }

    pub fn game(&self) -> &Game {
        &self.cached.game
    }

    /// Whether it is about a clock that is running out.
    pub fn is_warning(&self) -> bool {
        matches!(self.kind, MailKind::Reminder | MailKind::Reprieve | MailKind::OutOfTime)
            && self.game().clock.is_some()
    }

    /// The time before which it is not sent.
    pub fn not_before(&self) -> Option<i64> {
        if self.is_for_digest {
            return Some(schedule::next_digest(self.row.created_at));
        }
        let is_chatty = self.kind == MailKind::Message && self.said().len() >= CHATTY;
        is_chatty.then(|| schedule::next_pause_in_chat(self.row.created_at))
    }

    /// What the opponent has said that this mail is about, oldest first.
    pub fn said(&self) -> Vec<&Message> {
        const MOST: usize = 10;
        let game = self.game();
        match self.kind {
            MailKind::Message => {
                let is_recent =
                    |message: &&Message| message.sent_at.as_millisecond() > self.row.created_at - schedule::CHAT;
                let recent =
                    game.messages.iter().rev().take_while(is_recent).filter(|message| message.side != self.side);
                let mut said: Vec<_> = recent.take(MOST).collect();
                said.reverse();
                said
            }
            MailKind::Turn | MailKind::Conditional | MailKind::End => {
                let unanswered =
                    game.last_by_hand(!self.side).filter(|&index| Some(index) > game.last_by_hand(self.side));
                unanswered.and_then(|index| game.messages.get(game.stamps.get(index)?.message?)).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }
}
