//! The pages. They work by links and forms alone, and only a POST changes anything. Scripts only add comfort.

mod about;
mod analysis;
mod assets;
mod board;
mod browser;
mod challenges;
mod channels;
mod clock;
mod clubs;
mod conditionals;
mod confirm;
mod cookies;
mod editor;
mod form;
mod frame;
mod game;
mod game_list;
mod home;
mod href;
mod installing;
mod learn;
mod mail;
mod my_games;
mod notebook;
mod open;
mod picker;
mod play;
mod preference_forms;
mod preferences;
mod puzzle;
mod reissue;
mod rematch;
mod review;
mod robots;
mod roster;
mod routing;
mod seat;
mod seats_held;
mod share;
mod start;
mod study;
mod tournament;
mod upload;
mod who;

use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{ServiceConfig, scope};

use crate::server::http;

pub fn configure(config: &mut ServiceConfig) {
    let subjects = [
        game::routes,
        analysis::routes,
        editor::routes,
        learn::routes,
        about::routes,
        assets::routes,
        robots::routes,
        play::routes,
        conditionals::routes,
        rematch::routes,
        review::routes,
        notebook::routes,
        puzzle::routes,
        seat::routes,
        preference_forms::routes,
        mail::routes,
        my_games::routes,
        home::routes,
        challenges::routes,
        tournament::routes,
        clubs::routes,
        channels::routes,
        installing::routes,
        reissue::routes,
        seats_held::routes,
        game_list::routes,
        open::routes,
        start::routes,
    ];
    let routes = subjects.into_iter().flat_map(|routes| routes()).collect();
    // A compressed page's size gives nothing away: only a holder of its token can ask for it, and other sites'
    // requests carry no cookie.
    let pages = scope("").wrap(from_fn(routing::show_refusals)).wrap(Compress::default());
    config.service(pages.configure(|config| http::mount(config, routes)));
}
