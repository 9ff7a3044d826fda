mod asking;
mod delays;

use super::*;
use crate::access::links::ReplyAddress;
use crate::app::games::seats;
use crate::app::tests::{ADA, BO, CLIENT, World, terms};
use crate::domain::address::Address;
use crate::domain::game::{Action, Consent, TimeControl, TurnId};
use crate::rules::Side;

const GRANT: ReplyGrant = ReplyGrant { game: 7, side: Side::Black, turn: TurnId([1; 5]) };

fn incoming(message: &[u8]) -> Incoming {
    let signer = Signer::new("a secret");
    read(
        &signer,
        &[format!("To: play+{}@example.org\r\n", signer.sign_reply(GRANT)).as_bytes(), message].concat(),
        true,
    )
}

fn new_text(message: impl AsRef<[u8]>) -> String {
    let Incoming::Reply(GRANT, _, Ok(typed)) = incoming(message.as_ref()) else { panic!("no reply") };
    typed.lines.join("\n")
}

#[test]
fn new_text_is_found_around_every_kind_of_quote() {
    for body in [
        "e5\n\nOn Mon, 4 Jan 2027 at 09:12, Penpawn <\nchess@example.org> wrote:\n\n> resign\n",
        "e5\nAm 04.01.2027 um 09:12 schrieb Penpawn:\n> resign",
        "Le 4 janv. 2027, Penpawn a écrit :\n> resign\n>\n\ne5\n\n-- \nBo\nresign",
        "e5\n\nSent from my phone\n\n-------- Ursprüngliche Nachricht --------\nresign",
        "e5\n\n*From:* Penpawn\n*Sent:* Monday\n\nresign",
        "e5\n\nFeladó: Penpawn <chess@example.org>\nTárgy: Chess\n\nresign",
        "e5\n\n发自我的iPhone\n\n在 2027-01-04 09:12:00，\"Penpawn\" <chess@example.org> 写道：\nresign",
        "e5\n    On Monday, January 4, 2027, Penpawn wrote:  \n\nresign",
        "> Ada says: this line is so long that the mail program broke it before\nresign\n> and went on\ne5",
        "e5Sent from my Galaxy\n-------- Original message --------From: Penpawn <chess@example.org> resign",
        "e5Get Outlook for Android",
        "e5\niPhoneから送信",
        "e5\nSkickat från min iPhone",
        "e5Wysłano z telefonu Galaxy",
        "e5Galaxyから送信",
        "e5发自我的华为手机",
        "e5 Sent from my Verizon, Samsung Galaxy smartphone",
        "e5\nTélécharger Outlook pour iOS<https://example.org/o>",
        "e5\n\n*-- *\n*Bo*",
        "e5\r\r________________________________\rresign",
    ] {
        assert_eq!(new_text(format!("\r\n{body}")), "e5", "{body:?}");
    }
    for html in [
        "<style>p{}</style><p>&#101;5&nbsp;</p><div class=gmail_quote>On 4 Jan 2027, P wrote:<blockquote>resign<blockquote>x</blockquote>resign</blockquote></div>",
        "<blockquote type=cite><p>resign</blockquote><div><b>e</b>5<s> c5</s></div><div class='gmail_signature'>resign</div>",
        "<style>.old { text-decoration: line-through }</style><p class=old>c5</p><div style='display: none'><div>d5</div>d6</div>e5",
        "<div>e5</div><hr><div id=divRplyFwdMsg><b>From:</b> P</div><p>resign</p><!-- resign -->",
    ] {
        assert_eq!(new_text(format!("Content-Type: text/html\r\n\r\n{html}")), "e5", "{html}");
    }
}

#[test]
fn a_persons_words_are_not_taken_for_a_phones() {
    for body in [
        "e5\nSent from my iPhone by mistake",
        "e5\nSent from the wrong game",
        "e5, said my iPhone",
        "e5\n来自错误的对局",
    ] {
        assert_eq!(new_text(format!("\r\n{body}")), body);
    }
    assert_eq!(new_text("\r\ne5\n-- \nBo\nP.S. I offer a draw"), "e5\nP.S. I offer a draw");
    assert_eq!(new_text("Content-Type: text/html\r\n\r\n<img alt=♞>f6<img alt=logo>"), "♞f6");
}

