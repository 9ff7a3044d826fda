//! A seat's private settings and its link.

use actix_web::HttpResponse;
use actix_web::web::Data;
use jiff::Timestamp;
use seats::{MailReport, MailState, SeatReport};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::game::{IssuedLinksBody, invitation_example};
use super::play::Revision;
use crate::access::links::Links;
use crate::app::App;
use crate::app::games::seats;
use crate::app::limits::Client;
use crate::app::view::{NotificationsView, ReissueActionView, SideView, wire_enum};
use crate::domain::address::Address;
use crate::domain::game::{Command, Grant, Order, Proposal, Role, SeatPatch};
use crate::domain::names::{Comment, Name};
use crate::domain::people::Notifications;
use crate::domain::refusal::Code::*;
use crate::rules::{Move, Side};
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::api::shared::examples;
use crate::server::api::shared::examples::Example;
use crate::server::api::shared::input::{Keyed, NoQuery, present};
use crate::server::api::shared::link::Link;
use crate::server::http::{Answer, Token};
use crate::text::{Language, Zone, phrase};

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(get_seat, Light).refuses(&[NotAllowed]).answers(example),
        endpoint!(change_seat, Light)
            .refuses(&[NotAllowed])
            .idempotent()
            .given(json!({"notifications": "every-move"}))
            .answers(example),
        endpoint!(rotate, Light)
            .refuses(&[NotAllowed, Stale])
            .idempotent()
            .given(json!({}))
            .answers(|example| examples::value(Link::new(example.own, &example.links))),
        endpoint!(reissue, Light)
            .refuses(&[NotAllowed, GameOver])
            .idempotent()
            .given(json!({"action": "cancel"}))
            .answers(invitation_example),
    ]
}

#[derive(Serialize, ToSchema)]
#[schema(as = Seat)]
struct SeatBody<'a> {
    side: SideView,
    #[schema(required)]
    name: Option<&'a str>,
    #[schema(required)]
    email: Option<&'a str>,
    /// Whether a write has come through a link that was mailed to this address.
    email_confirmed: bool,
    #[schema(required)]
    language: Option<String>,
    /// For the times in this game's mail, if one was set here. Otherwise they follow the player's, or are in UTC.
    #[schema(required)]
    time_zone: Option<&'a str>,
    notifications: NotificationsView,
    /// Whether the move on the first line of a reply by mail is played, whatever follows.
    reply_first_line: bool,
    /// What your reply by mail probably meant, while it waits for your word.
    #[schema(required)]
    proposal: Option<ProposalBody<'a>>,
    /// Whether the mail to the side to move waits for our mail server. Its deadline does not pass meanwhile.
    turn_mail_delayed: bool,
    /// Whatever you want to remember. Nobody else sees them.
    #[schema(required)]
    notes: Option<&'a str>,
    mail: Mail,
    /// The token to go on with, and its page. It is the one that you used, unless that was mailed to an address
    /// that this request replaced.
    #[serde(flatten)]
    own: Link,
    /// For anybody who may watch.
    #[schema(required)]
    spectator: Option<Link>,
    /// For the creator, while the other seat is open.
    #[schema(required)]
    invitation: Option<Invitation<'a>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Proposal)]
struct ProposalBody<'a> {
    /// The moves that may be meant, in coordinates. If there is one, it is played when your time runs out.
    moves: Vec<String>,
    /// Such as `resign`, or `offer-draw` beside a move.
    #[schema(required)]
    command: Option<&'static str>,
    conditionals: Vec<Vec<String>>,
    #[schema(required)]
    message: Option<&'a str>,
}

