//! Rosters with columns: a spreadsheet's cells, or CSV.

use super::columns::{self, Column};
use super::headings::Heading;
use super::{ColumnSummary, ColumnUse, MAX_ROWS, Roster, Row, addresses, joined_name, ratings, tidy, too_long};
use crate::text::{Phrase, excerpt, phrase};

/// The limit is wider than any program's list of contacts.
pub const MAX_COLUMNS: usize = 200;
/// How far down the headings are looked for.
const MAX_TITLES: usize = 20;

/// A row that is not empty.
pub struct Record {
    pub line: usize,
    pub cells: Vec<String>,
    /// Whether the record runs over several lines because a quote was never closed.
    pub is_unclosed: bool,
}

impl Record {
    fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn has_address(&self) -> bool {
        self.filled().any(addresses::starts)
    }

    /// How many of the cells are known headings, or `None` if the record is not the table's headings. A title can have
    /// a word such as "club" or "e-mail" in it, but is only one cell, and a player's row can say "no email".
    fn known_headings(&self) -> Option<usize> {
        let headings: Vec<_> = self.filled().map(Heading::read).filter(|it| it.meaning != ColumnUse::None).collect();
        let is_address = |it: &Heading| it.meaning == ColumnUse::Email && !it.is_other_number;
        let has_key = headings.iter().any(|it| it.is_plain() && (it.meaning.is_of_a_name() || is_address(it)));
        let has = |meaning| headings.iter().any(|it| it.meaning == meaning);
        let has_both_halves = has(ColumnUse::GivenName) && has(ColumnUse::FamilyName);
        let is_header = has_key || has_both_halves || headings.len() > 1 && headings.iter().any(is_address);
        (is_header && self.filled().count() > 1).then_some(headings.len())
    }
}

/// Returns the records of a text, without the empty ones. It stops when there are clearly too many.
fn records(text: &str, delimiter: u8) -> Vec<Record> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let (mut records, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut start, mut line) = (0, 1);
    while records.len() <= 2 * MAX_ROWS && reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        let own = raw.trim_start_matches('\n');
        records.push(Record {
            line: line + raw.len() - own.len(),
            cells: record.iter().take(MAX_COLUMNS).map(tidy).collect(),
            is_unclosed: own.trim_end().contains('\n') && own.matches('"').count() % 2 == 1,
        });
        records.pop_if(|record| record.filled().next().is_none());
        (start, line) = (end, line + raw.matches('\n').count());
    }
    records
}

