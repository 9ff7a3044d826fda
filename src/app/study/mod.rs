//! Studying a game: a seat's notebook, and the review after the end.

pub mod notebooks;
pub mod reviews;
