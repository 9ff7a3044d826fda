//! Creating and reading a tournament, and changing its settings.

mod entries;
pub mod example;
mod files;
mod names;
mod organiser;
pub mod view;

use actix_web::HttpResponse;
use actix_web::http::header;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

pub use entries::{NewEntry, NewOrganiser, entries_of, organiser_of};

use view::{BriefTournamentView, Extras, TournamentView};

use self::names::{SystemName, TiebreakName};
use super::endpoint::{Endpoint, endpoint};
use super::examples::{self, Example};
use super::input::{Body, NoQuery, Object, present, query};
use super::new_game::with_game_terms;
use super::{clubs, game_answer};
use crate::access::links::Links;

use crate::app::tournaments::{self, Plan, TournamentVisit};
use crate::app::{self, App, Rendered, games, people};
use crate::domain::game::Courtesies;
use crate::domain::names::Name;
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::{Changes, Format, System, TournamentCommand, TournamentGrant, TournamentRole};
use crate::server::http::{Answer, BodyLimit, Request};
use crate::text::phrase;

pub fn endpoints() -> Vec<Endpoint> {
    let own = [
        endpoint!(create_tournament)
            .refuses(&[NotAllowed, InvalidPosition, LinkRevoked, NotFound, RateLimited, Unavailable])
            .idempotent()
            .given(json!({
                "name": "Winter league",
                "players": [{"name": "Ada", "email": "ada@example.org", "rating": 1800}, {"name": "Bo"}],
            }))
            .answers(created_example),
        endpoint!(get_tournament).answers(example::view),
        endpoint!(change_tournament)
            .refuses(&[NotAllowed, GameOver])
            .given(json!({"closes_at": null}))
            .answers(example::view),
        endpoint!(delete_tournament).refuses(&[NotAllowed]),
        endpoint!(list_player_tournaments).answers(list_example),
    ];
    own.into_iter().chain(entries::endpoints()).chain(organiser::endpoints()).chain(files::endpoints()).collect()
}

with_game_terms! {
    #[schema(as = NewTournament)]
    struct NewTournamentBody {
        #[schema(min_length = 1, max_length = 80)]
        name: String,
        /// `round-robin`, which is the default, `swiss`, `team-match`, or `match` for two players.
        #[schema(value_type = Option<SystemName>)]
        system: Option<String>,
        /// How often each pair meets. The default is 1 in a round-robin, and 2 in a team match.
        #[schema(minimum = 1, maximum = 2)]
        cycles: Option<u32>,
        /// In a Swiss, where it is needed: at most half the players, rounded up. In a match: the games, by default 2.
        #[schema(minimum = 1, maximum = 24)]
        rounds: Option<u32>,
        /// Up to 40 in a round-robin, and 500 otherwise. In a club, the default is its members.
        #[schema(value_type = Option<Vec<NewEntry>>)]
        players: Option<Vec<Object<NewEntry>>>,
        /// In their order. A round-robin has `wins`, `sonneborn_berger` and `direct_encounter`, and allows `koya`. A Swiss
        /// has `buchholz_cut1`, `buchholz`, `sonneborn_berger` and `wins`.
        #[schema(value_type = Option<Vec<TiebreakName>>)]
        tiebreaks: Option<Vec<String>>,
        /// When the organiser is told of the games that still run. A Swiss pairs no round after it.
        #[schema(value_type = Option<String>, format = DateTime)]
        closes_at: Option<Timestamp>,
        /// In a Swiss: each round closes so long after its start.
        #[schema(minimum = 1, maximum = 31_622_400)]
        round_seconds: Option<u32>,
        /// Whether the players may take moves back. The default is no, as for the next.
        takebacks: Option<bool>,
        gifts_of_time: Option<bool>,
        /// The public sees a running game so many moves of each side behind.
        #[schema(maximum = 50)]
        delay_moves: Option<u32>,
        /// The sign-up link closes at so many players.
        #[schema(minimum = 2, maximum = 500)]
        max_players: Option<u32>,
        /// Whether those who sign up wait for the organiser.
        needs_approval: Option<bool>,
        #[schema(value_type = Option<NewOrganiser>)]
        organiser: Option<Object<NewOrganiser>>,
        /// Puts the organiser's link in this player's home. What `organiser` leaves out is taken from there.
        player_token: Option<String>,
        /// The organiser's token of the club that it belongs to.
        club_token: Option<String>,
    }
}

