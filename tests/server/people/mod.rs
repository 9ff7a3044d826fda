//! Nobody gets or loses what is another's. `people_model` tries the same rules at random.

mod rematches;
mod shared_addresses;

use serde_json::{Value, json};

use crate::harness::{ADA, BO, Browser, Mailbox, Manner, Receiver, Server, at_once, text, wait_for};

const PARENT: &str = "parent@example.org";
const TYPO: &str = "typo@example.org";

/// A tournament that has started, of Ada and somebody at this address. Gives the organiser's token.
fn started(server: &Server, name: &str, address: &str) -> String {
    let players = json!([{"name": name, "email": address}, {"name": "Ada", "email": ADA}]);
    let organiser = server.organise(json!({"players": players, "cycles": 2}));
    server.order(&organiser, "start", json!({})).ok();
    organiser
}

fn seat_in(server: &Server, entrant: &str, index: usize) -> String {
    text(&server.tournament(entrant)["games"][index]["token"])
}

fn log_kinds(server: &Server, token: &str) -> Vec<String> {
    server.tournament(token)["log"].as_array().unwrap().iter().map(|line| text(&line["kind"])).collect()
}

#[test]
fn an_organiser_cannot_get_the_seat_of_a_player_who_has_come_but_in_public_and_empty() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser = started(&server, "Bo", BO);
    let seat = seat_in(&server, &mailbox.saying(BO, "has started").tournament_token(), 0);
    server.change_seat(&seat, json!({"notes": "my plan"})).ok();
    server.act(&seat, "messages", json!({"text": "between us"})).ok();
    server.order(&organiser, "corrections", json!({"player": 1, "email": ""})).refused(403, "not-allowed");

    let blanked = server.order(&organiser, "substitutions", json!({"player": 1, "name": "Bo"})).ok();
    let taken =
        seat_in(&server, &server.order(&text(&blanked["players"][0]["invitation"]), "join", json!({})).token(), 0);
    assert_eq!(log_kinds(&server, &organiser), ["started", "substituted"]);
    assert!(server.seat(&taken)["notes"].is_null());
    assert!(!server.get(&format!("/games/{taken}/messages")).text().contains("between us"));
    mailbox.saying(BO, "has replaced your link");
}

#[test]
fn a_corrected_name_reaches_every_file_and_loses_nothing() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser = started(&server, "Boo", BO);
    let bo = mailbox.saying(BO, "has started").tournament_token();
    let seat = seat_in(&server, &bo, 1);
    server.change_seat(&seat, json!({"notes": "my plan"})).ok();
    server.order(&organiser, "results", json!({"game": 1, "result": "1-0"})).ok();
    server.order(&organiser, "corrections", json!({"player": 1, "name": "Bob"})).ok();

    let files = ["", "/pgn", "/csv", "/trf"].map(|file| format!("/tournaments/{bo}{file}"));
    for path in files.into_iter().chain([0, 1].map(|index| format!("/games/{}/pgn", seat_in(&server, &bo, index)))) {
        let shown = server.get(&path).text();
        assert!(shown.contains("Bob") && !shown.contains("Boo"), "{shown}");
    }
    assert_eq!(server.seat(&seat)["notes"], "my plan");
    assert_eq!(log_kinds(&server, &bo), ["started", "adjudicated", "amended"]);
}

#[test]
fn a_stranger_at_a_mistyped_address_loses_every_link_and_hook_also_in_finished_games() {
    let (mailbox, receiver) = (Mailbox::start(), Receiver::start());
    let server = Server::mailing(&mailbox, &[("WEBHOOK_ALLOW", "127.0.0.1")]);
    let organiser = started(&server, "Bo", TYPO);
    let stranger = mailbox.saying(TYPO, "has started").tournament_token();
    let (home, seats) = (server.player("Eve"), [0, 1].map(|index| seat_in(&server, &stranger, index)));
    server.post(&format!("/players/{home}/seats"), json!({"tokens": seats})).ok();
    server.act(&seats[1], "webhooks", json!({"url": receiver.url("/eve")})).ok();
    server.act(&seats[0], "resign", json!({})).ok();
    let page = server.page(&format!("/t/{organiser}/players/1")).text();
    assert!(!page.contains(TYPO), "the form offers the departing address");

    server.order(&organiser, "substitutions", json!({"player": 1, "name": "Bo", "email": BO})).ok();
    server.get(&format!("/tournaments/{stranger}")).refused(410, "link-revoked");
    for seat in &seats {
        server.act(seat, "messages", json!({"text": "still here"})).refused(410, "link-revoked");
    }
    assert!(server.games_of(&home).is_empty());
    let own = seat_in(&server, &mailbox.saying(BO, "/t/").tournament_token(), 1);
    assert_eq!(server.get(&format!("/games/{own}/webhooks")).ok()["webhooks"], json!([]));
}

