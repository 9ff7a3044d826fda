//! Several people with shared browsers, shared and mistyped addresses and forwarded links give commands at random.
//! After each, every link and every home must show what the model in `rules` says.
//!
//! `PEOPLE_SEEDS=100..200` runs other seeds.

mod club_life;
mod commands;
mod rules;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::harness::{Browser, Mailbox, Server, text};
use rules::{Issue, Kind, Person, Rules};

const PEOPLE: [(&str, &str); 6] = [
    ("Olga", "olga@example.org"),
    ("Ada", "ada@example.org"),
    ("Bo", "bo@example.org"),
    ("Eve", MISTYPED),
    ("Cy", "parent@example.org"),
    ("Di", "parent@example.org"),
];
const MISTYPED: &str = "typo@example.org";
const STEPS: usize = 110;

/// A place, as one game, tournament or club has it.
#[derive(Clone, Debug)]
struct Door {
    /// `games`, `tournaments` or `clubs`.
    area: &'static str,
    /// What a home's list says of it: a game's or a club's id, or a tournament's name, and then `you` or a member's id.
    key: (String, Value),
    /// Its id, and that of its tournament.
    scopes: Vec<String>,
    /// An index of `World::slots`. An entrant's seats share theirs.
    slot: usize,
    notes: Option<String>,
    /// For a co-organiser: the slot of the organiser's office, with its place and its mailed link at the appointment.
    appointed_under: Option<(usize, usize, Issue)>,
}

#[derive(Clone, Debug)]
struct Link {
    token: String,
    door: usize,
    place: usize,
    issue: Issue,
}

struct World<'a> {
    server: &'a Server,
    mailbox: &'a Mailbox,
    dice: fastrand::Rng,
    rules: Rules,
    /// The place that each seat, number and office has now.
    slots: Vec<usize>,
    doors: Vec<Door>,
    /// Anybody may have been forwarded any of them.
    links: Vec<Link>,
    dead: Vec<Link>,
    /// Each with the door that it opens.
    invitations: Vec<(String, usize)>,
    /// Each with the person whom it remembers.
    browsers: Vec<(Browser<'a>, Option<usize>)>,
    /// The places of the club's members.
    members: Vec<usize>,
    /// How often each command has been carried out, also with earlier seeds.
    done: BTreeMap<String, usize>,
}

impl<'a> World<'a> {
    fn new(server: &'a Server, mailbox: &'a Mailbox, seed: u64) -> Self {
        let mut world = Self {
            server,
            mailbox,
            dice: fastrand::Rng::with_seed(seed),
            rules: Rules::default(),
            slots: Vec::new(),
            doors: Vec::new(),
            links: Vec::new(),
            dead: Vec::new(),
            invitations: Vec::new(),
            browsers: vec![(Browser::new(server), None), (Browser::new(server), None)],
            members: Vec::new(),
            done: BTreeMap::new(),
        };
        for (name, address) in PEOPLE {
            let first = server.player(name);
            server.patch(&format!("/players/{first}"), json!({"time_zone": "Asia/Tokyo"})).ok();
            let is_main = world.rules.people.iter().all(|other| other.address.as_deref() != Some(address));
            let token = Some(world.prove(&first, name, address));
            world.rules.people.push(Person {
                name: name.into(),
                address: Some(address.into()),
                is_main,
                token,
                is_gone: false,
            });
        }
        world.found_club();
        world
    }

    /// Gives a person an address, and gives the token that they go on with.
    fn prove(&self, token: &str, name: &str, address: &str) -> String {
        assert_eq!(self.server.post(&format!("/players/{token}/mail"), json!({"email": address})).status, 202);
        let code = self.mailbox.saying(address, &format!("{name} wants")).code();
        self.server.post(&format!("/players/{token}/email"), json!({"code": code})).token()
    }

    fn place_of(&self, door: usize) -> usize {
        self.slots[self.doors[door].slot]
    }

    fn add_door(&mut self, area: &'static str, key: (String, Value), scopes: Vec<String>, place: usize) -> usize {
        self.slots.push(place);
        self.doors.push(Door { area, key, scopes, slot: self.slots.len() - 1, notes: None, appointed_under: None });
        self.doors.len() - 1
    }

    fn works(&self, link: &Link) -> bool {
        self.is_open(link.door) && self.place_of(link.door) == link.place && self.rules.works(link.place, link.issue)
    }

    /// An appointment ends with the organiser's mailed link, and a membership or an appointment with its erasure.
    fn is_open(&self, door: usize) -> bool {
        let (place, Door { area, key, appointed_under, .. }) = (self.place_of(door), &self.doors[door]);
        match *appointed_under {
            Some((slot, office, issue)) => {
                let is_unchanged = self.slots[slot] == office && self.rules.places[office].issue(Kind::Mailed) == issue;
                is_unchanged && self.rules.places[place].name.is_some()
            }
            None => *area != "clubs" || key.1 == "organiser" || self.members.contains(&place),
        }
    }

    /// The server has handed out a token, which the model takes for the present link of this kind.
    fn learn(&mut self, token: &str, door: usize, kind: Kind) {
        let place = self.place_of(door);
        let issue = self.rules.places[place].issue(kind);
        let same = |link: &&Link| link.token == token || (link.door, link.place, link.issue) == (door, place, issue);
        match self.links.iter().chain(&self.dead).find(same) {
            Some(known) => {
                assert_eq!((&*known.token, known.door, known.issue), (token, door, issue), "{:?}", self.doors[door])
            }
            None => self.links.push(Link { token: token.into(), door, place, issue }),
        }
    }

    fn path(&self, link: &Link) -> String {
        format!("/{}/{}", self.doors[link.door].area, link.token)
    }

