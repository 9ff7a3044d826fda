//! Which of a club's tournaments can have a next season, and what that is called.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::domain::names::Name;
use crate::domain::people::MemberId;
use crate::domain::tournament::{System, Tournament};

fn members_in(tournament: &Tournament) -> HashSet<MemberId> {
    tournament.field.iter().filter_map(|&id| tournament.entrant(id).place.member).collect()
}

/// A season that was set up by hand is known by its name and its players. "Division 2" has other players.
fn follows(later: &Tournament, earlier: &Tournament) -> bool {
    let keeps_most = || {
        let names: HashSet<_> = later.entrants.iter().map(|entrant| entrant.name()).collect();
        2 * earlier.field.iter().filter(|&&id| names.contains(&earlier.entrant(id).name())).count()
            >= earlier.field.len()
    };
    match later.follows {
        Some(id) => id == earlier.id,
        None => later.id != earlier.id && later.name == next_name(&earlier.name) && keeps_most(),
    }
}

/// Returns the tournaments that no later one follows, of those given newest first. The club's main event leads: it is
/// one of the larger, a series goes before a single event, and then the larger and the newer go first.
pub fn latest_of_each<'a>(all: &[&'a Tournament]) -> Vec<&'a Tournament> {
    let has_next = |earlier: &Tournament| all.iter().any(|later| follows(later, earlier));
    let mut latest: Vec<_> = all.iter().copied().filter(|tournament| !has_next(tournament)).collect();
    let most_players = latest.iter().map(|tournament| tournament.field.len()).max().unwrap_or(0);
    latest.sort_by_cached_key(|tournament| {
        let is_small = 3 * tournament.field.len() < 2 * most_players;
        let is_match = matches!(tournament.format.system, System::Match { .. } | System::TeamMatch { .. });
        (is_match, is_small, !all.iter().any(|earlier| follows(tournament, earlier)), Reverse(tournament.field.len()))
    });
    latest
}

/// The name of an event's next season. Where its number tells it from another of the club's events, as in
/// "Division 1", the season is counted after that.
pub fn name_after(last: &Tournament, all: &[&Tournament]) -> Name {
    let is_beside = |other: &&Tournament| {
        let is_neighbour = other.name == next_name(&last.name) || last.name == next_name(&other.name);
        other.id != last.id && is_neighbour && !follows(last, other)
    };
    let counted = all.iter().any(is_beside).then(|| Name::parse(&format!("{} (2)", last.name.as_str())).ok()?);
    counted.flatten().unwrap_or_else(|| next_name(&last.name))
}

/// The members who play in a division beside `main`: an event of the same game and system, with none of its players.
pub fn in_other_divisions(main: &Tournament, latest: &[&Tournament]) -> HashSet<MemberId> {
    let own = members_in(main);
    let is_alike =
        |it: &&&Tournament| (&it.format.variant, it.format.system) == (&main.format.variant, main.format.system);
    latest
        .iter()
        .filter(is_alike)
        .map(|it| members_in(it))
        .filter(|others| others.is_disjoint(&own))
        .flatten()
        .collect()
}

/// Raises the year in a name, or else its last number. "Spring cup" is followed by "Spring cup 2", and an age group such
/// as "U12" stays.
pub fn next_name(name: &Name) -> Name {
    let text = name.as_str();
    // Both years of "2026/27" are one run.
    let runs = text.split(|c: char| !c.is_ascii_digit() && !matches!(c, '/' | '-' | '–'));
    let runs = runs.map(|run| run.trim_matches(|c: char| !c.is_ascii_digit())).filter(|run| !run.is_empty());
    let runs = runs.filter_map(|run| Some((text.as_bytes().element_offset(run.as_bytes().first()?)?, run)));
    let is_year = |run: &str| run.bytes().take_while(u8::is_ascii_digit).count() == 4;
    let found =
        runs.filter(|&(start, run)| is_year(run) || !text[..start].ends_with('U')).max_by_key(|&(_, run)| is_year(run));
    let next = match found {
        Some((start, run)) => format!("{}{}{}", &text[..start], raise(run), &text[start + run.len()..]),
        None => format!("{text} 2"),
    };
    Name::parse(&next).ok().flatten().unwrap_or(name.clone())
}

/// Adds one to each number of a run such as "9" or "1999/00".
fn raise(run: &str) -> String {
    let is_separator = |c: char| !c.is_ascii_digit();
    let step = |part: &str| {
        let digits = part.trim_end_matches(is_separator);
        let next = digits.parse::<u32>().ok().map(|number| match number {
            99 if run.contains(is_separator) => "00".into(),
            _ => format!("{:01$}", u64::from(number) + 1, digits.len()),
        });
        next.unwrap_or(digits.into()) + &part[digits.len()..]
    };
    run.split_inclusive(is_separator).map(step).collect()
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
        let names = ["Winter 2027, Division 1", "Cup 3 (U12)", "Derby 99/00"];
        assert_eq!(names.map(next), ["Winter 2028, Division 1", "Cup 4 (U12)", "Derby 00/01"]);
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
