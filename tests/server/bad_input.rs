//! Limits, rates and input that is wrong.

use serde_json::json;

use crate::harness::{Server, at_once};

#[test]
fn a_wrong_field_is_named() {
    let server = Server::start();
    for (body, field, words) in [
        (json!({"varaint": "chess"}), "varaint", "expected one of `variant`"),
        (json!({"variant": "go"}), "variant", "chess, xiangqi"),
        (json!({"side": "green"}), "side", "random, both"),
        (json!({"side": 1}), "side", "expected a string"),
        (json!({"player": ["Ada"]}), "player", "expected an object"),
        (json!({"player": {"mail": "x"}}), "player.mail", "unknown field"),
        (json!({"player": {"name": "x".repeat(81)}}), "player.name", "80 characters"),
        (
            json!({"opponent": {"email": "bo@example.org\r\nBcc: x@example.org"}}),
            "opponent.email",
            "not an email address",
        ),
        (json!({"opponent": {"language": "English"}}), "opponent.language", "language tag"),
        (json!({"move_limit": 60}), "move_limit", "fixed move limit"),
        (json!({"variant": "xiangqi", "move_limit": 0}), "move_limit", "from 20 to 1000"),
        (json!({"variant": "xiangqi", "move_limit": -1}), "move_limit", "a whole number"),
    ] {
        let answer = server.post("/games", body);
        assert!(answer.refused(422, "invalid-field").contains(words), "{}", answer.text());
        assert_eq!(answer.json()["field"], field);
    }
    let white = server.both().white;
    for (answer, field) in [
        (server.act(&white, "moves", json!({})), "move"),
        (server.act(&white, "moves", json!({"move": "e4", "comment": "x".repeat(2001)})), "comment"),
        (server.act(&white, "draw", json!({"action": "demand"})), "action"),
        (
            server.request("POST", &format!("/api/v1/games/{white}/moves"), &[], br#"{"move": "e4", "move": "d4"}"#),
            "move",
        ),
        (server.post("/games?variant=xiangqi", json!({})), "variant"),
        (server.get("/position?variation=xiangqi"), "variation"),
        (server.get(&format!("/games/{white}?ply=last")), "ply"),
    ] {
        answer.refused(422, "invalid-field");
        assert_eq!(answer.json()["field"], field);
    }
    assert_eq!(server.game(&white)["ply"], 0);
}

#[test]
fn json_is_read_as_editors_and_shells_save_it() {
    let server = Server::start();
    let body = "{\r\n\t\"player\": {\"name\": \"許銀川\"}\r\n}\r\n";
    let utf_16 = |order: fn(u16) -> [u8; 2]| format!("\u{feff}{body}").encode_utf16().flat_map(order).collect();
    for bytes in
        [body.into(), format!("\u{feff}{body}").into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
    {
        let made = server
            .request("POST", "/api/v1/games", &[("Content-Type", "application/x-www-form-urlencoded")], &bytes)
            .ok();
        assert_eq!(made["game"]["players"]["white"]["name"], "許銀川");
    }
}

#[test]
fn a_body_that_is_not_a_json_object_is_malformed() {
    let server = Server::start();
    let deep = "[".repeat(60_000);
    for body in [&b"{nope"[..], b"[]", b"null", b"{} {}", b"{\"fen\": \"\xff\"}", b"variant=chess", deep.as_bytes()] {
        server.request("POST", "/api/v1/games", &[], body).refused(400, "malformed-request");
    }
}

#[test]
fn limits_hold_exactly() {
    let server = Server::start();
    let padded =
        |size: usize| server.request("POST", "/api/v1/games", &[], format!("{{{}}}", " ".repeat(size - 2)).as_bytes());
    padded(64 * 1024).ok();
    assert!(padded(64 * 1024 + 1).refused(413, "too-large").contains("64 KiB"));
    let white = server.create(json!({"player": {"name": "車".repeat(80)}})).white;
    server.act(&white, "moves", json!({"move": "e4", "comment": "車".repeat(2000)})).ok();
    let longest = format!("/position?moves={}", "Nf3,Nf6,Ng1,Ng8,".repeat(1250));
    assert_eq!(server.get(&longest).ok()["ply"], 5000);
    server.get(&format!("{longest}e4")).refused(413, "too-large");
}

#[test]
fn unknown_routes_and_methods_are_problems_too() {
    let server = Server::start();
    server.get("/nothing").refused(404, "not-found");
    server.page("/api/v2/games").refused(404, "not-found");
    server.get("/games/%ff%00").refused(404, "not-found");
    let wrong = server.get("/games");
    wrong.refused(405, "method-not-allowed");
    assert_eq!(wrong.header("allow"), "POST");
}

#[test]
fn guessing_links_is_slowed_but_good_links_go_on_working() {
    let server = Server::start();
    let white = server.both().white;
    let first_refusal =
        (0..1000).map(|_| server.get("/games/guess")).enumerate().find(|(_, answer)| answer.status != 404);
    let (guesses, refusal) = first_refusal.unwrap();
    refusal.refused(429, "rate-limited");
    assert!(guesses >= 100 && refusal.header("retry-after").parse::<u32>().unwrap() > 0);
    server.moves(&white, "e4");
}

#[test]
fn a_club_can_start_100_games_at_once_but_not_without_end() {
    let server = Server::start();
    assert!(at_once(100, |_| server.post("/games", json!({})).status).iter().all(|&status| status == 201));
    (0..500)
        .map(|_| server.post("/games", json!({})))
        .find(|answer| answer.status != 201)
        .unwrap()
        .refused(429, "rate-limited");
}

#[test]
fn rates_can_be_turned_off() {
    let server = Server::with(&[("RATE_LIMITS", "off")]);
    assert!(
        (0..250).all(|_| server.get("/games/guess").status == 404 && server.post("/games", json!({})).status == 201)
    );
}
