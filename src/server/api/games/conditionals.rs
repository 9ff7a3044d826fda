//! A seat's conditional moves.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::play::GameLink;
use crate::app::{App, games};
use crate::domain::game::{Action, ConditionalLine, Game, Grant, Preparation};
use crate::domain::refusal::Code::*;
use crate::rules::{Ply, Side};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{Json, NoQuery};
use crate::server::http::body::MANY_MOVES;
use crate::server::http::{Answer, Token};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(get_conditionals, Light).refuses(&[NotAllowed]).answers(example),
        endpoint!(put_conditionals, Light)
            .refuses(&[NotAllowed, Stale, GameOver, UnreadableMove, IllegalMove, AmbiguousMove])
            .given(json!({"lines": example_lines()}))
            .answers(example),
    ]
}

#[derive(Serialize, ToSchema)]
struct Conditionals {
    /// The game's, to cite when you save lines.
    revision: u32,
    /// From the present position on, in the form of `notation`.
    lines: Vec<Vec<String>>,
    /// The same, in the form of `uci`.
    uci_lines: Vec<Vec<String>>,
}

impl Conditionals {
    pub fn new(game: &Game, side: Side) -> Self {
        let plies: Vec<_> = game.seat(side).lines.iter().map(|line: &ConditionalLine| game.plies_of(line)).collect();
        let written = |write: fn(&Ply) -> String| plies.iter().map(|line| line.iter().map(write).collect()).collect();
        Self {
            revision: game.revision,
            lines: written(|ply| ply.notation.to_string()),
            uci_lines: written(|ply| ply.played.to_string()),
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewConditionals {
    /// Each starts with the opponent's move and ends with a reply, in at most 60 plies. An empty list clears them.
    #[schema(max_items = 100)]
    lines: Vec<Vec<String>>,
    /// Refuses the request as `stale` unless the game is at this revision.
    revision: Option<u32>,
}

/// Get your conditional moves
#[utoipa::path(get, path = "/games/{token}/conditionals", tag = "Play",
    responses((status = 200, description = "What only this seat can see", body = Conditionals)))]
async fn get_conditionals(app: Data<App>, Token(grant): Token<Grant>, _: NoQuery) -> Answer {
    let (cached, side) = games::open_as_player(&app, grant).await?;
    Ok(HttpResponse::Ok().json(Conditionals::new(&cached.game, side)))
}

/// Replace your conditional moves
///
/// For while your opponent is to move; on your own turn, send them with your move. If the opponent plays a line's
/// first move, its reply is played in the same commit. Lines that do not fit are dropped, and a takeback drops all.
/// If any line is refused, the saved ones stay. The body may have 256 KiB.
#[utoipa::path(put, path = "/games/{token}/conditionals", tag = "Play", request_body = NewConditionals,
    responses((status = 200, description = "The saved lines", body = Conditionals)))]
async fn put_conditionals(
    link: GameLink,
    Json(NewConditionals { lines, revision }): Json<NewConditionals, MANY_MOVES>,
) -> Answer {
    let action = Action::Prepare(Preparation::Replace(lines));
    let game = &link.act(action, revision).await?.cached.game;
    Ok(HttpResponse::Ok().json(Conditionals::new(game, game.player(link.grant)?)))
}

fn example_lines() -> Vec<Vec<String>> {
    ["e5 Nf3 Nc6 Bb5", "c5 Nc3"].map(|line| line.split(' ').map(str::to_owned).collect()).into()
}

fn example(example: &Example) -> Option<Value> {
    let game = example.after(&example.moved, Action::Prepare(Preparation::Replace(example_lines())))?;
    examples::value(Conditionals::new(&game, Side::White))
}
