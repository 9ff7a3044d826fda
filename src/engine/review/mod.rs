//! A review of a game, in two passes. The first takes an engine's opinion of each position. The second goes backwards,
//! and searches each move that seemed a fault much deeper. Only that check gives a verdict.

mod analyst;
mod check;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use analyst::Analyst;
pub use check::Check;

use crate::rules::{History, Move, Side};

/// The score of a won position.
pub const MATE: i32 = 10_000;
/// The checks of a game share so many first-pass searches for each of its plies.
const CHECK_BUDGET: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opinion {
    /// The score for White, in hundredths of a pawn.
    pub score: i32,
    /// The best move, and what is expected to follow it. Empty at the end of a game.
    pub line: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Fault {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The fault of a move that loses this much of `chances`.
    pub fn of_loss(loss: f64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|fault| loss >= fault.least_loss())
    }

    pub fn least_loss(self) -> f64 {
        match self {
            Self::Inaccuracy => 0.1,
            Self::Mistake => 0.2,
            Self::Blunder => 0.3,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// PGN's number for `?!`, `?` and `??`.
    pub fn mark(self) -> u8 {
        match self {
            Self::Inaccuracy => 6,
            Self::Mistake => 2,
            Self::Blunder => 4,
        }
    }
}

/// White's winning chances, from -1 to 1. The curve and the steps of `Fault` are the ones that Lichess publishes.
pub fn chances(score: i32) -> f64 {
    2.0 / (1.0 + (-0.003_682_08 * f64::from(score.clamp(-1000, 1000))).exp()) - 1.0
}

/// Turns a score for White into one for a side, and back.
fn for_side(side: Side, score: i32) -> i32 {
    if side == Side::White { score } else { -score }
}

/// Returns whichever of two scores for White a side would choose.
fn preferred(side: Side, first: i32, second: i32) -> i32 {
    for_side(side, for_side(side, first).max(for_side(side, second)))
}

/// The chances that a side loses by getting `played` where it could have had `best`.
fn loss(side: Side, best: i32, played: i32) -> f64 {
    chances(for_side(side, best)) - chances(for_side(side, played))
}

/// What a review says of one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finding {
    /// The score for White after the move.
    pub score: i32,
    pub best_line: Vec<Move>,
    pub fault: Option<Fault>,
    /// If the position before the move makes a puzzle: every move that solves it.
    pub solutions: Vec<Move>,
}

/// A review as far as it has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// The names of the engines that have worked on it.
    pub engines: Vec<String>,
    /// Those of the start, and then of the position after each move.
    pub opinions: Vec<Opinion>,
    /// The checks, by the index of the move.
    pub checks: BTreeMap<usize, Check>,
}

/// A move as the first pass and the later checks see it.
struct Glance {
    index: usize,
    /// The score after the move, with the hindsight of what followed it.
    after: i32,
    loss: f64,
}

impl Review {
    /// Looks at each move that has opinions on both sides, the last first.
    fn glances<'a>(&'a self, history: &'a History) -> impl Iterator<Item = Glance> + 'a {
        let mut after = self.opinions.last().map_or(0, |last| last.score);
        let moves = history.plies().iter().zip(self.opinions.split_last().map_or(&[][..], |(_, rest)| rest));
        moves.enumerate().rev().map(move |(index, (ply, before))| {
            let (side, check) = (history.mover(index), self.checks.get(&index));
            let played = check.map_or(after, |check| check.played);
            // If the best move was played, the score after it is used, since that search saw further. Another move may
            // have turned out better than the engine's choice.
            after = match check {
                Some(check) => preferred(side, check.other.score, played),
                None if before.line.first() == Some(&ply.played) => played,
                None => preferred(side, before.score, played),
            };
            Glance { index, after: played, loss: loss(side, after, played) }
        })
    }

    /// Whether the built-in engine has worked on it. That names only clear faults, and so no inaccuracy.
    pub fn is_cautious(&self) -> bool {
        self.engines.iter().any(|name| name.starts_with("Penpawn"))
    }

    /// Whether the first pass finds so large a loss that a check could end in a verdict.
    fn is_suspicious(&self, glance: &Glance) -> bool {
        glance.loss >= if self.is_cautious() { 0.15 } else { 0.09 }
    }

    /// The moves that wait for a check, the last first.
    fn suspects<'a>(&'a self, history: &'a History) -> impl Iterator<Item = Glance> + 'a {
        self.glances(history).filter(|glance| self.is_suspicious(glance) && !self.checks.contains_key(&glance.index))
    }

    /// The number of moves that wait for a check, once the first pass is over.
    pub fn unchecked(&self, history: &History) -> Option<usize> {
        (self.opinions.len() > history.plies().len()).then(|| self.suspects(history).count())
    }

    pub fn is_done(&self, history: &History) -> bool {
        self.unchecked(history) == Some(0)
    }

    /// Takes the review further by a few opinions or by one check, which blocks for some seconds at most.
    pub fn advance(&mut self, history: &History, analyst: &mut Analyst) {
        const OPINIONS_AT_ONCE: usize = 8;
        let positions = (self.opinions.len()..).take(OPINIONS_AT_ONCE).map_while(|ply| history.until(ply));
        let opinions: Vec<_> = positions.map(|position| analyst.opinion(&position, 1, &[])).collect();
        let suspect = self.suspects(history).next().filter(|_| opinions.is_empty());
        if let Some(suspect) = suspect {
            // A check is two searches, and a blunder's has about two more for its puzzle.
            let searches = |loss| if Fault::of_loss(loss) == Some(Fault::Blunder) { 4 } else { 2 };
            let is_counted = |glance: &Glance| self.is_suspicious(glance) || self.checks.contains_key(&glance.index);
            let all: usize = self.glances(history).filter(is_counted).map(|glance| searches(glance.loss)).sum();
            let effort = (CHECK_BUDGET * history.plies().len() / all.max(1)).clamp(6, 40);
            self.checks.insert(suspect.index, Check::make(history, &suspect, effort as u64, analyst));
        }
        self.opinions.extend(opinions);
        for name in analyst.take_names() {
            if !self.engines.contains(&name) {
                self.engines.push(name);
            }
        }
    }

    /// Returns a finding for each move that the first pass has got beyond.
    pub fn findings(&self, history: &History) -> Vec<Finding> {
        let finding = |Glance { index, after, .. }| {
            let Some(check) = self.checks.get(&index) else {
                return Finding { score: after, best_line: self.opinions[index].line.clone(), ..Finding::default() };
            };
            let is_best = preferred(history.mover(index), check.other.score, check.played) == check.played;
            let best_line = if is_best { vec![history.plies()[index].played] } else { check.other.line.clone() };
            Finding { score: after, best_line, fault: check.fault, solutions: check.solutions.clone() }
        };
        let mut findings: Vec<_> = self.glances(history).map(finding).collect();
        findings.reverse();
        findings
    }
}
