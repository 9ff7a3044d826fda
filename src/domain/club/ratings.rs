//! Glicko-2 ratings. They are replayed from the results each time, so a correction needs no undoing.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::Club;
use crate::domain::names::Name;
use crate::domain::people::{MemberId, PersonId, PlaceId};
use crate::domain::tournament::{Entrant, MAX_RATING, Score, System, Tournament};
use crate::rules::Side;

/// A rating is provisional until it rests on this many games.
const PROVISIONAL_GAMES: usize = 5;

/// The ratings that an organiser has given a member. A later one already holds the games that came before it, so it
/// takes the place of what those have brought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedRatings {
    pub first: Option<u32>,
    /// At most one for each month, the oldest first.
    pub later: Vec<(Timestamp, u32)>,
}

impl TypedRatings {
    pub fn from_start(first: Option<u32>) -> Self {
        Self { first, later: Vec::new() }
    }

    pub(super) fn with(mut self, rating: Option<u32>, now: Timestamp) -> Self {
        if let Some(rating) = rating {
            self.later.retain(|&(at, _)| month(at) < month(now));
            self.later.push((now, rating));
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub member: MemberId,
    pub name: Name,
    pub rating: f64,
    pub deviation: f64,
    pub games: usize,
}

/// A member's rating at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingPoint {
    pub at: Timestamp,
    pub rating: f64,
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
    /// `None` for a visitor, or somebody who has left the club. Their games still count for their opponents.
    member: Option<(MemberId, Name)>,
    typed: TypedRatings,
}

#[derive(Clone, Copy)]
struct RatedGame {
    at: Timestamp,
    /// White's and Black's indexes in `Pool::people`.
    people: [usize; 2],
    score: Score,
    is_challenge: bool,
}

/// The rated games of one variant.
#[derive(Default)]
pub struct Pool {
    people: Vec<Rated>,
    places: HashMap<Key, usize>,
    /// By their month.
    games: BTreeMap<i32, Vec<RatedGame>>,
}

/// A rating period is a calendar month.
fn month(at: Timestamp) -> i32 {
    let date = TimeZone::UTC.to_datetime(at);
    i32::from(date.year()) * 12 + i32::from(date.month())
}

impl Rated {
    fn start(&self) -> Glicko2Rating {
        Glicko2Rating { rating: self.typed.first.map_or(1500.0, f64::from), ..Glicko2Rating::new() }
    }
}

impl Pool {
    /// Adds a tournament's finished games, except for forfeits and games that were not for rating.
    pub fn add(&mut self, club: &Club, tournament: &Tournament) {
        let system = tournament.format.system;
        let mut places = HashMap::new();
        for pairing in tournament.pairings.iter().filter(|_| system != System::Friendly { is_rated: false }) {
            let (Some(score), Some((at, ids))) = (pairing.result().filter(|it| !it.is_forfeit()), pairing.ended) else {
                continue;
            };
            let people = ids.map(|id| *places.entry(id).or_insert_with(|| self.place(club, tournament.entrant(id))));
            let game = RatedGame { at, people, score, is_challenge: system.is_friendly() };
            self.games.entry(month(at)).or_default().push(game);
        }
    }

    fn place(&mut self, club: &Club, entrant: &Entrant) -> usize {
        let member = club.member_for(&entrant.place);
        let place = member.map_or(&entrant.place, |member| &member.place);
        let visitor = place.holder.as_ref().map_or(Key::Entry(place.id), |holder| Key::Visitor(holder.id));
        let next = self.people.len();
        let index = *self.places.entry(place.member.map_or(visitor, Key::Member)).or_insert(next);
        self.people.extend((index == next).then(|| Rated {
            member: member.map(|member| member.id()).zip(place.name.clone()),
            typed: member.map_or(TypedRatings::from_start(entrant.rating), |member| member.typed_ratings.clone()),
        }));
        index
    }

    /// Replays every month, and returns the ratings that it ends with. `on_change` hears of each person whose rating a
    /// month has changed, with the time of their last game in it.
    fn replay(&self, now: Timestamp, mut on_change: impl FnMut(usize, RatingPoint)) -> Vec<Glicko2Rating> {
        let mut ratings: Vec<_> = self.people.iter().map(Rated::start).collect();
        let Some((&first, &last)) = self.games.keys().next().zip(self.games.keys().next_back()) else { return ratings };
        for period in first..=last.max(month(now)) {
            let is_now_due = |at: Timestamp| month(at).max(first) == period;
            let typed: Vec<_> =
                self.people.iter().map(|it| it.typed.later.iter().rfind(|(at, _)| is_now_due(*at))).collect();
            // What was typed after a game does not change how strong an opponent was in it.
            let strength = |person: usize, at| match typed[person] {
                Some(&(typed_at, rating)) if typed_at < at => {
                    Glicko2Rating { rating: rating.into(), ..ratings[person] }
                }
                _ => ratings[person],
            };
            let (mut results, mut changed_at) = (vec![Vec::new(); ratings.len()], vec![None; ratings.len()]);
            for &RatedGame { at, people, score, .. } in self.games.get(&period).into_iter().flatten() {
                for side in Side::BOTH {
                    let (own, opponent) = (people[side.index()], people[(!side).index()]);
                    if typed[own].is_none_or(|&(typed_at, _)| typed_at < at) {
                        let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][score.halves(side) as usize];
                        results[own].push((strength(opponent, at), outcome));
                        changed_at[own] = changed_at[own].max(Some(at));
                    }
                }
            }
            for (person, rating) in ratings.iter_mut().enumerate() {
                if let Some(&(at, typed)) = typed[person] {
                    rating.rating = typed.into();
                    on_change(person, RatingPoint { at, rating: rating.rating });
                }
                // A month with no games raises the deviation only once it is over.
                if period <= last || period < month(now) {
                    *rating = glicko2_rating_period(rating, &results[person], &Glicko2Config::new());
                }
                changed_at[person]
                    .into_iter()
                    .for_each(|at| on_change(person, RatingPoint { at, rating: rating.rating }));
            }
        }
        ratings
    }

