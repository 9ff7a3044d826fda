//! What the API and the pages share: declaring routes, extractors, and refusals as statuses.

pub mod body;
mod downloads;
mod extractors;
mod metering;
mod problem;
mod proxies;
mod requester;
mod routes;
mod setup_warnings;

pub use downloads::{download, pgn_download};
pub(super) use extractors::ready_extractor;
pub use extractors::{AcceptedLanguage, Authorization, Id, Token, accepted_language, accepted_languages, app_of};
pub use metering::metered;
pub use problem::{Answer, CodeView, Problem, no_route, refusal_in, status};
pub use proxies::Proxies;
pub use requester::{client_of, in_parts, run_for_client};
pub use routes::{Cost, Route, mount};
pub use setup_warnings::SetupWarnings;
