//! Converting the holders of seats, and making each seat of a tournament share its entry's place.

use serde::Deserialize;
use serde_json::Value;

use super::events::{Entries, Entry, bytes};
use super::people::{self, MAILED, OWN, OldHolder, OldPlace, People, identity};
use crate::store::db::reading::{Columns, Readable};
use crate::store::db::sql::{Connection, sql};

const SEATS_AT_ONCE: i64 = 1000;

struct Seat {
    game: i64,
    side: String,
    place: i64,
    game_id: String,
    name: Option<String>,
    address: Option<String>,
    is_confirmed: bool,
    holders: Option<Vec<u8>>,
    generations: (Vec<u8>, Vec<u8>),
    creator: Option<String>,
    fixture: Option<String>,
}

impl Readable for Seat {
    fn read(columns: &mut Columns<'_>) -> sqlx::Result<Self> {
        let ((game, side, place, game_id), (name, address, is_confirmed, holders), generations, (creator, fixture)) =
            Readable::read(columns)?;
        Ok(Self { game, side, place, game_id, name, address, is_confirmed, holders, generations, creator, fixture })
    }
}

/// The entrant who has a seat, as they were when the game last followed its tournament.
#[derive(Deserialize)]
struct Occupant {
    entrant: usize,
    generation: String,
    mail_generation: String,
}

impl Seat {
    /// Reads the seat's holders. Each is a player's id, a byte of flags (1 if their link was mailed,
    /// 2 if they took the seat), and a generation.
    fn holders(&self) -> Vec<OldHolder> {
        let read = |&[ref player @ .., flags, _, _, _, _, _]: &[u8; 22]| OldHolder {
            player: player.to_vec(),
            link: flags & 1,
            has_taken: flags & 2 != 0,
        };
        self.holders.as_deref().unwrap_or_default().as_chunks().0.iter().map(read).collect()
    }
}

pub async fn convert(connection: &mut Connection, people: &mut People, entries: &Entries) -> sqlx::Result<()> {
    tie_rematches(connection).await?;
    let mut last = i64::MIN;
    loop {
        let query = "SELECT game, side, place, games.id, name, address, confirmed, holders, generation, \
            COALESCE(mail_generation, generation), creator, fixture FROM seats JOIN games ON key = game \
            WHERE place > ? AND place IN (game, ~game) AND (address IS NOT NULL OR holders IS NOT NULL OR fixture IS NOT NULL) \
            ORDER BY place LIMIT ?";
        let seats: Vec<Seat> = connection.all(sql!(query, last, SEATS_AT_ONCE)).await?;
        let Some(end) = seats.last().map(|seat| seat.place) else { break };
        last = end;
        for seat in seats {
            if !share_entry(connection, &seat, entries).await? {
                let (holders, takes_any_name) = (seat.holders(), seat.creator.is_none());
                let Seat { place: id, name, address, is_confirmed, .. } = seat;
                let (listed_as, scope) = (None, String::new());
                let place = OldPlace { id, name, listed_as, address, is_confirmed, takes_any_name, holders, scope };
                people.settle(connection, place).await?;
            }
        }
    }
    tie_channels(connection).await
}

/// Links each rematch's places to their sources. An agreed rematch was stored as the new game's id, and the generation
/// that all its links began with.
async fn tie_rematches(connection: &mut Connection) -> sqlx::Result<()> {
    let games: Vec<(i64, Vec<u8>)> =
        connection.all(sql!("SELECT key, rematch FROM games WHERE rematch IS NOT NULL")).await?;
    for (earlier, rematch) in games {
        let Some((&id, generation)) = rematch.split_first_chunk() else { continue };
        let sequel = uuid::Uuid::from_bytes(id).as_u64_pair().1.cast_signed() & i64::MAX;
        // The sides are swapped.
        for (source, place) in [(earlier, !sequel), (!earlier, sequel)] {
            let update = "UPDATE places SET source = ?, source_links = ? WHERE id = ?";
            connection.run(sql!(update, source, generation.repeat(2), place)).await?;
        }
        connection.run(sql!("UPDATE games SET rematch = ? WHERE key = ?", &id[..], earlier)).await?;
    }
    Ok(())
}