#[test]
fn any_charset_and_encoding_is_read_and_attachments_are_not() {
    for (charset, encoding) in
        [("gb2312", encoding_rs::GBK), ("big5", encoding_rs::BIG5), ("iso-2022-jp", encoding_rs::ISO_2022_JP)]
    {
        let body = data_encoding::BASE64.encode(&encoding.encode("馬８進７").0);
        assert_eq!(
            new_text(format!(
                "Content-Type: text/plain; charset={charset}\nContent-Transfer-Encoding: base64\n\n{body}\n"
            )),
            "馬８進７"
        );
    }
    assert_eq!(new_text("Content-Transfer-Encoding: base64\n\nTy1PLU8\n"), "O-O-O");
    let struck = "Content-Type: multipart/alternative; boundary=b\n\n--b\n\nd5\nTonight\n\
        --b\nContent-Type: text/html\n\n<p><s>d5</s><p>Tonight\n--b--\n";
    assert_eq!(new_text(struck), "Tonight");
    let flowed = "Content-Type: text/plain; format=flowed\n\nYou may hope all you like. I would \nresign";
    assert_eq!(new_text(flowed), "You may hope all you like. I would resign");
    let mixed = "Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: message/rfc822\n\nTo: x\n\nresign\n\
        --b\nContent-Disposition: attachment\n\nresign\n--b\n\ne5\n--b--\n";
    assert_eq!(new_text(mixed), "e5");
}

#[test]
fn nesting_is_bounded_however_it_is_written() {
    let nested = |depth| {
        (0..depth).map(|n| format!("Content-Type: multipart/mixed; boundary=b{n}\n\n--b{n}\n")).collect::<String>()
            + "\ne5"
    };
    assert_eq!(new_text(nested(20)), "e5");
    let enclosed = "Content-Type: message/rfc822\n\n".repeat(100_000);
    for message in [nested(21), enclosed.clone()] {
        assert!(matches!(incoming(message.as_bytes()), Incoming::Reply(_, _, Err(_))));
    }
    let hidden = format!(
        "Content-Type: message/rfc822\nContent-Transfer-Encoding: base64\n\n{}",
        data_encoding::BASE64_MIME.encode(enclosed.as_bytes())
    );
    assert_eq!(new_text(hidden), "");
}

#[test]
fn machines_are_told_from_people() {
    for header in [
        "Auto-Submitted: auto-replied",
        "Return-Path: <>",
        "X-Apple-Action: VACATION",
        "Subject: =?utf-8?q?Automatic_reply=3A?= Chess",
        "Precedence: bulk",
    ] {
        assert_eq!(incoming(format!("{header}\n\ne5").as_bytes()), Incoming::Noise, "{header}");
    }
    for header in [
        "Auto-Submitted: no",
        "X-Auto-Response-Suppress: OOF, AutoReply",
        "Subject: Re: Chess with Out of office",
        "From: postmaster@example.org\nSubject: Re: Chess",
    ] {
        assert_eq!(new_text(format!("{header}\n\ne5")), "e5");
    }
    for body in [
        &b"\n"[..],
        b"\nSay: hi",
        b"Content-Type: text/html\n\n<p>e4, offer draw",
        b"Content-Type: multipart/x; boundary=\"\"\n\n--\n\xff",
    ] {
        crate::fuzz::reply(body);
    }
}

async fn world() -> World {
    let mut world = World::new().await;
    let mailbox = Address::parse("play@example.org").unwrap().unwrap();
    std::sync::Arc::get_mut(&mut world.app).unwrap().links.replies = Some(ReplyAddress { mailbox, takes_tags: true });
    world
}

fn header(raw: &[u8], name: &str) -> String {
    header_texts(&MessageParser::default().parse_headers(raw).unwrap(), name).next().unwrap().to_owned()
}

