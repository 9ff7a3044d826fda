//! The arithmetic of a game's two clocks.

use jiff::{SignedDuration, Timestamp};

use super::terms::{MAX_SECONDS, Terms, TimeControl, seconds};
use crate::rules::Side;

/// Keeps every deadline a real date, however much is saved or given.
const MAX_LEFT: SignedDuration = SignedDuration::from_secs(10 * MAX_SECONDS as i64);

/// The longest mail delay that is made up for. Without a limit, a wrong mail password would stop every clock for good.
pub const LONGEST_MAIL_DELAY: SignedDuration = SignedDuration::from_hours(14 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub terms: Terms,
    /// The instant at which the dials were read.
    pub at: Timestamp,
    pub dials: [Dial; 2],
    pub phase: Phase,
    /// What the side to move has used of this turn, up to `at`.
    pub used: SignedDuration,
    pub mail_delay: Option<MailDelay>,
}

/// What the side to move has been given in this turn, because we could not send the mail that tells of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MailDelay {
    pub given: SignedDuration,
    /// The time up to which the delay has been made up for.
    pub until: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    pub left: SignedDuration,
    /// The leave that is left, not counting leave that is being taken. Any unused part of that leave comes back.
    pub leave_left: SignedDuration,
    pub leave_until: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A side has yet to make its first move. At the given time the game is aborted, or in a tournament forfeited.
    Waiting(Timestamp),
    Running,
    /// The side to move has no time left, and its opponent may claim the game.
    Flagged,
    Stopped,
}

/// What a move did to its player's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockCharge {
    /// The time left, for the record.
    pub shown: SignedDuration,
    /// The time that the move earned, less the time that it took.
    pub gain: SignedDuration,
}

/// The latest time in which nobody could move, and the grace that it has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub ended_at: Timestamp,
    pub grace_until: Timestamp,
    /// The start and end of the outage, if it was longer than `STANDSTILL`. The clocks stand still for that time.
    pub standstill: Option<(Timestamp, Timestamp)>,
}

/// A gap of this length is as likely to be a wrong system clock as an outage, and must not use up anybody's time.
const STANDSTILL: SignedDuration = SignedDuration::from_hours(30 * 24);

/// A stored time that lies further ahead than this shows that the system clock has been set back.
pub const CLOCK_SKEW: SignedDuration = SignedDuration::from_hours(1);

impl Outage {
    /// The start of an outage whose length nobody knows.
    pub const UNKNOWN_START: Timestamp = Timestamp::UNIX_EPOCH;

    /// The grace is as long as the outage, from an hour to a day. It never cuts an earlier one short.
    pub fn new(began_at: Timestamp, ended_at: Timestamp, earlier: Option<Self>) -> Self {
        let grace =
            ended_at.duration_since(began_at).clamp(SignedDuration::from_hours(1), SignedDuration::from_hours(24));
        let is_long = began_at != Self::UNKNOWN_START && ended_at.duration_since(began_at) > STANDSTILL;
        let own = Self { ended_at, grace_until: ended_at + grace, standstill: is_long.then_some((began_at, ended_at)) };
        earlier.map_or(own, |earlier| Self {
            ended_at: ended_at.max(earlier.ended_at),
            grace_until: own.grace_until.max(earlier.grace_until),
            standstill: own.standstill.or(earlier.standstill.filter(|_| ended_at < earlier.grace_until)),
        })
    }

    /// A fast game gets no more grace than the time that it started with.
    pub fn grace_for(self, control: TimeControl) -> Timestamp {
        self.grace_until.min(self.ended_at + control.base())
    }
}

/// The methods take the side to move as `turn`, because the clock does not store it.
impl Clock {
    pub fn new(terms: Terms, now: Timestamp) -> Self {
        let dial =
            Dial { left: terms.time_control.base(), leave_left: seconds(terms.leave_seconds), leave_until: None };
        Self {
            terms,
            at: now,
            dials: [dial; 2],
            phase: Phase::Waiting(now + terms.time_to_start()),
            used: SignedDuration::ZERO,
            mail_delay: None,
        }
    }

    pub fn dial(&self, side: Side) -> &Dial {
        &self.dials[side.index()]
    }

    pub(super) fn dial_mut(&mut self, side: Side) -> &mut Dial {
        &mut self.dials[side.index()]
    }

    /// When the side to move runs out, if nothing happens.
    pub fn deadline(&self, turn: Side) -> Option<Timestamp> {
        let dial = self.dial(turn);
        (self.phase == Phase::Running).then(|| dial.leave_until.unwrap_or(self.at).max(self.at) + dial.left)
    }

