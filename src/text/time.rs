//! Lengths of time and instants, for people.

use jiff::{SignedDuration, Timestamp};

use super::{Phrase, phrase};

/// "2 days 3 hours": the largest unit and the next, rounded down.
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

/// The server does not know a reader's time zone.
pub fn instant(at: Timestamp) -> String {
    at.strftime("%Y-%m-%d %H:%M UTC").to_string()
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
