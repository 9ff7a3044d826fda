//! A tournament's first page: what its reader has to do, the table, the running games and the log.

use actix_web::web::Data;
use askama::Template;

use super::details::Thumbnail;
use super::table::Crosstable;
use super::{TournamentPage, progress};
use crate::app::people::home::Habits;
use crate::app::{App, tournaments};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::{
    Entrant, LogEntry, Participation, System, Tournament, TournamentGrant, TournamentRole, TournamentViewer,
};
use crate::server::http::{Answer, Token};
use crate::server::pages::games::game_list;
use crate::server::pages::games::game_list::GameEntry;
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::{Form, Query};
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::who::AtPlace;
use crate::text::{Phrase, instant, phrase, span};

/// The number of small boards on one page.
const BOARDS: usize = 24;
/// Older lines of the log are shown when they are asked for.
const LOG_LINES: usize = 30;

#[derive(Template)]
#[template(path = "pages/tournament/overview.html")]
struct Overview<'a> {
    frame: &'a Frame,
    form: &'a Form,
    event: &'a TournamentPage,
    tournament: &'a Tournament,
    table: Crosstable,
    /// The reader's own games.
    entries: Vec<GameEntry>,
    boards: Vec<Thumbnail>,
    /// The number of the page of boards that is shown.
    page: usize,
    has_more: bool,
    shows_whole_log: bool,
    is_overdue: bool,
    at_place: AtPlace,
    habits: Habits,
    api: String,
    sends_mail: bool,
}

impl Overview<'_> {
    fn entrant(&self) -> Option<&Entrant> {
        self.event.visit.viewer.entrant().map(|id| self.tournament.entrant(id))
    }

    /// Whom the page's invitation is for.
    fn invited(&self) -> Option<&Entrant> {
        if let TournamentViewer::Invitation(id) = self.event.visit.viewer {
            Some(self.tournament.entrant(id))
        } else {
            None
        }
    }

    fn is_signup(&self) -> bool {
        self.event.visit.viewer == TournamentViewer::Signup
    }

    fn is_team_match(&self) -> bool {
        matches!(self.tournament.format.system, System::TeamMatch { .. })
    }

    fn can_withdraw(&self, entrant: &Entrant) -> bool {
        entrant.participation != Participation::Withdrawn && !self.event.is_over()
    }

    fn must_confirm(&self, entrant: &Entrant) -> bool {
        let is_mailed = matches!(self.event.visit.grant.role, TournamentRole::Mailed(_));
        self.can_withdraw(entrant) && (!entrant.has_appeared || is_mailed && !entrant.place.is_confirmed())
    }

    fn greeting(&self, entrant: &Entrant) -> String {
        let name = entrant.name().unwrap_or("?");
        self.frame.say(&match entrant.participation {
            Participation::Applying => phrase!("tournament-applying"),
            Participation::Absent => phrase!("tournament-absent-help"),
            Participation::Withdrawn | Participation::Removed => phrase!("tournament-you-left"),
            Participation::Playing => phrase!("tournament-you-play", name = name),
        })
    }

    /// Returns the lines of the log to show, the newest first.
    fn log(&self) -> impl Iterator<Item = &LogEntry> {
        self.tournament.log.iter().rev().take(if self.shows_whole_log { usize::MAX } else { LOG_LINES })
    }

    fn rules(&self) -> Vec<Phrase> {
        let format = &self.tournament.format;
        let yes_or_no = |is_allowed| if is_allowed { "yes" } else { "no" };
        let lines = [
            Some(format.terms.describe()),
            Some(phrase!("rules-no-show", time = span(format.terms.time_to_start()))),
            Some(phrase!(
                "rules-courtesies",
                takebacks = yes_or_no(format.courtesies.takebacks),
                gifts = yes_or_no(format.courtesies.gifts_of_time)
            )),
            format.fen.as_ref().map(|_| phrase!("challenge-set-up")),
            format.tablebase_claims.then(|| phrase!("tablebase-allowed")),
            (format.delay_moves > 0).then(|| phrase!("rules-delay", count = format.delay_moves)),
            self.tournament.organiser.name.as_ref().map(|name| phrase!("rules-organiser", name = name.as_str())),
        ];
        lines.into_iter().flatten().collect()
    }

    fn legend(&self) -> Phrase {
        let win = self.tournament.format.points_for_a_win();
        let scores = phrase!("table-legend", win = win, draw = if win == 1 { "½" } else { "1" });
        if self.tournament.is_square() { scores } else { phrase!("table-legend-rounds", scores = scores) }
    }
}

pub async fn show(
    app: Data<App>,
    Token(grant): Token<TournamentGrant>,
    browser: Browser,
    frame: Frame,
    Query(query): Query,
    form: Form,
) -> Answer {
    let event = match TournamentPage::open(&app, grant).await {
        Err(refusal) if refusal.code == Code::LinkRevoked => {
            return after_invitation(&app, grant, &browser, refusal).await;
        }
        event => event?,
    };
    let tournament = event.tournament();
    let mut seats = event.visit.seats(&app).await?;
    // Finished games are left out, since the table links to them.
    seats.retain(|_, seat| seat.game().end.is_none());
    let is_listed = |index: &usize| tournament.pairings[*index].result().is_none() && !seats.contains_key(index);
    let running: Vec<_> = (0..tournament.pairings.len()).filter(is_listed).collect();
    let page = query.number("page")?.unwrap_or(1).max(1) as usize;
    let shown = running.iter().copied().skip((page - 1).saturating_mul(BOARDS)).take(BOARDS);
    let at_place = match browser.resident().await?.zip(event.visit.place()) {
        Some((kept, place)) => AtPlace::of(&app, &kept, place, &[tournament.id], event.has_other_entry(&kept)).await?,
        None => AtPlace::default(),
    };
    let is_signup = event.visit.viewer == TournamentViewer::Signup;
    frame.render(&Overview {
        frame: &frame,
        form: &form,
        event: &event,
        tournament,
        table: Crosstable::new(&frame, tournament),
        boards: Thumbnail::all(&app, &frame, &event, shown).await?,
        entries: game_list::entries(&app, &frame, &seats.into_values().collect::<Vec<_>>()),
        page,
        has_more: running.len() > page.saturating_mul(BOARDS),
        shows_whole_log: query.has("log") || tournament.log.len() <= LOG_LINES,
        is_overdue: tournament.is_overdue(app.now()),
        at_place,
        habits: if is_signup { browser.habits().await? } else { Habits::default() },
        api: format!("{}/api/v1/tournaments/{}", frame.root, app.links.signer.sign_tournament(event.visit.grant)),
        sends_mail: app.sends_mail,
    })
}

/// Redirects a used invitation to the entrant's own page, in the browser that accepted it.
async fn after_invitation(app: &App, grant: TournamentGrant, browser: &Browser, refusal: Refusal) -> Answer {
    let TournamentRole::Invitation(id) = grant.role else { return Err(refusal) };
    let Some(kept) = browser.resident().await? else { return Err(refusal) };
    let mut visits = tournaments::of_home(app, &kept).await?.into_iter();
    let own = visits.find(|it| it.grant.tournament == grant.tournament && it.viewer.entrant() == Some(id));
    go_to(app.links.tournament_path(own.ok_or(refusal)?.grant))
}
