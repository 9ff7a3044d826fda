//! A connection to an IMAP mailbox. No error here quotes what the server said, since that can hold an address.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use async_imap::error::Error;
use async_imap::imap_proto::{
    AttributeValue, Capability, MailboxDatum, NameAttribute, Outcome, RequestId, Response, ResponseCode, Status,
};
use async_imap::{Authenticator, Client, Session};
use futures_util::TryFutureExt;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::notify::email::oauth::OAuthError;
use crate::notify::email::{Endpoint, Login, Secret, Security};

const TIMEOUT: Duration = Duration::from_secs(60);

/// How long one IDLE lasts. Ending it also reveals a connection that has died silently.
const IDLE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_secs(15);

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + Debug {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send + Debug> Stream for T {}

#[derive(Debug, thiserror::Error)]
pub enum ImapError {
    #[error("it cannot be reached: {0}")]
    Unreachable(std::io::Error),
    #[error("TLS failed: {0}")]
    Tls(std::io::Error),
    #[error("it refuses the login")]
    Login,
    #[error(transparent)]
    OAuth(#[from] OAuthError),
    #[error("it refuses to search the folder")]
    Search,
    #[error("it has no such folder")]
    Folder,
    #[error("it refuses a command")]
    Refused,
    #[error("the connection was lost")]
    Lost,
    #[error("it does not answer")]
    TimedOut,
}

pub struct ImapSession {
    imap: Session<Box<dyn Stream>>,
    can_idle: bool,
    /// Whether the server has told of new mail since the last search.
    has_news: bool,
    /// UIDs mean nothing once this changes.
    pub validity: u32,
    /// The UID that the next message was to get when the folder was selected, or 0.
    pub uid_next: u32,
}

async fn with_timeout<T>(command: impl Future<Output = Result<T, Error>>) -> Result<T, ImapError> {
    timeout(TIMEOUT, command).await.map_err(|_| ImapError::TimedOut)?.map_err(|error| match error {
        Error::No(_) | Error::Bad(_) | Error::Validate(_) => ImapError::Refused,
        _ => ImapError::Lost,
    })
}

async fn encrypt(host: &str, stream: Box<dyn Stream>) -> std::io::Result<Box<dyn Stream>> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let config =
        ClientConfig::builder_with_provider(crate::notify::tls::provider()).with_safe_default_protocol_versions();
    let config = config.map_err(std::io::Error::other)?.with_root_certificates(roots).with_no_client_auth();
    let name = host.to_owned().try_into().map_err(std::io::Error::other)?;
    Ok(Box::new(timeout(TIMEOUT, TlsConnector::from(Arc::new(config)).connect(name, stream)).await??))
}

impl ImapSession {
    pub async fn open(endpoint: &Endpoint) -> Result<Self, ImapError> {
        let connected = timeout(TIMEOUT, TcpStream::connect((endpoint.host.as_str(), endpoint.port))).await;
        let mut stream: Box<dyn Stream> =
            Box::new(connected.map_err(|_| ImapError::TimedOut)?.map_err(ImapError::Unreachable)?);
        if endpoint.security == Security::Tls {
            stream = encrypt(&endpoint.host, stream).await.map_err(ImapError::Tls)?;
        }
        let mut client = Client::new(stream);
        with_timeout(async { client.read_response().await?.map(drop).ok_or(Error::ConnectionLost) }).await?;
        if endpoint.security == Security::StartTls {
            with_timeout(client.run_command_and_check_ok("STARTTLS", None)).await?;
            // A new client, so that nothing read before the upgrade passes for encrypted.
            client = Client::new(encrypt(&endpoint.host, client.into_inner()).await.map_err(ImapError::Tls)?);
        }
        let imap = log_in(client, endpoint.login.as_ref().ok_or(ImapError::Login)?).await?;
        let mut session = Self { imap, can_idle: false, has_news: false, validity: 0, uid_next: 0 };
        let capabilities = session.command("CAPABILITY").await?;
        let can = |name: &str| {
            let is_it = |capability: &Capability<'_>| matches!(capability, Capability::Atom(atom) if atom.eq_ignore_ascii_case(name));
            capabilities.iter().any(|it| matches!(it, Response::Capabilities(all) if all.iter().any(is_it)))
        };
        session.can_idle = can("IDLE");
        if can("ID") {
            // NetEase's servers open no folder for a client that has not named itself.
            let _ = session.command(r#"ID ("name" "Penpawn")"#).await;
        }
        session.select(&endpoint.folder).await.map(|()| session)
    }

    pub async fn select(&mut self, folder: &str) -> Result<(), ImapError> {
        let folder = folder.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, "");
        let selected = self.command(&format!("SELECT \"{folder}\"")).await.map_err(blaming(ImapError::Folder))?;
        let (mut validity, mut uid_next) = (None, 0);
        for response in selected {
            match response {
                Response::Data { outcome: Outcome { code: Some(ResponseCode::UidValidity(value)), .. }, .. } => {
                    validity = Some(value)
                }
                Response::Data { outcome: Outcome { code: Some(ResponseCode::UidNext(value)), .. }, .. } => {
                    uid_next = value
                }
                _ => {}
            }
        }
        (self.validity, self.uid_next) = (validity.ok_or(ImapError::Folder)?, uid_next);
        Ok(())
    }

    /// The folder that the provider marks as the one for spam (RFC 6154), or else one that is named so.
    pub async fn spam_folder(&mut self) -> Result<Option<String>, ImapError> {
        let listed = match self.command(r#"LIST "" "*""#).await {
            Err(ImapError::Refused) => Vec::new(),
            listed => listed?,
        };
        let folders = listed.iter().filter_map(|response| match response {
            Response::MailboxData(MailboxDatum::List(folder)) => {
                Some((folder.name_attributes.contains(&NameAttribute::Junk), &folder.name))
            }
            _ => None,
        });
        let is_named_so = |name: &str| {
            let own_name = name.rsplit(['/', '.']).next().unwrap_or(name).to_lowercase();
            ["junk", "spam", "junk email", "junk e-mail", "bulk mail"].contains(&own_name.as_str())
        };
        let fitting = folders.filter(|(is_marked, name)| *is_marked || is_named_so(name));
        Ok(fitting.max_by_key(|&(is_marked, _)| is_marked).map(|(_, name)| name.to_string()))
    }

    async fn read(&mut self) -> Result<Response<'static>, Error> {
        let read = self.imap.read_response().await?.ok_or(Error::ConnectionLost)?;
        let response = Response::parse(read.borrow_owner()).map_err(|_| Error::ConnectionLost)?.1.into_owned();
        self.has_news |= matches!(response, Response::MailboxData(MailboxDatum::Exists(_)));
        Ok(response)
    }

    /// Reads the server's responses up to the end of a command, or up to its request to go on. Only the line with the
    /// command's tag can refuse it: async-imap's own methods take a warning for a refusal, and miss some real ones.
    async fn answer_to(&mut self, tag: &RequestId) -> Result<Vec<Response<'static>>, Error> {
        let mut responses = Vec::new();
        loop {
            match self.read().await? {
                Response::Done { tag: done, status: Status::Ok, .. } if done == *tag => return Ok(responses),
                Response::Done { tag: done, .. } if done == *tag => return Err(Error::No(String::new())),
                go_on @ Response::Continue(_) => return Ok(vec![go_on]),
                other => responses.push(other),
            }
        }
    }

    async fn command(&mut self, command: &str) -> Result<Vec<Response<'static>>, ImapError> {
        let tag = with_timeout(self.imap.run_command(command)).await?;
        with_timeout(self.answer_to(&tag)).await
    }

    pub async fn search(&mut self, criteria: &str) -> Result<Vec<u32>, ImapError> {
        // NOOP makes the server take note of new mail.
        self.command("NOOP").await?;
        self.has_news = false;
        let found = self.command(&format!("UID SEARCH {criteria}")).await.map_err(blaming(ImapError::Search))?;
        let uids =
            |response| if let Response::MailboxData(MailboxDatum::Search(uids)) = response { uids } else { Vec::new() };
        Ok(found.into_iter().flat_map(uids).collect())
    }

    /// The start of a section of a message, and the message's whole size. It peeks, so that the message stays unread.
    async fn fetch(&mut self, uid: u32, section: &str, most: usize) -> Result<(Vec<u8>, usize), ImapError> {
        let mut bytes = None;
        let mut size = None;
        for response in
            self.command(&format!("UID FETCH {uid} (UID RFC822.SIZE BODY.PEEK[{section}]<0.{most}>)")).await?
        {
            let Response::Fetch(_, attributes) = response else { continue };
            for attribute in attributes {
                match attribute {
                    AttributeValue::BodySection { data: Some(data), .. } => bytes = Some(data.into_owned()),
                    AttributeValue::Rfc822Size(whole) => size = Some(whole as usize),
                    _ => {}
                }
            }
        }
        bytes.zip(size).ok_or(ImapError::Refused)
    }

    /// A message's headers and its whole size.
    pub async fn headers(&mut self, uid: u32) -> Result<(Vec<u8>, usize), ImapError> {
        self.fetch(uid, "HEADER", 256 << 10).await
    }

    pub async fn message(&mut self, uid: u32, most: usize) -> Result<Vec<u8>, ImapError> {
        Ok(self.fetch(uid, "", most).await?.0)
    }

    pub async fn mark_read(&mut self, uid: u32) -> Result<(), ImapError> {
        self.command(&format!("UID STORE {uid} +FLAGS.SILENT (\\Seen)")).await.map(drop)
    }

    /// Returns when there may be new mail.
    pub async fn wait(&mut self) -> Result<(), ImapError> {
        if self.can_idle && !self.has_news {
            self.can_idle = self.idle().await?;
        } else {
            // Some servers repeat their count with every answer, so news alone must not make this a busy loop.
            sleep(if self.can_idle { Duration::from_secs(1) } else { POLL }).await;
        }
        Ok(())
    }

    /// Waits for news with IDLE. Returns false if the server refuses IDLE, even though it has announced it.
    async fn idle(&mut self) -> Result<bool, ImapError> {
        let tag = with_timeout(self.imap.run_command("IDLE")).await?;
        match with_timeout(self.answer_to(&tag)).await {
            Ok(answer) if matches!(answer[..], [Response::Continue(_)]) => {}
            Ok(_) | Err(ImapError::Refused) => {
                tracing::warn!("the mailbox refuses IDLE, so it is looked at every {} seconds", POLL.as_secs());
                return Ok(false);
            }
            Err(error) => return Err(error),
        }
        let news = async {
            while !self.has_news {
                self.read().await?;
            }
            Ok::<_, Error>(())
        };
        timeout(IDLE, news).await.unwrap_or(Ok(())).map_err(|_| ImapError::Lost)?;
        with_timeout(self.imap.run_command_untagged("DONE")).await?;
        with_timeout(self.answer_to(&tag)).await.map(|_| true)
    }
}

/// Returns a function that replaces a plain refusal with `cause`, which says what was refused.
fn blaming(cause: ImapError) -> impl FnOnce(ImapError) -> ImapError {
    move |error| if matches!(error, ImapError::Refused) { cause } else { error }
}

/// Gives the token once. A second challenge holds the reason for a refusal, and is answered with nothing.
struct Xoauth2(String);

impl Authenticator for Xoauth2 {
    type Response = String;

    fn process(&mut self, _challenge: &[u8]) -> String {
        std::mem::take(&mut self.0)
    }
}

async fn log_in(
    client: Client<Box<dyn Stream>>,
    Login { user, secret }: &Login,
) -> Result<Session<Box<dyn Stream>>, ImapError> {
    let session = match secret {
        Secret::Password(password) => with_timeout(client.login(user, password).map_err(|(error, _)| error)).await,
        Secret::OAuth(oauth) => {
            let token = Xoauth2(format!("user={user}\x01auth=Bearer {}\x01\x01", oauth.access_token().await?));
            let session = with_timeout(client.authenticate("XOAUTH2", token).map_err(|(error, _)| error)).await;
            if session.is_err() {
                oauth.forget_access_token().await;
            }
            session
        }
    };
    session.map_err(blaming(ImapError::Login))
}
