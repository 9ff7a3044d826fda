//! What a record holds besides its moves. This is stored as JSON, so the names here are part of the data format.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::domain::game::{Game, Name, TimeControl, Viewer};
use crate::rules::{Reason, Side};
use crate::text::{Phrase, is_unprintable, phrase};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotations {
    /// In the file's order, without those that the game itself settles, such as `FEN` and `Result`.
    /// Red's name is under `White`.
    pub tags: Vec<(String, String)>,
    /// In the file's order, each after the number of main-line plies that precede it.
    pub items: Vec<(usize, Annotation)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Annotation {
    Comment(String),
    Mark(u8),
    /// Starts an alternative to the move before it.
    Open,
    /// A move of a variation, in coordinates.
    Move(String),
    Pass,
    Close,
}

impl Annotation {
    /// Roughly, the characters that it takes to write.
    pub fn size(&self) -> usize {
        if let Self::Comment(text) = self { text.len() } else { 5 }
    }
}

const PLAYER_TAGS: [&str; 2] = ["White", "Black"];

impl Annotations {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(tag, _)| tag == name).map(|(_, value)| value.as_str())
    }

    fn set_tag(&mut self, name: &str, value: &str) {
        match self.tags.iter_mut().find(|(tag, _)| tag == name) {
            Some((_, old)) => value.clone_into(old),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
    }

    /// As much of a player's tag as a seat can hold.
    pub fn name(&self, side: Side) -> Option<Name> {
        let tag = self.tag(PLAYER_TAGS[side.index()]).filter(|tag| *tag != "?")?;
        Name::parse(&tag.chars().take(Name::MAX_CHARACTERS).collect::<String>()).ok()?
    }
}

/// Text on one line, with single spaces and no control characters.
pub(super) fn one_line(text: &str) -> String {
    text.split(|c: char| c.is_whitespace() || is_unprintable(c))
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// PGN has no way to write a brace inside a comment.
pub(super) fn comment(text: &str) -> String {
    one_line(text).replace('{', "(").replace('}', ")")
}

/// PGN cannot say a cap, nor that time for one move is not saved.
fn time_control_tag(control: TimeControl) -> String {
    match control {
        TimeControl::PerMove { seconds } => format!("1/{seconds}"),
        TimeControl::Bank { seconds, increment_seconds: 0, .. } => seconds.to_string(),
        TimeControl::Bank { seconds, increment_seconds, .. } => format!("{seconds}+{increment_seconds}"),
        TimeControl::Period { moves, seconds } => format!("{moves}/{seconds}"),
    }
}

fn clock_command(left: SignedDuration) -> String {
    format!("[%clk {}:{:02}:{:02}]", left.as_hours(), left.as_mins() % 60, left.as_secs() % 60)
}

impl Record {
    /// A game as this viewer may see it. `imported` is what its file held, if it came from one.
    pub fn of(game: &Game, viewer: Viewer, imported: Option<Annotations>, site: &str) -> Self {
        let mut annotations = imported.unwrap_or_else(|| {
            let date = game.created_at.strftime("%Y.%m.%d").to_string();
            let control = game.clock.map_or("-".into(), |clock| time_control_tag(clock.terms.time_control));
            let tags = [
                ("Event", "Correspondence game"),
                ("Site", site),
                ("Date", &date),
                ("Round", "-"),
                ("TimeControl", &control),
            ];
            let forfeit = game
                .outcome()
                .filter(|outcome| outcome.reason == Reason::Timeout)
                .map(|_| ("Termination", "time forfeit"));
            let tags = tags.into_iter().chain(forfeit).map(|(name, value)| (name.to_owned(), value.to_owned()));
            Annotations { tags: tags.collect(), items: Vec::new() }
        });
        for side in Side::BOTH {
            let name = &game.seat(side).name;
            if *name != annotations.name(side) {
                annotations.set_tag(PLAYER_TAGS[side.index()], name.as_ref().map_or("?", Name::as_str));
            }
        }
        // A file's notes go with the moves that were taken back, and are not for those played in their place.
        let from_file = game.stamps.iter().take_while(|stamp| stamp.at.is_none()).count();
        annotations.items.retain(|&(ply, _)| ply <= from_file);
        for (index, stamp) in game.stamps.iter().enumerate() {
            // Programs obey `[%commands]` in comments, and a player's words are not one.
            let said = game.comment(index, viewer).map(|text| comment(text.as_str()).replace("[%", "[ %"));
            let parts: Vec<_> = stamp.clock.map(|charge| clock_command(charge.shown)).into_iter().chain(said).collect();
            annotations.items.extend((!parts.is_empty()).then(|| (index + 1, Annotation::Comment(parts.join(" ")))));
        }
        Self { history: game.history.clone(), outcome: game.outcome(), annotations }
    }

    /// "Chess: Ada – Bo, 1-0"
    pub fn title(&self) -> Phrase {
        let info = self.history.info();
        let name = |side| {
            self.annotations
                .name(side)
                .map_or(info.side_name(side), |name| phrase!("player-name", name = name.as_str()))
        };
        let title = phrase!("game-title", variant = info.name(), white = name(Side::White), black = name(Side::Black));
        phrase!(
            "record-title",
            title = title,
            result = self.outcome.and_then(|outcome| outcome.result()).unwrap_or("*"),
            plies = self.history.plies().len()
        )
    }

    /// "Ada-Bo-2027-01-15", in characters that are safe in a file's name everywhere.
    pub fn file_stem(&self) -> String {
        let parts = ["White", "Black", "Date"].map(|tag| {
            let words = self
                .annotations
                .tag(tag)
                .unwrap_or_default()
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty());
            words.collect::<Vec<_>>().join(if tag == "Date" { "-" } else { "_" }).chars().take(30).collect::<String>()
        });
        let known: Vec<_> = parts.iter().map(String::as_str).filter(|part| !part.is_empty()).collect();
        if known.is_empty() { self.history.info().id.to_owned() } else { known.join("-") }
    }
}
