//! Webhooks, against a listener on loopback. Signatures and Web Push are checked in tests/system, by others' code.

use serde_json::{Value, json};

use crate::harness::{BO, Mailbox, Receiver, Server, Tokens, wait_for};

fn start() -> (Server, Receiver) {
    (Server::with(&[("WEBHOOK_ALLOW", "127.0.0.1")]), Receiver::start())
}

fn hooks(server: &Server, token: &str) -> Value {
    server.get(&format!("/games/{token}/webhooks")).ok()["webhooks"].clone()
}

fn types(receiver: &Receiver, path: &str) -> Vec<String> {
    receiver.calls(path).iter().map(|call| call.json()["type"].as_str().unwrap().into()).collect()
}

#[test]
fn each_link_hears_what_it_may_see_and_only_its_own_link() {
    let (server, receiver) = start();
    let bo = server.player("Bo");
    server.post(&format!("/players/{bo}/webhooks"), json!({"url": receiver.url("/bo"), "include_link": true})).ok();
    let game = server.create(json!({}));
    server.act(&game.spectator, "webhooks", json!({"url": receiver.url("/watcher")})).ok();
    server.act(&game.invitation, "webhooks", json!({"url": receiver.url("/nobody")})).refused(403, "not-allowed");
    let black = Tokens::from(server.act(&game.invitation, "join", json!({"player_token": bo})).ok()).black;
    server.act(&game.white, "moves", json!({"move": "e4", "comment": "A whisper"})).ok();
    assert!(receiver.saying("/bo", "game.turn").json()["data"]["link"].as_str().unwrap().ends_with(&black));
    server.act(&game.white, "draw", json!({"action": "offer"})).ok();
    receiver.saying("/bo", "game.offer");
    server.act(&game.white, "messages", json!({"text": "Another whisper"})).ok();
    server.act(&black, "resign", json!({})).ok();
    for path in ["/bo", "/watcher"] {
        receiver.saying(path, "game.finished");
    }

    assert_eq!(types(&receiver, "/bo"), ["game.started", "game.turn", "game.offer", "game.message", "game.finished"]);
    assert_eq!(types(&receiver, "/watcher"), ["game.started", "game.moved", "game.finished"]);
    let all = format!("{:?}{:?}", receiver.calls("/bo"), receiver.calls("/watcher"));
    assert!(!all.contains("whisper") && !all.contains(&game.white) && !all.contains(&bo));
    assert!(receiver.calls("/watcher").iter().all(|call| call.json()["data"]["link"].is_null()));
}

#[test]
fn a_call_survives_a_restart_and_keeps_its_id_while_a_silent_receiver_delays_nobody() {
    let (mut server, receiver) = start();
    let game = server.both();
    receiver.answer("/silent", "");
    for path in ["/silent", "/quick"] {
        server.act(&game.black, "webhooks", json!({"url": receiver.url(path)})).ok();
    }
    server.moves(&game.white, "e4");
    let first = receiver.saying("/silent", "game.turn");
    receiver.saying("/quick", "game.turn");
    assert!(hooks(&server, &game.black)[0]["failure"].is_null(), "the quick one waited for the timeout");

    receiver.answer("/silent", "200 OK");
    server.restart();
    let second = wait_for("second try", || receiver.calls("/silent").get(1).cloned());
    assert_eq!(second.headers["webhook-id"], first.headers["webhook-id"]);
}

#[test]
fn answers_are_heeded_but_never_followed_or_shown() {
    let (mut server, receiver) = start();
    let proxy = Receiver::start();
    server.settings.extend(["HTTP_PROXY", "ALL_PROXY"].map(|name| (name.into(), proxy.url(""))));
    server.settings.extend(["NO_PROXY", "no_proxy"].map(|name| (name.into(), String::new())));
    server.restart();
    let game = server.both();
    let answers = [
        ("/moved", format!("307 Temporary Redirect\r\nLocation: {}", receiver.url("/elsewhere"))),
        ("/gone", "410 Gone".into()),
        ("/soon", "429 Too Many Requests\r\nRetry-After: 1".into()),
        ("/later", "503 Unavailable\r\nRetry-After: 3600".into()),
    ];
    for (path, answer) in &answers {
        receiver.answer(path, answer);
        server.act(&game.black, "webhooks", json!({"url": receiver.url(path)})).ok();
    }
    server.moves(&game.white, "e4");
    wait_for("second try", || receiver.calls("/soon").get(1).cloned());
    server.act(&game.white, "messages", json!({"text": "Hello"})).ok();
    receiver.saying("/moved", "game.message");
    receiver.saying("/soon", "game.message");

    let listed = hooks(&server, &game.black).to_string();
    assert_eq!(listed.matches("\"id\"").count(), 3);
    assert!(listed.contains("status 307") && !listed.contains("own words") && !listed.contains("/moved"));
    assert_eq!(["/elsewhere", "/gone", "/later"].map(|path| receiver.calls(path).len()), [0, 1, 1]);
}

#[test]
fn the_address_is_judged_again_when_connecting() {
    let (mut server, receiver) = start();
    let game = server.both();
    let by_name = receiver.url("/hook").replace("127.0.0.1", "localhost");
    server.act(&game.black, "webhooks", json!({"url": by_name})).ok();
    server.moves(&game.white, "e4");
    receiver.saying("/hook", "game.turn");

    server.set("WEBHOOK_ALLOW", "");
    server.restart();
    assert!(
        server
            .act(&game.black, "webhooks", json!({"url": by_name}))
            .refused(422, "invalid-field")
            .contains("PENPAWN_WEBHOOK_ALLOW")
    );
    server.act(&game.white, "messages", json!({"text": "Hello"})).ok();
    wait_for("failure", || hooks(&server, &game.black)[0]["failure"].as_str().map(drop));
    assert!(!types(&receiver, "/hook").contains(&"game.message".into()));
}

