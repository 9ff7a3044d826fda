//! The pages, used as a browser without JavaScript uses them.

use serde_json::json;

use crate::harness::{Answer, Server};

/// The value that follows `name="…" value=` on a page.
fn value(page: &str, name: &str) -> String {
    let marker = [format!("name=\"{name}\" value=\""), format!("id=\"{name}\" value=\"")]
        .into_iter()
        .find(|marker| page.contains(marker));
    page.split_once(&marker.unwrap()).unwrap().1.split('"').next().unwrap().to_owned()
}

/// Sends the page's form that goes to `action`, with its hidden fields.
fn submit(server: &Server, page: &str, action: &str, fields: &[(&str, &str)]) -> Answer {
    let form = page.split_once(&format!("action=\"{action}\"")).unwrap().1.split("</form>").next().unwrap();
    let mut body = url::form_urlencoded::Serializer::new(String::new());
    for hidden in ["key", "revision", "side"]
        .into_iter()
        .filter(|name| form.contains(&format!("type=\"hidden\" name=\"{name}\"")))
    {
        body.append_pair(hidden, &value(form, hidden));
    }
    server.request("POST", action, &[], body.extend_pairs(fields).finish().as_bytes())
}

#[track_caller]
fn destination(answer: &Answer) -> String {
    assert_eq!(answer.status, 303, "{}", answer.text());
    answer.header("location").to_owned()
}

/// Opens `path`, and sends its form for `route` twice, as a double click does.
#[track_caller]
fn click(server: &Server, path: &str, action: &str, fields: &[(&str, &str)]) -> String {
    let page = server.page(path).text();
    let [first, second] = [(); 2].map(|()| destination(&submit(server, &page, action, fields)));
    assert_eq!(first, second);
    first
}

#[test]
fn two_people_play_by_forms_and_double_clicks_are_harmless() {
    let server = Server::start();
    let ada = click(
        &server,
        "/",
        "/",
        &[("variant", "xiangqi"), ("side", "white"), ("player.name", "Ada"), ("fen", ""), ("move_limit", "")],
    );
    let invitation = value(&server.page(&ada).text(), "invitation-link").replace(&server.url, "");
    assert!(server.page(&invitation).text().contains("Ada invites you to play Xiangqi as Black."));
    let bo = click(&server, &invitation, &format!("{invitation}/join"), &[("name", "Bo"), ("email", "")]);

    click(&server, &ada, &format!("{ada}/moves"), &[("move", "C2=5"), ("comment", "Good luck"), ("offer_draw", "on")]);
    let page = server.page(&bo).text();
    assert!(
        ["It is your move.", "Last move: 1. C2=5", "Ada offers a draw.", "Good luck"]
            .iter()
            .all(|words| page.contains(words))
    );
    destination(&submit(&server, &page, &format!("{bo}/draw"), &[("action", "decline")]));
    click(&server, &bo, &format!("{bo}/moves"), &[("move", "H8+7")]);
    click(&server, &format!("{bo}/resign"), &format!("{bo}/resign"), &[]);
    assert!(server.page(&ada).text().contains("<h1>You won.</h1>"));
}

