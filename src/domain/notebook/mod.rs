//! A seat's private tree of variations. The game's own moves and the seat's conditional ones are laid into it whenever
//! it is opened, so it follows the game with no write.

#[cfg(test)]
mod tests;

use super::game::Game;
use super::names::Comment;
use super::refusal::{Code, Refusal};
use crate::records::{self, MAX_DEPTH, Record, commands, variations};
use crate::rules::tree::{NodeId, Notes, Tree};
use crate::rules::{MAX_PLIES, Move, Side, Square};
use crate::text::phrase;

pub const MAX_MOVES: usize = 50_000;
const MAX_COMMENT_BYTES: usize = 1 << 20;
/// The limit is lower than a file's, since a line is nested one level deeper once the game has left it.
const MAX_NESTING: usize = MAX_DEPTH - 2;
const MAX_ARROWS: usize = 64;
const MAX_MARKS: usize = 8;

pub struct Notebook {
    pub tree: Tree,
    /// The game's present position.
    pub present: NodeId,
    /// Where each conditional line ends.
    armed: Vec<NodeId>,
}

/// A change at the last move of a line.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Stores the line, and adds any comment to what is there.
    Add(Option<Comment>),
    /// Replaces the whole comment.
    Comment(Option<Comment>),
    /// Replaces the comment's words. If the stored words are no longer those that the writer saw, both are kept.
    Words {
        seen: String,
        new: Option<Comment>,
    },
    Marks(Vec<u8>),
    Arrows(Vec<[Square; 2]>),
    Promote,
    Remove,
}

fn text(comment: &Option<Comment>) -> String {
    comment.as_ref().map(|comment| records::comment(comment.as_str())).unwrap_or_default()
}

impl Notebook {
    pub fn new(mut tree: Tree, game: &Game, side: Side) -> Self {
        let present = tree.add_line(Tree::ROOT, game.history.plies().iter().map(|ply| ply.played));
        tree.promote(present);
        let armed = game.seat(side).lines.iter().map(|line| tree.add_line(present, line.iter().copied())).collect();
        Self { tree, present, armed }
    }

    /// The nodes of the moves that were played.
    pub fn played(&self) -> Vec<NodeId> {
        self.tree.path(self.present)
    }

    /// The nodes of the conditional moves.
    pub fn armed(&self) -> Vec<NodeId> {
        let played = self.played().len();
        self.armed.iter().flat_map(|&end| self.tree.path(end).into_iter().skip(played)).collect()
    }

    /// `line` is legal from the game's start. After a refusal, throw the notebook away.
    pub fn edit(&mut self, line: &[Move], edit: &Edit) -> Result<(), Refusal> {
        let refused = |why| Err(Refusal::invalid("moves", why));
        if matches!(edit, Edit::Remove) {
            return match self.tree.find(line) {
                Some(id) if self.played().contains(&id) => refused(phrase!("notebook-played")),
                Some(id) if self.armed().contains(&id) => refused(phrase!("notebook-armed")),
                found => {
                    found.into_iter().for_each(|id| self.tree.remove(id));
                    Ok(())
                }
            };
        }
        // Another tab may have removed the line, and what is written about it must not be lost.
        let id = self.tree.add_line(Tree::ROOT, line.iter().copied());
        let notes = self.tree.notes_mut(id);
        match edit {
            Edit::Add(comment) => notes.merge(&Notes { comment: text(comment), marks: Vec::new() }),
            Edit::Comment(comment) => notes.comment = text(comment),
            Edit::Words { seen, new } => {
                let (there, new) = (commands::words(&notes.comment), text(new));
                let both = if there == *seen || new.contains(&there) { new } else { format!("{there} {new}") };
                notes.comment = commands::with_words(&notes.comment, both.trim());
            }
            Edit::Marks(_) if id == Tree::ROOT => return refused(phrase!("notebook-mark-needs-move")),
            Edit::Marks(marks) if marks.len() > MAX_MARKS => {
                return Err(Refusal::invalid("marks", phrase!("notebook-too-many-marks", most = MAX_MARKS)));
            }
            Edit::Marks(marks) => {
                notes.marks.clear();
                notes.merge(&Notes { comment: String::new(), marks: marks.clone() });
            }
            Edit::Arrows(arrows) if arrows.len() > MAX_ARROWS => {
                return refused(phrase!("notebook-too-many-marks", most = MAX_ARROWS));
            }
            Edit::Arrows(arrows) => notes.comment = commands::with_arrows(&notes.comment, arrows),
            Edit::Promote => {
                self.tree.promote(id);
                self.tree.promote(self.present);
            }
            Edit::Remove => {}
        }
        Ok(())
    }

    /// Adds a record that starts at one of the game's positions. Returns whether a line with a null move was left out.
    pub fn add_record(&mut self, game: &Game, record: &Record) -> Result<bool, Refusal> {
        // Positions are compared by the first three fields of their FEN, which leaves out the move counters.
        let placed = |fen: &str| fen.split(' ').take(3).collect::<Vec<_>>().join(" ");
        let wanted = placed(record.history.start_fen());
        let mut position = game.history.start().without_past();
        let mut is_there = |&id: &NodeId| {
            self.tree[id].played.is_none_or(|played| position.play(played).is_ok()) && placed(&position.fen()) == wanted
        };
        let at = self
            .played()
            .into_iter()
            .find(&mut is_there)
            .filter(|_| record.history.info().id == game.history.info().id);
        let (tree, has_gap) = variations::to_tree(record);
        let at = at.ok_or_else(|| Code::UnreadableRecord.because(phrase!("notebook-other-start")))?;
        // The same placement may lack an en passant capture that the record makes.
        let here = game
            .history
            .until(self.tree.path(at).len() - 1)
            .map(|history| history.position().legal_moves())
            .unwrap_or_default();
        if !tree[Tree::ROOT]
            .children
            .iter()
            .all(|&first| tree[first].played.is_some_and(|played| here.contains(&played)))
        {
            return Err(Code::UnreadableRecord.because(phrase!("notebook-other-start")));
        }
        self.tree.merge(at, &tree, Tree::ROOT);
        Ok(has_gap)
    }

    pub fn check_size(&self) -> Result<(), Refusal> {
        let (mut moves, mut bytes, mut longest) = (0, 0, 0);
        for (id, depth) in self.tree.walk(Tree::ROOT) {
            (moves, bytes, longest) = (moves + 1, bytes + self.tree[id].notes.comment.len(), longest.max(depth));
        }
        let is_full = moves > MAX_MOVES + 1
            || bytes > MAX_COMMENT_BYTES
            || longest > MAX_PLIES
            || self.tree.nesting() > MAX_NESTING;
        if is_full {
            Err(Code::TooLarge.because(phrase!(
                "notebook-full",
                moves = MAX_MOVES,
                plies = MAX_PLIES,
                depth = MAX_NESTING
            )))
        } else {
            Ok(())
        }
    }
}
