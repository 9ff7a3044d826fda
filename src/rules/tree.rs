//! Lines of play as one tree, rooted at a game's start. It holds moves and what is said of them, and checks no rule:
//! whoever adds a move has played it. Nothing here recurses.

use super::{Move, Position};

/// A node's index in one tree. Use `Node::key` to name a node across edits.
pub type NodeId = usize;

#[derive(Clone, Debug, Default)]
pub struct Node {
    /// The move that leads here, or `None` for the root.
    pub played: Option<Move>,
    pub parent: NodeId,
    /// The nodes that follow, the main line first.
    pub children: Vec<NodeId>,
    /// A hash of the moves that lead here.
    pub key: u64,
    pub notes: Notes,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The comment as PGN has it, so it may hold commands such as `[%cal Ge2e4]`.
    pub comment: String,
    /// PGN's numbers for signs such as `!`.
    pub marks: Vec<u8>,
}

impl Notes {
    /// Adds the comment and the marks of `other`, leaving out what these notes already have.
    pub fn merge(&mut self, other: &Self) {
        if !self.comment.contains(&other.comment) {
            self.comment = format!("{} {}", self.comment, other.comment).trim_start().into();
        }
        for &mark in &other.marks {
            if !self.marks.contains(&mark) {
                self.marks.push(mark);
            }
        }
    }
}

/// A tree of moves, stored as a list of nodes. A removed node stays in the list, but nothing leads to it.
#[derive(Clone, Debug)]
pub struct Tree(Vec<Node>);

impl Default for Tree {
    fn default() -> Self {
        Self(vec![Node::default()])
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.0[id]
    }
}

