//! All the games of one address.

use actix_web::HttpResponse;

use futures_util::{StreamExt, stream};
use jiff::Timestamp;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::all_games::{self, Erasure, LeaveOrder};
use super::endpoint::{Endpoint, endpoint};
use super::examples::{self, Example};
use super::exports::{PgnQuery, pgn_example};
use super::input::{Body, NoQuery, query};
use super::lists;
use super::seats::Link;
use crate::access::links::Links;
use crate::access::token::OwnerGrant;
use crate::app::home::{self, Home, LeaveReport, MySeat};
use crate::app::view::{GameView, NotificationsView};
use crate::app::{App, my_games, players};
use crate::domain::address::Address;
use crate::domain::game::{Game, Notifications, Occupant, Role};
use crate::domain::refusal::Code::*;
use crate::rules::Side;
use crate::server::http::{Answer, Problem, Request};
use crate::text::Language;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(ask_for_my_games)
            .refuses(&[RateLimited, Unavailable])
            .given(json!({"email": "ada@example.org"}))
            .answers(|_| examples::value(Acknowledgement { detail: Language::default().word("my-games-asked") })),
        endpoint!(get_my_games).answers(list_example),
        endpoint!(change_my_games).given(json!({"notifications": "every-move"})).answers(list_example),
        endpoint!(confirm_my_games).refuses(&[MalformedRequest, TooLarge]).answers(list_example),
        endpoint!(get_my_player).refuses(&[MalformedRequest, TooLarge]).answers(examples::player_link),
        endpoint!(get_my_pgn).answers(pgn_example),
        endpoint!(leave_my_games).given(json!({"action": "leave", "seconds": 604_800})).answers(leave_example),
        endpoint!(erase_me).refuses(&[MalformedRequest, TooLarge]).answers(|_| examples::value(Erasure { seats: 1 })),
    ]
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MyGamesRequest {
    pub email: String,
    /// Of the mail. The default is that of the address's most urgent game.
    pub language: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Acknowledgement {
    /// For a person to read. It is the same for every address.
    pub detail: String,
}

/// Ask for your games
///
/// If the address has any, it gets a link to `/my-games/{token}` by mail, which works for 24 hours. The answer never
/// shows whether it has. Addresses are compared without their case.
#[utoipa::path(post, path = "/my-games", tag = "My games", request_body = MyGamesRequest,
    responses((status = 202, description = "Noted", body = Acknowledgement)))]
async fn ask_for_my_games(app: &App, request: &Request) -> Answer {
    let fields: MyGamesRequest = Body::read(request).await?.parse()?;
    let player = Occupant::parse("", [None, Some(&fields.email), fields.language.as_deref()])?;
    my_games::ask(app, request.client(), &player).await?;
    let language = player.language.or_else(|| request.accepted_language()).unwrap_or_default();
    Ok(HttpResponse::Accepted().json(Acknowledgement { detail: language.say(&my_games::acknowledgement(app)) }))
}

#[derive(Serialize, ToSchema)]
#[schema(as = MyGames)]
struct MyGamesBody<'a> {
    /// Null if the address has neither games nor a player.
    #[schema(required)]
    email: Option<&'a str>,
    /// For every seat that has made no choice of its own since.
    notifications: NotificationsView,
    /// When this token stops working. Those of the games go on.
    #[schema(value_type = String, format = DateTime)]
    expires_at: Timestamp,
    /// First those where you are to move, by deadline and then by silence; then the other running ones; then the
    /// finished ones, newest first.
    games: Vec<MyGame<'a>>,
    /// Whether there is a further page.
    has_more: bool,
}

#[derive(Serialize, ToSchema)]
struct MyGame<'a> {
    #[serde(flatten)]
    own: Link,
    #[schema(value_type = GameView)]
    game: &'a RawValue,
}

impl<'a> MyGame<'a> {
    fn new(seat: &'a MySeat, links: &Links) -> Self {
        Self { own: Link::new(seat.grant, links), game: seat.visit.cached.view(seat.visit.viewer).raw() }
    }
}

impl<'a> MyGamesBody<'a> {
    pub fn new(mine: &'a Home, grant: OwnerGrant, links: &Links) -> Self {
        Self {
            email: mine.address.as_ref().map(Address::as_str),
            notifications: mine.notifications.into(),
            expires_at: grant.expires_at,
            games: mine.seats.iter().map(|seat| MyGame::new(seat, links)).collect(),
            has_more: mine.has_more,
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PageQuery {
    /// Each has 100 games.
    #[param(minimum = 1, maximum = 4_294_967_295_u32, format = Int64)]
    page: Option<u32>,
}

async fn list(request: &Request, grant: OwnerGrant, page: u32) -> Answer {
    let app = request.app().clone();
    let (mine, seats) = home::list_lazily(app.clone(), grant.into(), page).await?;
    let outline = MyGamesBody::new(&mine, grant, &app.links);
    lists::answer(
        request,
        HttpResponse::Ok(),
        &outline,
        seats.map(move |seat| lists::json(&MyGame::new(&seat?, &app.links))),
    )
}

/// List your games
#[utoipa::path(get, path = "/my-games/{token}", tag = "My games", params(PageQuery),
    responses((status = 200, description = "Each game with your token for it", body = MyGamesBody)))]
async fn get_my_games(_: &App, request: &Request) -> Answer {
    let grant = request.owner_grant()?;
    let PageQuery { page } = query(request)?;
    list(request, grant, page.unwrap_or(1)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MyGamesChange {
    notifications: Option<NotificationsView>,
}

/// Choose your mail
///
/// For all your games, and for later ones. With `none`, you still get invitations and links.
#[utoipa::path(patch, path = "/my-games/{token}", tag = "My games", request_body = Option<MyGamesChange>,
    responses((status = 200, description = "The first page of your games", body = MyGamesBody)))]
async fn change_my_games(app: &App, request: &Request) -> Answer {
    let grant = request.owner_grant()?;
    if let MyGamesChange { notifications: Some(choice) } = Body::read(request).await?.parse()? {
        home::choose_notifications(app, grant, choice.into()).await?;
    }
    list(request, grant, 1).await
}

/// Confirm your address in all your games
///
/// Mail that was held is sent, and your seats' mail is no longer rationed. It accepts no invitation. It also
/// withdraws a notice that the address will be forgotten.
#[utoipa::path(post, path = "/my-games/{token}/confirm", tag = "My games",
    responses((status = 200, description = "The first page of your games", body = MyGamesBody)))]
