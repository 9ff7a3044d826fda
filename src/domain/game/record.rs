//! A game as a record, for writing it to a file.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::{Game, TimeControl, Viewer};
use crate::domain::names::Name;
use crate::domain::people::Newcomer;
use crate::records::{self, Annotation, Annotations, Record, commands};
use crate::rules::{Outcome, Reason, Side};
use crate::text::Language;

impl Game {
    /// Returns the game's record, with the messages that `viewer` may read. `imported` is what the game's file held, if
    /// it came from one.
    pub fn record(&self, viewer: Viewer, imported: Option<Annotations>, site: &str) -> Record {
        let mut annotations = imported.unwrap_or_else(|| {
            let date = self.created_at.strftime("%Y.%m.%d").to_string();
            let control = self.clock.map_or("-".into(), |clock| time_control_tag(clock.terms.time_control));
            let round = self.fixture().filter(|it| !it.is_friendly).map_or("-".into(), |it| it.round.to_string());
            let tags = [
                ("Event", self.fixture().map_or("Correspondence game", |fixture| fixture.name.as_str())),
                ("Site", site),
                ("Date", &date),
                ("Round", &round),
                ("TimeControl", &control),
            ];
            let termination = self.counted_outcome().and_then(termination_tag).map(|value| ("Termination", value));
            let opening = self
                .history
                .opening()
                .into_iter()
                .flat_map(|opening| [("ECO", opening.eco), ("Opening", opening.name)]);
            let tags = tags
                .into_iter()
                .chain(opening)
                .chain(termination)
                .map(|(name, value)| (name.to_owned(), value.to_owned()));
            Annotations { tags: tags.collect(), items: Vec::new() }
        });
        for side in Side::BOTH {
            let name = self.seat(side).place.name();
            if name != annotations.name(side).as_deref() {
                annotations.set_name(side, name);
            }
        }
        // A file's notes are dropped with any moves that were taken back. They do not apply to the moves played
        // instead.
        let from_file = self.imported_plies();
        annotations.items.retain(|&(ply, _)| ply <= from_file);
        for (index, stamp) in self.stamps.iter().enumerate() {
            let said = self.comment(index, viewer).map(|text| spoken(text.as_str()));
            let parts: Vec<_> = stamp.clock.map(|charge| clock_command(charge.shown)).into_iter().chain(said).collect();
            if !parts.is_empty() {
                annotations.items.push((index + 1, Annotation::Comment(parts.join(" "))));
            }
        }
        for (index, message) in viewer.side().into_iter().flat_map(|side| self.messages_for(side)) {
            if self.commented_ply(index).is_none() {
                let speaker = self.seat(message.side).place.name().unwrap_or(message.side.id());
                let said = spoken(&format!("{speaker}: {}", message.text.as_str()));
                annotations.items.push((message.ply.min(self.ply()), Annotation::Comment(said)));
            }
        }
        if let Some(ending) = self.correction().and(self.ending()) {
            annotations.items.push((self.ply(), Annotation::Comment(spoken(&Language::default().say(&ending)))));
        }
        annotations.items.sort_by_key(|&(ply, _)| ply);
        Record { history: self.history.clone(), outcome: self.counted_outcome(), annotations }
    }

    /// How many of its first plies come from a file.
    pub fn imported_plies(&self) -> usize {
        self.stamps.iter().take_while(|stamp| stamp.at.is_none()).count()
    }

    pub fn is_imported(&self) -> bool {
        self.imported_plies() > 0
    }

    /// Whether it was played to its end elsewhere.
    pub fn is_only_recorded(&self) -> bool {
        self.is_imported() && self.end.is_some() && self.imported_plies() == self.stamps.len()
    }

    /// Gives a game that has just been imported its place among a person's games. It starts on the day that its file names.
    /// It still ends now, since that counts as a use of the home, but a millisecond sooner for each day of its age.
    /// Games of one day keep their file's order, in which `later_games` follow this one.
    pub fn date_back(&mut self, day: Option<Date>, later_games: usize) {
        let now = self.created_at;
        let noon = day.and_then(|day| TimeZone::UTC.to_timestamp(day.at(12, 0, 0, 0)).ok());
        let start = noon.unwrap_or(now).min(now);
        let sooner = |time: Timestamp, by: i64| time.checked_sub(SignedDuration::from_millis(by)).unwrap_or(time);
        self.created_at = sooner(start, later_games as i64);
        let age = if start < now { now.duration_since(start).as_hours() / 24 } else { later_games as i64 };
        if let Some(end) = &mut self.end {
            end.at = sooner(now, age).max(self.created_at);
        }
    }

    /// Returns the time between a ply and the one before it, if both were played here.
    pub fn time_taken(&self, index: usize) -> Option<SignedDuration> {
        let before = self.stamps.get(index.checked_sub(1)?)?.at?;
        Some(self.stamps.get(index)?.at?.duration_since(before))
    }

    /// Adds to this game's record the time that each move took.
    pub fn add_times(&self, record: &mut Record) {
        let command = |index| Some(commands::elapsed_command(self.time_taken(index)?.as_secs().try_into().ok()?));
        let notes = (0..self.ply()).filter_map(|index| Some((index + 1, Annotation::Comment(command(index)?))));
        record.annotations.items.extend(notes);
        record.annotations.items.sort_by_key(|&(ply, _)| ply);
    }
}

impl Newcomer {
    /// The player whom a record names.
    pub fn recorded(annotations: &Annotations, side: Side) -> Self {
        let name = annotations.name(side).and_then(|name| Name::parse(&name).ok()?);
        Self { name, ..Self::default() }
    }
}

/// Makes a player's words safe as a comment. Programs obey `[%commands]` in comments, so `[%` is broken up.
fn spoken(text: &str) -> String {
    records::comment(text).replace("[%", "[ %")
}

fn termination_tag(outcome: Outcome) -> Option<&'static str> {
    match outcome.reason {
        Reason::Timeout => Some("time forfeit"),
        Reason::Adjudication | Reason::Tablebase => Some("adjudication"),
        Reason::Forfeit => Some("abandoned"),
        _ => None,
    }
}

/// Returns PGN's `TimeControl` value, which cannot express a cap, or that unused time for a move is lost.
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
