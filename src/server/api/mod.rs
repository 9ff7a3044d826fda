//! The REST API. A handler reads input, calls one use case and presents the answer. Each file declares its own
//! endpoints, and their doc comments become openapi.yaml.

mod challenges;
mod channels;
mod clock;
mod clubs;
mod conditionals;
mod docs;
mod endpoint;
mod errors;
mod examples;
mod exports;
mod games;
mod imports;
mod inbound_mail;
mod input;
mod lists;
mod live;
mod messages;
mod my_games;
mod negotiation;
mod new_game;
mod notebook;
mod openapi;
mod play;
mod player_games;
mod players;
mod polling;
mod positions;
mod rematch;
mod review;
mod seats;
mod server;
mod streams;
mod tournaments;

use actix_cors::Cors;
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{ServiceConfig, scope};

use crate::server::http;
use endpoint::Endpoint;

/// In the order of openapi.yaml.
fn endpoints() -> Vec<Endpoint> {
    let subjects = [
        games::endpoints,
        live::endpoints,
        rematch::endpoints,
        play::endpoints,
        clock::endpoints,
        conditionals::endpoints,
        messages::endpoints,
        seats::endpoints,
        players::endpoints,
        player_games::endpoints,
        challenges::endpoints,
        channels::endpoints,
        my_games::endpoints,
        tournaments::endpoints,
        clubs::endpoints,
        notebook::endpoints,
        review::endpoints,
        imports::endpoints,
        exports::endpoints,
        positions::endpoints,
        inbound_mail::endpoints,
        server::endpoints,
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
