//! Challenge links: a player's standing offers of a game.

use actix_web::HttpResponse;
use actix_web::web::Data;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::access::links::Links;
use crate::access::token::ChallengeGrant;
use crate::app::games::{CreationPermit, SideChoice};
use crate::app::limits::Client;
use crate::app::people::challenges;
use crate::app::people::challenges::{NewChallenge, OpenChallenge};
use crate::app::view::{OnTimeoutView, SideView, TimeControlView, VariantId};
use crate::app::{App, people};
use crate::domain::challenge::Challenge;
use crate::domain::people::{Newcomer, PersonGrant};
use crate::domain::refusal::Code::*;
use crate::server::api::games::game::{IssuedLinksBody, created, join_example};
use crate::server::api::games::terms;
use crate::server::api::games::terms::with_game_terms;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{Keyed, NoQuery};
use crate::server::api::shared::link::Link;
use crate::server::http::{Answer, Id, Token};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(create_challenge, Light)
            .idempotent()
            .refuses(&[NotAllowed, InvalidPosition])
            .given(json!({"side": "random", "time_control": {"kind": "per-move", "seconds": 259_200}, "max_games": 5}))
            .answers(example),
        endpoint!(list_challenges, Light).answers(|game| Some(json!({"challenges": [example(game)?]}))),
        endpoint!(end_challenge, Light),
        endpoint!(get_challenge, Light).answers(example),
        endpoint!(accept_challenge, Light)
            .refuses(&[NotAllowed, SeatTaken])
            .idempotent()
            .given(json!({"name": "Bo"}))
            .answers(join_example),
    ]
}

#[derive(Serialize, ToSchema)]
#[schema(as = Challenge)]
struct ChallengeBody<'a> {
    /// For its owner to end it by.
    #[schema(value_type = String, format = "uuid")]
    id: Uuid,
    #[serde(flatten)]
    own: Link,
    /// The owner's.
    #[schema(required)]
    name: Option<&'a str>,
    /// The owner's. Null if lots are drawn for each game.
    #[schema(required)]
    side: Option<SideView>,
    variant: VariantId<'a>,
    #[schema(required)]
    fen: Option<&'a str>,
    #[schema(required)]
    start_number: Option<u32>,
    #[schema(required)]
    move_limit: Option<u32>,
    tablebase_claims: bool,
    #[schema(required)]
    time_control: Option<TimeControlView>,
    #[schema(required)]
    on_timeout: Option<OnTimeoutView>,
    #[schema(required)]
    leave_seconds: Option<u32>,
    max_games: u32,
    running_games: usize,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

impl<'a> ChallengeBody<'a> {
    fn new(open: &'a OpenChallenge, links: &Links) -> Self {
        let challenge = &open.challenge;
        Self {
            id: challenge.id,
            own: Link::of_challenge(challenge.id, links),
            name: open.owner_name(),
            side: challenge.side.map(Into::into),
            variant: VariantId(&challenge.variant),
            fen: challenge.fen.as_deref(),
            start_number: challenge.start_number,
            move_limit: challenge.move_limit,
            tablebase_claims: challenge.tablebase_claims,
            time_control: challenge.terms.map(|terms| terms.time_control.into()),
            on_timeout: challenge.terms.map(|terms| terms.on_timeout.into()),
            leave_seconds: challenge.terms.map(|terms| terms.leave_seconds),
            max_games: challenge.max_games,
            running_games: open.taken.len(),
            created_at: challenge.created_at,
        }
    }
}

with_game_terms! {
    #[schema(as = NewChallenge)]
    struct NewChallengeBody {
        /// Your side, which cannot be `both`. The default is `white`.
        #[schema(value_type = Option<terms::SideChoice>)]
        side: Option<String>,
        /// How many of its games may run at once. The default is 10.
        #[schema(minimum = 1, maximum = 1000)]
        max_games: Option<u32>,
    }
}

/// Make a challenge link
///
/// Anybody who has it can start a game with the player, again and again. A player can have 20.
#[utoipa::path(post, path = "/players/{token}/challenges", tag = "Challenges", security((), ("creation_key" = [])),
    request_body = Option<NewChallengeBody>, responses((status = 201, description = "The challenge", body = ChallengeBody)))]
