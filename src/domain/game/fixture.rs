//! A game that is played in a tournament. The two are stored apart: the tournament gives the game instructions, and
//! the game reports to the tournament.

use std::sync::Arc;

use uuid::Uuid;

use super::{Decision, Event, Game, Grant, Moment, Origin, Seat, own_place};
use crate::domain::names::{Comment, Name};
use crate::domain::people::{Generation, LinkKind, Place, PlaceId};
use crate::rules::{Outcome, Side};
use crate::text::{Phrase, phrase};

/// What a game knows of its tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub tournament: Uuid,
    pub name: Name,
    pub round: u32,
    /// Whether it is only a game between two members of a club. `name` is then the club's.
    pub is_friendly: bool,
    pub courtesies: Courtesies,
    /// How many of the first plies the tournament has laid down.
    pub opening_plies: usize,
    /// The tournament's revision that the latest instruction came from.
    pub followed: u32,
    /// How often the game has been told to go on after its end.
    pub resumptions: u32,
    pub ruling: Option<Ruling>,
    pub entrants: [SeatedEntrant; 2],
    /// The generation of the tournament's public link.
    pub public: Generation,
    /// That link. It is not stored, since it is signed.
    pub link: Arc<str>,
}

/// What the players may grant and say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Courtesies {
    pub takebacks: bool,
    pub gifts_of_time: bool,
    pub chat: bool,
}

impl Courtesies {
    pub const BETWEEN_FRIENDS: Self = Self { takebacks: true, gifts_of_time: true, chat: true };
    pub const IN_TOURNAMENTS: Self = Self { takebacks: false, gifts_of_time: false, chat: true };
}

/// The result that an organiser has given a game, with their reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub outcome: Outcome,
    pub note: Option<Comment>,
}

/// The latest order that a game is to go on after its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Resumption {
    /// How many there have been.
    pub count: u32,
    /// The time for the side to move. `None` leaves the clock as it stood.
    pub seconds: Option<u32>,
}

impl Fixture {
    /// Names the tournament and the round. `write` gives the name as it is to be shown.
    pub fn title(&self, write: fn(&str) -> String) -> Phrase {
        match self.is_friendly {
            true => phrase!("player-name", name = write(self.name.as_str())),
            false => phrase!("tournament-round", name = write(self.name.as_str()), round = self.round),
        }
    }

    /// The tournament's public page. A club's own games have none, since it would name other members.
    pub fn public_link(&self) -> Option<&str> {
        (!self.is_friendly).then_some(&self.link)
    }
}

/// The entrant who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatedEntrant {
    pub entrant: usize,
    /// How often the organiser has given the entrant's place to another link.
    pub tenure: u32,
    /// Whether they have used any of their links.
    pub has_appeared: bool,
    /// Whether they have done so only before the tournament started.
    pub is_awaited: bool,
    /// The index of the first message that the entrant may read. Earlier ones were for the player whom they replaced.
    pub first_message: usize,
}

impl SeatedEntrant {
    /// Whether they have shown, since the start, that they are there to play.
    pub fn is_present(self) -> bool {
        self.has_appeared && !self.is_awaited
    }
}

/// The state that a tournament wants one of its games to have. Following an instruction twice does no harm.
#[derive(Clone, Debug)]
pub struct Instruction {
    pub revision: u32,
    pub contestants: [Contestant; 2],
    /// The outcome that the game is to end with. A game that is already over ignores it.
    pub end: Option<Outcome>,
    pub ruling: Option<Ruling>,
    pub resumption: Resumption,
    pub courtesies: Courtesies,
    /// The generations of the tournament's public link and of the game's. They are replaced together.
    pub public: Generation,
    pub spectator: Generation,
    pub link: Arc<str>,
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
    pub resumptions: u32,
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
        self.fixture().map_or(Courtesies::BETWEEN_FRIENDS, |fixture| fixture.courtesies)
    }

    pub(super) fn opening_plies(&self) -> usize {
        self.fixture().map_or(0, |fixture| fixture.opening_plies)
    }

    /// How many plies the players have made, without those that their tournament has laid down.
    pub fn plies_played(&self) -> usize {
        self.ply().saturating_sub(self.opening_plies())
    }

    /// Whether the side would share a double forfeit if the first move were never made.
    pub fn must_show_up(&self, side: Side) -> bool {
        self.end.is_none() && self.plies_played() == 0 && self.entrant(side).is_some_and(|it| !it.is_present())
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
        let &Fixture { entrants, resumptions, .. } = self.fixture()?;
        Some(GameReport { game: self.id, outcome: self.outcome(), resumptions, entrants })
    }

    /// Makes a new game a tournament's. Neither seat waits for anybody, and the tournament's mail announces it.
    pub fn start_as_fixture(&mut self, fixture: Fixture, contestants: &[Contestant; 2]) -> Vec<Event> {
        self.origin = Origin::Tournament(Box::new(fixture));
        self.start_turn(self.created_at);
        self.seats = contestants.each_ref().map(Contestant::seat);
        Side::BOTH.map(Event::Paired).into()
    }

    pub fn follow(&mut self, instruction: &Instruction, at: Moment) -> Decision {
        let counted = self.counted_outcome();
        let Some(fixture) = self.fixture_mut().filter(|fixture| fixture.followed < instruction.revision) else {
            return Ok(Vec::new());
        };
        let resumes = fixture.resumptions < instruction.resumption.count;
        let has_new_links = fixture.public != instruction.public;
        (fixture.followed, fixture.resumptions) = (instruction.revision, instruction.resumption.count);
        (fixture.ruling, fixture.courtesies) = (instruction.ruling.clone(), instruction.courtesies);
        (fixture.public, fixture.link) = (instruction.public, instruction.link.clone());
        if has_new_links {
            self.spectator = instruction.spectator;
        }
        let mut events = Vec::from_iter(resumes.then(|| self.resume(instruction.resumption.seconds, at.now)).flatten());
        for (side, contestant) in Side::BOTH.into_iter().zip(&instruction.contestants) {
            events.extend(self.follow_contestant(side, contestant, at));
        }
        match instruction.end {
            Some(outcome) if self.end.is_none() => events.extend(self.finish(outcome, at)?),
            _ if self.end.is_some() && self.counted_outcome() != counted => events.push(Event::Corrected),
            _ => return Ok(events),
        }
        let gone = Side::BOTH.into_iter().filter(|side| instruction.contestants[side.index()].has_withdrawn);
        Ok(events.into_iter().chain(gone.map(Event::Withdrew)).collect())
    }

    fn follow_contestant(&mut self, side: Side, contestant: &Contestant, at: Moment) -> Vec<Event> {
        let Some(old) = self.entrant(side) else { return Vec::new() };
        let mut new = contestant.seated;
        let mut events = Vec::new();
        if (new.entrant, new.tenure) == (old.entrant, old.tenure) {
            let is_awaited = new.is_awaited && !old.is_present();
            new = SeatedEntrant { has_appeared: new.has_appeared || old.has_appeared, is_awaited, ..old };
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
