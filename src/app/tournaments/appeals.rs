//! Writing to a tournament's organiser from one of its games.

use super::commit::{PendingTournament, WriteLock, load};
use crate::app::limits::{Client, Rate};
use crate::app::shared::retry::retry_on_conflict;
use crate::app::{App, games};
use crate::domain::game::{Game, Grant, Moment, SeatedEntrant};
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{Appeal, NewAppeal, Tournament, TournamentViewer};
use crate::rules::Side;
use crate::text::phrase;

/// The tournament of a game, and its entrant on one side.
fn entry_in(game: &Game, side: Side) -> Result<(uuid::Uuid, SeatedEntrant), Refusal> {
    let found = game.fixture().map(|fixture| fixture.tournament).zip(game.entrant(side));
    found.ok_or_else(|| Code::NotAllowed.because(phrase!("appeal-no-organiser")))
}

/// `message` is the number of a message of the opponent's, counted from 1. The organisers are shown that one, and no other.
pub async fn send(
    app: &App,
    client: Client,
    grant: Grant,
    text: Option<Comment>,
    message: Option<u32>,
) -> Result<(), Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    let come = |game: &mut Game, at| game.come(grant, at).and_then(|side| entry_in(game, side)).map(|_| Vec::new());
    let game = &app.change(grant.game, come).await?.game;
    let side = game.player(grant)?;
    let (tournament, from) = entry_in(game, side)?;
    let reported = message.map(|number| game.message_to_report(side, number).cloned()).transpose()?;
    app.count_stored([&text, &reported].into_iter().flatten().map(|text| text.as_str().len()).sum())?;
    let new = NewAppeal { game: game.id, from, opponent: entry_in(game, !side)?.1.entrant, text, reported };
    app.admit().await?;
    let lock = WriteLock::take(app, tournament).await;
    retry_on_conflict(|| async {
        let new = new.clone();
        let appeal = move |tournament: &mut Tournament, at: Moment| tournament.appeal(new, at.now);
        Ok(lock.commit(PendingTournament::decide(app, load(app, tournament).await?, appeal).await?).await?.map(drop))
    })
    .await
}

/// What a seat's player has written from its game, with the answers. The newest is first.
pub async fn of_seat(app: &App, grant: Grant) -> Result<Vec<Appeal>, Refusal> {
    let (cached, side) = games::open_as_player(app, grant).await?;
    let (id, seated) = entry_in(&cached.game, side)?;
    let tournament = &load(app, id).await?.tournament;
    let own = tournament.appeals_for(TournamentViewer::Entrant(seated.entrant));
    Ok(own
        .filter(|it| it.tenure == seated.tenure && tournament.pairings[it.game].game == grant.game)
        .cloned()
        .collect())
}
