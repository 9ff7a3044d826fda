//! What people write in place of tags and scores: "White: Ada", "Ada vs Bo", "Black resigns".

use super::fen::starts_with_a_position;
use super::lexer::Found;
use super::words::{side_named, starts_with_a_move};
use crate::records::draft::{Ending, score, winner};
use crate::rules::{Outcome, Reason, plain};

/// Each tag with its labels, in small letters.
const LABELS: [(&str, &[&str]); 10] = [
    ("White", &["white", "白方"]),
    ("Red", &["red", "红方", "紅方"]),
    ("Black", &["black", "黑方"]),
    ("Result", &["result", "结果", "結果"]),
    ("Event", &["event", "赛事", "賽事"]),
    ("Site", &["site", "地点", "地點"]),
    ("Date", &["date", "日期"]),
    ("Round", &["round", "轮次", "輪次"]),
    ("Opening", &["opening", "布局", "佈局", "开局", "開局"]),
    ("Title", &["title", "标题", "標題"]),
];
const COLONS: [char; 2] = [':', '：'];
const LONGEST_LINE: usize = 300;

/// A line, or part of one, that says something about a game.
pub struct Header<'a> {
    /// Empty for a label that is not known.
    pub tags: Vec<(&'static str, &'a str)>,
    pub length: usize,
}

fn tag(label: &str) -> Option<&'static str> {
    let label = label.trim().to_lowercase();
    LABELS.iter().find(|(_, labels)| labels.contains(&&*label)).map(|(tag, _)| *tag)
}

fn first_line(text: &str) -> &str {
    text[..text.floor_char_boundary(LONGEST_LINE)].split('\n').next().unwrap_or_default()
}

/// The header that a text starts with.
pub fn header(text: &str) -> Option<Header<'_>> {
    let line = first_line(text);
    let starts = || line.match_indices(char::is_whitespace).map(|(at, space)| at + space.len());
    let is_numbered_move = |rest: &str| rest.starts_with(char::is_numeric) && starts_with_a_move(rest);
    if starts().any(|at| is_numbered_move(&line[at..]) || starts_with_a_position(&line[at..])) || line.contains('[') {
        return None;
    }
    let Some((label, value)) = line.split_once(COLONS) else { return players(line) };
    if starts_with_a_move(value.trim_start()) || starts_with_a_move(label) || label.chars().count() > 20 {
        return None;
    }
    // "White: Ada  Black: Bo" is two headers.
    let start = line.len() - value.len();
    let is_next =
        |&at: &usize| at > start && line[at..].split_once(COLONS).is_some_and(|(label, _)| tag(label).is_some());
    let length = starts().find(is_next).unwrap_or(line.len());
    let value = line[start..length].trim().trim_end_matches([',', '，']);
    Some(Header { tags: tag(label).map(|tag| (tag, value)).into_iter().collect(), length })
}

pub fn starts_a_game(found: &Found<'_>) -> bool {
    found.breaks > 0 && header(found.rest).is_some_and(|header| !header.tags.is_empty())
}

/// "Ada Brook vs. Bo Chen, Leeds 2026".
fn players(line: &str) -> Option<Header<'_>> {
    let (white, rest) =
        [" vs ", " vs. ", " v ", " v. ", " – ", " — ", " - "].iter().find_map(|sign| line.split_once(sign))?;
    // "Brook, Ada" has a comma of its own.
    let end = rest.match_indices([',', '(']).nth(white.matches(',').count()).map_or(rest.len(), |(at, _)| at);
    let (black, event) = (rest[..end].trim(), rest[end..].trim_matches([',', '(', ')', ' ']));
    let is_name = |name: &str| {
        let last = name.rsplit(' ').next().unwrap_or_default();
        let has_capitals =
            [name, last].iter().all(|word| word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase()));
        has_capitals && name.split(' ').count() <= 4 && !starts_with_a_move(name)
    };
    let tags = vec![("White", white.trim()), ("Black", black), ("Event", event)];
    (is_name(white.trim()) && is_name(black)).then_some(Header { tags, length: line.len() })
}

/// The ending that is a text's first clause, and that clause's length.
pub fn ending(text: &str) -> Option<(Ending, usize)> {
    let line = first_line(text);
    let is_end = |c| plain(c).is_some_and(|c| ".,;!(){}。".contains(c));
    let clause = line.split(is_end).next()?;
    // A score may follow the words.
    let before_score = clause.trim_end().rsplit_once(' ').filter(|(_, last)| score(last).is_some());
    [Some(clause), before_score.map(|(words, _)| words)]
        .into_iter()
        .flatten()
        .find_map(|clause| Some((said(&clause.trim().to_lowercase())?, clause.len())))
}

fn said(clause: &str) -> Option<Ending> {
    let labelled = clause.split_once(COLONS).filter(|(label, _)| tag(label) == Some("Result"));
    let clause = labelled.map_or(clause, |(_, value)| value.trim());
    let clause = clause.strip_prefix("and ").unwrap_or(clause);
    if let Some(score) = score(clause).filter(|&score| score != "*") {
        return Some(Ending::Is(Outcome { winner: winner(score), reason: Reason::Recorded }));
    }
    let (side, verb) = side_named(clause).map_or((None, clause), |(side, verb)| (Some(side), verb.trim_start()));
    let (verb, reason) = match (verb.strip_suffix(" on time"), verb.split_once(" by ")) {
        (Some(verb), _) => (verb, Reason::Timeout),
        (_, Some((verb, "resignation"))) => (verb, Reason::Resignation),
        (_, Some((verb, "agreement"))) => (verb, Reason::Agreement),
        (_, Some((verb, how))) if !how.contains(' ') => (verb, Reason::Recorded),
        _ => (verb, Reason::Recorded),
    };
    let loss = |reason| side.map_or(Ending::Loss(reason), |side| Ending::Is(Outcome::win(!side, reason)));
    Some(match verb {
        "resigns" | "resigned" | "认输" | "認輸" => loss(Reason::Resignation),
        "loses" | "lost" if side.is_some() => loss(reason),
        "wins" | "won" => Ending::Is(Outcome::win(side?, reason)),
        "draw agreed" | "agreed drawn" => Ending::Is(Outcome::draw(Reason::Agreement)),
        "draw" | "drawn" | "game drawn" | "和" => Ending::Is(Outcome::draw(reason)),
        _ => return None,
    })
}

/// A `Result` tag that is written in words.
pub fn score_in_words(value: &str) -> Option<&'static str> {
    if let Ending::Is(outcome) = said(&value.to_lowercase())? { outcome.result() } else { None }
}
