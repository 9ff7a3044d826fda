//! Reading places, and writing them with all that follows from them.
//!
//! Games and tournaments are loaded with their places. So a write here gives each of those a new version, in the same
//! transaction, and whoever has decided on the old place loses their race.

use std::collections::BTreeSet;

use super::channels::end_channels;
use super::homes;
use super::mail::{for_seats, make_due, prove};
use super::rows::{BookmarkRow, PersonRow, PlaceRow, TableRow};
use crate::store::db::sql::{Connection, Statement, sql};
use crate::store::db::writer::BATCH;
use crate::store::{Store, StoreError};

/// Keeps a query far below the databases' limits on values.
const READ_AT_ONCE: usize = 512;

/// Whether a seat, a tournament or a club refers to the place.
pub(super) const IS_IN_USE: &str = "(EXISTS (SELECT 1 FROM seats WHERE place = places.id) \
    OR EXISTS (SELECT 1 FROM rosters WHERE place = places.id))";

/// The condition that a row of `players` has no link and holds no place.
pub(super) const IS_UNUSED: &str = "NOT has_link AND NOT EXISTS (SELECT 1 FROM places WHERE holder = players.id)";

#[derive(Clone, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct StoredPlaces {
    pub places: Vec<PlaceRow>,
    pub holders: Vec<PersonRow>,
    pub bookmarks: Vec<BookmarkRow>,
}

/// A place's next version.
#[derive(Clone)]
pub struct PlaceChange {
    pub row: PlaceRow,
    pub bookmarks: Vec<BookmarkRow>,
    /// The place's holder, if they have not been stored yet.
    pub new_holder: Option<PersonRow>,
    /// The people who have gained the place. The change loses its race if one of them has been deleted.
    pub gainers: Vec<Vec<u8>>,
    /// The holder that the place no longer has. They are deleted if they existed only for this place.
    pub former_holder: Option<Vec<u8>>,
    /// The links that still work, if any link has ended.
    pub links: Option<Vec<Vec<u8>>>,
    /// The game whose own commit makes this change, and which therefore needs no further version.
    pub by_game: Option<i64>,
    pub old_name: Option<String>,
    /// Whether the place's tournaments have something to log or to mail.
    pub has_news: bool,
    /// The address and inbox that the place's waiting mail goes to, now that its holder has moved.
    pub moved_to: Option<(String, Vec<u8>)>,
    /// The inbox that the place has just proven.
    pub proven: Option<Vec<u8>>,
    pub is_erased: bool,
    /// Whether its seats lose their conditional moves, offers and choice of mail. `by_game` has seen to its own.
    pub is_taken_over: bool,
}

fn among(start: &str, ids: &[i64]) -> Statement {
    sql!(start).then(Statement::list(ids.iter().copied()))
}

impl Store {
    /// Reads places with their holders and bookmarks. A place that does not exist is left out.
    pub async fn places(&self, ids: &[i64]) -> Result<StoredPlaces, StoreError> {
        let mut stored = StoredPlaces::default();
        for ids in ids.chunks(READ_AT_ONCE) {
            // The places come first, so what is read with them is never older than their versions.
            let places: Vec<PlaceRow> = self.readers.all(PlaceRow::select(among("WHERE id IN ", ids))).await?;
            let holders: BTreeSet<_> = places.iter().filter_map(|place| place.holder.clone()).collect();
            if !holders.is_empty() {
                let query = PersonRow::select(sql!("WHERE id IN ").then(Statement::list(holders)));
                stored.holders.extend(self.readers.all(query).await?);
            }
            let query = BookmarkRow::select(among("WHERE place IN ", ids).then(sql!(" ORDER BY place, player, scope")));
            stored.bookmarks.extend(self.readers.all(query).await?);
            stored.places.extend(places);
        }
        Ok(stored)
    }

    /// The places that a person holds or has bookmarked.
    pub async fn places_of(&self, person: &[u8]) -> Result<Vec<i64>, StoreError> {
        let query = "SELECT id FROM places WHERE holder = ? UNION SELECT place FROM bookmarks WHERE player = ?";
        self.readers.all(sql!(query, person, person)).await
    }

    /// The names under which a person holds places.
    pub async fn names_held_by(&self, person: &[u8]) -> Result<Vec<String>, StoreError> {
        self.readers.all(sql!("SELECT DISTINCT name FROM places WHERE holder = ? AND name IS NOT NULL", person)).await
    }

