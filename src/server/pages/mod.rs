//! The pages. They work by links and forms alone, and only a POST changes anything. Scripts only add comfort.

mod analysis;
mod assets;
mod board;
mod clock;
mod conditionals;
mod confirm;
mod editor;
mod form;
mod frame;
mod game;
mod href;
mod mail;
mod my_games;
mod open;
mod picker;
mod play;
mod preferences;
mod rematch;
mod seat;
mod share;
mod start;

use actix_web::http::{Method, header};
use actix_web::middleware::Compress;
use actix_web::web::{Data, ServiceConfig, to};
use actix_web::{HttpRequest, HttpResponse, Route};

pub use frame::refusal_page;

use crate::access::token::Signer;
use crate::app::Service;
use crate::domain::game::Grant;
use crate::domain::refusal::Refusal;
use crate::server::http::{resource, verified};

pub fn routes(config: &mut ServiceConfig) {
    // A refused form is shown again under its own address, so each of those can be opened too.
    let forms: [(&str, Route, Route); 24] = [
        ("/g/{token}/moves", to(game::show), to(play::play_move)),
        ("/g/{token}/draw", to(confirm::draw), to(play::draw)),
        ("/g/{token}/resign", to(confirm::resignation), to(play::resign)),
        ("/g/{token}/abort", to(confirm::abort), to(play::abort)),
        ("/g/{token}/takeback", to(confirm::takeback), to(play::takeback)),
        ("/g/{token}/clock", to(game::show), to(play::use_clock)),
        ("/g/{token}/messages", to(game::show), to(play::say)),
        ("/g/{token}/notes", to(game::show), to(seat::save_notes)),
        ("/g/{token}/conditionals", to(conditionals::show), to(conditionals::change)),
        ("/g/{token}/rematch", to(rematch::open), to(rematch::answer)),
        ("/g/{token}/join", to(game::show), to(seat::join)),
        ("/g/{token}/invitation", to(game::show), to(seat::invite)),
        ("/g/{token}/seat", to(seat::show), to(seat::save)),
        ("/g/{token}/seat/rotate", to(seat::show), to(seat::rotate)),
        ("/g/{token}/preferences", to(game::show), to(preferences::save_for_seat)),
        ("/preferences", to(start::show), to(preferences::save)),
        ("/mail/{token}", to(mail::show), to(mail::one_click)),
        ("/mail/{token}/choice", to(mail::show), to(mail::choose)),
        ("/my-games", to(my_games::show), to(my_games::ask)),
        ("/remembered", to(my_games::show), to(my_games::remembered)),
        ("/my-games/{token}", to(my_games::list), to(my_games::change)),
        ("/open", to(open::show), to(open::import)),
        ("/", to(start::show), to(start::create)),
        ("", to(start::show), to(start::create)),
    ];
    let views = [
        ("/g/{token}", to(game::show)),
        ("/g/{token}/", to(game::show)),
        ("/analysis", to(analysis::show)),
        ("/editor", to(editor::show)),
        ("/assets/{version}/{name}", to(assets::serve)),
        ("/robots.txt", to(robots)),
    ];
    // A page's size gives nothing away, since only a holder of its token can ask for it.
    for (path, show) in views {
        config.service(resource(path, [(Method::GET, show)]).wrap(Compress::default()));
    }
    for (path, show, submit) in forms {
        config.service(resource(path, [(Method::GET, show), (Method::POST, submit)]).wrap(Compress::default()));
    }
}

async fn robots(service: Data<Service>) -> HttpResponse {
    let closed = |paths: &[&str]| {
        paths.iter().map(|path| format!("Disallow: {}/{path}\n", service.links.prefix())).collect::<String>()
    };
    // Two messengers obey this file when they fetch the preview of a link.
    let previews =
        format!("User-agent: Twitterbot\nUser-agent: facebookexternalhit\n{}", closed(&["mail/", "my-games/"]));
    let others = format!("User-agent: *\n{}", closed(&["g/", "mail/", "my-games/", "api/", "analysis", "editor"]));
    HttpResponse::Ok().content_type("text/plain").body(format!("{previews}\n{others}"))
}

type Page = Result<HttpResponse, Refusal>;

/// The page, or one that says why there is none.
async fn or_refusal(request: &HttpRequest, page: impl Future<Output = Page>) -> HttpResponse {
    page.await.unwrap_or_else(|refusal| refusal_page(request, &refusal))
}

fn link(request: &HttpRequest) -> Result<Grant, Refusal> {
    verified(request, Signer::verify)
}

/// After a POST, so that reloading and going back send nothing again.
fn go_to(path: String) -> Page {
    Ok(HttpResponse::SeeOther().insert_header((header::LOCATION, path)).finish())
}