async fn confirm_my_games(app: &App, request: &Request) -> Answer {
    let grant = request.owner_grant()?;
    Body::read(request).await?.parse::<NoQuery>()?;
    home::confirm(app, grant).await?;
    list(request, grant, 1).await
}

/// Get your lasting link
///
/// The player of this link's address, which is made if need be. It has every seat of the address, now and later.
#[utoipa::path(post, path = "/my-games/{token}/player", tag = "My games",
    responses((status = 200, description = "The player's token", body = Link)))]
async fn get_my_player(app: &App, request: &Request) -> Answer {
    let grant = request.owner_grant()?;
    Body::read(request).await?.parse::<NoQuery>()?;
    Ok(HttpResponse::Ok().json(Link::of_player(players::of_address(app, grant).await?.grant(), &app.links)))
}

/// Get all your games as PGN
#[utoipa::path(get, path = "/my-games/{token}/pgn", tag = "My games", params(PgnQuery),
    responses((status = 200, description = "The records", body = String, content_type = "application/x-chess-pgn")))]
async fn get_my_pgn(_: &App, request: &Request) -> Answer {
    all_games::pgn(request, request.owner_grant()?.into()).await
}

#[derive(Serialize, ToSchema)]
struct LeaveResults<'a> {
    /// Each running game with a clock in which you have taken your seat.
    games: Vec<LeaveResult<'a>>,
}

#[derive(Serialize, ToSchema)]
struct LeaveResult<'a> {
    #[serde(flatten)]
    game: MyGame<'a>,
    /// Why this game was left as it was.
    #[schema(required)]
    error: Option<Problem>,
}

impl<'a> LeaveResult<'a> {
    fn new(report: &'a LeaveReport, links: &Links, language: &Language) -> Self {
        Self {
            game: MyGame::new(&report.seat, links),
            error: report.refusal.as_ref().map(|it| Problem::new(it, language)),
        }
    }
}

/// Take leave in all your games, or return
#[utoipa::path(post, path = "/my-games/{token}/clock", tag = "My games", request_body = LeaveOrder,
    responses((status = 200, description = "What came of it in each game", body = LeaveResults)))]
async fn leave_my_games(app: &App, request: &Request) -> Answer {
    let reports = all_games::take_leave(app, request, request.owner_grant()?.into()).await?;
    let (app, language) = (request.app().clone(), request.accepted_language().unwrap_or_default());
    let results =
        stream::iter(reports).map(move |report| lists::json(&LeaveResult::new(&report, &app.links, &language)));
    lists::answer(request, HttpResponse::Ok(), &LeaveResults { games: Vec::new() }, results)
}

/// Erase your address and name
///
/// From every game, with your notes, and your player with its challenges and channels. It cannot be undone. Moves and
/// messages stay, and running games go on, but links that came by mail stop working, and so do the tokens in your list.
#[utoipa::path(post, path = "/my-games/{token}/erase", tag = "My games",
    responses((status = 200, description = "It is erased", body = Erasure)))]
async fn erase_me(app: &App, request: &Request) -> Answer {
    all_games::erase(app, request, request.owner_grant()?.into()).await
}

pub fn seat_example(game: &Game) -> Option<MySeat> {
    Some(MySeat { grant: game.grant(Role::Mailed(Side::White))?, side: Side::White, visit: examples::visit(game) })
}

fn list_example(example: &Example) -> Option<Value> {
    let address = example.game.seat(Side::White).address()?.clone();
    let grant = OwnerGrant { identity: address.id(), expires_at: example.at.now };
    let seats = vec![seat_example(&example.moved)?];
    let mine = Home {
        id: address.id().into(),
        player: None,
        address: Some(address),
        notifications: Notifications::EveryMove,
        seats,
        has_more: false,
    };
    examples::value(MyGamesBody::new(&mine, grant, &example.links))
}

fn leave_example(example: &Example) -> Option<Value> {
    let report = LeaveReport { seat: seat_example(&example.on_leave()?)?, refusal: None };
    examples::value(LeaveResults { games: vec![LeaveResult::new(&report, &example.links, &Language::default())] })
}
