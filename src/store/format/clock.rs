//! A game's clock, as the JSON of `games.clock`.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Unreadable, from_json, to_json};
use crate::domain::game::{Clock, Dial, MailDelay, OnTimeout, Phase, Terms, TimeControl};

#[derive(Serialize, Deserialize)]
struct StoredClock {
    #[serde(with = "StoredTerms")]
    terms: Terms,
    at: Timestamp,
    dials: [StoredDial; 2],
    #[serde(with = "StoredPhase")]
    phase: Phase,
    used: SignedDuration,
    /// The time that was given for delayed mail, and until when the delay has been made up for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mail_delay: Option<(SignedDuration, Timestamp)>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Terms")]
pub(super) struct StoredTerms {
    #[serde(with = "StoredTimeControl")]
    time_control: TimeControl,
    #[serde(with = "StoredOnTimeout")]
    on_timeout: OnTimeout,
    leave_seconds: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_move_seconds: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct StoredDial {
    left: SignedDuration,
    leave_left: SignedDuration,
    leave_until: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TimeControl", tag = "kind", rename_all = "kebab-case")]
enum StoredTimeControl {
    PerMove { seconds: u32 },
    Bank { seconds: u32, increment_seconds: u32, cap_seconds: Option<u32> },
    Period { moves: u32, seconds: u32 },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "OnTimeout", rename_all = "kebab-case")]
enum StoredOnTimeout {
    Lose,
    Claim,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Phase", rename_all = "kebab-case")]
enum StoredPhase {
    Waiting(Timestamp),
    Running,
    Flagged,
    Stopped,
}

#[derive(Serialize, Deserialize)]
struct TermsAlone(#[serde(with = "StoredTerms")] Terms);

pub fn write_terms(terms: Terms) -> String {
    to_json(&TermsAlone(terms))
}

pub fn read_terms(json: &str) -> Result<Terms, Unreadable> {
    from_json("terms", json).map(|TermsAlone(terms)| terms)
}

pub fn write(Clock { terms, at, dials, phase, used, mail_delay }: Clock) -> String {
    let dials = dials.map(|Dial { left, leave_left, leave_until }| StoredDial { left, leave_left, leave_until });
    let mail_delay = mail_delay.map(|MailDelay { given, until }| (given, until));
    to_json(&StoredClock { terms, at, dials, phase, used, mail_delay })
}

pub fn read(json: &str) -> Result<Clock, Unreadable> {
    let StoredClock { terms, at, dials, phase, used, mail_delay } = from_json("clock", json)?;
    let dials = dials.map(|StoredDial { left, leave_left, leave_until }| Dial { left, leave_left, leave_until });
    let mail_delay = mail_delay.map(|(given, until)| MailDelay { given, until });
    Ok(Clock { terms, at, dials, phase, used, mail_delay })
}
