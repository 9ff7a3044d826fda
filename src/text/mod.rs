//! Everything that Penpawn says to a person. Code builds a [`Phrase`]; a [`Language`] words it.

mod decode;
mod language;
mod phrase;
mod time;

pub use decode::{Decoded, EncodingHints, Reading, readings};
pub use language::{Language, vocabulary};
pub(crate) use phrase::phrase;
pub use phrase::{Arg, Phrase};
pub use time::{Zone, instant, span};

/// The start of some input, fit to be quoted back in a refusal.
pub fn excerpt(input: &str) -> String {
    const SHOWN: usize = 40;
    let printable = |c| match c {
        '\n' | '\t' => ' ',
        _ if is_unprintable(c) => '\u{fffd}',
        _ => c,
    };
    let mut shown: String = input.chars().take(SHOWN).map(printable).collect();
    if input.chars().nth(SHOWN).is_some() {
        shown.push('…');
    }
    shown
}

/// Characters that act on a terminal or reorder the text around them, instead of showing.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_is_short_and_inert() {
        assert_eq!(excerpt("e4\u{1b}[2J"), "e4\u{fffd}[2J");
        assert_eq!(excerpt(&"車".repeat(41)), "車".repeat(40) + "…");
    }
}
