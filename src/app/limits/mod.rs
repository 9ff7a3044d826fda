//! How much one client may use: how often it may guess at links or start games, and what it may hold open.

mod share;
mod slots;

use std::convert::Infallible;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use quick_cache::sync::Cache;
pub use share::{Share, Unread};
use slots::Full;
pub use slots::{Slot, Slots};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{App, unavailable};
use crate::domain::refusal::{Code, Detail, Refusal};
use crate::text::phrase;

const MAX_CLIENTS: usize = 50_000;
/// How many large bodies may be in memory at once, being received or worked on.
const UPLOADS_FOR_SERVER: usize = 16;
const STREAMS_FOR_SERVER: usize = 20_000;
const STREAMS_FOR_CLIENT: usize = 256;

/// Whom a request counts against: an IPv4 address, or the /64 that one IPv6 customer has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    /// Stands for all requests whose origin cannot be told.
    pub const UNKNOWN: Self = Self(IpAddr::V6(Ipv6Addr::UNSPECIFIED));

    pub fn at(ip: IpAddr) -> Self {
        match ip.to_canonical() {
            IpAddr::V6(ip) => Self(Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()),
            ip => Self(ip),
        }
    }
}

impl std::fmt::Display for Client {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rate {
    /// Using a forged link or a wrong key.
    /// Good links are never counted, so a guesser cannot lock out a player behind the same address.
    WrongLinks,
    /// Creating a game, and whatever else mails a link to an address that may be a stranger's.
    NewGames,
    /// What players say to each other, in steps of `MESSAGE_BYTES`.
    Messages,
    /// What notebooks, tournaments and clubs grow by, in steps of `STORED_BYTES`.
    Stored,
}

pub(super) const MESSAGE_BYTES: usize = 256;
pub(super) const STORED_BYTES: usize = 250;

impl Rate {
    fn quota(self) -> Quota {
        let (a_minute, at_once) = match self {
            Self::WrongLinks => (30, 100),
            Self::NewGames => (6, 200),
            Self::Messages => (60, 1000),
            // 50 kB a minute, and 32 MB at once.
            Self::Stored => (200, 128_000),
        };
        let positive = |number| NonZero::new(number).unwrap_or(NonZero::<u32>::MIN);
        Quota::per_minute(positive(a_minute)).allow_burst(positive(at_once))
    }
}

pub(super) struct Limits {
    /// Each client's limiter for each rate. `None` while rate limits are off.
    rates: Option<Cache<(Rate, Client), Arc<DefaultDirectRateLimiter>>>,
    pub streams: Arc<Slots>,
    /// Each client's share. `None` while rate limits are off.
    shares: Option<Cache<Client, Arc<Share>>>,
    uploads: Arc<Semaphore>,
    /// One file is parsed and stored at a time.
    pub parser_slot: Semaphore,
    /// Slots for mail that must be read before its sender can be checked.
    pub unchecked_mail: Arc<Slots>,
    /// Slots for heavy work: half the cores at most, so that drawing never starves moves.
    pub blocking_slots: Arc<Semaphore>,
    /// Slots for drawing the pictures in mail, as many as `blocking_slots`.
    pub mail_slots: Semaphore,
    /// Slots for work that holds a tournament's lock, as many again.
    pub locked_slots: Arc<Semaphore>,
}

impl Limits {
    pub fn new(has_rate_limits: bool) -> Self {
        Self {
            rates: has_rate_limits.then(|| Cache::new(MAX_CLIENTS)),
            streams: Arc::default(),
            shares: has_rate_limits.then(|| Cache::new(MAX_CLIENTS)),
            uploads: Arc::new(Semaphore::new(UPLOADS_FOR_SERVER)),
            parser_slot: Semaphore::new(1),
            mail_slots: Semaphore::new(half_the_cores()),
            locked_slots: Arc::new(Semaphore::new(half_the_cores())),
            unchecked_mail: Arc::default(),
            blocking_slots: Arc::new(Semaphore::new(half_the_cores())),
        }
    }

    pub fn share(&self, client: Client) -> Option<Arc<Share>> {
        self.shares.as_ref()?.get_or_insert_with(&client, || Ok::<_, Infallible>(Arc::default())).ok()
    }

    pub fn spend(&self, client: Client, rate: Rate) -> Result<(), Refusal> {
        self.spend_many(client, rate, 1)
    }

    /// Counts a request `count` times. `count` must be less than the rate's burst.
    pub fn spend_many(&self, client: Client, rate: Rate, count: usize) -> Result<(), Refusal> {
        let Some(count) = u32::try_from(count).ok().and_then(NonZero::new) else { return Ok(()) };
        let Some(rates) = &self.rates else { return Ok(()) };
        let new = || Ok::<_, Infallible>(Arc::new(RateLimiter::direct(rate.quota())));
        let Ok(limiter) = rates.get_or_insert_with(&(rate, client), new);
        limiter.check_n(count).map_err(unavailable)?.map_err(|not_until| {
            let seconds = not_until.wait_time_from(limiter.clock().now()).as_secs() + 1;
            let why = match rate {
                Rate::WrongLinks => phrase!("rate-wrong-links", seconds = seconds as usize),
                Rate::NewGames => phrase!("rate-new-games", seconds = seconds as usize),
                Rate::Messages => phrase!("rate-messages", seconds = seconds as usize),
                Rate::Stored => phrase!("rate-stored", seconds = seconds as usize),
            };
            Code::RateLimited.because(why).with(Detail::RetryAfter(Duration::from_secs(seconds)))
        })
    }

    pub fn open_stream(&self, client: Client) -> Result<Slot, Refusal> {
        let wait = Detail::RetryAfter(Duration::from_secs(30));
        let limited = self.rates.is_some().then_some(client);
        self.streams.take(limited, STREAMS_FOR_CLIENT, STREAMS_FOR_SERVER).map_err(|full| match full {
            Full::Server => Code::Unavailable.because(phrase!("server-unavailable")).with(wait),
            Full::Client => Code::RateLimited.because(phrase!("rate-streams", most = STREAMS_FOR_CLIENT)).with(wait),
        })
    }
}

/// Room for one large body in memory, until it is dropped.
pub struct UploadSlot {
    _own: Option<OwnedSemaphorePermit>,
    _servers: OwnedSemaphorePermit,
}

/// Reserves memory for a large body. Call this before the body is received.
pub async fn reserve_upload(app: &App, client: Client) -> Result<UploadSlot, Refusal> {
    const WAIT: Duration = Duration::from_secs(20);
    let reserve = async {
        let own = match app.limits.share(client) {
            Some(share) => Some(share.uploads.clone().acquire_owned().await.ok()?),
            None => None,
        };
        Some(UploadSlot { _own: own, _servers: app.limits.uploads.clone().acquire_owned().await.ok()? })
    };
    let reserved = tokio::time::timeout(WAIT, reserve).await.ok().flatten();
    reserved.ok_or_else(|| Code::Unavailable.because(phrase!("record-busy")).with(Detail::RetryAfter(WAIT)))
}

pub(super) fn half_the_cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2)
}

#[cfg(test)]
mod tests {
    #[test]
    fn one_network_is_one_client() {
        let client = |text: &str| super::Client::at(text.parse().unwrap());
        assert_eq!(client("2001:db8::1"), client("2001:db8::ffff:2"));
        assert_ne!(client("2001:db8::1"), client("2001:db8:0:1::1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
    }
}
