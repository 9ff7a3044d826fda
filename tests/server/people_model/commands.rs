//! The commands that the model test gives, each with what the rules say comes of it.

use serde_json::{Value, json};

use super::rules::{Kind, Person, Sort, Tie};
use super::{Door, Link, MISTYPED, PEOPLE, World};
use crate::harness::{Server, text};

/// `None` if it was refused, or there was nothing to give it to.
type Command = fn(&mut World) -> Option<()>;

/// Each with its weight. Those that are routes change whose a place is, so `plain_routes` leaves them out.
pub const COMMANDS: [(&str, usize, Command); 29] = [
    ("start a game", 3, |world| world.start_game()),
    ("start a game in a browser", 2, |world| world.start_in_browser()),
    ("post /games/join", 3, |world| world.accept_invitation()),
    ("post /games/invitation", 3, |world| world.invite_anew()),
    ("patch /games/seat", 6, |world| world.write_notes()),
    ("change a seat's address", 2, |world| world.change_address("games", "patch", "/seat")),
    ("post /games/seat/rotate", 2, |world| world.rotate("games", "/seat/rotate")),
    ("post /tournaments/entries", 1, |world| world.start_tournament()),
    ("post /tournaments/confirm", 5, |world| world.say_i_am_in()),
    ("post /tournaments/join", 4, |world| world.take_invitation()),
    ("post /tournaments/email", 2, |world| world.change_address("tournaments", "post", "/email")),
    ("post /tournaments/rotate", 1, |world| world.rotate("tournaments", "/rotate")),
    ("post /tournaments/corrections", 3, |world| world.correct()),
    ("post /tournaments/substitutions", 2, |world| world.substitute()),
    ("patch /clubs", 2, |world| world.mend_roster()),
    ("post /clubs/rotate", 1, |world| world.rotate("clubs", "/rotate")),
    ("post /clubs/handover", 1, |world| world.hand_over()),
    ("post /tournaments/officials", 3, |world| world.appoint()),
    ("delete /tournaments/officials/{id}", 3, |world| world.dismiss()),
    ("post /clubs/officials", 2, |world| world.have_a_helper()),
    ("post /clubs/cards", 2, |world| world.make_cards()),
    ("post /clubs/challenges", 3, |world| world.play_a_friendly()),
    ("change a member's address", 1, |world| world.change_members_address()),
    ("post /clubs/deletion", 1, |world| world.think_of_deleting()),
    ("add a forwarded link", 3, |world| world.add_to_home("seats")),
    ("say that a seat is mine", 2, |world| world.add_to_home("confirm")),
    ("replace my link", 1, |world| world.replace_own_link()),
    ("move to another address", 1, |world| world.move_house()),
    ("erase me", 1, |world| world.erase()),
];

/// They are given as a part of another command, make games that the model does not follow, or call other hosts.
const ELSEWHERE: [&str; 10] = [
    "post /clubs/entries",
    "delete /clubs/officials/{id}",
    "post /tournaments/webhooks",
    "delete /tournaments/webhooks/{id}",
    "post /clubs/accept",
    "post /clubs/seasons",
    "post /games/rematch",
    "post /games/webhooks",
    "delete /games/webhooks/{id}",
    "delete /tournaments",
];

/// They are no more than reading, and so take no place.
const PASSIVE: [&str; 3] = ["/messages/read", "/review", "/hint"];

pub struct Route {
    method: String,
    area: String,
    rest: String,
    body: Value,
}

/// Every other write that the API has for a game, a tournament or a club, with its example.
pub fn plain_routes(server: &Server) -> Vec<Route> {
    let mut routes = Vec::new();
    for (path, operations) in server.get("/openapi.json").ok()["paths"].as_object().unwrap() {
        let Some((area @ ("/games" | "/tournaments" | "/clubs"), rest)) = path.split_once("/{token}") else { continue };
        for (method, operation) in operations.as_object().unwrap() {
            let name = format!("{method} {area}{rest}");
            if method != "get" && !ELSEWHERE.contains(&&*name) && COMMANDS.iter().all(|(other, ..)| *other != name) {
                let body = operation["requestBody"]["content"]["application/json"].get("example").cloned();
                routes.push(Route {
                    method: method.clone(),
                    area: area[1..].into(),
                    rest: rest.replace("{id}", "1"),
                    body: body.unwrap_or(json!({})),
                });
            }
        }
    }
    routes
}

