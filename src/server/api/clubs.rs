//! Clubs: a lasting roster, with its tournaments and ratings.

use actix_web::web::Data;
use actix_web::{HttpResponse, HttpResponseBuilder};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;
use uuid::Uuid;

use super::shared::endpoint::{Endpoint, endpoint};
use super::shared::examples;
use super::shared::examples::Example;
use super::shared::input::{Keyed, NoFields, NoQuery, Object, RequestKey};
use super::shared::link::Link;
use super::tournaments;
use super::tournaments::view::BriefTournamentView;
use super::tournaments::{CreatedTournament, NewEntry, NewOrganiser, entries_of, organiser_of};
use crate::access::links::Links;
use crate::app::clubs::{ClubVisit, NewClub};
use crate::app::games::CreationPermit;
use crate::app::limits::Client;
use crate::app::view::VariantId;
use crate::app::{App, clubs, people};
use crate::domain::address::Address;
use crate::domain::club::ratings::Rating;
use crate::domain::club::{Club, ClubCommand, ClubGrant, ClubPatch, ClubViewer, Member};
use crate::domain::names::Name;
use crate::domain::people::{LinkKind, Newcomer, Place};
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::{Occasion, TournamentRole};
use crate::server::http::body::MANY_PLAYERS;
use crate::server::http::{AcceptedLanguage, Answer, Token, app_of, client_of, ready_extractor};
use crate::text::phrase;

pub fn endpoints() -> Vec<Endpoint> {
    let members = json!([{"name": "Ada", "email": "ada@example.org", "rating": 1800}, {"name": "Bo"}]);
    vec![
        endpoint!(create_club, Heavy)
            .refuses(&[NotAllowed, NotFound, LinkRevoked, RateLimited, Unavailable])
            .idempotent()
            .given(json!({"name": "Riverside", "members": members}))
            .answers(example),
        endpoint!(get_club, Heavy).answers(example),
        endpoint!(change_club, Heavy)
            .refuses(&[NotAllowed])
            .idempotent()
            .given(json!({"members": members}))
            .answers(example),
        endpoint!(start_next_season, Heavy)
            .refuses(&[NotAllowed, MalformedRequest, TooLarge])
            .idempotent()
            .answers(tournaments::created_example),
        endpoint!(hand_over_club, Heavy)
            .refuses(&[NotAllowed])
            .idempotent()
            .given(json!({"name": "Cy", "email": "cy@example.org"}))
            .answers(example),
        endpoint!(accept_club, Heavy).refuses(&[NotAllowed]).idempotent().given(json!({})).answers(example),
        endpoint!(rotate_club, Heavy).refuses(&[NotAllowed, MalformedRequest, TooLarge]).idempotent().answers(example),
    ]
}

#[derive(Serialize, ToSchema)]
pub struct BriefClub<'a> {
    /// Yours.
    #[serde(flatten)]
    own: Link,
    /// Names the club, but opens nothing.
    #[schema(value_type = String, format = "uuid")]
    id: Uuid,
    name: &'a str,
    #[schema(inline)]
    you: ClubRole,
}

/// A `successor` is somebody to whom the club is being handed over.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ClubRole {
    Organiser,
    Successor,
    Spectator,
}

