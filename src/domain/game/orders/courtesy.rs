//! Greetings and signatures: the words around an order that say nothing about it.

use super::Reader;
use super::words::{after, clauses, has, skip_punctuation, split_clause, starts, words};

impl Reader<'_> {
    /// A text without the greetings at its start.
    pub(super) fn after_greeting<'a>(&self, mut text: &'a str) -> &'a str {
        loop {
            let (clause, rest) = split_clause(text);
            // "Hallo Ada," in a language that we have no words of.
            let is_salutation = rest.starts_with(",\n") && words(clause).len() > 1 && looks_like_a_name(clause);
            if rest.is_empty() || rest.starts_with(['?', '？']) || !(is_salutation || self.is_greeting(clause)) {
                return text;
            }
            text = skip_punctuation(rest);
        }
    }

    fn is_greeting(&self, clause: &str) -> bool {
        let is_addressee = |name: &str| is_part_of(name, self.opponents_name) || looks_like_a_name(name);
        let around_greeting = starts(clause)
            .find_map(|start| Some([&clause[..clause.len() - start.len()], after(start, "words-greeting")?].concat()));
        match around_greeting {
            Some(name) => words(&name).is_empty() || is_addressee(&name),
            None => is_part_of(clause, self.opponents_name),
        }
    }

    /// Whether a text is no more than a closing and the writer's name, or has no words at all.
    pub(super) fn is_signature(&self, text: &str) -> bool {
        clauses(text).enumerate().all(|(index, clause)| {
            let is_closing = after(clause, "words-closing").is_some_and(|rest| words(rest).is_empty());
            let is_own_name = words(clause).first().is_some_and(|first| words(self.own_name).contains(first));
            is_closing || is_part_of(clause, self.own_name) || (is_own_name || index > 0) && looks_like_a_name(clause)
        })
    }
}

fn is_part_of(text: &str, name: &str) -> bool {
    let said = words(text);
    let name = words(name);
    !said.is_empty() && said.iter().all(|word| name.contains(word))
}

/// A few words with capitals, or a few characters of a script that has none.
fn looks_like_a_name(text: &str) -> bool {
    const MOST: usize = 3;
    let is_name = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphanumeric());
        let is_caseless = !word.contains(char::is_lowercase) && word.chars().count() <= MOST;
        !word.contains(char::is_numeric) && (word.starts_with(char::is_uppercase) || is_caseless)
    };
    text.split_whitespace().count() <= MOST && text.split_whitespace().all(is_name) && !has(text, "words-doubt")
}