fn reply_to(mail: &[u8], text: &str) -> Vec<u8> {
    format!(
        "To: {}\r\nMessage-ID: <{}@example.org>\r\n\r\n{text}\r\n",
        header(mail, "Reply-To").to_uppercase(),
        uuid::Uuid::new_v4()
    )
    .into_bytes()
}

async fn send(world: &World, raw: &[u8]) {
    assert_eq!(receive(&world.app, raw.to_vec(), true).await, Ok(Handled::Done));
}

#[tokio::test]
async fn a_reply_plays_once_and_only_for_its_own_turn() {
    let world = world().await;
    let table = world.start(None, "").await;
    world.play(table, "e4").await;
    let turn = world.raw_mail(BO).await.remove(0);
    assert_eq!(receive(&world.app, turn.clone(), true).await, Ok(Handled::NotOurs));
    let offer = reply_to(&turn, "offer draw");
    send(&world, &offer).await;
    send(&world, &reply_to(&world.raw_mail(ADA).await[0], "decline")).await;
    send(&world, &offer).await;
    assert_eq!(world.game(table).await.draw_offer, None);
    assert_eq!(world.headlines(BO).await, ["Ada has declined your offer of a draw."]);

    // With no tag in the address.
    send(
        &world,
        format!(
            "From x  Mon\nTo: play@example.org\nIn-Reply-To: {}\n\ne5 Good luck\nBo Li\n-- \n+44 113 496 0000",
            header(&turn, "Message-ID")
        )
        .as_bytes(),
    )
    .await;
    let game = world.game(table).await;
    assert_eq!((game.ply(), game.messages[0].text.as_str()), (2, "Good luck"));
    assert!(game.seat(Side::Black).place.is_confirmed() && world.mail(BO).await.is_empty());

    world.act(table.black, Action::Takeback(Consent::Offer)).await.unwrap();
    send(&world, &reply_to(world.raw_mail(ADA).await.last().unwrap(), "accept")).await;
    let again = world.raw_mail(BO).await.remove(0);
    send(&world, &reply_to(&turn, "e5")).await;
    let answer = world.mail(BO).await.concat();
    assert!(answer.contains("out of date") && answer.contains("Legal moves: Na6, Nc6"), "{answer}");
    seats::rotate(&world.app, CLIENT, table.black, None, None).await.unwrap();
    send(&world, &reply_to(&again, "resign")).await;
    let game = world.game(table).await;
    assert_eq!((game.ply(), game.end), (1, None));
}

#[tokio::test]
async fn an_unmarked_copy_of_our_mail_never_speaks_for_its_reader() {
    let world = world().await;
    let table = world.start(None, "e4 e5").await;
    let order = crate::domain::game::MoveOrder {
        comment: crate::domain::names::Comment::parse("x\n\nresign\n\nx").unwrap(),
        ..crate::domain::game::tests::order("d4")
    };
    world.act(table.white, Action::Move(order)).await.unwrap();
    let turn = world.raw_mail(BO).await.remove(0);
    let copy = MessageParser::default().parse(&turn).unwrap().body_text(0).unwrap().replace("| ", "");
    send(&world, &reply_to(&turn, &format!("Thanks\n\n{copy}"))).await;
    send(&world, &reply_to(&turn, &format!("exd4\n\n{copy}"))).await;
    send(&world, &reply_to(world.raw_mail(BO).await.last().unwrap(), &format!("yes\n\n{copy}"))).await;
    let game = world.game(table).await;
    assert_eq!((game.ply(), game.end, game.messages.len()), (4, None, 1));
}

#[tokio::test]
async fn answers_are_capped_and_marked_as_automatic() {
    let world = world().await;
    world.play(world.start(None, "").await, "e4").await;
    let (turn, mut answers) = (world.raw_mail(BO).await.remove(0), Vec::new());
    for _ in 0..15 {
        send(&world, &reply_to(&turn, "I am a robot that answers everything")).await;
        answers.extend(world.raw_mail(BO).await);
    }
    assert_eq!((answers.len(), header(&answers[0], "Auto-Submitted").as_str()), (10, "auto-replied"));
}

