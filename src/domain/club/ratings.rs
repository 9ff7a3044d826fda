//! Glicko-2 ratings. They are replayed from the results each time, so a correction needs no undoing.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::Club;
use crate::domain::names::Name;
use crate::domain::people::{MemberId, PersonId, PlaceId};
use crate::domain::tournament::{Entrant, MAX_RATING, Score, Tournament};
use crate::rules::Side;

/// A rating is provisional until it rests on this many games.
const PROVISIONAL_GAMES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// `None` for a visitor, or somebody who has left the club.
    pub member: Option<MemberId>,
    pub name: Name,
    pub rating: f64,
    pub deviation: f64,
    pub games: usize,
}

impl Rating {
    pub fn rounded(&self) -> u32 {
        (self.rating.round() as u32).min(MAX_RATING)
    }

    pub fn is_provisional(&self) -> bool {
        self.games < PROVISIONAL_GAMES
    }
}

/// The identity by which games from several tournaments are credited to one player.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Member(MemberId),
    Visitor(PersonId),
    Entry(PlaceId),
}

struct Rated {
    member: Option<MemberId>,
    /// `None` once the name has been erased. The player's games still count for their opponents.
    name: Option<Name>,
    start: Option<u32>,
}

/// The rated games of one variant.
#[derive(Default)]
pub struct Pool {
    people: Vec<Rated>,
    places: HashMap<Key, usize>,
    /// The games of each month: White's and Black's indexes in `people`, and the score.
    games: BTreeMap<i32, Vec<([usize; 2], Score)>>,
}

/// A rating period is a calendar month.
fn month(at: Timestamp) -> i32 {
    let date = TimeZone::UTC.to_datetime(at);
    i32::from(date.year()) * 12 + i32::from(date.month())
}

impl Pool {
    /// Adds a tournament's finished games, except for forfeits.
    pub fn add(&mut self, club: &Club, tournament: &Tournament) {
        let mut places = HashMap::new();
        for pairing in &tournament.pairings {
            let (Some(score), Some((at, ids))) = (pairing.result().filter(|it| !it.is_forfeit()), pairing.ended) else {
                continue;
            };
            let people = ids.map(|id| *places.entry(id).or_insert_with(|| self.place(club, tournament.entrant(id))));
            self.games.entry(month(at)).or_default().push((people, score));
        }
    }

    fn place(&mut self, club: &Club, entrant: &Entrant) -> usize {
        let member = club.member_for(&entrant.place);
        let (place, start) = member.map_or((&entrant.place, entrant.rating), |member| (&member.place, member.rating));
        let visitor = place.holder.as_ref().map_or(Key::Entry(place.id), |holder| Key::Visitor(holder.id));
        let person = Rated { member: member.and(place.member), name: place.name.clone(), start };
        let next = self.people.len();
        let place = *self.places.entry(place.member.map_or(visitor, Key::Member)).or_insert(next);
        self.people.extend((place == next).then_some(person));
        place
    }

    /// Returns the ratings, the highest first.
    pub fn ratings(&self, now: Timestamp) -> Vec<Rating> {
        let start =
            |person: &Rated| Glicko2Rating { rating: person.start.map_or(1500.0, f64::from), ..Glicko2Rating::new() };
        let mut ratings: Vec<_> = self.people.iter().map(start).collect();
        let mut counts = vec![0; ratings.len()];
        let months = self.games.keys().next().zip(self.games.keys().next_back());
        for period in months.into_iter().flat_map(|(&first, &last)| first..=last.max(month(now) - 1)) {
            let mut results = vec![Vec::new(); ratings.len()];
            for &(people, score) in self.games.get(&period).into_iter().flatten() {
                for side in Side::BOTH {
                    let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][score.halves(side) as usize];
                    results[people[side.index()]].push((ratings[people[(!side).index()]], outcome));
                }
            }
            for ((rating, count), results) in ratings.iter_mut().zip(&mut counts).zip(results) {
                *rating = glicko2_rating_period(rating, &results, &Glicko2Config::new());
                *count += results.len();
            }
        }
        let listed = |((person, rating), games): ((&Rated, Glicko2Rating), usize)| {
            let name = person.name.clone()?;
            Some(Rating { member: person.member, name, rating: rating.rating, deviation: rating.deviation, games })
        };
        let mut list: Vec<_> = self.people.iter().zip(ratings).zip(counts).filter_map(listed).collect();
        list.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        list
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::tournament::System;
    use crate::domain::tournament::tests::{occasion, rule, started};

    fn ratings(tournament: &Tournament, day: u8) -> Vec<(String, u32, u32, usize)> {
        let club = crate::domain::club::tests::club();
        let mut pool = Pool::default();
        pool.add(&club, tournament);
        let line = |it: &Rating| (it.name.as_str().to_owned(), it.rounded(), it.deviation.round() as u32, it.games);
        pool.ratings(occasion(day).at.now).iter().map(line).collect()
    }

    /// The figures are Glicko-2's for one game between two newcomers.
    #[test]
    fn ratings_follow_a_correction_and_leave_out_forfeits() {
        let mut tournament = started(System::Match { games: 2 }, 2);
        rule(&mut tournament, 0, Score::Win(Side::White));
        rule(&mut tournament, 1, Score::Forfeit(Some(Side::White)));
        assert_eq!(ratings(&tournament, 2), [("P1".into(), 1662, 290, 1), ("P2".into(), 1338, 290, 1)]);
        rule(&mut tournament, 0, Score::Win(Side::Black));
        assert_eq!(ratings(&tournament, 2), [("P2".into(), 1662, 290, 1), ("P1".into(), 1338, 290, 1)]);
        // Seven idle months raise the deviation.
        assert_eq!(ratings(&tournament, 250)[0], ("P2".into(), 1662, 292, 1));
    }
}
