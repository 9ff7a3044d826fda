//! A tournament: its entrants, their pairings and results, and a log of what its organiser has done. Pure.
//!
//! Its games are stored apart from it. `games.rs` has what passes between them.

mod access;
mod appeals;
mod berger;
mod commands;
mod corrections;
mod departures;
mod entrant;
mod entries;
pub mod exports;
mod format;
mod friendlies;
mod games;
mod groups;
mod knockout;
mod log;
mod news;
mod rounds;
mod rulings;
mod score;
mod settings;
mod soundness;
mod staff;
mod standings;
mod swiss;
mod swiss_rounds;
mod teams;
#[cfg(test)]
pub mod tests;

pub use access::{TournamentGrant, TournamentRole, TournamentViewer};
pub use appeals::{Appeal, NewAppeal};
pub use commands::TournamentCommand;
pub use corrections::Correction;
pub use entrant::{Entrant, EntrantId, Entry, MAX_RATING, Participation};
pub use format::{Format, MAX_PLAYERS, System, Tiebreak};
pub use groups::Stage;
use jiff::Timestamp;
pub use knockout::{Tie as KnockoutTie, Verdict};
pub use log::{Act, LogEntry};
pub use news::News;
pub use score::Score;
pub use settings::{Changes, DELETION_NOTICE};
pub use standings::{Section, Standing};
pub use swiss_rounds::Draft;
use uuid::Uuid;

use super::game::{Moment, Resumption};
use super::names::Name;
use super::official::Official;
use super::refusal::Refusal;
use crate::domain::people::{Generation, Newcomer, Place, PlaceId, PlaceKind, Typist};
use crate::text::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: Uuid,
    pub created_at: Timestamp,
    /// Rises with every change.
    pub revision: u32,
    pub name: Name,
    pub format: Format,
    pub club: Option<Uuid>,
    pub organiser: Place,
    pub officials: Vec<Official>,
    /// The generation of the public link and of the sign-up link.
    pub public: Generation,
    /// In a club: the tournament whose next season this is.
    pub follows: Option<Uuid>,
    /// Everybody who has ever entered or applied. An `EntrantId` is an index of this list, so nobody is removed.
    pub entrants: Vec<Entrant>,
    /// Who has each player's number. A *player* is an index of this, and is shown counting from 1.
    pub field: Vec<EntrantId>,
    /// The pairings, in the order of their rounds. A game's number is its index, counting from 1.
    pub pairings: Vec<Pairing>,
    pub byes: Vec<Bye>,
    pub log: Vec<LogEntry>,
    /// Who has begun each stage that is paired from the one before: the final after groups, or each round of a
    /// knock-out, in the order of its bracket. `None` is a place that nobody has.
    pub stages: Vec<Vec<Option<usize>>>,
    /// The next round of a Swiss, while the organiser looks it over.
    pub draft: Option<Draft>,
    pub appeals: Vec<Appeal>,
    /// When the tournament is to be deleted, once its players have been given notice.
    pub delete_at: Option<Timestamp>,
    pub started_at: Option<Timestamp>,
    /// When the latest games were started.
    pub paired_at: Option<Timestamp>,
    pub finished_at: Option<Timestamp>,
    /// When the entrants who have not appeared are to be reminded. `None` once they have been.
    pub remind_at: Option<Timestamp>,
    /// The closing date that the organiser has been told of.
    pub noted_closing: Option<Timestamp>,
    /// A Swiss that cannot be paired waits until this time for those who have forfeited to come back.
    pub stalled_until: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Open,
    Running,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: u32,
    /// White and Black.
    pub players: [usize; 2],
    pub game: Uuid,
    pub spectator: Generation,
    /// How the game itself ended.
    pub played: Option<Score>,
    /// The organiser's ruling, which takes precedence over `played`.
    pub ruling: Option<Score>,
    /// When it first had a result, and who were its players then.
    pub ended: Option<(Timestamp, [EntrantId; 2])>,
    pub resumption: Resumption,
    /// Whether the game has yet to follow a change here.
    pub is_behind: bool,
}

/// A round in which a player has no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bye {
    pub round: u32,
    pub player: usize,
    pub kind: ByeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByeKind {
    /// Left over in a Swiss round, for a full point.
    Pairing,
    Half,
    /// Resting, withdrawn or not yet entered.
    Zero,
}

/// Something that the organiser or an entrant should be told by mail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bulletin {
    pub to: Reader,
    pub kind: BulletinKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    Organiser,
    /// The official at this index.
    Official(usize),
    Entrant(EntrantId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BulletinKind {
    Link,
    Games,
    Reminder,
    /// The announcement at this index of the log.
    Announcement(usize),
    Removed,
    /// For the address that an entrant had before the organiser gave their place to another link.
    Replaced,
    Absent,
    End,
    Applicants,
    /// For the organiser: a player has left.
    Left,
    Closing,
    /// For the organiser: games have been forfeited by both players.
    NoShows,
    /// For the organiser: a round waits to be looked over.
    Draft,
    /// For the organiser, the appeal with this number. For its writer, the answer.
    Appeal(usize),
    /// A correction has changed the final table.
    Revised,
    Deletion,
}

pub type Decision = Result<Vec<Bulletin>, Refusal>;

/// What a command may need from the world.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub at: Moment,
    /// Whom the mail to a new address counts against.
    pub typist: Option<Typist>,
}

#[derive(Clone, Debug)]
pub struct NewTournament {
    pub name: Name,
    pub format: Format,
    pub club: Option<Uuid>,
    pub organiser: Newcomer,
    pub follows: Option<Uuid>,
    pub entries: Vec<Entry>,
}

