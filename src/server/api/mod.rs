//! The REST API. Handlers read input, call one use case and present the answer; their doc comments become
//! openapi.yaml.

mod clock;
mod conditionals;
mod docs;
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
use actix_web::http::{Method, header};
use actix_web::middleware::from_fn;
use actix_web::web::{Bytes, ServiceConfig, scope, to};
use actix_web::{HttpRequest, HttpResponse};

use crate::app::Rendered;
use crate::domain::refusal::Refusal;
use crate::server::http::{no_route, resource, translate_problems};

type Answer = Result<HttpResponse, Refusal>;

pub fn routes(config: &mut ServiceConfig) {
    // Any site may call: there are no cookies, so a page can use only the tokens that it has.
    let cors = Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allow_any_header()
        .allowed_methods(["GET", "HEAD", "POST", "PUT", "PATCH"])
        .expose_headers(["ETag", "Location", "Retry-After", "X-Request-Id"])
        .max_age(86_400);
    let not_found = || to(|| async { Answer::Err(no_route()) });
    let get = |path, route| resource(path, [(Method::GET, route)]);
    let post = |path, route| resource(path, [(Method::POST, route)]);
    let version_1 = scope("/v1")
        .service(get("/games/{token}", to(games::get_game)))
        .service(post("/games/{token}/moves", to(play::play_move)))
        .service(post("/games", to(games::create_game)))
        .service(post("/games/{token}/join", to(games::join)))
        .service(post("/games/{token}/invitation", to(games::invite)))
        .service(post("/games/{token}/draw", to(play::draw)))
        .service(post("/games/{token}/resign", to(play::resign)))
        .service(post("/games/{token}/abort", to(play::abort)))
        .service(post("/games/{token}/takeback", to(play::takeback)))
        .service(post("/games/{token}/clock", to(clock::use_clock)))
        .service(get("/games/{token}/events", to(live::events)))
        .service(resource(
            "/games/{token}/conditionals",
            [(Method::GET, to(conditionals::get_conditionals)), (Method::PUT, to(conditionals::put_conditionals))],
        ))
        .service(resource(
            "/games/{token}/messages",
            [(Method::GET, to(messages::get_messages)), (Method::POST, to(messages::send_message))],
        ))
        .service(resource(
            "/games/{token}/rematch",
            [(Method::GET, to(rematch::get_rematch)), (Method::POST, to(rematch::rematch))],
        ))
        .service(resource(
            "/games/{token}/seat",
            [(Method::GET, to(seats::get_seat)), (Method::PATCH, to(seats::change_seat))],
        ))
        .service(post("/games/{token}/seat/rotate", to(seats::rotate)))
        .service(get("/games/{token}/pgn", to(exports::get_pgn)))
        .service(get("/games/{token}/board.svg", to(exports::get_board_svg)))
        .service(get("/games/{token}/board.png", to(exports::get_board_png)))
        .service(get("/games/{token}/board.txt", to(exports::get_board_text)))
        .service(post("/lookup", to(live::lookup)))
        .service(post("/my-games", to(my_games::ask_for_my_games)))
        .service(resource(
            "/my-games/{token}",
            [(Method::GET, to(my_games::get_my_games)), (Method::PATCH, to(my_games::change_my_games))],
        ))
        .service(get("/my-games/{token}/pgn", to(my_games::get_my_pgn)))
        .service(post("/my-games/{token}/clock", to(my_games::leave_my_games)))
        .service(post("/my-games/{token}/erase", to(my_games::erase_me)))
        .service(post("/inbound-mail", to(inbound_mail::inbound_mail)))
        .service(post("/imports", to(imports::import)))
        .service(get("/variants", to(positions::list_variants)))
        .service(get("/position", to(positions::get_position)))
        .configure(docs::routes)
        .default_service(not_found());
    config.service(
        scope("/api").wrap(from_fn(translate_problems)).wrap(cors).service(version_1).default_service(not_found()),
    );
}

/// A game, or 304 if a reader has this very view already.
fn game_answer(request: &HttpRequest, view: &Rendered) -> HttpResponse {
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
