//! Clocks in forms.

use jiff::Timestamp;

use super::form::Form;
use super::frame::Frame;
use crate::app::view::ClockVerbView;
use crate::domain::game::TimeControl::{Bank, PerMove, Period};
use crate::domain::game::{ClockAction, DAY, OnTimeout, Terms, TimeControl};
use crate::domain::refusal::Refusal;
use crate::text::{Phrase, excerpt, instant, phrase};

pub const PRESETS: [(&str, TimeControl); 12] = [
    ("1-day", PerMove { seconds: DAY }),
    ("2-days", PerMove { seconds: 2 * DAY }),
    ("3-days", PerMove { seconds: 3 * DAY }),
    ("5-days", PerMove { seconds: 5 * DAY }),
    ("7-days", PerMove { seconds: 7 * DAY }),
    ("14-days", PerMove { seconds: 14 * DAY }),
    ("bank-3-days", Bank { seconds: 3 * DAY, increment_seconds: DAY / 2, cap_seconds: Some(7 * DAY) }),
    ("bank-7-days", Bank { seconds: 7 * DAY, increment_seconds: DAY, cap_seconds: Some(21 * DAY) }),
    ("10-in-30-days", Period { moves: 10, seconds: 30 * DAY }),
    ("10-in-50-days", Period { moves: 10, seconds: 50 * DAY }),
    ("rapid", Bank { seconds: 900, increment_seconds: 10, cap_seconds: None }),
    ("classical", Bank { seconds: 5400, increment_seconds: 30, cap_seconds: None }),
];

pub const UNITS: [(&str, u32); 4] = [("days", DAY), ("hours", 3600), ("minutes", 60), ("seconds", 1)];

impl Frame {
    pub fn deletion_notice(&self, at: &Timestamp) -> Phrase {
        phrase!("deletion-notice", at = instant(*at))
    }

    pub fn unit(&self, id: &str) -> String {
        self.say(&phrase!("start-unit-name", unit = id))
    }
}

impl Form {
    pub fn terms(&self) -> Result<Option<Terms>, Refusal> {
        let chosen = self.text("clock");
        let preset = PRESETS.iter().find(|(id, _)| *id == chosen).map(|&(_, control)| control);
        let control = if chosen == "custom" { Some(self.custom_clock()?) } else { preset };
        if control.is_none() && !chosen.is_empty() {
            return Err(Refusal::invalid("clock", phrase!("form-no-such-choice", text = excerpt(chosen))));
        }
        let claims = self.has("claim_on_timeout").then_some(OnTimeout::Claim);
        let leave = self.days("leave_days", 0)?;
        if control.is_none() && (claims.is_some() || leave > Some(0)) {
            return Err(Refusal::invalid("clock", phrase!("start-clock-needed")));
        }
        Terms::new(control, claims, leave)
    }

    fn custom_clock(&self) -> Result<TimeControl, Refusal> {
        let seconds =
            self.duration("time", 1)?.ok_or_else(|| Refusal::invalid("time", phrase!("start-time-needed")))?;
        match (self.text("clock_kind"), self.duration("increment", 0)?) {
            ("bank", increment) => Ok(Bank { seconds, increment_seconds: increment.unwrap_or(0), cap_seconds: None }),
            _ => Ok(PerMove { seconds }),
        }
    }

    /// Reads a number field and its unit field, and returns the length in seconds.
    pub fn duration(&self, name: &str, least: u32) -> Result<Option<u32>, Refusal> {
        let (_, unit) = UNITS.into_iter().find(|(id, _)| *id == self.text(&format!("{name}_unit"))).unwrap_or(UNITS[0]);
        let seconds = self.number(name)?.map(|count| count.saturating_mul(unit));
        if seconds.is_some_and(|seconds| !(least..=366 * DAY).contains(&seconds)) {
            return Err(Refusal::invalid(name, phrase!("start-time-needed")));
        }
        Ok(seconds)
    }

    /// Reads a number of days, and returns the length in seconds.
    pub fn days(&self, name: &str, least: u32) -> Result<Option<u32>, Refusal> {
        let days = self.number(name)?;
        if days.is_some_and(|days| !(least..=366).contains(&days)) {
            return Err(Refusal::invalid(name, phrase!("form-days-range", least = least)));
        }
        Ok(days.map(|days| days * DAY))
    }

    /// The end of a day, in the sender's time zone.
    pub fn closing_date(&self) -> Result<Option<Timestamp>, Refusal> {
        let text = Some(self.text("closes_at").trim()).filter(|text| !text.is_empty());
        let unreadable = |text| Refusal::invalid("closes_at", phrase!("form-not-a-date", text = excerpt(text)));
        text.map(|text| self.time_zone().unwrap_or_default().end_of_day(text).ok_or_else(|| unreadable(text)))
            .transpose()
    }

    /// Reads the clock action of a form for many games at once, which can only take leave or return from it.
    pub fn leave_action(&self) -> Result<ClockAction, Refusal> {
        match self.clock_action()? {
            action @ (ClockAction::Leave(_) | ClockAction::Return) => Ok(action),
            _ => Err(Refusal::invalid("action", phrase!("form-no-such-choice", text = excerpt(self.text("action"))))),
        }
    }

    pub fn clock_action(&self) -> Result<ClockAction, Refusal> {
        let seconds = match self.text("action") {
            "give" => self.number("seconds")?,
            "leave" => self.days("days", 1)?,
            _ => None,
        };
        ClockAction::new(self.choice::<ClockVerbView>("action")?.into(), seconds)
    }
}

/// The fields of a duration, filled in with a length in its largest whole unit.
pub fn duration_fields(name: &str, seconds: Option<u32>) -> Form {
    let filled = seconds.and_then(|seconds| {
        let (unit, length) = UNITS.into_iter().find(|&(_, length)| seconds.is_multiple_of(length))?;
        Some(vec![(name.into(), (seconds / length).to_string()), (format!("{name}_unit"), unit.into())])
    });
    filled.unwrap_or_default().into()
}

/// The fields of a new game's clock, filled in with a time control as far as the form can say it.
pub fn clock_fields(terms: Option<Terms>) -> Form {
    let Some(control) = terms.map(|terms| terms.time_control) else { return Form::default() };
    let field = |name: &str, value: &str| Form::from(vec![(name.into(), value.into())]);
    let custom = |kind, seconds| {
        field("clock", "custom").or(&field("clock_kind", kind)).or(&duration_fields("time", Some(seconds)))
    };
    match (PRESETS.iter().find(|&&(_, preset)| preset == control), control) {
        (Some((id, _)), _) => field("clock", id),
        (None, PerMove { seconds }) => custom("per-move", seconds),
        (None, Bank { seconds, increment_seconds, cap_seconds: None }) => {
            custom("bank", seconds).or(&duration_fields("increment", Some(increment_seconds)))
        }
        (None, _) => Form::default(),
    }
}
