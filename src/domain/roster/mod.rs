//! Reading a list of players, as spreadsheets, mail programs and chats give it. docs/rosters.md has the forms.
//!
//! `table.rs`, `lines.rs` and `cards.rs` find each player's texts. They are checked here, so all are reported on alike.

mod addresses;
mod cards;
mod columns;
mod headings;
mod lines;
mod ratings;
mod table;
#[cfg(test)]
mod tests;
mod unpacking;
mod workbook;

use std::collections::HashMap;

pub use columns::ColumnUse;
use encoding_rs::Encoding;
#[cfg(any(test, feature = "fuzzing"))]
pub use unpacking::pack;

use super::address::Address;
use super::names::Name;
use crate::text::{EncodingHints, Phrase, excerpt, is_unprintable, phrase};

pub const MAX_BYTES: usize = 1 << 20;
pub const MAX_ROWS: usize = 2000;

/// What the reader has said about a file. Whatever they have not said is guessed.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub encoding: EncodingHints,
    pub sheet: Option<String>,
    /// What each column is for, from the first on.
    pub columns: Option<Vec<ColumnUse>>,
}

#[derive(Debug, Default)]
pub struct Roster {
    pub players: Vec<ListedPlayer>,
    /// What needs mending. Such a row is among the players all the same, with whatever could be read of it.
    pub errors: Vec<Remark>,
    /// What was left out on purpose, or guessed.
    pub warnings: Vec<Remark>,
    /// A workbook has none.
    pub encoding: Option<&'static Encoding>,
    pub is_encoding_in_doubt: bool,
    /// A list that is no table has none.
    pub columns: Vec<ColumnSummary>,
    pub are_uses_chosen: bool,
    /// The sheets of a workbook that have cells, and the one that was read.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnSummary {
    pub heading: Option<String>,
    /// The first cells that are filled.
    pub examples: Vec<String>,
    pub taken_for: ColumnUse,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedPlayer {
    pub line: usize,
    pub name: Option<Name>,
    pub address: Option<Address>,
    /// The address as it was written, so that an unreadable one can be mended.
    pub written_address: String,
    pub rating: Option<u32>,
    pub team: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub line: usize,
    pub why: Phrase,
}

/// One player's texts, as they were found.
#[derive(Debug, Default)]
struct Row {
    line: usize,
    name: String,
    address: String,
    rating: String,
    team: String,
    /// Whether the file says that `name` is one, however it looks.
    is_surely_a_name: bool,
}

/// Reads a roster. The error says why no player could be read.
pub fn read(bytes: &[u8], choices: &Choices) -> Result<Roster, Phrase> {
    if bytes.len() > MAX_BYTES {
        return Err(phrase!("request-too-large", size = "1 MiB"));
    }
    // Excel's older format, which also wraps a workbook that has a password.
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(phrase!("roster-workbook"));
    }
    let mut roster = Roster { are_uses_chosen: choices.columns.is_some(), ..Roster::default() };
    let rows = if workbook::is_one(bytes) {
        workbook_rows(bytes, choices, &mut roster)?
    } else {
        text_rows(bytes, choices, &mut roster)?
    };
    if rows.len().max(roster.warnings.len() + roster.errors.len()) > MAX_ROWS {
        return Err(too_long());
    }
    roster.add_all(rows);
    roster.errors.sort_by_key(|remark| remark.line);
    roster.warnings.sort_by_key(|remark| remark.line);
    match roster.errors.first() {
        _ if !roster.players.is_empty() => Ok(roster),
        Some(error) => Err(phrase!("roster-none-because", why = error.describe())),
        None => Err(phrase!("roster-none")),
    }
}

