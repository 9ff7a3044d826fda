//! The use cases, shared by every way in: authorise, load, decide, commit, announce.

mod announce;
mod commit;
mod files;
mod handout;
mod loaded;
mod mail_choices;
mod position;
mod seats;
mod stored;

use std::borrow::Cow;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::{Notify, Semaphore};
use uuid::Uuid;

pub use announce::MailKind;
pub use files::{Imported, Reading};
pub use handout::{Handout, Once};
pub use loaded::{Loaded, Rendered};
pub use mail_choices::{MailChoice, MailChoices};
pub use position::{Setup, replay};
pub use seats::{MailReport, MailState, NewGame, SeatReport, SideChoice};

use crate::game::{Action, Generation, Grant, Moment, Viewer};
use crate::links::Links;
use crate::picture::Scene;
use crate::refusal::{Code, Detail, Refusal};
use crate::rules::{History, Side};
use crate::store::Store;
use crate::text::phrase;

pub struct Service {
    pub store: Store,
    pub links: Links,
    /// False while mail is only written to files.
    pub sends_mail: bool,
    /// Rung after a commit that may have made mail due.
    pub mail_due: Arc<Notify>,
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
    pub fn new(store: Store, links: Links, sends_mail: bool) -> Self {
        // Half the cores at most, so that drawing never starves moves.
        let easels = std::thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
        Self {
            store,
            links,
            sends_mail,
            mail_due: Arc::default(),
            cache: Arc::new(loaded::cache()),
            easels: Arc::new(Semaphore::new(easels)),
            desk: files::Desk::default(),
        }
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
    async fn aside<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
        let easel = self.easels.clone().acquire_owned().await.map_err(unavailable)?;
        tokio::task::spawn_blocking(move || (work(), easel).0).await.map_err(unavailable)
    }
}

/// The present time, as exactly as it is stored.
pub fn now() -> Timestamp {
    Timestamp::from_millisecond(Timestamp::now().as_millisecond()).unwrap_or_default()
}

fn moment() -> Moment {
    // The first six bytes of a version 4 UUID are all random.
    let [a, b, c, d, e, ..] = Uuid::new_v4().into_bytes();
    Moment { now: now(), fresh: Generation([a, b, c, d, e]) }
}

/// A fault of ours: the cause goes to the log, and the caller is asked to come back.
pub fn unavailable(cause: impl std::fmt::Display) -> Refusal {
    tracing::error!(%cause, "a request could not be served");
    Code::Unavailable.because(phrase!("server-unavailable")).with(Detail::RetryAfter(Duration::from_secs(5)))
}
