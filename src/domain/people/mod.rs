//! People, and the places that they have: seats, entries, memberships and organisers' offices.
//!
//! A game, a tournament or a club has places, and knows its people only through them. docs/architecture.md has the
//! rules.

mod changes;
mod home;
mod link;
mod newcomer;
mod person;
mod place;
mod source;
mod taking;
mod typist;

pub use home::{Resident, Tie, addressee};
pub use link::{Generation, Link, LinkKind};
pub use newcomer::Newcomer;
pub use person::{Notifications, Person, PersonGrant, PersonId, PersonPatch};
pub use place::{Bookmark, DeliveryFailure, MailRoute, MemberId, Place, PlaceId, PlaceKind, Saved, Taker};
pub use source::Source;
pub use typist::{Pseudonym, Typist};
