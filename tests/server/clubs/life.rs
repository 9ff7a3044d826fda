//! A club between its seasons, and a school's.

use serde_json::{Value, json};

use super::ratings;
use crate::harness::{ADA, Answer, BO, Mailbox, Server, named, text};

struct Club<'a> {
    server: &'a Server,
    token: String,
    /// The token on each member's card.
    cards: Vec<String>,
    ids: Vec<String>,
}

impl<'a> Club<'a> {
    fn of_pupils(server: &'a Server, count: usize) -> Self {
        let token = server.post("/clubs", json!({"name": "School", "members": named(count)})).token();
        let members = server.post(&format!("/clubs/{token}/cards"), json!({})).ok()["members"].take();
        let each = |pointer| members.as_array().unwrap().iter().map(|it| text(it.pointer(pointer).unwrap())).collect();
        Self { server, token, cards: each("/card/token"), ids: each("/id") }
    }

    fn seen_by(&self, token: &str) -> Value {
        self.server.get(&format!("/clubs/{token}")).ok()
    }

    fn send(&self, token: &str, route: &str, body: Value) -> Answer {
        self.server.post(&format!("/clubs/{token}/{route}"), body)
    }

    fn accept(&self, challenge: &Value, member: usize) -> Answer {
        self.server.post(
            &format!("/challenges/{}/accept", text(&challenge["token"])),
            json!({"club_token": self.cards[member]}),
        )
    }
}

#[test]
fn a_watching_link_leads_to_no_member_who_is_not_playing() {
    let server = Server::start();
    let club = Club::of_pupils(&server, 3);
    club.send(&club.token, "news", json!({"text": "P3 is ill"})).ok();
    let organiser = server.organise(json!({"club_token": club.token, "players": named(2)}));
    let watching = text(&server.order(&organiser, "start", json!({})).ok()["games"][0]["spectator"]);
    let tournament = text(&server.game(&watching)["tournament"]["link"]).rsplit('/').next().unwrap().to_owned();
    let public = text(&server.tournament(&tournament)["club"]);
    // A token may hold any two characters.
    let names_p3 = |path: String| ["\"P3", ">P3"].iter().any(|name| server.page(&path).text().contains(name));
    let paths = || {
        [
            format!("/api/v1/clubs/{public}"),
            format!("/club/{public}"),
            format!("/club/{public}/members/{}", club.ids[2]),
        ]
    };
    assert_eq!(paths().map(names_p3), [false; 3]);
    assert!(names_p3(format!("/club/{}", club.cards[0])));

    server.patch(&format!("/clubs/{}", club.token), json!({"shows_members": true})).ok();
    assert_eq!(paths().map(names_p3), [true; 3]);
    server.order(&organiser, "public-links", json!({})).refused(403, "not-allowed");
    club.send(&club.token, "public-links", json!({})).ok();
    server.get(&format!("/clubs/{public}")).refused(410, "link-revoked");
    server.get(&format!("/tournaments/{tournament}")).refused(410, "link-revoked");
    crate::harness::wait_for("the game's link to end", || {
        (server.get(&format!("/games/{watching}")).status == 410).then_some(())
    });
}

#[test]
fn a_card_lasts_from_event_to_event_until_it_is_replaced() {
    let server = Server::start();
    let club = Club::of_pupils(&server, 2);
    server.patch(&format!("/clubs/{}", club.token), json!({"chat": false})).ok();
    let mut seats = Vec::new();
    for _ in 0..2 {
        let organiser = server.organise(json!({"club_token": club.token}));
        let started = server.order(&organiser, "start", json!({})).ok();
        assert_eq!(json!([started["players"][0]["reach"], started["players"][0]["invitation"]]), json!(["card", null]));
        server.patch(&format!("/tournaments/{organiser}"), json!({"chat": true})).refused(403, "not-allowed");
        let entry = server.tournament(&text(&club.seen_by(&club.cards[0])["tournaments"][0]["token"]));
        assert_eq!(entry["membership"], club.cards[0]);
        seats.push(text(&entry["games"][0]["token"]));
        server.moves(seats.last().unwrap(), "e4");
    }
    server.act(&seats[0], "messages", json!({"text": "Hello"})).refused(403, "not-allowed");
    assert!(!club.seen_by(&club.cards[1]).to_string().contains(&club.cards[0]));
    assert_eq!(server.page(&format!("/club/{}/cards", club.cards[1])).status, 403);
    assert!(server.page(&format!("/club/{}/cards", club.token)).text().contains("read their messages and notes"));

    club.send(&club.token, "cards", json!({"replace": club.ids[0]})).ok();
    server.get(&format!("/games/{}", seats[0])).refused(410, "link-revoked");
    assert_eq!(club.seen_by(&club.cards[1])["you"], "member");
    club.send(&club.token, "rotate", json!({})).ok();
    server.get(&format!("/clubs/{}", club.cards[1])).refused(410, "link-revoked");
}

