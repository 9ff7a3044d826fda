//! Following a tournament.

use std::sync::Arc;

use super::{TournamentLink, example};
use crate::app::tournaments;
use crate::app::tournaments::live::{Follower, follow};
use crate::domain::refusal::Refusal;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::input::NoQuery;
use crate::server::api::shared::streams::{self, Listener};
use crate::server::http::Answer;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(follow_tournament, Stream)
            .answers(|it| Some(streams::event("tournament", &example::view(it)?.to_string()).into())),
    ]
}

struct TournamentEvents {
    link: TournamentLink,
    follower: Follower,
    /// The tag of what was sent last.
    sent: Option<Arc<str>>,
}

impl streams::Source for TournamentEvents {
    const EVENT: &str = "tournament";

    async fn next_event(&mut self) -> Result<Option<String>, Refusal> {
        if !self.follower.has_news(&self.link.app).await? {
            return Ok(None);
        }
        let view = self.link.view(self.link.grant).await?;
        let is_new = self.sent.replace(view.tag.clone()).as_ref() != Some(&view.tag);
        Ok(is_new.then(|| String::from_utf8_lossy(&view.json).into()))
    }

    async fn next_change(&mut self) -> bool {
        self.follower.next_change().await
    }
}

/// Follow a tournament
///
/// Server-sent events. A `tournament` event has the tournament as it is now, and another comes after each change that
/// this token can see. A move is no such change: each game has a stream of its own. The rest is as for a game's.
#[utoipa::path(get, path = "/tournaments/{token}/events", tag = "Tournaments",
    responses((status = 200, description = "The stream", body = String, content_type = "text/event-stream")))]
async fn follow_tournament(link: TournamentLink, listener: Listener, _: NoQuery) -> Answer {
    if listener.is_head {
        return tournaments::open(&link.app, link.grant).await.map(|_| streams::empty());
    }
    let follower = follow(&link.app, link.client, link.grant).await?;
    Ok(streams::answer(listener, TournamentEvents { link, follower, sent: None }))
}
