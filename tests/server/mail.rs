//! What mail says, and to whom.

use mail_parser::MimeHeaders;
use serde_json::{Value, json};

use crate::harness::{ADA, BO, Mail, Mailbox, Server, command, wait_for};

fn ada_invites_bo(variant: &str) -> Value {
    json!({"variant": variant, "player": {"name": "Ada", "email": ADA}, "opponent": {"name": "Bo", "email": BO}})
}

fn without_tokens(mail: &Mail) -> String {
    let text = mail.text().replace(&mail.stop_path(), "/mail/TOKEN");
    let report = text.split_once("/not-for-me/").and_then(|(_, rest)| rest.lines().next());
    let text = report.map_or(text.clone(), |token| text.replace(token, "TOKEN"));
    if text.contains("/g/") { text.replace(&mail.token(), "TOKEN") } else { text }
}

/// Each move is made through the link in the latest mail, and the server is killed on the way.
fn play_by_mail(variant: &str, moves: &str, ending: &str) {
    let mailbox = Mailbox::start();
    let mut server = Server::mailing(&mailbox, &[]);
    let tokens = server.create(ada_invites_bo(variant));
    assert!(tokens.black.is_empty() && tokens.invitation.is_empty());
    let firsts = [mailbox.saying(ADA, "Here is your link"), mailbox.saying(BO, "Ada invites you")];
    let mut latest = firsts[0].clone();
    for (ply, text) in moves.split(' ').enumerate() {
        server.moves(&latest.token(), text);
        if ply == 1 {
            server.restart();
        }
        let dots = if ply % 2 == 0 { "." } else { "..." };
        latest = mailbox.saying([BO, ADA][ply % 2], &format!("{}{dots} {text}\n", ply / 2 + 1));
    }
    for first in firsts {
        mailbox.saying(&first.to, ending);
        for later in mailbox.to(&first.to).iter().filter(|mail| mail.header("Message-ID") != first.header("Message-ID"))
        {
            assert_eq!(later.header("In-Reply-To"), first.header("Message-ID"));
            let result = ["You won", "You lost"].into_iter().find(|result| later.text().starts_with(result));
            let prefix = result.map(|result| format!("{result}: ")).unwrap_or_default();
            assert_eq!(later.header("Subject"), prefix + &first.header("Subject"));
            let pgn = later.parsed().attachments().any(|part| part.is_content_type("application", "x-chess-pgn"));
            assert_eq!(pgn, result.is_some());
        }
    }
}

#[test]
fn chess_is_played_to_mate_by_mail() {
    play_by_mail("chess", "f3 e5 g4 Qh4#", "Black wins by checkmate.");
}

#[test]
fn xiangqi_is_played_to_mate_by_mail() {
    play_by_mail("xiangqi", "C2=5 P1+1 C5+4 P9+1 C8+2 P3+1 C8=5", "Red wins by checkmate.");
}

#[test]
fn each_kind_of_mail_reads_well() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let white = server.create(ada_invites_bo("chess")).white;
    let mut mails = vec![mailbox.saying(ADA, "your link"), mailbox.saying(BO, "invites")];
    let black = mails[1].token();
    server.act(&white, "moves", json!({"move": "e4", "comment": "Not for a stranger"})).ok();
    mails.push(mailbox.saying(BO, "1. e4"));
    server.moves(&black, "f5");
    server.act(&white, "moves", json!({"move": "Qh5", "comment": "Check!\n.\n<b>Draw?</b>", "offer_draw": true})).ok();
    mails.push(mailbox.saying(BO, "2. Qh5+"));
    assert!(mails[3].html().contains("&#60;b&#62;Draw?"));
    server.moves(&black, "g6");
    server.act(&white, "draw", json!({"action": "offer"})).ok();
    mails.push(mailbox.saying(BO, "Ada offers a draw.\n\nOpen the game"));
    server.act(&white, "resign", json!({})).ok();
    mails.push(mailbox.saying(BO, "resigned"));
    server.change_seat(&black, json!({"email": null})).ok();
    mails.push(mailbox.saying(BO, "no longer writes"));
    insta::assert_snapshot!(mails.iter().map(without_tokens).collect::<Vec<_>>().join("\n========\n\n"));
}

