//! Creating a game, filling its seats, and a seat's own settings.

use uuid::Uuid;

use super::commit::{PendingCommit, retry_on_conflict};
use super::{IdempotencyKey, IssuedLinks, Service, Setup, Visit, unavailable};
use crate::domain::game::{DeliveryFailure, Game, Grant, Notifications, Player, Role, SeatPatch, Terms};
use crate::domain::refusal::Refusal;
use crate::rules::Side;
use crate::store::format::game as stored;
use crate::store::format::receipts::StoredLinks;
use crate::text::{Phrase, excerpt, phrase};

pub struct NewGame<'a> {
    pub setup: Setup<'a>,
    pub terms: Option<Terms>,
    pub side: SideChoice,
    pub player: Player,
    pub opponent: Player,
}

#[derive(Clone, Copy, Debug)]
pub enum SideChoice {
    One(Side),
    Random,
    Both,
}

impl SideChoice {
    pub fn parse(id: Option<&str>) -> Result<Self, Refusal> {
        let id = id.unwrap_or("white");
        let unknown = || {
            Refusal::invalid(
                "side",
                phrase!("side-unknown", text = excerpt(id), known = "white, red, black, random, both"),
            )
        };
        match id {
            "random" => Ok(Self::Random),
            "both" => Ok(Self::Both),
            _ => Side::from_id(id).map(Self::One).ok_or_else(unknown),
        }
    }
}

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

impl Service {
    pub async fn create(&self, new: NewGame<'_>, once: Option<&IdempotencyKey>) -> Result<IssuedLinks, Refusal> {
        let history = new.setup.history(Some(Uuid::new_v4().as_fields().0))?;
        let creator = match new.side {
            SideChoice::One(side) => Some(side),
            SideChoice::Random => Some(Side::BOTH[usize::from(Uuid::new_v4().as_bytes()[0] % 2)]),
            SideChoice::Both => None,
        };
        let own = creator.unwrap_or(Side::White);
        let players = if own == Side::White { [new.player, new.opponent] } else { [new.opponent, new.player] };
        retry_on_conflict(|| async {
            if let Some(earlier) = self.earlier_answer::<StoredLinks>(once).await? {
                return Ok(Some(earlier.into()));
            }
            if players.iter().all(|player| player.computer.is_some()) {
                self.check_room_for_exhibition().await?;
            }
            let at = self.moment();
            let (game, events) = Game::create(Uuid::new_v4(), history.clone(), new.terms, creator, players.clone(), at);
            self.commit_and_hand_out(PendingCommit::new(None, game, &events, at), Role::Seat(own), once).await
        })
        .await
    }

    pub async fn join(
        &self,
        grant: Grant,
        player: Player,
        expected_revision: Option<u32>,
        once: Option<&IdempotencyKey>,
    ) -> Result<IssuedLinks, Refusal> {
        let own = |game: &Game| Role::Seat(!game.creator.unwrap_or(Side::White));
        self.change_and_hand_out(grant, once, |game, at| game.join(grant, player.clone(), expected_revision, at), own)
            .await
    }

    pub async fn invite(
        &self,
        grant: Grant,
        player: Player,
        expected_revision: Option<u32>,
        once: Option<&IdempotencyKey>,
    ) -> Result<IssuedLinks, Refusal> {
        self.change_and_hand_out(
            grant,
            once,
            |game, at| game.invite(grant, player.clone(), expected_revision, at),
            |_| grant.role,
        )
        .await
    }

    pub async fn rotate(
        &self,
        grant: Grant,
        expected_revision: Option<u32>,
        once: Option<&IdempotencyKey>,
    ) -> Result<Grant, Refusal> {
        let command = |game: &mut Game, at| game.rotate(grant, expected_revision, at);
        Ok(self.change_and_hand_out(grant, once, command, |_| unmailed(grant)).await?.own)
    }

    /// Gives the link to go on with: a new address kills a link that was mailed to the old one.
    pub async fn change_seat(
        &self,
        grant: Grant,
        patch: SeatPatch,
        once: Option<&IdempotencyKey>,
    ) -> Result<Grant, Refusal> {
        let own = |game: &Game| if game.viewer(grant).is_ok() { grant.role } else { unmailed(grant) };
        Ok(self.change_and_hand_out(grant, once, |game, at| game.change_seat(grant, patch.clone(), at), own).await?.own)
    }

    pub async fn seat(&self, grant: Grant) -> Result<SeatReport, Refusal> {
        let visit = self.visit(grant).await?;
        let game = &visit.cached.game;
        let side = game.player(grant)?;
        let seat = game.seat(side);
        let mut mail = self.delivery(game, side).await?;
        // Anybody can type an address, so only its proven owner learns what it has chosen.
        let owned = seat.mailbox.as_ref().filter(|mailbox| mailbox.confirmed || grant.role == Role::Mailed(side));
        let notifications = match (seat.notifications, owned) {
            (None, Some(mailbox)) => self.address_choice(mailbox.address.id()).await?,
            (own, _) => own.unwrap_or_default(),
        };
        if seat.mailbox.is_some() && self.sends_mail {
            if let Some(mailbox) = owned
                && self.store.is_stopped(&mailbox.address.inbox().0).await.map_err(unavailable)?
            {
                mail = MailReport { state: MailState::Stopped, detail: phrase!("mail-state-stopped") };
            } else if !game.wants_mail(side) || notifications == Notifications::None {
                mail = MailReport { state: MailState::Off, detail: phrase!("mail-state-off") };
            }
        }
        let is_inviting = game.open_seat() == Some(!side) && game.end.is_none();
        let invitation_mail = if is_inviting { Some(self.delivery(game, !side).await?) } else { None };
        let invitation = self.invitation_to_pass_on(game).filter(|_| is_inviting);
        Ok(SeatReport { visit, side, notifications, mail, invitation_mail, invitation })
    }

    /// How a seat's mail fares, leaving out its holder's own choices.
    async fn delivery(&self, game: &Game, side: Side) -> Result<MailReport, Refusal> {
        let (state, detail) = match &game.seat(side).mailbox {
            _ if !self.sends_mail => (MailState::NotSent, phrase!("warning-no-mail")),
            None => (MailState::NoAddress, phrase!("mail-state-no-address")),
            Some(mailbox) => {
                let waits = self.store.has_waiting_mail(stored::key(game.id), side.id(), mailbox.address.as_str());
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
}

fn unmailed(grant: Grant) -> Role {
    grant.role.viewer().side().map_or(grant.role, Role::Seat)
}
