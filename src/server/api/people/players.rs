//! A player: one lasting link to all of somebody's games.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::web::Data;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::addresses::{Acknowledgement, MyGamesRequest};
use crate::access::links::Links;
use crate::app::limits::Client;
use crate::app::people::addresses::Proof;
use crate::app::people::home::live::Follower;
use crate::app::people::home::{Home, LeaveReport, MySeat, live};
use crate::app::people::{addresses, holdings, home};
use crate::app::view::{BriefView, NotificationsView};
use crate::app::{App, Rendered, people, unavailable};
use crate::domain::address::Address;
use crate::domain::game::{ClockAction, ClockVerb, Game, Role};
use crate::domain::names::Name;
use crate::domain::people::{Newcomer, Notifications, Person, PersonGrant, PersonPatch, Resident, Tie};
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::server::api::files::exports::{OwnPgnQuery, pgn_example};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{Json, Keyed, NoBody, NoFields, NoQuery, Query, present};
use crate::server::api::shared::link::Link;
use crate::server::api::shared::polling::{KnownTags, tagged};
use crate::server::api::shared::streams::Listener;
use crate::server::api::shared::{examples, polling, streams};
use crate::server::http::{AcceptedLanguage, Answer, Problem, Token, in_parts, pgn_download};
use crate::text::{Language, Zone};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(create_player, Light)
            .idempotent()
            .refuses(&[RateLimited, Unavailable])
            .given(json!({"name": "Ada"}))
            .answers(examples::player_link),
        endpoint!(get_player, Stream).answers(example),
        endpoint!(change_player, Heavy).given(json!({"time_zone": "Europe/London"})).answers(example),
        endpoint!(player_events, Stream).answers(events_example),
        endpoint!(add_seats, Heavy).refuses(&[NotAllowed]).given(json!({"tokens": []})).answers(example),
        endpoint!(rotate_player, Heavy)
            .refuses(&[MalformedRequest, TooLarge])
            .idempotent()
            .answers(examples::player_link),
        endpoint!(join_players, Heavy)
            .refuses(&[NotAllowed])
            .given(json!({"player_token": "the other player's token"}))
            .answers(example),
        endpoint!(mail_player, Light)
            .refuses(&[NotAllowed])
            .given(json!({"email": "ada@example.org"}))
            .answers(|_| examples::value(Acknowledgement { detail: Language::default().word("player-mailed") })),
        endpoint!(prove_player_email, Heavy)
            .refuses(&[NotAllowed])
            .given(json!({"code": "7KQ2-MX4D"}))
            .answers(examples::player_link),
        endpoint!(confirm_player, Heavy).refuses(&[NotAllowed]).given(json!({"tokens": []})).answers(example),
        endpoint!(get_player_pgn, Stream).answers(pgn_example),
        endpoint!(leave_player_games, Heavy)
            .given(json!({"action": "leave", "seconds": 604_800}))
            .answers(leave_example),
        endpoint!(erase_player, Heavy)
            .refuses(&[MalformedRequest, TooLarge])
            .answers(|_| examples::value(Erasure { seats: 1, has_left_some: false })),
    ]
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewHome {
    /// For the games that are made with this player.
    #[schema(max_length = 80)]
    name: Option<String>,
    language: Option<String>,
}

/// Make a player
///
/// It has no address. For one that has, use `POST /my-games` and then `/my-games/{token}/player`.
#[utoipa::path(post, path = "/players", tag = "Players", request_body = Option<NewHome>,
    responses((status = 201, description = "The player's token. It cannot be asked for again", body = Link)))]
async fn create_player(
    app: Data<App>,
    client: Client,
    Keyed(NewHome { name, language }, key): Keyed<NewHome>,
) -> Answer {
    let who = Newcomer::parse("", [name.as_deref(), None, language.as_deref()])?;
    let person = Person { language: who.language, ..people::unsaved(&app, who.name, None) };
    let key = key.for_path()?;
    let grant = people::create_once(&app, client, &person, key.as_ref()).await?;
    Ok(HttpResponse::Created().json(Link::of_player(grant, &app.links)))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Home)]
