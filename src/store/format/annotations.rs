//! What an imported game's file held besides its moves, as the JSON of the table `notes`.

use serde::{Deserialize, Serialize};

use super::{Unreadable, from_json, to_json};
use crate::records::{Annotation, Annotations};

#[derive(Serialize, Deserialize)]
struct StoredAnnotations {
    tags: Vec<(String, String)>,
    items: Vec<(usize, Item)>,
}

#[derive(Serialize, Deserialize)]
struct Item(#[serde(with = "StoredAnnotation")] Annotation);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Annotation", rename_all = "kebab-case")]
enum StoredAnnotation {
    Comment(String),
    Mark(u8),
    Open,
    Move(String),
    Pass,
    Close,
}

pub fn write(Annotations { tags, items }: Annotations) -> String {
    let items = items.into_iter().map(|(ply, annotation)| (ply, Item(annotation))).collect();
    to_json(&StoredAnnotations { tags, items })
}

pub fn read(json: &str) -> Result<Annotations, Unreadable> {
    let StoredAnnotations { tags, items } = from_json("set of annotations", json)?;
    Ok(Annotations { tags, items: items.into_iter().map(|(ply, Item(annotation))| (ply, annotation)).collect() })
}
