//! The players whose lists a seat is in. A player has a seat by its address, or by having shown one of its links.

use super::{Decision, Game, Generation, Grant, Mailbox, Occupant, Origin, Role};
use crate::domain::address::Address;
use crate::domain::player::{PlayerId, PlayerPatch};
use crate::domain::refusal::{Code, Refusal};
use crate::rules::Side;
use crate::text::phrase;

/// Enough for a person's devices and programs.
pub(super) const MAX_HOLDERS: usize = 8;

/// A player who has shown one of a seat's links. They have the seat for as long as that link works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holder {
    pub player: PlayerId,
    pub is_mailed: bool,
    pub generation: Generation,
    /// Whether the seat was taken through this player. Any other may only have been forwarded its link.
    pub is_occupant: bool,
}

impl Game {
    fn link_of(&self, holder: Holder, side: Side) -> Option<Grant> {
        let role = if holder.is_mailed { Role::Mailed(side) } else { Role::Seat(side) };
        self.grant(role).filter(|grant| grant.generation == holder.generation)
    }

    pub fn has_address_of(&self, side: Side, player: PlayerId) -> bool {
        self.seat(side).address().is_some_and(|address| player == address.id().into())
    }

    /// The link by which a player has a seat. It is never one that they could not have got otherwise.
    pub fn grant_of(&self, player: PlayerId, side: Side) -> Option<Grant> {
        if self.has_address_of(side, player) {
            return self.grant(Role::Mailed(side));
        }
        self.link_of(*self.seat(side).holders.iter().find(|holder| holder.player == player)?, side)
    }

    /// Everybody who has the seat, each once.
    pub fn players_of(&self, side: Side) -> Vec<PlayerId> {
        let seat = self.seat(side);
        let by_address = seat.address().map(|address| PlayerId::from(address.id()));
        let by_link = seat.holders.iter().map(|holder| holder.player).filter(|&player| Some(player) != by_address);
        by_address.into_iter().chain(by_link).collect()
    }

    /// Whether the player has shown that the seat is theirs. Anybody can type another's address into a seat, and would
    /// read there whatever that address's player put in.
    pub fn is_own_seat(&self, player: PlayerId, side: Side) -> bool {
        let seat = self.seat(side);
        let is_confirmed = seat.mailbox.as_ref().is_some_and(|mailbox| mailbox.confirmed);
        seat.holders.iter().any(|holder| holder.player == player) || is_confirmed && self.has_address_of(side, player)
    }

    /// Puts a seat in a player's list. It neither accepts an invitation nor confirms an address.
    pub fn hold(&mut self, grant: Grant, player: PlayerId) -> Decision {
        let side = self.player(grant)?;
        self.show_presence(side);
        let holder = Holder {
            player,
            is_mailed: grant.role == Role::Mailed(side),
            generation: grant.generation,
            is_occupant: false,
        };
        let holders = &mut self.seat_mut(side).holders;
        match holders.iter().position(|other| other.player == player) {
            // A link that was not mailed outlasts a change of address.
            Some(_) if holder.is_mailed => {}
            Some(index) => holders[index] = Holder { is_occupant: holders[index].is_occupant, ..holder },
            None if holders.len() < MAX_HOLDERS => holders.push(holder),
            None => return Err(Code::NotAllowed.because(phrase!("player-too-many-holders", most = MAX_HOLDERS))),
        }
        Ok(Vec::new())
    }

    /// As `hold`, for somebody who is known to have taken the seat.
    pub fn hold_as_occupant(&mut self, grant: Grant, player: PlayerId) -> Decision {
        let (events, side) = (self.hold(grant, player)?, self.player(grant)?);
        self.seat_mut(side)
            .holders
            .iter_mut()
            .filter(|holder| holder.player == player)
            .for_each(|holder| holder.is_occupant = true);
        Ok(events)
    }

    pub fn is_occupant(&self, player: PlayerId, side: Side) -> bool {
        self.seat(side).holders.iter().any(|holder| holder.player == player && holder.is_occupant)
    }

    /// The address that the player gave when they took the seat, unless a link's holder has changed it since.
    pub fn address_given_by(&self, player: PlayerId, side: Side) -> Option<&Address> {
        let seat = self.seat(side);
        let is_unchanged = |mailbox: &&Mailbox| self.is_occupant(player, side) && mailbox.generation == seat.generation;
        seat.mailbox.as_ref().filter(is_unchanged).map(|mailbox| &mailbox.address)
    }

    pub fn let_go(&mut self, side: Side, player: PlayerId) {
        self.seat_mut(side).holders.retain(|holder| holder.player != player);
    }

    /// Passes a seat from one player to another.
    pub fn hand_over(&mut self, side: Side, from: PlayerId, to: PlayerId) -> Decision {
        let Some(grant) = self.grant_of(from, side) else { return Ok(Vec::new()) };
        let was_occupant = self.is_occupant(from, side);
        self.let_go(side, from);
        if was_occupant { self.hold_as_occupant(grant, to) } else { self.hold(grant, to) }
    }

    /// Gives a seat the language and time zone that its player has chosen for all games.
    pub fn follow_player(&mut self, side: Side, player: PlayerId, patch: &PlayerPatch) {
        if self.is_own_seat(player, side) {
            let seat = self.seat_mut(side);
            seat.language = patch.language.clone().unwrap_or(seat.language.take());
            seat.time_zone = patch.time_zone.clone().unwrap_or(seat.time_zone.take());
        }
    }

    pub(super) fn drop_revoked_holders(&mut self) {
        for side in Side::BOTH {
            let mut holders = std::mem::take(&mut self.seat_mut(side).holders);
            holders.retain(|&holder| self.link_of(holder, side).is_some());
            self.seat_mut(side).holders = holders;
        }
    }

    /// The link's opponent, as somebody to invite to another game. The inviter never sees how they are reached.
    pub fn opponent_to_invite(&self, grant: Grant) -> Result<Occupant, Refusal> {
        let side = !self.player(grant)?;
        let seat = self.seat(side);
        // A challenge's owner has said how many games they want, and on what terms.
        let is_challenger = matches!(self.origin, Origin::Challenge { .. }) && self.creator == Some(side);
        if !seat.joined || seat.computer.is_some() || self.creator.is_none() || is_challenger {
            return Err(Code::NotAllowed.because(phrase!("opponent-not-invitable")));
        }
        Ok(Occupant {
            name: seat.name.clone(),
            address: self.reachable(side).map(|mailbox| mailbox.address.clone()),
            is_address_hidden: true,
            language: seat.language.clone(),
            holders: seat.holders.iter().filter(|holder| holder.is_occupant).map(|holder| holder.player).collect(),
            ..Occupant::default()
        })
    }
}
