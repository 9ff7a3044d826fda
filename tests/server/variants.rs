//! Described games through the API, the pages and the mail. Their rules are tested beside their code.

use serde_json::{Value, json};

use crate::harness::{ADA, Answer, BO, Browser, Mailbox, Server, wait_for};

const CAMELS: &str = "[<b>Camels</b> at evil.example:chess]\r\ncustomPiece1 = n:C \r\n";
const INBOUND: &str = "sixteen-characters";

fn paste(server: &Server, text: &str) -> Answer {
    server.request("POST", "/api/v1/variants", &[], text.as_bytes())
}

fn id_of(server: &Server, text: &str) -> String {
    paste(server, text).ok()["id"].as_str().unwrap().into()
}

fn form(fields: &[(&str, &str)]) -> String {
    serde_urlencoded::to_string(fields).unwrap()
}

fn reply(server: &Server, mail: &crate::harness::Mail, text: &str) {
    let reply = format!("To: {}\nContent-Type: text/plain; charset=utf-8\n\n{text}", mail.header("Reply-To"));
    server.request(
        "POST",
        "/api/v1/inbound-mail",
        &[("Authorization", &format!("Bearer {INBOUND}"))],
        reply.as_bytes(),
    );
}

fn replying(mailbox: &Mailbox) -> Server {
    Server::mailing(mailbox, &[("REPLY_ADDRESS", "play@example.org"), ("INBOUND_SECRET", INBOUND)])
}

#[test]
fn every_shipped_game_has_its_pages_and_its_pieces() {
    let server = Server::start();
    let gallery = server.page("/variants").text();
    assert_eq!(gallery.matches("<li><img").count(), 40);
    for variant in server.get("/variants").ok().as_array().unwrap() {
        let id = variant["id"].as_str().unwrap();
        let tokens = server.create(json!({"variant": id, "side": "both", "fen": variant["start_fen"]}));
        let game = server.game(&tokens.white);
        server.moves(&tokens.white, game["legal_moves"][0].as_str().unwrap());
        let pages = [format!("/variants/{id}"), format!("/editor?variant={id}"), format!("/g/{}", tokens.black)];
        for page in pages.map(|path| server.page(&path)) {
            assert_eq!(page.status, 200, "{id}");
            let text = page.text();
            let sheet = text.split("rel=\"stylesheet\" href=\"").nth(2);
            let css = server.page(sheet.unwrap().split('"').next().unwrap()).text();
            for class in text.split("<i class=\"piece ").skip(1).map(|rest| rest.split('"').next().unwrap()) {
                assert!(css.contains(&format!(".{class}{{")), "{id}: {class}");
            }
        }
    }
    let found = server.page("/variants?q=Korea").text();
    assert!(found.contains("/variants/janggi") && found.matches("<li><img").count() == 1);
}

#[test]
fn a_pasted_game_is_played_by_mail_and_travels_in_its_pgn() {
    let mailbox = Mailbox::start();
    let mut server = replying(&mailbox);
    let id = id_of(&server, CAMELS);
    let white = server.create(json!({"variant": id, "opponent": {"email": BO}})).white;
    server.moves(&white, "Nc4");
    let turn = mailbox.saying(BO, "Nc4");
    for mail in mailbox.to(BO) {
        assert!(!format!("{}{}", mail.header("Subject"), mail.text()).contains("evil.example"));
        assert!(!mail.html().contains("<b>Camels"));
    }
    server.restart();
    reply(&server, &turn, "Nf5");
    let game = server.game(&white);
    assert_eq!((&game["variant"], &game["ply"]), (&json!(id), &json!(2)));

    let other = Server::start();
    other.get(&format!("/variants/{id}")).refused(404, "not-found");
    other.post("/games", json!({"variant": id})).refused(422, "invalid-field");
    let pgn = server.get(&format!("/games/{white}/pgn")).body;
    let copy = other.request("POST", "/api/v1/imports", &[], &pgn).ok();
    assert_eq!((&copy["games"][0]["game"]["variant"], &copy["games"][0]["game"]["fen"]), (&json!(id), &game["fen"]));
    assert_eq!(other.get(&format!("/variants/{id}")).ok()["name"], "<b>Camels</b> at evil.example");
}

