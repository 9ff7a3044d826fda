//! Which hosts the server calls at a user's request. Without this check, anybody could make the server post to whatever
//! is behind its firewall. The module is pure: the caller looks up the addresses.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use ipnet::{IpNet, Ipv4Net, Ipv6Net};
use url::{Host, Url};

use crate::text::{Phrase, phrase};

const MAX_URL_BYTES: usize = 2000;

/// The push services of Chrome, of Chromium and Chrome's other channels, and of Firefox, Safari and Edge. Each includes
/// its subdomains.
const PUSH_SERVICES: [&str; 5] =
    ["fcm.googleapis.com", "jmt17.google.com", "push.services.mozilla.com", "push.apple.com", "notify.windows.com"];

const fn v4(a: u8, b: u8, c: u8, length: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::new(a, b, c, 0), length)
}

const fn v6(a: u16, b: u16, length: u8) -> Ipv6Net {
    Ipv6Net::new_assert(Ipv6Addr::new(a, b, 0, 0, 0, 0, 0, 0), length)
}

/// IANA's special-purpose blocks that are not globally reachable, and all from multicast up.
const SPECIAL_V4: [Ipv4Net; 14] = [
    v4(0, 0, 0, 8),
    v4(10, 0, 0, 8),
    v4(100, 64, 0, 10),
    v4(127, 0, 0, 8),
    v4(169, 254, 0, 16),
    v4(172, 16, 0, 12),
    v4(192, 0, 0, 24),
    v4(192, 0, 2, 24),
    v4(192, 88, 99, 24),
    v4(192, 168, 0, 16),
    v4(198, 18, 0, 15),
    v4(198, 51, 100, 24),
    v4(203, 0, 113, 24),
    v4(224, 0, 0, 3),
];
const GLOBAL_V6: Ipv6Net = v6(0x2000, 0, 3);
/// The special blocks within `GLOBAL_V6`: protocols that wrap IPv4 addresses (Teredo, 6to4), and documentation.
const SPECIAL_V6: [Ipv6Net; 4] = [v6(0x2001, 0, 23), v6(0x2002, 0, 16), v6(0x2001, 0xdb8, 32), v6(0x3fff, 0, 20)];

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => !SPECIAL_V4.iter().any(|block| block.contains(&address)),
        IpAddr::V6(address) => GLOBAL_V6.contains(&address) && !SPECIAL_V6.iter().any(|block| block.contains(&address)),
    }
}

fn is_within(name: &str, domain: &str) -> bool {
    name.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

/// The hosts and networks that the operator allows besides the usual ones.
#[derive(Clone, Debug, Default)]
pub struct AllowList {
    names: Vec<String>,
    networks: Vec<IpNet>,
}

impl FromStr for AllowList {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let mut allowed = Self::default();
        for entry in list.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let network = entry.parse::<IpNet>().or_else(|_| entry.parse::<IpAddr>().map(IpNet::from));
            match (network, Host::parse(entry)) {
                (Ok(network), _) => allowed.networks.push(network),
                (_, Ok(Host::Domain(name))) if !name.contains(['*', ';']) => {
                    allowed.names.push(name.trim_end_matches('.').into());
                }
                _ => return Err(format!("{entry:?} is no host name, address or network. Leave out scheme and port")),
            }
        }
        Ok(allowed)
    }
}

impl AllowList {
    fn has_address(&self, address: IpAddr) -> bool {
        self.networks.iter().any(|network| network.contains(&address.to_canonical()))
    }

    fn has_name(&self, name: &str) -> bool {
        self.names.iter().any(|allowed| allowed == name)
    }
}

/// A URL's host.
enum Target<'a> {
    Name(&'a str),
    Address(IpAddr),
}

fn target(url: &Url) -> Option<Target<'_>> {
    Some(match url.host()? {
        Host::Domain(name) => Target::Name(name.trim_end_matches('.')),
        Host::Ipv4(address) => Target::Address(address.into()),
        Host::Ipv6(address) => Target::Address(address.into()),
    })
}

/// Where one kind of channel may call.
#[derive(Clone, Debug)]
pub enum Policy {
    /// Allows public addresses, and the hosts and networks on the list.
    Webhooks(AllowList),
    /// Allows the known push services at public addresses, and the hosts and networks on the list.
    Push(AllowList),
    /// Allows nothing. The value is the name of the setting that turned the channel off.
    Off(&'static str),
}

impl Policy {
    pub fn is_on(&self) -> bool {
        !matches!(self, Self::Off(_))
    }

    /// Reads a URL as somebody typed it, and refuses one that could never be called.
    pub fn read_url(&self, text: &str) -> Result<Url, Phrase> {
        let url = Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.filter(|url| url.as_str().len() <= MAX_URL_BYTES);
        let mut url = url.ok_or(phrase!("channel-url-unreadable", most = MAX_URL_BYTES))?;
        url.set_fragment(None);
        self.check_url(&url).map(|()| url)
    }

