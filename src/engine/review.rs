//! An engine's opinion of each position of a game, and what follows from it for the moves.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::pool::Engines;
use super::table::DECIDED;
use super::{Effort, SearchResult, think};
use crate::rules::{Family, History, Move, Side};

/// The score of a won position.
pub const MATE: i32 = 10_000;
const NODES: u64 = 60_000;
/// The built-in engine rates an advantage in chess lower than Stockfish, for whose scores `chances` is made.
const CHESS_SCALE_PERCENT: i32 = 140;
const OUTSIDE_TIME: Duration = Duration::from_millis(200);
const LINE_PLIES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opinion {
    /// The score for White, in hundredths of a pawn.
    pub score: i32,
    /// The best move, and a few that may follow it. Empty at the end of a game.
    pub line: Vec<Move>,
}

/// Searches with the outside engine, or else the built-in one. The usual effort is divided by `share`.
fn search(history: &History, engines: &Engines, share: u32) -> SearchResult {
    engines.think(history, OUTSIDE_TIME / share).unwrap_or_else(|| {
        // The limit is a count of nodes, so that a review is the same on any machine and under any load.
        let effort =
            Effort { nodes: NODES / u64::from(share), time: Duration::from_secs(60), noise: 0, ..Effort::of_level(8) };
        let found = think(history, effort, 0, &AtomicBool::new(false));
        let is_scaled = history.info().family == Family::Western && found.score.abs() <= DECIDED;
        let scaled = (found.score * CHESS_SCALE_PERCENT / 100).clamp(-DECIDED, DECIDED);
        SearchResult { score: if is_scaled { scaled } else { found.score }, ..found }
    })
}

/// Returns an engine's opinion of the latest position. This blocks for about a fifth of a second.
pub fn opinion(history: &History, engines: &Engines) -> Opinion {
    let for_white = |side, score: i32| if side == Side::White { score } else { -score };
    if let Some(outcome) = history.judge().outcome() {
        return Opinion { score: outcome.winner.map_or(0, |winner| for_white(winner, MATE)), line: Vec::new() };
    }
    let first = search(history, engines, 1);
    let score =
        if first.score.abs() > DECIDED { MATE * first.score.signum() } else { first.score.clamp(1 - MATE, MATE - 1) };
    let (mut after, mut line, mut next) = (history.clone(), Vec::new(), first.best);
    while let Some(best) = next.filter(|&best| after.play(best).is_ok()) {
        line.push(best);
        let goes_on = line.len() < LINE_PLIES && after.judge().outcome().is_none();
        next = goes_on.then(|| search(&after, engines, 20).best).flatten();
    }
    Opinion { score: for_white(history.position().turn(), score), line }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Fault {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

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

/// What a review says of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The score for White after the move.
    pub score: i32,
    pub best_line: Vec<Move>,
    pub fault: Option<Fault>,
}

/// Returns a finding for each move. `opinions` are of the start and then of the position after each
/// move, as far as the review has got.
pub fn findings(history: &History, opinions: &[Opinion]) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut after = opinions.last().map_or(0, |last| last.score);
    for (index, (ply, before)) in
        history.plies().iter().zip(opinions.split_last().map_or(opinions, |(_, rest)| rest)).enumerate().rev()
    {
        // If the best move was played, the score after it is used, since that search saw more deeply. If another move
        // was played, it may have turned out better than the engine's choice, so the better score is used.
        let sign = if history.mover(index) == Side::White { 1 } else { -1 };
        let is_best = before.line.first() == Some(&ply.played);
        let worth = if is_best { after } else { sign * (sign * before.score).max(sign * after) };
        let lost = f64::from(sign) * (chances(worth) - chances(after));
        let steps = [(0.3, Fault::Blunder), (0.2, Fault::Mistake), (0.1, Fault::Inaccuracy)];
        let fault = steps.into_iter().find(|&(least, _)| lost >= least).map(|(_, fault)| fault);
        findings.push(Finding { score: after, best_line: before.line.clone(), fault });
        after = worth;
    }
    findings.reverse();
    findings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::played;

    #[test]
    fn a_fault_is_lost_chances_and_not_lost_points() {
        let history = played("chess", None, "a3 a6");
        let faults = |scores: [i32; 3]| {
            let opinions = scores.map(|score| Opinion { score, line: Vec::new() });
            findings(&history, &opinions).into_iter().map(|finding| finding.fault).collect::<Vec<_>>()
        };
        assert_eq!(faults([0, -60, 70]), [Some(Fault::Inaccuracy), Some(Fault::Mistake)]);
        assert_eq!(faults([0, 0, MATE]), [None, Some(Fault::Blunder)]);
        assert_eq!(faults([MATE, 900, 900]), [None, None]);
    }
}
