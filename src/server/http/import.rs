//! An import, as the API and the pages both make it.

use actix_web::HttpRequest;
use actix_web::web::{Bytes, Data};

use super::Rate;
use crate::app::{IdempotencyKey, Imported, ParsedFile, Service};
use crate::domain::refusal::Refusal;
use crate::records::Hints;
use crate::text::Language;

/// Counts the file against its sender, by its size and then by its games.
pub async fn import_file(
    service: &Data<Service>,
    request: &HttpRequest,
    bytes: Bytes,
    hints: Hints,
    stores: bool,
    once: Option<&IdempotencyKey>,
    language: &Language,
) -> Result<(ParsedFile, Vec<Imported>), Refusal> {
    Rate::NewGames.spend_many(request, 1 + bytes.len() / (128 << 10))?;
    let mut reading = service.read_file(bytes, hints).await?;
    Rate::NewGames.spend_many(request, if stores { reading.game_count() / 64 } else { 0 })?;
    let games = service.clone().into_inner().import(&mut reading, stores, once, language).await?;
    Ok((reading, games))
}
