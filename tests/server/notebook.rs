//! Notebooks, trees in the analysis board's address, and puzzles.

use serde_json::{Value, json};

use crate::harness::{Answer, Browser, Server, Tokens, at_once, text};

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

#[test]
fn every_kind_of_edit_is_undone_in_turn_also_after_a_restart() {
    let mut server = Server::start();
    let game = server.both();
    server.play(&game, "e4");
    let state = |server: &Server| {
        let lines = server.get(&format!("/games/{}/conditionals", game.white)).ok()["lines"].clone();
        (written(server, &game.white), lines, server.seat(&game.white)["notes"].clone())
    };
    let mut states = vec![state(&server)];
    for body in [
        json!({"action": "add", "moves": ["e4", "c5", "c3", "d5"], "comment": "Mine"}),
        json!({"action": "add", "moves": ["e4", "e5", "Nf3"]}),
        json!({"action": "mark", "moves": ["e4", "c5"], "marks": [2]}),
        json!({"action": "comment", "moves": ["e4", "c5", "c3", "d5"], "comment": "Läufer 角"}),
        json!({"action": "promote", "moves": ["e4", "e5"]}),
        json!({"action": "arm", "moves": ["e4", "e6", "d4"]}),
        json!({"action": "arm", "moves": ["e4", "e5", "Nf3"]}),
        json!({"action": "disarm", "moves": ["e4", "e6"]}),
        json!({"action": "remove", "moves": ["e4", "c5"]}),
    ] {
        server.act(&game.white, "notebook", body).ok();
        states.push(state(&server));
    }
    upload(&server, &game.white, b"1. d4 d5").ok();
    states.push(state(&server));
    Browser::new(&server).post(&format!("/g/{}/notebook", game.white), "action=notes&game_notes=Mind+f7");
    // This changes nothing, so it is no step.
    edit(&server, &game.white, "add", "e4").ok();
    assert_eq!(state(&server).2, "Mind f7");

    server.restart();
    while let Some(earlier) = states.pop() {
        assert_eq!(edit(&server, &game.white, "undo", "").ok()["can_undo"], !states.is_empty());
        assert_eq!(state(&server), earlier);
    }
    edit(&server, &game.white, "undo", "").refused(403, "not-allowed");
}

#[test]
fn an_undo_arms_nothing_once_the_game_has_moved_on() {
    let server = Server::start();
    let game = server.both();
    server.play(&game, "Nf3");
    edit(&server, &game.white, "arm", "Nf3 d5 d4").ok();
    edit(&server, &game.white, "disarm", "Nf3 d5").ok();
    server.play(&game, "Nf6 g3");
    edit(&server, &game.white, "undo", "").ok();
    assert_eq!(server.play(&game, "d5")["ply"], 4);
}

