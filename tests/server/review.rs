//! Reviews, hints, and outside engines that misbehave. tests/system has those that behave.

use serde_json::{Value, json};

use crate::harness::{Browser, Server, wait_for};

fn review(server: &Server, token: &str) -> Value {
    server.get(&format!("/games/{token}/review")).ok()
}

/// The position is so simple that its search is short even at the lowest priority, beside all the other tests.
#[test]
fn a_review_waits_for_the_end_outlasts_a_restart_and_finds_the_blunder() {
    let mut server = Server::start();
    let game = server.create(json!({"side": "both", "fen": "k7/8/1K6/8/8/8/8/2Q5 w - - 0 1"}));
    server.act(&game.white, "review", json!({})).refused(403, "not-allowed");
    server.act(&game.white, "hint", json!({})).refused(403, "not-allowed");
    server.play(&game, "Qc7");
    assert_eq!(review(&server, &game.spectator), json!({"status": "none", "engine": null, "moves": []}));
    server.act(&game.spectator, "review", json!({})).ok();
    server.restart();

    let done = wait_for("review", || Some(review(&server, &game.black)).filter(|it| it["status"] == "done"));
    assert_eq!(
        done["moves"],
        json!([{"score": 0, "best": "c1c8", "line": ["c1c8"], "judgement": "blunder", "seconds": null}])
    );
    let pgn = server.get(&format!("/games/{}/review/pgn", game.black)).text();
    assert!(pgn.contains("1. Qc7 $4 { [%eval 0.00] } ( 1. Qc8# ) 1/2-1/2"), "{pgn}");
    let page = server.page(&format!("/g/{}/review", game.black)).text();
    assert!(page.contains("Qc7??") && page.contains("A blunder. Better was 1. Qc8#."));
    assert!(page.contains("Engine: Penpawn") && page.contains(r#""marks":["c1 c8"]"#.replace('"', "&#34;").as_str()));
    let mut browser = Browser::new(&server);
    assert!(browser.get(&format!("/g/{}/review/better?ply=1", game.spectator)).contains(">1. Qc8#</a>"));
    browser.post(&format!("/g/{}/review/notebook", game.white), "ply=1");
    assert!(server.get(&format!("/games/{}/notebook/pgn", game.white)).text().contains("( 1. Qc8# )"));
    // Nearly every move would have won, which makes no puzzle.
    assert!(server.page(&format!("/g/{}/review/puzzle", game.black)).header("location").ends_with("/review"));
}

#[test]
fn a_puzzle_from_a_review_takes_every_move_that_is_as_good_and_no_other() {
    let server = Server::start();
    let game = server.create(json!({"side": "both", "fen": "8/5ppk/7p/8/8/8/5PPP/R2q1RK1 w - - 0 1"}));
    server.play(&game, "h3");
    server.act(&game.white, "resign", json!({})).ok();
    server.act(&game.white, "review", json!({})).ok();
    wait_for("review", || (review(&server, &game.white)["status"] == "done").then_some(()));
    let puzzle = server.page(&format!("/g/{}/review/puzzle", game.white));
    let solves =
        |played| Browser::new(&server).get(&format!("{}&play={played}", puzzle.header("location"))).contains("Solved");
    assert_eq!(["Raxd1", "Rfxd1", "Ra8"].map(solves), [true, true, false]);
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
