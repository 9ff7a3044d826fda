//! Writing to the organiser from a game.

use actix_web::web::Data;
use actix_web::{HttpResponse, HttpResponseBuilder};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::app::App;
use crate::app::limits::Client;
use crate::app::tournaments::appeals;
use crate::domain::game::Grant;
use crate::domain::names::Comment;
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::Appeal;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples::{self, Example};
use crate::server::api::shared::input::{Json, NoQuery};
use crate::server::http::{Answer, Token};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(send_appeal, Heavy)
            .refuses(&[NotAllowed])
            .given(json!({"text": "I was in hospital"}))
            .answers(example),
        endpoint!(list_appeals, Heavy).refuses(&[NotAllowed]).answers(example),
    ]
}

#[derive(Serialize, ToSchema)]
struct Appeals<'a> {
    /// The newest first.
    appeals: Vec<AppealBody<'a>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Appeal)]
struct AppealBody<'a> {
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    #[schema(required)]
    text: Option<&'a str>,
    /// The message of the opponent's that it reports.
    #[schema(required)]
    reported: Option<&'a str>,
    #[schema(required)]
    answer: Option<&'a str>,
}

impl<'a> AppealBody<'a> {
    fn new(appeal: &'a Appeal) -> Self {
        let [text, reported, answer] =
            [&appeal.text, &appeal.reported, &appeal.answer].map(|it| it.as_ref().map(Comment::as_str));
        Self { at: appeal.at, text, reported, answer }
    }
}

async fn show(app: &App, grant: Grant, mut response: HttpResponseBuilder) -> Answer {
    Ok(response.json(Appeals { appeals: appeals::of_seat(app, grant).await?.iter().map(AppealBody::new).collect() }))
}

/// It needs at least one of the two.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewAppeal {
    #[schema(max_length = 2000)]
    text: Option<String>,
    /// The `number` of a message of your opponent's. The organiser is shown that one, and no other.
    message: Option<u32>,
}

/// Write to the organiser, or report a message
///
/// For a player in a tournament's or a club's game. The opponent is not told. Five can wait for an answer.
#[utoipa::path(post, path = "/games/{token}/appeals", tag = "Play", request_body = NewAppeal,
    responses((status = 201, description = "All that you have written from this game", body = Appeals)))]
async fn send_appeal(
    app: Data<App>,
    Token(grant): Token<Grant>,
    client: Client,
    Json(fields): Json<NewAppeal>,
) -> Answer {
    let text = Comment::parse(&fields.text.unwrap_or_default()).map_err(|why| Refusal::invalid("text", why))?;
    appeals::send(&app, client, grant, text, fields.message).await?;
    show(&app, grant, HttpResponse::Created()).await
}

/// Get what you have written to the organiser
#[utoipa::path(get, path = "/games/{token}/appeals", tag = "Play",
    responses((status = 200, description = "With the answers", body = Appeals)))]
async fn list_appeals(app: Data<App>, Token(grant): Token<Grant>, _: NoQuery) -> Answer {
    show(&app, grant, HttpResponse::Ok()).await
}

fn example(example: &Example) -> Option<Value> {
    let appeal = AppealBody { at: example.at.now, text: Some("I was in hospital"), reported: None, answer: None };
    examples::value(Appeals { appeals: vec![appeal] })
}
