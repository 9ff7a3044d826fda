//! Deleting a game, a tournament or a club, with the places, people and addresses that only it had.

use std::collections::BTreeSet;

use super::{PeopleWrite, run_all};
use crate::domain::address::Address;
use crate::domain::topic::{Topic, TopicKind};
use crate::store::db::sql::{Connection, Statement, sql};
use crate::store::db::writer::BATCH;
use crate::store::format::mail::Subject;
use crate::store::tables::channels::end_channels;
use crate::store::tables::homes;
use crate::store::tables::mail::about;
use crate::store::tables::places::IS_IN_USE;

/// The condition that a row of `players` has nothing left, and no use but to hold an address.
const HAS_NOTHING: &str = "NOT EXISTS (SELECT 1 FROM places WHERE holder = players.id) \
    AND NOT EXISTS (SELECT 1 FROM places WHERE places.identity = players.identity) \
    AND NOT EXISTS (SELECT 1 FROM bookmarks WHERE player = players.id) \
    AND NOT EXISTS (SELECT 1 FROM challenges WHERE player = players.id) \
    AND NOT EXISTS (SELECT 1 FROM channels WHERE owner = players.id) \
    AND (NOT has_link OR address IS NOT NULL)";

/// Returns the keys of the games that have gone. Nothing stored is parsed, so what is damaged can be deleted too.
/// A club's tournaments must have been deleted before it.
pub(super) async fn remove(connection: &mut Connection, topic: Topic) -> sqlx::Result<Vec<i64>> {
    let id = topic.id.to_string();
    // The owner goes first, so that a round which another replica is just storing is among its games.
    let (owner, games) = match topic.kind {
        TopicKind::Game => (None, sql!("key = ?", crate::store::format::game::key(topic.id))),
        TopicKind::Tournament => (Some("tournaments"), sql!("tournament = ?", id.as_str())),
        TopicKind::Club => (Some("clubs"), sql!("FALSE")),
    };
    if let Some(table) = owner {
        connection.run(sql!(format!("DELETE FROM {table} WHERE id = ?"), id.as_str())).await?;
    }
    let of_games = |start: &str| sql!(start).then(games.clone()).then(sql!(")"));
    let mut places: BTreeSet<i64> = BTreeSet::from_iter(
        connection.all(of_games("SELECT place FROM seats WHERE game IN (SELECT key FROM games WHERE ")).await?,
    );
    places.extend(connection.all::<i64>(sql!("DELETE FROM rosters WHERE owner = ? RETURNING place", id)).await?);
    let mut statements = vec![sql!("UPDATE mail_reports SET is_settled = TRUE WHERE topic = ?", topic.to_string())];
    for table in ["outbox", "sent_mail"] {
        let delete = format!("DELETE FROM {table} WHERE ");
        let in_games = "subject = 'game' AND subject_id IN (SELECT CAST(key AS TEXT) FROM games WHERE ";
        statements.extend([sql!(&*delete).then(about(Subject::from(topic))), sql!(delete).then(of_games(in_games))]);
    }
    statements.push(sql!("DELETE FROM sender_inboxes WHERE topic = ? AND reached_at IS NULL", topic.to_string()));
    statements.extend(end_channels(|| sql!("tournament = ?", topic.id.to_string())));
    statements.push(sql!("DELETE FROM challenges WHERE club = ?", topic.id.to_string()));
    statements.push(of_games("DELETE FROM calls WHERE game IN (SELECT key FROM games WHERE "));
    statements.push(homes::count_change(of_games("(SELECT key FROM games WHERE ")));
    run_all(connection, statements).await?;
    let gone = connection.all(sql!("DELETE FROM games WHERE ").then(games).then(sql!(" RETURNING key"))).await?;
    for places in Vec::from_iter(places).chunks(BATCH) {
        remove_unused(connection, places).await?;
    }
    Ok(gone)
}

async fn remove_unused(connection: &mut Connection, places: &[i64]) -> sqlx::Result<()> {
    let among = |start: String| sql!(start).then(Statement::list(places.iter().copied()));
    let unused = || among(format!("place IN (SELECT id FROM places WHERE NOT {IS_IN_USE} AND id IN ")).then(sql!(")"));
    run_all(connection, end_channels(unused)).await?;
    let delete = among(format!("DELETE FROM places WHERE NOT {IS_IN_USE} AND id IN "));
    let holders: Vec<Option<Vec<u8>>> = connection.all(delete.then(sql!(" RETURNING holder"))).await?;
    // Somebody to whom a place was only offered has had no part in it, and keeps their home.
    for holder in holders.into_iter().flatten() {
        let delete = format!("DELETE FROM players WHERE id = ? AND {HAS_NOTHING} RETURNING address");
        for address in connection.all::<Option<String>>(sql!(delete, holder)).await?.into_iter().flatten() {
            PeopleWrite::forget_address(&Address::stored(address), false).apply(connection).await?;
        }
    }
    Ok(())
}
