//! `penpawn health`, for a container that has no HTTP client.

use crate::server::doctor::reach::own_url;
use std::time::Duration;

use super::settings::Flags;

pub fn run(flags: &Flags) -> Result<(), String> {
    let url = own_url(flags.settings()?.listen);
    let request = ureq::get(format!("{url}/readyz")).config().proxy(None).timeout_global(Some(Duration::from_secs(5)));
    request.build().call().map(drop).map_err(|error| format!("the server at {url} is not ready: {error}"))
}