fn text_rows(bytes: &[u8], choices: &Choices, roster: &mut Roster) -> Result<Vec<Row>, Phrase> {
    let decoded = choices.encoding.decode(bytes, None);
    let text = decoded.text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') || ["%PDF", "{\\rtf"].iter().any(|start| text.starts_with(start)) {
        return Err(phrase!("roster-not-text"));
    }
    if cards::are_in(text) {
        // Cards are cut at bytes that stand for ASCII, which UTF-16 does not have.
        let is_ready = decoded.encoding.is_ascii_compatible() && bytes.contains(&b'\n');
        return cards::rows(if is_ready { bytes } else { text.as_bytes() }, choices.encoding, roster);
    }
    roster.encoding = Some(decoded.encoding);
    if let Some(why) = decoded.doubt {
        let lines = || (1..).zip(text.lines());
        let first = lines().find(|(_, line)| line.contains('\u{fffd}')).or(lines().find(|(_, line)| !line.is_ascii()));
        roster.doubt_encoding(first.map_or(1, |(number, _)| number), why);
    }
    let text = narrowed(text);
    match table::split(&text, choices.columns.is_some()) {
        Some(records) => table::rows(&records, choices.columns.as_deref(), roster),
        None => Ok(lines::rows(&text, roster)),
    }
}

/// Reads the sheet that was chosen, or else the first with several addresses, with one, or with none. A cover
/// sheet often has the organiser's.
fn workbook_rows(bytes: &[u8], choices: &Choices, roster: &mut Roster) -> Result<Vec<Row>, Phrase> {
    let mut sheets = workbook::sheets(bytes)?;
    roster.sheets = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let listed = |names: &[String]| names.iter().map(|name| excerpt(name)).collect::<Vec<_>>().join(", ");
    let addresses = |sheet: &workbook::Sheet| sheet.records.iter().flatten().filter(|it| it.has_address()).count();
    let first_with = |least: usize| sheets.iter().position(|sheet| addresses(sheet) >= least);
    let index = match &choices.sheet {
        _ if sheets.is_empty() => return Err(phrase!("roster-none")),
        Some(name) => roster
            .sheets
            .iter()
            .position(|known| known == name)
            .ok_or_else(|| phrase!("roster-sheet-unknown", text = excerpt(name), known = listed(&roster.sheets)))?,
        None => first_with(2).or(first_with(1)).unwrap_or(0),
    };
    let sheet = sheets.remove(index);
    if choices.sheet.is_none() && !sheets.is_empty() {
        let others: Vec<_> = sheets.into_iter().map(|other| other.name).collect();
        roster.warn(1, phrase!("roster-sheets-unread", sheet = excerpt(&sheet.name), others = listed(&others)));
    }
    if let Some(line) = sheet.bare_formula {
        roster.warn(line, phrase!("roster-bare-formula"));
    }
    roster.sheet = Some(sheet.name);
    let records = sheet.records?;
    if choices.columns.is_some() || records.iter().any(|record| record.filled().count() > 1) {
        return table::rows(&records, choices.columns.as_deref(), roster);
    }
    // A single column holds a list as it would be typed.
    let mut text = String::new();
    for (record, before) in records.iter().zip([1].into_iter().chain(records.iter().map(|record| record.line))) {
        text += &"\n".repeat((record.line - before).min(MAX_ROWS));
        text.extend(record.filled());
    }
    Ok(lines::rows(&text, roster))
}

fn too_long() -> Phrase {
    phrase!("roster-too-long", most = MAX_ROWS)
}

/// Drops the characters that have no width. East Asian keyboards give letters, digits and the @ in a wide form, which
/// is made the usual one.
fn narrowed(text: &str) -> String {
    let narrow = |c: char| {
        let narrow = u32::from(c).checked_sub(0xfee0).and_then(char::from_u32);
        narrow.filter(|&narrow| narrow.is_ascii_alphanumeric() || narrow == '@').unwrap_or(c)
    };
    text.chars().filter(|c| !['\u{feff}', '\u{200b}'].contains(c)).map(narrow).collect()
}

/// Joins a name's parts. In East Asian characters the family name is first, and there are no spaces.
fn joined_name(given: &str, middle: &str, family: &str) -> String {
    let joined = [family, middle, given].concat();
    if joined.chars().all(is_east_asian) { joined } else { tidy(&[given, middle, family].join(" ")) }
}

