//! Those who help an organiser, each with a link of their own.

use super::names::Name;
use super::people::{Generation, LinkKind, Newcomer, Place};
use super::refusal::{Code, Refusal};
use crate::text::phrase;

/// The most who serve at once, and the most who have ever served.
const MAX_SERVING: usize = 12;
const MAX_EVER: usize = 100;

/// A co-organiser, or a team's captain. They are named by their index, so nobody is ever removed from a list of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Official {
    pub place: Place,
    /// A captain's team.
    pub team: Option<Name>,
    /// The generation of the organiser's mailed link when they were appointed. `None` once they have been dismissed.
    pub appointed_under: Option<Generation>,
}

/// Somebody who is to be a co-organiser, or the captain of a team.
#[derive(Clone, Debug)]
pub struct Appointment {
    pub who: Newcomer,
    pub team: Option<Name>,
}

impl Appointment {
    /// The log names whoever acts, so a name is needed.
    pub fn new(who: Newcomer, team: Option<&str>) -> Result<Self, Refusal> {
        who.name.as_ref().ok_or_else(|| Refusal::invalid("name", phrase!("entry-needs-name")))?;
        Ok(Self { who, team: Name::parse(team.unwrap_or_default()).map_err(|why| Refusal::invalid("team", why))? })
    }
}

impl Official {
    pub fn new(office: Place, team: Option<Name>, organiser: &Place) -> Self {
        Self { place: Place { is_taken: false, ..office }, team, appointed_under: Some(organiser.mail_generation) }
    }

    /// An appointment ends when the organiser replaces their links, since a thief may have made it.
    pub fn serves(&self, organiser: &Place) -> bool {
        self.appointed_under == Some(organiser.mail_generation) && self.place.name.is_some()
    }

    /// The kind of link that the organiser may pass on, until the official has used one.
    pub fn link_to_pass_on(&self) -> Option<LinkKind> {
        (!self.place.is_taken).then_some(LinkKind::Own)
    }
}

/// Returns those who serve, each with their index.
pub fn serving<'a>(all: &'a [Official], organiser: &'a Place) -> impl Iterator<Item = (usize, &'a Official)> {
    all.iter().enumerate().filter(|(_, official)| official.serves(organiser))
}

/// Adds an official, and returns their index.
pub fn appoint(all: &mut Vec<Official>, official: Official, organiser: &Place) -> Result<usize, Refusal> {
    if serving(all, organiser).count() >= MAX_SERVING || all.len() >= MAX_EVER {
        return Err(Code::NotAllowed.because(phrase!("official-too-many", most = MAX_SERVING, ever = MAX_EVER)));
    }
    // The log tells them apart by name.
    let is_namesake = |other: &Place| other.is_called(official.place.name.as_ref());
    if is_namesake(organiser) || serving(all, organiser).any(|(_, other)| is_namesake(&other.place)) {
        return Err(Refusal::invalid("name", phrase!("official-name-taken")));
    }
    all.push(official);
    Ok(all.len() - 1)
}

/// Ends the appointment that is shown with this number, and returns its index.
pub fn dismiss(all: &mut [Official], number: u32, organiser: &Place) -> Result<usize, Refusal> {
    let found = serving(all, organiser).map(|(index, _)| index).find(|&index| index + 1 == number as usize);
    let index = found.ok_or_else(|| Code::NotFound.because(phrase!("official-unknown")))?;
    all[index].appointed_under = None;
    Ok(index)
}
