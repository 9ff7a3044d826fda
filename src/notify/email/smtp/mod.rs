//! One SMTP conversation for one message. It is spelt out step by step, because the step that fails tells
//! whose fault it is.

mod blame;
mod starttls;

use std::error::Error as _;
use std::time::Duration;

use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::ClientId;
use tokio::net::TcpStream;
use tokio::time::timeout;

use blame::{Stage, blame};
use starttls::NoReadAhead;

use super::{Endpoint, Reply, Security, SendError};
use crate::domain::address::Address;

/// The mail server that we hand messages to.
pub struct Relay {
    pub endpoint: Endpoint,
    tls: Option<TlsParameters>,
}

impl Relay {
    pub fn new(endpoint: Endpoint) -> Result<Self, String> {
        let tls = (endpoint.security != Security::Plain).then(|| TlsParameters::new(endpoint.host.clone())).transpose();
        Ok(Self { tls: tls.map_err(|error| format!("TLS cannot be set up: {error}"))?, endpoint })
    }
}

impl Stage {
    fn deadline(self) -> Duration {
        Duration::from_secs(match self {
            Self::Greeting => 30,
            Self::Recipient => 120,
            // Giving up sooner could send the message twice (RFC 5321, 4.5.3.2.6).
            Self::Body => 600,
        })
    }
}

pub async fn send(relay: &Relay, from: &lettre::Address, to: &Address, message: &[u8]) -> Result<(), SendError> {
    let recipient =
        to.as_str().parse().map_err(|_| SendError::NoSuchAddress(Reply::ours("the address is not valid")))?;
    let hello = ClientId::Domain(from.domain().to_owned());
    let mut connection = run(Stage::Greeting, to, connect(relay, &hello))
        .await?
        .map_err(|error| SendError::Outage(Reply::ours(error)))?;
    // No goodbye after a failure here: a failed STARTTLS leaves lettre without a stream to say it on.
    run(Stage::Greeting, to, introduce(&mut connection, relay, &hello, from)).await?;
    let sent = async {
        run(Stage::Recipient, to, connection.command(Rcpt::new(recipient, Vec::new()))).await?;
        run(Stage::Recipient, to, connection.command(Data)).await?;
        run(Stage::Body, to, connection.message(message)).await.map(drop)
    }
    .await;
    // The outcome is known, so a server that will not say goodbye is not waited for.
    let _ = timeout(Duration::from_secs(1), connection.abort()).await;
    sent
}

async fn connect(relay: &Relay, hello: &ClientId) -> Result<std::io::Result<AsyncSmtpConnection>, Error> {
    let server = (relay.endpoint.host.as_str(), relay.endpoint.port);
    if let (Security::Tls, Some(tls)) = (relay.endpoint.security, &relay.tls) {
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
    if let (Security::StartTls, Some(tls)) = (relay.endpoint.security, &relay.tls) {
        connection.starttls(tls.clone(), hello).await?;
    }
    if let Some((user, password)) = relay.endpoint.login.clone() {
        connection.auth(&[Mechanism::Plain, Mechanism::Login], &Credentials::new(user, password)).await?;
    }
    connection.command(Mail::new(Some(from.clone()), Vec::new())).await.map(drop)
}

async fn run<T>(stage: Stage, to: &Address, talk: impl Future<Output = Result<T, Error>>) -> Result<T, SendError> {
    let (code, text) = match timeout(stage.deadline(), talk).await {
        Ok(Ok(answer)) => return Ok(answer),
        Ok(Err(error)) => match (error.status(), error.source()) {
            (Some(code), Some(text)) => (Some(code.into()), format!("{code} {text}")),
            (code, _) => (code.map(u16::from), error.to_string()),
        },
        Err(_) => (None, format!("no answer within {} seconds", stage.deadline().as_secs())),
    };
    Err(blame(stage, code, &text, to.as_str()))
}
