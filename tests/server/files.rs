//! Importing, exporting and converting files.

use serde_json::{Value, json};

use crate::harness::{Answer, Server, Tokens, command};

const FILE: &[u8] = b"[White \"Zo\xeb\"]\n[Black \"Bo\"]\n[Date \"1999.03.??\"]\n[PlyCount \"3\"]\n\n\
    1. e4! {best} e5 (1... c5) 2. Nf3 *\n\n[White \"Bad\"]\n\n1. e4 e5\n2. Ke3 *\n\n1. C2=5 H8+7 0-1\n";

fn import(server: &Server, query: &str, file: &[u8]) -> Answer {
    server.request("POST", &format!("/api/v1/imports{query}"), &[], file)
}

#[test]
fn an_import_is_played_on_and_exported_whole_after_a_restart() {
    let mut server = Server::start();
    let found = import(&server, "", FILE).ok();
    assert_eq!((&found["format"], &found["encoding"]), (&json!("pgn"), &json!("windows-1252")));
    let detail = "Game 2, line 11: Move 2. Ke3: You have no king that can go to e3.";
    assert_eq!(found["errors"], json!([{"number": 2, "line": 11, "detail": detail}]));
    let [chess, xiangqi] = [0, 1].map(|index| Tokens::from(found["games"][index].clone()));

    server.restart();
    assert_eq!(server.game(&xiangqi.white), found["games"][1]["game"]);
    assert_eq!((&found["games"][1]["number"], &found["games"][1]["game"]["reason"]), (&json!(3), &json!("recorded")));
    let game = server.act(&chess.black, "moves", json!({"move": "Nc6", "comment": "Mine"})).ok();
    assert!(game["moves"][2]["played_at"].is_null() && game["moves"][3]["played_at"].is_string());
    let export = server.get(&format!("/games/{}/pgn?messages=true", chess.white));
    assert!(
        export.text().ends_with("[PlyCount \"4\"]\n\n1. e4 $1 { best } 1... e5 ( 1... c5 ) 2. Nf3 Nc6 { Mine } *\n\n"),
        "{}",
        export.text()
    );
    assert_eq!(
        export.header("content-disposition"),
        "attachment; filename=\"Zo_-Bo-1999-03.pgn\"; filename*=UTF-8''Zo%C3%AB-Bo-1999-03.pgn"
    );
    assert!(
        server
            .get(&format!("/games/{}/pgn?notation=chinese", xiangqi.spectator))
            .text()
            .contains("1. 炮二平五 马８进７ 0-1")
    );
}

#[test]
fn a_dry_run_hands_out_nothing_and_a_key_imports_once() {
    let mut server = Server::start();
    let shown = import(&server, "?dry_run=true", FILE);
    assert_eq!((shown.status, &shown.json()["games"][0]["tokens"]["white"]), (200, &Value::Null));

    let many = "1. e4 * ".repeat(40);
    let send = |file: &str| {
        server.request("POST", "/api/v1/imports", &[("Idempotency-Key", "0123456789abcdef")], file.as_bytes())
    };
    assert_eq!(send(&many).ok(), send(&many).ok());
    send("1. d4 *").refused(422, "invalid-field");
    server.tamper("UPDATE games SET version = version WHERE (SELECT COUNT(*) FROM games) = 40");
}

#[test]
fn files_past_the_limits_or_without_games_are_refused() {
    let server = Server::start();
    assert_eq!(import(&server, "", "e4 *\n".repeat(2000).as_bytes()).ok()["games"].as_array().unwrap().len(), 2000);
    assert!(import(&server, "", "e4 *\n".repeat(2001).as_bytes()).refused(413, "too-large").contains("2000 games"));
    let padded = |size: usize| import(&server, "?dry_run=true", format!("e4{}", " ".repeat(size - 2)).as_bytes());
    padded(8 << 20).ok();
    assert!(padded((8 << 20) + 1).refused(413, "too-large").contains("8 MiB"));
    for (file, words) in [
        (&b""[..], "No game was found"),
        (b"Dear Bo,", "No game was found"),
        (b"1. e5 * 1. e6 *", "None of the 2 games"),
    ] {
        assert!(import(&server, "", file).refused(422, "unreadable-record").contains(words));
    }
    import(&server, "?encoding=klingon", b"e4").refused(422, "invalid-field");
}

