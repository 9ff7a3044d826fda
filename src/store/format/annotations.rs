//! What an imported game's file held besides its moves, as the JSON of the table `notes`.

use serde::{Deserialize, Serialize};

use super::{Unreadable, from_json, to_json};
use crate::records::{Annotation, Annotations};
use crate::rules::Move;

#[derive(Serialize, Deserialize)]
struct StoredAnnotations {
    tags: Vec<(String, String)>,
    items: Vec<(usize, Item)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Item {
    Comment(String),
    Mark(u8),
    Open,
    Move(String),
    Pass,
    Close,
}

impl From<Annotation> for Item {
    fn from(annotation: Annotation) -> Self {
        match annotation {
            Annotation::Comment(text) => Self::Comment(text),
            Annotation::Mark(mark) => Self::Mark(mark),
            Annotation::Open => Self::Open,
            Annotation::Move(played) => played.map_or(Self::Pass, |played| Self::Move(played.to_string())),
            Annotation::Close => Self::Close,
        }
    }
}

impl TryFrom<Item> for Annotation {
    type Error = Unreadable;

    fn try_from(item: Item) -> Result<Self, Unreadable> {
        Ok(match item {
            Item::Comment(text) => Self::Comment(text),
            Item::Mark(mark) => Self::Mark(mark),
            Item::Open => Self::Open,
            Item::Move(text) => Self::Move(Some(
                Move::from_uci(&text).ok_or_else(|| Unreadable::new("variation", "a move is damaged"))?,
            )),
            Item::Pass => Self::Move(None),
            Item::Close => Self::Close,
        })
    }
}

pub fn write(Annotations { tags, items }: Annotations) -> String {
    let items = items.into_iter().map(|(ply, annotation)| (ply, annotation.into())).collect();
    to_json(&StoredAnnotations { tags, items })
}

pub fn read(json: &str) -> Result<Annotations, Unreadable> {
    let StoredAnnotations { tags, items } = from_json("set of annotations", json)?;
    Ok(Annotations {
        tags,
        items: items.into_iter().map(|(ply, item)| Ok((ply, item.try_into()?))).collect::<Result<_, _>>()?,
    })
}

/// Reads the tags alone, which is much quicker.
pub fn read_tags(json: &str) -> Result<Annotations, Unreadable> {
    #[derive(Deserialize)]
    struct Head {
        tags: Vec<(String, String)>,
    }
    let Head { tags } = from_json("set of annotations", json)?;
    Ok(Annotations { tags, items: Vec::new() })
}
