//! The list of all of a player's games.

use std::collections::BTreeSet;

use serde_json::json;

use crate::harness::*;

#[test]
fn paging_skips_no_game_while_moves_are_made() {
    let server = Server::start();
    let player = server.player("Ada");
    for _ in 0..105 {
        server.create(json!({"side": "white", "player_token": player}));
    }
    let (mut seen, mut query) = (Vec::new(), Some(String::new()));
    while let Some(present) = query {
        let page = server.get(&format!("/players/{player}/games{present}")).ok();
        for entry in page["games"].as_array().unwrap() {
            seen.push(text(&entry["game"]["id"]));
            server.moves(&text(&entry["token"]), "e4");
        }
        query = page["next"].as_str().map(|next| format!("?cursor={next}"));
    }
    assert_eq!((seen.len(), BTreeSet::from_iter(seen).len()), (105, 105));
    server.get(&format!("/players/{player}/games?cursor=2")).refused(422, "invalid-field");
}

#[test]
fn each_filter_narrows_the_list() {
    let server = Server::start();
    let player = server.player("Ada");
    let against = |name: &str, variant: &str| {
        let game = server.create(json!({"side": "white", "variant": variant, "player_token": player}));
        let joined = server.act(&game.invitation, "join", json!({"name": name})).ok();
        Tokens { black: text(&joined["tokens"]["black"]), ..game }
    };
    let (won, _running) = (against("Émile", "chess"), against("Bo", "shogi"));
    server.play(&won, "e4 c5");
    server.act(&won.black, "resign", json!({})).ok();
    for (query, variants) in [
        ("", &["shogi", "chess"][..]),
        ("status=ongoing", &["shogi"]),
        ("status=finished&result=win", &["chess"]),
        ("result=loss", &[]),
        ("variant=shogi", &["shogi"]),
        ("q=%C3%A9mi", &["chess"]),
        ("q=sicilian", &["chess"]),
    ] {
        let page = server.get(&format!("/players/{player}/games?{query}")).ok();
        let found: Vec<_> = page["games"].as_array().unwrap().iter().map(|it| text(&it["game"]["variant"])).collect();
        assert_eq!(found, variants, "{query}");
    }
}
