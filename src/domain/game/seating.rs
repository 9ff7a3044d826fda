//! Taking a seat, giving one away, and changing how its holder is reached.

use super::{Decision, Event, Game, Grant, Moment, Origin, Role, SeatPatch};
use crate::domain::address::{Address, InboxId};
use crate::domain::people::{Newcomer, Notifications, Person, PersonId, Taker, Tie};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::{Zone, phrase};

impl Game {
    /// Takes the open seat by invitation. What the player leaves out stays as the creator gave it.
    pub fn join(&mut self, grant: Grant, player: Newcomer, expected_revision: Option<u32>, at: Moment) -> Decision {
        if grant.role != Role::Invitation || self.grant(Role::Invitation) != Some(grant) {
            self.viewer(grant)?;
            return Err(Code::NotAllowed.because(phrase!("join-needs-invitation")));
        }
        let side = self.seat_to_give()?;
        self.check_revision(expected_revision)?;
        self.check_ongoing()?;
        if player.person.as_ref().is_some_and(|person| self.seat(!side).place.is_held_by(person.id)) {
            return Err(Code::NotAllowed.because(phrase!("join-own-invitation")));
        }
        let seat = self.seat_mut(side);
        let player = Newcomer {
            name: player.name.or(seat.place.name.take()),
            address: player.address.or(seat.address_for_inviter().cloned()),
            language: player.language.or(seat.place.language.take()),
            ..player
        };
        // Any link that was mailed with the invitation dies here: one seat has one holder.
        seat.wipe(player, at.fresh);
        (seat.joined, seat.place.is_taken) = (true, true);
        self.wait_anew(at);
        Ok(vec![Event::SeatWiped(side), Event::LinkIssued(side), Event::Joined(side)])
    }

