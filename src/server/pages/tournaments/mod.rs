//! A tournament's pages. `TournamentPage` is what they all share.

mod bracket;
mod details;
mod forms;
mod listing;
mod manage;
mod overview;
pub mod reading;
pub mod roster;
mod setup;
mod table;
mod teams;

pub use details::Thumbnail;
pub use listing::Listing;
pub use manage::OfficialLine;

use super::shared::form::Form;
use super::shared::frame::Frame;
use super::shared::routing;
use super::shared::routing::routes;
use crate::app::tournaments::TournamentVisit;
use crate::app::{App, tournaments};
use crate::domain::people::{Place, Resident};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{Status, System, Tournament, TournamentGrant, TournamentRole, TournamentViewer};
use crate::server::http::{Cost, Id, Route};
use crate::text::{Phrase, phrase};

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/tournaments", Cost::Heavy, setup::submit, setup::show).with_file(),
        routing::form("/club/{token}/tournaments", Cost::Heavy, setup::submit, setup::show).with_file(),
        routing::form("/t/{token}", Cost::Heavy, forms::submit, overview::show),
        routing::form("/t/{token}/manage", Cost::Heavy, forms::submit, manage::show),
        routing::form("/t/{token}/entries", Cost::Heavy, manage::add_players, manage::show_roster).with_file(),
        routing::form("/t/{token}/teams", Cost::Heavy, teams::submit, teams::show),
        routing::page("/t/{token}/start.svg", Cost::Light, details::start_picture),
        routing::form("/t/{token}/players/{id}", Cost::Heavy, forms::submit, details::player),
        routing::form("/t/{token}/games/{id}", Cost::Heavy, forms::submit, details::game),
        routing::page("/t/{token}/games/{id}/board.svg", Cost::Light, details::picture),
    ]
}

/// A tournament, as the page's link opens it.
struct TournamentPage {
    visit: TournamentVisit,
    /// The path of the tournament's first page, under that link.
    path: String,
    own_link: String,
    public_link: String,
    club_path: Option<String>,
}

impl TournamentPage {
    /// The page with no link to its club.
    fn of(app: &App, visit: TournamentVisit) -> Self {
        Self {
            path: app.links.tournament_path(visit.grant),
            own_link: app.links.tournament(visit.grant),
            public_link: app.links.tournament(visit.tournament().grant(TournamentRole::Spectator)),
            club_path: None,
            visit,
        }
    }

    async fn open(app: &App, grant: TournamentGrant) -> Result<Self, Refusal> {
        let visit = tournaments::open(app, grant).await?;
        let club_path = visit.club_links(app).await?.map(|[own, _]| app.links.club_path(own));
        Ok(Self { club_path, ..Self::of(app, visit) })
    }

    /// Opens it for an organiser or a captain.
    async fn open_as_staff(app: &App, grant: TournamentGrant) -> Result<Self, Refusal> {
        if grant.role.is_staff() { Self::open(app, grant).await } else { Self::open_as_organiser(app, grant).await }
    }

    async fn open_as_organiser(app: &App, grant: TournamentGrant) -> Result<Self, Refusal> {
        let event = Self::open(app, grant).await?;
        event
            .visit
            .is_organiser()
            .then_some(event)
            .ok_or_else(|| Code::NotAllowed.because(phrase!("tournament-needs-organiser")))
    }

    fn tournament(&self) -> &Tournament {
        self.visit.tournament()
    }

    fn name(&self) -> &str {
        self.tournament().name.as_str()
    }

    fn is_open(&self) -> bool {
        self.tournament().status() == Status::Open
    }

    fn is_over(&self) -> bool {
        self.tournament().status() == Status::Finished
    }

    /// Whether it only holds the games that a club's members have arranged among themselves.
    fn is_friendly(&self) -> bool {
        self.tournament().format.system.is_friendly()
    }

    fn is_team_match(&self) -> bool {
        matches!(self.tournament().format.system, System::TeamMatch { .. })
    }

    /// Whether a person plays here as somebody else than the link is for.
    fn has_other_entry(&self, kept: &Resident) -> bool {
        let own = match self.visit.viewer {
            TournamentViewer::Entrant(id) | TournamentViewer::Invitation(id) => Some(id),
            TournamentViewer::Signup => None,
            _ => return false,
        };
        self.tournament().has_other_entry(kept.person.id, own)
    }

    fn own_address<'a>(&'a self, form: &'a Form) -> &'a str {
        let stored = self.visit.place().and_then(Place::address).map(|address| address.as_str());
        form.get("email").or(stored).unwrap_or_default()
    }

    /// A game's title, and the address of its page.
    fn game_link(&self, frame: &Frame, index: usize) -> (String, String) {
        (frame.say(&self.tournament().describe_game(index)), format!("{}/games/{}", self.path, index + 1))
    }
}

/// How far a tournament has come, or who has won it.
fn progress(tournament: &Tournament) -> Phrase {
    let done = tournament.pairings.iter().filter(|pairing| pairing.result().is_some()).count();
    match (tournament.status(), tournament.format.system.is_swiss()) {
        (Status::Open, _) => phrase!("tournament-open", count = tournament.players_left().count()),
        (Status::Running, true) if tournament.draft.is_some() => {
            phrase!("draft-waiting", round = tournament.rounds_paired() + 1)
        }
        (Status::Running, true) => phrase!("tournament-in-round", round = tournament.rounds_paired()),
        (Status::Running, false) if tournament.next_stage_at().is_some() => phrase!("stage-is-waiting"),
        (Status::Running, false) => phrase!("tournament-running", done = done, all = tournament.pairings.len()),
        (Status::Finished, _) => tournament.describe_winners(str::to_owned),
    }
}

/// The number in a page's address.
fn number(Id(id): &Id) -> Option<u32> {
    id.parse().ok()
}
