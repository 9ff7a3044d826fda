//! `penpawn mail test`: tries the mail settings, and says what is wrong with them.

use crate::server::doctor::mail::{UNREAD, explain_imap, explain_smtp};
use lettre::message::header::{HeaderName, HeaderValue};
use std::io::Write;
use std::time::Duration;

use lettre::Message;
use lettre::message::Mailbox;
use mail_parser::MessageParser;
use uuid::Uuid;

use super::settings::Flags;
use crate::access::links::ReplyAddress;
use crate::domain::address::Address;
use crate::notify::email::imap::ImapSession;
use crate::notify::email::{Envelope, Transport};
use crate::server::Settings;

#[derive(clap::Args)]
pub struct Test {
    /// Where to send a test message
    address: String,
    /// How long to wait for a second one to arrive in the reply mailbox
    #[arg(long, default_value = "60", value_name = "SECONDS")]
    wait: u32,
    #[command(flatten)]
    flags: Flags,
}

pub(super) fn say(mark: &str, text: impl std::fmt::Display) {
    // An error is ignored, since the checks are worth finishing even if nobody reads their output.
    let _ = writeln!(std::io::stdout(), "{mark:<5} {text}");
}

impl Test {
    pub fn run(&self) -> Result<(), String> {
        let settings = self.flags.settings()?;
        let to = Address::parse(&self.address).ok().flatten().ok_or("give one address, such as bo@example.org")?;
        actix_web::rt::System::new().block_on(async {
            send(&settings, &to, "Penpawn can send mail", &Uuid::new_v4().simple().to_string()).await?;
            say("ok", format!("the mail server took a message for {}. Check that it arrives, and not as spam", to.as_str()));
            if settings.public_url.as_ref().is_none_or(|url| url.scheme() != "https") {
                say("note", "PENPAWN_PUBLIC_URL is not an https:// address, so the links in mail may not work for others, or be private");
            }
            match &settings.replies {
                Some(address) => try_replies(&settings, address, self.wait).await.map_err(String::from),
                None => {
                    say("note", "moves by reply are off, since PENPAWN_REPLY_ADDRESS is not set");
                    Ok(())
                }
            }
        })
    }
}

/// Why replies would not work.
pub(super) enum ReplyFault {
    /// A mail to the reply address was refused or did not come, perhaps only because of its tag.
    NotDelivered(String),
    Other(String),
}

impl From<ReplyFault> for String {
    fn from((ReplyFault::NotDelivered(why) | ReplyFault::Other(why)): ReplyFault) -> Self {
        why
    }
}

/// Sends a mail to the reply address, and waits so many seconds to read it back.
pub(super) async fn try_replies(settings: &Settings, address: &ReplyAddress, wait: u32) -> Result<(), ReplyFault> {
    if !address.mailbox.as_str().eq_ignore_ascii_case(settings.mail_from.email.as_ref()) {
        say("note", "bounces go to PENPAWN_MAIL_FROM, so they are read only if its mail reaches the reply mailbox too");
    }
    let Some(endpoint) = &settings.imap else {
        if settings.keys.inbound.is_none() && settings.keys.mailgun.is_none() {
            return Err(ReplyFault::Other(UNREAD.into()));
        }
        say("note", "replies come through /api/v1/inbound-mail, which only a real reply can try");
        return Ok(());
    };
    let explain = |error| ReplyFault::Other(explain_imap(endpoint, &error));
    let mut session = ImapSession::open(endpoint).await.map_err(explain)?;
    say("ok", format!("logged in to {} and opened {}", endpoint.host, endpoint.folder));

    let mark = Uuid::new_v4().simple().to_string();
    let tagged = address.tagged(&mark);
    send(settings, &tagged, &format!("Penpawn can read replies {mark}"), &mark)
        .await
        .map_err(|why| with_tag_advice(why, address))?;
    for _ in 0..=wait {
        if let Some(&uid) = session.search(&format!("SUBJECT {mark}")).await.map_err(explain)?.first() {
            say("ok", format!("a message to {} arrived there", tagged.as_str()));
            return check_headers(&session.headers(uid).await.map_err(explain)?.0, &mark, address)
                .map_err(ReplyFault::Other);
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    let why = format!(
        "a message to {} did not reach {} within {} seconds. Check that this mailbox gets that address's mail, and look in its spam folder",
        tagged.as_str(),
        endpoint.folder,
        wait
    );
    Err(with_tag_advice(why, address))
}

/// Checks that the mail server leaves a way to recognise replies. A reply is known by a token in its address, or in the
/// Message-ID or References of the mail that it answers.
fn check_headers(headers: &[u8], mark: &str, address: &ReplyAddress) -> Result<(), String> {
    let headers = MessageParser::default().parse_headers(headers).unwrap_or_default();
    let survives = |name: &str| {
        headers.headers_raw().any(|(header, value)| header.eq_ignore_ascii_case(name) && value.contains(mark))
    };
    match (survives("Message-ID"), survives("References")) {
        (true, _) => say("ok", "the mail server keeps our Message-ID"),
        (false, true) => {
            say("ok", "the mail server replaces our Message-ID but keeps References, which serves as well")
        }
        (false, false) if address.takes_tags => {
            say("note", "the mail server replaces both Message-ID and References, so leave PENPAWN_REPLY_TAGS on");
        }
        (false, false) => {
            return Err("the mail server replaces both Message-ID and References, so no reply would be recognised. Set PENPAWN_REPLY_TAGS=on".into());
        }
    }
    Ok(())
}

fn with_tag_advice(why: String, address: &ReplyAddress) -> ReplyFault {
    let advice =
        if address.takes_tags { ". If the provider has no plus-addressing, set PENPAWN_REPLY_TAGS=off" } else { "" };
    ReplyFault::NotDelivered(why + advice)
}

pub(super) async fn send(settings: &Settings, to: &Address, subject: &str, mark: &str) -> Result<(), String> {
    let Transport::Smtp(relay) = &settings.transport else {
        return Err("PENPAWN_SMTP_URL is not set, so mail is only written to files".into());
    };
    let from = &settings.mail_from;
    let message = Message::builder()
        .from(from.clone())
        .to(Mailbox::new(None, to.as_str().parse().map_err(|_| "the address is not valid")?))
        .subject(subject)
        // So that a server does not pass it on to its operator as somebody's question.
        .raw_header(HeaderValue::new(HeaderName::new_from_ascii_str("Auto-Submitted"), "auto-generated".into()))
        .message_id(Some(format!("<{mark}@{}>", from.email.domain())))
        .references(format!("<turn.{mark}@{}>", from.email.domain()))
        .body("Penpawn sent this to try its settings. You can delete it.\r\n".to_owned())
        .map_err(|error| format!("the message could not be composed: {error}"))?;
    let envelope = Envelope { from: &from.email, to, is_patient: true };
    settings.transport.send(envelope, message.formatted()).await.map_err(|error| explain_smtp(&relay.endpoint, &error))
}
