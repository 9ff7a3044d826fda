//! Settings, from flags and the environment. A wrong one stops the start with a message that names it.

use super::values::{
    contact, creation_key, idle_time, interval, listen, one_of, public_url, reply_address, sender, site_name, switch,
    token_url,
};
use crate::engine::pool::Engines;
use std::net::SocketAddr;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::SignedDuration;
use tracing::level_filters::LevelFilter;

use super::{env_file, environment};
use crate::access::outbound::{Outbound, Policy};
use crate::app::{Key, Keys, SiteInfo};
use crate::domain::address::Address;
use crate::notify::email::{Endpoint, Folder, OAuth, Protocol, Relay, Transport};
use crate::server::{Proxies, Settings};
use crate::store::Location;
use crate::store::schedule::Schedule;

// All settings are read as text, because clap would take an empty variable for a value, and would
// quote a password back.
#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct Flags {
    /// Address to listen on [default: 127.0.0.1:8080]
    #[arg(long, env = "PENPAWN_LISTEN", value_name = "HOST:PORT")]
    pub(super) listen: Option<String>,
    /// Start of every link, as players reach the server [default: from the listening address]
    #[arg(long, env = "PENPAWN_PUBLIC_URL", value_name = "URL")]
    pub(super) public_url: Option<String>,
    #[command(flatten)]
    data: DataFlag,
    /// The database, as sqlite:PATH or postgres://user:password@host/database [default: penpawn.db in the data folder]
    #[arg(long, env = "PENPAWN_DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,
    /// Mail server: smtps://user:password@host, smtp://user:password@host:587?tls=required or smtp://host:port
    #[arg(long, env = "PENPAWN_SMTP_URL", hide_env_values = true, value_name = "URL")]
    pub(super) smtp_url: Option<String>,
    /// The mail server's user, with no need for escaping
    #[arg(long, env = "PENPAWN_SMTP_USER", hide_env_values = true, value_name = "USER")]
    pub(super) smtp_user: Option<String>,
    /// The mail server's password, with no need for escaping
    #[arg(long, env = "PENPAWN_SMTP_PASSWORD", hide_env_values = true, value_name = "PASSWORD")]
    pub(super) smtp_password: Option<String>,
    /// Connections to the mail server at once [default: 3]
    #[arg(long, env = "PENPAWN_SMTP_CONNECTIONS", value_name = "NUMBER")]
    smtp_connections: Option<String>,
    /// Logs in to SMTP and IMAP by XOAUTH2 where there is a user and no password: the provider's token endpoint
    #[arg(long, env = "PENPAWN_OAUTH_TOKEN_URL", value_name = "URL")]
    oauth_token_url: Option<String>,
    /// The OAuth client that the refresh token was issued to
    #[arg(long, env = "PENPAWN_OAUTH_CLIENT_ID", value_name = "TEXT")]
    oauth_client_id: Option<String>,
    /// That client's secret, if it has one
    #[arg(long, env = "PENPAWN_OAUTH_CLIENT_SECRET", hide_env_values = true, value_name = "TEXT")]
    oauth_client_secret: Option<String>,
    /// The refresh token
    #[arg(long, env = "PENPAWN_OAUTH_REFRESH_TOKEN", hide_env_values = true, value_name = "TEXT")]
    oauth_refresh_token: Option<String>,
    /// Sender of all mail, needed with a mail server: chess@example.org or "Name <chess@example.org>"
    #[arg(long, env = "PENPAWN_MAIL_FROM", value_name = "ADDRESS")]
    pub(super) mail_from: Option<String>,
    /// Turns on moves by reply, to this mailbox: play@example.org
    #[arg(long, env = "PENPAWN_REPLY_ADDRESS", value_name = "ADDRESS")]
    pub(super) reply_address: Option<String>,
    /// "off" if the provider does not deliver play+anything@ to play@ [default: on]
    #[arg(long, env = "PENPAWN_REPLY_TAGS", value_name = "on|off")]
    pub(super) reply_tags: Option<String>,
    /// The mailbox to read replies from: imaps://user:password@host, perhaps with /FOLDER
    #[arg(long, env = "PENPAWN_IMAP_URL", hide_env_values = true, value_name = "URL")]
    pub(super) imap_url: Option<String>,
    /// The mailbox's user, with no need for escaping [default: the mail server's]
    #[arg(long, env = "PENPAWN_IMAP_USER", hide_env_values = true, value_name = "USER")]
    pub(super) imap_user: Option<String>,
    /// The mailbox's password, with no need for escaping [default: the mail server's, for the same user]
    #[arg(long, env = "PENPAWN_IMAP_PASSWORD", hide_env_values = true, value_name = "PASSWORD")]
    pub(super) imap_password: Option<String>,
    /// Opens POST /api/v1/inbound-mail to this bearer token; 16 characters or more
    #[arg(long, env = "PENPAWN_INBOUND_SECRET", hide_env_values = true, value_name = "TEXT")]
    inbound_secret: Option<String>,
    /// Opens POST /api/v1/inbound-mail/mailgun/mime to what Mailgun signs with this key
    #[arg(long, env = "PENPAWN_MAILGUN_SIGNING_KEY", hide_env_values = true, value_name = "TEXT")]
    mailgun_signing_key: Option<String>,
    /// Messages a day to all inboxes that were never confirmed [default: 500]
    #[arg(long, env = "PENPAWN_UNCONFIRMED_MAIL_CAP", value_name = "NUMBER")]
    unconfirmed_mail_cap: Option<String>,
    /// Inboxes with no proof that one sender reaches in a day; the rest wait for your word [default: 40]
    #[arg(long, env = "PENPAWN_NEW_INBOXES_PER_DAY", value_name = "NUMBER")]
    new_inboxes_per_day: Option<String>,
    /// Signs links; 16 characters or more [default: made at first start and kept in the database]
    #[arg(long, env = "PENPAWN_SECRET", hide_env_values = true, value_name = "TEXT")]
    secret: Option<String>,
    /// Makes the server private: no game can be created without this key; 8 characters or more
    #[arg(long, env = "PENPAWN_CREATION_KEY", hide_env_values = true, value_name = "TEXT")]
    pub(super) creation_key: Option<String>,
    /// Proxies whose X-Forwarded-For is believed: addresses or networks, separated by commas
    #[arg(long, env = "PENPAWN_TRUSTED_PROXIES", value_name = "127.0.0.1,10.0.0.0/8")]
    pub(super) trusted_proxies: Option<String>,
    /// "off" allows no webhooks [default: on]
    #[arg(long, env = "PENPAWN_WEBHOOKS", value_name = "on|off")]
    webhooks: Option<String>,
    /// Hosts and networks that webhooks may call besides public addresses, separated by commas
    #[arg(long, env = "PENPAWN_WEBHOOK_ALLOW", value_name = "ntfy,10.0.0.0/8")]
    webhook_allow: Option<String>,
    /// "off" sends no Web Push [default: on]
    #[arg(long, env = "PENPAWN_PUSH", value_name = "on|off")]
    push: Option<String>,
    /// Push services that may be called besides those of the usual browsers, separated by commas
    #[arg(long, env = "PENPAWN_PUSH_ALLOW", value_name = "push.example.org")]
    push_allow: Option<String>,
    /// UCI engines for reviews and for level 9, by variant, separated by commas, or off [default: an installed Stockfish and Fairy-Stockfish]
    #[arg(long, env = "PENPAWN_ENGINES", value_name = "chess=PATH,xiangqi=PATH")]
    engines: Option<String>,
    /// Whether players can list their challenges for everybody [default: on, but off on a private server]
    #[arg(long, env = "PENPAWN_CHALLENGE_LIST", value_name = "on|off")]
    challenge_list: Option<String>,
    /// A folder of Syzygy tables, with which games of chess can allow tablebase claims [default: none]
    #[arg(long, env = "PENPAWN_SYZYGY", value_name = "FOLDER")]
    syzygy: Option<String>,
    /// The name on pages and in mail, up to 40 characters [default: Penpawn]
    #[arg(long, env = "PENPAWN_SITE_NAME", value_name = "TEXT")]
    site_name: Option<String>,
    /// How players reach whoever runs the server: a mail address or a web page [default: none]
    #[arg(long, env = "PENPAWN_CONTACT", value_name = "ADDRESS|URL")]
    pub(super) contact: Option<String>,
    /// Makes a backup at this interval, such as 7d, or "never" [default: 24h on SQLite, and otherwise never]
    #[arg(long, env = "PENPAWN_BACKUP_EVERY", value_name = "TIME")]
    backup_every: Option<String>,
    /// How many of those backups are kept [default: 7]
    #[arg(long, env = "PENPAWN_BACKUP_KEEP", value_name = "NUMBER")]
    backup_keep: Option<String>,
    /// Where they go [default: backups in the data folder]
    #[arg(long, env = "PENPAWN_BACKUP_FOLDER", value_name = "FOLDER")]
    backup_folder: Option<String>,
    /// Forgets addresses and abandoned games that have gone unused for so long, such as 365d [default: never]
    #[arg(long, env = "PENPAWN_FORGET_AFTER", value_name = "TIME")]
    forget_after: Option<String>,
    /// Serve Prometheus metrics at /metrics on this address [default: nowhere]
    #[arg(long, env = "PENPAWN_METRICS_LISTEN", value_name = "HOST:PORT")]
    metrics_listen: Option<String>,
    /// "off" lifts the rates and caps on clients and mail, but no size limit [default: on]
    #[arg(long, env = "PENPAWN_RATE_LIMITS", value_name = "on|off")]
    rate_limits: Option<String>,
    /// Form of the log, which goes to standard error [default: text]
    #[arg(long, env = "PENPAWN_LOG_FORMAT", value_name = "text|json")]
    log_format: Option<String>,
    /// "warn" leaves out the line for each request [default: info]
    #[arg(long, env = "PENPAWN_LOG_LEVEL", value_name = "error|warn|info")]
    log_level: Option<String>,
}

