//! The line-ups of a team match: both for an organiser, and their own for a captain.

use actix_web::web::Data;
use askama::Template;

use super::TournamentPage;
use super::manage::PlayerLine;
use crate::app::limits::Client;
use crate::app::{App, tournaments};
use crate::domain::tournament::{TournamentCommand, TournamentGrant};
use crate::server::http::{Answer, Token};
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;

#[derive(Template)]
#[template(path = "pages/tournament/teams.html")]
struct TeamsPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    event: &'a TournamentPage,
    /// Each team's name, and its players from the first board down.
    teams: Vec<(&'a str, Vec<PlayerLine<'a>>)>,
    sends_mail: bool,
}

impl TeamsPage<'_> {
    /// The numbers of a team's players, with the one on this board moved up by one.
    fn raised(&self, players: &[PlayerLine], board: &usize) -> String {
        let mut numbers: Vec<_> = players.iter().map(|line| line.number.to_string()).collect();
        numbers.swap(board.saturating_sub(1), *board);
        numbers.join(",")
    }
}

pub async fn show(app: Data<App>, Token(grant): Token<TournamentGrant>, frame: Frame, form: Form) -> Answer {
    let event = TournamentPage::open_as_staff(&app, grant).await?;
    let (tournament, reach) = (event.tournament(), event.visit.reach(&app).await?);
    let teams = tournament.teams().into_iter().zip(tournament.line_ups());
    let own = teams
        .filter(|(team, _)| event.is_team_match() && event.visit.captains_team().is_none_or(|own| own.is_like(team)));
    let lines =
        |players: Vec<usize>| players.into_iter().map(|player| PlayerLine::new(&app, &event, &reach, player)).collect();
    let teams = own.map(|(team, players)| (team.as_str(), lines(players))).collect();
    frame.render(&TeamsPage { frame: &frame, form: &form, event: &event, teams, sends_mail: app.sends_mail })
}

pub async fn submit(app: Data<App>, Token(grant): Token<TournamentGrant>, client: Client, form: Form) -> Answer {
    let command = match form.number("drop")? {
        player @ Some(_) => TournamentCommand::Withdraw { player, annuls: false, note: None },
        None => {
            TournamentCommand::LineUp(form.list("order").iter().map(|number| number.parse().unwrap_or(0)).collect())
        }
    };
    let after =
        tournaments::act(&app, client, grant, command, form.idempotency_key(form.action(), None)?.as_ref()).await?;
    go_to(format!("{}/teams", app.links.tournament_path(after)))
}
