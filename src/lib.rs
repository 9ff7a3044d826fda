//! Penpawn, a correspondence server for chess, Xiangqi and shogi.
//!
//! Its interfaces are the command line and the HTTP API. docs/architecture.md describes the modules.

// An optimised build measures the nested futures of a request, which go deeper than the default.
#![recursion_limit = "256"]

mod access;
mod app;
mod cli;
mod domain;
mod engine;
#[cfg(any(test, feature = "fuzzing"))]
#[doc(hidden)]
pub mod fuzz;
mod notify;
mod picture;
mod records;
mod rules;
mod server;
mod store;
mod text;

pub use cli::main;