/// Returns a text on one line, with single spaces.
fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || is_unprintable(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Whether a name seems to have a label, a number or another name in it, or to be what a program writes for a
/// missing value.
fn is_odd(name: &str) -> bool {
    let has_two_names = name.split([',', '，']).filter(|part| part.trim().contains(' ')).count() > 1;
    let is_no_value = name.starts_with('#') || ["NaN", "nan", "NULL", "null", "N/A", "n/a"].contains(&name);
    has_two_names
        || is_no_value
        || !name.contains(char::is_alphabetic)
        || name.matches('[').count() != name.matches(']').count()
        || name.contains([':', '：', '、', ';'])
        || name.matches(',').count() > 1
        || name.matches(char::is_numeric).count() > 3
}

fn is_east_asian(c: char) -> bool {
    matches!(c, '\u{3005}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{20000}'..='\u{3ffff}')
}

impl Remark {
    pub fn describe(&self) -> Phrase {
        phrase!("roster-line", line = self.line, why = self.why.clone())
    }
}

impl Roster {
    fn error(&mut self, line: usize, why: Phrase) {
        self.errors.push(Remark { line, why });
    }

    fn warn(&mut self, line: usize, why: Phrase) {
        self.warnings.push(Remark { line, why });
    }

    fn doubt_encoding(&mut self, line: usize, why: Phrase) {
        self.is_encoding_in_doubt = true;
        self.warn(line, why);
    }

    fn skip(&mut self, line: usize, text: &str) {
        self.warn(line, phrase!("roster-skipped", text = excerpt(&tidy(text))));
    }

    fn add_all(&mut self, rows: Vec<Row>) {
        // In a list of names alone, nobody is missing an address.
        let has_addresses = rows.iter().any(|row| !row.address.is_empty());
        let mut first_lines = HashMap::new();
        for row in rows {
            if row.address.is_empty() && !row.is_surely_a_name && headings::labels_a_sum(&row.name) {
                self.skip(row.line, &row.name);
                continue;
            }
            let player = self.check(&row);
            if player.name.is_none() && player.address.is_none() {
                continue;
            }
            let person = (
                player.name.as_ref().map(|name| name.as_str().to_lowercase()),
                player.address.as_ref().map(|address| address.id().0),
            );
            match (first_lines.get(&person), &player.name) {
                (Some(&first), _) => {
                    self.warn(row.line, phrase!("roster-twice", first = first));
                    continue;
                }
                (None, Some(name)) if has_addresses && row.address.is_empty() => {
                    self.error(row.line, phrase!("roster-no-address", name = name.as_str()));
                }
                (None, None) => self.warn(row.line, phrase!("roster-no-name")),
                (None, Some(_)) => {}
            }
            first_lines.insert(person, row.line);
            self.players.push(player);
        }
    }

    fn check(&mut self, row: &Row) -> ListedPlayer {
        let line = row.line;
        let mut checked_name =
            |text: &str| Name::parse(&tidy(text)).map_err(|why| self.error(line, why)).ok().flatten();
        // Mail programs show the address where they know no name.
        let name = if tidy(&row.name).eq_ignore_ascii_case(&row.address) { None } else { checked_name(&row.name) };
        let team = checked_name(&row.team);
        if let Some(name) = name.as_ref().filter(|name| !row.is_surely_a_name && is_odd(name.as_str())) {
            self.warn(line, phrase!("roster-odd-name", name = name.as_str()));
        }
        let address = Address::parse(&row.address).map_err(|why| self.error(line, why)).ok().flatten();
        let text = tidy(&row.rating);
        let rating = ratings::read(&text);
        // A word such as "unrated" needs no remark. A spreadsheet's errors start with a #.
        if rating.is_none() && text.contains(|c| matches!(c, '1'..='9' | '#')) {
            self.warn(line, phrase!("roster-rating", text = excerpt(&text)));
        }
        ListedPlayer { line, name, address, written_address: tidy(&row.address), rating, team }
    }
}
