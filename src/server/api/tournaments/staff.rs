//! Co-organisers and captains.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::view::TournamentView;
use super::{TournamentLink, example};
use crate::domain::official::Appointment;
use crate::domain::people::Newcomer;
use crate::domain::refusal::Code::*;
use crate::domain::tournament::TournamentCommand;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::input::{Keyed, NoQuery};
use crate::server::http::{Answer, Id};

pub fn endpoints() -> Vec<Endpoint> {
    let all = [
        endpoint!(appoint_official, Heavy)
            .refuses(&[NotAllowed])
            .idempotent()
            .given(json!({"name": "Di", "email": "di@example.org"})),
        endpoint!(dismiss_official, Heavy).refuses(&[NotAllowed]),
        endpoint!(set_line_up, Heavy).refuses(&[NotAllowed]).idempotent().given(json!({"players": [3, 1]})),
    ];
    all.map(|endpoint| endpoint.answers(example::view)).into()
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewOfficial {
    #[schema(min_length = 1, max_length = 80)]
    name: String,
    /// Where their link goes.
    email: Option<String>,
    language: Option<String>,
    /// In a team match: makes them this team's captain.
    #[schema(max_length = 80)]
    team: Option<String>,
}

/// Appoint a co-organiser or a captain
///
/// For the organiser. A co-organiser can do all but appoint, dismiss and delete. Until the start, a captain can enter,
/// withdraw and order the players of their own team. Twelve can serve at once. Replacing the organiser's link or
/// address ends every appointment.
#[utoipa::path(post, path = "/tournaments/{token}/officials", tag = "Tournaments", request_body = NewOfficial,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn appoint_official(link: TournamentLink, Keyed(fields, key): Keyed<NewOfficial>) -> Answer {
    let who = Newcomer::parse("", [Some(&fields.name), fields.email.as_deref(), fields.language.as_deref()])?;
    let command = TournamentCommand::Appoint(Box::new(Appointment::new(who, fields.team.as_deref())?));
    link.act_once(command, key.for_path()?.as_ref()).await
}

/// Dismiss a co-organiser or a captain
///
/// `id` is their number. Their links and webhooks end.
#[utoipa::path(delete, path = "/tournaments/{token}/officials/{id}", tag = "Tournaments",
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn dismiss_official(link: TournamentLink, id: Id, _: NoQuery) -> Answer {
    link.act(TournamentCommand::Dismiss { official: id.number()? }).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LineUp {
    /// The numbers of all of one team's players, from the first board down.
    players: Vec<u32>,
}

/// Order a team's boards
///
/// For the organiser or the team's captain, before the start. The team's players swap their numbers among themselves.
#[utoipa::path(post, path = "/tournaments/{token}/line-ups", tag = "Tournaments", request_body = LineUp,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn set_line_up(link: TournamentLink, Keyed(LineUp { players }, key): Keyed<LineUp>) -> Answer {
    link.act_once(TournamentCommand::LineUp(players), key.for_path()?.as_ref()).await
}
