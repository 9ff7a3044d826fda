//! Loading what is stored, also where the schema or the checks have moved on since.

use serde_json::json;

use crate::harness::Server;

#[test]
fn a_column_name_that_two_tables_share_is_not_misread() {
    let mut server = Server::start();
    let white = server.create(json!({"variant": "xiangqi", "player": {"name": "Ada"}})).white;
    let before = server.game(&white);
    server.tamper(
        "ALTER TABLE games ADD COLUMN name TEXT; ALTER TABLE seats ADD COLUMN variant TEXT; \
        UPDATE games SET name = 'Winter league'; UPDATE seats SET variant = 'chess'",
    );
    server.restart();
    assert_eq!(server.game(&white), before);
}

#[test]
fn a_stored_game_loads_and_goes_on_from_a_start_that_would_be_refused_today() {
    let mut server = Server::start();
    let games = [("chess", "e4"), ("xiangqi", "a0a1")]
        .map(|(variant, first_move)| (server.create(json!({"variant": variant})).white, variant, first_move));
    // Nine pawns beside a full set of pieces, and three chariots.
    server.tamper(
        "UPDATE games SET start_fen = CASE variant \
        WHEN 'chess' THEN 'rnbqkbnr/pppppppp/8/8/8/P7/PPPPPPPP/RNBQKBNR w KQkq - 0 1' \
        ELSE 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/8R/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1' END",
    );
    server.restart();
    for (white, variant, first_move) in games {
        let fen = server.moves(&white, first_move)["start_fen"].clone();
        server.post("/games", json!({"variant": variant, "fen": fen})).refused(422, "invalid-position");
        assert_eq!(server.page(&format!("/g/{white}")).status, 200);
    }
    assert!(server.run(&["check"]).contains("No faults"));
}
