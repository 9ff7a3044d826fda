//! Following a tournament as it changes.

use std::time::Duration;

use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::app::App;
use crate::app::games::live::{Subscription, subscribe};
use crate::app::limits::Client;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::TournamentGrant;
use crate::store::format::game::key;

/// Only a write on this replica wakes a follower, so it also looks this often.
const LOOK_AGAIN: Duration = Duration::from_secs(2);
/// A large tournament takes long to show, so changes that come this close together are shown as one.
const GATHER: Duration = Duration::from_millis(250);

pub struct Follower {
    id: Uuid,
    seen: Option<i64>,
    subscription: Subscription,
}

/// Checks the link, and subscribes. Read the tournament after this, so that no change falls in between.
pub async fn follow(app: &App, client: Client, grant: TournamentGrant) -> Result<Follower, Refusal> {
    super::open(app, grant).await?;
    Ok(Follower {
        id: grant.tournament,
        seen: None,
        subscription: subscribe(app, client, key(grant.tournament), None)?,
    })
}

impl Follower {
    /// Whether the tournament has another version than when this was last asked.
    pub async fn has_news(&mut self, app: &App) -> Result<bool, Refusal> {
        let version = super::load(app, self.id).await?.version;
        Ok(self.seen.replace(version) != Some(version))
    }

    /// Waits until there may be news. False if none will come.
    pub async fn next_change(&mut self) -> bool {
        let is_open = timeout(LOOK_AGAIN, self.subscription.next_change()).await.unwrap_or(true);
        if is_open {
            sleep(GATHER).await;
        }
        is_open
    }
}
