//! Penpawn's own chess pieces. Each is a stack of outlined parts, with a few lines on top, in a cell from -50 to 50.

use super::shape::{Colour, Shape};
use crate::rules::{Piece, Side};

const OUTLINE: Colour = Colour(0x1c1a19);
const BASE: &str = "M-26 39H26V34C26 30 23 28 20 28H-20C-23 28-26 30-26 34Z";

struct Drawing {
    /// The outlined parts, the bottom layer first.
    parts: &'static [&'static str],
    /// The circles, each as the x and y of its centre and its radius.
    balls: &'static [(i32, i32, i32)],
    lines: &'static str,
}

const PAWN: Drawing = Drawing {
    parts: &[
        "M-21 39H21V35C21 28 15 25 11 20C8 16 6.5 10 6 3H-6C-6.5 10-8 16-11 20C-15 25-21 28-21 35Z",
        "M-10-2H10A3.5 3.5 0 0 1 10 5H-10A3.5 3.5 0 0 1-10-2Z",
    ],
    balls: &[(0, -13, 11)],
    lines: "",
};

const KNIGHT: Drawing = Drawing {
    parts: &[
        "M-18 28C-18 15-6 10-1-3C-6 1-11 2-15 4C-18 6-19 11-24 11C-29 11-34 6-33 1C-30-6-25-13-22-21C-20-25-17-27-14-28L-13-38\
             L-4-30C17-31 28-12 22 28Z",
        BASE,
    ],
    balls: &[],
    lines: "M4-22C14-16 17-2 15 20M-15-16l2-2M-27 2l1-1",
};

const BISHOP: Drawing = Drawing {
    parts: &[
        "M-7 13H7C8 20 11 25 16 28H-16C-11 25-8 20-7 13Z",
        "M0-32C10-25 18-16 18-6C18 1 14 6 10 8H-10C-14 6-18 1-18-6C-18-16-10-25 0-32Z",
        "M-12 8H12A3.5 3.5 0 0 1 12 15H-12A3.5 3.5 0 0 1-12 8Z",
        BASE,
    ],
    balls: &[(0, -35, 5)],
    lines: "M7-17-1-5",
};

const ROOK: Drawing = Drawing {
    parts: &["M-15-10H15L18 28H-18Z", "M-24-32H-14V-23H-5V-32H5V-23H14V-32H24V-16L16-9H-16L-24-16Z", BASE],
    balls: &[],
    lines: "",
};

const QUEEN: Drawing = Drawing {
    parts: &["M-19 28-33-18-17 1-17-28-6-2 0-33 6-2 17-28 17 1 33-18 19 28Z", BASE],
    balls: &[(-33, -20, 5), (-17, -31, 5), (0, -36, 5), (17, -31, 5), (33, -20, 5)],
    lines: "M-16 19Q0 15 16 19",
};

const KING: Drawing = Drawing {
    parts: &[
        "M-3.5-44H3.5V-38H9.5V-31H3.5V-20H-3.5V-31H-9.5V-38H-3.5Z",
        "M-19 28C-20 15-34 9-34-4C-34-14-26-19-18-19C-11-19-4-16 0-10C4-16 11-19 18-19C26-19 34-14 34-4C34 9 20 15 19 28Z",
        "M0-24C7-24 9-18 8-13C7-7 2-1 0 8C-2-1-7-7-8-13C-9-18-7-24 0-24Z",
        BASE,
    ],
    balls: &[],
    lines: "M-16 19Q0 15 16 19",
};

pub fn piece(piece: Piece) -> Vec<Shape> {
    let drawing = match piece.kind.letter {
        'N' => KNIGHT,
        'B' => BISHOP,
        'R' => ROOK,
        'Q' => QUEEN,
        'K' => KING,
        _ => PAWN,
    };
    let (body, detail) = match piece.side {
        Side::White => (Colour(0xfffdf8), OUTLINE),
        Side::Black => (Colour(0x45403d), Colour(0xd9d2c7)),
    };
    let parts = drawing.parts.iter().map(|&path| Shape::path(path));
    let balls = drawing.balls.iter().map(|&(x, y, radius)| Shape::circle(radius).at(x, y));
    let lines =
        Some(drawing.lines).filter(|lines| !lines.is_empty()).map(|lines| Shape::path(lines).stroked(detail, 3.0));
    parts.chain(balls).map(|part| part.filled(body).stroked(OUTLINE, 3.0)).chain(lines).collect()
}
