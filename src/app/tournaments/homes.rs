//! The tournaments and clubs of a player's home, and what is done to all of them at once.

use super::commit::{Turn, load_all};
use super::visit::TournamentVisit;
use crate::app::{App, clubs, unavailable};
use crate::domain::game::Moment;
use crate::domain::player::PlayerId;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::Tournament;

/// A home shows the newest.
const LISTED: i64 = 50;

/// One for each link that the player has. No link is checked.
pub async fn of_player(app: &App, player: PlayerId) -> Result<Vec<TournamentVisit>, Refusal> {
    let listed = app.store.tournaments_of_player(&player.0, LISTED).await.map_err(unavailable)?;
    let mut visits = Vec::new();
    for cached in load_all(app, listed).await? {
        let grants = cached.tournament.grants_of(player).into_iter();
        visits.extend(grants.filter_map(|grant| TournamentVisit::new(cached.clone(), grant).ok()));
    }
    Ok(visits)
}

/// Changes tournaments by their ids. After a failure, the whole can be run again.
pub async fn change_all_of(
    app: &App,
    listed: Vec<(String, i64)>,
    change: impl Fn(&mut Tournament, Moment) + Clone + Send + 'static,
) -> Result<(), Refusal> {
    for (id, _) in listed {
        Refusal::unless_gone(Turn::take(app, id.parse().map_err(unavailable)?).await.change(change.clone()).await)?;
    }
    Ok(())
}

async fn change_each(
    app: &App,
    player: PlayerId,
    change: impl Fn(&mut Tournament, Moment) + Clone + Send + 'static,
) -> Result<(), Refusal> {
    change_all_of(app, app.store.tournaments_of_player(&player.0, i64::MAX).await.map_err(unavailable)?, change).await
}

pub async fn erase(app: &App, player: PlayerId) -> Result<(), Refusal> {
    change_each(app, player, move |tournament, at| tournament.erase(player, at.fresh)).await?;
    clubs::change_each(app, player, |club, at| club.erase(player, at.fresh)).await
}

pub async fn forget(app: &App, player: PlayerId) -> Result<(), Refusal> {
    change_each(app, player, move |tournament, at| tournament.forget(player, at.fresh)).await
}

pub async fn confirm(app: &App, player: PlayerId) -> Result<(), Refusal> {
    change_each(app, player, move |tournament, at| tournament.confirm_address(player, at.fresh)).await?;
    clubs::change_each(app, player, |club, _| club.organiser.is_confirmed |= club.organiser.has_address_of(player))
        .await
}

pub async fn hand_over(app: &App, from: PlayerId, to: PlayerId) -> Result<(), Refusal> {
    change_each(app, from, move |tournament, _| tournament.hand_over(from, to)).await?;
    clubs::change_each(app, from, |club, _| {
        club.organiser.holder = club.organiser.holder.map(|holder| if holder == from { to } else { holder });
    })
    .await
}
