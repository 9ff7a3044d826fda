//! Who has a seat. Random people pass links and addresses around, and nobody may end up with a seat that they were
//! not given.

use jiff::SignedDuration;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::app::view::{BriefView, GameView};
use crate::domain::player::PlayerId;
use crate::rules::tests::{played, seeded};

fn address(person: usize) -> Address {
    Address::stored(format!("person{person}@example.org"))
}

fn id(person: usize) -> PlayerId {
    address(person).id().into()
}

fn fresh(step: usize) -> Moment {
    Moment { now: moment(0).now + SignedDuration::from_hours(12 * step as i64), ..moment(step as u8) }
}

/// Ada and Bo have their seats, and neither has an address.
fn unaddressed() -> (Game, Grant, Grant) {
    let (game, _) = Game::create(
        Uuid::from_u128(7),
        played("chess", None, ""),
        None,
        Some(Side::White),
        Default::default(),
        fresh(0),
    );
    let invitation = game.grant(Role::Invitation).unwrap();
    let (game, _) = game.after(|game| game.join(invitation, Occupant::default(), None, fresh(1))).unwrap();
    let [white, black] = Side::BOTH.map(|side| game.grant(Role::Seat(side)).unwrap());
    (game, white, black)
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn no_player_gets_a_link_that_they_were_not_given(
        steps in prop::collection::vec((0..3_usize, 0..10_u8, any::<Index>(), 0..3_usize), 1..80),
    ) {
        let (mut game, white, black) = unaddressed();
        // The links that each person has been handed or mailed.
        let mut given = [vec![white], vec![black], vec![game.grant(Role::Spectator).unwrap()]];
        for (step, (person, kind, choice, other)) in steps.into_iter().enumerate() {
            let (link, at) = (*choice.get(&given[person]), fresh(step + 2));
            let with_address = || Occupant { address: Some(address(other)), ..Occupant::default() };
            let changed = game.after(|game| match kind {
                0 | 1 => game.hold(link, id(person)),
                2 => game.rotate(link, None, at),
                3 => game.change_seat(link, SeatPatch { address: Some(Some(address(other))), ..Default::default() }, at),
                4 => game.change_seat(link, SeatPatch { address: Some(None), ..Default::default() }, at),
                5 => game.reissue(link, ReissueAction::Ask, at),
                6 => game.reissue(link, ReissueAction::Complete, at),
                7 => game.join(link, Occupant { holders: vec![id(person)], ..Occupant::default() }, None, at),
                8 => game.invite(link, with_address(), None, at),
                _ => Ok(Vec::new()),
            });
            if let Ok((next, _)) = changed {
                let handed = match kind {
                    2..=4 => link.role.viewer().side().map(Role::Seat),
                    6 | 8 => Some(Role::Invitation),
                    7 => game.open_seat().map(Role::Seat),
                    _ => None,
                };
                game = next;
                given[person].extend(handed.and_then(|role| game.grant(role)));
            }
            if kind == 9 {
                given[other].push(link);
            }
            for (person, side) in (0..3).flat_map(|person| Side::BOTH.map(|side| (person, side))) {
                if game.seat(side).address() == Some(&address(person)) {
                    given[person].extend(game.grant(Role::Mailed(side)));
                }
                // Homes, streams and hooks all get their links from here.
                let found = game.grant_of(id(person), side);
                prop_assert!(found.is_none_or(|link| given[person].contains(&link) && game.player(link) == Ok(side)));
                prop_assert_eq!(found.is_some(), game.players_of(side).contains(&id(person)));
            }
            let views = [Viewer::Player(Side::White), Viewer::Player(Side::Black), Viewer::Spectator].map(|viewer| {
                let full = GameView::new(&game, &game.history, viewer, &Default::default());
                serde_json::to_string(&(full, BriefView::new(&game, viewer, None))).unwrap()
            });
            prop_assert!(!views.concat().contains("example.org"));
        }
    }
}

#[test]
fn every_write_through_the_old_link_ends_the_notice() {
    let (game, white, black) = unaddressed();
    let (game, _) = game.after(|game| game.act(white, &Action::Move(order("e4")), None, fresh(2))).unwrap();
    let (noticed, _) = game.after(|game| game.reissue(white, ReissueAction::Ask, fresh(2))).unwrap();
    let at = fresh(3);
    let writes: [&dyn Fn(&mut Game) -> Decision; 7] = [
        &|game| game.act(black, &Action::Move(order("e5")), None, at),
        &|game| game.act(black, &Action::Draw(DrawAction::Offer), None, at),
        &|game| game.change_seat(black, SeatPatch::default(), at),
        &|game| game.rotate(black, None, at),
        &|game| game.mark_read(black, 0),
        &|game| game.hold(black, id(0)),
        &|game| game.reissue(black, ReissueAction::Cancel, at),
    ];
    for (index, write) in writes.into_iter().enumerate() {
        assert_eq!(noticed.after(write).unwrap().0.reissue_notice, None, "{index}");
    }
    let complete = |hours| {
        let at = Moment { now: fresh(2).now + SignedDuration::from_hours(hours), ..at };
        noticed.after(|game| game.reissue(white, ReissueAction::Complete, at))
    };
    assert!(complete(71).is_err());
    assert!(complete(72).unwrap().0.viewer(black).is_err());
}