#[derive(Serialize, ToSchema)]
pub struct CreatedTournament<'a> {
    tournament: TournamentView<'a>,
    tokens: TournamentLinks,
    /// The page for each token.
    links: TournamentLinks,
}

#[derive(Serialize, ToSchema)]
struct TournamentLinks {
    organiser: String,
    signup: String,
    spectator: String,
}

impl<'a> CreatedTournament<'a> {
    fn new(visit: &'a TournamentVisit, extras: &Extras, links: &Links) -> Self {
        let each = |write: &dyn Fn(TournamentGrant) -> String| TournamentLinks {
            organiser: write(visit.grant),
            signup: write(visit.tournament().grant(TournamentRole::Signup)),
            spectator: write(visit.tournament().grant(TournamentRole::Spectator)),
        };
        Self {
            tournament: TournamentView::new(visit, extras, links),
            tokens: each(&|grant| links.signer.sign_tournament(grant)),
            links: each(&|grant| links.tournament(grant)),
        }
    }
}

async fn open(app: &App, request: &Request, grant: TournamentGrant) -> Result<(TournamentVisit, Extras), Refusal> {
    let visit = tournaments::open(app, grant).await?;
    let extras = Extras::load(app, &visit, request.accepted_language()).await?;
    Ok((visit, extras))
}

async fn show(app: &App, request: &Request, grant: TournamentGrant) -> Answer {
    let (visit, extras) = open(app, request, grant).await?;
    let size = 2048 + 256 * visit.tournament().pairings.len();
    Ok(game_answer(request, &Rendered::of(&TournamentView::new(&visit, &extras, &app.links), size)))
}

/// Carries out a command, and answers with the tournament.
async fn act(app: &App, request: &Request, grant: TournamentGrant, command: TournamentCommand) -> Answer {
    show(app, request, tournaments::act(app, request.client(), grant, command, None).await?).await
}

pub async fn created(app: &App, request: &Request, grant: TournamentGrant) -> Answer {
    let (visit, extras) = open(app, request, grant).await?;
    let location = format!("{}/api/v1/tournaments/{}", app.links.prefix(), app.links.signer.sign_tournament(grant));
    Ok(HttpResponse::Created()
        .insert_header((header::LOCATION, location))
        .json(CreatedTournament::new(&visit, &extras, &app.links)))
}

/// Create a tournament
///
/// Only the organiser is mailed. The players hear of it at `POST /start`. Its clock must end games by itself, so
/// `on_timeout` cannot be `claim`.
#[utoipa::path(post, path = "/tournaments", tag = "Tournaments", security((), ("creation_key" = [])),
    request_body = NewTournamentBody, responses((status = 201, description = "The tournament and its links", body = CreatedTournament,
        headers(("Location" = String, description = "The tournament, under the organiser's token")))))]
async fn create_tournament(app: &App, request: &Request) -> Answer {
    let body = Body::read_within(request, BodyLimit::ROSTER).await?;
    let permit = games::permit_creation(app, request.client(), request.bearer())?;
    let fields: NewTournamentBody = body.parse()?;
    let system = System::parse(fields.system.as_deref(), fields.cycles, fields.rounds)?;
    let format = Format {
        tiebreaks: system.tiebreaks(fields.tiebreaks.as_deref())?,
        closes_at: fields.closes_at,
        round_seconds: fields.round_seconds,
        courtesies: Courtesies {
            takebacks: fields.takebacks.unwrap_or(false),
            gifts_of_time: fields.gifts_of_time.unwrap_or(false),
        },
        delay_moves: fields.delay_moves.unwrap_or(0),
        max_players: fields.max_players,
        needs_approval: fields.needs_approval.unwrap_or(false),
        ..tournaments::format(fields.setup(), fields.terms(Some(Format::USUAL_CLOCK))?, system)?
    };
    let forged = || people::refuse_forged_field(app, request.client(), "club_token", phrase!("link-unknown"));
    let plan = Plan {
        name: Name::required(&fields.name)?,
        format,
        entries: fields.players.as_deref().map(|players| entries_of("players", players)).transpose()?,
        club: fields.club_token.map(|token| app.links.signer.verify_club(&token).ok_or_else(forged)).transpose()?,
        organiser: organiser_of(app, request, fields.organiser, fields.player_token).await?,
        starts: false,
        follows: None,
    };
    let key = body.idempotency_key_for_path(request)?;
    created(app, request, tournaments::create(app, permit, plan, key.as_ref()).await?).await
}

