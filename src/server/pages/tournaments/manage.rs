//! The organiser's page: what needs their attention, and who has been reached.

use actix_web::web::Data;
use askama::Template;

use super::roster::RosterEditor;
use super::table::figure;
use super::{TournamentPage, progress};
use crate::app::limits::Client;
use crate::app::tournaments::{Reach, TournamentVisit};
use crate::app::{App, tournaments};
use crate::domain::official::Official;
use crate::domain::tournament::{
    Appeal, Draft, Entrant, Pairing, Tournament, TournamentCommand, TournamentGrant, TournamentRole, TournamentViewer,
};
use crate::server::http::{Answer, Token};
use crate::server::pages::shared::clock::duration_fields;
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::upload::Upload;
use crate::text::{Phrase, instant, phrase};

#[derive(Template)]
#[template(path = "pages/tournament/manage.html")]
struct ManagePage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    event: &'a TournamentPage,
    tournament: &'a Tournament,
    action: String,
    signup_link: String,
    /// Those who need the organiser come first.
    players: Vec<PlayerLine<'a>>,
    /// The title and page of each game that is overdue.
    overdue: Vec<(String, String)>,
    /// The same for each game to which neither player has come.
    no_shows: Vec<(String, String)>,
    officials: Vec<OfficialLine>,
    takes_webhooks: bool,
    /// Each player's points, in quarters.
    points: Vec<u32>,
    sends_mail: bool,
    /// Whether any mail waits for the operator's word.
    awaits_operator: bool,
}

pub(super) struct PlayerLine<'a> {
    pub number: usize,
    pub entrant: &'a Entrant,
    pub reach: Phrase,
    pub invitation: Option<String>,
}

impl<'a> PlayerLine<'a> {
    pub fn new(app: &App, event: &'a TournamentPage, reach: &[Reach], player: usize) -> Self {
        let (id, entrant) = (event.tournament().field[player], event.tournament().player(player));
        let invitation = event.visit.invitation(id, reach).filter(|_| !event.is_over());
        Self {
            number: player + 1,
            entrant,
            reach: describe(reach[id], entrant, event),
            invitation: invitation.map(|grant| app.links.tournament(grant)),
        }
    }
}

/// A co-organiser or a captain, as the organiser sees them.
pub struct OfficialLine {
    pub number: usize,
    pub official: Official,
    /// A link to pass on, until they have used one.
    pub link: Option<String>,
}

impl OfficialLine {
    pub fn new(index: usize, official: &Official, link: Option<String>) -> Self {
        Self { number: index + 1, official: official.clone(), link }
    }
}

impl ManagePage<'_> {
    fn is_main_organiser(&self) -> bool {
        self.event.visit.viewer == TournamentViewer::Organiser
    }

    /// What players have written, and has or has not been answered.
    fn appeals(&self, are_answered: bool) -> Vec<&Appeal> {
        self.tournament.appeals_for(self.event.visit.viewer).filter(|it| it.answer.is_some() == are_answered).collect()
    }

    fn appeal_title(&self, appeal: &Appeal) -> Phrase {
        phrase!(
            "appeal-from",
            player = self.tournament.name_of(appeal.from),
            game = self.tournament.describe_game(appeal.game)
        )
    }

    /// A player of the draft, with their points so far.
    fn drafted(&self, player: &usize) -> String {
        let points = figure(self.tournament.shown_points(self.points[*player]));
        format!("{} ({points})", self.frame.say(&self.tournament.name_of(self.tournament.field[*player])))
    }

    fn draft_title(&self) -> Phrase {
        phrase!("draft-title", round = self.tournament.rounds_paired() + 1)
    }

    fn draft_help(&self, draft: &Draft) -> Phrase {
        phrase!("draft-goes-out", at = instant(draft.goes_out_at))
    }

    fn waiting_stage(&self) -> Option<Phrase> {
        self.tournament.next_stage_at().map(|at| phrase!("stage-waits", at = instant(at)))
    }

    /// The fields for the time of a first move, as they were typed or else as it is set.
    fn first_move(&self) -> Form {
        self.form.or(&duration_fields("first_move", self.tournament.format.terms.first_move_seconds))
    }

    fn unreached(&self) -> Option<Phrase> {
        let count = self.players.iter().filter(|line| line.invitation.is_some()).count();
        (count > 0).then(|| phrase!("manage-unreached", count = count))
    }

    /// A field as it was typed, or else as it is set.
    fn setting(&self, field: &str, stored: Option<u32>) -> String {
        self.form.get(field).map(str::to_owned).or(stored.map(|number| number.to_string())).unwrap_or_default()
    }

    fn closing_date(&self) -> String {
        let zone = self.tournament.organiser.browser_zone.clone().unwrap_or_default();
        self.form
            .get("closes_at")
            .map(str::to_owned)
            .or(self.tournament.format.closes_at.map(|at| zone.date(at)))
            .unwrap_or_default()
    }
}

