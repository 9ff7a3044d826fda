//! Contact cards, as phones and mail programs export them: vCard 2.1, 3.0 and 4.0.
//!
//! They are read as bytes, since a folded line may be cut inside a character, and each value may name its own charset.

use encoding_rs::Encoding;
use vcard::tree::line::VcardLine;
use vcard::tree::value::cursor::VcardValueCursor;

use super::{MAX_ROWS, Roster, Row, joined_name, too_long};
use crate::text::{EncodingHints, Phrase, phrase};

pub fn are_in(text: &str) -> bool {
    text.trim_start().get(..11).is_some_and(|start| start.eq_ignore_ascii_case("BEGIN:VCARD"))
}

/// A property's value, unfolded and unquoted.
#[derive(Default)]
struct Value {
    bytes: Vec<u8>,
    charset: Option<&'static Encoding>,
}

#[derive(Default)]
struct Card {
    line: usize,
    /// `FN`, the name as it is shown.
    shown_name: Option<Value>,
    /// `N`, the name's parts.
    name_parts: Option<Value>,
    /// Each address, with its place in the owner's preference.
    addresses: Vec<(u32, Value)>,
    is_group: bool,
}

impl Value {
    fn of(line: &mut VcardLine<'_>) -> Self {
        let charset = parameter(line, "CHARSET").next();
        let charset = charset.and_then(|label| Encoding::for_label_no_replacement(label.as_bytes()));
        Self { bytes: VcardValueCursor { line }.quoted_printable(), charset }
    }
}

fn parameter<'a>(line: &'a VcardLine<'_>, name: &'a str) -> impl Iterator<Item = &'a str> {
    let found = line.params.iter().filter(move |it| it.name.get().eq_ignore_ascii_case(name));
    found.flat_map(|it| &it.values).flat_map(|value| value.get().trim_matches('"').split(','))
}

/// 1 is the most preferred. Each version of vCard says it in its own way.
fn preference(line: &VcardLine<'_>) -> u32 {
    let is_marked = line.params.iter().any(|it| it.name.get().eq_ignore_ascii_case("PREF"))
        || parameter(line, "TYPE").any(|kind| kind.eq_ignore_ascii_case("PREF"));
    parameter(line, "PREF").find_map(|rank| rank.parse().ok()).unwrap_or(if is_marked { 1 } else { u32::MAX })
}

/// Returns what follows a text's first line and the lines that are folded onto it.
fn after_a_line(text: &[u8]) -> &[u8] {
    let start = text.len() - text.trim_ascii_start().len();
    let end = text[start..].windows(2).position(|pair| pair[0] == b'\n' && !b" \t".contains(&pair[1]));
    end.map_or(&[], |end| &text[start + end + 1..])
}

fn cards(mut rest: &[u8]) -> Result<Vec<Card>, Phrase> {
    let (mut cards, mut line_number) = (Vec::<Card>::new(), 1);
    // In version 2.1, somebody's agent is a card inside theirs.
    let (mut is_agents, mut follows_agent) = (false, false);
    while !rest.trim_ascii().is_empty() {
        let (line, after) = match VcardLine::take(rest) {
            Ok((line, after)) => (Some(line), after),
            // Such as a photograph's line that was not indented.
            Err(_) => (None, after_a_line(rest)),
        };
        let breaks = |text: &[u8]| text.iter().filter(|&&byte| byte == b'\n').count();
        let own_number = line_number + breaks(&rest[..rest.len() - rest.trim_ascii_start().len()]);
        line_number += breaks(&rest[..rest.len() - after.len()]);
        rest = after;
        let Some(mut line) = line else { continue };
        let property = line.bare_name().trim_start_matches('\u{feff}').to_ascii_uppercase();
        match (property.as_str(), cards.last_mut()) {
            ("BEGIN", _) if follows_agent => is_agents = true,
            ("END", _) => is_agents = false,
            _ if is_agents => {}
            ("BEGIN", _) => cards.push(Card { line: own_number, ..Card::default() }),
            ("FN", Some(card)) => card.shown_name = card.shown_name.take().or_else(|| Some(Value::of(&mut line))),
            ("N", Some(card)) => card.name_parts = card.name_parts.take().or_else(|| Some(Value::of(&mut line))),
            ("EMAIL", Some(card)) => card.addresses.push((preference(&line), Value::of(&mut line))),
            ("KIND" | "X-ADDRESSBOOKSERVER-KIND", Some(card)) => {
                card.is_group = line.raw_value().eq_ignore_ascii_case(b"group")
            }
            _ => {}
        }
        follows_agent = property == "AGENT" && line.raw_value().is_empty();
        if cards.len() > MAX_ROWS {
            return Err(too_long());
        }
    }
    Ok(cards)
}

/// Returns each card's name and preferred address.
pub fn rows(bytes: &[u8], hints: EncodingHints, roster: &mut Roster) -> Result<Vec<Row>, Phrase> {
    let cards = cards(bytes)?;
    // The names that declare no charset are guessed at together.
    let names = cards.iter().flat_map(|card| [&card.shown_name, &card.name_parts]).flatten();
    let undeclared: Vec<_> = names.filter(|name| name.charset.is_none()).map(|name| &name.bytes[..]).collect();
    let together = hints.decode(&undeclared.join(&b'\n'), None);
    let mut doubt = None;
    roster.encoding = Some(together.encoding);
    let mut rows = Vec::new();
    for card in &cards {
        let mut text = |value: &Value| {
            let decoded = hints.decode(&value.bytes, value.charset.or(Some(together.encoding)));
            let guess = together.doubt.clone().filter(|_| value.charset.is_none() && !value.bytes.is_ascii());
            if let Some(why) = guess.or(decoded.doubt).filter(|_| doubt.is_none()) {
                doubt = Some((card.line, why, decoded.encoding));
            }
            decoded.text.trim().to_owned()
        };
        let filled = card.addresses.iter().filter(|(_, address)| !address.bytes.trim_ascii().is_empty());
        let address = filled.min_by_key(|(rank, _)| *rank).map(|(_, address)| text(address)).unwrap_or_default();
        let shown = card.shown_name.as_ref().map(&mut text).filter(|name| !name.is_empty() && !name.contains('@'));
        let name = shown.or_else(|| card.name_parts.as_ref().map(|parts| name_from_parts(&text(parts))));
        let (name, address) = (name.unwrap_or_default(), address.trim_start_matches("mailto:").to_owned());
        if card.is_group {
            roster.skip(card.line, &name);
        } else if name.trim().is_empty() && address.is_empty() {
            roster.warn(card.line, phrase!("roster-empty-card"));
        } else {
            rows.push(Row { line: card.line, name, address, is_surely_a_name: true, ..Row::default() });
        }
    }
    if let Some((line, why, encoding)) = doubt {
        roster.doubt_encoding(line, why);
        roster.encoding = Some(encoding);
    }
    Ok(rows)
}

/// `N` has the family name, the given name and further names, and then titles.
fn name_from_parts(parts: &str) -> String {
    let mut parts = parts.split(';').map(|part| part.replace(',', " "));
    let [family, given, middle] = [(); 3].map(|()| parts.next().unwrap_or_default());
    joined_name(given.trim(), middle.trim(), family.trim())
}
