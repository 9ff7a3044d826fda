//! The pages. They work by links and forms alone, and only a POST changes anything.

mod form;
mod game;
mod mail;
mod play;
mod seat;
mod start;

use actix_web::http::{Method, header};
use actix_web::web::{Data, ServiceConfig, to};
use actix_web::{HttpRequest, HttpResponse, ResponseError};
use askama::Template;

use crate::game::Grant;
use crate::http::{resource, verified};
use crate::refusal::{Detail, Refusal};
use crate::service::{Service, unavailable};
use crate::text::{Language, Phrase};
use crate::token::Signer;

pub fn routes(config: &mut ServiceConfig) {
    // A refused form is shown again under its own address, so each of those can be opened too.
    let page = |path, show, submit| resource(path, [(Method::GET, show), (Method::POST, submit)]);
    let file = |path, kind: &'static str, content: &'static str| {
        let serve = move || async move {
            HttpResponse::Ok().content_type(kind).insert_header((header::CACHE_CONTROL, "max-age=3600")).body(content)
        };
        resource(path, [(Method::GET, to(serve))])
    };
    config
        .service(resource("/g/{token}", [(Method::GET, to(game::show))]))
        .service(page("/g/{token}/moves", to(game::show), to(play::play_move)))
        .service(page("/g/{token}/draw", to(game::show), to(play::draw)))
        .service(page("/g/{token}/resign", to(play::confirm_resignation), to(play::resign)))
        .service(page("/g/{token}/abort", to(play::confirm_abort), to(play::abort)))
        .service(page("/g/{token}/join", to(game::show), to(seat::join)))
        .service(page("/g/{token}/invitation", to(game::show), to(seat::invite)))
        .service(page("/g/{token}/seat", to(seat::show), to(seat::save)))
        .service(page("/g/{token}/seat/rotate", to(seat::show), to(seat::rotate)))
        .service(page("/mail/{token}", to(mail::show), to(mail::one_click)))
        .service(page("/mail/{token}/choice", to(mail::show), to(mail::choose)))
        .service(page("/", to(start::show), to(start::create)))
        .service(page("", to(start::show), to(start::create)))
        .service(file("/style.css", "text/css; charset=utf-8", include_str!("../../assets/style.css")))
        .service(file("/icon.svg", "image/svg+xml", include_str!("../../assets/icon.svg")))
        .service(resource("/robots.txt", [(Method::GET, to(robots))]));
}

async fn robots(service: Data<Service>) -> HttpResponse {
    let closed = ["g", "mail", "api"].map(|folder| format!("Disallow: {}/{folder}/\n", service.links.prefix()));
    HttpResponse::Ok().content_type("text/plain").body(format!("User-agent: *\n{}", closed.concat()))
}

/// What every page needs.
struct Frame {
    language: Language,
    /// The path that the site is served under.
    root: String,
    /// Why the form that was just sent did nothing.
    refusal: Option<Refusal>,
}

impl Frame {
    fn new(service: &Service, refusal: Option<Refusal>) -> Self {
        Self { language: Language::default(), root: service.links.prefix().to_owned(), refusal }
    }

    fn word(&self, id: &'static str) -> String {
        self.language.word(id)
    }

    fn say(&self, phrase: &Phrase) -> String {
        self.language.say(phrase)
    }

    /// Marks the input that the refusal is about.
    fn invalid(&self, field: &str) -> &'static str {
        match self.refusal.as_ref().map(|refusal| &refusal.detail) {
            Some(Detail::Field(refused)) if refused == field => r#" aria-invalid="true""#,
            _ => "",
        }
    }

    fn render(&self, page: &impl Template) -> Page {
        let mut response = self.refusal.as_ref().map_or_else(HttpResponse::Ok, Refusal::response);
        Ok(response.content_type("text/html; charset=utf-8").body(page.render().map_err(unavailable)?))
    }
}

type Page = Result<HttpResponse, Refusal>;

/// The page, or one that says why there is none.
async fn or_refusal(request: &HttpRequest, page: impl Future<Output = Page>) -> HttpResponse {
    page.await.unwrap_or_else(|refusal| refusal_page(request, &refusal))
}

pub fn refusal_page(request: &HttpRequest, refusal: &Refusal) -> HttpResponse {
    #[derive(Template)]
    #[template(path = "pages/refusal.html")]
    struct RefusalPage<'a> {
        frame: &'a Frame,
    }
    let frame = request.app_data::<Data<Service>>().map(|service| Frame::new(service, Some(refusal.clone())));
    frame
        .and_then(|frame| frame.render(&RefusalPage { frame: &frame }).ok())
        .unwrap_or_else(|| refusal.error_response())
}

fn link(request: &HttpRequest) -> Result<Grant, Refusal> {
    verified(request, Signer::verify)
}

/// After a POST, so that reloading and going back send nothing again.
fn go_to(path: String) -> Page {
    Ok(HttpResponse::SeeOther().insert_header((header::LOCATION, path)).finish())
}
