//! The form that reissues a seat whose link is lost, and its holder's answer that it is not.

use actix_web::web::Data;

use super::game;
use super::table::Table;
use crate::app::App;
use crate::app::games::seats;
use crate::app::view::ReissueActionView;
use crate::server::http::{Answer, Cost, Route};
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;

pub fn routes() -> Vec<Route> {
    routes![routing::form("/g/{token}/reissue", Cost::Light, reissue, game::show)]
}

async fn reissue(app: Data<App>, table: Table, form: Form) -> Answer {
    if form.text("action") == "present" {
        // Any write shows that the link is not lost, so this one changes nothing else.
        seats::mark_read(&app, table.grant, 0).await?;
    } else {
        let key = form.idempotency_key("reissue", Some(table.grant))?;
        seats::reissue(&app, table.grant, form.choice::<ReissueActionView>("action")?.into(), key.as_ref()).await?;
    }
    go_to(table.href.to_string())
}
