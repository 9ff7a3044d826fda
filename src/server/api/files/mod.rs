//! Games as files and pictures.

pub mod exports;
pub mod imports;

use super::shared::endpoint::Endpoint;

pub fn endpoints() -> Vec<Endpoint> {
    [imports::endpoints(), exports::endpoints()].into_iter().flatten().collect()
}
