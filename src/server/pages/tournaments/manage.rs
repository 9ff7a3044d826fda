//! The organiser's page: what needs their attention, and who has been reached.

use actix_web::web::Data;
use askama::Template;

use super::roster::RosterEditor;
use super::{TournamentPage, progress};
use crate::app::limits::Client;
use crate::app::tournaments::Reach;
use crate::app::{App, tournaments};
use crate::domain::tournament::{
    Entrant, Pairing, Score, Tournament, TournamentCommand, TournamentGrant, TournamentRole,
};
use crate::server::http::{Answer, Token};
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::upload::Upload;
use crate::text::{Phrase, phrase};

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
    /// The title and page of each game that was won by forfeit, though neither player has appeared.
    doubtful: Vec<(String, String)>,
    sends_mail: bool,
    /// Whether any mail waits for the operator's word.
    awaits_operator: bool,
}

struct PlayerLine<'a> {
    number: usize,
    entrant: &'a Entrant,
    reach: Phrase,
    invitation: Option<String>,
}

impl ManagePage<'_> {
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

fn describe(reach: Reach, entrant: &Entrant) -> Phrase {
    match reach {
        _ if entrant.has_withdrawn() => phrase!("table-withdrawn"),
        Reach::Appeared if entrant.place.failure.is_none() => phrase!("reach-appeared"),
        Reach::Appeared | Reach::Refused => {
            phrase!("reach-refused", reply = entrant.place.failure.as_ref().map_or("", |failure| &failure.reply))
        }
        Reach::NotYet => phrase!("reach-not-yet"),
        Reach::Waiting => phrase!("reach-waiting"),
        Reach::Sent => phrase!("reach-sent"),
        Reach::Held => phrase!("reach-held"),
        Reach::Awaiting => phrase!("reach-awaiting"),
        Reach::NoAddress => phrase!("reach-no-address"),
        Reach::NoMailServer => phrase!("reach-no-mail-server"),
    }
}

pub async fn show(app: Data<App>, Token(grant): Token<TournamentGrant>, frame: Frame, form: Form) -> Answer {
    let event = TournamentPage::open_as_organiser(&app, grant).await?;
    let (tournament, reach) = (event.tournament(), event.visit.reach(&app).await?);
    let line = |(player, &id): (usize, &usize)| PlayerLine {
        number: player + 1,
        entrant: tournament.entrant(id),
        reach: describe(reach[id], tournament.entrant(id)),
        invitation: event
            .visit
            .invitation(id, &reach)
            .filter(|_| !event.is_over())
            .map(|grant| app.links.tournament(grant)),
    };
    let mut players: Vec<_> = tournament.field.iter().enumerate().map(line).collect();
    players.sort_by_key(|line| (line.invitation.is_none(), line.entrant.has_appeared || line.entrant.has_withdrawn()));
    let games = |is_wanted: &dyn Fn(&Pairing) -> bool| {
        let wanted = tournament.pairings.iter().enumerate().filter(|(_, pairing)| is_wanted(pairing));
        wanted.map(|(index, _)| event.game_link(&frame, index)).collect()
    };
    let is_overdue = tournament.is_overdue(app.now());
    frame.render(&ManagePage {
        frame: &frame,
        form: &form,
        event: &event,
        tournament,
        action: format!("{}/manage", event.path),
        signup_link: app.links.tournament(tournament.grant(TournamentRole::Signup)),
        players,
        overdue: games(&|pairing| is_overdue && pairing.result().is_none()),
        doubtful: games(&|pairing| match (pairing.played, pairing.ruling) {
            (Some(Score::Forfeit(Some(_))), None) => {
                pairing.players.iter().all(|&it| !tournament.player(it).has_appeared)
            }
            _ => false,
        }),
        sends_mail: app.sends_mail,
        awaits_operator: reach.contains(&Reach::Awaiting),
    })
}

async fn roster_page(app: &App, grant: TournamentGrant, frame: &Frame, form: &Form, roster: RosterEditor) -> Answer {
    let event = TournamentPage::open_as_organiser(app, grant).await?;
    let paths = ["manage", "entries"].map(|page| format!("{}/{page}", event.path));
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
    go_to(format!("{}/manage?saved", app.links.tournament_path(grant)))
}
