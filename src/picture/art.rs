//! How pieces and labels look. The outlines come from open fonts: see assets/README.md.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::{Grid, Piece, Side};

pub const INK: &str = "#1f1b18";
const RED: &str = "#b71c1c";

static OUTLINES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    include_str!("../../assets/glyphs.tsv").lines().filter_map(|line| line.split_once('\t')).collect()
});

fn outline(name: &str) -> &'static str {
    OUTLINES.get(name).copied().unwrap_or_default()
}

pub fn xiangqi_colour(side: Side) -> &'static str {
    if side == Side::White { RED } else { INK }
}

/// One character, centred on a point.
pub fn label(character: char, (x, y): (i32, i32), size: u8, colour: &str) -> String {
    let (path, scale) = (outline(&character.to_string()), f32::from(size) / 1000.0);
    format!(r#"<path transform="translate({x} {y}) scale({scale})" fill="{colour}" d="{path}"/>"#)
}

/// A piece, centred on 0,0 in a cell 100 wide.
pub fn piece(grid: Grid, piece: Piece) -> String {
    let glyph = |letters: &str, sets: [&str; 2]| {
        letters.find(piece.kind.letter).and_then(|index| sets[piece.side.index()].chars().nth(index)).unwrap_or('?')
    };
    match grid {
        Grid::Squares => {
            let glyph = glyph("KQRBNP", ["♔♕♖♗♘♙", "♚♛♜♝♞♟"]);
            let (body, lines) = (outline(&format!("{glyph}*")), outline(&glyph.to_string()));
            format!(
                r##"<g transform="scale(.082)"><path fill="#fff" d="{body}"/><path fill="{INK}" stroke="{INK}" stroke-width="10" stroke-linejoin="round" d="{lines}"/></g>"##
            )
        }
        Grid::Points => {
            let colour = xiangqi_colour(piece.side);
            let character = label(glyph("KAEHRCP", ["帥仕相傌俥炮兵", "將士象馬車砲卒"]), (0, 0), 58, colour);
            format!(
                r##"<circle cy="3" r="45" fill-opacity=".28"/><circle r="44" fill="#fdf3dc" stroke="#7a5326" stroke-width="2"/><circle r="38" fill="none" stroke="{colour}" stroke-width="2"/>{character}"##
            )
        }
    }
}