    /// Makes the checks that are possible without looking up the host's name.
    pub fn check_url(&self, url: &Url) -> Result<(), Phrase> {
        match (self, target(url)) {
            (Self::Off(setting), _) => Err(phrase!("channel-off", setting = *setting)),
            (_, Some(Target::Address(address))) if self.allows(url, address) => Ok(()),
            (Self::Webhooks(list) | Self::Push(list), Some(Target::Name(name))) if list.has_name(name) => Ok(()),
            (Self::Webhooks(_), Some(Target::Name(name))) if is_within(name, "localhost") => {
                self.allows(url, Ipv4Addr::LOCALHOST.into()).then_some(()).ok_or(phrase!("webhook-not-public"))
            }
            // A host name without a dot belongs to the local network, such as another container's name.
            (Self::Webhooks(list), Some(Target::Name(name))) if name.contains('.') || !list.networks.is_empty() => {
                Ok(())
            }
            (Self::Webhooks(_), _) => Err(phrase!("webhook-not-public")),
            (Self::Push(_), _) => is_push_service(url).then_some(()).ok_or(phrase!("push-service-unknown")),
        }
    }

    /// Whether a call to the URL may connect to an address that its host has.
    pub fn allows(&self, url: &Url, address: IpAddr) -> bool {
        let is_listed = |list: &AllowList| {
            list.has_address(address) || matches!(target(url), Some(Target::Name(name)) if list.has_name(name))
        };
        match self {
            Self::Off(_) => false,
            Self::Webhooks(list) => is_listed(list) || is_public(address),
            Self::Push(list) => is_listed(list) || is_push_service(url) && is_public(address),
        }
    }
}

fn is_push_service(url: &Url) -> bool {
    let is_known = |name| PUSH_SERVICES.iter().any(|service| is_within(name, service));
    url.scheme() == "https" && url.port().is_none() && matches!(target(url), Some(Target::Name(name)) if is_known(name))
}

#[derive(Clone, Debug)]
pub struct Outbound {
    pub webhooks: Policy,
    pub push: Policy,
}

impl Default for Outbound {
    fn default() -> Self {
        Self { webhooks: Policy::Webhooks(AllowList::default()), push: Policy::Push(AllowList::default()) }
    }
}

#[cfg(test)]
mod tests {
    //! Nothing here opens a socket.

    use super::*;

    fn webhooks(list: &str) -> Policy {
        Policy::Webhooks(list.parse().unwrap())
    }

    #[test]
    fn a_url_that_names_no_public_host_is_refused_however_it_is_spelled() {
        let private = "127.0.0.1 127.1 2130706433 0x7f.0.0.1 0177.0.0.1 ①②⑦.0.0.1 0.0.0.0 10.1.2.3 172.31.255.255 \
            192.168.0.1 169.254.169.254 100.100.100.200 198.19.0.1 224.0.0.1 255.255.255.255 [::1] [::] [fd00::1] \
            [fe80::1] [ff02::1] [::ffff:10.0.0.1] [::10.0.0.1] [64:ff9b::a00:1] [2002:a00:1::] [2001::1] localhost \
            LOCALHOST. app.localhost database example.org@127.0.0.1";
        for host in private.split_whitespace() {
            let refused = webhooks("").read_url(&format!("http://{host}:9/hook"));
            assert_eq!(refused, Err(phrase!("webhook-not-public")), "{host}");
        }
        for host in ["example.org", "172.32.0.1", "100.128.0.1", "[2a00::1]", "[::ffff:172.32.0.1]"] {
            assert!(webhooks("").read_url(&format!(" https://{host}:9/hook ")).is_ok(), "{host}");
        }
        for text in ["", "example.org/hook", "ftp://example.org/", "file:///etc/hosts"] {
            assert!(webhooks("").read_url(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_name_is_judged_by_the_address_that_it_has() {
        let url = "https://hooks.example.org:9/".parse().unwrap();
        let allows = |list, address: &str| webhooks(list).allows(&url, address.parse().unwrap());
        assert!(allows("", "172.32.0.1"));
        assert!(!allows("", "10.0.0.7") && !allows("10.0.1.0/24, example.org", "10.0.0.7"));
        assert!(allows("10.0.0.0/24", "10.0.0.7") && allows("10.0.0.7", "::ffff:10.0.0.7"));
        assert!(allows("other.example, Hooks.Example.org", "10.0.0.7"));
        assert!(!Policy::Off("X").allows(&url, "172.32.0.1".parse().unwrap()));
    }

    #[test]
    fn push_goes_only_to_known_and_listed_services() {
        let push = |list: &str, url| Policy::Push(list.parse().unwrap()).read_url(url).is_ok();
        assert!(push("", "https://fcm.googleapis.com/a") && push("", "https://web.push.apple.com/a"));
        assert!(push("", "https://jmt17.google.com/fcm/send/a") && !push("", "https://www.google.com/a"));
        for url in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:9/a",
            "https://notpush.apple.com/a",
            "https://push.apple.com.example.org/a",
            "https://172.32.0.1/a",
        ] {
            assert!(!push("", url), "{url}");
        }
        assert!(push("push.example.org", "https://push.example.org:9/a") && push("127.0.0.1", "http://127.0.0.1:9/a"));
    }

    #[test]
    fn a_list_entry_that_would_never_match_is_refused() {
        for entry in ["https://example.org", "example.org:8080", "*.example.org", "10.0.0.0/33", "a b"] {
            assert!(entry.parse::<AllowList>().is_err(), "{entry}");
        }
    }
}
