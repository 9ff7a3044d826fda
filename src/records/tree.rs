//! Moves as a tree, for the formats that do not write a variation where PGN does.

use super::MAX_DEPTH;
use super::draft::{Draft, Token};
use crate::text::{Phrase, phrase};

pub const ROOT: usize = 0;

struct Node<M> {
    /// The move that leads here, or `None` for the root.
    played: Option<M>,
    line: usize,
    comment: String,
    /// The nodes that follow, the continuation first and then its alternatives.
    children: Vec<usize>,
}

pub struct Tree<M>(Vec<Node<M>>);

impl<M> Tree<M> {
    pub fn new() -> Self {
        Self(vec![Node { played: None, line: 0, comment: String::new(), children: Vec::new() }])
    }

    pub fn add(&mut self, parent: usize, played: M, line: usize) -> usize {
        let node = self.0.len();
        self.0.push(Node { played: Some(played), line, comment: String::new(), children: Vec::new() });
        self.0[parent].children.push(node);
        node
    }

    pub fn played(&self, node: usize) -> Option<&M> {
        self.0[node].played.as_ref()
    }

    pub fn continuation(&self, node: usize) -> Option<usize> {
        self.0[node].children.first().copied()
    }

    /// Adds a line of text to a node's comment.
    pub fn comment(&mut self, node: usize, text: &str) {
        let comment = &mut self.0[node].comment;
        comment.extend((!comment.is_empty()).then_some('\n'));
        comment.push_str(text);
    }

    pub fn write(mut self, draft: &mut Draft<'_>, text: fn(M) -> String) -> Result<(), Phrase> {
        self.write_node(draft, ROOT, text);
        self.write_line(draft, ROOT, 0, text)
    }

    fn write_node(&mut self, draft: &mut Draft<'_>, node: usize, text: fn(M) -> String) {
        let Node { played, line, comment, .. } = &mut self.0[node];
        if let Some(played) = played.take() {
            draft.push(*line, Token::Move(text(played).into()));
        }
        if !comment.is_empty() {
            draft.push(*line, Token::Comment(std::mem::take(comment).into()));
        }
    }

    /// Writes all that follows a node.
    fn write_line(
        &mut self,
        draft: &mut Draft<'_>,
        mut node: usize,
        depth: usize,
        text: fn(M) -> String,
    ) -> Result<(), Phrase> {
        if depth > MAX_DEPTH {
            return Err(phrase!("record-too-deep", most = MAX_DEPTH));
        }
        while let Some((&next, others)) = std::mem::take(&mut self.0[node].children).split_first() {
            self.write_node(draft, next, text);
            for &other in others {
                draft.push(self.0[other].line, Token::Open);
                self.write_node(draft, other, text);
                self.write_line(draft, other, depth + 1, text)?;
                draft.push(self.0[other].line, Token::Close);
            }
            node = next;
        }
        Ok(())
    }
}
