//! The page that starts a game.

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;

use super::form::Form;
use super::{Frame, Page, go_to, or_refusal};
use crate::http::Rate;
use crate::refusal::Refusal;
use crate::rules::{About, VARIANTS};
use crate::service::{NewGame, Service, Setup, SideChoice};

#[derive(Template)]
#[template(path = "pages/start.html")]
struct StartPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    variants: Vec<&'static About>,
    sends_mail: bool,
}

fn page(service: &Service, form: &Form, refusal: Option<Refusal>) -> Page {
    let (frame, variants) = (Frame::new(service, refusal), VARIANTS.iter().map(|variant| variant.about()).collect());
    frame.render(&StartPage { frame: &frame, form, variants, sends_mail: service.sends_mail })
}

pub async fn show(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    or_refusal(&request, async { page(&service, &Form::default(), None) }).await
}

pub async fn create(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async {
        let form = Form::read(payload).await?;
        create_game(&service, &request, &form).await.or_else(|refusal| page(&service, &form, Some(refusal)))
    })
    .await
}

async fn create_game(service: &Service, request: &HttpRequest, form: &Form) -> Page {
    let new = NewGame {
        setup: Setup {
            variant: form.get("variant"),
            fen: form.get("fen"),
            start_number: form.number("start_number")?,
            move_limit: form.number("move_limit")?,
        },
        side: SideChoice::parse(form.get("side"))?,
        player: form.player("player.")?,
        opponent: form.player("opponent.")?,
    };
    Rate::NewGames.spend(request)?;
    go_to(service.links.game_path(service.create(new, form.once("create", None)?.as_ref()).await?.own))
}
