//! The settings, once they are read and checked, and opening what they name.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lettre::message::Mailbox;
use tracing::level_filters::LevelFilter;
use url::Url;
use uuid::Uuid;

use super::http::Proxies;
use crate::access::links::{Links, ReplyAddress};
use crate::access::outbound::Outbound;
use crate::access::token::Signer;
use crate::app::{AppConfig, Keys, SiteInfo, TimeSource};
use crate::engine::pool::Engines;
use crate::notify::email::{Endpoint, OAuth, Transport};
use crate::store::schedule::Schedule;
use crate::store::{Access, Location, OpenError, Store};

const CERTIFICATE_ADVICE: &str = ". If that is about TLS: a database on another machine needs a certificate for its name. \
    End the URL with ?sslrootcert=PATH for an authority of your own, or with ?sslmode=disable on a network of your own";

#[derive(Clone)]
pub struct Settings {
    pub listen: SocketAddr,
    /// `None` follows the address that is bound.
    pub public_url: Option<Url>,
    pub data: PathBuf,
    pub database: Location,
    pub transport: Transport,
    pub mail_from: Mailbox,
    pub replies: Option<ReplyAddress>,
    pub imap: Option<Endpoint>,
    pub oauth: Option<Arc<OAuth>>,
    pub keys: Keys,
    pub proxies: Proxies,
    pub outbound: Outbound,
    pub engines: Arc<Engines>,
    /// A folder of Syzygy tables.
    pub syzygy: Option<PathBuf>,
    pub metrics_listen: Option<SocketAddr>,
    pub unconfirmed_mail_cap: u32,
    pub new_inboxes_per_day: u32,
    pub secret: Option<String>,
    pub rate_limits: bool,
    /// `None` lists challenges unless the server is private.
    pub lists_challenges: Option<bool>,
    pub logs_json: bool,
    pub log_level: LevelFilter,
    pub about: SiteInfo,
    pub backups: Option<Schedule>,
    /// About settings that are probably mistakes.
    pub warnings: Vec<String>,
}

impl Settings {
    pub fn log_warnings(&self) {
        for warning in &self.warnings {
            tracing::warn!("{warning}");
        }
    }

    pub async fn open_store(&self, access: Access) -> Result<(Arc<Store>, Signer), String> {
        let opened = Store::open(&self.database, access, self.secret.as_deref()).await;
        let (store, signer) = opened.map_err(|error| self.cannot_open(&error))?;
        Ok((Arc::new(store), signer))
    }

    /// For work that needs no secret. The signer is a random one, so its links are worthless.
    pub async fn open_store_unsigned(&self, access: Access) -> Result<(Arc<Store>, Signer), String> {
        let store = Store::open_unsigned(&self.database, access).await.map_err(|error| self.cannot_open(&error))?;
        Ok((Arc::new(store), Signer::new(&Uuid::new_v4().to_string())))
    }

    pub fn cannot_open(&self, error: &OpenError) -> String {
        let advice = match (&self.database, error) {
            (Location::Sqlite(path), OpenError::File(error)) if error.kind() == ErrorKind::PermissionDenied => {
                chown_advice(path)
            }
            (database, OpenError::Database(_)) if database.verifies_certificate() => Some(CERTIFICATE_ADVICE.into()),
            _ => None,
        };
        let (database, advice) = (&self.database, advice.unwrap_or_default());
        format!("cannot open the database {database} (PENPAWN_DATA, PENPAWN_DATABASE_URL): {error}{advice}")
    }

    /// For a server that listens on this address.
    pub fn app_config(&self, signer: Signer, address: SocketAddr, time: TimeSource) -> Result<AppConfig, String> {
        let mut links = Links::new(signer, &self.public_url_at(address)?);
        links.replies = self.replies.clone();
        let sends_mail = matches!(self.transport, Transport::Smtp(_));
        let mail_cap = (sends_mail && self.rate_limits).then_some(self.unconfirmed_mail_cap);
        Ok(AppConfig {
            about: self.about.clone(),
            links,
            sends_mail,
            mail_cap,
            new_inboxes_per_day: self.rate_limits.then_some(self.new_inboxes_per_day),
            keys: self.keys.clone(),
            has_rate_limits: self.rate_limits,
            outbound: self.outbound.clone(),
            engines: self.engines.clone(),
            tablebase: None,
            lists_challenges: self.lists_challenges.unwrap_or(self.keys.creation.is_none()),
            push_key: None,
            time,
        })
    }

    /// The public URL of a server that listens on this address.
    fn public_url_at(&self, address: SocketAddr) -> Result<Url, String> {
        let host =
            if address.ip().is_unspecified() { format!("localhost:{}", address.port()) } else { address.to_string() };
        let url = self.public_url.clone().or_else(|| Url::parse(&format!("http://{host}")).ok());
        url.ok_or_else(|| format!("PENPAWN_PUBLIC_URL (--public-url): it is needed with {address}"))
    }
}

/// With the user's number, since a container's user has no name on its host.
fn chown_advice(database: &Path) -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let user = status.lines().find_map(|line| line.strip_prefix("Uid:")?.split_whitespace().next());
    let (user, folder) = (user.unwrap_or("$USER"), database.parent()?.display());
    Some(format!(
        ". As root, run `mkdir -p {folder} && chown -R {user} {folder}`. With Docker, name the host's folder that is mounted there"
    ))
}
