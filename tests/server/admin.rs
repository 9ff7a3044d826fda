//! The commands for whoever runs the server.

use serde_json::json;

use crate::harness::{ADA, BO, Events, Mailbox, Manner, Server, named, text, wait_for};

fn id(server: &Server, token: &str) -> String {
    server.game(token)["id"].as_str().unwrap().into()
}

fn token(link: &str) -> &str {
    link.trim().rsplit('/').next().unwrap()
}

#[test]
fn a_game_is_found_by_link_id_name_or_address() {
    let server = Server::start();
    let white = server.create(json!({"player": {"name": "Ada 100%", "email": ADA}})).white;
    let (wanted, other) = (id(&server, &white), id(&server, &server.both().white));
    for text in [&format!("https://chess.example.org/g/{white}?ply=0"), &wanted, &wanted[..8], "ADA@", "%"] {
        let found = server.run(&["game", "find", text]);
        assert!(found.contains(&wanted) && found.contains(ADA) && !found.contains(&other), "{text}: {found}");
    }
    assert_eq!(server.run(&["game", "find"]).lines().count(), 2);
    assert!(server.run_in_vain(&["game", "find", "Bo"]).contains("no game fits"));
}

#[test]
fn a_link_is_printed_again_or_replaced_under_a_running_server() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let white = server.create(json!({"player": {"email": ADA}})).white;
    let (game, mailed) = (id(&server, &white), mailbox.saying(ADA, "your link").token());
    assert_eq!(server.run(&["game", "link", &game, "white"]), format!("https://chess.example.org/g/{white}\n"));

    let mut events = Events::open(&server, &white);
    events.next();
    let link = server.run(&["game", "link", &game[..8], "white", "--replace"]);
    for old in [&white, &mailed] {
        server.get(&format!("/games/{old}")).refused(410, "link-revoked");
    }
    assert_eq!(events.next().unwrap()["code"], "link-revoked");
    server.moves(token(&link), "e4");
    assert_eq!(server.game(&mailbox.saying(ADA, "has replaced the links").token())["you"], "white");
}

#[test]
fn a_deleted_game_is_gone_at_once_and_no_other_is() {
    let server = Server::start();
    let (doomed, kept) = (server.both(), server.both());
    server.act(&doomed.white, "messages", json!({"text": "Hello"})).ok();
    assert!(server.run_in_vain(&["game", "delete", &doomed.white]).contains("--yes"));
    assert!(server.run_in_vain(&["game", "delete", "", "--yes"]).contains("at least 6"));
    server.play(&doomed, "e4");
    server.run(&["game", "delete", &doomed.spectator, "--yes"]);
    server.get(&format!("/games/{}", doomed.white)).refused(404, "not-found");
    server.play(&kept, "e4");
    assert!(server.run(&["check"]).contains("Games replayed: 1."));
}

#[test]
fn check_names_each_damaged_game_and_it_can_be_deleted() {
    let mut server = Server::start();
    let games = ["e4", "d4", "c4"].map(|first| server.play(&server.both(), first)["id"].as_str().unwrap().to_owned());
    assert!(server.run(&["check"]).contains("No faults"));
    server.tamper("UPDATE games SET moves = 'e2e5' WHERE moves = 'e2e4'");
    server.tamper("UPDATE games SET turn = 'white' WHERE moves = 'd2d4'");
    let report = server.run_in_vain(&["check"]);
    assert_eq!(games.each_ref().map(|game| report.contains(game)), [true, true, false], "{report}");
    for game in &games[..2] {
        server.run(&["game", "delete", game, "--yes"]);
    }
    server.run(&["check"]);
}

#[test]
fn a_damaged_tournament_costs_only_itself_and_check_names_it() {
    let mut server = Server::start();
    let home = server.player("Olga");
    let club = server.post("/clubs", json!({"name": "Riverside", "members": named(2), "player_token": home})).token();
    let organiser = server.organise(json!({"club_token": club}));
    let id = text(&server.order(&organiser, "start", json!({})).ok()["id"]);
    server.tamper(r#"UPDATE tournaments SET due_at = 0, json = replace(json, '"field":[0,1]', '"field":[0,7]')"#);
    assert!(server.run_in_vain(&["check"]).contains(&format!("tournament {id}: it has an unreadable field")));
    server.restart();
    server.get(&format!("/tournaments/{organiser}")).refused(503, "unavailable");
    assert_eq!(server.get(&format!("/clubs/{club}")).ok()["tournaments"], json!([]));
    assert_eq!(server.page(&format!("/p/{home}")).status, 200);
    server.post(&format!("/players/{home}/erase"), json!({})).ok();
}

#[test]
fn failed_mail_is_listed_and_sent_again() {
    let mailbox = Mailbox::start();
    mailbox.on("RCPT TO:<bo@", Manner::Reply("550 5.1.1 No such user"));
    mailbox.on("RCPT TO:<cy@", Manner::Reply("452 4.2.2 Mailbox \u{1b}[2Jfull"));
    let mut server = Server::mailing(&mailbox, &[]);
    let [refused, _] = [BO, "cy@example.org"].map(|email| server.create(json!({"opponent": {"email": email}})).white);
    let list = wait_for("both failures", || {
        Some(server.run(&["mail", "failed"])).filter(|list| list.contains("Tried and waiting: 1. Refused: 1."))
    });
    assert!(list.contains("No such user") && list.contains("full") && !list.contains('\u{1b}'), "{list}");

    server.tamper("UPDATE outbox SET due_at = due_at + 86400000");
    // The refusal has been settled, as it is once another mail has passed.
    server.tamper("DELETE FROM outbox WHERE state = 'refused'");
    mailbox.mend();
    server.restart();
    server.run(&["mail", "retry"]);
    mailbox.saying("cy@example.org", "invites");
    assert!(mailbox.to(BO).is_empty());
    server.run(&["mail", "retry", &refused]);
    mailbox.saying(BO, "invites");
}

#[test]
fn a_replaced_secret_kills_every_link_and_mails_new_ones() {
    let mailbox = Mailbox::start();
    let mut server = Server::mailing(&mailbox, &[("SECRET", "the secret that has leaked")]);
    let tokens = server.create(json!({"side": "both", "player": {"email": ADA}}));
    let (game, mailed) = (id(&server, &tokens.white), mailbox.saying(ADA, "your link").token());
    assert!(server.run_in_vain(&["replace-secret", "--yes"]).contains("another Penpawn"));
    server.kill();
    assert!(server.run_in_vain(&["replace-secret"]).contains("--yes"));
    assert!(server.run_in_vain(&["replace-secret", "--yes"]).contains("still the old secret"));
    server.set("SECRET", "");
    assert!(server.run(&["replace-secret", "--yes"]).contains(&format!("penpawn game link {game} black")));

    server.restart();
    for old in [&tokens.white, &tokens.black, &tokens.spectator, &mailed] {
        server.get(&format!("/games/{old}")).refused(404, "not-found");
    }
    server.moves(&mailbox.saying(ADA, "has replaced the links").token(), "e4");
    server.moves(token(&server.run(&["game", "link", &game, "black"])), "e5");
}