/// Returns the index of the record that has the headings, and how many of them are known.
fn find_headings(records: &[Record]) -> Option<(usize, usize)> {
    let above = records.iter().take(MAX_TITLES).take_while(|record| !record.has_address());
    let found = above.enumerate().filter_map(|(index, record)| Some((index, record.known_headings()?)));
    // Of equals, the first.
    found.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// Whether a record has words above a column of addresses and above one of numbers, as headings in any language have.
fn looks_like_headings(record: &Record, below: &[Record]) -> bool {
    let is_data = |cell: &str| addresses::starts(cell) || cell.starts_with(|c: char| c.is_ascii_digit());
    let stands_above_data =
        |index: &usize| 2 * below.iter().filter(|it| is_data(it.cell(*index))).count() > below.len();
    let above_data = (0..record.cells.len()).filter(|&index| !record.cell(index).is_empty()).filter(stands_above_data);
    !record.filled().any(is_data) && above_data.count() > 1
}

/// Cuts a text into records. Returns `None` if it is no table, unless the reader has said that it `has_columns`.
pub fn split(text: &str, has_columns: bool) -> Option<Vec<Record>> {
    let all = b"|,;\t".map(|delimiter| (delimiter, records(text, delimiter)));
    let known = |records: &[Record]| find_headings(records).map(|(_, known)| known);
    let with_headings = all.iter().filter_map(|(delimiter, records)| Some((known(records)?, *delimiter)));
    let plain = || all.iter().rev().take(3).find(|(delimiter, records)| is_table(text, *delimiter, records));
    let cells = |records: &[Record]| records.iter().map(|record| record.filled().count()).sum::<usize>();
    let widest = || all.iter().max_by_key(|(_, records)| cells(records)).filter(|_| has_columns);
    let chosen = with_headings.max_by_key(|&(known, _)| known).map(|(_, delimiter)| delimiter);
    let chosen = chosen.or_else(|| plain().or_else(widest).map(|&(delimiter, _)| delimiter))?;
    all.into_iter().find(|&(delimiter, _)| delimiter == chosen).map(|(_, records)| records)
}

/// Whether a text with no headings is a table. People put a space after a comma and spreadsheets do not, and a row of
/// addresses alone is a mail's recipients.
fn is_table(text: &str, delimiter: u8, records: &[Record]) -> bool {
    let wide = || records.iter().filter(|record| record.filled().count() > 1);
    let is_recipients = wide().any(|record| record.filled().all(|cell| cell.contains('@')));
    let is_spaced = |line: &str| !line.contains('"') && line.contains(&format!("{} ", char::from(delimiter)));
    let is_regular =
        wide().count() > 1 && wide().all(|it| it.cells.len() > 3 && it.cells.len() == records[0].cells.len());
    let is_typed = delimiter != b'\t' && text.lines().filter(|line| line.contains('@')).all(is_spaced);
    let with_at = || records.iter().filter(|record| record.filled().any(|cell| cell.contains('@')));
    let in_own_cells = with_at().filter(|record| record.filled().count() > 1 && record.has_address()).count();
    let has_one_address_each = with_at().all(|record| record.filled().filter(|cell| cell.contains('@')).count() == 1);
    let has_columns =
        if text.contains('@') { 2 * in_own_cells > with_at().count() } else { 2 * wide().count() > records.len() };
    let is_one_row_of_names = records.len() == 1 && !text.contains('@');
    let is_a_list = is_typed && !(is_regular && has_one_address_each && text.contains('@'));
    has_columns && !is_a_list && !is_recipients && !is_one_row_of_names
}

/// Divides records into the titles, the headings and the players.
fn divide(records: &[Record]) -> (&[Record], Option<&Record>, &[Record]) {
    let first = records.iter().position(Record::has_address).unwrap_or(0);
    let by_looks = || (0..first.min(MAX_TITLES)).find(|&index| looks_like_headings(&records[index], &records[first..]));
    if let Some(index) = find_headings(records).map(|(index, _)| index).or_else(by_looks) {
        return (&records[..index], Some(&records[index]), &records[index + 1..]);
    }
    // With no headings to go by, the rows above the first address are titles, unless they have the same cells filled.
    let is_like_first = |record: &&Record| record.filled().count() + 1 >= records[first].filled().count();
    let players_above = records[..first].iter().rev().take_while(|it| is_like_first(it) && it.cells.len() > 1).count();
    let (titles, body) = records.split_at(first - players_above);
    (titles, None, body)
}

/// Reads a table's players, with the uses that the reader has `chosen` for its columns, or else with a guess.
pub fn rows(records: &[Record], chosen: Option<&[ColumnUse]>, roster: &mut Roster) -> Result<Vec<Row>, Phrase> {
    if records.len() > MAX_ROWS + MAX_TITLES {
        return Err(too_long());
    }
    let (titles, header, body) = divide(records);
    titles.iter().for_each(|title| roster.skip(title.line, &title.cells.join(" ")));
    let body: Vec<_> = body.iter().filter(|record| header.is_none_or(|it| it.cells != record.cells)).collect();
    let filled_width = |record: &Record| record.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |it| it + 1);
    let width = body.iter().copied().chain(header).map(filled_width).max().unwrap_or(0);
    let column = |index| {
        let title = header.map(|header| header.cell(index));
        let cells = body.iter().map(|record| if record.is_unclosed { "" } else { record.cell(index) }).collect();
        Column { index, title, heading: title.map(Heading::read).unwrap_or_default(), cells }
    };
    let columns: Vec<_> = (0..width).map(column).collect();
    let uses = match chosen {
        Some(chosen) if chosen.len() > width => {
            return Err(phrase!("roster-too-many-uses", found = width, given = chosen.len()));
        }
        Some(chosen) => (0..width).map(|index| chosen.get(index).copied().unwrap_or_default()).collect(),
        None => {
            let (guess, line) = (columns::guess(&columns), header.or(body.first().copied()).map_or(1, |it| it.line));
            guess.warnings.into_iter().for_each(|why| roster.warn(line, why));
            guess.uses
        }
    };
    let summary = |column: &Column<'_>| ColumnSummary {
        heading: column.title.filter(|title| !title.is_empty()).map(excerpt),
        examples: column.filled().take(2).map(excerpt).collect(),
        taken_for: uses[column.index],
    };
    roster.columns = columns.iter().map(summary).collect();
    Ok(read(&body, &columns, &uses, roster))
}

