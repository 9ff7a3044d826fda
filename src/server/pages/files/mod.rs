//! Games from files.

pub mod imports;

pub use imports::routes;
