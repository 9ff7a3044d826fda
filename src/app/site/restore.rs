//! What a restored backup needs before it is served.

use uuid::Uuid;

use super::operator::{self, LINK_SETTING};
use crate::app::people::erasure;
use crate::app::shared::{persons, time};
use crate::app::{App, unavailable};
use crate::domain::address::Address;
use crate::domain::refusal::Refusal;
use crate::store::format::erasure::{self as stored, Erasure};
use crate::store::{SettingWrite, Write};

/// The change that is made to a backup before it is put in place.
pub fn after_restore() -> Write {
    // A link to the operator's page that has been replaced since must not come back.
    let new_link = SettingWrite::Set { name: LINK_SETTING, value: Uuid::new_v4().to_string() };
    Write::Together(vec![time::outage_of_restore(), new_link.into()])
}

/// Erases again what a restore has brought back, and says whether there was any. A server calls it before it
/// serves, in case the restore was interrupted.
pub async fn repeat_erasures(app: &App) -> Result<bool, Refusal> {
    let rows = app.store.unfinished_erasures().await.map_err(unavailable)?;
    for row in &rows {
        if let Some(erasure) = stored::read(row) {
            Refusal::unless_gone(repeat(app, erasure).await)?;
        }
        app.store.write(Write::FinishErasure(row.clone())).await.map_err(unavailable)?;
    }
    if !rows.is_empty() {
        app.store.empty_log().await.map_err(unavailable)?;
    }
    Ok(rows.iter().filter_map(stored::read).any(|it| !matches!(it, Erasure::Joined { .. })))
}

async fn repeat(app: &App, erasure: Erasure) -> Result<(), Refusal> {
    match erasure {
        Erasure::Person(id) => match persons::by_id(app, id).await? {
            Some(person) => erasure::erase_leaving_wal(app, person.grant()).await.map(drop),
            None => Ok(()),
        },
        Erasure::Place(id) => erasure::change_places(app, &[id.0], |_| true).await,
        Erasure::Offer(id) => erasure::change_places(app, &[id.0], |_| false).await,
        Erasure::Address(id) => match app.store.address_of(&id.0).await.map_err(unavailable)? {
            Some(address) => erasure::withdraw_address(app, &Address::stored(address)).await,
            None => Ok(()),
        },
        Erasure::Joined { .. } => Ok(()),
        Erasure::Topic(topic) => operator::delete(app, topic).await,
    }
}
