//! Mail that comes in by HTTP.

pub mod replies;

pub use replies::endpoints;
