//! Changing an entrant's name, address or link, and telling of it.

use jiff::Timestamp;
use uuid::Uuid;

use super::entrant::check_rating;
use super::{Act, Bulletin, BulletinKind, Decision, EntrantId, LogEntry, Occasion, Participation, Status, Tournament};
use super::{TournamentGrant, TournamentViewer};
use crate::domain::address::Address;
use crate::domain::game::Moment;
use crate::domain::names::{Comment, Name};
use crate::domain::people::{Place, PlaceId};
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// What an organiser corrects. `None` keeps a value.
#[derive(Clone, Debug, Default)]
pub struct Correction {
    pub name: Option<Name>,
    pub address: Option<Option<Address>>,
    pub rating: Option<Option<u32>>,
    pub note: Option<Comment>,
}

impl Correction {
    pub fn parse([name, email, note]: [Option<&str>; 3]) -> Result<Self, Refusal> {
        Ok(Self {
            name: name.map(Name::required).transpose()?,
            address: email.map(Address::parse).transpose().map_err(|why| Refusal::invalid("email", why))?,
            note: LogEntry::parse_note(note)?,
            rating: None,
        })
    }
}

impl Tournament {
    /// Whether an entrant knows of the tournament. Before the start, those whom the organiser has only listed do not.
    pub(super) fn is_known_to(&self, id: EntrantId) -> bool {
        self.started_at.is_some() || self.entrant(id).has_appeared
    }

    /// Corrects an entrant's name or address. The entrant stays who they are, and loses nothing.
    pub(super) fn correct(&mut self, id: EntrantId, correction: &Correction, occasion: Occasion) -> Decision {
        let mut place = self.entrant(id).place.clone();
        let address = correction.address.as_ref().map(Option::as_ref);
        if place.name.is_none() {
            return Err(Code::NotAllowed.because(phrase!("correction-erased")));
        } else if place.is_taken && address.is_some_and(|address| !place.has_address(address)) {
            return Err(Code::NotAllowed.because(phrase!("correction-has-come")));
        }
        if place.correct(correction.name.as_ref(), address, occasion.at.fresh) {
            self.check_is_not_listed(&place, Some(id))?;
            self.check_room_in_log(Act::Amended(id))?;
            place.note_typist(occasion.typist);
            self.entrants[id].place = place;
        }
        if let Some(rating) = correction.rating {
            self.set_rating(id, rating, correction.note.as_ref(), occasion.at.now)?;
        }
        Ok(self.note_change_of_place(id, correction.note.as_ref(), occasion.at.now).into_iter().collect())
    }

    /// After the start, the change goes on the log. The players keep their numbers then.
    pub(super) fn set_rating(
        &mut self,
        entrant: EntrantId,
        rating: Option<u32>,
        note: Option<&Comment>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        check_rating(rating)?;
        let earlier = std::mem::replace(&mut self.entrants[entrant].rating, rating);
        if earlier != rating && self.started_at.is_some() {
            self.note_if_room(Act::Rerated { entrant, earlier, rating }, note, now)?;
        }
        Ok(())
    }

    /// Gives an entrant another place, in public. All their seats follow, with no notes or messages.
    pub(super) fn replace_place(
        &mut self,
        id: EntrantId,
        place: Place,
        note: Option<&Comment>,
        now: Timestamp,
    ) -> Option<Bulletin> {
        let entrant = &mut self.entrants[id];
        let has_new_address = !entrant.place.has_address(place.address());
        entrant.noted = (place.mail_generation, place.corrections);
        (entrant.place, entrant.tenure, entrant.has_appeared) = (place, entrant.tenure + 1, false);
        entrant.is_awaited = false;
        self.mark_games_behind(id);
        self.note(Act::NewLink(id), note, now);
        has_new_address.then(|| Bulletin::to_entrant(id, BulletinKind::Replaced))
    }

    /// Before a member's invitation is taken up in a tournament that somebody else runs than the club's organiser: gives
    /// them a place for this tournament alone. Its organiser has seen the invitation, which must not lead into the club.
    pub fn part_from_club(&mut self, invitation: TournamentGrant, at: Moment) {
        let Ok(TournamentViewer::Invitation(id)) = self.viewer(invitation) else { return };
        let shared = &self.entrant(id).place;
        if shared.member.is_some() && !shared.is_taken {
            let id_of_own = PlaceId::new(self.id, id, at.fresh);
            let own =
                Place { id: id_of_own, saved: Default::default(), bookmarks: Vec::new(), card: None, ..shared.clone() };
            self.replace_place(id, own, None, at.now);
        }
    }

    /// Returns the club, the old place's id and the new place, if a member has just been given a place at another
    /// address.
    pub fn mended_member(&self, before: &Self) -> Option<(Uuid, PlaceId, Place)> {
        let mut pairs = before.entrants.iter().zip(&self.entrants).map(|(old, new)| (&old.place, &new.place));
        let (old, new) = pairs.find(|(old, new)| {
            old.id != new.id && old.member.is_some() && old.address().and(new.address()).is_some()
        })?;
        Some((self.club?, old.id, new.clone()))
    }

    /// Gives a member the new place that `mended_member` found in another of the club's tournaments.
    pub fn reseat(&mut self, old: PlaceId, place: Place, now: Timestamp) -> Vec<Bulletin> {
        let is_listed = self.entrants.iter().any(|entrant| entrant.place.id == place.id);
        let found = self.entrants.iter().position(|entrant| entrant.place.id == old);
        let Some(id) = found.filter(|_| !is_listed) else { return Vec::new() };
        self.replace_place(id, place, None, now);
        let plays = self.status() == Status::Running && self.player_of(id).is_some();
        plays.then(|| Bulletin::to_entrant(id, BulletinKind::Games)).into_iter().collect()
    }

    /// Logs a correction, and mails a link that has been replaced, wherever the change was made.
    fn note_change_of_place(&mut self, id: EntrantId, note: Option<&Comment>, now: Timestamp) -> Option<Bulletin> {
        let entrant = &mut self.entrants[id];
        let present = (entrant.place.mail_generation, entrant.place.corrections);
        let noted = std::mem::replace(&mut entrant.noted, present);
        let (has_appeared, is_removed) = (entrant.has_appeared, entrant.participation == Participation::Removed);
        if is_removed || !self.is_known_to(id) {
            return None;
        }
        if noted.1 != present.1 && self.check_room_in_log(Act::Amended(id)).is_ok() {
            self.note(Act::Amended(id), note, now);
        }
        let kind = if has_appeared { BulletinKind::Link } else { BulletinKind::Games };
        (noted.0 != present.0 && self.status() != Status::Finished).then(|| Bulletin::to_entrant(id, kind))
    }

    pub(super) fn note_changes_of_places(&mut self, now: Timestamp) -> Vec<Bulletin> {
        self.forget_erased_writers();
        (0..self.entrants.len()).filter_map(|id| self.note_change_of_place(id, None, now)).collect()
    }
}
