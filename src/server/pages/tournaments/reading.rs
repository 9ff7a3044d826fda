//! How a list of players was read, as a part of its form: the encoding, the sheet, and what each column was taken for.
//! The form keeps the file, so that the organiser can have it read in another way.

use crate::domain::refusal::Refusal;
use crate::domain::roster::{Choices, ColumnSummary, ColumnUse, Roster};
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::upload::Upload;
use crate::text::{Phrase, Reading, phrase, readings};

pub struct RosterReading {
    pub kept: String,
    /// The number of rows that the form had before this list's.
    pub rows_before: usize,
    /// The choices of encoding, or none if it is not in doubt.
    pub encodings: Vec<Reading>,
    pub encoding: &'static str,
    /// The choices of sheet, or none if there is only one.
    pub sheets: Vec<String>,
    pub sheet: String,
    pub columns: Vec<ColumnSummary>,
    /// Whether the organiser has said what the columns are for.
    pub are_uses_chosen: bool,
}

impl RosterReading {
    /// Returns `None` if there is nothing to choose.
    pub fn of(roster: &Roster, upload: &Upload, has_chosen_encoding: bool, rows_before: usize) -> Option<Self> {
        let encoding = roster.encoding.filter(|_| roster.is_encoding_in_doubt || has_chosen_encoding);
        let has_sheets = roster.sheets.len() > 1;
        let has_choice = encoding.is_some() || has_sheets || !roster.columns.is_empty();
        Some(Self {
            kept: upload.kept().filter(|_| has_choice)?,
            rows_before,
            encodings: encoding.map(|used| readings(&upload.bytes, Some(used))).unwrap_or_default(),
            encoding: encoding.map_or("", |used| used.name()),
            sheets: if has_sheets { roster.sheets.clone() } else { Vec::new() },
            sheet: roster.sheet.clone().filter(|_| has_sheets).unwrap_or_default(),
            columns: roster.columns.clone(),
            are_uses_chosen: roster.are_uses_chosen,
        })
    }

    /// The uses as the form shows them, so that a change can be told.
    pub fn shown_uses(&self) -> String {
        self.columns.iter().map(|column| column.taken_for.id()).collect::<Vec<_>>().join(",")
    }

    pub fn column_name(&self, index: &usize) -> Phrase {
        phrase!("roster-column-number", number = index + 1)
    }
}

/// Returns how a form asks for its kept file to be read, or `None` if it has changed nothing. A change counts whichever
/// button was pressed, so that nothing starts from rows that were not meant.
pub fn changed_choices(frame: &Frame, form: &Form, upload: &Upload) -> Result<Option<Choices>, Refusal> {
    let has_changed = |field: &str| form.text(field) != form.text(&format!("shown_{field}"));
    let has_new_uses = form.all("column").collect::<Vec<_>>().join(",") != form.text("shown_uses");
    if !has_new_uses && !has_changed("encoding") && !has_changed("sheet") {
        return Ok(None);
    }
    let are_uses_chosen = has_new_uses || form.get("uses_chosen").is_some();
    let uses = form.all("column").map(ColumnUse::parse).collect::<Result<_, _>>();
    let uses = uses.map_err(|why| Refusal::invalid("column", why))?;
    Ok(Some(Choices {
        encoding: upload.hints(frame, form.get("encoding"))?,
        sheet: form.get("sheet").map(str::to_owned),
        // Another sheet has other columns, and in another encoding a guess may understand the headings.
        columns: Some(uses).filter(|_| are_uses_chosen && !has_changed("sheet")),
    }))
}
