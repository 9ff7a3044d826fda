//! Playing again.

use super::game::{self, Table};
use super::href::Href;
use super::{Page, PageRequest, PageRoute, go_to};
use crate::app::view::ConsentView;
use crate::app::{App, one_screen, rematch};
use crate::domain::refusal::Refusal;

pub fn routes() -> Vec<PageRoute> {
    vec![PageRoute::form("/g/{token}/rematch", answer, game::show).opens(open)]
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

async fn open(app: &App, request: &PageRequest) -> Page {
    let table = Table::open(app, request).await?;
    go_to(new_page(app, &table).await?.unwrap_or(table.href).to_string())
}

async fn answer(app: &App, request: &PageRequest) -> Page {
    let table = Table::open(app, request).await?;
    let consent = request.form().choice::<ConsentView>("action")?.into();
    one_screen::answer_rematch(app, request.client(), table.links(), consent).await?;
    open(app, request).await
}
