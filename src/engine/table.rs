//! The transposition table: what is known of positions that have been searched.

use super::WIN;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub struct TableEntry {
    pub key: u64,
    pub score: i16,
    pub depth: i8,
    pub bound: Bound,
    /// The origin and target of the best move.
    pub best: Option<(u8, u8)>,
}

pub struct TranspositionTable(Vec<TableEntry>);

/// A score beyond this is a forced win, and tells the number of plies to it.
pub const DECIDED: i32 = WIN - 1000;

/// Shifts a winning score by some plies. The table counts a win's distance from the position, and the
/// search counts it from the root.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score + score.signum() * plies } else { score }
}

impl TranspositionTable {
    /// Makes a table for a search of this many nodes. It takes at most 8 MiB.
    pub fn for_nodes(nodes: u64) -> Self {
        Self(vec![TableEntry::default(); nodes.clamp(1 << 10, 1 << 19).next_power_of_two() as usize])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<TableEntry> {
        let entry = self.0[self.slot(key)];
        (entry.key == key).then(|| TableEntry { score: shifted(entry.score.into(), -ply) as i16, ..entry })
    }

    pub fn put(&mut self, entry: TableEntry, ply: i32) {
        let slot = self.slot(entry.key);
        let known = self.0[slot].best.filter(|_| self.0[slot].key == entry.key);
        self.0[slot] =
            TableEntry { score: shifted(entry.score.into(), ply) as i16, best: entry.best.or(known), ..entry };
    }
}
