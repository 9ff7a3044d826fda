//! The board as SVG. It uses no fonts, styles or scripts, so it looks the same in a page, a file and a PNG.

use std::collections::BTreeMap;

use super::{Scene, art};
use crate::rules::{Holdings, Layout, Piece, Side, Square, Surface};

const CELL: i32 = 100;
const LIGHT: &str = "#f0d9b5";
const DARK: &str = "#b58863";
const WOOD: &str = "#ecc98b";
const LINES: &str = "#6b4718";

pub fn draw(scene: &Scene) -> String {
    let width = i32::from(scene.layout.files) * CELL;
    let height = i32::from(scene.layout.ranks) * CELL;
    let board = match scene.layout.surface {
        Surface::Chequered => squares(scene),
        Surface::Lines => lines(scene),
    } + &labels(scene);
    let [left, top, right, bottom] = if scene.layout.has_file_numbers { [36, 40, 12, 76] } else { [34, 8, 8, 36] };
    // A strip above the board and one below, for what the sides hold.
    let strips = [(!scene.near, -top - CELL / 2), (scene.near, height + bottom + CELL / 2)];
    let strip = if scene.holdings[0].is_some() { CELL } else { 0 };
    let top = top + strip;
    let bottom = bottom + strip;
    let width = left + width + right;
    let height = top + height + bottom;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}"><rect width="{width}" height="{height}" fill="{WOOD}"/><g transform="translate({left} {top})">{board}{}{}{}</g></svg>"#,
        width / 2,
        height / 2,
        marks(scene),
        pieces(scene, strips),
        strips.map(|(side, y)| counts(scene, side, y)).concat(),
    )
}

fn centre(index: u8) -> i32 {
    i32::from(index) * CELL + CELL / 2
}

fn digit(number: u8) -> char {
    char::from(b'0' + number)
}

/// Every square with its centre.
fn cells(scene: &Scene) -> impl Iterator<Item = (Square, i32, i32)> {
    let cell = |column, row| (scene.square_at(column, row), centre(column), centre(row));
    (0..scene.layout.ranks).flat_map(move |row| (0..scene.layout.files).map(move |column| cell(column, row)))
}

