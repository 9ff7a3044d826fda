//! The form that reissues a seat whose link is lost, and its holder's answer that it is not.

use super::game::{self, Table};
use super::{Page, PageRequest, PageRoute, go_to};
use crate::app::view::ReissueActionView;
use crate::app::{App, seats};

pub fn routes() -> Vec<PageRoute> {
    vec![PageRoute::form("/g/{token}/reissue", reissue, game::show)]
}

async fn reissue(app: &App, request: &PageRequest) -> Page {
    let (table, form) = (Table::open(app, request).await?, request.form());
    if form.text("action") == "present" {
        // Any write will do.
        seats::mark_read(app, table.grant, 0).await?;
    } else {
        let key = form.idempotency_key("reissue", Some(table.grant))?;
        seats::reissue(app, table.grant, form.choice::<ReissueActionView>("action")?.into(), key.as_ref()).await?;
    }
    go_to(table.href.to_string())
}
