//! The mail server that we hand messages to, as its URL describes it.

use std::net::IpAddr;

use lettre::transport::smtp::authentication::Credentials;
use lettre::transport::smtp::client::TlsParameters;
use percent_encoding::percent_decode_str;
use url::Url;

pub struct Relay {
    pub host: String,
    pub port: u16,
    pub(super) security: Security,
    pub(super) credentials: Option<Credentials>,
}

pub(super) enum Security {
    Plain,
    StartTls(TlsParameters),
    Tls(TlsParameters),
}

impl Relay {
    /// The error never quotes the URL, which may hold a password.
    pub fn parse(url: &str, user: Option<&str>, password: Option<&str>) -> Result<Self, String> {
        const FORMS: &str = "write smtps://user:password@host, smtp://user:password@host:587?tls=required or smtp://host:port. \
            PENPAWN_SMTP_USER and PENPAWN_SMTP_PASSWORD spare the escaping of characters such as / ? # and @";
        let url = Url::parse(url)
            .ok()
            .filter(|url| matches!(url.path(), "" | "/") && url.fragment().is_none())
            .ok_or(FORMS)?;
        let host = url.host_str().filter(|host| !host.is_empty()).ok_or(FORMS)?.trim_matches(['[', ']']).to_owned();
        let tls = || TlsParameters::new(host.clone()).map_err(|error| format!("TLS cannot be set up: {error}"));
        // Strict, because a mistyped parameter must never turn encryption off.
        let (security, default_port) = match (url.scheme(), url.query()) {
            ("smtps", None) => (Security::Tls(tls()?), 465),
            ("smtp", Some("tls=required")) => (Security::StartTls(tls()?), 587),
            ("smtp", None | Some("tls=none")) => (Security::Plain, 25),
            ("smtp", Some(_)) => return Err("the only parameters are ?tls=required and ?tls=none".into()),
            ("smtps", Some(_)) => return Err("smtps:// always uses TLS, and takes no parameters".into()),
            _ => return Err(FORMS.into()),
        };

        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let user = user.map(str::to_owned).or_else(|| Some(decoded(url.username())).filter(|user| !user.is_empty()));
        let credentials = match (user, password.map(str::to_owned).or_else(|| url.password().map(decoded))) {
            (Some(user), Some(password)) => Some(Credentials::new(user, password)),
            (None, None) => None,
            (Some(_), None) => return Err("there is a user but no password. Set PENPAWN_SMTP_PASSWORD".into()),
            (None, Some(_)) => return Err("there is a password but no user. Set PENPAWN_SMTP_USER".into()),
        };
        let relay = Self { port: url.port().unwrap_or(default_port), host, security, credentials };
        let is_plain_by_default = matches!(relay.security, Security::Plain) && url.query().is_none();
        if is_plain_by_default && relay.credentials.is_some() && !relay.is_loopback() {
            return Err("the password would travel unencrypted. Use smtps:// or add ?tls=required, or add ?tls=none if you mean it".into());
        }
        Ok(relay)
    }

    pub fn is_loopback(&self) -> bool {
        self.host.eq_ignore_ascii_case("localhost") || self.host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_has_its_port_and_its_security() {
        let relay = |url| Relay::parse(url, None, None).unwrap();
        assert!(matches!(relay("smtps://mail.example"), Relay { port: 465, security: Security::Tls(_), .. }));
        assert!(matches!(
            relay("smtp://mail.example?tls=required"),
            Relay { port: 587, security: Security::StartTls(_), .. }
        ));
        assert!(matches!(relay("smtp://mail.example:2525"), Relay { port: 2525, security: Security::Plain, .. }));
        assert!(relay("smtp://[::1]").is_loopback());
        let escaped = relay("smtps://ada%40example.org:p%2Fw@mail.example").credentials;
        assert!(escaped == Some(Credentials::new("ada@example.org".into(), "p/w".into())));
    }

    #[test]
    fn a_slip_never_turns_encryption_off_or_shows_the_password() {
        for url in [
            "smtp://ada:hunter2@mail.example?tls=requried",
            "smtp://ada:hunter2@mail.example",
            "smtps://ada:hunter2/x@mail.example",
            "smtps://ada:25#hunter2@mail.example",
            "https://ada:hunter2@mail.example",
            "mail.example:587",
        ] {
            assert!(!Relay::parse(url, None, None).err().unwrap().contains("hunter2"), "{url}");
        }
    }
}
