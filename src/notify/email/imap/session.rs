//! A connection to an IMAP mailbox. No error here quotes what the server said, since that can hold an address.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use async_imap::Client;
use async_imap::error::Error;
use async_imap::types::{Fetch, UnsolicitedResponse};
use futures_util::TryStreamExt;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::notify::email::{Endpoint, Security};

const TIMEOUT: Duration = Duration::from_secs(60);

/// Also finds a connection that has died without a word.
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
    #[error("it refuses the user or the password")]
    Login,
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
    imap: async_imap::Session<Box<dyn Stream>>,
    can_idle: bool,
    /// UIDs mean nothing once this changes.
    pub validity: u32,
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
        let blaming = |cause| move |error| if matches!(error, ImapError::Refused) { cause } else { error };
        let (user, password) = endpoint.login.as_ref().ok_or(ImapError::Login)?;
        let login = async { client.login(user, password).await.map_err(|(error, _)| error) };
        let mut imap = with_timeout(login).await.map_err(blaming(ImapError::Login))?;
        let capabilities = with_timeout(imap.capabilities()).await?;
        if capabilities.has_str("ID") {
            // NetEase's servers open no folder for a client that has not named itself.
            let _ = with_timeout(imap.id([("name", Some("Penpawn"))])).await;
        }
        let folder = with_timeout(imap.select(&endpoint.folder)).await.map_err(blaming(ImapError::Folder))?;
        Ok(Self {
            imap,
            can_idle: capabilities.has_str("IDLE"),
            validity: folder.uid_validity.ok_or(ImapError::Folder)?,
        })
    }

    pub async fn search(&mut self, criteria: &str) -> Result<Vec<u32>, ImapError> {
        // Makes the server take note of new mail.
        with_timeout(self.imap.noop()).await?;
        Ok(with_timeout(self.imap.uid_search(criteria)).await?.into_iter().collect())
    }

    /// Peeks, so that the message stays unread.
    async fn fetch(&mut self, uid: u32, section: &str, most: usize) -> Result<Vec<Fetch>, ImapError> {
        let items = format!("(UID RFC822.SIZE BODY.PEEK[{section}]<0.{most}>)");
        with_timeout(async { self.imap.uid_fetch(uid.to_string(), items).await?.try_collect().await }).await
    }

    /// A message's headers and its whole size.
    pub async fn headers(&mut self, uid: u32) -> Result<(Vec<u8>, usize), ImapError> {
        let found = self.fetch(uid, "HEADER", 256 << 10).await?;
        found.iter().find_map(|it| Some((it.header()?.to_vec(), it.size? as usize))).ok_or(ImapError::Refused)
    }

    pub async fn message(&mut self, uid: u32, most: usize) -> Result<Vec<u8>, ImapError> {
        self.fetch(uid, "", most).await?.iter().find_map(|it| Some(it.body()?.to_vec())).ok_or(ImapError::Refused)
    }

    pub async fn mark_read(&mut self, uid: u32) -> Result<(), ImapError> {
        with_timeout(self.imap.run_command_and_check_ok(format!("UID STORE {uid} +FLAGS.SILENT (\\Seen)"))).await
    }

    /// Returns when there may be new mail.
    pub async fn wait(mut self) -> Result<Self, ImapError> {
        if !self.can_idle {
            sleep(POLL).await;
            return Ok(self);
        }
        let news = self.imap.unsolicited_responses.clone();
        let mut idle = self.imap.idle();
        with_timeout(idle.init()).await?;
        // Mail may have come while the last was being handled.
        let new_mail =
            std::iter::from_fn(|| news.try_recv().ok()).filter(|it| matches!(it, UnsolicitedResponse::Exists(_)));
        if new_mail.count() == 0 {
            let (waiting, _keeps_waiting) = idle.wait();
            let _ = timeout(IDLE, waiting).await;
        }
        self.imap = with_timeout(idle.done()).await?;
        Ok(self)
    }
}
