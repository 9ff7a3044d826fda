//! Starting a game, its page, and the forms on that.

mod conduct;
pub mod confirm;
pub mod game;
pub mod game_list;
pub mod names;
pub mod play;
pub mod reissue;
pub mod rematch;
pub mod seats;
pub mod seats_held;
pub mod start;
pub mod table;

use crate::server::http::Route;

pub fn routes() -> Vec<Route> {
    [
        start::routes(),
        game::routes(),
        play::routes(),
        conduct::routes(),
        rematch::routes(),
        reissue::routes(),
        seats::routes(),
        game_list::routes(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
