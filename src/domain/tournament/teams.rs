//! A team match: its two teams, their boards, and what their captains may do.

use super::{Decision, Entry, Occasion, Status, Tournament, TournamentCommand};
use crate::domain::names::Name;
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

impl Tournament {
    /// The teams of a team match, in the order in which they first come.
    pub fn teams(&self) -> Vec<&Name> {
        let mut teams: Vec<&Name> = Vec::new();
        for team in self.starters().filter_map(|player| self.player(player).team.as_ref()) {
            if !teams.iter().any(|other| other.is_like(team)) {
                teams.push(team);
            }
        }
        teams
    }

    /// Each team's players, in the order of their boards.
    pub fn line_ups(&self) -> Vec<Vec<usize>> {
        let of_team = |team| self.starters().filter(|&player| self.is_in_team(player, team)).collect();
        self.teams().into_iter().map(of_team).collect()
    }

    /// The first team has White on the odd boards, and then on the even ones.
    pub(super) fn boards(&self, cycles: u32) -> Result<Vec<Vec<[usize; 2]>>, Refusal> {
        let line_ups = self.line_ups();
        let ([first, second], [home, away]) = (&line_ups[..], &self.teams()[..]) else {
            return Err(Code::NotAllowed.because(phrase!("tournament-needs-two-teams")));
        };
        if first.len() != second.len() {
            return Err(Code::NotAllowed.because(phrase!(
                "tournament-teams-unequal",
                first = home.as_str(),
                first_count = first.len(),
                second = away.as_str(),
                second_count = second.len()
            )));
        }
        let round = |cycle: usize| {
            let game = |(board, (&a, &b)): (usize, _)| if (board + cycle).is_multiple_of(2) { [a, b] } else { [b, a] };
            first.iter().zip(second).enumerate().map(game).collect()
        };
        Ok((0..cycles as usize).map(round).collect())
    }

    /// Refuses a third team. One that has only a captain so far counts.
    pub(super) fn check_team(&self, team: &Name) -> Result<(), Refusal> {
        let mut teams = self.teams();
        for captained in self.serving().filter_map(|(_, official)| official.team.as_ref()) {
            if !teams.iter().any(|other| other.is_like(captained)) {
                teams.push(captained);
            }
        }
        match teams[..] {
            [first, second, ..] if !first.is_like(team) && !second.is_like(team) => {
                let why = phrase!("entry-third-team", first = first.as_str(), second = second.as_str());
                Err(Refusal::invalid("team", why))
            }
            _ => Ok(()),
        }
    }

    pub fn is_in_team(&self, player: usize, team: &Name) -> bool {
        self.player(player).team.as_ref().is_some_and(|own| own.is_like(team))
    }

    /// Until the start, a captain enters, drops and orders the players of their own team.
    pub(super) fn act_as_captain(&mut self, index: usize, command: &TournamentCommand, occasion: Occasion) -> Decision {
        let refused = || Code::NotAllowed.because(phrase!("captain-own-team"));
        let team = self.officials[index].team.clone().filter(|_| self.status() == Status::Open).ok_or_else(refused)?;
        let in_team = |entry: &Entry| match &entry.team {
            Some(other) if !other.is_like(&team) => Err(refused()),
            _ => Ok(Entry { team: Some(team.clone()), ..entry.clone() }),
        };
        match command {
            TournamentCommand::Enter(entry) => self.enter(&in_team(entry)?, occasion),
            TournamentCommand::EnterAll(entries) => {
                self.enter_all(&entries.iter().map(in_team).collect::<Result<Vec<_>, _>>()?, occasion)
            }
            TournamentCommand::LineUp(players) => self.line_up(players, Some(&team)),
            TournamentCommand::Withdraw { player, annuls: false, note } => {
                let player =
                    Some(self.numbered(*player)?).filter(|&it| self.is_in_team(it, &team)).ok_or_else(refused)?;
                self.dismiss(player, false, note.as_ref(), occasion.at.now)
            }
            _ => Err(refused()),
        }
    }

    /// Orders a team's boards. Its players swap their numbers among themselves. `own` is a captain's team.
    pub(super) fn line_up(&mut self, numbers: &[u32], own: Option<&Name>) -> Decision {
        if self.status() != Status::Open {
            return Err(Code::NotAllowed.because(phrase!("tournament-terms-fixed")));
        }
        let invalid = || Refusal::invalid("players", phrase!("captain-whole-team"));
        let players = numbers.iter().map(|&number| self.numbered(Some(number)).map_err(|_| invalid()));
        let players = players.collect::<Result<Vec<_>, _>>()?;
        let mut sorted = players.clone();
        sorted.sort_unstable();
        if !self.line_ups().contains(&sorted) {
            return Err(invalid());
        } else if own.is_some_and(|own| !players.iter().all(|&player| self.is_in_team(player, own))) {
            return Err(Code::NotAllowed.because(phrase!("captain-own-team")));
        }
        let ids: Vec<_> = players.into_iter().map(|player| self.field[player]).collect();
        sorted.into_iter().zip(ids).for_each(|(player, id)| self.field[player] = id);
        Ok(Vec::new())
    }
}
