//! A record as JSON, with variations nested in the moves that they replace.

use serde::Serialize;

use super::Record;
use super::walk::{NumberedMove, walk};
use crate::rules::tree::Movetext;
use crate::rules::{Outcome, Style};

#[derive(Serialize)]
pub struct RecordJson<'a> {
    variant: &'a str,
    /// The rules of a pasted game.
    #[serde(skip_serializing_if = "Option::is_none")]
    definition: Option<String>,
    tags: serde_json::Map<String, serde_json::Value>,
    start_fen: String,
    fen: String,
    result: Option<&'a str>,
    reason: Option<&'a str>,
    #[serde(flatten)]
    line: LineJson,
}

#[derive(Default, Serialize)]
struct LineJson {
    /// The comments before the first move.
    comments: Vec<String>,
    moves: Vec<MoveJson>,
}

#[derive(Default, Serialize)]
struct MoveJson {
    /// The move's coordinates. For a null move, both this and `notation` are null.
    uci: Option<String>,
    notation: Option<String>,
    chinese: Option<String>,
    japanese: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    korean: Option<String>,
    marks: Vec<u8>,
    comments: Vec<String>,
    variations: Vec<LineJson>,
}

impl<'a> RecordJson<'a> {
    pub fn new(record: &'a Record) -> Self {
        let mut line = LineJson::default();
        let mut outer = Vec::new();
        walk(record, |event| match event {
            Movetext::Move(NumberedMove { ply, .. }) => line.moves.push(MoveJson {
                uci: ply.map(|ply| ply.played.to_string()),
                notation: ply.map(|ply| ply.notation.to_string()),
                chinese: ply.and_then(|ply| ply.text_in(Style::Chinese)).map(String::from),
                japanese: ply.and_then(|ply| ply.text_in(Style::Japanese)).map(String::from),
                korean: ply.and_then(|ply| ply.text_in(Style::Korean)).map(String::from),
                ..MoveJson::default()
            }),
            Movetext::Mark(mark) => {
                if let Some(last) = line.moves.last_mut() {
                    last.marks.push(mark);
                }
            }
            Movetext::Comment(text) => {
                line.moves.last_mut().map_or(&mut line.comments, |last| &mut last.comments).push(text.to_owned())
            }
            Movetext::Open => outer.push(std::mem::take(&mut line)),
            Movetext::Close => {
                let variation = std::mem::replace(&mut line, outer.pop().unwrap_or_default());
                if let Some(last) = line.moves.last_mut() {
                    last.variations.push(variation);
                }
            }
        });
        let variant = record.history.variant();
        Self {
            variant: &variant.id,
            definition: variant.pasted().map(|game| game.definition()),
            tags: record.annotations.tags.iter().map(|(name, value)| (name.clone(), value.as_str().into())).collect(),
            start_fen: record.history.start_fen().into(),
            fen: record.history.position().fen(),
            result: record.outcome.and_then(Outcome::result),
            reason: record.outcome.map(|outcome| outcome.reason.id()),
            line,
        }
    }
}
