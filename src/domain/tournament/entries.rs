//! Getting into a tournament, and how its people are reached.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{Act, Bulletin, BulletinKind, Contact, Decision, Entrant, EntrantId, Entry, Occasion, Participation};
use super::{PersonKey, Reader, Status, System, Tournament};
use crate::domain::address::Address;
use crate::domain::game::{Generation, Occupant};
use crate::domain::names::Name;
use crate::domain::player::PlayerId;
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// With those who have withdrawn, were turned down or were replaced.
const MAX_ENTRANTS: usize = 2000;
/// Sign-ups stop here, so that strangers cannot use up the room for substitutes.
const MAX_SIGNUPS: usize = 1500;

impl Tournament {
    /// Those who wait for the organiser's approval.
    pub fn applicants(&self) -> impl Iterator<Item = (EntrantId, &Entrant)> {
        self.entrants.iter().enumerate().filter(|(_, entrant)| entrant.participation == Participation::Applying)
    }

    /// The players, as their organiser could enter them again.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |entrant: &Entrant| {
            let Contact { name, address, .. } = entrant.contact.clone();
            let who = Occupant { name: Some(name?), address, ..Occupant::default() };
            Some(Entry { who, rating: entrant.rating, team: entrant.team.clone(), person: Some(entrant.person) })
        };
        (0..self.field.len()).filter_map(|player| entry(self.player(player))).collect()
    }

    /// Before the start, those who have withdrawn no longer count.
    pub(super) fn starters(&self) -> impl Iterator<Item = usize> {
        let counts =
            |&player: &usize| self.started_at.is_some() || self.player(player).participation == Participation::Playing;
        (0..self.field.len()).filter(counts)
    }

    /// The teams of a team match, in the order in which they first come.
    pub fn teams(&self) -> Vec<&Name> {
        let mut teams: Vec<&Name> = Vec::new();
        for team in self.starters().filter_map(|player| self.player(player).team.as_ref()) {
            if !teams.iter().any(|other| other.is_like(team)) {
                teams.push(team);
            }
        }
        teams
    }

    /// Only a Swiss takes late entries.
    fn check_takes_entries(&self, most: usize) -> Result<(), Refusal> {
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
            let team = entry.team.as_ref().ok_or_else(|| Refusal::invalid("team", phrase!("entry-needs-team")))?;
            if let [first, second] = self.teams()[..]
                && !first.is_like(team)
                && !second.is_like(team)
            {
                let why = phrase!("entry-third-team", first = first.as_str(), second = second.as_str());
                return Err(Refusal::invalid("team", why));
            }
        }
        let is_same = |other: &Contact| {
            other.address.is_some()
                && other.name.as_ref().zip(entry.who.name.as_ref()).is_some_and(|(a, b)| a.is_like(b))
                && other.address.as_ref().map(Address::id) == entry.who.address.as_ref().map(Address::id)
        };
        if self.present().any(|other| is_same(&other.contact)) {
            return Err(Refusal::invalid("name", phrase!("entry-twice")));
        }
        let mut entrant = Entrant::new(entry, participation, occasion);
        entrant.contact.language = entrant.contact.language.or(self.organiser.language.clone());
        self.entrants.push(entrant);
        Ok(self.entrants.len() - 1)
    }

    fn present(&self) -> impl Iterator<Item = &Entrant> {
        let is_present =
            |entrant: &&Entrant| !matches!(entrant.participation, Participation::Withdrawn | Participation::Removed);
        self.entrants.iter().filter(is_present)
    }

    /// By the name alone, or a refusal would tell a stranger whose address they have guessed.
    fn check_name_is_free(&self, name: Option<&Name>) -> Result<(), Refusal> {
        let is_taken = self.present().any(|it| it.contact.name.as_ref().zip(name).is_some_and(|(a, b)| a.is_like(b)));
        if is_taken { Err(Refusal::invalid("name", phrase!("entry-name-taken"))) } else { Ok(()) }
    }

    /// Gives an entrant the next number.
    fn admit(&mut self, id: EntrantId, now: Timestamp) {
        self.entrants[id].participation = Participation::Playing;
        self.field.push(id);
        if self.started_at.is_some() {
            self.rest_through_earlier_rounds(self.field.len() - 1);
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
        self.check_name_is_free(entry.who.name.as_ref())?;
        let id = self.add(entry, Participation::Applying, occasion)?;
        self.entrants[id].has_appeared = true;
        let mut bulletins = vec![Bulletin::to_entrant(id, BulletinKind::Link)];
        if !self.format.needs_approval {
            self.admit(id, occasion.at.now);
        } else if self.applicants().count() == 1 {
            bulletins.push(Bulletin { to: Reader::Organiser, kind: BulletinKind::Applicants });
        }
        Ok(bulletins)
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

    /// Numbers a Swiss by rating.
    pub(super) fn seed(&mut self) {
        if self.format.system.is_swiss() {
            self.field.sort_by_key(|&id| Reverse(self.entrants[id].rating));
        }
    }

    /// Every link from before dies, so the entry has one holder. What is left out stays as the organiser gave it.
    pub(super) fn join(&mut self, id: EntrantId, who: &Occupant, occasion: Occasion) -> Decision {
        let old = self.entrant(id).contact.clone();
        let is_renamed = who.name.as_ref().zip(old.name.as_ref()).is_some_and(|(new, old)| !new.is_like(old));
        if is_renamed {
            self.check_name_is_free(who.name.as_ref())?;
            self.note(Act::Renamed(id), None, occasion.at.now);
        }
        let who = Occupant {
            name: who.name.clone().or(old.name),
            address: who.address.clone().or(old.address),
            language: who.language.clone().or(old.language),
            ..who.clone()
        };
        (self.entrants[id].has_appeared, self.entrants[id].was_invited) = (true, true);
        self.change_contact(Reader::Entrant(id), |contact| *contact = Contact::new(who, occasion));
        Ok(vec![Bulletin::to_entrant(id, BulletinKind::Link)])
    }

    /// Any write through an entrant's link shows that they have it.
    pub(super) fn appear(&mut self, id: EntrantId) {
        if !std::mem::replace(&mut self.entrants[id].has_appeared, true) {
            self.leave_games_behind(id);
        }
    }

    /// The organiser could have taken an invitation in somebody's name. So whoever then shows that the address is theirs
    /// has the place alone.
    pub(super) fn prove_address(&mut self, reader: Reader, fresh: Generation) {
        let was_invited = matches!(reader, Reader::Entrant(id) if self.entrant(id).was_invited);
        self.change_contact(reader, |contact| {
            if !std::mem::replace(&mut contact.is_confirmed, true) && was_invited {
                (contact.generation, contact.holder) = (fresh, None);
            }
        });
    }

    pub(super) fn confirm(&mut self, id: EntrantId, who: &Occupant) -> Vec<Bulletin> {
        self.change_contact(Reader::Entrant(id), |contact| {
            contact.language = who.language.clone().or(contact.language.take());
            contact.time_zone = who.time_zone.clone().or(contact.time_zone.take());
            contact.holder = who.holders.first().copied().or(contact.holder);
        })
    }

    /// An entrant's games follow the change. Nobody is told of it.
    pub(super) fn change_contact(&mut self, reader: Reader, change: impl FnOnce(&mut Contact)) -> Vec<Bulletin> {
        let before = self.contact(reader).cloned();
        self.contact_mut(reader).map(change);
        if let Reader::Entrant(id) = reader
            && self.contact(reader) != before.as_ref()
        {
            self.leave_games_behind(id);
        }
        Vec::new()
    }

    pub(super) fn change_address(
        &mut self,
        reader: Reader,
        address: Option<&Address>,
        occasion: Occasion,
    ) -> Vec<Bulletin> {
        self.change_contact(reader, |contact| contact.change_address(reader, address, occasion));
        vec![Bulletin { to: reader, kind: BulletinKind::Link }]
    }

    /// Forgets whoever has this home. Their results stay, under no name.
    pub fn erase(&mut self, player: PlayerId, fresh: Generation) {
        for reader in self.readers_of(player) {
            self.change_contact(reader, |contact| contact.erase(fresh));
            if let Reader::Entrant(id) = reader {
                // The key is a hash of the name and the address.
                self.entrants[id].person = PersonKey::of(None, None);
            }
        }
    }

    /// As `erase`, but the table keeps the name.
    pub fn forget(&mut self, player: PlayerId, fresh: Generation) {
        let name_of = |reader| (reader, self.contact(reader).and_then(|contact| contact.name.clone()));
        let names: Vec<_> = self.readers_of(player).into_iter().map(name_of).collect();
        self.erase(player, fresh);
        for (reader, name) in names {
            self.change_contact(reader, |contact| contact.name = name);
        }
    }

    /// Passes a home's links to another.
    pub fn hand_over(&mut self, from: PlayerId, to: PlayerId) {
        for reader in self.readers_of(from) {
            self.change_contact(reader, |contact| contact.holder = Some(to));
        }
    }

    /// For the proven owner of an address.
    pub fn confirm_address(&mut self, owner: PlayerId, fresh: Generation) {
        for reader in self.readers_of(owner) {
            if self.contact(reader).is_some_and(|contact| contact.has_address_of(owner)) {
                self.prove_address(reader, fresh);
            }
        }
    }

    fn readers_of(&self, player: PlayerId) -> Vec<Reader> {
        self.contacts().filter(|(_, contact)| contact.is_of(player)).map(|(reader, _)| reader).collect()
    }
}
