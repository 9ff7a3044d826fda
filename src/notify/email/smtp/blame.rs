//! What a failed step of an SMTP conversation means for the mail.

use crate::notify::email::{Reply, SendError, status};
use crate::text::is_unprintable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Connecting, and MAIL FROM, which is the same for every recipient.
    Greeting,
    Login,
    Recipient,
    Body,
}

/// Turns a failed step into a `SendError`. `code` is `None` if the server gave no answer that can be read.
pub fn blame(stage: Stage, code: Option<u16>, text: &str) -> SendError {
    let text: String = text.chars().map(|c| if is_unprintable(c) { ' ' } else { c }).take(300).collect();
    // Once the server knows the recipient, its words can give them away in any form.
    let for_log = match (stage, code) {
        (Stage::Greeting | Stage::Login, _) | (_, None) => {
            text.split(' ').filter(|word| !word.contains('@')).collect::<Vec<_>>().join(" ")
        }
        (_, Some(code)) => format!("{code} {}", status::code_in(&text).unwrap_or_default()),
    };
    let fault = match (stage, code) {
        (_, Some(421 | 432 | 454)) => SendError::Crowded,
        (Stage::Greeting | Stage::Login, None | Some(..=499)) => SendError::Outage,
        (Stage::Greeting | Stage::Login, _) | (_, Some(530 | 535)) => SendError::Rejected,
        (Stage::Body, None) => SendError::Unanswered,
        (_, None | Some(..=499)) => SendError::Deferred,
        _ => SendError::Refused,
    };
    fault(Reply { text, for_log })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_step_and_the_code_decide_and_the_log_gets_no_address() {
        for (stage, text, fault) in [
            (Stage::Greeting, "connection refused", "Outage"),
            (Stage::Login, "454 4.7.0 Too many login attempts", "Crowded"),
            (Stage::Login, "535 5.7.8 Bad credentials", "Rejected"),
            (Stage::Recipient, "421 4.3.2 Shutting down", "Crowded"),
            (Stage::Recipient, "450 4.2.0 Greylisted", "Deferred"),
            (Stage::Recipient, "no answer within 120 seconds", "Deferred"),
            (Stage::Recipient, "550 No mailbox for user=bo, domain=a.example", "Refused"),
            (Stage::Body, "432 4.3.2 Concurrent connections limit exceeded", "Crowded"),
            (Stage::Body, "no readable answer", "Unanswered"),
            (Stage::Body, "554 5.2.252 SendAsDenied", "Refused"),
        ] {
            let blamed = format!("{:?}", blame(stage, text[..3].parse().ok(), text));
            assert!(blamed.starts_with(fault), "{text}: {blamed}");
            assert!(!blamed.split("for_log").nth(1).unwrap().contains("example"), "{blamed}");
        }
    }
}
