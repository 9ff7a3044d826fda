//! Wording phrases with Fluent.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

use super::{Arg, Phrase, excerpt, phrase};

/// Each folder of `locales/` with its files, English first.
const LOCALES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// The texts of each language, in the order of `LOCALES`.
static TEXTS: LazyLock<Vec<Texts>> = LazyLock::new(|| LOCALES.iter().map(|(tag, files)| load(tag, files)).collect());

type Texts = FluentBundle<FluentResource>;

fn load(tag: &str, files: &[&str]) -> Texts {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // Fluent's Unicode isolation marks would end up inside moves and links that people copy.
    bundle.set_use_isolating(false);
    for &file in files {
        bundle
            .add_resource_overriding(FluentResource::try_new(file.to_owned()).unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

fn say_with(own: &Texts, phrase: &Phrase) -> String {
    let found = [own, &TEXTS[0]].into_iter().find_map(|texts| Some((texts, texts.get_message(phrase.id)?.value()?)));
    let Some((texts, pattern)) = found else {
        debug_assert!(false, "no text for {}", phrase.id);
        return phrase.id.to_owned();
    };
    let mut args = FluentArgs::with_capacity(phrase.args.len());
    for (name, value) in &phrase.args {
        match value {
            Arg::Text(text) => args.set(*name, text.as_str()),
            Arg::Number(number) => args.set(*name, *number),
            Arg::Phrase(inner) => args.set(*name, say_with(own, inner)),
        }
    }
    let mut errors = Vec::new();
    let text = texts.format_pattern(pattern, Some(&args), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{}: {errors:?}", phrase.id);
    text
}

static VOCABULARY: LazyLock<HashMap<&str, Vec<String>>> = LazyLock::new(|| {
    let ids = LOCALES[0].1.iter().flat_map(|file| file.lines()).filter_map(|line| Some(line.split_once(" =")?.0));

    let forms = |id| {
        let lists: Vec<_> =
            Language::offered().map(|language| language.say(&phrase!(id, count = 1_u32)).to_lowercase()).collect();
        let mut forms: Vec<_> =
            lists.iter().flat_map(|list| list.split('|')).map(|form| form.trim().to_owned()).collect();
        forms.sort_by_key(|form| Reverse(form.len()));
        (id, forms)
    };
    ids.filter(|id| id.starts_with("words-") || id.starts_with("piece-")).map(forms).collect()
});

/// The forms of a list in words.ftl, or of a piece's name: in all languages, in small letters, the longest first.
pub fn vocabulary(id: &str) -> &'static [String] {
    debug_assert!(VOCABULARY.contains_key(id), "no words for {id}");
    VOCABULARY.get(id).map_or(&[], Vec::as_slice)
}

/// A player's language. Any tag is kept; one without texts reads English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language(LanguageIdentifier);

impl Default for Language {
    fn default() -> Self {
        Self("en".parse().unwrap_or_default())
    }
}

impl Language {
    /// The size that RFC 5646 asks implementations to allow for.
    const MAX_LENGTH: usize = 35;

    /// The languages that have texts.
    pub fn offered() -> impl Iterator<Item = Self> {
        LOCALES.iter().filter_map(|(tag, _)| Self::stored(tag))
    }

    /// Blank text is no language.
    pub fn parse(tag: &str) -> Result<Option<Self>, Phrase> {
        let tag = tag.trim();
        if tag.is_empty() {
            return Ok(None);
        }
        tag.parse::<LanguageIdentifier>()
            .ok()
            // Longer first subtags are well formed but unassigned: "English" is a name, not a tag.
            .filter(|id| tag.len() <= Self::MAX_LENGTH && id.language.as_str().len() <= 3)
            .map(|id| Some(Self(id)))
            .ok_or_else(|| phrase!("language-unreadable", text = excerpt(tag)))
    }

    /// A tag from the database, which was checked by the rules of its day.
    pub fn stored(tag: &str) -> Option<Self> {
        tag.parse().ok().map(Self)
    }

    pub fn tag(&self) -> String {
        self.0.to_string()
    }

    /// Returns the language's code without script and region, such as `zh`.
    pub fn code(&self) -> &str {
        self.0.language.as_str()
    }

    /// Returns the country in which this language and its script are at home, in small letters: `ru` for `ru-US`.
    pub fn home_country(&self) -> Option<[u8; 2]> {
        let mut id = self.0.clone();
        // The region may settle the script, as it does for Chinese.
        id.maximize();
        id.region = None;
        id.maximize();
        id.region?.as_str().to_ascii_lowercase().as_bytes().try_into().ok()
    }

    pub fn has_texts(&self) -> bool {
        self.index() > 0 || self.code() == "en"
    }

    /// Returns the index in `LOCALES` of the folder that best matches this language, or else that of English.
    fn index(&self) -> usize {
        let is_traditional =
            self.code() == "zh" && self.0.region.is_some_and(|region| ["TW", "HK", "MO"].contains(&region.as_str()));
        let script = self.0.script.or_else(|| "Hant".parse().ok().filter(|_| is_traditional));
        let folders = TEXTS.iter().enumerate().filter_map(|(index, texts)| Some((index, texts.locales.first()?)));
        let own = folders.filter(|(_, id)| id.language == self.0.language);
        own.min_by_key(|(_, id)| (id.script != script, id.region != self.0.region)).map_or(0, |(index, _)| index)
    }

    /// The tag of the texts that this language reads.
    pub fn texts_tag(&self) -> &'static str {
        LOCALES[self.index()].0
    }

    /// A Xiangqi move, from simplified characters into this language's.
    pub fn in_own_script(&self, notation: &str) -> String {
        let traditional = |c| {
            "马车进后帅将"
                .chars()
                .zip("馬車進後帥將".chars())
                .find(|&(simplified, _)| simplified == c)
                .map_or(c, |(_, c)| c)
        };
        if self.texts_tag() == "zh-Hant" { notation.chars().map(traditional).collect() } else { notation.to_owned() }
    }

    /// Words a phrase in this language, or in English if this language lacks the text.
    pub fn say(&self, phrase: &Phrase) -> String {
        say_with(&TEXTS[self.index()], phrase)
    }

    /// A message without arguments, for templates.
    pub fn word(&self, id: &'static str) -> String {
        self.say(&phrase!(id))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;

    fn read_all(folder: &Path) -> String {
        let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        entries
            .map(|path| if path.is_dir() { read_all(&path) } else { std::fs::read_to_string(path).unwrap() })
            .collect()
    }

    fn sources() -> String {
        ["src", "templates"].map(|folder| read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))).concat()
    }

    fn ids() -> Vec<&'static str> {
        let lines = LOCALES[0].1.iter().flat_map(|file| file.lines());
        lines.filter(|line| line.starts_with(char::is_lowercase)).map(|line| line.split(' ').next().unwrap()).collect()
    }

    #[test]
    fn the_files_parse_and_define_each_id_once() {
        for &file in LOCALES.iter().flat_map(|(_, files)| *files) {
            assert_eq!(FluentResource::try_new(file.to_owned()).err().map(|(_, errors)| errors), None);
        }
        assert_eq!(ids().len(), ids().into_iter().collect::<BTreeSet<_>>().len());
    }

    #[test]
    fn every_phrase_has_a_text() {
        let sources = sources();
        let ids = ids();
        let calls = [concat!("phrase", "!("), concat!(".word", "(")].map(|call| sources.split(call).skip(1));
        let used =
            calls.into_iter().flatten().filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
        assert_eq!(used.filter(|id| !ids.contains(id)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn every_text_is_used() {
        let sources = sources();
        assert_eq!(ids().into_iter().filter(|id| !sources.contains(&format!("\"{id}\""))).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn no_translation_has_a_text_or_an_argument_of_its_own() {
        let arguments = |files: &[&str]| {
            let mut found = std::collections::BTreeMap::<_, BTreeSet<String>>::new();
            let mut id = "";
            for line in files.iter().flat_map(|file| file.lines()) {
                id = if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                    line.split(' ').next().unwrap()
                } else {
                    id
                };
                let names = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
                found.entry(id.to_owned()).or_default().extend(names);
            }
            found
        };
        let english = arguments(LOCALES[0].1);
        for (tag, files) in LOCALES {
            let translation = arguments(files);
            assert!(translation.contains_key("language-name"), "{tag} does not say what it is called");
            // The project keeps these translations complete. Any other may lack texts.
            if ["ja", "zh-Hans", "zh-Hant"].contains(tag) {
                assert_eq!(
                    english.keys().filter(|id| !translation.contains_key(*id)).collect::<Vec<_>>(),
                    [""; 0],
                    "{tag}"
                );
            }
            assert_eq!(translation.keys().find(|id| !english.contains_key(*id)), None, "{tag}");
            for (id, names) in translation {
                // Chinese has no plural, so it may do without a count, and it names a point without coordinates.
                let is_optional = |name: &String| name == "count" || id == "xiangqi-point" && name == "at";
                assert!(
                    names.is_subset(&english[&id]) && english[&id].difference(&names).all(is_optional),
                    "{tag}: {id}"
                );
            }
        }
    }

    #[test]
    fn a_missing_text_is_said_in_english() {
        let dutch = load("nl", &["piece-shogi-gold = gouden generaals"]);
        let pieces = phrase!("piece-shogi-gold", count = 5_u32);
        let said = say_with(&dutch, &phrase!("sfen-too-many", found = 5_u32, pieces = pieces, most = 4_u32));
        assert!(said.contains("5 gouden generaals") && said.contains("a set has"), "{said}");
    }

    #[test]
    fn chinese_gets_the_script_of_its_region() {
        let texts = |tag| Language::parse(tag).unwrap().unwrap().texts_tag();
        assert_eq!(
            ["zh", "zh-CN", "zh-HK", "zh-Hans-TW", "de", "ja-JP"].map(texts),
            ["zh-Hans", "zh-Hans", "zh-Hant", "zh-Hans", "en", "ja"]
        );
    }

    #[test]
    fn tags_are_normalised_and_names_refused() {
        assert_eq!(Language::parse(" zh_hant ").unwrap().unwrap().tag(), "zh-Hant");
        assert!(Language::parse("English").is_err());
        assert_eq!(Language::parse(""), Ok(None));
    }
}
