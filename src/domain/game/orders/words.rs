//! Finding the locales' words in what somebody typed, whatever its case, width and apostrophes.

use crate::rules::plain;
use crate::text::vocabulary;

const SENTENCE_ENDS: &str = ".!?。\n";
const CLAUSE_ENDS: &str = ",;:、";

/// Plain text shows bold as *e4*, and our mail shows moves in quotes.
pub fn is_wrapping(c: char) -> bool {
    "*_\"'`“”‘’「」".contains(c)
}

fn ends_sentence(c: char) -> bool {
    c == '\n' || plain(c).is_some_and(|c| SENTENCE_ENDS.contains(c))
}

pub fn ends_clause(c: char) -> bool {
    ends_sentence(c) || plain(c).is_some_and(|c| CLAUSE_ENDS.contains(c))
}

fn is_skin_tone(c: char) -> bool {
    matches!(c, '\u{1f3fb}'..='\u{1f3ff}')
}

pub fn is_question_mark(c: char) -> bool {
    plain(c) == Some('?')
}

pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Returns a text without the spaces and wrapping at its start. Line breaks are not skipped.
pub fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c| c != '\n' && (is_wrapping(c) || is_skin_tone(c) || plain(c).is_none_or(|c| c == ' ')))
}

/// Skips what `skip_spaces` does, and punctuation and line breaks too. The `:` or `;` of a smiley is kept.
pub fn skip_punctuation(mut text: &str) -> &str {
    loop {
        text = skip_spaces(text);
        let is_smiley = text.starts_with([':', ';']) && text[1..].starts_with([')', '(', '-', 'D', 'P']);
        match text.strip_prefix(|c| ends_clause(c) || "-–—".contains(c)) {
            Some(rest) if !is_smiley => text = rest,
            _ => return text,
        }
    }
}

/// A text's first clause, and the rest from its punctuation on.
pub fn split_clause(text: &str) -> (&str, &str) {
    text.split_at(text.find(ends_clause).unwrap_or(text.len()))
}

/// Returns the clauses of a text that have words in them.
pub fn clauses(text: &str) -> impl Iterator<Item = &str> {
    text.split(ends_clause).map(str::trim).filter(|clause| has_words(clause))
}

fn folded(c: char) -> Option<char> {
    plain(c).map(|c| if c == '’' { '\'' } else { c.to_lowercase().next().unwrap_or(c) })
}

/// A text's words in small letters.
pub fn words(text: &str) -> Vec<String> {
    let text: String = text.chars().filter_map(folded).collect();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'').map(|word| word.trim_matches('\''));
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Whether a character belongs to a script that puts spaces between its words.
fn is_spaced(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase() || c.is_ascii_digit()
}

/// What follows one form of a word, if the text starts with it.
pub fn after_form<'a>(text: &'a str, form: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    for wanted in form.chars() {
        let found = rest.next().filter(|&c| c != '\n').and_then(folded)?;
        if found != wanted && (wanted, found) != (' ', '-') {
            return None;
        }
    }
    let is_inside_a_word = form.ends_with(is_spaced) && rest.as_str().starts_with(is_spaced);
    (!is_inside_a_word).then_some(rest.as_str())
}

/// What follows the longest word of a list, if the text starts with one.
pub fn after<'a>(text: &'a str, list: &str) -> Option<&'a str> {
    vocabulary(list).iter().find_map(|form| after_form(text, form))
}

/// Returns each suffix of a text that begins where a word may start.
pub fn starts(text: &str) -> impl Iterator<Item = &str> {
    let is_start = |&(index, c): &(usize, char)| {
        let is_inside_a_word = is_spaced(c) && text[..index].ends_with(is_spaced);
        !c.is_whitespace() && !is_inside_a_word
    };
    text.char_indices().filter(is_start).map(|(index, _)| &text[index..])
}

pub fn has(text: &str, list: &str) -> bool {
    starts(text).any(|start| after(start, list).is_some())
}