#[test]
fn convert_writes_the_good_games_and_reports_the_bad() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("games.pgn"), FILE).unwrap();
    let convert = |more: &[&str]| command(home.path()).args(["convert", "games.pgn"]).args(more).output().unwrap();
    let pgn = convert(&["--notation", "wxf"]);
    assert_eq!(pgn.status.code(), Some(1));
    assert!(String::from_utf8(pgn.stderr).unwrap().contains("\nerror: Game 2, line 11: Move 2. Ke3"));
    assert!(String::from_utf8(pgn.stdout).unwrap().ends_with("1. C2=5 H8+7 0-1\n\n"));

    let json: Value = serde_json::from_slice(&convert(&["--to", "json"]).stdout).unwrap();
    let game = &json["games"][0];
    assert_eq!(
        [
            &game["tags"]["White"],
            &game["moves"][0]["comments"][0],
            &game["moves"][1]["variations"][0]["moves"][0]["notation"]
        ],
        ["Zoë", "best", "c5"]
    );
    assert_eq!(json["errors"][0]["line"], 11);
    assert!(!home.path().join("data").exists());
}

#[test]
fn perft_prints_the_count_last() {
    let home = tempfile::tempdir().unwrap();
    let last_line = |arguments: &[&str]| {
        let output = command(home.path()).arg("perft").args(arguments).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap().lines().last().unwrap().to_owned()
    };
    assert_eq!(last_line(&["xiangqi", "3"]), "79666");
    assert_eq!(last_line(&["chess", "0"]), "1");
    assert_eq!(last_line(&["crazyhouse", "2", "--fen", "2k5/8/8/8/8/8/8/4K3[Qn] w"]), "3083");
    assert!(last_line(&["go", "1"]).contains("is not a variant here"));
}

#[test]
fn the_readers_language_decides_a_guess_that_is_named() {
    let server = Server::start();
    let read = |path: &str, body: &[u8]| {
        server.request("POST", &format!("/api/v1{path}"), &[("Accept-Language", "en, fr;q=0.5")], body).ok()
    };
    let file = b"[White \"H\xe9l\xe8ne\"]\n1. e4 *";
    let found = read("/imports?dry_run=true", file);
    assert!(found["games"][0]["game"].to_string().contains("Hélène"));
    assert!(found["games"][0]["warnings"][0].as_str().unwrap().contains("windows-1252"));
    let chosen = read("/imports?dry_run=true&encoding=windows-1250", file);
    assert!(chosen["games"][0]["game"].to_string().contains("Hélčne") && chosen["games"][0]["warnings"] == json!([]));

    let notebook = format!("/games/{}/notebook/pgn", server.both().white);
    let added = read(&notebook, b"1. e4 {d\xe9j\xe0 vu} Z0 (1... c5) *");
    assert_eq!(added["warnings"].as_array().unwrap().len(), 2);
    assert!(server.get(&notebook).text().contains("1. e4 { déjà vu } 1... c5"));
}

#[test]
fn a_rosters_columns_are_shown_and_can_be_chosen() {
    let server = Server::start();
    let read = |query: &str| {
        let file = b"Name,Born,Club grade,Email\nZo\xeb,1987,1650,zoe@example.org";
        server.request("POST", &format!("/api/v1/rosters{query}"), &[], file)
    };
    let guessed = read("").ok();
    assert_eq!(guessed["columns"][1], json!({"heading": "Born", "examples": ["1987"], "use": "none"}));
    assert_eq!((&guessed["encoding"], &guessed["players"][0]["rating"]), (&json!("windows-1252"), &Value::Null));
    let chosen = read("?columns=name,none,rating,email&encoding=latin1").ok();
    assert_eq!(chosen["players"], json!([{"name": "Zoë", "email": "zoe@example.org", "rating": 1650, "team": null}]));
    assert_eq!(chosen["warnings"], json!([]));
    assert!(read("?columns=name,elo").refused(422, "invalid-field").contains("family-name"));
}