#[test]
fn a_refused_form_says_why_and_keeps_what_was_typed() {
    let server = Server::start();
    let start =
        submit(&server, &server.page("/").text(), "/", &[("player.name", "Ada"), ("opponent.email", "bo@example")]);
    assert_eq!((start.status, value(&start.text(), "player.name")), (422, "Ada".into()));
    assert!(start.text().contains("is not an email address") && start.text().contains(r#"type="email" aria-invalid"#));

    let white = format!("/g/{}", server.both().white);
    let moved = submit(
        &server,
        &server.page(&white).text(),
        &format!("{white}/moves"),
        &[("move", "Bc4"), ("comment", "A long letter")],
    );
    assert_eq!((moved.status, value(&moved.text(), "move")), (422, "Bc4".into()));
    assert!(moved.text().contains("blocked by the piece on e2") && moved.text().contains(">A long letter</textarea>"));
}

#[test]
fn a_page_left_open_cannot_play_into_a_later_position() {
    let server = Server::start();
    let tokens = server.both();
    let white = format!("/g/{}", tokens.white);
    let old = server.page(&white).text();
    server.play(&tokens, "e4 e5");
    let late = submit(&server, &old, &format!("{white}/moves"), &[("move", "d4")]);
    assert!(late.status == 409 && late.text().contains("has changed since"));
    assert_eq!(server.game(&tokens.white)["ply"], 2);
}

#[test]
fn settings_are_saved_and_a_link_is_replaced() {
    let server = Server::start();
    let old = format!("/g/{}", server.both().white);
    let seat = format!("{old}/seat");
    let saved =
        click(&server, &seat, &seat, &[("name", "Ada"), ("email", "ada@example.org"), ("notifications", "digest")]);
    assert!(server.page(&saved).text().contains(r#"value="digest" checked"#));
    let new = click(&server, &seat, &format!("{seat}/rotate"), &[]);
    assert_eq!(value(&server.page(&new).text(), "email"), "ada@example.org");
    let dead = server.page(&old);
    assert!(dead.status == 410 && dead.text().contains("has been replaced"));
}

#[test]
fn names_and_comments_stay_text_and_private_things_stay_private() {
    let server = Server::start();
    let evil = r#""><script>alert(1)</script>"#;
    let players = json!({"player": {"name": evil, "email": "ada@example.org"}, "opponent": {"name": evil, "email": "bo@example.org"}});
    let tokens = server.create(players);
    server.act(&tokens.white, "moves", json!({"move": "e4", "comment": evil})).ok();
    for path in [&tokens.white, &format!("{}/seat", tokens.white), &tokens.invitation, &tokens.spectator] {
        let page = server.page(&format!("/g/{path}"));
        assert!(page.text().contains("alert(1)") && !page.text().contains("<script>"));
        assert!(page.header("content-security-policy").starts_with("default-src 'none'"));
        assert_eq!([page.header("referrer-policy"), page.header("cache-control")], ["strict-origin", "no-store"]);
        if !path.starts_with(&tokens.white) {
            assert!(!page.text().contains("@example.org") && !page.text().contains(&tokens.white));
        }
    }
    assert!(!server.page(&format!("/g/{}", tokens.spectator)).text().contains(&tokens.invitation));
}

#[test]
fn a_wrong_address_gets_a_page() {
    let server = Server::start();
    for (path, words) in
        [("/g/cutshort", "copied whole"), ("/mail/cutshort", "copied whole"), ("/nothing", "nothing at this address")]
    {
        let page = server.page(path);
        assert!(
            page.status == 404 && page.header("content-type").starts_with("text/html") && page.text().contains(words),
            "{path}"
        );
    }
    let white = format!("/g/{}", server.both().white);
    assert!(server.page(&format!("{white}?ply=9")).text().contains(&format!("href=\"{white}\">Back to the game")));
    assert!(server.page(&format!("{white}/?with=cut")).text().contains("second half of this link"));
    assert!(server.page("/robots.txt").text().contains("Disallow: /g/\n"));
}

#[test]
fn a_move_is_chosen_by_links_and_only_in_the_position_that_was_shown() {
    let server = Server::start();
    let tokens = server.create(json!({"side": "both", "fen": "4k3/P7/8/8/8/8/8/4K3 w"}));
    let white = format!("/g/{}", tokens.white);
    let shown = |query: &str| server.page(&format!("{white}?{query}")).text();
    assert!(shown("flip=1").contains("?flip=1&#38;at=0&#38;from=a7\""));
    assert!(shown("at=0&from=a7&to=a8").contains("to=a8&#38;piece=n\""));
    let confirming = shown("flip=1&at=0&from=a7&to=a8&piece=r");
    assert_eq!(server.game(&tokens.white)["ply"], 0);
    let played =
        submit(&server, &confirming, &format!("{white}/moves?flip=1"), &[("chosen", &value(&confirming, "chosen"))]);
    assert_eq!(
        (destination(&played), &server.game(&tokens.white)["moves"][0]["uci"]),
        (format!("{white}?flip=1"), &json!("a7a8r"))
    );
    server.play(&tokens, "Ke7");
    assert!(
        !shown("at=0&from=e1&to=e2").contains("id=\"confirm\"")
            && shown("at=2&from=e1&to=e2").contains("id=\"confirm\"")
    );
}

#[test]
fn one_screen_needs_both_links() {
    let server = Server::start();
    let table = click(&server, "/", "/", &[("side", "both")]);
    let (path, query) = table.split_once('?').unwrap();
    for text in ["e4", "e5"] {
        click(&server, &table, &format!("{path}/moves?{query}"), &[("move", text)]);
    }
    server.moves(&path[3..], "Nf3");
    let stranger = server.both().black;
    for query in [String::new(), format!("?with={stranger}")] {
        assert!(!server.page(&format!("{path}{query}")).text().contains("/moves"));
    }
    click(&server, &format!("{path}/draw?{query}"), &format!("{path}/draw?{query}"), &[("action", "offer")]);
    assert_eq!(server.game(&path[3..])["reason"], "agreement");
}

#[test]
fn a_message_is_given_back_even_by_a_dead_link() {
    let server = Server::start();
    let white = server.both().white;
    let page = server.page(&format!("/g/{white}")).text();
    server.act(&white, "seat/rotate", json!({})).ok();
    let late = submit(&server, &page, &format!("/g/{white}/moves"), &[("move", "e4"), ("comment", "A long letter")]);
    assert!(late.status == 410 && late.text().contains(">A long letter</textarea>"));
}

#[test]
fn the_language_comes_from_the_seat_the_cookie_or_the_browser() {
    let server = Server::start();
    let language = |path: &str, headers: &[(&str, &str)]| {
        server.request("GET", path, headers, b"").text().split('"').nth(1).unwrap().to_owned()
    };
    let taiwan = ("Accept-Language", "de, zh-TW;q=0.9, en;q=0.8");
    assert_eq!([language("/", &[]), language("/", &[taiwan])], ["en", "zh-Hant"]);

    let tokens = server.create(json!({"variant": "xiangqi", "opponent": {"language": "zh-Hans"}}));
    assert_eq!(language(&format!("/g/{}", tokens.invitation), &[taiwan]), "zh-Hans");
    let white = format!("/g/{}", tokens.white);
    let saved = server.request(
        "POST",
        &format!("{white}/preferences"),
        &[],
        b"language=zh-Hans&colours=<b>&back=//evil.example",
    );
    let cookie = saved.header("set-cookie").split(';').next().unwrap();
    assert!(destination(&saved) == "/?saved" && cookie.contains("colours=brown"));
    assert_eq!([language("/", &[taiwan, ("Cookie", cookie)]), language(&white, &[taiwan])], ["zh-Hans", "zh-Hans"]);

    assert_eq!(
        server.act(&tokens.white, "moves", json!({"move": "h0f1"})).refused(422, "illegal-move"),
        "红方三路底线上的棋子蹩住了马腿。"
    );
    let asked = server.request("GET", "/api/v1/position?variant=xiangqi&moves=h0f1", &[taiwan], b"");
    assert!(asked.refused(422, "illegal-move").contains("馬腿"));
}

#[test]
fn only_shared_links_have_a_preview() {
    let server = Server::start();
    let tokens = server.create(json!({}));
    let page = server.page(&format!("/g/{}", tokens.spectator)).text();
    let picture =
        page.split_once("og:image\" content=\"").unwrap().1.split('"').next().unwrap().replace(&server.url, "");
    assert!(server.page(&picture).body.starts_with(b"\x89PNG"));
    assert!(!server.page(&format!("/g/{}", tokens.white)).text().contains("og:image"));
}

#[test]
fn a_line_for_the_opponent_comes_only_where_no_mail_does() {
    let mailbox = crate::harness::Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let after_moving = |body| {
        let white = server.create(body).white;
        server.moves(&white, "e4");
        server.page(&format!("/g/{white}")).text()
    };
    let inviting = after_moving(json!({}));
    assert!(inviting.contains("with%201%2E%20e4"));
    assert!(!inviting.contains("id=\"relay\""), "the invitation's card is enough");
    let game = server.create(json!({}));
    server.act(&game.invitation, "join", json!({})).ok();
    server.moves(&game.white, "e4");
    assert!(server.page(&format!("/g/{}", game.white)).text().contains("I played 1. e4 – your move!"));
    assert!(!after_moving(json!({"opponent": {"email": "bo@example.org"}})).contains("id=\"relay\""));
}

#[test]
fn the_analysis_board_and_the_editor_keep_their_state_in_the_address() {
    let server = Server::start();
    assert_eq!(
        destination(&server.page("/analysis?moves=e4,e5,Nf3&ply=1&play=c5")),
        "/analysis?variant=chess&moves=e2e4,c7c5&tree=e2e4,e7e5(c7c5)g1f3"
    );
    assert_eq!(
        destination(&server.page("/analysis?moves=e4,e5,Nf3&ply=1&from=e7&to=e5")),
        "/analysis?variant=chess&moves=e2e4,e7e5,g1f3&ply=2"
    );
    let wrong = server.page("/analysis?play=Bc4&caption=%3Cb%3EMate");
    assert!(wrong.status == 422 && value(&wrong.text(), "play") == "Bc4" && wrong.text().contains("&#60;b&#62;Mate"));

    let editor = server.page("/editor?fen=4k3/8/8/8/8/8/8/4K2R+w+K&brush=remove").text();
    assert!(editor.contains("fen=4k3/8/8/8/8/8/8/4K3+w+-+-+0+1") && editor.contains("Start a game from here"));
    assert!(
        server
            .page("/editor?variant=xiangqi&fen=4k4/9/9/9/9/9/9/9/9/4K4")
            .text()
            .contains("The generals face each other")
    );
    assert!(
        server
            .page("/editor?variant=three-check&fen=4k3/8/8/8/8/8/8/4K3+w+-+-+2%2B3+0+9")
            .text()
            .contains("4K3+w+-+-+2%2B3+0+1")
    );
    let by_file = server.page("/editor?variant=chess960&fen=4k3/8/8/8/8/8/8/RR2K3+w+B&turn=black&castle-B=on");
    assert!(destination(&by_file).ends_with("RR2K3+b+B+-+0+1"));
    let mistyped = server.page("/editor?fen=4k3/8&before=4k3/8/8/8/8/8/8/4K3");
    assert!(
        mistyped.status == 422
            && mistyped.text().contains("e1, White king")
            && !mistyped.text().contains("White rook\">")
    );
}

#[test]
fn a_typed_move_waits_for_confirmation_with_its_message() {
    let server = Server::start();
    let tokens = server.both();
    let moves = format!("/g/{}/moves", tokens.white);
    let post =
        |form: &str| server.request("POST", &moves, &[], format!("revision=1&ask=1&comment=Hello&{form}").as_bytes());
    let asked = post("move=Ng1-f3").text();
    assert!(
        asked.contains("Not sent yet") && asked.contains(">Hello</textarea>") && server.game(&tokens.white)["ply"] == 0
    );
    assert_eq!(post("move=Nf4").status, 422);
    assert_eq!(post(&format!("move=&chosen={}", value(&asked, "chosen"))).status, 303);
    assert_eq!(server.game(&tokens.white)["moves"][0]["comment"], "Hello");
}

#[test]
fn every_lesson_shows_where_its_piece_can_go() {
    let server = Server::start();
    for (variant, pieces) in [("chess", "PRBQNK"), ("xiangqi", "RHCPEAK")] {
        for piece in pieces.chars() {
            let page = server.page(&format!("/learn?variant={variant}&piece={piece}")).text();
            assert!(page.contains(&format!(">{piece}</a><i")) && page.contains(" target"), "{variant} {piece}");
        }
    }
}

#[test]
fn a_note_is_for_the_invited_and_not_for_spectators() {
    let server = Server::start();
    let tokens = server.create(json!({"note": "As <promised>"}));
    server.act(&tokens.white, "messages", json!({"text": "Later words"})).ok();
    let [invited, watching] =
        [tokens.invitation, tokens.spectator].map(|token| server.page(&format!("/g/{token}")).text());
    assert!(
        invited.contains("As &#60;promised&#62;") && !invited.contains("Later words") && !watching.contains("promised")
    );
}
