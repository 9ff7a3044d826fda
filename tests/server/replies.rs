//! Replies over HTTP, and `penpawn mail test`. tests/system plays through a real IMAP server.

use hmac::{Hmac, KeyInit, Mac};
use serde_json::json;
use sha2::Sha256;

use crate::harness::{BO, Mailbox, Manner, Server, command};

const SECRET: &str = "sixteen-characters";

#[test]
fn the_route_needs_its_secret_and_exists_only_with_one() {
    let post = |server: &Server, key: &str| {
        server.request("POST", "/api/v1/inbound-mail", &[("Authorization", key)], b"To: x\n\ne4")
    };
    post(&Server::start(), "Bearer ").refused(404, "not-found");
    let server = Server::with(&[("INBOUND_SECRET", SECRET)]);
    post(&server, "Bearer sixteen-characterz").refused(403, "not-allowed");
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
        mailbox.saying(BO, "你的回覆沒有生效");
    }
    assert_eq!(server.game(&tokens.white)["moves"][1]["uci"], "h9g7");
}

#[test]
fn mail_test_says_what_is_wrong() {
    let (mailbox, home) = (Mailbox::start(), tempfile::tempdir().unwrap());
    let run = |flags: &[&str]| {
        let relay = ["--smtp-url", &format!("smtp://ada:pw@{}", mailbox.address), "--mail-from", "chess@example.org"];
        let output = command(home.path()).args(["mail", "test", BO]).args(relay).args(flags).output().unwrap();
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
    post("/postmark", ("Authorization", &basic("wrong")), &postmark).refused(403, "not-allowed");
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
        [403, 403, 200]
    );
    let parts = fields(now, settings[2].1, &answer("Bb5", "3. Bb5", "a6"))
        .map(|(name, value)| format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n"));
    post("/mailgun/mime", ("Content-Type", "multipart/form-data; boundary=b"), &(parts.concat() + "--b--\r\n"));
    assert_eq!(server.game(&white)["ply"], 6);
}
