//! The pages that ask before something that cannot be undone.

use askama::Template;

use super::frame::Frame;
use super::game::Table;
use super::href::Href;
use super::{Page, PageRequest, go_to};
use crate::app::App;
use crate::domain::game::Game;
use crate::rules::Side;
use crate::text::phrase;

#[derive(Template)]
#[template(path = "pages/confirm.html")]
struct ConfirmPage<'a> {
    frame: &'a Frame,
    question: String,
    button: &'static str,
    /// For a route with several, which.
    action: &'static str,
    target: Href,
    back: &'a Href,
    revision: u32,
}

/// `choose` gives the ids of the question and the button, and the action.
async fn confirm(app: &App, request: &PageRequest, route: &str, choose: fn(&Table) -> [&'static str; 3]) -> Page {
    let table = Table::open(app, request).await?;
    let game = &table.visit.cached.game;
    let side = game.player(table.grant)?;
    if game.end.is_some() {
        return go_to(table.href.to_string());
    }
    let frame = Frame::new(request)
        .for_seat(&table.href.path, game.seat(side).place.language().filter(|_| table.partner.is_none()));
    let [question, button, action] = choose(&table);
    let question = frame.say(&phrase!(question, side = game.history.info().side_name(side)));
    frame.render(&ConfirmPage {
        frame: &frame,
        question,
        button,
        action,
        target: table.href.below(route),
        back: &table.href,
        revision: game.revision,
    })
}

pub fn resignation_question(game: &Game, side: Option<Side>) -> &'static str {
    let draws = side.is_some_and(|side| game.history.position().is_resignation_a_draw(side));
    if draws { "confirm-resign-to-draw" } else { "confirm-resign" }
}

pub async fn resignation(app: &App, request: &PageRequest) -> Page {
    let choose =
        |table: &Table| [resignation_question(&table.visit.cached.game, table.visit.viewer.side()), "game-resign", ""];
    confirm(app, request, "resign", choose).await
}

pub async fn abort(app: &App, request: &PageRequest) -> Page {
    confirm(app, request, "abort", |_| ["confirm-abort", "game-abort", ""]).await
}

pub async fn draw(app: &App, request: &PageRequest) -> Page {
    let choose = |table: &Table| match table.query.text("action") {
        "claim" => ["confirm-claim", "game-claim", "claim"],
        "accept" => ["confirm-agree", "game-accept", "accept"],
        _ if table.partner.is_some() => ["confirm-agree", "game-agree", "offer"],
        _ => ["confirm-offer", "game-offer", "offer"],
    };
    confirm(app, request, "draw", choose).await
}

pub async fn takeback(app: &App, request: &PageRequest) -> Page {
    let choose = |table: &Table| match table.partner {
        Some(_) => ["confirm-undo", "game-takeback", "offer"],
        None => ["confirm-takeback", "game-ask-takeback", "offer"],
    };
    confirm(app, request, "takeback", choose).await
}
