//! The list of all of a player's games, with its filters and its cursor, and their score against each opponent.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::players::{HomeGame, seat_example};
use crate::app::people::home::PAGE;
use crate::app::people::home::archive;
use crate::app::people::home::archive::{Cursor, Filter};
use crate::app::people::home::catalogue::OwnResult;
use crate::app::{App, people};
use crate::domain::people::PersonGrant;
use crate::domain::refusal::Refusal;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::input::Query;
use crate::server::http::{AcceptedLanguage, Answer, Token};
use crate::text::phrase;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(list_player_games, Heavy).answers(|example| {
            let games = vec![HomeGame::new(&seat_example(&example.moved)?, &example.links, None)];
            examples::value(GameList { games, next: None })
        }),
        endpoint!(list_opponents, Heavy).answers(|_| {
            let opponents = vec![OpponentScore { name: "Bo".into(), games: 6, wins: 3, draws: 1, losses: 2 }];
            examples::value(OpponentList { opponents, next: None })
        }),
    ]
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum StatusFilter {
    Ongoing,
    Finished,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum ResultFilter {
    Win,
    Draw,
    Loss,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ListQuery {
    /// The `next` of the answer before.
    cursor: Option<String>,
    #[param(inline)]
    status: Option<StatusFilter>,
    variant: Option<String>,
    /// For this player.
    #[param(inline)]
    result: Option<ResultFilter>,
    /// Part of an opponent's, a tournament's or an opening's name, in any case.
    q: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct GameList {
    /// Up to 100, the newest first. There may be fewer before the end.
    games: Vec<HomeGame>,
    /// The `cursor` for more. It is null at the end.
    #[schema(required)]
    next: Option<String>,
}

/// List all of a player's games
///
/// No game is skipped or repeated, whatever is played between two requests.
#[utoipa::path(get, path = "/players/{token}/games", tag = "Players", params(ListQuery),
    responses((status = 200, description = "One page", body = GameList)))]
async fn list_player_games(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Query(query): Query<ListQuery>,
) -> Answer {
    let resident = people::open_resident(&app, grant).await?;
    let ListQuery { cursor, status, variant, result, q } = query;
    let mut filter = Filter::new(variant.as_deref(), q.as_deref())?;
    filter.is_finished = status.map(|status| status == StatusFilter::Finished);
    filter.result = result.map(|result| match result {
        ResultFilter::Win => OwnResult::Win,
        ResultFilter::Draw => OwnResult::Draw,
        ResultFilter::Loss => OwnResult::Loss,
    });
    let page = archive::page(&app, &resident, &filter, cursor.as_deref().map(Cursor::parse).transpose()?).await?;
    let language = resident.person.language.clone().or(accepted);
    let games = page.seats.iter().map(|seat| HomeGame::new(seat, &app.links, language.as_ref())).collect();
    Ok(HttpResponse::Ok().json(GameList { games, next: page.next.map(|next| next.to_string()) }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct OpponentQuery {
    /// The `next` of the answer before.
    cursor: Option<String>,
    /// Part of a name, in any case.
    q: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct OpponentList {
    /// Up to 100, those with the most games first.
    opponents: Vec<OpponentScore>,
    /// The `cursor` for more. It is null at the end.
    #[schema(required)]
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct OpponentScore {
    name: String,
    games: u32,
    /// The player's.
    wins: u32,
    draws: u32,
    losses: u32,
}

/// List a player's score against each opponent
///
/// It counts finished games of every variant. Opponents are told apart by their names.
#[utoipa::path(get, path = "/players/{token}/opponents", tag = "Players", params(OpponentQuery),
    responses((status = 200, description = "One page", body = OpponentList)))]
async fn list_opponents(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    Query(query): Query<OpponentQuery>,
) -> Answer {
    let resident = people::open_resident(&app, grant).await?;
    let skipped: u32 = query
        .cursor
        .map_or(Ok(0), |text| text.parse())
        .map_err(|_| Refusal::invalid("cursor", phrase!("cursor-unreadable")))?;
    let found =
        archive::opponents(&app, &resident, &query.q.unwrap_or_default(), skipped as usize, PAGE as usize + 1).await?;
    let next = (found.len() > PAGE as usize).then(|| (skipped + PAGE).to_string());
    let opponents = found.into_iter().take(PAGE as usize).map(|(name, score)| OpponentScore {
        name: name.as_str().into(),
        games: score.games(),
        wins: score.wins,
        draws: score.draws,
        losses: score.losses,
    });
    Ok(HttpResponse::Ok().json(OpponentList { opponents: opponents.collect(), next }))
}