#[test]
fn replacing_my_link_or_erasing_me_ends_the_links_that_were_mailed() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    started(&server, "Bo", BO);
    let entry = mailbox.saying(BO, "has started").tournament_token();
    let (seat, bo) = (seat_in(&server, &entry, 0), server.home_at(&mailbox, BO));
    let bo = server.post(&format!("/players/{bo}/rotate"), json!({})).token();
    server.get(&format!("/tournaments/{entry}")).refused(410, "link-revoked");
    server.get(&format!("/games/{seat}")).refused(410, "link-revoked");
    assert_eq!(server.games_of(&bo).len(), 2);

    let own = server.organise(json!({"player_token": bo}));
    let mailed = mailbox.saying(BO, "as organiser").tournament_token();
    server.post(&format!("/players/{bo}/erase"), json!({})).ok();
    for token in [own, mailed] {
        server.get(&format!("/tournaments/{token}")).refused(410, "link-revoked");
    }
}

#[test]
fn a_strangers_seat_under_my_address_stays_offered_and_shows_nothing_of_mine() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    server.create(json!({"player": {"name": "Ada", "email": ADA}}));
    let ada = server.home_at(&mailbox, ADA);
    let planted = server.create(json!({"player": {"name": "Eve", "email": ADA}})).white;
    server.patch(&format!("/players/{ada}"), json!({"time_zone": "Asia/Tokyo", "notifications": "digest"})).ok();
    let home = server.post(&format!("/players/{ada}/confirm"), json!({})).ok();
    assert!(home["games"].as_array().unwrap().iter().all(|entry| entry["offered"] == true));
    let seat = server.seat(&planted);
    assert_eq!(
        json!([seat["email_confirmed"], seat["time_zone"], seat["notifications"]]),
        json!([false, null, "every-move"])
    );
    server.post(&format!("/players/{ada}/erase"), json!({})).ok();
    assert_eq!(json!([server.seat(&planted)["name"], server.seat(&planted)["email"]]), json!(["Eve", null]));
}

#[test]
fn an_organiser_does_not_learn_that_an_address_has_stopped_its_mail() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    server.create(json!({"player": {"email": BO}}));
    let stop = format!("{}/choice", mailbox.saying(BO, "/g/").stop_path());
    server.request("POST", &stop, &[], b"choice=stop-all");
    let organiser = started(&server, "Bo", BO);
    let reach = || [0, 1].map(|index| text(&server.tournament(&organiser)["players"][index]["reach"]));
    assert_eq!(wait_for("mail", || Some(reach()).filter(|it| !it.contains(&"waiting".into()))), ["sent", "sent"]);
}

#[test]
fn an_address_is_changed_once_for_everything_by_proving_the_new_one() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let club = server
        .post("/clubs", json!({"name": "Riverside", "members": [{"name": "Bo", "email": BO}, {"name": "Cy"}]}))
        .token();
    server.order(&server.organise(json!({"club_token": club})), "start", json!({})).ok();
    let old = mailbox.saying(BO, "has started").tournament_token();
    server.order(&old, "confirm", json!({})).ok();
    let (bo, new) = (server.home_at(&mailbox, BO), "new@example.org");
    let game = server.create(json!({"player_token": bo})).white;

    server.post(&format!("/players/{bo}/mail"), json!({"email": new}));
    let code = mailbox.saying(new, "Bo wants").code();
    assert_eq!(server.seat(&game)["email"], BO);
    server.post(&format!("/players/{}/email", server.player("Eve")), json!({"code": code})).refused(403, "not-allowed");
    server.post(&format!("/players/{bo}/email"), json!({"code": "AAAAAAAA"})).refused(422, "invalid-field");
    let bo =
        server.post(&format!("/players/{bo}/email"), json!({"code": format!(" {} ", code.to_lowercase())})).token();

    server.get(&format!("/tournaments/{old}")).refused(410, "link-revoked");
    assert!(server.games_of(&bo).iter().all(|entry| server.seat(&text(&entry["token"]))["email"] == new));
    assert_eq!(server.get(&format!("/clubs/{club}")).ok()["members"][0]["email"], new);
    mailbox.saying(BO, "Bo plays at another address now");
}

#[test]
fn an_announcement_that_is_waiting_follows_its_reader_to_a_new_address() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser = started(&server, "Bo", BO);
    server.order(&mailbox.saying(BO, "has started").tournament_token(), "confirm", json!({})).ok();
    let (bo, new) = (server.home_at(&mailbox, BO), "new@example.org");
    server.post(&format!("/players/{bo}/mail"), json!({"email": new}));
    let code = mailbox.saying(new, "Bo wants").code();

    let to_bo = format!("RCPT TO:<{BO}>");
    let heard = mailbox.times_heard(&to_bo);
    mailbox.on(&to_bo, Manner::Reply("451 4.3.0 later"));
    server.order(&organiser, "announcements", json!({"text": "The hall is closed"})).ok();
    mailbox.hear(&to_bo, heard + 1);
    server.post(&format!("/players/{bo}/email"), json!({"code": code})).ok();
    mailbox.saying(new, "The hall is closed");
}