/// Makes a seat share its entry's place. Returns false for a seat that keeps a place of its own: one outside
/// tournaments, or with another address than its entry.
async fn share_entry(connection: &mut Connection, seat: &Seat, entries: &Entries) -> sqlx::Result<bool> {
    // The fixture is read again, since converting the game's other seat may have changed it.
    let json: Vec<Option<String>> = match seat.fixture {
        Some(_) => connection.all(sql!("SELECT fixture FROM games WHERE key = ?", seat.game)).await?,
        None => return Ok(false),
    };
    let mut fixture: Value = serde_json::from_str(&json.into_iter().flatten().collect::<String>()).unwrap_or_default();
    let index = usize::from(seat.side == "black");
    let Ok(occupant) = Occupant::deserialize(&fixture["sitters"][index]) else { return Ok(false) };
    let tournament = fixture["tournament"].as_str().unwrap_or_default().to_owned();
    let Some(Entry { place, contact, successor }) = entries.get(&(tournament, occupant.entrant)) else {
        return Ok(false);
    };
    let is_current = [occupant.generation == contact.generation, occupant.mail_generation == contact.mail_generation];
    let mut masks = None;
    if let Some(successor) = successor {
        // The organiser had replaced this link, which went on working in finished games.
        let count = connection.number(sql!("SELECT message_count FROM games WHERE key = ?", seat.game)).await?;
        fixture["sitters"][index]["entrant"] = (*successor).into();
        fixture["sitters"][index]["first_message"] = count.into();
        connection.run(sql!("UPDATE games SET fixture = ? WHERE key = ?", fixture.to_string(), seat.game)).await?;
        for wipe in ["UPDATE seats SET notes = NULL, conditionals = ''", "DELETE FROM notebooks"] {
            connection.run(sql!(format!("{wipe} WHERE game = ? AND side = ?"), seat.game, seat.side.as_str())).await?;
        }
    } else if is_current[1] && seat.address.as_deref().map(identity) != contact.address.as_deref().map(identity) {
        return Ok(false);
    } else {
        // A link that the game had yet to replace gets no mask, and so ends.
        let mask = |own: &[u8], entry: &str, is_current: bool| -> Vec<u8> {
            own.iter().zip(bytes(entry)).map(|(own, entry)| if is_current { own ^ entry } else { 0 }).collect()
        };
        let own = mask(&seat.generations.0, &contact.generation, is_current[0]);
        let mailed = mask(&seat.generations.1, &contact.mail_generation, is_current[1] && seat.address.is_some());
        connection.run(sql!("UPDATE places SET source = ? WHERE source = ?", *place, seat.place)).await?;
        masks = Some([own, mailed].concat()).filter(|masks| masks.len() == 10);
        for holder in seat.holders().iter().filter(|holder| !holder.has_taken && is_current[usize::from(holder.link)]) {
            let is_revoked = people::link_to(connection, *place, OWN).await?[1..] != bytes(&contact.generation);
            if holder.link == MAILED || !is_revoked {
                people::bookmark(connection, *place, holder, &seat.game_id, "shown").await?;
            }
        }
    }
    let share = "UPDATE seats SET place = ?, masks = ? WHERE game = ? AND side = ?";
    connection.run(sql!(share, *place, masks, seat.game, seat.side.as_str())).await?;
    connection.run(sql!("DELETE FROM places WHERE id = ?", seat.place)).await?;
    Ok(true)
}

/// Ties each seat's channel to its link, or ends the channel if that link has ended.
///
/// A channel's `owner` starts with the role, which is White, Black, White by mail or Black by mail,
/// and ends with the generation.
async fn tie_channels(connection: &mut Connection) -> sqlx::Result<()> {
    type Channel = (String, Vec<u8>, String, i64);
    let query = "SELECT id, owner, side, seats.place, masks FROM channels JOIN seats USING (game)";
    let channels: Vec<(Channel, Option<Vec<u8>>)> = connection.all(sql!(query)).await?;
    for ((id, owner, side, place), masks) in channels {
        if let Some(role) = owner.first().filter(|&&role| role < 4 && (role % 2 == 1) == (side == "black")) {
            let link = people::link_to(connection, place, role / 2).await?;
            let mask = masks.unwrap_or(vec![0; 10]).into_iter().skip(5 * usize::from(role / 2));
            let generation: Vec<u8> = link[1..].iter().zip(mask).map(|(byte, mask)| byte ^ mask).collect();
            if owner.ends_with(&generation) {
                connection.run(sql!("UPDATE channels SET place = ?, link = ? WHERE id = ?", place, link, id)).await?;
            } else {
                connection.run(sql!("DELETE FROM calls WHERE channel = ?", id.as_str())).await?;
                connection.run(sql!("DELETE FROM channels WHERE id = ?", id)).await?;
            }
        }
    }
    Ok(())
}