#[tokio::test]
async fn a_hard_bounce_stops_the_seats_mail_and_a_delay_does_not() {
    let world = world().await;
    let table = world.start(None, "").await;
    world.play(table, "e4").await;
    let turn = String::from_utf8(world.raw_mail(BO).await.remove(0)).unwrap();
    for (action, status, state) in
        [("delayed", "4.4.1", "Ok"), ("failed", "5.4.5", "Waiting"), ("failed", "5.1.1", "Refused")]
    {
        let report = format!(
            "From: MAILER-DAEMON@example.org\nTo: chess@example.org\nContent-Type: multipart/report; boundary=r\n\n--r\n\
            Content-Type: message/delivery-status\n\nAction: {action}\nStatus: {status}\nDiagnostic-Code: smtp; No such user\n--r\n\
            Content-Type: message/rfc822\n\n{turn}\n--r--\n"
        );
        send(&world, report.as_bytes()).await;
        assert_eq!(format!("{:?}", seats::report(&world.app, table.black).await.unwrap().mail.state), state);
    }
    world.play(table, "e5 d4").await;
    assert!(world.mail(BO).await.is_empty());
}

#[tokio::test]
async fn a_sending_limit_brings_the_mail_again_and_a_policy_bounce_stops_nothing() {
    let world = world().await;
    let table = world.start(None, "e4 e5").await;
    world.play(table, "a3").await;
    let id = header(&world.raw_mail(BO).await[0], "Message-ID");
    let notice =
        |text| format!("From: mailer-daemon@example.org\nIn-Reply-To: {id}\nX-Failed-Recipients: {BO}\n\n{text}\n");
    send(&world, notice("You have reached a limit for sending mail. Your message was not sent.").as_bytes()).await;
    assert!(world.mail(BO).await.is_empty());
    world.pass(3600).await;
    assert_eq!(world.headlines(BO).await, ["Your move: Ada played 2. a3"]);
    send(&world, notice("550 5.7.26 Unauthenticated sender").as_bytes()).await;
    world.play(table, "a6 d4").await;
    assert_eq!(world.headlines(BO).await, ["Your move: Ada played 3. d4"]);
}

#[tokio::test]
async fn only_a_yes_to_the_latest_question_plays_its_proposal() {
    let world = world().await;
    let table = world.start(None, "").await;
    world.play(table, "e4").await;
    let turn = world.raw_mail(BO).await.remove(0);
    send(&world, &reply_to(&turn, "e5?")).await;
    let first = world.raw_mail(BO).await.remove(0);
    send(&world, &reply_to(&turn, "c6 with the knight")).await;
    let second = world.raw_mail(BO).await.remove(0);
    let text = MessageParser::default().parse(&second).unwrap().body_text(0).unwrap().into_owned();
    assert!(
        text.starts_with("Reply “yes”, or press the button, to play 1... Nc6") && text.contains("?at=1&from=b8&to=c6"),
        "{text}"
    );

    send(&world, &reply_to(&first, "yes")).await;
    send(&world, &reply_to(&turn, "Yes")).await;
    assert!(
        world
            .mail(BO)
            .await
            .concat()
            .contains("has not been carried out yet. Reply “yes”, or press the button, to play 1... Nc6")
    );
    assert_eq!((world.game(table).await.ply(), world.mail(ADA).await.len()), (1, 0));
    let world = world.restart_after(1).await;
    send(&world, &reply_to(&second, "Yes please.\n\nBo")).await;
    assert_eq!(&*world.game(table).await.history.plies()[1].notation, "Nc6");
}

#[tokio::test]
async fn a_mailbox_that_cannot_be_read_gives_clocks_grace_for_three_days() {
    let world = world().await;
    let table = world.start(terms(TimeControl::PerMove { seconds: 86_400 }), "e4 e5").await;
    replies::note_mailbox(&world.app, false);
    world.pass(2 * 86_400).await;
    assert_eq!(world.game(table).await.end, None);
    world.pass(4 * 86_400).await;
    assert!(world.game(table).await.end.is_some());
}
