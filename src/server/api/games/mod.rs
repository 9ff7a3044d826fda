//! Games and their seats.

mod appeals;
pub mod clock;
pub mod conditionals;
pub mod game;
pub mod live;
pub mod messages;
pub mod play;
pub mod rematch;
pub mod seats;
pub mod terms;

use super::shared::endpoint::Endpoint;

pub fn endpoints() -> Vec<Endpoint> {
    [
        game::endpoints(),
        live::endpoints(),
        rematch::endpoints(),
        play::endpoints(),
        clock::endpoints(),
        conditionals::endpoints(),
        messages::endpoints(),
        appeals::endpoints(),
        seats::endpoints(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
