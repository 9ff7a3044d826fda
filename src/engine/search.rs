//! Iterative deepening and alpha-beta with quiescence, for any family of games.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::node::{Ending, Node};
use super::table::{Bound, DECIDED, TableEntry, TranspositionTable};
use super::{Effort, SearchResult, WIN};

pub const MAX_DEPTH: i32 = 60;
const MAX_PLY: i32 = 100;

/// The score for a win by the rules of repetition. It is below `WIN`, since the opponent may still deviate earlier.
const BY_REPETITION: i32 = 8000;

/// The ranks by which moves are ordered. Quiet moves are ranked by their history, within `MAX_HISTORY` of zero.
const KNOWN_BEST: i32 = 1 << 30;
const GOOD_CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
const MAX_HISTORY: i32 = 1 << 14;

pub struct Search<'a, N: Node> {
    /// Each earlier position with the move that was played in it: the game's, and then the search's.
    path: Vec<(N, N::Move)>,
    /// The length of `path` at the latest null move. No repetition counts across a null move.
    after_pass: usize,
    /// The moves of all open nodes, each with its rank.
    moves: Vec<(i32, N::Move)>,
    table: TranspositionTable,
    killers: [[Option<N::Move>; 2]; MAX_PLY as usize + 1],
    /// How often each move has refuted another, indexed by the ply's parity and the move's origin and target.
    history: Vec<i32>,
    effort: Effort,
    seed: u64,
    stop: &'a AtomicBool,
    started: Instant,
    nodes: u64,
    /// Whether the search may stop. Until the first depth is done, there is no move to give.
    may_stop: bool,
}

/// The search has run out of time, and its unfinished results are worth nothing.
struct Stopped;

fn score_of(ending: Ending, win: i32) -> i32 {
    match ending {
        Ending::Win => win,
        Ending::Draw => 0,
        Ending::Loss => -win,
    }
}

impl<'a, N: Node> Search<'a, N> {
    pub fn new(path: Vec<(N, N::Move)>, effort: Effort, seed: u64, stop: &'a AtomicBool) -> Self {
        Self {
            path,
            after_pass: 0,
            moves: Vec::new(),
            started: Instant::now(),
            table: TranspositionTable::for_nodes(effort.nodes.min(1000 * effort.time.as_millis().min(1 << 20) as u64)),
            killers: [[None; 2]; _],
            history: vec![0; 2 << 14],
            effort,
            seed,
            stop,
            nodes: 0,
            may_stop: false,
        }
    }

    pub fn run(mut self, root: &N, mut moves: Vec<N::Move>, report: &dyn Fn(SearchResult)) -> SearchResult {
        let mut result = SearchResult::default();
        for depth in 1..=self.effort.depth.clamp(1, MAX_DEPTH) {
            let is_whole = self.root(root, &mut moves, depth, &mut result.score).is_ok();
            result.depth += i32::from(is_whole);
            self.may_stop = true;
            result.best = moves.first().and_then(|&best| root.coordinates(best));
            result.nodes = self.nodes;
            let is_settled = (moves.len() < 2 && depth >= 4) || WIN - result.score.abs() < depth / 2;
            if !is_whole || is_settled || moves.is_empty() {
                break;
            }
            report(result);
        }
        result
    }