struct HomeBody<'a> {
    /// Names the player, but opens nothing.
    id: String,
    #[schema(required)]
    name: Option<&'a str>,
    /// Always a proven one.
    #[schema(required)]
    email: Option<&'a str>,
    #[schema(required)]
    language: Option<String>,
    #[schema(required)]
    time_zone: Option<&'a str>,
    notifications: NotificationsView,
    /// Whether the move on the first line of a reply by mail is played, whatever follows.
    reply_first_line: bool,
    /// Whether a receiver has ended the last webhook or push subscription, and no mail makes up for it.
    alerts_ended: bool,
    /// Whether `email` has stopped all mail from this server.
    mail_stopped: bool,
    /// The end of the player's vacation, if one is running.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    away_until: Option<Timestamp>,
    /// First those where you are to move, by deadline and then by silence; then those with an offer for you; then the
    /// other running ones; then the finished ones, newest first.
    games: Vec<HomeGame>,
    /// Whether there are more than these 100. `GET /players/{token}/games` lists them all.
    has_more: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct HomeGame {
    #[serde(flatten)]
    own: Link,
    /// Your opponent's messages since you last moved, wrote, or marked them as read.
    unread: usize,
    /// Whether somebody has only set it up under your address. It is yours once you act in it, or confirm it.
    offered: bool,
    #[schema(value_type = BriefView)]
    game: Box<RawValue>,
}

impl HomeGame {
    pub(super) fn new(seat: &MySeat, links: &Links, language: Option<&Language>) -> Self {
        let game = seat.visit.cached.brief_in(seat.visit.viewer, language).raw().to_owned();
        Self {
            own: Link::new(seat.grant, links),
            unread: seat.game().unread(seat.side),
            offered: seat.is_only_offered(),
            game,
        }
    }
}

impl<'a> HomeBody<'a> {
    fn new(home: &'a Home, links: &Links, asked: Option<Language>) -> Self {
        let person = &home.resident.person;
        let language = person.language.as_ref();
        Self {
            id: links.public_id(person.id),
            name: person.name.as_ref().map(Name::as_str),
            email: person.address.as_ref().map(Address::as_str),
            language: language.map(Language::tag),
            time_zone: person.time_zone.as_ref().map(Zone::name),
            notifications: person.notifications.into(),
            reply_first_line: person.reply_first_line,
            alerts_ended: person.has_lost_alerts(),
            mail_stopped: home.is_mail_stopped,
            away_until: home.away_until,
            games: home.seats.iter().map(|seat| HomeGame::new(seat, links, language.or(asked.as_ref()))).collect(),
            has_more: home.has_more,
        }
    }
}

async fn rendered(app: &App, grant: PersonGrant, accepted: Option<Language>) -> Result<Rendered, Refusal> {
    let home = home::list(app, grant, 1).await?;
    Ok(Rendered::of(&HomeBody::new(&home, &app.links, accepted), 256 + 1200 * home.seats.len()))
}

