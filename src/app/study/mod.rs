//! Studying: a seat's notebook, the review after a game, and a person's own openings.

pub mod explorer;
pub mod notebooks;
pub mod own_games;
mod reading;
pub mod repertoires;
pub mod reviews;
