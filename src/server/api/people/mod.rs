//! Players, with their homes, addresses, blocks and channels.

pub mod addresses;
pub mod archive;
pub mod blocks;
pub mod channels;
pub mod events;
pub mod players;

use super::shared::endpoint::Endpoint;

pub fn endpoints() -> Vec<Endpoint> {
    [
        players::endpoints(),
        archive::endpoints(),
        events::endpoints(),
        blocks::endpoints(),
        channels::endpoints(),
        addresses::endpoints(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
