//! Saving how a reader likes pages to look.

use super::cookies::{Life, PREFERENCES, set_cookie};
use super::{game, home, start};
use crate::app::limits::Client;
use crate::app::{App, people, seats};
use crate::domain::game::Grant;
use crate::domain::game::SeatPatch;
use crate::domain::people::PersonGrant;
use crate::domain::people::PersonPatch;
use crate::server::http::Answer;
use crate::server::http::Cost;
use crate::server::http::Route;
use crate::server::http::Token;
use crate::server::pages::form::Form;
use crate::server::pages::frame::Frame;
use crate::server::pages::href::go_to;
use crate::server::pages::routing;
use crate::server::pages::routing::routes;
use actix_web::web::Data;

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/g/{token}/preferences", Cost::Light, save_for_seat, game::show),
        routing::form("/p/{token}/preferences", Cost::Light, save_for_player, home::show),
        routing::form("/preferences", Cost::Light, save, start::show),
    ]
}

/// The language, if the reader has changed it. Saving a colour must not pin the language that happened to be shown.
fn new_language(form: &Form) -> Option<&str> {
    form.get("language").filter(|&tag| tag != form.text("shown"))
}

fn remember(app: &App, frame: &Frame, form: &Form) -> Answer {
    let root = app.links.prefix();
    let back = form.way_back(root).map_or_else(|| format!("{root}/"), str::to_owned);
    let cookie = frame.preferences.changed_by(form, new_language(form).is_some()).cookie();
    let back = match form.has("colours") && !back.contains("saved") {
        true => format!("{back}{}saved", if back.contains('?') { '&' } else { '?' }),
        false => back,
    };
    Ok(set_cookie(app, go_to(back)?, PREFERENCES, &cookie, Life::Lasting))
}

async fn save(app: Data<App>, frame: Frame, form: Form) -> Answer {
    remember(&app, &frame, &form)
}

/// From a player's page, the language also becomes that of the seat's mail.
async fn save_for_seat(app: Data<App>, Token(grant): Token<Grant>, client: Client, frame: Frame, form: Form) -> Answer {
    if let Some(language) = new_language(&form) {
        seats::change(&app, client, grant, SeatPatch::parse([None, None, Some(language)], None)?, None).await?;
    }
    remember(&app, &frame, &form)
}

/// From a home, it becomes that of all the player's games.
async fn save_for_player(app: Data<App>, Token(grant): Token<PersonGrant>, frame: Frame, form: Form) -> Answer {
    if let Some(language) = new_language(&form) {
        people::patch(&app, grant, &PersonPatch::parse([None, Some(language), None])?).await?;
    }
    remember(&app, &frame, &form)
}
