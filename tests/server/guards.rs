//! A private server, proxies, health, metrics, and connections that only take up room.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::harness::{BO, Mailbox, Manner, Server, send, wait_for};

const KEY: &str = "open sesame";

#[test]
fn a_private_server_wants_its_key_for_every_new_game_and_for_nothing_else() {
    let server = Server::with(&[("CREATION_KEY", KEY)]);
    let post = |path: &str, key: &str, body: &str| {
        server.request("POST", path, &[("Authorization", &format!("Bearer {key}"))], body.as_bytes())
    };
    for (path, body) in [("/api/v1/games", "{}"), ("/api/v1/imports", "1. e4 *")] {
        assert!(post(path, "open says me", body).refused(403, "not-allowed").contains("private"));
        server.request("POST", path, &[], body.as_bytes()).refused(403, "not-allowed");
    }
    assert!(server.page("/").text().contains("name=\"creation_key\""));
    let form = |key: &str| server.request("POST", "/", &[], format!("side=both&creation_key={key}").as_bytes()).status;
    assert_eq!(form("guess"), 403);
    assert!(server.run_in_vain(&["game", "find"]).contains("no game fits"));

    assert_eq!(form("open+sesame"), 303);
    post("/api/v1/imports", KEY, "1. e4 *").ok();
    let made = post("/api/v1/games", KEY, "{}").ok();
    server.act(made["tokens"]["invitation"].as_str().unwrap(), "join", json!({})).ok();
    server.moves(made["tokens"]["white"].as_str().unwrap(), "e4");
}

#[test]
fn a_forwarded_address_counts_only_behind_a_trusted_proxy() {
    for (proxies, status_of_another) in [("192.0.2.0/24", 429), ("127.0.0.1", 404)] {
        let server = Server::with(&[("TRUSTED_PROXIES", proxies)]);
        let guess = |client| server.request("GET", "/api/v1/games/guess", &[("X-Forwarded-For", client)], b"").status;
        assert!((0..1000).any(|_| guess("198.51.100.1") == 429));
        // A few, since the allowance refills.
        assert_eq!((0..5).map(|_| guess("198.51.100.2")).max(), Some(status_of_another));
    }
}

#[test]
fn metrics_are_on_a_port_of_their_own_and_hold_no_token() {
    let mailbox = Mailbox::start();
    mailbox.on("EHLO", Manner::HangUp);
    let server = Server::mailing(&mailbox, &[("METRICS_LISTEN", "127.0.0.1:0")]);
    let white = server.create(json!({"opponent": {"email": BO}})).white;
    server.game(&white);
    assert_eq!(server.page("/metrics").status, 404);
    let log = server.log();
    let url = log.split_whitespace().find(|word| word.ends_with("/metrics")).unwrap();
    let metrics = send("GET", url, &[], b"").unwrap().text();
    for line in [
        r#"penpawn_requests_total{method="GET",route="/api/v1/games/{token}",status="200"} 1"#,
        "penpawn_outbox_depth 1",
        "penpawn_deadlines_overdue 0",
        "penpawn_database_writable 1",
    ] {
        assert!(metrics.lines().any(|found| found == line), "{line} is not in {metrics}");
    }
    assert!(metrics.contains("penpawn_outbox_age_seconds ") && !metrics.contains(&white));
}

#[test]
fn the_health_command_follows_the_server() {
    let mut server = Server::start();
    let address = server.url.replace("http://127.0.0.1", "0.0.0.0");
    server.run(&["health", "--listen", &address]);
    server.kill();
    assert!(server.run_in_vain(&["health", "--listen", "127.0.0.1:0"]).contains("not ready"));
}

#[test]
fn connections_that_say_nothing_or_too_little_are_closed_and_hold_nobody_up() {
    let server = Server::start();
    let tokens = server.both();
    let unfinished_body =
        format!("POST /api/v1/games/{}/moves HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{{", tokens.white);
    let whole = "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n";
    let starts = ["", "GET / HTTP/1.1\r\nHost:", whole, &format!("{whole}GET /")];
    let open = |start: &str| {
        let mut stream = TcpStream::connect(&server.url[7..]).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    };
    let _slow: Vec<_> = (0..40).map(|_| open(&unfinished_body)).collect();
    let idle: Vec<_> = starts.iter().cycle().take(120).map(|start| (start, open(start))).collect();
    server.play(&tokens, "e4 e5");
    for (start, mut stream) in idle {
        assert!(stream.read_to_end(&mut Vec::new()).is_ok(), "still open after {start:?}");
    }
}

#[test]
fn one_client_cannot_hold_more_than_512_connections() {
    let server = Server::start();
    // Each waits for its body, and so stays open for half a minute.
    let head = "POST /api/v1/games HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n";
    let open = || {
        let mut stream = TcpStream::connect(&server.url[7..]).unwrap();
        stream.write_all(head.as_bytes()).and_then(|()| stream.read_exact(&mut [0; 12])).ok().map(|()| stream)
    };
    let held: Vec<_> = (0..513).map_while(|_| open()).collect();
    assert_eq!(held.len(), 512);
    drop(held);
    wait_for("room", open);
}
