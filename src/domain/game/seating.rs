//! Taking a seat, giving one away, and changing how its holder is reached.

use super::{Decision, Event, Game, Grant, Mailbox, Moment, Notifications, Occupant, Role, Seat, SeatPatch};
use crate::domain::address::{Address, InboxId};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::phrase;

impl Game {
    /// Takes the open seat by invitation. What the player leaves out stays as the creator gave it.
    pub fn join(&mut self, grant: Grant, player: Occupant, expected_revision: Option<u32>, at: Moment) -> Decision {
        if grant.role != Role::Invitation || self.grant(Role::Invitation) != Some(grant) {
            self.viewer(grant)?;
            return Err(Code::NotAllowed.because(phrase!("join-needs-invitation")));
        }
        let side = self.seat_to_give()?;
        self.check_revision(expected_revision)?;
        self.check_ongoing()?;
        let seat = self.seat_mut(side);
        let player = Occupant {
            name: player.name.or(seat.name.take()),
            address: player.address.or(seat.address_for_inviter().cloned()),
            language: player.language.or(seat.language.take()),
            computer: None,
            ..player
        };
        // Any link that was mailed with the invitation dies here: one seat has one holder.
        *seat = Seat { joined: true, ..Seat::new(player, at.fresh) };
        self.wait_anew(at);
        Ok(vec![Event::SeatWiped(side), Event::LinkIssued(side), Event::Joined(side)])
    }

    /// Offers the open seat anew, to this player or to whoever gets the new invitation.
    pub fn invite(&mut self, grant: Grant, player: Occupant, expected_revision: Option<u32>, at: Moment) -> Decision {
        let inviter = self.player(grant)?;
        // After a reissue, the open seat may be the creator's own.
        if self.open_seat().map_or(self.creator == Some(!inviter), |open| open == inviter) {
            return Err(Code::NotAllowed.because(phrase!("invite-needs-creator")));
        }
        let side = self.seat_to_give()?;
        self.check_revision(expected_revision)?;
        self.check_ongoing()?;
        self.sit(grant)?;
        *self.seat_mut(side) = Seat::new(player, at.fresh);
        self.invitation = at.fresh;
        self.wait_anew(at);
        Ok(vec![Event::SeatWiped(side), Event::Invited(side)])
    }

    /// A newcomer gets the whole time for a first move. A reissued seat gets its clock as it stands.
    pub(super) fn wait_anew(&mut self, at: Moment) {
        if self.is_unstarted() {
            self.start_turn(at.now);
        }
    }

    fn seat_to_give(&self) -> Result<Side, Refusal> {
        self.open_seat().ok_or_else(|| Code::SeatTaken.because(phrase!("seat-is-taken")))
    }

    /// Revokes every link of the seat.
    pub fn rotate(&mut self, grant: Grant, expected_revision: Option<u32>, at: Moment) -> Decision {
        let side = self.sit(grant)?;
        self.check_revision(expected_revision)?;
        self.revoke(Role::Seat(side), at);
        Ok(vec![Event::LinkIssued(side)])
    }

    /// Kills a role's links. A seat's mailed ones go with the others.
    pub fn revoke(&mut self, role: Role, at: Moment) {
        match role {
            Role::Seat(side) | Role::Mailed(side) => {
                let seat = self.seat_mut(side);
                seat.generation = at.fresh;
                if let Some(mailbox) = &mut seat.mailbox {
                    mailbox.generation = at.fresh;
                }
            }
            Role::Invitation => self.invitation = at.fresh,
            Role::Spectator => self.spectator = at.fresh,
        }
    }

    /// What brings a seat its link after the earlier ones have died.
    pub fn link_replaced(&self, side: Side) -> Event {
        if self.seat(side).joined { Event::LinkReplaced(side) } else { Event::Invited(side) }
    }

