//! What the API and the pages share: routes, reading a request, and refusals as statuses.

mod doubts;
mod downloads;
mod problem;
mod proxies;
mod request;
mod routing;

pub use doubts::Doubts;
pub use downloads::{download, pgn_download};
pub use problem::{CodeView, Problem, status};
pub use proxies::Proxies;
pub use request::{BodyLimit, Request, Site};
pub use routing::{Answer, Handler, Route, UseCaseHandler, boxed, handler, no_route, pattern, router};
