//! The notations in ASCII: Western (`P-76`, `S7i-6h`, `P'55`), USI (`7g7f`) and CSA (`+7776FU`).

use super::board::{Board, Origin, Step};
use super::geometry::Cell;
use super::reading::{Pattern, Source};
use super::role::Role;
use crate::rules::Side;

pub fn write(board: &Board, step: Step) -> String {
    let role = board.mover(step).unwrap_or(Role::Pawn);
    let (origin, sign) = match step.from {
        Origin::Hand(_) => (String::new(), '*'),
        Origin::Board(from) => (
            if board.reaching(role, step.to).len() > 1 { from.digits() } else { String::new() },
            if board.occupied().has(step.to) { 'x' } else { '-' },
        ),
    };
    let promotion = match step.promotes {
        true => "+",
        false if board.may_promote(step) => "=",
        false => "",
    };
    format!("{}{origin}{sign}{}{promotion}", role.kind().symbol(), step.to.digits())
}

/// The cell that a text starts with, as `76` or `7f`, and what follows it.
fn cell(text: &str) -> Option<(Cell, &str)> {
    let (&[file, rank], _) = text.as_bytes().split_first_chunk()?;
    let first_rank = if rank.is_ascii_digit() { b'1' } else { b'a' };
    let [file, rank] = [file.wrapping_sub(b'1'), rank.to_ascii_lowercase().wrapping_sub(first_rank)];
    Some((Cell::new(file as i8, rank as i8)?, text.get(2..)?))
}

pub fn parse(text: &str) -> Option<Pattern> {
    csa(text).or_else(|| western(text))
}

fn western(text: &str) -> Option<Pattern> {
    let (is_promoted, text) = text.strip_prefix('+').map_or((false, text), |rest| (true, rest));
    let role = text.chars().next().and_then(Role::from_letter);
    let rest = if role.is_some() { &text[1..] } else { text };
    let role = if is_promoted { Some(role?.promoted()?) } else { role };
    let is_sign = |c| "-xX*@'’ ".contains(c);
    let (from, rest) = match cell(rest) {
        Some((from, rest)) if cell(rest.trim_start_matches(is_sign)).is_some() => (Some(from), rest),
        _ => (None, rest),
    };
    let (signs, rest) = rest.split_at(rest.len() - rest.trim_start_matches(is_sign).len());
    let (to, rest) = cell(rest)?;
    let is_usi = role.is_none() && signs.is_empty() && text.chars().nth(1).is_some_and(char::is_alphabetic);
    let promotes = match rest.trim_start() {
        "+" | "(+)" => Some(true),
        "=" => Some(false),
        // USI has no sign for declining.
        "" => is_usi.then_some(false),
        _ => return None,
    };
    let source = match (signs.trim(), from) {
        ("" | "-" | "x" | "X", Some(from)) => Source::Cell(from),
        _ if role.is_none() || from.is_some() => return None,
        ("", _) => Source::Either,
        ("-" | "x" | "X", _) => Source::Board,
        ("*" | "@" | "'" | "’", _) => Source::Hand,
        _ => return None,
    };
    Some(Pattern { role, source, promotes, captures: signs.contains(['x', 'X']), ..Pattern::to(Some(to)) })
}

fn csa(text: &str) -> Option<Pattern> {
    let (side, rest) = [('+', Side::White), ('-', Side::Black)]
        .into_iter()
        .find_map(|(sign, side)| Some((side, text.strip_prefix(sign)?)))?;
    let (to, letters) = cell(rest.get(2..)?)?;
    let becomes = Some(Role::from_csa(letters)?);
    let (source, role) =
        if rest.starts_with("00") { (Source::Hand, becomes) } else { (Source::Cell(cell(rest)?.0), None) };
    Some(Pattern { side: Some(side), source, role, becomes, ..Pattern::to(Some(to)) })
}
