//! Dead positions, and tablebase claims.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Mailbox, Server, Tokens};

const ROOK_UP: &str = "8/8/8/4k3/8/8/8/KR6 w - - 99 100";

/// A Syzygy table of king and rook against king that has one value for each side to move. 4 is a win, and 0 a loss.
/// Its checksum is that of the right values.
fn tables(with_rook: u8, without: u8) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut table = vec![0x71, 0xe8, 0x23, 0x5d, 0x31, 0, 0x66, 0x44, 0xee, 0, 0x80, with_rook, 0x80, without];
    table.resize(64, 0);
    table.extend(0x6e9692509f9dddf486c038c876e4d923_u128.to_le_bytes());
    std::fs::write(folder.path().join("KRvK.rtbw"), table).unwrap();
    std::fs::write(folder.path().join("KPvK.rtbw"), [0; 80]).unwrap();
    folder
}

fn game(server: &Server, fen: &str) -> Tokens {
    server.create(json!({"side": "both", "fen": fen, "tablebase_claims": true}))
}

fn claim(result: &str) -> Value {
    json!({"kind": "tablebase", "result": result})
}

#[test]
fn nobody_loses_to_a_side_that_cannot_mate() {
    let server = Server::start();
    let ending = |game: Value| format!("{} {}", game["result"].as_str().unwrap(), game["reason"].as_str().unwrap());
    let forced = server.create(json!({"side": "both", "fen": "1q5k/8/8/8/8/8/K7/8 w"}));
    assert_eq!(ending(server.play(&forced, "Ka1 Qb2")), "1/2-1/2 dead-position");
    let [first, second] = [(); 2].map(|()| server.create(json!({"side": "both", "fen": ROOK_UP})));
    assert!(server.page(&format!("/g/{}/resign", first.white)).text().contains("cannot mate"));
    assert_eq!(ending(server.act(&first.white, "resign", json!({})).ok()), "1/2-1/2 resignation");
    assert_eq!(ending(server.act(&second.black, "resign", json!({})).ok()), "1-0 resignation");
}

#[test]
fn only_a_right_claim_of_the_side_to_move_ends_the_game() {
    let folder = tables(4, 0);
    let mut server = Server::with(&[("SYZYGY", folder.path().to_str().unwrap())]);
    let tokens = game(&server, ROOK_UP);
    server.restart();
    let refusal = |token: &str, result| server.act(token, "claim", claim(result)).refused(409, "no-claim");
    assert!(refusal(&tokens.white, "1/2-1/2").contains("does not show"));
    assert!(refusal(&tokens.black, "1-0").contains("player to move"));
    assert!(refusal(&server.both().white, "1-0").contains("without tablebase claims"));
    assert!(refusal(&game(&server, "8/8/8/4k3/8/8/8/KQ6 w").white, "1-0").contains("KQvK"));
    assert!(refusal(&game(&server, "8/8/8/4k3/8/8/P7/K7 w").white, "1-0").contains("damaged"));
    assert!(server.page(&format!("/g/{}", tokens.white)).text().contains("Claim the win"));
    let ended = server.act(&tokens.white, "claim", claim("1-0")).ok();
    assert_eq!((&ended["result"], &ended["reason"]), (&json!("1-0"), &json!("tablebase")));
}

#[test]
fn claims_need_sound_tables_and_standard_chess() {
    let new = |variant| json!({"variant": variant, "tablebase_claims": true});
    assert!(Server::start().post("/games", new("chess")).refused(422, "invalid-field").contains("PENPAWN_SYZYGY"));
    // With two bytes changed, the lone king draws, and the table agrees with itself.
    let folder = tables(2, 2);
    let server = Server::with(&[("SYZYGY", folder.path().to_str().unwrap())]);
    assert!(server.post("/games", new("chess960")).refused(422, "invalid-field").contains("standard chess"));
    assert!(
        server
            .act(&game(&server, ROOK_UP).white, "claim", claim("1/2-1/2"))
            .refused(409, "no-claim")
            .contains("damaged")
    );
}

#[test]
fn a_reply_can_claim() {
    let (folder, mailbox, key) = (tables(4, 0), Mailbox::start(), "sixteen-characters");
    let settings =
        [("SYZYGY", folder.path().to_str().unwrap()), ("REPLY_ADDRESS", "play@example.org"), ("INBOUND_SECRET", key)];
    let server = Server::mailing(&mailbox, &settings);
    let new = json!({"side": "black", "fen": "8/8/8/4k3/8/8/8/KR6 b", "tablebase_claims": true, "opponent": {"email": "bo@example.org"}});
    let black = server.create(new).black;
    server.moves(&black, "Kd5");
    let turn = mailbox.saying("bo@example.org", "“claim win”");
    for (words, reason) in [("claim draw", Value::Null), ("I claim the win", json!("tablebase"))] {
        let reply = format!("To: {}\n\n{words}", turn.header("Reply-To"));
        server.request(
            "POST",
            "/api/v1/inbound-mail",
            &[("Authorization", &format!("Bearer {key}"))],
            reply.as_bytes(),
        );
        assert_eq!(server.game(&black)["reason"], reason);
    }
}
