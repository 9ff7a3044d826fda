//! Backups, restores, and moving between databases.

use std::fs;

use serde_json::json;

use crate::harness::{Postgres, Server};

#[test]
fn a_backup_made_while_serving_restores_elsewhere_with_its_links() {
    let old = Server::start();
    let tokens = old.both();
    old.play(&tokens, "e4 e5");
    old.act(&tokens.white, "messages", json!({"text": "Good luck"})).ok();
    let seen = old.game(&tokens.white);
    assert!(old.run(&["backup", "copy.db"]).contains("Games: 1"));
    old.play(&tokens, "Nf3");
    assert!(old.run_in_vain(&["backup", "copy.db"]).contains("--force"));

    let mut new = Server::unstarted(&[]);
    new.run(&["restore", old.home.path().join("copy.db").to_str().unwrap()]);
    new.restart();
    assert_eq!(new.game(&tokens.white), seen);
    new.play(&tokens, "Bc4");
}

#[test]
fn a_backup_goes_through_a_pipe() {
    let (old, mut new) = (Server::start(), Server::unstarted(&[]));
    let white = old.both().white;
    let mut backup = old.command().args(["backup", "-"]).stdout(std::process::Stdio::piped()).spawn().unwrap();
    let restore = new.command().args(["restore", "-"]).stdin(backup.stdout.take().unwrap()).output().unwrap();
    assert!(restore.status.success() && backup.wait().unwrap().success());
    new.restart();
    new.moves(&white, "e4");
}

#[test]
fn a_restore_destroys_nothing() {
    let mut server = Server::on_sqlite();
    let tokens = server.both();
    server.run(&["backup", "copy.db"]);
    server.play(&tokens, "e4");
    assert!(server.run_in_vain(&["restore", "copy.db", "--force"]).contains("Stop the server"));
    assert!(server.run_in_vain(&["backup", "data/penpawn.db", "--force"]).contains("the database itself"));
    server.kill();
    assert!(server.run_in_vain(&["restore", "data/penpawn.db"]).contains("latest moves"));
    assert!(server.run_in_vain(&["restore", "copy.db"]).contains("--force"));
    let whole = fs::read(server.home.path().join("copy.db")).unwrap();
    for broken in [&b""[..], b"1. e4 e5 *", &whole[..whole.len() / 2], &whole[..whole.len() - 100]] {
        fs::write(server.home.path().join("broken.db"), broken).unwrap();
        assert!(server.run_in_vain(&["restore", "broken.db", "--force"]).contains("cannot be restored"));
    }

    let said = server.run(&["restore", "copy.db", "--force"]);
    server.restart();
    assert_eq!(server.game(&tokens.white)["ply"], 0);
    let aside = said.split_once("is now ").unwrap().1.lines().next().unwrap().trim_end_matches('.');
    server.set("DATABASE_URL", &format!("sqlite:{aside}"));
    server.restart();
    assert_eq!(server.game(&tokens.white)["ply"], 1);
}

#[test]
fn a_restore_says_what_will_not_work() {
    let old = Server::with(&[("SECRET", "a secret of enough length")]);
    let game = old.play(&old.both(), "e4 e5 Nf3");
    old.run(&["backup", "copy.db"]);
    let path = old.home.path().join("copy.db");
    let restore = || Server::unstarted(&[]).run_in_vain(&["restore", path.to_str().unwrap()]);
    assert!(restore().contains("PENPAWN_SECRET"));

    let mut bytes = fs::read(&path).unwrap();
    let place = bytes.windows(9).position(|found| found == b"e7e5 g1f3").unwrap();
    bytes[place + 8] = b'2';
    fs::write(&path, bytes).unwrap();
    assert!(restore().contains(&format!("{}: it has an unreadable move", game["id"].as_str().unwrap())));
}

#[test]
fn commands_make_no_database_where_there_is_none() {
    let server = Server::unstarted(&[]);
    for command in [&["backup", "copy.db"][..], &["check"], &["game", "find"], &["mail", "failed"]] {
        assert!(server.run_in_vain(command).contains("no Penpawn database"));
    }
    assert_eq!(fs::read_dir(server.home.path()).unwrap().count(), 0);
}

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn an_installation_moves_to_postgresql_with_every_link() {
    let (mut server, postgres) = (Server::on_sqlite(), Postgres::create());
    // More than one statement's worth.
    let imported = server.request("POST", "/api/v1/imports", &[], "1. e4 {好} e5 * ".repeat(300).as_bytes()).ok();
    let tokens: Vec<_> = imported["games"].as_array().unwrap().iter().map(|it| &it["tokens"]["white"]).collect();
    let records = |server: &Server| -> Vec<_> {
        tokens.iter().map(|token| server.get(&format!("/games/{}/pgn", token.as_str().unwrap())).text()).collect()
    };
    let before = records(&server);
    assert!(server.run_in_vain(&["copy-database", &postgres.url]).contains("Stop every server"));
    server.kill();
    assert!(server.run(&["copy-database", &postgres.url]).contains("Games: 300"));
    assert!(server.run_in_vain(&["copy-database", &postgres.url]).contains("already holds games"));
    server.set("DATABASE_URL", &postgres.url);
    server.restart();
    assert!(before[0].contains('好') && records(&server) == before);
    server.moves(tokens[0].as_str().unwrap(), "Nf3");
}

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn a_database_that_cannot_hold_every_name_is_refused() {
    let postgres = Postgres::create();
    postgres.execute("UPDATE pg_database SET encoding = pg_char_to_encoding('LATIN1'), datctype = 'C', datcollate = 'C' WHERE datname = current_database()");
    assert!(Server::unstarted(&[("DATABASE_URL", &postgres.url)]).run_in_vain(&[]).contains("its encoding is LATIN1"));
}
