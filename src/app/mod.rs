//! The use cases, shared by the API, the pages, mail and the command line.
//!
//! Each public module holds those of one subject, as functions that take the [`App`]. A use case authorises, applies
//! rates, loads, lets `domain` decide, and commits. `shared`, `limits`, `jobs` and `view` serve all subjects.

pub mod challenges;
pub mod clubs;
pub mod files;
pub mod games;
pub mod jobs;
pub mod limits;
pub mod mail;
pub mod people;
pub mod shared;
pub mod site;
pub mod study;
pub mod tournaments;
pub mod view;

#[cfg(test)]
pub mod tests;

use std::sync::Arc;
use std::time::Duration;

use games::live;
use limits::Limits;
use people::forgetting;
pub use shared::cache::{CachedGame, Rendered};
pub use shared::issued::{IdempotencyKey, IssuedLinks};
pub use shared::keys::{Key, Keys};
pub use shared::time::TimeSource;
use shared::wakeups::Wakeups;
use shared::{cache, caps, senders, time};

use crate::access::links::Links;
use crate::access::outbound::Outbound;
use crate::domain::refusal::{Code, Detail, Refusal};
use crate::engine::pool::Engines;
use crate::engine::tablebase::Tablebase;
use crate::store::{Store, StoreError};
use crate::text::phrase;

/// What the site says about itself.
#[derive(Clone)]
pub struct SiteInfo {
    pub name: String,
    /// A `mailto:` address or a web page.
    pub contact: Option<url::Url>,
    /// The address that mail is sent from, if the operator has set one.
    pub sender: Option<crate::domain::address::Address>,
    /// How long a scheduled backup is kept.
    pub backups_last: Option<jiff::SignedDuration>,
    pub forget_after: Option<forgetting::ForgetAfter>,
}

impl Default for SiteInfo {
    fn default() -> Self {
        Self { name: "Penpawn".into(), contact: None, sender: None, backups_last: None, forget_after: None }
    }
}

/// What every use case works with. Its store is private, so the API and the pages reach data only through use cases.
pub struct App {
    pub about: SiteInfo,
    pub links: Links,
    /// Whether mail is really sent. False while it is only written to files.
    pub sends_mail: bool,
    /// Whether challenges can be put in a list for everybody.
    pub lists_challenges: bool,
    /// The caps on mail, or `None` if all mail may go.
    pub caps: Option<caps::Caps>,
    pub sender_limit: senders::SenderLimit,
    /// Which hosts webhooks and push may call.
    pub outbound: Outbound,
    pub engines: Arc<Engines>,
    pub tablebase: Option<Arc<Tablebase>>,
    /// The public key with which browsers subscribe to Web Push. `None` where Web Push is off.
    pub push_key: Option<String>,
    pub wakeups: Arc<Wakeups>,
    store: Arc<Store>,
    cache: Arc<cache::Cache>,
    tournaments: tournaments::TournamentCache,
    catalogues: people::home::catalogue::Catalogues,
    keys: Keys,
    limits: Limits,
    time: TimeSource,
    uptime: time::UptimeCell,
}

pub struct AppConfig {
    pub about: SiteInfo,
    pub links: Links,
    pub sends_mail: bool,
    /// Whether challenges can be put in a list for everybody.
    pub lists_challenges: bool,
    pub keys: Keys,
    pub has_rate_limits: bool,
    /// The most mail that the server sends in a day to unproven inboxes. `None` lifts all caps on mail.
    pub mail_cap: Option<u32>,
    /// How many inboxes with no proof one sender reaches in a day. `None` lifts that limit.
    pub new_inboxes_per_day: Option<u32>,
    pub outbound: Outbound,
    pub engines: Arc<Engines>,
    pub tablebase: Option<Arc<Tablebase>>,
    /// The public key with which browsers subscribe to Web Push. `None` where Web Push is off.
    pub push_key: Option<String>,
    pub time: TimeSource,
}

impl App {
    pub async fn start(store: Arc<Store>, config: AppConfig) -> Result<Self, StoreError> {
        let app = Self {
            about: config.about,
            links: config.links,
            sends_mail: config.sends_mail,
            lists_challenges: config.lists_challenges,
            caps: config.mail_cap.map(caps::Caps::new),
            sender_limit: senders::SenderLimit::new(config.new_inboxes_per_day),
            outbound: config.outbound,
            engines: config.engines,
            tablebase: config.tablebase,
            push_key: config.push_key,
            wakeups: Arc::default(),
            store,
            cache: Arc::new(cache::cache()),
            tournaments: tournaments::TournamentCache::default(),
            catalogues: Default::default(),
            keys: config.keys,
            limits: Limits::new(config.has_rate_limits),
            time: config.time,
            uptime: time::UptimeCell::default(),
        };
        let (cache, wakeups) = (app.cache.clone(), app.wakeups.clone());
        app.store.on_outdated(move |games| live::on_outdated(&cache, &wakeups, games));
        app.recall_uptime().await?;
        Ok(app)
    }

    /// Whether a new game needs the server's key.
    pub fn is_private(&self) -> bool {
        self.keys.creation.is_some()
    }
}

/// A fault of ours: the cause goes to the log, and the caller is asked to come back.
pub fn unavailable(cause: impl std::fmt::Display) -> Refusal {
    tracing::error!(%cause, "a request could not be served");
    Code::Unavailable.because(phrase!("server-unavailable")).with(Detail::RetryAfter(Duration::from_secs(5)))
}
