//! What the players say to each other.

use actix_web::HttpResponse;
use actix_web::web::Data;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::play::GameLink;
use crate::app::games::seats;
use crate::app::view::SideView;
use crate::app::{App, games};
use crate::domain::game::{Action, Game, Grant, Message};
use crate::domain::names::Comment;
use crate::domain::refusal::Code::*;
use crate::rules::Side;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{Json, NoQuery};
use crate::server::http::{Answer, Token};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(get_messages, Light).refuses(&[NotAllowed]).answers(example),
        endpoint!(send_message, Light)
            .refuses(&[NotAllowed, Stale])
            .given(json!({"text": "Good luck"}))
            .answers(example),
        endpoint!(mark_messages_read, Light).refuses(&[NotAllowed]).given(json!({"count": 1})),
    ]
}

#[derive(Serialize, ToSchema)]
struct Messages<'a> {
    /// The oldest first.
    messages: Vec<MessageBody<'a>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Message)]
struct MessageBody<'a> {
    /// Counts from 1.
    number: usize,
    side: SideView,
    text: &'a str,
    /// The game's `ply` when it was sent.
    ply: usize,
    /// Whether it is the `comment` of that ply. False again if the move was taken back.
    with_move: bool,
    #[schema(value_type = String, format = DateTime)]
    sent_at: Timestamp,
}

impl<'a> Messages<'a> {
    pub fn new(game: &'a Game, side: Option<Side>) -> Self {
        let body = |(index, message): (usize, &'a Message)| MessageBody {
            number: index + 1,
            side: message.side.into(),
            text: message.text.as_str(),
            ply: message.ply,
            with_move: game.commented_ply(index).is_some(),
            sent_at: message.sent_at,
        };
        Self { messages: side.into_iter().flat_map(|side| game.messages_for(side)).map(body).collect() }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewMessage {
    #[schema(min_length = 1, max_length = 2000)]
    text: String,
    /// Refuses the request as `stale` unless the game is at this revision.
    revision: Option<u32>,
}

/// Get the players' messages
///
/// With those that came with a move. Only for the two players.
#[utoipa::path(get, path = "/games/{token}/messages", tag = "Play",
    responses((status = 200, description = "All messages", body = Messages)))]
async fn get_messages(app: Data<App>, Token(grant): Token<Grant>, _: NoQuery) -> Answer {
    let (cached, side) = games::open_as_player(&app, grant).await?;
    Ok(HttpResponse::Ok().json(Messages::new(&cached.game, Some(side))))
}

/// Send a message
///
/// At any time, also after the end. The same text again within ten seconds is taken for a repeat.
#[utoipa::path(post, path = "/games/{token}/messages", tag = "Play", request_body = NewMessage,
    responses((status = 200, description = "All messages", body = Messages)))]
async fn send_message(link: GameLink, Json(NewMessage { text, revision }): Json<NewMessage>) -> Answer {
    let visit = link.act(Action::Say(Comment::message(&text)?), revision).await?;
    Ok(HttpResponse::Ok().json(Messages::new(&visit.cached.game, visit.viewer.side())))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ReadMessages {
    /// The `message_count` that you have seen.
    #[schema(maximum = 4_294_967_295_u32, format = Int64)]
    count: u32,
}

/// Mark messages as read
///
/// For `unread` in your list of games. A move or a message of your own does the same. Your opponent cannot tell.
#[utoipa::path(post, path = "/games/{token}/messages/read", tag = "Play", request_body = ReadMessages,
    responses((status = 204, description = "Noted")))]
async fn mark_messages_read(
    app: Data<App>,
    Token(grant): Token<Grant>,
    Json(ReadMessages { count }): Json<ReadMessages>,
) -> Answer {
    seats::mark_read(&app, grant, count as usize).await?;
    Ok(HttpResponse::NoContent().finish())
}

fn example(example: &Example) -> Option<Value> {
    examples::value(Messages::new(
        &example.after(&example.moved, Action::Say(Comment::message("Good luck").ok()?))?,
        Some(Side::White),
    ))
}
