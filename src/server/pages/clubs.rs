//! Founding a club, its page, and its roster.

use std::ops::ControlFlow::{Break, Continue};

use askama::Template;

use super::who::{AtPlace, Sitter};

use super::form::Form;
use super::frame::Frame;
use super::roster::RosterEditor;
use super::tournament::Listing;
use super::{Page, PageRequest, PageRoute, browser, go_to};
use crate::app::clubs::{self, ClubVisit, NewClub};
use crate::app::home::Habits;
use crate::app::{App, games};
use crate::domain::club::{ClubCommand, ClubPatch};
use crate::domain::club::{ClubGrant, ClubViewer, Member};
use crate::domain::names::Name;
use crate::domain::people::Newcomer;
use crate::domain::people::Place;
use crate::domain::refusal::Refusal;
use crate::rules;
use crate::text::{Phrase, excerpt, phrase};

pub fn routes() -> Vec<PageRoute> {
    vec![
        PageRoute::form("/clubs", create, show_new).upload(),
        PageRoute::form("/club/{token}", change, show),
        PageRoute::form("/club/{token}/members", save_members, show_members).upload(),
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

async fn new_page(app: &App, request: &PageRequest, roster: RosterEditor) -> Page {
    let (frame, habits) = (Frame::new(request), browser::habits(app, request).await?);
    frame.render(&NewPage { frame: &frame, form: request.form(), roster, habits, sends_mail: app.sends_mail })
}

async fn show_new(app: &App, request: &PageRequest) -> Page {
    new_page(app, request, RosterEditor::of_form(request.form())).await
}

async fn create(app: &App, request: &PageRequest) -> Page {
    let (roster, form) = (RosterEditor::read(app, request).await?, request.form());
    if roster.is_preview(form) {
        return new_page(app, request, roster).await;
    }
    let permit = games::permit_creation(app, request.client(), form.get("creation_key").unwrap_or(request.bearer()))?;
    let language = Some(Frame::new(request).language);
    let who = Newcomer { language, time_zone: form.time_zone(), ..form.player("organiser.")? };
    let sitter = match Sitter::find(app, request, &who, |_| false).await? {
        Break(question) => return Ok(question),
        Continue(sitter) => sitter,
    };

    let new =
        NewClub { name: Name::required(form.text("name"))?, organiser: sitter.hold(who), members: roster.entries()? };
    let grant = clubs::create(app, permit, new, form.idempotency_key(request.path(), None)?.as_ref()).await?;
    sitter.remembered(request, go_to(app.links.club_path(grant)))
}

#[derive(Template)]
#[template(path = "pages/club/page.html")]
struct ClubPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    visit: &'a ClubVisit,
    at_place: AtPlace,
    events: Vec<Listing>,
    /// The words of its button, and what that does.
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

async fn show(app: &App, request: &PageRequest) -> Page {
    let (visit, frame) = (clubs::open(app, request.club_grant()?).await?, Frame::new(request));
    let next_season = visit.next_season(app.now()).map(|plan| {
        let count = plan.entries.map_or(visit.club.members.len(), |entries| entries.len());
        (
            phrase!("club-next", name = plan.name.as_str()),
            phrase!("club-next-help", format = plan.format.describe(), count = count),
        )
    });
    let at_place = match browser::resident(app, request).await?.filter(|_| visit.is_organiser()) {
        Some(kept) => AtPlace::of(app, &kept, &visit.club.organiser, &[], false).await?,
        None => AtPlace::default(),
    };
    frame.render(&ClubPage {
        at_place,
        frame: &frame,
        form: request.form(),
        events: visit.tournaments.iter().map(|tournament| Listing::new(app, &frame, tournament)).collect(),
        next_season,
        path: app.links.club_path(visit.grant),
        own_link: app.links.club(visit.grant),
        public_link: app.links.club(ClubGrant::public(visit.club.id)),
        sends_mail: app.sends_mail,
        visit: &visit,
    })
}

async fn change(app: &App, request: &PageRequest) -> Page {
    let (grant, form, client) = (request.club_grant()?, request.form(), request.client());
    let key = form.idempotency_key(request.path(), None)?;
    let mut sitter = Sitter(None);
    if matches!(form.text("action"), "accept" | "confirm") {
        let ClubVisit { club, viewer, .. } = clubs::open(app, grant).await?;
        let office = match viewer {
            ClubViewer::Successor => club.successor(),
            _ => club.check_organiser(grant).map(|_| Some(&club.organiser))?,
        };
        let named = office.map(Place::as_newcomer).unwrap_or_default();
        sitter = match Sitter::find(app, request, &named, |_| false).await? {
            Break(question) => return Ok(question),
            Continue(sitter) => sitter.stored(app, request).await?,
        };
    }
    let command = match form.text("action") {
        "season" => {
            let permit = games::permit_creation(app, client, form.text("creation_key"))?;
            let tournament = clubs::start_next_season(app, permit, grant, key.as_ref()).await?;
            return go_to(format!("{}/manage", app.links.tournament_path(tournament)));
        }
        "name" => {
            ClubCommand::Patch(ClubPatch { name: Some(Name::required(form.text("name"))?), ..ClubPatch::default() })
        }
        "email" => ClubCommand::Patch(ClubPatch { address: Some(form.player("")?.address), ..ClubPatch::default() }),
        "rotate" => ClubCommand::Rotate,
        "hand-over" => ClubCommand::HandOver(form.player("successor.")?),
        "accept" => ClubCommand::Accept(sitter.0.clone()),
        "confirm" => ClubCommand::Claim(sitter.0.clone()),
        other => return Err(Refusal::invalid("action", phrase!("form-no-such-choice", text = excerpt(other)))),
    };
    let after = clubs::act(app, client, grant, &command, key.as_ref()).await?;
    sitter.remembered(request, go_to(format!("{}?saved", app.links.club_path(after))))
}

async fn members_page(app: &App, request: &PageRequest, roster: Option<RosterEditor>) -> Page {
    let ClubVisit { club, grant, .. } = clubs::open(app, request.club_grant()?).await?;
    club.check_organiser(grant)?;
    let stored = || RosterEditor::of_entries(&club.members.iter().filter_map(Member::entry).collect::<Vec<_>>());
    let path = app.links.club_path(grant);
    roster.unwrap_or_else(stored).page(
        request,
        "club-members",
        club.name.as_str(),
        [path.clone(), format!("{path}/members")],
    )
}

async fn show_members(app: &App, request: &PageRequest) -> Page {
    members_page(app, request, request.posted().map(RosterEditor::of_form)).await
}

async fn save_members(app: &App, request: &PageRequest) -> Page {
    let grant = request.club_grant()?;
    let roster = RosterEditor::read(app, request).await?;
    if roster.is_preview(request.form()) {
        return members_page(app, request, Some(roster)).await;
    }
    let patch = ClubCommand::Patch(ClubPatch { members: Some(roster.entries()?), ..ClubPatch::default() });
    go_to(format!("{}?saved", app.links.club_path(clubs::act(app, request.client(), grant, &patch, None).await?)))
}
