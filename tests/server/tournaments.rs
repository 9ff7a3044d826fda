use serde_json::{Value, json};

use crate::harness::{ADA, BO, Mailbox, Manner, Server, at_once, named, text, wait_for};

const OLGA: &str = "olga@example.org";

fn result_of(server: &Server, token: &str, index: usize) -> String {
    wait_for("result", || server.tournament(token)["games"][index]["result"].as_str().map(str::to_owned))
}

fn column(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn one_mail_leads_to_all_of_a_players_games_and_confirms_them() {
    let mailbox = Mailbox::start();
    mailbox.on("RCPT TO:<cy@", Manner::Reply("550 5.1.1 no such user"));
    let server = Server::mailing(&mailbox, &[]);
    let players =
        json!([{"name": "Ada", "email": ADA}, {"name": "Bo", "email": BO}, {"name": "Cy", "email": "cy@example.org"}]);
    let organiser =
        server.organise(json!({"players": players, "cycles": 2, "organiser": {"name": "Olga", "email": OLGA}}));
    let mailed = mailbox.saying(OLGA, "your link as organiser").tournament_token();
    assert_eq!(server.tournament(&mailed)["you"], "organiser");
    server.order(&organiser, "start", json!({})).ok();

    let mail = mailbox.saying(ADA, "Winter league has started");
    assert!(
        mail.text().contains("Olga has entered you") && mail.text().matches(" against ").count() == 4,
        "{}",
        mail.text()
    );
    let own = server.order(&mail.tournament_token(), "confirm", json!({})).ok();
    let seats: Vec<_> = column(&own["games"], "token").iter().filter(|token| token.is_string()).map(text).collect();
    assert_eq!((&own["you"], seats.len()), (&json!(1), 4));
    assert!(seats.iter().all(|seat| server.seat(seat)["email_confirmed"] == true));
    assert_eq!(
        server.game(&seats[0])["tournament"]["link"],
        format!("https://chess.example.org/t/{}", text(&own["spectator"]))
    );
    assert_eq!(mailbox.to(ADA).len(), 1);

    let seen = wait_for("reach", || {
        Some(server.tournament(&organiser))
            .filter(|it| column(&it["players"], "reach") == ["appeared", "sent", "refused"])
    });
    assert_eq!(
        column(&seen["players"], "invitation").iter().map(Value::is_string).collect::<Vec<_>>(),
        [false, false, true]
    );
    // A lost link comes back by mail, though the organiser has no game.
    let mine = server.get(&format!("/players/{}/tournaments", server.home_at(&mailbox, OLGA))).ok();
    assert_eq!(column(&mine["tournaments"], "token"), [json!(mailed)]);

    let public = text(&own["spectator"]);
    for path in ["", "/players/1", "/manage"].map(|page| format!("/t/{public}{page}")) {
        assert!(!server.page(&path).text().contains("@example.org"), "{path}");
    }
    for path in ["", "/pgn", "/csv", "/trf"].map(|file| format!("/tournaments/{public}{file}")) {
        assert!(!server.get(&path).text().contains('@'), "{path}");
    }
    assert!(!own.to_string().contains(BO));
}

#[test]
fn the_organiser_has_no_seat_and_all_that_they_do_is_on_the_log() {
    let server = Server::start();
    let organiser = server.organise(json!({"players": named(3)}));
    let entrants = server.start_and_join(&organiser);
    let (table, public) = (server.table(&entrants, 0), text(&server.tournament(&organiser)["spectator"]));
    server.play(&table, "e4 e5");
    server.act(&table.white, "messages", json!({"text": "A secret"})).ok();
    assert!(column(&server.tournament(&organiser)["games"], "token").iter().all(Value::is_null));
    for (route, body) in [
        ("abort", json!({})),
        ("takeback", json!({"action": "offer"})),
        ("clock", json!({"action": "give", "seconds": 9})),
    ] {
        server.act(&table.black, route, body).refused(403, "not-allowed");
    }
    server.change_seat(&table.black, json!({"name": "Magnus"})).refused(403, "not-allowed");
    for token in [&public, &entrants[0]] {
        server.order(token, "results", json!({"game": 1, "result": "1-0"})).refused(403, "not-allowed");
        server.order(token, "withdrawals", json!({"player": 2})).refused(403, "not-allowed");
    }

    let after = server.order(&organiser, "substitutions", json!({"player": 3, "name": "Di"})).ok();
    server.get(&format!("/tournaments/{}", entrants[2])).refused(410, "link-revoked");
    server.get(&format!("/games/{}", table.black)).refused(410, "link-revoked");
    let invitation = text(&after["players"][2]["invitation"]);
    let seat = text(&server.order(&invitation, "join", json!({})).ok()["tournament"]["games"][0]["token"]);
    server.order(&invitation, "join", json!({})).refused(410, "link-revoked");
    assert_eq!(
        (&server.game(&seat)["ply"], &server.game(&seat)["players"]["black"]["name"]),
        (&json!(2), &json!("Di"))
    );
    assert_eq!(server.get(&format!("/games/{seat}/messages")).ok()["messages"], json!([]));

    server.order(&organiser, "results", json!({"game": 1, "result": "1-0", "note": "Agreed by phone"})).ok();
    assert_eq!(server.game(&seat)["reason"], "adjudication");
    server.order(&organiser, "results", json!({"game": 1, "result": "0-1"})).ok();
    server.order(&organiser, "announcements", json!({"text": "<b>Hello</b>"})).ok();
    server.order(&organiser, "withdrawals", json!({"player": 1})).ok();
    let end = server.tournament(&public);
    assert_eq!(
        column(&end["log"], "kind"),
        ["started", "substituted", "adjudicated", "corrected", "announced", "withdrawn"]
    );
    assert_eq!(
        (&end["status"], column(&end["games"], "result")),
        (&json!("finished"), vec![json!("0-1"), json!("-+"), json!("+-")])
    );
    let pgn = server.get(&format!("/tournaments/{public}/pgn")).text();
    assert!(pgn.contains("[Event \"Winter league\"]") && pgn.contains("e5") && !pgn.contains("secret"), "{pgn}");
    assert_eq!(pgn.split("[Result ").nth(1).unwrap()[..5], *"\"0-1\"");
    let page = server.page(&format!("/t/{public}")).text();
    assert!(page.contains("Agreed by phone") && page.contains("Hello") && !page.contains("<b>Hello"));
}

#[test]
fn an_invitation_that_the_organiser_took_dies_when_its_player_comes() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser = server.organise(json!({"players": named(2)}));
    let invitation = text(&server.order(&organiser, "start", json!({})).ok()["players"][0]["invitation"]);
    let kept = server.order(&invitation, "join", json!({"email": ADA})).token();
    let kept_seat = text(&server.tournament(&kept)["games"][0]["token"]);
    let mailed = mailbox.saying(ADA, "your link").tournament_token();
    server.moves(&text(&server.tournament(&mailed)["games"][0]["token"]), "e4");
    wait_for("revocation", || (server.get(&format!("/games/{kept_seat}")).status == 410).then_some(()));
    server.get(&format!("/tournaments/{kept}")).refused(410, "link-revoked");
    assert_eq!(server.game(&text(&server.tournament(&mailed)["games"][0]["token"]))["you"], "white");
}

