//! The tournaments and clubs in a player's home.

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app;
use crate::app::{App, people, tournaments};
use crate::domain::people::PersonGrant;
use crate::domain::tournament::TournamentRole;
use crate::server::api::clubs;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::NoQuery;
use crate::server::api::tournaments::example;
use crate::server::api::tournaments::view::BriefTournamentView;
use crate::server::http::{Answer, Token};

pub fn endpoints() -> Vec<Endpoint> {
    vec![endpoint!(list_player_tournaments, Heavy).answers(list_example)]
}

#[derive(Serialize, ToSchema)]
struct MyTournaments<'a> {
    /// The newest 50, once for each token that you have in them.
    tournaments: Vec<BriefTournamentView<'a>>,
    /// Once for each token that you have in them.
    clubs: Vec<clubs::BriefClub<'a>>,
}

/// List a player's tournaments and clubs
#[utoipa::path(get, path = "/players/{token}/tournaments", tag = "Players",
    responses((status = 200, description = "Those that the player is in or organises", body = MyTournaments)))]
async fn list_player_tournaments(app: Data<App>, Token(grant): Token<PersonGrant>, _: NoQuery) -> Answer {
    let resident = people::open_resident(&app, grant).await?;
    let (visits, clubs) = (tournaments::of_home(&app, &resident).await?, app::clubs::of_home(&app, &resident).await?);
    Ok(HttpResponse::Ok().json(MyTournaments {
        tournaments: visits.iter().map(|visit| BriefTournamentView::new(visit, &app.links)).collect(),
        clubs: clubs.iter().map(|(club, grant)| clubs::BriefClub::new(club, *grant, &app.links)).collect(),
    }))
}

fn list_example(example: &Example) -> Option<serde_json::Value> {
    let visit = example::visit(example, TournamentRole::Mailed(0))?;
    examples::value(MyTournaments {
        tournaments: vec![BriefTournamentView::new(&visit, &example.links)],
        clubs: Vec::new(),
    })
}
