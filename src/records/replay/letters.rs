//! The letters that other languages have for the chess pieces.

use std::borrow::Cow;

use crate::text::{Phrase, phrase};

#[derive(Clone, Copy, Debug)]
pub struct Letters {
    language: &'static str,
    /// The letters for the king, the queen, the rook, the bishop and the knight, each in all the
    /// forms that people type.
    pub pieces: [&'static [&'static str]; 5],
}

pub const FOREIGN: [Letters; 5] = [
    Letters { language: "de", pieces: [&["K"], &["D"], &["T"], &["L"], &["S"]] },
    Letters { language: "nl", pieces: [&["K"], &["D"], &["T"], &["L"], &["P"]] },
    Letters { language: "fr", pieces: [&["R"], &["D"], &["T"], &["F"], &["C"]] },
    // Italian uses the same letters as Spanish.
    Letters { language: "es", pieces: [&["R"], &["D"], &["T"], &["A"], &["C"]] },
    Letters { language: "ru", pieces: [&["Кр", "Kp", "Кp", "Kр"], &["Ф"], &["Л"], &["С", "C"], &["К", "K"]] },
];

impl Letters {
    pub fn name(self) -> Phrase {
        phrase!("record-language", language = self.language)
    }

    /// The move in English letters. `None` if it has a capital that this language does not.
    pub fn translate(self, text: &str) -> Option<Cow<'_, str>> {
        if text.starts_with(['O', '0']) {
            return Some(text.into());
        }
        let (mut english, mut rest) = (String::new(), text);
        while let Some(c) = rest.chars().next() {
            let piece = |(forms, letter): (&[&str], char)| {
                Some((letter, forms.iter().find_map(|form| rest.strip_prefix(form))?))
            };
            let other = (!c.is_uppercase()).then(|| (c, &rest[c.len_utf8()..]));
            let (letter, after) = self.pieces.into_iter().zip("KQRBN".chars()).find_map(piece).or(other)?;
            english.push(letter);
            rest = after;
        }
        Some(english.into())
    }
}
