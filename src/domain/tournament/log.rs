//! The record of what has been decided in a tournament, which everybody can read.

use jiff::Timestamp;

use super::{EntrantId, Pairing, Reader, Score, Tournament};
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::text::{Phrase, instant, phrase};

const MAX_NOTE_CHARACTERS: usize = 300;
const MAX_ENTRIES: usize = 5000;
const MAX_ANNOUNCEMENTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub at: Timestamp,
    pub act: Act,
    /// The organiser's reason, or the text of an announcement.
    pub note: Option<Comment>,
    /// The organiser or official who has decided it.
    pub by: Option<Reader>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Started,
    Announced,
    /// `game` is an index of the pairings. With an `earlier` result, it is a correction.
    Ruled {
        game: usize,
        score: Score,
        earlier: Option<Score>,
    },
    EnteredLate(EntrantId),
    /// The entrant took their invitation under another name than they were entered with.
    Renamed(EntrantId),
    /// The organiser has corrected their name or address.
    Amended(EntrantId),
    /// Their place has passed to another link or address, through the organiser.
    NewLink(EntrantId),
    /// The entrant has withdrawn by their own wish.
    Left(EntrantId),
    Withdrawn(EntrantId),
    Annulled(EntrantId),
    Absent(EntrantId),
    Returned(EntrantId),
    GivenBye(EntrantId),
    /// In format 6: the games that were forfeited before this substitute came were started anew.
    Replayed(EntrantId),
    Substituted {
        former: EntrantId,
        substitute: EntrantId,
    },
    ClosingMoved(Option<Timestamp>),
    /// The operator has deleted the game at this index of the pairings while it was running.
    GameDeleted(usize),
    /// A Swiss has ended before its last round.
    EndedEarly,
    /// A withdrawal was undone or its place filled, and the games that it forfeited go on.
    Restored(EntrantId),
    /// The game at this index of the pairings goes on.
    Reinstated(usize),
    RulingUndone(usize),
    ByeUndone(EntrantId),
    Rerated {
        entrant: EntrantId,
        earlier: Option<u32>,
        rating: Option<u32>,
    },
    /// The two have changed places in the round that was being looked over.
    Swapped(EntrantId, EntrantId),
    ChatSet(bool),
    /// The official at this index.
    Appointed(usize),
    Dismissed(usize),
    DeletionPlanned(Option<Timestamp>),
}

impl Act {
    /// Whether somebody decides it. Anything else only follows from a result.
    pub(super) fn is_decision(self) -> bool {
        !matches!(self, Self::Absent(_) | Self::EndedEarly)
    }

    /// Whether the next round of a Swiss may have to be paired otherwise after it.
    fn bears_on_pairing(self) -> bool {
        use Act::*;
        matches!(
            self,
            Ruled { .. }
                | RulingUndone(_)
                | Reinstated(_)
                | GivenBye(_)
                | ByeUndone(_)
                | Substituted { .. }
                | EnteredLate(_)
                | Left(_)
                | Withdrawn(_)
                | Absent(_)
                | Returned(_)
                | Restored(_)
        )
    }
}

impl LogEntry {
    /// The organiser's reason for an act. A refusal is about the field `note`.
    pub fn parse_note(text: Option<&str>) -> Result<Option<Comment>, Refusal> {
        Comment::parse_up_to(MAX_NOTE_CHARACTERS, text.unwrap_or_default()).map_err(|why| Refusal::invalid("note", why))
    }
}

impl Tournament {
    pub(super) fn note(&mut self, act: Act, note: Option<&Comment>, now: Timestamp) {
        self.draft.take_if(|_| act.bears_on_pairing());
        self.log.push(LogEntry { at: now, act, note: note.cloned(), by: None });
    }

    pub(super) fn note_if_room(&mut self, act: Act, note: Option<&Comment>, now: Timestamp) -> Result<(), Refusal> {
        self.check_room_in_log(act).map(|()| self.note(act, note, now))
    }

    /// The name of whoever has made a decision, where there is more than one who could have.
    pub fn author(&self, entry: &LogEntry) -> Option<Phrase> {
        let office = self.place(entry.by.filter(|_| !self.officials.is_empty())?)?;
        Some(match (office.name(), entry.by) {
            (Some(name), _) => phrase!("player-name", name = name),
            (None, Some(Reader::Organiser)) => phrase!("log-by-organiser"),
            (None, _) => phrase!("official-unnamed"),
        })
    }

