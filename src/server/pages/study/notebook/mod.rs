//! A seat's notebook, and the page that reads one that is shared.

mod forms;
mod page;
mod shared;

use crate::server::http::{Cost, Route};
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;

pub fn routes() -> Vec<Route> {
    routes![
        routing::form("/g/{token}/notebook", Cost::Heavy, forms::change, page::show),
        routing::form("/g/{token}/notebook/file", Cost::Heavy, forms::add_file, page::show).with_file(),
        routing::page("/n/{token}", Cost::Heavy, shared::show),
    ]
}
