//! What whoever hosts the server relies on: secrets in files, warnings, backups, figures and the site's name.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{ADA, Mailbox, Server, wait_for};

#[test]
fn every_secret_can_come_from_a_file() {
    let help = Server::unstarted(&[]).run(&["serve", "--help"]).replace('\n', " ");
    // clap writes no "=" after a variable whose value it hides.
    let secrets: Vec<_> = help.split("PENPAWN_").skip(1).filter_map(|rest| rest.split_once(']')).collect();
    let secrets: Vec<_> = secrets.iter().map(|(name, _)| *name).filter(|name| !name.contains('=')).collect();
    assert!(secrets.contains(&"SMTP_PASSWORD"), "{secrets:?}");
    for name in secrets {
        let said = Server::unstarted(&[("DATABASE_URL", ""), (&format!("{name}_FILE"), "missing")]).run_in_vain(&[]);
        assert!(said.contains(&format!("PENPAWN_{name}_FILE: cannot read")), "{said}");
    }

    let mut server = Server::unstarted(&[("CREATION_KEY_FILE", "key")]);
    let file = server.home.path().join("key");
    fs::write(&file, "\n").unwrap();
    assert!(server.run_in_vain(&[]).contains("is empty"));
    fs::write(&file, "\u{feff}a long enough key\r\n").unwrap();
    assert!(server.run_in_vain(&["--creation-key", "another key"]).contains("not both"));
    server.restart();
    server.post("/games", json!({})).refused(403, "not-allowed");
    let headers = [("Authorization", "Bearer a long enough key"), ("Content-Type", "application/json")];
    assert_eq!(server.request("POST", "/api/v1/games", &headers, b"{}").status, 201);
    assert!(server.log().lines().next().unwrap().contains("is private"));
    assert!(!server.log().contains("is no setting"));
}

#[test]
fn a_mistyped_setting_is_named_with_the_nearest() {
    let server = Server::with(&[("CRAETION_KEY", "a long enough key")]);
    let log = server.log();
    assert!(log.lines().next().unwrap().contains("is public: anybody can start a game; no mail is sent"), "{log}");
    assert!(log.contains("PENPAWN_CRAETION_KEY is no setting, and is ignored. The nearest is PENPAWN_CREATION_KEY"));
    assert!(!log.contains("long enough"));
}

#[test]
fn dead_links_and_an_untrusted_proxy_are_warned_of_once() {
    let server = Server::start();
    server.request("GET", "/", &[("Accept-Language", "en")], b"");
    assert!(!server.log().contains("PENPAWN_PUBLIC_URL"));
    for _ in 0..2 {
        let headers = [("Accept-Language", "en"), ("Host", "chess.example.org"), ("X-Forwarded-For", "192.0.2.1")];
        server.request("GET", "/", &headers, b"");
    }
    for setting in ["PENPAWN_PUBLIC_URL", "PENPAWN_TRUSTED_PROXIES"] {
        assert_eq!(server.log().matches(setting).count(), 1, "{setting}");
    }
}

#[test]
fn a_command_shows_only_its_own_settings_and_accepts_the_others() {
    let server = Server::start();
    let help = server.run(&["backup", "--help"]);
    assert!(help.contains("--database-url") && help.contains("--force") && !help.contains("--smtp"), "{help}");
    assert!(server.run(&["mail", "test", "--help"]).contains("--smtp-url"));
    server.run(&["backup", "copy.db", "--log-level", "warn"]);
}

