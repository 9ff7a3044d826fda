//! The data and links of the first release, which every later one must open. Never make their fixtures anew.

use std::fs;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::harness::{Mailbox, Server};

const DATABASE: &[u8] = include_bytes!("../data/format-1/penpawn.db");
const LINKS: &str = include_str!("../data/format-1/links.json");
const INBOUND: &str = "sixteen-characters";

/// Later releases may add fields.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().for_each(|(name, then)| assert_holds(&now[name], then, &format!("{place}.{name}")));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

fn everything_works(put_in_place: impl Fn(&Server), more: &[(&str, &str)]) {
    let (mailbox, links) = (Mailbox::start(), serde_json::from_str::<Value>(LINKS).unwrap());
    let relay = format!("smtp://{}", mailbox.address);
    let settings = [
        ("SMTP_URL", &*relay),
        ("MAIL_FROM", "chess@example.org"),
        ("PUBLIC_URL", "https://chess.example.org"),
        ("REPLY_ADDRESS", "play@example.org"),
        ("INBOUND_SECRET", INBOUND),
    ];
    let mut server = Server::unstarted(&[&settings, more].concat());
    put_in_place(&server);
    server.restart();
    let text = |name: &str| links[name].as_str().unwrap();

    for (path, then) in links["answers"].as_object().unwrap() {
        let now = server.get(path);
        match then.as_str() {
            Some(then) => assert!(then.split_whitespace().all(|word| now.text().contains(word)), "{}", now.text()),
            None => assert_holds(&now.ok(), then, path),
        }
    }
    server.get(&format!("/games/{}", text("revoked"))).refused(410, "link-revoked");
    assert_eq!(server.page(text("stop_mail")).status, 200);
    // It expires, but is never taken for a forgery.
    assert!(matches!(server.get(&format!("/my-games/{}", text("my_games"))).status, 200 | 410));
    // The migration has put the seat in its address's home.
    let address = server.seat(text("mailed"))["email"].as_str().unwrap().to_owned();
    let player =
        server.post(&format!("/my-games/{}/player", server.my_games_token(&mailbox, &address)), json!({})).token();
    assert!(server.games_of(&player).iter().any(|entry| entry["token"] == text("mailed")));
    server.act(text("invitation"), "join", json!({})).ok();
    server.moves(&mailbox.saying(text("waiting_mail"), "invites").token(), "e4");

    let reply = format!("To: {}\n\nNc6", text("reply_to"));
    server.request(
        "POST",
        "/api/v1/inbound-mail",
        &[("Authorization", &format!("Bearer {INBOUND}"))],
        reply.as_bytes(),
    );
    assert_eq!(server.game(text("mailed"))["moves"][4]["notation"], "Bb5");
    server.moves(text("mailed"), "a6");
    assert!(server.run(&["check"]).contains("No faults"));
}

#[test]
fn its_database_opens_in_place() {
    let put_in_place = |server: &Server| {
        fs::create_dir(server.home.path().join("data")).unwrap();
        fs::write(server.home.path().join("data/penpawn.db"), DATABASE).unwrap();
    };
    everything_works(put_in_place, &[("DATABASE_URL", "")]);
}

#[test]
fn its_backup_restores() {
    let restore = |server: &Server| {
        fs::write(server.home.path().join("backup.db"), DATABASE).unwrap();
        server.run(&["restore", "backup.db"]);
    };
    everything_works(restore, &[]);
}

#[test]
fn its_games_of_every_variant_open_with_their_clocks_and_go_on() {
    let mut server = Server::unstarted(&[]);
    fs::write(server.home.path().join("backup.db"), include_bytes!("../data/format-1-variants/penpawn.db")).unwrap();
    server.run(&["restore", "backup.db"]);
    server.restart();
    let entries: Vec<Value> = include_str!("../data/format-1-variants/games.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(entries.len(), 20);
    for mut entry in entries {
        let mut then = entry["game"].take();
        let token = |role: &Value| entry["tokens"][role.as_str().unwrap()].as_str().unwrap();
        let is_running = then["status"] == "ongoing";
        if is_running {
            // Both have moved on, if a deadline has passed since. A unit test reads these clocks back exactly.
            then.as_object_mut().unwrap().retain(|name, _| name != "clock" && name != "revision");
        }
        assert_holds(&server.game(token(&json!("spectator"))), &then, then["variant"].as_str().unwrap());
        if is_running {
            server.moves(token(&then["turn"]), then["legal_moves"][0].as_str().unwrap());
        }
    }
}

/// The fixture holds the checksum of SQLite's. A database refuses to open once its migration differs by a byte.
#[test]
fn its_migration_for_postgresql_is_unchanged() {
    let hash = Sha256::digest(include_bytes!("../../migrations/postgres/0001_games.sql"));
    assert_eq!(
        data_encoding::HEXLOWER.encode(&hash),
        "0913e0fd85aa102f885145e2bffb2856bb2875057869a6a59567fbbc96f93bf2"
    );
}
