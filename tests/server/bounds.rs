//! One client inside every limit harms nobody.

use std::io::Write;
use std::net::TcpStream;

use serde_json::json;

use crate::harness::{Server, wait_for};

fn from(client: &str) -> [(&str, &str); 1] {
    [("X-Forwarded-For", client)]
}

#[test]
fn stalled_uploads_take_only_their_own_clients_places() {
    let server = Server::with(&[("TRUSTED_PROXIES", "127.0.0.1")]);
    let head =
        "POST /api/v1/imports HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 192.0.2.1\r\nContent-Length: 1000000\r\n\r\n1.";
    let stall = |_| {
        let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
        stream.write_all(head.as_bytes()).unwrap();
        stream
    };
    let _stalled: Vec<_> = (0..20).map(stall).collect();
    let import = |client| server.request("POST", "/api/v1/imports", &from(client), b"1. e4 e5 *").status;
    assert_eq!(import("192.0.2.2"), 201);
}

#[test]
fn messages_have_a_rate_and_moves_go_on() {
    let server = Server::start();
    let tokens = server.both();
    let refused = wait_for("refusal", || {
        let answer = server.act(&tokens.white, "messages", json!({"text": "\u{5c06}".repeat(2000)}));
        (answer.status >= 400).then_some(answer)
    });
    refused.refused(429, "rate-limited");
    assert!(refused.header("Retry-After").parse::<u32>().unwrap() > 0);
    assert_eq!(server.moves(&tokens.white, "e4")["ply"], 1);
}

#[test]
fn a_game_that_is_too_long_for_an_address_can_be_posted() {
    let server = Server::start();
    let posted = server.post("/position", json!({"variant": "xiangqi", "moves": "炮二平五,马8进7"})).ok();
    assert_eq!(posted, server.get("/position?variant=xiangqi&moves=h2e2,h9g7").ok());
}
