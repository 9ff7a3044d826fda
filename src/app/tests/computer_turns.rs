use super::*;
use crate::app::shared::positions::Setup;
use crate::domain::game::{Action, Consent, DAY, DrawAction, Terms, TimeControl};
use crate::domain::refusal::Code;
use crate::rules::Reason;
use crate::text::Language;

/// White is a person unless it has a level.
async fn start(world: &World, fen: Option<&str>, levels: [Option<u32>; 2]) -> Result<MailedLinks, Code> {
    let [player, opponent] =
        levels.map(|level| Newcomer::default().or_computer("", level, &Language::default()).unwrap());
    let new = NewGame {
        note: None,
        setup: Setup { fen, ..Setup::default() },
        terms: None,
        side: SideChoice::Both,
        player,
        opponent,
    };
    let issued = games::create(&world.app, PERMIT, new, None).await.map_err(|refusal| refusal.code)?;
    Ok(MailedLinks { white: issued.own, black: issued.others[0] })
}

async fn let_it_act(world: &World, links: MailedLinks) -> Game {
    for (game, _) in world.app.store.computer_turns(1).await.unwrap() {
        computer::take_turn(&world.app, game).await.unwrap();
    }
    world.game(links).await
}

#[tokio::test]
async fn a_turn_that_is_owed_survives_a_restart_and_goes_before_two_computers() {
    let world = World::new().await;
    start(&world, None, [Some(1), Some(1)]).await.unwrap();
    world.jump(SignedDuration::from_secs(60));
    let links = start(&world, None, [None, Some(2)]).await.unwrap();
    world.play(links, "e4").await;
    assert_eq!(world.act(links.black, Action::Move(order("e5"))).await.err(), Some(Code::NotAllowed));
    let world = world.restart_after(60).await;
    assert_eq!(let_it_act(&world, links).await.ply(), 2);
}

#[tokio::test]
async fn it_takes_a_draw_only_when_it_stands_worse_and_allows_takebacks_and_rematches() {
    let world = World::new().await;
    for (fen, reason) in [
        (None, None),
        (Some("r3k3/8/8/8/8/8/8/4K3 w - - 0 1"), None),
        (Some("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"), Some(Reason::Agreement)),
    ] {
        for level in [2, 6] {
            let links = start(&world, fen, [None, Some(level)]).await.unwrap();
            world.act(links.white, Action::Draw(DrawAction::Offer)).await.unwrap();
            let game = let_it_act(&world, links).await;
            assert_eq!((game.draw_offer, game.outcome().map(|outcome| outcome.reason)), (None, reason));
        }
    }
    let links = start(&world, None, [None, Some(1)]).await.unwrap();
    world.play(links, "f3").await;
    let_it_act(&world, links).await;
    world.act(links.white, Action::Takeback(Consent::Offer)).await.unwrap();
    assert_eq!(let_it_act(&world, links).await.ply(), 0);
    world.act(links.white, Action::Resign).await.unwrap();
    rematch::answer(&world.app, CLIENT, links.white, Consent::Offer, None).await.unwrap();
    let_it_act(&world, links).await;
    let own = rematch::onward(&world.app, links.white).await.unwrap().unwrap();
    assert_eq!(let_it_act(&world, MailedLinks { white: own, black: own }).await.ply(), 1);
}

#[tokio::test]
async fn games_of_two_computers_are_capped() {
    let world = World::new().await;
    let started = futures_util::future::join_all((0..250).map(|_| start(&world, None, [Some(1); 2]))).await;
    assert_eq!(start(&world, None, [Some(1); 2]).await.err(), Some(Code::RateLimited));
    world.act(started[0].unwrap().white, Action::Abort).await.unwrap();
    assert!(start(&world, None, [Some(1); 2]).await.is_ok());
}

#[tokio::test]
async fn it_does_not_lose_on_time_while_it_waits_for_a_thinker() {
    let world = World::new().await;
    let opponent = Newcomer::default().or_computer("", Some(1), &Language::default()).unwrap();
    let terms = Terms::new(Some(TimeControl::PerMove { seconds: 5 }), None, None).unwrap();
    let new = NewGame {
        note: None,
        setup: Setup::default(),
        terms,
        side: SideChoice::Both,
        player: Newcomer::default(),
        opponent,
    };
    let issued = games::create(&world.app, PERMIT, new, None).await.unwrap();
    let links = MailedLinks { white: issued.own, black: issued.others[0] };
    world.play(links, "Nf3").await;
    let_it_act(&world, links).await;
    world.play(links, "Ng1").await;
    world.pass(DAY).await;
    let game = let_it_act(&world, links).await;
    assert_eq!((game.ply(), game.outcome()), (4, None));
}
