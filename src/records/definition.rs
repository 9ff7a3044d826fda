//! A pasted game's definition in the tags of its PGN.
//!
//! `VariantName` holds its name. Its lines are joined by semicolons, which no line has, and cut into `VariantRules1`,
//! `VariantRules2` and so on.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::annotations::one_line;
use super::draft::Draft;
use crate::rules::{Variant, described};
use crate::text::{Phrase, excerpt, phrase};

const NAME: &str = "VariantName";
const RULES: &str = "VariantRules";
/// A value of this length is still read after a mail program has wrapped it.
const LONGEST_VALUE: usize = 120;
/// Each definition takes milliseconds to make ready, and stays in memory until the file has been read.
const MAX_DEFINITIONS: usize = 32;

/// The tags that carry a variant's definition. A shipped game has none.
pub fn tags(variant: &Variant) -> Vec<(String, String)> {
    let Some(game) = variant.pasted() else { return Vec::new() };
    let mut tags = vec![(NAME.to_owned(), game.title.clone())];
    let text = game.text.lines().map(one_line).collect::<Vec<_>>().join("; ");
    let mut rest = text.as_str();
    while !rest.is_empty() {
        // Readers trim a value, so no cut is made beside a space.
        let is_cut =
            |&at: &usize| rest.split_at_checked(at).is_some_and(|(a, b)| !a.ends_with(' ') && !b.starts_with(' '));
        let (value, after) = rest.split_at((1..=LONGEST_VALUE).rfind(is_cut).unwrap_or(rest.len()));
        tags.push((format!("{RULES}{}", tags.len()), value.to_owned()));
        rest = after;
    }
    tags
}

/// The place of a tag among those that hold the rules.
fn number(name: &str) -> Option<usize> {
    name.split_at_checked(RULES.len()).filter(|(start, _)| start.eq_ignore_ascii_case(RULES))?.1.parse().ok()
}

pub fn is_its_tag(name: &str) -> bool {
    number(name).is_some()
}

/// Takes a definition out of a draft's tags, and returns it as a section of a file.
fn take(draft: &mut Draft<'_>) -> Result<Option<String>, Phrase> {
    let taken = draft.tags.extract_if(.., |(name, _)| is_its_tag(name));
    let mut parts: Vec<_> = taken.map(|(name, value)| (number(&name), one_line(&value))).collect();
    if parts.is_empty() {
        return Ok(None);
    }
    parts.sort();
    if let Some((due, _)) = (1..).zip(&parts).find(|(due, (number, _))| *number != Some(*due)) {
        return Err(phrase!("record-rules-gap", name = format!("{RULES}{due}")));
    }
    let rules: String = parts.into_iter().map(|(_, value)| value).collect();
    let names: Vec<_> = draft.tags.extract_if(.., |(name, _)| name.eq_ignore_ascii_case(NAME)).collect();
    // These signs would end the heading, or give it a parent.
    let name = names.first().map(|(_, name)| one_line(&name.replace([']', ':'], " "))).filter(|name| !name.is_empty());
    Ok(Some(format!("[{}]\n{}", name.as_deref().unwrap_or("?"), rules.replace(';', "\n"))))
}

/// What has become of each definition of one file.
#[derive(Default)]
pub struct Definitions(RefCell<HashMap<String, Result<Arc<Variant>, Phrase>>>);

impl Definitions {
    /// The variant that a draft's tags define, if they define one. Those tags are taken out of the draft.
    pub fn variant_of(&self, draft: &mut Draft<'_>) -> Result<Option<Arc<Variant>>, Phrase> {
        let Some(text) = take(draft)? else { return Ok(None) };
        let mut known = self.0.borrow_mut();
        if known.len() == MAX_DEFINITIONS && !known.contains_key(&text) {
            return Err(phrase!("record-rules-too-many", most = MAX_DEFINITIONS));
        }
        let variant = known.entry(text).or_insert_with_key(|text| compile(text)).clone()?;
        if let Some(id) = draft.tag("Variant").filter(|&id| id != variant.id).map(excerpt) {
            draft.warnings.add(phrase!("record-rules-differ", text = id));
        }
        Ok(Some(variant))
    }
}

fn compile(text: &str) -> Result<Arc<Variant>, Phrase> {
    described::pasted(text)
        .map(Arc::new)
        .map_err(|faults| phrase!("record-rules-fault", why = described::Fault::first(faults).why))
}
