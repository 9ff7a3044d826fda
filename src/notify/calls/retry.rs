//! What follows a receiver's answer. Times are in milliseconds.

use jiff::fmt::rfc2822::DateTimeParser;

use crate::notify::queue::schedule::{DAY, SECOND};

/// A call is given up if its next try would come more than this long after its cause.
pub const RETRY_WINDOW: i64 = 3 * DAY;

pub fn delay(earlier_attempts: i64) -> i64 {
    let seconds = match earlier_attempts {
        ..=0 => 5,
        1 => 30,
        2 => 120,
        3 => 600,
        4 => 3600,
        _ => 4 * 3600,
    };
    seconds * SECOND
}

/// Returns until when a `Retry-After` header asks us to wait.
/// The header is seconds or a date, and is heeded for up to a day.
pub fn asked_for(header: &str, now: i64) -> Option<i64> {
    let until = match header.trim().parse::<u64>() {
        Ok(seconds) => now.saturating_add_unsigned(seconds.saturating_mul(1000)),
        Err(_) => DateTimeParser::new().parse_timestamp(header).ok()?.as_millisecond(),
    };
    Some(until.clamp(now, now + DAY))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date_and_at_most_a_day() {
        let now = "2026-01-01T00:00:00Z".parse::<jiff::Timestamp>().unwrap().as_millisecond();
        let wait = |header| asked_for(header, now).map(|until| (until - now) / SECOND);
        assert_eq!(wait(" 90"), Some(90));
        assert_eq!(wait("Thu, 01 Jan 2026 00:02:00 GMT"), Some(120));
        assert_eq!(wait("Wed, 31 Dec 2025 00:00:00 GMT"), Some(0));
        assert_eq!(wait("18446744073709551615"), Some(86_400));
        assert_eq!((wait("soon"), wait("-1")), (None, None));
    }
}
