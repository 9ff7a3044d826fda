//! Players, their homes, and their challenges.

use std::io::Read;

use serde_json::{Value, json};

use crate::harness::{ADA, BO, Events, Mailbox, Server, Tokens, at_once};

fn addressed(server: &Server, mailbox: &Mailbox, address: &str) -> String {
    server.post(&format!("/my-games/{}/player", server.my_games_token(mailbox, address)), json!({})).token()
}

fn patch(server: &Server, player: &str, body: Value) -> Value {
    server.request("PATCH", &format!("/api/v1/players/{player}"), &[], body.to_string().as_bytes()).ok()
}

fn joined(server: &Server, body: Value) -> Tokens {
    let tokens = server.create(body);
    Tokens { black: Tokens::from(server.act(&tokens.invitation, "join", json!({})).ok()).black, ..tokens }
}

#[test]
fn a_home_lists_what_waits_first_with_offers_and_unread_messages() {
    let server = Server::start();
    let ada = server.player("Ada");
    let timed =
        |days: u32| json!({"player_token": ada, "time_control": {"kind": "per-move", "seconds": days * 86_400}});
    let [over, idle, offered, slow, urgent] = [9, 1, 9, 5, 2].map(|days| joined(&server, timed(days)));
    for (game, moves) in
        [(&over, "f3 e5 g4 Qh4"), (&idle, "e4 e5 d4"), (&offered, "e4 e5 d4"), (&slow, "e4 e5"), (&urgent, "d4 d5")]
    {
        server.play(game, moves);
    }
    server.act(&offered.black, "draw", json!({"action": "offer"})).ok();
    server.act(&slow.black, "messages", json!({"text": "Well?"})).ok();

    let games = server.games_of(&ada);
    let tokens: Vec<_> = games.iter().map(|entry| entry["token"].as_str().unwrap()).collect();
    assert_eq!(tokens, [&urgent, &slow, &offered, &idle, &over].map(|game| &game.white));
    assert_eq!(
        (&games[0]["game"]["last_move"]["notation"], &games[0]["game"]["players"]["white"]["name"]),
        (&json!("d5"), &json!("Ada"))
    );
    assert!(games[0]["game"].get("moves").is_none() && games[1]["unread"] == 1);

    let seen_by_bo = server.game(&slow.black);
    assert_eq!(server.act(&slow.white, "messages/read", json!({"count": 1})).status, 204);
    assert_eq!((&server.games_of(&ada)[1]["unread"], server.game(&slow.black)), (&json!(0), seen_by_bo));
}

#[test]
fn a_seat_stays_in_a_list_only_while_its_token_works() {
    let server = Server::start();
    let (player, game) = (server.player("Ada"), server.both());
    let add = |tokens: Value| server.post(&format!("/players/{player}/seats"), json!({"tokens": tokens}));
    assert!(add(json!([game.white, game.spectator])).refused(403, "not-allowed").contains("Token 2"));
    assert!(server.games_of(&player).is_empty());
    add(json!([game.white])).ok();
    server.act(&game.white, "seat/rotate", json!({})).ok();
    assert!(server.games_of(&player).is_empty());
}

#[test]
fn a_replaced_link_ends_its_stream_and_opens_nothing() {
    let server = Server::start();
    let old = server.player("Ada");
    server.create(json!({"player_token": old}));
    let mut events = Events::at(&server, &format!("/players/{old}"));
    assert_eq!(events.next().unwrap()["game"]["ply"], 0);
    let new = server.post(&format!("/players/{old}/rotate"), json!({})).token();
    assert_eq!((events.next().unwrap()["status"].as_u64(), events.next()), (Some(410), None));
    server.get(&format!("/players/{old}")).refused(410, "link-revoked");
    server.post("/games", json!({"player_token": old})).refused(410, "link-revoked");
    assert_eq!(server.games_of(&new).len(), 1);
}

#[test]
fn one_stream_and_one_waiting_request_hear_of_moves_and_new_games() {
    let server = Server::start();
    let bot = server.player("Bot");
    let challenge = server.challenge(&bot, json!({"side": "black"}));
    let mut events = Events::at(&server, &format!("/players/{bot}"));
    let home = format!("/api/v1/players/{bot}");
    let tag = server.page(&home).header("etag").to_owned();
    let wait = |path: &str, tag: &str, seconds: u32| {
        server.request("GET", &format!("{path}?wait={seconds}"), &[("If-None-Match", tag)], b"")
    };
    assert_eq!(wait(&home, &tag, 1).status, 304);

    let game = std::thread::scope(|scope| {
        let waiting = scope.spawn(|| wait(&home, &tag, 60).ok());
        let game = Tokens::from(server.post(&format!("/challenges/{challenge}/accept"), json!({"name": "Bo"})).ok());
        assert_eq!(waiting.join().unwrap()["games"][0]["game"]["players"]["white"]["name"], "Bo");
        game
    });
    assert!(game.black.is_empty());
    let seat = events.next().unwrap()["token"].as_str().unwrap().to_owned();
    let path = format!("/api/v1/games/{seat}");
    let tag = server.page(&path).header("etag").to_owned();
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| wait(&path, &tag, 60).ok());
        // Neither hears of what is private.
        server.change_seat(&game.white, json!({"notes": "Attack"})).ok();
        server.moves(&game.white, "e4");
        assert_eq!(waiting.join().unwrap()["ply"], 1);
    });
    assert_eq!(events.next().unwrap()["game"]["ply"], 1);
}

