//! How pieces and labels look. The outlines come from open fonts: see assets/README.md.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::shape::{Colour, Shape};
use crate::rules::{Family, Piece, Side};

pub const INK: Colour = Colour(0x1f1b18);
pub const RED: Colour = Colour(0xb71c1c);

static OUTLINES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    include_str!("../../assets/glyphs.tsv").lines().filter_map(|line| line.split_once('\t')).collect()
});

fn outline(name: &str) -> &'static str {
    OUTLINES.get(name).copied().unwrap_or_default()
}

pub fn side_colour(side: Side) -> Colour {
    if side == Side::White { RED } else { INK }
}

/// One character, centred on a point.
pub fn label(character: char, (x, y): (i32, i32), size: u8, colour: Colour) -> Shape {
    Shape::path(outline(&character.to_string())).at(x, y).scaled(f32::from(size) / 1000.0).filled(colour)
}

/// A look for one family's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceSet {
    Chess,
    /// Chess pieces from a font.
    Classic,
    Characters,
    /// Xiangqi for players who do not read the characters.
    Symbols,
    Kanji,
    /// Shogi for players who read no kanji: a letter, and marks for the moves.
    Letters,
}

impl PieceSet {
    pub const ALL: [Self; 6] =
        [Self::Chess, Self::Classic, Self::Characters, Self::Symbols, Self::Kanji, Self::Letters];

    /// Returns a family's usual set, or its other set if `prefers_other` is true.
    pub fn of(family: Family, prefers_other: bool) -> Self {
        match family {
            Family::Western if prefers_other => Self::Classic,
            Family::Western => Self::Chess,
            Family::Xiangqi if prefers_other => Self::Symbols,
            Family::Xiangqi => Self::Characters,
            Family::Shogi if prefers_other => Self::Letters,
            Family::Shogi => Self::Kanji,
        }
    }

    pub fn family(self) -> Family {
        match self {
            Self::Chess | Self::Classic => Family::Western,
            Self::Characters | Self::Symbols => Family::Xiangqi,
            Self::Kanji | Self::Letters => Family::Shogi,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Chess => "chess",
            Self::Classic => "classic",
            Self::Characters => "characters",
            Self::Symbols => "symbols",
            Self::Kanji => "kanji",
            Self::Letters => "letters",
        }
    }

    pub fn file(self) -> String {
        format!("{}.css", self.id())
    }
}

/// The three Xiangqi pieces that chess has no symbol for.
const ADVISOR: &str =
    "M0-27 22-19V-2C22 12 12 22 0 28-12 22-22 12-22-2V-19ZM-11-8-4-1-11 6-7 10 0 3 7 10 11 6 4-1 11-8 7-12 0-5-7-12Z";
const ELEPHANT: &str = "M-29 12V-6C-29-17-22-22-12-22H8C20-22 25-14 25-6V8C25 11 21 11 21 8V21H11V7H-3V21H-13V3C-16 4-19 3-21 1V12C-21 18-29 18-29 12ZM-21-11A2 2 0 1 0-21-10.9Z";
const CANNON: &str = "M20-24 26-12-6 2A12 12 0 0 0-20 4C-29 1-28-9-21-11ZM-7 3A11 11 0 1 0-6.9 3ZM-7 10A4 4 0 1 1-7.1 10ZM6 9 24 20V25H19L5 17Z";

fn glyph(piece: Piece, letters: &str, sets: [&str; 2]) -> char {
    letters.find(piece.kind.letter).and_then(|index| sets[piece.side.index()].chars().nth(index)).unwrap_or('?')
}

/// Returns the Unicode character for a piece.
pub fn character(family: Family, piece: Piece) -> char {
    match family {
        Family::Western => glyph(piece, "KQRBNP", ["♔♕♖♗♘♙", "♚♛♜♝♞♟"]),
        Family::Xiangqi => glyph(piece, "KAEHRCP", ["帥仕相傌俥炮兵", "將士象馬車砲卒"]),
        Family::Shogi => super::koma::character(piece),
    }
}

/// A piece, centred on 0,0 in a cell 100 wide. `near` is the side at the bottom.
pub fn piece(set: PieceSet, piece: Piece, near: Side) -> Vec<Shape> {
    let colour = side_colour(piece.side);
    let face = match (set, piece.kind.letter) {
        (PieceSet::Chess, _) => return super::chessmen::piece(piece),
        (PieceSet::Kanji | PieceSet::Letters, _) => {
            return super::koma::piece(piece, set == PieceSet::Letters, piece.side == near);
        }
        (PieceSet::Classic, _) => {
            let glyph = character(Family::Western, piece);
            let body = Shape::path(outline(&format!("{glyph}*"))).filled(Colour(0xffffff));
            let lines = Shape::path(outline(&glyph.to_string())).filled(INK).stroked(INK, 10.0);
            return vec![body.scaled(0.082), lines.scaled(0.082)];
        }
        (PieceSet::Characters, _) => label(character(Family::Xiangqi, piece), (0, 0), 58, colour),
        (PieceSet::Symbols, 'A') => Shape::path(ADVISOR).filled(colour).even_odd(),
        (PieceSet::Symbols, 'E') => Shape::path(ELEPHANT).filled(colour).even_odd(),
        (PieceSet::Symbols, 'C') => Shape::path(CANNON).filled(colour).even_odd(),
        (PieceSet::Symbols, _) => label(glyph(piece, "KHRP", ["♚♞♜♟"; 2]), (0, -3), 54, colour),
    };
    let shadow = Shape::circle(45).at(0, 3).tinted(Colour(0), 0.28);
    let disc = Shape::circle(44).filled(Colour(0xfdf3dc)).stroked(Colour(0x7a5326), 2.0);
    vec![shadow, disc, Shape::circle(38).stroked(colour, 2.0), face]
}
