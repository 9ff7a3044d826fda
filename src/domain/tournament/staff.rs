//! A tournament's co-organisers and captains.

use jiff::Timestamp;

use super::{Act, Bulletin, BulletinKind, Decision, Occasion, Reader, System, Tournament};
use crate::domain::official::{self, Appointment, Official};
use crate::domain::people::{Newcomer, Place, PlaceId};
use crate::domain::refusal::Refusal;
use crate::text::phrase;

impl Tournament {
    /// Returns the officials who serve, each with their index.
    pub fn serving(&self) -> impl Iterator<Item = (usize, &Official)> {
        official::serving(&self.officials, &self.organiser)
    }

    /// The index of the serving official who has this place.
    pub fn official_with(&self, place: PlaceId) -> Option<usize> {
        self.serving().find(|(_, official)| official.place.id == place).map(|(index, _)| index)
    }

    pub(super) fn tell_organisers(&self, kind: BulletinKind) -> Vec<Bulletin> {
        let helpers = self.serving().filter(|(_, it)| it.team.is_none()).map(|(index, _)| Reader::Official(index));
        [Reader::Organiser].into_iter().chain(helpers).map(|to| Bulletin { to, kind }).collect()
    }

    pub(super) fn appoint(&mut self, Appointment { who, team }: &Appointment, occasion: Occasion) -> Decision {
        if let Some(team) = team {
            if !matches!(self.format.system, System::TeamMatch { .. }) {
                let why = phrase!("tournament-field-unused", field = "team", system = self.format.system.id());
                return Err(Refusal::invalid("team", why));
            }
            self.check_team(team)?;
        }
        let language = who.language.as_ref().or(self.organiser.language()).cloned();
        let office = occasion.office(self.id, Newcomer { language, ..who.clone() });
        let official = Official::new(office, team.clone(), &self.organiser);
        let index = official::appoint(&mut self.officials, official, &self.organiser)?;
        self.note(Act::Appointed(index), None, occasion.at.now);
        Ok(vec![Bulletin { to: Reader::Official(index), kind: BulletinKind::Link }])
    }

    pub(super) fn dismiss_official(&mut self, number: u32, now: Timestamp) -> Decision {
        let index = official::dismiss(&mut self.officials, number, &self.organiser)?;
        self.note(Act::Dismissed(index), None, now);
        Ok(Vec::new())
    }

    /// Makes a club's co-organiser one here too, with the same place, or ends that.
    pub fn follow_club_official(&mut self, office: &Place, serves: bool) {
        let appointed_under = serves.then_some(self.organiser.mail_generation);
        match self.officials.iter_mut().find(|official| official.place.id == office.id) {
            Some(official) => official.appointed_under = appointed_under,
            None if serves => self.officials.push(Official { place: office.clone(), team: None, appointed_under }),
            None => {}
        }
    }
}
