//! Whether the public address leads to this server, and whether a proxy on the way is set up right.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use url::{Host, Url};

use super::{Verdicts, fault, remark, sound};
use crate::notify::tls;
use crate::server::Settings;
use crate::server::health::Arrival;

/// Whether only this machine can follow a link that starts with the URL.
pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
        Some(Host::Ipv6(ip)) => ip.is_loopback() || ip.is_unspecified(),
        Some(Host::Domain(name)) => name == "localhost",
        None => false,
    }
}

/// Where this machine reaches a server that listens on an address.
pub fn own_url(mut listen: SocketAddr) -> String {
    match listen.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => listen.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => listen.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    format!("http://{listen}")
}

/// Returns the text of a page that answers with 200. This blocks.
pub fn fetch(url: &str) -> Result<String, String> {
    let agent: ureq::Agent =
        tls::http_config().proxy(None).timeout_global(Some(Duration::from_secs(10))).build().into();
    let mut answer = agent.get(url).call().map_err(|error| error.to_string())?;
    match answer.status() {
        ureq::http::StatusCode::OK => answer.body_mut().read_to_string().map_err(|error| error.to_string()),
        status => Err(format!("it answers {status}")),
    }
}

fn ask(base: &str, probe: &str) -> Result<Arrival, String> {
    let text = fetch(&format!("{}/probe/{probe}", base.trim_end_matches('/')))?;
    serde_json::from_str(&text).map_err(|_| "something else answers there".into())
}

/// Returns the verdicts on the public address and on the proxy. Only a server with our secret answers `probe`.
pub(super) fn examine(settings: &Settings, probe: Option<&str>) -> [Verdicts; 2] {
    let Some(url) = settings.public_url.as_ref() else {
        return [remark("PENPAWN_PUBLIC_URL is not set, so links work only on this machine"), Vec::new()];
    };
    let choice = match url.scheme() {
        _ if is_loopback(url) => remark(format!("PENPAWN_PUBLIC_URL is {url}, so links work only on this machine")),
        "http" => {
            remark("PENPAWN_PUBLIC_URL has no https://, so whoever is on the way can read the links and play by them")
        }
        _ => Vec::new(),
    };
    let Some(probe) = probe.filter(|probe| ask(&own_url(settings.listen), probe).is_ok()) else {
        let text =
            format!("it was not tried, since this server is not running at {} (PENPAWN_LISTEN)", settings.listen);
        return [[remark(text), choice].concat(), Vec::new()];
    };
    match ask(url.as_str(), probe) {
        Ok(arrival) => {
            [[sound(format!("{url} leads to this server")), choice].concat(), proxy(url, settings, &arrival)]
        }
        // In a container, the host's loopback address is out of reach.
        Err(why) if is_loopback(url) && !settings.listen.ip().is_loopback() => [
            [remark(format!("{url} does not answer from here, which is usual in a container: {why}")), choice].concat(),
            Vec::new(),
        ],
        Err(why) => {
            let advice = "Check PENPAWN_PUBLIC_URL, the name's DNS record, the firewall and the proxy. \
                Some routers do not let a machine reach its own public address, so try it from a phone too";
            [[fault(format!("{url} does not lead to this server: {why}. {advice}")), choice].concat(), Vec::new()]
        }
    }
}

fn proxy(url: &Url, settings: &Settings, arrival: &Arrival) -> Verdicts {
    let Arrival { peer, is_forwarded, is_trusted } = arrival;
    match (is_forwarded, is_trusted) {
        (true, true) => sound(format!("the proxy at {peer} is trusted, and says who its clients are")),
        (true, false) => fault(format!(
            "requests come through a proxy at {peer}. Add it to PENPAWN_TRUSTED_PROXIES, or all clients share one client's limits"
        )),
        // We speak no TLS ourselves.
        (false, _) if url.scheme() == "https" => fault(format!(
            "the proxy at {peer} sends no X-Forwarded-For, so all clients share one client's limits. \
             Have it send that, and name it in PENPAWN_TRUSTED_PROXIES"
        )),
        (false, _) if url.port_or_known_default() != Some(settings.listen.port()) => {
            sound("requests come with no X-Forwarded-For. If a proxy is on the way, have it send that")
        }
        (false, _) => sound("there is none"),
    }
}
