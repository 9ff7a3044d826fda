//! Getting into a tournament and out of it, and looking after one's link.

use actix_web::{HttpResponse, HttpResponseBuilder};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::view::{Extras, TournamentView};
use super::{TournamentLink, example, open};
use crate::access::links::Links;
use crate::app::limits::Client;
use crate::app::tournaments::TournamentVisit;
use crate::app::{App, people, tournaments};
use crate::domain::address::Address;
use crate::domain::people::{MemberId, Newcomer, Taker};
use crate::domain::refusal::Code::*;
use crate::domain::refusal::Refusal;
use crate::domain::tournament::{Entry, LogEntry, TournamentCommand, TournamentRole};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{Json, Keyed, NoFields, Object, RequestKey};
use crate::server::http::Answer;
use crate::text::{Zone, phrase};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(enter_tournament, Heavy)
            .refuses(&[NotAllowed, SeatTaken])
            .idempotent()
            .given(json!({"name": "Ada", "email": "ada@example.org"}))
            .answers(entered_example),
        endpoint!(join_tournament, Heavy)
            .refuses(&[NotAllowed])
            .idempotent()
            .given(json!({"name": "Bo"}))
            .answers(entered_example),
        endpoint!(confirm_entry, Heavy)
            .refuses(&[NotAllowed])
            .given(json!({"time_zone": "Europe/London"}))
            .answers(example::view),
        endpoint!(withdraw_player, Heavy)
            .refuses(&[NotAllowed, GameOver])
            .given(json!({"player": 2}))
            .answers(example::view),
        endpoint!(return_player, Heavy)
            .refuses(&[NotAllowed, GameOver])
            .given(json!({"player": 2}))
            .answers(example::view),
        endpoint!(change_tournament_email, Heavy)
            .refuses(&[NotAllowed])
            .idempotent()
            .given(json!({"email": "ada@example.org"}))
            .answers(entered_example),
        endpoint!(rotate_tournament_link, Heavy)
            .refuses(&[NotAllowed, MalformedRequest, TooLarge])
            .idempotent()
            .answers(entered_example),
    ]
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntry {
    #[schema(min_length = 1, max_length = 80)]
    name: Option<String>,
    /// Only the organiser sees it. Two players may share one.
    email: Option<String>,
    /// The default is the organiser's.
    language: Option<String>,
    #[schema(maximum = 4000)]
    rating: Option<u32>,
    /// Needed in a team match.
    #[schema(max_length = 80)]
    team: Option<String>,
    /// In a club: the member that this is. Without it, a row is the member who has its whole name.
    id: Option<String>,
    /// Only for signing up: puts the link and the games in this player's home. What you leave out is taken from there.
    player_token: Option<String>,
}

impl NewEntry {
    fn who(&self) -> Result<Newcomer, Refusal> {
        Newcomer::parse("", [&self.name, &self.email, &self.language].map(Option::as_deref))
    }

    /// As the organiser gives it.
    pub fn read(&self) -> Result<Entry, Refusal> {
        if self.player_token.is_some() {
            return Err(Refusal::invalid("player_token", phrase!("entry-own-token")));
        }
        Ok(Entry {
            member: MemberId::parse(self.id.as_deref())?,
            ..Entry::new(self.who()?, self.rating, self.team.as_deref())?
        })
    }
}

