//! SMTP conversations, which are kept open from one message to the next. Each is spelt out step by step, because the
//! step that fails tells whose fault it is.

mod blame;

use std::error::Error as _;
use std::num::NonZero;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use blame::{Stage, blame};
use futures_util::future::join_all;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::{ClientId, Extension};
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::{Endpoint, Envelope, Login, Reply, Secret, Security, SendError};

const GREETING_TIMEOUT: Duration = Duration::from_secs(30);
/// A first attempt does not wait long, so that a recipient who hangs costs the others little.
const RECIPIENT_TIMEOUT: Duration = Duration::from_secs(3);
const PATIENT_RECIPIENT_TIMEOUT: Duration = Duration::from_secs(120);
/// Giving up sooner could send the message twice (RFC 5321, 4.5.3.2.6).
const BODY_TIMEOUT: Duration = Duration::from_secs(600);
/// The timeout for a step whose answer does not matter to the mail.
const BRIEF_TIMEOUT: Duration = Duration::from_secs(1);

/// Starts the reply of a mail server that offers STARTTLS, and has refused us on a connection without it.
pub const NEEDS_STARTTLS: &str = "it wants encryption, so end PENPAWN_SMTP_URL with ?tls=required";

const MAX_IDLE: Duration = Duration::from_secs(55);
/// Providers close a connection after about this many messages.
const MAX_MESSAGES: u32 = 100;

/// The mail server that we hand messages to.
pub struct Relay {
    pub endpoint: Endpoint,
    pub connections: NonZero<usize>,
    tls: Option<TlsParameters>,
    /// The open connections that are not in use, with the most recently used last.
    idle: Mutex<Vec<Connection>>,
}

struct Connection {
    smtp: AsyncSmtpConnection,
    messages: u32,
    used_at: Instant,
}

impl Connection {
    async fn close(mut self) {
        let _ = timeout(BRIEF_TIMEOUT, self.smtp.abort()).await;
    }
}

impl Relay {
    /// Microsoft 365 allows no more than three connections.
    pub const USUAL_CONNECTIONS: NonZero<usize> = NonZero::<usize>::MIN.saturating_add(2);

    pub fn new(endpoint: Endpoint, connections: NonZero<usize>) -> Result<Self, String> {
        let tls = (endpoint.security != Security::Plain).then(|| TlsParameters::new(endpoint.host.clone())).transpose();
        let tls = tls.map_err(|error| format!("TLS cannot be set up: {error}"))?;
        Ok(Self { endpoint, connections, tls, idle: Mutex::default() })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) async fn close_idle(&self) {
        let stale: Vec<_> = self.idle().extract_if(.., |connection| connection.used_at.elapsed() > MAX_IDLE).collect();
        join_all(stale.into_iter().map(Connection::close)).await;
    }

    pub(super) async fn send(&self, envelope: Envelope<'_>, message: &[u8]) -> Result<(), SendError> {
        let invalid = |_| SendError::Refused(Reply::ours("553 5.1.3 the address is not valid"));
        let recipient = envelope.to.as_str().parse().map_err(invalid)?;
        let patience = if envelope.is_patient { PATIENT_RECIPIENT_TIMEOUT } else { RECIPIENT_TIMEOUT };
        let mut connection = self.start_mail(envelope.from).await?;
        let smtp = &mut connection.smtp;
        let sent = async {
            run(Stage::Recipient, patience, smtp.command(Rcpt::new(recipient, Vec::new()))).await?;
            run(Stage::Recipient, patience, smtp.command(Data)).await?;
            run(Stage::Body, BODY_TIMEOUT, smtp.message(message)).await.map(drop)
        }
        .await;
        let is_reusable = match &sent {
            Ok(()) => true,
            Err(SendError::Refused(_)) => run(Stage::Greeting, BRIEF_TIMEOUT, smtp.command(Rset)).await.is_ok(),
            Err(_) => false,
        };
        connection.messages += 1;
        if is_reusable && connection.messages < MAX_MESSAGES {
            self.idle().push(Connection { used_at: Instant::now(), ..connection });
        } else {
            connection.close().await;
        }
        sent
    }

    /// Returns a connection on which MAIL FROM has been accepted.
    async fn start_mail(&self, from: &lettre::Address) -> Result<Connection, SendError> {
        let mail = || Mail::new(Some(from.clone()), Vec::new());
        self.close_idle().await;
        let latest = self.idle().pop();
        if let Some(mut connection) = latest {
            // The server may have closed the connection meanwhile.
            // If it has a real complaint, a new connection will hear it too.
            if run(Stage::Greeting, GREETING_TIMEOUT, connection.smtp.command(mail())).await.is_ok() {
                return Ok(connection);
            }
            connection.close().await;
        }
        self.open(from).await
    }

