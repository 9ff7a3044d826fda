//! Whether one player has blocked another.

use crate::app::{App, unavailable};
use crate::domain::people::{Person, Place};
use crate::domain::refusal::{Code, Refusal};
use crate::store::BlockedParty;
use crate::text::phrase;

/// One of two who are about to play each other, as far as they are known.
#[derive(Clone, Copy)]
pub struct Party<'a> {
    pub person: Option<&'a Person>,
    pub place: Option<&'a Place>,
}

impl<'a> Party<'a> {
    pub fn of_person(person: Option<&'a Person>) -> Self {
        Self { person, place: None }
    }

    pub fn of_place(place: &'a Place) -> Self {
        Self { person: place.holder.as_deref(), place: Some(place) }
    }

    /// Only an address that is proven counts. Otherwise a blocker could try out addresses until one was refused.
    pub fn stored(self) -> BlockedParty {
        BlockedParty {
            place: self.place.map(|place| place.id.0),
            person: self.person.map(|person| person.id.0.into()),
            identity: self.person.and_then(|person| person.address.as_ref()).map(|address| address.id().0.into()),
        }
    }
}

/// Refuses a game between two of whom either has blocked the other. The refusal does not say which.
pub async fn check(app: &App, [one, other]: [Party<'_>; 2]) -> Result<(), Refusal> {
    for (blocker, blocked) in [(one, other), (other, one)] {
        if let Some(person) = blocker.person
            && app.store.has_blocked(&person.id.0, blocked.stored()).await.map_err(unavailable)?
        {
            return Err(Code::NotAllowed.because(phrase!("block-refused")));
        }
    }
    Ok(())
}
