//! What a tournament's organiser can do to a game that has ended: give it another result, or have it go on.

use jiff::{SignedDuration, Timestamp};

use super::terms::seconds;
use super::{DAY, Event, Game, Phase, Rematch};
use crate::domain::names::Comment;
use crate::rules::{Outcome, Reason};
use crate::text::{Phrase, phrase};

/// What two outcomes must share to be the same score.
fn score(outcome: Outcome) -> impl PartialEq {
    (outcome.winner, outcome.reason == Reason::Forfeit)
}

impl Game {
    /// The organiser's result, if it is another than the game has ended with.
    pub fn correction(&self) -> Option<Outcome> {
        let (played, ruled) = (self.outcome()?, self.fixture()?.ruling.as_ref()?.outcome);
        (score(played) != score(ruled)).then_some(ruled)
    }

    /// The result that counts.
    pub fn counted_outcome(&self) -> Option<Outcome> {
        self.correction().or(self.outcome())
    }

    /// Why the organiser has decided or corrected the game, if they have said.
    pub fn reason_for_ruling(&self) -> Option<&Comment> {
        self.fixture()?.ruling.as_ref()?.note.as_ref().filter(|_| self.end.is_some())
    }

    /// How the game ended, in words. A corrected result comes first, and then how it ended on the board.
    pub fn ending(&self) -> Option<Phrase> {
        let played = self.history.describe(self.outcome()?);
        Some(match self.correction() {
            Some(ruled) if self.outcome()?.reason == Reason::Adjudication => {
                phrase!("game-ruled-again", counted = self.history.describe(ruled))
            }
            Some(ruled) => phrase!("game-corrected", counted = self.history.describe(ruled), played = played),
            None => played,
        })
    }

    /// Whether it has ended in a way that left a position to play on from, and that neither player chose.
    pub fn can_resume(&self) -> bool {
        self.outcome().is_some_and(|it| matches!(it.reason, Reason::Timeout | Reason::Forfeit | Reason::Adjudication))
    }

    /// Has the game go on where it stood. With no time `given`, the side to move has what it had, but time enough to
    /// hear of it.
    pub(super) fn resume(&mut self, given: Option<u32>, now: Timestamp) -> Option<Event> {
        if !self.can_resume() {
            return None;
        }
        self.end = None;
        self.rematch.take_if(|rematch| matches!(rematch, Rematch::Offered(_)));
        let (turn, plies) = (self.turn(), self.plies_played());
        if let Some(clock) = &mut self.clock {
            clock.resume_at(now);
            clock.start_turn(plies);
            let least = clock.terms.time_control.base().min(seconds(DAY));
            match (given.map(seconds), &mut clock.phase) {
                (Some(given), Phase::Waiting(until)) => *until = now + given,
                (given, _) => clock.set(turn, given.unwrap_or(clock.dial(turn).left.max(least))),
            }
            clock.used = SignedDuration::ZERO;
        }
        self.plan_reminder(now);
        Some(Event::Resumed)
    }
}
