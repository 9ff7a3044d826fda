//! How often each move has refuted another, by which the moves are ordered.

use crate::engine::node::{MoveCode, Node};

/// No single count gets further than this from zero.
const LIMIT: i32 = 1 << 13;

/// A piece and where it went, in 12 bits.
#[derive(Clone, Copy, Default)]
pub struct Arrival(u16);

impl Arrival {
    pub fn of<N: Node>(node: &N, played: N::Move) -> Self {
        Self(u16::from(node.piece(played)) << 7 | u16::from(N::code(played).target()))
    }
}

/// The counts share one array, and a hash chooses the place of each. So its size suits any board and any search.
pub struct MoveHistory(Vec<i16>);

impl MoveHistory {
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![0; nodes.clamp(1 << 14, 1 << 17).next_power_of_two() as usize])
    }

    /// The moves of one context lie close together, which spares the processor's cache.
    fn place(&self, context: usize, arrival: Arrival) -> usize {
        ((context.wrapping_mul(0x9e37_79b9) >> 9).wrapping_add(arrival.0.into())) & (self.0.len() - 1)
    }

    /// A quiet move is counted by its origin, and as a sequel to each of the two plies before it.
    #[inline(always)]
    fn quiet_places(&self, code: MoveCode, arrival: Arrival, before: [Arrival; 2]) -> [usize; 3] {
        let origin = 2 * usize::from(code.origin()) + usize::from(code.promotes());
        let after = |ply: usize| self.place((ply + 1) << 12 | usize::from(before[ply].0), arrival);
        [self.place(origin, arrival), after(0), after(1)]
    }

    fn gaining_place(&self, gain: i32, arrival: Arrival) -> usize {
        self.place((3 << 12) + gain.unsigned_abs() as usize, arrival)
    }

    #[inline(always)]
    pub fn of_quiet(&self, code: MoveCode, arrival: Arrival, before: [Arrival; 2]) -> i32 {
        self.quiet_places(code, arrival, before).iter().map(|&place| i32::from(self.0[place])).sum()
    }

    pub fn of_gaining(&self, gain: i32, arrival: Arrival) -> i32 {
        self.0[self.gaining_place(gain, arrival)].into()
    }

    /// Adds a bonus, or a penalty if it is negative. The nearer a count is to its limit, the less it grows.
    pub fn reward<N: Node>(&mut self, node: &N, played: N::Move, before: [Arrival; 2], bonus: i32) {
        let arrival = Arrival::of(node, played);
        let places: &[usize] = match node.piece_values(played).1 {
            0 => &self.quiet_places(N::code(played), arrival, before),
            gain => &[self.gaining_place(gain, arrival)],
        };
        for &place in places {
            let count = i32::from(self.0[place]);
            self.0[place] = (count + bonus - count * bonus.abs() / LIMIT) as i16;
        }
    }
}
