//! What a seat is told, whichever channel carries it. It is worded when it is sent, so it shows the game as it stands.

mod wording;

use std::sync::Arc;

use super::queue::schedule;
use crate::app::CachedGame;
use crate::domain::game::{Game, Message, Proposal, TurnId};
use crate::domain::notice::NoticeKind;
use crate::domain::people::{Person, Place};
use crate::rules::Side;
use crate::store::format::mail::MailDetail;
use crate::text::{Language, Zone};

pub struct News {
    pub cached: Arc<CachedGame>,
    pub side: Side,
    pub kind: NoticeKind,
    pub detail: MailDetail,
    /// The turn that a reply to this news would name, which may be a question of ours.
    pub question: Option<TurnId>,
    pub created_at: i64,
    /// Whether the reader is sure to be the seat's holder, and so may be shown what the opponent has said.
    pub may_quote: bool,
    pub language: Language,
    pub zone: Zone,
}

/// Returns the language for a place's news. The reader's own comes first until they hold the place, since until then
/// the place's language is somebody else's guess.
pub fn language_of(place: &Place, reader: Option<&Person>) -> Language {
    let readers =
        reader.filter(|reader| !place.is_held_by(reader.id) || !place.is_taken).and_then(|it| it.language.as_ref());
    readers.or(place.language()).cloned().unwrap_or_default()
}

pub fn zone_of(place: &Place, reader: Option<&Person>) -> Zone {
    let readers = reader.or(place.holder.as_deref()).and_then(|reader| reader.time_zone.as_ref());
    place.time_zone.as_ref().or(readers).or(place.browser_zone.as_ref()).cloned().unwrap_or_default()
}

impl News {
    /// Makes news with no detail and no quotes, in the language and time zone that the seat's link shows.
    pub fn new(cached: Arc<CachedGame>, side: Side, kind: NoticeKind, created_at: i64) -> Self {
        let seat = cached.game.seat(side);
        let (language, zone) = (seat.language(), seat.place.time_zone.clone().unwrap_or_default());
        Self {
            cached,
            side,
            kind,
            detail: MailDetail::default(),
            question: None,
            created_at,
            may_quote: false,
            language,
            zone,
        }
    }

    /// Follows what the reader has set for all their games, unless they have set this seat otherwise.
    pub fn read_by(self, reader: Option<&Person>) -> Self {
        let place = &self.game().seat(self.side).place;
        Self { language: language_of(place, reader), zone: zone_of(place, reader), ..self }
    }

    pub fn game(&self) -> &Game {
        &self.cached.game
    }

    /// The proposal that this news asks the reader to confirm.
    pub fn proposal(&self) -> Option<&Proposal> {
        let asks = matches!(self.kind, NoticeKind::Answer | NoticeKind::Reminder);
        self.game().proposal(self.side).filter(|proposal| asks && Some(proposal.question) == self.question)
    }

    /// The opponent's messages that this news is about, oldest first.
    pub fn said(&self) -> Vec<&Message> {
        const MOST: usize = 10;
        let game = self.game();
        match self.kind {
            NoticeKind::Message => {
                let is_recent =
                    |message: &&Message| message.sent_at.as_millisecond() > self.created_at - schedule::CHAT;
                let all = game.messages_for(self.side).map(|(_, message)| message);
                let recent = all.rev().take_while(is_recent).filter(|message| message.side != self.side);
                let mut said: Vec<_> = recent.take(MOST).collect();
                said.reverse();
                said
            }
            NoticeKind::Turn | NoticeKind::Conditional | NoticeKind::End => {
                let unanswered =
                    game.last_by_hand(!self.side).filter(|&index| Some(index) > game.last_by_hand(self.side));
                unanswered
                    .and_then(|index| game.message_for(self.side, game.stamps.get(index)?.message?))
                    .into_iter()
                    .collect()
            }
            NoticeKind::Invitation => game.note().filter(|note| note.side != self.side).into_iter().collect(),
            _ => Vec::new(),
        }
    }
}
