//! Mail that comes in, by IMAP or over HTTP: whose it is, what kind it is, and what its writer typed.

mod footers;
mod html;
mod machines;
mod mime;
mod quotes;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use machines::Author;
use mail_parser::{Message, MessageParser};
use mime::{Part, TooDeep};
use sha2::{Digest, Sha256};

use crate::access::token::{REPLY_TOKEN_LENGTH, ReplyGrant, Signer};
use crate::app::App;
use crate::app::mail::{bounces, replies};
use crate::domain::address::Address;
use crate::domain::game::{Bounce, Typed};
use crate::domain::people::DeliveryFailure;
use crate::domain::refusal::{Code, Refusal};
use crate::notify::email::status;
use crate::store::format::mail::PassedOn;
use crate::text::{Phrase, is_unprintable, phrase};

pub const MAX_BYTES: usize = 10 << 20;

/// The headers that may hold a reply token, in order of trust: the address written to, and then the mail answered.
const TOKEN_HEADERS: [&str; 7] =
    ["To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To", "In-Reply-To", "References"];

#[derive(Debug, PartialEq, Eq)]
pub enum Incoming {
    /// Not a mail at all: it has none of the usual headers.
    NoMessage,
    /// A machine's mail to somebody else, or one of our own.
    Foreign,
    /// A person's mail that answers no turn, with its recipients and a hash that identifies it.
    NoReply(Vec<String>, Vec<u8>, PassedOn),
    /// An automatic answer to one of ours, or a report that needs no action.
    Noise,
    Bounce(Vec<ReplyGrant>, Bounce),
    /// A bounce with no reply token, and the Message-IDs in it that may be ours.
    BounceOfList(Vec<String>, Bounce),
    /// A player's reply, with a hash that identifies the message.
    Reply(ReplyGrant, Vec<u8>, Result<Typed, Phrase>),
}

/// What came of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    NotOurs,
    Done,
}

/// Handles a message, and returns once its effect is stored. After `Code::Unavailable`, hand it over again later.
pub async fn receive(app: &App, raw: impl AsRef<[u8]> + Send + 'static, is_whole: bool) -> Result<Handled, Refusal> {
    receive_from_mailbox(app, raw, is_whole, true).await
}

