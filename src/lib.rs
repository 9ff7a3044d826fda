//! Penpawn, a correspondence server for chess and Xiangqi.
//!
//! Its interfaces are the command line and the HTTP API. docs/architecture.md describes the modules.

// An optimised build measures the nested futures of a request, which go deeper than the default.
#![recursion_limit = "256"]

mod api;
mod cli;
mod engine;
#[cfg(any(test, feature = "fuzzing"))]
#[doc(hidden)]
pub mod fuzz;
mod game;
mod http;
mod inbox;
mod jobs;
mod links;
mod mail;
mod outbox;
mod picture;
mod private_files;
mod records;
mod refusal;
mod rules;
mod service;
mod store;
mod terminal;
mod text;
mod tls;
mod token;
mod view;
mod web;

pub use cli::main;
