//! Clocks, conditional moves, messages, streams and lists over HTTP. `src/service/tests` lets the months pass.

use serde_json::json;

use crate::harness::Browser;
use crate::harness::{ADA, BO, Events, Mailbox, Server, Tokens};

#[test]
fn time_runs_out_by_itself_and_a_stream_hears_of_it() {
    let server = Server::start();
    let tokens = server.create(json!({"side": "both", "time_control": {"kind": "per-move", "seconds": 1}}));
    let game = server.play(&tokens, "e4 e5");
    assert_eq!(game["time_control"], json!({"kind": "per-move", "seconds": 1}));
    assert_eq!((&game["clock"]["running"], &game["clock"]["white"]["seconds"]), (&json!("white"), &json!(1)));
    let mut events = Events::open(&server, &tokens.spectator);
    let end = std::iter::from_fn(|| events.next()).find(|game| game["status"] == "finished").unwrap();
    assert_eq!((&end["result"], &end["reason"]), (&json!("0-1"), &json!("timeout")));

    let pgn = server.get(&format!("/games/{}/pgn", tokens.spectator));
    let copy = server.request("POST", "/api/v1/imports", &[], &pgn.body).ok();
    assert_eq!(copy["games"][0]["game"]["reason"], "timeout");
}

#[test]
fn absurd_clocks_are_refused_by_their_field() {
    let server = Server::start();
    for (control, field) in [
        (json!({"kind": "per-move", "seconds": 0}), "time_control.seconds"),
        (json!({"kind": "per-move", "seconds": -1}), "time_control.seconds"),
        (json!({"kind": "per-move", "seconds": 40_000_000}), "time_control.seconds"),
        (json!({"kind": "per-move", "seconds": 60, "moves": 3}), "time_control.moves"),
        (json!({"kind": "period", "seconds": 60}), "time_control.moves"),
        (json!({"kind": "bank", "seconds": 60, "cap_seconds": 59}), "time_control.cap_seconds"),
        (json!({"kind": "hourglass", "seconds": 60}), "time_control.kind"),
        (json!(null), "on_timeout"),
    ] {
        let answer = server.post("/games", json!({"time_control": control, "on_timeout": "claim"}));
        answer.refused(422, "invalid-field");
        assert_eq!(answer.json()["field"], field);
    }
}

