//! `penpawn mail test`: tries the mail settings, and says what is wrong with them.

use std::io::Write;
use std::time::Duration;

use lettre::Message;
use lettre::message::Mailbox;
use mail_parser::MessageParser;
use uuid::Uuid;

use super::settings::Flags;
use crate::access::links::ReplyAddress;
use crate::domain::address::Address;
use crate::notify::email::imap::{ImapError, ImapSession};
use crate::notify::email::{Envelope, Security, SendError, Transport};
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

fn say(mark: &str, text: impl std::fmt::Display) {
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
                Some(address) => self.try_replies(&settings, address).await,
                None => {
                    say("note", "moves by reply are off, since PENPAWN_REPLY_ADDRESS is not set");
                    Ok(())
                }
            }
        })
    }

    async fn try_replies(&self, settings: &Settings, address: &ReplyAddress) -> Result<(), String> {
        if !address.mailbox.as_str().eq_ignore_ascii_case(settings.mail_from.email.as_ref()) {
            say(
                "note",
                "bounces go to PENPAWN_MAIL_FROM, so they are read only if its mail reaches the reply mailbox too",
            );
        }
        let Some(endpoint) = &settings.imap else {
            let unread = "nothing reads the replies. Set PENPAWN_IMAP_URL or PENPAWN_INBOUND_SECRET";
            if settings.keys.inbound.is_none() && settings.keys.mailgun.is_none() {
                return Err(unread.into());
            }
            say("note", "replies come through /api/v1/inbound-mail, which only a real reply can try");
            return Ok(());
        };
        let explain = |error: ImapError| {
            let advice = match error {
                ImapError::Login => "Most providers want the whole address and an app password, with IMAP turned on",
                ImapError::OAuth(_) => "Check the PENPAWN_OAUTH settings",
                ImapError::Search => "Penpawn cannot work with a mailbox that it may not search",
                ImapError::Folder => "Check the end of PENPAWN_IMAP_URL, or leave the folder out",
                _ => "Check PENPAWN_IMAP_URL: imaps:// goes with port 993, and imap://host?tls=required with 143",
            };
            format!("the mailbox at {}:{} cannot be read: {error}. {advice}", endpoint.host, endpoint.port)
        };
        let mut session = ImapSession::open(endpoint).await.map_err(explain)?;
        say("ok", format!("logged in to {} and opened {}", endpoint.host, endpoint.folder));

        let mark = Uuid::new_v4().simple().to_string();
        let tagged = address.tagged(&mark);
        send(settings, &tagged, &format!("Penpawn can read replies {mark}"), &mark)
            .await
            .map_err(|why| with_tag_advice(why, address))?;
        for _ in 0..=self.wait {
            if let Some(&uid) = session.search(&format!("SUBJECT {mark}")).await.map_err(explain)?.first() {
                say("ok", format!("a message to {} arrived there", tagged.as_str()));
                return check_headers(&session.headers(uid).await.map_err(explain)?.0, &mark, address);
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        let why = format!(
            "a message to {} did not reach {} within {} seconds. Check that this mailbox gets that address's mail, and look in its spam folder",
            tagged.as_str(),
            endpoint.folder,
            self.wait
        );
        Err(with_tag_advice(why, address))
    }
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

fn with_tag_advice(why: String, address: &ReplyAddress) -> String {
    if address.takes_tags {
        format!("{why}. If the provider has no plus-addressing, set PENPAWN_REPLY_TAGS=off")
    } else {
        why
    }
}

async fn send(settings: &Settings, to: &Address, subject: &str, mark: &str) -> Result<(), String> {
    let Transport::Smtp(relay) = &settings.transport else {
        return Err("PENPAWN_SMTP_URL is not set, so mail is only written to files".into());
    };
    let from = &settings.mail_from;
    let message = Message::builder()
        .from(from.clone())
        .to(Mailbox::new(None, to.as_str().parse().map_err(|_| "the address is not valid")?))
        .subject(subject)
        .message_id(Some(format!("<{mark}@{}>", from.email.domain())))
        .references(format!("<turn.{mark}@{}>", from.email.domain()))
        .body("This is from `penpawn mail test`. You can delete it.\r\n".to_owned())
        .map_err(|error| format!("the message could not be composed: {error}"))?;
    let envelope = Envelope { from: &from.email, to, is_patient: true };
    let Err(fault) = settings.transport.send(envelope, message.formatted()).await else { return Ok(()) };
    let (what, reply) = match (&fault, relay.endpoint.security) {
        (SendError::Outage(reply), Security::Plain) => (
            "cannot be reached. Check the host and port in PENPAWN_SMTP_URL, and that no firewall is in the way",
            reply,
        ),
        (SendError::Outage(reply), _) => (
            "cannot be reached over TLS. Check PENPAWN_SMTP_URL: smtps:// goes with port 465, smtp://host?tls=required with 587, and the host must be the one in the certificate",
            reply,
        ),
        (SendError::Rejected(reply), _) => (
            "refuses our login or sender. Most providers want an app password or OAuth, and a PENPAWN_MAIL_FROM that belongs to the account",
            reply,
        ),
        (SendError::Deferred(reply) | SendError::Crowded(reply), _) => {
            ("cannot take the message now. A running server would try again", reply)
        }
        (SendError::Unanswered(reply), _) => ("took the message but gave no answer that can be read", reply),
        (SendError::Refused(reply), _) => (
            "refuses the message. If the address is right, the fault is the login's or the sender's, whatever it says",
            reply,
        ),
    };
    Err(format!("the mail server at {}:{} {what}. In detail: {}", relay.endpoint.host, relay.endpoint.port, reply.text))
}
