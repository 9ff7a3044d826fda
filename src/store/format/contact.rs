//! The people of tournaments and clubs, within their JSON and as rows of `memberships`.

use std::collections::BTreeMap;

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Unreadable;
use crate::domain::address::Address;
use crate::domain::game::{ClientTag, Generation};
use crate::domain::names::Name;
use crate::domain::player::PlayerId;
use crate::domain::tournament::Contact;
use crate::store::MembershipRow;
use crate::text::{Language, Zone};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Hex<const BYTES: usize>(pub [u8; BYTES]);

impl<const BYTES: usize> From<Hex<BYTES>> for String {
    fn from(Hex(bytes): Hex<BYTES>) -> Self {
        HEXLOWER.encode(&bytes)
    }
}

impl<const BYTES: usize> TryFrom<String> for Hex<BYTES> {
    type Error = Unreadable;

    fn try_from(text: String) -> Result<Self, Unreadable> {
        let bytes = HEXLOWER.decode(text.as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or_else(|| Unreadable::new("row of bytes", "wrong length or digits"))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredContact {
    name: Option<String>,
    address: Option<String>,
    language: Option<String>,
    time_zone: Option<String>,
    holder: Option<Hex<16>>,
    generation: Hex<5>,
    mail_generation: Hex<5>,
    is_confirmed: bool,
    failure: Option<String>,
    named_by: Option<Hex<8>>,
}

pub(super) fn text(name: &Option<Name>) -> Option<String> {
    name.as_ref().map(|name| name.as_str().into())
}

impl From<&Contact> for StoredContact {
    fn from(contact: &Contact) -> Self {
        Self {
            name: text(&contact.name),
            address: contact.address.as_ref().map(|address| address.as_str().into()),
            language: contact.language.as_ref().map(Language::tag),
            time_zone: contact.time_zone.as_ref().map(|zone| zone.name().into()),
            holder: contact.holder.map(|holder| Hex(holder.0)),
            generation: Hex(contact.generation.0),
            mail_generation: Hex(contact.mail_generation.0),
            is_confirmed: contact.is_confirmed,
            failure: contact.failure.clone(),
            named_by: contact.named_by.map(|client| Hex(client.0)),
        }
    }
}

impl From<StoredContact> for Contact {
    fn from(stored: StoredContact) -> Self {
        Self {
            name: stored.name.map(Name::stored),
            address: stored.address.map(Address::stored),
            language: stored.language.as_deref().and_then(Language::stored),
            time_zone: stored.time_zone.map(Zone::stored),
            holder: stored.holder.map(|holder| PlayerId(holder.0)),
            generation: Generation(stored.generation.0),
            mail_generation: Generation(stored.mail_generation.0),
            is_confirmed: stored.is_confirmed,
            failure: stored.failure,
            named_by: stored.named_by.map(|client| ClientTag(client.0)),
        }
    }
}

/// One row for each player, in a fixed order.
pub(super) fn memberships<'a>(
    owner: Uuid,
    holders: impl Iterator<Item = PlayerId>,
    addresses: impl Iterator<Item = &'a Address>,
) -> Vec<MembershipRow> {
    let by_address = addresses.map(|address| (address.id().into(), Some(address.as_str().to_owned())));
    let players: BTreeMap<PlayerId, _> = holders.map(|holder| (holder, None)).chain(by_address).collect();
    let row =
        |(player, address): (PlayerId, _)| MembershipRow { owner: owner.to_string(), player: player.0.into(), address };
    players.into_iter().map(row).collect()
}