/// A refusal names the entry's place in the field `list`.
pub fn entries_of(list: &str, given: &[Object<NewEntry>]) -> Result<Vec<Entry>, Refusal> {
    let read =
        |(index, Object(entry)): (usize, &Object<NewEntry>)| entry.read().map_err(|it| Entry::locate(list, index, it));
    given.iter().enumerate().map(read).collect()
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewOrganiser {
    /// Shown to everybody.
    #[schema(max_length = 80)]
    name: Option<String>,
    /// Where the organiser's link goes. With it, `POST /my-games` brings a lost link back.
    email: Option<String>,
    language: Option<String>,
}

pub async fn organiser_of(
    app: &App,
    client: Client,
    given: Option<Object<NewOrganiser>>,
    player_token: Option<String>,
) -> Result<Newcomer, Refusal> {
    let NewOrganiser { name, email, language } = given.unwrap_or_default().0;
    let who = Newcomer::parse("organiser.", [&name, &email, &language].map(Option::as_deref))?;
    people::seat_for(app, client, player_token.as_deref(), who).await
}

#[derive(Serialize, ToSchema)]
struct TournamentAndLink<'a> {
    tournament: TournamentView<'a>,
    /// Yours from now on. Null where the organiser has entered somebody else.
    #[schema(required)]
    token: Option<String>,
    /// The page for the token.
    #[schema(required)]
    link: Option<String>,
}

impl<'a> TournamentAndLink<'a> {
    fn new(visit: &'a TournamentVisit, extras: &Extras, has_link: bool, links: &Links) -> Self {
        Self {
            tournament: TournamentView::new(visit, extras, links),
            token: has_link.then(|| links.signer.sign_tournament(visit.grant)),
            link: has_link.then(|| links.tournament(visit.grant)),
        }
    }
}

impl TournamentLink {
    /// Carries out a command that may give its sender another link.
    async fn issue(&self, key: &RequestKey, command: TournamentCommand, mut response: HttpResponseBuilder) -> Answer {
        let is_for_another = self.grant.role.is_staff() && matches!(command, TournamentCommand::Enter(_));
        let after = tournaments::act(&self.app, self.client, self.grant, command, key.for_path()?.as_ref()).await?;
        let (visit, extras) = open(&self.app, after, self.language.clone()).await?;
        Ok(response.json(TournamentAndLink::new(&visit, &extras, !is_for_another, &self.app.links)))
    }
}

/// Enter a player, or sign up
///
/// For the organiser, a captain, and the sign-up token. After the start, only the organiser of a Swiss can.
#[utoipa::path(post, path = "/tournaments/{token}/entries", tag = "Tournaments", request_body = NewEntry,
    responses((status = 201, description = "The tournament, and your token if you have signed up", body = TournamentAndLink)))]
async fn enter_tournament(link: TournamentLink, Keyed(fields, key): Keyed<NewEntry>) -> Answer {
    let entry = if link.grant.role == TournamentRole::Signup {
        let who = people::seat_for(&link.app, link.client, fields.player_token.as_deref(), fields.who()?).await?;
        Entry {
            member: MemberId::parse(fields.id.as_deref())?,
            ..Entry::new(who, fields.rating, fields.team.as_deref())?
        }
    } else {
        fields.read()?
    };
    link.issue(&key, TournamentCommand::Enter(Box::new(entry)), HttpResponse::Created()).await
}

/// What is left out stays as the organiser gave it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TournamentJoiner {
    #[schema(max_length = 80)]
    name: Option<String>,
    email: Option<String>,
    language: Option<String>,
    /// Puts the link and the games in this player's home.
    player_token: Option<String>,
}

/// Accept an invitation to a tournament
///
/// It works once, and revokes every earlier link of that player's.
#[utoipa::path(post, path = "/tournaments/{token}/join", tag = "Tournaments", request_body = Option<TournamentJoiner>,
    responses((status = 200, description = "The tournament and your token", body = TournamentAndLink)))]
