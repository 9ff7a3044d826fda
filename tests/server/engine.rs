//! The computer, as a server's opponent and over UCI.

use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use crate::harness::{Server, command, wait_for};

fn uci(script: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    let mut engine = command(home.path()).arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn uci_finds_mates_in_both_games() {
    let said = uci("uci\r\nisready\r\nposition startpos moves f2f3 e7e5 g2g4\r\ngo depth 3\r\n");
    assert!(
        said.contains("uciok\nreadyok\n") && said.contains("score mate 1 ") && said.ends_with("bestmove d8h4\n"),
        "{said}"
    );
    let said = uci("setoption name UCI_Variant value xiangqi\nposition fen 4k4/R8/9/9/9/9/9/9/9/1R1K5 w\ngo depth 3\n");
    assert!(said.contains("score mate 1 "), "{said}");
}

#[test]
fn uci_gives_no_move_for_a_position_that_it_could_not_read() {
    let said = uci("position startpos moves e2e5\ngo depth 1\nposition startpos\ngo infinite\nstop\n");
    let moves: Vec<_> = said.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect();
    assert!(said.starts_with("info string ") && matches!(moves[..], ["0000", next] if next != "0000"), "{said}");
}

#[test]
fn uci_analyses_aloud_and_only_the_moves_that_are_named() {
    let said = uci("go searchmoves a2a3 depth 3\nposition startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 1\n");
    assert!(said.starts_with("info depth 1 ") && said.contains("bestmove a2a3\n"), "{said}");
    assert!(said.ends_with("info depth 0 score mate 0\nbestmove 0000\n"), "{said}");
}

#[test]
fn a_turn_that_is_owed_survives_a_crash() {
    let mut server = Server::start();
    let white = server.create(json!({"variant": "xiangqi", "opponent": {"computer": 8}})).white;
    assert_eq!(server.moves(&white, "h2e2")["ply"], 1);
    server.restart();
    wait_for("answer", || (server.game(&white)["ply"] == 2).then_some(()));
}