/// With `passes_on`, a person's mail to the server's address that is no reply goes to the operator.
pub async fn receive_from_mailbox(
    app: &App,
    raw: impl AsRef<[u8]> + Send + 'static,
    is_whole: bool,
    passes_on: bool,
) -> Result<Handled, Refusal> {
    let signer = app.links.signer.clone();
    let incoming = app.run_blocking(move || read(&signer, raw.as_ref(), is_whole)).await?;
    let kind = match &incoming {
        Incoming::NoMessage => return Err(Code::MalformedRequest.because(phrase!("request-no-message"))),
        Incoming::Foreign => return Ok(Handled::NotOurs),
        Incoming::NoReply(recipients, identity, mail) => {
            if passes_on && recipients.iter().any(|to| is_own_address(app, to)) {
                bounces::pass_on(app, identity, mail.clone()).await?;
            }
            return Ok(Handled::NotOurs);
        }
        Incoming::BounceOfList(messages, bounce) => {
            let mut is_ours = false;
            for message in messages {
                is_ours |= match bounce {
                    Bounce::Deferred(reply) => bounces::send_again(app, message, reply).await?,
                    Bounce::Failed(failure) => bounces::note_failure_of(app, message, failure).await?,
                };
            }
            if !is_ours {
                return Ok(Handled::NotOurs);
            }
            "bounce"
        }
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

/// Whose fault a provider says that a failure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    Address,
    Sender,
    Unsaid,
}

/// Notes a bounce that a provider reports through its own webhook. `said` is what the mail system said.
pub async fn note_reported_failure(app: &App, address: &str, said: &str, blame: Blame) -> Result<(), Refusal> {
    let Ok(Some(to)) = Address::parse(address) else { return Ok(()) };
    let reply: String = said.chars().filter(|&c| !is_unprintable(c)).take(300).collect();
    if blame == Blame::Sender {
        return bounces::send_turns_again(app, &to, &reply).await;
    }
    let blocks = blame == Blame::Address || status::is_bad_address(&reply, address);
    bounces::note_failure(app, &to, &DeliveryFailure { reply, blocks }).await
}

fn is_own_address(app: &App, address: &str) -> bool {
    let own = app.links.replies.iter().map(|replies| &replies.mailbox).chain(&app.about.sender);
    Address::parse(address)
        .ok()
        .flatten()
        .is_some_and(|address| own.map(Address::inbox).any(|own| own == address.inbox()))
}

/// Whether a message with these headers is worth fetching.
pub fn may_be_ours(app: &App, headers: &[u8], passes_on: bool) -> bool {
    MessageParser::default().parse_headers(headers).is_some_and(|headers| {
        machines::author(&headers) == Author::MailSystem
            || addressee(&app.links.signer, &headers).is_some()
            || passes_on && recipients(&headers).iter().any(|to| is_own_address(app, to))
    })
}

fn recipients(headers: &Message<'_>) -> Vec<String> {
    let listed = headers.to().into_iter().chain(headers.cc()).flat_map(|list| list.iter());
    listed.filter_map(|recipient| recipient.address().map(str::to_owned)).collect()
}

/// Prepares a mail for passing on to the operator. The quote is left out, and so is any token, since a reply to a
/// digest holds the links to all of its writer's games.
fn for_the_operator(headers: &Message<'_>, typed: Typed) -> PassedOn {
    const MAX_CHARACTERS: usize = 4000;
    let text = [typed.lines, typed.footer].concat().join("\n");
    let without_token = |word: &'_ str| {
        let end = word.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        if word.len() - end.len() < 24 { word.to_owned() } else { format!("…{end}") }
    };
    let printable = |text: &str, most| {
        let text: String = text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()).map(without_token).collect();
        text.chars().filter(|&c| c == '\n' || !is_unprintable(c)).take(most).collect()
    };
    PassedOn {
        from: headers.reply_to().or(headers.from()).and_then(|from| from.first()?.address()).map(str::to_owned),
        subject: printable(&headers.subject().unwrap_or_default().replace('\n', " "), 100),
        text: printable(&text, MAX_CHARACTERS),
    }
}

/// Finds our Message-IDs that have no reply token. They have 32 hexadecimal digits before the @.
fn message_ids_in(text: &str) -> impl Iterator<Item = String> {
    let ids = text.split('<').filter_map(|rest| Some(rest.split_once('@')?.0));
    ids.filter(|id| id.len() == 32 && id.bytes().all(|byte| byte.is_ascii_hexdigit())).map(str::to_owned)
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
            Some(bounce) if grants.is_empty() => {
                let answered = ["In-Reply-To", "References"].into_iter().flat_map(|name| header_texts(&headers, name));
                let messages: BTreeSet<_> = answered.chain([&*text]).flat_map(message_ids_in).take(4).collect();
                Incoming::BounceOfList(messages.into_iter().collect(), bounce)
            }
            None if grants.is_empty() => Incoming::Foreign,
            Some(bounce) => Incoming::Bounce(grants, bounce),
            None => Incoming::Noise,
        };
    }
    if author == Author::Robot {
        return grant.map_or(Incoming::Foreign, |_| Incoming::Noise);
    }
    let typed = match is_whole.then(|| mime::parts(raw)) {
        None => Err(phrase!("reply-too-large")),
        Some(Err(TooDeep)) => Err(phrase!("reply-too-deep", most = mime::MAX_DEPTH)),
        Some(Ok(parts)) => Ok(typed(&parts)),
    };
    let identity = Sha256::digest(headers.message_id().map_or(raw, str::as_bytes)).to_vec();
    match grant {
        Some(grant) => Incoming::Reply(grant, identity, typed),
        None => {
            Incoming::NoReply(recipients(&headers), identity, for_the_operator(&headers, typed.unwrap_or_default()))
        }
    }
}

/// Returns what was typed in the plain text, or else in the HTML. If words were hidden or struck out, only the HTML is
/// read, since plain text cannot show that.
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
    // Our own mail is no reply. Whoever hosts the server may play from the same mailbox,
    // and the relay may have replaced our Message-ID.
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
