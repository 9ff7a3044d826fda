//! Filling a game's seats, and a seat's own settings.

use super::games::{self, Visit};
use super::limits::{Client, Rate};
use super::{App, IdempotencyKey, IssuedLinks, my_games, unavailable};
use crate::domain::game::{DeliveryFailure, Game, Grant, Notifications, Player, Role, SeatPatch};
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::store::format::game as stored;
use crate::text::{Phrase, phrase};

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
}

/// How a seat's mail fares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MailState {
    Ok,
    Waiting,
    Refused,
    NoAddress,
    NotSent,
    Off,
    Stopped,
}

pub async fn join(
    app: &App,
    grant: Grant,
    player: Player,
    expected_revision: Option<u32>,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<IssuedLinks, Refusal> {
    let own = |game: &Game| Role::Seat(!game.creator.unwrap_or(Side::White));
    app.change_and_issue(
        grant,
        idempotency_key,
        |game, at| game.join(grant, player.clone(), expected_revision, at),
        own,
    )
    .await
}

pub async fn invite(
    app: &App,
    client: Client,
    grant: Grant,
    player: Player,
    expected_revision: Option<u32>,
    idempotency_key: Option<&IdempotencyKey>,
) -> Result<IssuedLinks, Refusal> {
    app.limits.spend(client, Rate::NewGames)?;
    app.change_and_issue(
        grant,
        idempotency_key,
        |game, at| game.invite(grant, player.clone(), expected_revision, at),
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
        .change_and_issue(grant, idempotency_key, |game, at| game.change_seat(grant, patch.clone(), at), own)
        .await?
        .own)
}

pub async fn report(app: &App, grant: Grant) -> Result<SeatReport, Refusal> {
    let visit = games::open(app, grant).await?;
    let game = &visit.cached.game;
    let side = game.player(grant)?;
    let seat = game.seat(side);
    let mut mail = delivery(app, game, side).await?;
    // Anybody can type an address, so only its proven owner learns what it has chosen.
    let owned = seat.mailbox.as_ref().filter(|mailbox| mailbox.confirmed || grant.role == Role::Mailed(side));
    let notifications = match (seat.notifications, owned) {
        (None, Some(mailbox)) => my_games::address_choice(app, mailbox.address.id()).await?,
        (own, _) => own.unwrap_or_default(),
    };
    if seat.mailbox.is_some() && app.sends_mail {
        if let Some(mailbox) = owned
            && app.store.is_stopped(&mailbox.address.inbox().0).await.map_err(unavailable)?
        {
            mail = MailReport { state: MailState::Stopped, detail: phrase!("mail-state-stopped") };
        } else if !game.wants_mail(side) || notifications == Notifications::None {
            mail = MailReport { state: MailState::Off, detail: phrase!("mail-state-off") };
        }
    }
    let is_inviting = game.open_seat() == Some(!side) && game.end.is_none();
    let invitation_mail = if is_inviting { Some(delivery(app, game, !side).await?) } else { None };
    let invitation = app.invitation_to_pass_on(game).filter(|_| is_inviting);
    Ok(SeatReport { visit, side, notifications, mail, invitation_mail, invitation })
}

/// How a seat's mail fares, leaving out its holder's own choices.
async fn delivery(app: &App, game: &Game, side: Side) -> Result<MailReport, Refusal> {
    let (state, detail) = match &game.seat(side).mailbox {
        _ if !app.sends_mail => (MailState::NotSent, phrase!("warning-no-mail")),
        None => (MailState::NoAddress, phrase!("mail-state-no-address")),
        Some(mailbox) => {
            let waits = app.store.has_waiting_mail(stored::key(game.id), side.id(), mailbox.address.as_str());
            match &mailbox.failure {
                Some(DeliveryFailure { reply, blocks: true }) => {
                    (MailState::Refused, phrase!("mail-state-blocked", reply = reply.as_str()))
                }
                Some(DeliveryFailure { reply, .. }) => {
                    (MailState::Refused, phrase!("mail-state-failed", reply = reply.as_str()))
                }
                None if waits.await.map_err(unavailable)? => (MailState::Waiting, phrase!("mail-state-waiting")),
                None => (MailState::Ok, phrase!("mail-state-ok")),
            }
        }
    };
    Ok(MailReport { state, detail })
}

fn unmailed(grant: Grant) -> Role {
    grant.role.viewer().side().map_or(grant.role, Role::Seat)
}
