//! Whose fault a mail server's refusal is. Servers agree on little here, so an address is given up only on
//! plain evidence.

use crate::notify::email::{Reply, SendError};
use crate::text::is_unprintable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Everything up to MAIL FROM, which is the same for every recipient.
    Greeting,
    Recipient,
    Body,
}

/// Enhanced status codes (RFC 3463, 7505) for a bad destination, and for a bad sender or too much mail.
const BAD_ADDRESS_CODES: [&str; 6] = ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"];
const OUR_CODES: [&str; 4] = ["5.1.7", "5.1.8", "5.4.5", "5.7.0"];

const BAD_ADDRESS_WORDS: [&str; 7] =
    ["unknown", "no such", "not exist", "not found", "no mailbox", "invalid recipient", "mailbox unavailable"];
const FULL_WORDS: [&str; 3] = ["5.2.2 ", "full", "over quota"];
/// Many servers report on the login, the sender and the volume only once they have a recipient.
const OUR_WORDS: [&str; 9] =
    ["relay access", "to relay", "relaying", "auth", "sender", "sendas", "client host", "quota", "limit"];

pub fn blame(stage: Stage, code: Option<u16>, text: &str, to: &str) -> SendError {
    let text: String = text.chars().map(|c| if is_unprintable(c) { ' ' } else { c }).take(300).collect();
    // Anybody can choose the address, so no word that holds a part of it decides anything.
    let to = to.to_ascii_lowercase();
    let lower = text.to_ascii_lowercase();
    let (local_part, domain) = to.rsplit_once('@').unwrap_or_default();
    let is_ours = |word: &&str| {
        !word.contains(domain) && !word.split(|c: char| "<>\"'=:,;".contains(c)).any(|part| part == local_part)
    };
    let words: Vec<_> = lower.split(' ').filter(is_ours).collect();
    let said = words.join(" ");
    let status = words.get(1).copied().filter(|word| word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')));
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| said.contains(phrase));
    let has = |codes: &[&str]| status.is_some_and(|status| codes.contains(&status));

    // Once the server knows the recipient, its words can give them away in any form.
    let for_log = code.filter(|_| stage != Stage::Greeting).map_or_else(
        || text.split(' ').filter(|word| !word.contains('@')).collect::<Vec<_>>().join(" "),
        |code| format!("{code} {}", status.unwrap_or_default()),
    );
    let fault = match (stage, code) {
        (_, Some(421)) | (Stage::Greeting, None | Some(..=499)) => SendError::Outage,
        (Stage::Greeting, _) | (_, Some(530 | 535)) => SendError::Rejected,
        (_, None | Some(..=499)) => SendError::Deferred,
        (Stage::Recipient, _) if has(&BAD_ADDRESS_CODES) => SendError::NoSuchAddress,
        _ if says(&FULL_WORDS) => SendError::Bounced,
        _ if has(&OUR_CODES) && stage == Stage::Recipient || says(&OUR_WORDS) => SendError::Suspect,
        (Stage::Recipient, _) if says(&BAD_ADDRESS_WORDS) => SendError::NoSuchAddress,
        _ => SendError::Bounced,
    };
    fault(Reply { text, for_log })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_is_blamed_on_the_right_party_and_logged_without_the_address() {
        for (stage, text, fault) in [
            (Stage::Greeting, "connection refused", "Outage"),
            (Stage::Greeting, "454 4.7.0 Try again later", "Outage"),
            (Stage::Greeting, "535 5.7.8 Bad credentials", "Rejected"),
            (Stage::Recipient, "421 4.3.2 Shutting down", "Outage"),
            (Stage::Recipient, "450 4.2.0 Greylisted", "Deferred"),
            (Stage::Recipient, "no answer within 120 seconds", "Deferred"),
            (
                Stage::Recipient,
                "550 5.1.1 <quota@limit.example>: User unknown in relay recipient table",
                "NoSuchAddress",
            ),
            (Stage::Recipient, "550 Domain not found: limit.example", "NoSuchAddress"),
            (Stage::Recipient, "550 No mailbox for user=quota, domain=limit.example", "NoSuchAddress"),
            (Stage::Recipient, "550 No", "Bounced"),
            (Stage::Recipient, "552 5.2.2 Over quota", "Bounced"),
            (Stage::Recipient, "554 5.7.1 <quota@limit.example>: Relay access denied", "Suspect"),
            (Stage::Recipient, "550 5.7.1 Sender rate limit exceeded", "Suspect"),
            (Stage::Recipient, "550 SMTP AUTH is required for message submission", "Suspect"),
            (Stage::Body, "550 5.4.5 Daily user sending limit exceeded", "Suspect"),
            (Stage::Body, "554 5.2.252 SendAsDenied", "Suspect"),
            (Stage::Body, "550 5.7.1 Message rejected as spam", "Bounced"),
        ] {
            let blamed = format!("{:?}", blame(stage, text[..3].parse().ok(), text, "quota@limit.example"));
            assert!(blamed.starts_with(fault), "{text}: {blamed}");
            assert!(!blamed.split("for_log").nth(1).unwrap().contains("example"), "{blamed}");
        }
    }
}