#[test]
fn members_challenge_each_other_for_rating_or_not() {
    let server = Server::start();
    let club = Club::of_pupils(&server, 3);
    let challenge = |body| club.send(&club.cards[0], "challenges", body).ok();
    club.send(&club.token, "challenges", json!({})).refused(403, "not-allowed");
    let (named, friendly) = (challenge(json!({"opponent": club.ids[1], "rated": true})), challenge(json!({})));
    assert_eq!(challenge(json!({}))["id"], friendly["id"]);
    let count =
        |token: &str| server.get(&format!("/clubs/{token}/challenges")).ok()["challenges"].as_array().unwrap().len();
    assert_eq!(
        [count(&club.cards[1]), count(&club.cards[2]), count(&text(&club.seen_by(&club.token)["spectator"]))],
        [2, 1, 0]
    );
    assert_eq!(server.get("/challenges").ok()["challenges"], json!([]));
    server
        .post(&format!("/challenges/{}/accept", text(&friendly["token"])), json!({"name": "Outsider"}))
        .refused(403, "not-allowed");
    club.accept(&named, 2).refused(403, "not-allowed");
    club.accept(&friendly, 0).refused(403, "not-allowed");

    for (challenge, member) in [(&named, 1), (&friendly, 2)] {
        let issued = club.accept(challenge, member).ok();
        assert!(issued["game"]["tournament"]["link"].is_null() && issued["tokens"]["white"].is_null());
        server.act(&text(&issued["tokens"]["black"]), "resign", json!({})).ok();
        club.accept(challenge, member).refused(410, "link-revoked");
    }
    let rated = crate::harness::wait_for("the ratings", || {
        Some(ratings(&club.seen_by(&club.token))).filter(|it| !it.is_empty())
    });
    assert_eq!(rated, [("P1".into(), 1662), ("P2".into(), 1338)]);
    let profile = server.get(&format!("/clubs/{}/members/{}", club.cards[1], club.ids[0])).ok();
    assert_eq!(profile["your_score"], json!({"wins": 0, "draws": 0, "losses": 1}));
    assert_eq!(club.seen_by(&club.cards[0])["tournaments"], json!([]));
    assert!(server.run(&["check"]).contains("No faults"));
}

#[test]
fn a_member_gets_a_link_by_mail_and_enters_with_one_press() {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[]);
    let members = json!([{"name": "Ada", "email": ADA}, {"name": "Bo", "email": BO}]);
    let token = server.post("/clubs", json!({"name": "Riverside", "members": members})).token();
    let helper =
        server.post(&format!("/clubs/{token}/officials"), json!({"name": "Hal"})).ok()["officials"][0]["token"].take();
    let event = server.organise(json!({"club_token": helper, "open_to_members": true}));
    assert_eq!(server.tournament(&event)["you"], "co-organiser");
    server.post(&format!("/clubs/{}/invitations", text(&helper)), json!({})).ok();
    let ada = mailbox.saying(ADA, "your link").club_token();
    let shown = server.get(&format!("/clubs/{ada}")).ok();
    assert!(shown["tournaments"][0]["takes_members"] == true && !shown.to_string().contains(BO));
    let enter =
        || server.post(&format!("/clubs/{ada}/entries"), json!({"tournament": shown["tournaments"][0]["id"]})).ok();
    assert_eq!(json!([enter()["you"], enter()["player_count"]]), json!([1, 1]));

    server.post(&format!("/clubs/{token}/news"), json!({"text": "The cup opens in May"})).ok();
    mailbox.saying(ADA, "The cup opens in May");
    let home = server.home_at(&mailbox, ADA);
    let body = json!({"club": shown["id"], "listed": true, "opponent": shown["members"][1]["id"]});
    server.post(&format!("/players/{}/challenges", server.player("Ada")), body.clone()).refused(403, "not-allowed");
    let challenge = server.post(&format!("/players/{home}/challenges"), body).token();
    assert!(!mailbox.saying(BO, "would like a game").text().contains(ADA));
    server.post(&format!("/challenges/{challenge}/accept"), json!({"player_token": server.home_at(&mailbox, BO)})).ok();
    mailbox.saying(ADA, "your game has started");

    server.delete(&format!("/clubs/{token}/officials/1")).ok();
    server.get(&format!("/tournaments/{event}")).refused(410, "link-revoked");
}

