//! What a mail system's refusal says, whether it comes at once or later as a bounce.

/// The enhanced status codes (RFC 3463, 7505) that say that the destination is bad. 5.7.x is policy, 5.6.x content and
/// 5.3.x the system.
const BAD_ADDRESS_CODES: [&str; 6] = ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"];

/// The words that say the destination is bad, for a server that gives no enhanced status code.
const BAD_ADDRESS_WORDS: [&str; 3] = ["user unknown", "unknown user", "no such user"];

/// Gmail takes a mail past its daily limit, and then sends a notice with no status code.
pub const SENDING_LIMIT_WORDS: [&str; 3] = ["limit for sending", "sending limit", "sending quota"];

/// The first enhanced status code in a text, such as `5.1.1`.
pub fn code_in(text: &str) -> Option<&str> {
    text.split(|c: char| c.is_whitespace() || "()#;:-".contains(c)).find(|word| {
        let is_number = |part: &str| (1..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
        matches!(word.split('.').collect::<Vec<_>>()[..], ["4" | "5", subject, detail] if is_number(subject) && is_number(detail))
    })
}

/// Returns a reply without what differs from one mail to the next: the recipient, and words with digits other than the
/// status codes. Anybody can choose an address, so no part of it may decide anything.
pub fn gist(reply: &str, to: &str) -> String {
    let reply = reply.to_lowercase();
    let to = to.to_lowercase();
    let (local_part, domain) = to.rsplit_once('@').unwrap_or_default();
    let is_general = |&(index, word): &(usize, &str)| {
        let is_recipient = word.contains('@')
            || !domain.is_empty() && word.contains(domain)
            || word.split(|c: char| "<>\"'=:,;".contains(c)).any(|part| !part.is_empty() && part == local_part);
        !is_recipient && (index < 2 || !word.contains(|c: char| c.is_ascii_digit()))
    };
    reply.split_whitespace().enumerate().filter(is_general).map(|(_, word)| word).collect::<Vec<_>>().join(" ")
}

/// Whether a permanent refusal is evidence that the address takes no mail.
pub fn is_bad_address(reply: &str, to: &str) -> bool {
    let gist = gist(reply, to);
    match code_in(&gist) {
        None | Some("5.0.0" | "5.1.0" | "5.5.0") => BAD_ADDRESS_WORDS.iter().any(|words| gist.contains(words)),
        Some(code) => BAD_ADDRESS_CODES.contains(&code),
    }
}

/// Whether a refusal, for now or for good, is plainly about the recipient: a bad address, or a full mailbox.
pub fn blames_recipient(reply: &str, to: &str) -> bool {
    is_bad_address(reply, to) || matches!(code_in(&gist(reply, to)), Some("4.2.2" | "5.2.2"))
}

/// Whether a refusal says that we have sent too much for now.
pub fn is_sending_limit(reply: &str, to: &str) -> bool {
    let gist = gist(reply, to);
    code_in(&gist) == Some("5.4.5") || SENDING_LIMIT_WORDS.iter().any(|words| gist.contains(words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_evidence_makes_an_address_bad() {
        for (reply, is_bad) in [
            ("550 5.1.1 <bo@example.org>: Gone", true),
            ("550 No such user here", true),
            ("550 Invalid recipient", false),
            ("550 5.7.1 Unknown user agent", false),
            ("554 5.2.2 mailbox full", false),
            ("550 <5.1.1@example.org> refused", false),
        ] {
            assert_eq!(is_bad_address(reply, "bo@example.org"), is_bad, "{reply}");
        }
    }

    #[test]
    fn two_refusals_are_the_same_whatever_their_recipient_and_id() {
        let first = gist("554 5.7.1 <bo@a.example>: Relay denied for a.example id=4Xk9", "Bo@a.example");
        assert_eq!(first, gist("554 5.7.1 <cy@b.example>: Relay denied for b.example id=77aa", "cy@b.example"));
        assert_ne!(first, gist("554 5.7.1 <cy@b.example>: Spam", "cy@b.example"));
    }
}
