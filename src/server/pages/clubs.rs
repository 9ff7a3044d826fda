//! Founding a club, its page, and its roster.

use std::ops::ControlFlow::{Break, Continue};

use actix_web::web::Data;
use askama::Template;

use super::shared::browser::Browser;
use super::shared::form::Form;
use super::shared::frame::Frame;
use super::shared::href::go_to;
use super::shared::routing;
use super::shared::routing::routes;
use super::shared::upload::Upload;
use super::shared::who::{AtPlace, NewHolder};
use super::tournaments::Listing;
use super::tournaments::roster::RosterEditor;
use crate::app::clubs::{ClubVisit, NewClub};
use crate::app::limits::Client;
use crate::app::people::home::Habits;
use crate::app::{App, clubs};
use crate::domain::club::{ClubCommand, ClubGrant, ClubPatch, ClubViewer, Member};
use crate::domain::names::Name;
use crate::domain::people::{Newcomer, Place};
use crate::domain::refusal::Refusal;
use crate::rules;
use crate::server::http::{Answer, Cost, Route, Token};
use crate::text::{Phrase, excerpt, phrase};

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/clubs", Cost::Heavy, create, show_new).with_file(),
        routing::form("/club/{token}", Cost::Heavy, change, show),
        routing::form("/club/{token}/members", Cost::Heavy, save_members, show_members).with_file(),
    ]
}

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

async fn show_new(browser: Browser, frame: Frame, form: Form) -> Answer {
    new_page(&browser, &frame, &form, RosterEditor::of_form(&form)).await
}

async fn create(app: Data<App>, browser: Browser, frame: Frame, form: Form, upload: Upload) -> Answer {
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

#[derive(Template)]
#[template(path = "pages/club/page.html")]
struct ClubPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    visit: &'a ClubVisit,
    at_place: AtPlace,
    events: Vec<Listing>,
    /// The label of the button that starts the next season, and the help that says what it does.
    next_season: Option<(Phrase, Phrase)>,
    path: String,
    own_link: String,
    public_link: String,
    sends_mail: bool,
}

impl ClubPage<'_> {
    fn ratings_title(&self, variant: &str) -> Phrase {
        phrase!("club-ratings", variant = rules::variant(Some(variant)).map_or_else(|why| why, |it| it.info().name()))
    }

    fn offer(&self) -> Phrase {
        self.visit.club.describe_handover(str::to_owned)
    }

    fn handover(&self) -> Option<Phrase> {
        Some(phrase!("club-handing-over", address = self.visit.club.successor()?.address()?.as_str()))
    }

    fn address(&self) -> &str {
        let stored = self.visit.club.organiser.address().map(|address| address.as_str());
        self.form.get("email").or(stored).unwrap_or_default()
    }
}

async fn show(app: Data<App>, Token(grant): Token<ClubGrant>, browser: Browser, frame: Frame, form: Form) -> Answer {
    let visit = clubs::open(&app, grant).await?;
    let next_season = visit.next_season(app.now()).map(|plan| {
        let count = plan.entries.map_or(visit.club.members.len(), |entries| entries.len());
        (
            phrase!("club-next", name = plan.name.as_str()),
            phrase!("club-next-help", format = plan.format.describe(), count = count),
        )
    });
    let at_place = match browser.resident().await?.filter(|_| visit.is_organiser()) {
        Some(kept) => AtPlace::of(&app, &kept, &visit.club.organiser, &[], false).await?,
        None => AtPlace::default(),
    };
    frame.render(&ClubPage {
        at_place,
        frame: &frame,
        form: &form,
        events: visit.tournaments.iter().map(|tournament| Listing::new(&app, &frame, tournament)).collect(),
        next_season,
        path: app.links.club_path(visit.grant),
        own_link: app.links.club(visit.grant),
        public_link: app.links.club(ClubGrant::public(visit.club.id)),
        sends_mail: app.sends_mail,
        visit: &visit,
    })
}

async fn change(app: Data<App>, Token(grant): Token<ClubGrant>, browser: Browser, frame: Frame, form: Form) -> Answer {
    let key = form.idempotency_key(form.action(), None)?;
    let mut holder = NewHolder(None);
    if matches!(form.text("action"), "accept" | "confirm") {
        let ClubVisit { club, viewer, .. } = clubs::open(&app, grant).await?;
        let office = match viewer {
            ClubViewer::Successor => club.successor(),
            _ => club.check_organiser(grant).map(|_| Some(&club.organiser))?,
        };
        let named = office.map(Place::as_newcomer).unwrap_or_default();
        holder = match NewHolder::find(&browser, &frame, &form, &named, |_| false).await? {
            Break(question) => return Ok(question),
            Continue(holder) => holder.stored(&browser).await?,
        };
    }
    let command = match form.text("action") {
        "season" => {
            let permit = browser.permit_creation(&form)?;
            let tournament = clubs::start_next_season(&app, permit, grant, key.as_ref()).await?;
            return go_to(format!("{}/manage", app.links.tournament_path(tournament)));
        }
        "name" => {
            ClubCommand::Patch(ClubPatch { name: Some(Name::required(form.text("name"))?), ..ClubPatch::default() })
        }
        "email" => ClubCommand::Patch(ClubPatch { address: Some(form.player("")?.address), ..ClubPatch::default() }),
        "rotate" => ClubCommand::Rotate,
        "hand-over" => ClubCommand::HandOver(form.player("successor.")?),
        "accept" => ClubCommand::Accept(holder.0.clone()),
        "confirm" => ClubCommand::Claim(holder.0.clone()),
        other => return Err(Refusal::invalid("action", phrase!("form-no-such-choice", text = excerpt(other)))),
    };
    let after = clubs::act(&app, browser.client, grant, &command, key.as_ref()).await?;
    holder.remembered(&browser, &form, go_to(format!("{}?saved", app.links.club_path(after))))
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

async fn show_members(app: Data<App>, Token(grant): Token<ClubGrant>, frame: Frame, form: Form) -> Answer {
    members_page(&app, grant, &frame, &form, form.posted().map(RosterEditor::of_form)).await
}

async fn save_members(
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
