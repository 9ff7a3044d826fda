//! Rosters with columns: a spreadsheet's cells, or CSV.

use super::columns::Column;
use super::{Roster, Row, addresses, is_east_asian, rating, tidy};
use crate::text::{excerpt, phrase};

/// The limit is wider than any program's list of contacts.
const MAX_COLUMNS: usize = 200;

struct Record {
    line: usize,
    cells: Vec<String>,
    /// Whether the record runs over several lines because a quote was never closed.
    is_unclosed: bool,
}

impl Record {
    fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn has_address(&self) -> bool {
        self.filled().any(addresses::starts)
    }

    fn columns(&self) -> Vec<Option<Column>> {
        self.cells.iter().map(|cell| Column::of(cell)).collect()
    }

    /// Whether the record is a header. A title can have a word such as "club" or "e-mail" in it, but is only one cell,
    /// and a player's row can say "no email".
    fn is_header(&self) -> bool {
        let known: Vec<_> = self.columns().into_iter().flatten().collect();
        let is_plain_address =
            |cell: &str| Column::of(cell.split(' ').next().unwrap_or_default()) == Some(Column::Address);
        let has_key = known.iter().any(|column| column.is_a_name()) || self.filled().any(is_plain_address);
        self.filled().count() > 1 && (has_key || known.len() > 1 && known.contains(&Column::Address))
    }
}

