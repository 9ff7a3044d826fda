//! Replies over HTTP, and `penpawn mail test`. tests/system plays through a real IMAP server.

use hmac::{Hmac, KeyInit, Mac};
use serde_json::json;
use sha2::Sha256;

use crate::harness::{ADA, BO, Browser, Mailbox, Manner, Server, command};

const SECRET: &str = "sixteen-characters";

#[test]
fn the_route_needs_its_secret_and_exists_only_with_one() {
    let post = |server: &Server, key: &str| {
        server.request("POST", "/api/v1/inbound-mail", &[("Authorization", key)], b"To: x\n\ne4")
    };
    post(&Server::start(), "Bearer ").refused(404, "not-found");
    let server = Server::with(&[("INBOUND_SECRET", SECRET)]);
    post(&server, "Bearer sixteen-characterz").refused(401, "unauthorized");
    assert!(server.log().contains("did not fit PENPAWN_INBOUND_SECRET"));
    assert_eq!(post(&server, &format!("bearer {SECRET}")).status, 202);
    let key = format!("Bearer {SECRET}");
    server.request("POST", "/api/v1/inbound-mail", &[("Authorization", &key)], b"").refused(400, "malformed-request");
}

#[test]
fn without_plus_addressing_the_message_id_serves_and_keeps_the_thread() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(
        &mailbox,
        &[("REPLY_ADDRESS", "play@example.org"), ("REPLY_TAGS", "off"), ("INBOUND_SECRET", SECRET)],
    );
    let tokens = server.create(json!({"variant": "xiangqi", "opponent": {"email": BO, "language": "zh-Hant"}}));
    let invitation = mailbox.saying(BO, "/g/");
    server.moves(&tokens.white, "h2e2");
    let turn = mailbox.saying(BO, "炮二平五");
    assert_eq!(
        (turn.header("Reply-To"), turn.header("In-Reply-To")),
        ("Penpawn <play@example.org>".into(), invitation.header("Message-ID"))
    );
    for text in ["馬８進９還是馬８進７？", "馬８進７"] {
        let reply =
            format!("In-Reply-To: {}\nContent-Type: text/plain; charset=utf-8\n\n{text}", turn.header("Message-ID"));
        let answer = server.request(
            "POST",
            "/api/v1/inbound-mail",
            &[("Authorization", &format!("Bearer {SECRET}"))],
            reply.as_bytes(),
        );
        assert_eq!(answer.status, 202);
        mailbox.saying(BO, "可能指不止一步棋");
    }
    assert_eq!(server.game(&tokens.white)["moves"][1]["uci"], "h9g7");
}

#[test]
fn mail_test_says_what_is_wrong() {
    let (mailbox, home) = (Mailbox::start(), tempfile::tempdir().unwrap());
    let run = |flags: &[&str]| {
        let relay = ["--smtp-url", &format!("smtp://ada:pw@{}", mailbox.address), "--mail-from", "chess@example.org"];
        let output = command(home.path())
            .args(["mail", "test", BO, "--public-url", "https://chess.example.org"])
            .args(relay)
            .args(flags)
            .output()
            .unwrap();
        (output.status.success(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
    };
    assert!(run(&[]).0 && mailbox.to(BO).len() == 1);
    let fails_with = |flags: &[&str], words: &str| {
        let (succeeded, said) = run(flags);
        assert!(!succeeded && said.contains(words), "{said}");
    };
    fails_with(&["--reply-address", "play@example.org"], "nothing reads the replies");
    fails_with(&["--reply-address", "a-name-that-leaves-no-room@example.org"], "PENPAWN_REPLY_ADDRESS");
    mailbox.on("AUTH", Manner::Reply("535 5.7.8 Bad credentials"));
    fails_with(&[], "app password");
    mailbox.on("EHLO", Manner::Reply("250-localhost\r\n250 AUTH XOAUTH2"));
    fails_with(&[], "refuses our login");
}

#[test]
fn a_reply_that_changed_nothing_does_not_take_effect_when_it_is_delivered_again() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[("REPLY_ADDRESS", "play@example.org"), ("INBOUND_SECRET", SECRET)]);
    let white = server.create(json!({"opponent": {"email": BO}})).white;
    server.moves(&white, "e4");
    let turn = mailbox.saying(BO, "1. e4");
    server.act(&turn.token(), "draw", json!({"action": "offer"})).ok();
    let reply = format!("To: {}\nMessage-ID: <one@example.org>\n\noffer draw", turn.header("Reply-To"));
    let key = format!("Bearer {SECRET}");
    let deliver =
        || server.request("POST", "/api/v1/inbound-mail", &[("Authorization", &key)], reply.as_bytes()).status;
    assert_eq!(deliver(), 202);
    server.act(&white, "draw", json!({"action": "decline"})).ok();
    assert_eq!(deliver(), 202);
    assert!(server.game(&white)["draw_offer"].is_null());
}

