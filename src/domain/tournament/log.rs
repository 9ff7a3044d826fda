//! The record of what has been decided in a tournament, which everybody can read.

use jiff::Timestamp;

use super::{EntrantId, Score, Tournament};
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
    /// The games that were forfeited before this substitute came are started anew.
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
}

impl LogEntry {
    /// The organiser's reason for an act. A refusal is about the field `note`.
    pub fn parse_note(text: Option<&str>) -> Result<Option<Comment>, Refusal> {
        Comment::parse_up_to(MAX_NOTE_CHARACTERS, text.unwrap_or_default()).map_err(|why| Refusal::invalid("note", why))
    }
}

impl Tournament {
    pub(super) fn note(&mut self, act: Act, note: Option<&Comment>, now: Timestamp) {
        self.log.push(LogEntry { at: now, act, note: note.cloned() });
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
        }
    }

    /// Describes a game, as in "Ada – Bo, round 2".
    pub fn describe_game(&self, index: usize) -> Phrase {
        let pairing = &self.pairings[index];
        let [white, black] = self.contestants_of(pairing).map(|id| self.name_of(id));
        phrase!("tournament-game", white = white, black = black, round = pairing.round)
    }
}
