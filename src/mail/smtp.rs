//! One SMTP conversation for one message. It is spelt out step by step, because the step that fails tells
//! whose fault it is.

use std::error::Error as _;
use std::time::Duration;

use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::Mechanism;
use lettre::transport::smtp::client::AsyncSmtpConnection;
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::ClientId;
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::relay::{Relay, Security};
use super::starttls::NoReadAhead;
use super::{Fault, Reply};
use crate::game::Address;
use crate::text::is_unprintable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    /// Everything up to MAIL FROM, which is the same for every recipient.
    Greeting,
    Recipient,
    Body,
}

impl Step {
    fn deadline(self) -> Duration {
        Duration::from_secs(match self {
            Self::Greeting => 30,
            Self::Recipient => 120,
            // Giving up sooner could send the message twice (RFC 5321, 4.5.3.2.6).
            Self::Body => 600,
        })
    }
}

pub async fn send(relay: &Relay, from: &lettre::Address, to: &Address, message: &[u8]) -> Result<(), Fault> {
    let recipient = to.as_str().parse().map_err(|_| Fault::NoSuchAddress(Reply::ours("the address is not valid")))?;
    let hello = ClientId::Domain(from.domain().to_owned());
    let mut connection =
        run(Step::Greeting, to, connect(relay, &hello)).await?.map_err(|error| Fault::Outage(Reply::ours(error)))?;
    // No goodbye after a failure here: a failed STARTTLS leaves lettre without a stream to say it on.
    run(Step::Greeting, to, introduce(&mut connection, relay, &hello, from)).await?;
    let sent = async {
        run(Step::Recipient, to, connection.command(Rcpt::new(recipient, Vec::new()))).await?;
        run(Step::Recipient, to, connection.command(Data)).await?;
        run(Step::Body, to, connection.message(message)).await.map(drop)
    }
    .await;
    // The outcome is known, so a server that will not say goodbye is not waited for.
    let _ = timeout(Duration::from_secs(1), connection.abort()).await;
    sent
}

async fn connect(relay: &Relay, hello: &ClientId) -> Result<std::io::Result<AsyncSmtpConnection>, Error> {
    let server = (relay.host.as_str(), relay.port);
    if let Security::Tls(tls) = &relay.security {
        return AsyncSmtpConnection::connect_tokio1(server, None, hello, Some(tls.clone()), None).await.map(Ok);
    }
    // Without this, the dot that ends a message waits 40 ms for an acknowledgement.
    match TcpStream::connect(server).await.and_then(|stream| stream.set_nodelay(true).map(|()| stream)) {
        Ok(stream) => {
            AsyncSmtpConnection::connect_with_transport(Box::new(NoReadAhead::new(stream)), hello).await.map(Ok)
        }
        Err(error) => Ok(Err(error)),
    }
}

async fn introduce(
    connection: &mut AsyncSmtpConnection,
    relay: &Relay,
    hello: &ClientId,
    from: &lettre::Address,
) -> Result<(), Error> {
    if let Security::StartTls(tls) = &relay.security {
        connection.starttls(tls.clone(), hello).await?;
    }
    if let Some(credentials) = &relay.credentials {
        connection.auth(&[Mechanism::Plain, Mechanism::Login], credentials).await?;
    }
    connection.command(Mail::new(Some(from.clone()), Vec::new())).await.map(drop)
}

async fn run<T>(step: Step, to: &Address, talk: impl Future<Output = Result<T, Error>>) -> Result<T, Fault> {
    let (code, text) = match timeout(step.deadline(), talk).await {
        Ok(Ok(answer)) => return Ok(answer),
        Ok(Err(error)) => match (error.status(), error.source()) {
            (Some(code), Some(text)) => (Some(code.into()), format!("{code} {text}")),
            (code, _) => (code.map(u16::from), error.to_string()),
        },
        Err(_) => (None, format!("no answer within {} seconds", step.deadline().as_secs())),
    };
    Err(blame(step, code, &text, to.as_str()))
}

fn blame(step: Step, code: Option<u16>, text: &str, to: &str) -> Fault {
    let text: String = text.chars().map(|c| if is_unprintable(c) { ' ' } else { c }).take(300).collect();
    // The address is the sender's to choose, so words in it must not decide anything.
    let local_part = to.split('@').next().unwrap_or(to).to_ascii_lowercase();
    let is_address = |word: &str| {
        word.contains('@') || word.trim_matches(['<', '>', '"', '\'', ':', '.']).eq_ignore_ascii_case(&local_part)
    };
    let anonymous =
        text.split(' ').map(|word| if is_address(word) { "[address]" } else { word }).collect::<Vec<_>>().join(" ");
    let lower = anonymous.to_ascii_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
    // Postfix and others report on the login and the sender only once they have a recipient.
    let is_about_us = says(&[
        " 5.1.7",
        " 5.1.8",
        " 5.4.5",
        "relay access",
        "relaying",
        "relay not",
        "unable to relay",
        "authentication required",
        "not authenticated",
        "sender address",
        "sender verify",
        "client host",
        "sending quota",
        "sending limit",
        "daily",
    ]);
    let is_full = says(&[" 5.2.2", "mailbox full", "over quota"]);
    let reply = Reply { text, for_log: anonymous };
    match (step, code) {
        (_, Some(421)) | (Step::Greeting, None | Some(..=499)) => Fault::Outage(reply),
        (Step::Greeting, _) | (_, Some(530 | 535)) => Fault::Rejected(reply),
        (_, None | Some(..=499)) => Fault::Deferred(reply),
        _ if is_about_us => Fault::Rejected(reply),
        (Step::Recipient, Some(550 | 551 | 553 | 556 | 501)) if !is_full => Fault::NoSuchAddress(reply),
        _ => Fault::Bounced(reply),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_is_blamed_on_the_right_party() {
        for (step, text, fault) in [
            (Step::Greeting, "connection refused", "Outage"),
            (Step::Greeting, "454 4.7.0 Try again later", "Outage"),
            (Step::Greeting, "535 5.7.8 Bad credentials", "Rejected"),
            (Step::Recipient, "421 4.3.2 Shutting down", "Outage"),
            (Step::Recipient, "450 4.2.0 Greylisted", "Deferred"),
            (Step::Recipient, "no answer within 120 seconds", "Deferred"),
            (Step::Recipient, "550 5.1.1 <daily@example.org>: User unknown", "NoSuchAddress"),
            (Step::Recipient, "550 No such user: Daily", "NoSuchAddress"),
            (Step::Recipient, "552 5.2.2 Mailbox full", "Bounced"),
            (Step::Recipient, "554 5.7.1 <daily@example.org>: Relay access denied", "Rejected"),
            (Step::Recipient, "553 5.7.1 <us@example.org>: Sender address rejected: not owned by user", "Rejected"),
            (Step::Body, "550 5.4.5 Daily user sending quota exceeded", "Rejected"),
            (Step::Body, "550 5.7.1 Message rejected as spam", "Bounced"),
        ] {
            let blamed = format!("{:?}", blame(step, text[..3].parse().ok(), text, "daily@example.org"));
            assert!(blamed.starts_with(fault), "{text}: {blamed}");
            assert!(!blamed.split("for_log").nth(1).unwrap().contains('@'), "{blamed}");
        }
    }
}
