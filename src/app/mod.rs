//! The use cases, shared by every way in: authorise, load, decide, commit, announce.

mod admin;
mod announce;
mod commit;
mod computer;
mod deadlines;
mod files;
mod handout;
pub mod jobs;
mod live;
mod loaded;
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
pub use announce::{MailDetail, MailKind, turn_in};
pub use computer::advise;
pub use files::{Imported, Reading};
pub use handout::{Handout, Once};
pub use live::Following;
pub use loaded::{Loaded, Rendered};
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
    pub followers: Arc<live::Followers>,
    time: TimeSource,
    uptime: time::Watch,
    cache: Arc<loaded::Cache>,
    easels: Arc<Semaphore>,
    desk: files::Desk,
}

/// A game, opened by one link.
pub struct Visit {
    pub loaded: Arc<Loaded>,
    pub viewer: Viewer,
}

impl Visit {
    /// The game's history, or its first `ply` plies.
    pub fn history(&self, ply: Option<u32>) -> Result<Cow<'_, History>, Refusal> {
        let history = &self.loaded.game.history;
        let until = |ply| {
            history.until(ply as usize).map(Cow::Owned).ok_or_else(|| Refusal::invalid("ply", history.no_such_ply()))
        };
        ply.map_or(Ok(Cow::Borrowed(history)), until)
    }

    /// The side from which this link's holder sees the board.
    pub fn near_side(&self) -> Side {
        let invited = self.loaded.game.open_seat().filter(|_| self.viewer == Viewer::Invitation);
        self.viewer.side().or(invited).unwrap_or(Side::White)
    }
}

impl Service {
    pub async fn start(store: Store, links: Links, sends_mail: bool, time: TimeSource) -> Result<Self, StoreError> {
        // Half the cores at most, so that drawing never starves moves.
        let easels = std::thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
        let service = Self {
            store,
            links,
            sends_mail,
            mail_due: Arc::default(),
            mail_retry: Notify::new(),
            computer_due: Arc::default(),
            cache: Arc::new(loaded::cache()),
            easels: Arc::new(Semaphore::new(easels)),
            desk: files::Desk::default(),
            alarm: Arc::default(),
            followers: Arc::default(),
            time,
            uptime: time::Watch::default(),
        };
        service.recall_uptime().await?;
        Ok(service)
    }

    pub async fn visit(&self, grant: Grant) -> Result<Visit, Refusal> {
        let loaded = self.load(grant.game).await?;
        Ok(Visit { viewer: loaded.game.viewer(grant)?, loaded })
    }

    pub async fn act(&self, grant: Grant, action: &Action, cited: Option<u32>) -> Result<Visit, Refusal> {
        let loaded = self.change(grant.game, |game, at| game.act(grant, action, cited, at)).await?;
        Ok(Visit { loaded, viewer: grant.role.viewer() })
    }

    pub async fn png(&self, scene: Scene) -> Result<Vec<u8>, Refusal> {
        self.aside(move || scene.png()).await?.map_err(unavailable)
    }

    /// Runs work that takes milliseconds or more, away from the request threads.
    pub async fn aside<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
        let easel = self.easels.clone().acquire_owned().await.map_err(unavailable)?;
        tokio::task::spawn_blocking(move || (work(), easel).0).await.map_err(unavailable)
    }
}

/// A fault of ours: the cause goes to the log, and the caller is asked to come back.
pub fn unavailable(cause: impl std::fmt::Display) -> Refusal {
    tracing::error!(%cause, "a request could not be served");
    Code::Unavailable.because(phrase!("server-unavailable")).with(Detail::RetryAfter(Duration::from_secs(5)))
}
