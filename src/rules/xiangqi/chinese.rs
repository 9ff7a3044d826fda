//! Chinese notation: 炮二平五, 马８进７, 前车退一. Moves are written in simplified characters, and read in any form.

use super::board::Role;
use super::description::{Description, Direction, Facts, StackPlace, Stacking};
use crate::rules::Side;

/// The characters for each piece: Red's, Black's, and then the others in use.
const PIECES: [(Role, &str); 7] = [
    (Role::General, "帅将帥將"),
    (Role::Advisor, "仕士"),
    (Role::Elephant, "相象"),
    (Role::Horse, "马马馬傌㐷"),
    (Role::Chariot, "车车車俥伡硨"),
    (Role::Cannon, "炮炮砲包礮"),
    (Role::Soldier, "兵卒"),
];
/// Red's numerals, Black's, and then the others in use.
const NUMERALS: [&str; 5] =
    ["一二三四五六七八九", "１２３４５６７８９", "123456789", "壹贰叁肆伍陆柒捌玖", "壹貳參肆伍陸柒捌玖"];
const DIRECTIONS: [(Direction, &str); 3] =
    [(Direction::Forward, "进進上"), (Direction::Back, "退下"), (Direction::Sideways, "平")];
const PLACES: [(StackPlace, &str); 3] =
    [(StackPlace::Front, "前"), (StackPlace::Middle, "中"), (StackPlace::Rear, "后後")];

fn meaning<T: Copy>(table: &[(T, &str)], c: char) -> Option<T> {
    table.iter().find(|(_, spellings)| spellings.contains(c)).map(|(meaning, _)| *meaning)
}

fn spelling<T: PartialEq>(table: &[(T, &str)], meaning: &T, which: usize) -> char {
    table
        .iter()
        .find(|(entry, _)| entry == meaning)
        .and_then(|(_, spellings)| spellings.chars().nth(which))
        .unwrap_or('?')
}

fn number(c: char) -> Option<i32> {
    NUMERALS
        .iter()
        .find_map(|numerals| numerals.chars().zip(1..).find(|&(numeral, _)| numeral == c))
        .map(|(_, number)| number)
}

pub fn parse(text: &str) -> Option<Description> {
    parse_start(text).filter(|&(_, length)| length == text.len()).map(|(description, _)| description)
}

/// The length in bytes of the Chinese move that a text starts with. Records run such moves together.
pub fn move_length(text: &str) -> Option<usize> {
    parse_start(text).map(|(_, length)| length)
}

fn parse_start(text: &str) -> Option<(Description, usize)> {
    let mut chars = ['\0'; 5];
    chars.iter_mut().zip(text.chars()).for_each(|(slot, c)| *slot = c);
    let (at, direction) = [2, 3].into_iter().find_map(|at| Some((at, meaning(&DIRECTIONS, chars[at])?)))?;
    let role = |c| meaning(&PIECES, c);
    let place = |c| {
        meaning(&PLACES, c)
            .or_else(|| number(c).filter(|&place| place <= 5).map(|place| StackPlace::Nth(place as usize)))
    };
    let (role, file, place) = match chars[..at] {
        [piece, second] if role(piece).is_some() => (
            role(piece)?,
            number(second),
            if number(second).is_some() { None } else { Some(meaning(&PLACES, second)?) },
        ),
        [first, piece] if role(piece).is_some() => (role(piece)?, None, Some(place(first)?)),
        [first, file] => (Role::Soldier, Some(number(file)?), Some(place(first)?)),
        // A digit in front would be a move number.
        [first, piece, file] if !first.is_numeric() => (role(piece)?, Some(number(file)?), Some(place(first)?)),
        _ => return None,
    };
    let length = chars[..at + 2].iter().map(|c| c.len_utf8()).sum();
    Some((Description { role, file, place, direction, number: number(chars[at + 1])? }, length))
}

pub fn write(facts: &Facts) -> String {
    let numeral = |side: Side, number: usize| NUMERALS[side.index()].chars().nth(number - 1).unwrap_or('?');
    let piece = spelling(&PIECES, &facts.role, facts.side.index());
    let [first, second] = match facts.stacking {
        Stacking::Alone => [piece, numeral(facts.side, facts.file as usize)],
        Stacking::OneStack { place: 1, size: 2 | 3 } => ['前', piece],
        Stacking::OneStack { place: 2, size: 3 } => ['中', piece],
        Stacking::OneStack { size: 2 | 3, .. } => ['后', piece],
        // Black too counts its soldiers in Chinese numerals.
        Stacking::OneStack { place, .. } | Stacking::TwoStacks { in_series: place, .. } => {
            [numeral(Side::White, place), piece]
        }
    };
    String::from_iter([
        first,
        second,
        spelling(&DIRECTIONS, &facts.direction, 0),
        numeral(facts.side, facts.number as usize),
    ])
}
