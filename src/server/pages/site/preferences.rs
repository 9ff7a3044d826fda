//! Saving how a reader likes pages to look.

use actix_web::web::Data;

use crate::app::games::seats;
use crate::app::limits::Client;
use crate::app::{App, people};
use crate::domain::game::{Grant, SeatPatch};
use crate::domain::people::{PersonGrant, PersonPatch};
use crate::server::http::{Answer, Cost, Route, Token};
use crate::server::pages::games::{game, start};
use crate::server::pages::people::home;
use crate::server::pages::shared::cookies::{Life, PREFERENCES, set_cookie};
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;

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

/// Saves preferences from a home, where the language also becomes that of all the player's games.
async fn save_for_player(app: Data<App>, Token(grant): Token<PersonGrant>, frame: Frame, form: Form) -> Answer {
    if let Some(language) = new_language(&form) {
        people::patch(&app, grant, &PersonPatch::parse([None, Some(language), None])?).await?;
    }
    remember(&app, &frame, &form)
}
