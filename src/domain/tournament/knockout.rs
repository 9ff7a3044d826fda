//! A seeded knock-out. Each tie is two games at once, two more if those leave it level, and then the higher seed's.

use std::cmp::{Ordering, Reverse};

use super::{Pairing, Participation, Score, Stage, Standing, System, Tournament};
use crate::domain::game::Moment;
use crate::text::{Phrase, phrase};

const MAX_GAMES: usize = 4;

/// Two places of the bracket, of which one goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    /// `None` is a bye, or a place that has yet to be won.
    pub players: [Option<usize>; 2],
    /// The indexes of its pairings.
    pub games: Vec<usize>,
    /// Each player's score, in half points.
    pub halves: [u32; 2],
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    GoesOn(usize),
    /// Both have withdrawn, or have forfeited every game.
    NobodyGoesOn,
}

impl Verdict {
    pub fn winner(self) -> Option<usize> {
        if let Self::GoesOn(player) = self { Some(player) } else { None }
    }
}

/// The seeds from the top of a bracket to its foot, so that the best meet last: 0 7 3 4 1 6 2 5.
fn seeding(size: usize) -> Vec<usize> {
    match size {
        ..=1 => vec![0],
        _ => seeding(size / 2).into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect(),
    }
}

impl Tie {
    /// Names a round of the bracket that has so many ties.
    pub fn name_of_round(ties: usize) -> Phrase {
        phrase!("knockout-round", players = 2 * ties)
    }
}

impl Tournament {
    pub(super) fn draw_bracket(&mut self, at: Moment) {
        let count = self.field.len();
        let places = seeding(count.next_power_of_two()).into_iter().map(|seed| (seed < count).then_some(seed));
        self.stages.push(places.collect());
        self.pair_ties(at);
    }

    fn tie(&self, players: [Option<usize>; 2]) -> Tie {
        let mut tie = Tie { players, games: Vec::new(), halves: [0; 2], verdict: Verdict::Open };
        if let [Some(first), Some(second)] = players {
            let games = self.pairings_of(first).filter(|(_, pairing)| pairing.players.contains(&second));
            tie.games = games.map(|(index, _)| index).collect();
            // After a correction the first two games may no longer be level. The other two then do not count.
            for two in tie.games.chunks(2) {
                if tie.halves[0] == tie.halves[1] {
                    tie.halves = [0, 1].map(|it| tie.halves[it] + self.halves_in(two, [first, second][it]));
                }
            }
        }
        Tie { verdict: self.verdict(&tie), ..tie }
    }

    fn halves_in(&self, games: &[usize], player: usize) -> u32 {
        let halves = |pairing: &Pairing| Some(pairing.result()?.halves(pairing.side_of(player)?));
        games.iter().filter_map(|&index| halves(&self.pairings[index])).sum()
    }

    fn verdict(&self, tie: &Tie) -> Verdict {
        let Some(scores) = tie.games.iter().map(|&index| self.pairings[index].result()).collect::<Option<Vec<_>>>()
        else {
            return Verdict::Open;
        };
        let is_playing = |&player: &usize| self.player(player).participation == Participation::Playing;
        let staying: Vec<_> = tie.players.into_iter().flatten().filter(is_playing).collect();
        let has_nobody_come = !scores.is_empty() && scores.iter().all(|&score| score == Score::Forfeit(None));
        match (tie.halves[0].cmp(&tie.halves[1]), tie.players, &staying[..]) {
            (Ordering::Greater, [Some(winner), _], _) | (Ordering::Less, [_, Some(winner)], _) => {
                Verdict::GoesOn(winner)
            }
            (_, _, &[only]) => Verdict::GoesOn(only),
            (_, _, &[first, second]) if !has_nobody_come => match scores.len() {
                MAX_GAMES.. => Verdict::GoesOn(first.min(second)),
                _ => Verdict::Open,
            },
            _ => Verdict::NobodyGoesOn,
        }
    }

    fn ties_of(&self, stage: &[Option<usize>]) -> Vec<Tie> {
        stage.as_chunks().0.iter().map(|&players| self.tie(players)).collect()
    }

    fn present_ties(&self) -> Vec<Tie> {
        let stage = self.stages.last().filter(|_| self.format.system == System::Knockout);
        stage.map(|stage| self.ties_of(stage)).unwrap_or_default()
    }

    pub(super) fn has_open_tie(&self) -> bool {
        self.present_ties().iter().any(|tie| tie.verdict == Verdict::Open)
    }

    /// With no game running: gives each open tie two games, or else goes on to the next round that has any.
    pub(super) fn pair_ties(&mut self, at: Moment) {
        loop {
            let ties = self.present_ties();
            let open = ties.iter().filter(|tie| tie.verdict == Verdict::Open);
            let pairs: Vec<_> = open.filter_map(|tie| tie.players[0].zip(tie.players[1])).collect();
            if !pairs.is_empty() {
                self.add_round(&Vec::from_iter(pairs.iter().map(|&(a, b)| [a.min(b), a.max(b)])), None, at);
                self.add_round(&Vec::from_iter(pairs.iter().map(|&(a, b)| [a.max(b), a.min(b)])), None, at);
            }
            if !pairs.is_empty() || ties.len() < 2 {
                return;
            }
            self.stages.push(ties.iter().map(|tie| tie.verdict.winner()).collect());
        }
    }

    /// Every round of a knock-out, to its final. One that is over stays as it was decided, whatever is corrected later,
    /// and one that is to come has those who have reached it so far.
    pub fn bracket(&self) -> Vec<Vec<Tie>> {
        if self.format.system != System::Knockout {
            return Vec::new();
        }
        let mut rounds: Vec<_> = self.stages.iter().map(|stage| self.ties_of(stage)).collect();
        for (ties, next) in rounds.iter_mut().zip(self.stages.iter().skip(1)) {
            for (tie, winner) in ties.iter_mut().zip(next) {
                tie.verdict = winner.map_or(Verdict::NobodyGoesOn, Verdict::GoesOn);
            }
        }
        while let Some(last) = rounds.last().filter(|ties| ties.len() > 1) {
            let to_come = |pair: &[Tie; 2]| Tie {
                players: pair.each_ref().map(|tie| tie.verdict.winner()),
                games: Vec::new(),
                halves: [0; 2],
                verdict: Verdict::Open,
            };
            rounds.push(last.as_chunks().0.iter().map(to_come).collect());
        }
        rounds
    }

    pub(super) fn champion(&self) -> Option<usize> {
        self.bracket().last()?.first()?.verdict.winner()
    }

    /// The players by how far they have come. Those who went out in one round share a rank.
    pub(super) fn knockout_standings(&self) -> Vec<Standing> {
        let mut reached = vec![0; self.field.len()];
        for tie in self.bracket().iter().flatten() {
            tie.verdict.winner().into_iter().for_each(|winner| reached[winner] += 1);
        }
        let mut table = self.section(Stage::Whole, &Vec::from_iter(0..self.field.len())).standings;
        table.sort_by_key(|standing| (Reverse(reached[standing.player]), standing.player));
        for standing in &mut table {
            standing.rank = 1 + reached.iter().filter(|&&other| other > reached[standing.player]).count();
        }
        table
    }
}
