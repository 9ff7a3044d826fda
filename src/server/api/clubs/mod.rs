//! Making a club, changing it, and handing it over.

mod life;
mod view;

use actix_web::web::Data;
use actix_web::{HttpResponse, HttpResponseBuilder};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;
pub use view::BriefClub;
use view::{ClubBody, example};

use super::shared::endpoint::{Endpoint, endpoint};
use super::shared::input::{Keyed, NoBody, NoFields, NoQuery, Object, RequestKey};
use super::tournaments;
use super::tournaments::{CreatedTournament, NewEntry, NewOrganiser, entries_of, organiser_of};
use crate::app::clubs::NewClub;
use crate::app::games::CreationPermit;
use crate::app::limits::Client;
use crate::app::{App, IdempotencyKey, clubs, people};
use crate::domain::address::Address;
use crate::domain::club::{ClubCommand, ClubGrant, ClubPatch};
use crate::domain::names::Name;
use crate::domain::official::Appointment;
use crate::domain::people::Newcomer;
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::server::http::body::MANY_PLAYERS;
use crate::server::http::{AcceptedLanguage, Answer, Id, Token, app_of, client_of, ready_extractor};
use crate::text::phrase;

pub fn endpoints() -> Vec<Endpoint> {
    let members = json!([{"name": "Ada", "email": "ada@example.org", "rating": 1800}, {"name": "Bo"}]);
    let own = [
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
            .refuses(&[NotAllowed])
            .idempotent()
            .given(json!({}))
            .answers(tournaments::created_example),
        endpoint!(hand_over_club, Heavy)
            .refuses(&[NotAllowed])
            .idempotent()
            .given(json!({"name": "Cy", "email": "cy@example.org"}))
            .answers(example),
        endpoint!(accept_club, Heavy).refuses(&[NotAllowed]).idempotent().given(json!({})).answers(example),
        endpoint!(rotate_club, Heavy).refuses(&[NotAllowed, MalformedRequest, TooLarge]).idempotent().answers(example),
        endpoint!(replace_club_public_links, Heavy)
            .refuses(&[NotAllowed, MalformedRequest, TooLarge])
            .idempotent()
            .answers(example),
        endpoint!(appoint_co_organiser, Heavy)
            .refuses(&[NotAllowed])
            .idempotent()
            .given(json!({"name": "Di", "email": "di@example.org"}))
            .answers(example),
        endpoint!(dismiss_co_organiser, Heavy).refuses(&[NotAllowed]).answers(example),
        endpoint!(plan_club_deletion, Heavy).refuses(&[NotAllowed, MalformedRequest, TooLarge]).answers(example),
        endpoint!(keep_club, Heavy).refuses(&[NotAllowed]).answers(example),
    ];
    own.into_iter().chain(life::endpoints()).collect()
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
///
/// Its public token gets no members, news, tournaments or ratings, unless `shows_members` is set.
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
    /// Whether the public token shows the members, and all that names them.
    shows_members: Option<bool>,
    /// False turns the chat off in all of its games. True turns it on in its members' own games, and lets each
    /// tournament's organiser do so.
    chat: Option<bool>,
    /// Your own, or an empty one for none. A member can change only this. Leaving an address replaces your token.
    email: Option<String>,
}

/// Change a club
#[utoipa::path(patch, path = "/clubs/{token}", tag = "Clubs", request_body = Option<ClubChanges>,
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn change_club(
    link: ClubLink,
    Keyed(ClubChanges { name, members, shows_members, chat, email }, key): Keyed<ClubChanges, MANY_PLAYERS>,
) -> Answer {
    let patch = ClubPatch {
        name: name.as_deref().map(Name::required).transpose()?,
        shows_members,
        has_chat: chat,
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
        self.act_once(key.for_path()?.as_ref(), command).await
    }

    async fn act_once(&self, key: Option<&IdempotencyKey>, command: ClubCommand) -> Answer {
        let after = clubs::act(&self.app, self.client, self.grant, &command, key).await?;
        show(&self.app, after, HttpResponse::Ok()).await
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewSeason {
    /// The `id` of the tournament to follow. The default is the club's main event: the latest of its largest series.
    #[schema(value_type = Option<String>, format = "uuid")]
    tournament: Option<Uuid>,
}

/// Start the next season
///
/// Creates and starts a tournament like an earlier one, which must be over. The main event is for the present members,
/// and any other for its own players, with their present ratings. One that was `open_to_members`, or a match that has
/// lost a player, is left open instead.
#[utoipa::path(post, path = "/clubs/{token}/seasons", tag = "Clubs", request_body = Option<NewSeason>, security((), ("creation_key" = [])),
    responses((status = 201, description = "The tournament and its links", body = CreatedTournament)))]
async fn start_next_season(
    app: Data<App>,
    Token(grant): Token<ClubGrant>,
    permit: CreationPermit,
    AcceptedLanguage(accepted): AcceptedLanguage,
    Keyed(NewSeason { tournament }, key): Keyed<NewSeason>,
) -> Answer {
    let key = key.for_path()?;
    tournaments::created(&app, clubs::start_next_season(&app, permit, grant, tournament, key.as_ref()).await?, accepted)
        .await
}

/// Replace your link to a club
///
/// Your links to its tournaments are replaced too. For the organiser, it also ends every appointment and every card.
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

/// Replace a club's public links
///
/// For an organiser. Those of all its tournaments and games end too, since they lead to the club.
#[utoipa::path(post, path = "/clubs/{token}/public-links", tag = "Clubs",
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn replace_club_public_links(link: ClubLink, Keyed(_, key): Keyed<NoFields>) -> Answer {
    link.act(&key, ClubCommand::ReplacePublicLinks).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewCoOrganiser {
    #[schema(min_length = 1, max_length = 80)]
    name: String,
    /// Where their link goes.
    email: Option<String>,
    language: Option<String>,
}

/// Appoint a club's co-organiser
///
/// For the organiser. They serve in the tournaments that the organiser runs, too. They can do all but appoint, dismiss,
/// hand over, delete and make cards.
#[utoipa::path(post, path = "/clubs/{token}/officials", tag = "Clubs", request_body = NewCoOrganiser,
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn appoint_co_organiser(link: ClubLink, Keyed(fields, key): Keyed<NewCoOrganiser>) -> Answer {
    let who = Newcomer::parse("", [Some(&fields.name), fields.email.as_deref(), fields.language.as_deref()])?;
    link.act(&key, ClubCommand::Appoint(Appointment::new(who, None)?)).await
}

/// Dismiss a club's co-organiser
///
/// `id` is their number.
#[utoipa::path(delete, path = "/clubs/{token}/officials/{id}", tag = "Clubs",
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn dismiss_co_organiser(link: ClubLink, id: Id, _: NoQuery) -> Answer {
    link.act_once(None, ClubCommand::Dismiss(id.number()?)).await
}

/// Give notice that a club will be deleted
///
/// For the organiser. Its members and its tournaments' players are mailed, and after seven days it goes with all its
/// tournaments and games.
#[utoipa::path(post, path = "/clubs/{token}/deletion", tag = "Clubs",
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn plan_club_deletion(link: ClubLink, _: NoBody) -> Answer {
    link.act_once(None, ClubCommand::PlanDeletion(true)).await
}

/// Call a club's deletion off
#[utoipa::path(delete, path = "/clubs/{token}/deletion", tag = "Clubs",
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn keep_club(link: ClubLink, _: NoQuery) -> Answer {
    link.act_once(None, ClubCommand::PlanDeletion(false)).await
}
