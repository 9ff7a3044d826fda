//! The commands of co-organisers, cards and members.

use serde_json::{Value, json};

use super::rules::{Kind, Sort};
use super::{Door, Link, World};
use crate::harness::text;

impl World<'_> {
    /// A link to any of the club's tournaments leads to a member's link.
    pub(super) fn add_club_scope(&mut self, tournament: &str) {
        let memberships = self.doors.iter_mut().filter(|door| door.area == "clubs" && door.key.1 != "organiser");
        memberships.for_each(|door| door.scopes.push(tournament.into()));
    }

    fn members_link(&mut self) -> Option<Link> {
        self.link(|door| door.area == "clubs" && door.key.1 != "organiser")
    }

    /// The door of the co-organiser of the tournament that an organiser's link is to.
    fn helpers_door(&self, link: &Link) -> Option<usize> {
        let key = (self.doors[link.door].key.0.clone(), json!("co-organiser"));
        self.doors.iter().position(|door| door.key == key)
    }

    /// Each tournament has one co-organiser at most, since a home's list would not tell two apart.
    pub(super) fn appoint(&mut self) -> Option<()> {
        let (link, (name, address)) = (self.organisers_link("tournaments")?, self.typed());
        let earlier = self.helpers_door(&link);
        earlier.is_none_or(|door| !self.is_open(door)).then_some(())?;
        let answer = self.write(&link, "post", "/officials", json!({"name": name, "email": address}))?;
        let place = self.rules.add_place(Sort::Office, Some(name), address, None);
        self.rules.places[place].is_taken = false;
        let Door { key, scopes, slot, .. } = self.doors[link.door].clone();
        let door =
            earlier.unwrap_or_else(|| self.add_door("tournaments", (key.0, json!("co-organiser")), scopes, place));
        self.slots[self.doors[door].slot] = place;
        self.doors[door].appointed_under = Some((slot, link.place, self.rules.places[link.place].issue(Kind::Mailed)));
        self.learn(&text(&answer["officials"][0]["token"]), door, Kind::Own);
        Some(())
    }

    pub(super) fn dismiss(&mut self) -> Option<()> {
        let serving =
            (0..self.doors.len()).filter(|&door| self.doors[door].appointed_under.is_some() && self.is_open(door));
        let door = self.dice.choice(serving.collect::<Vec<_>>())?;
        let key = (self.doors[door].key.0.clone(), json!("organiser"));
        let link = self.link(|door| door.key == key).filter(|link| self.works(link))?;
        let number = self.server.tournament(&link.token)["officials"][0]["number"].take();
        self.write(&link, "delete", &format!("/officials/{number}"), json!({}))?;
        self.slots[self.doors[door].slot] = self.rules.add_place(Sort::Office, None, None, None);
        Some(())
    }

    /// A club's co-organiser comes and goes, and no link that they have been shown outlasts that.
    pub(super) fn have_a_helper(&mut self) -> Option<()> {
        let link = self.organisers_link("clubs")?;
        let official = self.write(&link, "post", "/officials", json!({"name": "Hal"}))?["officials"][0].take();
        let seen = self.server.get(&format!("/clubs/{}", text(&official["token"]))).ok();
        assert!(seen["members"].as_array()?.iter().all(|member| member["card"].is_null()));
        self.write(&link, "delete", &format!("/officials/{}", official["number"]), json!({})).unwrap();
        self.server.get(&format!("/clubs/{}", text(&official["token"]))).refused(410, "link-revoked");
        for tournament in seen["tournaments"].as_array()?.iter().filter(|it| it["you"] != "spectator") {
            self.server.get(&format!("/tournaments/{}", text(&tournament["token"]))).refused(410, "link-revoked");
        }
        Some(())
    }

    pub(super) fn replace_cards(&mut self) {
        let places = self.rules.places.iter_mut().enumerate();
        places
            .filter(|(id, place)| self.members.contains(id) && place.has_card())
            .for_each(|(_, place)| place.renew_card());
    }

    /// Makes the cards, or replaces one. The organiser is shown the links on them, and no other member's.
    pub(super) fn make_cards(&mut self) -> Option<()> {
        let link = self.organisers_link("clubs")?;
        let lost =
            self.members.iter().copied().find(|&it| self.rules.places[it].has_card()).filter(|_| self.dice.bool());
        let body = json!({"replace": lost.and_then(|place| self.rules.places[place].member.clone())});
        let answer = self.write(&link, "post", "/cards", body)?;
        for member in answer["members"].as_array()? {
            let door = self.doors.iter().position(|door| door.key.1 == member["id"])?;
            let (id, has_address) = (self.place_of(door), self.rules.address(self.place_of(door)).is_some());
            let place = &mut self.rules.places[id];
            if lost.map_or(!has_address && !place.is_taken && !place.has_card(), |lost| lost == id) {
                place.renew_card();
            }
            assert_eq!(member["card"].is_object(), place.has_card(), "{member}");
            member["card"]["token"].as_str().into_iter().for_each(|token| self.learn(token, door, Kind::Own));
        }
        Some(())
    }

    pub(super) fn change_members_address(&mut self) -> Option<()> {
        self.change_address("clubs", "patch", "")
    }

    /// One member challenges, and another accepts. The game is played under their places in the club.
    pub(super) fn play_a_friendly(&mut self) -> Option<()> {
        let (challenger, accepter) = (self.members_link()?, self.members_link()?);
        let challenge = self.write(&challenger, "post", "/challenges", json!({"side": "white"}))?;
        (self.works(&accepter) && accepter.place != challenger.place).then_some(())?;
        let answer = self
            .server
            .post(&format!("/challenges/{}/accept", text(&challenge["token"])), json!({"club_token": accepter.token}));
        self.rules.act(accepter.place, accepter.issue.0);
        // One of them may have blocked the other.
        let issued: Value = (answer.status != 403).then(|| answer.ok())?;
        let scopes = vec![text(&issued["game"]["id"]), text(&issued["game"]["tournament"]["id"])];
        self.add_club_scope(&scopes[1]);
        self.add_door("games", (scopes[0].clone(), json!("white")), scopes.clone(), challenger.place);
        let door = self.add_door("games", (scopes[0].clone(), json!("black")), scopes, accepter.place);
        self.learn(&text(&issued["tokens"]["black"]), door, accepter.issue.0);
        Some(())
    }

    pub(super) fn think_of_deleting(&mut self) -> Option<()> {
        let link = self.link(|door| door.area == "clubs")?;
        self.write(&link, "post", "/deletion", json!({}))?;
        self.write(&link, "delete", "/deletion", json!({})).map(drop)
    }
}
