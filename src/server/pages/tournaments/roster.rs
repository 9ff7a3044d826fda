//! A list of players in a form. What is pasted or uploaded becomes rows, which can be looked over and mended before
//! anything is done with them.

use std::collections::HashSet;

use askama::Template;

use super::reading::{RosterReading, changed_choices};
use crate::app::{App, tournaments};
use crate::domain::names::Name;
use crate::domain::people::{MemberId, Newcomer};
use crate::domain::refusal::{Code, Refusal};
use crate::domain::roster::{Choices, ListedPlayer, MAX_ROWS, Remark};
use crate::domain::tournament::Entry;
use crate::server::http::Answer;
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::upload::{Source, Upload};
use crate::text::{Phrase, phrase};

#[derive(Default)]
pub struct Row {
    /// The id of the member in this row. `has_come` says whether only that member can change their address.
    pub id: String,
    pub has_come: bool,
    pub name: String,
    pub email: String,
    pub rating: String,
    pub team: String,
    /// Whether the file had a fault in its line.
    pub is_faulty: bool,
}

#[derive(Default)]
pub struct RosterEditor {
    pub rows: Vec<Row>,
    pub errors: Vec<Phrase>,
    pub warnings: Vec<Phrase>,
    /// What was pasted, while it has not become rows.
    pub text: String,
    /// Whether there are rows that the form's sender has not seen.
    pub has_news: bool,
    /// How the list was read, while its rows are new.
    pub reading: Option<RosterReading>,
}

#[derive(Template)]
#[template(path = "pages/roster-page.html")]
struct RosterPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    roster: RosterEditor,
    title: &'static str,
    owner: &'a str,
    back: String,
    action: String,
}

fn written(name: Option<&Name>) -> String {
    name.map_or("", Name::as_str).into()
}

impl RosterEditor {
    pub fn of_entries(entries: &[Entry]) -> Self {
        let row = |entry: &Entry| Row {
            id: entry.member.map(|id| id.to_string()).unwrap_or_default(),
            has_come: entry.place.as_ref().is_some_and(|place| place.is_taken),
            name: written(entry.who.name.as_ref()),
            email: entry.who.address.as_ref().map_or("", |address| address.as_str()).into(),
            rating: entry.rating.map(|rating| rating.to_string()).unwrap_or_default(),
            team: written(entry.team.as_ref()),
            is_faulty: false,
        };
        Self { rows: entries.iter().map(row).collect(), ..Self::default() }
    }

    /// Reads a form's rows, except those that were emptied or ticked to be left out.
    pub fn of_form(form: &Form) -> Self {
        Self::of_first_rows(form, MAX_ROWS)
    }

    fn of_first_rows(form: &Form, count: usize) -> Self {
        let dropped: HashSet<usize> = form.all("row_drop").filter_map(|index| index.parse().ok()).collect();
        let [mut ids, mut comings, mut emails, mut ratings, mut teams] =
            ["row_id", "row_come", "row_email", "row_rating", "row_team"].map(|field| form.all(field));
        let text = |value: Option<&str>| value.unwrap_or_default().trim().to_owned();
        let rows = form.all("row_name").map(|name| Row {
            id: text(ids.next()),
            has_come: comings.next() == Some("true"),
            name: text(Some(name)),
            email: text(emails.next()),
            rating: text(ratings.next()),
            team: text(teams.next()),
            is_faulty: false,
        });
        let is_kept =
            |(index, row): &(usize, Row)| !dropped.contains(index) && (!row.name.is_empty() || !row.email.is_empty());
        let rows = rows.take(count.min(MAX_ROWS)).enumerate().filter(is_kept).map(|(_, row)| row).collect();
        Self { rows, text: form.text("text").into(), ..Self::default() }
    }

