//! Shogi through the API, the pages and the mail. Its rules and files are tested beside their code.

use serde_json::{Value, json};

use crate::harness::{Mailbox, Server};

fn texts(game: &Value, field: &str) -> String {
    let moves = game["moves"].as_array().unwrap().iter().map(|ply| ply[field].as_str().unwrap());
    moves.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_game_is_played_in_any_notation_and_comes_back_from_its_files() {
    let server = Server::start();
    let tokens = server.create(json!({"variant": "shogi", "side": "both"}));
    server.play(&tokens, "７六歩 P-34");
    let asked = server.act(&tokens.white, "moves", json!({"move": "Bx22"})).refused(422, "ambiguous-move");
    assert!(asked.contains("Bx22=") && asked.contains("Bx22+"), "{asked}");
    let game = server.play(&tokens, "8h2b+ 同銀 45角");
    assert_eq!(texts(&game, "uci"), "7g7f 3c3d 8h2b+ 3a2b B*4e");
    assert_eq!(texts(&game, "notation"), "P-76 P-34 Bx22+ Sx22 B*45");
    assert_eq!(texts(&game, "japanese"), "７六歩 ３四歩 ２二角成 同銀 ４五角");
    assert_eq!(server.act(&tokens.black, "resign", json!({})).ok()["explanation"], "Sente wins: Gote resigned.");

    for format in ["kif", "pgn"] {
        let file = server.get(&format!("/games/{}/{format}", tokens.spectator));
        let imported = server.request("POST", "/api/v1/imports", &[], &file.body).ok();
        let copy = server.game(imported["games"][0]["tokens"]["spectator"].as_str().unwrap());
        assert_eq!((&copy["fen"], &copy["result"]), (&game["fen"], &json!("1-0")), "{format}");
    }
    assert!(server.get(&format!("/games/{}/kif", server.both().white)).status >= 400);
}

#[test]
fn the_giver_of_a_handicap_moves_first() {
    let server = Server::start();
    let tokens = server.create(json!({"variant": "shogi", "side": "both", "handicap": "two-piece"}));
    let game = server.game(&tokens.white);
    assert_eq!(game["fen"], "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1");
    assert_eq!((&game["turn"], &game["handicap"]), (&json!("black"), &json!("two-piece")));
    for variant in ["chess", "minishogi"] {
        server.post("/games", json!({"variant": variant, "handicap": "two-piece"})).refused(422, "invalid-field");
    }
}

#[test]
fn an_invitation_names_the_handicap() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    server.create(json!({"variant": "shogi", "handicap": "bishop", "opponent": {"email": "bo@example.org"}}));
    assert!(mailbox.saying("bo@example.org", "invites").text().contains("Bishop handicap, which Gote gives."));
}

#[test]
fn no_page_of_a_game_names_a_colour() {
    let server = Server::start();
    let tokens = server.create(json!({"variant": "minishogi", "side": "both"}));
    server.play(&tokens, "5d5c 1b1c");
    for part in ["", "/resign", "/seat", "/notebook?line=0"] {
        let page = server.page(&format!("/g/{}{part}", tokens.black));
        assert_eq!(page.status, 200, "{part}");
        assert!(!page.text().contains("White") && !page.text().contains("Black"), "{part}");
    }
}

#[test]
fn a_japanese_mail_is_answered_in_japanese_notation() {
    let (mailbox, key) = (Mailbox::start(), "sixteen-characters");
    let server = Server::mailing(&mailbox, &[("REPLY_ADDRESS", "play@example.org"), ("INBOUND_SECRET", key)]);
    let gote = json!({"email": "bo@example.org", "language": "ja"});
    let sente = server.create(json!({"variant": "shogi", "side": "sente", "opponent": gote})).white;
    server.moves(&sente, "P-76");
    let turn = mailbox.saying("bo@example.org", "７六歩");
    assert!(turn.text().contains("後手"), "{}", turn.text());
    let reply = format!("To: {}\nContent-Type: text/plain; charset=utf-8\n\n△３四歩", turn.header("Reply-To"));
    server.request("POST", "/api/v1/inbound-mail", &[("Authorization", &format!("Bearer {key}"))], reply.as_bytes());
    assert_eq!(texts(&server.game(&sente), "uci"), "7g7f 3c3d");
}
