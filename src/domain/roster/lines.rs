//! Rosters without columns: a typed list, or a mail's recipients.

use super::headings::Heading;
use super::{Roster, Row, addresses, ratings};
use crate::text::phrase;

/// What stands before a mail's recipients.
const LABELS: [&str; 9] = ["to", "cc", "bcc", "an", "à", "para", "aan", "收件人", "抄送"];
const SEPARATORS: &str = ",;:|/<>=-–—，；：、。";
const PAIRS: [(char, char); 8] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('(', ')'), ('（', '）'), ('[', ']'), ('【', '】')];

struct Line<'a> {
    number: usize,
    /// The line's text, without its numbering.
    text: &'a str,
    is_numbered: bool,
    /// The number of empty lines above this one.
    paragraph: usize,
}

/// What follows "1.", "2)", "3、", "(4)" or a bullet.
fn after_numbering(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix(['-', '*', '•', '·', '–']) {
        return Some(rest);
    }
    let digits = text.trim_start_matches(['(', '（', '#']);
    let rest = digits.trim_start_matches(char::is_numeric);
    let is_address = addresses::find(text).first().is_some_and(|found| found.start == 0);
    let is_number = (1..=3).contains(&digits[..digits.len() - rest.len()].chars().count()) && !is_address;
    let is_word = rest.starts_with(|c: char| c.is_ascii_alphanumeric());
    (is_number && !is_word).then(|| rest.trim_start_matches(['.', ')', '）', '．']))
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut paragraph = 0;
    for (number, text) in (1..).zip(text.lines()) {
        let text = text.trim_start_matches(['>', ' ']).trim();
        paragraph += usize::from(!text.contains(char::is_alphanumeric));
        let labelled = text.split_once([':', '：']).filter(|(label, _)| LABELS.contains(&label.to_lowercase().trim()));
        let rest = after_numbering(text);
        let text = labelled.map(|(_, recipients)| recipients).or(rest).unwrap_or(text);
        if text.contains(char::is_alphanumeric) {
            lines.push(Line { number, text, is_numbered: rest.is_some(), paragraph });
        }
    }
    lines
}

/// Drops the punctuation around a name, but not the brackets or quotes of a part of it.
fn bare(text: &str) -> &str {
    let trimmed = text.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(c));
    let shorter = PAIRS.iter().find_map(|&(open, close)| {
        let is_lone = |c| trimmed.matches([open, close]).count() % 2 == 1 && trimmed.contains(c);
        let inner = trimmed.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        inner
            .filter(|inner| open == close || !inner.contains(close))
            .or(trimmed.strip_suffix(open).filter(|_| open != close || is_lone(open)))
            .or(trimmed.strip_prefix(close).filter(|_| open != close || is_lone(close)))
    });
    shorter.or(trimmed.strip_suffix("mailto")).unwrap_or(trimmed)
}

/// A name, and the rating after it.
fn name_and_rating(text: &str) -> (String, String) {
    let mut text = text;
    // Real names are wrapped twice at most, as in `["Ada" <`.
    for _ in 0..4 {
        text = bare(text);
    }
    let end = text.trim_end_matches([')', '）']);
    let name = end.trim_end_matches(|c: char| c.is_ascii_digit());
    // A number that follows other digits is the end of a telephone number, not a rating.
    let is_apart = !name.ends_with(|c: char| c.is_ascii_alphabetic()) && !name.contains(|c: char| c.is_ascii_digit());
    match ratings::plain(&end[name.len()..]).filter(|_| is_apart) {
        Some(rating) => (bare(bare(name)).into(), rating.to_string()),
        None => (text.replace("\\\"", "\""), String::new()),
    }
}

fn row(line: usize, text: &str, address: &str) -> Row {
    let (name, rating) = name_and_rating(text);
    Row { line, name, address: address.into(), rating, ..Row::default() }
}

