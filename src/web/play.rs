//! The game page's forms: moving, draws and giving up.

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;

use super::form::Form;
use super::frame::Frame;
use super::game::{self, Table};
use super::href::Href;
use super::{Page, go_to, or_refusal};
use crate::game::{Action, Comment, DrawAction, Grant, MoveOrder};
use crate::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::service::Service;
use crate::text::phrase;

type Reader = fn(&Form) -> Result<Action, Refusal>;

async fn act(service: &Service, request: &HttpRequest, payload: Payload, read: Reader) -> HttpResponse {
    or_refusal(request, async {
        let form = Form::read(payload).await?;
        let Err(refusal) = attempt(service, request, &form, read).await else {
            return go_to(Table::open(service, request).await?.href.to_string());
        };
        // Even a dead link gives back the message that was typed.
        game::page(service, request, &form, Some(refusal)).await.or_else(|refusal| {
            Frame { rescued: form.message(), ..Frame::new(service, request).refusing(Some(refusal)) }
                .dead_end(service, request)
        })
    })
    .await
}

async fn attempt(service: &Service, request: &HttpRequest, form: &Form, read: Reader) -> Result<(), Refusal> {
    let (table, action, cited) = (Table::open(service, request).await?, read(form)?, form.number("revision")?);
    // On one screen the turn has passed by the second half of a double click, so the form names its side.
    let is_partners = |partner: &Grant| partner.role.viewer().side() == Side::from_id(form.text("side"));
    let grant = table.partner.filter(is_partners).unwrap_or(table.grant);
    let acted = service.act(grant, &action, cited).await;
    match (acted, &action, table.partner) {
        (Ok(_), Action::Draw(DrawAction::Offer), Some(partner)) => {
            service.act(partner, &Action::Draw(DrawAction::Accept), None).await.map(drop).or_else(unless_over)
        }
        (Err(refusal), Action::Move(_), _) => Err(refusal),
        // The second half of a double click finds its work done, and the page shows that.
        (Err(refusal), ..) if refusal.code == Code::Stale => {
            let now = &service.visit(grant).await?.loaded.game;
            let is_done = match action {
                Action::Draw(DrawAction::Offer) => now.draw_offer == grant.role.viewer().side(),
                Action::Draw(DrawAction::Decline) => now.draw_offer.is_none(),
                _ => false,
            };
            if is_done || now.end.is_some() { Ok(()) } else { Err(refusal) }
        }
        (acted, ..) => acted.map(drop),
    }
}

fn unless_over(refusal: Refusal) -> Result<(), Refusal> {
    if refusal.code == Code::GameOver { Ok(()) } else { Err(refusal) }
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
    question: String,
    button: &'static str,
    /// For a draw, which of its actions.
    action: &'static str,
    target: Href,
    back: &'a Href,
    revision: u32,
}

/// `choose` gives the ids of the question and the button, and the draw action.
async fn confirm(
    service: &Service,
    request: &HttpRequest,
    route: &str,
    choose: fn(&Table) -> [&'static str; 3],
) -> Page {
    let table = Table::open(service, request).await?;
    let game = &table.visit.loaded.game;
    let side = game.player(table.grant)?;
    if game.end.is_some() {
        return go_to(table.href.to_string());
    }
    let frame = Frame::new(service, request)
        .for_seat(&table.href.path, game.seat(side).language.as_ref().filter(|_| table.partner.is_none()));
    let [question, button, action] = choose(&table);
    let question = frame.say(&phrase!(question, side = game.history.about().side_name(side)));
    frame.render(&ConfirmPage {
        frame: &frame,
        question,
        button,
        action,
        target: table.href.below(route),
        back: &table.href,
        revision: game.revision,
    })
}

pub async fn confirm_resignation(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    or_refusal(&request, confirm(&service, &request, "resign", |_| ["confirm-resign", "game-resign", ""])).await
}

pub async fn confirm_abort(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    or_refusal(&request, confirm(&service, &request, "abort", |_| ["confirm-abort", "game-abort", ""])).await
}

pub async fn confirm_draw(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    let choose = |table: &Table| match table.query.text("action") {
        "claim" => ["confirm-claim", "game-claim", "claim"],
        "accept" => ["confirm-agree", "game-accept", "accept"],
        _ if table.partner.is_some() => ["confirm-agree", "game-agree", "offer"],
        _ => ["confirm-offer", "game-offer", "offer"],
    };
    or_refusal(&request, confirm(&service, &request, "draw", choose)).await
}
