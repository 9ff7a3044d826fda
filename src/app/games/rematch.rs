//! Playing again.

use uuid::Uuid;

use crate::app::limits::{Client, Rate};
use crate::app::{App, IssuedLinks, games};
use crate::domain::game::{Consent, Grant};
use crate::domain::refusal::Refusal;
use crate::rules::Side;

pub struct RematchReport {
    pub offer: Option<Side>,
    /// The caller's own seat in the new game, once that is agreed.
    pub issued: Option<IssuedLinks>,
}

pub async fn answer(
    app: &App,
    client: Client,
    grant: Grant,
    consent: Consent,
    expected_revision: Option<u32>,
) -> Result<(), Refusal> {
    if consent != Consent::Decline {
        app.limits.spend(client, Rate::NewGames)?;
    }
    commit_answer(app, grant, consent, expected_revision).await
}

pub(in crate::app) async fn commit_answer(
    app: &App,
    grant: Grant,
    consent: Consent,
    expected_revision: Option<u32>,
) -> Result<(), Refusal> {
    app.change(grant.game, |game, at| game.rematch(grant, consent, expected_revision, Uuid::new_v4(), at))
        .await
        .map(drop)
}

/// The link in the agreed rematch that a seat's link leads to.
pub async fn onward(app: &App, grant: Grant) -> Result<Option<Grant>, Refusal> {
    let game = &app.load(grant.game).await?.game;
    let Some(sequel) = game.agreed_rematch().filter(|_| game.seat_link(grant).is_some()) else { return Ok(None) };
    Ok(game.link_in(&app.load(sequel).await?.game, grant))
}

pub async fn report(app: &App, grant: Grant) -> Result<RematchReport, Refusal> {
    let game = &app.load(grant.game).await?.game;
    game.player(grant)?;
    let issued = match onward(app, grant).await? {
        Some(own) => {
            let mut issued = app.issue_links(&games::open(app, own).await?.cached, own)?;
            // One person may have been given both seats, but may have passed one on since,
            // so no other seat's link is returned.
            issued.others.retain(|other| other.role.viewer().side().is_none());
            Some(issued)
        }
        None => None,
    };
    Ok(RematchReport { offer: game.rematch_offer(), issued })
}
