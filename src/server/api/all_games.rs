//! What is done for all of somebody's games alike, whether through a player's link or a mailed one.

use actix_web::HttpResponse;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::exports::{PgnQuery, labelled};
use super::input::{Body, NoQuery, query};
use crate::app::App;
use crate::app::home::{self, HomeLink, LeaveReport};
use crate::domain::game::{ClockAction, ClockVerb};
use crate::domain::refusal::Refusal;
use crate::server::http::{Answer, Request, pgn_download};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LeaveOrder {
    #[schema(inline)]
    action: LeaveVerb,
    /// The length of the leave. A game with less left, or every game if this is left out, gives all that it has.
    #[schema(minimum = 1, maximum = 31_622_400)]
    seconds: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum LeaveVerb {
    Leave,
    Return,
}

pub async fn take_leave(app: &App, request: &Request, link: HomeLink) -> Result<Vec<LeaveReport>, Refusal> {
    let LeaveOrder { action, seconds } = Body::read(request).await?.parse()?;
    let verb = match action {
        LeaveVerb::Leave => ClockVerb::Leave,
        LeaveVerb::Return => ClockVerb::Return,
    };
    home::take_leave(app, link, ClockAction::new(verb, seconds)?).await
}

pub async fn pgn(request: &Request, link: HomeLink) -> Answer {
    let records = home::pgn(request.app().clone(), link, query::<PgnQuery>(request)?.style()).await?;
    Ok(labelled(request, pgn_download("my-games").streaming(request.in_parts(records))))
}

#[derive(Serialize, ToSchema)]
pub struct Erasure {
    /// How many seats were yours.
    pub seats: usize,
}

pub async fn erase(app: &App, request: &Request, link: HomeLink) -> Answer {
    Body::read(request).await?.parse::<NoQuery>()?;
    Ok(HttpResponse::Ok().json(Erasure { seats: home::erase(app, link).await? }))
}
