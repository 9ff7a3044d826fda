//! A game that is played in a tournament. The two are stored apart: the tournament gives the game instructions, and
//! the game reports to the tournament.

use std::sync::Arc;

use uuid::Uuid;

use super::{Decision, Event, Game, Grant, Moment, Origin, Seat, own_place};
use crate::domain::names::Name;
use crate::domain::people::{LinkKind, Place, PlaceId};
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
    pub entrants: [SeatedEntrant; 2],
    /// The tournament's public page. It is not stored, since it is signed.
    pub link: Arc<str>,
}

/// What the players may grant each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Courtesies {
    pub takebacks: bool,
    pub gifts_of_time: bool,
}

/// The entrant who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatedEntrant {
    pub entrant: usize,
    /// How often the organiser has given the entrant's place to another link.
    pub tenure: u32,
    /// Whether they have used any of their links.
    pub has_appeared: bool,
    /// The index of the first message that the entrant may read. Earlier ones were for the player whom they replaced.
    pub first_message: usize,
}

/// The state that a tournament wants one of its games to have. Following an instruction twice does no harm.
#[derive(Clone, Debug)]
pub struct Instruction {
    pub revision: u32,
    pub contestants: [Contestant; 2],
    /// The outcome that the game is to end with. A game that is already over ignores it.
    pub end: Option<Outcome>,
}

#[derive(Clone, Debug)]
pub struct Contestant {
    pub seated: SeatedEntrant,
    pub place: Place,
    pub has_withdrawn: bool,
}

/// What a tournament needs to know of one of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameReport {
    pub game: Uuid,
    pub outcome: Option<Outcome>,
    pub entrants: [SeatedEntrant; 2],
}

impl Game {
    pub fn fixture(&self) -> Option<&Fixture> {
        if let Origin::Tournament(fixture) = &self.origin { Some(fixture) } else { None }
    }

    pub fn fixture_mut(&mut self) -> Option<&mut Fixture> {
        if let Origin::Tournament(fixture) = &mut self.origin { Some(fixture) } else { None }
    }

    pub fn entrant(&self, side: Side) -> Option<SeatedEntrant> {
        Some(self.fixture()?.entrants[side.index()])
    }

    pub fn courtesies(&self) -> Courtesies {
        self.fixture().map_or(Courtesies { takebacks: true, gifts_of_time: true }, |fixture| fixture.courtesies)
    }

    /// Whether the seat is that of an entrant who has given no sign of life. Their tournament writes to them once, in
    /// place of each of their games.
    pub fn is_absent(&self, side: Side) -> bool {
        self.entrant(side).is_some_and(|entrant| !entrant.has_appeared)
    }

    /// Returns the seat that an entrant's link leads to. The seat's link is of the same kind, and ends with the
    /// entrant's.
    pub fn grant_of_entrant(&self, entrant: usize, entry: PlaceId, kind: LinkKind) -> Option<(Side, Grant)> {
        let side = Side::BOTH.into_iter().find(|&side| self.entrant(side).is_some_and(|it| it.entrant == entrant))?;
        match self.seat(side).place.id {
            id if id == entry => Some((side, self.link(side, kind))),
            // In format 6, a seat could be given an address of its own.
            id if id == own_place(self.id, side) => Some((side, self.link(side, LinkKind::Own))),
            _ => None,
        }
    }

    pub fn report(&self) -> Option<GameReport> {
        Some(GameReport { game: self.id, outcome: self.outcome(), entrants: self.fixture()?.entrants })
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
        let Some(old) = self.entrant(side) else { return Vec::new() };
        let mut new = contestant.seated;
        let mut events = Vec::new();
        if (new.entrant, new.tenure) == (old.entrant, old.tenure) {
            new = SeatedEntrant { has_appeared: new.has_appeared || old.has_appeared, ..old };
        } else if new.entrant != old.entrant && self.end.is_some() && old.has_appeared {
            // A finished game stays with whoever played it.
            return events;
        } else {
            new.first_message = if old.has_appeared { self.messages.len() } else { old.first_message };
            *self.seat_mut(side) = Seat { messages_read: new.first_message, ..contestant.seat() };
            self.rematch.take_if(|rematch| matches!(rematch, super::Rematch::Offered(_)));
            events.push(Event::SeatWiped(side));
            events.extend(self.end.is_none().then_some(Event::Paired(side)));
            self.wait_anew(at);
        }
        if let Some(fixture) = self.fixture_mut() {
            fixture.entrants[side.index()] = new;
        }
        events
    }
}

impl Contestant {
    fn seat(&self) -> Seat {
        Seat { joined: true, ..Seat::new(self.place.clone()) }
    }
}
