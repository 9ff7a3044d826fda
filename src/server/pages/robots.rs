//! What crawlers are asked to leave alone.

use crate::server::http::Answer;
use crate::server::http::Cost;
use crate::server::http::Route;
use crate::server::pages::routing;
use crate::server::pages::routing::routes;
use actix_web::HttpResponse;
use actix_web::web::Data;

use crate::app::App;

pub fn routes() -> Vec<Route> {
    routes![routing::page("/robots.txt", Cost::Light, robots)]
}

async fn robots(app: Data<App>) -> Answer {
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
