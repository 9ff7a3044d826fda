//! A notebook's tree as text. Each node is a line, and comes before its children: its ply, its move in coordinates or
//! `-` for the start, and its marks, with spaces between them, and then a tab and its comment.

use std::fmt::Write;

use super::Unreadable;
use crate::domain::game::Grant;
use crate::domain::notebook::Sharing;
use crate::domain::people::Generation;
use crate::rules::Move;
use crate::rules::tree::{Notes, Tree};

pub fn write(tree: &Tree) -> String {
    let mut text = String::new();
    for (id, ply) in tree.walk(Tree::ROOT) {
        let node = &tree[id];
        let marks: String = node.notes.marks.iter().map(|mark| format!(" {mark}")).collect();
        let played = node.played.map_or("-".into(), |played| played.to_string());
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{ply} {played}{marks}\t{}", node.notes.comment.replace('\n', " "));
    }
    text
}

pub fn read(text: &str) -> Result<Tree, Unreadable> {
    let step = |line: &str| {
        let (head, comment) = line.split_once('\t')?;
        let mut words = head.split(' ');
        let ply = words.next()?.parse().ok()?;
        let played = match words.next()? {
            "-" => None,
            uci => Some(Move::from_uci(uci)?),
        };
        Some((
            ply,
            played,
            Notes { comment: comment.into(), marks: words.map(|mark| mark.parse().ok()).collect::<Option<_>>()? },
        ))
    };
    let mut tree = Tree::default();
    let steps: Option<Vec<_>> = text.lines().map(step).collect();
    steps
        .and_then(|steps| tree.grow(Tree::ROOT, steps))
        .ok_or_else(|| Unreadable::new("notebook", "a line is damaged"))?;
    Ok(tree)
}

pub fn write_sharing(sharing: Sharing) -> Vec<u8> {
    [&sharing.generation.0[..], &sharing.by.to_bytes()].concat()
}

pub fn read_sharing(bytes: &[u8]) -> Result<Sharing, Unreadable> {
    let read = |(generation, by): (&[u8; 5], &[u8])| {
        Some(Sharing { generation: Generation(*generation), by: Grant::from_bytes(by)? })
    };
    bytes.split_first_chunk().and_then(read).ok_or_else(|| Unreadable::new("notebook", "its link is damaged"))
}
