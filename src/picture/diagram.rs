//! The board as text: in ASCII, where capitals are White's or Red's, or in Chinese characters. Brackets mark the last move.

use super::Scene;
use crate::rules::{Holdings, Piece, Side};

/// Xiangqi's pieces by their letters, in the forms with which a set in one colour tells Red from Black.
const CHARACTERS: [(&str, &str); 2] = [("KAEHRCP", "帥仕相傌俥炮兵"), ("kaehrcp", "將士象馬車砲卒")];

/// A character of the same width as a Chinese one.
fn wide(c: char) -> char {
    if c.is_ascii_graphic() { char::from_u32(u32::from(c) + 0xfee0).unwrap_or(c) } else { c }
}

fn character(letter: char) -> char {
    let mut all = CHARACTERS.iter().flat_map(|(letters, characters)| letters.chars().zip(characters.chars()));
    all.find(|&(known, _)| known == letter).map_or('＋', |(_, character)| character)
}

pub fn draw(scene: &Scene, in_characters: bool) -> String {
    let files = scene.layout.files;
    let ranks = scene.layout.ranks;
    let widened = |label: String| if in_characters { label.chars().map(wide).collect() } else { label };
    let across = |label: &dyn Fn(u8) -> String| {
        (0..files).fold("  ".to_owned(), |line, column| line + &format!(" {} ", widened(label(column))))
    };
    let mut lines: Vec<String> = (0..ranks).map(|row| rank(scene, row, in_characters)).collect();
    if let Some(row) = scene.layout.row_after_river() {
        lines.insert(row.into(), across(&|_| "~".into()));
    }
    if let Some([far, near]) = scene.file_numbers() {
        lines.insert(0, across(&|column| far[usize::from(column)].to_string()));
        lines.push(across(&|column| near[usize::from(column)].to_string()));
    }
    lines.push(across(&|column| scene.square_at(column, 0).file_letter().into()));
    lines.splice(..0, holdings(scene, !scene.near));
    lines.extend(holdings(scene, scene.near));
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// A pocket as "@ N P P", and the checks that a side has still to give as "+ + +".
fn holdings(scene: &Scene, side: Side) -> Option<String> {
    Some(match scene.holdings[side.index()].as_ref()? {
        Holdings::Pocket(pocket) => {
            let held =
                pocket.iter().map(|&(kind, count)| format!(" {}", Piece { side, kind }.letter()).repeat(count.into()));
            format!("@ {}", held.collect::<String>())
        }
        Holdings::ChecksToGive(count) => format!("  {}", " + ".repeat((*count).into())),
    })
}

fn rank(scene: &Scene, row: u8, in_characters: bool) -> String {
    let cell = |column| {
        let square = scene.square_at(column, row);
        let letter = scene.piece_on(square).map_or('.', Piece::letter);
        let letter = if in_characters { character(letter) } else { letter };
        let has_moved = scene.last_move.is_some_and(|last| last.touches(square));
        if has_moved { format!("[{letter}]") } else { format!(" {letter} ") }
    };
    format!("{} {}", scene.square_at(0, row).rank, (0..scene.layout.files).map(cell).collect::<String>())
}
