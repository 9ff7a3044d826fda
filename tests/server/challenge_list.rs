//! Finding a game, and blocking an opponent.

use serde_json::{Value, json};

use crate::harness::{Browser, Server, text};

fn listed(server: &Server, query: &str) -> Vec<Value> {
    server.get(&format!("/challenges{query}")).ok()["challenges"].as_array().unwrap().clone()
}

#[test]
fn the_list_has_what_can_be_taken_up_and_the_operator_can_remove_it() {
    let server = Server::with(&[("RATE_LIMITS", "off")]);
    assert!(!server.page("/").text().contains("Who wants a game"));
    let ada = server.player("<b>Ada</b>");
    let once = server.challenge(&ada, json!({"listed": true, "max_games": 1, "variant": "shogi"}));
    server.challenge(&ada, json!({"listed": true}));
    server.challenge(&ada, json!({"listed": true}));
    server.post(&format!("/players/{ada}/challenges"), json!({"listed": true})).refused(403, "not-allowed");
    let start = server.page("/").text();
    assert!(start.contains(&format!("/c/{once}")) && !start.contains("<b>Ada"), "{start}");
    server.post(&format!("/challenges/{once}/accept"), json!({})).ok();
    assert_eq!((listed(&server, "").len(), listed(&server, "?variant=shogi").len()), (2, 0));

    let removed = listed(&server, "").remove(0);
    assert!(server.run(&["challenge", "list"]).contains(&text(&removed["id"])));
    server.run(&["challenge", "remove", &text(&removed["id"])]);
    server.get(&format!("/challenges/{}", text(&removed["token"]))).refused(410, "link-revoked");

    (0..50).for_each(|_| drop(server.challenge(&server.player("Bo"), json!({"listed": true}))));
    let next = text(&server.get("/challenges").ok()["next"]);
    assert_eq!(
        Vec::from_iter(listed(&server, &format!("?after={next}")).iter().map(|it| text(&it["name"]))),
        ["<b>Ada</b>"]
    );
    server.get("/challenges?after=nonsense").refused(422, "invalid-field");
}

#[test]
fn the_list_can_be_turned_off() {
    let mut server = Server::start();
    let ada = server.player("Ada");
    server.challenge(&ada, json!({"listed": true}));
    server.kill();
    server.set("CHALLENGE_LIST", "off");
    server.restart();
    assert!(listed(&server, "").is_empty() && !server.page("/").text().contains("/challenges"));
    server.post(&format!("/players/{ada}/challenges"), json!({"listed": true})).refused(403, "not-allowed");
}

#[test]
fn a_block_closes_the_chat_and_both_players_challenges_until_it_is_lifted() {
    let server = Server::start();
    let mut browser = Browser::new(&server);
    browser.post("/challenges", "name=Ada&listed=on&side=white&clock=3-days");
    let (ada, bo) = (browser.person().unwrap(), server.player("Bo"));
    let accept = |token: &str, player: &str| {
        server.post(&format!("/challenges/{token}/accept"), json!({"player_token": player}))
    };
    let (hers, his) = (text(&listed(&server, "")[0]["token"]), server.challenge(&bo, json!({"listed": true})));
    let black = text(&accept(&hers, &bo).ok()["tokens"]["black"]);
    let white = text(&server.games_of(&ada)[0]["token"]);
    assert!(browser.get("/").contains(&his));

    assert!(browser.post(&format!("/g/{white}/block"), "key=1").contains("You have blocked"));
    server.act(&black, "messages", json!({"text": "Hello?"})).refused(403, "not-allowed");
    accept(&hers, &bo).refused(403, "not-allowed");
    accept(&his, &ada).refused(403, "not-allowed");
    assert!(!browser.get("/").contains(&his) && server.moves(&white, "e4")["ply"] == 1);

    let block = server.get(&format!("/players/{ada}/blocks")).ok()["blocks"][0].take();
    assert_eq!(block["name"], "Bo");
    assert_eq!(server.delete(&format!("/players/{ada}/blocks/{}", text(&block["id"]))).status, 204);
    server.act(&black, "messages", json!({"text": "Sorry"})).ok();
    accept(&hers, &bo).ok();
}
