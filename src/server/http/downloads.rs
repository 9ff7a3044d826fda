//! Files to save.

use actix_web::http::header;
use actix_web::{HttpResponse, HttpResponseBuilder};

pub fn pgn_download(stem: &str) -> HttpResponseBuilder {
    // RFC 6266: a plain name for old clients, and the true one.
    let plain = stem.replace(|c: char| !c.is_ascii(), "_");
    let encoded: String = url::form_urlencoded::byte_serialize(stem.as_bytes()).collect();
    let disposition = format!("attachment; filename=\"{plain}.pgn\"; filename*=UTF-8''{encoded}.pgn");
    let mut response = HttpResponse::Ok();
    response
        .content_type("application/x-chess-pgn; charset=utf-8")
        .insert_header((header::CONTENT_DISPOSITION, disposition));
    response
}
