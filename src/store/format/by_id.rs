//! For `#[serde(with)]`: a value that is stored by its `id`, alone or in an option or a list.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::domain::tournament::{Score, Tiebreak};
use crate::rules::Move;

pub trait HasIds: Sized {
    type Ids: Serialize + DeserializeOwned;
    fn ids(&self) -> Self::Ids;
    fn from_ids(ids: Self::Ids) -> Option<Self>;
}

impl HasIds for Score {
    type Ids = String;
    fn ids(&self) -> String {
        self.id().into()
    }
    fn from_ids(id: String) -> Option<Self> {
        Self::from_id(&id)
    }
}

impl HasIds for Option<Score> {
    type Ids = Option<String>;
    fn ids(&self) -> Self::Ids {
        self.as_ref().map(Score::ids)
    }
    fn from_ids(id: Self::Ids) -> Option<Self> {
        id.map_or(Some(None), |id| Score::from_ids(id).map(Some))
    }
}

impl HasIds for Vec<Tiebreak> {
    type Ids = Vec<String>;
    fn ids(&self) -> Self::Ids {
        self.iter().map(|tiebreak| tiebreak.id().into()).collect()
    }
    fn from_ids(ids: Self::Ids) -> Option<Self> {
        ids.iter().map(|id| Tiebreak::from_id(id)).collect()
    }
}

impl HasIds for Vec<Move> {
    type Ids = Vec<String>;
    fn ids(&self) -> Self::Ids {
        self.iter().map(Move::to_string).collect()
    }
    fn from_ids(ids: Self::Ids) -> Option<Self> {
        ids.iter().map(|id| Move::from_uci(id)).collect()
    }
}

pub fn serialize<T: HasIds, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.ids().serialize(serializer)
}

pub fn deserialize<'de, T: HasIds, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::from_ids(T::Ids::deserialize(deserializer)?).ok_or_else(|| Error::custom("an unknown id"))
}
