//! The REST API. A handler reads input, calls one use case and presents the answer. Each file declares its own
//! endpoints, and their doc comments become openapi.yaml.

mod challenges;
mod clubs;
mod files;
mod games;
mod mail;
mod people;
mod shared;
mod site;
mod study;
mod tournaments;

use actix_cors::Cors;
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{ServiceConfig, scope};
use shared::endpoint::Endpoint;
use shared::negotiation;
use site::docs;

use super::http;

/// In the order of openapi.yaml.
fn endpoints() -> Vec<Endpoint> {
    let subjects = [
        games::endpoints,
        people::endpoints,
        tournaments::endpoints,
        clubs::endpoints,
        challenges::endpoints,
        study::endpoints,
        files::endpoints,
        mail::endpoints,
        site::endpoints,
    ];
    subjects.into_iter().flat_map(|endpoints| endpoints()).collect()
}

pub fn configure(config: &mut ServiceConfig) {
    // Any site may call: there are no cookies, so a page can use only the tokens that it has.
    let cors = Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allow_any_header()
        .allowed_methods(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"])
        .expose_headers(["ETag", "Location", "Retry-After", "X-Request-Id"])
        .max_age(86_400);
    let routes = endpoints().into_iter().map(|endpoint| endpoint.route).chain(docs::routes()).collect();
    let api = scope("/api").wrap(from_fn(negotiation::negotiate)).wrap(Compress::default()).wrap(cors);
    config.service(api.service(scope("/v1").configure(|config| http::mount(config, routes))));
}
