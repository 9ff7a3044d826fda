//! Accepting and sending invitations, and a seat's settings.

use std::ops::ControlFlow::{Break, Continue};

use actix_web::web::Data;
use askama::Template;

use super::table::Table;
use super::{game, seats_held};
use crate::app::games::seats;
use crate::app::limits::Client;
use crate::app::view::NotificationsView;
use crate::app::{App, games};
use crate::domain::game::{Grant, Seat, SeatPatch};
use crate::domain::people::{Newcomer, Notifications, Taker, Tie};
use crate::server::http::{Answer, Cost, Route, Token};
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::{Form, Query};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::{Href, go_to};
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;
use crate::server::pages::shared::who::NewHolder;

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/g/{token}/join", Cost::Light, join, game::show),
        routing::form("/g/{token}/invitation", Cost::Light, invite, game::show),
        routing::form("/g/{token}/seat", Cost::Light, save, show),
        routing::form("/g/{token}/seat/rotate", Cost::Light, rotate, show),
        routing::form("/g/{token}/keep", Cost::Light, keep, game::show),
        routing::form("/g/{token}/addressee", Cost::Light, name_addressee, game::show),
    ]
}

async fn join(app: Data<App>, Token(grant): Token<Grant>, browser: Browser, frame: Frame, form: Form) -> Answer {
    let who = Newcomer { time_zone: form.time_zone(), ..form.player("")? };
    // A dead invitation may be the second half of a double click.
    let game = &games::open_by_dead_link(&app, grant).await?.game;
    let is_inviter = |kept: &_| game.open_seat().is_some_and(|side| seats_held::is_opponent(kept, game, side));
    let invited = game.open_seat().and_then(|side| game.seat(side).name().cloned());
    let named = Newcomer { name: who.name.clone().or(invited), ..who.clone() };
    let holder = match NewHolder::find(&browser, &frame, &form, &named, is_inviter).await? {
        Break(question) => return Ok(question),
        Continue(holder) => holder,
    };
    let key = form.idempotency_key("join", Some(grant))?;
    let issued = seats::join(&app, browser.client, grant, holder.hold(who), None, key.as_ref()).await?;
    holder.remembered(&browser, &form, go_to(app.links.game_path(issued.own)))
}

async fn invite(app: Data<App>, Token(grant): Token<Grant>, client: Client, form: Form) -> Answer {
    let key = form.idempotency_key("invite", Some(grant))?;
    seats::invite(&app, client, grant, form.player("")?, None, key.as_ref()).await?;
    go_to(app.links.game_path(grant))
}

#[derive(Template)]
#[template(path = "pages/seat.html")]
struct SeatPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    seat: &'a Seat,
    notifications: Notifications,
    reply_first_line: bool,
    mail: String,
    is_mail_waiting: bool,
    can_rename: bool,
    can_block: bool,
    /// The seat's name, if the reader holds the seat but has another name.
    other_name: Option<&'a str>,
    /// What the last form did.
    done: Option<&'static str>,
    path: String,
    back: Href,
    own_link: String,
}

impl SeatPage<'_> {
    fn name(&self) -> &str {
        self.form.get("name").or(self.seat.name().map(|name| name.as_str())).unwrap_or_default()
    }

    fn address(&self) -> &str {
        self.form.get("email").or(self.seat.address().map(|address| address.as_str())).unwrap_or_default()
    }

    fn chosen_notifications(&self) -> &str {
        self.form.get("notifications").unwrap_or(self.notifications.id())
    }
}

pub async fn show(
    app: Data<App>,
    Token(grant): Token<Grant>,
    browser: Browser,
    frame: Frame,
    Query(query): Query,
    form: Form,
) -> Answer {
    // Only the `rotated` flag is taken from the URL, so that no link can fill in the form.
    let flags = query.only(&["rotated"]);
    let form = form.posted().unwrap_or(&flags);
    let report = seats::report(&app, grant).await?;
    let path = app.links.game_path(grant);
    let seat = report.visit.cached.game.seat(report.side);
    let frame = frame.for_owner(&path, seat.place.language());
    let holder = browser.kept().await?.filter(|kept| seat.place.is_held_by(kept.id) && seat.place.is_confirmed());
    frame.render(&SeatPage {
        other_name: holder.filter(|holder| holder.has_other_name(seat.name())).and(seat.place.name()),
        frame: &frame,
        form,
        seat,
        notifications: report.notifications,
        reply_first_line: report.reply_first_line,
        mail: frame.say(&report.mail.detail),
        is_mail_waiting: report.mail.state == seats::MailState::Waiting,
        can_rename: report.visit.cached.game.fixture().is_none(),
        can_block: report.visit.cached.game.is_between_two(),
        done: form.has("rotated").then_some("seat-rotated"),
        back: Href::new(path.clone()).with("flip", query.text("flip")),
        path,
        own_link: app.links.game(grant),
    })
}

