//! Accepting and sending invitations, and a seat's settings.

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;

use super::form::Form;
use super::frame::Frame;
use super::href::Href;
use super::{Page, game, go_to, link, or_refusal, play};
use crate::app::Service;
use crate::app::view::NotificationsView;
use crate::domain::game::{Notifications, Seat, SeatPatch};
use crate::domain::refusal::Refusal;
use crate::server::http::Rate;

pub async fn join(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async {
        let grant = link(&request)?;
        let form = Form::read(payload).await?;
        let joined =
            async { service.join(grant, form.player("")?, None, form.once("join", Some(grant))?.as_ref()).await };
        match joined.await {
            Ok(issued) => go_to(service.links.game_path(issued.own)),
            Err(refusal) => game::page(&service, &request, &form, Some(refusal)).await,
        }
    })
    .await
}

pub async fn invite(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async {
        let grant = link(&request)?;
        let form = Form::read(payload).await?;
        let invited = async {
            Rate::NewGames.spend(&request)?;
            service.invite(grant, form.player("")?, None, form.once("invite", Some(grant))?.as_ref()).await
        };
        match invited.await {
            Ok(_) => go_to(service.links.game_path(grant)),
            Err(refusal) => game::page(&service, &request, &form, Some(refusal)).await,
        }
    })
    .await
}

#[derive(Template)]
#[template(path = "pages/seat.html")]
struct SeatPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    seat: &'a Seat,
    notifications: Notifications,
    mail: String,
    /// What the last form did.
    done: Option<&'static str>,
    path: String,
    back: Href,
    own_link: String,
}

impl SeatPage<'_> {
    fn name(&self) -> &str {
        self.form.get("name").or(self.seat.name.as_ref().map(|name| name.as_str())).unwrap_or_default()
    }

    fn address(&self) -> &str {
        self.form.get("email").or(self.seat.address().map(|address| address.as_str())).unwrap_or_default()
    }

    fn chosen_notifications(&self) -> &str {
        self.form.get("notifications").unwrap_or(self.notifications.id())
    }
}

async fn page(service: &Service, request: &HttpRequest, form: &Form, refusal: Option<Refusal>) -> Page {
    let grant = link(request)?;
    let report = service.seat(grant).await?;
    let path = service.links.game_path(grant);
    let seat = report.visit.cached.game.seat(report.side);
    let frame = Frame::new(service, request).refusing(refusal).for_seat(&path, seat.language.as_ref());
    frame.render(&SeatPage {
        frame: &frame,
        form,
        seat,
        notifications: report.notifications,
        mail: frame.say(&report.mail.detail),
        done: [("saved", "seat-saved"), ("rotated", "seat-rotated")]
            .into_iter()
            .find(|(flag, _)| form.has(flag))
            .map(|(_, id)| id),
        back: Href::new(path.clone()).with("flip", Form::of_query(request).text("flip")),
        path,
        own_link: service.links.game(grant),
    })
}

pub async fn show(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    // Only these two are taken from the URL, so that no link can fill in the form.
    let done = Form::of_query(&request).only(&["saved", "rotated"]);
    or_refusal(&request, page(&service, &request, &done, None)).await
}

pub async fn save(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async {
        let grant = link(&request)?;
        let form = Form::read(payload).await?;
        let saved = async {
            let patch = SeatPatch::parse(
                [form.get("name"), form.get("email"), form.get("language")],
                // Saving a name must not pin the choice that happened to be shown.
                Some(form.choice::<NotificationsView>("notifications")?.into())
                    .filter(|_| form.get("notifications") != form.get("notifications-shown")),
            )?;
            if matches!(patch.address, Some(Some(_))) {
                Rate::NewGames.spend(&request)?;
            }
            service.change_seat(grant, patch, form.once("seat", Some(grant))?.as_ref()).await
        };
        match saved.await {
            Ok(grant) => go_to(format!("{}/seat?saved", service.links.game_path(grant))),
            Err(refusal) => page(&service, &request, &form, Some(refusal)).await,
        }
    })
    .await
}

pub async fn rotate(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async {
        let grant = link(&request)?;
        let form = Form::read(payload).await?;
        Rate::NewGames.spend(&request)?;
        let grant = service.rotate(grant, None, form.once("rotate", Some(grant))?.as_ref()).await?;
        go_to(format!("{}/seat?rotated", service.links.game_path(grant)))
    })
    .await
}

pub async fn save_notes(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    play::submit(&service, &request, payload, async |table, form| {
        let patch = SeatPatch::default().with_notes(form.get("notes"))?;
        service.change_seat(table.grant, patch, None).await.map(|_| None)
    })
    .await
}
