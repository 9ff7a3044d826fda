//! What the commands on a database share.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use tracing::level_filters::LevelFilter;

use super::settings::Flags;
use crate::app::App;
use crate::app::site::admin;
use crate::cli::terminal::inert;
use crate::domain::refusal::Refusal;
use crate::server::Settings;
use crate::store::Access;
use crate::text::Language;

/// Runs a command with its settings. The causes of failures come through the log.
pub fn run(flags: &Flags, command: impl AsyncFnOnce(Settings) -> Result<(), String>) -> Result<(), String> {
    let settings = flags.settings()?;
    super::logging::start(LevelFilter::WARN, false);
    settings.log_warnings();
    actix_web::rt::System::new().block_on(command(settings))
}

/// Opens the database and runs `work` on the app. If `signs` is false, the secret is not needed, and any link that the
/// app makes is worthless.
pub async fn with_app(
    settings: &Settings,
    access: Access,
    signs: bool,
    work: impl AsyncFnOnce(&App) -> Result<(), String>,
) -> Result<(), String> {
    let (store, signer) =
        if signs { settings.open_store(access).await? } else { settings.open_store_unsigned(access).await? };
    let config = settings.app_config(signer, settings.listen, Box::new(jiff::Timestamp::now))?;
    let app = App::start(store.clone(), config).await.map_err(failed)?;
    let worked = work(&app).await;
    store.close().await;
    worked
}

/// Tells the running server of a change. Call this after a write, and before saying that the write is done.
pub async fn notify_server(app: &App) -> Result<(), String> {
    match admin::notify_server(app).await.map_err(failed)? {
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

/// Prints a line. An error is ignored, since a command is worth finishing even if nobody reads its output.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{}", inert(&line.to_string()));
}

/// Returns a progress bar, which is drawn on standard error, and only if that is a terminal.
pub fn progress(length: u64) -> ProgressBar {
    let bar = ProgressBar::new(length).with_finish(indicatif::ProgressFinish::AndClear);
    if let Ok(style) = ProgressStyle::with_template("{msg:16} {wide_bar} {percent}%, {elapsed}") {
        bar.set_style(style);
    }
    bar.enable_steady_tick(std::time::Duration::from_millis(500));
    bar
}
