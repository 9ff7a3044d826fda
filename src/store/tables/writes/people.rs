//! Writes to people, with their addresses, places and challenges.

use super::run_all;
use crate::domain::address::Address;
use crate::store::db::sql::{Connection, sql};
use crate::store::tables::channels::end_channels;
use crate::store::tables::mail::{for_seats, make_due};
use crate::store::tables::places::{self, IS_IN_USE, PlaceChange};
use crate::store::tables::rows::{BlockRow, ChallengeRow, IdleAddressRow, TableRow};

#[derive(Clone)]
pub enum PeopleWrite {
    /// Gives an address notice that it will be forgotten, or with `None` withdraws that.
    NoteIdleAddress {
        identity: Vec<u8>,
        forget_at: Option<i64>,
    },
    /// Withdraws an address's notice, and counts the address as used at this time.
    KeepAddress {
        identity: Vec<u8>,
        at: i64,
    },
    /// Forgets an address's proof, and the mail to it that belongs to no game, unless somebody is still at it.
    ForgetAddress {
        identity: Vec<u8>,
        inbox: Vec<u8>,
        address: String,
        /// Whether the person has only moved.
        /// The mail of tournaments and clubs then stays, and follows its reader when it is due.
        has_moved: bool,
    },
    /// Withdraws everybody's request for the address with this identity.
    ForgetWantedAddress(Vec<u8>),
    StorePlaces(Vec<PlaceChange>),
    /// Gives a person's games and tournaments new versions, after a change to the person that affects them.
    OutdatePlacesOf(Vec<u8>),
    /// Deletes a person with their challenges and channels.
    DeletePerson(Vec<u8>),
    AddChallenge(ChallengeRow),
    DeleteChallenge(String),
    /// Deletes a challenge that gives only one game, or loses the race if that has gone already.
    UseUpChallenge(String),
    /// Lists a challenge until a time, or with `None` takes it off the list.
    ListChallenge(String, Option<i64>),
    AddBlock(BlockRow),
    DeleteBlock(String),
    /// Passes a person's challenges and blocks, and the blocks of them, to another.
    MoveChallenges {
        from: Vec<u8>,
        to: Vec<u8>,
    },
}

impl PeopleWrite {
    pub fn forget_address(address: &Address, has_moved: bool) -> Self {
        let (identity, inbox) = (address.id().0.into(), address.inbox().0.into());
        Self::ForgetAddress { identity, inbox, address: address.as_str().into(), has_moved }
    }

    /// Applies the write. Returns the keys of the games that have a new version because a place or a person has
    /// changed.
    pub(super) async fn apply(self, connection: &mut Connection) -> sqlx::Result<Vec<i64>> {
        let statements = match self {
            Self::NoteIdleAddress { identity, forget_at } => {
                let replace = sql!(" ON CONFLICT (identity) DO UPDATE SET forget_at = excluded.forget_at");
                vec![IdleAddressRow::insert(&[&IdleAddressRow { identity, forget_at, kept_at: 0 }]).then(replace)]
            }
            Self::KeepAddress { identity, at } => {
                vec![sql!("UPDATE idle_addresses SET forget_at = NULL, kept_at = ? WHERE identity = ?", at, identity)]
            }
            Self::ForgetAddress { identity, inbox, address, has_moved } => {
                let is_empty = " AND NOT EXISTS (SELECT 1 FROM players WHERE identity = ?)";
                let of_anybody_there = [
                    sql!("DELETE FROM sent_mail WHERE inbox = ?", &inbox[..]),
                    sql!("DELETE FROM reply_endings WHERE identity = ?", &identity[..]),
                ];
                let deletions = [
                    // Somebody at the same address without its tag keeps the proof.
                    sql!("DELETE FROM proven_inboxes WHERE inbox IN (?, ?)", &inbox[..], &identity[..])
                        .then(sql!(is_empty, &inbox[..])),
                    sql!("DELETE FROM idle_addresses WHERE identity = ?", &identity[..]),
                    sql!("DELETE FROM outbox WHERE inbox = ? AND lower(address) = lower(?) AND ", &inbox[..], address)
                        .then(sql!(if has_moved { "subject = 'address'" } else { "subject <> 'game'" }))
                        .then(sql!(" AND NOT EXISTS (SELECT 1 FROM places WHERE identity = ?)", &identity[..])),
                ];
                let unused = format!(
                    "DELETE FROM places WHERE identity = ? AND kind IN ('entry', 'office') AND NOT {IS_IN_USE}"
                );
                [sql!(unused, &identity[..])]
                    .into_iter()
                    .chain(of_anybody_there)
                    .chain(deletions.map(|deletion| deletion.then(sql!(is_empty, &identity[..]))))
                    .collect()
            }
            Self::ForgetWantedAddress(identity) => {
                let update = "UPDATE players SET wanted_address = NULL, wanted_identity = NULL, version = version + 1 \
                    WHERE wanted_identity = ?";
                vec![sql!(update, identity)]
            }
            Self::StorePlaces(changes) => return places::store(connection, &Vec::from_iter(&changes)).await,
            Self::OutdatePlacesOf(person) => {
                let held = sql!("SELECT id FROM places WHERE holder = ?", person);
                // Mail that was waiting for a digest is looked at again.
                let seats = sql!("place IN (").then(held.clone()).then(sql!(")"));
                connection.run(make_due(for_seats(seats))).await?;
                return places::outdate(connection, held, false, None).await;
            }
            Self::DeletePerson(id) => end_channels(|| sql!("owner = ?", &id[..]))
                .into_iter()
                .chain(
                    ["DELETE FROM players WHERE id = ?", "DELETE FROM blocks WHERE person = ?"]
                        .map(|it| sql!(it, &id[..])),
                )
                .collect(),
            Self::AddChallenge(row) => vec![ChallengeRow::insert(&[&row])],
            Self::DeleteChallenge(id) => vec![sql!("DELETE FROM challenges WHERE id = ?", id)],
            Self::UseUpChallenge(id) => {
                connection.expect_rows(1, sql!("DELETE FROM challenges WHERE id = ? RETURNING id", id)).await?;
                Vec::new()
            }
            Self::ListChallenge(id, until) => {
                vec![sql!("UPDATE challenges SET listed_until = ? WHERE id = ?", until, id)]
            }
            Self::AddBlock(row) => vec![BlockRow::insert(&[&row])],
            Self::DeleteBlock(id) => vec![sql!("DELETE FROM blocks WHERE id = ?", id)],
            Self::MoveChallenges { from, to } => [("challenges", "player"), ("blocks", "player"), ("blocks", "person")]
                .map(|(table, column)| {
                    sql!(format!("UPDATE {table} SET {column} = ? WHERE {column} = ?"), &to[..], &from[..])
                })
                .into(),
        };
        run_all(connection, statements).await
    }
}
