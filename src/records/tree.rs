//! What DhtmlXQ and XQF share: a board of 32 numbered pieces, and moves as a tree.

use super::MAX_DEPTH;
use super::draft::{Draft, Token};
use crate::rules::placement;
use crate::text::{Phrase, phrase};

/// A file and an ICCS rank.
pub type Point = (u8, u8);

const PIECES: &str = "RNBAKABNRCCPPPPPrnbakabnrccppppp";

#[derive(Default)]
struct Node {
    /// `None` for the root.
    played: Option<[Point; 2]>,
    line: usize,
    comment: String,
    /// The continuation first.
    children: Vec<usize>,
}

pub struct Tree(Vec<Node>);

impl Tree {
    pub const ROOT: usize = 0;

    pub fn new() -> Self {
        Self(vec![Node::default()])
    }

    pub fn add(&mut self, parent: usize, played: [Point; 2], line: usize) -> usize {
        let node = self.0.len();
        self.0.push(Node { played: Some(played), line, ..Node::default() });
        self.0[parent].children.push(node);
        node
    }

    pub fn comment(&mut self, node: usize, text: String) {
        self.0[node].comment = text;
    }

    /// Fills in the draft's position and moves. `pieces` is `None` for the usual start.
    pub fn into_draft(mut self, draft: &mut Draft<'_>, pieces: Option<[Option<Point>; 32]>) -> Result<(), Phrase> {
        // Neither format stores the side to move, so it is the owner of the first piece that moves.
        let first = self.0[Self::ROOT].children.first().and_then(|&node| self.0[node].played).map(|[from, _]| from);
        let (board, is_blacks) = match pieces {
            Some(pieces) => (board(&pieces)?, first.is_some_and(|from| pieces[16..].contains(&Some(from)))),
            None => (
                "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR".into(),
                first.is_some_and(|(_, rank)| rank > 4),
            ),
        };
        draft.set("Format", "ICCS");
        draft.set("FEN", &format!("{board} {}", if is_blacks { 'b' } else { 'w' }));
        self.write_node(draft, Self::ROOT);
        self.write_line(draft, Self::ROOT, 0)
    }

    fn write_node(&mut self, draft: &mut Draft<'_>, node: usize) {
        let Node { played, line, comment, .. } = &mut self.0[node];
        let name = |(file, rank): Point| format!("{}{rank}", char::from(b'a' + file));
        if let Some(points) = played {
            draft.push(*line, Token::Move(points.map(name).concat().into()));
        }
        if !comment.is_empty() {
            draft.push(*line, Token::Comment(std::mem::take(comment).into()));
        }
    }

    /// Writes all that follows a node.
    fn write_line(&mut self, draft: &mut Draft<'_>, mut node: usize, depth: usize) -> Result<(), Phrase> {
        if depth > MAX_DEPTH {
            return Err(phrase!("record-too-deep", most = MAX_DEPTH));
        }
        while let Some((&next, others)) = std::mem::take(&mut self.0[node].children).split_first() {
            self.write_node(draft, next);
            for &other in others {
                draft.push(self.0[other].line, Token::Open);
                self.write_node(draft, other);
                self.write_line(draft, other, depth + 1)?;
                draft.push(self.0[other].line, Token::Close);
            }
            node = next;
        }
        Ok(())
    }
}

fn board(pieces: &[Option<Point>; 32]) -> Result<String, Phrase> {
    let mut rows = [[None; 9]; 10];
    for ((file, rank), letter) in
        pieces.iter().zip(PIECES.chars()).filter_map(|(point, letter)| Some(((*point)?, letter)))
    {
        if rows[usize::from(9 - rank)][usize::from(file)].replace(letter).is_some() {
            return Err(phrase!("record-two-on-one", at = format!("{}{rank}", char::from(b'a' + file))));
        }
    }
    Ok(placement::write(rows))
}
