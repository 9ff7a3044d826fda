//! A member's games in the club's tournaments.

use super::Member;
use crate::domain::tournament::{EntrantId, Score, Tournament};
use crate::rules::Side;

/// One game, as one of its players has had it.
#[derive(Clone, Copy)]
pub struct OwnGame {
    /// An index of the tournament's pairings.
    pub index: usize,
    pub side: Side,
    pub opponent: EntrantId,
    /// `None` while it runs.
    pub score: Option<Score>,
}

/// Results over the board. Forfeits are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn of(games: impl IntoIterator<Item = OwnGame>) -> Self {
        let mut tally = Self::default();
        for game in games {
            match game.score.filter(|score| !score.is_forfeit()).map(|score| score.halves(game.side)) {
                Some(2) => tally.wins += 1,
                Some(1) => tally.draws += 1,
                Some(_) => tally.losses += 1,
                None => {}
            }
        }
        tally
    }
}

impl Member {
    pub fn games_in(&self, tournament: &Tournament) -> Vec<OwnGame> {
        let is_own: Vec<_> = tournament.entrants.iter().map(|entrant| self.has_entry(&entrant.place)).collect();
        let own_game = |index: usize| {
            let pairing = &tournament.pairings[index];
            let ids = tournament.contestants_of(pairing);
            let side = Side::BOTH.into_iter().find(|side| is_own[ids[side.index()]])?;
            Some(OwnGame { index, side, opponent: ids[(!side).index()], score: pairing.result() })
        };
        (0..tournament.pairings.len()).filter_map(own_game).collect()
    }
}
