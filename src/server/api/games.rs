//! Creating, reading and joining games.

use actix_web::HttpResponse;
use actix_web::http::header;
use games::{NewGame, SideChoice};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::clock::NewTimeControl;
use super::endpoint::{Endpoint, endpoint};
use super::examples::{self, Example};
use super::game_answer;
use super::input::{Body, Object, query};
use crate::access::links::Links;
use crate::app::positions::Setup;
use crate::app::view::{GameView, OnTimeoutView};
use crate::app::{App, IssuedLinks, Rendered, games, seats};
use crate::domain::game::{Grant, Player, Role, Terms, Viewer};
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::server::http::{Answer, Request};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(create_game)
            .refuses(&[NotAllowed, InvalidPosition, RateLimited, Unavailable])
            .idempotent()
            .given(json!({
                "variant": "chess",
                "player": {"name": "Ada", "email": "ada@example.org"},
                "opponent": {"name": "Bo"},
                "time_control": {"kind": "per-move", "seconds": 259_200},
            }))
            .answers(invitation_example),
        endpoint!(get_game).answers(|example| examples::view(&example.moved)),
        endpoint!(join)
            .refuses(&[NotAllowed, SeatTaken, Stale, GameOver])
            .idempotent()
            .given(json!({"name": "Bo", "email": "bo@example.org"}))
            .answers(join_example),
        endpoint!(invite)
            .refuses(&[NotAllowed, SeatTaken, Stale, GameOver])
            .idempotent()
            .given(json!({"name": "Bo", "email": "bo@example.org"}))
            .answers(invitation_example),
    ]
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewGame)]
struct NewGameBody {
    /// An id from `GET /variants`. The default is `chess`.
    variant: Option<String>,
    /// Your side: `white` (the default; `red` is the same), `black`, `random`, or `both` to get both tokens.
    /// With `both`, `player` is White.
    side: Option<String>,
    /// The position to start from, if not the usual one.
    fen: Option<String>,
    /// Chess960 only: which start position, where 518 is the ordinary one. The default is a random one.
    #[schema(maximum = 959)]
    start_number: Option<u32>,
    /// Xiangqi only: plies without a capture that draw the game. The default is 120.
    #[schema(minimum = 20, maximum = 1000)]
    move_limit: Option<u32>,
    /// The default is no clock.
    #[schema(value_type = Option<NewTimeControl>)]
    time_control: Option<Object<NewTimeControl>>,
    /// The default is `lose`.
    on_timeout: Option<OnTimeoutView>,
    /// Each side's allowance of leave. The default is 30 days where `time_control.seconds` is a day or more, and
    /// otherwise none.
    #[schema(maximum = 31_622_400)]
    leave_seconds: Option<u32>,
    #[schema(value_type = Option<PlayerBody>)]
    player: Option<Object<PlayerBody>>,
    #[schema(value_type = Option<PlayerBody>)]
    opponent: Option<Object<PlayerBody>>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewPlayer)]
struct PlayerBody {
    /// Shown to everybody who has a link to the game.
    #[schema(max_length = 80)]
    name: Option<String>,
    /// Where the seat's link and its turn mail go. Nobody else sees it.
    email: Option<String>,
    /// A BCP 47 tag. Texts come in `en`, `zh-Hans` and `zh-Hant`, and any other language reads English.
    language: Option<String>,
    /// Lets the computer play this side, at this level. Its token can only resign or abort.
    #[schema(minimum = 1, maximum = 8)]
    computer: Option<u32>,
}

fn player(prefix: &str, body: Option<Object<PlayerBody>>) -> Result<Player, Refusal> {
    let body = body.unwrap_or_default().0;
    let player = Player::parse(prefix, [&body.name, &body.email, &body.language].map(Option::as_deref))?;
    let language = player.language.clone().unwrap_or_default();
    player.or_computer(prefix, body.computer, &language)
}

/// Who is to take the open seat.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Newcomer {
    #[schema(max_length = 80)]
    name: Option<String>,
    email: Option<String>,
    language: Option<String>,
    /// Refuses the request as `stale` unless the game is at this revision.
    revision: Option<u32>,
}

impl Newcomer {
    fn player(&self) -> Result<Player, Refusal> {
        Player::parse("", [&self.name, &self.email, &self.language].map(Option::as_deref))
    }
}

/// A game with the tokens and links that are yours to keep or pass on. They cannot be asked for again.
#[derive(Serialize, ToSchema)]
#[schema(as = Handout)]
pub struct IssuedLinksBody<'a> {
    #[schema(value_type = GameView)]
    pub game: &'a RawValue,
    pub tokens: ByRole,
    pub links: ByRole,
    /// Sentences for a person to read, such as that this server sends no mail.
    pub warnings: &'a [String],
}

/// Null for each role that is not handed to you. `invitation` is given only where no mail carries the other
/// seat's link.
#[derive(Default, Serialize, ToSchema)]
pub struct ByRole {
    #[schema(required)]
    white: Option<String>,
    #[schema(required)]
    black: Option<String>,
    #[schema(required)]
    invitation: Option<String>,
    #[schema(required)]
    spectator: Option<String>,
}

impl<'a> IssuedLinksBody<'a> {
    pub fn without_links(issued: &'a IssuedLinks) -> Self {
        Self { game: &issued.game, tokens: ByRole::default(), links: ByRole::default(), warnings: &issued.warnings }
    }

