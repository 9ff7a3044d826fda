//! The server itself, and the API's description.

pub mod about;
pub mod docs;
mod openapi;
mod references;
mod yaml;

pub use about::endpoints;
