//! Counting a large answer against its client until it has been read.

use std::convert::Infallible;

use actix_web::body::{BodySize, BoxBody, MessageBody, SizedStream};
use actix_web::dev::ServiceResponse;
use actix_web::web::Bytes;
use futures_util::stream;

use super::extractors::app_of;
use crate::app::limits::Unread;

/// actix-web copies each part of a body into the connection's buffer, and asks for the next when that has room.
const PART: usize = 64 << 10;

/// It must be called inside compression, which hides a body's size.
pub fn metered(response: ServiceResponse) -> ServiceResponse {
    if !matches!(response.response().body().size(), BodySize::Sized(size) if size > PART as u64) {
        return response;
    }
    let Ok(app) = app_of(response.request()).cloned() else { return response };
    response.map_body(|_, body| match body.try_into_bytes() {
        Ok(bytes) => in_parts(app.count_unread(bytes.len()), bytes),
        Err(body) => body,
    })
}

fn in_parts(unread: Option<Unread>, mut rest: Bytes) -> BoxBody {
    let size = rest.len() as u64;
    let parts = std::iter::from_fn(move || {
        let _held_until_dropped = &unread;
        (!rest.is_empty()).then(|| Ok::<_, Infallible>(rest.split_to(rest.len().min(PART))))
    });
    SizedStream::new(size, stream::iter(parts)).boxed()
}
