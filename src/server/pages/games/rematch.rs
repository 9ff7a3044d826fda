//! Playing again.

use actix_web::web::Data;

use super::game;
use super::table::Table;
use crate::app::App;
use crate::app::games::{one_screen, rematch};
use crate::app::limits::Client;
use crate::app::view::ConsentView;
use crate::domain::refusal::Refusal;
use crate::server::http::{Answer, Cost, Route};
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::href::{Href, go_to};
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;

pub fn routes() -> Vec<Route> {
    routes![routing::form("/g/{token}/rematch", Cost::Light, answer, game::show).opening(open)]
}

/// The new game's page, once it is agreed.
async fn new_page(app: &App, table: &Table) -> Result<Option<Href>, Refusal> {
    let Some(own) = rematch::onward(app, table.grant).await? else { return Ok(None) };
    let second = match table.partner {
        Some(partner) => rematch::onward(app, partner).await?.map(|other| app.links.signer.sign(other)),
        None => None,
    };
    Ok(Some(Href::new(app.links.game_path(own)).with("with", second.unwrap_or_default())))
}

async fn open(app: Data<App>, table: Table) -> Answer {
    go_to(new_page(&app, &table).await?.unwrap_or(table.href).to_string())
}

async fn answer(app: Data<App>, table: Table, client: Client, form: Form) -> Answer {
    let consent = form.choice::<ConsentView>("action")?.into();
    one_screen::answer_rematch(&app, client, table.links(), consent).await?;
    open(app, table).await
}
