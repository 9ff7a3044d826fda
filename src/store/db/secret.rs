//! The secret that signs links. The database holds either the secret or, where it is kept outside, its fingerprint.

use uuid::Uuid;

use super::sql::{Connection, sql};
use crate::access::token::Signer;
use crate::store::{OpenError, SettingWrite, Store, StoreError};

/// The setting whose value is `own SECRET` or `outside FINGERPRINT`. It is one row, so that it changes in one step.
const SETTING: &str = "secret";

fn stored_form(given: Option<&str>) -> String {
    match given {
        Some(given) => format!("outside {}", Signer::new(given).fingerprint()),
        None => format!("own {}{}", Uuid::new_v4().simple(), Uuid::new_v4().simple()),
    }
}

fn signer_for(stored: &str, given: Option<&str>) -> Result<Signer, OpenError> {
    match (stored.strip_prefix("own "), given) {
        (Some(own), given) if given.is_none_or(|given| given == own) => Ok(Signer::new(own)),
        (Some(_), _) => Err(OpenError::WrongSecret("It holds its own, so leave PENPAWN_SECRET unset")),
        (None, Some(given)) if stored_form(Some(given)) == stored => Ok(Signer::new(given)),
        (None, Some(_)) => Err(OpenError::WrongSecret("Set the one that it was first started with")),
        (None, None) => Err(OpenError::MissingSecret),
    }
}

/// A new database takes the given secret, or makes one. Of replicas that start together, the first decides.
pub(in crate::store) async fn signer(connection: &mut Connection, given: Option<&str>) -> Result<Signer, OpenError> {
    loop {
        let read = sql!("SELECT value FROM settings WHERE name = ?", SETTING);
        if let Some(stored) = connection.all::<String>(read).await?.pop() {
            return signer_for(&stored, given);
        }
        let insert = "INSERT INTO settings (name, value) VALUES (?, ?) ON CONFLICT DO NOTHING";
        connection.run(sql!(insert, SETTING, stored_form(given))).await?;
    }
}

impl Store {
    pub async fn is_own_secret(&self, given: &str) -> Result<bool, StoreError> {
        Ok(self.setting(SETTING).await?.is_some_and(|stored| signer_for(&stored, Some(given)).is_ok()))
    }

    /// Replaces the secret, which revokes every link. If no secret is given, one is made.
    pub async fn replace_secret(&self, given: Option<&str>) -> Result<(), StoreError> {
        self.write(SettingWrite::ReplaceSecret { name: SETTING, value: stored_form(given) }.into()).await
    }
}
