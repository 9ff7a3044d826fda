//! Guessing a mailbox's servers, and reading one as people type it.

use std::net::IpAddr;

use crate::notify::email::Protocol;

/// The providers whose servers are not `smtp.` and `imap.` before the domain, or not on the usual ports.
const PROVIDERS: [(&[&str], &str, &str); 5] = [
    (&["googlemail.com"], "smtp.gmail.com:465", "imap.gmail.com:993"),
    (&["icloud.com", "me.com", "mac.com"], "smtp.mail.me.com:587", "imap.mail.me.com:993"),
    (&["yahoo.com"], "smtp.mail.yahoo.com:465", "imap.mail.yahoo.com:993"),
    (&["gmx.net", "gmx.de"], "mail.gmx.net:465", "imap.gmx.net:993"),
    (&["posteo.de", "posteo.net"], "posteo.de:465", "posteo.de:993"),
];

/// The likeliest server of an address, as `host:port`.
pub fn guess(protocol: Protocol, address: &str) -> String {
    let domain = address.trim_end_matches('>').rsplit('@').next().unwrap_or_default().to_lowercase();
    match (PROVIDERS.iter().find(|(domains, ..)| domains.contains(&domain.as_str())), protocol) {
        (Some(&(_, smtp, _)), Protocol::Smtp) => smtp.into(),
        (Some(&(_, _, imap)), Protocol::Imap) => imap.into(),
        (None, Protocol::Smtp) => format!("smtp.{domain}:465"),
        (None, Protocol::Imap) => format!("imap.{domain}:993"),
    }
}

/// Turns `host` or `host:port` into a URL, with the encryption that goes with the port. Only this machine gets none.
pub fn url(protocol: Protocol, typed: &str) -> String {
    let (scheme, tls_port) = match protocol {
        Protocol::Smtp => ("smtp", "465"),
        Protocol::Imap => ("imap", "993"),
    };
    let is_loopback = |host: &str| {
        host == "localhost" || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
    };
    match typed.rsplit_once(':') {
        _ if typed.contains("://") => typed.into(),
        Some((host, port)) if port != tls_port && is_loopback(host) => format!("{scheme}://{typed}"),
        Some((_, port)) if port != tls_port => format!("{scheme}://{typed}?tls=required"),
        None if is_loopback(typed) => format!("{scheme}://{typed}"),
        _ => format!("{scheme}s://{typed}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_server_on_another_machine_is_always_encrypted() {
        for (typed, wanted) in [
            ("mail.invalid", "smtps://mail.invalid"),
            ("mail.invalid:465", "smtps://mail.invalid:465"),
            ("mail.invalid:587", "smtp://mail.invalid:587?tls=required"),
            ("[::1]:2525", "smtp://[::1]:2525"),
            ("smtp://mail.invalid:25", "smtp://mail.invalid:25"),
        ] {
            assert_eq!(url(Protocol::Smtp, typed), wanted);
        }
    }
}
