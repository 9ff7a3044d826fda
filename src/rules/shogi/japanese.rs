//! Japanese notation, as the Japan Shogi Association writes it: `７六歩`, `同銀`, `５八金右`, `２二角不成`.

use std::cmp::Ordering;

use super::board::{Board, Origin, Step};
use super::geometry::Cell;
use super::reading::{Pattern, Source};
use super::role::Role;
use crate::rules::{Side, plain};

pub const FILES: [char; 9] = ['１', '２', '３', '４', '５', '６', '７', '８', '９'];
pub const RANKS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
/// The signs that mark a move as Sente's, and those that mark it as Gote's.
pub const SIDE_MARKS: [[char; 3]; 2] = [['▲', '☗', '▼'], ['△', '☖', '▽']];

/// How far to the left a cell is, as a side sees it.
fn leftness(side: Side, cell: Cell) -> i8 {
    if side == Side::White { cell.file() } else { -cell.file() }
}

fn motion(side: Side, from: Cell, to: Cell) -> char {
    match from.rank().cmp(&to.rank()) {
        Ordering::Equal => '寄',
        order if (order == Ordering::Greater) == (side == Side::White) => '上',
        _ => '引',
    }
}

pub fn write(board: &Board, step: Step, previous: Option<Cell>) -> String {
    let role = board.mover(step).unwrap_or(Role::Pawn);
    let mut text = match previous == Some(step.to) {
        true => "同".to_owned(),
        false => String::from_iter([FILES[step.to.file() as usize], RANKS[step.to.rank() as usize]]),
    };
    text += role.japanese();
    let mut rivals = board.reaching(role, step.to);
    rivals.retain(|&rival| Origin::Board(rival) != step.from);
    match step.from {
        _ if rivals.is_empty() => {}
        Origin::Hand(_) => text.push('打'),
        Origin::Board(from) => text += &distinction(board.turn(), role, from, step.to, &rivals),
    }
    if board.may_promote(step) {
        text += if step.promotes { "成" } else { "不成" };
    }
    text
}

/// The fewest words that tell a piece from its rivals.
fn distinction(side: Side, role: Role, from: Cell, to: Cell, rivals: &[Cell]) -> String {
    let own_motion = motion(side, from, to);
    let beside = |cell, other| leftness(side, cell).cmp(&leftness(side, other));
    let word = |order| if order == Ordering::Greater { '左' } else { '右' };
    if rivals.iter().all(|&rival| motion(side, rival, to) != own_motion) {
        own_motion.into()
    } else if let (Role::Horse | Role::Dragon, &[rival]) = (role, rivals) {
        word(beside(from, rival)).into()
    } else if from.file() == to.file() {
        "直".into()
    } else {
        let shares_side = rivals.iter().any(|&rival| beside(rival, to) == beside(from, to));
        [word(beside(from, to))].into_iter().chain(shares_side.then_some(own_motion)).collect()
    }
}

/// Keeps the origins that the distinguishing words can mean.
pub(super) fn narrow(origins: &mut Vec<Cell>, words: &str, side: Side, role: Role, to: Cell) {
    for word in words.chars().filter(|word| "上引寄直".contains(*word)) {
        let is_straight = |from: Cell| from.file() == to.file() && motion(side, from, to) == '上';
        origins.retain(|&from| if word == '直' { is_straight(from) } else { motion(side, from, to) == word });
    }
    for sign in words.chars().filter_map(|word| [('左', 1), ('右', -1)].into_iter().find(|it| it.0 == word)) {
        let measure = |cell| sign.1 * leftness(side, cell);
        let most = origins.iter().map(|&from| measure(from)).max();
        // A horse or dragon is left or right of the other one, wherever it goes.
        let is_big = matches!(role, Role::Horse | Role::Dragon);
        origins.retain(|&from| Some(measure(from)) == most && (is_big || measure(from) >= measure(to)));
    }
}

/// The length of the move that a text starts with.
pub fn move_length(text: &str) -> Option<usize> {
    parse_start(text).map(|(_, rest)| text.len() - rest.len())
}

fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches([' ', '\u{3000}'])
}

fn number(text: &str) -> Option<(i8, &str)> {
    let c = text.chars().next()?;
    let value =
        RANKS.iter().position(|&rank| rank == c).or_else(|| (plain(c)?.to_digit(10)? as usize).checked_sub(1))?;
    Some((value as i8, &text[c.len_utf8()..]))
}

