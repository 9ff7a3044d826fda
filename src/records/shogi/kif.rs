//! KIF and KI2: headers, perhaps a diagram, and moves. KIF has one move on each line, after its number, and KI2 has
//! rows of them with marks. Variations follow the main line.

use super::diagram::{Start, side_named};
use super::endings::LastWord;
use super::{Lines, games, set_start_time};
use crate::records::draft::Draft;
use crate::records::tree::{ROOT, Tree};
use crate::rules::shogi::japanese::{SIDE_MARKS, move_length};
use crate::rules::{Side, plain};
use crate::text::{Phrase, excerpt, phrase};

/// Headers, and the tags that they are. Any other is kept as a comment.
pub const TAGS: [(&str, &str); 7] = [
    ("表題", "Title"),
    ("棋戦", "Event"),
    ("場所", "Site"),
    ("戦型", "Opening"),
    ("持ち時間", "TimeRule"),
    ("終了日時", "EndTime"),
    ("備考", "Note"),
];

enum Line<'a> {
    Header(&'a str, &'a str),
    Row,
    Turn(Side),
    /// A number, and a move or an ending.
    Numbered(usize, &'a str),
    Moves(&'a str),
    Comment(&'a str),
    /// The number of the ply that it replaces.
    Variation(usize),
    Summary(usize, &'a str),
    Decoration,
    Unknown,
}

/// The number that a text starts with, and what follows it.
fn number(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|c| plain(c).is_some_and(|c| c.is_ascii_digit()));
    let digits: String = text[..text.len() - rest.len()].chars().filter_map(plain).collect();
    Some((digits.parse::<u16>().ok()?.into(), rest))
}

fn classify(line: &str) -> Line<'_> {
    let line = line.trim_start();
    let is_file_numbers = line.chars().all(|c| c.is_numeric() || c.is_whitespace());
    let numbered = number(line)
        .and_then(|(number, rest)| Some((number, rest.strip_prefix(['.', ' ', '\t', '\u{3000}'])?.trim_start())));
    if let Some(comment) = line.strip_prefix('*') {
        Line::Comment(comment)
    } else if line.starts_with(['#', '&']) || line.starts_with("+--") || line.starts_with("手数") || is_file_numbers {
        Line::Decoration
    } else if line.starts_with('|') {
        Line::Row
    } else if let Some((number, rest)) = numbered.filter(|(_, rest)| !rest.is_ascii()) {
        Line::Numbered(number, rest)
    } else if move_length(line).is_some() || line.starts_with(SIDE_MARKS.as_flattened()) {
        Line::Moves(line)
    } else if let Some((count, rest)) = line.strip_prefix("まで").and_then(number) {
        Line::Summary(count, rest.trim_start_matches('手'))
    } else if let Some((side, "番")) = side_named(line) {
        Line::Turn(side)
    } else {
        match line.split_once('：').or(line.split_once(':')).map(|(key, value)| (key.trim(), value.trim())) {
            Some(("変化", value)) => number(value).map_or(Line::Unknown, |(number, _)| Line::Variation(number)),
            Some((key, value)) if !key.is_ascii() => Line::Header(key, value),
            _ => Line::Unknown,
        }
    }
}

/// `Some(true)` for KIF, and `Some(false)` for KI2.
pub fn has_numbers(text: &str) -> Option<bool> {
    let mut found = None;
    for line in text.lines() {
        match classify(line) {
            _ if line.starts_with('[') && line.ends_with("\"]") => return None,
            Line::Numbered(_, rest) if move_length(rest).is_some() => return Some(true),
            Line::Moves(moves) if move_length(moves).is_some() => return Some(false),
            Line::Header(key, _) if key == "手合割" || key.ends_with("の持駒") => found = Some(true),
            _ => {}
        }
    }
    found
}

pub fn drafts(text: &str) -> impl Iterator<Item = Draft<'_>> {
    let mut has_moves = false;
    let starts_game = move |line: &str| match classify(line) {
        Line::Numbered(..) | Line::Moves(_) => {
            has_moves = true;
            false
        }
        Line::Header(..) => std::mem::take(&mut has_moves),
        _ => false,
    };
    games(text, starts_game).map(|lines| read(&lines))
}

struct Reader<'a> {
    draft: Draft<'a>,
    start: Start<'a>,
    tree: Tree<String>,
    /// The nodes of the line that is being read, from the root on.
    path: Vec<usize>,
    /// The number of the first ply.
    first: Option<usize>,
    /// Once the variations have begun: the main line's last node, and its length.
    main_end: Option<(usize, usize)>,
    /// The variation that is being read has no place.
    is_lost: bool,
    last_word: Option<LastWord>,
    summary: &'a str,
}

fn read<'a>(lines: &Lines<'a>) -> Draft<'a> {
    let first_line = lines.first().map_or(1, |&(line, _)| line);
    let mut reader = Reader {
        draft: Draft::at(first_line),
        start: Start::default(),
        tree: Tree::new(),
        path: vec![ROOT],
        first: None,
        main_end: None,
        is_lost: false,
        last_word: None,
        summary: "",
    };
    for &(line, text) in lines {
        if let Err(why) = reader.read_line(line, text) {
            reader.draft.fail(line, why);
        }
    }
    reader.finish()
}