async fn home_answer(app: &App, grant: PersonGrant, accepted: Option<Language>) -> Answer {
    Ok(tagged(&rendered(app, grant, accepted).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct HomeQuery {
    /// With `If-None-Match`: waits so many seconds, but at most 60, for a change. It counts as an open stream.
    #[param(maximum = 4_294_967_295_u32, format = Int64)]
    wait: Option<u32>,
}

/// Get a player, with their most urgent games
#[utoipa::path(get, path = "/players/{token}", tag = "Players",
    params(HomeQuery, ("If-None-Match" = Option<String>, Header, nullable = false, description = "An earlier answer's ETag")),
    responses(
        (status = 200, description = "The settings, and each game in brief with your token for it", body = HomeBody,
            headers(("ETag" = String, description = "Changes exactly when this answer does"))),
        (status = 304, description = "Nothing has changed")))]
async fn get_player(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    client: Client,
    AcceptedLanguage(accepted): AcceptedLanguage,
    known: KnownTags,
    Query(HomeQuery { wait }): Query<HomeQuery>,
) -> Answer {
    let read = async || rendered(&app, grant, accepted.clone()).await;
    let Some(deadline) = polling::deadline(wait) else { return Ok(known.answer(&read().await?)) };
    let watch = live::watch(app.clone().into_inner(), client, grant).await?;
    polling::wait_for_change(&known, deadline, read, async || watch.next_change().await).await
}

/// A field that is absent stays as it is, and null clears it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct HomeChange {
    /// For later games.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>, max_length = 80)]
    name: Option<Option<String>>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>)]
    language: Option<Option<String>>,
    /// An IANA name, such as `Europe/Berlin`.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>)]
    time_zone: Option<Option<String>>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<NotificationsView>)]
    notifications: Option<Option<NotificationsView>>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<bool>)]
    reply_first_line: Option<Option<bool>>,
}

/// Change a player's settings
///
/// All but the name hold for all the player's games.
#[utoipa::path(patch, path = "/players/{token}", tag = "Players", request_body = Option<HomeChange>,
    responses((status = 200, description = "The player afterwards", body = HomeBody)))]
async fn change_player(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Json(fields): Json<HomeChange>,
) -> Answer {
    let texts = [&fields.name, &fields.language, &fields.time_zone]
        .map(|field| field.as_ref().map(|text| text.as_deref().unwrap_or_default()));
    let notifications = fields.notifications.map(|choice| choice.map(Notifications::from).unwrap_or_default());
    let reply_first_line = fields.reply_first_line.map(Option::unwrap_or_default);
    people::patch(&app, grant, &PersonPatch { notifications, reply_first_line, ..PersonPatch::parse(texts)? }).await?;
    home_answer(&app, grant, accepted).await
}

struct HomeEvents {
    app: Arc<App>,
    language: Option<Language>,
    follower: Follower,
}

impl streams::Source for HomeEvents {
    async fn next_event(&mut self) -> Result<Option<String>, Refusal> {
        let entry = |seat| serde_json::to_string(&HomeGame::new(&seat, &self.app.links, self.language.as_ref()));
        self.follower.next_seat().await?.map(entry).transpose().map_err(unavailable)
    }

    async fn next_change(&mut self) -> bool {
        self.follower.next_change().await
    }
}

/// Follow all of a player's games
///
/// Server-sent events, as for one game. Each `game` event is one of the player's `games`: first each running game,
/// then one after each change and for each new game. A player can have 16 streams open.
#[utoipa::path(get, path = "/players/{token}/events", tag = "Players",
    responses((status = 200, description = "The stream", body = String, content_type = "text/event-stream")))]
async fn player_events(app: Data<App>, Token(grant): Token<PersonGrant>, listener: Listener, _: NoQuery) -> Answer {
    if listener.is_head {
        return people::open(&app, grant).await.map(|_| streams::empty());
    }
    let (app, language) = (app.into_inner(), listener.language.clone());
    let follower = live::follow(app.clone(), listener.client, grant).await?;
    Ok(streams::answer(listener, HomeEvents { app, language, follower }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SeatTokens {
    #[schema(max_items = 100)]
    tokens: Vec<String>,
}

/// Add seats to a player
///
/// The player has each seat for as long as its token works. That confirms no address, and accepts no invitation. If
/// one token is refused, none is added.
#[utoipa::path(post, path = "/players/{token}/seats", tag = "Players", request_body = SeatTokens,
    responses((status = 200, description = "The player afterwards", body = HomeBody)))]
async fn add_seats(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    client: Client,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Json(SeatTokens { tokens }): Json<SeatTokens>,
) -> Answer {
    holdings::bookmark_all(&app, client, grant, &tokens).await?;
    home_answer(&app, grant, accepted).await
}

/// Replace a player's link
///
/// The older one answers 410 from then on, and so does all that was got through it: the tokens of the player's own
/// seats, tournaments and clubs, and its webhooks and push subscriptions. The home lists the new tokens.
#[utoipa::path(post, path = "/players/{token}/rotate", tag = "Players",
    responses((status = 200, description = "The new token", body = Link)))]