/// Get a tournament
///
/// With an ETag. An entrant gets the tokens of their own seats. The organiser gets none.
#[utoipa::path(get, path = "/tournaments/{token}", tag = "Tournaments",
    responses((status = 200, description = "The tournament, as this token sees it", body = TournamentView),
        (status = 304, description = "It is as `If-None-Match` says")))]
async fn get_tournament(app: &App, request: &Request) -> Answer {
    let grant = request.tournament_grant()?;
    query::<NoQuery>(request)?;
    show(app, request, grant).await
}

/// A field that is left out stays, and null clears it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TournamentChanges {
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>, format = DateTime)]
    closes_at: Option<Option<Timestamp>>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<u32>, minimum = 2, maximum = 500)]
    max_players: Option<Option<u32>>,
    needs_approval: Option<bool>,
    /// Of a Swiss or a match, before its start.
    #[schema(minimum = 1, maximum = 24)]
    rounds: Option<u32>,
}

/// Change the closing date, the rounds, or who may sign up
///
/// For the organiser. A new closing date goes on the log.
#[utoipa::path(patch, path = "/tournaments/{token}", tag = "Tournaments", request_body = Option<TournamentChanges>,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn change_tournament(app: &App, request: &Request) -> Answer {
    let grant = request.tournament_grant()?;
    let TournamentChanges { closes_at, max_players, needs_approval, rounds } = Body::read(request).await?.parse()?;
    act(app, request, grant, TournamentCommand::Change(Changes { closes_at, max_players, needs_approval, rounds }))
        .await
}

/// Delete a tournament that has not started
#[utoipa::path(delete, path = "/tournaments/{token}", tag = "Tournaments", responses((status = 204, description = "It is gone")))]
async fn delete_tournament(app: &App, request: &Request) -> Answer {
    let grant = request.tournament_grant()?;
    query::<NoQuery>(request)?;
    tournaments::delete(app, grant).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Serialize, ToSchema)]
struct MyTournaments<'a> {
    /// The newest 50, once for each token that you have in them.
    tournaments: Vec<BriefTournamentView<'a>>,
    clubs: Vec<clubs::BriefClub<'a>>,
}

/// List a player's tournaments and clubs
#[utoipa::path(get, path = "/players/{token}/tournaments", tag = "Players",
    responses((status = 200, description = "Those that the player is in or organises", body = MyTournaments)))]
async fn list_player_tournaments(app: &App, request: &Request) -> Answer {
    let grant = request.player_grant()?;
    query::<NoQuery>(request)?;
    let resident = people::open_resident(app, grant).await?;
    let (visits, clubs) = (tournaments::of_home(app, &resident).await?, app::clubs::of_home(app, &resident).await?);
    Ok(HttpResponse::Ok().json(MyTournaments {
        tournaments: visits.iter().map(|visit| BriefTournamentView::new(visit, &app.links)).collect(),
        clubs: clubs.iter().map(|(club, grant)| clubs::BriefClub::new(club, *grant, &app.links)).collect(),
    }))
}

pub fn created_example(example: &Example) -> Option<serde_json::Value> {
    let visit = example::visit(example, TournamentRole::Organiser)?;
    examples::value(CreatedTournament::new(&visit, &Extras::default(), &example.links))
}

fn list_example(example: &Example) -> Option<serde_json::Value> {
    let visit = example::visit(example, TournamentRole::Mailed(0))?;
    examples::value(MyTournaments {
        tournaments: vec![BriefTournamentView::new(&visit, &example.links)],
        clubs: Vec::new(),
    })
}
