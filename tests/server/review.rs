//! Reviews, hints, and outside engines that misbehave. tests/system has those that behave.

use serde_json::{Value, json};

use crate::harness::{Server, wait_for};

fn review(server: &Server, token: &str) -> Value {
    server.get(&format!("/games/{token}/review")).ok()
}

fn finished(server: &Server, token: &str) -> Vec<Value> {
    wait_for("review", || Some(review(server, token)).filter(|it| it["status"] == "done"))
        .get("moves")
        .unwrap()
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn a_review_waits_for_the_end_outlasts_a_restart_and_finds_the_blunder() {
    let mut server = Server::start();
    let game = server.both();
    server.play(&game, "e4 e5 Bc4 Nc6 Qh5 Nf6");
    server.act(&game.white, "review", json!({})).refused(403, "not-allowed");
    server.act(&game.white, "hint", json!({})).refused(403, "not-allowed");
    assert_eq!(server.play(&game, "Qxf7")["opening"]["eco"], "C23");
    assert_eq!(review(&server, &game.spectator), json!({"status": "none", "moves": []}));
    server.act(&game.spectator, "review", json!({})).ok();
    server.restart();

    let moves = finished(&server, &game.black);
    let blunders: Vec<_> = (0..moves.len()).filter(|&index| moves[index]["judgement"] == "blunder").collect();
    assert_eq!((blunders, &moves[5]["score"], &moves[6]["best"]), (vec![5], &json!(10_000), &json!("h5f7")));
    let pgn = server.get(&format!("/games/{}/review/pgn", game.black)).text().replace('\n', " ");
    assert!(
        pgn.contains("[ECO \"C23\"]") && pgn.contains("Nf6 $4 { [%eval 99.99] [%emt 0:00:") && pgn.contains("( 3... "),
        "{pgn}"
    );
    assert_eq!(server.request("POST", "/api/v1/imports", &[], pgn.as_bytes()).ok()["games"][0]["warnings"], json!([]));
    let page = server.page(&format!("/g/{}/review?ply=6", game.black)).text();
    assert!(page.contains("Nf6??") && page.contains("A blunder. Better was 3..."));
}

#[test]
fn a_client_with_many_reviews_does_not_keep_another_waiting() {
    let server = Server::with(&[("TRUSTED_PROXIES", "127.0.0.1")]);
    let ask = |client, moves| {
        let game = server.both();
        server.play(&game, moves);
        server.act(&game.white, "resign", json!({})).ok();
        server
            .request("POST", &format!("/api/v1/games/{}/review", game.white), &[("X-Forwarded-For", client)], b"")
            .ok();
        game.white
    };
    let many: Vec<_> = (0..8).map(|_| ask("192.0.2.1", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7")).collect();
    finished(&server, &ask("192.0.2.2", "d4 d5"));
    assert_eq!(review(&server, &many[7])["status"], "running");
}

#[test]
fn a_hint_is_a_good_move_that_is_not_played() {
    let server = Server::start();
    let white = server.create(json!({"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "opponent": {"computer": 1}})).white;
    assert_eq!(server.act(&white, "hint", json!({})).ok()["notation"], "Ra8#");
    assert!(
        server.request("POST", &format!("/g/{white}/hint"), &[], b"hint").header("location").ends_with("from=a1&to=a8")
    );
    assert_eq!(server.game(&white)["ply"], 0);
}

#[cfg(unix)]
#[test]
fn an_engine_that_dies_hangs_or_cheats_costs_no_game() {
    use std::os::unix::fs::PermissionsExt;

    for fault in ["exit", ":", "echo bestmove e7e4"] {
        let mut server = Server::unstarted(&[]);
        let engine = server.home.path().join("engine");
        let script = format!(
            "#!/bin/sh\nwhile read -r line; do case $line in uci) echo uciok;; isready) echo readyok;; position*) at=$line;; \
             go*) case $at in *e2e4) {fault};; *) echo bestmove e2e4;; esac;; esac; done\n"
        );
        std::fs::write(&engine, script).unwrap();
        std::fs::set_permissions(&engine, std::fs::Permissions::from_mode(0o755)).unwrap();
        server.set("ENGINES", &format!("xiangqi={}", engine.display()));
        assert!(server.run_in_vain(&[]).contains("does not play xiangqi"));
        server.set("ENGINES", &format!("chess={}", engine.display()));
        server.restart();
        server.post("/games", json!({"variant": "atomic", "opponent": {"computer": 9}})).refused(422, "invalid-field");
        let white = server.create(json!({"opponent": {"computer": 9}})).white;
        server.moves(&white, "e4");
        wait_for("the computer's move", || (server.game(&white)["ply"] == 2).then_some(()));
        assert!(server.log().contains("an outside engine has failed"), "{fault}");
    }
}
