//! The list of all of a player's games, with its filters and its cursor.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::players::{HomeGame, seat_example};
use crate::app::people::home::archive;
use crate::app::people::home::archive::{Cursor, Filter, OwnResult};
use crate::app::{App, people};
use crate::domain::people::PersonGrant;
use crate::domain::refusal::Refusal;
use crate::rules;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::input::Query;
use crate::server::http::{AcceptedLanguage, Answer, Token};

pub fn endpoints() -> Vec<Endpoint> {
    vec![endpoint!(list_player_games, Heavy).answers(|example| {
        let games = vec![HomeGame::new(&seat_example(&example.moved)?, &example.links, None)];
        examples::value(GameList { games, next: None })
    })]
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
    /// Up to 100, the newest first. With a filter there may be fewer, or none, before the end.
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
    let variant = variant.filter(|id| !id.is_empty()).map(|id| rules::variant(Some(&id))).transpose();
    let filter = Filter {
        is_finished: status.map(|status| status == StatusFilter::Finished),
        variant: variant.map_err(|why| Refusal::invalid("variant", why))?.map(|variant| variant.info().id),
        result: result.map(|result| match result {
            ResultFilter::Win => OwnResult::Win,
            ResultFilter::Draw => OwnResult::Draw,
            ResultFilter::Loss => OwnResult::Loss,
        }),
        words: q,
    };
    let page = archive::page(&app, &resident, &filter, cursor.as_deref().map(Cursor::parse).transpose()?).await?;
    let language = resident.person.language.clone().or(accepted);
    let games = page.seats.iter().map(|seat| HomeGame::new(seat, &app.links, language.as_ref())).collect();
    Ok(HttpResponse::Ok().json(GameList { games, next: page.next.map(|next| next.to_string()) }))
}
