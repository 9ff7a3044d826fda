//! A game as a file, and its board as a picture.

use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::Answer;
use super::input::query;
use crate::app::Service;
use crate::domain::game::Grant;
use crate::domain::refusal::Refusal;
use crate::picture::Scene;
use crate::rules::{Side, Style};
use crate::server::http::pgn_download;
use crate::text::{excerpt, phrase};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct BoardQuery {
    /// Shows the position after so many plies.
    ply: Option<u32>,
    /// The side at the bottom: `white`, `red` or `black`. The default is your own.
    side: Option<String>,
}

async fn scene(service: &Service, grant: Grant, request: &HttpRequest) -> Result<Scene, Refusal> {
    let BoardQuery { ply, side } = query(request)?;
    let unknown =
        |id: &str| Refusal::invalid("side", phrase!("side-unknown", text = excerpt(id), known = "white, red, black"));
    let side = side.map(|id| Side::from_id(&id).ok_or_else(|| unknown(&id))).transpose()?;
    let visit = service.visit(grant).await?;
    Ok(Scene::new(&*visit.history(ply)?, side.unwrap_or(visit.near_side())))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PgnQuery {
    /// How Xiangqi moves are written. The default is `iccs`.
    #[param(inline)]
    notation: Option<XiangqiNotation>,
}

/// How Xiangqi moves are written. Western moves are always in SAN.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum XiangqiNotation {
    Iccs,
    Wxf,
    Chinese,
}

impl PgnQuery {
    pub fn style(&self) -> Style {
        match self.notation {
            None | Some(XiangqiNotation::Iccs) => Style::Iccs,
            Some(XiangqiNotation::Wxf) => Style::Standard,
            Some(XiangqiNotation::Chinese) => Style::Chinese,
        }
    }
}

/// Get the game as PGN
///
/// In UTF-8, named after the players and the date. An imported game has its file's tags, comments, marks and
/// variations. Only a player's copy holds what the players have said with their moves. A game with a clock has
/// `TimeControl` and `%clk`.
#[utoipa::path(get, path = "/games/{token}/pgn", tag = "Files", params(PgnQuery),
    responses((status = 200, description = "The record", body = String, content_type = "application/x-chess-pgn")))]
pub async fn get_pgn(service: Data<Service>, grant: Grant, request: HttpRequest) -> Answer {
    let style = query::<PgnQuery>(&request)?.style();
    let (pgn, stem) = service.export(&service.visit(grant).await?, style).await?;
    Ok(pgn_download(&stem).body(pgn))
}

/// Get the board as SVG
#[utoipa::path(get, path = "/games/{token}/board.svg", tag = "Files", params(BoardQuery),
    responses((status = 200, description = "The board. It needs no fonts", body = String, content_type = "image/svg+xml")))]
pub async fn get_board_svg(service: Data<Service>, grant: Grant, request: HttpRequest) -> Answer {
    Ok(HttpResponse::Ok().content_type("image/svg+xml").body(scene(&service, grant, &request).await?.svg()))
}

/// Get the board as PNG
#[utoipa::path(get, path = "/games/{token}/board.png", tag = "Files", params(BoardQuery),
    responses((status = 200, description = "The board, 720 pixels wide", content_type = "image/png")))]
pub async fn get_board_png(service: Data<Service>, grant: Grant, request: HttpRequest) -> Answer {
    let png = service.png(scene(&service, grant, &request).await?).await?;
    Ok(HttpResponse::Ok().content_type("image/png").body(png))
}

/// Get the board as text
#[utoipa::path(get, path = "/games/{token}/board.txt", tag = "Files", params(BoardQuery),
    responses((status = 200, description = "ASCII. Capitals are White's or Red's, and brackets mark the last move",
        body = String, content_type = "text/plain")))]
pub async fn get_board_text(service: Data<Service>, grant: Grant, request: HttpRequest) -> Answer {
    Ok(HttpResponse::Ok()
        .content_type("text/plain; charset=utf-8")
        .body(scene(&service, grant, &request).await?.text()))
}
