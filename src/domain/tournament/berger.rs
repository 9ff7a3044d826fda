//! The Berger tables, by which everybody meets everybody.

/// Each round's games, White first, between players who are counted from 0. In an odd field, one of them rests.
pub fn rounds(players: usize, cycles: u32) -> Vec<Vec<[usize; 2]>> {
    let size = players.next_multiple_of(2);
    // The last player stays in place, and the others go round.
    let last = size.saturating_sub(1);
    let round = |index: usize| {
        let pivot = index * size / 2 % last;
        let first = if index.is_multiple_of(2) { [pivot, last] } else { [last, pivot] };
        let others = (1..size / 2).map(|step| [(pivot + step) % last, (pivot + last - step) % last]);
        [first].into_iter().chain(others).filter(|game| !game.contains(&players)).collect::<Vec<_>>()
    };
    let mut rounds: Vec<_> = (0..last).map(round).collect();
    if cycles > 1 {
        let reversed = |games: &Vec<[usize; 2]>| games.iter().map(|&[white, black]| [black, white]).collect();
        let second: Vec<_> = rounds.iter().map(reversed).collect();
        // Without this swap, two players would have one colour three times running.
        if last > 1 {
            rounds.swap(last - 2, last - 1);
        }
        rounds.extend(second);
    }
    rounds
}
