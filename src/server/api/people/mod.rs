//! Players, with their homes, addresses, challenges and channels.

pub mod addresses;
pub mod archive;
pub mod challenges;
pub mod channels;
pub mod events;
pub mod players;

use super::shared::endpoint::Endpoint;

pub fn endpoints() -> Vec<Endpoint> {
    [
        players::endpoints(),
        archive::endpoints(),
        events::endpoints(),
        challenges::endpoints(),
        channels::endpoints(),
        addresses::endpoints(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
