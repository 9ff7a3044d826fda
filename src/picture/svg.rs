//! The board as SVG. It uses no fonts, styles or scripts, so it looks the same in a page, a file and a PNG.

use std::collections::BTreeMap;

use super::{Scene, art};
use crate::rules::{Grid, Holdings, Piece, Side, Square};

const CELL: i32 = 100;
const LIGHT: &str = "#f0d9b5";
const DARK: &str = "#b58863";
const WOOD: &str = "#ecc98b";
const LINES: &str = "#6b4718";

pub fn draw(scene: &Scene) -> String {
    let width = i32::from(scene.layout.files) * CELL;
    let height = i32::from(scene.layout.ranks) * CELL;
    let (board, [left, top, right, bottom]) = match scene.layout.grid {
        Grid::Squares => (squares(scene), [34, 8, 8, 36]),
        Grid::Points => (points(scene), [36, 40, 12, 76]),
    };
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
        fill_cell(x, y, &format!(r#"fill="{}""#, if (square.file + square.rank) % 2 == 1 { DARK } else { LIGHT }))
    };
    let goal = |(square, x, y)| {
        scene.layout.goals.contains(&square).then(|| fill_cell(x, y, r##"fill="#2a6fd6" fill-opacity=".3""##))
    };
    cells(scene).map(cell).chain(cells(scene).filter_map(goal)).chain([coordinates(scene, 816)]).collect()
}

/// The ranks down the left, and the files along the bottom at this height.
fn coordinates(scene: &Scene, y: i32) -> String {
    let file = |column| art::label(scene.square_at(column, 0).file_letter(), (centre(column), y), 26, LINES);
    let rank = |row| art::label(digit(scene.square_at(0, row).rank), (-17, centre(row)), 26, LINES);
    (0..scene.layout.files).map(file).chain((0..scene.layout.ranks).map(rank)).collect()
}

/// The same from either side.
pub fn lines_and_river() -> String {
    let ranks: String = (1..9).map(|row| format!("M50 {}H850", centre(row))).collect();
    let files: String = (1..8).map(|column| format!("M{0} 50V450M{0} 550V950", centre(column))).collect();
    let palaces = "M350 50L550 250M550 50L350 250M350 750L550 950M550 750L350 950";
    let mut drawn = format!(
        r#"<g fill="none" stroke="{LINES}"><path stroke-width="5" d="M50 50H850V950H50Z"/><path stroke-width="2.5" d="{ranks}{files}{palaces}"/></g>"#
    );
    for (character, x) in "楚河漢界".chars().zip([200, 300, 600, 700]) {
        drawn += &art::label(character, (x, 500), 60, LINES);
    }
    drawn
}

fn points(scene: &Scene) -> String {
    let mut drawn = lines_and_river();
    for column in 0..scene.layout.files {
        let (near, far) = scene.file_numbers(column);
        let x = centre(column);
        drawn += &art::label(digit(far), (x, -18), 28, art::xiangqi_colour(!scene.near));
        drawn += &art::label(digit(near), (x, 1020), 28, art::xiangqi_colour(scene.near));
    }
    drawn + &coordinates(scene, 1052)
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
        Some(match scene.layout.grid {
            Grid::Squares => fill_cell(x, y, paint),
            Grid::Points => {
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
        shapes.entry(id).or_insert_with(|| art::piece(art::Set::of(scene.layout.grid, false), piece));
    }
    let shapes: String = shapes.iter().map(|(id, shape)| format!(r#"<g id="{id}">{shape}</g>"#)).collect();
    format!("<defs>{shapes}</defs>{placed}")
}
