//! What time does to a game, and what players do with their clocks.

use jiff::{SignedDuration, Timestamp};

use super::terms::{OnTimeout, check_seconds};
use super::{CLOCK_SKEW, Clock, Decision, Event, Game, Moment, Phase};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::{Outcome, Reason, Side};
use crate::text::{phrase, span};

/// After this long without a move, a game with no clock reminds its player, once.
const SILENCE: SignedDuration = SignedDuration::from_hours(14 * 24);

/// A deadline is announced with a quarter of the time left, but no earlier than this for each move that is due.
const MAX_NOTICE: SignedDuration = SignedDuration::from_hours(48);

/// Lengths are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockAction {
    Claim,
    Give(u32),
    /// `None` takes all that is left.
    Leave(Option<u32>),
    Return,
}

#[derive(Clone, Copy, Debug)]
pub enum ClockVerb {
    Claim,
    Give,
    Leave,
    Return,
}

impl ClockAction {
    pub fn new(verb: ClockVerb, seconds: Option<u32>) -> Result<Self, Refusal> {
        match (verb, seconds) {
            (ClockVerb::Claim, None) => Ok(Self::Claim),
            (ClockVerb::Give, count) => Ok(Self::Give(count.unwrap_or(0))),
            (ClockVerb::Leave, count) => Ok(Self::Leave(count)),
            (ClockVerb::Return, None) => Ok(Self::Return),
            (ClockVerb::Claim | ClockVerb::Return, Some(_)) => {
                Err(Refusal::invalid("seconds", phrase!("clock-field-unused")))
            }
        }
    }
}

impl Game {
    /// When the side to move runs out.
    pub fn deadline(&self) -> Option<Timestamp> {
        self.clock?.deadline(self.turn())
    }

    /// When the game ends by itself, or can be claimed, if nobody moves.
    pub fn expiry(&self) -> Option<Timestamp> {
        self.deadline().or(self.clock?.abort_at())
    }

    /// The side that has no time left in a game that goes on.
    pub fn flagged(&self) -> Option<Side> {
        (self.clock?.phase == Phase::Flagged).then(|| self.turn())
    }

    pub fn leave_until(&self, side: Side) -> Option<Timestamp> {
        self.clock?.dial(side).leave_until
    }

    pub(super) fn moves_made(&self, side: Side) -> usize {
        (self.plies_played() + usize::from(self.history.mover(self.opening_plies()) == side)) / 2
    }

    /// Returns the number of moves that a side must make before it gets more time, if the time control has periods.
    pub fn moves_to_go(&self, side: Side) -> Option<usize> {
        self.clock?.terms.time_control.moves_to_go(self.moves_made(side))
    }

    /// The next time at which `catch_up` has something to do.
    pub fn due_at(&self) -> Option<Timestamp> {
        let times = [self.expiry(), self.remind_at, self.leave_until(Side::White), self.leave_until(Side::Black)];
        times.into_iter().flatten().min()
    }

    /// Whether `catch_up` has something to do.
    pub fn is_due(&self, now: Timestamp) -> bool {
        self.due_at().is_some_and(|due_at| due_at <= now) || self.is_ahead_of(now)
    }

    /// Whether its clock was last read by a system clock that has since been set back.
    fn is_ahead_of(&self, now: Timestamp) -> bool {
        self.end.is_none() && self.clock.is_some_and(|clock| clock.at > now + CLOCK_SKEW)
    }

    /// Carries the clock over a jump of the system's time, with what was left before it. False if there was none.
    fn follow_jump(&mut self, at: Moment) -> bool {
        let (turn, is_ahead) = (self.turn(), self.is_ahead_of(at.now));
        let Some(clock) = self.clock.as_mut().filter(|_| self.end.is_none()) else { return false };
        let standstill = at.outage.filter(|outage| at.now < outage.grace_until).and_then(|outage| outage.standstill);
        match standstill {
            _ if is_ahead => clock.resume_at(at.now),
            Some((from, until)) if clock.at < until => {
                clock.read(turn, from);
                clock.resume_at(until);
            }
            _ => return false,
        }
        // Whoever had little left still gets the grace.
        let grace = at.outage.map_or(at.now, |outage| outage.grace_for(clock.terms.time_control));
        if clock.deadline(turn).is_some_and(|deadline| deadline < grace) {
            clock.read(turn, at.now);
            clock.set(turn, grace.duration_since(at.now).max(SignedDuration::ZERO));
            self.remind_at = None;
        } else {
            self.plan_reminder(at.now);
        }
        true
    }

