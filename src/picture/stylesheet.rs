//! The piece art as CSS, for the pages.

use super::art::{self, Set};
use super::svg;
use crate::rules::{Grid, Piece, first_on};

/// The class that shows a piece.
pub fn class(piece: Piece) -> String {
    format!("{}-{}", piece.side.id(), piece.kind.letter.to_ascii_lowercase())
}

pub fn stylesheet(set: Set) -> String {
    let image = |view_box: &str, content: &str| {
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{content}</svg>"#);
        format!("background-image:url(\"data:image/svg+xml,{}\")", svg.replace('"', "'").replace('#', "%23"))
    };
    let pieces = first_on(set.grid()).map(|info| info.pieces()).unwrap_or_default().into_iter();
    let rules =
        pieces.map(|piece| format!(".{}{{{}}}\n", class(piece), image("-50 -50 100 100", &art::piece(set, piece))));
    let lines = (set.grid() == Grid::Points)
        .then(|| format!(".points::before{{{}}}\n", image("0 0 900 1000", &svg::lines_and_river())));
    rules.chain(lines).collect()
}
