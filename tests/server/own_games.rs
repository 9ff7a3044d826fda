//! A person's own games: the search, the scores, the explorer and the repertoire.

use serde_json::{Value, json};

use crate::harness::{Answer, Browser, Server, Tokens, text};

/// A game of the player's as White against somebody of this name.
fn start(server: &Server, player: &str, opponent: &str, moves: &str) -> Tokens {
    let mut game = server.create(json!({"side": "white", "player_token": player}));
    game.black = text(&server.act(&game.invitation, "join", json!({"name": opponent})).ok()["tokens"]["black"]);
    server.play(&game, moves);
    game
}

fn resign(server: &Server, token: &str) {
    server.act(token, "resign", json!({})).ok();
}

/// Each move with its wins, draws and losses, and a star if it is in the repertoire.
fn explore(server: &Server, player: &str, query: &str) -> Vec<String> {
    let found = server.get(&format!("/players/{player}/explorer?{query}")).ok();
    let written = |it: &Value| {
        let star = if it["in_repertoire"] == true { "*" } else { "" };
        format!("{} {}{}{}{star}", text(&it["notation"]), it["wins"], it["draws"], it["losses"])
    };
    found["moves"].as_array().unwrap().iter().map(written).collect()
}

fn scores(server: &Server, player: &str) -> Vec<String> {
    let found = server.get(&format!("/players/{player}/opponents")).ok();
    let written = |it: &Value| format!("{} {}{}{}", text(&it["name"]), it["wins"], it["draws"], it["losses"]);
    found["opponents"].as_array().unwrap().iter().map(written).collect()
}

fn count(server: &Server, player: &str, query: &str) -> usize {
    server.get(&format!("/players/{player}/games?{query}")).ok()["games"].as_array().unwrap().len()
}

fn send(server: &Server, player: &str, route: &str, file: &str) -> Answer {
    server.request("POST", &format!("/api/v1/players/{player}/{route}"), &[], file.as_bytes())
}

