//! A game that is played in a tournament. The two are stored apart: the tournament gives the game instructions, and
//! the game reports to the tournament.

use std::sync::Arc;

use uuid::Uuid;

use super::holders::MAX_HOLDERS;
use super::{ClientTag, Decision, Event, Game, Generation, Grant, Mailbox, Moment, Occupant, Origin, Role, Seat};
use crate::domain::names::Name;
use crate::rules::{Outcome, Side};

/// What a game knows of its tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub tournament: Uuid,
    pub name: Name,
    pub round: u32,
    pub courtesies: Courtesies,
    /// The tournament's revision that the latest instruction came from.
    pub followed: u32,
    pub sitters: [Sitter; 2],
    /// The tournament's public page. It is not stored, since it is signed.
    pub link: Arc<str>,
}

/// What the players may grant each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Courtesies {
    pub takebacks: bool,
    pub gifts_of_time: bool,
}

/// The entrant who has a seat, as they were when the game last followed its tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sitter {
    pub entrant: usize,
    pub generation: Generation,
    pub mail_generation: Generation,
    /// Whether they have used any of their links.
    pub has_appeared: bool,
    /// The messages before this one were for whoever they have replaced.
    pub first_message: usize,
}

/// How a game should be, by its tournament. Following it twice does no harm.
#[derive(Clone, Debug)]
pub struct Instruction {
    pub revision: u32,
    pub contestants: [Contestant; 2],
    /// It counts only while the game runs.
    pub end: Option<Outcome>,
}

#[derive(Clone, Debug)]
pub struct Contestant {
    pub sitter: Sitter,
    pub who: Occupant,
    pub named_by: Option<ClientTag>,
    pub has_withdrawn: bool,
}

/// What a tournament needs to know of one of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub game: Uuid,
    pub outcome: Option<Outcome>,
    pub sitters: [Sitter; 2],
    /// Whether each seat has confirmed the address that the tournament gave it.
    pub confirmed: [bool; 2],
}

impl Game {
    pub fn fixture(&self) -> Option<&Fixture> {
        if let Origin::Tournament(fixture) = &self.origin { Some(fixture) } else { None }
    }

    pub fn fixture_mut(&mut self) -> Option<&mut Fixture> {
        if let Origin::Tournament(fixture) = &mut self.origin { Some(fixture) } else { None }
    }

    pub(super) fn sitter(&self, side: Side) -> Option<Sitter> {
        Some(self.fixture()?.sitters[side.index()])
    }

    pub fn courtesies(&self) -> Courtesies {
        self.fixture().map_or(Courtesies { takebacks: true, gifts_of_time: true }, |fixture| fixture.courtesies)
    }

    /// Whether the seat is that of an entrant who has given no sign of life. Their tournament writes to them once, in
    /// place of each of their games.
    pub fn is_absent(&self, side: Side) -> bool {
        self.sitter(side).is_some_and(|sitter| !sitter.has_appeared)
    }

    /// The link by which an entrant has a seat. It is the mailed one only if theirs was mailed to the seat's address.
    pub fn grant_of_entrant(&self, entrant: usize, is_mailed: bool) -> Option<(Side, Grant)> {
        let side = Side::BOTH.into_iter().find(|&side| self.sitter(side).is_some_and(|it| it.entrant == entrant))?;
        let is_same_address =
            self.seat(side).mailbox.as_ref().map(|it| it.generation) == self.sitter(side).map(|it| it.mail_generation);
        Some((side, self.grant(if is_mailed && is_same_address { Role::Mailed(side) } else { Role::Seat(side) })?))
    }

    pub fn report(&self) -> Option<Report> {
        let sitters = self.fixture()?.sitters;
        let confirmed = Side::BOTH.map(|side| {
            let mailbox = self.seat(side).mailbox.as_ref();
            mailbox.is_some_and(|it| it.confirmed && it.generation == sitters[side.index()].mail_generation)
        });
        Some(Report { game: self.id, outcome: self.outcome(), sitters, confirmed })
    }

