mod life;

use serde_json::{Value, json};

use crate::harness::{ADA, BO, Mailbox, Server, text};

fn ratings(club: &Value) -> Vec<(String, i64)> {
    let line = |it: &Value| (text(&it["name"]), it["rating"].as_f64().unwrap().round() as i64);
    club["ratings"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn a_club_keeps_its_winners_and_ratings_from_season_to_season() {
    let server = Server::start();
    let members = json!([{"name": "Ada", "email": ADA}, {"name": "Bo", "email": BO}]);
    let club = server.post("/clubs", json!({"name": "Riverside", "members": members})).ok();
    let (token, public) = (text(&club["token"]), text(&club["spectator"]));
    server.post(&format!("/clubs/{token}/seasons"), json!({})).refused(403, "not-allowed");
    server.post("/tournaments", json!({"name": "Cup", "club_token": public})).refused(403, "not-allowed");
    let first = server.organise(json!({"club_token": token}));
    server.order(&first, "start", json!({})).ok();
    server.order(&first, "results", json!({"game": 1, "result": "0-1"})).ok();
    server.order(&first, "results", json!({"game": 1, "result": "1-0"})).ok();

    let members =
        json!([{"id": club["members"][0]["id"], "name": "Ada Brook", "email": ADA}, {"name": "Bo"}, {"name": "Cy"}]);
    let patch = |token: &str| server.patch(&format!("/clubs/{token}"), json!({"members": members}));
    patch(&public).refused(403, "not-allowed");
    patch(&token).ok();
    server.patch(&format!("/clubs/{token}"), json!({"shows_members": true})).ok();
    let seen = server.get(&format!("/clubs/{public}")).ok();
    assert_eq!(ratings(&seen), [("Ada Brook".into(), 1662), ("Bo".into(), 1338)]);
    assert_eq!(seen["tournaments"][0]["winners"], json!(["Ada Brook"]));
    let page = server.page(&format!("/club/{public}")).text();
    assert!(page.contains("Won by Ada") && page.contains("1662?"));
    assert!(
        [seen.to_string(), page]
            .iter()
            .all(|shown| !shown.contains(ADA) && !shown.contains(&first) && !shown.contains(&token))
    );

    let next = server.post(&format!("/clubs/{token}/seasons"), json!({})).ok()["tournament"].take();
    assert_eq!((&next["name"], &next["status"]), (&json!("Winter league 2"), &json!("running")));
    assert_eq!((&next["players"][0]["rating"], next["games"].as_array().unwrap().len()), (&json!(1662), 3));

    let replaced = server.post(&format!("/clubs/{token}/rotate"), json!({})).ok();
    server.get(&format!("/clubs/{token}")).refused(410, "link-revoked");
    server.get(&format!("/tournaments/{first}")).refused(410, "link-revoked");
    assert_eq!(server.tournament(&text(&replaced["tournaments"][1]["token"]))["you"], "organiser");
}

#[test]
fn erasure_takes_a_name_and_an_address_out_of_tournaments_and_clubs() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let organiser =
        server.organise(json!({"players": [{"name": "Adalberta", "email": ADA}, {"name": "Bo"}], "cycles": 2}));
    server.order(&organiser, "start", json!({})).ok();
    let mailed = mailbox.saying(ADA, "has started").tournament_token();
    server.order(&organiser, "results", json!({"game": 1, "result": "1-0"})).ok();
    let club = server.post("/clubs", json!({"name": "Riverside", "tournament_token": organiser})).token();
    let owner = server.home_at(&mailbox, ADA);
    let mine = server.get(&format!("/players/{owner}/tournaments")).ok();
    assert_eq!((&mine["tournaments"][0]["token"], &mine["clubs"][0]["you"]), (&json!(mailed), &json!("member")));

    server.post(&format!("/players/{owner}/erase"), json!({})).ok();
    server.get(&format!("/tournaments/{mailed}")).refused(410, "link-revoked");
    for path in [format!("/clubs/{club}"), format!("/tournaments/{organiser}"), format!("/tournaments/{organiser}/pgn")]
    {
        let shown = server.get(&path).text();
        assert!(shown.contains("Bo") && !shown.contains("Adalberta") && !shown.contains(ADA), "{shown}");
    }
    assert_eq!(server.tournament(&organiser)["games"][0]["result"], "1-0");
    assert_eq!(ratings(&server.get(&format!("/clubs/{club}")).ok()), [("Bo".into(), 1338)]);
}

#[test]
fn a_club_that_is_handed_over_takes_its_tournaments_along() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let club = server.post("/clubs", json!({"name": "Riverside", "organiser": {"email": ADA}})).token();
    let tournament = server.organise(json!({"club_token": club}));
    let former = server.home_at(&mailbox, ADA);
    let offered = server.post(&format!("/clubs/{club}/handover"), json!({"name": "Bo", "email": BO})).ok();
    let link = mailbox.saying(BO, "take the club over").club_token();
    assert!(!offered.to_string().contains(&link) && server.tournament(&tournament)["you"] == "organiser");
    server.patch(&format!("/clubs/{link}"), json!({"name": "Too soon"})).refused(403, "not-allowed");
    server.post(&format!("/clubs/{club}/accept"), json!({})).refused(403, "not-allowed");
    assert_eq!(server.post(&format!("/clubs/{link}/accept"), json!({})).ok()["organiser"], "Bo");
    server.get(&format!("/clubs/{club}")).refused(410, "link-revoked");
    server.get(&format!("/tournaments/{tournament}")).refused(410, "link-revoked");
    let list = |owner: &str| server.get(&format!("/players/{owner}/tournaments")).ok();
    assert_eq!(list(&former), json!({"tournaments": [], "clubs": []}));
    assert_eq!(list(&server.home_at(&mailbox, BO))["tournaments"][0]["you"], "organiser");
}
