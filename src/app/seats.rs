//! Filling a game's seats, and a seat's own settings.

use jiff::Timestamp;

use super::games::{self, Visit};
use super::limits::{Client, Rate};
use super::{App, IdempotencyKey, IssuedLinks, home, unavailable};
use crate::domain::game::{
    Decision, DeliveryFailure, Game, Grant, Moment, Notifications, Occupant, ReissueAction, Role, SeatPatch,
};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::store::format::game as stored;
use crate::text::{Phrase, Zone, phrase};

/// What only a seat's holder may know.
pub struct SeatReport {
    pub visit: Visit,
    pub side: Side,
    pub notifications: Notifications,
    pub mail: MailReport,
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

/// How a seat's mail fares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MailState {
    Ok,
    Waiting,
    Held,
    Refused,
    NoAddress,
    NotSent,
    Off,
    Stopped,
}

/// Charges any address that a command sets to the client.
fn by_client(
    app: &App,
    client: Client,
    command: impl Fn(&mut Game, Moment) -> Decision,
) -> impl Fn(&mut Game, Moment) -> Decision {
    let tag = app.tag_of(client);
    move |game, at| {
        let events = command(game, at)?;
        game.note_client(tag);
        Ok(events)
    }
}

pub async fn join(
    app: &App,
    client: Client,
    grant: Grant,
    player: Occupant,
    expected_revision: Option<u32>,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<IssuedLinks, Refusal> {
    // After a reissue, the open seat may be the creator's. With none, the command is refused or has been answered.
    let side = app.load(grant.game).await?.game.open_seat().unwrap_or(Side::White);
    let join = |game: &mut Game, at| {
        if game.open_seat() == Some(!side) {
            return Err(Code::Stale.because(phrase!("game-stale")));
        }
        game.join(grant, player.clone(), expected_revision, at)
    };
    app.change_and_issue(grant, idempotency_key, by_client(app, client, join), |_| Role::Seat(side)).await
}

pub async fn invite(
    app: &App,
    client: Client,
    grant: Grant,
    player: Occupant,
    expected_revision: Option<u32>,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<IssuedLinks, Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    app.change_and_issue(
        grant,
        idempotency_key,
        by_client(app, client, |game, at| game.invite(grant, player.clone(), expected_revision, at)),
        |_| grant.role,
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
    Ok(app.change_and_issue(grant, idempotency_key, command, |_| unmailed(grant)).await?.own)
}

/// Gives the link to go on with: a new address kills a link that was mailed to the old one.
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
    let own = |game: &Game| if game.viewer(grant).is_ok() { grant.role } else { unmailed(grant) };
    Ok(app
        .change_and_issue(
            grant,
            idempotency_key,
            by_client(app, client, |game, at| game.change_seat(grant, patch.clone(), at)),
            own,
        )
        .await?
        .own)
}

/// Keeps the time zone that a player's browser has told, for their mail.
pub async fn note_time_zone(app: &App, grant: Grant, zone: Zone) -> Result<(), Refusal> {
    let note = |game: &mut Game, _| {
        let side = game.player(grant)?;
        game.show_presence(side);
        game.seat_mut(side).time_zone = Some(zone.clone());
        Ok(Vec::new())
    };
    app.change(grant.game, note).await.map(drop)
}

/// Gives notice that the opponent's link is lost, withdraws that, or empties the seat once the notice has run.
pub async fn reissue(
    app: &App,
    grant: Grant,
    action: ReissueAction,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<IssuedLinks, Refusal> {
    app.change_and_issue(grant, idempotency_key, |game, at| game.reissue(grant, action, at), |_| grant.role).await
}

/// Marks the game's first `count` messages as read.
pub async fn mark_read(app: &App, grant: Grant, count: usize) -> Result<(), Refusal> {
    app.change(grant.game, |game, _| game.mark_read(grant, count)).await.map(drop)
}

/// The opponent of an earlier game, as somebody to invite.
pub async fn earlier_opponent(app: &App, client: Client, field: &str, token: &str) -> Result<Occupant, Refusal> {
    let grant = app.links.signer.verify(token).ok_or_else(|| games::refuse_forged_token(app, client));
    let found = async { app.load(grant.clone()?.game).await?.game.opponent_to_invite(grant?) };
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
    // Anybody can type an address, so only its proven owner learns what it has chosen.
    let owned = seat.mailbox.as_ref().filter(|mailbox| mailbox.confirmed || grant.role == Role::Mailed(side));
    let notifications = match (seat.notifications, owned) {
        (None, Some(mailbox)) => home::notifications_of(app, mailbox.address.id().into()).await?,
        (own, _) => own.unwrap_or_default(),
    };
    if seat.mailbox.is_some() && app.sends_mail {
        if let Some(mailbox) = owned
            && app.store.is_stopped(&mailbox.address.inbox().0).await.map_err(unavailable)?
        {
            mail = MailReport::new(MailState::Stopped, phrase!("mail-state-stopped"));
        } else if !game.wants_mail(side) || notifications == Notifications::None {
            mail = MailReport::new(MailState::Off, phrase!("mail-state-off"));
        }
    }
    let is_inviting = game.open_seat() == Some(!side) && game.end.is_none();
    let invitation_mail = if is_inviting { Some(delivery(app, game, !side, side).await?) } else { None };
    let is_held = invitation_mail.as_ref().is_some_and(|mail| mail.state == MailState::Held);
    let invitation =
        if is_held { game.grant(Role::Invitation) } else { app.invitation_to_pass_on(game).filter(|_| is_inviting) };
    Ok(SeatReport { visit, side, notifications, mail, invitation_mail, invitation })
}

/// How a seat's mail fares, as `reader` is told it. It leaves out the holder's own choices.
async fn delivery(app: &App, game: &Game, side: Side, reader: Side) -> Result<MailReport, Refusal> {
    let mailbox = match &game.seat(side).mailbox {
        _ if !app.sends_mail => return Ok(MailReport::new(MailState::NotSent, phrase!("warning-no-mail"))),
        None => return Ok(MailReport::new(MailState::NoAddress, phrase!("mail-state-no-address"))),
        Some(mailbox) => mailbox,
    };
    // A mail server's words often name the address.
    let hides = side != reader && mailbox.is_hidden;
    let shown = |reply: &str| {
        let words = reply.split(' ').map(|word| if hides && word.contains('@') { "…" } else { word });
        words.collect::<Vec<_>>().join(" ")
    };
    let waiting = app.store.waiting_mail(stored::key(game.id), side.id(), mailbox.address.as_str());
    Ok(match (&mailbox.failure, waiting.await.map_err(unavailable)?) {
        (_, Some(held)) if held.held_by.is_some() => {
            let until = Timestamp::from_millisecond(held.due_at).unwrap_or(Timestamp::MAX);
            let at = game.seat(reader).time_zone.clone().unwrap_or_default().instant(until);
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

fn unmailed(grant: Grant) -> Role {
    grant.role.viewer().side().map_or(grant.role, Role::Seat)
}
