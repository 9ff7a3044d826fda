//! Reading a posted form, which may have a file, or text that is pasted in its place.

use std::convert::Infallible;

use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest};

use super::form::Form;
use crate::domain::refusal::Refusal;
use crate::server::http::{body, ready_extractor};
use crate::text::phrase;

/// The form's `file`, or else its `text`.
pub struct Upload(pub Bytes);

struct PostedFile(Bytes);

ready_extractor!(Upload, |request| {
    let file = request.extensions_mut().remove::<PostedFile>().map(|file| file.0).unwrap_or_default();
    match Form::posted_with(request).text("text") {
        text if file.is_empty() => Ok(Self(text.to_owned().into())),
        text if text.trim().is_empty() => Ok(Self(file)),
        _ => Err(Refusal::invalid("text", phrase!("open-both"))),
    }
});

/// Leaves a body's fields and its file with the request, for the extractors.
pub async fn keep(request: &HttpRequest, body: Bytes) -> Result<(), Refusal> {
    let (form, file) = match body::boundary(request) {
        Some(boundary) => parts(body, boundary).await.map_err(|_| body::broken())?,
        None => (Form::parse(&body), Bytes::new()),
    };
    request.extensions_mut().insert(form.posted_to(request.path()));
    request.extensions_mut().insert(PostedFile(file));
    Ok(())
}

async fn parts(body: Bytes, boundary: String) -> multer::Result<(Form, Bytes)> {
    let mut parts = multer::Multipart::new(futures_util::stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let mut fields = Vec::new();
    let mut file = Bytes::new();
    while let Some(part) = parts.next_field().await? {
        match part.name().unwrap_or_default().to_owned() {
            name if name == "file" => file = part.bytes().await?,
            name => fields.push((name, part.text().await?)),
        }
    }
    Ok((Form::from(fields), file))
}
