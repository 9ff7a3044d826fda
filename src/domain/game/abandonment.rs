//! Games that nobody plays any more, and that no clock will end.

use jiff::Timestamp;

use super::{Event, Game};

impl Game {
    /// Returns the time of the latest of these: the game's creation, its last move, its last message and its end.
    pub(super) fn last_activity(&self) -> Timestamp {
        let moved_at = self.stamps.iter().rev().find_map(|stamp| stamp.at);
        let times = [moved_at, self.messages.last().map(|message| message.sent_at), self.end.map(|end| end.at)];
        times.into_iter().flatten().fold(self.created_at, Timestamp::max)
    }

    pub fn is_abandoned_since(&self, time: Timestamp) -> bool {
        let waits_for_ever = self.clock.is_none() || self.flagged().is_some();
        self.end.is_none() && self.fixture().is_none() && waits_for_ever && self.last_activity() < time
    }

    /// Gives notice that the game will be deleted at `at`. `None` withdraws the notice.
    pub fn plan_to_forget(&mut self, at: Option<Timestamp>) -> Vec<Event> {
        let is_news = self.forget_at.is_none() && at.is_some();
        self.forget_at = at;
        is_news.then_some(Event::Abandoned).into_iter().collect()
    }
}
