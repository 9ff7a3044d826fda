//! The table, with the tie-breaks of FIDE's regulations of March 2026. All counting is in whole numbers.

use std::cmp::Reverse;

use super::{Bye, ByeKind, Pairing, Score, Stage, System, Tiebreak, Tournament};
use crate::rules::Side;
use crate::text::{Phrase, phrase};

/// Every amount is in quarters of a point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub player: usize,
    /// Players who are level share a rank.
    pub rank: usize,
    pub points: u32,
    /// The number of rounds that were worth a win. This is a count, not quarters.
    pub wins: u32,
    pub sonneborn_berger: u32,
    /// Both Buchholz scores exist only in a Swiss.
    pub buchholz: Option<u32>,
    pub buchholz_cut1: Option<u32>,
    /// The Koya score exists only in a round-robin.
    pub koya: Option<u32>,
}

/// One table of a tournament.
pub struct Section {
    pub stage: Stage,
    /// The leader first.
    pub standings: Vec<Standing>,
}

/// One round of one player, once it has a result.
#[derive(Clone, Copy)]
struct RoundResult {
    round: u32,
    /// `None` for a bye.
    opponent: Option<usize>,
    halves: u32,
    is_played: bool,
}

impl RoundResult {
    /// A forfeit loss, or a bye that the pairing did not force.
    fn is_voluntary(self) -> bool {
        !self.is_played && self.halves < 2
    }
}

struct Results {
    /// Each player's results, in the order of the rounds.
    turnouts: Vec<Vec<RoundResult>>,
    halves: Vec<u32>,
}

impl Results {
    fn new<'a>(players: usize, pairings: impl Iterator<Item = &'a Pairing>, byes: &[Bye]) -> Self {
        let mut turnouts = vec![Vec::new(); players];
        for (pairing, score) in pairings.filter_map(|pairing| Some((pairing, pairing.result()?))) {
            for side in Side::BOTH {
                turnouts[pairing.players[side.index()]].push(RoundResult {
                    round: pairing.round,
                    opponent: Some(pairing.players[(!side).index()]),
                    halves: score.halves(side),
                    is_played: !matches!(score, Score::Forfeit(_)),
                });
            }
        }
        for &Bye { round, player, kind } in byes {
            turnouts[player].push(RoundResult {
                round,
                opponent: None,
                halves: ByeKind::halves(kind),
                is_played: false,
            });
        }
        turnouts.iter_mut().for_each(|own| own.sort_by_key(|turnout| turnout.round));
        let halves = turnouts.iter().map(|own| own.iter().map(|turnout| turnout.halves).sum()).collect();
        Self { turnouts, halves }
    }

    /// A player's half points against those who meet a condition.
    fn halves_against(&self, player: usize, counts: impl Fn(usize) -> bool) -> u32 {
        self.turnouts[player].iter().filter(|it| it.opponent.is_some_and(&counts)).map(|it| it.halves).sum()
    }

    /// What a player is worth to their opponents in a Swiss. Each bye after they have dropped out counts as a draw.
    fn adjusted_halves(&self, player: usize) -> u32 {
        let after_dropping_out = self.turnouts[player].iter().rev().take_while(|turnout| turnout.is_voluntary());
        self.halves[player] + after_dropping_out.filter(|it| it.opponent.is_none() && it.halves == 0).count() as u32
    }

    /// `count` is the number of players in the table.
    fn standing(&self, player: usize, count: usize, system: System, rounds: u32) -> Standing {
        let own = &self.turnouts[player];
        let points = self.halves[player];
        let value = |turnout: &RoundResult| match turnout.opponent {
            Some(opponent) if !system.is_swiss() => self.halves[opponent],
            Some(opponent) if turnout.is_played => self.adjusted_halves(opponent),
            Some(opponent) => self.adjusted_halves(opponent).min(points),
            None => points.min(rounds),
        };
        let buchholz = system.is_swiss().then(|| 2 * own.iter().map(value).sum::<u32>());
        let lowest_voluntary = own.iter().filter(|turnout| turnout.is_voluntary()).map(value).min();
        let cut = lowest_voluntary.or(own.iter().map(value).min()).unwrap_or(0);
        let koya = |cycles| {
            let half_of_possible = cycles * (count as u32 - 1);
            2 * self.halves_against(player, |opponent| self.halves[opponent] >= half_of_possible)
        };
        Standing {
            player,
            rank: 0,
            points: 2 * points,
            wins: own.iter().filter(|turnout| turnout.halves == 2).count() as u32,
            sonneborn_berger: own.iter().map(|turnout| value(turnout) * turnout.halves).sum(),
            buchholz,
            buchholz_cut1: buchholz.map(|buchholz| buchholz - 2 * cut),
            koya: match system {
                System::RoundRobin { cycles } | System::Groups { cycles, .. } => Some(koya(cycles)),
                _ => None,
            },
        }
    }

    /// Orders a group by its games among itself, and then each part that is still level by its own.
    fn split_by_encounters(&self, group: Vec<usize>) -> Vec<Vec<usize>> {
        let parts = split(&group, |player| self.halves_against(player, |opponent| group.contains(&opponent)));
        if parts.len() == 1 {
            parts
        } else {
            parts.into_iter().flat_map(|part| self.split_by_encounters(part)).collect()
        }
    }
}

