//! The form that reissues a seat whose link is lost, and its holder's answer that it is not.

use super::game::{self, Table};
use crate::app::view::ReissueActionView;
use crate::app::{App, seats};
use crate::server::http::Answer;
use crate::server::http::Cost;
use crate::server::http::Route;
use crate::server::pages::form::Form;
use crate::server::pages::href::go_to;
use crate::server::pages::routing;
use crate::server::pages::routing::routes;
use actix_web::web::Data;

pub fn routes() -> Vec<Route> {
    routes![routing::form("/g/{token}/reissue", Cost::Light, reissue, game::show)]
}

async fn reissue(app: Data<App>, table: Table, form: Form) -> Answer {
    if form.text("action") == "present" {
        // Any write will do.
        seats::mark_read(&app, table.grant, 0).await?;
    } else {
        let key = form.idempotency_key("reissue", Some(table.grant))?;
        seats::reissue(&app, table.grant, form.choice::<ReissueActionView>("action")?.into(), key.as_ref()).await?;
    }
    go_to(table.href.to_string())
}
