//! Bytes to text, for files whose encoding is not known.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{Language, Phrase, excerpt, phrase};

/// The encodings that a page offers. The API takes any that a browser knows.
const OFFERED: [&Encoding; 15] = {
    use encoding_rs::*;
    [
        UTF_8,
        WINDOWS_1252,
        WINDOWS_1250,
        ISO_8859_2,
        WINDOWS_1251,
        WINDOWS_1253,
        WINDOWS_1254,
        WINDOWS_1257,
        MACINTOSH,
        WINDOWS_1258,
        GBK,
        BIG5,
        SHIFT_JIS,
        EUC_JP,
        EUC_KR,
    ]
};

/// What the reader of a file knows about its encoding.
#[derive(Clone, Copy, Debug, Default)]
pub struct EncodingHints {
    chosen: Option<&'static Encoding>,
    /// The home of the reader's language, as a top-level domain, which is the hint that chardetng takes.
    country: Option<[u8; 2]>,
}

/// A file's text.
pub struct Decoded {
    pub text: String,
    pub encoding: &'static Encoding,
    /// Why the text may not be what its writer saw. It names the encoding.
    pub doubt: Option<Phrase>,
}

impl EncodingHints {
    /// Takes the hint from the first of the reader's languages that says something. English does not, since it is
    /// read everywhere.
    pub fn for_reader(languages: impl IntoIterator<Item = Language>) -> Self {
        let telling = languages.into_iter().find(|language| language.code() != "en");
        Self { chosen: None, country: telling.and_then(|language| language.home_country()) }
    }

    /// Adds the encoding that the reader has named. A blank name is no choice.
    pub fn with_choice(self, label: Option<&str>) -> Result<Self, Phrase> {
        let Some(label) = label.filter(|label| !label.trim().is_empty()) else { return Ok(self) };
        let chosen = Encoding::for_label_no_replacement(label.as_bytes());
        Ok(Self { chosen: Some(chosen.ok_or_else(|| phrase!("encoding-unknown", text = excerpt(label)))?), ..self })
    }

    /// A byte-order mark decides, then the reader's choice, then what the file has `declared`, and then a guess.
    pub fn decode(self, bytes: &[u8], declared: Option<&'static Encoding>) -> Decoded {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let guess = detector.guess(self.country.as_ref().map(|country| &country[..]), Utf8Detection::Allow);
        // A file that was pasted has become UTF-8, and still has its old declaration.
        let known = self.chosen.or(Some(guess).filter(|&guess| guess == UTF_8)).or(declared);
        let (text, encoding, has_misfits) = known.unwrap_or(guess).decode(bytes);
        let doubt = if has_misfits {
            Some(phrase!("encoding-misfit", encoding = encoding.name()))
        } else {
            let is_guessed = known.is_none() && Encoding::for_bom(bytes).is_none();
            is_guessed.then(|| phrase!("encoding-guessed", encoding = encoding.name()))
        };
        Decoded { text: text.into_owned(), encoding, doubt }
    }
}

/// How a few of a file's words look in one encoding.
pub struct Reading {
    pub encoding: &'static str,
    pub sample: String,
}

/// Returns the encodings to choose from, with `used` among them, each with the first words that tell them apart.
pub fn readings(bytes: &[u8], used: Option<&'static Encoding>) -> Vec<Reading> {
    // No encoding that is offered has these bytes inside a character.
    let is_gap = |byte: &u8| b"\n\r\t\",;:<>()".contains(byte);
    let words: Vec<_> = bytes.split(is_gap).filter(|word| !word.is_ascii()).take(3).map(<[u8]>::trim_ascii).collect();
    let sample = words.iter().map(|word| &word[..word.len().min(120)]).collect::<Vec<_>>().join(&b", "[..]);
    let encodings = used.filter(|used| !OFFERED.contains(used)).into_iter().chain(OFFERED);
    let reading = |encoding: &'static Encoding| Reading {
        encoding: encoding.name(),
        sample: excerpt(&encoding.decode_with_bom_removal(&sample).0),
    };
    encodings.map(reading).collect()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, EUC_JP, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn hints(languages: &str) -> EncodingHints {
        EncodingHints::for_reader(languages.split(',').filter_map(Language::stored))
    }

    fn doubt(decoded: &Decoded) -> Option<String> {
        decoded.doubt.as_ref().map(|doubt| Language::default().say(doubt))
    }

    #[test]
    fn a_few_names_are_read_by_the_readers_language_and_the_guess_is_named() {
        for (languages, encoding, names) in [
            ("zh-CN", GBK, "王伟,李娜"),
            ("en-US,zh", GBK, "杨军,赵磊"),
            ("zh-HK", BIG5, "馬成功,吳貴臨"),
            ("ja", SHIFT_JIS, "小林,井上"),
            ("ja-US", EUC_JP, "青木,石田"),
            ("ru", WINDOWS_1251, "Ли,Белов"),
            ("fr-MA", WINDOWS_1252, "Hélène Roy,Ann Brown"),
            ("cs", WINDOWS_1250, "Jiří Dvořák"),
        ] {
            let decoded = hints(languages).decode(&encoding.encode(names).0, None);
            assert_eq!(decoded.text, names);
            assert!(doubt(&decoded).unwrap().contains(encoding.name()));
        }
    }

    #[test]
    fn only_a_guess_or_a_misfit_is_doubted() {
        let (none, latin) = (EncodingHints::default(), b"M\xfcller");
        let utf_16: Vec<_> = "\u{feff}Müller".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for sure in [
            none.decode("Müller".as_bytes(), Some(SHIFT_JIS)),
            none.decode(&utf_16, None),
            none.decode(latin, Some(WINDOWS_1252)),
            none.with_choice(Some("latin1")).unwrap().decode(latin, Some(GBK)),
        ] {
            assert_eq!((&*sure.text, doubt(&sure)), ("Müller", None));
        }
        let stray = ["Müller, ".as_bytes(), latin].concat();
        assert!(doubt(&none.decode(&stray, None)).unwrap().contains("guess"));
        let chosen = none.with_choice(Some("utf-8")).unwrap().decode(&stray, None);
        assert_eq!(chosen.text, "Müller, M\u{fffd}ller");
        assert!(doubt(&chosen).unwrap().contains("UTF-8"));
        assert!(none.with_choice(Some("klingon")).is_err());
    }

    #[test]
    fn each_choice_shows_the_names_as_it_would_read_them() {
        let all = readings(&GBK.encode("Name,Email\n王伟,a@example.org\n李娜,b@example.org").0, None);
        assert_eq!(all.iter().find(|reading| reading.encoding == "GBK").unwrap().sample, "王伟, 李娜");
    }
}