    /// Returns the members' ratings, the highest first.
    pub fn ratings(&self, now: Timestamp) -> Vec<Rating> {
        let mut counts = vec![0; self.people.len()];
        self.games.values().flatten().flat_map(|game| game.people).for_each(|person| counts[person] += 1);
        let listed = |((person, rating), games): ((&Rated, Glicko2Rating), usize)| {
            let (member, name) = person.member.clone()?;
            Some(Rating { member, name, rating: rating.rating, deviation: rating.deviation, games })
        };
        let ratings = self.replay(now, |_, _| {});
        let mut list: Vec<_> = self.people.iter().zip(ratings).zip(counts).filter_map(listed).collect();
        list.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        list
    }

    /// A member's rating at the club's founding, and after each month that has changed it.
    pub fn graph(&self, club: &Club, member: MemberId, now: Timestamp) -> Vec<RatingPoint> {
        let Some(&own) = self.places.get(&Key::Member(member)) else { return Vec::new() };
        let mut points = Vec::new();
        self.replay(now, |person, point| points.extend((person == own).then_some(point)));
        let at = points.first().map_or(club.created_at, |first| first.at.min(club.created_at));
        points.insert(0, RatingPoint { at, rating: self.people[own].start().rating });
        points
    }

    /// The members who have played a rated challenge, from the top rung down. A newcomer starts at the foot, and whoever
    /// beats somebody above them takes that rung.
    pub fn ladder(&self) -> Vec<(MemberId, Name)> {
        let mut games: Vec<_> = self.games.values().flatten().filter(|game| game.is_challenge).collect();
        games.sort_by_key(|game| game.at);
        let mut rungs: Vec<usize> = Vec::new();
        for game in games {
            let [white, black] = game.people.map(|person| {
                rungs.iter().position(|&other| other == person).unwrap_or_else(|| {
                    rungs.push(person);
                    rungs.len() - 1
                })
            });
            match game.score {
                Score::Win(Side::White) if black < white => rungs[black..=white].rotate_right(1),
                Score::Win(Side::Black) if white < black => rungs[white..=black].rotate_right(1),
                _ => {}
            }
        }
        rungs.into_iter().filter_map(|person| self.people[person].member.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::tournament::Entry;
    use crate::domain::tournament::tests::{occasion, rule, started};

    /// A club of the match's first `count` players.
    fn club_of(tournament: &Tournament, count: usize) -> Club {
        let mut club = crate::domain::club::tests::club();
        club.set_members(&tournament.entries()[..count], occasion(0)).unwrap();
        club
    }

    fn ratings(club: &Club, tournament: &Tournament, day: u8) -> Vec<(String, u32, u32, usize)> {
        let (mut tournament, mut pool) = (tournament.clone(), Pool::default());
        for (entrant, member) in tournament.entrants.iter_mut().zip(&club.members) {
            entrant.place = member.place.clone();
        }
        pool.add(club, &tournament);
        let line = |it: &Rating| (it.name.as_str().to_owned(), it.rounded(), it.deviation.round() as u32, it.games);
        pool.ratings(occasion(day).at.now).iter().map(line).collect()
    }

    /// The figures are Glicko-2's for one game between two newcomers.
    #[test]
    fn ratings_follow_a_correction_and_leave_out_forfeits_and_visitors() {
        let mut tournament = started(System::Match { games: 2 }, 2);
        let club = club_of(&tournament, 2);
        rule(&mut tournament, 0, Score::Win(Side::White));
        rule(&mut tournament, 1, Score::Forfeit(Some(Side::White)));
        assert_eq!(ratings(&club, &tournament, 2), [("P1".into(), 1662, 290, 1), ("P2".into(), 1338, 290, 1)]);
        rule(&mut tournament, 0, Score::Win(Side::Black));
        assert_eq!(ratings(&club, &tournament, 2), [("P2".into(), 1662, 290, 1), ("P1".into(), 1338, 290, 1)]);
        // Seven idle months raise the deviation.
        assert_eq!(ratings(&club, &tournament, 250)[0], ("P2".into(), 1662, 292, 1));
        assert_eq!(ratings(&club_of(&tournament, 1), &tournament, 2), [("P1".into(), 1338, 290, 1)]);
    }

    #[test]
    fn a_present_rating_that_is_typed_in_counts_no_game_twice() {
        let mut tournament = started(System::Match { games: 2 }, 2);
        rule(&mut tournament, 0, Score::Win(Side::White));
        // In the game's own month, and in a later one.
        for day in [2, 40] {
            let mut club = club_of(&tournament, 2);
            let typed = |(member, rating): (&super::super::Member, u32)| Entry {
                rating: Some(rating),
                ..member.entry().unwrap()
            };
            let rows: Vec<_> = club.members.iter().zip([1662, 1338]).map(typed).collect();
            club.set_members(&rows, occasion(day)).unwrap();
            assert_eq!(Vec::from_iter(ratings(&club, &tournament, day).iter().map(|line| line.1)), [1662, 1338]);
        }
    }
}