impl<'a> Reader<'a> {
    fn node(&self) -> usize {
        self.path.last().copied().unwrap_or(ROOT)
    }

    fn read_line(&mut self, line: usize, text: &'a str) -> Result<(), Phrase> {
        match classify(text) {
            Line::Variation(number) => self.branch(line, number),
            _ if self.is_lost => {}
            Line::Header(key, value) => self.read_header(key, value)?,
            Line::Row => self.start.read_row(text)?,
            Line::Turn(side) => self.start.turn = Some(side),
            Line::Numbered(number, rest) => {
                if number + 1 != *self.first.get_or_insert(number) + self.path.len() {
                    self.draft.warnings.add(phrase!("record-numbers-jump", line = line));
                }
                self.read_moves(line, rest);
            }
            Line::Moves(moves) => self.read_moves(line, moves),
            Line::Comment(comment) => self.tree.comment(self.node(), comment),
            Line::Summary(count, rest) if self.main_end.is_none() => {
                // A move that was a foul may be counted or not.
                if (count + 2).abs_diff(self.first.unwrap_or(1) + self.path.len()) > usize::from(rest.contains("反則"))
                {
                    self.draft.warnings.add(phrase!("record-numbers-jump", line = line));
                }
                self.summary = rest;
            }
            Line::Summary(..) | Line::Decoration => {}
            Line::Unknown => self.ignore(line, text),
        }
        Ok(())
    }

    fn ignore(&mut self, line: usize, text: &str) {
        self.draft.warnings.add(phrase!("record-text-ignored", line = line, text = excerpt(text)));
    }

    fn read_header(&mut self, key: &str, value: &'a str) -> Result<(), Phrase> {
        match (side_named(key), key) {
            (Some((side, "の持駒")), _) => self.start.read_hand(side, value)?,
            (Some((side, "")), _) => self.draft.set(["White", "Black"][side.index()], value),
            (_, "手合割") => self.start.handicap = value,
            (_, "開始日時" | "対局日") if self.draft.tag("Date").is_none() => {
                set_start_time(&mut self.draft, value)
            }
            _ if let Some((_, tag)) = TAGS.iter().find(|(known, _)| *known == key) => self.draft.set(tag, value),
            _ if value.is_empty() => {}
            _ => self.tree.comment(ROOT, &format!("{key}：{value}")),
        }
        Ok(())
    }

    fn read_moves(&mut self, line: usize, mut rest: &str) {
        // KIF's times and its sign for a variation end the line.
        while !rest.is_empty() && !rest.starts_with(['(', '+']) {
            let unmarked = rest.trim_start_matches(SIDE_MARKS.as_flattened());
            if let Some(word) = LastWord::in_kif(unmarked) {
                self.last_word = self.last_word.or(Some(word).filter(|_| self.main_end.is_none()));
                return;
            }
            // What cannot be read is passed on too, so that it is refused where it stands.
            let length = move_length(rest).or(rest.find(char::is_whitespace)).unwrap_or(rest.len());
            self.path.push(self.tree.add(self.node(), rest[..length].to_owned(), line));
            rest = rest[length..].trim_start_matches(|c: char| c.is_whitespace() || "、,。".contains(c));
            rest = number(rest).and_then(|(_, after)| after.strip_prefix('.')).map_or(rest, str::trim_start);
        }
    }

    /// A variation leaves the latest line that has got as far.
    fn branch(&mut self, line: usize, number: usize) {
        let (main_end, _) = *self.main_end.get_or_insert((self.node(), self.path.len() - 1));
        let kept = (number + 1).saturating_sub(self.first.unwrap_or(1));
        self.is_lost = !(1..=self.path.len()).contains(&kept) || main_end == ROOT;
        if self.is_lost {
            return self.draft.warnings.add(phrase!(
                "record-variation-cut",
                line = line,
                why = phrase!("dhtmlxq-nowhere")
            ));
        }
        self.path.truncate(kept);
        // One that goes on where the game ended must not become part of the game, so it repeats the last move.
        if let Some(last) = self.tree.played(main_end).cloned().filter(|_| self.node() == main_end) {
            self.path.pop();
            self.path.push(self.tree.add(self.node(), last, line));
        }
    }

    fn finish(mut self) -> Draft<'a> {
        let plies = self.main_end.map_or(self.path.len() - 1, |(_, plies)| plies);
        let written = self.start.sketch().and_then(|sketch| {
            self.draft.set("Variant", sketch.info.id);
            self.draft.set("FEN", &sketch.fen());
            let turn = if plies.is_multiple_of(2) { sketch.turn } else { !sketch.turn };
            for word in [self.last_word, LastWord::in_summary(self.summary, turn)].into_iter().flatten() {
                word.apply(&mut self.draft, plies, turn);
            }
            self.tree.write(&mut self.draft, |text| text)
        });
        if let Err(why) = written {
            self.draft.fail(self.draft.line, why);
        }
        self.draft
    }
}
