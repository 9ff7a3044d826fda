//! The games that a club's members arrange among themselves.
//!
//! Those on the same terms are kept as one tournament that never ends, with a round for each game. So they have a
//! member's one place, an arbiter and a rating, as any other game of the club's.

use super::{Bulletin, BulletinKind, Entrant, Entry, Format, Participation, Tournament};
use crate::domain::game::Moment;
use crate::domain::people::Place;

/// Further games go to another tournament, so that no row grows without end.
const MAX_GAMES: usize = 250;

impl Tournament {
    pub fn takes_friendly(&self, format: &Format) -> bool {
        self.format == *format && self.pairings.len() < MAX_GAMES && self.delete_at.is_none()
    }

    fn player_with(&mut self, place: &Place) -> usize {
        let id = self.entrant_with(place.id).unwrap_or_else(|| {
            let entry = Entry { who: Default::default(), rating: None, team: None, member: None, place: None };
            self.entrants.push(Entrant::new(place.clone(), &entry, Participation::Playing));
            self.field.push(self.entrants.len() - 1);
            self.entrants.len() - 1
        });
        // Both have agreed to the game.
        self.note_appearance(id);
        self.player_of(id).unwrap_or_default()
    }

    /// Starts a game between two members, with White first.
    pub fn add_friendly(&mut self, places: [&Place; 2], at: Moment) -> Vec<Bulletin> {
        self.started_at.get_or_insert(at.now);
        let players = places.map(|place| self.player_with(place));
        self.add_round(&[players], None, at);
        self.remind_at = None;
        players.map(|player| Bulletin::to_entrant(self.field[player], BulletinKind::Games)).into()
    }
}