    /// Offers the open seat anew, to this player or to whoever gets the new invitation.
    pub fn invite(&mut self, grant: Grant, player: Newcomer, expected_revision: Option<u32>, at: Moment) -> Decision {
        let inviter = self.player(grant)?;
        // After a reissue, the open seat may be the creator's own.
        if self.open_seat().map_or(self.creator == Some(!inviter), |open| open == inviter) {
            return Err(Code::NotAllowed.because(phrase!("invite-needs-creator")));
        }
        let side = self.seat_to_give()?;
        self.check_revision(expected_revision)?;
        self.check_ongoing()?;
        self.sit(grant, at)?;
        self.seat_mut(side).wipe(player, at.fresh);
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

    pub fn bookmark(&mut self, grant: Grant, person: PersonId) -> Decision {
        let ((side, kind), id) = (self.player_by(grant)?, self.id);
        self.show_presence(side);
        self.seat_mut(side).place.bookmark(person, kind, id, Tie::Shown).map(|()| Vec::new())
    }

    pub fn claim(&mut self, grant: Grant, person: Option<&Person>, taker: Taker, at: Moment) -> Decision {
        let ((side, kind), id) = (self.player_by(grant)?, self.id);
        self.show_presence(side);
        self.change_place(side, |place| place.claim(person, kind, id, taker, at.fresh)).map(|()| Vec::new())
    }

    /// The link's opponent, as somebody to invite to another game. The inviter never sees how they are reached.
    pub fn opponent_to_invite(&self, grant: Grant) -> Result<Newcomer, Refusal> {
        let side = !self.player(grant)?;
        let seat = self.seat(side);
        // A challenge's owner has said how many games they want, and on what terms.
        let is_challenger = matches!(self.origin, Origin::Challenge { .. }) && self.creator == Some(side);
        if !seat.joined || seat.computer.is_some() || self.creator.is_none() || is_challenger || !self.has_chat() {
            return Err(Code::NotAllowed.because(phrase!("opponent-not-invitable")));
        }
        Ok(Newcomer {
            name: seat.name().cloned(),
            address: self.reachable(side).cloned(),
            is_address_hidden: true,
            language: seat.place.language.clone(),
            person: seat.place.holder.as_deref().cloned(),
            ..Newcomer::default()
        })
    }

    /// Revokes every link of the seat, and in a tournament every link of its entry.
    pub fn rotate(&mut self, grant: Grant, expected_revision: Option<u32>, at: Moment) -> Decision {
        let side = self.sit(grant, at)?;
        self.check_revision(expected_revision)?;
        self.revoke(Role::Seat(side), at);
        Ok(vec![Event::LinkIssued(side)])
    }

    /// Kills a role's links. A seat's mailed ones go with the others.
    pub fn revoke(&mut self, role: Role, at: Moment) {
        match role {
            Role::Seat(side) | Role::Mailed(side) => self.seat_mut(side).place.renew_links(at.fresh),
            Role::Invitation => self.invitation = at.fresh,
            Role::Spectator => self.spectator = at.fresh,
        }
    }

    /// What brings a seat its link after the earlier ones have died.
    pub fn link_replaced(&self, side: Side) -> Event {
        if self.seat(side).joined { Event::LinkReplaced(side) } else { Event::Invited(side) }
    }

    pub fn change_seat(&mut self, grant: Grant, patch: SeatPatch, at: Moment) -> Decision {
        let side = self.sit(grant, at)?;
        if self.seat(side).computer.is_some() && matches!(patch.address, Some(Some(_))) {
            return Err(Refusal::invalid("email", phrase!("computer-has-no-address")));
        }
        if self.fixture().is_some() && patch.name.as_ref().is_some_and(|name| *name != self.seat(side).place.name) {
            return Err(Code::NotAllowed.because(phrase!("tournament-no-renaming")));
        }
        // The link to a game that is over must not lead to the entrant's present ones.
        let is_new_address =
            patch.address.as_ref().is_some_and(|address| !self.seat(side).place.has_address(address.as_ref()));
        if self.fixture().is_some() && self.end.is_some() && is_new_address {
            return Err(Code::NotAllowed.because(phrase!("tournament-address-elsewhere")));
        }
        let events = patch.address.map(|address| self.change_address(side, address, at));
        let seat = self.seat_mut(side);
        seat.notifications = patch.notifications.unwrap_or(seat.notifications);
        seat.notes = patch.notes.unwrap_or(seat.notes.take());
        let place = &mut seat.place;
        place.name = patch.name.unwrap_or(place.name.take());
        place.language = patch.language.unwrap_or(place.language.take());
        place.time_zone = patch.time_zone.unwrap_or(place.time_zone.take());
        place.reply_first_line = patch.reply_first_line.unwrap_or(place.reply_first_line);
        if patch.notifications.is_some() {
            self.resubscribe(side);
        }
        Ok(events.unwrap_or_default())
    }

    /// Keeps the time zone that a player's browser has told, for their mail.
    pub fn note_time_zone(&mut self, grant: Grant, zone: Zone) -> Decision {
        let side = self.player(grant)?;
        self.show_presence(side);
        self.seat_mut(side).place.browser_zone = Some(zone);
        Ok(Vec::new())
    }

    /// A seat's holder says that it is for somebody else at their address.
    pub fn pass_to_namesake(&mut self, grant: Grant, holder: &Person) -> Decision {
        let side = self.player(grant)?;
        self.seat_mut(side).place.pass_to_namesake(holder);
        Ok(Vec::new())
    }

    /// Sets the seat's notifications after its person has chosen them for all games. With `None`, the seat follows the
    /// person's choice.
    pub fn choose_notifications(&mut self, side: Side, own: Option<Notifications>) -> Decision {
        self.seat_mut(side).notifications = own;
        self.resubscribe(side);
        Ok(Vec::new())
    }

    /// Undoes a stop from the foot of a mail, which only the address's proven owner can ask for.
    pub fn resubscribe(&mut self, side: Side) {
        let place = &self.seat(side).place;
        let proven = place.address().filter(|_| place.is_confirmed()).map(Address::inbox);
        self.unsubscribed.retain(|&inbox| Some(inbox) != proven);
    }

    fn change_address(&mut self, side: Side, address: Option<Address>, at: Moment) -> Vec<Event> {
        let was_reachable = self.reachable(side).is_some();
        let seat = self.seat_mut(side);
        let old = seat.place.clone();
        if !seat.place.change_address(address, at.fresh) {
            return old.failure.map(|_| Event::LinkIssued(side)).into_iter().collect();
        }
        seat.answers = Default::default();
        // A confirmed owner is told even with mail off, since a thief would turn it off first.
        let left = old.address().filter(|_| old.is_confirmed() || was_reachable).map(|address| Event::AddressLeft {
            side,
            address: address.clone(),
            was_confirmed: old.is_confirmed(),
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

    /// Whether the seat and its inbox both want this game's mail.
    pub fn wants_mail(&self, side: Side) -> bool {
        let seat = self.seat(side);
        seat.notifications != Some(Notifications::None)
            && seat.address().is_none_or(|address| !self.unsubscribed.contains(&address.inbox()))
    }

    /// The seat's address, if mail should go there.
    pub fn reachable(&self, side: Side) -> Option<&Address> {
        let place = &self.seat(side).place;
        let is_blocked = place.failure.as_ref().is_some_and(|failure| failure.blocks);
        place.address().filter(|_| self.wants_mail(side) && !is_blocked)
    }
}