#[test]
fn a_substitute_for_somebody_who_declined_plays_their_games_anew() {
    let server = Server::start();
    let organiser = server.organise(json!({"players": named(3)}));
    let mut entrants = server.start_and_join(&organiser);
    let declined = server.order(&entrants[0], "withdrawals", json!({})).ok();
    assert_eq!(column(&declined["games"], "result"), [Value::Null, json!("-+"), json!("+-")]);
    let after = server.order(&organiser, "substitutions", json!({"player": 1, "name": "Di"})).ok();
    assert!(column(&after["games"], "result").iter().all(Value::is_null));
    entrants[0] = server.order(&text(&after["players"][0]["invitation"]), "join", json!({})).token();
    server.play(&server.table(&entrants, 1), "e4 f6 d4 g5 Qh5");
    assert_eq!(result_of(&server, &organiser, 1), "1-0");
}

#[test]
fn a_sign_up_link_has_a_limit_and_can_need_approval() {
    let server = Server::start();
    let organiser = server.organise(json!({"max_players": 2, "needs_approval": true}));
    let signup = text(&server.tournament(&organiser)["signup"]);
    let enter = |name: &str| server.order(&signup, "entries", json!({"name": name}));
    let tokens = ["Ada", "Bo", "Cy"].map(|name| enter(name).token());
    enter("ADA").refused(422, "invalid-field");
    assert_eq!(
        (&server.tournament(&tokens[0])["you"], &server.tournament(&signup)["applicants"]),
        (&json!("entrant"), &json!([]))
    );
    for (applicant, approve) in
        column(&server.tournament(&organiser)["applicants"], "applicant").iter().zip([true, false, true])
    {
        server.order(&organiser, "approvals", json!({"applicant": applicant, "approve": approve})).ok();
    }
    server.get(&format!("/tournaments/{}", tokens[1])).refused(410, "link-revoked");
    enter("Di").refused(409, "seat-taken");
    server.order(&tokens[0], "withdrawals", json!({})).ok();
    server.order(&organiser, "start", json!({})).refused(403, "not-allowed");
    assert_eq!(server.order(&organiser, "entries", json!({"name": "Di"})).ok()["token"], Value::Null);
    assert_eq!(column(&server.order(&organiser, "start", json!({})).ok()["players"], "name"), ["Cy", "Di"]);
    enter("Eve").refused(403, "not-allowed");
}