#[test]
fn transpositions_meet_whichever_pawn_moved_last() {
    let server = Server::start();
    let ada = server.player("Ada");
    resign(&server, &start(&server, &ada, "Bo", "d4 Nf6 c4 e6").black);
    resign(&server, &start(&server, &ada, "Bo", "c4 Nf6 d4 e6").white);
    resign(&server, &start(&server, &ada, "Cy", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 c4 Nf6 d4 g6").black);
    start(&server, &ada, "Di", "d4 Nf6 c4 c5");
    send(&server, &ada, "repertoire", "1. d4 Nf6 2. c4 g6 (2... e5 {The Budapest}) *").ok();
    assert_eq!(explore(&server, &ada, "side=white&moves=c4,Nf6,d4"), ["e6 101", "g6 100*", "e5 000*"]);
    assert_eq!(explore(&server, &ada, "side=black&moves=c4,Nf6,d4"), ["e5 000*", "g6 000*"]);
    // A game that passes a position twice counts once.
    assert_eq!(explore(&server, &ada, ""), ["c4 101", "d4 100*", "Nf3 100"]);
    assert_eq!(explore(&server, &ada, "variant=atomic"), [""; 0]);
}

#[test]
fn what_has_been_looked_up_once_follows_every_change() {
    let server = Server::start();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    assert_eq!(count(&server, &ada, "q=bo"), 0);
    let mut game = server.create(json!({"side": "white", "player_token": ada}));
    assert_eq!((count(&server, &ada, "status=ongoing"), count(&server, &ada, "q=bo")), (1, 0));
    game.black = text(&server.act(&game.invitation, "join", json!({"player_token": bo})).ok()["tokens"]["black"]);
    assert_eq!((count(&server, &ada, "q=bo"), count(&server, &ada, "q=sicilian")), (1, 0));
    server.play(&game, "e4 c5");
    assert_eq!((count(&server, &ada, "q=sicilian"), scores(&server, &ada).len()), (1, 0));

    resign(&server, &game.black);
    assert_eq!((scores(&server, &ada), scores(&server, &bo)), (vec!["Bo 100".into()], vec!["Ada 001".into()]));
    assert_eq!((count(&server, &ada, "result=win&q=SICIL"), count(&server, &ada, "status=ongoing")), (1, 0));
    server.change_seat(&game.black, json!({"name": "Böbby"})).ok();
    assert_eq!(scores(&server, &ada), ["Böbby 100"]);
    assert_eq!((count(&server, &ada, "q=bobby"), count(&server, &ada, "q=B20")), (1, 1));
    server.post(&format!("/players/{bo}/erase"), json!({})).ok();
    assert_eq!((scores(&server, &ada).len(), count(&server, &ada, "q=bo")), (0, 0));
    assert_eq!(explore(&server, &ada, ""), ["e4 100"]);
    server.run(&["game", "delete", &game.white, "--yes"]);
    assert_eq!((explore(&server, &ada, "").len(), count(&server, &ada, "")), (0, 0));
}

#[test]
fn a_file_of_ones_own_games_is_added_once() {
    let server = Server::start();
    let ada = server.player("Ada");
    let game = |white, black, moves| format!("[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves}\n\n");
    let file = [
        game("Brook, Ada", "Bo", "1. e4 e5 1-0"),
        game("Bo", "ada", "1. e4 c5 1/2-1/2"),
        game("Bo", "Cy", "1. d4 d5 0-1"),
        game("Ada", "Bo", "1. c4 *"),
    ]
    .concat();
    let added = send(&server, &ada, "imports", &file).ok();
    assert_eq!(json!([added["added"], added["errors"][0]["number"], added["errors"][1]["number"]]), json!([2, 3, 4]));
    assert!(send(&server, &ada, "imports", &file).refused(422, "unreadable-record").contains("You have it already"));
    assert_eq!(send(&server, &ada, "imports?name=Cy", &file).ok()["added"], 1);
    assert_eq!(scores(&server, &ada), ["Bo 210"]);
    assert_eq!(explore(&server, &ada, "side=black"), ["d4 100", "e4 010"]);
}

#[test]
fn imported_games_are_told_apart_ordered_and_found_by_their_tags() {
    let server = Server::start();
    let ada = server.player("Ada");
    let game = |(event, date, first)| {
        format!("[Event \"{event}\"]\n[Date \"{date}\"]\n[White \"Ada\"]\n[Black \"Bo\"]\n\n1. {first} 1/2-1/2\n\n")
    };
    let games = [
        ("Hastings", "2012.01.05", "e4"),
        ("Hastings", "2012.01.05", "e4"),
        ("Wijk", "2015.??.??", "e4"),
        ("London", "1851.06.21", "d4"),
        ("Club", "2013.03.03", "c4"),
    ];
    assert_eq!(send(&server, &ada, "imports", &games.map(game).concat()).ok()["added"], 4);
    assert_eq!((count(&server, &ada, "q=hasting"), scores(&server, &ada)), (1, vec!["Bo 040".into()]));
    for route in ["", "/games"] {
        let list = server.get(&format!("/players/{ada}{route}")).ok();
        let year = |entry: &Value| text(&server.game(&text(&entry["token"]))["created_at"])[..4].to_owned();
        let years: Vec<_> = list["games"].as_array().unwrap().iter().map(year).collect();
        assert_eq!(years, ["2015", "2013", "2012", "1851"], "{route}");
    }
}

#[test]
fn chapters_build_on_each_other_in_any_order() {
    let server = Server::start();
    let ada = server.player("Ada");
    let file = "[FEN \"rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\"]\n\n2. Nf3 *\n\n\
        [FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\"]\n\n1... c5 *\n\n";
    assert!(send(&server, &ada, "repertoire", file).refused(422, "unreadable-record").contains("/2p5/4P3/"));
    send(&server, &ada, "repertoire", &format!("{file}[Event \"First\"]\n\n1. e4 *")).ok();
    assert_eq!(explore(&server, &ada, "moves=e4,c5"), ["Nf3 000*"]);
}

#[test]
fn a_repertoire_is_edited_by_position_and_outlasts_a_joining() {
    let server = Server::start();
    let (ada, other) = (server.player("Ada"), server.player("Ada"));
    let change = |body| server.patch(&format!("/players/{ada}/repertoire"), body);
    let pgn = |player: &str| server.get(&format!("/players/{player}/repertoire/pgn")).text();
    send(&server, &ada, "repertoire", "1. d4 (1. c4 e6 2. d4 Nf6 3. Nc3) Nf6 2. c4 e6 3. Nc3 (3. g3) Bb4 *").ok();
    let whole = pgn(&ada);
    change(json!({"action": "remove", "moves": ["d4", "e6", "c4", "Nf6", "Nc3"]})).ok();
    assert!(!pgn(&ada).contains("Nc3") && pgn(&ada).contains("g3"));
    change(json!({"action": "undo", "version": 1})).refused(409, "stale");
    change(json!({"action": "undo"})).ok();
    assert_eq!(pgn(&ada), whole);

    let from = |fen| format!("[FEN \"{fen} b KQkq - 0 1\"]\n\n1... f5 *");
    send(&server, &ada, "repertoire", &from("rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR")).ok();
    send(&server, &ada, "repertoire", &from("rnbqkbnr/pppppppp/8/8/P7/8/1PPPPPPP/RNBQKBNR"))
        .refused(422, "unreadable-record");
    send(&server, &other, "repertoire", "1. e4 *").ok();
    send(&server, &other, "repertoire?variant=shogi", "1. P-76 *").ok();
    assert_eq!(explore(&server, &ada, "").len(), 2);
    server.post(&format!("/players/{ada}/join"), json!({"player_token": other})).ok();
    assert_eq!(explore(&server, &ada, ""), ["c4 000*", "d4 000*", "e4 000*"]);
    assert_eq!(explore(&server, &ada, "variant=shogi").len(), 1);
    assert!(pgn(&ada).contains("f5"));
}

#[test]
fn the_notebook_shows_them_to_the_person_and_never_to_a_link_alone() {
    let server = Server::start();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    send(&server, &ada, "repertoire", "1. b3 {My secret} *").ok();
    let game = server.create(json!({"side": "white", "player_token": ada}));
    let path = format!("/g/{}/notebook", game.white);
    let [mut own, mut guest, mut stranger] = [Some(&ada), Some(&bo), None].map(|person| {
        let mut browser = Browser::new(&server);
        person.map(|token| browser.post(&format!("/p/{token}"), "action=keep"));
        browser
    });
    assert!(own.get(&path).contains("My secret"));
    for browser in [&mut guest, &mut stranger] {
        let page = browser.get(&path);
        assert!(!page.contains("My secret") && !page.contains(&ada));
        assert_eq!(browser.send(&path, "action=repertoire&moves=g2g4", "same-origin").status, 403);
    }
    assert!(!server.get(&format!("/games/{}/notebook", game.white)).text().contains("secret"));
    own.post(&path, "action=repertoire&moves=e2e4,e7e5&ply=1");
    assert_eq!(explore(&server, &ada, ""), ["b3 000*", "e4 000*"]);
}

#[test]
fn the_home_is_searched_and_the_start_page_remembers_the_clock() {
    let server = Server::start();
    let ada = server.player("Ada");
    for opponent in ["Bo", "<i>Cy", "Bo", "Di", "Bo"] {
        resign(&server, &start(&server, &ada, opponent, "e4 e5").black);
    }
    let mut browser = Browser::new(&server);
    let home = browser.post(&format!("/p/{ada}"), "action=keep");
    assert!(home.contains(">Bo</a></th><td>3</td><td>0</td><td>0</td>") && !home.contains("<i>Cy"));
    let mut found = |query| browser.get(&format!("/p/{ada}?{query}")).matches("/board.svg?").count();
    assert_eq!([found("q=bo&state=&variant="), found("q=&state=loss"), found("q=&state=&variant=")], [3, 0, 5]);

    let game = browser.post("/", "mode=friend&player.name=Ada&clock=3-days");
    assert!(!game.contains("card welcome"));
    assert!(browser.get("/").contains("value=\"3-days\" selected"));
}