async fn rotate_player(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    client: Client,
    Keyed(_, key): Keyed<NoFields>,
) -> Answer {
    Ok(HttpResponse::Ok().json(Link::of_player(people::rotate(&app, client, grant, key.as_sent()?).await?, &app.links)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OtherPlayer {
    player_token: String,
}

/// Join another player into this one
///
/// The other's seats and challenges pass over, and its link and channels end. It must have no address, or
/// the same one.
#[utoipa::path(post, path = "/players/{token}/join", tag = "Players", request_body = OtherPlayer,
    responses((status = 200, description = "The player afterwards", body = HomeBody)))]
async fn join_players(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    client: Client,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Json(OtherPlayer { player_token }): Json<OtherPlayer>,
) -> Answer {
    people::open(&app, grant).await?;
    people::join(&app, grant, people::verify(&app, client, "player_token", &player_token)?).await?;
    home_answer(&app, grant, accepted).await
}

/// Ask for an address for a player
///
/// Like `POST /my-games`, but the address gets its link even if it has no games, and with it a code for
/// `POST /players/{token}/email`. Nothing changes until then. This player's token is never mailed.
#[utoipa::path(post, path = "/players/{token}/mail", tag = "Players", request_body = MyGamesRequest,
    responses((status = 202, description = "Noted", body = Acknowledgement)))]
async fn mail_player(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    client: Client,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Json(MyGamesRequest { email, language }): Json<MyGamesRequest>,
) -> Answer {
    let to = Newcomer::parse("", [None, Some(&email), language.as_deref()])?;
    addresses::ask_for_address(&app, client, grant, Some(&to)).await?;
    let language = to.language.or(accepted).unwrap_or_default();
    let detail =
        if app.sends_mail { language.word("player-mailed") } else { language.say(&addresses::acknowledgement(&app)) };
    Ok(HttpResponse::Accepted().json(Acknowledgement { detail }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AddressProof {
    /// From the mail. It works until the end of the next day, in UTC.
    code: String,
}

/// Give a player the address that they have asked for
///
/// It holds in every place of theirs. One that is only `offered` stays in the home, and at the address that it was
/// offered to. The links that were mailed to an earlier address end, and that address is told. A player's first address
/// may have a player of the same name already: then the two become one, under the token of the answer.
#[utoipa::path(post, path = "/players/{token}/email", tag = "Players", request_body = AddressProof,
    responses((status = 200, description = "The token to go on with", body = Link)))]
async fn prove_player_email(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    client: Client,
    Json(AddressProof { code }): Json<AddressProof>,
) -> Answer {
    let after = addresses::prove(&app, client, grant, Proof::Code(&code)).await?;
    Ok(HttpResponse::Ok().json(Link::of_player(after, &app.links)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OwnSeats {
    /// Of games in the player's home.
    #[schema(max_items = 100)]
    tokens: Option<Vec<String>>,
}

/// Say which seats are a player's
///
/// Each seat in `tokens` that was `offered` becomes the player's, with its address confirmed. That accepts no
/// invitation. In any case, a notice that the address will be forgotten is withdrawn.
#[utoipa::path(post, path = "/players/{token}/confirm", tag = "Players", request_body = Option<OwnSeats>,
    responses((status = 200, description = "The player afterwards", body = HomeBody)))]
async fn confirm_player(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    client: Client,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Json(OwnSeats { tokens }): Json<OwnSeats>,
) -> Answer {
    holdings::claim_all(&app, client, grant, &tokens.unwrap_or_default()).await?;
    home_answer(&app, grant, accepted).await
}

/// Get all of a player's games as PGN
#[utoipa::path(get, path = "/players/{token}/pgn", tag = "Players", params(OwnPgnQuery),
    responses((status = 200, description = "The records", body = String, content_type = "application/x-chess-pgn")))]