async fn save(app: Data<App>, Token(grant): Token<Grant>, browser: Browser, form: Form) -> Answer {
    let choice = form.choice::<NotificationsView>("notifications")?.into();
    // Saving a name must not pin the choice that happened to be shown.
    let is_changed = form.get("notifications") != form.get("notifications-shown");
    let patch = SeatPatch::parse(
        [form.get("name"), form.get("email"), form.get("language")],
        is_changed.then_some(Some(choice)),
    )?;
    let patch = SeatPatch { reply_first_line: form.reply_first_line().map(Some), ..patch };
    let table = Table::open(&app, grant, Form::default()).await;
    // A dead link may be the second half of a double click.
    if let Ok(table) = table {
        seats_held::keep_if_own(&browser, &table).await?;
    }
    if let Some(zone) = form.time_zone() {
        seats::note_time_zone(&app, grant, zone).await.ok();
    }
    let grant =
        seats::change(&app, browser.client, grant, patch, form.idempotency_key("seat", Some(grant))?.as_ref()).await?;
    go_to(format!("{}/seat?saved", app.links.game_path(grant)))
}

async fn rotate(app: Data<App>, Token(grant): Token<Grant>, browser: Browser, form: Form) -> Answer {
    let before = games::open_as_player(&app, grant).await.ok();
    let grant =
        seats::rotate(&app, browser.client, grant, None, form.idempotency_key("rotate", Some(grant))?.as_ref()).await?;
    // The game stays in the list of whoever has replaced its link.
    if let Some((kept, (before, side))) = browser.resident().await?.zip(before) {
        match before.game.seat_of(&kept, side) {
            Some((Tie::Shown, _)) => seats::bookmark(&app, grant, kept.person.id).await?,
            Some((Tie::Plays | Tie::Took, _)) => {
                seats::claim(&app, grant, Some(&kept.person), Taker::Addressee).await?
            }
            _ => {}
        }
    }
    go_to(format!("{}/seat?rotated", app.links.game_path(grant)))
}

/// The reader says that the page's seats are theirs.
async fn keep(app: Data<App>, table: Table, browser: Browser, frame: Frame, form: Form) -> Answer {
    browser.check_own_form()?;
    let game = &table.visit.cached.game;
    let side = game.player(table.grant)?;
    let who = game.seat(side).place.as_newcomer();
    let holder =
        match NewHolder::find(&browser, &frame, &form, &who, |kept| seats_held::is_opponent(kept, game, side)).await? {
            Break(question) => return Ok(question),
            Continue(holder) => holder.stored(&browser).await?,
        };
    for seat in [table.grant].into_iter().chain(table.partner).filter(|_| holder.0.is_some()) {
        seats::claim(&app, seat, holder.0.as_ref(), Taker::Addressee).await?;
    }
    holder.remembered(
        &browser,
        &form,
        go_to(table.href.with("saved", holder.0.as_ref().map_or("", |_| "1")).to_string()),
    )
}

/// Handles the form in which the reader of an address says which person at that address a seat is for.
async fn name_addressee(app: Data<App>, Token(grant): Token<Grant>, browser: Browser, form: Form) -> Answer {
    let taker = if form.text("for") == "another" { Taker::Namesake } else { Taker::Main };
    match browser.kept().await?.filter(|_| form.has("is_held")) {
        Some(holder) => seats::pass_to_namesake(&app, grant, &holder).await?,
        None => seats::claim(&app, grant, None, taker).await?,
    }
    go_to(format!("{}?saved", app.links.game_path(grant)))
}
