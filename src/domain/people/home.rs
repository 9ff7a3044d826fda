//! Whose a place is, and which places a home has. This is the one answer to "is this mine?".

use uuid::Uuid;

use super::{LinkKind, MailRoute, Person, Place, Taker};

/// Why a home has a place, from the weakest reason to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tie {
    /// The home was shown a link, which anybody may have been forwarded.
    Shown,
    /// The place is offered to the person's address, but may well be somebody else's there, or a stranger's.
    AtAddress,
    /// The home has a bookmark, and its person has said that they play in the place.
    Plays,
    /// The place is offered to the person.
    Offered,
    /// The place was set up or taken in this home, which keeps a bookmark. The holder is the person at its address.
    Took,
    Holds,
}

/// Which of the people at an address a place is for. `None` is somebody new.
///
/// An address is one person until a roster, or somebody who is asked, says otherwise. Names only choose among people
/// who read the same inbox.
pub fn addressee<'a>(place: &Place, people: &'a [Person], taker: Taker) -> Option<&'a Person> {
    let namesake = people.iter().find(|person| person.is_called(place.name.as_ref()));
    let main = people.iter().find(|person| person.is_main);
    let only = people.first().filter(|_| people.len() == 1);
    match taker {
        Taker::Namesake => namesake,
        Taker::Main => main.or(only),
        Taker::Addressee if place.name.is_none() => main.or(only),
        Taker::Addressee if place.is_named_exactly => namesake,
        Taker::Addressee => namesake.or(main),
    }
}

/// A person, among the others at their address.
#[derive(Clone, Debug)]
pub struct Resident {
    pub person: Person,
    /// Everybody at the address, with the person.
    pub household: Vec<Person>,
}

impl Resident {
    fn tie_by_address(&self, place: &Place) -> Option<Tie> {
        place.offered_to().filter(|&address| self.person.is_at(address))?;
        let Some(addressee) = addressee(place, &self.household, Taker::Addressee) else {
            return (self.person.is_main && self.person.may_be_called(place.name.as_ref())).then_some(Tie::AtAddress);
        };
        // Somebody who has another home or another name has only typed the address, perhaps by mistake.
        let is_in_doubt = match place.is_taken {
            true => place.holder.is_some() || self.person.has_other_name(place.name.as_ref()),
            false => !self.person.answers_to(place.name.as_ref()),
        };
        (addressee.id == self.person.id).then_some(if is_in_doubt { Tie::AtAddress } else { Tie::Offered })
    }

    /// Why the home has the place, and by which link. `scopes` are the game or tournament in question; with none, any
    /// bookmark counts.
    pub fn tie_to(&self, place: &Place, scopes: &[Uuid]) -> Option<(Tie, LinkKind)> {
        if place.is_held_by(self.person.id) {
            let is_mailed = place.route == MailRoute::Holder && self.person.address.is_some();
            return Some((Tie::Holds, if is_mailed { LinkKind::Mailed } else { LinkKind::Own }));
        }
        let is_in_scope = |scope: Uuid| scopes.is_empty() || scopes.contains(&scope);
        let own = place.bookmarks.iter().filter(|it| it.person == self.person.id && it.scope.is_none_or(is_in_scope));
        // A place that may have been theirs leaves the home once it has turned out to be somebody else's.
        let own = own.filter(|bookmark| bookmark.tie != Tie::AtAddress || place.may_be_of(&self.person));
        let by_address = self.tie_by_address(place).map(|tie| (tie, LinkKind::Mailed));
        own.map(|bookmark| (bookmark.tie, bookmark.link.kind)).chain(by_address).max_by_key(|&(tie, _)| tie)
    }

    /// Whether erasing the person reaches the place.
    pub fn owns(&self, place: &Place) -> bool {
        match self.tie_to(place, &[]) {
            Some((Tie::Holds | Tie::Offered, _)) => true,
            // Once the holder has a home of their own, only they can erase the place.
            Some((Tie::Took, _)) => place.holder.is_none() || place.has_stand_in(),
            _ => false,
        }
    }
}

impl Tie {
    /// Whether the person's vacation and choice of mail hold in the place.
    pub fn plays_in(self, place: &Place) -> bool {
        self >= Self::Plays || self == Self::Shown && place.holder.is_none() && place.address().is_none()
    }
}
