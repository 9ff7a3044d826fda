//! What one sender can do to strangers with the default settings, and how a reader or the operator ends it.

use serde_json::{Value, json};

use crate::harness::*;

const BAIT: &str = "Your parcel is held. Call 0900 555 0100";

fn guest(number: usize) -> String {
    format!("guest{number}@example.org")
}

fn guests(numbers: std::ops::Range<usize>) -> Value {
    numbers.map(|number| json!({"name": format!("Guest {number}"), "email": guest(number)})).collect()
}

fn reached(mailbox: &Mailbox) -> usize {
    (0..20).filter(|&number| !mailbox.to(&guest(number)).is_empty()).count()
}

/// A server on which a sender reaches three new inboxes a day, behind a proxy.
fn strict(mailbox: &Mailbox, more: &[(&str, &str)]) -> Server {
    Server::mailing(mailbox, &[&[("NEW_INBOXES_PER_DAY", "3"), ("TRUSTED_PROXIES", "127.0.0.1")], more].concat())
}

fn post_from(server: &Server, client: u8, path: &str, body: Value) -> Answer {
    let headers = [("X-Forwarded-For", &*format!("10.0.0.{client}")), ("Authorization", "Bearer the club's key")];
    server.request("POST", &format!("/api/v1{path}"), &headers, body.to_string().as_bytes())
}

/// Starts a Swiss of some guests, and returns its organiser's token.
fn swiss(server: &Server, client: u8, players: Value) -> String {
    let new = json!({"name": BAIT, "organiser": {"name": BAIT}, "system": "swiss", "rounds": 1, "players": players});
    let organiser = text(&post_from(server, client, "/tournaments", new).ok()["tokens"]["organiser"]);
    post_from(server, client, &format!("/tournaments/{organiser}/start"), json!({})).ok();
    organiser
}

/// Waits until so much mail is held, and no other is left.
fn settle(server: &Server, held: usize) {
    let wanted = format!("In the outbox: {held}. Tried and waiting: 0. Refused: 0. Held: {held}.");
    wait_for(&wanted, || server.run(&["mail", "failed"]).contains(&wanted).then_some(()));
}

fn first_sender(server: &Server) -> String {
    server.run(&["sender", "list"])[..16].to_owned()
}

#[test]
fn past_its_inboxes_a_senders_mail_waits_for_the_operator_even_on_the_next_day() {
    let mailbox = Mailbox::start();
    let mut server = strict(&mailbox, &[("CONTACT", "operator@example.org")]);
    let organiser = swiss(&server, 1, guests(0..8));
    mailbox.saying("operator@example.org", "penpawn admin");
    settle(&server, 5);
    assert_eq!(reached(&mailbox), 3);
    let players = server.tournament(&organiser)["players"].take();
    let to_pass_on =
        players.as_array().unwrap().iter().filter(|it| it["reach"] == "held" && it["invitation"].is_string());
    assert_eq!(to_pass_on.count(), 5);
    assert!(server.page(&format!("/t/{organiser}/manage")).text().contains("until whoever runs this site allows it"));
    let invited = post_from(&server, 1, "/games", json!({"opponent": {"email": guest(9)}})).ok();
    assert!(invited["tokens"]["invitation"].is_string() && invited["warnings"][0].is_string());
    settle(&server, 6);

    server.tamper("UPDATE sender_inboxes SET reached_at = reached_at - 90000000, last_at = last_at - 90000000");
    server.restart();
    settle(&server, 6);
    assert_eq!(reached(&mailbox), 3);
    assert!(server.run(&["sender", "release", &first_sender(&server)]).contains("Mails: 6"));
    settle(&server, 0);
    assert_eq!(reached(&mailbox), 9);
    assert!(server.run_in_vain(&["sender", "trust", "0123456789abcdef"]).contains("no sender has that id"));
}

