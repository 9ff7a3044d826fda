//! A game as a file, and its board as a picture.

use actix_web::HttpResponse;
use serde::Deserialize;
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::endpoint::{Endpoint, endpoint};
use super::examples::{self, Example};
use super::input::query;
use crate::app::positions::{Setup, replay};
use crate::app::{App, exports, games};
use crate::domain::game::{Grant, Viewer};
use crate::domain::refusal::Refusal;
use crate::picture::Scene;
use crate::records::{Annotations, KifFile, Record, pgn};
use crate::rules::{Side, Style};
use crate::server::http::{Answer, Request, download, pgn_download};
use crate::text::{excerpt, phrase};
use actix_web::http::header::{self, HeaderValue};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(get_pgn).answers(pgn_example),
        endpoint!(get_kif).answers(|_| kif_example()),
        endpoint!(get_board_svg),
        endpoint!(get_board_png),
        endpoint!(get_board_text)
            .answers(|example| examples::value(Scene::new(&example.moved.history, Side::White).text(false))),
    ]
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct BoardQuery {
    /// Shows the position after so many plies.
    ply: Option<u32>,
    /// The side at the bottom. The default is your own.
    #[param(value_type = Option<NearSide>)]
    side: Option<String>,
}

/// `red` and `sente` are the same as `white`, and `gote` as `black`.
#[derive(ToSchema)]
#[schema(rename_all = "kebab-case")]
#[expect(dead_code, reason = "it only describes a text that the rules read")]
pub enum NearSide {
    White,
    Red,
    Black,
    Sente,
    Gote,
}

pub fn near_side(id: Option<&str>) -> Result<Option<Side>, Refusal> {
    let unknown = |id| {
        Refusal::invalid("side", phrase!("side-unknown", text = excerpt(id), known = "white, red, sente, black, gote"))
    };
    id.map(|id| Side::from_id(id).ok_or_else(|| unknown(id))).transpose()
}

/// The plain type that a file can also be had as. Generated clients read only these.
pub fn plain_type(of: &str) -> Option<&'static str> {
    match of.split(';').next()? {
        "application/x-chess-pgn" | "image/svg+xml" | "text/csv" => Some("text/plain"),
        "image/png" => Some("application/octet-stream"),
        _ => None,
    }
}

/// Gives a file its plain type, if the client accepts only that.
pub fn labelled(request: &Request, mut file: HttpResponse) -> HttpResponse {
    let plain = file.headers().get(header::CONTENT_TYPE).and_then(|own| plain_type(own.to_str().ok()?));
    if let Some(plain) = plain.filter(|&plain| request.headers().get(header::ACCEPT).is_some_and(|it| it == plain)) {
        let plain = if plain == "text/plain" { "text/plain; charset=utf-8" } else { plain };
        file.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(plain));
    }
    file
}

pub fn svg(request: &Request, scene: &Scene) -> HttpResponse {
    labelled(request, HttpResponse::Ok().content_type("image/svg+xml").body(scene.svg()))
}

pub async fn png(app: &App, request: &Request, scene: Scene) -> Answer {
    Ok(labelled(request, HttpResponse::Ok().content_type("image/png").body(exports::png(app, scene).await?)))
}

async fn scene(app: &App, grant: Grant, request: &Request) -> Result<Scene, Refusal> {
    let BoardQuery { ply, side } = query(request)?;
    let side = near_side(side.as_deref())?;
    let visit = games::open(app, grant).await?;
    Ok(Scene::new(&*visit.history(app, ply).await?, side.unwrap_or(visit.near_side())))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PgnQuery {
    /// How Xiangqi moves are written. The default is `iccs`.
    #[param(inline)]
    notation: Option<XiangqiNotation>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct OwnPgnQuery {
    /// How Xiangqi moves are written. The default is `iccs`.
    #[param(inline)]
    notation: Option<XiangqiNotation>,
    /// Adds what the players have said. Only a player's token gets any.
    messages: Option<bool>,
}

impl OwnPgnQuery {
    /// The style, and whether the messages are wanted.
    pub fn choices(&self) -> (Style, bool) {
        (PgnQuery { notation: self.notation }.style(), self.messages == Some(true))
    }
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
/// variations. A game with a clock has `TimeControl` and `%clk`.
#[utoipa::path(get, path = "/games/{token}/pgn", tag = "Files", params(OwnPgnQuery),
    responses((status = 200, description = "The record", body = String, content_type = "application/x-chess-pgn")))]
async fn get_pgn(app: &App, request: &Request) -> Answer {
    let grant = request.grant()?;
    let (style, has_messages) = query::<OwnPgnQuery>(request)?.choices();
    let (pgn, stem) = exports::pgn(app, &games::open(app, grant).await?, style, has_messages).await?;
    Ok(labelled(request, pgn_download(&stem).body(pgn)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct KifQuery {
    /// Asks for UTF-8 in any case.
    unicode: Option<bool>,
}

/// Get a game of shogi as KIF
///
/// In Shift_JIS and named `.kif`, as Japanese programs expect. Where a name or a comment has other characters, it is in
/// UTF-8 and named `.kifu`. Any other game has none.
#[utoipa::path(get, path = "/games/{token}/kif", tag = "Files", params(KifQuery),
    responses((status = 200, description = "The record", body = String, content_type = "text/plain")))]
async fn get_kif(app: &App, request: &Request) -> Answer {
    let grant = request.grant()?;
    let KifQuery { unicode } = query(request)?;
    let (file, stem) = exports::kif(app, &games::open(app, grant).await?, unicode == Some(true)).await?;
    let media_type = format!("text/plain; charset={}", file.encoding.name().to_lowercase());
    Ok(download(&stem, file.extension, "text/plain").content_type(media_type).body(file.bytes))
}

fn kif_example() -> Option<Value> {
    let history = replay(Setup { variant: Some("shogi"), ..Setup::default() }, "7g7f,3c3d").ok()?;
    let file = KifFile::new(&Record { history, outcome: None, annotations: Annotations::default() }, true).ok()?;
    examples::value(String::from_utf8(file.bytes).ok()?)
}

/// Get the board as SVG
#[utoipa::path(get, path = "/games/{token}/board.svg", tag = "Files", params(BoardQuery),
    responses((status = 200, description = "The board. It needs no fonts", body = String, content_type = "image/svg+xml")))]
async fn get_board_svg(app: &App, request: &Request) -> Answer {
    let grant = request.grant()?;
    Ok(svg(request, &scene(app, grant, request).await?))
}

/// Get the board as PNG
#[utoipa::path(get, path = "/games/{token}/board.png", tag = "Files", params(BoardQuery),
    responses((status = 200, description = "The board, 720 pixels wide", content_type = "image/png")))]
async fn get_board_png(app: &App, request: &Request) -> Answer {
    let grant = request.grant()?;
    png(app, request, scene(app, grant, request).await?).await
}

/// Get the board as text
#[utoipa::path(get, path = "/games/{token}/board.txt", tag = "Files", params(BoardQuery),
    responses((status = 200, description = "ASCII. Capitals are White's, Red's or Sente's, and brackets mark the last move",
        body = String, content_type = "text/plain")))]
async fn get_board_text(app: &App, request: &Request) -> Answer {
    let grant = request.grant()?;
    Ok(HttpResponse::Ok().content_type("text/plain; charset=utf-8").body(scene(app, grant, request).await?.text(false)))
}

pub fn pgn_example(example: &Example) -> Option<Value> {
    examples::value(pgn::write(&example.moved.record(Viewer::Spectator, None, example.links.base()), Style::Iccs))
}
