//! How a reader likes pages to look. They are kept in a cookie, so they need neither a script nor an account.

use super::browser::{self, Life};
use super::form::Form;
use super::frame::Frame;
use super::{Page, PageRequest, PageRoute, game, go_to, home, start};
use crate::app::{App, people, seats};
use crate::domain::game::SeatPatch;
use crate::domain::people::PersonPatch;
use crate::picture::PieceSet;
use crate::rules::{Family, Style};
use crate::text::{Language, phrase};

pub fn routes() -> Vec<PageRoute> {
    vec![
        PageRoute::form("/g/{token}/preferences", save_for_seat, game::show),
        PageRoute::form("/p/{token}/preferences", save_for_player, home::show),
        PageRoute::form("/preferences", save, start::show),
    ]
}

const COOKIE: &str = "penpawn";

/// Each preference with the id of its label, and its values with the default first.
const CHOICES: [(&str, &str, &[&str]); 10] = [
    ("colours", "preference-colours", &["brown", "green", "blue", "grey"]),
    ("chessmen", "preference-chessmen", &["modern", "classic"]),
    ("pieces", "preference-pieces", &["characters", "symbols"]),
    ("notation", "preference-notation", &["by-language", "wxf", "chinese", "iccs"]),
    ("koma", "preference-koma", &["kanji", "letters"]),
    ("shogi-notation", "preference-shogi-notation", &["by-language", "western", "japanese"]),
    ("confirm", "preference-confirm", &["on", "off"]),
    ("sound", "preference-sound", &["off", "on"]),
    ("turning", "preference-turning", &["on", "off"]),
    ("animation", "preference-animation", &["on", "off"]),
];

pub struct Preferences {
    pub language: Option<Language>,
    chosen: Form,
}

/// A group of radio buttons: each one's value, its label, and whether it is chosen.
pub struct Choice {
    pub name: &'static str,
    pub label: String,
    pub options: Vec<(&'static str, String, bool)>,
}

impl Preferences {
    pub fn of(request: &PageRequest) -> Self {
        Self::from(Form::parse(browser::cookie(request, COOKIE).unwrap_or_default().as_bytes()))
    }

    fn from(chosen: Form) -> Self {
        Self { language: Language::parse(chosen.text("language")).ok().flatten(), chosen }
    }

    /// Always one of the known values, whatever the cookie holds.
    pub fn get(&self, name: &str) -> &'static str {
        let values = CHOICES.iter().find(|(known, ..)| *known == name).map_or(&[][..], |(.., values)| values);
        values.iter().find(|value| **value == self.chosen.text(name)).or(values.first()).copied().unwrap_or_default()
    }

    pub fn style(&self, language: &Language, family: Family) -> Style {
        match self.get(if family == Family::Shogi { "shogi-notation" } else { "notation" }) {
            "japanese" => Style::Japanese,
            "chinese" => Style::Chinese,
            "wxf" | "western" => Style::Standard,
            "iccs" => Style::Iccs,
            _ => Style::of_language(language),
        }
    }

    pub fn piece_set(&self, family: Family) -> PieceSet {
        PieceSet::of(
            family,
            match family {
                Family::Western => self.get("chessmen") == "classic",
                Family::Xiangqi => self.get("pieces") == "symbols",
                Family::Shogi => self.get("koma") == "letters",
            },
        )
    }

    fn cookie(&self) -> String {
        let language = self.language.as_ref().map(|language| format!("language={}", language.tag()));
        let pairs: Vec<_> =
            CHOICES.iter().map(|(name, ..)| format!("{name}={}", self.get(name))).chain(language).collect();
        pairs.join("&")
    }
}

impl Frame {
    pub fn choices(&self) -> Vec<Choice> {
        let choice = |&(name, label, values): &(&'static str, &'static str, &'static [&'static str])| {
            let option = |&value: &&'static str| {
                (value, self.say(&phrase!("preference-value", value = value)), value == self.preferences.get(name))
            };
            let mut options: Vec<_> = values.iter().map(option).collect();
            // "Yes" comes first, whichever is the default.
            options.sort_by_key(|&(value, ..)| value == "off");
            Choice { name, label: self.word(label), options }
        };
        CHOICES.iter().map(choice).collect()
    }
}

/// The language, if the reader has changed it. Saving a colour must not pin the language that happened to be shown.
fn new_language(form: &Form) -> Option<&str> {
    form.get("language").filter(|&tag| tag != form.text("shown"))
}

fn remember(app: &App, request: &PageRequest, form: &Form) -> Page {
    let root = app.links.prefix();
    let back = form.way_back(root).map_or_else(|| format!("{root}/"), str::to_owned);
    // A form has only some of the preferences.
    let earlier = Preferences::of(request);
    let chosen = Preferences::from(form.clone().or(earlier.chosen));
    let cookie = Preferences {
        language: if new_language(form).is_some() { chosen.language } else { earlier.language },
        ..chosen
    }
    .cookie();
    let back = match form.has("colours") && !back.contains("saved") {
        true => format!("{back}{}saved", if back.contains('?') { '&' } else { '?' }),
        false => back,
    };
    Ok(browser::set_cookie(app, go_to(back)?, COOKIE, &cookie, Life::Lasting))
}

async fn save(app: &App, request: &PageRequest) -> Page {
    remember(app, request, request.form())
}

/// From a player's page, the language also becomes that of the seat's mail.
async fn save_for_seat(app: &App, request: &PageRequest) -> Page {
    let grant = request.grant()?;
    let form = request.form();
    if let Some(language) = new_language(form) {
        seats::change(app, request.client(), grant, SeatPatch::parse([None, None, Some(language)], None)?, None)
            .await?;
    }
    remember(app, request, form)
}

/// From a home, it becomes that of all the player's games.
async fn save_for_player(app: &App, request: &PageRequest) -> Page {
    let grant = request.player_grant()?;
    if let Some(language) = new_language(request.form()) {
        people::patch(app, grant, &PersonPatch::parse([None, Some(language), None])?).await?;
    }
    remember(app, request, request.form())
}
