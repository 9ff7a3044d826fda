//! Founding a club, and its roster.

use std::ops::ControlFlow::{Break, Continue};

use actix_web::web::Data;
use askama::Template;

use crate::app::clubs::{ClubVisit, NewClub};
use crate::app::limits::Client;
use crate::app::people::home::Habits;
use crate::app::{App, clubs};
use crate::domain::club::{ClubCommand, ClubGrant, ClubPatch, Member};
use crate::domain::names::Name;
use crate::domain::people::Newcomer;
use crate::server::http::{Answer, Token};
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::upload::Upload;
use crate::server::pages::shared::who::NewHolder;
use crate::server::pages::tournaments::roster::RosterEditor;

#[derive(Template)]
#[template(path = "pages/club/new.html")]
struct NewPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    roster: RosterEditor,
    habits: Habits,
    sends_mail: bool,
}

async fn new_page(browser: &Browser, frame: &Frame, form: &Form, roster: RosterEditor) -> Answer {
    frame.render(&NewPage { frame, form, roster, habits: browser.habits().await?, sends_mail: browser.app.sends_mail })
}

pub async fn show_new(browser: Browser, frame: Frame, form: Form) -> Answer {
    new_page(&browser, &frame, &form, RosterEditor::of_form(&form)).await
}

pub async fn create(app: Data<App>, browser: Browser, frame: Frame, form: Form, upload: Upload) -> Answer {
    let roster = RosterEditor::read(&app, &frame, &form, upload).await?;
    if roster.is_preview(&form) {
        return new_page(&browser, &frame, &form, roster).await;
    }
    let permit = browser.permit_creation(&form)?;
    let language = Some(frame.language.clone());
    let who = Newcomer { language, time_zone: form.time_zone(), ..form.player("organiser.")? };
    let holder = match NewHolder::find(&browser, &frame, &form, &who, |_| false).await? {
        Break(question) => return Ok(question),
        Continue(holder) => holder,
    };

    let new =
        NewClub { name: Name::required(form.text("name"))?, organiser: holder.hold(who), members: roster.entries()? };
    let grant = clubs::create(&app, permit, new, form.idempotency_key(form.action(), None)?.as_ref()).await?;
    holder.remembered(&browser, &form, go_to(app.links.club_path(grant)))
}

async fn members_page(app: &App, grant: ClubGrant, frame: &Frame, form: &Form, roster: Option<RosterEditor>) -> Answer {
    let ClubVisit { club, grant, .. } = clubs::open(app, grant).await?;
    club.check_organiser(grant)?;
    let stored = || RosterEditor::of_entries(&club.members.iter().filter_map(Member::entry).collect::<Vec<_>>());
    let path = app.links.club_path(grant);
    roster.unwrap_or_else(stored).page(
        frame,
        form,
        "club-members",
        club.name.as_str(),
        [path.clone(), format!("{path}/members")],
    )
}

pub async fn show_members(app: Data<App>, Token(grant): Token<ClubGrant>, frame: Frame, form: Form) -> Answer {
    members_page(&app, grant, &frame, &form, form.posted().map(RosterEditor::of_form)).await
}

pub async fn save_members(
    app: Data<App>,
    Token(grant): Token<ClubGrant>,
    client: Client,
    frame: Frame,
    form: Form,
    upload: Upload,
) -> Answer {
    let roster = RosterEditor::read(&app, &frame, &form, upload).await?;
    if roster.is_preview(&form) {
        return members_page(&app, grant, &frame, &form, Some(roster)).await;
    }
    let patch = ClubCommand::Patch(ClubPatch { members: Some(roster.entries()?), ..ClubPatch::default() });
    go_to(format!("{}?saved", app.links.club_path(clubs::act(&app, client, grant, &patch, None).await?)))
}