    /// The form's rows, with the players of any file or pasted text.
    pub async fn read(app: &App, frame: &Frame, form: &Form, upload: Upload) -> Result<Self, Refusal> {
        let guessing = Choices { encoding: upload.hints(frame, None)?, ..Choices::default() };
        let read = |choices| tournaments::read_roster(app, upload.bytes.clone(), choices);
        let (mut editor, mut errors) = (Self { text: String::new(), ..Self::of_form(form) }, Vec::new());
        let roster = if upload.bytes.trim_ascii().is_empty() {
            return Ok(editor);
        } else if upload.source != Source::Kept {
            read(guessing).await?
        } else if let Some(choices) = changed_choices(frame, form, &upload)? {
            editor.rows = Self::of_first_rows(form, form.number("rows_before")?.unwrap_or(0) as usize).rows;
            match read(choices).await {
                // The page must still offer its choices.
                Err(refusal) if refusal.code == Code::UnreadableRecord => {
                    errors.push(refusal.why);
                    read(guessing).await?
                }
                chosen => chosen?,
            }
        } else {
            return Ok(editor);
        };
        let has_chosen_encoding = upload.source == Source::Kept && form.get("encoding").is_some();
        let reading = RosterReading::of(&roster, &upload, has_chosen_encoding, editor.rows.len());
        let row = |player: &ListedPlayer| Row {
            name: written(player.name.as_ref()),
            email: player.address.as_ref().map_or(player.written_address.clone(), |address| address.as_str().into()),
            rating: player.rating.map(|rating| rating.to_string()).unwrap_or_default(),
            team: written(player.team.as_ref()),
            is_faulty: player.name.is_none() || roster.errors.iter().any(|error| error.line == player.line),
            ..Row::default()
        };
        editor.rows.extend(roster.players.iter().map(row));
        errors.extend(roster.errors.iter().map(Remark::describe));
        let warnings = roster.warnings.iter().map(Remark::describe).collect();
        Ok(Self { errors, warnings, has_news: true, reading, ..editor })
    }

    /// Whether the form only asks to see the rows.
    pub fn is_preview(&self, form: &Form) -> bool {
        self.has_news || matches!(form.text("action"), "preview" | "")
    }

    /// Warns that more addresses are listed than may be written to in a day.
    pub fn crowd(&self, frame: &Frame) -> Option<Phrase> {
        let new = self.rows.iter().filter(|row| !row.email.trim().is_empty() && !row.has_come).count();
        frame.new_inboxes_per_day.filter(|&most| new > most as usize).map(|most| phrase!("roster-crowd", most = most))
    }

    pub fn entries(&self) -> Result<Vec<Entry>, Refusal> {
        let entry = |row: &Row| {
            let rating = Form::from(vec![("rating".into(), row.rating.clone())]).number("rating")?;
            let entry =
                Entry::new(Newcomer::parse("", [Some(&row.name), Some(&row.email), None])?, rating, Some(&row.team))?;
            Ok(Entry { member: MemberId::parse(Some(&row.id))?, ..entry })
        };
        self.rows
            .iter()
            .enumerate()
            .map(|(index, row)| entry(row).map_err(|it| Entry::locate("players", index, it)))
            .collect()
    }

    /// A page with nothing but the list, for a tournament or a club of this name.
    pub fn page(
        self,
        frame: &Frame,
        form: &Form,
        title: &'static str,
        owner: &str,
        [back, action]: [String; 2],
    ) -> Answer {
        frame.render(&RosterPage { frame, form, roster: self, title, owner, back, action })
    }

    pub fn has_members(&self) -> bool {
        self.rows.iter().any(|row| !row.id.is_empty())
    }

    pub fn has_teams(&self) -> bool {
        self.rows.iter().any(|row| !row.team.is_empty())
    }

    pub fn count(&self) -> Phrase {
        let with_address = self.rows.iter().filter(|row| !row.email.is_empty()).count();
        phrase!("roster-count", count = self.rows.len(), addresses = with_address)
    }
}

impl Frame {
    /// The attributes of an input of a row: its label, and whether the refusal is about it.
    pub fn row_input(&self, index: &usize, field: &str, label: &'static str) -> String {
        let marks = ["players", "members"].map(|list| self.invalid(&format!("{list}.[{index}].{field}")));
        format!(r#" aria-label="{0} {1}" placeholder="{0}"{2}"#, self.word(label), index + 1, marks.concat())
    }
}