fn hex_hmac(key: &str, text: &str) -> String {
    let mac = Hmac::<Sha256>::new_from_slice(key.as_bytes()).unwrap().chain_update(text);
    data_encoding::HEXLOWER.encode(&mac.finalize().into_bytes())
}

#[test]
fn providers_forms_are_taken_with_their_own_authentication_and_only_on_their_own_routes() {
    let mailbox = Mailbox::start();
    let settings = [
        ("REPLY_ADDRESS", "play@example.org"),
        ("INBOUND_SECRET", SECRET),
        ("MAILGUN_SIGNING_KEY", "mailguns-own-signing-key"),
    ];
    let server = Server::mailing(&mailbox, &settings);
    let white = server.create(json!({"opponent": {"email": BO}})).white;
    let answer = |played: &str, number: &str, text: &str| {
        server.moves(&white, played);
        // As from behind a relay that has replaced the Message-ID.
        format!("References: {} <x@relay.example>\r\n\r\n{text}", mailbox.saying(BO, number).header("References"))
    };
    let post = |path: &str, header: (&str, &str), body: &str| {
        server.request("POST", &format!("/api/v1/inbound-mail{path}"), &[header], body.as_bytes())
    };

    let postmark = json!({"From": BO, "RawEmail": answer("e4", "1. e4", "e5")}).to_string();
    post("", ("Authorization", &format!("Bearer {SECRET}")), &postmark).refused(400, "malformed-request");
    let basic =
        |password: &str| format!("Basic {}", data_encoding::BASE64.encode(format!("postmark:{password}").as_bytes()));
    post("/postmark", ("Authorization", &basic("wrong")), &postmark).refused(401, "unauthorized");
    post("/postmark", ("Authorization", &basic(SECRET)), "{}").refused(400, "malformed-request");
    assert_eq!(post("/postmark", ("Authorization", &basic(SECRET)), &postmark).status, 200);

    let fields = |second: i64, key: &str, mail: &str| {
        let signature = hex_hmac(key, &format!("{second}abc"));
        [
            ("timestamp", second.to_string()),
            ("token", "abc".into()),
            ("signature", signature),
            ("body-mime", mail.into()),
        ]
    };
    let now = jiff::Timestamp::now().as_second();
    let mail = answer("Nf3", "2. Nf3", "Knight to c6");
    let mailgun = |second, key| {
        let form = serde_urlencoded::to_string(fields(second, key, &mail)).unwrap();
        post("/mailgun/mime", ("Content-Type", "application/x-www-form-urlencoded"), &form).status
    };
    assert_eq!(
        [mailgun(now, SECRET), mailgun(now - 200_000, settings[2].1), mailgun(now, settings[2].1)],
        [401, 401, 200]
    );
    let parts = fields(now, settings[2].1, &answer("Bb5", "3. Bb5", "a6"))
        .map(|(name, value)| format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n"));
    post("/mailgun/mime", ("Content-Type", "multipart/form-data; boundary=b"), &(parts.concat() + "--b--\r\n"));
    assert_eq!(server.game(&white)["ply"], 6);
}

#[test]
fn a_bounce_that_a_provider_reports_by_its_hook_stops_the_mail_to_that_address() {
    const KEY: &str = "mailguns-own-signing-key";
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[("INBOUND_SECRET", SECRET), ("MAILGUN_SIGNING_KEY", KEY)]);
    let [ada, bo] = [ADA, BO].map(|address| {
        let inviter = server.create(json!({"opponent": {"email": address}})).white;
        mailbox.saying(address, "invites you");
        server.drain_mail(&inviter);
        inviter
    });
    let state = |inviter: &str| server.seat(inviter)["invitation"]["mail"]["detail"].as_str().unwrap().to_owned();
    let post = |path: &str, headers: &[(&str, &str)], body: serde_json::Value| {
        server.request("POST", &format!("/api/v1/inbound-mail/{path}"), headers, body.to_string().as_bytes()).status
    };

    let basic = format!("Basic {}", data_encoding::BASE64.encode(format!("postmark:{SECRET}").as_bytes()));
    for (kind, is_refused) in [("Transient", false), ("HardBounce", true)] {
        let bounce = json!({"RecordType": "Bounce", "Type": kind, "Email": "Ada@example.org", "Details": "Gone away"});
        assert_eq!(post("postmark", &[("Authorization", &basic)], bounce), 200);
        assert_eq!(state(&ada).contains("no more email goes to it. The mail server said: Gone away"), is_refused);
    }

    let now = jiff::Timestamp::now().as_second().to_string();
    for (key, severity, status) in [(SECRET, "permanent", 401), (KEY, "temporary", 200), (KEY, "permanent", 200)] {
        assert!(!state(&bo).contains("refused, so"));
        let signature = json!({"timestamp": now, "token": "abc", "signature": hex_hmac(key, &format!("{now}abc"))});
        let said = json!({"code": 550, "message": "5.1.1 No such mailbox", "description": ""});
        let event = json!({"event": "failed", "severity": severity, "recipient": BO, "delivery-status": said});
        assert_eq!(post("mailgun/events", &[], json!({"signature": signature, "event-data": event})), status);
    }
    assert!(state(&bo).contains("refused, so"));
}

