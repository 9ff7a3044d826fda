//! A club: a lasting roster, from which its tournaments are started.

pub mod ratings;

use jiff::Timestamp;
use uuid::Uuid;

use super::address::Address;
use super::game::{Generation, Occupant};
use super::names::Name;
use super::player::PlayerId;
use super::refusal::{Code, Refusal};
use super::tournament::{Contact, Entrant, Entry, MAX_PLAYERS, PersonKey};
use crate::text::phrase;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Club {
    pub id: Uuid,
    pub created_at: Timestamp,
    pub name: Name,
    pub organiser: Contact,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// It stays when the name or the address changes.
    pub person: PersonKey,
    pub name: Name,
    pub address: Option<Address>,
    /// The one to start from.
    pub rating: Option<u32>,
    pub team: Option<Name>,
}

/// What a club's token says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClubGrant {
    pub club: Uuid,
    /// That of the organiser's link. The public one has none.
    pub organiser: Option<Generation>,
}

impl ClubGrant {
    pub fn public(club: Uuid) -> Self {
        Self { club, organiser: None }
    }
}

impl Member {
    fn has_address(&self, address: Option<&Address>) -> bool {
        self.address.as_ref().map(Address::id) == address.map(Address::id)
    }

    /// Whether one's first name is the other's, or the start of it. A brother or sister may have the rest in common.
    fn starts_like(&self, other: &Self) -> bool {
        let [own, others] =
            [self, other].map(|it| it.name.as_str().split(' ').next().unwrap_or_default().to_lowercase());
        own.starts_with(&others) || others.starts_with(&own)
    }

    pub fn entry(&self) -> Entry {
        let who = Occupant { name: Some(self.name.clone()), address: self.address.clone(), ..Occupant::default() };
        Entry { who, rating: self.rating, team: self.team.clone(), person: Some(self.person) }
    }
}

impl Club {
    pub fn organisers_grant(&self) -> ClubGrant {
        ClubGrant { club: self.id, organiser: Some(self.organiser.generation) }
    }

    /// Whether a link that still works is the organiser's.
    pub fn is_organiser(&self, grant: ClubGrant) -> Result<bool, Refusal> {
        match grant.organiser {
            Some(generation) if generation != self.organiser.generation => {
                Err(Code::LinkRevoked.because(phrase!("tournament-link-replaced")))
            }
            generation => Ok(generation.is_some()),
        }
    }

    pub fn check_organiser(&self, grant: ClubGrant) -> Result<(), Refusal> {
        self.is_organiser(grant)?
            .then_some(())
            .ok_or_else(|| Code::NotAllowed.because(phrase!("tournament-needs-organiser")))
    }

    /// Replaces the roster. Somebody who keeps their name, or their first name and address, stays the same person.
    pub fn set_members(&mut self, entries: &[Entry]) -> Result<(), Refusal> {
        if entries.len() > MAX_PLAYERS {
            let why = phrase!("tournament-too-many-players", count = entries.len(), most = MAX_PLAYERS);
            return Err(Refusal::invalid("members", why));
        }
        let mut members: Vec<Member> = Vec::new();
        for (index, Entry { who, rating, team, .. }) in entries.iter().enumerate() {
            let refused = |why| Entry::locate("members", index, Refusal::invalid("name", why));
            let name = who.name.clone().ok_or_else(|| refused(phrase!("entry-needs-name")))?;
            let person = PersonKey::of(Some(&name), who.address.as_ref());
            if members.iter().any(|other| other.person == person) {
                return Err(refused(phrase!("entry-twice")));
            }
            members.push(Member { person, name, address: who.address.clone(), rating: *rating, team: team.clone() });
        }
        let likenesses: [fn(&Member, &Member) -> bool; 3] = [
            |old, new| old.name.is_like(&new.name) && old.has_address(new.address.as_ref()),
            |old, new| old.name.is_like(&new.name),
            |old, new| old.address.is_some() && old.has_address(new.address.as_ref()) && old.starts_like(new),
        ];
        let mut unmatched: Vec<_> = members.iter_mut().collect();
        for is_like in likenesses {
            unmatched.retain_mut(|new| {
                let index = self.members.iter().position(|old| is_like(old, new));
                index.map(|index| new.person = self.members.remove(index).person).is_none()
            });
        }
        self.members = members;
        Ok(())
    }

    /// The member with this name, unless the addresses tell that it is somebody else.
    pub fn member_named(&self, name: Option<&Name>, address: Option<&Address>) -> Option<&Member> {
        let mut namesakes = self.members.iter().filter(|member| name.is_some_and(|name| member.name.is_like(name)));
        let exact = namesakes.clone().find(|member| member.has_address(address));
        exact.or_else(|| namesakes.find(|member| member.address.is_none() || address.is_none()))
    }

    /// The member that an entrant is, also if they signed up by themselves.
    pub fn member_for(&self, entrant: &Entrant) -> Option<&Member> {
        let contact = &entrant.contact;
        let known = self.members.iter().find(|member| member.person == entrant.person);
        known.or_else(|| self.member_named(contact.name.as_ref(), contact.address.as_ref()))
    }

    /// Forgets whoever has this home.
    pub fn erase(&mut self, player: PlayerId, fresh: Generation) {
        self.members.retain(|member| member.address.as_ref().is_none_or(|address| player != address.id().into()));
        if self.organiser.is_of(player) {
            self.organiser.erase(fresh);
        }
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
    // Both years of "2026/27" go on.
    let start = text[..end].trim_end_matches(|c| is_digit(c) || matches!(c, '/' | '-' | '–')).len();
    let step = |part: &str| {
        let digits = part.trim_end_matches(|c| !is_digit(c));
        next(digits).unwrap_or(digits.into()) + &part[digits.len()..]
    };
    let numbers: String = text[start..end].split_inclusive(|c| !is_digit(c)).map(step).collect();
    Name::parse(&format!("{}{numbers}{}", &text[..start], &text[end..])).ok().flatten().unwrap_or(name.clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::tournament::tests::{entry, occasion};

    #[test]
    fn a_season_is_named_after_the_last() {
        let next = |name: &str| next_season(&Name::stored(name.into())).as_str().to_owned();
        let names = ["Cup", "Cup 9", "League 2026/27 (A)", "2027年春季赛", "Open-09"];
        assert_eq!(names.map(next), ["Cup 2", "Cup 10", "League 2027/28 (A)", "2028年春季赛", "Open-10"]);
    }

    #[test]
    fn a_member_stays_the_same_person_through_a_new_name_or_address() {
        let organiser = Contact::new(Occupant::default(), occasion(0));
        let name = Name::stored("Club".into());
        let mut club = Club { id: Uuid::nil(), created_at: occasion(0).at.now, name, organiser, members: Vec::new() };
        let mut set = |people: &[(&str, &str)]| {
            club.set_members(&people.iter().map(|&(name, email)| entry(name, email)).collect::<Vec<_>>()).unwrap();
            club.members.iter().map(|member| member.person).collect::<Vec<_>>()
        };
        let first = set(&[("Noor", "home@example.org"), ("Sami", "home@example.org"), ("Bo", "bo@example.org")]);
        let second =
            set(&[("Samir", "home@example.org"), ("bo", "new@example.org"), ("Noor", "home@example.org"), ("Cy", "")]);
        assert_eq!(second[..3], [first[1], first[2], first[0]]);
        assert!(!first.contains(&second[3]));
        assert!(!second.contains(&set(&[("Lina", "home@example.org")])[0]));
    }
}
