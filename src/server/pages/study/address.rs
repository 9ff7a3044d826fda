//! A tree of moves in a page's address: `e2e4,e7e5(c7c5)g1f3`.

use crate::domain::refusal::{Code, Refusal};
use crate::rules::tree::{Movetext, Tree};
use crate::rules::{History, Position};
use crate::text::phrase;

/// The most moves in a tree, so that its address stays within what servers and messengers take.
pub const MAX_MOVES: usize = 1000;

pub fn write(tree: &Tree) -> String {
    let mut text = String::new();
    for part in tree.movetext() {
        match part {
            Movetext::Open => text.push('('),
            Movetext::Close => text.push(')'),
            Movetext::Mark(_) | Movetext::Comment(_) => {}
            Movetext::Move(id) => {
                text.extend(text.ends_with(|c| c != '(' && c != ')').then_some(','));
                text.extend(tree[id].played.map(|played| played.to_string()));
            }
        }
    }
    text
}

/// Reads a tree from an address, and checks that every move is legal.
pub fn read(text: &str, start: &History) -> Result<Tree, Refusal> {
    type Place = (usize, Box<dyn Position>);
    let damaged = || Refusal::invalid("tree", phrase!("study-damaged"));
    let mut tree = Tree::default();
    // For each line that is open: where it is, and where it was before its last move.
    let mut lines: Vec<(Place, Option<Place>)> = vec![((Tree::ROOT, start.position().without_past()), None)];
    for (count, piece) in text.split_inclusive([',', '(', ')']).enumerate() {
        if count > 3 * MAX_MOVES {
            return Err(too_large());
        }
        let (now, before) = lines.last_mut().ok_or_else(damaged)?;
        let written = piece.trim_end_matches([',', '(', ')']);
        if !written.is_empty() {
            let mut next = now.1.without_past();
            let ply = next.read_move(written).and_then(|found| next.play(found)).map_err(|_| damaged())?;
            let id = tree.add(now.0, ply.played);
            *before = Some(std::mem::replace(now, (id, next)));
        }
        if piece.ends_with('(') {
            let branch = before.as_ref().map(|(id, position)| (*id, position.without_past())).ok_or_else(damaged)?;
            lines.push((branch, None));
        } else if piece.ends_with(')') {
            lines.pop();
        }
    }
    if lines.len() == 1 { Ok(tree) } else { Err(damaged()) }
}

pub fn too_large() -> Refusal {
    Code::TooLarge.because(phrase!("study-too-large", most = MAX_MOVES))
}

pub const MAX_CAPTION: usize = 200;
