//! The tables: their rows, and the queries and writes on them.

pub(super) mod addresses;
pub(super) mod channels;
pub(super) mod games;
mod idle;
pub(super) mod mail;
mod notebooks;
pub(super) mod players;
mod reviews;
pub(super) mod rows;
pub(super) mod survey;
mod tournaments;
pub(super) mod writes;
