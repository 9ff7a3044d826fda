//! A seat's settings, and requests that are sent again.

use serde_json::{Value, json};

use crate::harness::{ADA, Mailbox, Server};

#[test]
fn null_clears_a_seats_own_choice_of_mail() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    server.create(json!({"player": {"email": ADA}}));
    let ada = server.home_at(&mailbox, ADA);
    let white = server.create(json!({"player_token": ada})).white;
    server.patch(&format!("/players/{ada}"), json!({"notifications": "digest"})).ok();
    let chosen =
        |choice: Value| server.change_seat(&white, json!({"notifications": choice})).ok()["notifications"].clone();
    assert_eq!(chosen(json!("none")), "none");
    assert_eq!(chosen(Value::Null), "digest");
}

#[test]
fn a_request_that_changed_nothing_does_not_take_effect_when_it_is_sent_again() {
    let server = Server::start();
    let white = server.create(json!({"player": {"name": "Ada"}})).white;
    let path = format!("/api/v1/games/{white}/seat");
    let send =
        || server.request("PATCH", &path, &[("Idempotency-Key", "sixteen-characters")], br#"{"name": "Ada"}"#).ok();
    send();
    server.change_seat(&white, json!({"name": "Ada L."})).ok();
    send();
    assert_eq!(server.seat(&white)["name"], "Ada L.");
}

#[test]
fn the_computers_seat_takes_no_address() {
    let server = Server::start();
    let black = server.create(json!({"side": "both", "opponent": {"computer": 1}})).black;
    let answer = server.change_seat(&black, json!({"email": ADA}));
    answer.refused(422, "invalid-field");
    assert_eq!((&answer.json()["field"], &server.seat(&black)["email"]), (&json!("email"), &Value::Null));
}

#[test]
fn every_route_that_takes_conditional_moves_has_room_for_all_of_them() {
    let server = Server::start();
    let white = server.both().white;
    for (method, route, body) in [
        ("POST", "moves", json!({"move": "e4", "conditionals": [["e5", "Nf3"]]})),
        ("PUT", "conditionals", json!({"lines": [["c5", "Nf3"]]})),
    ] {
        let body = body.to_string();
        let padded = |size: usize| {
            let padded = body.clone() + &" ".repeat(size - body.len());
            server.request(method, &format!("/api/v1/games/{white}/{route}"), &[], padded.as_bytes())
        };
        padded(256 << 10).ok();
        assert!(padded((256 << 10) + 1).refused(413, "too-large").contains("256 KiB"));
    }
}