fn cell(text: &str) -> Option<(Cell, &str)> {
    let (file, rest) = number(text)?;
    let (rank, rest) = number(rest)?;
    Some((Cell::new(file, rank)?, rest))
}

/// All that follows the piece's name.
struct Suffix<'a> {
    words: &'a str,
    ending: &'static str,
    origin: Option<Cell>,
}

fn suffix(text: &str) -> (Suffix<'_>, &str) {
    const ENDINGS: [&str; 14] = [
        "不成",
        "成らず",
        "成らない",
        "成りません",
        "生",
        "成ります",
        "成り",
        "成る",
        "成",
        "なり",
        "打ち",
        "打つ",
        "打",
        "合",
    ];
    let origin = |text| {
        let (from, rest) = cell(str::strip_prefix(text, ['(', '（'])?)?;
        Some((Some(from), rest.strip_prefix([')', '）'])?))
    };
    let (words, rest) = text.split_at(text.len() - text.trim_start_matches(|c| "上引寄左右直行入下".contains(c)).len());
    let (early, rest) = origin(rest).unwrap_or((None, rest));
    let ending = ENDINGS.into_iter().find(|ending| rest.starts_with(ending)).unwrap_or_default();
    let (origin, rest) = origin(&rest[ending.len()..]).unwrap_or((early, &rest[ending.len()..]));
    (Suffix { words, ending, origin }, rest)
}

/// Reads a suffix that stands after a space or in brackets, and must be a whole word: `５八金 右`, `５五銀（打）`.
fn detached_suffix(text: &str) -> Option<(Suffix<'_>, &str)> {
    let spaced = skip_spaces(text);
    // An origin has brackets of its own.
    let inside = spaced.strip_prefix(['(', '（']).filter(|inside| cell(inside).is_none());
    let start = inside.unwrap_or(spaced);
    let (found, rest) = suffix(start);
    let is_a_word = start.len() < text.len() && rest.len() < start.len() && !rest.starts_with(char::is_alphanumeric);
    let rest = if inside.is_some() { rest.strip_prefix([')', '）'])? } else { rest };
    is_a_word.then_some((found, rest))
}

/// Whether a text starts as a move does, though it may not be one.
pub fn starts_like_a_move(text: &str) -> bool {
    let text = skip_spaces(text.trim_start_matches(SIDE_MARKS.as_flattened()));
    let is_numeral = |c: char| c.is_numeric() || RANKS.contains(&c);
    text.starts_with(['同', '仝']) || text.chars().take(2).filter(|&c| is_numeral(c)).count() == 2
}

/// The move that a text starts with, and what follows it.
pub(super) fn parse_start(text: &str) -> Option<(Pattern, &str)> {
    let marked = Side::BOTH.into_iter().find_map(|side| Some((side, text.strip_prefix(SIDE_MARKS[side.index()])?)));
    let rest = marked.map_or(text, |(_, rest)| skip_spaces(rest));
    let (to, rest) = cell(rest).map_or((None, rest), |(to, rest)| (Some(to), skip_spaces(rest)));
    let same = rest.strip_prefix(['同', '仝']).map(skip_spaces);
    let rest = same.unwrap_or(rest);
    let (to, rest) = cell(rest).filter(|_| to.is_none()).map_or((to, rest), |(to, rest)| (Some(to), rest));
    if to.is_none() && same.is_none() {
        return None;
    }
    let (role, rest) = Role::named_in(rest)?;
    let (Suffix { words, ending, origin }, rest) = detached_suffix(rest).unwrap_or_else(|| suffix(rest));
    let source = match origin {
        Some(from) => Source::Cell(from),
        None if ending.starts_with('打') => Source::Hand,
        None if words.is_empty() && matches!(ending, "" | "合") => Source::Either,
        None => Source::Board,
    };
    let pattern = Pattern {
        side: marked.map(|(side, _)| side),
        role: Some(role),
        source,
        is_same: same.is_some(),
        words: words.replace(['行', '入'], "上").replace('下', "引"),
        promotes: ending
            .contains(['成', '生', 'な'])
            .then_some(matches!(ending, "成" | "成り" | "成ります" | "成る" | "なり")),
        ..Pattern::to(to)
    };
    Some((pattern, rest))
}
