//! Files to save.

use actix_web::http::header;
use actix_web::{HttpResponse, HttpResponseBuilder};

pub fn pgn_download(stem: &str) -> HttpResponseBuilder {
    download(stem, "pgn", "application/x-chess-pgn")
}

/// A text file. Only the words of `title` go into its name.
pub fn download(title: &str, extension: &str, media_type: &str) -> HttpResponseBuilder {
    let words = title.split(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '_')).filter(|word| !word.is_empty());
    let stem = Some(words.collect::<Vec<_>>().join("_")).filter(|stem| !stem.is_empty()).unwrap_or("penpawn".into());
    // RFC 6266: a plain name for old clients, and the true one.
    let plain = stem.replace(|c: char| !c.is_ascii(), "_");
    let encoded: String = url::form_urlencoded::byte_serialize(stem.as_bytes()).collect();
    let disposition = format!("attachment; filename=\"{plain}.{extension}\"; filename*=UTF-8''{encoded}.{extension}");
    let mut response = HttpResponse::Ok();
    response
        .content_type(format!("{media_type}; charset=utf-8"))
        .insert_header((header::CONTENT_DISPOSITION, disposition));
    response
}
