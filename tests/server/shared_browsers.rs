//! A browser never decides who somebody is.

use serde_json::json;

use crate::harness::{ADA, BO, Browser, Mailbox, Server, text, wait_for};

const ASKS: &str = "<h1>Who is there?";
const SAME: &str = r#"value="kept""#;

#[test]
fn two_entrants_at_one_computer_stay_two_people() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser = server.organise(json!({"players": [{"name": "Ada", "email": ADA}, {"name": "Bo", "email": BO}]}));
    server.order(&organiser, "start", json!({})).ok();
    let [adas, bos] = [ADA, BO].map(|address| mailbox.saying(address, "has started").tournament_token());
    let mut computer = Browser::new(&server);
    computer.post(&format!("/t/{adas}"), "action=confirm");
    let ada = computer.person().unwrap();

    for form in ["action=confirm", "action=confirm&who=kept"] {
        let page = computer.post(&format!("/t/{bos}"), form);
        assert!(page.contains(ASKS) && !page.contains(SAME));
    }
    server.order(&bos, "confirm", json!({"player_token": ada})).refused(403, "not-allowed");
    computer.post(&format!("/t/{bos}"), "action=confirm&who=new");
    let bo = computer.person().unwrap();
    assert_eq!([&ada, &bo].map(|home| server.games_of(home).len()), [1, 1]);

    server.post(&format!("/players/{ada}/erase"), json!({})).ok();
    let players = server.tournament(&bos)["players"].take();
    assert_eq!(json!([players[0]["name"], players[1]["name"]]), json!([null, "Bo"]));
}

#[test]
fn a_pupil_on_the_coachs_laptop_gets_nothing_of_the_coachs() {
    let server = Server::start();
    let mut laptop = Browser::new(&server);
    laptop.post("/tournaments", "action=create&name=Cup&organiser.name=Coach&clock=3-days");
    let (organiser, coach) = (laptop.at.split('/').nth(2).unwrap().to_owned(), laptop.person());
    let signup = format!("/t/{}", text(&server.tournament(&organiser)["signup"]));
    assert!(laptop.post(&signup, "action=enter&name=Pia").contains(ASKS));
    assert_eq!(server.tournament(&organiser)["players"], json!([]));

    laptop.post(&signup, "action=enter&name=Pia&who=once");
    assert!(laptop.person() == coach && !laptop.get("/my-games").contains(&organiser));
    laptop.post(&signup, "action=enter&name=Pim&who=new");
    let roles = |home: Option<String>| {
        let list = server.get(&format!("/players/{}/tournaments", home.unwrap())).ok();
        list["tournaments"].as_array().unwrap().iter().map(|it| it["you"].clone()).collect::<Vec<_>>()
    };
    assert_eq!([roles(coach), roles(laptop.person())], [[json!("organiser")], [json!(2)]]);
}

#[test]
fn an_invitation_that_is_accepted_in_the_inviters_browser_is_not_the_inviters() {
    let server = Server::start();
    let mut phone = Browser::new(&server);
    phone.post("/", "player.name=Ada");
    let ada = phone.person().unwrap();
    let invitation = text(&server.seat(phone.at.trim_start_matches("/g/"))["invitation"]["token"]);
    let join = format!("/g/{invitation}/join");
    for form in ["name=", "name=Ada", "name=Bo&who=kept"] {
        let page = phone.post(&join, form);
        assert!(page.contains(ASKS) && !page.contains(SAME), "{form}");
    }
    server.act(&invitation, "join", json!({"player_token": ada})).refused(403, "not-allowed");
    phone.post(&join, "name=Bo&who=once");
    assert_eq!(server.games_of(&ada).len(), 1);
    assert!(phone.get(&phone.at.clone()).contains("This browser remembers Ada."));
}

#[test]
fn a_double_click_makes_one_person() {
    let server = Server::start();
    let (mut first, mut second) = (Browser::new(&server), Browser::new(&server));
    for browser in [&mut first, &mut second] {
        browser.post("/", "key=0123456789abcdef&player.name=Ada");
    }
    assert_eq!((first.person(), second.games()), (second.person(), 1));
}

#[test]
fn two_earlier_opponents_of_one_name_stay_two() {
    let server = Server::start();
    let mut ada = Browser::new(&server);
    let mut bos = [Browser::new(&server), Browser::new(&server)];
    let mut ids = Vec::new();
    for bo in &mut bos {
        ada.post("/", "player.name=Ada");
        let own = ada.at.trim_start_matches("/g/");
        ids.push(text(&server.game(own)["id"]));
        bo.post(&format!("/g/{}/join", text(&server.seat(own)["invitation"]["token"])), "name=Bo");
    }
    assert_eq!(ada.get("/").matches(">Bo · ").count(), 2);
    ada.post("/", &format!("earlier={}", ids[0]));
    assert_eq!(bos.each_mut().map(Browser::games), [2, 1]);
}

