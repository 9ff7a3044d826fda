//! Shogi's pieces: five-sided, and pointing at the opponent.

use super::art::{INK, RED, label};
use super::shape::{Colour, Shape};
use crate::rules::shogi::{Cell, Cells, Role, attacks, steps};
use crate::rules::{Piece, Side};

const OUTLINE: &str = "M0-46 31-35 41 45H-41L-31-35Z";

/// Returns a piece's character. Gote's king is 王, with no dot, since that king belongs to the stronger player, who is
/// Gote in a handicap game.
pub fn character(piece: Piece) -> char {
    match Role::of(piece.kind) {
        Some(Role::King) if piece.side == Side::Black => '王',
        role => role.map_or('?', Role::character),
    }
}

/// Draws a piece, which points upwards if `is_near` is true.
pub fn piece(piece: Piece, has_letter: bool, is_near: bool) -> Vec<Shape> {
    let role = Role::of(piece.kind).unwrap_or(Role::Pawn);
    let ink = if piece.kind.is_promoted { RED } else { INK };
    let size = match role.unpromoted() {
        Role::Pawn => 0.88,
        Role::Lance | Role::Knight => 0.92,
        Role::Silver | Role::Gold => 0.96,
        _ => 1.0,
    };
    let mut shapes = vec![Shape::path(OUTLINE).filled(Colour(0xfdf0d0)).stroked(Colour(0x6b4718), 2.5)];
    if has_letter {
        shapes.push(marks(role).stroked(ink, 5.5));
    } else {
        shapes.push(label(character(piece), (0, 6), 64, ink));
    }
    let sign = if is_near { 1 } else { -1 };
    let turned = |shape: Shape| Shape {
        at: (sign * shape.at.0, sign * shape.at.1),
        scale: sign as f32 * size * shape.scale,
        ..shape
    };
    // A letter stays upright, since an upside-down N would look like an upright one anyway.
    let letter = has_letter.then(|| label(piece.kind.letter, (0, 5 * sign), 36, ink));
    shapes.into_iter().map(turned).chain(letter).collect()
}

/// Draws the marks around the letter: a dot for each step that the piece can take, and a dash for
/// each line that it can slide along.
fn marks(role: Role) -> Shape {
    let slides = |(files, ranks): (i8, i8)| {
        let (middle, far) = (Cell::new(4, 4), Cell::new(4 + 3 * files, 4 + 3 * ranks));
        middle.zip(far).is_some_and(|(middle, far)| attacks(Side::White, role, middle, Cells::NONE).has(far))
    };
    let mark = |direction @ (files, ranks): (i8, i8)| {
        let (x, y) = (i32::from(files), i32::from(ranks));
        match () {
            () if (x, y) != (0, 0) && slides(direction) => format!("M{} {}l{} {}", 18 * x, 5 + 21 * y, 8 * x, 11 * y),
            () if steps(role).contains(&direction) => {
                format!("M{} {}h.1", (25 + 2 * y - 6 * i32::from(y < -1)) * x, 5 + (28 * y).max(-34))
            }
            () => String::new(),
        }
    };
    Shape::path((-1..=1).flat_map(|files| (-2..=1).map(move |ranks| (files, ranks))).map(mark).collect::<String>())
}
