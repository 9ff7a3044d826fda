//! Notebooks, trees in the analysis board's address, and puzzles.

use serde_json::{Value, json};

use crate::harness::{Answer, Server, Tokens, at_once};

fn edit(server: &Server, token: &str, action: &str, moves: &str) -> Answer {
    server.act(token, "notebook", json!({"action": action, "moves": moves.split_whitespace().collect::<Vec<_>>()}))
}

/// The movetext, on one line.
fn written(server: &Server, token: &str) -> String {
    server
        .get(&format!("/games/{token}/notebook/pgn"))
        .text()
        .split_once("\n\n")
        .unwrap()
        .1
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn upload(server: &Server, token: &str, file: &[u8]) -> Answer {
    server.request("POST", &format!("/api/v1/games/{token}/notebook/pgn"), &[], file)
}

#[test]
fn it_follows_the_game_and_a_takeback_and_nobody_else_can_tell() {
    let mut server = Server::start();
    let game = server.both();
    server.play(&game, "e4");
    let others = |server: &Server| {
        let paths =
            ["", "/pgn", "/notebook", "/seat"].map(|route| server.get(&format!("/games/{}{route}", game.black)));
        paths.map(|answer| (answer.header("etag").to_owned(), answer.text()))
    };
    let before = others(&server);
    server
        .act(&game.white, "notebook", json!({"action": "add", "moves": ["e4", "e5", "Nf3"], "comment": "A plan"}))
        .ok();
    let armed = edit(&server, &game.white, "arm", "e4 c5 c3").ok();
    assert_eq!((&armed["moves"][0]["played"], &armed["moves"][1]["played"]), (&json!(true), &json!(false)));
    assert_eq!(armed["moves"][1]["variations"][0]["moves"][1]["armed"], true);
    assert!(edit(&server, &game.white, "add", "e4 e5 Ke3").refused(422, "illegal-move").contains("Ke3"));
    edit(&server, &game.white, "remove", "e4").refused(422, "invalid-field");
    edit(&server, &game.white, "remove", "e4 c5").refused(422, "invalid-field");
    edit(&server, &game.white, "arm", "d4 d5 c4").refused(422, "invalid-field");
    assert_eq!(others(&server), before);
    server.get(&format!("/games/{}/notebook", game.spectator)).refused(403, "not-allowed");

    server.restart();
    assert_eq!(server.moves(&game.black, "c5")["ply"], 3);
    assert_eq!(written(&server, &game.white), "1. e4 c5 ( 1... e5 2. Nf3 { A plan } ) 2. c3 *");
    server.act(&game.black, "takeback", json!({"action": "offer"})).ok();
    server.act(&game.white, "takeback", json!({"action": "accept"})).ok();
    server.moves(&game.black, "e6");
    assert_eq!(written(&server, &game.white), "1. e4 e6 ( 1... e5 2. Nf3 { A plan } ) ( 1... c5 2. c3 ) *");
}

/// The game's own model test cannot see notebooks, which are stored beside it. This one looks from outside.
#[test]
fn among_random_moves_and_takebacks_a_notebook_shows_to_its_seat_alone() {
    let (server, mut dice) = (Server::start(), fastrand::Rng::with_seed(1));
    for variant in ["chess", "xiangqi", "crazyhouse"] {
        let game = server.create(json!({"side": "both", "variant": variant}));
        let seats = [&game.white, &game.black];
        let seen_by = |token: &str| {
            let answers = ["", "/pgn", "/notebook", "/notebook/pgn", "/seat", "/conditionals"]
                .map(|route| server.get(&format!("/games/{token}{route}")));
            answers.map(|answer| format!("{} {}", answer.header("etag"), answer.text())).join("\n")
        };
        let mut secrets = [Vec::new(), Vec::new()];
        for step in 0..16 {
            let (now, writer) = (server.game(&game.white), dice.usize(0..2));
            let Some(next) = dice.choice(now["legal_moves"].as_array().unwrap()) else { break };
            let mover = usize::from(now["turn"] == "black");
            let others = || [seen_by(seats[1 - writer]), seen_by(&game.spectator)];
            let (before, secret) = (others(), format!("secret-{writer}-{step}."));
            let played = now["moves"].as_array().unwrap().iter().map(|played| &played["uci"]);
            let line: Vec<_> = played.chain([next]).collect();
            server.act(seats[writer], "notebook", json!({"action": "add", "moves": line, "comment": secret})).ok();
            assert_eq!(others(), before);
            assert!(before.iter().all(|seen| !seen.contains(&format!("secret-{writer}"))));
            secrets[writer].push(secret);

            server.moves(seats[mover], next.as_str().unwrap());
            if dice.u8(0..3) == 0 && server.game(&game.white)["result"].is_null() {
                server.act(seats[mover], "takeback", json!({"action": "offer"})).ok();
                server.act(seats[1 - mover], "takeback", json!({"action": "accept"})).ok();
            }
            for (seat, secrets) in seats.iter().zip(&secrets) {
                let text = written(&server, seat);
                assert!(secrets.iter().all(|secret| text.contains(secret)), "{text}");
            }
        }
    }
}

#[test]
fn armed_lines_are_the_conditional_moves() {
    let server = Server::start();
    let game = server.both();
    server.play(&game, "e4");
    let lines = || server.get(&format!("/games/{}/conditionals", game.white)).text();
    edit(&server, &game.white, "arm", "e4 e5 Nf3 Nc6 Bb5").ok();
    assert!(lines().contains("Bb5"));
    edit(&server, &game.white, "disarm", "e4 e5 Nf3 Nc6 Bb5").ok();
    assert!(lines().contains("Nf3") && !lines().contains("Bb5") && written(&server, &game.white).contains("Bb5"));
    edit(&server, &game.white, "disarm", "e4 e5").ok();
    assert!(!lines().contains("Nf3"));
}

#[test]
fn edits_at_once_all_stay_and_an_old_version_is_refused() {
    let server = Server::start();
    let white = server.both().white;
    let moves = ["a3", "b3", "c3", "d3", "e3", "f3", "g3", "h3"];
    at_once(8, |index| edit(&server, &white, "add", moves[index]).ok());
    assert!(moves.iter().all(|played| written(&server, &white).contains(played)));
    server.act(&white, "notebook", json!({"action": "remove", "moves": ["a3"], "version": 7})).refused(409, "stale");
}

#[test]
fn a_file_is_added_whole_or_not_at_all_and_an_import_starts_as_its_file() {
    let server = Server::start();
    let game = server.both();
    server.play(&game, "e4");
    let from_here = "[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\"]\n\n1... c6 {Solid} *\n\n";
    let file = format!("1. e4 e5! (1... c5 2. -- d6) *\n\n{from_here}");
    assert!(
        upload(&server, &game.white, format!("{file}1. e4 e4 *").as_bytes())
            .refused(422, "unreadable-record")
            .contains("Game 3")
    );
    assert_eq!(written(&server, &game.white), "1. e4 *");
    assert!(upload(&server, &game.white, file.as_bytes()).ok()["warnings"][0].as_str().unwrap().contains("null move"));
    assert_eq!(written(&server, &game.white), "1. e4 e5 $1 ( 1... c5 ) ( 1... c6 { Solid } ) *");

    let imported = server.request("POST", "/api/v1/imports", &[], b"1. d4 {Mine} (1. c4 e5) d5 1-0").ok();
    assert_eq!(
        written(&server, &Tokens::from(imported["games"][0].clone()).white),
        "1. d4 { Mine } ( 1. c4 e5 ) 1... d5 1-0"
    );
}

#[test]
fn erasure_and_a_wiped_seat_remove_it_and_a_backup_carries_it() {
    let mut server = Server::start();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let game = server.create(json!({"player_token": ada}));
    let black = Tokens::from(server.act(&game.invitation, "join", json!({"player_token": bo})).ok()).black;
    [&game.white, &black].into_iter().for_each(|token| drop(edit(&server, token, "add", "a4").ok()));
    server.run(&["backup", "copy.db"]);
    assert!(String::from_utf8_lossy(&std::fs::read(server.home.path().join("copy.db")).unwrap()).contains("1 a2a4\t"));

    server.post(&format!("/players/{ada}/erase"), json!({})).ok();
    assert_eq!(written(&server, &game.white), "*");
    server.tamper(r#"UPDATE games SET reissues = '{"notice":["black","2020-01-01T00:00:00Z"],"done":[]}'"#);
    server.restart();
    let invitation = Tokens::from(server.act(&game.white, "reissue", json!({"action": "complete"})).ok()).invitation;
    let black = Tokens::from(server.act(&invitation, "join", json!({})).ok()).black;
    assert_eq!(server.get(&format!("/games/{black}/notebook")).ok()["moves"], Value::Array(Vec::new()));
}

#[test]
fn analysis_keeps_every_line_and_a_puzzle_defends_itself() {
    let server = Server::start();
    let onward = |address: &str, query: &str| server.page(&format!("{address}&{query}")).header("location").to_owned();
    let both = onward("/analysis?moves=e4,e5,Nf3", "ply=1&play=c5");
    assert_eq!(both, "/analysis?variant=chess&moves=e2e4,c7c5&tree=e2e4,e7e5(c7c5)g1f3");
    assert!(onward(&both, "action=promote").ends_with("tree=e2e4,c7c5(e7e5,g1f3)"));
    assert_eq!(onward(&both, "action=remove"), "/analysis?variant=chess&moves=e2e4,e7e5,g1f3&ply=1");
    for damaged in ["(e2e4)", "e2e4(", "e2e4))d2d4", "e2e5"] {
        assert_eq!(server.page(&format!("/analysis?tree={damaged}")).status, 422, "{damaged}");
    }

    let puzzle =
        onward("/analysis?fen=7k/8/8/8/8/8/R7/1R4K1+w&tree=a2a7,h8g8,b1b8", "ply=0&action=puzzle&caption=In+two");
    let page = server.page(&puzzle).text();
    assert!(page.contains("White to move") && page.contains("og:image") && !puzzle.contains("a2a7"));
    assert!(server.page(&format!("{puzzle}&play=Ra3")).text().contains("Ra3 is not it"));
    let half = onward(&puzzle, "play=Ra7");
    assert!(server.page(&half).text().contains("1. Ra7 Kg8"));
    assert!(server.page(&onward(&half, "play=Rb8")).text().contains("Solved"));
}
