//! Pairing a round of a Swiss, as the cheapest of all ways to match the players. It is not FIDE's Dutch system,
//! though the first round is the same. docs/tournaments.md lists the costs.

use std::cmp::Reverse;

use super::{Bye, ByeKind, Pairing};
use crate::rules::Side;

/// Each kind of cost outweighs any sum of those after it, for up to 500 players and 24 rounds.
const SAME_ABSOLUTE_WISH: i128 = 10_i128.pow(21);
const BYE_SCORE: i128 = 10_i128.pow(19);
const SCORE_DIFFERENCE: i128 = 10_i128.pow(12);
const SAME_WISH: i128 = 10_i128.pow(9);
/// A pair's weight is this less its cost, so that one more pair outweighs all costs.
const PAIRED: i128 = 10_i128.pow(25);

pub struct Round {
    /// The round's games, each with White first. The leaders' games come first.
    pub games: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

/// Which colour a player should have next. The greater of two preferences is the stronger.
#[derive(Clone, Copy)]
struct ColourPreference {
    side: Side,
    is_absolute: bool,
    imbalance: usize,
}

#[derive(Default)]
struct Candidate {
    player: usize,
    halves: u32,
    /// The player's side in each game that was played, in order.
    sides: Vec<Side>,
    opponents: Vec<usize>,
    has_had_a_free_point: bool,
    /// The player's position among those with the same score, counted from 0.
    place: i128,
    group_size: i128,
}

impl Candidate {
    fn preference(&self) -> Option<ColourPreference> {
        let last = *self.sides.last()?;
        let whites = self.sides.iter().filter(|&&side| side == Side::White).count();
        let blacks = self.sides.len() - whites;
        let imbalance = whites.abs_diff(blacks);
        let is_repeated = self.sides.ends_with(&[last, last]);
        let side = match imbalance {
            0 => !last,
            1 if is_repeated => !last,
            _ if whites > blacks => Side::Black,
            _ => Side::White,
        };
        Some(ColourPreference { side, is_absolute: imbalance >= 2 || is_repeated, imbalance })
    }

    /// Returns the cost of pairing the player below their score group. It is least for the group's lowest player.
    fn cost_of_floating(&self) -> i128 {
        (self.group_size - 1 - self.place).pow(2)
    }
}

/// The players by score, and then by number.
fn candidates(players: &[usize], pairings: &[Pairing], byes: &[Bye]) -> Vec<Candidate> {
    let candidate = |&player: &usize| {
        let mut candidate = Candidate { player, ..Candidate::default() };
        for (pairing, side) in pairings.iter().filter_map(|pairing| Some((pairing, pairing.side_of(player)?))) {
            let Some(score) = pairing.result() else { continue };
            candidate.halves += score.halves(side);
            if score.is_forfeit() {
                candidate.has_had_a_free_point |= score.halves(side) > 0;
            } else {
                candidate.sides.push(side);
                candidate.opponents.push(pairing.players[(!side).index()]);
            }
        }
        for bye in byes.iter().filter(|bye| bye.player == player) {
            candidate.halves += bye.kind.halves();
            candidate.has_had_a_free_point |= bye.kind == ByeKind::Pairing;
        }
        candidate
    };
    let mut candidates: Vec<_> = players.iter().map(candidate).collect();
    candidates.sort_by_key(|candidate| (Reverse(candidate.halves), candidate.player));
    for group in candidates.chunk_by_mut(|a, b| a.halves == b.halves) {
        let size = group.len() as i128;
        for (place, candidate) in (0..).zip(group) {
            (candidate.place, candidate.group_size) = (place, size);
        }
    }
    candidates
}

/// Returns the cost of a pair, or `None` if the two must not meet. With no `lower`, it is the cost of the bye.
fn cost(higher: &Candidate, lower: Option<&Candidate>) -> Option<i128> {
    let Some(lower) = lower else {
        let cost = BYE_SCORE * i128::from(higher.halves) + higher.cost_of_floating();
        return (!higher.has_had_a_free_point).then_some(cost);
    };
    if higher.opponents.contains(&lower.player) {
        return None;
    }
    let colours = match higher.preference().zip(lower.preference()).filter(|(a, b)| a.side == b.side) {
        Some((a, b)) if a.is_absolute && b.is_absolute => SAME_ABSOLUTE_WISH + SAME_WISH,
        Some(_) => SAME_WISH,
        None => 0,
    };
    let places = if higher.halves == lower.halves {
        // The upper half of a group meets the lower half, in order.
        (lower.place - higher.place - higher.group_size / 2).pow(2)
    } else {
        higher.cost_of_floating() + lower.place.pow(2)
    };
    Some(colours + SCORE_DIFFERENCE * i128::from(higher.halves - lower.halves).pow(2) + places)
}

/// Allots the colours, and returns the two players with White first.
fn colours(higher: &Candidate, lower: &Candidate) -> [usize; 2] {
    let strength = |preference: ColourPreference| (preference.is_absolute, preference.imbalance);
    let highers_side = match (higher.preference(), lower.preference()) {
        (Some(own), Some(other)) if strength(other) > strength(own) => !other.side,
        (Some(own), _) => own.side,
        (None, Some(other)) => !other.side,
        // Odd-numbered players get White. Their indexes are even, since players are shown counting from 1.
        (None, None) if higher.player.is_multiple_of(2) => Side::White,
        (None, None) => Side::Black,
    };
    if highers_side == Side::White { [higher.player, lower.player] } else { [lower.player, higher.player] }
}

/// Pairs a round, which takes up to a second. Returns `None` if these players cannot all be paired.
pub fn pair(players: &[usize], pairings: &[Pairing], byes: &[Bye]) -> Option<Round> {
    let candidates = candidates(players, pairings, byes);
    // In an odd field, whoever is matched with the extra place has the bye.
    let size = candidates.len().next_multiple_of(2);
    let mut weights = vec![0; size * size];
    for (row, higher) in candidates.iter().enumerate() {
        for column in row + 1..size {
            weights[row * size + column] = cost(higher, candidates.get(column)).map_or(0, |cost| PAIRED - cost);
        }
    }
    let mut round = Round { games: Vec::new(), bye: None };
    for (index, (candidate, mate)) in
        candidates.iter().zip(integer_blossom::max_weight_matching(&weights, size)).enumerate()
    {
        let mate = mate?;
        match candidates.get(mate) {
            None => round.bye = Some(candidate.player),
            Some(lower) if mate > index => round.games.push(colours(candidate, lower)),
            Some(_) => {}
        }
    }
    (!round.games.is_empty()).then_some(round)
}
