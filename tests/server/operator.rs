//! Putting things right, by the commands and from the operator's page.

use serde_json::{Value, json};

use crate::harness::*;

const ADA: &str = "ada@example.org";
const BO: &str = "bo@example.org";

fn pair() -> Value {
    json!([{"name": "Ada", "email": ADA}, {"name": "Bo", "email": BO}])
}

fn id_of(server: &Server, kind: &str, text: &str) -> String {
    let found: Value = serde_json::from_str(&server.run(&[kind, "find", text, "--json"])).unwrap();
    found[format!("{kind}s")][0]["id"].as_str().unwrap().into()
}

fn token_in(link: &str) -> &str {
    link.trim().rsplit('/').next().unwrap()
}

/// Whether a text is anywhere in the database.
fn is_stored(server: &Server, text: &str) -> bool {
    server.run(&["backup", "copy.db", "--force"]);
    let bytes = std::fs::read(server.home.path().join("copy.db")).unwrap();
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}

#[test]
fn deleting_the_last_game_of_an_address_leaves_nothing_of_it() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let invite =
        |opponent| server.create(json!({"side": "white", "player": {"email": ADA}, "opponent": {"email": opponent}}));
    let (with_bo, with_cy) = (invite(BO), invite("cy@example.org"));
    server.moves(&with_bo.white, "e4");
    server.moves(&mailbox.saying(BO, "e4").token(), "e5");
    let home = server.home_at(&mailbox, BO);
    assert!(server.run(&["stats"]).contains("3  addresses"));

    server.run(&["game", "delete", &with_bo.white, "--yes"]);
    assert!(!is_stored(&server, BO) && is_stored(&server, ADA));
    assert_eq!(server.get(&format!("/players/{home}")).status, 410);
    assert_eq!(server.game(&with_cy.white)["ply"], 0);
}

#[test]
fn deleting_and_erasing_spare_those_who_had_no_part_in_it() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let spam = [BO, "bo+x@example.org"].map(|address| server.create(json!({"opponent": {"email": address}})).white);
    let home = server.home_at(&mailbox, BO);
    for game in spam {
        server.run(&["game", "delete", &game, "--yes"]);
    }
    assert!(server.run_in_vain(&["address", "erase", "bo+x@example.org", "--yes"]).contains("nothing is stored"));
    server.create(json!({"opponent": {"email": "bo+y@example.org"}}));
    server.run(&["address", "erase", "bo+y@example.org", "--yes"]);
    server.get(&format!("/players/{home}")).ok();
    assert!(server.run(&["address", "show", BO]).contains("has answered"));

    let mistyped = json!({"name": "Bob", "email": "typo@example.org"});
    let (white, organiser) =
        (server.create(json!({"player": mistyped})).white, server.organise(json!({"organiser": mistyped})));
    server.run(&["address", "erase", "typo@example.org", "--yes"]);
    assert_eq!([&server.seat(&white)["name"], &server.tournament(&organiser)["organiser"]], ["Bob", "Bob"]);
    assert!(!is_stored(&server, "typo@"));
}

#[test]
fn a_swiss_goes_on_when_one_of_its_games_is_deleted() {
    let server = Server::start();
    let organiser = server.organise(json!({"system": "swiss", "rounds": 2, "players": named(4)}));
    let entrants = server.start_and_join(&organiser);
    server.order(&organiser, "results", json!({"game": 1, "result": "1-0"})).ok();
    server.run(&["game", "delete", &server.table(&entrants, 1).white, "--yes"]);
    let shown = server.tournament(&organiser);
    assert_eq!((&shown["round"], &shown["games"][1]["result"]), (&json!(2), &json!("--")));
    assert_eq!(shown["games"].as_array().unwrap().len(), 4, "somebody was blamed, and left out");
    assert!(shown["log"].as_array().unwrap().iter().any(|line| line["kind"] == "game-deleted"));
    for page in ["", "/manage", "/games/2"] {
        assert_eq!(server.page(&format!("/t/{organiser}{page}")).status, 200, "{page}");
    }
    server.run(&["check"]);
}

#[test]
fn a_tournament_and_a_club_are_found_given_back_and_deleted() {
    let server = Server::start();
    let club = server.post("/clubs", json!({"name": "Riverside \"A\"", "members": pair()})).token();
    let organiser = server.organise(json!({"club_token": club}));
    let game = server.table(&server.start_and_join(&organiser), 0);
    let other = server.post("/tournaments", json!({"name": "Other", "players": named(2)})).ok();
    let (tournament, club_id) = (id_of(&server, "tournament", "WINTER"), id_of(&server, "club", "side \"a"));
    assert_eq!(
        (id_of(&server, "tournament", BO), id_of(&server, "club", &club)),
        (tournament.clone(), club_id.clone())
    );
    assert!(server.run_in_vain(&["tournament", "find", "variant"]).contains("no tournament fits"));

    assert_eq!(token_in(&server.run(&["tournament", "link", &tournament])), organiser);
    assert_eq!(server.tournament(token_in(&server.run(&["tournament", "link", &tournament, "2"])))["you"], 2);
    assert!(server.run_in_vain(&["tournament", "link", &tournament, "3"]).contains("no player 3"));
    let replaced = server.run(&["club", "link", &club_id[..8], "--replace"]);
    assert_eq!([&club, token_in(&replaced)].map(|token| server.get(&format!("/clubs/{token}")).status), [410, 200]);
    assert!(server.run(&["tournament", "export", &tournament]).contains("[Event \"Winter league\"]"));

    assert!(server.run_in_vain(&["club", "delete", &club_id]).contains("--yes"));
    server.run(&["club", "delete", &club_id, "--yes"]);
    assert_eq!(server.get(&format!("/games/{}", game.white)).status, 404);
    assert!(!is_stored(&server, "Winter") && !is_stored(&server, BO));
    server.tournament(&text(&other["tokens"]["organiser"]));
    server.run(&["check"]);
}

