//! A record as a tree of variations, and back.

use super::walk::{WalkEvent, walk};
use super::{Annotation, Annotations, Record};
use crate::rules::History;
use crate::rules::tree::{NodeId, Notes, Reading, Tree};

/// Also gives whether anything was left out: a tree has no null moves, and so nothing that follows one.
pub fn to_tree(record: &Record) -> (Tree, bool) {
    struct Line {
        /// `None` after a null move.
        at: Option<NodeId>,
        /// From where an alternative to the last move starts.
        before: Option<NodeId>,
        /// What is said before a variation's first move, which that move gets.
        opening_words: Option<Notes>,
    }
    let (mut tree, mut has_gap) = (Tree::default(), false);
    let mut lines = vec![Line { at: Some(Tree::ROOT), before: None, opening_words: None }];
    walk(record, |event| {
        let Some(line) = lines.last_mut() else { return };
        let said = match event {
            WalkEvent::Move { ply, .. } => {
                line.before = line.at;
                line.at = line.at.zip(ply).map(|(at, ply)| tree.add(at, ply.played));
                has_gap |= line.at.is_none();
                line.opening_words.take().unwrap_or_default()
            }
            WalkEvent::Mark(mark) => Notes { marks: vec![mark], ..Notes::default() },
            WalkEvent::Comment(text) => Notes { comment: text.into(), ..Notes::default() },
            WalkEvent::Open => {
                let at = line.before;
                return lines.push(Line { at, before: None, opening_words: Some(Notes::default()) });
            }
            WalkEvent::Close => return drop(lines.pop()),
        };
        if let Some(notes) = line.opening_words.as_mut().or(line.at.map(|at| tree.notes_mut(at))) {
            notes.merge(&said);
        }
    });
    // A variation that repeats a move of the game gets to the next branching before the game does.
    let end = tree.add_line(Tree::ROOT, record.history.plies().iter().map(|ply| ply.played));
    tree.promote(end);
    (tree, has_gap)
}

/// `start` has no moves. The record has no result unless its main line ends the game by the rules.
pub fn to_record(tree: &Tree, start: &History, tags: Vec<(String, String)>) -> Record {
    let (mut history, mut items, mut depth) = (start.clone(), Vec::new(), 0);
    let notes = |id: NodeId| {
        let Notes { comment, marks } = &tree[id].notes;
        marks
            .iter()
            .map(|&mark| Annotation::Mark(mark))
            .chain((!comment.is_empty()).then(|| Annotation::Comment(comment.clone())))
    };
    items.extend(notes(Tree::ROOT).map(|note| (0, note)));
    for reading in tree.read_out() {
        let said: Vec<_> = match reading {
            Reading::Open => {
                depth += 1;
                vec![Annotation::Open]
            }
            Reading::Close => {
                depth -= 1;
                vec![Annotation::Close]
            }
            Reading::Move(id) => {
                let Some(played) = tree[id].played else { continue };
                if depth == 0 && history.play(played).is_err() {
                    break;
                }
                (depth > 0).then(|| Annotation::Move(played.to_string())).into_iter().chain(notes(id)).collect()
            }
        };
        items.extend(said.into_iter().map(|note| (history.plies().len(), note)));
    }
    Record { outcome: history.judge().outcome(), history, annotations: Annotations { tags, items } }
}
