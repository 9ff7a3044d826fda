//! The rules, without a stored game.

use actix_web::HttpResponse;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::endpoint::{Endpoint, endpoint};
use super::examples;
use super::input::{NoQuery, query};
use crate::app::App;
use crate::app::positions::{Setup, replay};
use crate::app::view::PositionView;
use crate::domain::refusal::Code::*;
use crate::rules::{Side, VariantInfo, variant_infos};
use crate::server::http::{Answer, Request};
use crate::text::Language;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(list_variants).answers(|_| examples::value(variants())),
        endpoint!(get_position)
            .refuses(&[TooLarge, InvalidPosition, UnreadableMove, IllegalMove, AmbiguousMove])
            .answers(|_| examples::value(PositionView::judged(&replay(Setup::default(), "f3,e5,g4,Qh4").ok()?))),
    ]
}

#[derive(Serialize, ToSchema)]
#[schema(as = Variant)]
struct VariantBody {
    id: &'static str,
    name: String,
    /// A paragraph for players.
    rules: String,
    #[schema(inline)]
    board: BoardSize,
    /// What players call the sides.
    #[schema(inline)]
    sides: SideNames,
    start_fen: &'static str,
    /// The default, or null where the rules fix the limit.
    #[schema(required)]
    move_limit: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct BoardSize {
    files: u8,
    ranks: u8,
}

#[derive(Serialize, ToSchema)]
struct SideNames {
    white: String,
    black: String,
}

fn variants() -> Vec<VariantBody> {
    let language = Language::default();
    let describe = |info: &VariantInfo| {
        let [white, black] = Side::BOTH.map(|side| language.say(&info.side_name(side)));
        VariantBody {
            id: info.id,
            name: language.say(&info.name()),
            rules: language.say(&info.rules()),
            board: BoardSize { files: info.layout.files, ranks: info.layout.ranks },
            sides: SideNames { white, black },
            start_fen: info.start_fen,
            move_limit: info.move_limit,
        }
    };
    variant_infos().map(describe).collect()
}

/// List the variants
#[utoipa::path(get, path = "/variants", tag = "Rules",
    responses((status = 200, description = "Every variant, the default first", body = Vec<VariantBody>)))]
async fn list_variants(_: &App, request: &Request) -> Answer {
    query::<NoQuery>(request)?;
    Ok(HttpResponse::Ok().json(variants()))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PositionQuery {
    /// An id from `GET /variants`. The default is `chess`.
    variant: Option<String>,
    /// The position to start from, if not the usual one.
    fen: Option<String>,
    /// Chess960 only: which start position. The default is 518, the ordinary one.
    #[param(maximum = 959)]
    start_number: Option<u32>,
    /// Up to 5,000 moves, separated by commas. Write `+` as `%2B`.
    #[param(example = "e4,e5")]
    moves: Option<String>,
    /// Xiangqi only: plies without a capture that draw the game.
    #[param(minimum = 20, maximum = 1000)]
    move_limit: Option<u32>,
}

/// Judge a position
///
/// Replays the moves, checking only that they are legal, and judges the last position. Nothing is stored.
#[utoipa::path(get, path = "/position", tag = "Rules", params(PositionQuery),
    responses((status = 200, description = "The last position", body = PositionView)))]
async fn get_position(_: &App, request: &Request) -> Answer {
    let PositionQuery { variant, fen, start_number, moves, move_limit } = query(request)?;
    let history = replay(
        Setup { variant: variant.as_deref(), fen: fen.as_deref(), start_number, move_limit },
        &moves.unwrap_or_default(),
    )?;
    Ok(HttpResponse::Ok().json(PositionView::judged(&history)))
}
