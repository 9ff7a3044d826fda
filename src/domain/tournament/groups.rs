//! Round-robins in groups, whose best play one final round-robin.

use std::cmp::Reverse;

use super::{Pairing, Participation, Section, Standing, System, Tournament, berger};
use crate::domain::game::Moment;
use crate::domain::refusal::{Code, Refusal};
use crate::text::{Phrase, phrase};

const MAX_FINALISTS: usize = 40;

/// A part of a tournament that has a table of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Whole,
    /// Counted from 0.
    Group(usize),
    Final,
}

impl Stage {
    pub fn name(self) -> Option<Phrase> {
        match self {
            Self::Whole => None,
            Self::Group(index) => Some(phrase!("stage-group", number = index + 1)),
            Self::Final => Some(phrase!("stage-final")),
        }
    }
}

/// The rounds of a round-robin among some of the players.
fn rounds_among(players: &[usize], cycles: u32) -> Vec<Vec<[usize; 2]>> {
    let renumber = |games: Vec<[usize; 2]>| games.into_iter().map(|game| game.map(|index| players[index])).collect();
    berger::rounds(players.len(), cycles).into_iter().map(renumber).collect()
}

impl Tournament {
    /// Each group's players. They are dealt out in a snake, 1 2 3 3 2 1, into as few groups as hold them.
    fn groups(&self) -> Vec<Vec<usize>> {
        let System::Groups { size, .. } = self.format.system else { return Vec::new() };
        let count = self.field.len().div_ceil(size.max(1) as usize);
        let mut groups = vec![Vec::new(); count];
        for player in 0..self.field.len() {
            let (row, column) = (player / count, player % count);
            groups[if row.is_multiple_of(2) { column } else { count - 1 - column }].push(player);
        }
        groups
    }

    pub(super) fn group_rounds(&self) -> Result<Vec<Vec<[usize; 2]>>, Refusal> {
        let System::Groups { size, qualifiers, cycles } = self.format.system else { return Ok(Vec::new()) };
        let (groups, count) = (self.groups(), self.field.len());
        let smallest = groups.iter().map(Vec::len).min().unwrap_or(0);
        let refused = |why| Err(Code::NotAllowed.because(why));
        if groups.len() < 2 {
            return refused(phrase!("groups-only-one", count = count, size = size));
        } else if smallest <= qualifiers as usize {
            return refused(phrase!("groups-too-small", count = count, smallest = smallest, qualifiers = qualifiers));
        } else if groups.len() * qualifiers as usize > MAX_FINALISTS {
            return refused(phrase!("groups-final-too-large", groups = groups.len(), most = MAX_FINALISTS));
        }
        let mut rounds: Vec<Vec<_>> = Vec::new();
        for (index, games) in groups.iter().flat_map(|group| rounds_among(group, cycles).into_iter().enumerate()) {
            rounds.resize(rounds.len().max(index + 1), Vec::new());
            rounds[index].extend(games);
        }
        Ok(rounds)
    }

    /// How many rounds the groups have. The final's come after them.
    fn rounds_in_groups(&self) -> u32 {
        let System::Groups { size, cycles, .. } = self.format.system else { return u32::MAX };
        let largest = self.field.len().div_ceil(self.field.len().div_ceil(size.max(1) as usize).max(1));
        (largest.next_multiple_of(2) as u32).saturating_sub(1) * cycles
    }

    pub fn is_in_final(&self, pairing: &Pairing) -> bool {
        pairing.round > self.rounds_in_groups()
    }

    /// Starts the final, unless it has been played. A place in it goes to the next in a group where somebody has
    /// withdrawn, and to the higher seed where no tie-break decides.
    pub(super) fn pair_final(&mut self, at: Moment) {
        let System::Groups { qualifiers, cycles, .. } = self.format.system else { return };
        if !self.stages.is_empty() {
            return;
        }
        let is_playing = |&player: &usize| self.player(player).participation == Participation::Playing;
        let best = |section: &Section| {
            let players = section.standings.iter().map(|standing| standing.player);
            players.filter(is_playing).take(qualifiers as usize).collect::<Vec<_>>()
        };
        let mut finalists: Vec<_> = self.group_sections().iter().flat_map(best).collect();
        finalists.sort_unstable();
        if finalists.len() > 1 {
            rounds_among(&finalists, cycles).iter().for_each(|games| self.add_round(games, None, at));
            self.stages.push(finalists.into_iter().map(Some).collect());
        }
    }

    /// The table of the final once it has begun, and then those of the groups.
    pub(super) fn group_sections(&self) -> Vec<Section> {
        let finalists = self.stages.first().map(|stage| (Stage::Final, stage.iter().flatten().copied().collect()));
        let groups = self.groups().into_iter().enumerate().map(|(index, group)| (Stage::Group(index), group));
        finalists.into_iter().chain(groups).map(|(stage, players)| self.section(stage, &players)).collect()
    }

    /// The finalists as they stand in the final, and then the others by their rank and points in their groups.
    pub(super) fn group_standings(&self) -> Vec<Standing> {
        let (finals, groups): (Vec<_>, Vec<_>) =
            self.group_sections().into_iter().partition(|section| section.stage == Stage::Final);
        let mut table: Vec<_> = finals.into_iter().flat_map(|section| section.standings).collect();
        let mut others: Vec<_> = groups.into_iter().flat_map(|section| section.standings).collect();
        others.retain(|standing| table.iter().all(|finalist| finalist.player != standing.player));
        others.sort_by_key(|standing| (standing.rank, Reverse(standing.points), standing.player));
        for level in others.chunk_by(|a, b| (a.rank, a.points) == (b.rank, b.points)) {
            let rank = table.len() + 1;
            table.extend(level.iter().map(|standing| Standing { rank, ..standing.clone() }));
        }
        table
    }
}
