//! Filling a game's seats, and a seat's own settings.

use crate::app::shared::blocked::{self, Party};
use crate::store::QueueState;
use jiff::Timestamp;

use super::Visit;
use crate::app::limits::{Client, Rate};
use crate::app::shared::{delays, persons};
use crate::app::{App, IdempotencyKey, IssuedLinks, games, unavailable};
use crate::domain::game::{Decision, Game, Grant, Moment, ReissueAction, Role, SeatPatch};
use crate::domain::people::{DeliveryFailure, LinkKind, Newcomer, Notifications, Person, PersonId, Taker};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::store::format::game as stored;
use crate::text::{Phrase, Zone, phrase};

/// What only a seat's holder may know.
pub struct SeatReport {
    pub visit: Visit,
    pub side: Side,
    pub notifications: Notifications,
    pub reply_first_line: bool,
    pub mail: MailReport,
    /// Whether the mail to the side to move is waiting for the mail server, which keeps the deadline from passing.
    pub is_turn_mail_delayed: bool,
    /// The mail to the invited opponent, while the other seat is open.
    pub invitation_mail: Option<MailReport>,
    /// The invitation, if it is for the creator to pass on.
    pub invitation: Option<Grant>,
}

pub struct MailReport {
    pub state: MailState,
    pub detail: Phrase,
    /// When held mail is next looked at.
    pub until: Option<Timestamp>,
}

impl MailReport {
    pub fn new(state: MailState, detail: Phrase) -> Self {
        Self { state, detail, until: None }
    }
}

/// The state of a seat's mail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MailState {
    Ok,
    Waiting,
    Held,
    Refused,
    NoAddress,
    NotSent,
    Off,
}

/// Wraps a command so that any address it sets is charged to the client, and to the person whose link it uses.
fn by_client(
    app: &App,
    client: Client,
    grant: Grant,
    command: impl Fn(&mut Game, Moment) -> Decision,
) -> impl Fn(&mut Game, Moment) -> Decision {
    move |game, at| {
        let holder = game.player(grant).ok().and_then(|side| game.seat(side).place.holder.clone());
        let events = command(game, at)?;
        game.note_typist(app.typist(client, holder.as_deref()));
        Ok(events)
    }
}

