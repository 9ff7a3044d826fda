//! What the two players say to each other.

use jiff::{SignedDuration, Timestamp};

use super::{Decision, Event, Game, Grant, Rematch, Viewer};
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::phrase;

/// The limit on the total size of a game's messages, which are all held in memory together.
const MAX_BYTES: usize = 1 << 20;
const MAX_MESSAGES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub side: Side,
    /// The number of plies played when the message was sent, including any move that it came with.
    pub ply: usize,
    pub text: Comment,
    pub sent_at: Timestamp,
}

impl Comment {
    /// A message that stands alone, and so cannot be blank.
    pub fn message(text: &str) -> Result<Self, Refusal> {
        Self::parse(text)
            .and_then(|text| text.ok_or(phrase!("message-empty")))
            .map_err(|why| Refusal::invalid("text", why))
    }
}

impl Game {
    /// Whether the players may write to each other. Their tournament can forbid it, and so can either by a block.
    pub fn has_chat(&self) -> bool {
        self.courtesies().chat && self.seats.iter().all(|seat| !seat.has_blocked)
    }

    /// Whether each of its seats has a person of its own, whom the other could block.
    pub fn is_between_two(&self) -> bool {
        self.open_seat().is_none() && self.computers() == 0 && self.creator.is_some()
    }

    /// Records whether a side has blocked its opponent.
    pub fn set_block(&mut self, side: Side, has_blocked: bool) -> Decision {
        self.seat_mut(side).has_blocked = has_blocked;
        self.rematch.take_if(|rematch| has_blocked && matches!(rematch, Rematch::Offered(_)));
        Ok(Vec::new())
    }

    /// Returns a message of the opponent's, for a side that wants to report it. Messages count from 1.
    pub fn message_to_report(&self, side: Side, number: u32) -> Result<&Comment, Refusal> {
        let message = (number as usize)
            .checked_sub(1)
            .and_then(|index| self.message_for(side, index))
            .filter(|message| message.side != side);
        message.map(|message| &message.text).ok_or_else(|| Refusal::invalid("message", phrase!("appeal-no-message")))
    }

    /// What was said with the ply at this index, if this viewer may read it.
    pub fn comment(&self, index: usize, viewer: Viewer) -> Option<&Comment> {
        Some(&self.message_for(viewer.side()?, self.stamps.get(index)?.message?)?.text)
    }

    /// The messages that a side may read, each with its index. A substitute reads none from before their time.
    pub fn messages_for(&self, side: Side) -> impl DoubleEndedIterator<Item = (usize, &Message)> {
        self.messages.iter().enumerate().skip(self.first_message(side))
    }

    pub fn message_for(&self, side: Side, index: usize) -> Option<&Message> {
        self.messages.get(index).filter(|_| index >= self.first_message(side))
    }

    fn first_message(&self, side: Side) -> usize {
        self.entrant(side).map_or(0, |entrant| entrant.first_message)
    }

    /// The index of the ply that the message at this index came with, unless that was taken back.
    pub fn commented_ply(&self, message: usize) -> Option<usize> {
        let index = self.messages.get(message)?.ply.checked_sub(1)?;
        (self.stamps.get(index)?.message == Some(message)).then_some(index)
    }

    /// The opponent's messages that the side has neither marked as read, nor followed with a word or a move.
    pub fn unread(&self, side: Side) -> usize {
        let moved = self.last_by_hand(side);
        let is_unread = |message: &&Message| message.side != side && moved.is_none_or(|index| index < message.ply);
        self.messages.iter().skip(self.seat(side).messages_read).rev().take_while(is_unread).count()
    }

    /// Marks the first `count` messages as read. The opponent cannot tell.
    pub fn mark_read(&mut self, grant: Grant, count: usize) -> Decision {
        let side = self.player(grant)?;
        self.show_presence(side);
        let count = count.min(self.messages.len());
        let seat = self.seat_mut(side);
        seat.messages_read = seat.messages_read.max(count);
        Ok(Vec::new())
    }

    /// A message without a move.
    pub(super) fn say(&mut self, side: Side, text: &Comment, now: Timestamp) -> Decision {
        // The same words again at once are a double click, or a client that has lost the answer.
        let is_repeat = self.messages.last().is_some_and(|last| {
            (last.side, last.ply, &last.text) == (side, self.ply(), text)
                && now.duration_since(last.sent_at) < SignedDuration::from_secs(10)
        });
        if is_repeat {
            return Ok(Vec::new());
        }
        self.add_message("text", side, text, now)?;
        Ok(vec![Event::Said(side)])
    }

    /// The creator's words for whoever is invited. They are the game's first message.
    pub fn add_note(&mut self, text: &Comment) -> Result<(), Refusal> {
        self.add_message("note", self.creator.unwrap_or(Side::White), text, self.created_at).map(drop)
    }

    pub fn note(&self) -> Option<&Message> {
        self.messages
            .first()
            .filter(|first| first.ply == 0 && first.sent_at == self.created_at && Some(first.side) == self.creator)
    }

    /// Adds a message, and returns its index.
    pub(super) fn add_message(
        &mut self,
        field: &str,
        side: Side,
        text: &Comment,
        now: Timestamp,
    ) -> Result<usize, Refusal> {
        if !self.has_chat() {
            return Err(Code::NotAllowed.because(phrase!("chat-off")));
        }
        let said: usize = self.messages.iter().map(|message| message.text.as_str().len()).sum();
        if said + text.as_str().len() > MAX_BYTES || self.messages.len() >= MAX_MESSAGES {
            return Err(Refusal::invalid(field, phrase!("comments-full", most = MAX_MESSAGES)));
        }
        self.messages.push(Message { side, ply: self.ply(), text: text.clone(), sent_at: now });
        Ok(self.messages.len() - 1)
    }
}
