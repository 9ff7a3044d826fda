//! How the server is doing, for health checks and metrics.

use futures_util::future::LocalBoxFuture;
use std::time::Duration;

use crate::app::App;
use crate::store::Backlog;

pub enum NotReady {
    Stopping,
    DatabaseDown,
}

/// Checks that the server is ready. A full disk leaves it ready, since games can still be read.
pub async fn readiness(app: &App) -> Result<(), NotReady> {
    let answer = tokio::time::timeout(Duration::from_secs(2), app.store.version(0)).await;
    match answer {
        _ if app.wakeups.subscribers.are_closed() => Err(NotReady::Stopping),
        Ok(Ok(_)) => Ok(()),
        _ => Err(NotReady::DatabaseDown),
    }
}

pub struct Figures {
    /// `None` if the database does not answer.
    pub backlog: Option<Backlog>,
    /// Whether the latest write worked.
    pub is_writing: bool,
    pub event_streams: usize,
}

pub async fn figures(app: &App) -> Figures {
    Figures {
        backlog: app.store.backlog(app.now().as_millisecond()).await.ok(),
        is_writing: app.is_writing(),
        event_streams: app.limits.streams.count(),
    }
}

/// One thing that the doctor has tried.
#[derive(Clone)]
pub struct Finding {
    pub subject: &'static str,
    pub grade: Grade,
    /// For a fault, it names the setting to change.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Sound,
    /// A choice that may be a mistake, or something that could not be tried.
    Remark,
    Fault,
}

impl Grade {
    pub fn label(self) -> &'static str {
        match self {
            Self::Sound => "ok",
            Self::Remark => "note",
            Self::Fault => "FAULT",
        }
    }
}

/// Runs the doctor, which knows the settings, for the operator's page, which does not.
pub type Doctor = dyn for<'a> Fn(&'a App) -> LocalBoxFuture<'a, Vec<Finding>> + Send + Sync;
