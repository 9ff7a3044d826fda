//! A home, and the ways into one.

pub mod addresses;
pub mod challenges;
pub mod channels;
pub mod home;
pub mod person;

use crate::server::http::Route;

pub fn routes() -> Vec<Route> {
    [home::routes(), addresses::routes(), challenges::routes(), channels::routes()].into_iter().flatten().collect()
}
