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
    for hidden in
        ["key", "revision"].into_iter().filter(|name| form.contains(&format!("type=\"hidden\" name=\"{name}\"")))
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
    assert!(server.page(&ada).text().contains("<h1>Red wins: Black resigned.</h1>"));
}

#[test]
fn a_refused_form_says_why_and_keeps_what_was_typed() {
    let server = Server::start();
    let start =
        submit(&server, &server.page("/").text(), "/", &[("player.name", "Ada"), ("opponent.email", "bo@example")]);
    assert_eq!((start.status, value(&start.text(), "player.name")), (422, "Ada".into()));
    assert!(start.text().contains("is not an e-mail address") && start.text().contains(r#"type="email" aria-invalid"#));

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
        assert!(page.text().contains("alert(1)") && !page.text().contains("<script"));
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
    assert!(server.page("/robots.txt").text().contains("Disallow: /g/\n"));
}