    pub fn change_seat(&mut self, grant: Grant, patch: SeatPatch, at: Moment) -> Decision {
        let side = self.sit(grant)?;
        if self.seat(side).computer.is_some() && matches!(patch.address, Some(Some(_))) {
            return Err(Refusal::invalid("email", phrase!("computer-has-no-address")));
        }
        if self.fixture().is_some() && patch.name.as_ref().is_some_and(|name| *name != self.seat(side).name) {
            return Err(Code::NotAllowed.because(phrase!("tournament-no-renaming")));
        }
        let events = patch.address.map(|address| self.change_address(side, address, at));
        let seat = self.seat_mut(side);
        seat.name = patch.name.unwrap_or(seat.name.take());
        seat.language = patch.language.unwrap_or(seat.language.take());
        seat.notifications = patch.notifications.unwrap_or(seat.notifications);
        seat.time_zone = patch.time_zone.unwrap_or(seat.time_zone.take());
        seat.notes = patch.notes.unwrap_or(seat.notes.take());
        let proven = seat.mailbox.as_ref().filter(|mailbox| mailbox.confirmed).map(|mailbox| mailbox.address.inbox());
        if patch.notifications.is_some() {
            self.unsubscribed.retain(|&inbox| Some(inbox) != proven);
        }
        Ok(events.unwrap_or_default())
    }

    fn change_address(&mut self, side: Side, address: Option<Address>, at: Moment) -> Vec<Event> {
        let was_reachable = self.reachable(side).is_some();
        let seat = self.seat_mut(side);
        if seat.address() == address.as_ref() {
            // Saving an address again is how its owner asks for another try.
            let failure = seat.mailbox.as_mut().and_then(|mailbox| mailbox.failure.take());
            return failure.map(|_| Event::LinkIssued(side)).into_iter().collect();
        }
        // A confirmed owner is told even with mail off, since a thief would turn it off first.
        let old = std::mem::replace(&mut seat.mailbox, address.map(|address| Mailbox::new(address, at.fresh)));
        let left = old.filter(|old| old.confirmed || was_reachable);
        let left = left.map(|old| Event::AddressLeft {
            side,
            address: old.address,
            was_confirmed: old.confirmed,
            named_by: old.named_by,
        });
        left.into_iter().chain([Event::LinkIssued(side)]).collect()
    }

    /// Stops or resumes an inbox's mail, from a link that can do nothing else: it neither joins nor confirms.
    pub fn choose_mail(&mut self, side: Side, inbox: InboxId, wants_mail: bool) {
        const REMEMBERED: usize = 32;
        self.unsubscribed.retain(|&other| other != inbox);
        if !wants_mail {
            self.unsubscribed.insert(0, inbox);
            self.unsubscribed.truncate(REMEMBERED);
        }
        if self.seat(side).address().is_some_and(|address| address.inbox() == inbox) {
            self.seat_mut(side).notifications =
                Some(if wants_mail { Notifications::EveryMove } else { Notifications::None });
        }
    }

    /// Makes the seat follow what its address has chosen for all its games. Only its proven owner can ask for that.
    pub fn follow_address(&mut self, side: Side) {
        let inbox = self.seat(side).address().map(Address::inbox);
        self.unsubscribed.retain(|&other| Some(other) != inbox);
        self.seat_mut(side).notifications = None;
        self.confirm_address(side);
    }

    /// For the address's proven owner. It accepts no invitation.
    pub fn confirm_address(&mut self, side: Side) {
        let seat = self.seat_mut(side);
        if let Some(mailbox) = seat.mailbox.as_mut().filter(|_| seat.joined) {
            mailbox.confirm();
        }
    }

    /// Forgets who held the seat. The game goes on, and links that were not mailed still work.
    pub fn erase(&mut self, side: Side) {
        let seat = self.seat_mut(side);
        seat.name = None;
        seat.mailbox = None;
        seat.notes = None;
        seat.holders.retain(|holder| !holder.is_occupant);
        seat.time_zone = None;
        if let Some(thread) = self.seat_mut(!side).mailbox.as_mut().and_then(|mailbox| mailbox.thread.as_mut()) {
            thread.opponent = None;
        }
    }

    /// Whether the seat and its inbox both want this game's mail.
    pub fn wants_mail(&self, side: Side) -> bool {
        let seat = self.seat(side);
        seat.notifications != Some(Notifications::None)
            && seat.address().is_none_or(|address| !self.unsubscribed.contains(&address.inbox()))
    }

    /// The seat's mailbox, if mail should go there.
    pub fn reachable(&self, side: Side) -> Option<&Mailbox> {
        let is_blocked = |mailbox: &Mailbox| mailbox.failure.as_ref().is_some_and(|failure| failure.blocks);
        self.seat(side).mailbox.as_ref().filter(|mailbox| self.wants_mail(side) && !is_blocked(mailbox))
    }
}
