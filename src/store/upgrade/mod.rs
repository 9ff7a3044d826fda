//! The part of a migration that SQL cannot do: turning the people of formats 1 to 6 into persons and places.
//!
//! It runs in one transaction, so a kill loses nothing. It has its own SQL and shapes, and goes on reading and writing
//! format 7 whatever the rest of the code becomes.

mod events;
mod people;
mod seats;

use super::OpenError;
use super::db::sql::{Connection, sql};

/// The format that the conversion works on.
pub const FORMAT: usize = 7;

pub async fn convert_people(connection: &mut Connection) -> Result<(), OpenError> {
    connection.begin().await?;
    if let Connection::Postgres(_) = connection {
        connection.run(sql!("SET LOCAL idle_in_transaction_session_timeout = 0")).await?;
    }
    // A second replica waits here, and then finds nothing to do.
    let claim = sql!("DELETE FROM settings WHERE name = 'people_to_convert' RETURNING name");
    if !connection.all::<String>(claim).await?.is_empty() {
        let games = connection.number(sql!("SELECT COUNT(*) FROM games")).await?;
        if games > 0 {
            tracing::info!("converting the people of {games} games");
        }
        let mut people = people::People::load(connection).await?;
        let entries = events::convert(connection, &mut people).await?;
        seats::convert(connection, &mut people, &entries).await?;
    }
    Ok(connection.run(sql!("COMMIT")).await?)
}

fn random<const BYTES: usize>() -> Vec<u8> {
    use sha2::{Digest, Sha256};
    Sha256::digest(uuid::Uuid::new_v4())[..BYTES].to_vec()
}