/// Groups of players with the same amount, the greatest first.
fn split(group: &[usize], amount: impl Fn(usize) -> u32) -> Vec<Vec<usize>> {
    let mut sorted: Vec<_> = group.iter().map(|&player| (Reverse(amount(player)), player)).collect();
    sorted.sort_unstable();
    sorted.chunk_by(|a, b| a.0 == b.0).map(|part| part.iter().map(|&(_, player)| player).collect()).collect()
}

impl Standing {
    /// Returns a tie-break's amount, in quarters. The direct encounter has no amount of its own.
    pub fn amount(&self, tiebreak: Tiebreak) -> Option<u32> {
        match tiebreak {
            Tiebreak::Wins => Some(4 * self.wins),
            Tiebreak::SonnebornBerger => Some(self.sonneborn_berger),
            Tiebreak::Koya => self.koya,
            Tiebreak::Buchholz => self.buchholz,
            Tiebreak::BuchholzCut1 => self.buchholz_cut1,
            Tiebreak::DirectEncounter => None,
        }
    }
}

impl Tournament {
    /// Returns the standings, the leader first.
    pub fn standings(&self) -> Vec<Standing> {
        match self.format.system {
            System::Groups { .. } if self.started_at.is_some() => self.group_standings(),
            System::Knockout => self.knockout_standings(),
            _ => self.section(Stage::Whole, &Vec::from_iter(0..self.field.len())).standings,
        }
    }

    /// Returns the tables to show: one, or those of the final and the groups.
    pub fn sections(&self) -> Vec<Section> {
        match self.format.system {
            System::Groups { .. } if self.started_at.is_some() => self.group_sections(),
            _ => vec![Section { stage: Stage::Whole, standings: self.standings() }],
        }
    }

    /// Whether a game counts for a stage, if its players are in that.
    pub fn is_of_stage(&self, pairing: &Pairing, stage: Stage) -> bool {
        stage == Stage::Whole || self.is_in_final(pairing) == (stage == Stage::Final)
    }

    pub(super) fn section(&self, stage: Stage, players: &[usize]) -> Section {
        let is_among = |pairing: &&Pairing| stage == Stage::Whole || players.contains(&pairing.players[0]);
        let pairings = self.pairings.iter().filter(is_among).filter(|pairing| self.is_of_stage(pairing, stage));
        let results = Results::new(self.field.len(), pairings, &self.byes);
        let line = |player| results.standing(player, players.len(), self.format.system, self.rounds_paired());
        let lines: Vec<_> = (0..self.field.len()).map(line).collect();
        let mut groups = split(players, |player| lines[player].points);
        for &tiebreak in &self.format.tiebreaks {
            let parts = |group: Vec<usize>| match tiebreak {
                Tiebreak::DirectEncounter => results.split_by_encounters(group),
                _ => split(&group, |player| lines[player].amount(tiebreak).unwrap_or(0)),
            };
            groups = groups.into_iter().flat_map(parts).collect();
        }
        let mut table = Vec::new();
        for group in groups {
            let rank = table.len() + 1;
            table.extend(group.into_iter().map(|player| Standing { rank, ..lines[player].clone() }));
        }
        Section { stage, standings: table }
    }

    /// In a team match: each team's name, and its points in quarters.
    pub fn team_scores(&self, standings: &[Standing]) -> Vec<(&str, u32)> {
        if !matches!(self.format.system, System::TeamMatch { .. }) {
            return Vec::new();
        }
        let points =
            |players: Vec<usize>| standings.iter().filter(|it| players.contains(&it.player)).map(|it| it.points).sum();
        self.teams().into_iter().map(|team| team.as_str()).zip(self.line_ups().into_iter().map(points)).collect()
    }

    /// Describes a standing, as in "Place 3 of 12, with 7.5 points."
    pub fn describe_standing(&self, standing: &Standing) -> Phrase {
        let points = self.shown_points(standing.points).to_string();
        phrase!("tournament-place", rank = standing.rank, players = self.field.len(), points = points)
    }

    /// `write` gives a name as it is to be shown.
    pub fn describe_winners(&self, write: fn(&str) -> String) -> Phrase {
        const MOST: usize = 5;
        let winners = self.winners();
        let names: Vec<_> = winners.iter().take(MOST).map(|name| write(name.unwrap_or("?"))).collect();
        let more = if winners.len() > MOST { ", …" } else { "" };
        if winners.is_empty() {
            return phrase!("tournament-no-winner");
        }
        phrase!("tournament-winners", count = winners.len(), names = names.join(", ") + more)
    }

    /// The names of the players or teams who have won, once it is over.
    pub fn winners(&self) -> Vec<Option<&str>> {
        let standings = if self.finished_at.is_some() { self.standings() } else { return Vec::new() };
        if self.format.system == System::Knockout {
            return Vec::from_iter(self.champion().map(|player| self.player(player).name()));
        } else if standings.iter().all(|standing| standing.points == 0) {
            return Vec::new();
        }
        let teams = self.team_scores(&standings);
        match teams.iter().map(|&(_, points)| points).max() {
            Some(most) => teams.into_iter().filter(|&(_, points)| points == most).map(|(team, _)| Some(team)).collect(),
            None => standings.iter().filter(|it| it.rank == 1).map(|it| self.player(it.player).name()).collect(),
        }
    }
}
