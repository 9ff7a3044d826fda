//! The operator's page. It is in English, like the commands and the log, and has no script.

mod acts;
mod desk;
mod views;

use crate::server::http::{Cost, Route};
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;

pub fn routes() -> Vec<Route> {
    routes![
        routing::page("/operator/{token}", Cost::Heavy, views::overview),
        routing::page("/operator/{token}/mail", Cost::Heavy, views::mail),
        routing::page("/operator/{token}/search", Cost::Heavy, views::search),
        routing::page("/operator/{token}/item", Cost::Heavy, views::item),
        routing::page("/operator/{token}/address", Cost::Heavy, views::address),
        routing::page("/operator/{token}/challenges", Cost::Heavy, views::challenges),
        routing::page("/operator/{token}/doctor", Cost::Light, views::doctor),
        routing::page("/operator/{token}/log", Cost::Light, views::log),
        routing::form("/operator/{token}/act", Cost::Heavy, acts::submit, views::overview),
    ]
}
