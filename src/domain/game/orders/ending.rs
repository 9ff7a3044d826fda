//! How a reply ends. Lines that ended a reply that was carried out, and that end the next reply too, are taken for the
//! writer's signature.

use sha2::{Digest, Sha256};

use super::Typed;
use super::words::words;

/// A hash of each line after the first that has words, the last line first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending(pub Vec<[u8; 8]>);

fn hashes<'a>(lines: impl DoubleEndedIterator<Item = &'a str>) -> impl Iterator<Item = [u8; 8]> {
    lines.rev().map(words).filter(|words| !words.is_empty()).map(|words| {
        let digest = Sha256::digest(words.join(" "));
        std::array::from_fn(|index| digest[index])
    })
}

impl Ending {
    /// `None` for a reply of one line, such as "yes", which tells nothing of a signature.
    pub fn of(typed: &Typed) -> Option<Self> {
        let mut lines: Vec<_> = hashes(typed.lines.iter().map(String::as_str)).collect();
        lines.pop();
        (!lines.is_empty() && !typed.has_unmarked_quote).then_some(Self(lines))
    }

    /// Returns a message without those of its last lines that are also in this ending.
    pub fn strip_from<'a>(&self, mut message: &'a str) -> &'a str {
        loop {
            let (before, last) = message.rsplit_once('\n').unwrap_or(("", message));
            match hashes([last].into_iter()).next() {
                Some(line) if self.0.contains(&line) => message = before.trim_end(),
                _ => return message,
            }
        }
    }

    /// Whether all the lines of a text are the last lines of this ending.
    pub(super) fn includes(&self, text: &str) -> bool {
        let mut own = self.0.iter();
        let mut lines = hashes(text.lines()).peekable();
        lines.peek().is_some() && lines.all(|line| own.next() == Some(&line))
    }
}
