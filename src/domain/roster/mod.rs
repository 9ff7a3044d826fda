//! Reading a list of players, as spreadsheets, mail programs and chats give it. docs/tournaments.md has the forms.
//!
//! `table.rs` and `lines.rs` find each player's texts. They are checked here, so both are reported on alike.

mod addresses;
mod columns;
mod lines;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use super::address::Address;
use super::names::Name;
use crate::text::{Phrase, decode, excerpt, is_unprintable, phrase};

pub const MAX_BYTES: usize = 1 << 20;
pub const MAX_ROWS: usize = 2000;

#[derive(Debug, Default)]
pub struct Roster {
    pub players: Vec<ListedPlayer>,
    /// What needs mending. Such a row is among the players all the same, with whatever could be read of it.
    pub errors: Vec<Remark>,
    /// What was left out on purpose.
    pub warnings: Vec<Remark>,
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
}

/// Reads a roster. The error says why no player could be read.
pub fn read(bytes: &[u8]) -> Result<Roster, Phrase> {
    // A ZIP file, as Excel and its like save, or Excel's older format.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(phrase!("roster-workbook"));
    }
    if bytes.len() > MAX_BYTES {
        return Err(phrase!("request-too-large", size = "1 MiB"));
    }
    let text = decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end_matches(['\0', '\u{1a}']).replace(['\u{feff}', '\u{200b}'], "");
    let text: String = text.chars().map(narrowed).collect();
    if text.contains('\0') || ["%PDF", "{\\rtf"].iter().any(|start| text.starts_with(start)) {
        return Err(phrase!("roster-not-text"));
    }
    let mut roster = Roster::default();
    let rows = match table::rows(&text, &mut roster) {
        _ if lines::is_vcard(&text) => lines::vcard_rows(&text),
        Some(rows) => rows,
        None => lines::rows(&text, &mut roster),
    };
    if rows.len() + roster.warnings.len() + roster.errors.len() > MAX_ROWS {
        return Err(phrase!("roster-too-long", most = MAX_ROWS));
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

/// East Asian keyboards give letters, digits and the @ in a wide form too.
fn narrowed(c: char) -> char {
    let narrow = u32::from(c).checked_sub(0xfee0).and_then(char::from_u32);
    narrow.filter(|&narrow| narrow.is_ascii_alphanumeric() || narrow == '@').unwrap_or(c)
}

/// Returns a text on one line, with single spaces.
fn tidy(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || is_unprintable(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// A rating is three or four digits, which a spreadsheet may have grouped or given decimals.
fn rating(text: &str) -> Option<u32> {
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text);
    let digits = match whole.split_once([',', '.', ' ', '\'']) {
        Some((thousands, rest)) if thousands.len() == 1 && rest.len() == 3 => format!("{thousands}{rest}"),
        _ => whole.to_owned(),
    };
    digits.parse().ok().filter(|rating| (100..=4000).contains(rating) && !digits.starts_with(['0', '+']))
}

/// Whether a name seems to have a label, a number or another name in it.
fn is_odd(name: &str) -> bool {
    let has_two_names = name.split([',', '，']).filter(|part| part.trim().contains(' ')).count() > 1;
    has_two_names
        || name.contains([':', '：', '、', ';'])
        || name.matches(',').count() > 1
        || name.matches(char::is_numeric).count() > 3
}

fn is_east_asian(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' | '\u{20000}'..='\u{3ffff}')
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

    fn skip(&mut self, line: usize, text: &str) {
        self.warn(line, phrase!("roster-skipped", text = excerpt(&tidy(text))));
    }

    fn add_all(&mut self, rows: Vec<Row>) {
        // In a list of names alone, nobody is missing an address.
        let has_addresses = rows.iter().any(|row| !row.address.is_empty());
        let mut first_lines = HashMap::new();
        for row in rows {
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
        if let Some(name) = name.as_ref().filter(|name| is_odd(name.as_str())) {
            self.warn(line, phrase!("roster-odd-name", name = name.as_str()));
        }
        let address = Address::parse(&row.address).map_err(|why| self.error(line, why)).ok().flatten();
        let text = tidy(&row.rating);
        let rating = rating(&text);
        if rating.is_none() && text.contains(|c| matches!(c, '1'..='9')) {
            self.warn(line, phrase!("roster-rating", text = excerpt(&text)));
        }
        ListedPlayer { line, name, address, written_address: tidy(&row.address), rating, team }
    }
}
