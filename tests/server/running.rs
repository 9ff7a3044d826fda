//! Starting, stopping, settings and the log.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::Value;

use crate::harness::{Server, command, wait_for};

#[test]
fn a_wrong_setting_stops_the_start_and_is_named() {
    let relay = ("SMTP_URL", "smtps://ada:hunter2@mail.example");
    for (settings, named) in [
        (&[("LISTEN", "8080")][..], "PENPAWN_LISTEN"),
        (&[("PUBLIC_URL", "chess.example.org")], "PENPAWN_PUBLIC_URL"),
        (&[("PUBLIC_URL", "https://example.org/{x}")], "PENPAWN_PUBLIC_URL"),
        (&[("DATA", env!("CARGO_BIN_EXE_penpawn"))], "PENPAWN_DATA"),
        (&[("DATABASE_URL", "postgres://ada:hunter2@127.0.0.1:0/penpawn")], "PENPAWN_DATABASE_URL"),
        (&[("DATABASE_URL", "postgres://ada:hunter2#@127.0.0.1:0/penpawn")], "escaped"),
        (&[("DATABASE_URL", "postgres://ada:a@127.0.0.1:0/hunter2@127.0.0.1:0/penpawn")], "escaped"),
        (&[("CREATION_KEY", "hunter2")], "PENPAWN_CREATION_KEY"),
        (&[("TRUSTED_PROXIES", "caddy")], "PENPAWN_TRUSTED_PROXIES"),
        (&[("METRICS_LISTEN", "9090")], "PENPAWN_METRICS_LISTEN"),
        (&[("DATABASE_URL", "sqlite::memory:")], "PENPAWN_DATABASE_URL"),
        (&[("SMTP_URL", "smtp://ada:hunter2@mail.example?tls=yes")], "PENPAWN_SMTP_URL"),
        (&[("SMTP_PASSWORD", "hunter2")], "PENPAWN_SMTP_URL"),
        (&[relay], "PENPAWN_MAIL_FROM"),
        (&[relay, ("MAIL_FROM", "chess@example.org")], "PENPAWN_PUBLIC_URL"),
        (&[("SECRET", "hunter2")], "PENPAWN_SECRET"),
        (&[("RATE_LIMITS", "no")], "PENPAWN_RATE_LIMITS"),
        (&[("UNCONFIRMED_MAIL_CAP", "many")], "PENPAWN_UNCONFIRMED_MAIL_CAP"),
        (&[("BACKUP_EVERY", "daily")], "PENPAWN_BACKUP_EVERY"),
        (&[("NEW_INBOXES_PER_DAY", "-1")], "PENPAWN_NEW_INBOXES_PER_DAY"),
        (&[("BACKUP_EVERY", "1d"), ("BACKUP_KEEP", "0")], "PENPAWN_BACKUP_KEEP"),
        (&[("CONTACT", "javascript:alert(1)")], "PENPAWN_CONTACT"),
        (&[("LOG_FORMAT", "xml")], "PENPAWN_LOG_FORMAT"),
    ] {
        let said = Server::unstarted(&[&[("DATABASE_URL", "")], settings].concat()).run_in_vain(&[]);
        assert!(said.contains(named) && !said.contains("hunter2"), "{said}");
    }
}

#[test]
fn empty_variables_count_as_unset() {
    let names = [
        "PUBLIC_URL",
        "DATA",
        "DATABASE_URL",
        "SMTP_URL",
        "SMTP_USER",
        "MAIL_FROM",
        "SECRET",
        "RATE_LIMITS",
        "LOG_LEVEL",
    ];
    let server = Server::with(&names.map(|name| (name, "")));
    assert_eq!(server.page("/healthz").status, 200);
    assert!(server.home.path().join("data/penpawn.db").exists());
}

#[test]
fn help_lists_the_settings_without_their_secrets() {
    let home = tempfile::tempdir().unwrap();
    let run = |flag| {
        String::from_utf8(command(home.path()).env("PENPAWN_SECRET", "hunter2").arg(flag).output().unwrap().stdout)
            .unwrap()
    };
    assert_eq!(run("--version"), format!("penpawn {}\n", env!("CARGO_PKG_VERSION")));
    let help = run("--help");
    assert!(help.contains("PENPAWN_SECRET") && !help.contains("hunter2"));
    let (documented, example) = (include_str!("../../docs/self-hosting.md"), include_str!("../../.env.example"));
    let passed_on = include_str!("../../docker-compose.yml");
    for name in help.split(|c: char| !c.is_ascii_uppercase() && c != '_').filter(|word| word.starts_with("PENPAWN_")) {
        assert!(documented.contains(&format!("`{name}`")), "docs/self-hosting.md lacks {name}");
        let is_fixed_by_image = matches!(name, "PENPAWN_LISTEN" | "PENPAWN_DATA");
        assert!(is_fixed_by_image || (example.contains(name) && passed_on.contains(name)), "Docker lacks {name}");
    }
}

