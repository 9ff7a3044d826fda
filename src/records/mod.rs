//! Game files.

pub mod pgn;
