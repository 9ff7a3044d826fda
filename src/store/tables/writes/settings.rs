//! Writes to the settings that the server keeps for itself.

use crate::store::db::sql::{Statement, sql};
use crate::store::tables::channels::end_channels;
use crate::store::tables::rows::{SettingRow, TableRow};

#[derive(Clone)]
pub enum SettingWrite {
    Set {
        name: &'static str,
        value: String,
    },
    /// Removes a setting, if it has this value.
    Unset {
        name: &'static str,
        value: String,
    },
    /// Sets a setting, unless it is set.
    Init {
        name: &'static str,
        value: String,
    },
    /// Sets the secret that signs links. Channels end with the links through which they were made.
    ReplaceSecret {
        name: &'static str,
        value: String,
    },
}

impl SettingWrite {
    pub(super) fn statements(self) -> Vec<Statement> {
        match self {
            Self::Set { name, value } => vec![SettingRow::upsert(&[&SettingRow { name: name.into(), value }], 1)],
            Self::Unset { name, value } => {
                vec![sql!("DELETE FROM settings WHERE name = ? AND value = ?", name, value)]
            }
            Self::Init { name, value } => {
                vec![
                    SettingRow::insert(&[&SettingRow { name: name.into(), value }])
                        .then(sql!(" ON CONFLICT DO NOTHING")),
                ]
            }
            Self::ReplaceSecret { name, value } => {
                let set = SettingRow::upsert(&[&SettingRow { name: name.into(), value }], 1);
                end_channels(|| sql!("TRUE")).into_iter().chain([set]).collect()
            }
        }
    }
}
