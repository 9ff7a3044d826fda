//! Fitting an answer to its reader: a refusal in their language, and a file under a type that they accept.

use actix_web::HttpMessage;
use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;

use crate::server::http::{accepted_language, metered, refusal_in};
use crate::text::Language;

/// A middleware around the whole API.
pub async fn negotiate(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let response = next.call(request).await?.map_into_boxed_body();
    Ok(metered(with_accepted_type(in_readers_language(response))))
}

/// The language is the client's, or else one that the handler has left with the request.
fn in_readers_language(response: ServiceResponse) -> ServiceResponse {
    let request = response.request();
    let language = || accepted_language(request).or_else(|| request.extensions().get::<Language>().cloned());
    match refusal_in(&response).and_then(|refusal| Some(refusal.problem(&language()?))) {
        Some(problem) => response.into_response(problem),
        None => response,
    }
}

/// Gives a file its plain type, if the client accepts only that.
fn with_accepted_type(mut file: ServiceResponse) -> ServiceResponse {
    let plain = file.headers().get(header::CONTENT_TYPE).and_then(|own| plain_type(own.to_str().ok()?));
    let accepted = file.request().headers().get(header::ACCEPT);
    if let Some(plain) = plain.filter(|&plain| accepted.is_some_and(|it| it == plain)) {
        let plain = if plain == "text/plain" { "text/plain; charset=utf-8" } else { plain };
        file.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(plain));
    }
    file
}

/// The plain type that a file can also be had as. Generated clients read only these.
pub fn plain_type(of: &str) -> Option<&'static str> {
    match of.split(';').next()? {
        "application/x-chess-pgn" | "image/svg+xml" | "text/csv" => Some("text/plain"),
        "image/png" => Some("application/octet-stream"),
        _ => None,
    }
}