#[derive(Clone, clap::Args)]
pub struct DataFlag {
    /// Folder for the database, and for mail while no SMTP server is set [default: ./data]
    #[arg(long, env = "PENPAWN_DATA", value_name = "FOLDER")]
    data: Option<std::ffi::OsString>,
}

/// A value, unless it is blank.
pub(super) fn given(flag: &Option<String>) -> Option<&str> {
    flag.as_deref().filter(|value| !value.trim().is_empty())
}

fn wrong(name: &str, why: impl std::fmt::Display) -> String {
    format!("PENPAWN_{name} (--{}): {why}", name.to_lowercase().replace('_', "-"))
}

fn read<T>(
    name: &str,
    flag: &Option<String>,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>, String> {
    given(flag).map(|value| parse(value.trim()).map_err(|why| wrong(name, why))).transpose()
}

impl DataFlag {
    fn path(&self) -> PathBuf {
        self.data.clone().filter(|path| !path.is_empty()).map_or("data".into(), PathBuf::from)
    }

    pub fn mail_folder(&self) -> Folder {
        Folder(self.path().join("mail"))
    }
}

impl Flags {
    fn oauth(&self) -> Result<Option<Arc<OAuth>>, String> {
        let [client_id, client_secret, refresh_token] =
            [&self.oauth_client_id, &self.oauth_client_secret, &self.oauth_refresh_token]
                .map(|flag| given(flag).map(str::trim));
        let missing = |name| wrong(name, "it is needed with the other PENPAWN_OAUTH settings");
        match read("OAUTH_TOKEN_URL", &self.oauth_token_url, token_url)? {
            None if client_id.or(client_secret).or(refresh_token).is_none() => Ok(None),
            None => Err(missing("OAUTH_TOKEN_URL")),
            Some(url) => {
                let client_id = client_id.ok_or_else(|| missing("OAUTH_CLIENT_ID"))?;
                let refresh_token = refresh_token.ok_or_else(|| missing("OAUTH_REFRESH_TOKEN"))?;
                Ok(Some(Arc::new(OAuth::new(url, client_id, client_secret, refresh_token))))
            }
        }
    }

    fn outbound(&self) -> Result<Outbound, String> {
        let webhooks = Policy::Webhooks(read("WEBHOOK_ALLOW", &self.webhook_allow, str::parse)?.unwrap_or_default());
        let push = Policy::Push(read("PUSH_ALLOW", &self.push_allow, str::parse)?.unwrap_or_default());
        let is_off = |name, flag| read(name, flag, switch).map(|is_on| is_on == Some(false));
        Ok(Outbound {
            webhooks: if is_off("WEBHOOKS", &self.webhooks)? { Policy::Off("PENPAWN_WEBHOOKS") } else { webhooks },
            push: if is_off("PUSH", &self.push)? { Policy::Off("PENPAWN_PUSH") } else { push },
        })
    }

    fn backups(&self, database: &Location) -> Result<Option<Schedule>, String> {
        let count = |text: &str| text.parse().map_err(|_| format!("{text:?} is not a whole number from 1 up"));
        let keep: Option<NonZero<usize>> = read("BACKUP_KEEP", &self.backup_keep, count)?;
        let folder = given(&self.backup_folder).map(PathBuf::from);
        let every = |text: &str| if text.eq_ignore_ascii_case("never") { Ok(None) } else { interval(text).map(Some) };
        let every = match (read("BACKUP_EVERY", &self.backup_every, every)?, database) {
            (Some(every), _) => every,
            (None, Location::Sqlite(_)) => Some(SignedDuration::from_hours(24)),
            (None, Location::Postgres(_)) => None,
        };
        let folder = folder.unwrap_or_else(|| self.data.path().join("backups"));
        Ok(every.map(|every| Schedule { every, keep: keep.map_or(7, NonZero::get), folder }))
    }

    /// The mailbox for replies. What its login leaves out is taken from that of the mail server.
    fn imap(&self, relay: Option<&Relay>, oauth: Option<&Arc<OAuth>>) -> Result<Option<Endpoint>, String> {
        read("IMAP_URL", &self.imap_url, |url| {
            let usual = relay.and_then(|relay| relay.endpoint.login.as_ref());
            Endpoint::parse_with(Protocol::Imap, url, given(&self.imap_user), given(&self.imap_password), oauth, usual)
        })
    }

    pub fn settings(&self) -> Result<Settings, String> {
        env_file::check()?;
        let mut flags = self.clone();
        for (name, flag) in [
            ("DATABASE_URL", &mut flags.database_url),
            ("SMTP_URL", &mut flags.smtp_url),
            ("SMTP_USER", &mut flags.smtp_user),
            ("SMTP_PASSWORD", &mut flags.smtp_password),
            ("OAUTH_CLIENT_SECRET", &mut flags.oauth_client_secret),
            ("OAUTH_REFRESH_TOKEN", &mut flags.oauth_refresh_token),
            ("IMAP_URL", &mut flags.imap_url),
            ("IMAP_USER", &mut flags.imap_user),
            ("IMAP_PASSWORD", &mut flags.imap_password),
            ("INBOUND_SECRET", &mut flags.inbound_secret),
            ("MAILGUN_SIGNING_KEY", &mut flags.mailgun_signing_key),
            ("SECRET", &mut flags.secret),
            ("CREATION_KEY", &mut flags.creation_key),
        ] {
            match environment::from_file(name)? {
                Some(_) if given(flag).is_some() => return Err(wrong(name, "set it or its _FILE, and not both")),
                value => *flag = value.or(flag.take()),
            }
        }
        flags.check()
    }

    fn check(&self) -> Result<Settings, String> {
        let public_url = read("PUBLIC_URL", &self.public_url, public_url)?;
        let oauth = self.oauth()?;
        let count = |text: &str| {
            let count = text.parse().ok().filter(|count: &NonZero<usize>| count.get() <= 64);
            count.ok_or_else(|| format!("{text:?} is not a whole number from 1 to 64"))
        };
        let connections = read("SMTP_CONNECTIONS", &self.smtp_connections, count)?.unwrap_or(Relay::USUAL_CONNECTIONS);
        let user = given(&self.smtp_user);
        let password = given(&self.smtp_password);
        let relay = read("SMTP_URL", &self.smtp_url, |url| {
            Relay::new(Endpoint::parse(Protocol::Smtp, url, user, password, oauth.as_ref())?, connections)
        })?;
        let name = read("SITE_NAME", &self.site_name, site_name)?.unwrap_or(SiteInfo::default().name);
        let database = read("DATABASE_URL", &self.database_url, Location::parse)?
            .unwrap_or_else(|| Location::Sqlite(self.data.path().join("penpawn.db")));
        let backups = self.backups(&database)?;
        let sender = |text: &str| sender(text, &name);
        let mail_from = read("MAIL_FROM", &self.mail_from, sender)?;
        let about = SiteInfo {
            name: name.clone(),
            contact: read("CONTACT", &self.contact, contact)?,
            sender: mail_from.as_ref().map(|from| Address::stored(from.email.to_string())),
            backups_last: backups.as_ref().map(Schedule::lifetime),
            forget_after: read("FORGET_AFTER", &self.forget_after, idle_time)?,
        };
        match &relay {
            Some(_) if mail_from.is_none() => {
                return Err(wrong("MAIL_FROM", "a mail server needs a sender, such as chess@example.org"));
            }
            Some(_) if public_url.is_none() => {
                return Err(wrong(
                    "PUBLIC_URL",
                    "mail needs the URL at which players reach this server, such as https://chess.example.org",
                ));
            }
            None if user.or(password).is_some() => {
                return Err(wrong("SMTP_URL", "a user or password is set, but no mail server"));
            }
            _ => {}
        }
        let takes_tags = read("REPLY_TAGS", &self.reply_tags, switch)?.unwrap_or(true);
        let replies = read("REPLY_ADDRESS", &self.reply_address, |text| reply_address(text, takes_tags))?;
        let imap = self.imap(relay.as_ref(), oauth.as_ref())?;
        match imap {
            Some(_) if replies.is_none() => {
                return Err(wrong("REPLY_ADDRESS", "a mailbox is set, but not its address, such as play@example.org"));
            }
            None if given(&self.imap_user).or(given(&self.imap_password)).is_some() => {
                return Err(wrong("IMAP_URL", "a user or password is set, but no mailbox"));
            }
            _ => {}
        }
        let secret = |text: &str| {
            if text.chars().count() < 16 { Err("it needs 16 characters or more".into()) } else { Ok(text.to_owned()) }
        };
        let cap = |text: &str| text.parse().map_err(|_| format!("{text:?} is not a whole number"));
        let levels = [("error", LevelFilter::ERROR), ("warn", LevelFilter::WARN), ("info", LevelFilter::INFO)];
        let doubts = database.doubts(given(&self.database_url).unwrap_or_default().trim());
        let doubts = doubts.into_iter().map(|doubt| wrong("DATABASE_URL", doubt));
        let is_backup_wanted =
            given(&self.backup_every).is_none() && given(&self.backup_keep).or(given(&self.backup_folder)).is_some();
        let idle_backups = (backups.is_none() && is_backup_wanted)
            .then(|| wrong("BACKUP_EVERY", "PostgreSQL is not backed up without it. Set it to 24h, or to never"));
        Ok(Settings {
            warnings: environment::unknown_variables()
                .into_iter()
                .chain(env_file::overridden())
                .chain(doubts)
                .chain(idle_backups)
                .collect(),
            backups,
            listen: read("LISTEN", &self.listen, listen)?.unwrap_or(SocketAddr::from(([127, 0, 0, 1], 8080))),
            public_url,
            data: self.data.path(),
            database,
            transport: relay
                .map_or_else(|| Transport::Files(self.data.mail_folder()), |relay| Transport::Smtp(Arc::new(relay))),
            mail_from: mail_from.map_or_else(|| sender("penpawn@localhost"), Ok)?,
            about,
            replies,
            imap,
            oauth,
            keys: Keys {
                mailgun: read("MAILGUN_SIGNING_KEY", &self.mailgun_signing_key, secret)?,
                inbound: read("INBOUND_SECRET", &self.inbound_secret, secret)?.map(|secret| Key::new(&secret)),
                creation: read("CREATION_KEY", &self.creation_key, creation_key)?,
            },
            proxies: read("TRUSTED_PROXIES", &self.trusted_proxies, Proxies::parse)?.unwrap_or_default(),
            outbound: self.outbound()?,
            engines: Arc::new(
                read("ENGINES", &self.engines, str::parse)?
                    .unwrap_or_else(|| Engines::installed(&std::env::var_os("PATH").unwrap_or_default())),
            ),
            lists_challenges: read("CHALLENGE_LIST", &self.challenge_list, switch)?,
            syzygy: read("SYZYGY", &self.syzygy, |folder| Ok(folder.into()))?,
            metrics_listen: read("METRICS_LISTEN", &self.metrics_listen, listen)?,
            unconfirmed_mail_cap: read("UNCONFIRMED_MAIL_CAP", &self.unconfirmed_mail_cap, cap)?.unwrap_or(500),
            new_inboxes_per_day: read("NEW_INBOXES_PER_DAY", &self.new_inboxes_per_day, cap)?.unwrap_or(40),
            secret: read("SECRET", &self.secret, secret)?,
            rate_limits: read("RATE_LIMITS", &self.rate_limits, switch)?.unwrap_or(true),
            logs_json: read("LOG_FORMAT", &self.log_format, |text| one_of(text, &[("text", false), ("json", true)]))?
                .unwrap_or(false),
            log_level: read("LOG_LEVEL", &self.log_level, |text| one_of(text, &levels))?.unwrap_or(LevelFilter::INFO),
        })
    }
}
