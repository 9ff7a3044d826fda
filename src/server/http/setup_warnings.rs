//! Mistakes in the settings that only requests show. Each is logged once.

use std::net::IpAddr;
use std::sync::Once;

use actix_web::HttpRequest;
use actix_web::http::header;

use super::proxies::Proxies;

pub struct SetupWarnings {
    proxies: Proxies,
    /// The start of every link, if the operator has not set it and the server has guessed it.
    guessed_url: Option<String>,
    about_links: Once,
    about_proxy: Once,
}

impl SetupWarnings {
    pub fn new(proxies: Proxies, guessed_url: Option<&str>) -> Self {
        Self {
            proxies,
            guessed_url: guessed_url.map(str::to_owned),
            about_links: Once::new(),
            about_proxy: Once::new(),
        }
    }

    pub fn look_at(&self, request: &HttpRequest) {
        let headers = request.headers();
        // Only a browser's request says how people reach the server.
        if let Some(base) = self.guessed_url.as_ref().filter(|_| !self.about_links.is_completed())
            && headers.contains_key(header::ACCEPT_LANGUAGE)
            && headers
                .get(header::HOST)
                .and_then(|host| host.to_str().ok())
                .is_some_and(|it| host_as_typed(it) != host_as_typed(base.trim_start_matches("http://")))
        {
            self.about_links.call_once(|| {

                tracing::warn!("a browser has come by another address than {base}, which every link starts with. Set PENPAWN_PUBLIC_URL, or those links will be dead");
            });
        }
        if headers.contains_key(header::X_FORWARDED_FOR)
            && let Some(peer) = request.peer_addr().map(|peer| peer.ip().to_canonical())
            && is_nearby(peer)
            && !self.proxies.trusts(peer)
        {
            self.about_proxy.call_once(|| {
                tracing::warn!("{peer} seems to be a proxy. Add it to PENPAWN_TRUSTED_PROXIES, or all its clients share one client's limits");
            });
        }
    }
}

/// Gives all names of the loopback address as one.
fn host_as_typed(host: &str) -> String {
    host.to_ascii_lowercase().replace("127.0.0.1", "localhost").replace("[::1]", "localhost")
}

/// Anybody on the internet can send the header, and must not talk the operator into trusting them.
fn is_nearby(peer: IpAddr) -> bool {
    match peer {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    }
}
