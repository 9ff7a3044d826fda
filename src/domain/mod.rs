//! What players have and do. Pure: no I/O, no clock and no randomness.

pub mod fields;
pub mod game;
pub mod refusal;