impl<'a> BriefClub<'a> {
    pub fn new(club: &'a Club, grant: ClubGrant, links: &Links) -> Self {
        let you = match club.viewer(grant) {
            Ok(ClubViewer::Organiser(_)) => ClubRole::Organiser,
            Ok(ClubViewer::Successor) => ClubRole::Successor,
            _ => ClubRole::Spectator,
        };
        Self { own: Link::of_club(grant, links), id: club.id, name: club.name.as_str(), you }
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
    /// Only for the organiser: the address to which the club is being handed over.
    #[schema(required)]
    successor: Option<&'a str>,
    members: Vec<MemberBody<'a>>,
    /// The newest first. The club's organiser gets each one's organiser's token.
    tournaments: Vec<BriefTournamentView<'a>>,
    /// By variant, and then the highest first.
    ratings: Vec<RatingBody<'a>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Member)]
struct MemberBody<'a> {
    /// Names the member, whatever becomes of their name. It opens nothing.
    id: String,
    #[schema(required)]
    name: Option<&'a str>,
    /// Only for the organiser.
    #[schema(required)]
    email: Option<&'a str>,
    /// The one to start from.
    #[schema(required)]
    rating: Option<u32>,
    #[schema(required)]
    team: Option<&'a str>,
}

/// By Glicko-2, from the club's games that were played.
#[derive(Serialize, ToSchema)]
#[schema(as = Rating)]
struct RatingBody<'a> {
    variant: VariantId<'a>,
    /// A member's `id`. Null for a guest.
    #[schema(required)]
    member: Option<String>,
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
        let member = |member: &'a Member| MemberBody {
            id: member.place.member.map(|id| id.to_string()).unwrap_or_default(),
            name: member.place.name(),
            email: member.place.address().map(Address::as_str).filter(|_| visit.is_organiser()),
            rating: member.rating,
            team: member.team.as_ref().map(Name::as_str),
        };
        let rating = |variant: &'a str, rating: &'a Rating| RatingBody {
            variant: VariantId(variant),
            member: rating.member.map(|id| id.to_string()),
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
            successor: club.successor().filter(|_| visit.is_organiser()).and_then(Place::address).map(Address::as_str),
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
async fn create_club(
    app: Data<App>,
    permit: CreationPermit,
    client: Client,
    Keyed(fields, key): Keyed<NewClubBody, MANY_PLAYERS>,
) -> Answer {
    let NewClubBody { name, members, organiser, player_token, tournament_token } = fields;
    let (name, key) = (Name::required(&name)?, key.for_path()?);
    let grant = match tournament_token {
        Some(_) if members.is_some() || organiser.is_some() || player_token.is_some() => {
            return Err(Refusal::invalid("tournament_token", phrase!("club-tournament-alone")));
        }
        Some(token) => {
            let forged = || people::refuse_forged_field(&app, client, "tournament_token", phrase!("link-unknown"));
            let grant = app.links.signer.verify_tournament(&token).ok_or_else(forged)?;
            clubs::found(&app, permit, name, grant, key.as_ref()).await?
        }
        None => {
            let members = entries_of("members", &members.unwrap_or_default())?;
            let new = NewClub { name, members, organiser: organiser_of(&app, client, organiser, player_token).await? };
            clubs::create(&app, permit, new, key.as_ref()).await?
        }
    };
    show(&app, grant, HttpResponse::Created()).await
}

/// Get a club
#[utoipa::path(get, path = "/clubs/{token}", tag = "Clubs",
    responses((status = 200, description = "Its members, tournaments and ratings", body = ClubBody)))]
async fn get_club(app: Data<App>, Token(grant): Token<ClubGrant>, _: NoQuery) -> Answer {
    show(&app, grant, HttpResponse::Ok()).await
}

/// A field that is left out stays.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClubChanges {
    #[schema(min_length = 1, max_length = 80)]
    name: Option<String>,
    /// Replaces the roster. A row with a member's `id`, or with their whole name, is that member. One who has come to a
    /// tournament keeps their address, which only they can change.
    #[schema(value_type = Option<Vec<NewEntry>>)]
    members: Option<Vec<Object<NewEntry>>>,
    /// The organiser's, or an empty one for none. Leaving an address replaces your token.
    email: Option<String>,
}

/// Change a club
#[utoipa::path(patch, path = "/clubs/{token}", tag = "Clubs", request_body = Option<ClubChanges>,
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn change_club(
    link: ClubLink,
    Keyed(ClubChanges { name, members, email }, key): Keyed<ClubChanges, MANY_PLAYERS>,
) -> Answer {
    let patch = ClubPatch {
        name: name.as_deref().map(Name::required).transpose()?,
        members: members.map(|members| entries_of("members", &members)).transpose()?,
        address: email.as_deref().map(Address::parse).transpose().map_err(|why| Refusal::invalid("email", why))?,
    };
    link.act(&key, ClubCommand::Patch(patch)).await
}