#[test]
fn a_vacation_covers_a_game_that_begins_during_it_and_a_move_is_warned_about() {
    let server = Server::start();
    let mut ada = Browser::new(&server);
    ada.post("/p", "make");
    let home = ada.at.clone();
    assert!(ada.post(&home, "action=leave&days=7").contains("You are on vacation until"));
    let terms =
        json!({"player_token": ada.person(), "side": "white", "time_control": {"kind": "per-move", "seconds": 86_400}});
    let game = server.create(terms);
    server.act(&game.invitation, "join", json!({})).ok();
    let page = format!("/g/{}", game.white);
    assert!(ada.get(&page).contains("A move ends it in this game"));
    assert!(!ada.post(&home, "action=return").contains("You are on vacation until"));
    assert!(!ada.get(&page).contains("A move ends it in this game"));
}

#[test]
fn whoever_runs_one_tournament_of_a_club_has_no_power_over_its_members() {
    let server = Server::start();
    let members = json!([{"name": "Bo", "email": BO}]);
    let club = json!({"name": "Riverside", "members": members, "organiser": {"email": PARENT}});
    let club = server.post("/clubs", club).token();
    let with_members = server.organise(json!({"club_token": club, "organiser": {"email": ADA}}));
    server.order(&with_members, "corrections", json!({"player": 1, "email": ADA})).refused(403, "not-allowed");

    let delegate = server.organise(json!({"club_token": club, "players": [], "organiser": {"email": ADA}}));
    let delegate = server.order(&delegate, "email", json!({"email": PARENT})).token();
    let entered = server.order(&delegate, "entries", json!({"name": "Bo"})).ok().to_string();
    assert!(entered.contains("Bo") && !entered.contains(BO), "{entered}");

    let club = json!({"name": "Hillside", "members": members, "organiser": {"name": "Olga"}});
    let club = server.post("/clubs", club).token();
    let correction = json!({"player": 1, "email": ADA});
    let delegate = server.organise(json!({"club_token": club, "organiser": {"name": "Del"}}));
    server.order(&delegate, "corrections", correction.clone()).refused(403, "not-allowed");
    server.order(&server.organise(json!({"club_token": club})), "corrections", correction).ok();
}

#[test]
fn the_reader_of_a_mistyped_address_who_erases_themselves_only_takes_the_address_away() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let ada = server.player("Ada");
    let seat = server.create(json!({"player_token": ada, "player": {"email": TYPO}})).white;
    let club =
        server.post("/clubs", json!({"name": "Riverside", "player_token": ada, "organiser": {"email": TYPO}})).token();
    server.change_seat(&seat, json!({"notes": "my plan"})).ok();
    let stranger = server.post(&format!("/players/{}/rotate", server.home_at(&mailbox, TYPO)), json!({})).token();
    server.post(&format!("/players/{stranger}/erase"), json!({})).ok();
    let own = server.seat(&seat);
    assert_eq!(json!([own["name"], own["notes"], own["email"]]), json!(["Ada", "my plan", null]));
    assert_eq!(server.get(&format!("/clubs/{club}")).ok()["you"], "organiser");
}

#[test]
fn a_home_that_was_named_after_a_misspelt_entry_follows_its_correction() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser = started(&server, "Boo", BO);
    let bo = server.home_at(&mailbox, BO);
    server.order(&organiser, "corrections", json!({"player": 1, "name": "Bo"})).ok();
    assert_eq!((server.games_of(&bo).len(), &server.get(&format!("/players/{bo}")).ok()["name"]), (2, &json!("Bo")));
}

#[test]
fn an_address_that_a_stranger_has_confirmed_is_mended_between_seasons() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let club = server
        .post("/clubs", json!({"name": "Riverside", "members": [{"name": "Bo", "email": TYPO}, {"name": "Cy"}]}))
        .token();
    let organiser = server.organise(json!({"club_token": club}));
    server.order(&organiser, "start", json!({})).ok();
    let stranger = mailbox.saying(TYPO, "has started").tournament_token();
    server.act(&seat_in(&server, &stranger, 0), "resign", json!({})).ok();
    server.order(&organiser, "substitutions", json!({"player": 1, "name": "Di"})).refused(409, "game-over");
    server.order(&organiser, "substitutions", json!({"player": 1, "name": "Bo", "email": BO})).ok();
    server.get(&format!("/tournaments/{stranger}")).refused(410, "link-revoked");
    server.post(&format!("/clubs/{club}/seasons"), json!({})).ok();
    mailbox.saying(BO, "Winter league 2");
}