fn fill_cell(x: i32, y: i32, paint: &str) -> String {
    format!(r#"<rect x="{}" y="{}" width="{CELL}" height="{CELL}" {paint}/>"#, x - CELL / 2, y - CELL / 2)
}

fn squares(scene: &Scene) -> String {
    let cell = |(square, x, y): (Square, i32, i32)| {
        fill_cell(x, y, &format!(r#"fill="{}""#, if scene.layout.is_dark(square) { DARK } else { LIGHT }))
    };
    let goal = |(square, x, y)| {
        scene.layout.goals.contains(&square).then(|| fill_cell(x, y, r##"fill="#2a6fd6" fill-opacity=".3""##))
    };
    cells(scene).map(cell).chain(cells(scene).filter_map(goal)).collect()
}

/// The ranks down the left, and the files along the bottom at this height.
fn coordinates(scene: &Scene, y: i32) -> String {
    let file = |column| art::label(scene.square_at(column, 0).file_letter(), (centre(column), y), 26, LINES);
    let rank = |row| art::label(digit(scene.square_at(0, row).rank), (-17, centre(row)), 26, LINES);
    (0..scene.layout.files).map(file).chain((0..scene.layout.ranks).map(rank)).collect()
}

/// The lines on whose crossings the pieces stand, with any river and palaces.
pub fn lines(scene: &Scene) -> String {
    let Layout { files, ranks, .. } = scene.layout;
    let first = centre(0);
    let right = centre(files - 1);
    let bottom = centre(ranks - 1);
    let river = scene.layout.row_after_river();
    let mut inner: String = (1..ranks - 1).map(|row| format!("M{first} {}H{right}", centre(row))).collect();
    for x in (1..files - 1).map(centre) {
        inner += &match river {
            Some(row) => format!("M{x} {first}V{}M{x} {}V{bottom}", centre(row - 1), centre(row)),
            None => format!("M{x} {first}V{bottom}"),
        };
    }
    for (_, x, y) in cells(scene).filter(|(square, ..)| scene.layout.palaces.contains(square)) {
        let [west, east, north, south] = [x - CELL, x + CELL, y - CELL, y + CELL];
        inner += &format!("M{west} {north}L{east} {south}M{east} {north}L{west} {south}");
    }
    let mut drawn = format!(
        r#"<g fill="none" stroke="{LINES}"><path stroke-width="5" d="M{first} {first}H{right}V{bottom}H{first}Z"/><path stroke-width="2.5" d="{inner}"/></g>"#
    );
    if let Some(row) = river {
        let middle = i32::from(files) * CELL / 2;
        for (character, offset) in "楚河漢界".chars().zip([-250, -150, 150, 250]) {
            drawn += &art::label(character, (middle + offset, i32::from(row) * CELL), 60, LINES);
        }
    }
    drawn
}

/// The coordinates, and each player's numbers for the files on a board that has them.
fn labels(scene: &Scene) -> String {
    let height = i32::from(scene.layout.ranks) * CELL;
    let Some([far, near]) = scene.file_numbers() else { return coordinates(scene, height + 16) };
    let mut drawn = String::new();
    for (column, (far, near)) in (0..).zip(far.into_iter().zip(near)) {
        drawn += &art::label(digit(far), (centre(column), -18), 28, art::side_colour(!scene.near));
        drawn += &art::label(digit(near), (centre(column), height + 20), 28, art::side_colour(scene.near));
    }
    drawn + &coordinates(scene, height + 52)
}

/// The last move and a check.
fn marks(scene: &Scene) -> String {
    let mark = |(square, x, y): (Square, i32, i32)| {
        let paint = if scene.check == Some(square) {
            r##"fill="#e5261b" fill-opacity=".75""##
        } else {
            scene.last_move.filter(|last| last.touches(square))?;
            r##"fill="#7fb800" fill-opacity=".5""##
        };
        Some(match scene.layout.surface {
            Surface::Chequered => fill_cell(x, y, paint),
            Surface::Lines => {
                let radius = if scene.piece_on(square).is_some() { 54 } else { 26 };
                format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
            }
        })
    };
    cells(scene).filter_map(mark).collect()
}

/// How many of each piece a pocket holds, or a cross for each check that is still to give.
fn counts(scene: &Scene, side: Side, y: i32) -> String {
    let number = |(column, &(_, count)): (u8, &(_, u8))| {
        let digits = count.to_string().into_bytes().into_iter().zip((centre(column) + 38..).step_by(18));
        digits.map(|(digit, x)| art::label(digit.into(), (x, y - 28), 32, art::INK)).collect::<String>()
    };
    let cross = |column| {
        format!(r##"<path stroke="#b71c1c" stroke-width="12" d="M{} {y}h56m-28-28v56"/>"##, centre(column) - 28)
    };
    match &scene.holdings[side.index()] {
        Some(Holdings::Pocket(pocket)) => (0..).zip(pocket).filter(|(_, (_, count))| *count > 1).map(number).collect(),
        Some(Holdings::ChecksToGive(count)) => (0..*count).map(cross).collect(),
        None => String::new(),
    }
}

fn pieces(scene: &Scene, strips: [(Side, i32); 2]) -> String {
    let mut all: Vec<_> = cells(scene).filter_map(|(square, x, y)| Some((scene.piece_on(square)?, x, y))).collect();
    for (side, y) in strips {
        if let Some(Holdings::Pocket(pocket)) = &scene.holdings[side.index()] {
            all.extend((0..).zip(pocket).map(|(column, &(kind, _))| (Piece { side, kind }, centre(column), y)));
        }
    }
    let mut shapes = BTreeMap::new();
    let mut placed = String::new();
    for (piece, x, y) in all {
        let id = format!("{}-{}", piece.side.id(), piece.kind.name);
        placed += &format!(r##"<use href="#{id}" x="{x}" y="{y}"/>"##);
        shapes.entry(id).or_insert_with(|| art::piece(art::PieceSet::of(scene.family, false), piece));
    }
    let shapes: String = shapes.iter().map(|(id, shape)| format!(r#"<g id="{id}">{shape}</g>"#)).collect();
    format!("<defs>{shapes}</defs>{placed}")
}
