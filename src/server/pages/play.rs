//! The game page's forms: moving, offers, the clock, messages and giving up.

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};

use super::form::Form;
use super::frame::Frame;
use super::game::{self, Table};
use super::href::Href;
use super::{go_to, or_refusal};
use crate::app::Service;
use crate::app::view::{ConsentView, DrawActionView};
use crate::domain::game::{Action, ClockAction, Consent, DrawAction, Grant, MoveOrder};
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;

type Reader = fn(&Form) -> Result<Action, Refusal>;

/// Runs one of the game page's forms. `work` may name the page to go on to, if that is not the game's.
pub async fn submit(
    service: &Service,
    request: &HttpRequest,
    payload: Payload,
    work: impl AsyncFnOnce(&Table, &Form) -> Result<Option<Href>, Refusal>,
) -> HttpResponse {
    or_refusal(request, async {
        let form = Form::read(payload).await?;
        let worked = async {
            let table = Table::open(service, request).await?;
            Ok(work(&table, &form).await?.unwrap_or(table.href))
        };
        let refusal = match worked.await {
            Ok(next) => return go_to(next.to_string()),
            Err(refusal) => refusal,
        };
        // Even a dead link gives back what was typed.
        game::page(service, request, &form, Some(refusal)).await.or_else(|refusal| {
            Frame {
                rescued: form.typed(&["comment", "text", "notes"]),
                ..Frame::new(service, request).refusing(Some(refusal))
            }
            .dead_end(service, request)
        })
    })
    .await
}

async fn act(service: &Service, request: &HttpRequest, payload: Payload, read: Reader) -> HttpResponse {
    submit(service, request, payload, async |table, form| {
        attempt(service, table, form, read(form)?).await.map(|()| None)
    })
    .await
}

async fn attempt(service: &Service, table: &Table, form: &Form, action: Action) -> Result<(), Refusal> {
    let expected_revision = form.number("revision")?;
    // On one screen the turn has passed by the second half of a double click, so the form names its side.
    let is_partners = |partner: &Grant| match action {
        Action::Takeback(Consent::Offer) | Action::Clock(ClockAction::Claim) => true,
        _ => partner.role.viewer().side() == Side::from_id(form.text("side")),
    };
    let grant = table.partner.filter(is_partners).unwrap_or(table.grant);
    let acted = service.act(grant, &action, expected_revision).await;
    match (acted, &action, table.partner) {
        (Ok(_), Action::Draw(DrawAction::Offer), Some(partner)) => {
            service.act(partner, &Action::Draw(DrawAction::Accept), None).await.map(drop).or_else(unless_over)
        }
        (Ok(_), Action::Takeback(Consent::Offer), Some(_)) => {
            service.act(table.grant, &Action::Takeback(Consent::Accept), None).await.map(drop)
        }
        (Err(refusal), Action::Move(_), _) => Err(refusal),
        // The second half of a double click finds its work done, and the page shows that.
        (Err(refusal), ..) if refusal.code == Code::Stale => {
            let now = &service.visit(grant).await?.cached.game;
            let is_done = match action {
                Action::Draw(DrawAction::Offer) => now.draw_offer == grant.role.viewer().side(),
                Action::Draw(DrawAction::Decline) => now.draw_offer.is_none(),
                Action::Takeback(Consent::Offer) => now.takeback_offer == grant.role.viewer().side(),
                Action::Takeback(_) => now.takeback_offer.is_none(),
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
            lines: Vec::from_iter(form.has("line").then(|| form.list("line"))),
        }))
    })
    .await
}

pub async fn draw(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    act(&service, &request, payload, |form| Ok(Action::Draw(form.choice::<DrawActionView>("action")?.into()))).await
}

pub async fn resign(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    act(&service, &request, payload, |_| Ok(Action::Resign)).await
}

pub async fn abort(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    act(&service, &request, payload, |_| Ok(Action::Abort)).await
}

pub async fn takeback(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    act(&service, &request, payload, |form| Ok(Action::Takeback(form.choice::<ConsentView>("action")?.into()))).await
}

pub async fn use_clock(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    act(&service, &request, payload, |form| form.clock_action().map(Action::Clock)).await
}

pub async fn say(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    act(&service, &request, payload, |form| Comment::message(form.text("text")).map(Action::Say)).await
}
