//! Notebooks, reviews, and positions with no stored game.

pub mod notebooks;
pub mod positions;
pub mod reviews;

use super::shared::endpoint::Endpoint;

pub fn endpoints() -> Vec<Endpoint> {
    [notebooks::endpoints(), reviews::endpoints(), positions::endpoints()].into_iter().flatten().collect()
}