#[test]
fn a_pasted_id_works_wherever_a_variant_does() {
    let mut server = Server::start();
    let id = id_of(&server, CAMELS);
    assert_eq!(server.get(&format!("/position?variant={id}&moves=b1c4")).ok()["moves"][0]["notation"], "Nc4");
    let player = server.player("Ada");
    let challenge = server.challenge(&player, json!({"variant": id}));
    let players = json!([{"name": "Ada"}, {"name": "Bo"}]);
    let made = server.post("/tournaments", json!({"name": "Camel cup", "variant": id, "players": players})).ok();
    let computer = server.create(json!({"variant": id, "side": "black", "opponent": {"computer": 2}})).black;
    wait_for("the computer's move", || (server.game(&computer)["ply"] == 1).then_some(()));

    // Each keeps its own copy of the definition.
    server.tamper("DELETE FROM variants");
    server.restart();
    assert_eq!(server.get(&format!("/challenges/{challenge}")).ok()["variant"], json!(id));
    let organiser = made["tokens"]["organiser"].as_str().unwrap();
    assert_eq!(server.get(&format!("/tournaments/{organiser}")).ok()["variant"], json!(id));
    assert_eq!(server.game(&computer)["variant"], json!(id));
    assert_eq!(id_of(&server, CAMELS), id);

    let paths = [
        "/?variant=",
        "/analysis?variant=",
        "/editor?variant=",
        "/tournaments?variant=",
        "/variants/",
        "/variants/new?like=",
    ];
    for path in paths.map(|path| format!("{path}{id}")).into_iter().chain([
        format!("/g/{computer}"),
        format!("/t/{organiser}"),
        format!("/c/{challenge}"),
    ]) {
        let page = server.page(&path);
        assert!(page.status == 200 && !page.text().contains("<b>Camels"), "{path}");
    }
}

#[test]
fn a_faulty_definition_is_refused_by_its_line_and_a_private_server_wants_its_key() {
    let server = Server::start();
    let refused = paste(&server, "[odd:chess]\ndoubleStep = false\ncastlng = false\n");
    assert_eq!(refused.refused(422, "invalid-variant"), "Line 3: castlng: This key is unknown. Did you mean castling?");
    assert_eq!(refused.json()["line"], 3);

    let private = Server::with(&[("CREATION_KEY", INBOUND)]);
    paste(&private, CAMELS).refused(403, "not-allowed");
    let page = Browser::new(&private).send(
        "/variants/new",
        &form(&[("definition", CAMELS), ("action", "save")]),
        "same-origin",
    );
    assert_eq!(page.status, 403);
    private
        .request("POST", "/api/v1/variants", &[("Authorization", &format!("Bearer {INBOUND}"))], CAMELS.as_bytes())
        .ok();
}

#[test]
fn a_game_is_designed_tried_and_saved_without_a_script() {
    let server = Server::start();
    let send = |text: &str, action: &str| {
        Browser::new(&server).send("/variants/new", &form(&[("definition", text), ("action", action)]), "same-origin")
    };
    let faulty = send("[a:chess]\nmaxRank = 30\nconnectN = 4", "save").text();
    assert!(
        faulty.contains("data-line=\"2\"")
            && faulty.contains("data-line=\"3\"")
            && faulty.contains("connectN = 4</textarea>")
    );
    assert!(send(CAMELS, "").text().contains("by leaping 3 squares one way and 1 to the side"));
    let tried = server.page(&format!("/variants/new?{}&from=b1&to=c4", form(&[("definition", CAMELS)]))).text();
    assert!(tried.contains("1. Nc4"));
    for (like, heading) in [("chess960", "[My Chess]"), ("capablanca960", "[My Capablanca Chess]")] {
        let page = server.page(&format!("/variants/new?like={like}")).text();
        assert!(page.contains("without the shuffle") && page.contains(heading), "{like}");
    }

    let saved_at = |text: &str| {
        let mut browser = Browser::new(&server);
        browser.post("/variants/new", &form(&[("definition", text), ("action", "save")]));
        browser.at
    };
    let link = saved_at(CAMELS);
    assert_eq!(link, format!("/variants/{}", id_of(&server, CAMELS)));
    assert_eq!(saved_at("[Dromedaries:chess]\ncustomPiece1 = n:C"), format!("{link}?known=1"));
}

#[test]
fn a_text_that_is_too_large_stays_in_its_form() {
    let (server, text) = (Server::start(), format!("[a:chess]\n# {}", "я".repeat(40_000)));
    let page =
        Browser::new(&server).send("/variants/new", &form(&[("definition", &text), ("action", "save")]), "same-origin");
    assert!(page.text().contains("at most 32 KiB") && page.text().contains(&text));
}

#[test]
fn a_pasted_game_cannot_pass_for_a_shipped_one_and_the_operator_can_remove_it() {
    let server = Server::start();
    let id = id_of(&server, "[Chess:chess]\ncustomPiece1 = n:C");
    let challenge = server.challenge(&server.player("Ada"), json!({"variant": id}));
    assert!(server.page(&format!("/c/{challenge}")).text().contains("Chess (invented)"));
    let white = server.create(json!({"variant": id})).white;
    let pgn = server.get(&format!("/games/{white}/pgn")).body;

    server.run(&["variant", "remove", &format!("https://chess.example.org/variants/{id}")]);
    server.get(&format!("/variants/{id}")).refused(404, "not-found");
    server.moves(&white, "b1c4");
    // It could never be opened.
    let repertoire = format!("/api/v1/players/{}/repertoire", server.player("Bo"));
    server.request("POST", &repertoire, &[], &pgn).refused(422, "invalid-field");
    assert_eq!(paste(&server, CAMELS).ok()["name"], "<b>Camels</b> at evil.example");
}