#[test]
fn each_seat_gets_mail_in_its_own_language() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let players = json!({"variant": "xiangqi", "player": {"name": "Ada", "email": ADA}, "opponent": {"email": BO, "language": "zh-TW"}});
    server.moves(&server.create(players).white, "H2+3");
    let mail = mailbox.saying(BO, "Ada走了 1. 馬二進三 (H2+3)");
    assert!(
        mail.parsed().subject().unwrap().starts_with("與Ada的象棋對局") && mail.html().contains("lang=\"zh-Hant\"")
    );
    server.moves(&mail.token(), "馬8進7");
    mailbox.saying(ADA, "Black played 1... H8+7\n");
}

#[test]
fn mail_tells_of_a_declined_draw_and_a_gift_in_the_readers_time_zone() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let clock = json!({"kind": "per-move", "seconds": 86_400});
    let white =
        server.create(json!({"player": {"name": "Ada"}, "opponent": {"email": BO}, "time_control": clock})).white;
    let black = mailbox.saying(BO, "invites").token();
    server.change_seat(&black, json!({"time_zone": "Mars/Olympus"})).refused(422, "invalid-field");
    server.moves(&white, "e4");
    server.request("POST", &format!("/g/{black}/moves"), &[], b"move=e5&offer_draw=on&time_zone=Asia%2FTokyo");
    server.moves(&white, "Nf3");
    let turn = mailbox.saying(BO, "2. Nf3").text();
    assert!(
        turn.contains("Ada has declined your offer of a draw.")
            && turn.contains(" JST.")
            && turn.contains("Make move 2:"),
        "{turn}"
    );
    server.act(&white, "clock", json!({"action": "give", "seconds": 7200})).ok();
    mailbox.saying(BO, "Ada has given you 2 hours more.");
}

#[test]
fn a_mail_has_its_picture_and_its_headers() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    server.create(ada_invites_bo("xiangqi"));
    let mail = mailbox.saying(BO, "invites");
    let message = mail.parsed();
    let picture = message.parts.iter().find(|part| part.is_content_type("image", "png")).unwrap();
    assert!(mail.html().contains(&format!("src=\"cid:{}\"", picture.content_id().unwrap())));
    // The same board as the API's, with only the reader's coordinates.
    let with_all = server.get(&format!("/games/{}/board.png?side=black", mail.token())).body;
    assert!(picture.contents()[..20] == with_all[..20] && picture.contents() != with_all);
    assert_eq!(mail.header("List-Unsubscribe"), format!("<https://chess.example.org{}>", mail.stop_path()));
    assert_eq!(mail.header("List-Unsubscribe-Post"), "List-Unsubscribe=One-Click");
    assert_eq!([mail.header("Auto-Submitted"), mail.header("From")], ["auto-generated", "Penpawn <chess@example.org>"]);
    assert!(mail.raw.is_ascii() && mail.raw.split(|&byte| byte == b'\n').all(|line| line.len() < 998));
}

#[test]
fn a_name_stays_inert_text_in_headers_and_bodies() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    server.create(json!({"player": {"email": BO}}));
    server.home_at(&mailbox, BO);
    let name = "許 <a href=\"https://evil.example\">, =?utf-8?q?x?=";
    server.create(json!({"player": {"name": name}, "opponent": {"email": BO}}));
    let mail = mailbox.saying(BO, "invites");
    let subject = mail.parsed().subject().unwrap().to_owned();
    assert!(
        subject.starts_with("Chess with 許 <a href=\"https[:]//evil[.]example\">, = ?utf-8?q?x?= (game"),
        "{subject}"
    );
    assert!(!mail.text().contains("evil.example") && !mail.html().contains("<a href=\"https["));
}

#[test]
fn opening_links_changes_nothing_and_a_write_confirms_the_address() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let white = server.create(ada_invites_bo("chess")).white;
    let mail = mailbox.saying(BO, "invites");
    let black = mail.token();
    for method in ["GET", "HEAD"] {
        for path in [format!("/g/{black}"), mail.stop_path()] {
            assert_eq!(server.request(method, &path, &[], b"").status, 200);
        }
    }
    let seat = server.seat(&black);
    assert_eq!((&seat["email_confirmed"], &seat["notifications"]), (&json!(false), &json!("every-move")));
    assert_eq!(server.moves(&white, "e4")["players"]["black"]["joined"], false);
    assert_eq!(server.moves(&black, "e5")["players"]["black"]["joined"], true);
    assert_eq!([&white, &black].map(|token| server.seat(token)["email_confirmed"] == true), [false, true]);
    server.act(&white, "invitation", json!({})).refused(409, "seat-taken");
}

