//! Tokens, invitations and idempotency keys.

use serde_json::{Value, json};

use crate::harness::{Answer, Server, Tokens, at_once};

const KEY: &str = "0123456789abcdef";

fn with_key(server: &Server, path: &str, key: &str, body: &str) -> Answer {
    server.request("POST", &format!("/api/v1{path}"), &[("Idempotency-Key", key)], body.as_bytes())
}

#[test]
fn only_a_players_token_can_write_or_see_the_seat() {
    let server = Server::start();
    let tokens = server.create(json!({}));
    for token in [&tokens.spectator, &tokens.invitation] {
        for (route, body) in [("moves", json!({"move": "e4"})), ("draw", json!({"action": "offer"}))] {
            server.act(token, route, body).refused(403, "not-allowed");
        }
        for route in ["resign", "abort", "invitation", "seat/rotate"] {
            server.act(token, route, json!({})).refused(403, "not-allowed");
        }
        server.get(&format!("/games/{token}/seat")).refused(403, "not-allowed");
        server.change_seat(token, json!({})).refused(403, "not-allowed");
    }
    for token in [&tokens.spectator, &tokens.white] {
        server.act(token, "join", json!({})).refused(403, "not-allowed");
    }
    assert_eq!(server.game(&tokens.white)["revision"], 1);
}

#[test]
fn of_many_who_accept_one_invitation_one_gets_the_seat() {
    let server = Server::start();
    let tokens = server.create(json!({"side": "black", "opponent": {"name": "Bo"}}));
    let mut answers = at_once(12, |_| server.act(&tokens.invitation, "join", json!({})));
    answers.sort_by_key(|answer| answer.status);
    let joined = Tokens::from(answers[0].ok());
    assert!(joined.black.is_empty() && joined.invitation.is_empty());
    assert_eq!(server.game(&joined.white)["players"]["white"], json!({"name": "Bo", "joined": true, "computer": null}));
    for late in &answers[1..] {
        late.refused(409, "seat-taken");
    }
    server.get(&format!("/games/{}", tokens.invitation)).refused(410, "link-revoked");
    assert!(server.seat(&tokens.black)["invitation"].is_null());
}

#[test]
fn a_new_invitation_withdraws_the_old() {
    let server = Server::start();
    let old = server.create(json!({"opponent": {"name": "Bo"}}));
    let new = Tokens::from(server.act(&old.white, "invitation", json!({})).ok());
    server.act(&old.invitation, "join", json!({})).refused(410, "link-revoked");
    assert_eq!(server.seat(&old.white)["invitation"]["token"], new.invitation);
    assert_eq!(server.act(&new.invitation, "join", json!({})).ok()["game"]["players"]["black"]["name"], Value::Null);
}

#[test]
fn a_key_makes_one_game_however_often_it_is_sent() {
    let mut server = Server::start();
    let answers = at_once(12, |_| with_key(&server, "/games", KEY, r#"{"side": "random", "variant": "chess"}"#).ok());
    assert!(answers.iter().all(|answer| *answer == answers[0]));

    server.restart();
    let again = with_key(&server, "/games", KEY, r#"{ "variant":"chess","side":"random" }"#).ok();
    assert_eq!((&again["game"], &again["tokens"]), (&answers[0]["game"], &answers[0]["tokens"]));
    assert!(with_key(&server, "/games", KEY, "{}").refused(422, "invalid-field").contains("different request"));
    assert!(with_key(&server, "/games", "short", "{}").refused(422, "invalid-field").contains("16"));

    server.tamper("UPDATE receipts SET expires_at = expires_at - 25 * 3600 * 1000");
    server.restart();
    crate::harness::wait_for("expired key", || (with_key(&server, "/games", KEY, "{}").status == 201).then_some(()));
}

#[test]
fn a_lost_answer_to_a_rotation_can_be_fetched_through_the_dead_link() {
    let server = Server::start();
    let tokens = server.both();
    let rotate = |token: &str, key| with_key(&server, &format!("/games/{token}/seat/rotate"), key, "");
    let answers = at_once(8, |_| rotate(&tokens.white, KEY).ok());
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    server.get(&format!("/games/{}", tokens.white)).refused(410, "link-revoked");
    rotate(&tokens.white, "another key of enough length").refused(410, "link-revoked");
    // The opponent learns nothing by using the same key.
    assert_eq!(server.game(rotate(&tokens.black, KEY).ok()["token"].as_str().unwrap())["you"], "black");
    server.moves(answers[0]["token"].as_str().unwrap(), "e4");
}

#[test]
fn in_a_patch_absent_keeps_and_null_clears() {
    let server = Server::start();
    let white =
        server.create(json!({"player": {"name": "Ada", "email": "ada@example.org", "language": "zh-hans"}})).white;
    let seat = server.change_seat(&white, json!({"email": null, "notifications": "digest"})).ok();
    let settings = ["name", "email", "language", "notifications"].map(|field| seat[field].as_str());
    assert_eq!(settings, [Some("Ada"), None, Some("zh-Hans"), Some("digest")]);
    assert_eq!(server.change_seat(&white, json!({"notifications": null})).ok()["notifications"], "every-move");
}

#[test]
fn links_come_from_the_public_url_and_work_with_or_without_its_path() {
    let server = Server::with(&[("PUBLIC_URL", "https://example.org/chess/")]);
    let made = server.request("POST", "/chess/api/v1/games", &[("Host", "evil.example")], b"{}").ok();
    let path = made["links"]["white"].as_str().unwrap().strip_prefix("https://example.org").unwrap();
    for path in [path, path.strip_prefix("/chess").unwrap(), "/chess", "/chess/"] {
        let page = server.page(path);
        assert!(page.status == 200 && page.text().contains(r#"href="/chess/assets/"#), "{path}");
    }
    assert_eq!(server.get("/openapi.json").ok()["servers"][0]["url"], "/chess/api/v1");
}