impl World<'_> {
    pub(super) fn step(&mut self, routes: &[Route]) {
        if self.dice.usize(..4) == 0 {
            let route = &routes[self.dice.usize(..routes.len())];
            println!("{} /{}{}", route.method, route.area, route.rest);
            let link = self.link(|door| door.area == route.area);
            link.and_then(|link| self.write(&link, &route.method, &route.rest, route.body.clone()));
            return;
        }
        let weight = |name: &str, usual: usize| if self.done.contains_key(name) { usual } else { usual + 4 };
        let weighted: Vec<_> =
            COMMANDS.iter().flat_map(|command| vec![command; weight(command.0, command.1)]).collect();
        let &(name, _, command) = weighted[self.dice.usize(..weighted.len())];
        println!("{name}");
        if command(self).is_some() {
            *self.done.entry(name.into()).or_default() += 1;
        }
    }

    /// Now and then, one that has ended.
    pub(super) fn link(&mut self, is_wanted: impl Fn(&Door) -> bool) -> Option<Link> {
        let pool = if self.dice.usize(..10) == 0 { &self.dead } else { &self.links };
        let fitting: Vec<_> = pool.iter().filter(|link| is_wanted(&self.doors[link.door])).cloned().collect();
        self.dice.choice(fitting)
    }

    pub(super) fn organisers_link(&mut self, area: &str) -> Option<Link> {
        self.link(|door| door.area == area && door.key.1 == "organiser")
    }

    fn somebody(&mut self) -> (usize, Person) {
        let present = self.rules.people.iter().cloned().enumerate().filter(|(_, it)| it.token.is_some() && !it.is_gone);
        self.dice.choice(present.collect::<Vec<_>>()).unwrap()
    }

    /// A name, and an address that may be right, mistyped, somebody else's or missing.
    pub(super) fn typed(&mut self) -> (&'static str, Option<&'static str>) {
        let ((name, own), (_, other)) = (PEOPLE[self.dice.usize(..6)], PEOPLE[self.dice.usize(..6)]);
        (name, [Some(own), Some(own), Some(MISTYPED), Some(other), None][self.dice.usize(..5)])
    }

    pub(super) fn send(&self, link: &Link, method: &str, rest: &str, body: Value) -> Option<Value> {
        let path = format!("/api/v1{}{rest}", self.path(link));
        let answer = self.server.request(&method.to_uppercase(), &path, &[], body.to_string().as_bytes());
        println!("  {body} through {link:?}: {}", answer.status);
        assert!(
            answer.status < 500 && (answer.status != 410) == self.works(link) || answer.status == 422,
            "{}",
            answer.text()
        );
        (answer.status < 300).then(|| serde_json::from_slice(&answer.body).unwrap_or_default())
    }

    pub(super) fn write(&mut self, link: &Link, method: &str, rest: &str, body: Value) -> Option<Value> {
        let body_is_address = body.get("email").is_some();
        let (answer, office) = (self.send(link, method, rest, body)?, self.office());
        let address = self.rules.address(office.0);
        let needs_organiser = ["/start", "/results", "/byes", "/announcements", "/approvals", "/corrections", ""];
        let arbiters =
            ["/reinstatements", "/results/1", "/byes/1", "/swaps", "/rounds", "/answers", "/line-ups", "/public-links"];
        let role = self.doors[link.door].key.1.as_str().unwrap_or_default();
        let is_for_any_organiser =
            [&needs_organiser[..], &arbiters, &["/news", "/news/1", "/invitations"]].concat().contains(&rest);
        let is_own_address = body_is_address && self.doors[link.door].area == "clubs";
        assert!(!is_for_any_organiser || role.ends_with("organiser") || is_own_address);
        assert!(!["/officials", "/deletion", "/cards", "/handover"].contains(&rest) || role == "organiser");
        if !PASSIVE.contains(&rest) {
            self.rules.act(link.place, link.issue.0);
        }
        for slot in if self.office() == office { Vec::new() } else { self.offices() } {
            if self.rules.address(self.slots[slot]) == address {
                self.rules.follow_taking(self.slots[slot], office.0);
            } else {
                self.rules.places[self.slots[slot]].own_ends += 1;
            }
        }
        Some(answer)
    }

    /// The club's office, which is the first door, and how often its own link has ended.
    fn office(&self) -> (usize, u32) {
        (self.place_of(0), self.rules.places[self.place_of(0)].own_ends)
    }

    /// The slots of the tournaments' offices.
    pub(super) fn offices(&self) -> Vec<usize> {
        self.doors
            .iter()
            .filter(|door| door.area == "tournaments" && door.key.1 == "organiser")
            .map(|door| door.slot)
            .collect()
    }

    /// The club's link leads to those of its tournaments, so their offices pass with the club's.
    fn follow_office(&mut self, before: (usize, u32)) {
        for slot in if self.office() == before { Vec::new() } else { self.offices() } {
            self.slots[slot] = self.rules.copy_office(self.place_of(0));
        }
    }

    /// Whoever has the slot now gets no notes with it.
    fn replace(&mut self, slot: usize, place: usize) {
        self.slots[slot] = place;
        self.doors.iter_mut().filter(|door| door.slot == slot).for_each(|door| door.notes = None);
    }

    /// `own` is the token of White, who has created it.
    fn add_game(&mut self, own: &str, places: [usize; 2]) -> usize {
        let id = text(&self.server.game(own)["id"]);
        let white = self.add_door("games", (id.clone(), json!("white")), vec![id.clone()], places[0]);
        self.learn(own, white, Kind::Own);
        self.add_door("games", (id.clone(), json!("black")), vec![id], places[1])
    }

    fn start_game(&mut self) -> Option<()> {
        let ((id, who), (_, typed), (name, address)) = (self.somebody(), self.typed(), self.typed());
        let body = json!({"player_token": who.token, "side": "white", "player": {"email": typed}, "opponent": {"name": name, "email": address}});
        let tokens = self.server.create(body);
        let own = self.rules.add_place(Sort::CreatorsSeat, Some(&who.name), typed.or(who.address.as_deref()), Some(id));
        let invited = self.rules.add_place(Sort::Seat, Some(name), address, None);
        // Two who play each other from one address are two people.
        if address.is_some() && self.rules.address(own).as_deref() == address {
            (self.rules.places[own].is_exact, self.rules.places[invited].is_exact) = (true, true);
        }
        let door = self.add_game(&tokens.white, [own, invited]);
        self.invitations.extend((!tokens.invitation.is_empty()).then_some((tokens.invitation, door)));
        Some(())
    }

    /// Rule 5. Whoever is asked says who they are. Gives the person whom the browser then remembers, and its page.
    fn submit(&mut self, path: &str, form: &str, name: &str) -> Option<(usize, String)> {
        let index = self.dice.usize(..self.browsers.len());
        let (browser, kept) = &mut self.browsers[index];
        let people = &mut self.rules.people;
        kept.take_if(|&mut kept| people[kept].is_gone || people[kept].token != browser.person());
        let page = browser.send(path, form, "same-origin").text();
        let is_asked = page.contains("<h1>Who is there?");
        let is_other = kept.is_some_and(|kept| people[kept].name != name);
        println!("  {form} as {name} in the browser of {kept:?}");
        assert!(is_asked || !is_other, "{page}");
        assert!(!is_asked || kept.is_some());
        let is_new = is_other || kept.is_none() || is_asked && !page.contains(r#"value="kept""#);
        if is_asked {
            browser.post(path, &format!("{form}&who={}", if is_new { "new" } else { "kept" }));
        }
        if is_new {
            people.push(Person { name: name.into(), token: browser.person(), ..Person::default() });
            *kept = Some(people.len() - 1);
        }
        Some(((*kept)?, browser.at.clone()))
    }

    fn start_in_browser(&mut self) -> Option<()> {
        let (name, address) = self.typed();
        let form = format!("side=white&player.name={name}&player.email={}", address.unwrap_or_default());
        let (person, page) = self.submit("/", &form, name)?;
        let own = self.rules.add_place(Sort::CreatorsSeat, Some(name), address, Some(person));
        let invited = self.rules.add_place(Sort::Seat, None, None, None);
        let token = page.trim_start_matches("/g/");
        let door = self.add_game(token, [own, invited]);
        self.invitations.push((text(&self.server.seat(token)["invitation"]["token"]), door));
        Some(())
    }

    fn accept_invitation(&mut self) -> Option<()> {
        let ((token, door), (id, who)) = (self.dice.choice(self.invitations.clone())?, self.somebody());
        let is_inviter = self.rules.places[self.place_of(door - 1)].holder == Some(id);
        let answer = self.server.act(&token, "join", json!({"player_token": who.token}));
        assert!(answer.status != 200 || !is_inviter);
        let own = answer.json()["tokens"]["black"].as_str()?.to_owned();
        let address = who.address.or(self.rules.address(self.place_of(door)));
        let place = self.rules.add_place(Sort::Seat, Some(&who.name), address.as_deref(), Some(id));
        self.rules.act(place, Kind::Own);
        self.replace(self.doors[door].slot, place);
        self.learn(&own, door, Kind::Own);
        Some(())
    }

    fn invite_anew(&mut self) -> Option<()> {
        let link = self.link(|door| door.area == "games" && door.key.1 == "white" && door.scopes.len() == 1)?;
        let (name, address) = self.typed();
        self.write(&link, "post", "/invitation", json!({"name": name, "email": address}))?;
        let place = self.rules.add_place(Sort::Seat, Some(name), address, None);
        self.replace(self.doors[link.door + 1].slot, place);
        Some(())
    }

    fn write_notes(&mut self) -> Option<()> {
        let (link, notes) = (self.link(|door| door.area == "games")?, format!("plan {}", self.dice.u32(..)));
        let answer = self.write(&link, "patch", "/seat", json!({"notes": notes}));
        assert!(answer.is_some() || !self.works(&link));
        self.doors[link.door].notes = answer.and(Some(notes)).or(self.doors[link.door].notes.take());
        Some(())
    }

    pub(super) fn change_address(&mut self, area: &str, method: &str, rest: &str) -> Option<()> {
        let is_fitting = |door: &Door| door.area == area && (area != "clubs" || door.key.1 != "organiser");
        let (link, (_, address)) = (self.link(is_fitting)?, self.typed());
        let is_offered = self.rules.places[link.place].offered_to.is_some();
        let answer = self.write(&link, method, rest, json!({"email": address.unwrap_or_default()}))?;
        if is_offered && link.issue.0 == Kind::Mailed && address.is_none() {
            // Nobody is named as its holder, since it has lost its address in the same moment.
            self.rules.change_address(link.place, Some("nowhere"));
        }
        self.rules.change_address(link.place, address);
        let kind = if link.issue.0 == Kind::Own || self.works(&link) { link.issue.0 } else { Kind::Interim };
        self.learn(&text(&answer["token"]), link.door, kind);
        Some(())
    }

    fn rotate(&mut self, area: &str, rest: &str) -> Option<()> {
        let link = self.link(|door| door.area == area)?;
        let takes = link.issue.0 == Kind::Mailed && self.rules.places[link.place].offered_to.is_some();
        let (answer, office) = (self.write(&link, "post", rest, json!({}))?, self.office());
        self.rules.places[link.place].rotate(takes);
        if link.door == 0 {
            self.replace_cards();
        }
        self.follow_office(office);
        self.learn(&text(&answer["token"]), link.door, Kind::Own);
        Some(())
    }

    /// Of Ada, Bo at a mistyped address, a child at the parent's, and the other child with none.
    pub(super) fn found_club(&mut self) {
        let rows = [("Ada", Some(PEOPLE[1].1)), ("Bo", Some(MISTYPED)), ("Cy", Some(PEOPLE[4].1)), ("Di", None)];
        let members = rows.map(|(name, address)| json!({"name": name, "email": address}));
        let body = json!({"name": "Riverside", "members": members, "player_token": self.rules.people[0].token});
        let club = self.server.post("/clubs", body).ok();
        let office = self.rules.add_place(Sort::Office, Some("Olga"), Some(PEOPLE[0].1), Some(0));
        self.add_door("clubs", (text(&club["id"]), json!("organiser")), Vec::new(), office);
        self.learn(&text(&club["token"]), 0, Kind::Own);
        for (index, (name, address)) in rows.into_iter().enumerate() {
            self.members.push(self.rules.add_place(Sort::Entry, Some(name), address, None));
            self.rules.places.last_mut().unwrap().member = Some(text(&club["members"][index]["id"]));
            let key = (text(&club["id"]), club["members"][index]["id"].clone());
            self.add_door("clubs", key, vec![text(&club["id"])], self.members[index]);
        }
        self.start_with(&self.links[0].clone()).unwrap();
    }

    fn start_tournament(&mut self) -> Option<()> {
        let is_early = self.doors.iter().filter(|door| door.key.1 == "organiser").count() < 4;
        let link =
            self.organisers_link("clubs").filter(|link| is_early && self.works(link) && !self.members.is_empty())?;
        self.start_with(&link)
    }

    /// A round-robin of two members and a guest, who signs up under whatever address.
    fn start_with(&mut self, link: &Link) -> Option<()> {
        let (name, (_, address)) = (format!("Season {}", self.doors.len()), self.typed());
        let mut places = self.members.clone();
        self.dice.shuffle(&mut places);
        places.truncate(2);
        let row =
            |&place: &usize| json!({"id": self.rules.places[place].member, "name": self.rules.places[place].name});
        let body =
            json!({"name": name, "club_token": link.token, "players": places.iter().map(row).collect::<Vec<_>>()});
        let created = self.server.post("/tournaments", body).ok();
        let (id, organiser) = (text(&created["tournament"]["id"]), text(&created["tokens"]["organiser"]));
        self.add_club_scope(&id);
        let guest = self.server.order(
            &text(&created["tokens"]["signup"]),
            "entries",
            json!({"name": "Guest", "email": address}),
        );
        places.push(self.rules.add_place(Sort::Entry, Some("Guest"), address, None));
        self.rules.act(places[places.len() - 1], Kind::Own);

        let (office, address) = (self.rules.places[link.place].clone(), self.rules.address(link.place));
        let office = self.rules.add_place(Sort::Office, office.name.as_deref(), address.as_deref(), office.holder);
        let first = self.add_door("tournaments", (name.clone(), json!("organiser")), vec![id.clone()], office);
        for (index, &place) in places.iter().enumerate() {
            self.add_door("tournaments", (name.clone(), json!(index + 1)), vec![id.clone()], place);
        }
        self.learn(&organiser, first, Kind::Own);
        self.learn(&guest.token(), first + places.len(), Kind::Own);
        for pairing in self.server.order(&organiser, "start", json!({})).ok()["games"].as_array().unwrap() {
            let game = text(&self.server.game(&text(&pairing["spectator"]))["id"]);
            for side in ["white", "black"] {
                let slot = self.doors[first + pairing[side].as_u64().unwrap() as usize].slot;
                let (key, scopes) = ((game.clone(), json!(side)), vec![game.clone(), id.clone()]);
                self.doors.push(Door { area: "games", key, scopes, slot, notes: None, appointed_under: None });
            }
        }
        Some(())
    }

    fn say_i_am_in(&mut self) -> Option<()> {
        let link =
            self.link(|door| door.area == "tournaments" && door.key.1.is_number()).filter(|it| self.works(it))?;
        let name = self.rules.places[link.place].name.clone()?;
        let (person, _) = self.submit(&format!("/t/{}", link.token), "action=confirm", &name)?;
        self.rules.claim(person, link.place, link.issue.0, &self.doors[link.door].scopes[0]);
        self.rules.act(link.place, link.issue.0);
        Some(())
    }

    /// An organiser's working link, one of the tournament's players who has not left, and that player's door.
    fn managed_player(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Option<(Link, Value, usize)> {
        let link = self.organisers_link("tournaments").filter(|link| self.works(link))?;
        let mut players = self.server.tournament(&link.token)["players"].as_array()?.clone();
        players.retain(|player| player["withdrawn"] == false && is_wanted(player));
        let player = self.dice.choice(players)?;
        let door = link.door + player["number"].as_u64()? as usize;
        Some((link, player, door))
    }

    /// Whether a tournament's office is the club organiser's.
    fn speaks_for_club(&self, link: &Link) -> bool {
        let [own, clubs] =
            [link.place, self.place_of(0)].map(|office| (self.rules.address(office), self.rules.places[office].holder));
        own.0 == clubs.0 || own.1.is_some() && own.1 == clubs.1
    }

    /// A member who is given another place by the club's organiser has it in the club too.
    fn give_new_place(&mut self, link: &Link, door: usize, name: &str, address: Option<&str>) -> usize {
        let (old, new) = (self.place_of(door), self.rules.add_place(Sort::Entry, Some(name), address, None));
        self.rules.places[new].member = self.rules.places[old].member.clone();
        let is_for_club = self.speaks_for_club(link);
        self.members.iter_mut().filter(|place| is_for_club && **place == old).for_each(|place| *place = new);
        let memberships = self.doors.iter().filter(|door| is_for_club && door.area == "clubs").map(|door| door.slot);
        for slot in Vec::from_iter(memberships.filter(|&slot| self.slots[slot] == old)) {
            self.slots[slot] = new;
        }
        self.replace(self.doors[door].slot, new);
        new
    }

    fn take_invitation(&mut self) -> Option<()> {
        let (link, player, door) =
            self.managed_player(|player| player["invitation"].is_string() && player["email"].is_null())?;
        let token = self.server.order(&text(&player["invitation"]), "join", json!({})).token();
        let mut place = self.place_of(door);
        if self.rules.places[place].is_taken
            || self.rules.places[place].member.is_some() && !self.speaks_for_club(&link)
        {
            place = self.give_new_place(&link, door, &text(&player["name"]), None);
        }
        self.rules.places[place].end_links();
        self.rules.act(place, Kind::Own);
        self.learn(&token, door, Kind::Own);
        Some(())
    }

    fn correct(&mut self) -> Option<()> {
        let ((link, player, door), (_, typed)) =
            (self.managed_player(|player| player["name"].is_string())?, self.typed());
        let (place, old) = (self.place_of(door), text(&player["name"]));
        let name = if self.dice.bool() { old.strip_suffix('x').map_or(format!("{old}x"), str::to_owned) } else { old };
        let address = if self.dice.bool() { typed.map(str::to_owned) } else { self.rules.address(place) };
        let is_forbidden = self.rules.places[place].is_taken && address != self.rules.address(place);
        let body = json!({"player": player["number"], "name": name, "email": address.clone().unwrap_or_default()});
        self.write(&link, "post", "/corrections", body)?;
        assert!(!is_forbidden);
        self.rules.correct(place, &name, address.as_deref());
        Some(())
    }

    /// By somebody from outside, or by the same player at an address that nobody has had.
    fn substitute(&mut self) -> Option<()> {
        let ((link, player, door), (_, typed)) =
            (self.managed_player(|player| player["name"].is_string())?, self.typed());
        let (old, is_same, number) = (self.place_of(door), self.dice.bool(), self.dice.u32(..));
        let fresh = format!("mended{number}@example.org");
        let (name, address) =
            if is_same { (text(&player["name"]), Some(&*fresh)) } else { (format!("Sub {number}"), typed) };
        let (slot, tournament) = (self.doors[door].slot, self.server.tournament(&link.token));
        let is_over = |game: &&Value| !game["result"].is_null() && player["reach"] == "appeared";
        let games = tournament["games"].as_array()?.iter().filter(is_over);
        let played: Vec<_> = games.map(|game| text(&self.server.game(&text(&game["spectator"]))["id"])).collect();
        self.write(
            &link,
            "post",
            "/substitutions",
            json!({"player": player["number"], "name": name, "email": address}),
        )?;
        if !is_same {
            // A finished game stays with whoever played it.
            self.slots.push(old);
            self.doors
                .iter_mut()
                .filter(|door| door.slot == slot && played.contains(&door.key.0))
                .for_each(|door| door.slot = self.slots.len() - 1);
            let place = self.rules.add_place(Sort::Entry, Some(&name), address, None);
            self.replace(slot, place);
        } else if self.rules.places[old].is_taken {
            let new = self.give_new_place(&link, door, &name, address);
            let is_mended = self.speaks_for_club(&link)
                && self.rules.places[old].member.is_some()
                && self.rules.address(old).is_some();
            (0..self.slots.len())
                .filter(|&slot| is_mended && self.slots[slot] == old)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|slot| self.replace(slot, new));
        } else {
            self.rules.correct(old, &name, address);
        }
        Some(())
    }

    fn mend_roster(&mut self) -> Option<()> {
        let (link, mended) = (self.organisers_link("clubs")?, self.dice.choice(self.members.clone())?);
        let (name, (_, address)) = (self.rules.places[mended].name.clone()?, self.typed());
        let row = |&id: &usize| {
            let email = if id == mended { address.map(str::to_owned) } else { self.rules.address(id) };
            json!({"id": self.rules.places[id].member, "name": self.rules.places[id].name, "email": email})
        };
        self.write(&link, "patch", "", json!({"members": self.members.iter().map(row).collect::<Vec<_>>()}))?;
        self.rules.correct(mended, &name, address);
        Some(())
    }

    fn hand_over(&mut self) -> Option<()> {
        let (link, (id, who)) = (self.organisers_link("clubs")?, self.somebody());
        let address = who.address?;
        self.write(&link, "post", "/handover", json!({"name": who.name, "email": address}))?;
        let offered = self.server.get(&format!("/players/{}/tournaments", who.token?)).ok()["clubs"].take();
        let offered = offered.as_array()?.iter().find(|club| club["you"] == "successor")?;
        self.check();
        let (club, before) =
            (self.server.post(&format!("/clubs/{}/accept", text(&offered["token"])), json!({})).token(), self.office());
        self.slots[0] = self.rules.add_place(Sort::Office, Some(&who.name), Some(&address), None);
        self.rules.claim(id, self.slots[0], Kind::Mailed, "");
        self.replace_cards();
        self.follow_office(before);
        self.learn(&club, 0, Kind::Own);
        Some(())
    }

    fn add_to_home(&mut self, route: &str) -> Option<()> {
        let (link, (id, who)) = (self.link(|door| door.area == "games")?, self.somebody());
        let answer = self.server.post(&format!("/players/{}/{route}", who.token?), json!({"tokens": [link.token]}));
        assert_eq!(answer.status, if self.works(&link) { 200 } else { 410 }, "{}", answer.text());
        let scope = &self.doors[link.door].scopes[0];
        match route {
            _ if answer.status == 410 => return None,
            "seats" => self.rules.bookmark(id, link.place, link.issue.0, scope, Tie::Shown),
            _ => self.rules.claim(id, link.place, link.issue.0, scope),
        }
        Some(())
    }

    /// The offices of the tournaments, if the person runs the club.
    fn offices_below(&self, person: usize) -> Vec<usize> {
        let runs_club = self.rules.tie(person, self.place_of(0), &[]).is_some_and(|(tie, _)| tie >= Tie::Offered);
        self.offices().into_iter().filter(|_| runs_club).map(|slot| self.slots[slot]).collect()
    }

    fn replace_own_link(&mut self) -> Option<()> {
        let (id, who) = self.somebody();
        let old = who.token?;
        self.rules.people[id].token = Some(self.server.post(&format!("/players/{old}/rotate"), json!({})).token());
        self.server.get(&format!("/players/{old}")).refused(410, "link-revoked");
        let mut below = self.offices_below(id);
        below.extend(self.members.iter().filter(|_| !self.offices_below(id).is_empty()));
        self.rules.replace_link(id, &below);
        Some(())
    }

    fn move_house(&mut self) -> Option<()> {
        let ((id, who), address) = (self.somebody(), format!("moved{}@example.org", self.dice.u32(..)));
        self.rules.people[id].token = Some(self.prove(&who.token?, &who.name, &address));
        self.rules.move_person(id, &address);
        Some(())
    }

    fn erase(&mut self) -> Option<()> {
        let (id, who) = self.somebody();
        self.server.post(&format!("/players/{}/erase", who.token?), json!({})).ok();
        self.offices_below(id).into_iter().for_each(|office| self.rules.places[office].own_ends += 1);
        let erased = self.rules.erase(id, &self.members);
        self.members.retain(|place| !erased.contains(place));
        self.doors.iter_mut().filter(|door| erased.contains(&self.slots[door.slot])).for_each(|door| door.notes = None);
        Some(())
    }
}
