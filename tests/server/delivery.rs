//! Mail and a mail server that misbehaves.

use serde_json::json;

use crate::harness::{ADA, BO, Mailbox, Manner, Server, Tokens, wait_for};

const BOS_TURN: &str = "RCPT TO:<bo@";

fn invite(server: &Server, address: &str) -> Tokens {
    server.create(json!({"opponent": {"email": address}}))
}

#[test]
fn after_an_outage_and_a_crash_every_mail_still_due_arrives_and_no_other() {
    let mailbox = Mailbox::start();
    mailbox.on("EHLO", Manner::HangUp);
    let mut server = Server::mailing(&mailbox, &[]);
    let pairs: Vec<_> =
        (0..6).map(|number| [format!("w{number}@example.org"), format!("b{number}@example.org")]).collect();
    let start = |[white, black]: &[String; 2]| {
        let tokens = server.create(json!({"side": "both", "player": {"email": white}, "opponent": {"email": black}}));
        server.play(&tokens, "e4 e5 Nf3");
        tokens
    };
    let games: Vec<_> = pairs.iter().map(start).collect();
    mailbox.hear("EHLO", 2);
    assert_eq!(server.seat(&games[0].black)["mail"]["state"], "waiting");

    server.restart();
    mailbox.mend();
    for ([white, black], tokens) in pairs.iter().zip(&games) {
        server.drain_mail(&tokens.white);
        server.drain_mail(&tokens.black);
        let headlines = |address| {
            let mut lines: Vec<_> =
                mailbox.to(address).iter().map(|mail| mail.text().lines().next().unwrap().to_owned()).collect();
            lines.sort();
            lines
        };
        // White has answered 1... e5, and Black 1. e4.
        assert_eq!(headlines(white), ["Here is your link to your Chess game."]);
        assert_eq!(headlines(black), ["Here is your link to your Chess game.", "Your move: White played 2. Nf3"]);
    }
}

#[test]
fn a_repeat_has_the_same_message_id() {
    let mailbox = Mailbox::start();
    mailbox.on(".", Manner::Hang);
    let mut server = Server::mailing(&mailbox, &[]);
    invite(&server, BO);
    mailbox.hear(".", 1);
    mailbox.mend();
    server.restart();
    mailbox.hear(".", 2);
    let mails = mailbox.to(BO);
    assert_eq!(mails[0].header("Message-ID"), mails[1].header("Message-ID"));
}

#[test]
fn recipients_that_hang_hold_up_no_move_and_other_mail_only_briefly() {
    let mailbox = Mailbox::start();
    mailbox.on("RCPT TO:<slow", Manner::Hang);
    let server = Server::mailing(&mailbox, &[]);
    for number in 0..3 {
        invite(&server, &format!("slow{number}@example.org"));
    }
    // By now they are being retried with patience, on all connections but one.
    mailbox.hear("RCPT TO:<slow", 5);
    server.moves(&invite(&server, BO).white, "e4");
    mailbox.saying(BO, "1. e4");
    assert_eq!(mailbox.times_heard("RCPT TO:<slow"), 5);
}

#[test]
fn a_deferred_mail_is_tried_again_and_given_up_after_five_days() {
    let mailbox = Mailbox::start();
    mailbox.on(BOS_TURN, Manner::Reply("450 4.2.0 <bo@example.org>: Greylisted"));
    let mut server = Server::mailing(&mailbox, &[]);
    let white = invite(&server, BO).white;
    mailbox.hear(BOS_TURN, 2);
    assert_eq!(server.seat(&white)["invitation"]["mail"]["state"], "waiting");

    server.tamper("UPDATE outbox SET attempts = 249, due_at = 0");
    server.restart();
    wait_for("refusal", || (server.seat(&white)["invitation"]["mail"]["state"] == "refused").then_some(()));
    // The address was never refused, so the next mail is tried, and clears the failure.
    mailbox.mend();
    server.moves(&white, "e4");
    mailbox.saying(BO, "1. e4");
    wait_for("recovery", || (server.seat(&white)["invitation"]["mail"]["state"] == "ok").then_some(()));
}

