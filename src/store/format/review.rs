//! A review's opinions as text: a line for each position, with its score and then its best moves.

use super::Unreadable;
use crate::engine::review::Opinion;
use crate::rules::Move;

pub fn write(opinions: &[Opinion]) -> String {
    let line = |opinion: &Opinion| {
        opinion.line.iter().fold(opinion.score.to_string(), |line, best| format!("{line} {best}")) + "\n"
    };
    opinions.iter().map(line).collect()
}

pub fn read(text: &str) -> Result<Vec<Opinion>, Unreadable> {
    let opinion = |line: &str| {
        let mut words = line.split(' ');
        Some(Opinion { score: words.next()?.parse().ok()?, line: words.map(Move::from_uci).collect::<Option<_>>()? })
    };
    text.lines().map(|line| opinion(line).ok_or_else(|| Unreadable::new("review", line))).collect()
}
