//! The answers that receipts keep, as the JSON of `receipts.answer`.

use data_encoding::HEXLOWER;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::{Unreadable, from_json, to_json};
use crate::domain::game::Grant;

/// The answer to a request that handed out links.
#[derive(Serialize, Deserialize)]
pub struct StoredLinks {
    pub game: Box<RawValue>,
    pub own: StoredGrant,
    pub others: Vec<StoredGrant>,
    pub warnings: Vec<String>,
}

/// The time of an import, and each game's id and generation. With these, the same file gives the same answer again.
#[derive(Serialize, Deserialize)]
pub struct ImportSeed {
    pub at: Timestamp,
    pub games: Vec<(Uuid, [u8; 5])>,
}

/// A token without its signature, so that a copy of the database gives no links where the secret is kept outside it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct StoredGrant(pub Grant);

impl From<StoredGrant> for String {
    fn from(StoredGrant(grant): StoredGrant) -> Self {
        HEXLOWER.encode(&grant.to_bytes())
    }
}

impl TryFrom<String> for StoredGrant {
    type Error = Unreadable;

    fn try_from(text: String) -> Result<Self, Unreadable> {
        let bytes = HEXLOWER.decode(text.as_bytes()).map_err(|error| Unreadable::new("grant", error))?;
        Grant::from_bytes(&bytes).map(Self).ok_or_else(|| Unreadable::new("grant", "wrong length or role"))
    }
}

/// The link that a request gave, without its signature: one to a tournament, a club, a person or a challenge.
#[derive(Serialize, Deserialize)]
pub struct StoredLink(pub Vec<u8>);

pub fn write(answer: &impl Serialize) -> String {
    to_json(answer)
}

pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    from_json("receipt", json)
}