#[test]
fn the_inviter_hears_of_a_refused_address_and_corrects_it() {
    let mailbox = Mailbox::start();
    mailbox.on("RCPT TO:<ob@", Manner::Reply("550 5.1.1 <ob@example.org>: No such user"));
    let server = Server::mailing(&mailbox, &[]);
    server.create(json!({"player": {"email": ADA}, "opponent": {"email": "ob@example.org"}}));
    let white = mailbox.saying(ADA, "could not be delivered").token();
    let mail = &server.seat(&white)["invitation"]["mail"];
    assert!(mail["state"] == "refused" && mail["detail"].as_str().unwrap().contains("550 5.1.1"), "{mail}");
    assert!(server.page(&format!("/g/{white}")).text().contains("No such user"));

    server.moves(&white, "e4");
    assert!(server.act(&white, "invitation", json!({"email": BO})).ok()["tokens"]["invitation"].is_null());
    server.moves(&mailbox.saying(BO, "It is your move").token(), "e5");
    assert_eq!(mailbox.times_heard("RCPT TO:<ob@"), 1);
}

#[test]
fn a_seats_own_refused_address_shows_in_its_settings_until_it_is_saved_again() {
    let mailbox = Mailbox::start();
    mailbox.on(BOS_TURN, Manner::Reply("550 5.1.1 No such user"));
    let server = Server::mailing(&mailbox, &[]);
    let white = server.create(json!({"player": {"email": BO}})).white;
    wait_for("refusal", || (server.seat(&white)["mail"]["state"] == "refused").then_some(()));
    mailbox.mend();
    server.change_seat(&white, json!({"email": BO})).ok();
    mailbox.saying(BO, "your link");
}

#[test]
fn a_refused_login_loses_no_mail_and_blames_no_recipient() {
    let mailbox = Mailbox::start();
    mailbox.on("AUTH", Manner::Reply("535 5.7.8 Bad credentials"));
    let server = Server::mailing(&mailbox, &[("SMTP_USER", "ada"), ("SMTP_PASSWORD", "p@ss/word")]);
    let white = invite(&server, BO).white;
    mailbox.hear("AUTH", 2);
    assert_eq!(server.seat(&white)["invitation"]["mail"]["state"], "waiting");
    assert!(server.log().contains("535 5.7.8"));
    mailbox.mend();
    mailbox.saying(BO, "invites");
    assert!(mailbox.times_heard("AUTH PLAIN AGFkYQBwQHNzL3dvcmQ=") > 0);
}

fn await_state(server: &Server, inviter: &Tokens, state: &str) {
    wait_for(state, || (server.seat(&inviter.white)["invitation"]["mail"]["state"] == state).then_some(()));
}

#[test]
fn the_same_refusal_for_a_second_inbox_undoes_the_first_also_across_a_restart() {
    for (line, reply) in [("RCPT", "550 5.1.2 Relay not allowed."), ("DATA", "554 5.2.2 mailbox full")] {
        let mailbox = Mailbox::start();
        mailbox.on(line, Manner::Reply(reply));
        let mut server = Server::mailing(&mailbox, &[]);
        let first = invite(&server, BO);
        await_state(&server, &first, "refused");
        server.restart();
        invite(&server, ADA);
        await_state(&server, &first, "waiting");
        mailbox.mend();
        server.run(&["mail", "retry"]);
        mailbox.saying(BO, "invites");
        mailbox.saying(ADA, "invites");
        await_state(&server, &first, "ok");
    }
}

#[test]
fn two_wrong_addresses_in_a_row_are_given_up_once_other_mail_passes() {
    let mailbox = Mailbox::start();
    mailbox.on("RCPT TO:<typo", Manner::Reply("550 5.1.1 No such user"));
    let server = Server::mailing(&mailbox, &[]);
    let games = ["typo1@example.org", "typo2@example.org"].map(|address| invite(&server, address));
    mailbox.hear("RCPT TO:<typo", 3);
    invite(&server, BO);
    mailbox.saying(BO, "invites");
    for game in &games {
        await_state(&server, game, "refused");
    }
    assert!(server.run(&["mail", "failed"]).contains("In the outbox: 0."));
}