async fn get_player_pgn(app: Data<App>, Token(grant): Token<PersonGrant>, Query(query): Query<OwnPgnQuery>) -> Answer {
    let (style, has_messages) = query.choices();
    let records = home::pgn(app.into_inner(), grant, style, has_messages).await?;
    Ok(pgn_download("my-games").streaming(in_parts(records)))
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
struct HomeLeave {
    /// Each running game with a clock in which you have taken your seat.
    games: Vec<HomeLeaveResult>,
}

#[derive(Serialize, ToSchema)]
struct HomeLeaveResult {
    #[serde(flatten)]
    game: HomeGame,
    /// Why this game was left as it was.
    #[schema(required)]
    error: Option<Problem>,
}

impl HomeLeave {
    fn new(reports: &[LeaveReport], links: &Links, language: &Language) -> Self {
        let result = |report: &LeaveReport| HomeLeaveResult {
            game: HomeGame::new(&report.seat, links, None),
            error: report.refusal.as_ref().map(|refusal| Problem::new(refusal, language)),
        };
        Self { games: reports.iter().map(result).collect() }
    }
}

/// Take leave in all of a player's games, or return
///
/// A game that begins during the vacation starts on leave. With no `seconds`, that holds for 30 days.
#[utoipa::path(post, path = "/players/{token}/clock", tag = "Players", request_body = LeaveOrder,
    responses((status = 200, description = "What came of it in each game", body = HomeLeave)))]
async fn leave_player_games(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Json(LeaveOrder { action, seconds }): Json<LeaveOrder>,
) -> Answer {
    let verb = match action {
        LeaveVerb::Leave => ClockVerb::Leave,
        LeaveVerb::Return => ClockVerb::Return,
    };
    let reports = home::take_leave(&app, grant, ClockAction::new(verb, seconds)?).await?;
    Ok(HttpResponse::Ok().json(HomeLeave::new(&reports, &app.links, &accepted.unwrap_or_default())))
}

#[derive(Serialize, ToSchema)]
struct Erasure {
    /// How many seats were yours.
    seats: i64,
    /// Whether the home had seats that may be yours, but which another player holds. Only that one can erase them.
    has_left_some: bool,
}

/// Erase a player
///
/// With its challenges, webhooks and push subscriptions, and its name, address and notes in every game, tournament and
/// club. It cannot be undone. Moves, messages and results stay, and running games go on. An added seat only leaves the
/// list, and other people at the address keep all that they have.
#[utoipa::path(post, path = "/players/{token}/erase", tag = "Players",
    responses((status = 200, description = "It is erased", body = Erasure)))]
async fn erase_player(app: Data<App>, Token(grant): Token<PersonGrant>, _: NoBody) -> Answer {
    let erased = people::erasure::erase(&app, grant).await?;
    Ok(HttpResponse::Ok().json(Erasure { seats: erased.seats, has_left_some: erased.has_left_some }))
}

pub(super) fn seat_example(game: &Game) -> Option<MySeat> {
    Some(MySeat {
        grant: game.grant(Role::Mailed(Side::White))?,
        side: Side::White,
        tie: Tie::Holds,
        visit: examples::visit(game),
    })
}

fn example(example: &Example) -> Option<Value> {
    let home = Home {
        resident: Resident { person: example.player()?, household: Vec::new() },
        is_mail_stopped: false,
        away_until: None,
        seats: vec![seat_example(&example.moved)?],
        has_more: false,
    };
    examples::value(HomeBody::new(&home, &example.links, None))
}

fn events_example(example: &Example) -> Option<Value> {
    let entry = examples::value(HomeGame::new(&seat_example(&example.moved)?, &example.links, None))?;
    examples::value(streams::event("game", &entry.to_string()))
}

fn leave_example(example: &Example) -> Option<Value> {
    let reports = [LeaveReport { seat: seat_example(&example.on_leave()?)?, refusal: None }];
    examples::value(HomeLeave::new(&reports, &example.links, &Language::default()))
}
