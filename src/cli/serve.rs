//! `penpawn serve`.

use std::io;

use super::logging;
use crate::server::{self, Settings};

pub fn run(settings: Settings) -> Result<(), String> {
    logging::start(settings.log_level, settings.logs_json);
    // Every event stream is two open files, and the usual soft limit is 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(65_536) {
        tracing::warn!(%error, "the limit on open files could not be raised");
    }
    let system = actix_web::rt::System::new();
    system.block_on(async {
        let stop = stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;
        server::run(settings, Box::new(jiff::Timestamp::now), stop).await
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("stopping");
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async {
        let _ = tokio::signal::ctrl_c().await;
    })
}
