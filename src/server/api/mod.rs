//! The REST API. A handler reads input, calls one use case and presents the answer. Each file declares its own
//! endpoints, and their doc comments become openapi.yaml.

mod clock;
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
mod live;
mod messages;
mod my_games;
mod openapi;
mod play;
mod positions;
mod rematch;
mod seats;

use actix_cors::Cors;
use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::{Bytes, ServiceConfig, scope};

use endpoint::{Endpoint, unlisted};

use super::http::Request;
use crate::app::Rendered;
use crate::server::http::{self, no_route};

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
        my_games::endpoints,
        imports::endpoints,
        exports::endpoints,
        positions::endpoints,
        inbound_mail::endpoints,
    ];
    subjects.into_iter().flat_map(|endpoints| endpoints()).collect()
}

pub fn configure(config: &mut ServiceConfig) {
    // Any site may call: there are no cookies, so a page can use only the tokens that it has.
    let cors = Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allow_any_header()
        .allowed_methods(["GET", "HEAD", "POST", "PUT", "PATCH"])
        .expose_headers(["ETag", "Location", "Retry-After", "X-Request-Id"])
        .max_age(86_400);
    let not_found = || http::to(unlisted(async |_, _| Err(no_route())));
    let routes = endpoints().into_iter().filter_map(Endpoint::into_route).chain(docs::routes()).collect();
    let version_1 = scope("/v1").service(http::resources(routes)).default_service(not_found());
    config.service(scope("/api").wrap(cors).service(version_1).default_service(not_found()));
}

/// A game, or 304 if a reader has this very view already.
fn game_answer(request: &Request, view: &Rendered) -> HttpResponse {
    let tag = format!("\"{}\"", view.tag);
    let known = request.headers().get_all(header::IF_NONE_MATCH).filter_map(|value| value.to_str().ok());
    let mut known = known.flat_map(|list| list.split(',')).map(|known| known.trim().trim_start_matches("W/"));
    let is_known = request.method().is_safe() && known.any(|known| known == tag || known == "*");
    let mut response = if is_known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response.insert_header((header::ETAG, tag)).insert_header((header::CACHE_CONTROL, "private, no-cache"));
    if is_known {
        response.finish()
    } else {
        response.content_type("application/json").body(Bytes::from_owner(view.json.clone()))
    }
}
