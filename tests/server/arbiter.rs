//! What an arbiter can do, and what programs hear of a tournament.

use serde_json::{Value, json};

use crate::harness::{ADA, BO, Events, Mailbox, Receiver, Server, named, text, wait_for};

fn kinds(tournament: &Value) -> Vec<String> {
    tournament["log"].as_array().unwrap().iter().map(|entry| text(&entry["kind"])).collect()
}

#[test]
fn a_corrected_result_shows_everywhere_with_how_the_game_ended_and_can_be_undone() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser = server.organise(json!({"players": [{"name": "Ada", "email": ADA}, {"name": "Bo", "email": BO}]}));
    server.order(&organiser, "start", json!({})).ok();
    let seats = server.table(&[ADA, BO].map(|to| mailbox.saying(to, "has started").tournament_token()), 0);
    server.play(&seats, "f3 e5 g4 Qh4");
    mailbox.saying(ADA, "Won by Bo");
    server.order(&organiser, "reinstatements", json!({"game": 1})).refused(403, "not-allowed");

    server.order(&organiser, "results", json!({"game": 1, "result": "1-0", "note": "An engine was used"})).ok();
    let game = server.game(&seats.spectator);
    assert_eq!(json!([game["tournament"]["result"], game["result"]]), json!(["1-0", "0-1"]));
    assert!(server.get(&format!("/games/{}/pgn", seats.spectator)).text().contains(r#"[Result "1-0"]"#));
    let page = server.page(&format!("/g/{}", seats.white)).text();
    assert!(
        ["You won", "On the board", "checkmate", "An engine was used"].iter().all(|it| page.contains(it)),
        "{page}"
    );
    assert!(mailbox.saying(BO, "On the board").text().contains("An engine was used"));
    assert!(mailbox.saying(BO, "has been corrected").text().contains("Won by Ada"));

    let undone = server.delete(&format!("/tournaments/{organiser}/results/1")).ok();
    assert_eq!(
        json!([undone["games"][0]["result"], server.game(&seats.white)["tournament"]["result"]]),
        json!(["0-1", "0-1"])
    );
    server.delete(&format!("/tournaments/{organiser}/results/1")).refused(403, "not-allowed");
}

#[test]
fn undoing_a_withdrawal_or_a_ruling_has_the_game_go_on_where_it_stood() {
    let server = Server::start();
    let (organiser, seats) = server.tournament_game();
    server.play(&seats, "e4 e5 Qh5 Nc6 Qxf7");
    server.order(&organiser, "withdrawals", json!({"player": 1})).ok();
    assert_eq!(server.tournament(&organiser)["games"][0]["result"], "-+");
    server.order(&organiser, "reinstatements", json!({"game": 1})).refused(403, "not-allowed");
    assert_eq!(server.order(&organiser, "returns", json!({"player": 1})).ok()["status"], "running");
    assert_eq!(server.moves(&seats.black, "Kxf7")["ply"], 6);

    server.order(&organiser, "results", json!({"game": 1, "result": "0-1"})).ok();
    let undone = server.delete(&format!("/tournaments/{organiser}/results/1")).ok();
    assert_eq!(kinds(&undone), ["started", "withdrawn", "restored", "adjudicated", "ruling-undone"]);
    assert_eq!(server.moves(&seats.white, "Bc4")["ply"], 7);
}

#[test]
fn a_round_is_looked_over_and_a_bye_and_a_rating_go_on_the_log() {
    let server = Server::start();
    let organiser =
        server.organise(json!({"players": named(4), "system": "swiss", "rounds": 2, "review_rounds": true}));
    let drafted = server.order(&organiser, "start", json!({})).ok();
    assert_eq!((&drafted["games"], &drafted["draft"]["games"][0]), (&json!([]), &json!([1, 3])));
    assert!(server.tournament(&text(&drafted["spectator"]))["draft"].is_null());
    assert!(server.order(&organiser, "byes", json!({"player": 4})).ok()["draft"]["bye"].is_number());
    assert!(server.delete(&format!("/tournaments/{organiser}/byes/4")).ok()["draft"]["bye"].is_null());
    server.order(&organiser, "corrections", json!({"player": 2, "rating": 1900})).ok();
    server.order(&organiser, "swaps", json!({"players": [3, 4]})).ok();
    let published = server.order(&organiser, "rounds", json!({})).ok();
    assert_eq!(json!([published["games"][0]["white"], published["games"][0]["black"]]), json!([1, 4]));
    assert_eq!(kinds(&published), ["started", "given-bye", "bye-undone", "rerated", "swapped"]);
}

#[test]
fn the_organiser_sees_the_one_message_that_is_reported_and_can_turn_the_chat_off() {
    let server = Server::start();
    let (organiser, seats) = server.tournament_game();
    for text in ["Something private", "Something rude"] {
        server.act(&seats.black, "messages", json!({"text": text})).ok();
    }
    server.act(&seats.black, "appeals", json!({"message": 2})).refused(422, "invalid-field");
    server.act(&seats.spectator, "appeals", json!({"text": "Hello"})).refused(403, "not-allowed");
    server.act(&seats.white, "appeals", json!({"message": 2, "text": "Please look"})).ok();
    let shown = server.tournament(&organiser);
    for seen in [shown.to_string(), server.page(&format!("/t/{organiser}/manage")).text()] {
        assert!(seen.contains("Something rude") && !seen.contains("Something private"), "{seen}");
    }
    assert_eq!(server.tournament(&text(&shown["spectator"]))["appeals"], json!([]));
    server.order(&organiser, "answers", json!({"appeal": 1, "text": "I will speak to them"})).ok();
    let appeals = |seat: &str| server.get(&format!("/games/{seat}/appeals")).ok()["appeals"].take();
    assert_eq!(
        (&appeals(&seats.white)[0]["answer"], appeals(&seats.black)),
        (&json!("I will speak to them"), json!([]))
    );

    server.patch(&format!("/tournaments/{organiser}"), json!({"chat": false})).ok();
    server.act(&seats.black, "messages", json!({"text": "More"})).refused(403, "not-allowed");
    server.act(&seats.white, "moves", json!({"move": "e4", "comment": "More"})).refused(403, "not-allowed");
    assert!(!server.page(&format!("/g/{}", seats.white)).text().contains(r#"name="comment""#));
}

#[test]
fn a_co_organiser_is_named_in_the_log_and_a_captain_runs_only_their_own_team() {
    let server = Server::start();
    let organiser =
        server.organise(json!({"system": "team-match", "players": [{"name": "Sam", "team": "South", "email": BO}]}));
    let appoint = |body| {
        let officials = server.order(&organiser, "officials", body).ok()["officials"].take();
        text(&officials.as_array().unwrap().last().unwrap()["token"])
    };
    let (helper, captain) = (appoint(json!({"name": "Hal"})), appoint(json!({"name": "Nan", "team": "North"})));
    server.order(&helper, "officials", json!({"name": "Ivy"})).refused(403, "not-allowed");
    server.order(&captain, "entries", json!({"name": "Spy", "team": "South"})).refused(403, "not-allowed");
    for name in ["Nia", "Ned"] {
        assert!(server.order(&captain, "entries", json!({"name": name})).ok()["token"].is_null());
    }
    for (route, body) in
        [("withdrawals", json!({"player": 1})), ("line-ups", json!({"players": [1]})), ("start", json!({}))]
    {
        server.order(&captain, route, body).refused(403, "not-allowed");
    }
    let ordered = server.order(&captain, "line-ups", json!({"players": [3, 2]})).ok();
    assert!(!ordered.to_string().contains(BO) && ordered["players"][0]["invitation"].is_null());
    assert!(ordered["players"][1]["name"] == "Ned" && ordered["players"][1]["invitation"].is_string());

    server.order(&helper, "entries", json!({"name": "Sue", "team": "South"})).ok();
    assert_eq!(server.order(&helper, "start", json!({})).ok()["log"][2]["by"], "Hal");
    server.delete(&format!("/tournaments/{organiser}/officials/1")).ok();
    server.get(&format!("/tournaments/{helper}")).refused(410, "link-revoked");
    server.order(&organiser, "rotate", json!({})).ok();
    server.get(&format!("/tournaments/{captain}")).refused(410, "link-revoked");
}

#[test]
fn a_thematic_event_shows_its_opening_and_nobody_takes_it_back() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    for bad in [
        json!({"opening": ["e4", "e4"]}),
        json!({"opening": ["e4"], "variant": "chess960"}),
        json!({"opening": ["f3", "e5", "g4", "Qh4"]}),
    ] {
        let mut body = bad;
        body["name"] = json!("Cup");
        assert_eq!(server.post("/tournaments", body).json()["field"], "opening");
    }
    let players = json!([{"name": "Ada", "email": ADA}, {"name": "Bo", "email": BO}]);
    let organiser = server.organise(json!({"players": players, "opening": ["e4", "e5", "f4"], "takebacks": true}));
    let signup = server.page(&format!("/t/{}", text(&server.tournament(&organiser)["signup"]))).text();
    assert!(signup.contains("1. e4 e5 2. f4 (C30 King") && signup.contains("/start.svg"), "{signup}");
    server.order(&organiser, "start", json!({})).ok();
    let mails = [ADA, BO].map(|to| mailbox.saying(to, "has started"));
    assert!(
        mails[1].text().contains("C30 King")
            && mails[1].text().contains("Where you move first")
            && mails[1].html().contains("cid:")
    );
    let seats = server.table(&mails.map(|mail| mail.tournament_token()), 0);
    server.act(&seats.white, "takeback", json!({"action": "offer"})).refused(403, "not-allowed");
    assert_eq!(server.moves(&seats.black, "exf4")["ply"], 4);
}

#[test]
fn groups_and_knock_outs_are_played_in_every_variant() {
    let server = Server::with(&[("RATE_LIMITS", "off")]);
    for (index, variant) in server.get("/variants").ok().as_array().unwrap().iter().enumerate() {
        let mut body = [json!({"system": "knockout"}), json!({"system": "groups", "group_size": 2})][index % 2].clone();
        (body["variant"], body["players"]) = (variant["id"].clone(), named(4));
        let organiser = server.organise(body);
        let mut shown = server.order(&organiser, "start", json!({})).ok();
        while let Some(game) = shown["games"].as_array().unwrap().iter().find(|game| game["result"].is_null()) {
            assert_eq!(server.game(&text(&game["spectator"]))["id"], game["game_id"]);
            let result = if game["white"].as_u64() < game["black"].as_u64() { "1-0" } else { "0-1" };
            shown = server.order(&organiser, "results", json!({"game": game["number"], "result": result})).ok();
        }
        assert!(server.page(&format!("/t/{organiser}")).text().contains("Won by P1"), "{variant}");
        assert!(
            ["trf", "csv", "pgn"]
                .iter()
                .all(|file| server.get(&format!("/tournaments/{organiser}/{file}")).status == 200)
        );
    }
    assert!(server.run(&["check"]).contains("No faults"));
}

#[test]
fn programs_follow_a_tournament_by_its_stream_and_its_webhooks_until_their_links_end() {
    let (server, receiver) = (Server::with(&[("WEBHOOK_ALLOW", "127.0.0.1")]), Receiver::start());
    let organiser = server.organise(json!({"players": named(2)}));
    let (public, hook) = (text(&server.tournament(&organiser)["spectator"]), json!({"url": receiver.url("/hook")}));
    server.order(&public, "webhooks", hook.clone()).refused(403, "not-allowed");
    server.order(&organiser, "webhooks", hook).ok();
    let mut events = Events::at(&server, &format!("/tournaments/{public}"));
    assert_eq!(events.next().unwrap()["status"], "open");
    let seats = server.table(&server.start_and_join(&organiser), 0);
    server.play(&seats, "f3 e5 g4 Qh4");
    wait_for("the end", || events.next().filter(|shown| shown["status"] == "finished"));
    receiver.saying("/hook", "tournament.finished");
    let result = receiver.saying("/hook", "tournament.result").json()["data"]["game"].take();
    assert_eq!(json!([result["game_id"], result["result"]]), json!([server.game(&seats.white)["id"], "0-1"]));

    let replaced = server.order(&organiser, "public-links", json!({})).ok();
    assert_eq!(events.next().unwrap()["code"], "link-revoked");
    server.get(&format!("/games/{}", seats.spectator)).refused(410, "link-revoked");
    assert!(text(&server.game(&seats.white)["tournament"]["link"]).ends_with(&text(&replaced["spectator"])));
    let rotated = server.order(&organiser, "rotate", json!({})).token();
    assert_eq!(server.get(&format!("/tournaments/{rotated}/webhooks")).ok()["webhooks"], json!([]));
}

#[test]
fn undoing_two_withdrawals_has_the_game_between_the_two_go_on() {
    let server = Server::start();
    for annuls_first in [true, false] {
        let organiser = server.organise(json!({"players": named(3)}));
        server.order(&organiser, "start", json!({})).ok();
        server.order(&organiser, "withdrawals", json!({"player": 1, "annul": annuls_first})).ok();
        server.order(&organiser, "withdrawals", json!({"player": 2, "annul": true})).ok();
        server.order(&organiser, "returns", json!({"player": 1})).ok();
        for game in server.order(&organiser, "returns", json!({"player": 2})).ok()["games"].as_array().unwrap() {
            assert!(game["result"].is_null() && server.game(&text(&game["spectator"]))["result"].is_null(), "{game}");
        }
    }
}

#[test]
fn erasure_reaches_what_was_written_to_the_organiser() {
    let server = Server::start();
    let organiser = server.organise(json!({"players": named(2)}));
    let (started, homes) =
        (server.order(&organiser, "start", json!({})).ok(), ["P1", "P2"].map(|name| server.player(name)));
    let join = |index: usize| {
        server
            .order(&text(&started["players"][index]["invitation"]), "join", json!({"player_token": homes[index]}))
            .token()
    };
    let seats = server.table(&[join(0), join(1)], 0);
    server.act(&seats.black, "messages", json!({"text": "I live in Elm Street"})).ok();
    server.act(&seats.white, "appeals", json!({"message": 1, "text": "Ring me"})).ok();
    for (home, words) in [(&homes[1], "Elm Street"), (&homes[0], "Ring me")] {
        assert!(server.tournament(&organiser).to_string().contains(words));
        server.post(&format!("/players/{home}/erase"), json!({})).ok();
        wait_for("the erasure", || (!server.tournament(&organiser).to_string().contains(words)).then_some(()));
    }
}