    pub async fn places_offered_to(&self, identity: &[u8], count: i64) -> Result<Vec<i64>, StoreError> {
        let query = format!("SELECT id FROM places WHERE identity = ? AND {IS_IN_USE} ORDER BY id LIMIT ?");
        self.readers.all(sql!(query, identity, count)).await
    }

    /// The seats in the rematches that were agreed from a place.
    pub async fn places_from(&self, source: i64) -> Result<Vec<i64>, StoreError> {
        self.readers.all(sql!("SELECT id FROM places WHERE source = ?", source)).await
    }

    pub async fn count_seats(&self, places: &[i64]) -> Result<i64, StoreError> {
        let mut count = 0;
        for places in places.chunks(READ_AT_ONCE) {
            count +=
                self.readers.first(among("SELECT COUNT(*) FROM seats WHERE place IN ", places)).await?.unwrap_or(0_i64);
        }
        Ok(count)
    }

    /// Returns a member's other places, if `place` is their present membership of a club.
    pub async fn earlier_places_of_member(&self, place: i64, member: i64) -> Result<Vec<i64>, StoreError> {
        let query = "SELECT id FROM places WHERE member = ? AND id <> ?  \
            AND EXISTS (SELECT 1 FROM rosters JOIN clubs ON clubs.id = owner WHERE place = ?)";
        self.readers.all(sql!(query, member, place, place)).await
    }
}

/// Stores changes to places, and returns the keys of the games that this has given a new version.
pub(super) async fn store(connection: &mut Connection, changes: &[&PlaceChange]) -> sqlx::Result<Vec<i64>> {
    let mut outdated = Vec::new();
    for changes in changes.chunks(BATCH) {
        store_people(connection, changes).await?;
        let (new, changed): (Vec<&PlaceChange>, Vec<_>) = changes.iter().partition(|change| change.row.version == 1);
        let rows = |changes: &[&PlaceChange]| changes.iter().map(|it| it.row.clone()).collect::<Vec<_>>();
        let ids: Vec<_> = changed.iter().map(|change| change.row.id).collect();
        if !new.is_empty() {
            connection.run(PlaceRow::insert(&Vec::from_iter(&rows(&new)))).await?;
        }
        if !changed.is_empty() {
            connection.expect_rows(ids.len(), PlaceRow::next_versions(&Vec::from_iter(&rows(&changed)))).await?;
            connection.run(among("DELETE FROM bookmarks WHERE place IN ", &ids)).await?;
        }
        for bookmarks in Vec::from_iter(changes.iter().flat_map(|change| &change.bookmarks)).chunks(BATCH) {
            connection.run(BookmarkRow::insert(bookmarks)).await?;
        }
        for change in &changed {
            outdated.extend(follow(connection, change).await?);
        }
        if !changed.is_empty() {
            // The seats' mail falls due, since what held it may be gone.
            let seats = for_seats(among("place IN ", &ids));
            for statement in homes::relist("place", &ids).into_iter().chain([make_due(seats)]) {
                connection.run(statement).await?;
            }
        }
    }
    Ok(outdated)
}

/// Stores new holders. Everybody who gains a place gets a new version,
/// so that no change to all of their places misses it.
async fn store_people(connection: &mut Connection, changes: &[&PlaceChange]) -> sqlx::Result<()> {
    let new: Vec<_> = changes.iter().filter_map(|change| change.new_holder.as_ref()).collect();
    if !new.is_empty() {
        connection.run(PersonRow::insert(&new).then(sql!(" ON CONFLICT (id) DO NOTHING"))).await?;
    }
    let gainers: BTreeSet<_> = changes.iter().flat_map(|change| change.gainers.clone()).collect();
    if gainers.is_empty() {
        return Ok(());
    }
    let (count, update) = (gainers.len(), sql!("UPDATE players SET version = version + 1 WHERE id IN "));
    connection.expect_rows(count, update.then(Statement::list(gainers)).then(sql!(" RETURNING id"))).await
}

