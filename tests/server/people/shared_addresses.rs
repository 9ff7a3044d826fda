//! Several people at one address.

use super::*;

#[test]
fn two_children_at_one_address_have_their_own_mail_homes_vacations_and_erasures() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let members = json!([{"name": "Cy", "email": PARENT}, {"name": "Di", "email": PARENT}]);
    let club = server.post("/clubs", json!({"name": "Riverside", "members": members})).ok();
    server.order(&server.organise(json!({"club_token": club["token"]})), "start", json!({})).ok();
    let people = server.post(&format!("/my-games/{}/player", server.my_games_token(&mailbox, PARENT)), json!({})).ok();
    let mut homes = [text(&people["token"]), text(&people["others"][0]["token"])];
    homes.sort_by_key(|home| text(&server.get(&format!("/players/{home}")).ok()["name"]));
    let [cys, dis] = homes.each_ref().map(|home| text(&server.games_of(home)[0]["token"]));
    server.change_seat(&dis, json!({"notes": "Di's plan"})).ok();
    server.moves(&cys, "e4");
    let subject = mailbox.saying(PARENT, "played 1. e4").parsed().subject().unwrap().to_owned();
    assert!(subject.contains("For Di: "), "{subject}");

    server.post(&format!("/players/{}/clock", homes[0]), json!({"action": "leave", "seconds": 86_400})).ok();
    let is_away = |home: &String| server.get(&format!("/players/{home}")).ok()["away_until"].is_string();
    assert_eq!(homes.each_ref().map(is_away), [true, false]);
    server.post(&format!("/players/{}/erase", homes[0]), json!({})).ok();
    let page = server.page(&format!("/club/{}", text(&club["token"]))).text();
    assert!(page.contains(">Di<") && !page.contains(">Cy<"));
    assert_eq!(json!([server.seat(&dis)["email"], server.seat(&dis)["notes"]]), json!([PARENT, "Di's plan"]));
}

#[test]
fn the_reader_of_an_address_says_who_an_invitation_under_another_name_is_for() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let invite = |name: &str| {
        server.create(json!({"side": "black", "player": {"name": format!("Friend of {name}")}, "opponent": {"name": name, "email": PARENT}}));
        mailbox.saying(PARENT, &format!("Friend of {name}")).token()
    };
    server.moves(&invite("Pat"), "e4");
    let mut browser = Browser::new(&server);
    for (name, answer) in [("Patty", "me"), ("Cy", "another")] {
        let game = format!("/g/{}", invite(name));
        let page = browser.get(&game);
        assert!(page.contains(&format!("This game is for “{name}”")) && !page.contains(">Pat<"));
        browser.post(&format!("{game}/addressee"), &format!("for={answer}"));
    }
    let people = server.post(&format!("/my-games/{}/player", server.my_games_token(&mailbox, PARENT)), json!({})).ok();
    let count = |person: &Value| server.games_of(&text(&person["token"])).len();
    assert_eq!((count(&people), count(&people["others"][0]), &people["others"][0]["name"]), (2, 1, &json!("Cy")));
}

#[test]
fn a_home_shows_an_entry_under_a_longer_name_but_not_a_siblings_or_a_parents_office() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    server.create(json!({"player": {"name": "Tim", "email": PARENT}}));
    let tim = server.home_at(&mailbox, PARENT);
    let players = json!([{"name": "Tim Brook", "email": PARENT}, {"name": "Tess Brook", "email": PARENT}]);
    server
        .order(
            &server.organise(json!({"players": players, "organiser": {"name": "Pat", "email": PARENT}})),
            "start",
            json!({}),
        )
        .ok();
    let listed = || server.get(&format!("/players/{tim}/tournaments")).ok()["tournaments"].take();
    assert_eq!(json!([listed()[0]["you"], listed()[1]]), json!([1, null]));

    let seat = seat_in(&server, &text(&listed()[0]["token"]), 0);
    server.moves(&seat, "e4");
    let is_offered = || server.games_of(&tim).iter().find(|entry| entry["token"] == seat).unwrap()["offered"] == true;
    assert!(is_offered());
    server.post(&format!("/players/{tim}/confirm"), json!({"tokens": [seat]})).ok();
    assert!(!is_offered());
}