#[test]
fn a_stream_shows_no_private_change_and_ends_with_its_link() {
    let server = Server::start();
    let tokens = server.both();
    server.play(&tokens, "e4");
    let [mut white, mut black] = [&tokens.white, &tokens.black].map(|token| Events::open(&server, token));
    assert_eq!([white.next().unwrap()["ply"].clone(), black.next().unwrap()["ply"].clone()], [1, 1]);

    let path = format!("/api/v1/games/{}/conditionals", tokens.white);
    let saved = server.request("PUT", &path, &[], br#"{"lines": [["e7e5", "Nf3"]], "revision": 2}"#).ok();
    assert_eq!((&saved["lines"], &saved["uci_lines"]), (&json!([["e5", "Nf3"]]), &json!([["e7e5", "g1f3"]])));
    server.request("PUT", &path, &[], br#"{"lines": [], "revision": 1}"#).refused(409, "stale");
    assert_eq!(server.change_seat(&tokens.white, json!({"notes": "Mind f7"})).ok()["notes"], "Mind f7");
    server.act(&tokens.white, "seat/rotate", json!({})).ok();
    assert_eq!((white.next().unwrap()["code"].clone(), white.next()), (json!("link-revoked"), None));

    server.moves(&tokens.black, "e5");
    assert_eq!(black.next().unwrap()["moves"][2]["conditional"], true);
    assert_eq!(server.get(&format!("/games/{}/conditionals", tokens.black)).ok()["lines"], json!([]));
    server.get(&format!("/games/{}/conditionals", tokens.spectator)).refused(403, "not-allowed");
}

#[test]
fn readers_that_never_read_hold_up_no_move_and_are_counted() {
    let server = Server::with(&[("TRUSTED_PROXIES", "127.0.0.1")]);
    let tokens = server.both();
    let idle: Vec<_> = (0..255).map(|_| Events::open(&server, &tokens.spectator)).collect();
    let stalled = Events::open(&server, &tokens.white);
    assert!(idle.iter().chain([&stalled]).all(|events| events.status == 200));
    assert_eq!(Events::open(&server, &tokens.white).status, 429);
    // Every event carries these comments, which soon fills the stalled reader's buffers.
    for round in 0..90 {
        let side = if round % 2 == 0 { &tokens.white } else { &tokens.black };
        let game = server.game(side);
        let played = &game["legal_moves"][round * 7 % game["legal_moves"].as_array().unwrap().len()];
        let (body, client) = (json!({"move": played, "comment": "話".repeat(2000)}), format!("192.0.2.{round}"));
        let headers = [("Content-Type", "application/json"), ("X-Forwarded-For", &client)];
        let game =
            server.request("POST", &format!("/api/v1/games/{side}/moves"), &headers, body.to_string().as_bytes()).ok();
        assert_eq!(game["ply"], round + 1);
    }
}

#[test]
fn messages_are_for_the_two_players() {
    let server = Server::start();
    let tokens = server.both();
    server.act(&tokens.white, "moves", json!({"move": "e4", "comment": "First"})).ok();
    server.act(&tokens.black, "resign", json!({})).ok();
    for _ in 0..2 {
        server.act(&tokens.black, "messages", json!({"text": "<b>Well</b> played"})).ok();
    }
    server.act(&tokens.black, "messages", json!({"text": " "})).refused(422, "invalid-field");
    server.act(&tokens.black, "messages", json!({"text": "x".repeat(2001)})).refused(422, "invalid-field");
    let said = server.get(&format!("/games/{}/messages", tokens.white)).ok()["messages"].take();
    let said: Vec<_> =
        said.as_array().unwrap().iter().map(|it| json!([it["side"], it["text"], it["with_move"]])).collect();
    assert_eq!(said, [json!(["white", "First", true]), json!(["black", "<b>Well</b> played", false])]);
    assert!(server.page(&format!("/g/{}", tokens.white)).text().contains("&#60;b&#62;Well"));

    server.get(&format!("/games/{}/messages", tokens.spectator)).refused(403, "not-allowed");
    for path in ["/g/{}", "/api/v1/games/{}", "/api/v1/games/{}/pgn"] {
        assert!(!server.page(&path.replace("{}", &tokens.spectator)).text().contains("Well"));
    }
}

#[test]
fn a_rematch_hands_each_player_only_their_own_new_token() {
    let server = Server::start();
    let tokens = server.both();
    server.play(&tokens, "f3 e5 g4 Qh4");
    assert_eq!(server.act(&tokens.white, "rematch", json!({"action": "offer"})).ok()["offer"], "white");
    server.act(&tokens.white, "rematch", json!({"action": "accept"})).refused(409, "no-offer");
    let new = Tokens::from(server.act(&tokens.black, "rematch", json!({"action": "accept"})).ok());
    assert!(new.black.is_empty());
    assert_eq!(server.moves(&new.white, "e4")["ply"], 1);
    server.get(&format!("/games/{}/rematch", tokens.spectator)).refused(403, "not-allowed");
    assert_eq!(server.game(&tokens.spectator)["rematch_agreed"], true);
}

#[test]
fn one_request_gives_many_games() {
    let server = Server::start();
    let (first, second) = (server.both(), server.both());
    server.act(&second.black, "seat/rotate", json!({})).ok();
    let found = server.post("/lookup", json!({"tokens": [first.white, "forged", second.black]})).ok()["games"].take();
    assert_eq!(found[0]["game"], server.game(&first.white));
    assert_eq!([&found[1]["error"]["code"], &found[2]["error"]["code"]], ["not-found", "link-revoked"]);
    server.post("/lookup", json!({"tokens": vec![first.white; 101]})).refused(413, "too-large");
}

#[test]
fn a_lost_link_comes_back_and_the_answer_shows_nothing() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    for variant in ["chess", "xiangqi"] {
        server.create(json!({"variant": variant, "player": {"name": "Ada", "email": ADA}}));
    }
    let [known, unknown] = [ADA, BO].map(|email| server.post("/my-games", json!({"email": email})));
    assert_eq!((known.status, known.body), (unknown.status, unknown.body));
    server.post("/my-games", json!({"email": ""})).refused(422, "invalid-field");

    let token = mailbox.saying(ADA, "/my-games/").my_games_token();
    let home = server.post(&format!("/my-games/{token}/player"), json!({})).token();
    let games = server.games_of(&home);
    let seat = games[0]["token"].as_str().unwrap();
    assert_eq!((server.game(seat)["you"].as_str(), games.len()), (Some("white"), 2));
    assert_eq!(server.get(&format!("/players/{home}/pgn")).text().matches("\"Ada\"").count(), 2);
    assert!(Browser::new(&server).enter(&token, "Open the games of Ada").contains(&format!("/g/{seat}")));
    server.get(&format!("/games/{token}")).refused(404, "not-found");
    server.post(&format!("/my-games/{seat}/player"), json!({})).refused(404, "not-found");

    let erase = |form: &[u8]| server.request("POST", &format!("/p/{home}/settings"), &[], form).status;
    assert_eq!([erase(b"action=erase"), erase(b"action=erase&sure=on")], [422, 303]);
    server.post(&format!("/my-games/{token}/player"), json!({})).refused(404, "not-found");
    assert!(mailbox.to(BO).is_empty());
}