#[test]
fn the_next_season_follows_the_main_event_or_the_one_that_is_named() {
    let server = Server::start();
    let club = Club::of_pupils(&server, 3);
    let play = |body: Value| {
        let organiser = text(&server.post("/tournaments", body).ok()["tokens"]["organiser"]);
        let started = server.order(&organiser, "start", json!({})).ok();
        for game in started["games"].as_array().unwrap() {
            server.order(&organiser, "results", json!({"game": game["number"], "result": "1-0"})).ok();
        }
        started["id"].clone()
    };
    play(json!({"name": "League 1", "club_token": club.token}));
    let side_event =
        play(json!({"name": "Play-off", "club_token": club.token, "system": "match", "players": named(2)}));
    let next = |body| {
        let tournament = club.send(&club.token, "seasons", body).ok()["tournament"].take();
        (text(&tournament["name"]), tournament["players"].as_array().unwrap().len())
    };
    assert_eq!(next(json!({})), ("League 2".into(), 3));
    club.send(&club.token, "seasons", json!({})).refused(403, "not-allowed");
    assert_eq!(next(json!({"tournament": side_event})), ("Play-off 2".into(), 2));
}

#[test]
fn nobody_who_helps_with_one_event_gets_a_members_place_in_the_club() {
    let server = Server::start();
    let token = server.post("/clubs", json!({"name": "School", "members": named(2)})).token();
    let own = server.organise(json!({"club_token": token}));
    let helper = text(&server.order(&own, "officials", json!({"name": "Hal"})).ok()["officials"][0]["token"]);
    assert!(server.tournament(&helper)["players"][0]["invitation"].is_null());
    server.order(&helper, "substitutions", json!({"player": 1, "name": "P1"})).refused(403, "not-allowed");
    let delegated = server.organise(json!({"club_token": token, "organiser": {"name": "Del"}}));
    let joined =
        server.order(&text(&server.tournament(&delegated)["players"][0]["invitation"]), "join", json!({})).ok();
    assert!(joined["tournament"]["membership"].is_null());
    assert!(server.post(&format!("/clubs/{token}/cards"), json!({})).ok()["members"][0]["card"].is_object());

    let appoint = |name| {
        server.post(&format!("/clubs/{token}/officials"), json!({"name": name})).ok()["officials"][0]["token"].take()
    };
    let co_organiser = appoint("Co");
    let body = json!({"name": "Mine", "club_token": co_organiser, "organiser": {"name": "Co"}});
    server.post("/tournaments", body).refused(403, "not-allowed");
    let lent = text(&server.get(&format!("/clubs/{}", text(&co_organiser))).ok()["tournaments"][1]["token"]);
    server.delete(&format!("/tournaments/{own}/officials/2")).ok();
    appoint("Another");
    server.get(&format!("/tournaments/{lent}")).refused(410, "link-revoked");
}

#[test]
fn somebody_who_has_left_sees_no_later_game() {
    let server = Server::start();
    let club = Club::of_pupils(&server, 3);
    let play = |member| {
        club.accept(&club.send(&club.cards[0], "challenges", json!({})).ok(), member).ok()["game"]["tournament"]["id"]
            .take()
    };
    let first = play(2);
    assert_eq!(play(1), first);
    server.patch(&format!("/clubs/{}", club.token), json!({"members": named(2)})).ok();
    server.get(&format!("/clubs/{}", club.cards[2])).refused(410, "link-revoked");
    assert_ne!(play(1), first);
}

#[test]
fn each_division_has_a_next_season_of_its_own_and_a_short_team_waits() {
    let server = Server::start();
    let club = Club::of_pupils(&server, 7);
    let finish = |name: &str, system: &str, members: &[usize]| {
        let player = |&index: &usize| {
            let team = (system == "team-match").then_some(["A", "B"][index % 2]);
            json!({"id": club.ids[index], "name": format!("P{}", index + 1), "team": team})
        };
        let players = Vec::from_iter(members.iter().map(player));
        let event = json!({"name": name, "system": system, "club_token": club.token, "players": players});
        let organiser = text(&server.post("/tournaments", event).ok()["tokens"]["organiser"]);
        let started = server.order(&organiser, "start", json!({})).ok();
        for game in started["games"].as_array().unwrap() {
            server.order(&organiser, "results", json!({"game": game["number"], "result": "1-0"})).ok();
        }
        started["id"].clone()
    };
    let events = [
        finish("Division 1", "round-robin", &[0, 1, 2]),
        finish("Division 2", "round-robin", &[3, 4, 5]),
        finish("Derby", "team-match", &[0, 1, 2, 3]),
    ];
    let staying = Vec::from_iter((1..7).map(|index| json!({"id": club.ids[index], "name": format!("P{}", index + 1)})));
    server.patch(&format!("/clubs/{}", club.token), json!({"members": staying})).ok();
    let seasons = events.map(|id| {
        let token = text(&club.send(&club.token, "seasons", json!({"tournament": id})).ok()["tokens"]["organiser"]);
        let season = server.tournament(&token);
        let names = Vec::from_iter(season["players"].as_array().unwrap().iter().map(|player| text(&player["name"])));
        format!("{}: {}, {}", text(&season["name"]), names.join(" "), text(&season["status"]))
    });
    assert_eq!(
        seasons,
        ["Division 1 (2): P2 P3, running", "Division 2 (2): P4 P5 P6 P7, running", "Derby 2: P2 P3 P4, open"]
    );
}