pub async fn join(
    app: &App,
    client: Client,
    grant: Grant,
    player: Newcomer,
    expected_revision: Option<u32>,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<IssuedLinks, Refusal> {
    // After a reissue, the open seat may be the creator's.
    // If no seat is open, the command is refused or has been answered before.
    let side = app.load(grant.game).await?.game.open_seat().unwrap_or(Side::White);
    let join = |game: &mut Game, at| {
        if game.open_seat() == Some(!side) {
            return Err(Code::Stale.because(phrase!("game-stale")));
        }
        game.join(grant, player.clone(), expected_revision, at)
    };
    let joined = app
        .change_and_issue(grant, idempotency_key, by_client(app, client, grant, join), |_, game| {
            game.link(side, LinkKind::Own)
        })
        .await;
    // The place cannot be stored for a person who has gone meanwhile.
    if joined.is_err() {
        persons::check_present(app, &player).await?;
    }
    joined
}

pub async fn invite(
    app: &App,
    client: Client,
    grant: Grant,
    player: Newcomer,
    expected_revision: Option<u32>,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<IssuedLinks, Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    app.change_and_issue(
        grant,
        idempotency_key,
        by_client(app, client, grant, |game, at| game.invite(grant, player.clone(), expected_revision, at)),
        |_, _| grant,
    )
    .await
}

pub async fn rotate(
    app: &App,
    client: Client,
    grant: Grant,
    expected_revision: Option<u32>,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<Grant, Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    let command = |game: &mut Game, at| game.rotate(grant, expected_revision, at);
    let own = |_: &Game, game: &Game| grant.role.viewer().side().map_or(grant, |side| game.link(side, LinkKind::Own));
    Ok(app.change_and_issue(grant, idempotency_key, command, own).await?.own)
}

/// Changes a seat, and returns the link to use from then on: a new address revokes a link mailed to the old one.
pub async fn change(
    app: &App,
    client: Client,
    grant: Grant,
    patch: SeatPatch,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<Grant, Refusal> {
    if matches!(patch.address, Some(Some(_))) {
        app.limits.spend(client, Rate::NewGames)?;
    }
    let own = |before: &Game, game: &Game| {
        before.seat_link(grant).map_or(grant, |(side, used)| game.link(side, game.seat(side).place.link_after(used)))
    };
    Ok(app
        .change_and_issue(
            grant,
            idempotency_key,
            by_client(app, client, grant, |game, at| game.change_seat(grant, patch.clone(), at)),
            own,
        )
        .await?
        .own)
}

/// Stores the time zone that a player's browser has reported, for their mail.
pub async fn note_time_zone(app: &App, grant: Grant, zone: Zone) -> Result<(), Refusal> {
    app.change(grant.game, |game, _| game.note_time_zone(grant, zone.clone())).await.map(drop)
}

/// Puts a seat in a home, for as long as the link works. It neither accepts an invitation nor confirms an address.
pub async fn bookmark(app: &App, grant: Grant, person: PersonId) -> Result<(), Refusal> {
    app.change(grant.game, |game, _| game.bookmark(grant, person)).await.map(drop)
}

/// Records that somebody says a seat is theirs. That confirms the address of a mailed link, but accepts no invitation.
pub async fn claim(app: &App, grant: Grant, person: Option<&Person>, taker: Taker) -> Result<(), Refusal> {
    app.change(grant.game, |game, at| game.claim(grant, person, taker, at)).await.map(drop)
}

/// Passes a seat to somebody else at its holder's address, at the holder's request.
pub async fn pass_to_namesake(app: &App, grant: Grant, holder: &Person) -> Result<(), Refusal> {
    app.change(grant.game, |game, _| game.pass_to_namesake(grant, holder)).await.map(drop)
}

/// Gives notice that the opponent's link is lost, withdraws the notice,
/// or empties the seat once the notice has run out.
pub async fn reissue(
    app: &App,
    grant: Grant,
    action: ReissueAction,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<IssuedLinks, Refusal> {
    app.change_and_issue(grant, idempotency_key, |game, at| game.reissue(grant, action, at), |_, _| grant).await
}

/// Marks the game's first `count` messages as read.
pub async fn mark_read(app: &App, grant: Grant, count: usize) -> Result<(), Refusal> {
    app.change(grant.game, |game, _| game.mark_read(grant, count)).await.map(drop)
}

/// The opponent of an earlier game, as somebody to invite.
pub async fn earlier_opponent(app: &App, client: Client, field: &str, token: &str) -> Result<Newcomer, Refusal> {
    let grant = app.links.signer.verify(token).ok_or_else(|| games::refuse_forged_token(app, client));
    let found = async {
        let (cached, side) = games::open_as_player(app, grant.clone()?).await?;
        blocked::check(app, [side, !side].map(|side| Party::of_place(&cached.game.seat(side).place))).await?;
        cached.game.opponent_to_invite(grant?)
    };
    found.await.map_err(|refusal| match refusal.code {
        Code::RateLimited | Code::Unavailable => refusal,
        _ => Refusal::invalid(field, refusal.why),
    })
}

pub async fn report(app: &App, grant: Grant) -> Result<SeatReport, Refusal> {
    let visit = games::open(app, grant).await?;
    let game = &visit.cached.game;
    let side = game.player(grant)?;
    let seat = game.seat(side);
    let mut mail = delivery(app, game, side, side).await?;
    // Whoever typed a holder's address may still have a link, and is not to learn what the holder has chosen.
    let holder = seat.place.holder.as_ref().filter(|_| !seat.place.came_by_mail || grant.role == Role::Mailed(side));
    let notifications = seat.notifications.or(holder.map(|holder| holder.notifications)).unwrap_or_default();
    if seat.address().is_some() && app.sends_mail && (!game.wants_mail(side) || notifications == Notifications::None) {
        mail = MailReport::new(MailState::Off, phrase!("mail-state-off"));
    }
    let is_inviting = game.open_seat() == Some(!side) && game.end.is_none();
    let invitation_mail = if is_inviting { Some(delivery(app, game, !side, side).await?) } else { None };
    let is_held = invitation_mail.as_ref().is_some_and(|mail| mail.state == MailState::Held);
    let invitation =
        if is_held { game.grant(Role::Invitation) } else { app.invitation_to_pass_on(game).filter(|_| is_inviting) };
    let reply_first_line =
        seat.place.reply_first_line.or(holder.map(|holder| holder.reply_first_line)).unwrap_or(false);
    let is_turn_mail_delayed = delays::turn_delayed_since(app, game).await?.is_some();
    Ok(SeatReport {
        visit,
        side,
        notifications,
        reply_first_line,
        is_turn_mail_delayed,
        mail,
        invitation_mail,
        invitation,
    })
}

/// Returns the state of a seat's mail, as `reader` may see it. The holder's own choices are left out.
async fn delivery(app: &App, game: &Game, side: Side, reader: Side) -> Result<MailReport, Refusal> {
    let place = &game.seat(side).place;
    let address = match place.address() {
        _ if !app.sends_mail => return Ok(MailReport::new(MailState::NotSent, phrase!("warning-no-mail"))),
        None => return Ok(MailReport::new(MailState::NoAddress, phrase!("mail-state-no-address"))),
        Some(address) => address,
    };
    // A mail server's words often name the address.
    let hides = side != reader && place.is_address_hidden;
    let shown = |reply: &str| {
        let words = reply.split(' ').map(|word| if hides && word.contains('@') { "…" } else { word });
        words.collect::<Vec<_>>().join(" ")
    };
    let waiting = app.store.waiting_mail(stored::key(game.id), side.id(), address.as_str());
    Ok(match (&place.failure, waiting.await.map_err(unavailable)?) {
        (_, Some(held)) if held.state == QueueState::Awaiting => {
            let detail = if side == reader { phrase!("mail-state-awaiting") } else { phrase!("invitation-awaiting") };
            MailReport::new(MailState::Held, detail)
        }
        (_, Some(held)) if held.held_by.is_some() => {
            let until = Timestamp::from_millisecond(held.due_at).unwrap_or(Timestamp::MAX);
            let at = game.seat(reader).place.time_zone.clone().unwrap_or_default().instant(until);
            let detail =
                if side == reader { phrase!("mail-state-held", at = at) } else { phrase!("invitation-held", at = at) };
            MailReport { state: MailState::Held, detail, until: Some(until) }
        }
        (Some(DeliveryFailure { reply, blocks: true }), _) => {
            MailReport::new(MailState::Refused, phrase!("mail-state-blocked", reply = shown(reply)))
        }
        (Some(DeliveryFailure { reply, .. }), _) => {
            MailReport::new(MailState::Refused, phrase!("mail-state-failed", reply = shown(reply)))
        }
        (None, Some(waiting)) => {
            // A fault of the login or the connection is not counted as an attempt, and is for the operator alone.
            let tried = waiting
                .last_reply
                .filter(|_| waiting.attempts > 0)
                .map(|reply| phrase!("mail-state-deferred", reply = shown(&reply)));
            MailReport::new(MailState::Waiting, tried.unwrap_or(phrase!("mail-state-waiting")))
        }
        (None, None) => MailReport::new(MailState::Ok, phrase!("mail-state-ok")),
    })
}