#[test]
fn writing_in_a_notebook_takes_the_place() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser = started(&server, "Bo", BO);
    let seat = seat_in(&server, &mailbox.saying(BO, "has started").tournament_token(), 0);
    assert!(server.request("POST", &format!("/api/v1/games/{seat}/notebook/pgn"), &[], b"1. e4 e5 *").status < 300);
    server.order(&organiser, "corrections", json!({"player": 1, "email": TYPO})).refused(403, "not-allowed");
}

#[test]
fn replacing_an_organisers_home_link_withdraws_a_handover() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let olga = server.player("Olga");
    let club = server.post("/clubs", json!({"name": "Riverside", "player_token": olga})).token();
    server.post(&format!("/clubs/{club}/handover"), json!({"email": BO})).ok();
    let offer = mailbox.saying(BO, "/club/").club_token();
    server.post(&format!("/players/{olga}/rotate"), json!({})).ok();
    server.post(&format!("/clubs/{offer}/accept"), json!({})).refused(410, "link-revoked");
}

#[test]
fn one_seat_of_a_game_on_one_screen_never_gives_the_other() {
    let server = Server::start();
    let game = server.both();
    assert!(!server.act(&game.white, "reissue", json!({"action": "cancel"})).text().contains(&game.black));
}

#[test]
fn the_page_shares_a_record_without_the_chat() {
    let server = Server::start();
    let game = server.create(json!({"side": "white"}));
    server.act(&game.white, "moves", json!({"move": "e4", "comment": "between us"})).ok();
    server.act(&game.white, "messages", json!({"text": "and this"})).ok();
    let asked = server.get(&format!("/games/{}/pgn?messages=true", game.white)).text();
    assert!(asked.contains("between us") && asked.contains("white: and this"), "{asked}");
    let page = server.page(&format!("/g/{}", game.white)).text();
    let record = page.split_once("[Event ").unwrap().1.split_once("</textarea>").unwrap().0;
    assert!(record.contains("1. e4") && !record.contains("between us"));
}

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn homes_that_are_joined_on_two_replicas_lose_no_game() {
    let first = Server::with(&[("RATE_LIMITS", "off")]);
    let replicas = [&first, &first.replica()];
    for round in 0..10 {
        let homes = [first.player("Ada"), first.player("Ada")];
        for home in &homes {
            first.create(json!({"player_token": home}));
        }
        // Each is joined into the other, while both get a game.
        let made = at_once(4, |job| {
            let (server, own, other) = (replicas[job % 2], &homes[job % 2], &homes[1 - job % 2]);
            let path = if job < 2 { format!("/players/{own}/join") } else { "/games".into() };
            server.post(&path, json!({"player_token": other})).status == 201
        });
        let left: Vec<_> = homes.iter().filter(|home| first.get(&format!("/players/{home}")).status == 200).collect();
        let expected = 2 + made.into_iter().filter(|&is_made| is_made).count();
        assert_eq!(left.iter().map(|home| first.games_of(home).len()).collect::<Vec<_>>(), [expected], "round {round}");
    }
}

#[test]
fn what_an_impostor_has_left_to_act_in_my_name_ends_when_i_take_the_place() {
    for takes_in_a_game in [false, true] {
        let mailbox = Mailbox::start();
        let server = Server::mailing(&mailbox, &[]);
        let organiser = server.organise(json!({"players": [{"name": "Bo"}], "system": "match", "rounds": 4}));
        let signup = text(&server.tournament(&organiser)["signup"]);
        let impostor = server.order(&signup, "entries", json!({"name": "Ada", "email": ADA})).token();
        server.order(&organiser, "start", json!({})).ok();
        for seat in [0, 2].map(|index| seat_in(&server, &impostor, index)) {
            server.change_seat(&seat, json!({"notifications": "none", "notes": "kept"})).ok();
            server.act(&seat, "draw", json!({"action": "offer"})).ok();
            let lines = json!({"lines": [["e4", "f6", "d4", "g5"]]}).to_string();
            server.request("PUT", &format!("/api/v1/games/{seat}/conditionals"), &[], lines.as_bytes()).ok();
        }
        let ada = mailbox.saying(ADA, "/t/").tournament_token();
        let seats = [0, 2].map(|index| seat_in(&server, &ada, index));
        match takes_in_a_game {
            true => server.act(&seats[0], "messages", json!({"text": "Hello"})).ok(),
            false => server.order(&ada, "confirm", json!({})).ok(),
        };
        for seat in &seats {
            let (own, lines) = (server.seat(seat), server.get(&format!("/games/{seat}/conditionals")).ok());
            assert_eq!(
                json!([own["notifications"], own["notes"], lines["lines"], server.game(seat)["draw_offer"]]),
                json!(["every-move", "kept", [], null])
            );
        }
    }
}
