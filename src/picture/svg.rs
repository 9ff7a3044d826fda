//! The board as SVG. It uses no fonts, styles or scripts, so it looks the same wherever it is shown.

use std::collections::BTreeMap;

use super::Scene;
use super::drawing::{self, Canvas};
use super::shape::as_svg;

pub fn draw(scene: &Scene) -> String {
    let mut definitions = BTreeMap::new();
    let mut uses = String::new();
    for (figure, x, y) in drawing::figures(scene) {
        uses += &format!(r##"<use href="#{}" x="{x}" y="{y}"/>"##, figure.id());
        definitions.entry(figure.id()).or_insert_with(|| as_svg(&figure.shapes(scene)));
    }
    let definitions: String = definitions.iter().map(|(id, shapes)| format!(r#"<g id="{id}">{shapes}</g>"#)).collect();
    let board = as_svg(&drawing::empty_board(scene));
    let Canvas { width, height, left, top } = drawing::canvas(scene);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}"><defs>{definitions}</defs><g transform="translate({left} {top})">{board}{uses}</g></svg>"#,
        width / 2,
        height / 2,
    )
}
