//! What goes on in a club: its news, its members' links and results, and entering its events.

use actix_web::HttpResponse;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::ClubLink;
use super::view::{ClubBody, ProfileBody, example, profile_example};
use crate::app::{clubs, tournaments};
use crate::domain::club::ClubCommand;
use crate::domain::names::Comment;
use crate::domain::people::MemberId;
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::TournamentRole;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::input::{Json, Keyed, NoFields, NoQuery};
use crate::server::api::tournaments::example::visit;
use crate::server::api::tournaments::view::BriefTournamentView;
use crate::server::http::{Answer, Id};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(post_news, Heavy)
            .refuses(&[NotAllowed])
            .given(json!({"text": "The cup opens in May"}))
            .answers(example),
        endpoint!(remove_news, Heavy).refuses(&[NotAllowed]).answers(example),
        endpoint!(invite_members, Heavy)
            .refuses(&[NotAllowed, MalformedRequest, TooLarge])
            .idempotent()
            .answers(example),
        endpoint!(make_cards, Heavy).refuses(&[NotAllowed]).idempotent().given(json!({})).answers(example),
        endpoint!(get_member, Heavy).answers(profile_example),
        endpoint!(enter_event, Heavy)
            .refuses(&[NotAllowed, SeatTaken])
            .given(json!({"tournament": "5b0e77a2-91c4-4f0b-8d21-c3a6f4e9d058"}))
            .answers(|it| {
                examples::value(BriefTournamentView::new(&visit(it, TournamentRole::Entrant(0))?, &it.links))
            }),
    ]
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewPost {
    #[schema(min_length = 1, max_length = 2000)]
    text: String,
}

/// Post news
///
/// For an organiser. It is mailed to the members who have used a link. A club keeps its latest 50.
#[utoipa::path(post, path = "/clubs/{token}/news", tag = "Clubs", request_body = NewPost,
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn post_news(link: ClubLink, Json(NewPost { text }): Json<NewPost>) -> Answer {
    link.act_once(None, ClubCommand::Post(Comment::message(&text)?)).await
}

/// Remove an item of news
///
/// `id` is its number.
#[utoipa::path(delete, path = "/clubs/{token}/news/{id}", tag = "Clubs",
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn remove_news(link: ClubLink, id: Id, _: NoQuery) -> Answer {
    link.act_once(None, ClubCommand::RemovePost(id.number()?)).await
}

/// Mail the members their links
///
/// For an organiser. It goes to each member who has an address and has used no link yet.
#[utoipa::path(post, path = "/clubs/{token}/invitations", tag = "Clubs",
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn invite_members(link: ClubLink, Keyed(_, key): Keyed<NoFields>) -> Answer {
    link.act(&key, ClubCommand::InviteMembers).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct CardOrder {
    /// The `id` of a member whose card is lost. It ends, and they get a new one.
    replace: Option<String>,
}

/// Make cards
///
/// For the organiser. Each member who has no address and has used no link gets a `card`: their own lasting link, which
/// the organiser knows too. Whoever has it can play as that member, and read their messages and notes.
#[utoipa::path(post, path = "/clubs/{token}/cards", tag = "Clubs", request_body = Option<CardOrder>,
    responses((status = 200, description = "The club afterwards", body = ClubBody)))]
async fn make_cards(link: ClubLink, Keyed(CardOrder { replace }, key): Keyed<CardOrder>) -> Answer {
    let lost = MemberId::parse(replace.as_deref()).map_err(|refusal| Refusal::invalid("replace", refusal.why))?;
    link.act(&key, if lost.is_some() { ClubCommand::ReplaceCards(lost) } else { ClubCommand::MakeCards }).await
}

/// Get a member's results and ratings
#[utoipa::path(get, path = "/clubs/{token}/members/{id}", tag = "Clubs",
    responses((status = 200, description = "The member", body = ProfileBody)))]
async fn get_member(ClubLink { app, grant, .. }: ClubLink, Id(id): Id, _: NoQuery) -> Answer {
    let (visit, now, shared) = (clubs::open(&app, grant).await?, app.now(), app.clone());
    let render = move || visit.profile(&id, now).map(|profile| json!(ProfileBody::new(&profile, &shared.links)));
    Ok(HttpResponse::Ok().json(app.run_blocking(render).await??))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MembersEntry {
    /// The `id` of a tournament that `takes_members`.
    #[schema(value_type = String, format = "uuid")]
    tournament: Uuid,
}

/// Enter one of the club's events
///
/// For a member. Entering again changes nothing.
#[utoipa::path(post, path = "/clubs/{token}/entries", tag = "Clubs", request_body = MembersEntry,
    responses((status = 200, description = "The tournament, under your token", body = BriefTournamentView)))]
async fn enter_event(
    ClubLink { app, grant, client }: ClubLink,
    Json(MembersEntry { tournament }): Json<MembersEntry>,
) -> Answer {
    let visit = tournaments::open(&app, clubs::enter(&app, client, grant, tournament).await?).await?;
    Ok(HttpResponse::Ok().json(BriefTournamentView::new(&visit, &app.links)))
}