#[test]
fn neither_an_undo_nor_another_tab_loses_what_is_newer() {
    let server = Server::start();
    let game = server.both();
    server.play(&game, "e4");
    let (mut browser, path) = (Browser::new(&server), format!("/g/{}/notebook", game.white));
    let notes = || server.seat(&game.white)["notes"].clone();
    browser.post(&path, "action=notes&seen_notes=&game_notes=One");
    browser.post(&path, "action=notes&seen_notes=&game_notes=Two");
    assert_eq!(notes(), "One\n\nTwo");
    browser.post(&path, "action=notes&seen_notes=One%0D%0A%0D%0ATwo&game_notes=Three");
    assert_eq!(notes(), "Three");
    server.change_seat(&game.white, json!({"notes": "Newer"})).ok();
    edit(&server, &game.white, "undo", "").ok();
    assert_eq!(notes(), "Newer");

    edit(&server, &game.white, "arm", "e4 e5 Nf3").ok();
    let (route, lines) = (format!("/api/v1/games/{}/conditionals", game.white), br#"{"lines": [["c5", "c3"]]}"#);
    server.request("PUT", &route, &[], lines).ok();
    edit(&server, &game.white, "undo", "").ok();
    assert_eq!(server.play(&game, "c5")["ply"], 3);
}

#[test]
fn what_was_not_played_is_not_in_a_finished_games_main_line() {
    let server = Server::start();
    let game = server.both();
    server.play(&game, "e4 e5");
    upload(&server, &game.white, b"1. e4 e5 (1... c5) 2. Qh5 {Early} (2. Nf3) Ke7 3. Qxe5#").ok();
    server.act(&game.white, "resign", json!({})).ok();
    assert_eq!(
        written(&server, &game.white),
        "1. e4 e5 ( 1... c5 ) ( 1... e5 2. Qh5 { Early } ( 2. Nf3 ) 2... Ke7 3. Qxe5# ) 0-1"
    );
}

#[test]
fn typed_and_pasted_moves_go_on_from_the_board_or_from_their_number() {
    let server = Server::start();
    let game = server.both();
    server.play(&game, "e4 e5 Nf3");
    let (mut browser, path) = (Browser::new(&server), format!("/g/{}/notebook", game.white));
    let mut typed = |text: &str| {
        let before = written(&server, &game.white);
        let form = serde_urlencoded::to_string([("moves", "e2e4,e7e5,g1f3"), ("ply", "3"), ("move", text)]).unwrap();
        let page = browser.send(&path, &form, "same-origin").text();
        let after = written(&server, &game.white);
        if after != before {
            edit(&server, &game.white, "undo", "").ok();
        }
        (after, page)
    };
    for (text, expected) in [
        ("Nc6 Bb5 a6", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *"),
        ("d6 d4", "1. e4 e5 2. Nf3 d6 3. d4 *"),
        ("Nc6, Bb5", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"),
        ("2... Nc6 3. Bb5 (3. Bc4 {Italian}) a6", "1. e4 e5 2. Nf3 Nc6 3. Bb5 ( 3. Bc4 { Italian } ) 3... a6 *"),
        ("2. Nc3 Nf6", "1. e4 e5 2. Nf3 ( 2. Nc3 Nf6 ) *"),
        ("1. e4 c5 2. c3", "1. e4 e5 ( 1... c5 2. c3 ) 2. Nf3 *"),
        ("1... d6 2. d4 exd4", "1. e4 e5 2. Nf3 d6 3. d4 exd4 *"),
    ] {
        assert_eq!(typed(text).0, expected, "{text}");
    }
    assert!(typed("2... Nc6 7. Bb5").1.contains(">The move numbers jump."));
    // Neither a lone move nor a line with a slip in it is put somewhere else.
    for (text, named) in [
        ("e4", "e4"),
        ("Nc6 Bb5 Ke3", "3... Ke3"),
        ("Nc6 Bb9", "3. Bb9"),
        ("Nf3 Nf6 d4", "f3"),
        ("8. Nf3 d5", "f3"),
        ("Nc6 Bb5 (Bc4 Ke3) a6", "3... Ke3"),
    ] {
        let (kept, page) = typed(text);
        let refusal = page.split_once("class=\"refusal\"").unwrap().1.split_once("</p>").unwrap().0;
        assert!(
            refusal.contains(named) && !["URL", "line ", "list"].iter().any(|word| refusal.contains(word)),
            "{refusal}"
        );
        assert_eq!(kept, "1. e4 e5 2. Nf3 *");
    }
}

#[test]
fn playing_and_arming_asks_first_and_arms_the_whole_line() {
    let server = Server::start();
    let game = server.both();
    edit(&server, &game.white, "add", "e4 e5 Nf3 Nc6 Bb5 a6").ok();
    let mut browser = Browser::new(&server);
    let (seat, notebook) = (format!("/g/{}", game.white), format!("/g/{}/notebook", game.white));
    // The board shows only the line's first move.
    let page = browser.post(&notebook, "moves=e2e4,e7e5,g1f3,b8c6,f1b5,a7a6&ply=0&chosen=e2e4");
    let link =
        page.split_once("\">Play 1. e4 and arm the rest").unwrap().0.rsplit('"').next().unwrap().replace("&#38;", "&");
    let asking = browser.get(&link);
    assert!(asking.contains("1... e5 2. Nf3 Nc6 3. Bb5<") && server.game(&game.white)["ply"] == 0);

    let page = browser.post(&format!("{seat}/moves"), "chosen=e2e4&arm=e2e4,e7e5,g1f3,b8c6,f1b5");
    assert!(page.contains("?armed=0\">1... e5 2. Nf3 Nc6 3. Bb5<"), "{page}");
    let refusal = edit(&server, &game.white, "arm", "e4 e5 Bc4").refused(422, "invalid-field");
    assert!(refusal.contains("2. Nf3 as your answer to 1... e5"), "{refusal}");
    assert_eq!(server.play(&game, "e5 Nc6")["ply"], 5);
}

#[test]
fn a_shared_notebook_only_reads_and_ends_when_told_or_with_its_link() {
    let server = Server::start();
    let game = server.both();
    server.play(&game, "e4 e5");
    server
        .act(&game.white, "notebook", json!({"action": "add", "moves": ["e4", "c5"], "comment": "<b>Sharper</b>"}))
        .ok();
    server.change_seat(&game.white, json!({"notes": "Private"})).ok();
    edit(&server, &game.white, "share", "").refused(403, "not-allowed");
    server.act(&game.black, "resign", json!({})).ok();
    let share =
        || text(&edit(&server, &game.white, "share", "").ok()["shared_link"]).rsplit('/').next().unwrap().to_owned();
    let token = share();
    assert_eq!(share(), token);

    let (page, pgn) =
        (server.page(&format!("/n/{token}")).text(), server.get(&format!("/notebooks/{token}/pgn")).text());
    assert!(page.contains("Sharper") && !page.contains("<b>Sharper") && pgn.contains("Sharper"));
    for secret in ["Private", &game.white, &game.black, &game.spectator] {
        assert!(!page.contains(secret) && !pgn.contains(secret));
    }
    assert_eq!(server.get(&format!("/games/{token}")).status, 404);

    assert!(edit(&server, &game.white, "unshare", "").ok()["shared_link"].is_null());
    let second = share();
    server.get(&format!("/notebooks/{token}")).refused(410, "link-revoked");
    server.get(&format!("/notebooks/{second}")).ok();
    server.act(&game.white, "seat/rotate", json!({})).ok();
    server.get(&format!("/notebooks/{second}")).refused(410, "link-revoked");
}
