//! A mail server, as its URL describes it.

use std::net::IpAddr;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use url::Url;

use super::OAuth;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Smtp,
    Imap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Security {
    Plain,
    StartTls,
    Tls,
}

/// A mail server and its login. It has no `Debug`, since it holds a password.
#[derive(Clone)]
pub struct Endpoint {
    pub host: String,
    pub port: u16,
    pub security: Security,
    pub login: Option<Login>,
    /// The folder to read, for IMAP only.
    pub folder: String,
}

#[derive(Clone)]
pub struct Login {
    pub user: String,
    pub secret: Secret,
}

#[derive(Clone)]
pub enum Secret {
    Password(String),
    OAuth(Arc<OAuth>),
}

impl Endpoint {
    /// The error never quotes the URL, which may hold a password.
    pub fn parse(
        protocol: Protocol,
        url: &str,
        user: Option<&str>,
        password: Option<&str>,
        oauth: Option<&Arc<OAuth>>,
    ) -> Result<Self, String> {
        Self::parse_with(protocol, url, user, password, oauth, None)
    }

    /// Like `parse`, with a `usual` login for a missing user, and for that user's missing password.
    pub fn parse_with(
        protocol: Protocol,
        url: &str,
        user: Option<&str>,
        password: Option<&str>,
        oauth: Option<&Arc<OAuth>>,
        usual: Option<&Login>,
    ) -> Result<Self, String> {
        let (scheme, setting, [plain, starttls, tls]) = match protocol {
            Protocol::Smtp => ("smtp", "PENPAWN_SMTP", [25, 587, 465]),
            Protocol::Imap => ("imap", "PENPAWN_IMAP", [143, 143, 993]),
        };
        let forms = format!(
            "write {scheme}s://user:password@host, {scheme}://user:password@host:{starttls}?tls=required or \
            {scheme}://host:port. {setting}_USER and {setting}_PASSWORD spare the escaping of characters such as / ? # and @"
        );
        // An @ in the path is the rest of a password with a slash in it.
        let is_path_fine = |path: &str| matches!(path, "" | "/") || (protocol == Protocol::Imap && !path.contains('@'));
        let url =
            Url::parse(url).ok().filter(|url| is_path_fine(url.path()) && url.fragment().is_none()).ok_or(&forms)?;
        let host = url.host_str().filter(|host| !host.is_empty()).ok_or(&forms)?.trim_matches(['[', ']']).to_owned();
        // Strict, because a mistyped parameter must never turn encryption off.
        let (security, default_port) = match (url.scheme().strip_prefix(scheme), url.query()) {
            (Some("s"), None) => (Security::Tls, tls),
            (Some(""), Some("tls=required")) => (Security::StartTls, starttls),
            (Some(""), None | Some("tls=none")) => (Security::Plain, plain),
            (Some(""), Some(_)) => return Err("the only parameters are ?tls=required and ?tls=none".into()),
            (Some("s"), Some(_)) => return Err(format!("{scheme}s:// always uses TLS, and takes no parameters")),
            _ => return Err(forms),
        };

        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let user = user.map(str::to_owned).or_else(|| Some(decoded(url.username())).filter(|user| !user.is_empty()));
        let password = password.map(str::to_owned).or_else(|| url.password().map(decoded)).map(Secret::Password);
        let user = user.or(usual.map(|usual| usual.user.clone()));
        let password =
            password.or(usual.filter(|usual| user.as_ref() == Some(&usual.user)).map(|usual| usual.secret.clone()));
        let token = oauth.filter(|_| user.is_some()).cloned().map(Secret::OAuth);
        let login = match (user, password.or(token)) {
            (Some(user), Some(secret)) => Some(Login { user, secret }),
            (None, None) if protocol == Protocol::Smtp => None,
            (None, None) => return Err(format!("it needs a login. Set {setting}_USER and {setting}_PASSWORD")),
            (Some(_), None) => {
                return Err(format!(
                    "there is a user but no password. Set {setting}_PASSWORD, or the PENPAWN_OAUTH settings"
                ));
            }
            (None, Some(_)) => return Err(format!("there is a password but no user. Set {setting}_USER")),
        };
        let folder =
            Some(decoded(url.path().trim_matches('/'))).filter(|folder| !folder.is_empty()).unwrap_or("INBOX".into());
        let endpoint = Self { port: url.port().unwrap_or(default_port), host, security, login, folder };
        if security == Security::Plain && url.query().is_none() && endpoint.login.is_some() && !endpoint.is_loopback() {
            return Err(format!(
                "the password would travel unencrypted. Use {scheme}s:// or add ?tls=required, or add ?tls=none if you mean it"
            ));
        }
        Ok(endpoint)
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
        let relay = |url| Endpoint::parse(Protocol::Smtp, url, None, None, None).unwrap();
        assert!(matches!(relay("smtps://mail.example"), Endpoint { port: 465, security: Security::Tls, .. }));
        assert!(matches!(
            relay("smtp://mail.example?tls=required"),
            Endpoint { port: 587, security: Security::StartTls, .. }
        ));
        assert!(matches!(relay("smtp://mail.example:2525"), Endpoint { port: 2525, security: Security::Plain, .. }));
        assert!(relay("smtp://[::1]").is_loopback());
        let Login { user, secret } = relay("smtps://ada%40example.org:p%2Fw@mail.example").login.unwrap();
        assert!(user == "ada@example.org" && matches!(secret, Secret::Password(password) if password == "p/w"));
        let inbox =
            Endpoint::parse(Protocol::Imap, "imaps://mail.example/Chess%20moves", Some("ada"), Some("pw"), None)
                .unwrap();
        assert_eq!((inbox.port, inbox.folder.as_str()), (993, "Chess moves"));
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
            for (protocol, url) in [(Protocol::Smtp, url.to_owned()), (Protocol::Imap, url.replace("smtp", "imap"))] {
                assert!(!Endpoint::parse(protocol, &url, None, None, None).err().unwrap().contains("hunter2"), "{url}");
            }
        }
    }
}
