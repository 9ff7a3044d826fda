//! The links to a rematch end with those that they were got through.

use super::*;

#[test]
fn an_organiser_who_takes_a_seat_gets_no_rematch_with_it() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser = started(&server, "Bo", BO);
    let [bos, adas] =
        [BO, ADA].map(|address| seat_in(&server, &mailbox.saying(address, "has started").tournament_token(), 0));
    server.act(&bos, "resign", json!({})).ok();
    for seat in [&bos, &adas] {
        server.act(seat, "rematch", json!({"action": "offer"})).ok();
    }
    server.order(&organiser, "substitutions", json!({"player": 1, "name": "Bo", "email": TYPO})).ok();
    let taken = seat_in(&server, &mailbox.saying(TYPO, "/t/").tournament_token(), 0);
    let leads_on = |seat: &String| server.get(&format!("/games/{seat}/rematch")).text().contains("/g/");
    assert_eq!([&adas, &taken].map(leads_on), [true, false]);
    server.change_seat(&adas, json!({"email": TYPO})).refused(403, "not-allowed");
}

/// Ends a game and agrees a rematch. Gives the links there of the same two.
fn play_again(server: &Server, seats: [&String; 2]) -> [String; 2] {
    server.act(seats[0], "resign", json!({})).ok();
    for seat in seats {
        server.act(seat, "rematch", json!({"action": "offer"})).ok();
    }
    seats.map(|seat| onward(server, seat))
}

fn onward(server: &Server, seat: &str) -> String {
    let tokens = &server.get(&format!("/games/{seat}/rematch")).ok()["tokens"];
    text(if tokens["white"].is_null() { &tokens["black"] } else { &tokens["white"] })
}

#[test]
fn the_links_to_rematches_end_with_the_link_that_they_were_got_through() {
    let (server, receiver) = (Server::with(&[("WEBHOOK_ALLOW", "127.0.0.1")]), Receiver::start());
    let first = server.both();
    let [second, opponents] = play_again(&server, [&first.white, &first.black]);
    let [third, _] = play_again(&server, [&second, &opponents]);
    server.act(&third, "webhooks", json!({"url": receiver.url("/eve")})).ok();

    let own = server.act(&first.white, "seat/rotate", json!({})).token();
    for leaked in [second, third] {
        server.get(&format!("/games/{leaked}")).refused(410, "link-revoked");
    }
    let third = onward(&server, &onward(&server, &own));
    assert_eq!(server.get(&format!("/games/{third}/webhooks")).ok()["webhooks"], json!([]));
    server.game(&opponents);

    // Whoever has an earlier link cannot end one that was replaced in the rematch.
    let third = server.act(&third, "seat/rotate", json!({})).token();
    server.act(&own, "seat/rotate", json!({})).ok();
    server.game(&third);
}

#[test]
fn a_mended_or_removed_address_holds_in_the_rematch_that_a_stranger_has_written_in() {
    for mended in [Some(ADA), None] {
        let mailbox = Mailbox::start();
        let server = Server::mailing(&mailbox, &[]);
        let first = server.both();
        server.change_seat(&first.white, json!({"email": TYPO})).ok();
        let stranger = mailbox.saying(TYPO, "/g/").token();
        server.act(&first.white, "resign", json!({})).ok();
        for seat in [&first.white, &first.black] {
            server.act(seat, "rematch", json!({"action": "offer"})).ok();
        }
        let strangers = onward(&server, &stranger);
        server.act(&strangers, "messages", json!({"text": "Who is this?"})).ok();
        server.change_seat(&first.white, json!({"email": mended.unwrap_or_default()})).ok();
        server.get(&format!("/games/{strangers}")).refused(410, "link-revoked");
        assert_eq!(server.seat(&onward(&server, &first.white))["email"], json!(mended));
        if mended.is_some() {
            assert_eq!(server.game(&mailbox.saying(ADA, "You play Black").token())["status"], "ongoing");
        }
    }
}

#[test]
fn a_game_leads_to_its_rematch_also_after_the_link_to_the_home_is_replaced() {
    let server = Server::start();
    let home = server.player("Ada");
    let first = server.create(json!({"player_token": home}));
    let black = text(&server.act(&first.invitation, "join", json!({})).ok()["tokens"]["black"]);
    play_again(&server, [&first.white, &black]);
    let home = server.post(&format!("/players/{home}/rotate"), json!({})).token();
    let [rematch, earlier] = [0, 1].map(|index| text(&server.games_of(&home)[index]["token"]));
    assert_eq!(onward(&server, &earlier), rematch);
}

#[test]
fn an_entrant_who_replaces_their_link_ends_that_to_their_rematch() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    started(&server, "Bo", BO);
    let [bo, ada] = [BO, ADA].map(|address| mailbox.saying(address, "has started").tournament_token());
    let [leaked, _] = play_again(&server, [&seat_in(&server, &bo, 0), &seat_in(&server, &ada, 0)]);
    let bo = server.order(&bo, "rotate", json!({})).token();
    server.get(&format!("/games/{leaked}")).refused(410, "link-revoked");
    assert_eq!(server.seat(&onward(&server, &seat_in(&server, &bo, 0)))["email"], BO);
}
