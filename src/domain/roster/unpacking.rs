//! Unpacking a workbook within bounds. A few hundred bytes of a ZIP file can stand for gigabytes, and so can a cell
//! that says how often it repeats. calamine has no limit that is low enough for a server.

use std::io::{Cursor, Read, Write};

use quick_xml::events::{BytesStart, Event};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::text::{Phrase, phrase};

/// The most XML that is unpacked. The longest roster needs about 5 MiB with 20 columns.
const MAX_XML: usize = 12 << 20;
/// The most memory that calamine may take for the cells of an `.ods`, and what it takes for an empty one.
const MAX_EXPANDED: usize = 48 << 20;
const CELL_SIZE: usize = 56;

/// A workbook in a new archive, which has only the parts that hold cells, and nothing compressed.
pub enum Unpacked {
    Xlsx(Vec<u8>),
    Ods(Vec<u8>),
}

pub fn damaged<E>(_: E) -> Phrase {
    phrase!("roster-workbook-damaged")
}

pub fn too_large() -> Phrase {
    phrase!("roster-workbook-too-large")
}

/// Styles are left out, since calamine copies a style's font for each format that uses it.
fn is_needed(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let is_for_looks =
        ["styles.xml", "theme", "drawing", "chart", "pivot", "calcchain"].iter().any(|it| name.contains(it));
    name == "mimetype" || (name.ends_with(".xml") || name.ends_with(".rels")) && !is_for_looks
}

pub fn unpack(bytes: &[u8]) -> Result<Unpacked, Phrase> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let names: Vec<_> = archive.file_names_raw().map(|name| String::from_utf8_lossy(name).into_owned()).collect();
    let (mut parts, mut left) = (Vec::new(), MAX_XML);
    for (index, name) in names.into_iter().enumerate().filter(|(_, name)| is_needed(name)) {
        let mut content = Vec::new();
        archive.by_index(index).map_err(damaged)?.take(left as u64 + 1).read_to_end(&mut content).map_err(damaged)?;
        left = left.checked_sub(content.len()).ok_or_else(too_large)?;
        parts.push((name, content));
    }
    match parts.iter().find(|(name, _)| name == "content.xml") {
        Some((_, content)) => check_repeats(content).and_then(|()| pack(&parts)).map(Unpacked::Ods),
        None => pack(&parts).map(Unpacked::Xlsx),
    }
}

/// Makes a ZIP file with nothing compressed.
pub fn pack(parts: &[(String, Vec<u8>)]) -> Result<Vec<u8>, Phrase> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        writer.start_file(name, options).map_err(damaged)?;
        writer.write_all(content).map_err(damaged)?;
    }
    Ok(writer.finish().map_err(damaged)?.into_inner())
}

/// The memory that the tables of an `.ods` will take, with every repeat written out.
#[derive(Default)]
struct Expansion {
    total: usize,
    /// Of this table: the rows so far, and the width and height of the part that is filled.
    rows: usize,
    filled: [usize; 2],
    /// Of this row: its repeats, and the columns so far.
    row_repeats: usize,
    columns: usize,
    /// The repeats of the last cell, and whether it is still open.
    cell_repeats: usize,
    is_in_a_cell: bool,
}

impl Expansion {
    fn add(&mut self, factors: [usize; 3]) {
        self.total = self.total.saturating_add(factors.into_iter().fold(1, usize::saturating_mul));
    }

    /// Counts so many bytes as a part of the open cell.
    fn fill(&mut self, size: usize) {
        self.add([size, self.cell_repeats, self.row_repeats.saturating_add(1)]);
        self.filled = [self.filled[0].max(self.columns), self.rows];
    }

    fn start(&mut self, element: &BytesStart<'_>) -> Result<(), Phrase> {
        let count = |attribute: &str| match element.try_get_attribute(attribute).map_err(damaged)? {
            Some(found) => found.value.parse::<u32>().map(|count| count as usize).map_err(damaged),
            None => Ok(1),
        };
        match element.name().as_ref() {
            // calamine would lose its place in a table inside a cell.
            name if name.starts_with("table:") && self.is_in_a_cell && !name.contains("detective") => {
                return Err(damaged(name));
            }
            "table:table-row" => {
                (self.row_repeats, self.columns, self.cell_repeats) = (count("table:number-rows-repeated")?, 0, 0);
                self.rows = self.rows.saturating_add(self.row_repeats.max(1));
            }
            "table:table-cell" | "table:covered-table-cell" => {
                // Empty cells are written out unless they are a row's last.
                self.add([CELL_SIZE, self.cell_repeats, 1]);
                (self.cell_repeats, self.is_in_a_cell) = (count("table:number-columns-repeated")?, true);
                self.columns = self.columns.saturating_add(self.cell_repeats);
                if element.contains("value") || element.contains("formula") {
                    self.fill(element.len());
                }
            }
            "text:s" => self.fill(count("text:c")?),
            _ if self.is_in_a_cell => self.fill(1),
            _ => {}
        }
        Ok(())
    }

    fn end_table(&mut self) {
        self.add([CELL_SIZE, self.filled[0], self.filled[1]]);
        (self.rows, self.filled) = (0, [0, 0]);
    }
}

fn check_repeats(content: &[u8]) -> Result<(), Phrase> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut expansion = Expansion::default();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) => expansion.start(&element)?,
            Event::End(element) if element.name().as_ref() == "table:table" => expansion.end_table(),
            Event::End(element)
                if ["table:table-cell", "table:covered-table-cell"].contains(&element.name().as_ref()) =>
            {
                expansion.is_in_a_cell = false
            }
            Event::Text(text) if expansion.is_in_a_cell && !text.trim().is_empty() => expansion.fill(text.len()),
            Event::Text(text) if expansion.is_in_a_cell => {
                expansion.add([text.len(), expansion.cell_repeats, expansion.row_repeats])
            }
            Event::GeneralRef(_) if expansion.is_in_a_cell => expansion.fill(4),
            Event::Eof => break,
            _ => {}
        }
    }
    expansion.end_table();
    if expansion.total > MAX_EXPANDED { Err(too_large()) } else { Ok(()) }
}