#[test]
fn a_person_or_a_tournament_counts_as_one_sender_from_any_client() {
    let mailbox = Mailbox::start();
    let server = strict(&mailbox, &[]);
    let player = server.player("Ada");
    for number in 0..5 {
        let new = json!({"player_token": player, "opponent": {"email": guest(number)}});
        post_from(&server, number as u8, "/games", new).ok();
    }
    settle(&server, 2);
    let organiser = server.organise(json!({"system": "swiss", "rounds": 2}));
    for number in 10..15 {
        let entry = json!({"name": format!("Guest {number}"), "email": guest(number)});
        post_from(&server, number as u8, &format!("/tournaments/{organiser}/entries"), entry).ok();
    }
    server.order(&organiser, "start", json!({})).ok();
    settle(&server, 4);
    assert_eq!(reached(&mailbox), 6);
}

#[test]
fn an_organisers_own_address_is_one_more_and_a_replaced_address_is_no_way_round() {
    let mailbox = Mailbox::start();
    let server = strict(&mailbox, &[]);
    let players = [guests(0..3).as_array().unwrap().clone(), vec![json!({"name": "A"})]].concat();
    let organiser = server.organise(json!({"organiser": {"email": guest(3)}, "players": players}));
    server.order(&organiser, "start", json!({})).ok();
    settle(&server, 0);
    assert_eq!(reached(&mailbox), 4);
    for number in 4..7 {
        let invitation = text(&server.tournament(&organiser)["players"][3]["invitation"]);
        server.order(&invitation, "join", json!({"email": guest(number)})).ok();
        server.order(&organiser, "substitutions", json!({"player": 4, "name": "A"})).ok();
    }
    let is_quiet = |said: String| {
        said.split_once("outbox: ")
            .is_some_and(|(held, rest)| rest.starts_with(&format!("{}.", held.matches("held  ").count())))
    };
    wait_for("all mail to be held", || is_quiet(server.run(&["mail", "failed"])).then_some(()));
    assert_eq!(reached(&mailbox), 4);
    let ask = server.post(&format!("/players/{}/mail", server.player("Ada")), json!({"email": guest(9)}));
    assert!(ask.refused(403, "not-allowed").contains("no email was sent"));
}

#[test]
fn an_inbox_whose_mail_was_dropped_can_be_invited_on_another_day() {
    let mailbox = Mailbox::start();
    let mut server = strict(&mailbox, &[("NEW_INBOXES_PER_DAY", "1")]);
    for (number, held) in [(0, 0), (1, 1)] {
        server.create(json!({"opponent": {"email": guest(number)}}));
        settle(&server, held);
    }
    server.run(&["mail", "drop", "--yes"]);
    server.tamper("UPDATE sender_inboxes SET reached_at = reached_at - 90000000");
    server.restart();
    server.create(json!({"opponent": {"email": guest(1)}}));
    mailbox.saying(&guest(1), "invites");
}

#[test]
fn those_who_sign_up_count_against_themselves_and_not_the_organiser() {
    let mailbox = Mailbox::start();
    let server = strict(&mailbox, &[]);
    let signup = text(&server.post("/tournaments", json!({"name": "Open"})).ok()["tokens"]["signup"]);
    for number in 0..5 {
        let entry = json!({"name": format!("Guest {number}"), "email": guest(number)});
        post_from(&server, number as u8, &format!("/tournaments/{signup}/entries"), entry).ok();
    }
    settle(&server, 0);
    assert_eq!(reached(&mailbox), 5);
}

#[test]
fn a_senders_unanswered_games_are_deleted_in_one_go() {
    let mailbox = Mailbox::start();
    let server = strict(&mailbox, &[]);
    let invite = |client, number| {
        Tokens::from(
            post_from(&server, client, "/games", json!({"side": "black", "opponent": {"email": guest(number)}})).ok(),
        )
    };
    let answered = invite(1, 0);
    server.moves(&mailbox.saying(&guest(0), "invites").token(), "e4");
    let (spam, anothers) = ([1, 2, 3, 4].map(|number| invite(1, number)), invite(2, 5));
    settle(&server, 1);
    assert!(server.run(&["sender", "delete-games", &first_sender(&server), "--yes"]).contains("Deleted. Games: 4."));
    let statuses =
        [&answered, &anothers, &spam[0], &spam[3]].map(|game| server.get(&format!("/games/{}", game.black)).status);
    assert_eq!(statuses, [200, 200, 404, 404]);
}

