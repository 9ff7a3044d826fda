//! A person's openings in one variant. They are kept as a tree from the usual start, and looked up by position, so that
//! transpositions meet.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::refusal::{Code, Refusal};
use crate::records::{Record, commands, variations};
use crate::rules::tree::{NodeId, Tree};
use crate::rules::{History, Move, Position, VariantInfo};
use crate::text::phrase;

/// A hash of a position in its variant, or of something in that position. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(u64);

impl PositionKey {
    pub fn of(info: &VariantInfo, position: &dyn Position) -> Self {
        Self(0).with((info.id, position.identity()))
    }

    pub fn with(self, more: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        (self.0, more).hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// The words of each move's comment, by the key of its position with the move.
pub type RepertoireIndex = HashMap<PositionKey, String>;

pub struct Repertoire {
    /// The variant's usual start.
    pub start: History,
    pub tree: Tree,
}

impl Repertoire {
    /// The key of each node's position.
    fn positions(&self) -> HashMap<NodeId, PositionKey> {
        let mut keys = HashMap::new();
        self.tree.replay(self.start.position(), |id, position| {
            keys.insert(id, PositionKey::of(self.start.info(), position));
        });
        keys
    }

    /// Each move's node, with the key of the position before it and the move.
    fn moves(&self) -> impl Iterator<Item = (NodeId, PositionKey)> + '_ {
        let positions = self.positions();
        let keyed = move |(id, _): (NodeId, usize)| {
            Some((id, positions.get(&self.tree[id].parent)?.with(self.tree[id].played?)))
        };
        self.tree.walk(Tree::ROOT).filter_map(keyed)
    }

    pub fn index(&self) -> RepertoireIndex {
        let mut index = RepertoireIndex::new();
        for (id, key) in self.moves() {
            let (known, words) = (index.entry(key).or_default(), commands::words(&self.tree[id].notes.comment));
            if !known.contains(&words) {
                *known = format!("{known} {words}").trim().into();
            }
        }
        index
    }

    /// Adds records that start at positions of the repertoire, also at those that the others bring.
    pub fn add_trees(&mut self, trees: &[(PositionKey, Tree)]) -> Result<(), Refusal> {
        let start = PositionKey::of(self.start.info(), self.start.position());
        let (whole, parts): (Vec<_>, Vec<_>) = trees.iter().partition(|&&(from, _)| from == start);
        whole.into_iter().for_each(|(_, tree)| self.tree.merge(Tree::ROOT, tree, Tree::ROOT));
        let mut nodes = HashMap::new();
        for (id, key) in if parts.is_empty() { HashMap::new() } else { self.positions() } {
            nodes.entry(key).and_modify(|first: &mut NodeId| *first = id.min(*first)).or_insert(id);
        }
        for (from, tree) in parts {
            let at =
                nodes.get(from).ok_or_else(|| Code::UnreadableRecord.because(phrase!("repertoire-other-start")))?;
            self.tree.merge(*at, tree, Tree::ROOT);
        }
        Ok(())
    }

    /// Removes a move wherever its position occurs, with what follows it there.
    pub fn remove(&mut self, position: &dyn Position, played: Move) {
        let wanted = PositionKey::of(self.start.info(), position).with(played);
        let found: Vec<_> = self.moves().filter(|&(_, key)| key == wanted).collect();
        found.into_iter().for_each(|(id, _)| self.tree.remove(id));
    }
}

/// A record's start and its moves, and whether a line with a null move was left out.
pub fn tree_of(record: &Record) -> ((PositionKey, Tree), bool) {
    let (tree, has_gap) = variations::to_tree(record);
    ((PositionKey::of(record.history.info(), record.history.start()), tree), has_gap)
}
