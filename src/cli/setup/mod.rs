//! `penpawn setup`: asks for what a server needs, tries each answer, and writes `.env`.
//!
//! The answers are kept as the flags of a server, so they are checked by the same code, and the settings that are
//! already there are the defaults.

mod asking;
mod servers;
mod site;

use std::io::{self, IsTerminal};

use asking::Asker;
use uuid::Uuid;

use super::mail_test::{self, ReplyFault, say};
use super::settings::{Flags, given};
use super::{common, env_file, values};
use crate::domain::address::Address;
use crate::notify::email::{NEEDS_STARTTLS, Protocol, SendError, Transport};
use crate::server::doctor::mail::explain_smtp;
use crate::server::doctor::reach::is_loopback;

/// The answer that leaves something out.
const NONE: &str = "none";

#[derive(clap::Args)]
#[command(
    after_help = "With --yes or with no terminal, nothing is asked: the flags and the present settings are tried, and written if they work."
)]
pub struct Setup {
    /// Ask nothing
    #[arg(long)]
    yes: bool,
    /// Let anybody start games [default: as before, or else only those with a key, which is made up if none is given]
    #[arg(long)]
    public: bool,
    /// How long to wait for the test mail to arrive
    #[arg(long, default_value = "60", value_name = "SECONDS")]
    wait: u32,
    /// For docker-compose.yml: the file is for a server in a container
    #[arg(long, hide = true)]
    for_compose: bool,
    #[command(flatten)]
    flags: Flags,
}

struct Interview<'a> {
    setup: &'a Setup,
    asker: Asker,
    answers: Flags,
    /// What only Docker Compose reads.
    for_compose: Vec<(String, Option<String>)>,
}

fn some(answer: String) -> Option<String> {
    Some(answer).filter(|answer| !answer.is_empty() && !answer.eq_ignore_ascii_case(NONE))
}

impl Setup {
    pub fn run(&self) -> Result<(), String> {
        env_file::check()?;
        let asker = Asker { is_interactive: !self.yes && io::stdin().is_terminal() && io::stdout().is_terminal() };
        let mut interview = Interview { setup: self, asker, answers: self.flags.clone(), for_compose: Vec::new() };
        interview.site()?;
        actix_web::rt::System::new().block_on(interview.mail())?;
        interview.access()?;
        interview.answers.settings().map_err(|why| format!("nothing was written. {why}"))?;
        env_file::write(&interview.settings())?;
        interview.say_what_is_next();
        Ok(())
    }
}

