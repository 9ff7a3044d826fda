//! What lets a phone keep the site as an app, and show push messages.

use actix_web::HttpResponse;
use actix_web::http::header;
use serde_json::json;

use super::frame::Frame;
use super::{Page, PageRequest, PageRoute};
use crate::app::App;

pub fn routes() -> Vec<PageRoute> {
    vec![
        PageRoute::page("/manifest.webmanifest", site_manifest),
        PageRoute::page("/p/{token}/manifest.webmanifest", home_manifest),
        // At the root, since a worker serves only the paths below its own.
        PageRoute::page("/worker.js", worker),
    ]
}

fn manifest(frame: &Frame, start: &str) -> Page {
    let scope = format!("{}/", frame.root);
    let manifest = json!({
                "id": scope, "scope": scope, "start_url": start, "name": frame.site_name, "display": "standalone",
                "icons": [{"src": frame.asset("icon.svg"), "sizes": "any", "type": "image/svg+xml"}],
    });
    Ok(HttpResponse::Ok().content_type("application/manifest+json").body(manifest.to_string()))
}

async fn site_manifest(app: &App, request: &PageRequest) -> Page {
    manifest(&Frame::new(request), &format!("{}/my-games", app.links.prefix()))
}

/// It starts at the player's link, since an installed app need not have the browser's cookies.
async fn home_manifest(app: &App, request: &PageRequest) -> Page {
    manifest(&Frame::new(request), &super::home::path(app, request.player_grant()?))
}

async fn worker(_: &App, _: &PageRequest) -> Page {
    let mut response = HttpResponse::Ok();
    response.content_type("text/javascript; charset=utf-8").insert_header((header::CACHE_CONTROL, "no-cache"));
    Ok(response.body(include_str!("../../../assets/worker/worker.js")))
}
