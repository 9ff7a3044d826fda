//! How often one client may guess at links, or start games.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::web::Data;
use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use quick_cache::sync::Cache;

use super::Proxies;
use super::slots::Slots;
use crate::app::unavailable;
use crate::domain::refusal::{Code, Detail, Refusal};
use crate::text::phrase;

const MAX_CLIENTS: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rate {
    /// Good links are never counted, so a guesser cannot lock out a player behind the same address.
    WrongLinks,
    /// Creating a game, and whatever else mails a link to an address that may be a stranger's.
    NewGames,
}

pub struct Rates {
    /// `None` while rate limits are off.
    clients: Option<Cache<(Rate, IpAddr), Arc<DefaultDirectRateLimiter>>>,
    proxies: Proxies,
    pub streams: Arc<Slots>,
    pub connections: Arc<Slots>,
}

impl Rates {
    pub fn new(are_on: bool, proxies: Proxies) -> Self {
        Self {
            clients: are_on.then(|| Cache::new(MAX_CLIENTS)),
            proxies,
            streams: Arc::default(),
            connections: Arc::default(),
        }
    }

    /// Who sent the request, unless rate limits are off.
    pub(super) fn limited_client(&self, request: &HttpRequest) -> Option<IpAddr> {
        self.clients.as_ref().and_then(|_| self.proxies.sender(request)).map(client)
    }

    /// Who made a connection, unless rate limits are off or it is a proxy, which speaks for many.
    pub(super) fn limited_peer(&self, peer: IpAddr) -> Option<IpAddr> {
        (self.clients.is_some() && !self.proxies.trusts(peer)).then(|| client(peer))
    }
}

impl Rate {
    fn quota(self) -> Quota {
        let (a_minute, at_once) = match self {
            Self::WrongLinks => (30, 100),
            Self::NewGames => (6, 200),
        };
        let positive = |number| NonZero::new(number).unwrap_or(NonZero::<u32>::MIN);
        Quota::per_minute(positive(a_minute)).allow_burst(positive(at_once))
    }

    /// Counts the request against its sender.
    pub fn spend(self, request: &HttpRequest) -> Result<(), Refusal> {
        self.spend_many(request, 1)
    }

    /// Counts the request so many times, which must be fewer than may come at once.
    pub fn spend_many(self, request: &HttpRequest, count: usize) -> Result<(), Refusal> {
        let Some(count) = u32::try_from(count).ok().and_then(NonZero::new) else { return Ok(()) };
        let Some(rates) = request.app_data::<Data<Rates>>() else { return Ok(()) };
        let Some((clients, client)) = rates.clients.as_ref().zip(rates.limited_client(request)) else { return Ok(()) };
        let new = || Ok::<_, Infallible>(Arc::new(RateLimiter::direct(self.quota())));
        let Ok(limiter) = clients.get_or_insert_with(&(self, client), new);
        limiter.check_n(count).map_err(unavailable)?.map_err(|not_until| {
            let seconds = not_until.wait_time_from(limiter.clock().now()).as_secs() + 1;
            let why = match self {
                Self::WrongLinks => phrase!("rate-wrong-links", seconds = seconds as usize),
                Self::NewGames => phrase!("rate-new-games", seconds = seconds as usize),
            };
            Code::RateLimited.because(why).with(Detail::RetryAfter(Duration::from_secs(seconds)))
        })
    }
}

/// One IPv6 customer has a whole /64 of addresses.
fn client(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn one_network_is_one_client() {
        let client = |text: &str| super::client(text.parse().unwrap());
        assert_eq!(client("2001:db8::1"), client("2001:db8::ffff:2"));
        assert_ne!(client("2001:db8::1"), client("2001:db8:0:1::1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
    }
}
