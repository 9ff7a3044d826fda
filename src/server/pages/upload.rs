//! A form with a file, or with text that is pasted in its place.

use actix_web::http::header;
use actix_web::web::Bytes;

use super::PageRequest;
use super::form::Form;
use crate::domain::refusal::{Code, Refusal};
use crate::server::http::BodyLimit;
use crate::text::phrase;

/// The form, and its `file` or else its `text`.
pub async fn read(request: &PageRequest) -> Result<(&Form, Bytes), Refusal> {
    let parts = parts(request, request.body(BodyLimit::UPLOAD).await?).await;
    let (form, file) = parts.ok_or(Code::MalformedRequest.because(phrase!("request-broken")))?;
    let form = request.keep_form(form);
    if !file.is_empty() && !form.text("text").trim().is_empty() {
        return Err(Refusal::invalid("text", phrase!("open-both")));
    }
    Ok((form, if file.is_empty() { Bytes::from(form.text("text").to_owned()) } else { file }))
}

/// The form's text fields, and its file.
async fn parts(request: &PageRequest, body: Bytes) -> Option<(Form, Bytes)> {
    let kind = request.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let Ok(boundary) = multer::parse_boundary(kind.unwrap_or_default()) else {
        return Some((Form::parse(&body), Bytes::new()));
    };
    let mut parts =
        multer::Multipart::new(futures_util::stream::iter([Ok::<_, std::convert::Infallible>(body)]), boundary);
    let mut fields = Vec::new();
    let mut file = Bytes::new();
    while let Some(part) = parts.next_field().await.ok()? {
        match part.name().unwrap_or_default().to_owned() {
            name if name == "file" => file = part.bytes().await.ok()?,
            name => fields.push((name, part.text().await.ok()?)),
        }
    }
    Some((Form::from(fields), file))
}