impl<'a> ProposalBody<'a> {
    fn new(Proposal { intent, .. }: &'a Proposal) -> Self {
        let written = |moves: &Vec<Move>| moves.iter().map(Move::to_string).collect();
        let command = match intent.order {
            Order::Move(_, with) => with,
            Order::Command(command) => Some(command),
        };
        Self {
            moves: written(&intent.moves()),
            command: command.map(Command::id),
            conditionals: intent.lines.iter().map(written).collect(),
            message: intent.message.as_ref().map(Comment::as_str),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct Invitation<'a> {
    /// Null for an opponent who was invited by `earlier_game`.
    #[schema(required)]
    email: Option<&'a str>,
    mail: Mail,
    /// Null where mail carries the seat's link, unless that mail is held.
    #[schema(required)]
    token: Option<String>,
    #[schema(required)]
    link: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Mail {
    state: MailStateView,
    /// The same as a sentence, with the mail server's words for a refusal.
    detail: String,
    /// While it is `held`: when it is next looked at.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    until: Option<Timestamp>,
}

wire_enum! {
    /// - `ok`: nothing waits, and nothing was refused.
    /// - `waiting`: mail is queued. The mail server may be down, or it waits for a digest.
    /// - `held`: the daily allowance for unconfirmed addresses is used up. See `until`.
    /// - `refused`: the latest mail could not be delivered.
    /// - `no-address`: the seat has none.
    /// - `not-sent`: this server has no mail server.
    /// - `off`: `notifications` is `none`, or the address has unsubscribed from this game.

    #[schema(as = MailState)]
    MailStateView for MailState { Ok, Waiting, Held, Refused, NoAddress, NotSent, Off }
}

impl<'a> SeatBody<'a> {
    pub fn new(report: &'a SeatReport, grant: Grant, links: &Links) -> Self {
        let game = &report.visit.cached.game;
        let seat = game.seat(report.side);
        let mail = |mail: &MailReport| Mail {
            state: mail.state.into(),
            detail: seat.language().say(&mail.detail),
            until: mail.until,
        };

        Self {
            side: report.side.into(),
            name: seat.name().map(Name::as_str),
            email: seat.address().map(Address::as_str),
            email_confirmed: seat.place.is_confirmed(),
            language: seat.place.language().map(Language::tag),
            time_zone: seat.place.time_zone.as_ref().map(Zone::name),
            notifications: report.notifications.into(),
            reply_first_line: report.reply_first_line,
            proposal: game.proposal(report.side).map(ProposalBody::new),
            turn_mail_delayed: report.is_turn_mail_delayed,
            notes: seat.notes.as_ref().map(Comment::as_str),
            mail: mail(&report.mail),
            own: Link::new(grant, links),
            spectator: game.grant(Role::Spectator).map(|grant| Link::new(grant, links)),
            invitation: report.invitation_mail.as_ref().map(|state| Invitation {
                email: game.seat(!report.side).address_for_inviter().map(Address::as_str),
                mail: mail(state),
                token: report.invitation.map(|grant| links.signer.sign(grant)),
                link: report.invitation.map(|grant| links.game(grant)),
            }),
        }
    }
}

/// A field that is absent stays as it is, and null clears it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SeatChange {
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>, max_length = 80)]
    name: Option<Option<String>>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>)]
    email: Option<Option<String>>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>)]
    language: Option<Option<String>>,
    /// An IANA name, such as `Europe/Berlin`.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>)]
    time_zone: Option<Option<String>>,
    /// Once cleared, the seat follows what its player has chosen for all games.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<NotificationsView>)]
    notifications: Option<Option<NotificationsView>>,
    /// The same.
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<bool>)]
    reply_first_line: Option<Option<bool>>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<String>, max_length = 5000)]
    notes: Option<Option<String>>,
}

async fn seat_answer(app: &App, grant: Grant) -> Answer {
    Ok(HttpResponse::Ok().json(SeatBody::new(&seats::report(app, grant).await?, grant, &app.links)))
}

/// Get your seat's settings
#[utoipa::path(get, path = "/games/{token}/seat", tag = "Seat",
    responses((status = 200, description = "What only this seat can see", body = SeatBody)))]
