//! Names and comments: what players type, checked once on the way in.

use std::sync::Arc;

use super::refusal::Refusal;
use crate::records;
use crate::text::{Phrase, is_unprintable, phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

impl Name {
    pub const MAX_CHARACTERS: usize = records::MAX_NAME_CHARACTERS;

    /// Blank text is no name.
    pub fn parse(text: &str) -> Result<Option<Self>, Phrase> {
        let text = text.trim();
        let length = text.chars().count();
        if length > Self::MAX_CHARACTERS {
            Err(phrase!("name-too-long", length = length, most = Self::MAX_CHARACTERS))
        } else if text.contains(is_unprintable) {
            Err(phrase!("name-unprintable"))
        } else {
            Ok((length > 0).then(|| Self(text.into())))
        }
    }

    /// Parses a name that must not be blank. A refusal is about the field `name`.
    pub fn required(text: &str) -> Result<Self, Refusal> {
        Self::parse(text)
            .and_then(|name| name.ok_or(phrase!("entry-needs-name")))
            .map_err(|why| Refusal::invalid("name", why))
    }

    /// Whether the two are the same in all but case.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.chars().flat_map(char::to_lowercase).eq(other.0.chars().flat_map(char::to_lowercase))
    }

    /// Whether one has all the words of the other, as "Ada Brook" has those of "Ada".
    pub fn is_form_of(&self, other: &Self) -> bool {
        let words = |name: &Self| {
            name.as_str().split_whitespace().map(str::to_lowercase).collect::<std::collections::HashSet<_>>()
        };
        let (own, others) = (words(self), words(other));
        own.is_subset(&others) || others.is_subset(&own)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment(Arc<str>);

impl Comment {
    pub const MAX_CHARACTERS: usize = 2000;

    /// Blank text is no comment.
    pub fn parse(text: &str) -> Result<Option<Self>, Phrase> {
        Self::parse_up_to(Self::MAX_CHARACTERS, text)
    }

    /// A seat's private notes, which may be longer.
    pub fn parse_notes(text: &str) -> Result<Option<Self>, Phrase> {
        Self::parse_up_to(5000, text)
    }

    pub fn parse_up_to(most: usize, text: &str) -> Result<Option<Self>, Phrase> {
        let text = text.trim().replace("\r\n", "\n").replace('\r', "\n");
        let length = text.chars().count();
        if length > most {
            Err(phrase!("comment-too-long", length = length, most = most))
        } else if text.contains(|c| is_unprintable(c) && !matches!(c, '\n' | '\t')) {
            Err(phrase!("comment-unprintable"))
        } else {
            Ok((length > 0).then(|| Self(text.into())))
        }
    }
}

macro_rules! checked_text {
    ($($name:ident),*) => {$(
        impl $name {
            /// Text from the database, which was checked by the rules of its day.
            pub fn stored(text: String) -> Self {
                Self(text.into())
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }
    )*};
}
checked_text!(Name, Comment);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_counted_in_characters_and_stay_on_one_line() {
        assert!(Name::parse(&"許".repeat(80)).is_ok());
        assert_eq!(Name::parse(" \t"), Ok(None));
        for text in [&"許".repeat(81), "Ada\r\nBcc: x", "Ada\u{202e}", "A\0da"] {
            assert!(Name::parse(text).is_err(), "{text:?}");
        }
    }

    #[test]
    fn a_comment_keeps_its_lines() {
        assert_eq!(Comment::parse(" one\r\ntwo\rthree\n").unwrap().unwrap().as_str(), "one\ntwo\nthree");
        assert!(Comment::parse("\u{1b}[2J").is_err());
    }
}
