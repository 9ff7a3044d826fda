//! Greetings, courtesies and signatures: the words around an order that say nothing about it.

use super::Reader;
use super::words::{after, is_question_mark, skip_punctuation, skip_spaces, split_clause, words};
use crate::text::vocabulary;

/// The most words in a name, and the most characters in a word of a name whose script has no capitals.
const LONGEST_NAME: usize = 3;

impl Reader<'_> {
    /// A text without the greetings at its start.
    pub(super) fn after_greeting<'a>(&self, mut text: &'a str) -> &'a str {
        loop {
            let clause = split_clause(text).0;
            let (clause, rest) = text.split_at(clause.find(" - ").unwrap_or(clause.len()));
            if rest.is_empty() || rest.starts_with(is_question_mark) || !self.is_greeting(clause) {
                return text;
            }
            text = skip_punctuation(rest);
        }
    }

    fn is_greeting(&self, clause: &str) -> bool {
        let honoured = vocabulary("words-honorific").iter().find_map(|form| clause.strip_suffix(form.as_str()));
        // In a script with no capitals, only an honorific shows that a word is a name.
        let is_name = |name: &str| looks_like_a_name(name) && name.split_whitespace().count() <= 2;
        match (after(clause, "words-greeting"), honoured) {
            (Some(name), _) if name.trim().is_empty() || name.contains(char::is_uppercase) && is_name(name) => true,
            (Some(name), _) => is_part_of(name, self.opponents_name),
            (None, Some(name)) => is_name(name),
            (None, None) => is_part_of(clause, self.opponents_name),
        }
    }

    /// What follows a courtesy or the opponent's name, if a text starts with one.
    pub(super) fn after_courtesy<'a>(&self, text: &'a str) -> Option<&'a str> {
        let listed = ["words-courtesy", "words-closing"].into_iter().filter_map(|list| after(text, list));
        listed.min_by_key(|rest| rest.len()).or(self.starts_with_opponents_name(text).then(|| split_clause(text).1))
    }

    pub(super) fn starts_with_opponents_name(&self, text: &str) -> bool {
        is_part_of(split_clause(text).0, self.opponents_name)
    }

    /// Whether a text, which ends the reply, is the writer's name and no more. `before` is all that comes before it.
    pub(super) fn is_name_alone(&self, before: &str, text: &str) -> bool {
        let (name, rest) = split_clause(text);
        let starts_like_own = words(name).first().is_some_and(|first| words(self.own_name).contains(first));
        // A single word below "Cheers," is taken for a name, even if it is not the writer's.
        let closing = before.strip_suffix('\n').and_then(|before| before.trim_end().strip_suffix(','));
        let follows_closing = closing
            .and_then(|before| after(skip_spaces(before.rsplit('\n').next()?), "words-closing"))
            .is_some_and(str::is_empty);
        let is_name = is_part_of(name, self.own_name)
            || (starts_like_own || follows_closing && words(name).len() == 1) && looks_like_a_name(name);
        is_name && rest.chars().all(|c| c.is_whitespace() || ".!。".contains(c))
    }

    /// Returns a message without its signature, which is the writer's name or the paragraphs of their usual ending.
    pub(super) fn without_signature<'a>(&self, message: &'a str) -> &'a str {
        let is_signature = |&end: &usize| {
            let (before, text) = message.split_at(end + 1);
            let is_set_off =
                before.ends_with("\n\n") || self.is_name_alone(before, text.lines().next().unwrap_or(text));
            self.is_name_alone(before, text) || is_set_off && self.habits.ending.includes(text)
        };
        let end = message.match_indices('\n').map(|(end, _)| end).find(is_signature);
        message[..end.unwrap_or(message.len())].trim_end()
    }
}

fn is_part_of(text: &str, name: &str) -> bool {
    let said = words(text);
    let name = words(name);
    let has_symbol = text.contains(|c: char| !c.is_alphanumeric() && !c.is_whitespace() && !"'’-*_".contains(c));
    // A single letter is as likely to stand for a piece as for a name.
    said.concat().len() > 1 && !has_symbol && said.iter().all(|word| name.contains(word))
}

/// Whether a text is a few capitalised words, or a few characters of a script that has no capitals.
fn looks_like_a_name(text: &str) -> bool {
    let is_name = |word: &str| {
        let is_caseless = !word.contains(char::is_lowercase) && word.chars().count() <= LONGEST_NAME;
        word.chars().all(|c| c.is_alphabetic() || "'’-".contains(c))
            && (word.starts_with(char::is_uppercase) || is_caseless)
    };
    (1..=LONGEST_NAME).contains(&text.split_whitespace().count()) && text.split_whitespace().all(is_name)
}
