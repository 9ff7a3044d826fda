//! What lets a phone keep the site as an app, and show push messages.

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Data;
use serde_json::json;

use crate::app::App;
use crate::domain::people::PersonGrant;
use crate::server::http::{Answer, Cost, Route, Token};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;

pub fn routes() -> Vec<Route> {
    routes![
        routing::page("/manifest.webmanifest", Cost::Light, site_manifest),
        routing::page("/p/{token}/manifest.webmanifest", Cost::Light, home_manifest),
        // The worker is served at the root, since a worker controls only the paths below its own.
        routing::page("/worker.js", Cost::Light, worker),
    ]
}

fn manifest(frame: &Frame, start: &str) -> Answer {
    let scope = format!("{}/", frame.root);
    let manifest = json!({
                "id": scope, "scope": scope, "start_url": start, "name": frame.site_name, "display": "standalone",
                "icons": [{"src": frame.asset("icon.svg"), "sizes": "any", "type": "image/svg+xml"}],
    });
    Ok(HttpResponse::Ok().content_type("application/manifest+json").body(manifest.to_string()))
}

async fn site_manifest(app: Data<App>, frame: Frame) -> Answer {
    manifest(&frame, &format!("{}/my-games", app.links.prefix()))
}

/// Serves a manifest that starts at the player's link, since an installed app need not have the browser's cookies.
async fn home_manifest(app: Data<App>, Token(grant): Token<PersonGrant>, frame: Frame) -> Answer {
    manifest(&frame, &app.links.home_path(grant))
}

async fn worker() -> Answer {
    let mut response = HttpResponse::Ok();
    response.content_type("text/javascript; charset=utf-8").insert_header((header::CACHE_CONTROL, "no-cache"));
    Ok(response.body(include_str!("../../../../assets/worker/worker.js")))
}
