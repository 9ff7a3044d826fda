//! Reading a request's body, within bounds.

use std::time::Duration;

use actix_web::web::{Bytes, Payload};

use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

/// JSON, or a form.
pub async fn read_body(payload: Payload) -> Result<Bytes, Refusal> {
    read(payload, 64 << 10, "64 KiB", Duration::from_secs(30)).await
}

/// Room for the most conditional moves that a seat can have, written in Chinese.
pub async fn read_long_body(payload: Payload) -> Result<Bytes, Refusal> {
    read(payload, 256 << 10, "256 KiB", Duration::from_secs(30)).await
}

pub async fn read_file(payload: Payload) -> Result<Bytes, Refusal> {
    read(payload, 8 << 20, "8 MiB", Duration::from_secs(120)).await
}

pub async fn read_mail(payload: Payload) -> Result<Bytes, Refusal> {
    read(payload, crate::notify::email::incoming::MAX_BYTES, "10 MiB", Duration::from_secs(120)).await
}

/// A file inside a form, with room for the form around it.
pub async fn read_upload(payload: Payload) -> Result<Bytes, Refusal> {
    read(payload, (8 << 20) + 4096, "8 MiB", Duration::from_secs(120)).await
}

async fn read(payload: Payload, limit: usize, in_words: &str, deadline: Duration) -> Result<Bytes, Refusal> {
    match tokio::time::timeout(deadline, payload.to_bytes_limited(limit)).await {
        Ok(Ok(Ok(bytes))) => Ok(bytes),
        Ok(Err(_)) => Err(Code::TooLarge.because(phrase!("request-too-large", size = in_words))),
        Ok(Ok(Err(_))) | Err(_) => Err(Code::MalformedRequest.because(phrase!("request-broken"))),
    }
}
