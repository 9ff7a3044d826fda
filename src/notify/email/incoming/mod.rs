//! Mail that comes in, by IMAP or over HTTP: whose it is, what kind it is, and what its writer typed.

mod html;
mod machines;
mod mime;
mod quotes;
#[cfg(test)]
mod tests;

use mail_parser::{Message, MessageParser};
use sha2::{Digest, Sha256};

use machines::Author;
use mime::{Part, TooDeep};

use crate::access::token::{REPLY_TOKEN_LENGTH, ReplyGrant, Signer};
use crate::app::{App, replies};
use crate::domain::game::{Bounce, Typed};
use crate::domain::refusal::{Code, Refusal};
use crate::text::{Phrase, phrase};

pub const MAX_BYTES: usize = 10 << 20;

/// In order of trust: the address that was written to, and then the mail that was answered.
const TOKEN_HEADERS: [&str; 7] =
    ["To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To", "In-Reply-To", "References"];

#[derive(Debug, PartialEq, Eq)]
pub enum Incoming {
    /// It has none of the headers that any message has some of.
    NoMessage,
    /// Somebody else's mail, or one of our own.
    Foreign,
    /// An automatic answer to one of ours, or a report that needs no action.
    Noise,
    Bounce(Vec<ReplyGrant>, Bounce),
    /// With what tells this message from others.
    Reply(ReplyGrant, Vec<u8>, Result<Typed, Phrase>),
}

/// What came of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    NotOurs,
    Done,
}

/// Returns once the message's effect is stored. After `Code::Unavailable`, hand it over again later.
pub async fn receive(app: &App, raw: impl AsRef<[u8]> + Send + 'static, is_whole: bool) -> Result<Handled, Refusal> {
    let signer = app.links.signer.clone();
    let incoming = app.run_blocking(move || read(&signer, raw.as_ref(), is_whole)).await?;
    let kind = match &incoming {
        Incoming::NoMessage => return Err(Code::MalformedRequest.because(phrase!("request-no-message"))),
        Incoming::Foreign => return Ok(Handled::NotOurs),
        Incoming::Noise => "automatic",
        Incoming::Bounce(grants, bounce) => {
            for &grant in grants {
                replies::bounce(app, grant, bounce).await?;
            }
            "bounce"
        }
        Incoming::Reply(grant, mail, typed) => {
            replies::reply(app, *grant, mail, typed.as_ref()).await.map(|()| "reply")?
        }
    };
    tracing::info!(kind, "mail received");
    match incoming {
        Incoming::Reply(_, _, Err(why)) => Err(Code::TooLarge.because(why)),
        _ => Ok(Handled::Done),
    }
}

/// Whether a message with these headers is worth fetching.
pub fn may_be_ours(signer: &Signer, headers: &[u8]) -> bool {
    let headers = MessageParser::default().parse_headers(headers);
    headers.is_some_and(|headers| {
        machines::author(&headers) == Author::MailSystem || addressee(signer, &headers).is_some()
    })
}

pub fn read(signer: &Signer, raw: &[u8], is_whole: bool) -> Incoming {
    // A mail server's pipe starts with a line of the mbox format.
    let raw = raw.strip_prefix(b"From ").and_then(|rest| rest.splitn(2, |&byte| byte == b'\n').nth(1)).unwrap_or(raw);
    let raw = raw.strip_prefix(b"\xef\xbb\xbf").unwrap_or(raw);
    let is_message = |headers: &Message<'_>| {
        TOKEN_HEADERS.iter().chain(&["From", "Message-ID"]).any(|name| header_texts(headers, name).next().is_some())
    };
    let Some(headers) = MessageParser::default().parse_headers(raw).filter(is_message) else {
        return Incoming::NoMessage;
    };
    let grant = addressee(signer, &headers);
    let author = machines::author(&headers);
    if author == Author::MailSystem {
        let parts = mime::parts(raw).unwrap_or_default();
        let text = parts.iter().map(Part::text).collect::<Vec<_>>().join("\n");
        let mut grants: Vec<_> = grant.into_iter().chain(grants_in(signer, &text)).take(4).collect();
        grants.dedup();
        return match machines::bounce(&headers, &text) {
            _ if grants.is_empty() => Incoming::Foreign,
            Some(bounce) => Incoming::Bounce(grants, bounce),
            None => Incoming::Noise,
        };
    }
    let Some(grant) = grant else { return Incoming::Foreign };
    if author == Author::Robot {
        return Incoming::Noise;
    }
    let typed = match is_whole.then(|| mime::parts(raw)) {
        None => Err(phrase!("reply-too-large")),
        Some(Err(TooDeep)) => Err(phrase!("reply-too-deep", most = mime::MAX_DEPTH)),
        Some(Ok(parts)) => Ok(typed(&parts)),
    };
    let identity = headers.message_id().map_or(raw, str::as_bytes);
    Incoming::Reply(grant, Sha256::digest(identity).to_vec(), typed)
}

/// The plain text, or else the HTML. Plain text cannot show what was struck out, so then it is the HTML.
fn typed(parts: &[Part<'_>]) -> Typed {
    let html = parts.iter().find(|part| part.is_body("html"));
    let plain = parts.iter().find(|part| part.is_body("plain")).filter(|_| !html.is_some_and(Part::has_unseen_text));
    let bodies = [plain, html];
    let mut readings = bodies.into_iter().flatten().map(|part| quotes::new_text(&part.text()));
    readings.find(|typed| !typed.lines.is_empty()).unwrap_or_default()
}

fn header_texts<'a>(headers: &'a Message<'_>, name: &'a str) -> impl Iterator<Item = &'a str> {
    headers.headers_raw().filter(move |(header, _)| header.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
}

fn addressee(signer: &Signer, headers: &Message<'_>) -> Option<ReplyGrant> {
    // Whoever hosts the server may play from the same mailbox, also where the relay has replaced our Message-ID.
    let is_own = header_texts(headers, "Message-ID").any(|id| grants_in(signer, id).next().is_some())
        || header_texts(headers, "List-Unsubscribe").any(|link| link.contains("/mail/"));
    if is_own {
        return None;
    }
    TOKEN_HEADERS.iter().find_map(|name| header_texts(headers, name).find_map(|text| grants_in(signer, text).last()))
}

fn grants_in(signer: &Signer, text: &str) -> impl Iterator<Item = ReplyGrant> {
    const MOST_TRIED: usize = 200;
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() == REPLY_TOKEN_LENGTH);
    words.take(MOST_TRIED).filter_map(|word| signer.verify_reply(word))
}