impl Occasion {
    /// A new place of a tournament or a club. `index` tells it from the others that are made at this moment.
    pub fn place(self, owner: Uuid, index: usize, kind: PlaceKind, who: Newcomer) -> Place {
        let mut place = Place::new(PlaceId::new(owner, index, self.at.fresh), kind, who, self.at.fresh);
        place.note_typist(self.typist);
        place
    }

    pub fn office(self, owner: Uuid, who: Newcomer) -> Place {
        self.place(owner, usize::MAX, PlaceKind::Office, who)
    }
}

impl Pairing {
    pub fn result(&self) -> Option<Score> {
        self.ruling.or(self.played)
    }
}

impl Tournament {
    /// Only the organiser is mailed. The players hear of it when it starts.
    pub fn create(id: Uuid, new: NewTournament, occasion: Occasion) -> Result<(Self, Vec<Bulletin>), Refusal> {
        new.format.check(occasion.at.now)?;
        let mut tournament = Self {
            id,
            created_at: occasion.at.now,
            revision: 0,
            name: new.name,
            format: new.format,
            club: new.club,
            organiser: occasion.office(id, new.organiser),
            officials: Vec::new(),
            public: Generation::FIRST,
            follows: new.follows,
            stages: Vec::new(),
            draft: None,
            appeals: Vec::new(),
            delete_at: None,
            entrants: Vec::new(),
            field: Vec::new(),
            pairings: Vec::new(),
            byes: Vec::new(),
            log: Vec::new(),
            started_at: None,
            paired_at: None,
            finished_at: None,
            remind_at: None,
            noted_closing: None,
            stalled_until: None,
        };
        tournament.enter_all(&new.entries, occasion)?;
        tournament.seed();
        Ok((tournament, vec![Bulletin { to: Reader::Organiser, kind: BulletinKind::Link }]))
    }

    pub fn status(&self) -> Status {
        match (self.started_at, self.finished_at) {
            (None, _) => Status::Open,
            (Some(_), None) => Status::Running,
            (Some(_), Some(_)) => Status::Finished,
        }
    }

    /// The earliest round that is not over, or else the last.
    pub fn round(&self) -> Option<u32> {
        let unfinished = self.pairings.iter().find(|pairing| pairing.result().is_none());
        unfinished.or(self.pairings.last()).map(|pairing| pairing.round)
    }

    /// How many rounds have been paired.
    pub fn rounds_paired(&self) -> u32 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    pub fn entrant(&self, id: EntrantId) -> &Entrant {
        &self.entrants[id]
    }

    /// The entrant who has a player's number now.
    pub fn player(&self, player: usize) -> &Entrant {
        self.entrant(self.field[player])
    }

    pub fn player_of(&self, id: EntrantId) -> Option<usize> {
        self.field.iter().position(|&other| other == id)
    }

    /// Returns an entrant's name, or a placeholder if the name has been erased.
    pub fn name_of(&self, id: EntrantId) -> Phrase {
        match &self.entrant(id).place.name {
            Some(name) => phrase!("player-name", name = name.as_str()),
            None => phrase!("tournament-unnamed"),
        }
    }

    pub fn place(&self, reader: Reader) -> Option<&Place> {
        match reader {
            Reader::Organiser => Some(&self.organiser),
            Reader::Official(index) => self.officials.get(index).map(|official| &official.place),
            Reader::Entrant(id) => self.entrants.get(id).map(|entrant| &entrant.place),
        }
    }

    pub fn place_mut(&mut self, reader: Reader) -> Option<&mut Place> {
        match reader {
            Reader::Organiser => Some(&mut self.organiser),
            Reader::Official(index) => self.officials.get_mut(index).map(|official| &mut official.place),
            Reader::Entrant(id) => self.entrants.get_mut(id).map(|entrant| &mut entrant.place),
        }
    }

    /// Returns everybody's place, with the organiser's first.
    pub fn places(&self) -> impl Iterator<Item = (Reader, &Place)> {
        let entrants = self.entrants.iter().enumerate().map(|(id, entrant)| (Reader::Entrant(id), &entrant.place));
        let officials = self.officials.iter().enumerate().map(|(index, it)| (Reader::Official(index), &it.place));
        [(Reader::Organiser, &self.organiser)].into_iter().chain(officials).chain(entrants)
    }

    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        let officials = self.officials.iter_mut().map(|official| &mut official.place);
        let entrants = self.entrants.iter_mut().map(|entrant| &mut entrant.place);
        [&mut self.organiser].into_iter().chain(officials).chain(entrants)
    }

    /// Returns a player's pairings, each with its index.
    pub fn pairings_of(&self, player: usize) -> impl Iterator<Item = (usize, &Pairing)> {
        self.pairings.iter().enumerate().filter(move |(_, pairing)| pairing.players.contains(&player))
    }

    /// The players who have not withdrawn.
    pub fn players_left(&self) -> impl Iterator<Item = usize> {
        (0..self.field.len()).filter(|&player| self.player(player).participation == Participation::Playing)
    }

    fn tell_players(&self, kind: BulletinKind) -> Vec<Bulletin> {
        self.players_left().map(|player| Bulletin::to_entrant(self.field[player], kind)).collect()
    }
}

impl Bulletin {
    pub fn to_entrant(id: EntrantId, kind: BulletinKind) -> Self {
        Self { to: Reader::Entrant(id), kind }
    }
}
