//! A club: a lasting roster, from which its tournaments are started.

mod commands;
pub mod ratings;

use std::collections::{HashMap, HashSet};

pub use commands::{ClubCommand, ClubMail, ClubPatch};
use jiff::Timestamp;
use uuid::Uuid;

use super::names::Name;
use super::refusal::{Code, Refusal};
use super::tournament::{Entry, MAX_PLAYERS, Occasion};
use crate::domain::people::{Generation, Link, LinkKind, MemberId, Place, PlaceKind};
use crate::text::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Club {
    pub id: Uuid,
    pub created_at: Timestamp,
    pub name: Name,
    pub organiser: Place,
    /// The organiser's office as it is offered to a successor, while the club is being handed over.
    pub successor: Option<Place>,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// The member's place, which holds their id and is also their entry in the club's tournaments.
    pub place: Place,
    /// The rating that the member starts from.
    pub rating: Option<u32>,
    pub team: Option<Name>,
}

/// What a club's token says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClubGrant {
    pub club: Uuid,
    /// The generation of a link to an office. The public link has none.
    pub generation: Option<Generation>,
    pub is_mailed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubViewer {
    Organiser(Link),
    Successor,
    Spectator,
}

impl ClubGrant {
    pub fn public(club: Uuid) -> Self {
        Self { club, generation: None, is_mailed: false }
    }
}

impl Member {
    pub fn entry(&self) -> Option<Entry> {
        Entry::of(&self.place, self.rating, self.team.clone())
    }
}

/// The form in which two names are compared.
fn folded(name: Option<&Name>) -> String {
    name.map_or("", Name::as_str).to_lowercase()
}

impl Club {
    pub fn link(&self, office: &Place, kind: LinkKind) -> ClubGrant {
        ClubGrant { club: self.id, generation: Some(office.link(kind).generation), is_mailed: kind == LinkKind::Mailed }
    }

    /// Describes the handover to the successor. `written` formats the organiser's name.
    pub fn describe_handover(&self, written: impl Fn(&str) -> String) -> Phrase {
        let named = if self.organiser.name.is_some() { "yes" } else { "no" };
        phrase!("club-offered", named = named, name = written(self.organiser.name().unwrap_or_default()))
    }

    /// Returns the successor's place while the handover stands. A handover ends when the organiser's link that started
    /// it ends, unless the link ended because the organiser erased themselves.
    pub fn successor(&self) -> Option<&Place> {
        let organiser = &self.organiser;
        let is_vacant = organiser.name.is_none() && organiser.holder.is_none() && organiser.address().is_none();
        self.successor.as_ref().filter(|successor| successor.generation == organiser.generation || is_vacant)
    }

    pub fn viewer(&self, grant: ClubGrant) -> Result<ClubViewer, Refusal> {
        let link_to = |office: &Place| office.links().find(|link| self.link(office, link.kind) == grant);
        match link_to(&self.organiser) {
            Some(link) => Ok(ClubViewer::Organiser(link)),
            None if grant.generation.is_none() => Ok(ClubViewer::Spectator),
            None if grant.is_mailed && self.successor().and_then(link_to).is_some() => Ok(ClubViewer::Successor),
            None => Err(Code::LinkRevoked.because(phrase!("tournament-link-replaced"))),
        }
    }

