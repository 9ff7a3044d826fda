//! A home in a browser that runs no script.

use serde_json::json;

use crate::harness::{ADA, Browser, Mailbox, Server};

#[test]
fn a_browser_keeps_the_games_that_it_starts_and_can_forget_them() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let mut ada = Browser::new(&server);
    ada.post("/", "player.name=Ada&player.email=ada%40example.org");
    ada.post("/", "side=both");
    assert_eq!(ada.games(), 2);
    let home = ada.at.clone();
    assert!(ada.get(&home).contains("?with="));
    assert!(ada.get("/").contains(r#"value="ada@example.org""#));
    ada.post("/leave", "now");
    assert_eq!(ada.games(), 0);
    assert!(!ada.get("/").contains("ada@example.org"));
}

#[test]
fn a_used_invitation_and_a_spectators_link_lead_only_the_holder_to_the_seat() {
    let server = Server::start();
    let game = server.create(json!({}));
    let (mut bo, mut stranger) = (Browser::new(&server), Browser::new(&server));
    bo.post(&format!("/g/{}/join", game.invitation), "name=Bo");
    let seat = bo.at.clone();
    for link in [&game.invitation, &game.spectator].map(|token| format!("/g/{token}")) {
        assert!(bo.get(&link).contains(&format!(r#"href="{seat}">Continue as Black"#)));
        let page = stranger.get(&link);
        assert!(!page.contains(&seat) && page.contains("If you play in this game"));
    }
    // A seat's link gets forwarded, and leads to no other game.
    bo.post("/", "variant=xiangqi");
    assert!(bo.get(&seat).contains("Next: Xiangqi") && !stranger.get(&seat).contains("Next:"));
}

#[test]
fn neither_a_link_nor_another_sites_form_makes_a_browser_keep_a_home() {
    let server = Server::start();
    let eve = server.player("Eve");
    let mut ada = Browser::new(&server);
    ada.get(&format!("/p/{eve}"));
    assert_eq!(ada.send(&format!("/p/{eve}"), "action=keep", "cross-site").status, 403);
    ada.post("/", "player.name=Ada");
    assert_eq!((server.games_of(&eve).len(), ada.games()), (0, 1));
}

#[test]
fn the_mailed_link_becomes_a_lasting_one_and_takes_the_browsers_games_along() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    server.create(json!({"player": {"email": ADA}}));
    let mut ada = Browser::new(&server);
    ada.post("/", "player.name=Ada");
    assert!(ada.enter(&server.my_games_token(&mailbox, ADA), "Open my games").contains("Join the two lists"));
    ada.post(&ada.at.clone(), "action=join");
    assert!(ada.at.starts_with("/p/") && ada.games() == 2);
    let settings = format!("{}/settings", ada.at);
    ada.post(&settings, "action=rotate");
    assert_eq!((ada.games(), ada.send(&settings, "", "none").status), (2, 410));
}

#[test]
fn a_challenge_is_made_and_taken_up_and_its_players_meet_again() {
    let server = Server::start();
    let (mut ada, mut bo) = (Browser::new(&server), Browser::new(&server));
    ada.post("/p", "make");
    let home = ada.at.clone();
    ada.post(&format!("{home}/settings"), "action=save&name=Ada&zone=Europe%2FBerlin");
    let page = ada.post(&format!("{home}/challenges"), "variant=xiangqi&side=white");
    let link = format!("/c/{}", page.split("/c/").nth(1).unwrap().split('"').next().unwrap());
    assert!(bo.get(&link).contains("Ada challenges you to Xiangqi"));
    bo.post(&link, "name=Bo");
    let id = server.game(bo.at.trim_start_matches("/g/"))["id"].as_str().unwrap().to_owned();
    assert!(ada.get("/").contains(&format!(r#"value="{id}">Bo"#)));
    ada.post("/", &format!("earlier={id}"));
    assert_eq!((ada.games(), bo.games()), (2, 2));
}

#[test]
fn a_challenge_can_give_a_handicap() {
    let server = Server::start();
    let mut ada = Browser::new(&server);
    ada.post("/p", "make");
    let page = ada.post(&format!("{}/challenges", ada.at), "variant=shogi&side=black&handicap=rook");
    assert!(page.contains("Rook handicap, which Gote gives."), "{page}");
}

#[test]
fn what_a_browser_has_set_holds_for_later_games_and_a_new_link_and_is_erased_with_it() {
    let server = Server::start();
    let mut ada = Browser::new(&server);
    ada.post("/", "player.name=Ada");
    let first = ada.at.clone();
    server.change_seat(first.trim_start_matches("/g/"), json!({"email": "planted@example.org"})).ok();
    assert!(!ada.get("/").contains("planted"));
    server.change_seat(first.trim_start_matches("/g/"), json!({"email": null})).ok();
    ada.post(&format!("{first}/seat/rotate"), "sure");
    assert_eq!(ada.games(), 1);
    let settings = format!("{}/settings", ada.at);
    ada.post(&settings, "action=mail&notifications=none");
    ada.post(&settings, "action=save&zone=Asia%2FTokyo");
    ada.post("/", "player.name=Ada&player.email=ada%40example.org&who=kept");
    let second = ada.at.trim_start_matches("/g/").to_owned();
    assert_eq!(server.seat(&second)["notifications"], "none");
    ada.post(&settings, "action=erase&sure=on");
    assert!(server.seat(&second)["email"].is_null() && server.seat(&second)["name"].is_null());
}
