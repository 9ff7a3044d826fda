//! What a client can learn about the server before it has a link.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::{App, SiteInfo};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::input::NoQuery;
use crate::server::http::Answer;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(get_server, Light)
            .answers(|_| examples::value(ServerBody::new(&SiteInfo::default(), false, true, false))),
    ]
}

#[derive(Serialize, ToSchema)]
#[schema(as = Server)]
struct ServerBody {
    /// Penpawn's own.
    version: &'static str,
    /// The site's name.
    name: String,
    /// How to reach whoever runs it: a `mailto:` address or a web page.
    #[schema(required)]
    contact: Option<String>,
    /// Whether a new game needs the server's key.
    private: bool,
    /// False while no mail server is set.
    sends_mail: bool,
    /// Whether a new game can have `tablebase_claims`.
    tablebase: bool,
}

impl ServerBody {
    fn new(about: &SiteInfo, private: bool, sends_mail: bool, tablebase: bool) -> Self {
        let (name, contact) = (about.name.clone(), about.contact.as_ref().map(ToString::to_string));
        Self { version: env!("CARGO_PKG_VERSION"), name, contact, private, sends_mail, tablebase }
    }
}

/// Describe the server
#[utoipa::path(get, path = "/server", tag = "Server",
    responses((status = 200, description = "What it is called and what it does", body = ServerBody)))]
async fn get_server(app: Data<App>, _: NoQuery) -> Answer {
    Ok(HttpResponse::Ok().json(ServerBody::new(&app.about, app.is_private(), app.sends_mail, app.tablebase.is_some())))
}
