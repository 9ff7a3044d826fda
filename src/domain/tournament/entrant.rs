//! The people of a tournament.

use crate::domain::names::Name;
use crate::domain::people::{Generation, MemberId, Newcomer, Place};
use crate::domain::refusal::{Detail, Refusal};
use crate::text::phrase;

pub const MAX_RATING: u32 = 4000;

/// An index of `Tournament::entrants`. Unlike a player's number, it never changes or passes to another.
pub type EntrantId = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// The entrant's place. For a club's member, this is their membership.
    pub place: Place,
    pub rating: Option<u32>,
    pub team: Option<Name>,
    pub participation: Participation,
    /// Whether they have used any of their links.
    pub has_appeared: bool,
    /// Whether they have done so only before the start. Having signed up weeks ago wins no game.
    pub is_awaited: bool,
    /// How often the organiser has given their place to another link.
    pub tenure: u32,
    /// The place's mailed generation and its count of corrections, when the tournament last looked. A game, another
    /// tournament, the club or the holder can change the place too.
    pub noted: (Generation, u32),
    /// In a Swiss: they sit out the next round, for half a point.
    pub has_bye: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Participation {
    /// Signed up, and waiting for the organiser's approval.
    Applying,
    Playing,
    /// Left out of a Swiss after a forfeit, until they ask to stay.
    Absent,
    Withdrawn,
    /// Turned down, or replaced by a substitute.
    Removed,
}

/// Somebody who is to play.
#[derive(Clone, Debug)]
pub struct Entry {
    pub who: Newcomer,
    pub rating: Option<u32>,
    pub team: Option<Name>,
    /// The member that the row is said to be.
    pub member: Option<MemberId>,
    /// The place that they have already, as a club's member does.
    pub place: Option<Place>,
}

pub(super) fn check_rating(rating: Option<u32>) -> Result<(), Refusal> {
    let too_high = || Refusal::invalid("rating", phrase!("entry-rating-range", most = MAX_RATING));
    (rating <= Some(MAX_RATING)).then_some(()).ok_or_else(too_high)
}

impl Entry {
    pub fn new(who: Newcomer, rating: Option<u32>, team: Option<&str>) -> Result<Self, Refusal> {
        if who.name.is_none() {
            return Err(Refusal::invalid("name", phrase!("entry-needs-name")));
        }
        check_rating(rating)?;
        let team = Name::parse(team.unwrap_or_default()).map_err(|why| Refusal::invalid("team", why))?;
        Ok(Self { who, rating, team, member: None, place: None })
    }

    /// For somebody who has a place already. `None` if they have been erased.
    pub fn of(place: &Place, rating: Option<u32>, team: Option<Name>) -> Option<Self> {
        let who =
            Newcomer { name: Some(place.name.clone()?), address: place.address().cloned(), ..Newcomer::default() };
        Some(Self { who, rating, team, member: place.member, place: Some(place.clone()) })
    }

    /// Makes a refusal say which entry of the list `list` it is about.
    pub fn locate(list: &str, index: usize, refusal: Refusal) -> Refusal {
        let detail = match refusal.detail {
            Detail::Field(field) => Detail::Field(format!("{list}.[{index}].{field}")),
            other => other,
        };
        Refusal { why: phrase!("entry-refused", number = index + 1, why = refusal.why), detail, ..refusal }
    }
}

impl Entrant {
    pub(super) fn new(place: Place, entry: &Entry, participation: Participation) -> Self {
        Self {
            noted: (place.mail_generation, place.corrections),
            place,
            rating: entry.rating,
            team: entry.team.clone(),
            participation,
            has_appeared: false,
            is_awaited: false,
            tenure: 0,
            has_bye: false,
        }
    }

    /// Whether the place has changed in a way that calls for a mail or a line in the log.
    pub(super) fn has_news(&self) -> bool {
        self.noted != (self.place.mail_generation, self.place.corrections)
    }

    pub fn name(&self) -> Option<&str> {
        self.place.name()
    }

    /// Whether they have shown, since the start, that they are there to play.
    pub fn is_present(&self) -> bool {
        self.has_appeared && !self.is_awaited
    }

    /// Whether they are still in the tournament, or want to be.
    pub fn is_listed(&self) -> bool {
        !matches!(self.participation, Participation::Withdrawn | Participation::Removed)
    }

    pub fn has_withdrawn(&self) -> bool {
        matches!(self.participation, Participation::Absent | Participation::Withdrawn)
    }
}
