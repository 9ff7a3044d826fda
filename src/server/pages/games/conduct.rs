//! What a player can do about a game besides playing it: write to its organiser, block the opponent, or say that they
//! are there.

use actix_web::web::Data;
use askama::Template;

use super::{game, seats};
use crate::app::limits::Client;
use crate::app::people::blocks;
use crate::app::tournaments::appeals;
use crate::app::{App, games};
use crate::domain::game::Grant;
use crate::domain::names::Comment;
use crate::domain::people::Tie;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::Appeal;
use crate::server::http::{Answer, Cost, Route, Token};
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::{Form, Query};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::routing::{self, routes};
use crate::text::instant;

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/g/{token}/organiser", Cost::Heavy, appeal, show_appeals),
        routing::form("/g/{token}/block", Cost::Light, block, seats::show),
        routing::form("/g/{token}/here", Cost::Light, show_up, game::show),
    ]
}

#[derive(Template)]
#[template(path = "pages/game/appeals.html")]
struct AppealsPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    path: String,
    /// The number and the text of the message that is being reported.
    reported: Option<(u32, &'a str)>,
    appeals: Vec<Appeal>,
}

async fn show_appeals(
    app: Data<App>,
    Token(grant): Token<Grant>,
    frame: Frame,
    Query(query): Query,
    form: Form,
) -> Answer {
    let ((cached, side), path) = (games::open_as_player(&app, grant).await?, app.links.game_path(grant));
    let frame = frame.for_owner(&path, cached.game.seat(side).place.language());
    let number = form.or(&query).number("message").ok().flatten();
    let reported = number.and_then(|number| Some((number, cached.game.message_to_report(side, number).ok()?.as_str())));
    frame.render(&AppealsPage {
        frame: &frame,
        form: &form,
        path,
        reported,
        appeals: appeals::of_seat(&app, grant).await?,
    })
}

async fn appeal(app: Data<App>, Token(grant): Token<Grant>, client: Client, form: Form) -> Answer {
    let text = Comment::parse(form.text("text")).map_err(|why| Refusal::invalid("text", why))?;
    appeals::send(&app, client, grant, text, form.number("message")?).await?;
    go_to(format!("{}/organiser?saved", app.links.game_path(grant)))
}

async fn block(app: Data<App>, Token(grant): Token<Grant>, browser: Browser, form: Form) -> Answer {
    let (cached, side) = games::open_as_player(&app, grant).await?;
    let mut kept = browser.resident().await?.filter(|_| browser.is_own_form);
    // On a shared computer, the browser may remember somebody else.
    kept.take_if(|kept| cached.game.seat_of(kept, side).is_none_or(|(tie, _)| tie < Tie::Plays));
    blocks::set(&app, browser.client, grant, kept.as_ref().map(|kept| &kept.person), !form.has("lift")).await?;
    go_to(format!("{}/seat?saved", app.links.game_path(grant)))
}

async fn show_up(app: Data<App>, Token(grant): Token<Grant>) -> Answer {
    games::seats::mark_read(&app, grant, 0).await?;
    go_to(app.links.game_path(grant))
}
