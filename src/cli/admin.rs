//! What the commands on a database share.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use tracing::level_filters::LevelFilter;

use super::settings::{Flags, Settings};
use crate::access::links::Links;
use crate::access::token::Signer;
use crate::app::Service;
use crate::cli::terminal::inert;
use crate::domain::refusal::Refusal;
use crate::notify::email::Transport;
use crate::store::{Access, Location, Store};
use crate::text::Language;

/// Runs a command with its settings. The causes of failures come through the log.
pub fn run(flags: &Flags, command: impl AsyncFnOnce(Settings) -> Result<(), String>) -> Result<(), String> {
    let settings = flags.settings()?;
    super::logging::start(LevelFilter::WARN, false);
    actix_web::rt::System::new().block_on(command(settings))
}

pub fn cannot_open(location: &Location, error: impl Display) -> String {
    format!("cannot open the database {location} (PENPAWN_DATA, PENPAWN_DATABASE_URL): {error}")
}

/// With `signs` false, the secret is not needed, and links are worthless.
pub async fn with_service(
    settings: &Settings,
    access: Access,
    signs: bool,
    work: impl AsyncFnOnce(&Service) -> Result<(), String>,
) -> Result<(), String> {
    let opened = if signs {
        Store::open(&settings.database, access, settings.secret.as_deref()).await
    } else {
        Store::open_unsigned(&settings.database, access)
            .await
            .map(|store| (store, Signer::new(&uuid::Uuid::new_v4().to_string())))
    };
    let (store, signer) = opened.map_err(|error| cannot_open(&settings.database, error))?;
    let links = Links::new(signer, &settings.public_url_at(settings.listen)?);
    let sends_mail = matches!(settings.transport, Transport::Smtp(_));
    let service = Service::start(store, links, sends_mail, Box::new(jiff::Timestamp::now)).await.map_err(failed)?;
    let worked = work(&service).await;
    service.store.close().await;
    worked
}

/// Call it after a write, and before saying that it is done.
pub async fn notify_server(service: &Service) -> Result<(), String> {
    match service.store.notify_server().await.map_err(failed)? {
        true => Ok(()),
        false => Err("the change is stored, but the running server has not taken it in. Restart the server".into()),
    }
}

pub fn failed(error: impl Display) -> String {
    format!("the database failed: {error}")
}

pub fn refused(refusal: Refusal) -> String {
    Language::default().say(&refusal.why)
}

/// A command is worth finishing even if nobody reads on.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{}", inert(&line.to_string()));
}

/// On standard error, and only if that is a terminal.
pub fn progress(length: u64) -> ProgressBar {
    let bar = ProgressBar::new(length).with_finish(indicatif::ProgressFinish::AndClear);
    if let Ok(style) = ProgressStyle::with_template("{msg:16} {wide_bar} {percent}%, {elapsed}") {
        bar.set_style(style);
    }
    bar.enable_steady_tick(std::time::Duration::from_millis(500));
    bar
}
