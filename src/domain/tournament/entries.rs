//! Getting into a tournament.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{
    Act, Bulletin, BulletinKind, Decision, Entrant, EntrantId, Entry, Occasion, Participation, Status, System,
    Tournament,
};
use crate::domain::names::Name;
use crate::domain::people::{Newcomer, PersonId, Place, PlaceId, PlaceKind};
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// The limit counts those who have withdrawn, were turned down or were replaced too.
const MAX_ENTRANTS: usize = 2000;
/// Sign-ups stop here, so that strangers cannot use up the room for substitutes.
const MAX_SIGNUPS: usize = 1500;

impl Tournament {
    /// Returns the entrants who wait for the organiser's approval.
    pub fn applicants(&self) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        self.entrants.iter().enumerate().filter(|(_, entrant)| entrant.participation == Participation::Applying)
    }

    /// The players, as their organiser could enter them again.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |entrant: &Entrant| Entry::of(&entrant.place, entrant.rating, entrant.team.clone());
        (0..self.field.len()).filter_map(|player| entry(self.player(player))).collect()
    }

    /// Returns the players who start the tournament. Before the start, those who have withdrawn are left out.
    pub(super) fn starters(&self) -> impl Iterator<Item = usize> {
        let counts =
            |&player: &usize| self.started_at.is_some() || self.player(player).participation == Participation::Playing;
        (0..self.field.len()).filter(counts)
    }

    /// Only a Swiss takes late entries.
    pub(super) fn check_takes_entries(&self, most: usize) -> Result<(), Refusal> {
        if self.status() != Status::Open && !self.has_rounds_left() {
            return Err(Code::NotAllowed.because(phrase!("tournament-entries-closed")));
        }
        let taken = if self.status() == Status::Open { self.players_left().count() } else { self.field.len() };
        if taken >= most { Err(Code::SeatTaken.because(phrase!("tournament-full", most = most))) } else { Ok(()) }
    }

    /// Whether the sign-up link takes anybody now.
    pub fn check_takes_signups(&self) -> Result<(), Refusal> {
        if self.status() != Status::Open || self.entrants.len() >= MAX_SIGNUPS {
            return Err(Code::NotAllowed.because(phrase!("tournament-entries-closed")));
        }
        self.check_takes_entries(self.format.max_players.map_or(self.format.system.max_players(), |most| most as usize))
    }

    pub(super) fn add(
        &mut self,
        entry: &Entry,
        participation: Participation,
        occasion: Occasion,
    ) -> Result<EntrantId, Refusal> {
        if self.entrants.len() >= MAX_ENTRANTS {
            return Err(Code::NotAllowed.because(phrase!("tournament-too-many-entries", most = MAX_ENTRANTS)));
        }
        if matches!(self.format.system, System::TeamMatch { .. }) {
            self.check_team(entry.team.as_ref().ok_or_else(|| Refusal::invalid("team", phrase!("entry-needs-team")))?)?;
        }
        let place = self.place_for(entry, occasion);
        self.check_is_not_listed(&place, None)?;
        self.entrants.push(Entrant::new(place, entry, participation));
        Ok(self.entrants.len() - 1)
    }

    fn place_for(&self, entry: &Entry, occasion: Occasion) -> Place {
        let Some(mut place) = entry.place.clone() else {
            let language = entry.who.language.as_ref().or(self.organiser.language()).cloned();
            return occasion.place(
                self.id,
                self.entrants.len(),
                PlaceKind::Entry,
                Newcomer { language, ..entry.who.clone() },
            );
        };
        place.correct(None, entry.who.address.as_ref().map(Some), occasion.at.fresh);
        place.note_typist(occasion.typist);
        if place.language().is_none() {
            place.language = entry.who.language.as_ref().or(self.organiser.language()).cloned();
        }
        place
    }

    /// Refuses a place that duplicates another entrant's. `own` is the entrant whose place it is, if there is one.
    pub(super) fn check_is_not_listed(&self, place: &Place, own: Option<EntrantId>) -> Result<(), Refusal> {
        let is_same = |other: &Place| {
            let is_same_member = other.id == place.id || other.member.is_some() && other.member == place.member;
            is_same_member
                || other.is_called(place.name.as_ref()) && other.address().is_some_and(|it| place.has_address(Some(it)))
        };
        let own = own.map(|id| self.entrant(id).place.id);
        let is_listed = self.present().any(|other| Some(other.place.id) != own && is_same(&other.place));
        if is_listed { Err(Refusal::invalid("name", phrase!("entry-twice"))) } else { Ok(()) }
    }

    fn present(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| entrant.is_listed())
    }

    /// Whether a person plays here as somebody else than the entrant `own`.
    pub fn has_other_entry(&self, person: PersonId, own: Option<EntrantId>) -> bool {
        let own = own.map(|id| &self.entrant(id).place);
        let is_other =
            |place: &Place| own.is_none_or(|own| !own.is_played_by(person) && !own.is_called(place.name.as_ref()));
        self.present().any(|other| other.place.is_played_by(person) && is_other(&other.place))
    }

    /// Refuses a name that is taken. Addresses are not compared, or a refusal would tell a stranger whose address they
    /// have guessed.
    fn check_name_is_free(&self, name: Option<&Name>) -> Result<(), Refusal> {
        let is_taken = self.present().any(|it| it.place.is_called(name));
        if is_taken { Err(Refusal::invalid("name", phrase!("entry-name-taken"))) } else { Ok(()) }
    }

    /// Gives an entrant the next number.
    fn admit(&mut self, id: EntrantId, now: Timestamp) {
        self.entrants[id].participation = Participation::Playing;
        self.field.push(id);
        if self.started_at.is_some() {
            self.rest_through_earlier_rounds(self.field.len() - 1);
            self.entrants[id].is_awaited = self.entrant(id).has_appeared;
            self.note(Act::EnteredLate(id), None, now);
        }
    }

    pub(super) fn enter(&mut self, entry: &Entry, occasion: Occasion) -> Decision {
        self.check_takes_entries(self.format.system.max_players())?;
        let id = self.add(entry, Participation::Playing, occasion)?;
        self.admit(id, occasion.at.now);
        Ok(self.started_at.map(|_| Bulletin::to_entrant(id, BulletinKind::Link)).into_iter().collect())
    }

    pub(super) fn enter_all(&mut self, entries: &[Entry], occasion: Occasion) -> Decision {
        let (count, most) = (self.players_left().count() + entries.len(), self.format.system.max_players());
        if count > most {
            let why = phrase!("tournament-too-many-players", count = count, most = most);
            return Err(Refusal::invalid("players", why));
        }
        let mut bulletins = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            bulletins.extend(self.enter(entry, occasion).map_err(|refusal| Entry::locate("players", index, refusal))?);
        }
        Ok(bulletins)
    }

    pub(super) fn sign_up(&mut self, entry: &Entry, occasion: Occasion) -> Decision {
        self.check_takes_signups()?;
        // A club tells its members apart.
        if entry.place.is_none() {
            self.check_name_is_free(entry.who.name.as_ref())?;
        }
        let id = self.add(entry, Participation::Applying, occasion)?;
        self.appear(id);
        let mut bulletins = vec![Bulletin::to_entrant(id, BulletinKind::Link)];
        if !self.format.needs_approval {
            self.admit(id, occasion.at.now);
        } else if self.applicants().count() == 1 {
            bulletins.extend(self.tell_organisers(BulletinKind::Applicants));
        }
        Ok(bulletins)
    }

    /// Returns the entrant who has a place, unless they have left.
    pub fn entrant_with(&self, place: PlaceId) -> Option<EntrantId> {
        self.entrants.iter().position(|entrant| entrant.place.id == place && entrant.is_listed())
    }

    /// Whether a member of its club could enter it from the club's page.
    pub fn takes_members(&self) -> bool {
        self.format.is_open_to_members && self.check_takes_signups().is_ok()
    }

    /// Signs up a member of its club. Doing that again changes nothing.
    pub fn enter_member(&mut self, entry: &Entry, occasion: Occasion) -> Decision {
        let Some(place) = &entry.place else { return Ok(Vec::new()) };
        if let Some(id) = self.entrant_with(place.id) {
            self.note_appearance(id);
            return Ok(Vec::new());
        }
        let was_turned_down = |it: &Entrant| it.place.id == place.id && it.participation == Participation::Removed;
        if !self.format.is_open_to_members || self.entrants.iter().any(was_turned_down) {
            return Err(Code::NotAllowed.because(phrase!("tournament-entries-closed")));
        }
        self.sign_up(entry, occasion)
    }

    pub(super) fn decide(&mut self, applicant: u32, approves: bool, now: Timestamp) -> Decision {
        let found = self.applicants().find(|&(id, _)| id == applicant as usize);
        let (id, _) = found.ok_or_else(|| Refusal::invalid("applicant", phrase!("tournament-applicant-unknown")))?;
        if !approves {
            self.entrants[id].participation = Participation::Removed;
            return Ok(vec![Bulletin::to_entrant(id, BulletinKind::Removed)]);
        }
        self.check_takes_entries(self.format.system.max_players())?;
        self.admit(id, now);
        Ok(vec![Bulletin::to_entrant(id, BulletinKind::Link)])
    }

    /// Numbers the players by rating, in the systems that pair by strength. Those with none stay as they are listed.
    pub(super) fn seed(&mut self) {
        if self.format.system.is_seeded() {
            self.field.sort_by_key(|&id| Reverse(self.entrants[id].rating));
        }
    }

    /// Takes up an entrant's invitation. Every earlier link ends, so the entry has one holder. What `who` leaves out
    /// stays as the organiser gave it.
    pub(super) fn join(&mut self, id: EntrantId, who: &Newcomer, occasion: Occasion) -> Decision {
        let (old, now) = (self.entrant(id).place.clone(), occasion.at.now);
        let is_holder = who.person.as_ref().is_some_and(|person| old.is_held_by(person.id));
        let is_other_address =
            old.address().is_some() && who.address.is_some() && !old.has_address(who.address.as_ref());
        if who.name.is_some() && !old.is_called(who.name.as_ref()) {
            self.check_name_is_free(who.name.as_ref())?;
            self.note(Act::Renamed(id), None, now);
        }
        let who = Newcomer {
            name: who.name.clone().or(old.name.clone()),
            address: who.address.clone().or(old.address().cloned()),
            language: who.language.clone().or(old.language.clone()),
            ..who.clone()
        };
        let new = Place { member: old.member, ..occasion.place(self.id, id, PlaceKind::Entry, who) };
        let mut bulletins = vec![Bulletin::to_entrant(id, BulletinKind::Link)];
        // The organiser has seen the invitation, so it must not lead to what a member has from other tournaments.
        if old.is_taken && !is_holder {
            bulletins.extend(self.replace_place(id, new, None, now));
        } else {
            if is_other_address {
                self.note(Act::NewLink(id), None, now);
            }
            self.entrants[id].place.become_like(&Place { corrections: old.corrections, ..new }, occasion.at.fresh);
        }
        self.appear(id);
        Ok(bulletins)
    }

    /// Any write through an entrant's link shows that they have it.
    pub(super) fn appear(&mut self, id: EntrantId) {
        self.entrants[id].place.is_taken = true;
        self.note_appearance(id);
    }

    pub(super) fn note_appearance(&mut self, id: EntrantId) {
        let entrant = &mut self.entrants[id];
        if !entrant.is_present() {
            (entrant.has_appeared, entrant.is_awaited) = (true, false);
            self.mark_games_behind(id);
        }
    }
}