    /// Searches the root's moves to one depth. The best move goes to the front as soon as it is found, so that an
    /// unfinished depth counts too.
    fn root(&mut self, root: &N, moves: &mut [N::Move], depth: i32, score: &mut i32) -> Result<(), Stopped> {
        let mut alpha = -WIN;
        for index in 0..moves.len() {
            let next = root.after(moves[index]);
            self.path.push((root.clone(), moves[index]));
            let found = self.child(&next, depth - 1, 0, (alpha, WIN), 1, index == 0)?;
            self.path.pop();
            if found > alpha {
                alpha = found;
                *score = found;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// Searches the position after a move. Any move but the first is expected to fail, which a narrow and shallower
    /// search shows cheaply.
    fn child(
        &mut self,
        node: &N,
        depth: i32,
        reduction: i32,
        (alpha, beta): (i32, i32),
        ply: i32,
        is_first: bool,
    ) -> Result<i32, Stopped> {
        if !is_first {
            let mut score = -self.search(node, depth - reduction, -alpha - 1, -alpha, ply)?;
            if score > alpha && reduction > 0 {
                score = -self.search(node, depth, -alpha - 1, -alpha, ply)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.search(node, depth, -beta, -alpha, ply)?)
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let is_late = || self.stop.load(Ordering::Relaxed) || self.started.elapsed() >= self.effort.time;
        let is_spent = self.nodes > self.effort.nodes || (self.nodes.is_multiple_of(256) && is_late());
        if is_spent && self.may_stop { Err(Stopped) } else { Ok(()) }
    }

    /// Evaluates a position with noise. A position always gets the same noise, or the search would contradict itself.
    fn evaluate(&self, node: &N) -> i32 {
        let noise = self.effort.noise;
        let hash = (node.key() ^ self.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        node.evaluate().clamp(-BY_REPETITION + 500, BY_REPETITION - 500) + hash as i32 % (2 * noise + 1) - noise
    }

    /// Returns the ending if the position repeats an earlier one. A single repetition is judged as if it went on, since
    /// whoever gains by it can make it go on.
    fn repetition(&self, node: &N) -> Option<Ending> {
        let oldest = self.path.len().saturating_sub(node.reversible_plies()).max(self.after_pass);
        let first =
            (oldest..self.path.len()).rev().skip(3).step_by(2).find(|&index| self.path[index].0.key() == node.key())?;
        Some(node.repeated(&self.path[first..]))
    }

    fn search(&mut self, node: &N, depth: i32, mut alpha: i32, beta: i32, ply: i32) -> Result<i32, Stopped> {
        if let Some(ending) = self.repetition(node) {
            return Ok(score_of(ending, BY_REPETITION));
        }
        let is_check = node.is_check();
        let depth = depth.max(0) + i32::from(is_check);
        if depth == 0 || ply >= MAX_PLY {
            return self.quiesce(node, alpha, beta, ply, 0);
        }
        self.count_node()?;
        if let Some(ending) = node.ending() {
            return Ok(score_of(ending, WIN - ply));
        }
        let is_null_window = beta - alpha == 1;
        let known = self.table.get(node.key(), ply);
        if let Some(TableEntry { score, bound, .. }) =
            known.filter(|known| is_null_window && i32::from(known.depth) >= depth)
        {
            let score = score.into();
            if bound == Bound::Exact || (bound == Bound::AtLeast) == (score >= beta) {
                return Ok(score);
            }
        }
        // Guesses from the evaluation are safe only where nothing is forced.
        let static_score =
            (is_null_window && !is_check && !node.must_capture() && beta.abs() < DECIDED).then(|| self.evaluate(node));
        if let Some(static_score) = static_score
            && let Some(score) = self.prune_above_beta(node, depth, static_score, beta, ply)?
        {
            return Ok(score);
        }
        let known_best = known.and_then(|known| known.best);
        let depth = depth - i32::from(depth >= 5 && known_best.is_none());

        let start = self.list(node, false, known_best, ply);
        let floor = alpha;
        let end = self.moves.len();
        let mut best = (-WIN, None);
        for (tried, index) in (0_i32..).zip(start..end) {
            let (rank, played) = self.pick(index, end);
            let next = node.after(played);
            let is_quiet = node.piece_values(played).1 == 0;
            let may_prune = tried > 0 && rank < KILLER && !is_check && !next.is_check() && best.0 > -BY_REPETITION;
            let is_futile = |static_score| {
                depth <= 4 && is_quiet && (static_score + 60 + 90 * depth <= alpha || tried > 5 + 3 * depth * depth)
            };
            if may_prune && static_score.is_some_and(is_futile) && next.ending().is_none() {
                continue;
            }
            let late = (depth.ilog2() * (tried + 1).ilog2()) as i32 / 4 + i32::from(is_null_window)
                - i32::from(rank > MAX_HISTORY / 4);
            let reduction = if may_prune && depth >= 3 && tried >= 3 { late.clamp(0, depth - 2) } else { 0 };
            self.path.push((node.clone(), played));
            let score = self.child(&next, depth - 1, reduction, (alpha, beta), ply + 1, tried == 0)?;
            self.path.pop();
            best.0 = best.0.max(score);
            if score > alpha {
                alpha = score;
                best.1 = Some(N::places(played));
            }
            if alpha >= beta {
                if is_quiet {
                    self.reward(start, index, depth, ply);
                }
                break;
            }
        }
        self.moves.truncate(start);
        if start == end {
            return Ok(score_of(node.without_moves(), WIN - ply));
        }
        let bound = if best.0 >= beta {
            Bound::AtLeast
        } else if best.0 > floor {
            Bound::Exact
        } else {
            Bound::AtMost
        };
        // A ruling on repetition holds only for this path, so it is stored at depth 0, where only its move is used.
        let depth = if best.0.abs() == BY_REPETITION { 0 } else { depth as i8 };
        self.table.put(TableEntry { key: node.key(), score: best.0 as i16, depth, bound, best: best.1 }, ply);
        Ok(best.0)
    }

    /// Reverse futility and null-move pruning. Gives a score of at least `beta` if the node needs no full search.
    fn prune_above_beta(
        &mut self,
        node: &N,
        depth: i32,
        static_score: i32,
        beta: i32,
        ply: i32,
    ) -> Result<Option<i32>, Stopped> {
        if depth <= 5 && static_score - 100 * depth >= beta {
            return Ok(Some(static_score));
        }
        let may_pass = depth >= 3 && static_score >= beta && self.after_pass != self.path.len();
        let Some(passed) = may_pass.then(|| node.after_passing()).flatten() else { return Ok(None) };
        let earlier = std::mem::replace(&mut self.after_pass, self.path.len());
        let score = -self.search(&passed, depth - 4 - depth / 5, -beta, 1 - beta, ply + 1)?;
        self.after_pass = earlier;
        Ok((score >= beta).then_some(beta))
    }

    /// Quiescence search: plays captures until the position is quiet. `captures` counts its plies.
    fn quiesce(&mut self, node: &N, mut alpha: i32, beta: i32, ply: i32, captures: i32) -> Result<i32, Stopped> {
        // A position with many pieces en prise would otherwise never end its first depth.
        let max_captures = if self.may_stop { 12 } else { 4 };
        self.count_node()?;
        if let Some(ending) = node.ending() {
            return Ok(score_of(ending, WIN - ply));
        }
        if captures >= max_captures || ply >= MAX_PLY {
            return Ok(self.evaluate(node));
        }
        let is_check = node.is_check();
        let static_score = self.evaluate(node);
        if static_score >= beta && !is_check && !node.must_capture() {
            return Ok(static_score);
        }
        let start = self.list(node, !is_check, None, ply);
        let end = self.moves.len();
        let is_forced = is_check || (node.must_capture() && end > start);
        let mut best = if is_forced { ply - WIN } else { static_score };
        for index in start..end {
            alpha = alpha.max(best);
            let (rank, played) = self.pick(index, end);
            if alpha >= beta || (!is_forced && rank < GOOD_CAPTURE) {
                break;
            }
            if is_forced || static_score + 2 * node.piece_values(played).1 + 100 > alpha {
                best = best.max(-self.quiesce(&node.after(played), -beta, -alpha, ply + 1, captures + 1)?);
            }
        }
        self.moves.truncate(start);
        Ok(best)
    }

    /// Adds a node's moves with their ranks, and gives where they start.
    fn list(&mut self, node: &N, captures_only: bool, known_best: Option<(u8, u8)>, ply: i32) -> usize {
        let start = self.moves.len();
        node.moves(captures_only, |played| {
            let rank = match node.piece_values(played) {
                _ if known_best == Some(N::places(played)) => KNOWN_BEST,
                (own, taken @ 1..) if own > taken + 50 && node.is_defended(played) => taken - own - MAX_HISTORY,
                (own, taken @ 1..) => GOOD_CAPTURE + 64 * taken - own.min(1500) / 16,
                _ if self.killers[ply as usize].contains(&Some(played)) => KILLER,
                _ => self.history[Self::history_slot(played, ply)],
            };
            self.moves.push((rank, played));
        });
        start
    }

    /// Swaps the best remaining move to `index` and returns it. Most nodes end after a move or two, so the list is
    /// never sorted in full.
    fn pick(&mut self, index: usize, end: usize) -> (i32, N::Move) {
        let best = (index..end).max_by_key(|&other| self.moves[other].0).unwrap_or(index);
        self.moves.swap(index, best);
        self.moves[index]
    }

    fn history_slot(played: N::Move, ply: i32) -> usize {
        let (from, to) = N::places(played);
        (ply as usize % 2) << 14 | usize::from(from) << 7 | usize::from(to)
    }

    /// Remembers the quiet move at `index` as a refutation, and those before it as failures.
    fn reward(&mut self, start: usize, index: usize, depth: i32, ply: i32) {
        let killers = &mut self.killers[ply as usize];
        let refutation = Some(self.moves[index].1);
        if killers[0] != refutation {
            *killers = [refutation, killers[0]];
        }
        let bonus = (16 * depth * depth).min(1600);
        for tried in start..=index {
            let entry = &mut self.history[Self::history_slot(self.moves[tried].1, ply)];
            *entry += if tried == index { bonus } else { -bonus } - *entry * bonus / MAX_HISTORY;
        }
    }
}