#[test]
fn the_public_sees_running_games_some_moves_behind() {
    let server = Server::start();
    let organiser = server.organise(json!({"players": named(2), "delay_moves": 1, "variant": "xiangqi"}));
    let table = server.table(&server.start_and_join(&organiser), 0);
    server.play(&table, "h2e2 h9g7 h0g2");
    let public = text(&server.tournament(&organiser)["spectator"]);
    assert_eq!(server.tournament(&public)["games"][0]["spectator"], Value::Null);
    let pgn = server.get(&format!("/tournaments/{public}/pgn")).text();
    assert!(pgn.contains("H2-E2") && !pgn.contains("H9-G7"), "{pgn}");
    let page = server.page(&format!("/t/{public}/games/1"));
    assert!(
        page.status == 200 && page.text().contains("C2=5") && !page.text().contains(&table.spectator),
        "{}",
        page.text()
    );
    server.act(&table.black, "resign", json!({})).ok();
    assert_eq!(result_of(&server, &public, 0), "1-0");
    assert_eq!(server.page(&format!("/t/{public}/games/1")).header("location"), format!("/g/{}", table.spectator));
}

#[test]
fn bad_input_is_named_and_limits_hold() {
    let server = Server::with(&[("CREATION_KEY", "a key for this test alone")]);
    let create = |mut body: Value| {
        body["name"] = json!("Cup");
        let key = [("authorization", "Bearer a key for this test alone")];
        server.request("POST", "/api/v1/tournaments", &key, body.to_string().as_bytes())
    };
    server.post("/tournaments", json!({"name": "Cup"})).refused(403, "not-allowed");
    server.post("/clubs", json!({"name": "Club"})).refused(403, "not-allowed");
    for (body, field) in [
        (json!({"players": [{"name": "Ada"}, {"name": "Bo", "email": "bo@"}]}), "players.[1].email"),
        (json!({"players": [{"email": ADA}]}), "players.[0].name"),
        (json!({"players": named(41)}), "players"),
        (json!({"players": named(501), "system": "swiss", "rounds": 5}), "players"),
        (json!({"players": named(2), "system": "team-match"}), "players.[0].team"),
        (json!({"system": "swiss"}), "rounds"),
        (json!({"on_timeout": "claim"}), "on_timeout"),
        (json!({"tiebreaks": ["buchholz"]}), "tiebreaks"),
        (json!({"closes_at": "2001-01-01T00:00:00Z"}), "closes_at"),
    ] {
        let answer = create(body);
        answer.refused(422, "invalid-field");
        assert_eq!(answer.json()["field"], field);
    }
    // Each start costs 100 of the 200 that a client has at once.
    let start = || {
        let organiser = text(&create(json!({"players": named(33), "cycles": 2})).ok()["tokens"]["organiser"]);
        (server.order(&organiser, "start", json!({})), organiser)
    };
    start().0.ok();
    let (second, organiser) = start();
    second.refused(429, "rate-limited");
    assert_eq!(server.tournament(&organiser)["games"], json!([]));
}