    pub fn abort_at(&self) -> Option<Timestamp> {
        if let Phase::Waiting(at) = self.phase { Some(at) } else { None }
    }

    pub fn left(&self, side: Side, turn: Side, now: Timestamp) -> SignedDuration {
        let read = self.dial(side).left;
        let deadline = self.deadline(turn).filter(|_| side == turn);
        deadline.map_or(read, |deadline| deadline.duration_since(now).min(read).max(SignedDuration::ZERO))
    }

    /// Brings the dials up to `now`. Every change to the clock starts with this.
    pub(super) fn read(&mut self, turn: Side, now: Timestamp) {
        let left = self.left(turn, turn, now);
        self.used += self.dial(turn).left - left;
        self.dial_mut(turn).left = left;
        self.at = self.at.max(now);
    }

    /// Goes on from another instant, as if no time had passed.
    pub(super) fn resume_at(&mut self, at: Timestamp) {
        let shift = at.duration_since(std::mem::replace(&mut self.at, at));
        let shifted = |time: Timestamp| time.checked_add(shift).unwrap_or(time);
        for dial in &mut self.dials {
            dial.leave_until = dial.leave_until.map(shifted);
        }
        if let Phase::Waiting(until) = &mut self.phase {
            *until = shifted(*until);
        }
    }

    pub(super) fn set(&mut self, side: Side, left: SignedDuration) {
        self.dial_mut(side).left = left.min(MAX_LEFT);
    }

    /// Whether a delay of our mail would still be made up for.
    pub fn allows_for_mail(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Waiting(_))
            && self.mail_delay.is_none_or(|delay| delay.given < LONGEST_MAIL_DELAY)
    }

    /// Gives back the time for which the turn's mail has waited since `since`, but no less than `least`.
    pub(super) fn allow_for_mail(&mut self, turn: Side, since: Timestamp, least: SignedDuration, now: Timestamp) {
        let MailDelay { given, until } =
            self.mail_delay.unwrap_or(MailDelay { given: SignedDuration::ZERO, until: since });
        self.read(turn, now);
        let waited = now.duration_since(until.max(since)).clamp(SignedDuration::ZERO, LONGEST_MAIL_DELAY - given);
        let gift = if let Phase::Waiting(abort_at) = &mut self.phase {
            *abort_at = (*abort_at + waited).max(now + least);
            waited.max(least)
        } else {
            // Only used time is given back, and time on vacation does not count as used.
            let returned = waited.min(self.used);
            self.used -= returned;
            self.set(turn, self.dial(turn).left + returned.max(least));
            returned.max(least)
        };
        self.mail_delay = Some(MailDelay { given: (given + gift).min(LONGEST_MAIL_DELAY), until: now });
    }

    /// Starts the turn that follows the players' first `ply` plies.
    pub(super) fn start_turn(&mut self, ply: usize) {
        self.mail_delay = None;
        let back = self.dials.iter().filter_map(|dial| dial.leave_until).fold(self.at, Ord::max);
        self.phase = if ply < 2 { Phase::Waiting(back + self.terms.time_to_start()) } else { Phase::Running };
    }

    /// Charges a side for its move of this number.
    pub(super) fn charge(&mut self, side: Side, number: usize, now: Timestamp) -> ClockCharge {
        self.read(side, now);
        let control = self.terms.time_control;
        let before = self.dial(side).left;
        self.set(side, control.after_move(before, number));
        let after = self.dial(side).left;
        // A clock that is reset for every move would only ever show its full time.
        let shown = if matches!(control, TimeControl::PerMove { .. }) { before } else { after };
        ClockCharge { shown, gain: after - before - std::mem::take(&mut self.used) }
    }

    /// Undoes this turn so far, and these earlier moves. Time that was given meanwhile is kept.
    pub(super) fn rewind(&mut self, turn: Side, undone: impl Iterator<Item = (Side, ClockCharge)>, now: Timestamp) {
        self.read(turn, now);
        let used = std::mem::take(&mut self.used);
        self.dial_mut(turn).left += used;
        for (side, charge) in undone {
            self.dial_mut(side).left -= charge.gain;
        }
    }

    pub(super) fn end_leave(&mut self, side: Side) {
        let at = self.at;
        let dial = self.dial_mut(side);
        dial.leave_left +=
            dial.leave_until.take().map_or(SignedDuration::ZERO, |until| until.max(at).duration_since(at));
    }
}
