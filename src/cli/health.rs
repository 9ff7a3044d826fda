//! `penpawn health`, for a container that has no HTTP client.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use super::settings::Flags;

pub fn run(flags: &Flags) -> Result<(), String> {
    let mut address = flags.settings()?.listen;
    match address {
        _ if !address.ip().is_unspecified() => {}
        SocketAddr::V4(_) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        SocketAddr::V6(_) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
    }
    let request =
        ureq::get(format!("http://{address}/readyz")).config().proxy(None).timeout_global(Some(Duration::from_secs(5)));
    request.build().call().map(drop).map_err(|error| format!("the server at {address} is not ready: {error}"))
}