    /// Gives the side to move back the time for which the mail about its turn has waited, now that it goes out.
    pub fn allow_for_mail(&mut self, since: Timestamp, now: Timestamp) {
        let turn = self.turn();
        if let Some(clock) = self.clock.as_mut().filter(|clock| clock.allows_for_mail()) {
            clock.allow_for_mail(turn, since, SignedDuration::ZERO, now);
            self.plan_reminder(now);
        }
    }

    /// Does all that has fallen due. A command must come after this, so that no late move is played.
    /// `mail_delayed_since` is set while the mail about this turn waits for our mail server.
    pub fn catch_up(&mut self, mail_delayed_since: Option<Timestamp>, at: Moment) -> Decision {
        let turn = self.turn();
        let had_expired = self.expiry().is_some_and(|expiry| expiry <= at.now);
        if self.follow_jump(at) && had_expired && !self.is_due(at.now) {
            return Ok(vec![Event::Reprieved(turn)]);
        }
        let is_past = |time: Option<Timestamp>| time.is_some_and(|time| time <= at.now);
        let mut events = Vec::new();
        let has_expired = is_past(self.expiry());
        for side in Side::BOTH {
            if let Some(clock) = self.clock.as_mut().filter(|clock| is_past(clock.dial(side).leave_until)) {
                clock.read(turn, at.now);
                clock.end_leave(side);
                if side == turn {
                    events.push(Event::Reminded(side));
                }
            }
        }
        if has_expired {
            return self.expire(mail_delayed_since, at);
        }
        if self.remind_at.take_if(|time| *time <= at.now).is_some() {
            // An abort costs both sides their game, and a forfeit only the side to move.
            let is_unstarted = self.can_abort() && self.clock.is_some();
            let reminded =
                Side::BOTH.into_iter().filter(|&side| is_unstarted || side == turn && self.open_seat().is_none());
            events = reminded.map(Event::Reminded).collect();
        }
        Ok(events)
    }

    fn expire(&mut self, mail_delayed_since: Option<Timestamp>, at: Moment) -> Decision {
        let turn = self.turn();
        let is_computer = self.seat(self.turn()).computer.is_some();
        let Some(clock) = &mut self.clock else { return Ok(Vec::new()) };
        self.remind_at = None;
        clock.read(turn, at.now);
        // The computer thinks for only a share of its time, so it is late only if the server has kept it waiting.
        if is_computer && clock.phase == Phase::Running {
            clock.set(turn, clock.terms.time_control.base().min(SignedDuration::from_mins(1)));
            return Ok(Vec::new());
        }
        if let Some(since) = mail_delayed_since.filter(|_| clock.allows_for_mail()) {
            clock.allow_for_mail(
                turn,
                since,
                clock.terms.time_control.base().min(SignedDuration::from_hours(1)),
                at.now,
            );
            return Ok(vec![Event::Reprieved(turn)]);
        }
        let grace = at.outage.map(|outage| outage.grace_for(clock.terms.time_control)).filter(|&until| until > at.now);
        match (grace, clock.phase) {
            (Some(until), Phase::Waiting(_)) => clock.phase = Phase::Waiting(until),
            (Some(until), _) => clock.set(turn, until.duration_since(at.now)),
            (None, _) => return self.play_proposal(at).map_or_else(|| self.run_out(at), Ok),
        }
        Ok(vec![Event::Reprieved(turn)])
    }

    fn run_out(&mut self, at: Moment) -> Decision {
        // Nobody wins without having come.
        let winner = Some(!self.turn()).filter(|&side| !self.must_show_up(side));
        let no_show = self.fixture().map_or(Outcome::ABORTED, |_| Outcome { winner, reason: Reason::Forfeit });
        match &mut self.clock {
            Some(clock) if clock.abort_at().is_some() => self.finish(no_show, at),
            Some(clock) if clock.terms.on_timeout == OnTimeout::Claim => {
                clock.phase = Phase::Flagged;
                Ok(vec![Event::Flagged])
            }
            _ => self.time_out(at),
        }
    }

    /// FIDE 6.9: the game is drawn if the opponent could never mate.
    fn time_out(&mut self, at: Moment) -> Decision {
        let winner = Some(!self.turn()).filter(|&side| self.history.position().can_win(side));
        self.finish(Outcome { winner, reason: Reason::Timeout }, at)
    }

    /// Starts the wait for the next move.
    pub(super) fn start_turn(&mut self, now: Timestamp) {
        let ply = self.plies_played();
        if let Some(clock) = &mut self.clock {
            clock.at = clock.at.max(now);
            clock.start_turn(ply);
        }
        self.plan_reminder(now);
    }