/// Brings what refers to a place into line with its next version.
async fn follow(connection: &mut Connection, change: &PlaceChange) -> sqlx::Result<Vec<i64>> {
    let PlaceChange { row, .. } = change;
    let (id, is_renamed) = (row.id, change.old_name != row.name);
    let of_seats = || sql!(" (game, side) IN (SELECT game, side FROM seats WHERE place = ?)", id);
    let in_games = || sql!(" game IN (SELECT game FROM seats WHERE place = ?)", id);
    let mut statements = Vec::new();
    statements.extend(change.proven.iter().flat_map(|inbox| prove(inbox)));
    if let Some(links) = &change.links {
        statements.extend(end_channels(|| sql!("place = ? AND link NOT IN ", id).then(Statement::list(links.clone()))));
    }
    if let Some((address, inbox)) = change.moved_to.clone() {
        let update = "UPDATE outbox SET address = ?, inbox = ? WHERE kind <> 'address-changed' AND ";
        statements.push(sql!(update, address, inbox).then(for_seats(sql!("place = ?", id))));
    }
    if is_renamed && row.name.is_some() && row.kind == "entry" {
        statements.push(rename_person(change));
    }
    statements.extend(
        change
            .former_holder
            .iter()
            .map(|id| sql!(format!("DELETE FROM players WHERE id = ? AND {IS_UNUSED}"), &id[..])),
    );
    if change.is_erased {
        statements.extend(end_channels(|| sql!("place = ?", id)));
        statements.extend([
            sql!("UPDATE seats SET notes = NULL, proposal = NULL WHERE place = ?", id),
            sql!("DELETE FROM notebooks WHERE").then(of_seats()),
            sql!("DELETE FROM outbox WHERE ").then(for_seats(sql!("place = ?", id))),
            // Subjects and stored answers hold the name too.
            sql!("UPDATE seats SET thread_opponent = NULL WHERE").then(in_games()),
            sql!("DELETE FROM receipts WHERE").then(in_games()),
        ]);
    }
    if change.is_taken_over {
        let own_game = change.by_game.unwrap_or(-1);
        let reset = "UPDATE seats SET conditionals = '', notifications = NULL WHERE place = ? AND game <> ?";
        statements.push(sql!(reset, id, own_game));
        statements.extend(["draw_offer", "takeback_offer", "rematch_offer"].map(|offer| {
            let withdraw = format!(
                "UPDATE games SET {offer} = NULL, revision = revision + 1 \
                 WHERE key <> ? AND (key, {offer}) IN (SELECT game, side FROM seats WHERE place = ?)"
            );
            sql!(withdraw, own_game, id)
        }));
    }
    if change.has_news {
        let update = "UPDATE tournaments SET due_at = 0 WHERE id IN (SELECT owner FROM rosters WHERE place = ?)";
        statements.push(sql!(update, id));
    }
    for statement in statements {
        connection.run(statement).await?;
    }
    let is_games_own = change.by_game.is_some_and(|game| [game, !game].contains(&id));
    if is_games_own { Ok(Vec::new()) } else { outdate(connection, sql!("?", id), is_renamed, change.by_game).await }
}

/// Renames a person who has their name from a roster's entry when the entry is corrected, or the next roster would not
/// find them. That is somebody who took the entry by mail, or who is offered it and holds nothing else.
fn rename_person(PlaceChange { row, old_name, .. }: &PlaceChange) -> Statement {
    let update = "UPDATE players SET name = ?, version = version + 1 WHERE name = ? AND id IN (\
        SELECT holder FROM places WHERE id = ? AND came_by_mail \
        UNION SELECT player FROM bookmarks WHERE place = ? AND tie = 'took' \
        UNION SELECT id FROM players WHERE identity = ? AND NOT was_asked \
        AND NOT EXISTS (SELECT 1 FROM places WHERE holder = players.id))";
    sql!(update, row.name.clone(), old_name.clone(), row.id, row.id, row.identity.clone())
}

/// Gives a new version to the tournaments and games of some places, and returns the keys of the games.
pub(super) async fn outdate(
    connection: &mut Connection,
    places: Statement,
    is_public: bool,
    except: Option<i64>,
) -> sqlx::Result<Vec<i64>> {
    // Tournaments come first, so that the games of a round that is just being paired are among the rest.
    let tournaments =
        sql!("UPDATE tournaments SET version = version + 1 WHERE id IN (SELECT owner FROM rosters WHERE place IN (");
    connection.run(tournaments.then(places.clone()).then(sql!("))"))).await?;
    let seated = sql!("(SELECT game FROM seats WHERE place IN (").then(places.clone()).then(sql!("))"));
    connection.run(homes::count_change(seated)).await?;
    let games = "UPDATE games SET version = version + 1, revision = revision + ? \
        WHERE key <> ? AND key IN (SELECT game FROM seats WHERE place IN (";
    connection
        .all(sql!(games, i64::from(is_public), except.unwrap_or(-1)).then(places).then(sql!(")) RETURNING key")))
        .await
}
