//! The data format: how the values of `domain` are stored. A change here is a change to every database.

pub mod game;
