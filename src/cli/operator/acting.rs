//! Carrying out an operator's act from the command line.

use std::io::{self, Write};

use crate::app::App;
use crate::app::site::operator::{self, Act, Done, Via};
use crate::cli::common::{self, notify_server, say, with_app};
use crate::cli::settings::Flags;
use crate::store::Access;

/// Runs a command on the database, whether or not a server is running.
pub fn run(flags: &Flags, work: impl AsyncFnOnce(&App) -> Result<(), String>) -> Result<(), String> {
    common::run(flags, async |settings| with_app(&settings, Access::Beside, true, work).await)
}

/// Carries out an act, and prints what came of it. One that cannot be undone needs `is_confirmed`.
pub async fn perform(app: &App, act: Act, is_confirmed: bool) -> Result<(), String> {
    if let Some(warning) = act.warning(app).await? {
        say(warning);
        if !is_confirmed {
            return Err("nothing was changed. Add --yes to do this for good".into());
        }
    }
    let done = operator::perform(app, Via::Command, &act).await?;
    if act.changes_anything() {
        notify_server(app).await?;
    }
    match done {
        Done::Said(text) | Done::Link(text) => say(text),
        Done::File(file) => {
            return io::stdout().write_all(file.text.as_bytes()).or_else(crate::cli::unless_pipe_closed);
        }
    }
    Ok(())
}
