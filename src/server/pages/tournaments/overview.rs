//! A tournament's first page: what its reader has to do, the table, the running games and the log.

use actix_web::web::Data;
use askama::Template;

use super::bracket::{self, BracketRound};
use super::details::Thumbnail;
use super::table::Crosstable;
use super::{TournamentPage, progress};
use crate::app::people::home::Habits;
use crate::app::{App, tournaments};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::tournament::Format;
use crate::domain::tournament::{
    Entrant, LogEntry, Participation, System, Tournament, TournamentGrant, TournamentRole, TournamentViewer,
};
use crate::rules::Handicap;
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
    tables: Vec<Crosstable>,
    bracket: Vec<BracketRound>,
    /// What is said of the start of its games, where that is not the usual one.
    start: Option<Vec<String>>,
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

    fn can_withdraw(&self, entrant: &Entrant) -> bool {
        entrant.participation != Participation::Withdrawn && !self.event.is_over() && !self.event.is_friendly()
    }

    fn own_number(&self) -> Option<usize> {
        self.event.visit.player().map(|player| player + 1)
    }

    /// Before the start: who has entered.
    fn entered(&self) -> impl Iterator<Item = &Entrant> {
        self.tournament.players_left().map(|player| self.tournament.player(player))
    }

    /// The titles, pages and results of the finished games, the latest first.
    fn finished(&self) -> Vec<((String, String), &'static str)> {
        let games = self.tournament.pairings.iter().enumerate().rev();
        games.filter_map(|(index, it)| Some((self.event.game_link(self.frame, index), it.result()?.id()))).collect()
    }

    fn must_confirm(&self, entrant: &Entrant) -> bool {
        let is_mailed = matches!(self.event.visit.grant.role, TournamentRole::Mailed(_));
        self.can_withdraw(entrant) && (!entrant.is_present() || is_mailed && !entrant.place.is_confirmed())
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
        let system = match format.system {
            System::Groups { size, qualifiers, .. } => {
                Some(phrase!("rules-groups", size = size, qualifiers = qualifiers))
            }
            System::Knockout => Some(phrase!("rules-knockout")),
            _ => None,
        };
        let lines = [
            system,
            Some(format.terms.describe()),
            Some(phrase!("rules-no-show", time = span(format.terms.time_to_start()))),
            Some(phrase!(
                "rules-courtesies",
                takebacks = yes_or_no(format.courtesies.takebacks),
                gifts = yes_or_no(format.courtesies.gifts_of_time)
            )),
            Some(format.describe_engines()),
            (!format.courtesies.chat).then(|| phrase!("rules-no-chat")),
            format.tablebase_claims.then(|| phrase!("tablebase-allowed")),
            (format.delay_moves > 0).then(|| phrase!("rules-delay", count = format.delay_moves)),
            self.tournament.organiser.name.as_ref().map(|name| phrase!("rules-organiser", name = name.as_str())),
            self.tournament.entrants.iter().any(|entrant| entrant.place.has_card()).then(|| phrase!("rules-cards")),
        ];
        lines.into_iter().flatten().collect()
    }

    fn legend(&self) -> Phrase {
        let win = self.tournament.format.points_for_a_win();
        let scores = phrase!("table-legend", win = win, draw = if win == 1 { "½" } else { "1" });
        if self.tournament.is_square() || self.tables.len() > 1 {
            scores
        } else {
            phrase!("table-legend-rounds", scores = scores)
        }
    }
}

fn describe_start(frame: &Frame, format: &Format) -> Result<Option<Vec<String>>, Refusal> {
    if !format.has_set_start() {
        return Ok(None);
    }
    let start = tournaments::start_of(format, 0)?;
    let position =
        format.fen.as_ref().map(|_| start.handicap().map_or(phrase!("challenge-set-up"), Handicap::describe));
    Ok(Some(
        [position, start.describe_as_opening(|ply| frame.notation(ply))]
            .iter()
            .flatten()
            .map(|it| frame.say(it))
            .collect(),
    ))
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
    let has_table = !event.is_open() && !event.is_friendly() && tournament.format.system != System::Knockout;
    frame.render(&Overview {
        frame: &frame,
        form: &form,
        event: &event,
        tournament,
        tables: if has_table { Crosstable::all(&frame, tournament) } else { Vec::new() },
        bracket: bracket::rounds(&frame, tournament),
        start: describe_start(&frame, &tournament.format)?,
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
