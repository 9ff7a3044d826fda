//! Reading a request's body, within bounds.

use std::time::Duration;

use actix_web::web::{Bytes, Payload};

use crate::refusal::{Code, Refusal};
use crate::text::phrase;

const MAX_KIBIBYTES: usize = 64;
const DEADLINE: Duration = Duration::from_secs(30);

pub async fn read_body(payload: Payload) -> Result<Bytes, Refusal> {
    match tokio::time::timeout(DEADLINE, payload.to_bytes_limited(MAX_KIBIBYTES * 1024)).await {
        Ok(Ok(Ok(bytes))) => Ok(bytes),
        Ok(Err(_)) => Err(Code::TooLarge.because(phrase!("request-too-large", kibibytes = MAX_KIBIBYTES))),
        Ok(Ok(Err(_))) | Err(_) => Err(Code::MalformedRequest.because(phrase!("request-broken"))),
    }
}