#[test]
fn a_new_address_kills_the_links_that_went_to_the_old() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    server.create(ada_invites_bo("chess"));
    let old = mailbox.saying(BO, "invites").token();
    let seat = server.change_seat(&old, json!({"email": "cy@example.org"})).ok();
    server.get(&format!("/games/{old}")).refused(410, "link-revoked");
    for token in [seat["token"].as_str().unwrap(), &mailbox.saying("cy@example.org", "your link").token()] {
        assert_eq!(server.game(token)["you"], "black");
    }
    let farewell = mailbox.saying(BO, "no longer writes").text();
    assert!(!farewell.contains("/g/") && !farewell.contains("cy@"));
}

#[test]
fn one_click_stops_a_games_mail_and_the_page_undoes_it() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let white = server.create(ada_invites_bo("chess")).white;
    let mail = mailbox.saying(BO, "invites");
    let (black, stop) = (mail.token(), mail.stop_path());
    let multipart = b"--x\r\nContent-Disposition: form-data; name=\"List-Unsubscribe\"\r\n\r\nOne-Click\r\n--x--\r\n";
    assert_eq!(
        server.request("POST", &stop, &[("Content-Type", "multipart/form-data; boundary=x")], multipart).status,
        200
    );
    let seat = server.seat(&black);
    assert_eq!((&seat["mail"]["state"], &seat["email_confirmed"]), (&json!("off"), &json!(false)));
    server.get(&stop.replace("/mail/", "/games/")).refused(404, "not-found");

    assert_eq!(server.moves(&white, "e4")["players"]["black"]["joined"], false);
    server.moves(&black, "e5");
    server.request("POST", &format!("{stop}/choice"), &[], b"choice=resume-game");
    server.moves(&white, "Nf3");
    mailbox.saying(BO, "2. Nf3");
    assert_eq!(mailbox.to(BO).len(), 2);
}

#[test]
fn the_sender_cannot_undo_a_strangers_unsubscribing() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let white = server.create(ada_invites_bo("chess")).white;
    server.request("POST", &mailbox.saying(BO, "invites").stop_path(), &[], b"List-Unsubscribe=One-Click");
    server.act(&white, "invitation", json!({"email": "Bo+again@example.org"})).ok();
    server.change_seat(&white, json!({"email": BO, "notifications": "every-move"})).ok();
    server.act(&white, "resign", json!({})).ok();
    // An inbox's mail goes in order, so anything from above would come before this.
    server.create(json!({"variant": "xiangqi", "player": {"email": BO}}));
    mailbox.saying(BO, "your Xiangqi game");
    assert_eq!(mailbox.times_heard("RCPT TO:<bo") + mailbox.times_heard("RCPT TO:<Bo"), 2);
}

#[test]
fn an_address_can_stop_all_mail_without_anybody_learning_it() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    server.create(ada_invites_bo("chess"));
    let mail = mailbox.saying(BO, "invites");
    let choose = |choice: &str| server.request("POST", &format!("{}/choice", mail.stop_path()), &[], choice.as_bytes());
    assert!(choose("choice=stop-all").text().contains("sends no email to your address"));
    assert_eq!(server.seat(&mail.token())["mail"]["state"], "ok");

    let alias = "Bo+other@example.org";
    let prying = server.create(json!({"player": {"email": alias}})).white;
    server.drain_mail(&prying);
    assert_eq!((&server.seat(&prying)["mail"]["state"], mailbox.to(alias).len()), (&json!("ok"), 0));
    choose("choice=resume-all");
    server.act(&prying, "resign", json!({})).ok();
    mailbox.saying(alias, "resigned");
}

#[test]
fn without_smtp_mail_goes_to_files_and_everything_says_so() {
    let server = Server::start();
    let show = || command(server.home.path()).args(["mail", "show", "--to", BO]).output().unwrap();
    assert!(String::from_utf8(show().stderr).unwrap().contains("there is no mail"));
    let made = server.post("/games", ada_invites_bo("chess")).ok();
    let white = made["tokens"]["white"].as_str().unwrap();
    for said in [
        made["warnings"].to_string(),
        server.seat(white).to_string(),
        server.page("/").text(),
        server.page(&format!("/g/{white}/seat")).text(),
    ] {
        assert!(said.contains("This server sends no email"), "{said}");
    }
    assert!(server.log().contains("no mail is sent") && made["tokens"]["invitation"].is_string());
    let shown =
        String::from_utf8(wait_for("mail file", || Some(show()).filter(|output| output.status.success())).stdout)
            .unwrap();
    assert!(
        shown.starts_with("To: bo@example.org\n")
            && shown.contains("Ada invites you")
            && shown.contains("1  R  N  B  K"),
        "{shown}"
    );
}