#[test]
fn a_repeated_request_takes_effect_once() {
    let server = Server::start();
    let post = |path: &str, body: Value| {
        server.request(
            "POST",
            &format!("/api/v1{path}"),
            &[("idempotency-key", "sixteen-or-more-letters")],
            body.to_string().as_bytes(),
        )
    };
    let made = at_once(4, |_| post("/tournaments", json!({"name": "Cup", "players": named(4)})).ok()["tokens"].take());
    assert!(made.iter().all(|tokens| *tokens == made[0]));
    let started = at_once(4, |_| server.order(&text(&made[0]["organiser"]), "start", json!({})).ok());
    assert!(started.iter().all(|it| it["games"] == started[0]["games"]));
    let join = format!("/tournaments/{}/join", text(&started[0]["players"][0]["invitation"]));
    assert_eq!(post(&join, json!({})).token(), post(&join, json!({})).token());
}

#[test]
fn a_start_that_is_killed_has_all_its_games_or_none_and_a_result_outlives_a_kill() {
    let mut server = Server::with(&[("RATE_LIMITS", "off")]);
    let mut count = 0;
    for milliseconds in [0, 20, 60, 120, 240] {
        let organiser = server.organise(json!({"players": named(20), "cycles": 2}));
        let url = format!("{}/api/v1/tournaments/{organiser}/start", server.url);
        let request = std::thread::spawn(move || crate::harness::send("POST", &url, &[], b"").is_ok());
        std::thread::sleep(std::time::Duration::from_millis(milliseconds));
        server.restart();
        let games = server.tournament(&organiser)["games"].as_array().unwrap().len();
        assert!(games == 380 || games == 0 && !request.join().unwrap(), "{games}");
        count += games;
    }
    assert!(server.run(&["check"]).contains(&format!("{count}")));

    let organiser = server.organise(json!({"players": named(2)}));
    let table = server.table(&server.start_and_join(&organiser), 0);
    server.act(&table.white, "resign", json!({})).ok();
    server.restart();
    assert_eq!(result_of(&server, &organiser, 0), "0-1");
    assert_eq!(column(&server.tournament(&organiser)["standings"], "points"), [1.0, 0.0]);
}

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn two_replicas_start_once_and_pair_each_round_once() {
    let one = Server::with(&[("RATE_LIMITS", "off")]);
    let two = one.replica();
    let organiser = one.organise(json!({"players": named(8), "system": "swiss", "rounds": 3}));
    let started =
        at_once(6, |index| [&one, &two][index % 2].order(&organiser, "start", json!({})).ok()["games"].take());
    assert!(started.iter().all(|games| *games == started[0]));
    let entrants = one.start_and_join(&organiser);
    for round in 0..3 {
        wait_for("round", || two.tournament(&organiser)["games"].get(4 * round).map(drop));
        let tables: Vec<_> = (0..4).map(|board| one.table(&entrants, 4 * round + board)).collect();
        at_once(4, |board| [&one, &two][board % 2].act(&tables[board].white, "resign", json!({})).ok());
    }
    let end = wait_for("end", || Some(two.tournament(&organiser)).filter(|it| it["status"] == "finished"));
    let points: f64 = column(&end["standings"], "points").iter().map(|points| points.as_f64().unwrap()).sum();
    assert_eq!((column(&end["games"], "round").len(), points), (12, 12.0));
    assert!(one.run(&["check"]).contains("12"));
}
