//! Wording phrases with Fluent.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

use super::{Arg, Phrase, excerpt, phrase};

const ENGLISH_FILES: [&str; 5] = [
    include_str!("../../locales/en/rules.ftl"),
    include_str!("../../locales/en/game.ftl"),
    include_str!("../../locales/en/records.ftl"),
    include_str!("../../locales/en/mail.ftl"),
    include_str!("../../locales/en/pages.ftl"),
];

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec![Language::default().0]);
    // The marks would end up inside moves and links that people copy.
    bundle.set_use_isolating(false);
    for file in ENGLISH_FILES {
        let resource = FluentResource::try_new(file.to_owned()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    bundle
});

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

    pub fn tag(&self) -> String {
        self.0.to_string()
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let Some(pattern) = ENGLISH.get_message(phrase.id).and_then(|message| message.value()) else {
            debug_assert!(false, "no text for {}", phrase.id);
            return phrase.id.to_owned();
        };
        let mut args = FluentArgs::with_capacity(phrase.args.len());
        for (name, value) in &phrase.args {
            match value {
                Arg::Text(text) => args.set(*name, text.as_str()),
                Arg::Number(number) => args.set(*name, *number),
                Arg::Phrase(inner) => args.set(*name, self.say(inner)),
            }
        }
        let mut errors = Vec::new();
        let text = ENGLISH.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", phrase.id);
        text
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
        let lines = ENGLISH_FILES.iter().flat_map(|file| file.lines());
        lines.filter(|line| line.starts_with(char::is_lowercase)).map(|line| line.split(' ').next().unwrap()).collect()
    }

    #[test]
    fn the_files_parse_and_define_each_id_once() {
        for file in ENGLISH_FILES {
            assert_eq!(FluentResource::try_new(file.to_owned()).err().map(|(_, errors)| errors), None);
        }
        assert_eq!(ids().len(), ids().into_iter().collect::<BTreeSet<_>>().len());
    }

    #[test]
    fn every_phrase_has_a_text() {
        let (sources, ids) = (sources(), ids());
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
    fn tags_are_normalised_and_names_refused() {
        assert_eq!(Language::parse(" zh_hant ").unwrap().unwrap().tag(), "zh-Hant");
        assert!(Language::parse("English").is_err());
        assert_eq!(Language::parse(""), Ok(None));
    }
}