/// A club's link, through which a request acts.
struct ClubLink {
    app: Data<App>,
    grant: ClubGrant,
    client: Client,
}

ready_extractor!(ClubLink, |request| {
    Ok(Self { grant: Token::of(request)?.0, app: app_of(request)?.clone(), client: client_of(request) })
});

impl ClubLink {
    /// Carries out a command, and answers with the club.
    async fn act(&self, key: &RequestKey, command: ClubCommand) -> Answer {
        let after = clubs::act(&self.app, self.client, self.grant, &command, key.for_path()?.as_ref()).await?;
        show(&self.app, after, HttpResponse::Ok()).await
    }
}

/// Start the next season
///
/// Creates and starts a tournament like the club's latest, which must be over, for its present members with their present ratings.
#[utoipa::path(post, path = "/clubs/{token}/seasons", tag = "Clubs", security((), ("creation_key" = [])),
    responses((status = 201, description = "The tournament and its links", body = CreatedTournament)))]
async fn start_next_season(
    app: Data<App>,
    Token(grant): Token<ClubGrant>,
    permit: CreationPermit,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Keyed(_, key): Keyed<NoFields>,
) -> Answer {
    let key = key.for_path()?;
    tournaments::created(&app, clubs::start_next_season(&app, permit, grant, key.as_ref()).await?, accepted).await
}

/// Replace the organiser's link to a club
///
/// The organiser's links to its tournaments are replaced too.
#[utoipa::path(post, path = "/clubs/{token}/rotate", tag = "Clubs",
    responses((status = 200, description = "The club, under your new token", body = ClubBody)))]
async fn rotate_club(link: ClubLink, Keyed(_, key): Keyed<NoFields>) -> Answer {
    link.act(&key, ClubCommand::Rotate).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Successor {
    #[schema(max_length = 80)]
    name: Option<String>,
    email: String,
    /// Of their mail. The default is the organiser's.
    language: Option<String>,
}

/// Hand a club over
///
/// The successor is mailed a link, and nothing changes until they accept. Handing it to somebody else withdraws that
/// link, and so does `POST /rotate`.
#[utoipa::path(post, path = "/clubs/{token}/handover", tag = "Clubs", request_body = Successor,
    responses((status = 200, description = "The club", body = ClubBody)))]
async fn hand_over_club(link: ClubLink, Keyed(Successor { name, email, language }, key): Keyed<Successor>) -> Answer {
    let who = Newcomer::parse("", [name.as_deref(), Some(&email), language.as_deref()])?;
    link.act(&key, ClubCommand::HandOver(who)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClubAcceptance {
    /// Puts the organiser's link in this player's home.
    player_token: Option<String>,
}

/// Take a club over
///
/// For the link that a handover has mailed. Every earlier organiser's link to the club and its tournaments ends.
#[utoipa::path(post, path = "/clubs/{token}/accept", tag = "Clubs", request_body = Option<ClubAcceptance>,
    responses((status = 200, description = "The club, under your new token", body = ClubBody)))]
async fn accept_club(link: ClubLink, Keyed(ClubAcceptance { player_token }, key): Keyed<ClubAcceptance>) -> Answer {
    let person = people::of_token(&link.app, link.client, player_token.as_deref()).await?;
    link.act(&key, ClubCommand::Accept(person)).await
}

fn example(example: &Example) -> Option<Value> {
    let first = tournaments::example::visit(example, TournamentRole::Organiser)?;
    let tournament = first.tournament();
    let mut club = Club {
        id: example.game.id,
        created_at: example.at.now,
        name: Name::stored("Riverside".into()),
        organiser: tournament.organiser.clone(),
        successor: None,
        members: Vec::new(),
    };
    club.set_members(&tournament.entries(), Occasion { at: example.at, typist: None }).ok()?;
    let grant = club.link(&club.organiser, LinkKind::Own);
    let visit = ClubVisit {
        grant,
        viewer: club.viewer(grant).ok()?,
        club,
        tournaments: vec![first],
        ratings: Default::default(),
    };
    examples::value(ClubBody::new(&visit, &example.links))
}
