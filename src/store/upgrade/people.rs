//! Who is at each address, and who holds each place.

use std::collections::{HashMap, HashSet};

use sha2::{Digest, Sha256};

use super::random;
use crate::store::db::sql::{Connection, sql};

/// A link's kind, as in `bookmarks.link`.
pub const OWN: u8 = 0;
pub const MAILED: u8 = 1;

pub fn identity(address: &str) -> Vec<u8> {
    Sha256::digest(address.to_ascii_lowercase())[..16].to_vec()
}

/// A player who had one of a place's links.
pub struct OldHolder {
    pub player: Vec<u8>,
    pub link: u8,
    /// Whether the place was taken through them.
    pub has_taken: bool,
}

/// A place whose row is stored, and is still only offered.
pub struct OldPlace {
    pub id: i64,
    pub name: Option<String>,
    /// The name under which a roster lists its person now. Only an entry has one.
    pub listed_as: Option<String>,
    pub address: Option<String>,
    pub is_confirmed: bool,
    /// Whether the place's holder may have given it a name that is not their own, as for a guest on one screen.
    pub takes_any_name: bool,
    pub holders: Vec<OldHolder>,
    /// The scope of the place's bookmarks.
    pub scope: String,
}

type NameAndId = (Option<String>, Vec<u8>);

#[derive(Default)]
pub struct People {
    /// Each stored player's name in lower case, and time zone.
    players: HashMap<Vec<u8>, (Option<String>, Option<String>)>,
    /// The people who have been made, by identity. Those at a shared address have a name, except its main person.
    made: HashMap<Vec<u8>, Vec<NameAndId>>,
    /// The identities of the addresses at which a club or a tournament shows different people.
    pub shared: HashSet<Vec<u8>>,
    /// Each identity with each name, in lower case, that a roster lists at it.
    pub listed: HashSet<(Vec<u8>, String)>,
}

impl People {
    pub async fn load(connection: &mut Connection) -> sqlx::Result<Self> {
        let choose = "UPDATE players SET notifications = address_choices.notifications \
            FROM address_choices WHERE address_choices.identity = players.id";
        connection.run(sql!(choose)).await?;
        // An address may have chosen its mail and have no player.
        let chosen = "SELECT MIN(address) FROM seats JOIN address_choices USING (identity) \
            WHERE identity NOT IN (SELECT id FROM players) GROUP BY identity";
        let choosers: Vec<String> = connection.all(sql!(chosen)).await?;
        let rows: Vec<(Vec<u8>, (Option<String>, _))> =
            connection.all(sql!("SELECT id, name, time_zone FROM players")).await?;
        let players = rows.into_iter().map(|(id, (name, zone))| (id, (name.map(|name| name.to_lowercase()), zone)));
        let mut people = Self { players: players.collect(), ..Self::default() };
        for address in choosers {
            people.person_at(connection, &address, None, false).await?;
            connection.run(sql!("UPDATE players SET has_link = TRUE WHERE identity = ?", identity(&address))).await?;
        }
        Ok(people)
    }

    /// The person for a name at an address, who is made if need be. A name that no roster has is the main person's.
    async fn person_at(
        &mut self,
        connection: &mut Connection,
        address: &str,
        name: Option<&str>,
        is_entry: bool,
    ) -> sqlx::Result<Vec<u8>> {
        let identity = identity(address);
        let key = name.filter(|_| self.shared.contains(&identity)).map(str::to_lowercase);
        let key = key.filter(|key| is_entry || self.listed.contains(&(identity.clone(), key.clone())));
        if self.players.get(&identity).is_some_and(|(name, _)| key.is_none() || *name == key) {
            return Ok(identity);
        }
        let made = self.made.entry(identity.clone()).or_default();
        if let Some((_, id)) = made.iter().find(|(other, _)| *other == key) {
            let name_them = "UPDATE players SET name = ? WHERE id = ? AND name IS NULL";
            connection.run(sql!(name_them, name.map(str::to_owned), &id[..])).await?;
            return Ok(id.clone());
        }
        let (id, is_main) = (random::<16>(), key.is_none());
        made.push((key, id.clone()));
        let insert = "INSERT INTO players (id, version, generation, created_at, name, address, identity, number, is_main, \
            has_link, notifications) VALUES (?, 1, ?, 0, ?, ?, ?, ?, ?, FALSE, \
            COALESCE((SELECT notifications FROM address_choices WHERE identity = ?), 'every-move'))";
        let (name, number) = (name.map(str::to_owned), made.len() as i64);
        connection
            .run(sql!(insert, &id[..], random::<5>(), name, address, &identity[..], number, is_main, &identity[..]))
            .await?;
        Ok(id)
    }