    /// Returns the link to the organiser's office, or refuses a grant that is not the organiser's.
    pub fn check_organiser(&self, grant: ClubGrant) -> Result<Link, Refusal> {
        match self.viewer(grant)? {
            ClubViewer::Organiser(link) => Ok(link),
            _ => Err(Code::NotAllowed.because(phrase!("tournament-needs-organiser"))),
        }
    }

    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        let members = self.members.iter_mut().map(|member| &mut member.place);
        [&mut self.organiser].into_iter().chain(&mut self.successor).chain(members)
    }

    /// Gives each row that is a member that member's place. A row is a member if it has their id or their whole name.
    /// Among namesakes the address decides, and a row whose address matches none of them is somebody new.
    pub fn recognise(&self, list: &str, entries: &mut [Entry]) -> Result<(), Refusal> {
        let by_id: HashMap<_, _> = self.members.iter().map(|it| (it.place.member, &it.place)).collect();
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for Member { place, .. } in &self.members {
            by_name.entry(folded(place.name.as_ref())).or_default().push(place);
        }
        let mut rows_of_name: HashMap<_, usize> = HashMap::new();
        for entry in entries.iter().filter(|entry| entry.member.is_none()) {
            *rows_of_name.entry(folded(entry.who.name.as_ref())).or_default() += 1;
        }
        let mut found = HashSet::new();
        for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.member.is_some()) {
            let is_known = by_id.contains_key(&entry.member) || entry.place.is_some();
            if !is_known || !found.insert(entry.member) {
                return Err(Entry::locate(list, index, Refusal::invalid("id", phrase!("club-member-unknown"))));
            }
        }
        for entry in entries {
            if entry.member.is_none() && entry.place.is_none() {
                let name = folded(entry.who.name.as_ref());
                let namesakes = by_name.get(&name).map_or(&[][..], Vec::as_slice);
                let is_clear = namesakes.len() == 1 && rows_of_name.get(&name) == Some(&1);
                let mut fitting = namesakes.iter().filter(|it| is_clear || it.has_address(entry.who.address.as_ref()));
                entry.member = fitting.find(|it| found.insert(it.member)).and_then(|place| place.member);
            }
            entry.place = by_id.get(&entry.member).map(|&place| place.clone()).or(entry.place.take());
        }
        Ok(())
    }

    /// Does what `recognise` does, for the organiser of one tournament. Unless that organiser runs the club too, a name
    /// alone does not match a member, since the organiser would then see the member's address.
    pub fn recognise_for(&self, office: &Place, entries: &mut [Entry]) -> Result<(), Refusal> {
        let typed = entries.to_vec();
        self.recognise("players", entries)?;
        for (entry, typed) in entries.iter_mut().zip(typed).filter(|_| !office.is_of_same_person(&self.organiser)) {
            if entry.place.as_ref().is_some_and(|place| !place.has_address(typed.who.address.as_ref())) {
                *entry = Entry { member: None, ..typed };
            }
        }
        Ok(())
    }

    /// Replaces the roster. A member who has used their link keeps their address, since only they can change it.
    pub fn set_members(&mut self, entries: &[Entry], occasion: Occasion) -> Result<(), Refusal> {
        if entries.len() > MAX_PLAYERS {
            let why = phrase!("tournament-too-many-players", count = entries.len(), most = MAX_PLAYERS);
            return Err(Refusal::invalid("members", why));
        }
        let mut entries = entries.to_vec();
        self.recognise("members", &mut entries)?;
        self.members.clear();
        let mut listed = HashSet::new();
        for (index, Entry { who, rating, team, place, .. }) in entries.into_iter().enumerate() {
            let mut place = place.unwrap_or_else(|| occasion.place(self.id, index, PlaceKind::Entry, who.clone()));
            place.member.get_or_insert(MemberId(place.id.0));
            place.correct(who.name.as_ref(), Some(who.address.as_ref()), occasion.at.fresh);
            place.note_typist(occasion.typist);
            if !listed.insert((folded(place.name.as_ref()), place.address().map(|address| address.id().0))) {
                return Err(Entry::locate("members", index, Refusal::invalid("name", phrase!("entry-twice"))));
            }
            self.members.push(Member { place, rating, team });
        }
        Ok(())
    }

    /// Returns the member whom an entry belongs to. Somebody who signed up by themselves counts as a member only with
    /// proof: the same person holds both places, or they have the member's name and have proven the member's address.
    pub fn member_for(&self, entry: &Place) -> Option<&Member> {
        self.members.iter().find(|Member { place, .. }| match (entry.member, &place.holder) {
            (Some(id), _) => place.member == Some(id),
            (None, Some(holder)) => entry.is_held_by(holder.id),
            (None, None) => {
                entry.is_confirmed() && place.has_address(entry.address()) && place.is_called(entry.name.as_ref())
            }
        })
    }
}

/// "Winter league 2027" is followed by "Winter league 2028", and "Spring cup" by "Spring cup 2".
pub fn next_season(name: &Name) -> Name {
    let text = name.as_str();
    let is_digit = |c: char| c.is_ascii_digit();
    let next = |run: &str| run.parse::<u32>().ok().map(|number| format!("{:01$}", u64::from(number) + 1, run.len()));
    let Some(end) = text.rfind(is_digit).map(|last| last + 1) else {
        return Name::parse(&format!("{text} 2")).ok().flatten().unwrap_or(name.clone());
    };
    // Both years of "2026/27" are increased.
    let start = text[..end].trim_end_matches(|c| is_digit(c) || matches!(c, '/' | '-' | '–')).len();
    let step = |part: &str| {
        let digits = part.trim_end_matches(|c| !is_digit(c));
        next(digits).unwrap_or(digits.into()) + &part[digits.len()..]
    };
    let numbers: String = text[start..end].split_inclusive(|c| !is_digit(c)).map(step).collect();
    Name::parse(&format!("{}{numbers}{}", &text[..start], &text[end..])).ok().flatten().unwrap_or(name.clone())
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::domain::people::Newcomer;
    use crate::domain::tournament::tests::{entry, occasion};

    pub fn club() -> Club {
        let (name, organiser) = (Name::stored("Club".into()), occasion(0).office(Uuid::nil(), Newcomer::default()));
        Club { id: Uuid::nil(), created_at: occasion(0).at.now, name, organiser, successor: None, members: Vec::new() }
    }

    #[test]
    fn a_season_is_named_after_the_last() {
        let next = |name: &str| next_season(&Name::stored(name.into())).as_str().to_owned();
        let names = ["Cup", "Cup 9", "League 2026/27 (A)", "2027年春季赛", "Open-09"];
        assert_eq!(names.map(next), ["Cup 2", "Cup 10", "League 2027/28 (A)", "2028年春季赛", "Open-10"]);
    }

    #[test]
    fn a_row_is_a_member_by_id_or_whole_name_and_by_nothing_less() {
        let mut club = club();
        let mut set = |day, people: &[(&str, &str, Option<MemberId>)]| {
            let rows: Vec<_> =
                people.iter().map(|&(name, email, member)| Entry { member, ..entry(name, email) }).collect();
            club.set_members(&rows, occasion(day)).unwrap();
            club.members.iter().map(|member| member.place.member).collect::<Vec<_>>()
        };
        let home = "home@example.org";
        let first = set(1, &[("Chen Wei", home, None), ("Sami", home, None), ("Bo", "bo@example.org", None)]);
        let second = set(2, &[("Samir", home, first[1]), ("bo", "new@example.org", None), ("Chen Li", home, None)]);
        assert_eq!(second[..2], first[1..]);
        assert!(!first.contains(&second[2]));
        let namesakes = set(3, &[("Bo", "other@example.org", None), ("Bo", "new@example.org", None)]);
        assert!(namesakes[0] != first[2] && namesakes[1] == first[2]);
    }
}
