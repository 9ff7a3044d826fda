//! All the games of one address.

use std::collections::HashSet;

use actix_web::web::{Bytes, Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::{StreamExt, stream};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::{IntoParams, ToSchema};

use super::Answer;
use super::exports::PgnQuery;
use super::input::{Body, NoQuery, query};
use super::seats::Link;
use crate::access::links::Links;
use crate::access::token::OwnerGrant;
use crate::app::view::{GameView, NotificationsView};
use crate::app::{LeaveReport, MyGames, MySeat, Service};
use crate::domain::address::Address;
use crate::domain::game::{ClockAction, ClockVerb, Player};
use crate::domain::refusal::Refusal;
use crate::server::http::{Problem, Rate, accepted_language, pgn_download};
use crate::text::Language;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MyGamesRequest {
    email: String,
    /// Of the mail. The default is that of the address's most urgent game.
    language: Option<String>,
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
pub async fn ask_for_my_games(service: Data<Service>, request: HttpRequest, payload: Payload) -> Answer {
    let fields: MyGamesRequest = Body::read(&request, payload).await?.parse()?;
    let player = Player::parse("", [None, Some(&fields.email), fields.language.as_deref()])?;
    Rate::NewGames.spend(&request)?;
    service.ask_for_my_games(&player).await?;
    let language = player.language.or_else(|| accepted_language(&request)).unwrap_or_default();
    Ok(HttpResponse::Accepted().json(Acknowledgement { detail: language.say(&service.my_games_answer()) }))
}

#[derive(Serialize, ToSchema)]
#[schema(as = MyGames)]
pub struct MyGamesBody<'a> {
    /// Null if `games` is empty.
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
    pub fn new(mine: &'a MyGames, grant: OwnerGrant, links: &Links) -> Self {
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

async fn list(service: &Service, grant: OwnerGrant, page: u32) -> Answer {
    Ok(HttpResponse::Ok().json(MyGamesBody::new(&service.my_games(grant, page).await?, grant, &service.links)))
}

/// List your games
#[utoipa::path(get, path = "/my-games/{token}", tag = "My games", params(PageQuery),
    responses((status = 200, description = "Each game with your token for it", body = MyGamesBody)))]
pub async fn get_my_games(service: Data<Service>, grant: OwnerGrant, request: HttpRequest) -> Answer {
    let PageQuery { page } = query(&request)?;
    list(&service, grant, page.unwrap_or(1)).await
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
pub async fn change_my_games(
    service: Data<Service>,
    grant: OwnerGrant,
    request: HttpRequest,
    payload: Payload,
) -> Answer {
    if let MyGamesChange { notifications: Some(choice) } = Body::read(&request, payload).await?.parse()? {
        service.choose_for_my_games(grant, choice.into()).await?;
    }
    list(&service, grant, 1).await
}

/// Get all your games as PGN
#[utoipa::path(get, path = "/my-games/{token}/pgn", tag = "My games", params(PgnQuery),
    responses((status = 200, description = "The records", body = String, content_type = "application/x-chess-pgn")))]
pub async fn get_my_pgn(service: Data<Service>, grant: OwnerGrant, request: HttpRequest) -> Answer {
    let style = query::<PgnQuery>(&request)?.style();
    let mut places = service.all_my_places(grant).await?;
    // One address can hold both seats of a game.
    let mut seen = HashSet::new();
    places.retain(|&(game, _)| seen.insert(game));
    let record = move |place| {
        let service = service.clone();
        async move {
            let Some(seat) = service.my_seat(grant.identity, place).await? else {
                return Ok(Bytes::from_static(b"\n"));
            };
            service.export(&seat.visit, style).await.map(|(pgn, _)| Bytes::from(pgn))
        }
    };
    Ok(pgn_download("my-games").streaming::<_, Refusal>(stream::iter(places).then(record)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LeaveOrder {
    #[schema(inline)]
    action: LeaveVerb,
    /// The length of the leave. A game with less left, or every game if this is left out, gives all that it has.
    #[schema(minimum = 1, maximum = 31_622_400)]
    seconds: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum LeaveVerb {
    Leave,
    Return,
}

#[derive(Serialize, ToSchema)]
pub struct LeaveResults<'a> {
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

impl<'a> LeaveResults<'a> {
    pub fn new(reports: &'a [LeaveReport], links: &Links, language: &Language) -> Self {
        let result = |report: &'a LeaveReport| LeaveResult {
            game: MyGame::new(&report.seat, links),
            error: report.refusal.as_ref().map(|refusal| Problem::new(refusal, language)),
        };
        Self { games: reports.iter().map(result).collect() }
    }
}

/// Take leave in all your games, or return
#[utoipa::path(post, path = "/my-games/{token}/clock", tag = "My games", request_body = LeaveOrder,
    responses((status = 200, description = "What came of it in each game", body = LeaveResults)))]
pub async fn leave_my_games(
    service: Data<Service>,
    grant: OwnerGrant,
    request: HttpRequest,
    payload: Payload,
) -> Answer {
    let LeaveOrder { action, seconds } = Body::read(&request, payload).await?.parse()?;
    let verb = match action {
        LeaveVerb::Leave => ClockVerb::Leave,
        LeaveVerb::Return => ClockVerb::Return,
    };
    let reports = service.leave_my_games(grant, ClockAction::new(verb, seconds)?).await?;
    Ok(HttpResponse::Ok().json(LeaveResults::new(
        &reports,
        &service.links,
        &accepted_language(&request).unwrap_or_default(),
    )))
}

#[derive(Serialize, ToSchema)]
pub struct Erasure {
    /// How many seats had the address.
    pub seats: usize,
}

/// Erase your address and name
///
/// From every game, with your notes. It cannot be undone. Moves and messages stay, and running games go on, but
/// links that came by mail stop working, and so do the tokens in your list.
#[utoipa::path(post, path = "/my-games/{token}/erase", tag = "My games",
    responses((status = 200, description = "It is erased", body = Erasure)))]
pub async fn erase_me(service: Data<Service>, grant: OwnerGrant, request: HttpRequest, payload: Payload) -> Answer {
    Body::read(&request, payload).await?.parse::<NoQuery>()?;
    Ok(HttpResponse::Ok().json(Erasure { seats: service.erase_me(grant).await? }))
}
