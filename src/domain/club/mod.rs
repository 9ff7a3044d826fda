//! A club: a lasting roster, from which its tournaments are started.

mod access;
mod cards;
mod commands;
pub mod ratings;
pub mod results;
pub mod seasons;

use std::collections::{HashMap, HashSet};

pub use access::{ClubGrant, ClubReader, ClubRole, ClubViewer};
pub use commands::{ClubBulletin, ClubBulletinKind, ClubCommand, ClubPatch};
use jiff::Timestamp;
use ratings::TypedRatings;
use uuid::Uuid;

use super::names::{Comment, Name};
use super::official::{self, Official};
use super::refusal::{Code, Refusal};
use super::tournament::{Entry, MAX_PLAYERS, Occasion, Reader, Tournament};
use crate::domain::people::{Generation, MemberId, Newcomer, Place, PlaceKind};
use crate::text::{Phrase, instant, phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Club {
    pub id: Uuid,
    pub created_at: Timestamp,
    pub name: Name,
    pub organiser: Place,
    /// The organiser's office as it is offered to a successor, while the club is being handed over.
    pub successor: Option<Place>,
    /// Its co-organisers.
    pub officials: Vec<Official>,
    pub members: Vec<Member>,
    /// The generation of its public link.
    pub public: Generation,
    /// Whether that link shows the members, and all that names them.
    pub shows_members: bool,
    /// Whether the players of its games may write to each other.
    pub has_chat: bool,
    /// The oldest first.
    pub news: Vec<Post>,
    /// When it is to be deleted, once its members have been given notice.
    pub delete_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// The member's place, which holds their id and is also their entry in the club's tournaments.
    pub place: Place,
    /// The rating on the roster.
    pub rating: Option<u32>,
    pub typed_ratings: TypedRatings,
    pub team: Option<Name>,
}

/// One item of a club's news.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub number: u32,
    pub at: Timestamp,
    pub text: Comment,
}

impl Member {
    pub fn id(&self) -> MemberId {
        self.place.member.unwrap_or(MemberId(self.place.id.0))
    }

    pub fn entry(&self) -> Option<Entry> {
        Entry::of(&self.place, self.rating, self.team.clone())
    }

    /// Whether an entry is theirs. Somebody who signed up by themselves counts as a member only with proof: the same
    /// person holds both places, or they have the member's name and have proven the member's address.
    pub fn has_entry(&self, entry: &Place) -> bool {
        let place = &self.place;
        match (entry.member, &place.holder) {
            (Some(id), _) => place.member == Some(id),
            (None, Some(holder)) => entry.is_held_by(holder.id),
            (None, None) => {
                entry.is_confirmed() && place.has_address(entry.address()) && place.is_called(entry.name.as_ref())
            }
        }
    }
}

/// The form in which two names are compared.
fn folded(name: Option<&Name>) -> String {
    name.map_or("", Name::as_str).to_lowercase()
}

impl Club {
    pub fn new(id: Uuid, name: Name, organiser: Newcomer, occasion: Occasion) -> Self {
        Self {
            id,
            created_at: occasion.at.now,
            name,
            organiser: occasion.office(id, organiser),
            successor: None,
            officials: Vec::new(),
            members: Vec::new(),
            public: Generation::FIRST,
            shows_members: false,
            has_chat: true,
            news: Vec::new(),
            delete_at: None,
        }
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id() == id)
    }

    /// Refuses to begin anything in a club that is to be deleted.
    pub fn check_is_staying(&self) -> Result<(), Refusal> {
        let going = |at| Err(Code::NotAllowed.because(phrase!("club-going", at = instant(at))));
        self.delete_at.map_or(Ok(()), going)
    }

    /// Returns the co-organisers who serve, each with their index.
    pub fn serving(&self) -> impl Iterator<Item = (usize, &Official)> {
        official::serving(&self.officials, &self.organiser)
    }

    /// Whether somebody on the staff of one of its tournaments speaks for the club too.
    pub fn is_run_by(&self, tournament: &Tournament, reader: Reader) -> bool {
        match (reader, tournament.place(reader)) {
            (Reader::Organiser, Some(office)) => office.is_of_same_person(&self.organiser),
            (Reader::Official(_), Some(office)) => self.serving().any(|(_, official)| official.place.id == office.id),
            _ => false,
        }
    }

    /// Makes its co-organisers from an index on those of a tournament too, unless somebody else runs that.
    pub fn lend_officials(&self, first: usize, tournament: &mut Tournament) {
        if self.is_run_by(tournament, Reader::Organiser) {
            for official in self.officials.iter().skip(first) {
                tournament.follow_club_official(&official.place, official.serves(&self.organiser));
            }
        }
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

    pub fn places(&self) -> impl Iterator<Item = &Place> {
        let officials = self.officials.iter().map(|official| &official.place);
        let members = self.members.iter().map(|member| &member.place);
        [&self.organiser].into_iter().chain(&self.successor).chain(officials).chain(members)
    }

    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        let officials = self.officials.iter_mut().map(|official| &mut official.place);
        let members = self.members.iter_mut().map(|member| &mut member.place);
        [&mut self.organiser].into_iter().chain(&mut self.successor).chain(officials).chain(members)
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

    /// Does what `recognise` does, for the staff of one tournament. Unless they run the club too, a name alone does
    /// not match a member, since they would then see the member's address.
    pub fn recognise_for(&self, runs_club: bool, entries: &mut [Entry]) -> Result<(), Refusal> {
        let typed = entries.to_vec();
        self.recognise("players", entries)?;
        for (entry, typed) in entries.iter_mut().zip(typed).filter(|_| !runs_club) {
            let has_typed_address =
                |place: &Place| place.address().is_some() && place.has_address(typed.who.address.as_ref());
            if entry.place.as_ref().is_some_and(|place| !has_typed_address(place)) {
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
        let mut earlier: HashMap<_, _> = self.members.drain(..).map(|member| (member.place.member, member)).collect();
        let mut listed = HashSet::new();
        for (index, Entry { who, rating, team, place, .. }) in entries.into_iter().enumerate() {
            let mut place = place.unwrap_or_else(|| occasion.place(self.id, index, PlaceKind::Entry, who.clone()));
            place.member.get_or_insert(MemberId(place.id.0));
            place.correct(who.name.as_ref(), Some(who.address.as_ref()), occasion.at.fresh);
            place.note_typist(occasion.typist);
            if !listed.insert((folded(place.name.as_ref()), place.address().map(|address| address.id().0))) {
                return Err(Entry::locate("members", index, Refusal::invalid("name", phrase!("entry-twice"))));
            }
            let typed_ratings = match earlier.remove(&place.member) {
                Some(old) if old.rating == rating => old.typed_ratings,
                Some(old) => old.typed_ratings.with(rating, occasion.at.now),
                None => TypedRatings::from_start(rating),
            };
            self.members.push(Member { place, rating, typed_ratings, team });
        }
        Ok(())
    }

    pub fn member_for(&self, entry: &Place) -> Option<&Member> {
        self.members.iter().find(|member| member.has_entry(entry))
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::domain::tournament::tests::{entry, occasion};

    pub fn club() -> Club {
        Club::new(Uuid::nil(), Name::stored("Club".into()), Newcomer::default(), occasion(0))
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
