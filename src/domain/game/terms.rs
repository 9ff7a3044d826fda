//! How much time the players have agreed to give each other.

use jiff::SignedDuration;

use crate::domain::refusal::Refusal;
use crate::text::{Phrase, phrase, span};

pub const DAY: u32 = 24 * 3600;

/// The longest that any one setting, gift or leave can be.
pub const MAX_SECONDS: u32 = 366 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// The same time for every move. What is not used is lost.
    PerMove { seconds: u32 },
    /// One store of time, which each move adds to, up to the cap.
    Bank { seconds: u32, increment_seconds: u32, cap_seconds: Option<u32> },
    /// So much time for so many moves, again and again. What is saved carries over.
    Period { moves: u32, seconds: u32 },
}

/// With `claim`, the game goes on until the opponent claims it or the late player moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnTimeout {
    #[default]
    Lose,
    Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub time_control: TimeControl,
    pub on_timeout: OnTimeout,
    /// Each seat's allowance for the whole game.
    pub leave_seconds: u32,
    /// How long each side's first move may take, where a tournament has set that.
    pub first_move_seconds: Option<u32>,
}

pub fn seconds(count: u32) -> SignedDuration {
    SignedDuration::from_secs(count.into())
}

/// Refuses a length of time that is below `least` or absurdly long.
pub fn check_seconds(field: &str, count: u32, least: u32) -> Result<SignedDuration, Refusal> {
    if (least..=MAX_SECONDS).contains(&count) {
        Ok(seconds(count))
    } else {
        Err(Refusal::invalid(field, phrase!("clock-range", least = least, most = MAX_SECONDS)))
    }
}

impl Terms {
    /// Leave defaults to 30 days in a slow game, and to none where it would only be a way to stall.
    pub fn new(
        time_control: Option<TimeControl>,
        on_timeout: Option<OnTimeout>,
        leave_seconds: Option<u32>,
    ) -> Result<Option<Self>, Refusal> {
        let Some(time_control) = time_control else {
            let needs_clock =
                [("on_timeout", on_timeout == Some(OnTimeout::Claim)), ("leave_seconds", leave_seconds > Some(0))];
            let field = needs_clock.into_iter().find_map(|(field, is_set)| is_set.then_some(field));
            return field.map_or(Ok(None), |field| Err(Refusal::invalid(field, phrase!("clock-needed"))));
        };
        time_control.check()?;
        let leave_seconds = leave_seconds.unwrap_or(if time_control.base() >= seconds(DAY) { 30 * DAY } else { 0 });
        check_seconds("leave_seconds", leave_seconds, 0)?;
        Ok(Some(Self {
            time_control,
            on_timeout: on_timeout.unwrap_or_default(),
            leave_seconds,
            first_move_seconds: None,
        }))
    }

    /// How long a game may wait for each of its first two moves. Unless that is set, it is two weeks, or as long as a
    /// later move could take.
    pub fn time_to_start(self) -> SignedDuration {
        self.first_move_seconds.map_or(self.time_control.base().max(seconds(14 * DAY)), seconds)
    }

    /// Describes the terms, as in "3 days a move. Each player has 30 days of leave."
    pub fn describe(self) -> Phrase {
        phrase!(
            "clock-terms",
            control = self.time_control.describe(),
            on_timeout = if self.on_timeout == OnTimeout::Claim { "claim" } else { "lose" },
            leave = match self.leave_seconds {
                0 => phrase!("clock-no-leave"),
                count => phrase!("clock-leave-allowance", time = span(seconds(count))),
            }
        )
    }
}

impl TimeControl {
    fn check(self) -> Result<(), Refusal> {
        const MAX_MOVES: u32 = 200;
        let (Self::PerMove { seconds } | Self::Bank { seconds, .. } | Self::Period { seconds, .. }) = self;
        check_seconds("time_control.seconds", seconds, 1)?;
        match self {
            Self::Bank { increment_seconds, cap_seconds, .. } => {
                check_seconds("time_control.increment_seconds", increment_seconds, 0)?;
                check_seconds("time_control.cap_seconds", cap_seconds.unwrap_or(seconds), seconds).map(drop)
            }
            Self::Period { moves, .. } if !(1..=MAX_MOVES).contains(&moves) => {
                Err(Refusal::invalid("time_control.moves", phrase!("clock-moves-range", most = MAX_MOVES)))
            }
            Self::PerMove { .. } | Self::Period { .. } => Ok(()),
        }
    }

    /// The time that each side starts with.
    pub fn base(self) -> SignedDuration {
        let (Self::PerMove { seconds: count }
        | Self::Bank { seconds: count, .. }
        | Self::Period { seconds: count, .. }) = self;
        seconds(count)
    }

    /// What a side earns with its move of this number, counted from 1.
    fn bonus(self, number: usize) -> SignedDuration {
        match self {
            // The first move is made before the clocks start.
            Self::Bank { increment_seconds, .. } if number > 1 => seconds(increment_seconds),
            Self::Period { moves, .. } if number.is_multiple_of(moves as usize) => self.base(),
            _ => SignedDuration::ZERO,
        }
    }

    /// A side's time after its move of this number.
    pub fn after_move(self, left: SignedDuration, number: usize) -> SignedDuration {
        match self {
            Self::PerMove { .. } => self.base(),
            // The cap holds back increments, but takes away no gift.
            Self::Bank { cap_seconds: Some(cap), .. } => (left + self.bonus(number)).min(seconds(cap).max(left)),
            _ => left + self.bonus(number),
        }
    }

    /// Returns the number of moves that a side must still make in its period, after it has made `made` moves.
    pub fn moves_to_go(self, made: usize) -> Option<usize> {
        let Self::Period { moves, .. } = self else { return None };
        Some(moves as usize - made.checked_rem(moves as usize)?)
    }

    pub fn describe(self) -> Phrase {
        let time = span(self.base());
        match self {
            Self::PerMove { .. } => phrase!("clock-per-move", time = time),
            Self::Bank { increment_seconds: 0, .. } => phrase!("clock-whole-game", time = time),
            Self::Bank { increment_seconds, cap_seconds, .. } => {
                let bank = phrase!("clock-bank", time = time, increment = span(seconds(increment_seconds)));
                cap_seconds.map_or(bank.clone(), |cap| phrase!("clock-capped", bank = bank, cap = span(seconds(cap))))
            }
            Self::Period { moves, .. } => phrase!("clock-period", count = moves, time = time),
        }
    }
}
