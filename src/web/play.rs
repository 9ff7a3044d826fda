//! The game page's forms: moving, draws and giving up.

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;

use super::form::Form;
use super::{Frame, game, go_to, link, or_refusal};
use crate::game::{Action, Comment, MoveOrder};
use crate::refusal::{Code, Refusal};
use crate::service::Service;

async fn act(
    service: &Service,
    request: &HttpRequest,
    payload: Payload,
    action: fn(&Form) -> Result<Action, Refusal>,
) -> HttpResponse {
    or_refusal(request, async {
        let (grant, form) = (link(request)?, Form::read(payload).await?);
        let acted = async { service.act(grant, &action(&form)?, form.number("revision")?).await };
        match acted.await {
            // The second half of a double click finds the game over, and the page says how it ended.
            Err(refusal)
                if !(refusal.code == Code::Stale
                    && !form.has("move")
                    && service.visit(grant).await?.loaded.game.end.is_some()) =>
            {
                game::page(service, grant, None, &form, Some(refusal)).await
            }
            _ => go_to(service.links.game_path(grant)),
        }
    })
    .await
}

pub async fn play_move(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    act(&service, &request, payload, |form| {
        Ok(Action::Move(MoveOrder {
            text: form.text("move").to_owned(),
            comment: Comment::parse(form.text("comment")).map_err(|why| Refusal::invalid("comment", why))?,
            offer_draw: form.has("offer_draw"),
            claim_draw: form.has("claim_draw"),
        }))
    })
    .await
}

pub async fn draw(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    act(&service, &request, payload, |form| form.choice("action").map(Action::Draw)).await
}

pub async fn resign(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    act(&service, &request, payload, |_| Ok(Action::Resign)).await
}

pub async fn abort(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    act(&service, &request, payload, |_| Ok(Action::Abort)).await
}

#[derive(Template)]
#[template(path = "pages/confirm.html")]
struct ConfirmPage<'a> {
    frame: &'a Frame,
    question: &'static str,
    button: &'static str,
    route: &'static str,
    path: String,
    revision: u32,
}

async fn confirm(
    service: &Service,
    request: &HttpRequest,
    route: &'static str,
    question: &'static str,
    button: &'static str,
) -> HttpResponse {
    or_refusal(request, async {
        let grant = link(request)?;
        let (visit, path, frame) =
            (service.visit(grant).await?, service.links.game_path(grant), Frame::new(service, None));
        let game = &visit.loaded.game;
        game.player(grant)?;
        if game.end.is_some() {
            return go_to(path);
        }
        frame.render(&ConfirmPage { frame: &frame, question, button, route, path, revision: game.revision })
    })
    .await
}

pub async fn confirm_resignation(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    confirm(&service, &request, "resign", "confirm-resign", "game-resign").await
}

pub async fn confirm_abort(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    confirm(&service, &request, "abort", "confirm-abort", "game-abort").await
}