#[test]
fn a_database_is_opened_only_with_its_own_secret() {
    let secret = "a secret of enough length";
    let mut outside = Server::with(&[("SECRET", secret)]);
    let white = outside.both().white;
    outside.kill();
    for (given, words) in [("", "not set now"), ("another one of enough length", "first started with")] {
        outside.set("SECRET", given);
        assert!(outside.run_in_vain(&[]).contains(words));
    }
    if outside.postgres.is_none() {
        for file in
            std::fs::read_dir(outside.home.path().join("data")).unwrap().flatten().filter(|it| it.path().is_file())
        {
            assert!(!String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).contains(secret));
        }
    }
    outside.run(&["backup", "copy.db"]);
    assert!(!String::from_utf8_lossy(&std::fs::read(outside.home.path().join("copy.db")).unwrap()).contains(secret));
    outside.set("SECRET", secret);
    outside.restart();
    outside.moves(&white, "e4");

    let mut inside = Server::start();
    inside.kill();
    assert!(inside.run_in_vain(&["--secret", secret]).contains("leave PENPAWN_SECRET unset"));
}

#[test]
fn sqlite_has_one_server_at_a_time() {
    assert!(Server::on_sqlite().run_in_vain(&[]).contains("another Penpawn is using it"));
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let mut server = Server::start();
    server.tamper("INSERT INTO _sqlx_migrations SELECT 9999, description, installed_on, success, checksum, 0 FROM _sqlx_migrations LIMIT 1");
    let file = || std::fs::read(server.home.path().join("data/penpawn.db")).ok();
    let before = file();
    for command in [&[][..], &["check"], &["backup", "copy.db"], &["replace-secret", "--yes"]] {
        assert!(server.run_in_vain(command).contains("newer Penpawn"));
    }
    assert!(file() == before);
}

#[test]
fn a_damaged_game_is_unavailable_and_harms_no_other() {
    let mut server = Server::start();
    let (damaged, whole) = (server.both(), server.both());
    server.play(&damaged, "e4");
    server.tamper("UPDATE games SET moves = 'e2e5' WHERE moves = 'e2e4'");
    server.restart();
    let answer = server.get(&format!("/games/{}", damaged.white));
    answer.refused(503, "unavailable");
    assert!(
        server
            .log()
            .lines()
            .any(|line| line.contains("unreadable move") && line.contains(answer.header("x-request-id")))
    );
    server.play(&whole, "e4");
}

#[cfg(unix)]
#[test]
fn a_signal_lets_a_request_under_way_finish_and_leaves_one_private_file() {
    use std::os::unix::fs::PermissionsExt;
    for signal in ["TERM", "INT"] {
        let mut server = Server::on_sqlite();
        let white = server.both().white;
        let (mut stream, body) = (TcpStream::connect(&server.url[7..]).unwrap(), r#"{"move": "e4"}"#);
        let head = format!(
            "POST /api/v1/games/{white}/moves HTTP/1.1\r\nHost: x\r\nConnection: close\r\nExpect: 100-continue"
        );
        write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
        stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

        std::process::Command::new("sh").args(["-c", &format!("kill -{signal} {}", server.pid())]).status().unwrap();
        wait_for("stopping", || server.log().contains("stopping").then_some(()));
        stream.write_all(body.as_bytes()).unwrap();
        assert!(std::io::read_to_string(stream).unwrap().starts_with("HTTP/1.1 200"));
        assert!(server.wait().success());
        let database = server.home.path().join("data/penpawn.db");
        assert!(!database.with_extension("db-wal").exists());
        assert_eq!(database.metadata().unwrap().permissions().mode() & 0o077, 0);
        server.restart();
        assert_eq!(server.game(&white)["ply"], 1);
    }
}

#[test]
fn the_json_log_has_each_request_with_its_id_and_route() {
    let server = Server::with(&[("LOG_FORMAT", "json")]);
    let answer = server.get(&format!("/games/{}/pgn", server.both().white));
    let lines: Vec<Value> = server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let line = lines.iter().find(|line| line["span"]["id"] == answer.header("x-request-id")).unwrap();
    assert_eq!((line["route"].as_str(), line["status"].as_u64()), (Some("/api/v1/games/{token}/pgn"), Some(200)));
}
