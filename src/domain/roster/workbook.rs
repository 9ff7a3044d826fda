//! The sheets of an `.xlsx` or `.ods` workbook.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, DataRef, Ods, Reader, SheetVisible, Xlsx};

use super::table::{MAX_COLUMNS, Record};
use super::unpacking::{Unpacked, damaged, too_large, unpack};
use super::{MAX_BYTES, MAX_ROWS, narrowed, tidy, too_long};
use crate::text::Phrase;

/// The most sheets that are looked at.
const MAX_SHEETS: usize = 50;

pub struct Sheet {
    pub name: String,
    /// The error says that the sheet is too large to be a roster.
    pub records: Result<Vec<Record>, Phrase>,
    /// The first line with a formula that was saved without its value, as programs that cannot calculate do.
    pub bare_formula: Option<usize>,
}

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// A sheet's cells as they come, held to the limits of a roster in text.
#[derive(Default)]
struct Cells {
    rows: BTreeMap<u32, Vec<String>>,
    size: usize,
}

impl Cells {
    fn add(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), Phrase> {
        let (text, column) = (value.to_string(), column as usize);
        self.size += text.len();
        if self.size > MAX_BYTES {
            return Err(too_large());
        } else if text.trim().is_empty() || column >= MAX_COLUMNS {
            return Ok(());
        }
        let cells = self.rows.entry(row).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = tidy(&narrowed(&text));
        if self.rows.len() > 2 * MAX_ROWS { Err(too_long()) } else { Ok(()) }
    }

    fn into_records(self) -> Vec<Record> {
        let record = |(row, cells)| Record { line: row as usize + 1, cells, is_unclosed: false };
        self.rows.into_iter().map(record).collect()
    }
}

fn visible_sheets(sheets: &[calamine::Sheet]) -> Vec<String> {
    let visible = sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    visible.take(MAX_SHEETS).map(|sheet| sheet.name.clone()).collect()
}

/// Returns the sheets that are neither hidden nor empty.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Phrase> {
    let mut sheets = match unpack(bytes)? {
        Unpacked::Xlsx(bytes) => excel_sheets(bytes)?,
        Unpacked::Ods(bytes) => open_document_sheets(bytes)?,
    };
    sheets.retain(|sheet| !sheet.records.as_ref().is_ok_and(Vec::is_empty));
    Ok(sheets)
}

/// The cells are taken one by one. As a range, one far cell would bring all the empty ones before it.
fn excel_sheets(bytes: Vec<u8>) -> Result<Vec<Sheet>, Phrase> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    // Sheets may share their cells, and cells their text, so the work is bounded for all of them together.
    let (mut sheets, mut work) = (Vec::new(), 0);
    for name in visible_sheets(workbook.sheets_metadata()) {
        // A chart has no cells.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        let (mut cells, mut added, mut bare_formula) = (Cells::default(), Ok(()), None);
        while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)?.filter(|_| added.is_ok()) {
            work += 8;
            if cell.value != DataRef::Empty {
                added = cells.add(cell.pos, &cell.value.into());
            } else if cell.formula.is_some() {
                bare_formula.get_or_insert(cell.pos.0 as usize + 1);
            }
        }
        work += cells.size + 24 * cells.rows.values().map(Vec::len).sum::<usize>();
        if work > 48 * MAX_BYTES {
            return Err(too_large());
        }
        sheets.push(Sheet { name, records: added.map(|()| cells.into_records()), bare_formula });
    }
    Ok(sheets)
}

fn open_document_sheets(bytes: Vec<u8>) -> Result<Vec<Sheet>, Phrase> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets: Vec<Sheet> = Vec::new();
    for name in visible_sheets(workbook.sheets_metadata()) {
        if sheets.iter().any(|sheet| sheet.name == name) {
            continue;
        }
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let ((top, left), mut cells) = (range.start().unwrap_or_default(), Cells::default());
        let mut add = |(row, column, value)| cells.add((top + row as u32, left + column as u32), value);
        let added = range.used_cells().try_for_each(|cell: (usize, usize, _)| add(cell));
        let formulas = workbook.worksheet_formula(&name).map_err(damaged)?;
        let (top, left) = formulas.start().unwrap_or_default();
        let mut positions = formulas.used_cells().map(|(row, column, _)| (top + row as u32, left + column as u32));
        let bare = positions.find(|&position| range.get_value(position).is_none_or(|value| *value == Data::Empty));
        let bare_formula = bare.map(|(row, _)| row as usize + 1);
        sheets.push(Sheet { name, records: added.map(|()| cells.into_records()), bare_formula });
    }
    Ok(sheets)
}
