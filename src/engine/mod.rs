//! Choosing a computer's move. This module knows the rules and nothing else: no games, no storage.

mod beginner;
mod node;
pub mod outside;
pub mod pool;
pub mod review;
mod search;
mod shogi;
mod table;
pub mod tablebase;
#[cfg(test)]
mod tests;
pub mod uci;
mod unevaluated;
mod western;
mod xiangqi;

use std::any::Any;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use node::Node;
use search::Search;
use shogi::ShogiNode;
use western::WesternNode;
use xiangqi::XiangqiNode;

use crate::rules::shogi::ShogiPosition;
use crate::rules::western::WesternPosition;
use crate::rules::xiangqi::XiangqiPosition;
use crate::rules::{History, Move};

pub const LEVELS: std::ops::RangeInclusive<u8> = 1..=8;
/// The level at which an outside engine plays.
pub const OUTSIDE_LEVEL: u8 = 9;

/// A score of this size, less the plies to get there, is a won game.
pub const WIN: i32 = 30_000;

/// How hard to think. The search ends at the first limit that it reaches.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub is_beginner: bool,
    pub depth: i32,
    pub nodes: u64,
    pub time: Duration,
    /// The most by which an evaluation is off. This noise makes a level play like a human, and makes games differ.
    pub noise: i32,
}

impl Effort {
    /// Returns a level's effort. Below the top level, the limits are counts of plies and nodes, so that a level is as
    /// strong on any machine and under any load.
    pub fn of_level(level: u8) -> Self {
        let (depth, nodes, noise) = match level {
            // At level 1, the search serves only to judge a draw. `beginner::choose` picks the move.
            ..=1 => (1, 1000, 0),
            2 => (1, 1000, 220),
            3 => (2, 1500, 130),
            4 => (3, 2500, 80),
            5 => (5, 4000, 50),
            6 => (7, 9000, 30),
            7 => (10, 30_000, 16),
            _ => (search::MAX_DEPTH, u64::MAX, 3),
        };
        Self { is_beginner: level <= 1, depth, nodes, time: Duration::from_secs(1), noise }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SearchResult {
    /// The best move, or `None` if there is no legal move.
    pub best: Option<Move>,
    /// The score for the side to move, in hundredths of a pawn.
    pub score: i32,
    pub depth: i32,
    pub nodes: u64,
}

/// What an analyst wants besides a move.
#[derive(Clone, Copy)]
struct Analysis<'a> {
    /// The moves to choose from. An empty list means all legal moves.
    among: &'a [Move],
    /// A callback that gets the result of each finished depth.
    report: &'a dyn Fn(SearchResult),
}

/// Searches for the best move. Setting `stop` ends the search early, with the best move so far.
pub fn think(history: &History, effort: Effort, seed: u64, stop: &AtomicBool) -> SearchResult {
    analyse(history, effort, seed, stop, Analysis { among: &[], report: &drop })
}

fn analyse(history: &History, effort: Effort, seed: u64, stop: &AtomicBool, analysis: Analysis) -> SearchResult {
    let start: &dyn Any = history.start();
    if let Some(start) = start.downcast_ref::<WesternPosition>() {
        think_from(WesternNode::new(start.as_shakmaty().clone()), history, effort, seed, stop, analysis)
    } else if let Some(start) = start.downcast_ref::<XiangqiPosition>() {
        let node = XiangqiNode::new(start.board(), start.counted_quiet_plies(), history.options());
        think_from(node, history, effort, seed, stop, analysis)
    } else if let Some(start) = start.downcast_ref::<ShogiPosition>() {
        think_from(ShogiNode::new(start.board()), history, effort, seed, stop, analysis)
    } else {
        SearchResult { best: unevaluated::choose(history, seed), ..SearchResult::default() }
    }
}

fn legal_moves<N: Node>(node: &N) -> Vec<N::Move> {
    let mut moves = Vec::new();
    node.moves(false, |legal| moves.push(legal));
    moves
}

fn think_from<N: Node>(
    mut node: N,
    history: &History,
    effort: Effort,
    seed: u64,
    stop: &AtomicBool,
    Analysis { among, report }: Analysis,
) -> SearchResult {
    let mut past = Vec::new();
    for ply in history.plies() {
        let found = legal_moves(&node).into_iter().find(|&legal| node.coordinates(legal) == Some(ply.played));
        let Some(played) = found else { return SearchResult::default() };
        let next = node.after(played);
        past.push((std::mem::replace(&mut node, next), played));
    }
    let mut moves = legal_moves(&node);
    let losing = history.losing_repetitions();
    let is_in = |list: &[Move], legal| node.coordinates(legal).is_some_and(|legal| list.contains(&legal));
    moves.retain(|&legal| among.is_empty() || is_in(among, legal));
    if moves.iter().any(|&legal| !is_in(&losing, legal)) {
        moves.retain(|&legal| !is_in(&losing, legal));
    }
    fastrand::Rng::with_seed(seed).shuffle(&mut moves);
    // There is no opening book, so the first moves get more variety.
    let effort = Effort { noise: effort.noise.max(if past.len() < 6 && effort.noise > 0 { 24 } else { 0 }), ..effort };
    let liked = effort.is_beginner.then(|| beginner::choose(&node, &moves)).flatten();
    let result = Search::new(past, effort, seed, stop).run(&node, moves, report);
    SearchResult { best: liked.and_then(|liked| node.coordinates(liked)).or(result.best), ..result }
}