fn read(body: &[&Record], columns: &[Column<'_>], uses: &[ColumnUse], roster: &mut Roster) -> Vec<Row> {
    let in_order: Vec<_> = columns.iter().filter(|column| uses[column.index] != ColumnUse::None).collect();
    let mut by_precedence = in_order.clone();
    by_precedence.sort_by_key(|column| column.precedence());
    let mut rows = Vec::new();
    for (index, record) in body.iter().enumerate() {
        let cells = |columns: &[&Column<'_>], wanted| -> Vec<String> {
            let used = columns.iter().filter(|column| uses[column.index] == wanted);
            used.map(|column| column.cells[index].to_owned()).filter(|cell| !cell.is_empty()).collect()
        };
        let first = |wanted, fits: fn(&str) -> bool| {
            let all = cells(&by_precedence, wanted);
            all.iter().find(|cell| fits(cell)).or(all.first()).cloned().unwrap_or_default()
        };
        let row = Row {
            line: record.line,
            name: name(|part| cells(&in_order, part).join(" "), uses),
            address: addresses::first_in(&first(ColumnUse::Email, |cell| cell.contains('@'))).into(),
            rating: first(ColumnUse::Rating, |cell| ratings::read(cell).is_some()),
            team: first(ColumnUse::Team, |_| true),
            ..Row::default()
        };
        if record.is_unclosed {
            roster.error(record.line, phrase!("roster-unclosed"));
        } else if row.name.contains(char::is_alphanumeric) || row.address.contains(char::is_alphanumeric) {
            rows.push(row);
        } else if record.filled().any(|cell| cell.contains(char::is_alphabetic)) {
            roster.error(record.line, phrase!("roster-nobody", text = excerpt(&tidy(&record.cells.join(" ")))));
        }
    }
    rows
}

fn name(cell: impl Fn(ColumnUse) -> String, uses: &[ColumnUse]) -> String {
    let [whole, given, middle, family] =
        [ColumnUse::Name, ColumnUse::GivenName, ColumnUse::MiddleName, ColumnUse::FamilyName].map(cell);
    let has_within =
        |part: &str| whole != part && format!(" {} ", whole.replace(',', " ")).contains(&format!(" {part} "));
    // Beside "Vorname", "Name" is the family name. Beside "Apellidos", "Nombre" is the given name.
    match (uses.contains(&ColumnUse::GivenName), uses.contains(&ColumnUse::FamilyName)) {
        (true, true) if !given.is_empty() || !family.is_empty() => joined_name(&given, &middle, &family),
        (true, false) if !has_within(&given) => joined_name(&given, &middle, &whole),
        (false, true) if !has_within(&family) => joined_name(&whole, &middle, &family),
        _ => whole,
    }
}
