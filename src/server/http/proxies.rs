//! Who sent a request, where proxies stand in between.

use std::net::{IpAddr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header::X_FORWARDED_FOR;
use ipnet::IpNet;

#[derive(Clone, Debug, Default)]
pub struct Proxies(Vec<IpNet>);

impl Proxies {
    pub fn parse(list: &str) -> Result<Self, String> {
        let network = |text: &str| {
            let found = text.parse().ok().or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from));
            found.ok_or_else(|| format!("{text:?} is not an address or a network, such as 127.0.0.1 or 10.0.0.0/8"))
        };
        list.split([',', ' ']).filter(|text| !text.is_empty()).map(network).collect::<Result<_, _>>().map(Self)
    }

    pub fn trusts(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    /// Each proxy adds its peer at the end of the header, and a client can write anything before that. So the sender
    /// is the last address that is no trusted proxy.
    pub(super) fn sender(&self, request: &HttpRequest) -> Option<IpAddr> {
        let mut sender = request.peer_addr()?.ip();
        let lines = request.headers().get_all(X_FORWARDED_FOR).map(|line| String::from_utf8_lossy(line.as_bytes()));
        for hop in lines.collect::<Vec<_>>().join(",").rsplit(',').map(str::trim) {
            match hop.parse().ok().or_else(|| hop.parse().ok().as_ref().map(SocketAddr::ip)) {
                Some(hop) if self.trusts(sender) => sender = hop,
                _ => break,
            }
        }
        Some(sender)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trusted_proxy_is_believed_and_only_about_its_own_peer() {
        let proxies = Proxies::parse("127.0.0.1, 10.0.0.0/8").unwrap();
        let sender = |peer: &str, lines: &[&str]| {
            let request = actix_web::test::TestRequest::default().peer_addr(peer.parse().unwrap());
            let request = lines.iter().fold(request, |request, line| request.append_header((X_FORWARDED_FOR, *line)));
            proxies.sender(&request.to_http_request()).unwrap().to_string()
        };
        assert_eq!(sender("192.0.2.1:1", &["192.0.2.9"]), "192.0.2.1");
        assert_eq!(sender("[::ffff:127.0.0.1]:1", &["10.0.0.7, 192.0.2.9", "192.0.2.2:443, 10.1.1.1"]), "192.0.2.2");
        assert_eq!(sender("127.0.0.1:1", &["192.0.2.9, unknown"]), "127.0.0.1");
        assert_eq!(sender("127.0.0.1:1", &[]), "127.0.0.1");
    }
}