async fn get_seat(app: Data<App>, Token(grant): Token<Grant>, _: NoQuery) -> Answer {
    seat_answer(&app, grant).await
}

/// Change your seat's settings
///
/// A new address gets a link, the old one is told, and links that were mailed to the old one stop working. If
/// yours is one of them, go on with the `token` of the answer. Giving a refused address again tries it again.
#[utoipa::path(patch, path = "/games/{token}/seat", tag = "Seat", request_body = Option<SeatChange>,
    responses((status = 200, description = "The settings afterwards", body = SeatBody)))]
async fn change_seat(
    app: Data<App>,
    Token(grant): Token<Grant>,
    client: Client,
    Keyed(fields, key): Keyed<SeatChange>,
) -> Answer {
    let texts = [&fields.name, &fields.email, &fields.language]
        .map(|field| field.as_ref().map(|text| text.as_deref().unwrap_or_default()));
    let notes = fields.notes.map(Option::unwrap_or_default);
    let patch = SeatPatch::parse(texts, fields.notifications.map(|choice| choice.map(Notifications::from)))?
        .with_time_zone(fields.time_zone.map(Option::unwrap_or_default).as_deref())?
        .with_notes(notes.as_deref())?;
    let patch = SeatPatch { reply_first_line: fields.reply_first_line, ..patch };
    let grant = seats::change(&app, client, grant, patch, key.for_route("seat", Some(grant))?.as_ref()).await?;
    seat_answer(&app, grant).await
}

/// Replace your link
///
/// For a link that has reached somebody else. Every older link of the seat answers 410 from then on, and the
/// seat's address is sent a new one.
#[utoipa::path(post, path = "/games/{token}/seat/rotate", tag = "Seat", request_body = Option<Revision>,
    responses((status = 200, description = "Your new token", body = Link)))]
async fn rotate(
    app: Data<App>,
    Token(grant): Token<Grant>,
    client: Client,
    Keyed(Revision { revision }, key): Keyed<Revision>,
) -> Answer {
    let grant = seats::rotate(&app, client, grant, revision, key.for_route("rotate", Some(grant))?.as_ref()).await?;
    Ok(HttpResponse::Ok().json(Link::new(grant, &app.links)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ReissueOrder {
    #[schema(inline)]
    action: ReissueActionView,
}

/// Reissue your opponent's seat
///
/// For an opponent who has no address and has lost their link. `ask` gives three days' notice in the game, which any
/// write through their link ends, as does `cancel`. Afterwards `complete` revokes their links and wipes their notes
/// and conditional moves, and the answer holds an invitation to the seat. It stays on the record, in `reissues`.
#[utoipa::path(post, path = "/games/{token}/reissue", tag = "Seat", request_body = ReissueOrder,
    responses((status = 200, description = "The game and your links", body = IssuedLinksBody)))]
async fn reissue(
    app: Data<App>,
    Token(grant): Token<Grant>,
    Keyed(ReissueOrder { action }, key): Keyed<ReissueOrder>,
) -> Answer {
    let idempotency_key = key.for_route("reissue", Some(grant))?;
    let issued = seats::reissue(&app, grant, action.into(), idempotency_key.as_ref()).await?;
    Ok(HttpResponse::Ok().json(IssuedLinksBody::new(&issued, &app.links)))
}

fn example(example: &Example) -> Option<Value> {
    let report = SeatReport {
        visit: examples::visit(&example.game),
        side: Side::White,
        notifications: Notifications::EveryMove,
        reply_first_line: false,
        is_turn_mail_delayed: false,
        mail: MailReport::new(MailState::Ok, phrase!("mail-state-ok")),
        invitation_mail: Some(MailReport::new(MailState::NoAddress, phrase!("mail-state-no-address"))),
        invitation: example.game.grant(Role::Invitation),
    };
    examples::value(SeatBody::new(&report, example.own, &example.links))
}