#[test]
fn a_challenge_has_no_more_games_than_it_takes_and_can_be_ended() {
    let server = Server::with(&[("CREATION_KEY", "open sesame")]);
    let owner = server.player("Ada");
    let path = format!("/api/v1/players/{owner}/challenges");
    server.request("POST", &path, &[], b"{}").refused(403, "not-allowed");
    let made = server.request("POST", &path, &[("Authorization", "Bearer open sesame")], br#"{"max_games": 2}"#);
    let accept = || server.post(&format!("/challenges/{}/accept", made.token()), json!({}));
    let accepted: Vec<_> = at_once(6, |_| accept()).into_iter().filter(|answer| answer.status == 201).collect();
    assert_eq!(accepted.len(), 2);
    accept().refused(409, "seat-taken");
    server.act(&Tokens::from(accepted[0].ok()).black, "reissue", json!({"action": "ask"})).refused(403, "not-allowed");
    server.act(&Tokens::from(accepted[0].ok()).black, "abort", json!({})).ok();
    accept().ok();
    assert_eq!(
        server.request("DELETE", &format!("{path}/{}", made.ok()["id"].as_str().unwrap()), &[], b"").status,
        204
    );
    accept().refused(410, "link-revoked");
    assert_eq!(server.games_of(&owner).len(), 3);
}

#[test]
fn an_address_is_gained_only_through_its_mail_and_confirms_later_seats() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let (stranger, first) = (server.player("Eve"), server.create(json!({"player": {"email": ADA, "name": "Ada"}})));
    let planted = server.create(json!({"player_token": stranger, "player": {"email": ADA}}));
    server.post(&format!("/players/{stranger}/mail"), json!({"email": ADA}));
    let ada = addressed(&server, &mailbox, ADA);
    server.post(&format!("/players/{ada}/confirm"), json!({})).ok();
    let home = server.get(&format!("/players/{stranger}")).ok();
    assert_eq!(
        (&home["email"], &home["games"][0]["token"], &home["games"][1]),
        (&Value::Null, &json!(planted.white), &Value::Null)
    );
    server.post(&format!("/players/{stranger}/join"), json!({"player_token": ada})).refused(403, "not-allowed");

    patch(&server, &ada, json!({"language": "zh-Hans", "time_zone": "Asia/Shanghai"}));
    assert!([&first, &planted].iter().all(|game| server.seat(&game.white)["time_zone"].is_null()));
    let seat = server.seat(&server.create(json!({"player_token": ada})).white);
    assert_eq!(
        (&seat["email"], &seat["email_confirmed"], &seat["language"]),
        (&json!(ADA), &json!(true), &json!("zh-Hans"))
    );
    // An invitation is in the player's language, whatever the inviter guessed.
    server.create(json!({"player": {"name": "Cy"}, "opponent": {"email": ADA, "language": "en"}}));
    assert!(mailbox.saying(ADA, "Cy").text().contains("邀请"));
}

#[test]
fn joining_moves_seats_and_challenges_and_erasure_leaves_nothing() {
    let mailbox = Mailbox::start();
    let mut server = Server::mailing(&mailbox, &[]);
    let phone = server.player("Ada");
    let (game, challenge) = (server.create(json!({"player_token": phone})), server.challenge(&phone, json!({})));
    server.post(&format!("/players/{phone}/mail"), json!({"email": ADA}));
    let ada = server
        .post(&format!("/my-games/{}/player", mailbox.saying(ADA, "/my-games/").my_games_token()), json!({}))
        .token();
    let home = server.post(&format!("/players/{ada}/join"), json!({"player_token": phone})).ok();
    assert_eq!((&home["name"], &home["games"][0]["game"]["id"]), (&json!("Ada"), &server.game(&game.white)["id"]));
    server.get(&format!("/players/{phone}")).refused(410, "link-revoked");
    assert_eq!(server.get(&format!("/challenges/{challenge}")).ok()["name"], "Ada");

    assert_eq!(server.post(&format!("/players/{ada}/erase"), json!({})).ok()["seats"], 1);
    server.restart();
    server.get(&format!("/players/{ada}")).refused(410, "link-revoked");
    server.get(&format!("/challenges/{challenge}")).refused(410, "link-revoked");
    assert_eq!(server.game(&game.spectator)["players"]["white"]["name"], Value::Null);
}

