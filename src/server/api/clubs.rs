//! Clubs: a lasting roster, with its tournaments and ratings.

use actix_web::{HttpResponse, HttpResponseBuilder};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::endpoint::{Endpoint, endpoint};
use super::examples::{self, Example};
use super::input::{Body, NoQuery, Object, query};
use super::seats::Link;
use super::tournaments::view::BriefTournamentView;
use super::tournaments::{self, CreatedTournament, NewEntry, NewOrganiser, RosterPlayer, entries_of, organiser_of};
use crate::access::links::Links;
use crate::app::clubs::{self, ClubPatch, ClubVisit, NewClub};
use crate::app::view::VariantId;
use crate::app::{App, games, players};
use crate::domain::address::Address;
use crate::domain::club::ratings::Rating;
use crate::domain::club::{Club, ClubGrant, Member};
use crate::domain::names::Name;
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::TournamentRole;
use crate::server::http::{Answer, BodyLimit, Request};
use crate::text::phrase;

pub fn endpoints() -> Vec<Endpoint> {
    let members = json!([{"name": "Ada", "email": "ada@example.org", "rating": 1800}, {"name": "Bo"}]);
    vec![
        endpoint!(create_club)
            .refuses(&[NotAllowed, NotFound, LinkRevoked, RateLimited, Unavailable])
            .idempotent()
            .given(json!({"name": "Riverside", "members": members}))
            .answers(example),
        endpoint!(get_club).answers(example),
        endpoint!(change_club).refuses(&[NotAllowed]).idempotent().given(json!({"members": members})).answers(example),
        endpoint!(start_next_season)
            .refuses(&[NotAllowed, MalformedRequest, TooLarge])
            .idempotent()
            .answers(tournaments::created_example),
        endpoint!(rotate_club).refuses(&[NotAllowed, MalformedRequest, TooLarge]).idempotent().answers(example),
    ]
}

#[derive(Serialize, ToSchema)]
pub struct BriefClub<'a> {
    /// Yours.
    #[serde(flatten)]
    own: Link,
    name: &'a str,
    /// `organiser` or `spectator`.
    you: &'static str,
}

impl<'a> BriefClub<'a> {
    pub fn new(club: &'a Club, grant: ClubGrant, links: &Links) -> Self {
        let you = if grant.organiser.is_some() { "organiser" } else { "spectator" };
        Self { own: Link::of_club(grant, links), name: club.name.as_str(), you }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Club)]
struct ClubBody<'a> {
    #[serde(flatten)]
    brief: BriefClub<'a>,
    /// The token of its public page.
    spectator: String,
    #[schema(required)]
    organiser: Option<&'a str>,
    /// Each `rating` is the one to start from. Only the organiser sees an `email`.
    members: Vec<RosterPlayer<'a>>,
    /// The newest first. The club's organiser gets each one's organiser's token.
    tournaments: Vec<BriefTournamentView<'a>>,
    /// By variant, and then the highest first.
    ratings: Vec<RatingBody<'a>>,
}

/// By Glicko-2, from the club's games that were played.
#[derive(Serialize, ToSchema)]
#[schema(as = Rating)]
struct RatingBody<'a> {
    variant: VariantId<'a>,
    name: &'a str,
    rating: f64,
    deviation: f64,
    games: usize,
    /// Until five games.
    provisional: bool,
}

impl<'a> ClubBody<'a> {
    fn new(visit: &'a ClubVisit, links: &Links) -> Self {
        let club = &visit.club;
        let member = |member: &'a Member| RosterPlayer {
            name: Some(member.name.as_str()),
            email: member.address.as_ref().map(Address::as_str).filter(|_| visit.is_organiser()),
            rating: member.rating,
            team: member.team.as_ref().map(Name::as_str),
        };
        let rating = |variant: &'a str, rating: &'a Rating| RatingBody {
            variant: VariantId(variant),
            name: rating.name.as_str(),
            rating: rating.rating,
            deviation: rating.deviation,
            games: rating.games,
            provisional: rating.is_provisional(),
        };
        Self {
            brief: BriefClub::new(club, visit.grant, links),
            spectator: links.signer.sign_club(ClubGrant::public(club.id)),
            organiser: club.organiser.name.as_ref().map(Name::as_str),
            members: club.members.iter().map(member).collect(),
            tournaments: visit.tournaments.iter().map(|it| BriefTournamentView::new(it, links)).collect(),
            ratings: visit
                .ratings
                .iter()
                .flat_map(|(variant, list)| list.iter().map(move |it| rating(variant, it)))
                .collect(),
        }
    }
}

async fn show(app: &App, grant: ClubGrant, mut response: HttpResponseBuilder) -> Answer {
    Ok(response.json(ClubBody::new(&clubs::open(app, grant).await?, &app.links)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewClub)]
struct NewClubBody {
    #[schema(min_length = 1, max_length = 80)]
    name: String,
    /// Up to 500.
    #[schema(value_type = Option<Vec<NewEntry>>)]
    members: Option<Vec<Object<NewEntry>>>,
    #[schema(value_type = Option<NewOrganiser>)]
    organiser: Option<Object<NewOrganiser>>,
    /// Puts the organiser's link in this player's home. What `organiser` leaves out is taken from there.
    player_token: Option<String>,
    /// Instead of the last three: an organiser's token. The club gets that tournament, its organiser and its players.
    tournament_token: Option<String>,
}

/// Create a club
///
/// Its members are not mailed. Pass its `token` as `club_token` to `POST /tournaments`.
#[utoipa::path(post, path = "/clubs", tag = "Clubs", security((), ("creation_key" = [])), request_body = NewClubBody,
    responses((status = 201, description = "The club, under the organiser's token", body = ClubBody)))]