pub fn rows(text: &str, roster: &mut Roster) -> Vec<Row> {
    let lines = lines(text);
    if let [only] = &lines[..]
        && !only.text.contains('@')
        && (only.text.matches([',', ';', '，', '、']).count() > 1 || only.text.contains('\t'))
    {
        let separators: &[char] = if only.text.contains([';', '\t']) { &[';', '\t'] } else { &[',', '，', '、'] };
        return only.text.split(separators).map(|name| row(only.number, name, "")).collect();
    }
    let has_addresses = text.contains('@');
    let listed = || lines.iter().filter(|line| !has_addresses || line.text.contains('@'));
    let is_numbered = 2 * listed().filter(|line| line.is_numbered).count() > listed().count();
    let paragraphs = listed().next().zip(listed().next_back()).map_or(0..=0, |(a, b)| a.paragraph..=b.paragraph);
    let mut rows = Vec::new();
    // The start of a name that a mail program has wrapped.
    let mut carried = String::new();
    for line in &lines {
        // A line outside the list is a title or a greeting.
        let is_in_list = if is_numbered { line.is_numbered } else { paragraphs.contains(&line.paragraph) };
        let is_title = line.text.ends_with([':', '：']) || line.text.starts_with('#');
        // Only the first lines are looked up, since that takes a while.
        let is_heading = || {
            line.number < 20
                && Some(Heading::read(line.text)).is_some_and(|it| it.is_plain() && it.meaning.is_of_a_name())
        };
        if line.text.contains('@') {
            carried = read_line(line.number, &format!("{carried} {}", line.text), &mut rows, roster);
        } else if is_in_list && !is_title && !is_heading() {
            rows.push(row(line.number, &format!("{} {}", std::mem::take(&mut carried), line.text), ""));
        } else {
            roster.skip(line.number, line.text);
        }
    }
    rows.extend(lines.last().map(|last| row(last.number, &carried, "")));
    rows.retain(|row| !row.name.is_empty() || !row.address.is_empty());
    // A title such as "Club championship 2027" reads like a name with a rating.
    if matches!(&rows[..], [first, others @ ..] if first.rating.starts_with("20") && first.address.is_empty()
        && !others.is_empty() && others.iter().all(|other| other.rating.is_empty()))
    {
        let title = rows.remove(0);
        roster.skip(title.line, &format!("{} {}", title.name, title.rating));
    }
    let numbers: Vec<_> = rows.iter().filter_map(|row| ratings::plain(&row.rating)).collect();
    if let Some(first) = rows.iter().find(|row| !row.rating.is_empty())
        && numbers.len() > 1
        && ratings::are_years(&numbers)
    {
        roster.warn(first.line, phrase!("roster-years"));
        rows.iter_mut().for_each(|row| row.rating.clear());
    }
    join_halves(rows)
}

/// Where names and addresses take turns throughout, each name has the address below it.
fn join_halves(rows: Vec<Row>) -> Vec<Row> {
    if !rows.chunks(2).all(|pair| matches!(pair, [name, address] if name.address.is_empty() && address.name.is_empty()))
    {
        return rows;
    }
    let mut halves = rows.into_iter();
    std::iter::from_fn(|| halves.next().zip(halves.next()).map(|(name, below)| Row { address: below.address, ..name }))
        .collect()
}

/// Reads a line in which each name stands before its address. Returns any leftover text that belongs to the next line.
fn read_line(number: usize, text: &str, rows: &mut Vec<Row>, roster: &mut Roster) -> String {
    let (first, all) = (rows.len(), addresses::find(text));
    let has_words = |part: &str| part.contains(char::is_alphabetic);
    // The names come after the addresses if the line starts with an address and ends with a name.
    if matches!(&all[..], [first, .., last] if !has_words(&text[..first.start]) && has_words(&text[last.end..])) {
        let ends = all.iter().skip(1).map(|next| next.start).chain([text.len()]);
        rows.extend(all.iter().zip(ends).map(|(found, end)| row(number, &text[found.end..end], &text[found.clone()])));
        return String::new();
    }
    let mut end = 0;
    for found in all {
        let (before, address) = (&text[end..found.start], &text[found.clone()]);
        end = found.end;
        // Outlook lists somebody whose address it does not know by their name alone.
        let (others, name) =
            before.rsplit_once(';').filter(|(_, name)| name.contains(char::is_alphanumeric)).unwrap_or(("", before));
        rows.extend(
            others.split(';').filter(|it| it.contains(char::is_alphanumeric)).map(|name| row(number, name, "")),
        );
        let next = row(number, name, address);
        let is_repeat = next.name.is_empty() && rows[first..].last().is_some_and(|last| last.address == address);
        rows.extend((!is_repeat).then_some(next));
    }
    let rest = &text[end..];
    // A line with no address carries nothing over. Otherwise the text that is read again would grow with every line.
    let is_recipients = end > 0 && (rows.len() > first + 1 || rest.starts_with(">;") || rest.starts_with(">,"));
    let (name, rating) = name_and_rating(rest);
    match rows.last_mut() {
        _ if is_recipients && rating.is_empty() && !name.is_empty() => return rest.into(),
        Some(last) if last.line == number => {
            last.rating = if rating.is_empty() { std::mem::take(&mut last.rating) } else { rating };
            if last.name.is_empty() {
                last.name = name;
            } else if name.contains(char::is_alphanumeric) {
                roster.skip(number, &name);
            }
        }
        _ => roster.skip(number, text),
    }
    String::new()
}
