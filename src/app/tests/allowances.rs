//! The caps on mail: they stop spam, and not games.

use super::*;
use crate::app::games::seats::MailState;
use crate::app::people::holdings;
use crate::domain::game::DAY;

fn player(email: &str) -> Newcomer {
    Newcomer::parse("", [None, Some(email), None]).unwrap()
}

fn client(number: u8) -> CreationPermit {
    CreationPermit { client: Client::at([192, 0, 2, number].into()) }
}

impl World {
    async fn create(&self, permit: CreationPermit, own: &str, opponent: &str, terms: Option<Terms>) -> IssuedLinks {
        let side = if opponent.is_empty() { SideChoice::Both } else { SideChoice::One(Side::White) };
        let new = NewGame {
            note: None,
            setup: Setup::default(),
            terms,
            side,
            player: player(own),
            opponent: player(opponent),
        };
        self.jump(SignedDuration::from_millis(1));
        games::create(&self.app, permit, new, None).await.unwrap()
    }

    /// Both links of a game in which only White has an address, and plays by the browser's link.
    async fn by_browser(&self, address: &str, terms: Option<Terms>) -> MailedLinks {
        let issued = self.create(PERMIT, address, "", terms).await;
        MailedLinks { white: issued.own, black: issued.others[0] }
    }

    async fn confirm(&self, address: &str) {
        let own = self.home_at(address).await;
        let seats = home::list(&self.app, own, 1).await.unwrap().seats;
        let tokens: Vec<_> = seats.iter().map(|seat| self.app.links.signer.sign(seat.grant)).collect();
        holdings::claim_all(&self.app, CLIENT, own, &tokens).await.unwrap();
    }

    async fn state(&self, grant: Grant) -> MailState {
        seats::report(&self.app, grant).await.unwrap().mail.state
    }
}

#[tokio::test]
async fn a_stranger_gets_twenty_mails_and_one_bundle_a_day_and_the_inviter_is_told() {
    let world = World::with_cap(Some(500)).await;
    for count in 0..25 {
        let issued = world.create(PERMIT, "", BO, None).await;
        assert_eq!(issued.warnings.is_empty(), count < 20);
        assert_eq!(issued.others.iter().any(|other| other.role == Role::Invitation), count >= 20);
    }
    world.pass(60).await;
    let mails = world.mail(BO).await;
    assert!(mails.len() == 21 && mails[20].starts_with("News in 5 of your games"), "{}", mails[20]);
    assert_eq!(mails[20].matches("/g/").count(), 5);

    let own = world.create(PERMIT, "", BO, None).await.own;
    world.pass(23 * HOUR).await;
    let report = seats::report(&world.app, own).await.unwrap();
    let held = report.invitation_mail.unwrap();
    assert!(held.state == MailState::Held && report.invitation.is_some() && world.mail(BO).await.is_empty());
    assert_eq!(held.until.unwrap().duration_since(world.app.now()).as_mins(), 58);
    assert_eq!(health::figures(&world.app).await.backlog.unwrap().held_mail, 1);
    world.pass(HOUR).await;
    assert_eq!(world.headlines(BO).await, ["White invites you to a game of Chess."]);
}

#[tokio::test]
async fn proof_frees_an_inbox_from_the_servers_cap_but_not_from_the_cap_on_invitations() {
    let world = World::with_cap(Some(0)).await;
    let table = world.by_browser(BO, None).await;
    world.pass(60).await;
    assert_eq!(world.state(table.white).await, MailState::Held);
    world.confirm(BO).await;
    assert_eq!(world.mail(BO).await.len(), 1);

    let alias = "Bo+club@example.org";
    for _ in 0..30 {
        world.by_browser(alias, None).await;
    }
    assert_eq!(world.mail(alias).await.len(), 30);
    for _ in 0..22 {
        world.create(PERMIT, "", BO, None).await;
    }
    world.pass(60).await;
    assert_eq!(world.mail(BO).await.len(), 21);
    world.create(PERMIT, "", BO, None).await;
    world.pass(HOUR).await;
    assert_eq!(world.headlines(BO).await, ["News in one of your games"]);
}

#[tokio::test]
async fn one_client_leaves_the_others_their_share_and_each_held_mail_waits_for_its_own_place() {
    let world = World::with_cap(Some(10)).await;
    for number in 0..12 {
        world.create(client(1), "", &format!("stranger{number}@example.org"), None).await;
        world.pass(60).await;
    }
    let held = world.app.store.held_mail(100).await.unwrap();
    assert!(held.len() == 8 && held.is_sorted_by(|a, b| a.due_at < b.due_at));
    world.create(client(2), "", BO, None).await;
    assert_eq!(world.mail(BO).await.len(), 1);
    world.pass(DAY).await;
    assert_eq!(world.app.store.held_mail(100).await.unwrap().len(), 4);
}

#[tokio::test]
async fn play_leaves_a_share_for_first_links_and_a_warning_is_not_held() {
    let world = World::with_cap(Some(25)).await;
    let table = world.by_browser(ADA, terms(TimeControl::PerMove { seconds: 8 * HOUR })).await;
    for moves in ["e4 e5", "a3 a6", "b3 b6", "c3 c6", "d3 d6", "f3 f6", "g3 g6", "h3 h6"] {
        world.play(table, moves).await;
        world.pass(HOUR).await;
    }
    let headlines = world.headlines(ADA).await;
    assert_eq!((headlines.len(), headlines[7].as_str()), (8, "News in one of your games"));
    assert_eq!(world.state(table.white).await, MailState::Held);
    world.create(PERMIT, "", BO, None).await;
    assert_eq!(world.mail(BO).await.len(), 1);
    world.pass(6 * HOUR).await;
    assert_eq!(world.headlines(ADA).await, ["Reminder: you have 2 hours left to move against Black."]);
}

#[tokio::test]
async fn no_mail_is_spent_on_a_player_who_is_at_the_board() {
    let world = World::with_cap(Some(500)).await;
    let table = world.by_browser(ADA, None).await;
    world.forget_mail().await;
    let page = live::follow(&world.app, CLIENT, table.white).await.unwrap();
    world.play(table, "e4 e5").await;
    world.pass(60).await;
    drop(page);
    world.play(table, "Nf3 Nc6").await;
    world.pass(60).await;
    assert!(world.mail(ADA).await.is_empty());
    world.pass(600).await;
    assert_eq!(world.headlines(ADA).await, ["Your move: Black played 2... Nc6"]);
}

#[tokio::test]
async fn the_farewell_to_an_address_counts_against_the_client_that_typed_it() {
    let world = World::with_cap(Some(2)).await;
    let table = world.by_browser(BO, None).await;
    world.forget_mail().await;
    let patch = crate::domain::game::SeatPatch { address: Some(None), ..Default::default() };
    seats::change(&world.app, CLIENT, table.white, patch, None).await.unwrap();
    assert!(world.mail(BO).await.is_empty());
}