async fn join_tournament(link: TournamentLink, Keyed(fields, key): Keyed<TournamentJoiner>) -> Answer {
    let given = Newcomer::parse("", [&fields.name, &fields.email, &fields.language].map(Option::as_deref))?;
    let who = people::seat_for(&link.app, link.client, fields.player_token.as_deref(), given.clone()).await?;
    link.issue(&key, TournamentCommand::Join(Box::new(Newcomer { name: given.name, ..who })), HttpResponse::Ok()).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Confirmation {
    language: Option<String>,
    /// An IANA name, for the times in mail.
    time_zone: Option<String>,
    /// Puts the link and the games in this player's home.
    player_token: Option<String>,
}

/// Say that you play
///
/// For an entrant. With a token that was mailed, it takes the entry, as any write does: the address is confirmed in all
/// its games, and every earlier link ends. A player who is another entrant here already is refused.
#[utoipa::path(post, path = "/tournaments/{token}/confirm", tag = "Tournaments", request_body = Option<Confirmation>,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn confirm_entry(link: TournamentLink, Json(fields): Json<Confirmation>) -> Answer {
    let Confirmation { language, time_zone, player_token } = fields;
    let time_zone = Zone::parse(&time_zone.unwrap_or_default()).map_err(|why| Refusal::invalid("time_zone", why))?;
    let who = Newcomer { time_zone, ..Newcomer::parse("", [None, None, language.as_deref()])? };
    let who = people::seat_for(&link.app, link.client, player_token.as_deref(), who).await?;
    link.act(TournamentCommand::Confirm(Box::new(who), Taker::Addressee)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Withdrawal {
    /// The player's number. An entrant may leave their own out.
    player: Option<u32>,
    /// For the organiser, in a round-robin or a match: makes all the player's games `--`, also those that are finished.
    annul: Option<bool>,
    /// For the organiser: the reason, for the log.
    #[schema(max_length = 300)]
    note: Option<String>,
}

/// Withdraw a player, or decline
///
/// Finished games stand, and the rest are forfeits. The organiser can undo it by `POST /returns`.
#[utoipa::path(post, path = "/tournaments/{token}/withdrawals", tag = "Tournaments", request_body = Option<Withdrawal>,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn withdraw_player(link: TournamentLink, Json(Withdrawal { player, annul, note }): Json<Withdrawal>) -> Answer {
    let note = LogEntry::parse_note(note.as_deref())?;
    link.act(TournamentCommand::Withdraw { player, annuls: annul.unwrap_or(false), note }).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Comeback {
    /// The player's number. An entrant may leave their own out.
    player: Option<u32>,
}

/// Stay in a Swiss after a forfeit, or undo a withdrawal
///
/// Whoever forfeits is `absent`, and is not paired again until they or the organiser ask for it. The organiser can also
/// bring back somebody who has withdrawn. The games that this forfeited go on where they stood.
#[utoipa::path(post, path = "/tournaments/{token}/returns", tag = "Tournaments", request_body = Option<Comeback>,
    responses((status = 200, description = "The tournament afterwards", body = TournamentView)))]
async fn return_player(link: TournamentLink, Json(Comeback { player }): Json<Comeback>) -> Answer {
    link.act(TournamentCommand::Return { player }).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewAddress {
    /// An empty one removes it.
    email: String,
}

/// Change your address in a tournament
///
/// For the organiser or an entrant, whose games follow. The links that were mailed to the old address are revoked.
#[utoipa::path(post, path = "/tournaments/{token}/email", tag = "Tournaments", request_body = NewAddress,
    responses((status = 200, description = "The tournament and your token", body = TournamentAndLink)))]
async fn change_tournament_email(link: TournamentLink, Keyed(fields, key): Keyed<NewAddress>) -> Answer {
    let address = Address::parse(&fields.email).map_err(|why| Refusal::invalid("email", why))?;
    link.issue(&key, TournamentCommand::ChangeAddress(address), HttpResponse::Ok()).await
}

/// Replace your link to a tournament
///
/// For the organiser or an entrant. The links to an entrant's seats are replaced too.
#[utoipa::path(post, path = "/tournaments/{token}/rotate", tag = "Tournaments",
    responses((status = 200, description = "The tournament and your new token", body = TournamentAndLink)))]
async fn rotate_tournament_link(link: TournamentLink, Keyed(_, key): Keyed<NoFields>) -> Answer {
    link.issue(&key, TournamentCommand::Rotate, HttpResponse::Ok()).await
}

fn entered_example(example: &Example) -> Option<Value> {
    let visit = example::visit(example, TournamentRole::Entrant(0))?;
    examples::value(TournamentAndLink::new(&visit, &Extras::default(), true, &example.links))
}
