//! Groups and knock-outs, played to their end with random results and withdrawals.

use super::*;

/// Gives every game a result, withdrawing a player now and then, until the tournament is over.
fn play_out(tournament: &mut Tournament, seed: u64) {
    let mut dice = fastrand::Rng::with_seed(seed);
    while let Some(index) = tournament.pairings.iter().position(|pairing| pairing.result().is_none()) {
        if dice.u8(..12) == 0 {
            let player = Some(dice.u32(1..=tournament.field.len() as u32));
            organise(tournament, Withdraw { player, annuls: false, note: None }).unwrap();
        }
        // The game of somebody who has withdrawn ends as the tournament instructs it.
        let forfeit = tournament.instruction(index, "").end.map(Score::of);
        let played = [Score::Win(Side::White), Score::Win(Side::Black), Score::Draw, Score::Draw][dice.usize(..4)];
        rule(tournament, index, forfeit.unwrap_or(played));
    }
    assert_eq!(tournament.status(), Status::Finished);
}

/// How many games a player has in stages that began after they withdrew.
fn games_after_leaving(tournament: &Tournament, player: usize) -> usize {
    let left = tournament.log.iter().position(|entry| entry.act == Act::Withdrawn(tournament.field[player]));
    let Some(left) = left else { return 0 };
    // A later stage is paired once each game before it has a result, so a stage with no ruling before then is later.
    let is_ruled = |entry: &LogEntry, index| matches!(entry.act, Act::Ruled { game, .. } if game == index);
    let open_then =
        (0..tournament.pairings.len()).find(|&index| !tournament.log[..left].iter().any(|it| is_ruled(it, index)));
    let round_then = open_then.map_or(u32::MAX - 2, |index| tournament.pairings[index].round);
    let is_later = |pairing: &Pairing| match tournament.format.system {
        System::Knockout => pairing.round.div_ceil(2) > round_then.div_ceil(2),
        _ => {
            tournament.is_in_final(pairing)
                && open_then.is_some_and(|it| !tournament.is_in_final(&tournament.pairings[it]))
        }
    };
    tournament.pairings_of(player).filter(|(_, pairing)| is_later(pairing)).count()
}

fn assert_ranks_everybody_once(tournament: &Tournament) {
    let standings = tournament.standings();
    assert_eq!(standings.iter().map(|it| it.player).collect::<HashSet<_>>().len(), tournament.field.len());
    assert!(standings.len() == tournament.field.len() && standings.is_sorted_by_key(|it| it.rank));
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_knock_out_halves_its_field_until_one_is_left(players in 2..=21_usize, seed: u64) {
        let mut tournament = started(System::Knockout, players);
        let first = tournament.bracket().remove(0);
        let byes: HashSet<_> = first.iter().filter(|tie| tie.games.is_empty()).flat_map(|tie| tie.verdict.winner()).collect();
        prop_assert_eq!(byes, (0..players.next_power_of_two() - players).collect());
        play_out(&mut tournament, seed);

        let bracket = tournament.bracket();
        prop_assert_eq!(bracket.iter().flatten().map(|tie| tie.games.len()).sum::<usize>(), tournament.pairings.len());
        for (ties, next) in bracket.iter().zip(&bracket[1..]) {
            prop_assert!(ties.iter().map(|tie| tie.verdict.winner()).eq(next.iter().flat_map(|tie| tie.players)));
        }
        for tie in bracket.iter().flatten() {
            prop_assert!(tie.verdict != Verdict::Open && [0, 2, 4].contains(&tie.games.len()));
            let [Some(one), Some(other)] = tie.players else { continue };
            let whites = tie.games.iter().filter(|&&game| tournament.pairings[game].players[0] == one).count();
            prop_assert_eq!(2 * whites, tie.games.len());
            if tie.halves[0] != tie.halves[1] {
                prop_assert_eq!(tie.verdict.winner(), Some(if tie.halves[0] > tie.halves[1] { one } else { other }));
            } else if [one, other].iter().all(|&player| !tournament.player(player).has_withdrawn()) {
                prop_assert_eq!((tie.games.len(), tie.verdict.winner()), (4, Some(one.min(other))));
            }
        }
        prop_assert!((0..players).all(|player| games_after_leaving(&tournament, player) == 0));
        assert_ranks_everybody_once(&tournament);
        if let Some(champion) = tournament.champion() {
            let standings = tournament.standings();
            prop_assert_eq!((standings[0].player, standings[0].rank, standings[1].rank), (champion, 1, 2));
        }
    }

    #[test]
    fn the_best_of_each_group_who_are_still_there_play_the_final(
        groups in 2..=4_usize, size in 3..=5_u32, missing in 0..2_usize, qualifiers in 1..=2_u32, seed: u64,
    ) {
        let players = groups * size as usize - missing;
        let qualifiers = qualifiers.min(size - 1 - missing as u32);
        let mut tournament = started(System::Groups { size, qualifiers, cycles: 1 }, players);
        play_out(&mut tournament, seed);

        let sections = tournament.sections();
        let members = |section: &Section| section.standings.iter().map(|it| it.player).collect::<Vec<_>>();
        let finalists = sections.iter().find(|section| section.stage == Stage::Final).map(members).unwrap_or_default();
        let mut games = 0;
        for section in &sections {
            let own = members(section);
            let is_own = |pairing: &&Pairing| own.contains(&pairing.players[0]) && tournament.is_of_stage(pairing, section.stage);
            let pairs: HashSet<_> = tournament.pairings.iter().filter(is_own).map(|it| (it.players.iter().min(), it.players.iter().max())).collect();
            prop_assert_eq!(pairs.len(), own.len() * (own.len() - 1) / 2);
            games += pairs.len();
            if section.stage != Stage::Final && !finalists.is_empty() {
                let through = own.iter().filter(|player| finalists.contains(player)).count();
                let last = own.iter().rposition(|player| finalists.contains(player)).filter(|_| through == qualifiers as usize);
                let mut passed_over = own[..last.unwrap_or(own.len())].iter().filter(|player| !finalists.contains(player));
                prop_assert!(through <= qualifiers as usize && passed_over.all(|&it| tournament.player(it).has_withdrawn()));
                prop_assert_eq!(own.iter().filter(|&&seed| seed < groups).count(), 1);
            }
        }
        prop_assert_eq!(games, tournament.pairings.len());
        prop_assert!((0..players).all(|player| games_after_leaving(&tournament, player) == 0));
        prop_assert!(tournament.standings().iter().map(|it| it.player).take(finalists.len()).eq(finalists.iter().copied()));
        assert_ranks_everybody_once(&tournament);
    }
}