#[test]
fn a_damaged_tournament_can_be_deleted() {
    let mut server = Server::start();
    let organiser = server.organise(json!({"players": named(2)}));
    let game = server.table(&server.start_and_join(&organiser), 0);
    server.tamper("UPDATE tournaments SET json = '{', version = version + 1");
    server.run(&["game", "delete", &game.white, "--yes"]);
    server.run(&["tournament", "delete", &organiser, "--yes"]);
    assert!(server.run(&["check"]).contains("Games replayed: 0. No faults"));
}

#[test]
fn an_address_is_shown_exported_erased_and_blocked() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser = server.organise(json!({"players": pair()}));
    let white = server.create(json!({"side": "white", "opponent": {"name": "Bobby", "email": BO}})).white;
    let black = mailbox.saying(BO, "invites").token();
    server.act(&black, "messages", json!({"text": "A secret"})).ok();
    let exported = server.run(&["address", "export", "BO@example.org"]);
    assert!(
        exported.contains("Winter league")
            && exported.contains("Bobby")
            && !exported.contains("secret")
            && !exported.contains(ADA)
    );
    let link = server.run(&["address", "link", BO]);
    assert_eq!(server.page(&format!("/my-games/{}", token_in(&link))).status, 200);

    assert!(server.run_in_vain(&["address", "erase", BO]).contains("Games: 1. Tournaments: 1"));
    server.run(&["address", "erase", BO, "--yes"]);
    assert!(!is_stored(&server, BO) && !is_stored(&server, "Bobby"));
    assert_eq!(server.game(&white)["players"]["black"]["name"], Value::Null);
    assert!(server.tournament(&organiser)["players"].to_string().contains(ADA));

    server.run(&["address", "block", BO]);
    let before = mailbox.to(BO).len();
    server.drain_mail(&server.create(json!({"opponent": {"email": "Bo+x@example.org"}})).white);
    server.post("/games", json!({"player": {"email": BO}})).refused(403, "not-allowed");
    assert_eq!((mailbox.to(BO).len(), mailbox.to("Bo+x@example.org").len()), (before, 0));
    server.run(&["address", "unblock", BO]);
    server.create(json!({"player": {"name": "Cy"}, "opponent": {"email": BO}}));
    mailbox.saying(BO, "Cy invites");
}

#[test]
fn a_tournaments_refused_mail_is_listed_and_its_waiting_mail_can_be_dropped() {
    let mailbox = Mailbox::start();
    mailbox.on("RCPT TO:<bo@", Manner::Reply("550 5.1.1 no such user"));
    mailbox.on("RCPT TO:<ada@", Manner::Reply("450 4.2.0 later"));
    let server = Server::mailing(&mailbox, &[]);
    let organiser = server.organise(json!({"players": pair()}));
    server.order(&organiser, "start", json!({})).ok();
    server.create(json!({"player": {"email": ADA}}));
    let id = id_of(&server, "tournament", "");
    server.run(&["tournament", "link", &id, "1", "--replace"]);
    assert_ne!(server.tournament(&organiser)["players"][0]["reach"], "appeared");
    wait_for("refusal", || {
        server.run(&["mail", "failed"]).contains(&format!("refused  {id}  {BO}  550")).then_some(())
    });
    assert!(server.run_in_vain(&["mail", "drop", "--tournament", &id]).contains("--yes"));
    server.run(&["mail", "drop", "--tournament", &id, "--yes"]);
    assert!(server.run(&["mail", "drop", "--all", "--yes"]).contains("Dropped: 1."));
}