#[test]
fn a_refused_turn_is_tried_once_more_when_other_mail_passes() {
    for is_mended in [true, false] {
        let mailbox = Mailbox::start();
        let server = Server::mailing(&mailbox, &[]);
        let clock = json!({"kind": "per-move", "seconds": 86400});
        let white = server.create(json!({"opponent": {"email": BO}, "time_control": clock})).white;
        let black = mailbox.saying(BO, "invites").token();
        server.moves(&white, "e4");
        server.moves(&black, "e5");
        mailbox.on(BOS_TURN, Manner::Reply("554 5.7.1 Relay access denied"));
        server.moves(&white, "Nf3");
        wait_for("refusal", || (server.seat(&black)["mail"]["state"] == "refused").then_some(()));
        if is_mended {
            mailbox.mend();
        }
        invite(&server, ADA);
        if is_mended {
            mailbox.saying(BO, "2. Nf3");
        } else {
            wait_for("the second refusal", || server.log().contains("refused again though others pass").then_some(()));
        }
    }
}

#[test]
fn connections_are_reused_and_narrowed_when_the_relay_is_crowded() {
    let mailbox = Mailbox::start();
    mailbox.on("MAIL", Manner::Reply("432 4.3.2 Concurrent connections limit exceeded"));
    let server = Server::mailing(&mailbox, &[]);
    invite(&server, BO);
    mailbox.hear("MAIL", 1);
    for number in 0..9 {
        invite(&server, &format!("guest{number}@example.org"));
    }
    mailbox.mend();
    mailbox.hear(".", 10);
    let refused = mailbox.times_heard("MAIL") - 10;
    assert_eq!(mailbox.times_heard("EHLO"), refused + 1);
}

#[test]
fn a_mail_whose_answer_is_unreadable_is_sent_only_a_few_times() {
    let mailbox = Mailbox::start();
    mailbox.on(".", Manner::Reply("Queued"));
    let server = Server::mailing(&mailbox, &[]);
    let game = invite(&server, BO);
    wait_for("the last attempt", || {
        server.run(&["mail", "retry"]);
        (server.seat(&game.white)["invitation"]["mail"]["state"] == "refused").then_some(())
    });
    assert_eq!(mailbox.times_heard("."), 4);
}

#[test]
fn one_recipients_odd_refusal_pauses_nobody_else() {
    let mailbox = Mailbox::start();
    mailbox.on("RCPT TO:<odd@", Manner::Reply("550 5.7.1 Relaying denied"));
    let server = Server::mailing(&mailbox, &[]);
    invite(&server, "odd@example.org");
    mailbox.hear("RCPT TO:<odd@", 1);
    invite(&server, BO);
    mailbox.saying(BO, "invites");
    assert!(!server.log().contains("all mail waits"));
}

#[test]
fn required_tls_never_falls_back_to_plain_text() {
    let injected = "220 go ahead\r\n250-localhost\r\n250 AUTH PLAIN";
    for (greeting, cause) in [
        ("250 localhost", "STARTTLS is not supported"),
        ("250-localhost\r\n250 STARTTLS", "unexpected data after the STARTTLS reply"),
    ] {
        let mailbox = Mailbox::start();
        mailbox.on("EHLO", Manner::Reply(greeting));
        mailbox.on("STARTTLS", Manner::Reply(injected));
        let url = format!("smtp://ada:secret@{}?tls=required", mailbox.address);
        let server = Server::mailing(&mailbox, &[("SMTP_URL", &url)]);
        invite(&server, BO);
        wait_for(cause, || server.log().contains(cause).then_some(()));
        assert_eq!(mailbox.times_heard("AUTH") + mailbox.times_heard("MAIL"), 0);
    }
}