    pub fn new(issued: &'a IssuedLinks, links: &Links) -> Self {
        let by_role = |write: &dyn Fn(Grant) -> String| {
            let mut all = ByRole::default();
            for &grant in issued.others.iter().chain([&issued.own]) {
                *match grant.role.viewer() {
                    Viewer::Player(Side::White) => &mut all.white,
                    Viewer::Player(Side::Black) => &mut all.black,
                    Viewer::Invitation => &mut all.invitation,
                    Viewer::Spectator => &mut all.spectator,
                } = Some(write(grant));
            }
            all
        };
        let tokens = by_role(&|grant| links.signer.sign(grant));
        let pages = by_role(&|grant| links.game(grant));
        Self { game: &issued.game, tokens, links: pages, warnings: &issued.warnings }
    }
}

/// Create a game
///
/// Every field is optional. Each player who has an address gets their own link by mail. You may move before
/// your opponent arrives.
#[utoipa::path(post, path = "/games", tag = "Games", security((), ("creation_key" = [])), request_body = Option<NewGameBody>,
    responses((status = 201, description = "The game and your links", body = IssuedLinksBody,
        headers(("Location" = String, description = "The game, under your token")))))]
async fn create_game(app: &App, request: &Request) -> Answer {
    let body = Body::read(request).await?;
    let permit = games::permit_creation(app, request.client(), request.bearer())?;
    let fields: NewGameBody = body.parse()?;
    let new = NewGame {
        setup: Setup {
            variant: fields.variant.as_deref(),
            fen: fields.fen.as_deref(),
            start_number: fields.start_number,
            move_limit: fields.move_limit,
        },
        terms: Terms::new(
            fields.time_control.map(|control| control.0.read()).transpose()?,
            fields.on_timeout.map(Into::into),
            fields.leave_seconds,
        )?,
        side: SideChoice::parse(fields.side.as_deref())?,
        player: player("player.", fields.player)?,
        opponent: player("opponent.", fields.opponent)?,
    };
    let issued = games::create(app, permit, new, body.idempotency_key(request, "create", None)?.as_ref()).await?;
    let location = format!("{}/api/v1/games/{}", app.links.base(), app.links.signer.sign(issued.own));
    Ok(HttpResponse::Created()
        .insert_header((header::LOCATION, location))
        .json(IssuedLinksBody::new(&issued, &app.links)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct GameQuery {
    /// Gives `fen`, `ply`, `turn`, `check`, `moves` and `legal_moves` as they were after so many plies.
    ply: Option<u32>,
}

/// Get a game
///
/// To wait for a move, use `/events`, or send the last answer's ETag in `If-None-Match`.
#[utoipa::path(get, path = "/games/{token}", tag = "Games",
    params(GameQuery, ("If-None-Match" = Option<String>, Header, nullable = false, description = "An earlier answer's ETag")),
    responses(
        (status = 200, description = "The game as this token's role sees it", body = GameView,
            headers(("ETag" = String, description = "Changes exactly when this answer does"))),
        (status = 304, description = "Nothing has changed")))]
async fn get_game(app: &App, request: &Request) -> Answer {
    let grant = request.grant()?;
    let GameQuery { ply } = query(request)?;
    let visit = games::open(app, grant).await?;
    Ok(match ply {
        None => game_answer(request, visit.cached.view(visit.viewer)),
        Some(_) => game_answer(request, &Rendered::new(&visit.cached.game, &*visit.history(ply)?, visit.viewer)),
    })
}

/// Accept an invitation
///
/// Needs the `invitation` token, and works once. Fields that you leave out stay as the creator gave them.
#[utoipa::path(post, path = "/games/{token}/join", tag = "Games", request_body = Option<Newcomer>,
    responses((status = 200, description = "The game and your links", body = IssuedLinksBody)))]
async fn join(app: &App, request: &Request) -> Answer {
    let grant = request.grant()?;
    let body = Body::read(request).await?;
    let fields: Newcomer = body.parse()?;
    let idempotency_key = body.idempotency_key(request, "join", Some(grant))?;
    let issued =
        seats::join(app, request.client(), grant, fields.player()?, fields.revision, idempotency_key.as_ref()).await?;
    Ok(HttpResponse::Ok().json(IssuedLinksBody::new(&issued, &app.links)))
}

/// Invite anew
///
/// For the creator, until the other seat is taken by a join or by any write of its own. It wipes that seat, its
/// links and its waiting mail. With no `email`, the answer holds a new invitation to pass on.
#[utoipa::path(post, path = "/games/{token}/invitation", tag = "Games", request_body = Option<Newcomer>,
    responses((status = 200, description = "The game and your links", body = IssuedLinksBody)))]
async fn invite(app: &App, request: &Request) -> Answer {
    let grant = request.grant()?;
    let body = Body::read(request).await?;
    let fields: Newcomer = body.parse()?;
    let idempotency_key = body.idempotency_key(request, "invite", Some(grant))?;
    let player = fields.player()?;
    let issued = seats::invite(app, request.client(), grant, player, fields.revision, idempotency_key.as_ref()).await?;
    Ok(HttpResponse::Ok().json(IssuedLinksBody::new(&issued, &app.links)))
}

fn invitation_example(example: &Example) -> Option<Value> {
    let issued = examples::issued(&example.game, Side::White, &[Role::Spectator, Role::Invitation])?;
    examples::value(IssuedLinksBody::new(&issued, &example.links))
}

fn join_example(example: &Example) -> Option<Value> {
    let invitation = example.game.grant(Role::Invitation)?;
    let (joined, _) = example.game.after(|game| game.join(invitation, Player::default(), None, example.at)).ok()?;
    examples::value(IssuedLinksBody::new(&examples::issued(&joined, Side::Black, &[Role::Spectator])?, &example.links))
}
