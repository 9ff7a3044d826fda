//! The closed sets of a tournament's names, for openapi.yaml. They come from the lists by which the names are read.

use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::domain::tournament::{Score, System, Tiebreak};

macro_rules! names {
    ($schema:ident, $names:expr) => {
        pub struct $schema;

        impl PartialSchema for $schema {
            fn schema() -> RefOr<Schema> {
                ObjectBuilder::new().schema_type(Type::String).enum_values(Some($names)).into()
            }
        }

        impl ToSchema for $schema {}
    };
}

names!(SystemName, System::IDS);
names!(TiebreakName, Tiebreak::ALL.map(Tiebreak::id));
names!(ScoreName, Score::ALL.map(Score::id));
// A club keeps the games that its members arrange among themselves as tournaments of the system `friendly`.
names!(ShownSystemName, System::IDS.into_iter().chain([System::FRIENDLY]));