#[test]
fn groups_are_seeded_in_a_snake() {
    let tournament = started(System::Groups { size: 3, qualifiers: 1, cycles: 1 }, 9);
    let seeds = |section: &Section| section.standings.iter().map(|it| it.player + 1).collect::<Vec<_>>();
    assert_eq!(tournament.sections().iter().map(seeds).collect::<Vec<_>>(), [[1, 6, 7], [2, 5, 8], [3, 4, 9]]);
}

#[test]
fn a_corrected_final_that_is_level_goes_on_and_an_earlier_round_stays_as_it_was() {
    let mut tournament = started(System::Knockout, 3);
    for index in 0..4 {
        rule(&mut tournament, index, Score::Win(Side::BOTH[index % 2]));
    }
    assert_eq!(tournament.winners(), [Some("P1")]);
    rule(&mut tournament, 0, Score::Win(Side::Black));
    assert_eq!((tournament.status(), tournament.bracket()[0][1].verdict), (Status::Finished, Verdict::GoesOn(1)));
    assert_eq!(organise(&mut tournament, Reinstate { game: 1, seconds: None, note: None }), Err(Code::NotAllowed));
    rule(&mut tournament, 2, Score::Win(Side::Black));
    assert_eq!((tournament.status(), tournament.pairings.len()), (Status::Running, 6));
}

#[test]
fn the_two_further_games_count_only_while_the_first_two_are_level() {
    let mut tournament = started(System::Knockout, 2);
    for (index, score) in [
        (0, Score::Draw),
        (1, Score::Draw),
        (0, Score::Win(Side::Black)),
        (2, Score::Win(Side::White)),
        (3, Score::Draw),
    ] {
        rule(&mut tournament, index, score);
    }
    assert_eq!(tournament.winners(), [Some("P2")]);
}

#[test]
fn the_next_stage_waits_three_days_for_the_organiser_after_a_game_that_nobody_came_to() {
    for system in [System::Knockout, System::Groups { size: 2, qualifiers: 1, cycles: 2 }] {
        let mut waiting = started(system, 4);
        for index in 0..4 {
            let pairing = &mut waiting.pairings[index];
            let score = pairing.side_of(0).map_or(Score::Forfeit(None), Score::Win);
            (pairing.played, pairing.ended) = (Some(score), Some((occasion(1).at.now, pairing.players)));
        }
        waiting.advance(occasion(3).at);
        assert_eq!((waiting.status(), waiting.due_at()), (Status::Running, Some(occasion(4).at.now)));

        let [mut mended, mut hurried, mut left] = [waiting.clone(), waiting.clone(), waiting];
        organise(&mut mended, Reinstate { game: 2, seconds: None, note: None }).unwrap();
        organise(&mut hurried, PublishRound).unwrap();
        left.advance(occasion(4).at);
        assert_eq!(mended.pairings[1].result(), None);
        for tournament in [hurried, left] {
            assert!(tournament.status() == Status::Finished || tournament.pairings.len() > 4);
        }
    }
}

#[test]
fn an_organisers_bye_pairs_a_waiting_round_anew_with_no_more_mail_or_time() {
    let mut swiss = open(System::Swiss { rounds: 2 }, 5);
    swiss.format.reviews_rounds = true;
    organise(&mut swiss, Start).unwrap();
    let mut mail = swiss.act(swiss.grant(TournamentRole::Organiser), &GiveBye { player: 1 }, occasion(2)).unwrap();
    mail.extend(swiss.advance(occasion(2).at));
    let draft = swiss.draft.unwrap();
    assert_eq!((mail.len(), draft.goes_out_at, draft.bye), (0, occasion(4).at.now, None));
    assert!(!draft.games.as_flattened().contains(&0));
}
