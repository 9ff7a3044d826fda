//! DhtmlXQ: fields such as `[DhtmlXQ_movelist]7747…[/DhtmlXQ_movelist]`, often inside a web page.

use std::collections::{BTreeMap, HashMap};

use super::draft::Draft;
use super::numbered_pieces::{Point, PointTree};
use super::tree::ROOT;
use crate::text::{Phrase, excerpt, phrase};

const OPEN: &str = "[DhtmlXQ";
const CLOSE: &str = "[/DhtmlXQ";

const TAGS: [(&str, &str); 13] = [
    ("event", "Event"),
    ("place", "Site"),
    ("date", "Date"),
    ("round", "Round"),
    ("red", "Red"),
    ("black", "Black"),
    ("redteam", "RedTeam"),
    ("blackteam", "BlackTeam"),
    ("redrating", "RedElo"),
    ("blackrating", "BlackElo"),
    ("open", "Opening"),
    ("timerule", "TimeRule"),
    ("author", "Annotator"),
];
/// Fields that set up the viewer, and say nothing of the game.
const OF_THE_VIEWER: [&str; 6] = ["ver", "init", "firstnum", "generator", "length", "viewurl"];

/// A game's fields by name, each with its line number and its value.
type Fields<'a> = BTreeMap<&'a str, (usize, &'a str)>;

pub fn is_one(text: &str) -> bool {
    text.contains("[DhtmlXQ_") && text.contains(CLOSE)
}

pub fn drafts(text: &str) -> impl Iterator<Item = Draft<'_>> {
    let mut pieces = text.split(OPEN).peekable();
    let mut line = 1 + pieces.next().unwrap_or_default().matches('\n').count();
    std::iter::from_fn(move || {
        let mut fields = Fields::new();
        let mut is_inside = false;
        // A page may hold some fields in a script ahead of the block that they belong to.
        while let Some(piece) = pieces.next_if(|piece| !is_inside || piece.starts_with('_') || fields.is_empty()) {
            is_inside |= !piece.starts_with('_');
            // Closing tags are often misnamed, so any of them ends a value.
            let field = piece.strip_prefix('_').and_then(|field| field.split(CLOSE).next()?.split_once(']'));
            if let Some((name, value)) = field.filter(|(_, value)| !value.trim().is_empty()) {
                fields.insert(name, (line, value.trim()));
            }
            line += piece.matches('\n').count();
            if !fields.is_empty() && (piece.contains("[/DhtmlXQ]") || piece.contains("[/DhtmlXQiFrame]")) {
                break;
            }
        }
        let first_line = fields.values().map(|(line, _)| *line).min()?;
        Some(Draft::filled(first_line, |draft| read(draft, &fields)))
    })
}

/// A run of moves: the number of its first ply, the node before it, and its nodes.
struct Run {
    first: usize,
    before: usize,
    nodes: Vec<usize>,
}

impl Run {
    fn node(&self, ply: usize) -> Option<usize> {
        if ply + 1 == self.first { Some(self.before) } else { self.nodes.get(ply.checked_sub(self.first)?).copied() }
    }
}

fn read(draft: &mut Draft<'_>, fields: &Fields<'_>) -> Result<(), Phrase> {
    let mut tree = PointTree::new();
    let main = run(&mut tree, 1, ROOT, fields.get("movelist").copied().unwrap_or_default())?;
    let mut runs = HashMap::from([(0, main)]);

    let variation = |(name, field): (&&str, _)| Some((numbers(name.strip_prefix("move_")?)?, field));
    let mut variations: Vec<([usize; 3], _)> = fields.iter().filter_map(variation).collect();
    variations.sort_by_key(|([.., id], _)| *id);
    for ([parent, ply, id], &field) in variations {
        let replaced = runs.get(&parent).filter(|parent| ply >= parent.first && parent.node(ply).is_some());
        let before = replaced.and_then(|parent| parent.node(ply - 1)).ok_or_else(|| phrase!("dhtmlxq-nowhere"));
        match before.and_then(|before| run(&mut tree, ply, before, field)) {
            Ok(run) => {
                runs.entry(id).or_insert(run);
            }
            Err(why) => draft.warnings.add(phrase!("record-variation-cut", line = field.0, why = why)),
        }
    }

    for (&name, &(line, value)) in fields {
        let place =
            name.strip_prefix("comment").and_then(|place| numbers(place).or(numbers(place).map(|[ply]| [0, ply])));
        match (name, place) {
            (_, Some([id, ply])) => match runs.get(&id).and_then(|run| run.node(ply)) {
                Some(node) => tree.comment(node, &plain_text(value)),
                None => draft.warnings.add(phrase!("record-text-ignored", line = line, text = excerpt(value))),
            },
            ("result", _) => draft.set(
                "Result",
                [("W", "1-0"), ("L", "0-1"), ("D", "1/2-1/2")]
                    .iter()
                    .find(|(letter, _)| *letter == value)
                    .map_or(value, |found| found.1),
            ),
            ("movelist" | "binit", _) => {}
            _ if OF_THE_VIEWER.contains(&name) || name.strip_prefix("move_").and_then(numbers::<3>).is_some() => {}
            _ => draft.set(&tag_name(name), &plain_text(value)),
        }
    }
    tree.into_draft(draft, fields.get("binit").map(|(_, digits)| pieces(digits)).transpose()?)
}

fn run(tree: &mut PointTree, first: usize, before: usize, (line, digits): (usize, &str)) -> Result<Run, Phrase> {
    let unreadable = || phrase!("dhtmlxq-digits", text = excerpt(digits));
    let points: Vec<Point> = points(digits).and_then(|points| points.into_iter().collect()).ok_or_else(unreadable)?;
    let (moves, []) = points.as_chunks() else { return Err(unreadable()) };
    let mut parent = before;
    let nodes = moves.iter().map(|&played| {
        parent = tree.add(parent, played, line);
        parent
    });
    Ok(Run { first, before, nodes: nodes.collect() })
}

/// Reads points of two digits each: the file, and the rank counted from Black's side. A file of 9 is off the board.
fn points(digits: &str) -> Option<Vec<Option<Point>>> {
    let digits = digits
        .chars()
        .filter(|c| !c.is_whitespace())
        .map(|c| Some(c.to_digit(10)? as u8))
        .collect::<Option<Vec<_>>>()?;
    let (pairs, []) = digits.as_chunks() else { return None };
    Some(pairs.iter().map(|&[file, row]| (file < 9).then_some((file, 9 - row))).collect())
}

fn pieces(digits: &str) -> Result<[Option<Point>; 32], Phrase> {
    points(digits)
        .and_then(|points| points.try_into().ok())
        .ok_or_else(|| phrase!("dhtmlxq-board", text = excerpt(digits)))
}

fn numbers<const N: usize>(text: &str) -> Option<[usize; N]> {
    text.split('_')
        .map(|number| number.parse::<u32>().ok().map(|number| number as usize))
        .collect::<Option<Vec<_>>>()?
        .try_into()
        .ok()
}

fn tag_name(field: &str) -> String {
    let capitalised = || field.chars().take(1).flat_map(char::to_uppercase).chain(field.chars().skip(1)).collect();
    TAGS.iter().find(|(known, _)| *known == field).map_or_else(capitalised, |(_, tag)| (*tag).to_owned())
}

fn plain_text(value: &str) -> String {
    const SPELLINGS: [(&str, &str); 7] =
        [("||", "\n"), ("<br>", "\n"), ("&nbsp;", " "), ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&amp;", "&")];
    SPELLINGS.into_iter().fold(value.to_owned(), |text, (spelling, meaning)| text.replace(spelling, meaning))
}
