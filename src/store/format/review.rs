//! A review as text. It has a line for each position, with its score and then its best moves. After those come
//! `engine NAME` for each engine, and `check INDEX FAULT SCORE / OTHER / SOLUTIONS` for each check, in which the
//! best other move is written as a position's line is.

use super::Unreadable;
use crate::engine::review::{Check, Fault, Opinion, Review};
use crate::rules::Move;

fn write_moves(moves: &[Move]) -> String {
    moves.iter().map(|played| format!(" {played}")).collect()
}

fn write_opinion(opinion: &Opinion) -> String {
    format!("{}{}", opinion.score, write_moves(&opinion.line))
}

pub fn write(review: &Review) -> String {
    let check = |(index, Check { other, played, fault, solutions }): (&usize, &Check)| {
        let fault = fault.map_or("-", Fault::id);
        format!("check {index} {fault} {played} / {} /{}", write_opinion(other), write_moves(solutions))
    };
    let engines = review.engines.iter().map(|name| format!("engine {name}"));
    let lines = review.opinions.iter().map(write_opinion).chain(engines).chain(review.checks.iter().map(check));
    lines.map(|line| line + "\n").collect()
}

fn read_moves(text: &str) -> Option<Vec<Move>> {
    text.split_whitespace().map(Move::from_uci).collect()
}

fn read_opinion(text: &str) -> Option<Opinion> {
    let (score, line) = text.split_once(' ').unwrap_or((text, ""));
    Some(Opinion { score: score.parse().ok()?, line: read_moves(line)? })
}

fn read_check(text: &str) -> Option<(usize, Check)> {
    let [head, other, solutions] = text.split('/').map(str::trim).collect::<Vec<_>>()[..] else { return None };
    let [index, fault, played] = head.split(' ').collect::<Vec<_>>()[..] else { return None };
    let fault = if fault == "-" { None } else { Some(Fault::ALL.into_iter().find(|known| known.id() == fault)?) };
    let check =
        Check { other: read_opinion(other)?, played: played.parse().ok()?, fault, solutions: read_moves(solutions)? };
    Some((index.parse().ok()?, check))
}

pub fn read(text: &str) -> Result<Review, Unreadable> {
    let mut review = Review::default();
    for line in text.lines() {
        let damaged = || Unreadable::new("review", line);
        match line.split_once(' ') {
            Some(("engine", name)) => review.engines.push(name.into()),
            Some(("check", rest)) => review.checks.extend([read_check(rest).ok_or_else(damaged)?]),
            _ => review.opinions.push(read_opinion(line).ok_or_else(damaged)?),
        }
    }
    Ok(review)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_review_is_read_as_it_was_written() {
        let text = "20 e2e4 e7e5\n-10000\nengine Stock/fish 15\ncheck 0 blunder -5 / 30 d2d4 d7d5 / d2d4 N@f3\ncheck 3 - 0 / 0 /\n";
        let review = read(text).unwrap();
        assert_eq!((review.opinions.len(), review.checks[&0].solutions.len()), (2, 2));
        assert_eq!(write(&review), text);
        assert!(read("check 0 howler 0 / 0 /").is_err());
    }
}
