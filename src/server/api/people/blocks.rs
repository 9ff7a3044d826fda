//! Blocking an opponent.

use actix_web::HttpResponse;
use actix_web::web::Data;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::app::limits::Client;
use crate::app::people::blocks;
use crate::app::{App, people};
use crate::domain::game::Grant;
use crate::domain::names::Name;
use crate::domain::people::PersonGrant;
use crate::domain::refusal::Code::*;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples::{self, Example};
use crate::server::api::shared::input::{Json, NoQuery};
use crate::server::http::{Answer, Id, Token};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(block_opponent, Light).refuses(&[NotAllowed]).given(json!({"blocked": false})),
        endpoint!(list_blocks, Light).answers(example),
        endpoint!(lift_block, Light),
    ]
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewBlock {
    /// False lifts the block. The default is true.
    blocked: Option<bool>,
    /// The player for whom it holds beyond this game. The default is the seat's holder, if it has one.
    player_token: Option<String>,
}

/// Block your opponent
///
/// The game goes on, with no messages and no rematch. Neither of the two players can take up the other's challenges, or
/// invite the other as an earlier opponent. A tournament still pairs them. A player can have 200 blocks.
#[utoipa::path(post, path = "/games/{token}/block", tag = "Players", request_body = Option<NewBlock>,
    responses((status = 204, description = "Done")))]
async fn block_opponent(
    app: Data<App>,
    Token(grant): Token<Grant>,
    client: Client,
    Json(fields): Json<NewBlock>,
) -> Answer {
    let person = people::of_token(&app, client, fields.player_token.as_deref()).await?;
    blocks::set(&app, client, grant, person.as_ref(), fields.blocked.unwrap_or(true)).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Serialize, ToSchema)]
struct Blocks<'a> {
    /// The oldest first.
    blocks: Vec<BlockBody<'a>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Block)]
struct BlockBody<'a> {
    #[schema(format = "uuid")]
    id: &'a str,
    /// The name under which they played you.
    #[schema(required)]
    name: Option<&'a str>,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
}

/// List whom a player has blocked
#[utoipa::path(get, path = "/players/{token}/blocks", tag = "Players",
    responses((status = 200, description = "All of them", body = Blocks)))]
async fn list_blocks(app: Data<App>, Token(grant): Token<PersonGrant>, _: NoQuery) -> Answer {
    let all = blocks::list(&app, grant).await?;
    let blocks = all.iter().map(|it| BlockBody {
        id: &it.id,
        name: it.name.as_ref().map(Name::as_str),
        created_at: it.created_at,
    });
    Ok(HttpResponse::Ok().json(Blocks { blocks: blocks.collect() }))
}

/// Lift a block
#[utoipa::path(delete, path = "/players/{token}/blocks/{id}", tag = "Players", responses((status = 204, description = "It has ended")))]
async fn lift_block(app: Data<App>, Token(grant): Token<PersonGrant>, Id(id): Id, _: NoQuery) -> Answer {
    blocks::lift(&app, grant, &id).await?;
    Ok(HttpResponse::NoContent().finish())
}

fn example(example: &Example) -> Option<Value> {
    let block = BlockBody { id: "3f6c1d0a-7b52-4e18-9a44-c2d85e70b1f3", name: Some("Bo"), created_at: example.at.now };
    examples::value(Blocks { blocks: vec![block] })
}
