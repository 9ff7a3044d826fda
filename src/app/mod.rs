//! The use cases, shared by every way in: authorise, load, decide, commit, announce.

mod admin;
mod announce;
mod cache;
mod commit;
mod computer;
mod deadlines;
mod files;
mod issued;
pub mod jobs;
mod live;
mod mail_choices;
mod my_games;
mod position;
mod rematch;
mod replies;
mod seats;
#[cfg(test)]
pub mod tests;
mod time;
pub mod view;

use std::borrow::Cow;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, Semaphore};

pub use admin::MailedSeats;
pub use announce::turn_in;
pub use cache::{CachedGame, Rendered};
pub use computer::advise;
pub use files::{Imported, ParsedFile};
pub use issued::{IdempotencyKey, IssuedLinks};
pub use live::Subscription;
pub use mail_choices::{MailChoice, MailChoices};
pub use my_games::{LeaveReport, MyGames, MySeat};
pub use position::{Setup, replay};
pub use rematch::RematchReport;
pub use seats::{MailReport, MailState, NewGame, SeatReport, SideChoice};
pub use time::{HEARTBEAT, TimeSource, after_restore};

use crate::access::links::Links;
use crate::domain::game::{Action, Grant, Viewer};
use crate::domain::refusal::{Code, Detail, Refusal};
use crate::picture::Scene;
use crate::rules::{History, Side};
use crate::store::{Store, StoreError};
use crate::text::phrase;

pub struct Service {
    pub store: Store,
    pub links: Links,
    /// False while mail is only written to files.
    pub sends_mail: bool,
    /// Rung after a commit that may have made mail due.
    pub mail_due: Arc<Notify>,
    /// Rung when mail is worth trying at once, whatever the mail server said last.
    pub mail_retry: Notify,
    /// Rung after a commit that leaves the computer something to do.
    pub computer_due: Arc<Notify>,
    pub alarm: Arc<deadlines::Alarm>,
    pub subscribers: Arc<live::Subscribers>,
    time: TimeSource,
    uptime: time::UptimeCell,
    cache: Arc<cache::Cache>,
    blocking_slots: Arc<Semaphore>,
    import_limits: files::ImportLimits,
}

/// A game, opened by one link.
pub struct Visit {
    pub cached: Arc<CachedGame>,
    pub viewer: Viewer,
}

impl Visit {
    /// The game's history, or its first `ply` plies.
    pub fn history(&self, ply: Option<u32>) -> Result<Cow<'_, History>, Refusal> {
        let history = &self.cached.game.history;
        let until = |ply| {
            history.until(ply as usize).map(Cow::Owned).ok_or_else(|| Refusal::invalid("ply", history.no_such_ply()))
        };
        ply.map_or(Ok(Cow::Borrowed(history)), until)
    }

    /// The side from which this link's holder sees the board.
    pub fn near_side(&self) -> Side {
        let invited = self.cached.game.open_seat().filter(|_| self.viewer == Viewer::Invitation);
        self.viewer.side().or(invited).unwrap_or(Side::White)
    }
}

impl Service {
    pub async fn start(store: Store, links: Links, sends_mail: bool, time: TimeSource) -> Result<Self, StoreError> {
        // Half the cores at most, so that drawing never starves moves.
        let blocking_slots = std::thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
        let service = Self {
            store,
            links,
            sends_mail,
            mail_due: Arc::default(),
            mail_retry: Notify::new(),
            computer_due: Arc::default(),
            cache: Arc::new(cache::cache()),
            blocking_slots: Arc::new(Semaphore::new(blocking_slots)),
            import_limits: files::ImportLimits::default(),
            alarm: Arc::default(),
            subscribers: Arc::default(),
            time,
            uptime: time::UptimeCell::default(),
        };
        service.recall_uptime().await?;
        Ok(service)
    }

    pub async fn visit(&self, grant: Grant) -> Result<Visit, Refusal> {
        let cached = self.load(grant.game).await?;
        Ok(Visit { viewer: cached.game.viewer(grant)?, cached })
    }

    pub async fn act(&self, grant: Grant, action: &Action, expected_revision: Option<u32>) -> Result<Visit, Refusal> {
        let cached = self.change(grant.game, |game, at| game.act(grant, action, expected_revision, at)).await?;
        Ok(Visit { cached, viewer: grant.role.viewer() })
    }

    pub async fn png(&self, scene: Scene) -> Result<Vec<u8>, Refusal> {
        self.run_blocking(move || scene.png()).await?.map_err(unavailable)
    }

    /// Runs work that takes milliseconds or more, away from the request threads.
    pub async fn run_blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let slot = self.blocking_slots.clone().acquire_owned().await.map_err(unavailable)?;
        tokio::task::spawn_blocking(move || (work(), slot).0).await.map_err(unavailable)
    }
}

/// A fault of ours: the cause goes to the log, and the caller is asked to come back.
pub fn unavailable(cause: impl std::fmt::Display) -> Refusal {
    tracing::error!(%cause, "a request could not be served");
    Code::Unavailable.because(phrase!("server-unavailable")).with(Detail::RetryAfter(Duration::from_secs(5)))
}
