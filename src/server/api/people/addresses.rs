//! The way from an address to its players.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::access::links::Links;
use crate::access::token::AddressGrant;
use crate::app::App;
use crate::app::limits::Client;
use crate::app::people::addresses;
use crate::domain::names::Name;
use crate::domain::people::{Newcomer, Person};
use crate::domain::refusal::Code::*;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{Json, NoBody};
use crate::server::api::shared::link::Link;
use crate::server::http::{AcceptedLanguage, Answer, Token};
use crate::text::Language;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(ask_for_my_games, Light)
            .refuses(&[RateLimited, Unavailable])
            .given(json!({"email": "ada@example.org"}))
            .answers(|_| examples::value(Acknowledgement { detail: Language::default().word("my-games-asked") })),
        endpoint!(get_my_player, Heavy).refuses(&[MalformedRequest, TooLarge]).answers(example),
    ]
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MyGamesRequest {
    pub email: String,
    /// Of the mail. The default is that of the address's player, or of one of its games.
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
async fn ask_for_my_games(
    app: Data<App>,
    client: Client,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Json(fields): Json<MyGamesRequest>,
) -> Answer {
    let player = Newcomer::parse("", [None, Some(&fields.email), fields.language.as_deref()])?;
    addresses::ask(&app, client, &player, None).await?;
    let language = player.language.or(accepted).unwrap_or_default();
    Ok(HttpResponse::Accepted().json(Acknowledgement { detail: language.say(&addresses::acknowledgement(&app)) }))
}

#[derive(Serialize, ToSchema)]
struct PlayersAtAddress<'a> {
    #[serde(flatten)]
    own: Link,
    /// Each further person at the address, such as a parent's children.
    others: Vec<FurtherPlayer<'a>>,
}

#[derive(Serialize, ToSchema)]
struct FurtherPlayer<'a> {
    #[schema(required)]
    name: Option<&'a str>,
    #[serde(flatten)]
    own: Link,
}

impl<'a> PlayersAtAddress<'a> {
    fn new(people: &'a [Person], links: &Links) -> Option<Self> {
        let further = |person: &'a Person| FurtherPlayer {
            name: person.name.as_ref().map(Name::as_str),
            own: Link::of_player(person.grant(), links),
        };
        let (first, others) = people.split_first()?;
        Some(Self { own: Link::of_player(first.grant(), links), others: others.iter().map(further).collect() })
    }
}

/// Get the players of an address
///
/// They are made if need be. An address has one, unless a club or a tournament lists several people at it, or its
/// reader has said so. A player's home lists the seats that are offered to it, and confirms none of them.
#[utoipa::path(post, path = "/my-games/{token}/player", tag = "My games",
    responses((status = 200, description = "Each player's lasting token", body = PlayersAtAddress)))]
async fn get_my_player(app: Data<App>, Token(grant): Token<AddressGrant>, _: NoBody) -> Answer {
    let people = addresses::enter(&app, grant, |_| true).await?;
    Ok(HttpResponse::Ok().json(PlayersAtAddress::new(&people, &app.links)))
}

fn example(example: &Example) -> Option<Value> {
    examples::value(PlayersAtAddress::new(&[example.player()?], &example.links)?)
}
