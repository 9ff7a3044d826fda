use super::*;
use crate::app::people::forgetting::{ForgetAfter, sweep};
use crate::app::people::holdings;
use crate::domain::address::Address;
use crate::domain::game::DAY;

impl World {
    async fn forgetting_after(self, days: i64) -> Self {
        let forget_after = Some(ForgetAfter(SignedDuration::from_hours(24 * days)));
        self.restart_as(SiteInfo { forget_after, ..SiteInfo::default() }, 1).await
    }

    /// Gives the headlines of the mail that the sweep at their end sends to Ada.
    async fn sweep_after(&self, days: u32) -> Vec<String> {
        self.pass(days * DAY).await;
        self.forget_mail().await;
        sweep(&self.app).await.unwrap();
        self.headlines(ADA).await
    }

    async fn has(&self, links: MailedLinks) -> bool {
        self.app.load(links.white.game).await.is_ok()
    }
}

const NO_MAIL: [&str; 0] = [];

#[tokio::test]
async fn an_abandoned_game_goes_after_its_notice_and_a_move_keeps_it() {
    let world = World::new().await.forgetting_after(100).await;
    let (left, resumed) = (world.start(None, "e4").await, world.start(None, "d4").await);
    let timed = world.start(terms(TimeControl::PerMove { seconds: 300 * DAY }), "c4 c5").await;
    assert_eq!(world.sweep_after(85).await, NO_MAIL);

    let notices = world.sweep_after(2).await;
    assert_eq!(notices.len(), 2);
    assert!(notices[0].starts_with("This game will be deleted on 2027-04-12"), "{notices:?}");
    assert_eq!(world.play(resumed, "d5").await.forget_at, None);
    assert_eq!(world.sweep_after(13).await, NO_MAIL);
    assert!(world.has(left).await);

    world.sweep_after(1).await;
    assert_eq!([world.has(left).await, world.has(resumed).await, world.has(timed).await], [false, true, true]);
}

#[tokio::test]
async fn what_is_old_already_gets_its_whole_notice_and_turning_it_off_withdraws_that() {
    let world = World::new().await;
    let game = world.start(None, "e4").await;
    assert_eq!(world.sweep_after(1000).await, NO_MAIL);

    let world = world.forgetting_after(100).await;
    assert_eq!(world.sweep_after(0).await.len(), 1);
    world.sweep_after(13).await;
    let world = world.restart_after(1).await;
    world.sweep_after(5).await;
    assert_eq!(world.game(game).await.forget_at, None);
}

#[tokio::test]
async fn an_idle_address_is_forgotten_after_one_notice_unless_its_owner_keeps_it() {
    let world = World::new().await.forgetting_after(100).await;
    let games = [world.start(None, "f3 e5 g4 Qh4").await, world.start(None, "g4 e5 f3 Qh4").await];
    assert_eq!(world.sweep_after(87).await, ["Your address will be forgotten"]);
    holdings::claim_all(&world.app, CLIENT, world.home_at(BO).await, &[]).await.unwrap();

    assert_eq!(world.sweep_after(14).await, NO_MAIL);
    for links in games {
        let game = world.game(links).await;
        assert_eq!(Side::BOTH.map(|side| game.seat(side).address().map(Address::as_str)), [None, Some(BO)]);
        assert_eq!((game.seat(Side::White).name().unwrap().as_str(), game.ply()), ("Ada", 4));
    }
}

#[tokio::test]
async fn a_new_game_keeps_an_address_in_its_old_games_too() {
    let world = World::new().await.forgetting_after(100).await;
    let old = world.start(None, "f3 e5 g4 Qh4").await;
    assert_eq!(world.sweep_after(87).await.len(), 1);
    world.start(None, "f3 e5 g4 Qh4").await;
    assert_eq!(world.sweep_after(20).await, NO_MAIL);
    assert!(world.game(old).await.seat(Side::White).address().is_some());
    assert_eq!(world.sweep_after(70).await.len(), 1, "the next notice is a new one");
}
