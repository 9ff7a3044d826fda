//! Players and their challenges as rows, and back.

use jiff::Timestamp;

use super::game::{generation, number, optional_side, time};
use super::{Unreadable, clock};
use crate::domain::address::Address;
use crate::domain::challenge::Challenge;
use crate::domain::names::Name;
use crate::domain::player::{Player, PlayerId};
use crate::store::{ChallengeRow, PlayerRow};
use crate::text::Language;
use crate::text::Zone;

pub fn id(bytes: &[u8]) -> Result<PlayerId, Unreadable> {
    bytes.try_into().map(PlayerId).map_err(|error| Unreadable::new("player's id", error))
}

pub fn row(player: &Player, version: i64) -> PlayerRow {
    PlayerRow {
        id: player.id.0.into(),
        version,
        generation: player.generation.0.into(),
        created_at: player.created_at.as_millisecond(),
        name: player.name.as_ref().map(|name| name.as_str().into()),
        address: player.address.as_ref().map(|address| address.as_str().into()),
        language: player.language.as_ref().map(Language::tag),
        time_zone: player.time_zone.as_ref().map(|zone| zone.name().into()),
        expires_at: player.expires_at.map(Timestamp::as_millisecond),
        rotated_at: player.rotated_at.map(Timestamp::as_millisecond),
    }
}

pub fn read(row: PlayerRow) -> Result<Player, Unreadable> {
    Ok(Player {
        id: id(&row.id)?,
        generation: generation(&row.generation)?,
        created_at: time(row.created_at)?,
        name: row.name.map(Name::stored),
        address: row.address.map(Address::stored),
        language: row.language.as_deref().and_then(Language::stored),
        time_zone: row.time_zone.map(Zone::stored),
        expires_at: row.expires_at.map(time).transpose()?,
        rotated_at: row.rotated_at.map(time).transpose()?,
    })
}

pub fn challenge_row(challenge: &Challenge) -> ChallengeRow {
    ChallengeRow {
        id: challenge.id.to_string(),
        player: challenge.owner.0.into(),
        created_at: challenge.created_at.as_millisecond(),
        variant: challenge.variant.clone(),
        fen: challenge.fen.clone(),
        start_number: challenge.start_number.map(i64::from),
        move_limit: challenge.move_limit.map(i64::from),
        tablebase_claims: challenge.tablebase_claims,
        terms: challenge.terms.map(clock::write_terms),
        side: challenge.side.map(|side| side.id().into()),
        max_games: challenge.max_games.into(),
    }
}

pub fn read_challenge(row: ChallengeRow) -> Result<Challenge, Unreadable> {
    Ok(Challenge {
        id: row.id.parse().map_err(|error| Unreadable::new("challenge's id", error))?,
        owner: id(&row.player)?,
        created_at: time(row.created_at)?,
        variant: row.variant,
        fen: row.fen,
        start_number: row.start_number.map(number).transpose()?,
        move_limit: row.move_limit.map(number).transpose()?,
        tablebase_claims: row.tablebase_claims,
        terms: row.terms.as_deref().map(clock::read_terms).transpose()?,
        side: optional_side(row.side.as_deref())?,
        max_games: number(row.max_games)?,
    })
}