#[test]
fn an_earlier_opponent_is_invited_without_their_address_showing() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let (bo, first) = (server.player("Bo"), server.create(json!({"player": {"name": "Ada"}})));
    server.act(&first.invitation, "join", json!({"player_token": bo, "email": BO})).ok();
    // Somebody who was forwarded the link gets no later game by it.
    let eve = server.player("Eve");
    server.post(&format!("/players/{eve}/seats"), json!({"tokens": [server.games_of(&bo)[0]["token"]]})).ok();
    let again = json!({"player": {"name": "Ada"}, "opponent": {"earlier_game": first.white}});
    let second = server.create(again.clone());
    mailbox.saying(BO, "Ada invites you");
    assert_eq!((server.games_of(&bo).len(), server.games_of(&eve).len()), (2, 1));
    assert!(
        !server.seat(&second.white).to_string().contains(BO)
            && !server.page(&format!("/g/{}", second.white)).text().contains(BO)
    );
    server.post("/games", json!({"side": "both", "opponent": again["opponent"]})).refused(422, "invalid-field");
    server.post("/games", json!({"opponent": {"earlier_game": first.spectator}})).refused(422, "invalid-field");
}

#[test]
fn a_lost_seat_is_reissued_after_notice_and_wiped() {
    let mut server = Server::start();
    let (bo, game) = (server.player("Bo"), joined(&server, json!({})));
    server.play(&game, "e4 e5");
    server.change_seat(&game.black, json!({"notes": "Secret plan"})).ok();
    server.post(&format!("/players/{bo}/seats"), json!({"tokens": [game.black]})).ok();
    let reissue = |server: &Server, action| server.act(&game.white, "reissue", json!({"action": action}));
    reissue(&server, "complete").refused(403, "not-allowed");
    assert_eq!(reissue(&server, "ask").ok()["game"]["reissue_notice"]["side"], "black");
    assert!(server.page(&format!("/g/{}", game.black)).text().contains("I still have my link"));
    reissue(&server, "complete").refused(403, "not-allowed");

    server.tamper(r#"UPDATE games SET reissues = '{"notice":["black","2020-01-01T00:00:00Z"],"done":[]}'"#);
    server.restart();
    let invitation = Tokens::from(reissue(&server, "complete").ok()).invitation;
    server.get(&format!("/games/{}", game.black)).refused(410, "link-revoked");
    assert!(server.games_of(&bo).is_empty());
    let black = Tokens::from(server.act(&invitation, "join", json!({})).ok()).black;
    assert_eq!(
        (&server.seat(&black)["notes"], &server.game(&game.spectator)["reissues"][0]["side"]),
        (&Value::Null, &json!("black"))
    );
}

#[test]
fn a_front_end_gets_notation_fens_pictures_its_language_and_gzip() {
    let server = Server::start();
    let game = server.both();
    server.play(&game, "f3 e5 g4");
    let full = server.get(&format!("/games/{}?notation=true&fens=true", game.spectator)).ok();
    assert_eq!(full["moves"][2]["fen"], full["fen"]);
    assert!(
        full["legal_notation"]
            .as_array()
            .unwrap()
            .contains(&json!({"uci": "d8h4", "notation": "Qh4#", "chinese": null, "japanese": null}))
    );
    assert!(server.get("/position/board.svg?variant=xiangqi&moves=h2e2&side=black").text().starts_with("<svg"));

    server.play(&game, "Qh4");
    let in_chinese =
        |path: &str| server.request("GET", &format!("/api/v1{path}"), &[("Accept-Language", "zh-CN")], b"").ok();
    assert!(!in_chinese(&format!("/games/{}", game.spectator))["explanation"].as_str().unwrap().is_ascii());
    let xiangqi = in_chinese("/variants").as_array().unwrap().iter().find(|it| it["id"] == "xiangqi").unwrap().clone();
    assert!(xiangqi["board"]["first_rank"] == 0 && !xiangqi["name"].as_str().unwrap().is_ascii());

    let packed = server.request("GET", &format!("/api/v1/games/{}", game.white), &[("Accept-Encoding", "gzip")], b"");
    let mut text = String::new();
    flate2::read::GzDecoder::new(&packed.body[..]).read_to_string(&mut text).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap(), server.game(&game.white));
}

#[test]
#[ignore = "needs PostgreSQL: use tools/with-postgres"]
fn a_stream_hears_of_games_that_another_replica_makes() {
    let server = Server::start();
    let (replica, bot) = (server.replica(), server.player("Bot"));
    let mut events = Events::at(&replica, &format!("/players/{bot}"));
    let game = server.create(json!({"player_token": bot}));
    assert_eq!(events.next().unwrap()["token"], game.white);
    server.moves(&game.white, "e4");
    assert_eq!(events.next().unwrap()["game"]["ply"], 1);
}

#[test]
fn a_link_that_was_mailed_before_a_rotation_does_not_give_the_new_one() {
    let mailbox = Mailbox::start();
    let mut server = Server::mailing(&mailbox, &[]);
    server.create(json!({"player": {"email": ADA}}));
    let mailed = format!("/my-games/{}/player", server.my_games_token(&mailbox, ADA));
    server.post(&format!("/players/{}/rotate", server.post(&mailed, json!({})).token()), json!({})).ok();
    // Links tell their age in whole seconds.
    server.tamper("UPDATE players SET rotated_at = rotated_at + 1000");
    server.restart();
    server.post(&mailed, json!({})).refused(410, "link-revoked");
}