    pub fn is_called(&self, player: &[u8], name: Option<&str>) -> bool {
        self.players.get(player).is_some_and(|(own, _)| own.is_some() && *own == name.map(str::to_lowercase))
    }

    /// Whether a stored player may be the person whom a place names.
    fn may_be(&self, player: &[u8], place: &OldPlace) -> bool {
        let names = self.players.get(player).and_then(|(name, _)| name.as_ref()).zip(place.name.as_ref());
        place.takes_any_name || names.is_none_or(|(own, name)| *own == name.to_lowercase())
    }

    /// Gives a place its holder and its bookmarks. One that was never confirmed stays offered to its address.
    pub async fn settle(&mut self, connection: &mut Connection, mut place: OldPlace) -> sqlx::Result<()> {
        place.holders.retain(|holder| self.players.contains_key(&holder.player));
        let taker =
            place.holders.iter().find(|it| it.has_taken && self.may_be(&it.player, &place)).map(|it| it.player.clone());
        let mut holder = taker.clone();
        if let Some(address) = place.address.as_ref().filter(|_| place.is_confirmed) {
            let name = place.listed_as.as_deref().or(place.name.as_deref());
            holder = Some(self.person_at(connection, address, name, place.listed_as.is_some()).await?);
            let confirm = "UPDATE places SET came_by_mail = ?, address = NULL, identity = NULL WHERE id = ?";
            connection.run(sql!(confirm, holder != taker, place.id)).await?;
        }
        let of_address = place.address.as_deref().map(identity).filter(|id| self.players.contains_key(id));
        if let Some(player) = of_address.clone().filter(|id| self.shared.contains(id)) {
            // A parent's link goes on showing each child's games.
            place.holders.push(OldHolder { player, link: MAILED, has_taken: false });
        }
        // A player's time zone used to be copied into their seats, where a link would show it.
        for player in place.holders.iter().map(|it| &it.player).chain(&of_address) {
            if let Some((_, Some(zone))) = self.players.get(player) {
                let hide =
                    "UPDATE places SET browser_zone = time_zone, time_zone = NULL WHERE id = ? AND time_zone = ?";
                connection.run(sql!(hide, place.id, zone.as_str())).await?;
            }
        }
        let hold = "UPDATE places SET holder = ?, follows_holder = ?, is_named_exactly = ? WHERE id = ?";
        let is_shared = place.address.as_ref().is_some_and(|address| self.shared.contains(&identity(address)));
        let is_named_exactly = is_shared && place.listed_as.is_some();
        connection.run(sql!(hold, holder.clone(), place.is_confirmed, is_named_exactly, place.id)).await?;
        for old in place.holders.iter().filter(|old| Some(&old.player) != holder.as_ref()) {
            let tie = match Some(&old.player) == taker.as_ref() {
                false => "shown",
                // Whoever set a single game up may have typed another's address.
                true if place.scope.is_empty() => "plays",
                true => "took",
            };
            bookmark(connection, place.id, old, &place.scope, tie).await?;
        }
        Ok(())
    }
}

/// A link of a place as it stands, in the form of `bookmarks.link`.
pub async fn link_to(connection: &mut Connection, place: i64, kind: u8) -> sqlx::Result<Vec<u8>> {
    let column = if kind == MAILED { "mail_generation" } else { "generation" };
    let generation =
        connection.all::<Vec<u8>>(sql!(format!("SELECT {column} FROM places WHERE id = ?"), place)).await?;
    Ok([vec![kind], generation.concat()].concat())
}

pub async fn bookmark(
    connection: &mut Connection,
    place: i64,
    old: &OldHolder,
    scope: &str,
    tie: &str,
) -> sqlx::Result<()> {
    let link = link_to(connection, place, old.link).await?;
    let insert = "INSERT INTO bookmarks (place, player, scope, link, tie) SELECT ?, id, ?, ?, ? FROM players WHERE id = ? \
        ON CONFLICT DO NOTHING";
    connection.run(sql!(insert, place, scope, link, tie, &old.player[..])).await
}
