//! A record as a tree of variations, and back.

use super::walk::{NumberedMove, walk};
use super::{Annotation, Annotations, Record};
use crate::rules::History;
use crate::rules::tree::{Movetext, NodeId, Notes, Tree};

/// Returns a record as a tree, and whether anything was left out. A tree holds neither null moves nor what follows one.
pub fn to_tree(record: &Record) -> (Tree, bool) {
    struct Line {
        /// The node that the line has reached, or `None` after a null move.
        at: Option<NodeId>,
        /// The node from which an alternative to the last move starts.
        before: Option<NodeId>,
        /// The notes that stand before a variation's first move. They are given to that move.
        opening_words: Option<Notes>,
    }
    let (mut tree, mut has_gap) = (Tree::default(), false);
    let mut lines = vec![Line { at: Some(Tree::ROOT), before: None, opening_words: None }];
    walk(record, |event| {
        let Some(line) = lines.last_mut() else { return };
        let said = match event {
            Movetext::Move(NumberedMove { ply, .. }) => {
                line.before = line.at;
                line.at = line.at.zip(ply).map(|(at, ply)| tree.add(at, ply.played));
                has_gap |= line.at.is_none();
                line.opening_words.take().unwrap_or_default()
            }
            Movetext::Mark(mark) => Notes { marks: vec![mark], ..Notes::default() },
            Movetext::Comment(text) => Notes { comment: text.into(), ..Notes::default() },
            Movetext::Open => {
                let at = line.before;
                return lines.push(Line { at, before: None, opening_words: Some(Notes::default()) });
            }
            Movetext::Close => return drop(lines.pop()),
        };
        if let Some(notes) = line.opening_words.as_mut().or(line.at.map(|at| tree.notes_mut(at))) {
            notes.merge(&said);
        }
    });
    // A variation that repeats a move of the game adds the next move before the game does, so the game's moves must be
    // made the main line again.
    let end = tree.add_line(Tree::ROOT, record.history.plies().iter().map(|ply| ply.played));
    tree.promote(end);
    (tree, has_gap)
}

/// Ends a record's main line after so many plies. What followed stays, as a variation that repeats the last move.
pub fn end_main_line(record: &mut Record, plies: usize) {
    let moves = record.history.moves();
    let (Some(last), Some(history)) = (plies.checked_sub(1), record.history.until(plies)) else { return };
    if plies == moves.len() {
        return;
    }
    let items = &mut record.annotations.items;
    let mut later = items.split_off(items.partition_point(|&(ply, _)| ply <= plies)).into_iter().peekable();
    items.push((plies, Annotation::Open));
    for (ply, &played) in (1..).zip(&moves).skip(last) {
        items.push((plies, Annotation::Move(Some(played))));
        items.extend(std::iter::from_fn(|| later.next_if(|&(at, _)| at == ply)).map(|(_, note)| (plies, note)));
    }
    items.push((plies, Annotation::Close));
    record.history = history;
}

/// Returns a tree as a record. `start` must have no moves. The record has a result only if its main
/// line ends the game by the rules.
pub fn to_record(tree: &Tree, start: &History, tags: Vec<(String, String)>) -> Record {
    let (mut history, mut items, mut depth) = (start.clone(), Vec::new(), 0);
    for part in tree.movetext() {
        let note = match part {
            Movetext::Move(id) if depth == 0 => match tree[id].played.map(|played| history.play(played)) {
                Some(Ok(())) => continue,
                _ => break,
            },
            Movetext::Move(id) => Annotation::Move(tree[id].played),
            Movetext::Mark(mark) => Annotation::Mark(mark),
            Movetext::Comment(text) => Annotation::Comment(text.into()),
            Movetext::Open => {
                depth += 1;
                Annotation::Open
            }
            Movetext::Close => {
                depth -= 1;
                Annotation::Close
            }
        };
        items.push((history.plies().len(), note));
    }
    Record { outcome: history.judge().outcome(), history, annotations: Annotations { tags, items } }
}