    fn check_home(&mut self, person: usize, token: &str) {
        let events = self.server.get(&format!("/players/{token}/tournaments")).ok();
        let list = |name: &str| events[name].as_array().unwrap().iter();
        let games = self.server.games_of(token);
        let games = games.iter().map(|it| (text(&it["game"]["id"]), it["game"]["you"].clone(), text(&it["token"])));
        let tournaments = list("tournaments").map(|it| (text(&it["name"]), it["you"].clone(), text(&it["token"])));
        let clubs = list("clubs").filter(|it| it["you"] != "successor").map(|it| {
            (text(&it["id"]), it[if it["you"] == "member" { "member" } else { "you" }].clone(), text(&it["token"]))
        });
        let mut listed = BTreeMap::new();
        for (id, you, token) in games.chain(tournaments).chain(clubs) {
            let key = (id, you);
            listed.insert(self.doors.iter().position(|door| door.key == key).expect("a known place"), token);
        }
        for door in 0..self.doors.len() {
            let (place, token) = (self.place_of(door), listed.remove(&door));
            match (self.rules.tie(person, place, &self.doors[door].scopes).filter(|_| self.is_open(door)), token) {
                (Some((_, kind)), Some(token)) => self.learn(&token, door, kind),
                (None, None) => {}
                found => panic!(
                    "{found:?} of {:?} in {:?}: {:?}",
                    self.rules.people[person], self.doors[door], self.rules.places[place]
                ),
            }
        }
    }

    fn check_link(&self, link: &Link) {
        let (door, place) = (&self.doors[link.door], &self.rules.places[link.place]);
        let (address, about) = (self.rules.address(link.place), format!("{link:?} {door:?} {place:?}"));
        let answer = self.server.get(&(self.path(link) + if door.area == "games" { "/seat" } else { "" }));
        assert_eq!(answer.status, if self.works(link) { 200 } else { 410 }, "{about}");
        let shown = answer.json();
        if answer.status == 410 {
        } else if door.area == "games" {
            let is_confirmed = place.is_taken && address.is_some() && place.offered_to.is_none();
            let fields = ["side", "name", "email", "email_confirmed", "notes", "time_zone"].map(|field| &shown[field]);
            assert_eq!(
                json!(fields),
                json!([door.key.1, place.name, address, is_confirmed, door.notes, null]),
                "{about}"
            );
        } else if let Some(number) = door.key.1.as_u64() {
            let players = shown["players"].as_array().unwrap();
            let own = &players[number as usize - 1];
            assert_eq!(
                json!([shown["you"], own["name"], own["email"]]),
                json!([number, place.name, address]),
                "{about}"
            );
            assert!(players.iter().all(|other| other == own || other["email"].is_null()), "{about}");
        } else if door.key.1 == "co-organiser" {
            assert_eq!(
                json!([shown["you"], shown["officials"][0]["name"]]),
                json!([door.key.1, place.name]),
                "{about}"
            );
        } else if door.key.1 != "organiser" {
            let (own, others): (Vec<_>, Vec<_>) =
                shown["members"].as_array().unwrap().iter().partition(|it| it["id"] == door.key.1);
            assert_eq!(
                json!([shown["member"], own[0]["name"], own[0]["email"]]),
                json!([door.key.1, place.name, address]),
                "{about}"
            );
            assert!(others.iter().all(|other| other["email"].is_null() && other["card"].is_null()), "{about}");
        } else {
            assert_eq!(json!([shown["you"], shown["organiser"]]), json!(["organiser", place.name]), "{about}");
            assert!(shown["games"].as_array().into_iter().flatten().all(|game| game["token"].is_null()), "{about}");
        }
    }

    fn check(&mut self) {
        for (person, who) in self.rules.people.clone().into_iter().enumerate() {
            match who.token {
                Some(token) if who.is_gone => {
                    drop(self.server.get(&format!("/players/{token}")).refused(410, "link-revoked"))
                }
                Some(token) => self.check_home(person, &token),
                None => {}
            }
        }
        self.links.iter().for_each(|link| self.check_link(link));
        let (working, ended) = self.links.iter().cloned().partition(|link| self.works(link));
        self.links = working;
        self.dead.extend::<Vec<_>>(ended);
    }
}

fn run(seed: u64, done: BTreeMap<String, usize>) -> BTreeMap<String, usize> {
    let mailbox = Mailbox::start();
    let server = Server::mailing(&mailbox, &[("RATE_LIMITS", "off")]);
    let routes = commands::plain_routes(&server);
    let mut world = World { done, ..World::new(&server, &mailbox, seed) };
    for step in 0..STEPS {
        print!("seed {seed}, step {step}: ");
        world.step(&routes);
        world.check();
    }
    world.dead.iter().for_each(|link| world.check_link(link));
    assert!(server.run(&["check"]).contains("No faults"));
    world.done
}

#[test]
fn every_link_reads_and_does_what_the_model_says() {
    let seeds = std::env::var("PEOPLE_SEEDS").unwrap_or("0..4".into());
    let (first, end) = seeds.split_once("..").unwrap();
    let (first, end): (u64, u64) = (first.parse().unwrap(), end.parse().unwrap());
    let never = |done: &BTreeMap<String, usize>| -> Vec<_> {
        commands::COMMANDS.iter().map(|(name, ..)| *name).filter(|&name| !done.contains_key(name)).collect()
    };
    let mut done = BTreeMap::new();
    // A few more seeds are run if some command has not had its chance.
    for seed in first..end + 6 {
        if seed < end || !never(&done).is_empty() {
            done = run(seed, done);
        }
    }
    assert!(never(&done).is_empty(), "never carried out: {:?}", never(&done));
}
