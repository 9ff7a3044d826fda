//! What belongs to the whole site.

pub mod about;
pub mod installing;
pub mod operator;
pub mod preferences;
pub mod robots;

use crate::server::http::Route;

pub fn routes() -> Vec<Route> {
    [about::routes(), installing::routes(), operator::routes(), preferences::routes(), robots::routes()]
        .into_iter()
        .flatten()
        .collect()
}
