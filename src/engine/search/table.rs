//! The transposition table: what is known of positions that have been searched.

use crate::engine::DECIDED;
use crate::engine::node::MoveCode;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub struct TableEntry {
    pub score: i16,
    /// The position's own evaluation, without a search.
    pub static_score: i16,
    pub depth: i8,
    pub bound: Bound,
    pub best: Option<MoveCode>,
}

impl TableEntry {
    /// Whether the score shows on which side of `beta` the true one lies.
    pub fn settles(self, beta: i32) -> bool {
        self.bound == Bound::Exact || (self.bound == Bound::AtLeast) == (i32::from(self.score) >= beta)
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The upper half of the position's key. The lower half chooses the bucket.
    check: u32,
    /// The number of the search that wrote the entry, or 0 in an empty slot.
    search: u16,
    entry: TableEntry,
}

/// As many slots as fill one line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    search: u16,
}

/// Shifts a winning score by some plies. The table counts a win's distance from the position, and the
/// search counts it from the root.
fn shifted(score: i16, plies: i32) -> i16 {
    if i32::from(score).abs() > DECIDED { score + score.signum() * plies as i16 } else { score }
}

impl TranspositionTable {
    /// Makes a table for a search of this many nodes. It takes at most 8 MiB.
    pub fn for_nodes(nodes: u64) -> Self {
        let buckets = (nodes / 16).clamp(1 << 8, 1 << 17).next_power_of_two();
        Self { buckets: vec![Bucket::default(); buckets as usize], search: 0 }
    }

    /// From now on, the entries that are there give way sooner.
    pub fn start_search(&mut self) {
        self.search = self.search.saturating_add(1);
    }

    fn locate(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.buckets.len() - 1), (key >> 32) as u32)
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<TableEntry> {
        let (bucket, check) = self.locate(key);
        let entry = self.buckets[bucket].0.iter().find(|slot| slot.check == check && slot.search != 0)?.entry;
        Some(TableEntry { score: shifted(entry.score, -ply), ..entry })
    }

    pub fn put(&mut self, key: u64, entry: TableEntry, ply: i32) {
        let ((bucket, check), search) = (self.locate(key), self.search);
        let worth = |slot: &&mut Slot| match slot.check == check {
            true => i32::MIN,
            false => i32::from(slot.entry.depth) - 3 * i32::from(search - slot.search),
        };
        let Some(slot) = self.buckets[bucket].0.iter_mut().min_by_key(worth) else { return };
        let known = Some(slot.entry).filter(|_| slot.check == check);
        if known.is_some_and(|known| known.depth > entry.depth + 3 && entry.bound != Bound::Exact) {
            return;
        }
        let best = entry.best.or(known.and_then(|known| known.best));
        *slot = Slot { check, search, entry: TableEntry { score: shifted(entry.score, ply), best, ..entry } };
    }
}