fn describe(reach: Reach, entrant: &Entrant, event: &TournamentPage) -> Phrase {
    // What a mail server says may hold the address, which a captain is not shown.
    let failure = entrant.place.failure.as_ref().filter(|_| event.visit.is_organiser());
    match reach {
        _ if entrant.has_withdrawn() => phrase!("table-withdrawn"),
        Reach::Appeared if entrant.place.failure.is_none() => phrase!("reach-appeared"),
        Reach::Appeared | Reach::Refused => {
            phrase!("reach-refused", reply = failure.map_or("", |failure| &failure.reply))
        }
        Reach::NotYet => phrase!("reach-not-yet"),
        Reach::Waiting => phrase!("reach-waiting"),
        Reach::Sent => phrase!("reach-sent"),
        Reach::Held => phrase!("reach-held"),
        Reach::Awaiting => phrase!("reach-awaiting"),
        Reach::Card => phrase!("reach-card"),
        Reach::NoAddress => phrase!("reach-no-address"),
        Reach::NoMailServer => phrase!("reach-no-mail-server"),
    }
}

pub async fn show(app: Data<App>, Token(grant): Token<TournamentGrant>, frame: Frame, form: Form) -> Answer {
    let event = TournamentPage::open_as_organiser(&app, grant).await?;
    let (tournament, reach) = (event.tournament(), event.visit.reach(&app).await?);
    let mut players: Vec<_> =
        (0..tournament.field.len()).map(|player| PlayerLine::new(&app, &event, &reach, player)).collect();
    players.sort_by_key(|line| (line.invitation.is_none(), line.entrant.has_appeared || line.entrant.has_withdrawn()));
    let missed: Vec<_> = tournament.no_shows().map(|pairing| pairing.game).collect();
    let games = |is_wanted: &dyn Fn(&Pairing) -> bool| {
        let wanted = tournament.pairings.iter().enumerate().filter(|(_, pairing)| is_wanted(pairing));
        wanted.map(|(index, _)| event.game_link(&frame, index)).collect()
    };
    let is_overdue = tournament.is_overdue(app.now());
    let mut points = vec![0; tournament.field.len()];
    tournament
        .draft
        .iter()
        .flat_map(|_| tournament.standings())
        .for_each(|standing| points[standing.player] = standing.points);
    frame.render(&ManagePage {
        frame: &frame,
        form: &form,
        event: &event,
        tournament,
        action: format!("{}/manage", event.path),
        signup_link: app.links.tournament(tournament.grant(TournamentRole::Signup)),
        players,
        points,
        overdue: games(&|pairing| is_overdue && pairing.result().is_none()),
        no_shows: games(&|pairing| missed.contains(&pairing.game)),
        officials: tournament
            .serving()
            .map(|(index, it)| {
                OfficialLine::new(
                    index,
                    it,
                    event.visit.link_for_official(index).map(|grant| app.links.tournament(grant)),
                )
            })
            .collect(),
        takes_webhooks: app.outbound.webhooks.is_on(),
        sends_mail: app.sends_mail,
        awaits_operator: reach.contains(&Reach::Awaiting),
    })
}

/// The page on which an organiser or a captain works.
fn own_page(visit: &TournamentVisit) -> &'static str {
    if visit.is_organiser() { "manage" } else { "teams" }
}

async fn roster_page(app: &App, grant: TournamentGrant, frame: &Frame, form: &Form, roster: RosterEditor) -> Answer {
    let event = TournamentPage::open_as_staff(app, grant).await?;
    let paths = [own_page(&event.visit), "entries"].map(|page| format!("{}/{page}", event.path));
    roster.page(frame, form, "manage-add", event.name(), paths)
}

pub async fn show_roster(app: Data<App>, Token(grant): Token<TournamentGrant>, frame: Frame, form: Form) -> Answer {
    roster_page(&app, grant, &frame, &form, RosterEditor::of_form(&form)).await
}

pub async fn add_players(
    app: Data<App>,
    Token(grant): Token<TournamentGrant>,
    client: Client,
    frame: Frame,
    form: Form,
    upload: Upload,
) -> Answer {
    let roster = RosterEditor::read(&app, &frame, &form, upload).await?;
    if roster.is_preview(&form) {
        return roster_page(&app, grant, &frame, &form, roster).await;
    }
    let key = form.idempotency_key(form.action(), None)?;
    tournaments::act(&app, client, grant, TournamentCommand::EnterAll(roster.entries()?), key.as_ref()).await?;
    go_to(format!("{}/{}?saved", app.links.tournament_path(grant), own_page(&tournaments::open(&app, grant).await?)))
}
