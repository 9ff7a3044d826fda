//! Finding addresses among other text.

use std::ops::Range;

use super::is_east_asian;

/// Letters of any alphabet belong to an address, so that one with an accent is refused and not cut short. Chinese is
/// written up against an address, with no space.
fn is_letter(c: char) -> bool {
    c.is_alphanumeric() && !is_east_asian(c)
}

/// Where the words with an @ are, without the punctuation around them.
pub fn find(text: &str) -> Vec<Range<usize>> {
    let is_part = |c: char| is_letter(c) || "@.!#$%&'*+-=?^_`{}~".contains(c);
    let mut found = Vec::new();
    let mut start = 0;
    for piece in text.split_inclusive(|c| !is_part(c)) {
        let word = piece.trim_start_matches(|c| !is_letter(c) && c != '_');
        let offset = start + piece.len() - word.len();
        let word = word.trim_end_matches(|c| !is_letter(c) && c != '@');
        if word.contains('@') {
            found.push(offset..offset + word.len());
        }
        start += piece.len();
    }
    found
}

/// Returns a cell's first address, or the whole cell if it has none, so that the refusal can quote it.
pub fn first_in(cell: &str) -> &str {
    let cell = cell.trim();
    let is_whole = |found: &&Range<usize>| {
        // "bo smith@example.org" and "bo@example,org" have a slip in them, and their parts are nobody's address.
        let (before, after) = (cell[..found.start].trim_end(), &cell[found.end..]);
        !before.ends_with(char::is_alphanumeric) && (after.is_empty() || cell[(*found).clone()].contains('.'))
    };
    find(cell).first().filter(is_whole).map_or(cell, |found| &cell[found.clone()])
}

/// Whether a cell starts with an address, as no name or remark does.
pub fn starts(cell: &str) -> bool {
    find(cell).first().is_some_and(|found| matches!(cell[..found.start].trim(), "" | "<" | "'" | "mailto:"))
}
