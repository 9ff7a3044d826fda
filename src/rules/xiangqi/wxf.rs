//! WXF notation: `C2=5`, `R++1`, `17+1`.

use super::board::Role;
use super::description::{Description, Direction, Facts, StackPlace, Stacking};

pub fn parse(text: &str) -> Option<Description> {
    let &[first, second, direction, number] = text.as_bytes() else { return None };
    let role = |letter| Role::from_letter(char::from(letter));
    let (role, file, place) = match (first, second) {
        (b'1'..=b'5', file) => (Role::Soldier, Some(digit(file)?), Some(StackPlace::Nth((first - b'0').into()))),
        (b'P' | b'p', b'a'..=b'e') => (Role::Soldier, None, Some(StackPlace::Nth((second - b'a' + 1).into()))),
        (b'+', letter) | (letter, b'+') => (role(letter)?, None, Some(StackPlace::Front)),
        (b'-', letter) | (letter, b'-') => (role(letter)?, None, Some(StackPlace::Rear)),
        (b'.' | b'=', letter) | (letter, b'.' | b'=') => (role(letter)?, None, Some(StackPlace::Middle)),
        (letter, file) => (role(letter)?, Some(digit(file)?), None),
    };
    let direction = match direction {
        b'+' => Direction::Forward,
        b'-' => Direction::Back,
        b'=' | b'.' => Direction::Sideways,
        _ => return None,
    };
    Some(Description { role, file, place, direction, number: digit(number)? })
}

fn digit(byte: u8) -> Option<i32> {
    matches!(byte, b'1'..=b'9').then(|| (byte - b'0').into())
}

pub fn write(facts: &Facts) -> String {
    let Facts { file, number, .. } = *facts;
    let letter = facts.role.kind().letter;
    let direction = match facts.direction {
        Direction::Forward => '+',
        Direction::Back => '-',
        Direction::Sideways => '=',
    };
    match facts.stacking {
        Stacking::Alone => format!("{letter}{file}{direction}{number}"),
        Stacking::OneStack { place, size: 2 } => {
            format!("{letter}{}{direction}{number}", if place == 1 { '+' } else { '-' })
        }
        Stacking::OneStack { place, .. } | Stacking::TwoStacks { place, .. } => {
            format!("{place}{file}{direction}{number}")
        }
    }
}
