use super::*;
use crate::app::people::home::LeaveReport;
use crate::app::people::{addresses, erasure, home};
use crate::app::shared::positions::Setup;
use crate::domain::game::TimeControl::PerMove;
use crate::domain::game::{Action, ClockAction, DAY};
use crate::domain::refusal::Code;
use crate::rules::Side;

async fn choose(world: &World, choice: Notifications) {
    let patch = PersonPatch { notifications: Some(choice), ..PersonPatch::default() };
    people::patch(&world.app, world.home_at(ADA).await, &patch).await.unwrap();
}

#[tokio::test]
async fn only_a_known_address_gets_the_link_which_lists_by_urgency_and_expires() {
    let world = World::new().await;
    let finished = world.start(None, "f3 e5 g4 Qh4").await;
    let waiting = world.start(terms(PerMove { seconds: HOUR }), "e4 e5 d4").await;
    let free = world.start(None, "e4 e5").await;
    let slow = world.start(terms(PerMove { seconds: 9 * DAY }), "e4 e5").await;
    let urgent = world.start(terms(PerMove { seconds: DAY }), "e4 e5").await;
    for address in ["ADA@example.org", "ada+other@example.org", "cy@example.org"] {
        addresses::ask(&world.app, CLIENT, &Newcomer::parse("", [None, Some(address), None]).unwrap(), None)
            .await
            .unwrap();
    }
    assert!(world.mail("ada+other@example.org").await.is_empty() && world.mail("cy@example.org").await.is_empty());
    let mail = world.mail("ADA@example.org").await.concat();
    let grant = world
        .app
        .links
        .signer
        .verify_address(mail.split("/my-games/").nth(1).unwrap().lines().next().unwrap())
        .unwrap();
    let ada = addresses::enter(&world.app, grant, |_| true).await.unwrap()[0].grant();
    let listed: Vec<_> = home::list(&world.app, ada, 1).await.unwrap().seats.iter().map(|seat| seat.grant).collect();
    assert_eq!(listed, [urgent, slow, free, waiting, finished].map(|links| links.white));
    world.pass(DAY).await;
    assert_eq!(addresses::enter(&world.app, grant, |_| true).await.unwrap_err().code, Code::LinkRevoked);
}

#[tokio::test]
async fn a_digest_is_one_mail_for_all_games_and_holds_back_no_warning() {
    let world = World::new().await;
    let first = world.start(None, "e4").await;
    choose(&world, Notifications::Digest).await;
    let (later, fast) = (world.start(None, "d4").await, world.start(terms(PerMove { seconds: 8 * HOUR }), "c4").await);
    for links in [first, later, fast] {
        world.play(links, "e6").await;
    }
    world.pass(7 * HOUR).await;
    assert_eq!(world.headlines(ADA).await, ["Reminder: you have 2 hours left to move against Bo."]);
    world.pass(11 * HOUR - 1).await;
    assert!(world.mail(ADA).await.is_empty());
    world.pass(9 * DAY).await;
    let mail = world.mail(ADA).await;
    assert!(mail.len() == 1 && mail[0].starts_with("News in 3 of your games"), "{mail:?}");
    assert_eq!((mail[0].matches("Bo played 1... e6").count(), mail[0].matches("ran out of time").count()), (2, 1));
    assert!(mail[0].contains(&world.app.links.game(later.white)));
}

#[tokio::test]
async fn an_addresss_choice_shows_only_to_its_owner_and_none_still_brings_links() {
    let world = World::new().await;
    let links = world.start(None, "e4").await;
    choose(&world, Notifications::None).await;
    world.play(links, "e5").await;
    let player = Newcomer::parse("", [None, Some(ADA), None]).unwrap();
    let new = NewGame {
        note: None,
        setup: Setup::default(),
        terms: None,
        side: SideChoice::Both,
        player,
        opponent: Newcomer::default(),
    };
    let stranger = games::create(&world.app, PERMIT, new, None).await.unwrap().own;
    assert_eq!(world.headlines(ADA).await, ["Here is your link to your Chess game."]);
    assert_eq!(seats::report(&world.app, stranger).await.unwrap().notifications, Notifications::EveryMove);
    assert_eq!(seats::report(&world.app, links.white).await.unwrap().notifications, Notifications::None);
}

#[tokio::test]
async fn leave_for_all_takes_what_each_game_has() {
    let world = World::new().await;
    let with_leave = |days| Terms::new(Some(PerMove { seconds: DAY }), None, Some(days * DAY)).unwrap();
    for terms in [with_leave(30), with_leave(2), with_leave(0), None] {
        world.start(terms, "e4 e5").await;
    }
    let reports =
        home::take_leave(&world.app, world.home_at(ADA).await, ClockAction::Leave(Some(7 * DAY))).await.unwrap();
    let days = |report: &LeaveReport| {
        report.seat.game().leave_until(Side::White).map(|until| until.duration_since(world.app.now()).as_hours() / 24)
    };
    let mut taken: Vec<_> = reports.iter().map(|report| (days(report), report.refusal.is_some())).collect();
    taken.sort();
    assert_eq!(taken, [(None, true), (Some(2), false), (Some(7), false)]);
}

#[tokio::test]
async fn erasing_leaves_no_trace_in_the_database_or_its_log_and_the_game_goes_on() {
    let world = World::new().await;
    let links = world.start(None, "e4").await;
    let patch = crate::domain::game::SeatPatch::parse([Some("Ada Lovelace"), None, None], None)
        .unwrap()
        .with_notes(Some("my plans"))
        .unwrap();
    let once = IdempotencyKey::new(&[b'k'; 16], "seat", None, b"").unwrap();
    seats::change(&world.app, CLIENT, links.white, patch, Some(&once)).await.unwrap();
    world.play(links, "e5").await;
    assert_eq!(erasure::erase(&world.app, world.home_at(ADA).await).await.unwrap().seats, 1);
    // While the server runs, as a thief or a backup would find them.
    let bytes = ["test.db", "test.db-wal"].map(|name| std::fs::read(world.home.path().join(name)).unwrap()).concat();
    let file = String::from_utf8_lossy(&bytes);
    assert_eq!([ADA, "Lovelace", "my plans", BO].map(|text| file.contains(text)), [false, false, false, true]);
    assert_eq!(world.act(links.white, Action::Resign).await.err(), Some(Code::LinkRevoked));
    assert!(world.act(links.black, Action::Resign).await.is_ok());
}