    /// Refuses an act that can be repeated without end, once the log is full. A game can always be given its first
    /// result.
    pub(super) fn check_room_in_log(&self, act: Act) -> Result<(), Refusal> {
        let why = match act {
            Act::Ruled { earlier: None, .. } => return Ok(()),
            _ if self.log.len() >= MAX_ENTRIES => phrase!("tournament-log-full", most = MAX_ENTRIES),
            Act::Announced if self.announcements().count() >= MAX_ANNOUNCEMENTS => {
                phrase!("tournament-announcements-full", most = MAX_ANNOUNCEMENTS)
            }
            _ => return Ok(()),
        };
        Err(Code::NotAllowed.because(why))
    }

    /// Returns the announcements, the newest first.
    pub fn announcements(&self) -> impl Iterator<Item = &LogEntry> {
        self.log.iter().rev().filter(|entry| entry.act == Act::Announced)
    }

    pub fn describe_act(&self, act: Act) -> Phrase {
        let about = |text, id| phrase!(text, player = self.name_of(id));
        let official = |index: usize| match self.officials[index].place.name() {
            Some(name) => phrase!("player-name", name = name),
            None => phrase!("official-unnamed"),
        };
        match act {
            Act::Started => phrase!("log-started"),
            Act::GameDeleted(game) => phrase!("log-game-deleted", number = game + 1),
            Act::Announced => phrase!("log-announced"),
            Act::Ruled { game, score, earlier } => {
                let (title, result) = (self.describe_game(game), score.id());
                match earlier {
                    Some(earlier) => phrase!("log-corrected", game = title, earlier = earlier.id(), result = result),
                    None => phrase!("log-adjudicated", game = title, result = result),
                }
            }
            Act::EnteredLate(id) => about("log-entered-late", id),
            Act::Renamed(id) => about("log-renamed", id),
            Act::Left(id) => about("log-left", id),
            Act::Withdrawn(id) => about("log-withdrawn", id),
            Act::Annulled(id) => about("log-annulled", id),
            Act::Absent(id) => about("log-absent", id),
            Act::Returned(id) => about("log-returned", id),
            Act::Replayed(id) => about("log-replayed", id),
            Act::GivenBye(id) => about("log-bye", id),
            Act::Amended(id) => about("log-amended", id),
            Act::NewLink(id) => about("log-new-link", id),
            Act::Substituted { former, substitute } => {
                phrase!("log-substituted", former = self.name_of(former), player = self.name_of(substitute))
            }
            Act::ClosingMoved(Some(at)) => phrase!("log-closing-moved", at = instant(at)),
            Act::ClosingMoved(None) => phrase!("log-closing-lifted"),
            Act::EndedEarly => phrase!("log-ended-early"),
            Act::Restored(id) => about("log-restored", id),
            Act::Reinstated(game) => phrase!("log-reinstated", game = self.describe_game(game)),
            Act::RulingUndone(game) => phrase!("log-ruling-undone", game = self.describe_game(game)),
            Act::ByeUndone(id) => about("log-bye-undone", id),
            Act::Rerated { entrant, earlier, rating } => {
                let [earlier, rating] = [earlier, rating].map(|it| it.map_or("–".into(), |it| it.to_string()));
                phrase!("log-rerated", player = self.name_of(entrant), earlier = earlier, rating = rating)
            }
            Act::Swapped(one, other) => phrase!("log-swapped", player = self.name_of(one), other = self.name_of(other)),
            Act::ChatSet(true) => phrase!("log-chat-on"),
            Act::ChatSet(false) => phrase!("log-chat-off"),
            Act::Appointed(index) => match &self.officials[index].team {
                Some(team) => phrase!("log-captain", name = official(index), team = team.as_str()),
                None => phrase!("log-appointed", name = official(index)),
            },
            Act::Dismissed(index) => phrase!("log-dismissed", name = official(index)),
            Act::DeletionPlanned(Some(at)) => phrase!("log-deletion", at = instant(at)),
            Act::DeletionPlanned(None) => phrase!("log-deletion-off"),
        }
    }

    /// Describes a game, as in "Ada – Bo, round 2".
    pub fn describe_game(&self, index: usize) -> Phrase {
        self.describe_pairing(&self.pairings[index], |id| self.name_of(id))
    }

    /// `name` gives an entrant's name as it is to be shown.
    pub fn describe_pairing(&self, pairing: &Pairing, name: impl Fn(EntrantId) -> Phrase) -> Phrase {
        let [white, black] = self.contestants_of(pairing).map(name);
        match self.format.system.is_friendly() {
            true => phrase!("friendly-game", white = white, black = black),
            false => phrase!("tournament-game", white = white, black = black, round = pairing.round),
        }
    }
}