#[test]
fn held_mail_shows_everywhere_and_saying_that_a_game_is_mine_releases_it() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    for _ in 0..21 {
        server.create(json!({"player": {"email": BO}}));
    }
    let list = mailbox.saying(BO, "Confirm my games").my_games_token();
    let own = server.create(json!({"player": {"email": BO}})).white;
    let inviter = invite(&server, BO);
    await_state(&server, &inviter, "held");
    let seat = server.seat(&inviter.white);
    assert!(seat["invitation"]["mail"]["until"].is_string() && seat["invitation"]["token"] == inviter.invitation);
    assert!(server.page(&format!("/g/{}", inviter.white)).text().contains(&inviter.invitation));
    assert!(server.page(&format!("/g/{own}")).text().contains("Email to you is held until"));
    assert!(server.log().contains("a mail is held") && server.run(&["mail", "failed"]).contains("Held: 2."));
    assert_eq!(mailbox.to(BO).len(), 21);

    let home = server.post(&format!("/my-games/{list}/player"), json!({})).token();
    assert!(server.page(&format!("/p/{home}")).text().contains("This game is mine"));
    let tokens: Vec<_> = server.games_of(&home).iter().map(|entry| entry["token"].clone()).collect();
    server.post(&format!("/players/{home}/confirm"), json!({"tokens": tokens})).ok();
    mailbox.saying(BO, "invites");
    assert_eq!(
        (&server.seat(&own)["email_confirmed"], &server.game(&inviter.white)["players"]["black"]["joined"]),
        (&json!(true), &json!(false))
    );
}

#[test]
fn a_clients_share_of_the_servers_cap_holds_for_all_unconfirmed_inboxes_together() {
    let mailbox = Mailbox::start();
    let mut server = Server::mailing(&mailbox, &[("UNCONFIRMED_MAIL_CAP", "7")]);
    let white = invite(&server, BO).white;
    let black = mailbox.saying(BO, "invites").token();
    server.change_seat(&black, json!({})).ok();
    for number in 0..8 {
        invite(&server, &format!("stranger{number}@example.org"));
    }
    mailbox.hear(".", 3);
    server.moves(&white, "e4");
    server.drain_mail(&black);
    assert_eq!((mailbox.times_heard("RCPT TO:<stranger"), mailbox.to(BO).len()), (2, 2));

    server.set("RATE_LIMITS", "off");
    server.restart();
    mailbox.hear("RCPT TO:<stranger", 8);
}

#[test]
fn a_digest_holds_turn_mail_until_the_morning() {
    let mailbox = Mailbox::start();
    let mut server = Server::mailing(&mailbox, &[]);
    let white = invite(&server, BO).white;
    let black = mailbox.saying(BO, "invites").token();
    server.change_seat(&black, json!({"notifications": "digest"})).ok();
    server.moves(&white, "e4");
    // An inbox's mail is looked at in order, so this one arrives after the other was held.
    server.create(json!({"player": {"email": BO}}));
    mailbox.saying(BO, "your link");
    assert_eq!((mailbox.to(BO).len(), &server.seat(&black)["mail"]["state"]), (2, &json!("waiting")));

    server.tamper("UPDATE outbox SET created_at = created_at - 86400000, due_at = due_at - 86400000");
    server.restart();
    mailbox.saying(BO, "1. e4");
}

#[test]
fn a_start_without_the_mail_server_does_not_use_up_the_mail_for_it() {
    let mailbox = Mailbox::start();
    mailbox.on("EHLO", Manner::HangUp);
    let mut server = Server::mailing(&mailbox, &[]);
    let black = server.create(json!({"side": "black", "player": {"email": BO}})).black;
    server.set("SMTP_URL", "");
    server.restart();
    // Each of these makes a seat's waiting mail due, but for mail that is kept.
    server.change_seat(&black, json!({"name": "Bo"})).ok();
    server.run(&["mail", "retry"]);
    let white = server.create(json!({"player": {"email": ADA}})).white;
    // On PostgreSQL even new mail is left for other replicas.
    if server.postgres.is_none() {
        server.drain_mail(&white);
        assert!(server.run_in_vain(&["mail", "show", "--to", BO]).contains("no mail"));
    }
    assert!(server.log().contains("is kept until"));

    mailbox.mend();
    server.set("SMTP_URL", &format!("smtp://{}", mailbox.address));
    server.restart();
    mailbox.saying(BO, "/g/");
}