#[test]
fn a_proposal_is_confirmed_on_the_page_with_all_that_the_reply_held() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[("REPLY_ADDRESS", "play@example.org"), ("INBOUND_SECRET", SECRET)]);
    let white = server.create(json!({"opponent": {"email": BO}})).white;
    let reply = |played: &str, text: &str| {
        let ply = server.moves(&white, played)["ply"].as_u64().unwrap();
        let turn = mailbox.saying(BO, &format!("played {}. {played}", ply.div_ceil(2)));
        let mail = format!("To: {}\r\n\r\n{text}", turn.header("Reply-To"));
        server.request(
            "POST",
            "/api/v1/inbound-mail",
            &[("Authorization", &format!("Bearer {SECRET}"))],
            mail.as_bytes(),
        );
        turn.token()
    };
    let (black, mut browser) = (reply("e4", "f6 draw?\nmit dem Springer"), Browser::new(&server));
    assert_eq!(server.seat(&black)["proposal"]["moves"], json!(["f7f6", "g8f6"]));
    assert!(server.seat(&white)["proposal"].is_null());
    let page = browser.get(&format!("/g/{black}"));
    let question = page.split_once("name=\"question\" value=\"").unwrap().1.split('"').next().unwrap();
    assert_eq!(
        browser.send(&format!("/g/{black}/reply"), &format!("question={question}&yes=e7e5"), "same-origin").status,
        409
    );
    browser.post(&format!("/g/{black}/reply"), &format!("question={question}&yes=g8f6"));
    let game = server.game(&white);
    assert_eq!((&game["draw_offer"], &game["moves"][1]["comment"]), (&json!("black"), &json!("mit dem Springer")));

    reply("e5", "Nd5\nIf d4 d6\nThe roof leaks.");
    let question = mailbox.saying(BO, "always play my first line").text();
    let link = question.lines().find(|line| line.ends_with("&first_line=1")).unwrap();
    let page = browser.get(&link[link.find("/g/").unwrap()..]);
    assert!(page.contains("name=\"first_line\" checked") && page.contains("2... Nd5 3. d4 d6"), "{page}");
    browser.post(&format!("/g/{black}/moves"), "chosen=f6d5&reply_lines=f6d5&first_line=on");
    assert_eq!(server.moves(&white, "d4")["ply"], 6);
    reply("c4", "Nb6\nSo does the tap.");
    assert_eq!((&server.game(&white)["ply"], &server.seat(&black)["reply_first_line"]), (&json!(8), &json!(true)));
}

#[test]
fn a_subject_names_the_opponent_as_soon_as_there_is_one() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let game = server.create(json!({"player": {"email": ADA}, "side": "black"}));
    assert!(!mailbox.saying(ADA, "Here is your link").header("Subject").contains("with"));
    let white = server.act(&game.invitation, "join", json!({"name": "Bo"})).ok()["tokens"]["white"].clone();
    server.moves(white.as_str().unwrap(), "e4");
    assert!(mailbox.saying(ADA, "1. e4").header("Subject").contains("with Bo"));
}