async fn create_challenge(
    app: Data<App>,
    Token(grant): Token<PersonGrant>,
    permit: CreationPermit,
    Keyed(fields, key): Keyed<NewChallengeBody>,
) -> Answer {
    let new = NewChallenge {
        setup: fields.setup(),
        terms: fields.terms(None)?,
        side: SideChoice::parse(fields.side.as_deref())?,
        max_games: fields.max_games,
    };
    let created = challenges::create(&app, permit, grant, new, key.for_path()?.as_ref()).await?;
    Ok(HttpResponse::Created().json(ChallengeBody::new(&created, &app.links)))
}

#[derive(Serialize, ToSchema)]
struct Challenges<'a> {
    /// The oldest first.
    challenges: Vec<ChallengeBody<'a>>,
}

/// List a player's challenges
#[utoipa::path(get, path = "/players/{token}/challenges", tag = "Challenges",
    responses((status = 200, description = "All of them", body = Challenges)))]
async fn list_challenges(app: Data<App>, Token(grant): Token<PersonGrant>, _: NoQuery) -> Answer {
    let all = challenges::list(&app, grant).await?;
    Ok(HttpResponse::Ok()
        .json(Challenges { challenges: all.iter().map(|it| ChallengeBody::new(it, &app.links)).collect() }))
}

/// End a challenge
///
/// Its link answers 410 from then on. Its games go on.
#[utoipa::path(delete, path = "/players/{token}/challenges/{id}", tag = "Challenges",
    responses((status = 204, description = "It has ended")))]
async fn end_challenge(app: Data<App>, Token(grant): Token<PersonGrant>, Id(id): Id, _: NoQuery) -> Answer {
    challenges::end(&app, grant, &id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Get a challenge
#[utoipa::path(get, path = "/challenges/{token}", tag = "Challenges",
    responses((status = 200, description = "Who challenges, and on what terms", body = ChallengeBody)))]
async fn get_challenge(app: Data<App>, Token(ChallengeGrant(id)): Token<ChallengeGrant>, _: NoQuery) -> Answer {
    Ok(HttpResponse::Ok().json(ChallengeBody::new(&challenges::open(&app, id).await?, &app.links)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Accepter {
    #[schema(max_length = 80)]
    name: Option<String>,
    email: Option<String>,
    language: Option<String>,
    /// Makes the seat this player's. What you leave out is taken from there.
    player_token: Option<String>,
}

/// Accept a challenge
///
/// Starts a game. It is refused while `max_games` are running. A private server asks for no key here.
#[utoipa::path(post, path = "/challenges/{token}/accept", tag = "Challenges", request_body = Option<Accepter>,
    responses((status = 201, description = "The game and your links", body = IssuedLinksBody,
        headers(("Location" = String, description = "The game, under your token")))))]
async fn accept_challenge(
    app: Data<App>,
    Token(ChallengeGrant(id)): Token<ChallengeGrant>,
    client: Client,
    Keyed(fields, key): Keyed<Accepter>,
) -> Answer {
    let who = Newcomer::parse("", [&fields.name, &fields.email, &fields.language].map(Option::as_deref))?;
    let who = people::seat_for(&app, client, fields.player_token.as_deref(), who).await?;
    let idempotency_key = key.for_route(&format!("accept {id}"), None)?;
    Ok(created(&app, &challenges::accept(&app, client, id, who, idempotency_key.as_ref()).await?))
}

fn example(example: &Example) -> Option<Value> {
    let owner = example.player()?;
    let challenge = Challenge {
        id: Uuid::from_u128(0x8d1c55e0_2b7a_4c39_b1f4_6a90d3e7c215),
        owner: owner.id,
        created_at: example.at.now,
        variant: "chess".into(),
        fen: None,
        start_number: None,
        move_limit: None,
        tablebase_claims: false,
        terms: example.game.clock.map(|clock| clock.terms),
        side: None,
        max_games: 5,
    };
    examples::value(ChallengeBody::new(&OpenChallenge::new(challenge, owner), &example.links))
}