#[test]
fn hooks_are_counted_and_end_with_their_link() {
    let (server, receiver) = start();
    let game = server.both();
    let add = || server.act(&game.white, "webhooks", json!({"url": receiver.url("/hook")}));
    (0..5).for_each(|_| drop(add().ok()));
    add().refused(403, "not-allowed");
    assert_eq!(hooks(&server, &game.black), json!([]));
    assert_eq!(hooks(&server, &server.act(&game.white, "seat/rotate", json!({})).token()), json!([]));
}

#[test]
fn in_a_chat_a_name_stays_text_and_mentions_nobody() {
    let (server, receiver) = start();
    let game = server.create(json!({"side": "both", "player": {"name": "<!channel> @everyone [*x*](a.example) 許"}}));
    for format in ["slack", "discord", "ntfy"] {
        server
            .act(
                &game.black,
                "webhooks",
                json!({"url": receiver.url(&format!("/{format}")), "format": format, "include_link": true}),
            )
            .ok();
    }
    server.moves(&game.white, "e4");
    let [slack, discord, ntfy] = ["/slack", "/discord", "/ntfy"].map(|path| receiver.saying(path, "Your move"));
    assert!(slack.json()["mrkdwn"] == false && slack.body.contains("&lt;!channel&gt;") && !slack.body.contains("<!"));
    assert_eq!(discord.json()["allowed_mentions"], json!({"parse": []}));
    assert!(discord.json()["content"].as_str().unwrap().contains(r"\[\*x\*\]\("));
    assert!(
        ntfy.headers["title"].is_ascii() && ntfy.headers["click"].ends_with(&game.black) && ntfy.body.contains('許')
    );
    assert!([slack, discord, ntfy].iter().all(|call| !call.body.contains('@') && !call.body.contains("a.example")));
}

#[test]
fn many_silent_receivers_on_one_host_do_not_keep_another_there_waiting() {
    let (server, receiver) = start();
    receiver.answer("/silent", "");
    let games = ["/silent", "/silent", "/silent", "/silent", "/quick"].map(|path| {
        let game = server.both();
        (0..5).for_each(|_| drop(server.act(&game.black, "webhooks", json!({"url": receiver.url(path)})).ok()));
        game
    });
    games.iter().for_each(|game| drop(server.moves(&game.white, "e4")));
    receiver.saying("/quick", "game.turn");
    assert!(!hooks(&server, &games[0].black).to_string().contains("no answer"), "it waited for a timeout");
}

#[test]
fn a_password_is_sent_decoded_and_an_offer_with_a_move_is_told() {
    let (server, receiver) = start();
    let game = server.both();
    server.act(&game.black, "webhooks", json!({"url": receiver.url("/bo").replace("//", "//b%C3%B6:p%40ss@")})).ok();
    server.act(&game.white, "moves", json!({"move": "e4", "offer_draw": true})).ok();
    let login = format!("Basic {}", data_encoding::BASE64.encode("bö:p@ss".as_bytes()));
    assert_eq!(receiver.saying("/bo", "game.offer").headers["authorization"], login);
}

#[test]
fn a_webhook_that_discord_has_deleted_ends_and_a_person_with_no_other_way_is_told() {
    let (mailbox, receiver) = (Mailbox::start(), Receiver::start());
    let server = Server::mailing(&mailbox, &[("WEBHOOK_ALLOW", "127.0.0.1")]);
    let white = server.create(json!({"opponent": {"email": BO}})).white;
    let home = format!("/players/{}", server.home_at(&mailbox, BO));
    server.patch(&home, json!({"notifications": "none"})).ok();
    let add = || {
        server
            .post(&format!("{home}/webhooks"), json!({"url": receiver.url("/api/webhooks/1/a"), "format": "discord"}))
            .ok()
    };
    add();
    receiver.answer("/api/v10/webhooks/1/a", "404 Not Found");
    server.moves(&white, "e4");
    mailbox.saying(BO, "Your alerts have ended");
    assert_eq!(server.get(&format!("{home}/webhooks")).ok()["webhooks"], json!([]));
    let page = || server.page(&home.replace("/players", "/p")).text();
    assert!(page().contains("Your alerts have ended") && server.get(&home).ok()["alerts_ended"] == true);
    add();
    assert!(!page().contains("Your alerts have ended"));
}

#[test]
fn a_seat_with_no_mail_is_told_when_its_last_webhook_ends() {
    for is_of_home in [true, false] {
        let (mailbox, receiver) = (Mailbox::start(), Receiver::start());
        let server = Server::mailing(&mailbox, &[("WEBHOOK_ALLOW", "127.0.0.1")]);
        let white = server.create(json!({"opponent": {"email": BO}})).white;
        let black = mailbox.saying(BO, "invites").token();
        server.moves(&white, "e4");
        server.moves(&black, "e5");
        server.change_seat(&black, json!({"notifications": "none"})).ok();
        let owner =
            if is_of_home { format!("/players/{}", server.home_at(&mailbox, BO)) } else { format!("/games/{black}") };
        server.post(&format!("{owner}/webhooks"), json!({"url": receiver.url("/gone")})).ok();
        receiver.answer("/gone", "410 Gone");
        server.moves(&white, "Nf3");
        mailbox.saying(BO, "Your alerts have ended");
    }
}

#[test]
fn every_page_of_a_home_carries_its_manifest() {
    let server = Server::start();
    let home = format!("/p/{}", server.player("Bo"));
    for below in ["", "/settings", "/channels", "/address", "/challenges"] {
        assert!(
            server.page(&format!("{home}{below}")).text().contains(&format!("{home}/manifest.webmanifest")),
            "{below}"
        );
    }
}
