//! The piece art as CSS, for the pages.

use std::collections::BTreeSet;

use super::art::{self, PieceSet};
use super::shape::as_svg;
use super::{Scene, drawing};
use crate::rules::{Piece, Side, Surface, variant_infos};

/// The class that shows a piece.
pub fn class(piece: Piece) -> String {
    let promoted = if piece.kind.is_promoted { "-up" } else { "" };
    format!("{}-{}{promoted}", piece.side.id(), piece.kind.letter.to_ascii_lowercase())
}

pub fn stylesheet(set: PieceSet) -> String {
    let image = |view_box: &str, content: &str| {
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{content}</svg>"#);
        format!("background-image:url(\"data:image/svg+xml,{}\")", svg.replace('"', "'").replace('#', "%23"))
    };
    let info = set.family().main_variant();
    let drawn = |piece, near| image("-50 -50 100 100", &as_svg(&art::piece(set, piece, near)));
    let mut css = String::new();
    // The two sides' pieces of a kind are much alike, which gzip only finds if they are near each other.
    let mut pieces = info.pieces();
    pieces.sort_by_key(|piece| (piece.kind.letter, piece.kind.is_promoted));
    for piece in pieces {
        let (name, [usual, turned]) = (class(piece), Side::BOTH.map(|near| drawn(piece, near)));
        css += &format!(".{name}{{{usual}}}\n");
        // Pieces that point at the opponent turn with the board, also those that are dragged or stand beside it.
        if turned != usual {
            css += &format!(":is([data-near=black],body:has([data-near=black])) .{name}{{{turned}}}\n");
        }
    }
    if info.layout.surface == Surface::Lines {
        let view_box = format!("0 0 {}00 {}00", info.layout.files, info.layout.ranks);
        let lines = as_svg(&drawing::lines(&Scene::of_pieces(info, Vec::new(), Side::White)));
        css += &format!(".points::before{{{}}}\n", image(&view_box, &lines));
    }
    css
}

/// A class for each size of board, such as `size-9x10`, and for each column and row. The pages' security policy allows no
/// inline styles.
pub fn sizes_stylesheet() -> String {
    let sizes: BTreeSet<_> = variant_infos().map(|info| (info.layout.files, info.layout.ranks)).collect();
    let columns = (0..sizes.iter().map(|&(files, _)| files).max().unwrap_or(0))
        .map(|index| format!(".column-{index}{{--column:{index}}}\n.row-{index}{{--row:{index}}}\n"));
    sizes
        .iter()
        .map(|(files, ranks)| format!(".size-{files}x{ranks}{{--files:{files};--ranks:{ranks}}}\n"))
        .chain(columns)
        .collect()
}