impl Interview<'_> {
    fn site(&mut self) -> Result<(), String> {
        self.asker.explain("Every link starts with the site's address, such as https://chess.example.org.");
        loop {
            let typed = self.asker.line("The site's address", given(&self.answers.public_url).unwrap_or_default())?;
            let typed = if typed.is_empty() || typed.contains("://") { typed } else { format!("https://{typed}") };
            let url = match values::public_url(&typed) {
                Ok(url) => url,
                Err(why) => {
                    self.asker.object(format!("PENPAWN_PUBLIC_URL (--public-url): {why}"))?;
                    continue;
                }
            };
            self.answers.public_url = Some(url.as_str().trim_end_matches('/').into());
            if self.setup.for_compose {
                self.publish(&url);
                say(
                    "note",
                    "from a container the address cannot be tried yet. The doctor does that once the server runs",
                );
                return Ok(());
            }
            self.listen_for(&url);
            let listen = values::listen(given(&self.answers.listen).unwrap_or("127.0.0.1:8080"))?;
            let Err(why) = site::leads_here(&url, listen) else {
                say("ok", format!("{url} leads to {listen}, where the server will listen"));
                return Ok(());
            };
            say("note", format!("{url} does not lead to {listen} yet: {why}"));
            self.asker.explain("If it is spelt right, point its name at this machine. With https://, also put a proxy such as Caddy in front.");
            if self.asker.yes_or_no("Keep this address?", true)? {
                return Ok(());
            }
        }
    }

    /// Chooses where to listen, unless that is set. HTTPS comes through a proxy on this machine, and HTTP directly.
    fn listen_for(&mut self, url: &url::Url) {
        let Flags { listen, trusted_proxies, .. } = self.setup.flags.clone();
        let host = if is_loopback(url) { "127.0.0.1" } else { "0.0.0.0" };
        let direct = url.port().filter(|_| url.scheme() == "http").map(|port| format!("{host}:{port}"));
        self.answers.trusted_proxies =
            trusted_proxies.and_then(some).or(direct.is_none().then(|| "127.0.0.1,::1".into()));
        self.answers.listen = listen.and_then(some).or(direct);
    }

    /// Has Docker Compose hand the file to the server, and open the port or start Caddy, unless the file says how.
    fn publish(&mut self, url: &url::Url) {
        let mut wanted = vec![("ENV_FILE", env_file::NAME.to_owned())];
        match (url.scheme(), url.port(), url.host_str()) {
            ("https", None, Some(domain)) if url.path() == "/" => {
                let has_own_proxy = given(&self.answers.trusted_proxies).is_some();
                if !has_own_proxy && std::env::var_os("COMPOSE_FILE").is_none() {
                    wanted.push(("COMPOSE_FILE", "docker-compose.yml:docker/https.yml".into()));
                    say(
                        "note",
                        "Caddy will serve HTTPS on ports 80 and 443. For a proxy of your own, take COMPOSE_FILE out of .env",
                    );
                }
                wanted.push(("DOMAIN", domain.into()));
            }
            ("http", port, _) => {
                let host = if is_loopback(url) { "127.0.0.1" } else { "0.0.0.0" };
                wanted.push(("PUBLISH", format!("{host}:{}", port.unwrap_or(80))));
            }
            _ => {}
        }
        self.for_compose = wanted.into_iter().map(|(name, value)| (name.into(), Some(value))).collect();
    }

    async fn mail(&mut self) -> Result<(), String> {
        self.asker.explain(
            "Penpawn sends its mail from a mailbox, and reads moves from the replies there. Give it one of its own.\n\
             Most providers want an app password. Answer \"none\" to send no mail for now.",
        );
        let imap = [&mut self.answers.imap_url, &mut self.answers.imap_user, &mut self.answers.imap_password]
            .map(Option::take);
        while let Err(why) = self.mail_out().await? {
            self.asker.object(why)?;
        }
        if self.answers.smtp_url.is_none() {
            return Ok(());
        }
        [self.answers.imap_url, self.answers.imap_user, self.answers.imap_password] = imap;
        let mut asks_login = false;
        while let Err(why) = self.replies_in(asks_login).await? {
            self.asker.object(why)?;
            asks_login = true;
        }
        Ok(())
    }

    /// Asks for the mailbox and its mail server. The inner error says why they do not work.
    async fn mail_out(&mut self) -> Result<Result<(), String>, String> {
        let (asker, answers) = (&self.asker, &mut self.answers);
        let earlier = answers.mail_from.clone().and_then(some);
        let Some(from) = some(asker.line("The mailbox's address", earlier.as_deref().unwrap_or_default())?) else {
            if !asker.is_interactive && given(&answers.smtp_url).is_some() {
                return Ok(Err("PENPAWN_MAIL_FROM (--mail-from): a mail server needs a sender".into()));
            }
            (answers.smtp_url, answers.smtp_user, answers.smtp_password, answers.reply_address) =
                (None, None, None, None);
            answers.mail_from = None;
            say("note", "no mail will be sent. Run `penpawn setup` again when you have a mailbox");
            return Ok(Ok(()));
        };
        let address = match values::sender(&from, "") {
            Ok(mailbox) => mailbox.email.to_string(),
            Err(why) => return Ok(Err(format!("PENPAWN_MAIL_FROM (--mail-from): {why}"))),
        };
        if let Some(earlier) = earlier.filter(|earlier| *earlier != from) {
            (answers.smtp_user, answers.reply_address) = (None, None);
            // A server that was only guessed from the earlier address is guessed anew.
            answers
                .smtp_url
                .take_if(|url| *url == servers::url(Protocol::Smtp, &servers::guess(Protocol::Smtp, &earlier)));
        }
        answers.mail_from = Some(from);
        let password = asker.password("Its password", given(&answers.smtp_password).unwrap_or_default())?;
        let server = ask_server(
            asker,
            "Its server for sending (SMTP)",
            &answers.smtp_url,
            servers::guess(Protocol::Smtp, &address),
        )?;
        answers.smtp_url = Some(servers::url(Protocol::Smtp, &server));
        answers.smtp_password = Some(password).filter(|password| !password.is_empty());
        if answers.smtp_password.is_some() && !server.contains('@') {
            answers.smtp_user =
                some(asker.line("The name to log in with", given(&answers.smtp_user).unwrap_or(&address))?);
        }
        Ok(self.log_in().await)
    }

    /// Tries the mail server. One that wants STARTTLS gets it.
    async fn log_in(&mut self) -> Result<(), String> {
        loop {
            let settings = self.answers.settings()?;
            let Transport::Smtp(relay) = &settings.transport else { return Ok(()) };
            let plain_url = self.answers.smtp_url.as_mut().filter(|url| !url.contains('?'));
            match (relay.try_login(&settings.mail_from.email).await, plain_url) {
                (Ok(()), _) => {
                    say("ok", format!("{} takes our login and our sender", relay.endpoint.host));
                    return Ok(());
                }
                (Err(SendError::Rejected(reply)), Some(url)) if reply.text.starts_with(NEEDS_STARTTLS) => {
                    url.push_str("?tls=required")
                }
                (Err(error), _) => return Err(explain_smtp(&relay.endpoint, &error)),
            }
        }
    }

    /// Asks where replies are read, and sends a mail there. The inner error says why it was not read back.
    async fn replies_in(&mut self, asks_login: bool) -> Result<Result<(), String>, String> {
        let (asker, answers) = (&self.asker, &mut self.answers);
        let from = values::sender(given(&answers.mail_from).unwrap_or_default(), "")?.email.to_string();
        let server = ask_server(
            asker,
            "Its server for reading (IMAP), or \"none\"",
            &answers.imap_url,
            servers::guess(Protocol::Imap, &from),
        )?;
        let Some(server) = some(server) else {
            (answers.imap_url, answers.imap_user, answers.imap_password) = (None, None, None);
            let has_hook = answers.settings().is_ok_and(|it| it.keys.inbound.is_some() || it.keys.mailgun.is_some());
            answers.reply_address.take_if(|_| !has_hook);
            let sent = mail_test::send(
                &answers.settings()?,
                &Address::stored(from.clone()),
                "Penpawn can send mail",
                &Uuid::new_v4().simple().to_string(),
            )
            .await;
            return Ok(sent.inspect(|()| {
                say("note", format!("no mailbox is read for moves. See whether a mail has come to {from}"))
            }));
        };
        answers.imap_url = Some(servers::url(Protocol::Imap, &server));
        answers.reply_address = Some(given(&answers.reply_address).unwrap_or(&from).into());
        if asks_login || answers.smtp_password.is_none() && asker.is_interactive {
            let user = given(&answers.imap_user).or(given(&answers.smtp_user)).unwrap_or(&from);
            answers.imap_user = some(asker.line("The name to log in with there", user)?);
            let password = given(&answers.imap_password).or(given(&answers.smtp_password)).unwrap_or_default();
            answers.imap_password = Some(asker.password("The password there", password)?);
        }
        Ok(self.read_back().await)
    }

    /// Sends a mail and reads it back: with a tag in its address, and if that does not arrive, without one.
    async fn read_back(&mut self) -> Result<(), String> {
        let tags = self.setup.flags.reply_tags.clone().and_then(some);
        let mut fault = String::new();
        for choice in if tags.is_some() { vec![tags] } else { vec![None, Some("off".into())] } {
            self.answers.reply_tags = choice;
            let settings = match self.answers.settings() {
                Ok(settings) => settings,
                // An address may be too long to take a tag.
                Err(why) => {
                    fault = why;
                    continue;
                }
            };
            let Some(address) = &settings.replies else { return Ok(()) };
            say("...", format!("sending a mail, and waiting up to {} seconds for it", self.setup.wait));
            match mail_test::try_replies(&settings, address, self.setup.wait).await {
                Err(ReplyFault::NotDelivered(why)) => fault = why,
                tried => return Ok(tried?),
            }
        }
        self.answers.reply_tags = self.setup.flags.reply_tags.clone();
        Err(fault)
    }

    fn access(&mut self) -> Result<(), String> {
        let (asker, answers) = (&self.asker, &mut self.answers);
        asker.explain(
            "On a private server, starting a game needs a key that you hand out. Whoever is invited needs none.",
        );
        let has_key_file = super::environment::from_file("CREATION_KEY")?.is_some();
        let stays_public = env_file::is_of_public_server() && given(&answers.creation_key).is_none() && !has_key_file;
        let is_public = asker.yes_or_no("May anybody start games?", self.setup.public || stays_public)?;
        if is_public && has_key_file {
            return Err(
                "nothing was written. PENPAWN_CREATION_KEY_FILE keeps the server private, so unset it first".into()
            );
        }
        let made_up = || Uuid::new_v4().simple().to_string()[..12].to_owned();
        let key = given(&answers.creation_key).map_or_else(made_up, str::to_owned);
        answers.creation_key = Some(key).filter(|_| !is_public && !has_key_file);

        asker.explain(
            "Your own address is shown on the page about the site, and is told when mail is reported or held.",
        );
        loop {
            answers.contact = some(asker.line("Your address, or \"none\"", given(&answers.contact).unwrap_or(NONE))?);
            match answers.contact.as_deref().map(values::contact) {
                Some(Err(why)) => asker.object(format!("PENPAWN_CONTACT (--contact): {why}"))?,
                _ => return Ok(()),
            }
        }
    }

    fn settings(&self) -> Vec<(String, Option<String>)> {
        let answers = &self.answers;
        let mut own = vec![
            ("PUBLIC_URL", &answers.public_url),
            ("MAIL_FROM", &answers.mail_from),
            ("SMTP_URL", &answers.smtp_url),
            ("SMTP_USER", &answers.smtp_user),
            ("SMTP_PASSWORD", &answers.smtp_password),
            ("REPLY_ADDRESS", &answers.reply_address),
            ("REPLY_TAGS", &answers.reply_tags),
            ("IMAP_URL", &answers.imap_url),
            ("IMAP_USER", &answers.imap_user),
            ("IMAP_PASSWORD", &answers.imap_password),
            ("CREATION_KEY", &answers.creation_key),
            ("CONTACT", &answers.contact),
            ("TRUSTED_PROXIES", &answers.trusted_proxies),
        ];
        own.extend((!self.setup.for_compose).then_some(("LISTEN", &answers.listen)));
        let own = own.into_iter().map(|(name, value)| (format!("PENPAWN_{name}"), given(value).map(str::to_owned)));
        own.chain(self.for_compose.clone()).collect()
    }

    fn say_what_is_next(&self) {
        common::say("");
        common::say(format!("The settings are in {}.", env_file::NAME));
        if let Some(key) = &self.answers.creation_key {
            common::say(format!("The key for starting games is: {key}"));
        }
        let (start, run) = match self.setup.for_compose {
            true => ("docker compose up -d", "docker compose exec penpawn penpawn"),
            false => ("penpawn", "penpawn"),
        };
        common::say(format!("In this folder, start the server with `{start}`. One that is running needs a restart."));
        common::say(format!(
            "Then `{run} doctor` tries everything, and `{run} admin` prints the link to your own page."
        ));
    }
}

/// Asks for a server. A present URL that holds a login is kept without being shown.
fn ask_server(asker: &Asker, question: &str, present: &Option<String>, guess: String) -> Result<String, String> {
    const HIDDEN: &str = "as before";
    let present = given(present).map_or(guess, str::to_owned);
    let answer = asker.line(question, if present.contains('@') { HIDDEN } else { &present })?;
    Ok(if answer == HIDDEN { present } else { answer })
}
