//! What one client may store, and what requests that come together may do.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::harness::*;

#[test]
fn what_a_client_adds_to_notebooks_is_counted_and_what_it_removes_is_not() {
    let server = Server::start();
    let (first, mut stored) = (server.both().white, 0);
    server.act(&first, "notebook", json!({"action": "add", "moves": ["Nf3"], "comment": "Flexible"})).ok();
    'games: loop {
        let game = server.both();
        for seat in [game.white, game.black] {
            for played in "a3 b3 c3 d3 e3 f3 g3 h3 a4 b4 c4 d4 e4 f4 g4 h4".split(' ') {
                let added = json!({"action": "add", "moves": [played], "comment": "𝔸".repeat(5000)});
                let answer = server.act(&seat, "notebook", added);
                if answer.status != 200 {
                    assert!(answer.refused(429, "rate-limited").contains("stored too much"));
                    break 'games;
                }
                stored += 20_000;
            }
        }
        assert!(stored < 33_000_000);
    }
    assert!(stored > 31_000_000, "{stored}");
    server.act(&first, "notebook", json!({"action": "comment", "moves": ["Nf3"], "comment": ""})).ok();
}

#[test]
fn four_requests_for_the_next_season_start_one() {
    let server = Server::with(&[("RATE_LIMITS", "off")]);
    let club = server.post("/clubs", json!({"name": "Riverside", "members": named(2)})).token();
    let organiser = server.organise(json!({"club_token": club}));
    server.order(&organiser, "start", json!({})).ok();
    server.order(&organiser, "results", json!({"game": 1, "result": "1-0"})).ok();
    let mut statuses = at_once(4, |_| server.post(&format!("/clubs/{club}/seasons"), json!({})).status);
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 403, 403, 403]);
}

#[test]
fn a_player_and_a_challenge_are_made_once_for_one_key() {
    let server = Server::start();
    let player = server.player("Ada");
    for path in ["/api/v1/players".into(), format!("/api/v1/players/{player}/challenges")] {
        let tokens =
            at_once(4, |_| server.request("POST", &path, &[("Idempotency-Key", "sixteen-letters!")], b"{}").token());
        assert!(tokens.iter().all(|token| *token == tokens[0]), "{path}");
    }
    assert_eq!(server.get(&format!("/players/{player}/challenges")).ok()["challenges"].as_array().unwrap().len(), 1);
}

#[test]
fn answers_that_are_not_read_count_against_their_client_until_it_hangs_up() {
    let server = Server::start();
    let seat = server.both().white;
    // A quote takes two bytes in JSON, so this notebook's answer has about a megabyte.
    let comment = "\"".repeat(4900);
    let pairs = "abcdefg".chars().flat_map(|white| "abcdefgh".chars().map(move |black| (white, black)));
    let file: String =
        pairs.map(|(white, black)| format!("1. {white}3 {black}6 {{{comment}}} 2. Nh3 {{{comment}}} *\n\n")).collect();
    server.request("POST", &format!("/api/v1/games/{seat}/notebook/pgn"), &[], file.as_bytes()).ok();

    let mut unread = Vec::new();
    let refused = loop {
        let mut stream = narrow_connection(&server);
        write!(stream, "GET /api/v1/games/{seat}/notebook HTTP/1.1\r\nHost: x\r\n\r\n").unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        if !status.ends_with(b"200") || unread.len() == 200 {
            break status;
        }
        unread.push(stream);
    };
    assert!(refused.ends_with(b"429") && unread.len() > 20, "{}", unread.len());
    server.moves(&seat, "e4");
    drop(unread);
    wait_for("room for answers", || (server.get(&format!("/games/{seat}")).status == 200).then_some(()));
}

#[test]
fn a_large_form_is_not_repeated_and_has_a_bounded_number_of_fields() {
    let server = Server::start();
    let send = |body: String| server.request("POST", "/open", &[], body.as_bytes());
    let refused = send(format!("variant=none&text={}", "\"".repeat(2 << 20)));
    assert!(refused.status == 422 && refused.body.len() < 50_000, "{} {}", refused.status, refused.body.len());
    assert_eq!(send("a&".repeat(20_000)).status, 413);
    assert_eq!(send(format!("variant={}", "x".repeat(2 << 20))).status, 413);
    assert_eq!(send(format!("text=1.+e4+e5+*{}", "+".repeat(2 << 20))).status, 303);
}

/// One that takes in little by itself, so that most of a large answer stays with the server.
fn narrow_connection(server: &Server) -> TcpStream {
    let socket = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    socket.set_tcp_mss(536).unwrap();
    socket.connect(&server.url.trim_start_matches("http://").parse::<std::net::SocketAddr>().unwrap().into()).unwrap();
    socket.into()
}
