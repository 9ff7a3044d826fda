//! What the game page says about the clocks.

use jiff::{SignedDuration, Timestamp};

use super::GamePage;
use crate::domain::game::DAY;
use crate::rules::Side;
use crate::text::{phrase, span};

impl GamePage<'_> {
    /// Returns the deadlines to show, each as a label and a time.
    pub(super) fn deadlines(&self) -> Vec<(String, Timestamp)> {
        let game = self.game;
        let leave = |side| Some((phrase!("game-leave-until", player = self.name(side)), game.leave_until(side)?));
        let count = game.moves_to_go(game.turn()).unwrap_or(1);
        let deadline = if self.is_own_turn() && self.table.partner.is_none() {
            phrase!("game-own-deadline", count = count)
        } else {
            phrase!("game-their-deadline", player = self.name(game.turn()), count = count)
        };
        let unstarted = match game.fixture() {
            Some(_) => phrase!("game-forfeit-at", player = self.name(game.turn())),
            None => phrase!("game-abort-at"),
        };
        let lines = [
            game.clock.and_then(|clock| clock.abort_at()).map(|at| (unstarted, at)),
            game.deadline().map(|at| (deadline, at)),
            leave(Side::White),
            leave(Side::Black),
        ];
        lines.into_iter().flatten().map(|(label, at)| (self.frame.say(&label), at)).collect()
    }

    pub(super) fn terms(&self) -> Option<String> {
        Some(self.frame.say(&self.game.clock?.terms.describe()))
    }

    /// Gifts of time that suit the game's pace, in seconds and in words.
    pub(super) fn gifts(&self) -> [(u32, String); 3] {
        let is_slow = self.game.clock.is_some_and(|clock| clock.terms.time_control.base().as_hours() >= 12);
        let gifts = if is_slow { [DAY, 3 * DAY, 7 * DAY] } else { [60, 300, 3600] };
        gifts.map(|count| (count, self.frame.say(&span(SignedDuration::from_secs(count.into())))))
    }

    /// The leave that this player has left, if there is any.
    pub(super) fn leave_left(&self) -> Option<String> {
        let left = self.game.clock?.leave_available(self.side()?, self.now);
        (left.as_secs() > 0).then(|| self.frame.say(&phrase!("game-leave-left", time = span(left))))
    }

    pub(super) fn is_on_leave(&self) -> bool {
        self.side().is_some_and(|side| self.game.leave_until(side).is_some())
    }

    pub(super) fn can_claim_on_time(&self) -> bool {
        self.game.flagged().is_some_and(|late| self.side() == Some(!late) || self.table.partner.is_some())
    }
}