async fn create_club(app: &App, request: &Request) -> Answer {
    let body = Body::read_within(request, BodyLimit::ROSTER).await?;
    let permit = games::permit_creation(app, request.client(), request.bearer())?;
    let NewClubBody { name, members, organiser, player_token, tournament_token } = body.parse()?;
    let (name, key) = (Name::required(&name)?, body.idempotency_key_for_path(request)?);
    let grant = match tournament_token {
        Some(_) if members.is_some() || organiser.is_some() || player_token.is_some() => {
            return Err(Refusal::invalid("tournament_token", phrase!("club-tournament-alone")));
        }
        Some(token) => {
            let forged =
                || players::refuse_forged_field(app, request.client(), "tournament_token", phrase!("link-unknown"));
            let grant = app.links.signer.verify_tournament(&token).ok_or_else(forged)?;
            clubs::found(app, permit, name, grant, key.as_ref()).await?
        }
        None => {
            let members = entries_of("members", &members.unwrap_or_default())?;
            let new = NewClub { name, members, organiser: organiser_of(app, request, organiser, player_token).await? };
            clubs::create(app, permit, new, key.as_ref()).await?
        }
    };
    show(app, grant, HttpResponse::Created()).await
}

/// Get a club
#[utoipa::path(get, path = "/clubs/{token}", tag = "Clubs",
    responses((status = 200, description = "Its members, tournaments and ratings", body = ClubBody)))]
async fn get_club(app: &App, request: &Request) -> Answer {
    let grant = request.club_grant()?;
    query::<NoQuery>(request)?;
    show(app, grant, HttpResponse::Ok()).await
}

/// A field that is left out stays.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClubChanges {
    #[schema(min_length = 1, max_length = 80)]
    name: Option<String>,
    /// Replaces the roster. Whoever keeps their name, or their first name and address, keeps their rating.
    #[schema(value_type = Option<Vec<NewEntry>>)]
    members: Option<Vec<Object<NewEntry>>>,
    /// The organiser's, or an empty one for none. Leaving an address replaces your token.
    email: Option<String>,
}

/// Change a club
#[utoipa::path(patch, path = "/clubs/{token}", tag = "Clubs", request_body = Option<ClubChanges>,
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn change_club(app: &App, request: &Request) -> Answer {
    let grant = request.club_grant()?;
    let body = Body::read_within(request, BodyLimit::ROSTER).await?;
    let ClubChanges { name, members, email } = body.parse()?;
    let patch = ClubPatch {
        name: name.as_deref().map(Name::required).transpose()?,
        members: members.map(|members| entries_of("members", &members)).transpose()?,
        address: email.as_deref().map(Address::parse).transpose().map_err(|why| Refusal::invalid("email", why))?,
        holder: None,
    };
    let key = body.idempotency_key_for_path(request)?;
    show(app, clubs::patch(app, request.client(), grant, &patch, key.as_ref()).await?, HttpResponse::Ok()).await
}

/// Start the next season
///
/// Creates and starts a tournament like the club's latest, which must be over, for its present members with their present ratings.
#[utoipa::path(post, path = "/clubs/{token}/seasons", tag = "Clubs", security((), ("creation_key" = [])),
    responses((status = 201, description = "The tournament and its links", body = CreatedTournament)))]
async fn start_next_season(app: &App, request: &Request) -> Answer {
    let grant = request.club_grant()?;
    let body = Body::read(request).await?;
    let permit = games::permit_creation(app, request.client(), request.bearer())?;
    body.parse::<NoQuery>()?;
    let key = body.idempotency_key_for_path(request)?;
    tournaments::created(app, request, clubs::start_next_season(app, permit, grant, key.as_ref()).await?).await
}

/// Replace the organiser's link to a club
///
/// The organiser's links to its tournaments are replaced too.
#[utoipa::path(post, path = "/clubs/{token}/rotate", tag = "Clubs",
    responses((status = 200, description = "The club, under your new token", body = ClubBody)))]
async fn rotate_club(app: &App, request: &Request) -> Answer {
    let grant = request.club_grant()?;
    let body = Body::read(request).await?;
    body.parse::<NoQuery>()?;
    let key = body.idempotency_key_for_path(request)?;
    show(app, clubs::rotate(app, request.client(), grant, key.as_ref()).await?, HttpResponse::Ok()).await
}

fn example(example: &Example) -> Option<Value> {
    let first = tournaments::example::visit(example, TournamentRole::Organiser)?;
    let tournament = first.tournament();
    let mut club = Club {
        id: example.game.id,
        created_at: example.at.now,
        name: Name::stored("Riverside".into()),
        organiser: tournament.organiser.clone(),
        members: Vec::new(),
    };
    club.set_members(&tournament.entries()).ok()?;
    let visit =
        ClubVisit { grant: club.organisers_grant(), club, tournaments: vec![first], ratings: Default::default() };
    examples::value(ClubBody::new(&visit, &example.links))
}
