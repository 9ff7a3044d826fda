//! The board as ASCII text. Capitals are White's or Red's, and brackets mark the last move.

use super::Scene;
use crate::rules::{Holdings, Piece, Side};

pub fn draw(scene: &Scene) -> String {
    let files = scene.layout.files;
    let ranks = scene.layout.ranks;
    let across = |label: &dyn Fn(u8) -> String| {
        (0..files).fold("  ".to_owned(), |line, column| line + &format!(" {} ", label(column)))
    };
    let mut lines: Vec<String> = (0..ranks).map(|row| rank(scene, row)).collect();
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

fn rank(scene: &Scene, row: u8) -> String {
    let cell = |column| {
        let square = scene.square_at(column, row);
        let letter = scene.piece_on(square).map_or('.', Piece::letter);
        let has_moved = scene.last_move.is_some_and(|last| last.touches(square));
        if has_moved { format!("[{letter}]") } else { format!(" {letter} ") }
    };
    format!("{} {}", scene.square_at(0, row).rank, (0..scene.layout.files).map(cell).collect::<String>())
}
