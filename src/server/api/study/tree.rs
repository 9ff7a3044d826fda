//! A tree of variations as JSON, for notebooks and repertoires.

use std::collections::HashSet;

use actix_web::HttpResponse;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::{App, unavailable};
use crate::rules::tree::{NodeId, Tree};
use crate::rules::{Position, Style};
use crate::server::http::Answer;

#[derive(Serialize, ToSchema)]
struct NotebookLine {
    /// Always empty. What a file says before a variation is kept with its first move.
    comments: Vec<String>,
    #[schema(no_recursion)]
    moves: Vec<NotebookMove>,
}

#[derive(Serialize, ToSchema)]
pub struct NotebookMove {
    uci: String,
    notation: String,
    #[schema(required)]
    chinese: Option<String>,
    #[schema(required)]
    japanese: Option<String>,
    /// PGN's numbers, such as 1 for `!` and 2 for `?`.
    #[schema(value_type = Vec<u32>)]
    marks: Vec<u8>,
    /// At most one. Arrows and circles are in it as `[%cal Ge2e4]` and `[%csl Ge4]`.
    comments: Vec<String>,
    /// The alternatives to this move.
    variations: Vec<NotebookLine>,
    /// Whether it is a move of the game.
    played: bool,
    /// Whether it is in one of your conditional lines.
    armed: bool,
}

pub struct Writer<'a> {
    pub tree: &'a Tree,
    pub played: HashSet<NodeId>,
    pub armed: HashSet<NodeId>,
}

impl Writer<'_> {
    /// The main line from the start, with all its variations.
    pub fn moves(&self, start: &dyn Position) -> Vec<NotebookMove> {
        self.line(&self.tree[Tree::ROOT].children, start)
    }

    pub fn comments(&self, id: NodeId) -> Vec<String> {
        Some(&self.tree[id].notes.comment).filter(|text| !text.is_empty()).cloned().into_iter().collect()
    }

    /// The line that starts with the first of these moves. It recurses only as deep as variations nest.
    fn line<'a>(&'a self, mut choices: &'a [NodeId], before: &dyn Position) -> Vec<NotebookMove> {
        let (mut moves, mut position) = (Vec::new(), before.without_past());
        while let Some((&id, others)) = choices.split_first() {
            let other = |other: &[NodeId]| NotebookLine { comments: Vec::new(), moves: self.line(other, &*position) };
            let variations = others.chunks(1).map(other).collect();
            let Some(ply) = self.tree[id].played.and_then(|played| position.play(played).ok()) else { break };
            moves.push(NotebookMove {
                uci: ply.played.to_string(),
                notation: ply.notation.to_string(),
                chinese: ply.text_in(Style::Chinese).map(String::from),
                japanese: ply.text_in(Style::Japanese).map(String::from),
                marks: self.tree[id].notes.marks.clone(),
                comments: self.comments(id),
                variations,
                played: self.played.contains(&id),
                armed: self.armed.contains(&id),
            });
            choices = &self.tree[id].children;
        }
        moves
    }
}

/// Makes and writes a large body away from the request threads.
pub async fn answer<T: Serialize>(app: &App, body: impl FnOnce() -> T + Send + 'static) -> Answer {
    let json = app.run_blocking(move || serde_json::to_vec(&body())).await?;
    Ok(HttpResponse::Ok().content_type("application/json").body(json.map_err(unavailable)?))
}
