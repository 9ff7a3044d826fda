//! A standing offer to play, which anybody who has its link may take up, again and again.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use uuid::Uuid;

use super::game::Terms;
use super::refusal::{Code, Refusal};
use crate::domain::people::PersonId;
use crate::rules::Side;
use crate::text::phrase;

const MAX_GAMES: RangeInclusive<u32> = 1..=1000;
pub const DEFAULT_MAX_GAMES: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: Uuid,
    pub owner: PersonId,
    pub created_at: Timestamp,
    pub variant: String,
    pub fen: Option<String>,
    pub start_number: Option<u32>,
    pub move_limit: Option<u32>,
    pub tablebase_claims: bool,
    pub terms: Option<Terms>,
    /// The side that the owner plays. `None` draws lots for each game.
    pub side: Option<Side>,
    /// How many of its games may run at once.
    pub max_games: u32,
}

impl Challenge {
    pub fn check_max_games(given: Option<u32>) -> Result<u32, Refusal> {
        let count = given.unwrap_or(DEFAULT_MAX_GAMES);
        let refusal = || Refusal::invalid("max_games", phrase!("challenge-max-games", most = *MAX_GAMES.end()));
        MAX_GAMES.contains(&count).then_some(count).ok_or_else(refusal)
    }

    /// Each running game has one of `max_games` numbered places, so two that start at once cannot both get the last.
    pub fn free_slot(&self, taken: &[u32]) -> Result<u32, Refusal> {
        let full = || Code::SeatTaken.because(phrase!("challenge-full", count = self.max_games));
        (0..self.max_games).find(|place| !taken.contains(place)).ok_or_else(full)
    }
}