    pub(super) fn plan_reminder(&mut self, now: Timestamp) {
        self.remind_at = match self.clock {
            None => Some(now + SILENCE),
            Some(clock) if clock.phase == Phase::Running => {
                let quarter = SignedDuration::from_secs(clock.dial(self.turn()).left.as_secs() / 4);
                let moves = self.moves_to_go(self.turn()).and_then(|moves| i32::try_from(moves).ok()).unwrap_or(1);
                self.deadline().map(|deadline| deadline - quarter.min(MAX_NOTICE * moves))
            }
            Some(clock) => clock.abort_at().map(|at| at - MAX_NOTICE.min(at.duration_since(now) / 4)),
        };
    }

    /// Takes a person's vacation in this game, or returns. With less leave left than is asked for, it takes all.
    pub fn follow_vacation(&mut self, side: Side, action: ClockAction, at: Moment) -> Decision {
        self.check_ongoing()?;
        let available = self.clock.map_or(0, |clock| clock.leave_available(side, at.now).as_secs());
        let action = match action {
            ClockAction::Leave(count) => ClockAction::Leave(count.filter(|&count| i64::from(count) <= available)),
            other => other,
        };
        self.use_clock(side, action, at)
    }

    /// Puts a seat on leave if its player gets it during a vacation. `until` is the end of that vacation.
    pub fn begin_on_leave(&mut self, side: Side, until: Option<Timestamp>, at: Moment) {
        let seconds = until.and_then(|until| u32::try_from(until.duration_since(at.now).as_secs()).ok());
        if seconds.is_some() && self.seat(side).joined && self.leave_until(side).is_none() {
            // A game that allows no leave is left as it is.
            let _ = self.follow_vacation(side, ClockAction::Leave(seconds), at);
        }
    }

    pub(super) fn use_clock(&mut self, side: Side, action: ClockAction, at: Moment) -> Decision {
        let turn = self.turn();
        let ply = self.plies_played();
        let flagged = self.flagged();
        let expiry = self.expiry();
        let mut clock = self.clock.ok_or_else(|| match action {
            ClockAction::Claim => Code::NoClaim.because(phrase!("clock-none")),
            _ => Code::NotAllowed.because(phrase!("clock-none")),
        })?;
        clock.read(turn, at.now);
        let event = match action {
            ClockAction::Claim if flagged == Some(!side) => return self.time_out(at),
            ClockAction::Claim => return Err(Code::NoClaim.because(phrase!("clock-not-claimable"))),
            ClockAction::Give(count) => {
                clock.set(!side, clock.dial(!side).left + check_seconds("seconds", count, 1)?);
                clock.phase = if flagged == Some(!side) { Phase::Running } else { clock.phase };
                Event::GaveTime(side, count)
            }
            ClockAction::Leave(_) if flagged == Some(side) => {
                return Err(Code::NotAllowed.because(phrase!("leave-too-late")));
            }
            ClockAction::Leave(count) => {
                clock.take_leave(side, count)?;
                Event::LeaveChanged(side)
            }
            ClockAction::Return if clock.dial(side).leave_until.is_none() => return Ok(Vec::new()),
            ClockAction::Return => {
                clock.end_leave(side);
                Event::LeaveChanged(side)
            }
        };
        if clock.abort_at().is_some() && event == Event::LeaveChanged(side) {
            clock.start_turn(ply);
        }
        self.clock = Some(clock);
        if self.expiry() != expiry {
            self.plan_reminder(at.now);
        }
        Ok(vec![event])
    }
}

impl Clock {
    /// The leave that a side could take from now on.
    pub fn leave_available(mut self, side: Side, now: Timestamp) -> SignedDuration {
        self.at = self.at.max(now);
        self.end_leave(side);
        self.dial(side).leave_left
    }

    /// Replaces any leave that is being taken.
    fn take_leave(&mut self, side: Side, count: Option<u32>) -> Result<(), Refusal> {
        self.end_leave(side);
        let at = self.at;
        let dial = self.dial_mut(side);
        let length = count.map_or(Ok(dial.leave_left), |count| check_seconds("seconds", count, 1))?;
        if dial.leave_left.as_secs() == 0 {
            return Err(Code::NotAllowed.because(phrase!("leave-none-left")));
        }
        if length > dial.leave_left {
            return Err(Refusal::invalid("seconds", phrase!("leave-too-long", time = span(dial.leave_left))));
        }
        dial.leave_left -= length;
        dial.leave_until = Some(at + length);
        Ok(())
    }
}