#[test]
fn a_sibling_who_confirms_my_link_does_not_become_its_holder() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    server.create(json!({"player": {"name": "Tim", "email": PARENT}}));
    let tim = server.home_at(&mailbox, PARENT);
    let organiser = started(&server, "Tess", PARENT);
    let link = mailbox.saying(PARENT, "has started").tournament_token();
    for _ in 0..2 {
        server.order(&link, "confirm", json!({"player_token": tim})).ok();
    }
    server.post(&format!("/players/{tim}/erase"), json!({})).ok();
    assert_eq!(server.tournament(&organiser)["players"][0]["name"], "Tess");
}

/// Invites the parent's address to a game with a clock, and plays through the mailed link. Gives that link.
fn invite_and_play(server: &Server, mailbox: &Mailbox, host: &str, name: Option<&str>) -> String {
    server.create(json!({
        "side": "black",
        "player": {"name": host},
        "opponent": {"name": name, "email": PARENT},
        "time_control": {"kind": "per-move", "seconds": 86_400},
    }));
    let seat = mailbox.saying(PARENT, host).token();
    server.moves(&seat, "e4");
    seat
}

/// The token of one person at the parent's address. The others' homes are not handed out.
fn first_home(server: &Server, mailbox: &Mailbox, button: &str) -> String {
    let mut browser = Browser::new(server);
    browser.enter(&server.my_games_token(mailbox, PARENT), button);
    browser.at.trim_start_matches("/p/").into()
}

#[test]
fn two_who_only_ever_answer_invitations_share_no_vacation_and_no_erasure() {
    for (first, button) in [(Some("Tim"), "Open the games of Tim"), (None, "Open my games")] {
        let mailbox = Mailbox::start();
        let server = Server::mailing(&mailbox, &[]);
        let [firsts, tesss] = [("Host 1", first), ("Host 2", Some("Tess"))]
            .map(|(host, name)| invite_and_play(&server, &mailbox, host, name));
        server.create(json!({"player": {"name": "Host 3"}, "opponent": {"name": "Tom", "email": PARENT}}));
        let toms = mailbox.saying(PARENT, "Host 3").token();
        let home = first_home(&server, &mailbox, button);

        server.post(&format!("/players/{home}/clock"), json!({"action": "leave", "seconds": 86_400})).ok();
        let is_away = |seat: &String| server.game(seat)["clock"]["white"]["leave_until"].is_string();
        assert_eq!([&firsts, &tesss].map(is_away), [true, false]);
        server.post(&format!("/players/{home}/erase"), json!({})).ok();
        for (seat, name) in [(tesss, "Tess"), (toms, "Tom")] {
            assert_eq!(json!([server.seat(&seat)["name"], server.seat(&seat)["email"]]), json!([name, PARENT]));
        }
    }
}

#[test]
fn a_nickname_is_claimed_once_and_a_longer_name_needs_no_claim() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let seats = [("Host 1", "Pat"), ("Host 2", "Pat Brook"), ("Host 3", "Mum")]
        .map(|(host, name)| invite_and_play(&server, &mailbox, host, Some(name)));
    let home = first_home(&server, &mailbox, "Open the games of Pat");
    let offered = || server.games_of(&home).iter().filter(|entry| entry["offered"] == true).count();
    assert_eq!((server.games_of(&home).len(), offered()), (3, 1));
    server.post(&format!("/players/{home}/confirm"), json!({"tokens": [seats[2]]})).ok();
    invite_and_play(&server, &mailbox, "Host 4", Some("mum"));
    assert_eq!((server.games_of(&home).len(), offered()), (4, 0));
    let people = server.post(&format!("/my-games/{}/player", server.my_games_token(&mailbox, PARENT)), json!({})).ok();
    assert_eq!(people["others"], json!([]));
}