fn back_ranks(game: &Value) -> (&str, &str) {
    let board = game["start_fen"].as_str().unwrap().split(' ').next().unwrap();
    (board.split('/').next().unwrap(), board.rsplit('/').next().unwrap())
}

#[test]
fn han_chooses_its_setup_and_then_cho() {
    let mut server = Server::start();
    let tokens = server.create(json!({"variant": "janggi", "side": "both"}));
    let game = server.game(&tokens.white);
    assert_eq!((&game["turn"], &game["setups"]), (&json!("black"), &json!(["heeh", "ehhe", "hehe", "eheh"])));
    assert_eq!(game["legal_moves"], game["setups"]);
    server.act(&tokens.white, "moves", json!({"move": "heeh"})).refused(409, "not-your-turn");
    server.act(&tokens.black, "moves", json!({"move": "41-42"})).refused(422, "unreadable-move");
    let (path, lines) = (format!("/api/v1/games/{}/conditionals", tokens.white), br#"{"lines": [["71-72", "41-42"]]}"#);
    server.request("PUT", &path, &[], lines).refused(422, "invalid-field");
    assert!(server.page(&format!("/g/{}", tokens.black)).text().contains("value=\"eheh\""));
    assert!(Browser::new(&server).get(&format!("/g/{}/notebook", tokens.black)).contains("opens once both sides"));

    let choice = json!({"move": "상마상마", "revision": game["revision"]});
    for _ in ["sent", "sent again"] {
        assert_eq!(server.act(&tokens.black, "moves", choice.clone()).ok()["turn"], "white");
    }
    server.restart();
    let game = server.moves(&tokens.white, "EHHE");
    assert_eq!(back_ranks(&game), ("rnba1anbr", "RBNA1ANBR"));
    assert_eq!((&game["turn"], &game["ply"], &game["setups"]), (&json!("white"), &json!(0), &Value::Null));
    server.play(&tokens, "71-72 pass");

    server.act(&tokens.white, "resign", json!({})).ok();
    server.act(&tokens.white, "rematch", json!({"action": "offer"})).ok();
    let rematch = server.act(&tokens.black, "rematch", json!({"action": "accept"})).ok();
    assert_eq!(back_ranks(&rematch["game"]), ("rnba1abnr", "RNBA1ABNR"));
    assert_eq!(rematch["game"]["turn"], "black");
}

#[test]
fn setups_are_chosen_by_mail_and_by_the_computer() {
    let mailbox = Mailbox::start();
    let server = replying(&mailbox);
    let tokens = server.create(json!({"variant": "janggi", "player": {"email": ADA}, "opponent": {"email": BO}}));
    let invitation = mailbox.saying(BO, "HEEH, EHHE, HEHE, EHEH");
    reply(&server, &invitation, "41-42");
    assert_eq!(server.game(&tokens.white)["turn"], "black");
    reply(&server, &invitation, "h e h e\n\nGood luck!");
    mailbox.saying(BO, "were not passed on");
    reply(&server, &mailbox.saying(ADA, "has chosen a setup"), "eheh\nsay: Have fun");
    assert_eq!(server.get(&format!("/games/{}/messages", tokens.white)).text().matches("Have fun").count(), 1);
    reply(&server, &mailbox.saying(ADA, "Now make the first move"), "71졸72");
    assert!(mailbox.saying(BO, "P71-72").text().contains("Points: Cho 72, Han 73.5."));
    assert_eq!(back_ranks(&server.game(&tokens.white)), ("rbna1abnr", "RBNA1ABNR"));

    let han = server.create(json!({"variant": "janggi", "side": "black", "opponent": {"computer": 1}})).black;
    server.moves(&han, "heeh");
    wait_for("the computer's setup and move", || (server.game(&han)["ply"] == 1).then_some(()));
}

#[test]
fn a_pass_and_a_gating_can_be_chosen_by_links() {
    let server = Server::start();
    let start = server.get("/variants/janggi").ok()["start_fen"].clone();
    let cho = server.create(json!({"variant": "janggi", "fen": start})).white;
    assert!(server.page(&format!("/g/{cho}")).text().contains("from=e2&#38;to=e2"));
    assert!(server.page(&format!("/g/{cho}?at=0&from=e2&to=e2")).text().contains("value=\"e2e2\""));

    let white = server.create(json!({"variant": "seirawan"})).white;
    let choices = server.page(&format!("/g/{white}?at=0&from=g1&to=f3")).text();
    assert!(["knight (Nf3)", "hawk (Nf3/H)", "elephant (Nf3/E)"].iter().all(|choice| choices.contains(choice)));
    assert!(server.page(&format!("/g/{white}?at=0&from=g1&to=f3&piece=h")).text().contains("value=\"g1f3h\""));
}
