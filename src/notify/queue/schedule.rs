//! When to try again. Times are in milliseconds, as stored.

use std::time::Duration;

pub const SECOND: i64 = 1000;
const HOUR: i64 = 3600 * SECOND;
pub const DAY: i64 = 24 * HOUR;

/// How long the whole outbox rests, given the number of earlier faults of the mail server in a row. A wrong password is
/// tried less often than a dead connection: providers lock accounts for it.
pub fn pause(earlier_faults: u32, is_rejection: bool) -> Duration {
    Duration::from_secs((1_u64 << earlier_faults.min(16)).min(if is_rejection { 1800 } else { 60 }))
}

/// How long one message waits, given the number of earlier attempts.
pub fn retry_delay(earlier_attempts: i64) -> i64 {
    ((2 * SECOND) << earlier_attempts.clamp(0, 16)).min(HOUR / 2)
}

/// How long a message that has probably arrived already waits, given the number of earlier attempts.
pub fn resend_delay(earlier_attempts: i64) -> i64 {
    retry_delay(earlier_attempts.saturating_mul(4))
}

/// How long the first mail past an allowance waits for others to join its bundle.
pub const GATHERING: i64 = 5 * SECOND;

/// How long rationed mail waits for a player who is at the board.
pub const AT_THE_BOARD: i64 = 600 * SECOND;

/// Whether a mail has been retried for five days, as RFC 5321 suggests. Counting attempts means that time spent in an
/// outage is not held against a recipient.
pub fn is_hopeless(attempts: i64) -> bool {
    (0..attempts.min(1000)).map(retry_delay).sum::<i64>() >= 5 * DAY
}

/// The first 06:00 UTC after a time.
pub fn next_digest(after: i64) -> i64 {
    after - (after - 6 * HOUR).rem_euclid(DAY) + DAY
}

/// A lively conversation gets one mail in this time.
pub const CHAT: i64 = 600 * SECOND;

/// Returns when a conversation's mail next goes. The times are fixed, so that further messages do not put the mail off.
pub fn next_pause_in_chat(after: i64) -> i64 {
    after - after.rem_euclid(CHAT) + CHAT
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retries_start_in_seconds_and_go_on_for_five_days() {
        assert_eq!([0, 1, 2, 10, i64::MAX].map(|attempts| retry_delay(attempts) / SECOND), [2, 4, 8, 1800, 1800]);
        assert!(!is_hopeless(248) && is_hopeless(249));
    }

    #[test]
    fn the_outbox_never_rests_long_for_a_dead_connection() {
        assert_eq!([0, 3, u32::MAX].map(|faults| pause(faults, false).as_secs()), [1, 8, 60]);
        assert_eq!(pause(u32::MAX, true).as_secs(), 1800);
    }

    #[test]
    fn a_digest_waits_for_the_next_morning() {
        assert_eq!(
            [5, 6, 23].map(|hour| next_digest(DAY + hour * HOUR)),
            [DAY + 6 * HOUR, 2 * DAY + 6 * HOUR, 2 * DAY + 6 * HOUR]
        );
    }
}
