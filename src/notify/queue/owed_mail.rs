//! A seat's mail: whether it is still worth sending, and whether it should wait.

use std::sync::Arc;

use jiff::Timestamp;
use uuid::Uuid;

use super::schedule;
use crate::app::shared::{delays, notices, places};
use crate::app::{App, CachedGame, mail, people};
use crate::domain::address::Address;
use crate::domain::game::{Game, TurnId};
use crate::domain::names::Name;
use crate::domain::notice::NoticeKind;
use crate::domain::people::Notifications;
use crate::domain::refusal::Refusal;
use crate::notify::email::inert;
use crate::notify::news::News;
use crate::rules::Side;
use crate::store::OutboxRow;
use crate::store::format::mail::MailDetail;
use crate::text::{Phrase, phrase};

/// This many messages within `schedule::CHAT` are a conversation, whose mail is bundled.
const CHATTY: usize = 4;

pub struct OwedMail {
    pub row: OutboxRow,
    pub news: News,
    pub to: Address,
    pub is_confirmed: bool,
    pub is_for_digest: bool,
    /// Whom the mail is for, where several people share the address.
    pub addressee: Option<Name>,
    pub id: Uuid,
}

impl OwedMail {
    /// Loads a seat's mail. Returns `None` if the player has answered already, or no longer wants it.
    pub async fn load(app: &App, row: &OutboxRow) -> Result<Option<Self>, Refusal> {
        let Some(notice) = mail::game_of(app, row).await?.and_then(|cached| Self::new(row, cached, app.now())) else {
            return Ok(None);
        };
        let place = &notice.game().seat(notice.news.side).place;
        let reader = places::reader_of(app, place).await?;
        let is_shared = place.has_address(Some(&notice.to)) && people::addresses::is_shared(app, &notice.to).await?;
        let is_anothers =
            reader.as_ref().is_some_and(|it| it.is_at(&notice.to) && !it.may_be_called(place.name.as_ref()));
        let addressee = place.name.clone().filter(|_| is_shared || is_anothers);
        let notice = Self { news: notice.news.read_by(reader.as_ref()), addressee, ..notice };
        // A link must arrive whatever else the address wants, and a warning must arrive in time.
        let is_always_sent = matches!(
            notice.news.kind,
            NoticeKind::Link
                | NoticeKind::NewLink
                | NoticeKind::Invitation
                | NoticeKind::Rematch
                | NoticeKind::Challenged
                | NoticeKind::Resumed
                | NoticeKind::Abandoned
                | NoticeKind::Answer
                | NoticeKind::AddressChanged
                | NoticeKind::InvitationFailed
        );
        if is_always_sent {
            return Ok(Some(notice));
        }
        let choice = notice
            .game()
            .seat(notice.news.side)
            .notifications
            .or(reader.map(|reader| reader.notifications))
            .unwrap_or_default();
        let is_for_digest = choice == Notifications::Digest && !notice.is_warning();
        Ok((choice != Notifications::None).then_some(Self { is_for_digest, ..notice }))
    }

    fn new(row: &OutboxRow, cached: Arc<CachedGame>, now: Timestamp) -> Option<Self> {
        let game = &cached.game;
        let side = Side::from_id(&row.reader)?;
        let kind = NoticeKind::from_id(&row.kind)?;
        let to = Address::stored(row.address.clone());
        let place = &game.seat(side).place;
        let is_confirmed = match kind {
            NoticeKind::AddressChanged => row.was_confirmed,
            NoticeKind::Answer => place.has_address(Some(&to)).then(|| place.is_confirmed())?,
            _ => game.reachable(side)?.is_like(&to).then(|| place.is_confirmed())?,
        };
        if !notices::is_news(game, side, kind, row.position) {
            return None;
        }
        // A delayed mail names the deadline that will apply once it has gone out.
        let cached = match delays::delayed_since(row).filter(|_| delays::tells_of_turn(game, row)) {
            Some(since) => {
                let mut game = game.clone();
                game.allow_for_mail(since, now);
                Arc::new(CachedGame::new(game, cached.version))
            }
            None => cached,
        };
        let news = News {
            detail: MailDetail::of(row),
            question: row.id.parse().ok().map(TurnId::of_mail),
            may_quote: is_confirmed,
            ..News::new(cached, side, kind, row.created_at)
        };
        Some(Self {
            row: row.clone(),
            news,
            to,
            is_confirmed,
            is_for_digest: false,
            addressee: None,
            id: row.id.parse().ok()?,
        })
    }

    pub fn game(&self) -> &Game {
        self.news.game()
    }

    /// Adds the addressee's name to a subject or a title, if it is not plain whom the mail is for.
    pub fn addressed(&self, subject: Phrase) -> Phrase {
        match &self.addressee {
            Some(name) => phrase!("mail-subject-for", name = inert(name.as_str()), subject = subject),
            None => subject,
        }
    }

    /// Whether the mail is about a clock that is running out.
    pub fn is_warning(&self) -> bool {
        matches!(self.news.kind, NoticeKind::Reminder | NoticeKind::Reprieve | NoticeKind::OutOfTime)
            && self.game().clock.is_some()
    }

    /// The time before which the mail is not sent.
    pub fn not_before(&self) -> Option<i64> {
        if self.is_for_digest {
            // A digest that was sent back has already waited for its morning.
            return Some(schedule::next_digest(self.row.created_at)).filter(|_| self.row.attempts == 0);
        }
        let is_chatty = self.news.kind == NoticeKind::Message && self.news.said().len() >= CHATTY;
        is_chatty.then(|| schedule::next_pause_in_chat(self.row.created_at))
    }
}
