//! What crawlers are asked to leave alone.

use actix_web::HttpResponse;

use super::{Page, PageRequest, PageRoute};
use crate::app::App;

pub fn routes() -> Vec<PageRoute> {
    vec![PageRoute::page("/robots.txt", robots)]
}

async fn robots(app: &App, _: &PageRequest) -> Page {
    let closed = |paths: &[&str]| {
        paths.iter().map(|path| format!("Disallow: {}/{path}\n", app.links.prefix())).collect::<String>()
    };
    // Two messengers obey this file when they fetch the preview of a link.
    let previews =
        format!("User-agent: Twitterbot\nUser-agent: facebookexternalhit\n{}", closed(&["mail/", "my-games/", "p/"]));
    let others = format!(
        "User-agent: *\n{}",
        closed(&["g/", "mail/", "my-games/", "p/", "c/", "t/", "club/", "api/", "analysis", "editor", "puzzle"])
    );
    Ok(HttpResponse::Ok().content_type("text/plain").body(format!("{previews}\n{others}")))
}