#[test]
fn backups_make_and_prune_themselves_and_leave_other_files_alone() {
    let mut server = Server::with(&[("BACKUP_EVERY", "never")]);
    let white = server.both().white;
    let folder = server.home.path().join("data/backups");
    fs::create_dir_all(&folder).unwrap();
    for name in ["mine.db", "penpawn-20200101T000000Z.db", "penpawn-20200102T000000Z.db"] {
        fs::write(folder.join(name), "").unwrap();
    }
    for (name, value) in [("BACKUP_EVERY", "1d"), ("BACKUP_KEEP", "2"), ("METRICS_LISTEN", "127.0.0.1:0")] {
        server.set(name, value);
    }
    server.restart();
    wait_for("backup", || server.log().contains("a backup is in").then_some(()));
    let mut files: Vec<_> = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    assert!(files.len() == 3 && files[1].ends_with("penpawn-20200102T000000Z.db"), "{files:?}");
    assert!(server.page("/about").text().contains("for about 2 days more"));

    let log = server.log();
    let url = log.split_once("metrics are at ").unwrap().1.split_whitespace().next().unwrap();
    let metrics = crate::harness::send("GET", url, &[], b"").unwrap().text();
    let made = metrics.lines().find_map(|line| line.strip_prefix("penpawn_last_backup_timestamp_seconds ")).unwrap();
    assert!(jiff::Timestamp::now().as_second() - made.parse::<i64>().unwrap() < 600);

    let mut other = Server::unstarted(&[]);
    other.run(&["restore", files[2].to_str().unwrap()]);
    other.restart();
    other.moves(&white, "e4");
}

#[test]
fn games_are_counted_and_a_long_list_says_that_there_are_more() {
    let server = Server::start();
    server.play(&server.both(), "f3 e5 g4 Qh4");
    server.create(json!({"variant": "xiangqi"}));
    let json = |arguments: &[&str]| serde_json::from_str::<Value>(&server.run(arguments)).unwrap();
    let stats = json(&["stats", "--json"]);
    assert_eq!([&stats["games"], &stats["games_ongoing"], &stats["games_of_xiangqi"]], [2, 1, 1]);
    assert!(server.run(&["stats"]).contains("1  games ongoing"));

    assert!(server.run(&["game", "find", "--limit", "1"]).contains("There are more"));
    assert!(!server.run(&["game", "find", "--limit", "2"]).contains("There are more"));
    let found = json(&["game", "find", "--limit", "1", "--json"]);
    assert_eq!((&found["has_more"], &found["games"][0]["variant"]), (&json!(true), &json!("xiangqi")));
}

#[test]
fn the_site_has_its_name_in_pages_mail_and_the_api() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[("SITE_NAME", "Rooks <&> Co"), ("CONTACT", "ada@example.org")]);
    let about = server.page("/about").text();
    assert!(
        about.contains("Rooks &#60;&#38;&#62; Co") && about.contains(r#"href="mailto:ada@example.org""#),
        "{about}"
    );
    let described = server.get("/server").ok();
    assert_eq!(described["name"], "Rooks <&> Co");
    assert_eq!([&described["private"], &described["sends_mail"]], [false, true]);

    server.create(json!({"player": {"email": "bo@example.org"}}));
    let mail = wait_for("mail", || mailbox.to("bo@example.org").pop());
    assert_eq!(mail.parsed().from().unwrap().first().unwrap().name(), Some("Rooks <&> Co"));
    assert!(mail.html().contains("Rooks &#60;"), "{}", mail.html());
}

/// `src/app/tests/forgetting.rs` has the calendar. This runs its queries on both databases.
#[test]
fn an_abandoned_game_and_an_idle_address_are_forgotten_after_their_notices() {
    let mailbox = Mailbox::start();
    let mut server = Server::mailing(&mailbox, &[]);
    let finished = server.create(json!({"side": "both", "player": {"name": "Ada", "email": ADA}}));
    server.moves(&mailbox.saying(ADA, "/g/").token(), "f3");
    server.play(&finished, "e5 g4 Qh4");
    let abandoned = server.both();
    assert_eq!(server.seat(&finished.white)["email"], ADA);

    server.set("FORGET_AFTER", "4s");
    server.restart();
    mailbox.saying(ADA, "will be forgotten");
    wait_for("no address", || server.seat(&finished.white)["email"].is_null().then_some(()));
    wait_for("no game", || (server.get(&format!("/games/{}", abandoned.white)).status == 404).then_some(()));
    assert_eq!(server.game(&finished.white)["ply"], 4);
}