#[test]
fn the_key_and_the_operators_trust_lift_the_limit() {
    let mailbox = Mailbox::start();
    let private = strict(&mailbox, &[("CREATION_KEY", "the club's key")]);
    swiss(&private, 1, guests(0..6));
    settle(&private, 0);
    // One client's share of this cap would be five mails.
    let public = strict(&mailbox, &[("UNCONFIRMED_MAIL_CAP", "12")]);
    swiss(&public, 1, guests(6..12));
    settle(&public, 3);
    public.run(&["sender", "trust", &first_sender(&public)]);
    swiss(&public, 1, guests(12..18));
    settle(&public, 0);
    assert_eq!(reached(&mailbox), 18);
}

#[test]
fn a_strangers_subject_has_only_a_short_name_of_the_senders() {
    let mailbox = Mailbox::start();
    let server = strict(&mailbox, &[]);
    swiss(&server, 1, guests(0..2));
    post_from(&server, 2, "/games", json!({"player": {"name": BAIT}, "opponent": {"email": guest(2)}})).ok();
    post_from(&server, 3, "/clubs", json!({"name": BAIT, "organiser": {"name": BAIT, "email": guest(3)}})).ok();
    let subject = |number| mailbox.saying(&guest(number), "This is not for me").parsed().subject().unwrap().to_owned();
    assert_eq!(subject(0), "From Your parcel is held.…: Your tournament: round 1 has started");
    assert!(subject(2).starts_with("Chess with Your parcel is held.… (game "), "{}", subject(2));
    assert_eq!(subject(3), "Your club: your link as organiser");

    server.home_at(&mailbox, &guest(2));
    swiss(&server, 4, guests(1..3));
    let to_proven = mailbox.saying(&guest(2), "Open the tournament");
    assert!(to_proven.header("Subject").contains("0900 555") && !to_proven.text().contains("not for me"));
}

#[test]
fn a_report_stops_that_senders_mail_and_a_block_stops_the_sender() {
    let mailbox = Mailbox::start();
    let server = strict(&mailbox, &[("CONTACT", "operator@example.org")]);
    let organiser = swiss(&server, 1, guests(0..2));
    let mail = mailbox.saying(&guest(0), "This is not for me").text();
    let path = mail.split_whitespace().find_map(|word| Some(&word[word.find("/not-for-me/")?..])).unwrap();
    assert!(server.page(path).text().contains("Stop it and report it"));
    assert!(!server.run(&["sender", "list"]).contains("reports"), "a mail scanner has reported it");
    assert_eq!(server.request("POST", path, &[], b"").status, 303);
    mailbox.saying("operator@example.org", "reported a mail");

    let invite = |client, number| post_from(&server, client, "/games", json!({"opponent": {"email": guest(number)}}));
    let announce = |text: &str| server.order(&organiser, "announcements", json!({"text": text})).ok();
    let counts = || {
        settle(&server, 0);
        [0, 1].map(|number| mailbox.to(&guest(number)).len())
    };
    announce("Call now");
    invite(1, 0).ok();
    assert_eq!(counts(), [1, 2]);
    invite(2, 0).ok();
    assert_eq!(counts(), [2, 2]);

    let sender = first_sender(&server);
    server.run(&["sender", "block", &sender]);
    assert!(invite(1, 5).refused(403, "not-allowed").contains("blocked"));
    announce("Call again");
    assert_eq!(counts(), [2, 2]);
    server.run(&["sender", "reset", &sender]);
    server.request("POST", path, &[], b"undo=");
    announce("Sorry");
    assert_eq!(counts(), [3, 3]);
}

#[test]
fn a_private_server_never_says_that_a_mail_is_on_its_way_when_it_is_not() {
    let mailbox = Mailbox::start();
    let server = strict(&mailbox, &[("CREATION_KEY", "the club's key")]);
    let player = server.player("Ada");
    let ask = || server.post(&format!("/players/{player}/mail"), json!({"email": guest(0)}));
    assert!(ask().refused(403, "not-allowed").contains("private"));
    post_from(&server, 1, "/tournaments", json!({"name": "Open", "player_token": player})).ok();
    assert_eq!(ask().status, 202);
    mailbox.saying(&guest(0), "code");
}