impl Tree {
    pub const ROOT: NodeId = 0;

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        &mut self.0[id].notes
    }

    pub fn child(&self, parent: NodeId, played: Move) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|&child| self[child].played == Some(played))
    }

    /// Returns the move's node. A move that is not there yet is added as the last alternative.
    pub fn add(&mut self, parent: NodeId, played: Move) -> NodeId {
        self.child(parent, played).unwrap_or_else(|| {
            // The hash is FNV-1a, which is the same in every build.
            let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            let key = format!("{played},").bytes().fold(self[parent].key, mix);
            let id = self.0.len();
            self.0.push(Node { played: Some(played), parent, key, ..Node::default() });
            self.0[parent].children.push(id);
            id
        })
    }

    pub fn add_line(&mut self, from: NodeId, line: impl IntoIterator<Item = Move>) -> NodeId {
        line.into_iter().fold(from, |at, played| self.add(at, played))
    }

    pub fn find(&self, line: &[Move]) -> Option<NodeId> {
        line.iter().try_fold(Self::ROOT, |at, &played| self.child(at, played))
    }

    pub fn with_key(&self, key: u64) -> Option<NodeId> {
        self.walk(Self::ROOT).map(|(id, _)| id).find(|&id| self[id].key == key)
    }

    /// The nodes from the root to this one, so that each stands at the index of its ply.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> =
            std::iter::successors(Some(id), |&at| (at != Self::ROOT).then(|| self[at].parent)).collect();
        path.reverse();
        path
    }

    pub fn moves_to(&self, id: NodeId) -> Vec<Move> {
        self.path(id).into_iter().filter_map(|at| self[at].played).collect()
    }

    /// Where the main line from a node ends.
    pub fn end_of(&self, mut id: NodeId) -> NodeId {
        while let Some(&next) = self[id].children.first() {
            id = next;
        }
        id
    }

    /// Makes the path to a node the main line.
    pub fn promote(&mut self, id: NodeId) {
        for at in self.path(id).into_iter().skip(1) {
            let parent = self[at].parent;
            self.0[parent].children.sort_by_key(|&child| child != at);
        }
    }

    /// Removes a node and all that follows it.
    pub fn remove(&mut self, id: NodeId) {
        let parent = self[id].parent;
        self.0[parent].children.retain(|&child| child != id);
    }

    /// A node and all that follows it, each before its children and with its distance from the first.
    pub fn walk(&self, from: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
        let mut waiting = vec![(from, 0)];
        std::iter::from_fn(move || {
            let (id, depth) = waiting.pop()?;
            waiting.extend(self[id].children.iter().rev().map(|&child| (child, depth + 1)));
            Some((id, depth))
        })
    }

    /// Calls `visit` with each node and its position, in the order of `walk`. `start` is the position at the root.
    pub fn replay(&self, start: &dyn Position, mut visit: impl FnMut(NodeId, &dyn Position)) {
        let mut line: Vec<Box<dyn Position>> = Vec::new();
        for (id, depth) in self.walk(Self::ROOT) {
            line.truncate(depth);
            let mut position = line.last().map_or(start, |before| &**before).without_past();
            if line.len() == depth && self[id].played.is_none_or(|played| position.play(played).is_ok()) {
                visit(id, &*position);
                line.push(position);
            }
        }
    }

    /// Adds moves by their distances from a node, which reverses `walk`. Returns `None` if a distance skips a step.
    pub fn grow(&mut self, from: NodeId, steps: impl IntoIterator<Item = (usize, Option<Move>, Notes)>) -> Option<()> {
        let mut path = vec![from];
        for (depth, played, notes) in steps {
            let id = match played {
                Some(played) => self.add(*path.get(depth.checked_sub(1)?)?, played),
                None => from,
            };
            path.truncate(depth);
            path.push(id);
            self.0[id].notes.merge(&notes);
        }
        Some(())
    }

    /// Adds all that follows a node of another tree.
    pub fn merge(&mut self, at: NodeId, other: &Self, from: NodeId) {
        let step =
            |(id, depth): (NodeId, usize)| (depth, other[id].played.filter(|_| depth > 0), other[id].notes.clone());
        self.grow(at, other.walk(from).map(step));
    }

    /// How deep variations lie within variations.
    pub fn nesting(&self) -> usize {
        let mut levels = vec![0; self.0.len()];
        for (id, _) in self.walk(Self::ROOT).skip(1) {
            let parent = self[id].parent;
            levels[id] = levels[parent] + usize::from(self[parent].children.first() != Some(&id));
        }
        levels.into_iter().max().unwrap_or(0)
    }

    pub fn movetext(&self) -> Vec<Movetext<NodeId, &str>> {
        enum Job {
            Open(NodeId),
            GoOn(NodeId),
            Close,
        }
        let notes = |id: NodeId| {
            let Notes { comment, marks } = &self[id].notes;
            let comment = (!comment.is_empty()).then_some(Movetext::Comment(comment.as_str()));
            marks.iter().map(|&mark| Movetext::Mark(mark)).chain(comment)
        };
        let (mut text, mut jobs): (Vec<_>, _) = (notes(Self::ROOT).collect(), vec![Job::GoOn(Self::ROOT)]);
        while let Some(job) = jobs.pop() {
            match job {
                Job::Open(id) => {
                    text.extend([Movetext::Open, Movetext::Move(id)].into_iter().chain(notes(id)));
                    jobs.extend([Job::Close, Job::GoOn(id)]);
                }
                Job::GoOn(id) => {
                    let Some((&main, others)) = self[id].children.split_first() else { continue };
                    text.extend([Movetext::Move(main)].into_iter().chain(notes(main)));
                    jobs.push(Job::GoOn(main));
                    jobs.extend(others.iter().rev().map(|&other| Job::Open(other)));
                }
                Job::Close => text.push(Movetext::Close),
            }
        }
        text
    }
}

/// One item of a game's text. Items come in written order: a move, its marks and comments, the alternatives to it, and
/// then the rest of the line. A file is kept, walked and shown in this one form. `M` is the type that stands for a
/// move, and `T` is text, owned or borrowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Movetext<M, T = String> {
    Move(M),
    /// PGN's number for a sign such as `!`.
    Mark(u8),
    Comment(T),
    /// Starts an alternative to the move before it.
    Open,
    Close,
}
