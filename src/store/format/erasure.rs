//! The rows of `erasures`, which name what was erased without holding any of it.

use data_encoding::HEXLOWER;
use jiff::Timestamp;

use crate::domain::address::AddressId;
use crate::domain::people::{PersonId, PlaceId};
use crate::domain::topic::Topic;
use crate::store::{ErasureRow, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Erasure {
    Person(PersonId),
    Place(PlaceId),
    /// A place has only lost the address that it was offered to.
    Offer(PlaceId),
    /// No place is offered to this address, and nobody asks for it. Its people have erasures of their own.
    Address(AddressId),
    Topic(Topic),
    /// No erasure: `into` has taken over all that `former` had, so erasing `into` must reach `former` in a backup.
    Joined {
        into: PersonId,
        former: PersonId,
    },
}

/// How the rows start that name whom a person has taken over.
pub fn joined_into(person: PersonId) -> String {
    format!("joined/{}/", HEXLOWER.encode(&person.0))
}

pub fn note(erasures: impl IntoIterator<Item = Erasure>, now: Timestamp) -> Write {
    let target = |erasure| match erasure {
        Erasure::Person(id) => format!("person/{}", HEXLOWER.encode(&id.0)),
        Erasure::Place(id) => format!("place/{}", id.0),
        Erasure::Offer(id) => format!("offer/{}", id.0),
        Erasure::Address(id) => format!("address/{}", HEXLOWER.encode(&id.0)),
        Erasure::Topic(topic) => topic.to_string(),
        Erasure::Joined { into, former } => joined_into(into) + &HEXLOWER.encode(&former.0),
    };
    let row = |erasure| ErasureRow { target: target(erasure), erased_at: now.as_millisecond(), is_done: true };
    Write::NoteErasures(erasures.into_iter().map(row).collect())
}

pub fn read(row: &ErasureRow) -> Option<Erasure> {
    let (kind, id) = row.target.split_once('/')?;
    let bytes = |id: &str| HEXLOWER.decode(id.as_bytes()).ok()?.try_into().ok();
    Some(match kind {
        "person" => Erasure::Person(PersonId(bytes(id)?)),
        "place" => Erasure::Place(PlaceId(id.parse().ok()?)),
        "offer" => Erasure::Offer(PlaceId(id.parse().ok()?)),
        "address" => Erasure::Address(AddressId(bytes(id)?)),
        "joined" => {
            let (into, former) = id.split_once('/')?;
            Erasure::Joined { into: PersonId(bytes(into)?), former: PersonId(bytes(former)?) }
        }
        _ => Erasure::Topic(Topic::parse(&row.target)?),
    })
}