    /// Finds out whether the mail server takes our login and our sender, and sends nothing.
    pub async fn try_login(&self, from: &lettre::Address) -> Result<(), SendError> {
        self.open(from).await?.close().await;
        Ok(())
    }

    /// Opens a new connection, and takes it as far as MAIL FROM.
    async fn open(&self, from: &lettre::Address) -> Result<Connection, SendError> {
        // No goodbye after a failure here: a failed STARTTLS leaves lettre without a stream to say it on.
        let hello = ClientId::Domain(from.domain().to_owned());
        let connected = run(Stage::Greeting, GREETING_TIMEOUT, self.connect(&hello)).await?;
        let mut smtp = connected.map_err(|error| SendError::Outage(Reply::ours(error)))?;
        if let (Security::StartTls, Some(tls)) = (self.endpoint.security, &self.tls) {
            run(Stage::Greeting, GREETING_TIMEOUT, smtp.starttls(tls.clone(), &hello)).await?;
        }
        let could_encrypt = !smtp.is_encrypted() && smtp.server_info().supports_feature(Extension::StartTls);
        let started = async {
            if let Some(login) = &self.endpoint.login {
                log_in(&mut smtp, login).await?;
            }
            run(Stage::Greeting, GREETING_TIMEOUT, smtp.command(Mail::new(Some(from.clone()), Vec::new()))).await
        };
        match started.await {
            // Only 535 says that the password was read and found wrong (RFC 4954, section 6).
            Err(SendError::Rejected(reply)) if could_encrypt && !reply.text.starts_with("535") => {
                let explain = |said: String| format!("{NEEDS_STARTTLS}: {said}");
                Err(SendError::Rejected(Reply { text: explain(reply.text), for_log: explain(reply.for_log) }))
            }
            started => started.map(|_| Connection { smtp, messages: 0, used_at: Instant::now() }),
        }
    }

    async fn connect(&self, hello: &ClientId) -> Result<std::io::Result<AsyncSmtpConnection>, Error> {
        let server = (self.endpoint.host.as_str(), self.endpoint.port);
        if let (Security::Tls, Some(tls)) = (self.endpoint.security, &self.tls) {
            return AsyncSmtpConnection::connect_tokio1(server, None, hello, Some(tls.clone()), None).await.map(Ok);
        }
        // Without TCP_NODELAY, the dot that ends a message waits 40 ms for an acknowledgement.
        match TcpStream::connect(server).await.and_then(|stream| stream.set_nodelay(true).map(|()| stream)) {
            Ok(stream) => AsyncSmtpConnection::connect_with_transport(Box::new(stream), hello).await.map(Ok),
            Err(error) => Ok(Err(error)),
        }
    }
}

async fn log_in(smtp: &mut AsyncSmtpConnection, login: &Login) -> Result<(), SendError> {
    let (mechanisms, names, secret): (&[Mechanism], _, _) = match &login.secret {
        Secret::Password(password) => (&[Mechanism::Plain, Mechanism::Login], "PLAIN or LOGIN", password.clone()),
        Secret::OAuth(oauth) => {
            let token = oauth.access_token().await.map_err(|error| {
                let fault = if error.is_refusal() { SendError::Rejected } else { SendError::Outage };
                fault(Reply::ours(error))
            });
            (&[Mechanism::Xoauth2], "XOAUTH2", token?)
        }
    };
    if smtp.server_info().get_auth_mechanism(mechanisms).is_none() {
        return Err(SendError::Rejected(Reply::ours(format!("it offers no login by {names} on this connection"))));
    }
    let credentials = Credentials::new(login.user.clone(), secret);
    let answer = async {
        match smtp.auth(mechanisms, &credentials).await {
            // A refused token gets a challenge in place of an answer, which lettre takes for its own mistake.
            Err(error) if error.is_client() => Ok(Err(SendError::Rejected(Reply::ours("it refuses the login")))),
            answer => answer.map(|_| Ok(())),
        }
    };
    let outcome = run(Stage::Login, GREETING_TIMEOUT, answer).await.flatten();
    if let (Err(SendError::Rejected(_)), Secret::OAuth(oauth)) = (&outcome, &login.secret) {
        oauth.forget_access_token().await;
    }
    outcome
}

async fn run<T>(
    stage: Stage,
    patience: Duration,
    talk: impl Future<Output = Result<T, Error>>,
) -> Result<T, SendError> {
    let (code, text) = match timeout(patience, talk).await {
        Ok(Ok(answer)) => return Ok(answer),
        Ok(Err(error)) => match (error.status(), error.source()) {
            (Some(code), Some(text)) => (Some(code.into()), format!("{code} {text}")),
            (None, _) if stage == Stage::Body => {
                (None, "no readable answer to the message, which may have arrived".into())
            }
            (code, _) => (code.map(u16::from), error.to_string()),
        },
        Err(_) => (None, format!("no answer within {} seconds", patience.as_secs())),
    };
    Err(blame(stage, code, &text))
}
