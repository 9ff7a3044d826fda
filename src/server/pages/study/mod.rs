//! The analysis board, the editor, lessons, notebooks, puzzles and reviews.

pub mod address;
pub mod analysis;
pub mod editor;
pub mod learn;
pub mod notebooks;
pub mod puzzle;
pub mod reviews;
pub mod tree;

use crate::server::http::Route;

pub fn routes() -> Vec<Route> {
    [analysis::routes(), editor::routes(), learn::routes(), notebooks::routes(), puzzle::routes(), reviews::routes()]
        .into_iter()
        .flatten()
        .collect()
}
