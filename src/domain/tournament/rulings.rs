//! An arbiter's decisions about one game, and undoing them.

use jiff::Timestamp;
use uuid::Uuid;

use super::{Act, Bulletin, BulletinKind, Decision, Participation, Score, Tournament};
use crate::domain::game::{Resumption, check_seconds};
use crate::domain::names::Comment;
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// Each player's rank in a finished tournament, and how the first team's points compare with the second's.
pub(super) struct FinalTable {
    ranks: Vec<usize>,
    leading_team: Option<std::cmp::Ordering>,
}

impl FinalTable {
    fn winners(&self) -> impl PartialEq {
        (self.ranks.iter().map(|&rank| rank == 1).collect::<Vec<_>>(), self.leading_team)
    }
}

impl Tournament {
    /// Ends a running game, or corrects the score of a finished one.
    pub(super) fn rule(&mut self, index: usize, score: Score, note: Option<&Comment>, now: Timestamp) -> Decision {
        let earlier = self.pairings[index].result();
        if earlier == Some(score) {
            return Ok(Vec::new());
        }
        self.note_if_room(Act::Ruled { game: index, score, earlier }, note, now)?;
        (self.pairings[index].ruling, self.pairings[index].is_behind) = (Some(score), true);
        Ok(self.note_result(index, now))
    }

    /// The rulings on a game that have not been undone, the latest first, each with the result before it.
    fn rulings_on(&self, index: usize) -> impl Iterator<Item = (Score, Option<Score>, Option<&Comment>)> {
        let undoings = [Act::Reinstated(index), Act::RulingUndone(index)];
        let standing = self.log.iter().rev().take_while(move |entry| !undoings.contains(&entry.act));
        standing.filter_map(move |entry| match entry.act {
            Act::Ruled { game, score, earlier } if game == index => Some((score, earlier, entry.note.as_ref())),
            _ => None,
        })
    }

    /// The latest ruling on a game, with its reason.
    pub(super) fn ruling_on(&self, index: usize) -> Option<(Score, Option<&Comment>)> {
        self.rulings_on(index).next().map(|(score, _, note)| (score, note))
    }

    /// Whether a ruling stands that can be undone by itself. An annulment goes with its withdrawal.
    pub fn has_ruling(&self, index: usize) -> bool {
        let pairing = &self.pairings[index];
        pairing.ruling.is_some()
            && self.ruling_on(index).is_some()
            && !pairing.players.iter().any(|&player| self.is_annulled(self.field[player]))
    }

    /// Whether undoing the rulings on a game would have it go on.
    pub fn was_ended_by_ruling(&self, index: usize) -> bool {
        self.rulings_on(index).any(|(_, earlier, _)| earlier.is_none())
    }

    pub fn check_can_undo(&self, index: usize) -> Result<(), Refusal> {
        if !self.has_ruling(index) {
            return Err(Code::NotAllowed.because(phrase!("ruling-none")));
        }
        if self.was_ended_by_ruling(index) { self.check_can_go_on(index) } else { Ok(()) }
    }

    /// Undoes every ruling on a game. It goes on if one of them has ended it, and else has its own result again.
    pub(super) fn undo_ruling(&mut self, index: usize, now: Timestamp) -> Decision {
        self.check_can_undo(index)?;
        if self.was_ended_by_ruling(index) {
            self.resume(index, None);
        }
        self.note_if_room(Act::RulingUndone(index), None, now)?;
        (self.pairings[index].ruling, self.pairings[index].is_behind) = (None, true);
        Ok(self.note_result(index, now))
    }

    /// The caller has checked that the game itself can go on.
    pub(super) fn reinstate(
        &mut self,
        index: usize,
        seconds: Option<u32>,
        note: Option<&Comment>,
        now: Timestamp,
    ) -> Decision {
        seconds.map(|seconds| check_seconds("seconds", seconds, 1)).transpose()?;
        self.check_can_go_on(index)?;
        self.note_if_room(Act::Reinstated(index), note, now)?;
        self.resume(index, seconds);
        Ok(self.note_result(index, now))
    }

    /// Refuses to have a game go on that would be forfeited again at once, or that a later stage was paired from.
    pub fn check_can_go_on(&self, index: usize) -> Result<(), Refusal> {
        let has_left = |&player: &usize| self.player(player).participation == Participation::Withdrawn;
        let why = match self.pairings[index].players.iter().find(|player| has_left(player)) {
            Some(&player) => phrase!("reinstate-withdrawn", player = self.name_of(self.field[player])),
            None if !self.is_in_present_stage(index) => phrase!("reinstate-too-late"),
            None => return Ok(()),
        };
        Err(Code::NotAllowed.because(why))
    }

    /// Takes a game's result away, and has it go on. That opens a finished tournament again.
    pub(super) fn resume(&mut self, index: usize, seconds: Option<u32>) {
        let pairing = &mut self.pairings[index];
        pairing.resumption = Resumption { count: pairing.resumption.count + 1, seconds };
        (pairing.played, pairing.ruling, pairing.ended, pairing.is_behind) = (None, None, None, true);
        (self.finished_at, self.draft) = (None, None);
    }

    /// Closes a running game that the operator deletes, with no point for either side and no blame. The organiser can
    /// correct that.
    pub fn write_off(&mut self, game: Uuid, now: Timestamp) {
        let Some(index) = self.pairings.iter().position(|it| it.game == game && it.result().is_none()) else { return };
        let pairing = &mut self.pairings[index];
        pairing.ruling = Some(Score::Forfeit(None));
        pairing.ended = Some((now, pairing.players.map(|player| self.field[player])));
        self.note(Act::GameDeleted(index), None, now);
    }

    pub(super) fn final_table(&self) -> Option<FinalTable> {
        self.finished_at?;
        let mut standings = self.standings();
        let leading_team = match self.team_scores(&standings)[..] {
            [(_, first), (_, second)] => Some(first.cmp(&second)),
            _ => None,
        };
        standings.sort_by_key(|standing| standing.player);
        Some(FinalTable { ranks: standings.iter().map(|standing| standing.rank).collect(), leading_team })
    }

    /// After a command in a finished tournament: tells those whose last mail has become wrong. If a knock-out's final
    /// is now level, it goes on instead.
    pub(super) fn revise(&mut self, earlier: &FinalTable) -> Vec<Bulletin> {
        if self.has_open_tie() {
            self.finished_at = None;
        }
        let Some(table) = self.final_table() else { return Vec::new() };
        let has_new_winner = table.winners() != earlier.winners();
        let told = self.players_left().filter(|&player| has_new_winner || table.ranks[player] != earlier.ranks[player]);
        told.map(|player| Bulletin::to_entrant(self.field[player], BulletinKind::Revised)).collect()
    }
}