#[test]
fn a_typed_address_is_asked_about_once_and_confirmed_for_every_game() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let start = |browser: &mut Browser, form: &str| {
        browser.post("/", &format!("side=white&{form}"));
        let own = browser.at.trim_start_matches("/g/").to_owned();
        let joined = server.act(&text(&server.seat(&own)["invitation"]["token"]), "join", json!({})).ok();
        server.moves(&own, "e4");
        server.moves(&text(&joined["tokens"]["black"]), "e5");
        own
    };
    let (mut ada, mut bo) = (Browser::new(&server), Browser::new(&server));
    let bos = start(&mut bo, &format!("player.email={BO}"));
    assert!(bo.get(&format!("/g/{bos}")).contains(&format!("Is {BO} your address?")));
    let page = bo.post(&format!("/p/{}/address", bo.person().unwrap()), &format!("action=decline&back=/g/{bos}"));
    assert!(page.contains("e5") && !page.contains("your address?"));

    let games = [0, 1].map(|_| start(&mut ada, &format!("player.name=Ada&player.email={ADA}")));
    let address = format!("/p/{}/address", ada.person().unwrap());
    ada.post(&address, &format!("action=send&email={ADA}"));
    assert_eq!(ada.send(&address, "action=prove&code=AAAA", "same-origin").status, 422);
    let link = format!("/my-games/{}", mailbox.saying(ADA, "Ada wants").my_games_token());
    assert!(!bo.get(&link).contains("Confirm this address") && ada.get(&link).contains("Confirm this address"));
    assert!(ada.post(&link, "confirm=1").contains("Your address is confirmed"));
    assert!(games.iter().all(|own| server.seat(own)["email_confirmed"] == true));
    assert_eq!(ada.games(), 2);
}

#[test]
fn a_move_through_the_mailed_link_keeps_the_game_in_the_browser_that_accepted_it() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let game = server.create(json!({"side": "black"}));
    let mut bo = Browser::new(&server);
    bo.post(&format!("/g/{}/join", game.invitation), &format!("name=Bo&email={BO}"));
    let mailed = wait_for("mail", || mailbox.to(BO).pop()).token();
    bo.post(&format!("/g/{mailed}/moves"), "move=e4");
    assert_eq!(server.games_of(&bo.person().unwrap())[0]["token"], mailed);
}

#[test]
fn an_entrant_who_came_by_mail_gets_their_whole_home_with_one_code_and_can_then_move() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let start = || {
        let organiser = server.organise(json!({"players": [{"name": "Bo", "email": BO}, {"name": "Cy"}]}));
        server.order(&organiser, "start", json!({})).ok();
        organiser
    };
    let first = start();
    let mut bo = Browser::new(&server);
    bo.post(&format!("/t/{}", mailbox.saying(BO, "has started").tournament_token()), "action=confirm");
    start();
    assert!(bo.get("/my-games").contains(&format!("Confirm {BO} once")) && bo.games() == 1);
    for address in [BO, "new@example.org"] {
        let page = format!("/p/{}/address", bo.person().unwrap());
        bo.post(&page, &format!("action=send&email={address}"));
        bo.post(&page, &format!("action=prove&code={}", mailbox.saying(address, "Bo wants").code()));
        assert!(bo.games() == 2 && server.tournament(&first)["players"][0]["email"] == address);
    }
}

#[test]
fn an_entrant_whose_name_is_corrected_stays_one_person_when_they_confirm_their_address() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser = server.organise(json!({"players": [{"name": "Boo", "email": BO}, {"name": "Cy"}]}));
    server.order(&organiser, "start", json!({})).ok();
    let mut bo = Browser::new(&server);
    bo.post(&format!("/t/{}", mailbox.saying(BO, "has started").tournament_token()), "action=confirm");
    server.order(&organiser, "corrections", json!({"player": 1, "name": "Bo"})).ok();
    let page = format!("/p/{}/address", bo.person().unwrap());
    bo.post(&page, &format!("action=send&email={BO}"));
    bo.post(&page, &format!("action=prove&code={}", mailbox.saying(BO, "Bo wants").code()));
    let people = server.post(&format!("/my-games/{}/player", server.my_games_token(&mailbox, BO)), json!({})).ok();
    assert_eq!(json!([people["token"], people["others"]]), json!([bo.person(), []]));
}

#[test]
fn a_game_that_was_taken_by_mail_elsewhere_comes_back_to_the_first_browser_with_one_code() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let game = server.create(json!({"side": "black"}));
    let mut laptop = Browser::new(&server);
    laptop.post(&format!("/g/{}/join", game.invitation), &format!("name=Bo&email={BO}"));
    let (own, page) = (laptop.at.clone(), format!("/p/{}/address", laptop.person().unwrap()));
    server.moves(&mailbox.saying(BO, "/g/").token(), "e4");
    assert!(laptop.get(&own).contains(&page) && laptop.get("/my-games").contains(&page));
    laptop.post(&page, &format!("action=send&email={BO}"));
    laptop.post(&page, &format!("action=prove&code={}", mailbox.saying(BO, "Bo wants").code()));
    assert!(laptop.get(&own).contains("Continue as White"));
}
