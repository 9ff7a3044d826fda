//! Which of a club's tournaments can have a next season, and what that is called.

use crate::domain::names::Name;
use crate::domain::tournament::{System, Tournament};

/// Returns the tournaments that no later one follows, of those given newest first. The club's main event leads: it is
/// one of the larger, a series goes before a single event, and then the newer before the older.
pub fn latest_of_each<'a>(all: &[&'a Tournament]) -> Vec<&'a Tournament> {
    let follows = |later: &Tournament, earlier: &Tournament| {
        later.follows == Some(earlier.id) || later.id != earlier.id && later.name == next_name(&earlier.name)
    };
    let has_next = |earlier: &Tournament| all.iter().any(|later| follows(later, earlier));
    let mut latest: Vec<_> = all.iter().copied().filter(|tournament| !has_next(tournament)).collect();
    let most_players = latest.iter().map(|tournament| tournament.field.len()).max().unwrap_or(0);
    latest.sort_by_cached_key(|tournament| {
        let is_small = 3 * tournament.field.len() < 2 * most_players;
        let is_match = matches!(tournament.format.system, System::Match { .. } | System::TeamMatch { .. });
        (is_match, is_small, !all.iter().any(|earlier| follows(tournament, earlier)))
    });
    latest
}

/// "Winter league 2027" is followed by "Winter league 2028", and "Spring cup" by "Spring cup 2".
pub fn next_name(name: &Name) -> Name {
    let text = name.as_str();
    let is_digit = |c: char| c.is_ascii_digit();
    let next = |run: &str| run.parse::<u32>().ok().map(|number| format!("{:01$}", u64::from(number) + 1, run.len()));
    let Some(end) = text.rfind(is_digit).map(|last| last + 1) else {
        return Name::parse(&format!("{text} 2")).ok().flatten().unwrap_or(name.clone());
    };
    // Both years of "2026/27" are increased.
    let start = text[..end].trim_end_matches(|c| is_digit(c) || matches!(c, '/' | '-' | '–')).len();
    let step = |part: &str| {
        let digits = part.trim_end_matches(|c| !is_digit(c));
        next(digits).unwrap_or(digits.into()) + &part[digits.len()..]
    };
    let numbers: String = text[start..end].split_inclusive(|c| !is_digit(c)).map(step).collect();
    Name::parse(&format!("{}{numbers}{}", &text[..start], &text[end..])).ok().flatten().unwrap_or(name.clone())
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;
    use crate::domain::tournament::tests::started;

    #[test]
    fn a_season_is_named_after_the_last() {
        let next = |name: &str| next_name(&Name::stored(name.into())).as_str().to_owned();
        let names = ["Cup", "Cup 9", "League 2026/27 (A)", "2027年春季赛", "Open-09"];
        assert_eq!(names.map(next), ["Cup 2", "Cup 10", "League 2027/28 (A)", "2028年春季赛", "Open-10"]);
    }

    #[test]
    fn a_side_event_is_not_taken_for_the_season() {
        let event = |id: u128, name: &str, system, players| Tournament {
            id: Uuid::from_u128(id),
            name: Name::stored(name.into()),
            ..started(system, players)
        };
        let league = System::RoundRobin { cycles: 1 };
        let newest_first = [
            event(1, "Play-off", System::Match { games: 2 }, 2),
            event(2, "Juniors", league, 4),
            event(3, "Cup", System::Knockout, 12),
            event(4, "League 2", league, 10),
            event(5, "League 1", league, 12),
        ];
        let latest = latest_of_each(&Vec::from_iter(&newest_first));
        assert_eq!(
            Vec::from_iter(latest.iter().map(|it| it.name.as_str())),
            ["League 2", "Cup", "Juniors", "Play-off"]
        );
    }
}
