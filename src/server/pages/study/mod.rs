//! The analysis board, the editor, lessons, notebooks, a person's openings, puzzles and reviews.

pub mod address;
pub mod analysis;
pub mod editor;
mod explorer;
pub mod learn;
mod notebook;
mod openings;
pub mod puzzle;
pub mod reviews;
pub mod tree;

use crate::server::http::Route;

pub fn routes() -> Vec<Route> {
    [
        analysis::routes(),
        editor::routes(),
        learn::routes(),
        notebook::routes(),
        openings::routes(),
        puzzle::routes(),
        reviews::routes(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