/// Returns the records of a text, without the empty ones.
fn records(text: &str, delimiter: u8) -> Vec<Record> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let (mut records, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut start, mut line) = (0, 1);
    while reader.read_record(&mut record).unwrap_or(false) {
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

/// `None` if the text is no table.
pub fn rows(text: &str, roster: &mut Roster) -> Option<Vec<Row>> {
    let with_header = |delimiter| {
        let records = records(text, delimiter);
        let header = records.iter().take_while(|record| !record.has_address()).position(Record::is_header)?;
        Some((records, header))
    };
    let known = |(records, header): &(Vec<Record>, usize)| records[*header].columns().into_iter().flatten().count();
    if let Some((records, header)) = b"|,;\t".iter().copied().filter_map(with_header).max_by_key(known) {
        records[..header].iter().for_each(|title| roster.skip(title.line, &title.cells.join(" ")));
        let (header, body) = records[header..].split_first()?;
        let body: Vec<_> = body.iter().filter(|record| record.cells != header.cells).collect();
        let columns = complete(&body, header.columns(), roster);
        let is_unread = |&index: &usize| columns[index].is_none() && body.iter().any(|it| !it.cell(index).is_empty());
        let unread: Vec<_> =
            (0..header.cells.len()).filter(is_unread).map(|index| excerpt(header.cell(index))).collect();
        if !unread.is_empty() {
            roster.warn(header.line, phrase!("roster-columns-unread", headings = unread.join(", ")));
        }
        return Some(read(&body, &columns, roster));
    }
    let records = b"\t;,".iter().find_map(|&delimiter| without_header(text, delimiter))?;
    // With no header to go by, the rows above the first address are titles, unless they have the same cells filled.
    let first = records.iter().position(Record::has_address).unwrap_or(0);
    let is_like_first = |record: &&Record| record.filled().count() + 1 >= records[first].filled().count();
    let players_above = records[..first].iter().rev().take_while(|it| is_like_first(it) && it.cells.len() > 1).count();
    let (titles, body) = records.split_at(first - players_above);
    titles.iter().for_each(|title| roster.skip(title.line, &title.cells.join(" ")));
    let body: Vec<_> = body.iter().collect();
    Some(read(&body, &complete(&body, Vec::new(), roster), roster))
}

/// Returns the records of a table that has no header, or `None` if the text is no table. People put a space after a
/// comma and spreadsheets do not, and a row of addresses alone is a mail's recipients.
fn without_header(text: &str, delimiter: u8) -> Option<Vec<Record>> {
    let records = records(text, delimiter);
    let wide = || records.iter().filter(|record| record.filled().count() > 1);
    let is_recipients = wide().any(|record| record.filled().all(|cell| cell.contains('@')));
    let is_spaced = |line: &str| !line.contains('"') && line.contains(&format!("{} ", char::from(delimiter)));
    let is_typed = delimiter != b'\t' && text.lines().filter(|line| line.contains('@')).all(is_spaced);
    let with_at = || records.iter().filter(|record| record.filled().any(|cell| cell.contains('@')));
    let in_own_cells = with_at().filter(|record| record.filled().count() > 1 && record.has_address()).count();
    let is_table =
        if text.contains('@') { 2 * in_own_cells > with_at().count() } else { 2 * wide().count() > records.len() };
    let is_one_row_of_names = records.len() == 1 && !text.contains('@');
    (is_table && !is_typed && !is_recipients && !is_one_row_of_names).then_some(records)
}

/// Where the headings do not say what a column holds, its cells do.
fn complete(body: &[&Record], headings: Vec<Option<Column>>, roster: &mut Roster) -> Vec<Option<Column>> {
    let has_header = !headings.is_empty();
    let width = body.iter().map(|record| record.cells.len()).max().unwrap_or(0).max(headings.len());
    let mut columns = headings;
    columns.resize(width, None);
    let filled = |index| body.iter().map(move |record| record.cell(index)).filter(|cell| !cell.is_empty());
    let mostly =
        |index, is: &dyn Fn(&str) -> bool| 2 * filled(index).filter(|cell| is(cell)).count() > filled(index).count();
    let is_labelled = |index: usize| columns[index] == Some(Column::Address);
    // A mail program also has "E-mail Display Name" and "E-mail 1 - Label".
    let address = (0..width)
        .find(|&index| mostly(index, &addresses::starts) && !columns[index].is_some_and(Column::is_a_name))
        .or_else(|| (0..width).find(|&index| is_labelled(index) && filled(index).any(|cell| cell.contains('@'))))
        .or_else(|| (0..width).find(|&index| is_labelled(index)));
    for (index, column) in columns.iter_mut().enumerate() {
        *column =
            if address == Some(index) { Some(Column::Address) } else { column.filter(|&it| it != Column::Address) };
    }
    if !has_header && let Some(index) = (0..width).find(|&index| mostly(index, &|cell| rating(cell).is_some())) {
        columns[index] = Some(Column::Rating);
    }
    if !columns.iter().flatten().any(|column| column.is_a_name()) {
        let is_words = |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains(['@', ':']);
        let texts: Vec<_> = (0..width).filter(|&index| columns[index].is_none() && mostly(index, &is_words)).collect();
        let is_one_word = |cell: &str| !cell.contains(' ') && !cell.contains(is_east_asian);
        let named = match texts[..] {
            [first, last, ..] if last == first + 1 && mostly(first, &is_one_word) => {
                vec![(first, Column::FirstName), (last, Column::LastName)]
            }
            [name, ..] => vec![(name, Column::Name)],
            [] => Vec::new(),
        };
        if let Some(first) = body.first().filter(|_| texts.len() > 1) {
            let name: Vec<_> = named.iter().map(|&(index, _)| first.cell(index)).collect();
            roster.warn(first.line, phrase!("roster-name-guessed", name = excerpt(&name.join(" "))));
        }
        named.into_iter().for_each(|(index, column)| columns[index] = Some(column));
    }
    columns
}

fn read(body: &[&Record], columns: &[Option<Column>], roster: &mut Roster) -> Vec<Row> {
    let mut rows = Vec::new();
    for record in body {
        let cell =
            |wanted| columns.iter().position(|&column| column == Some(wanted)).map_or("", |index| record.cell(index));
        let row = Row {
            line: record.line,
            name: name(&cell, columns),
            address: addresses::first_in(cell(Column::Address)).into(),
            rating: cell(Column::Rating).into(),
            team: cell(if columns.contains(&Some(Column::Team)) { Column::Team } else { Column::Club }).into(),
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

fn name<'a>(cell: &impl Fn(Column) -> &'a str, columns: &[Option<Column>]) -> String {
    let has = |column| columns.contains(&Some(column));
    // Beside "Vorname", "Name" is the family name. Beside "Apellidos", "Nombre" is the given name.
    let [first, last] = match (has(Column::FirstName), has(Column::LastName)) {
        (true, false) => [Column::FirstName, Column::Name],
        (false, true) => [Column::Name, Column::LastName],
        _ if !cell(Column::Name).is_empty() => return cell(Column::Name).into(),
        _ => [Column::FirstName, Column::LastName],
    };
    let [first, middle, last] = [first, Column::MiddleName, last].map(cell);
    match [last, middle, first].concat() {
        joined if joined.is_empty() => cell(Column::DisplayName).into(),
        joined if joined.chars().all(is_east_asian) => joined,
        _ => [first, middle, last].join(" "),
    }
}
