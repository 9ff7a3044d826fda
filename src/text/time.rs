//! Lengths of time and instants, for people.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::{Phrase, excerpt, phrase};

/// Describes a length of time by its largest unit and the next, rounded down, as in "2 days 3 hours".
pub fn span(length: SignedDuration) -> Phrase {
    const UNITS: [(usize, &str); 4] =
        [(86_400, "span-days"), (3600, "span-hours"), (60, "span-minutes"), (1, "span-seconds")];
    let seconds = usize::try_from(length.as_secs()).unwrap_or_default();
    let largest = UNITS.iter().position(|&(size, _)| seconds >= size).unwrap_or(UNITS.len() - 1);
    let (size, unit) = UNITS[largest];
    let first = phrase!(unit, count = seconds / size);
    match UNITS.get(largest + 1).map(|&(smaller, unit)| (seconds % size / smaller, unit)) {
        Some((count @ 1.., unit)) => phrase!("span-two", first = first, second = phrase!(unit, count = count)),
        _ => first,
    }
}

/// Writes an instant in UTC, for a reader whose time zone is not known.
pub fn instant(at: Timestamp) -> String {
    Zone::default().instant(at)
}

/// A reader's time zone, by its IANA name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(String);

impl Default for Zone {
    fn default() -> Self {
        Self("UTC".into())
    }
}

impl Zone {
    /// Blank text is no zone.
    pub fn parse(name: &str) -> Result<Option<Self>, Phrase> {
        let name = name.trim();
        if name.is_empty() {
            return Ok(None);
        }
        let known = TimeZone::get(name).ok().and_then(|zone| zone.iana_name().map(|name| Self(name.into())));
        known.map(Some).ok_or_else(|| phrase!("time-zone-unknown", text = excerpt(name)))
    }

    /// A name from the database. If it is no longer known, times are in UTC.
    pub fn stored(name: String) -> Self {
        Self(name)
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    fn rules(&self) -> TimeZone {
        TimeZone::get(&self.0).unwrap_or(TimeZone::UTC)
    }

    pub fn instant(&self, at: Timestamp) -> String {
        at.to_zoned_datetime(self.rules()).strftime("%Y-%m-%d %H:%M %Z").to_string()
    }

    pub fn date(&self, at: Timestamp) -> String {
        self.rules().to_datetime(at).date().to_string()
    }

    /// The last minute of a day that is written as 2027-03-31.
    pub fn end_of_day(&self, date: &str) -> Option<Timestamp> {
        self.rules().to_timestamp(date.parse::<jiff::civil::Date>().ok()?.at(23, 59, 0, 0)).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn a_span_has_at_most_two_units() {
        let said = [-5, 1, 3600, 3661, 86_460, 183_600]
            .map(|count| Language::default().say(&span(SignedDuration::from_secs(count))));
        assert_eq!(said, ["0 seconds", "1 second", "1 hour", "1 hour 1 minute", "1 day", "2 days 3 hours"]);
    }
}