#[test]
fn a_restore_repeats_the_erasures_and_deletions_that_came_after_its_backup() {
    let mailbox = Mailbox::start();
    let mut server = Server::mailing(&mailbox, &[("DATABASE_URL", "")]);
    let invite =
        |name: &str| server.create(json!({"opponent": {"name": name, "email": format!("{name}@example.org")}}));
    let [_, _, _, kept] = ["early", "later", "asked", "stays"].map(invite);
    let spam = server.organise(json!({"players": named(2)}));
    let [former, joined] = ["Xavier", "Yves"].map(|name| server.player(name));
    let early = server.home_at(&mailbox, "early@example.org");
    server.run(&["backup", "old.db"]);
    for home in [early, server.home_at(&mailbox, "later@example.org")] {
        let seats: Vec<_> = server.games_of(&home).iter().map(|game| game["token"].clone()).collect();
        server.post(&format!("/players/{home}/confirm"), json!({"tokens": seats})).ok();
        server.post(&format!("/players/{home}/erase"), json!({})).ok();
    }
    server.run(&["address", "erase", "asked@example.org", "--yes"]);
    server.run(&["tournament", "delete", &spam, "--yes"]);
    server.run(&["address", "block", ADA]);
    server.post(&format!("/players/{joined}/join"), json!({"player_token": former})).ok();
    server.post(&format!("/players/{joined}/erase"), json!({})).ok();
    let operator = server.run(&["admin"]);
    server.run(&["backup", "new.db"]);
    server.kill();

    let elsewhere = Server::unstarted(&[]);
    let [old, new] = ["old.db", "new.db"].map(|name| server.home.path().join(name).display().to_string());
    assert!(server.run(&["restore", &old, "--force"]).contains("Erased again"));
    elsewhere.run(&["restore", &old, "--erasures-from", &new]);
    for restored in [&server, &elsewhere] {
        assert!(["early@", "later@", "asked@", "Winter", "Xavier"].iter().all(|text| !is_stored(restored, text)));
        assert!(is_stored(restored, "stays@") && restored.run(&["address", "show", ADA]).contains("blocked"));
    }
    server.restart();
    server.game(&kept.white);
    assert_eq!(server.page(&format!("/operator/{}", token_in(&operator))).status, 410);
}

#[test]
fn a_new_secret_orphans_no_tournament_and_no_club() {
    let mailbox = Mailbox::start();
    let mut server = Server::mailing(&mailbox, &[]);
    server.organise(json!({}));
    server.post("/clubs", json!({"name": "Riverside", "organiser": {"email": ADA}})).ok();
    let old = mailbox.saying(ADA, "Riverside").club_token();
    server.kill();
    let said = server.run(&["replace-secret", "--yes"]);
    let command: Vec<_> =
        said.lines().find_map(|line| line.split_once("organiser: penpawn ")).unwrap().1.split(' ').collect();
    server.restart();
    assert_eq!(server.tournament(token_in(&server.run(&command)))["you"], "organiser");
    let new = wait_for("new link", || mailbox.to(ADA).iter().map(Mail::club_token).find(|token| *token != old));
    server.get(&format!("/clubs/{new}")).ok();
}

#[test]
fn the_page_needs_its_present_link_shows_no_message_and_logs_each_act() {
    let server = Server::start();
    let game = server.create(json!({"side": "both", "player": {"name": "<b>Ada", "email": ADA}}));
    server.act(&game.white, "messages", json!({"text": "A secret"})).ok();
    server.act(&game.white, "notebook", json!({"action": "add", "moves": ["e4"], "comment": "A secret"})).ok();
    let old = format!("/operator/{}", token_in(&server.run(&["admin"])));
    assert!(server.run(&["admin"]).contains(&old));
    let home = format!("/operator/{}", token_in(&server.run(&["admin", "--replace"])));
    let topic = format!("topic=game/{}", id_of(&server, "game", ""));
    let act = |home: &str, form: &str| server.request("POST", &format!("{home}/act"), &[], form.as_bytes());
    for refused in [old, format!("/operator/{}", game.white)] {
        assert!(matches!(server.page(&refused).status, 404 | 410));
        assert!(matches!(act(&refused, &format!("act=delete&sure=&{topic}")).status, 404 | 410));
    }

    let views = [
        "",
        "/mail",
        "/doctor",
        "/log",
        "/search?q=ada",
        "/search",
        &format!("/item?{topic}"),
        &format!("/address?email={ADA}"),
    ];
    let exports = [act(&home, &format!("act=export&{topic}")), act(&home, &format!("act=export-address&email={ADA}"))];
    for shown in views.map(|view| server.page(&format!("{home}{view}"))).into_iter().chain(exports) {
        let is_page = shown.header("Content-Type").starts_with("text/html");
        assert!(shown.status == 200 && !shown.text().contains("secret"), "{}", shown.text());
        assert!(!is_page || !shown.text().contains("<script") && !shown.text().contains("<b>Ada"));
    }
    assert!(act(&home, &format!("act=link&role=black&{topic}")).text().contains(&game.black));
    assert_eq!(act(&home, &format!("act=link&role=pink&{topic}")).status, 422);
    assert!(act(&home, &format!("act=delete&{topic}")).text().contains("Are you sure"));
    server.game(&game.white);
    act(&home, &format!("act=delete&sure=&{topic}"));
    assert_eq!(server.get(&format!("/games/{}", game.white)).status, 404);
    let log = server.page(&format!("{home}/log")).text();
    assert_eq!((log.matches("by page").count(), log.matches("by command").count()), (4, 1), "{log}");
    assert!(!log.contains(ADA));
}