    /// Makes a new game a tournament's. Neither seat waits for anybody, and the tournament's mail announces it.
    pub fn start_as_fixture(&mut self, fixture: Fixture, contestants: &[Contestant; 2]) -> Vec<Event> {
        self.origin = Origin::Tournament(Box::new(fixture));
        self.seats = contestants.each_ref().map(Contestant::seat);
        Side::BOTH.map(Event::Paired).into()
    }

    pub fn follow(&mut self, instruction: &Instruction, at: Moment) -> Decision {
        match self.fixture_mut() {
            Some(fixture) if fixture.followed < instruction.revision => fixture.followed = instruction.revision,
            _ => return Ok(Vec::new()),
        }
        let mut events = Vec::new();
        for (side, contestant) in Side::BOTH.into_iter().zip(&instruction.contestants) {
            events.extend(self.follow_contestant(side, contestant, at));
        }
        if let Some(outcome) = instruction.end.filter(|_| self.end.is_none()) {
            let gone = Side::BOTH.into_iter().filter(|side| instruction.contestants[side.index()].has_withdrawn);
            events.extend(gone.map(Event::Withdrew));
            events.extend(self.finish(outcome, at)?);
        }
        Ok(events)
    }

    fn follow_contestant(&mut self, side: Side, contestant: &Contestant, at: Moment) -> Vec<Event> {
        let Some(old) = self.sitter(side) else { return Vec::new() };
        let mut new = contestant.sitter;
        let mut events = Vec::new();
        if new.entrant == old.entrant {
            contestant.update(self.seat_mut(side), old, at);
            new =
                Sitter { has_appeared: new.has_appeared || old.has_appeared, first_message: old.first_message, ..new };
        } else if self.end.is_some() && old.has_appeared {
            // A finished game stays with whoever played it.
            return events;
        } else {
            new.first_message = if old.has_appeared { self.messages.len() } else { old.first_message };
            *self.seat_mut(side) = Seat { messages_read: new.first_message, ..contestant.seat() };
            events.push(Event::SeatWiped(side));
            events.extend(self.end.is_none().then_some(Event::Paired(side)));
            self.wait_anew(at);
        }
        if let Some(fixture) = self.fixture_mut() {
            fixture.sitters[side.index()] = new;
        }
        events
    }
}

impl Contestant {
    fn mailbox(&self) -> Option<Mailbox> {
        let mailbox = Mailbox::new(self.who.address.clone()?, self.sitter.mail_generation);
        let named_by = self.named_by.filter(|_| !self.who.is_confirmed);
        Some(Mailbox { confirmed: self.who.is_confirmed, named_by, ..mailbox })
    }

    fn seat(&self) -> Seat {
        Seat { joined: true, mailbox: self.mailbox(), ..Seat::new(self.who.clone(), self.sitter.generation) }
    }

    /// Passes on what the entrant has changed since `old`, and leaves what they have set in this game alone.
    fn update(&self, seat: &mut Seat, old: Sitter, at: Moment) {
        let has_new_links = self.sitter.generation != old.generation;
        if has_new_links {
            seat.generation = at.fresh;
            seat.holders.clear();
        }
        if has_new_links || self.who.name.is_none() {
            seat.name.clone_from(&self.who.name);
        }
        if self.sitter.mail_generation != old.mail_generation {
            seat.mailbox = self.mailbox();
        }
        let is_proven =
            |mailbox: &&mut Mailbox| self.who.is_confirmed && self.who.address.as_ref() == Some(&mailbox.address);
        if let Some(mailbox) = seat.mailbox.as_mut().filter(is_proven) {
            mailbox.confirm();
        }
        // Until the entrant appears, the seat has what the organiser guessed.
        let guess = seat.language.take_if(|_| !old.has_appeared);
        seat.language = seat.language.take().or(self.who.language.clone()).or(guess);
        seat.time_zone = seat.time_zone.take().or(self.who.time_zone.clone());
        for holder in Seat::new(self.who.clone(), seat.generation).holders {
            if seat.holders.iter().all(|other| other.player != holder.player) {
                seat.holders.push(holder);
            }
        }
        seat.holders.drain(..seat.holders.len().saturating_sub(MAX_HOLDERS));
    }
}
