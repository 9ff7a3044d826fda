//! Reading a posted form, which may have a file, or text that is pasted in its place.

use futures_util::FutureExt;
use std::convert::Infallible;

use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest};

use super::form::Form;
use crate::domain::refusal::{Code, Refusal};
use crate::server::http::{app_of, body, ready_extractor};
use crate::text::phrase;

/// Enough for the preview of the longest roster.
const MAX_FIELDS: usize = 16_000;
/// The most that a form's fields may hold together, since a page may show them all again. A longer `text` counts as a file.
const MAX_TEXT: usize = 1 << 20;

/// The form's `file`, or else its `text`.
pub struct Upload(pub Bytes);

struct PostedFile(Bytes);

ready_extractor!(Upload, |request| {
    let file = request.extensions_mut().remove::<PostedFile>().map(|file| file.0).unwrap_or_default();
    match Form::posted_with(request).text("text") {
        text if file.is_empty() => Ok(Self(text.to_owned().into())),
        text if text.trim().is_empty() => Ok(Self(file)),
        _ => Err(both()),
    }
});

fn both() -> Refusal {
    Refusal::invalid("text", phrase!("open-both"))
}

/// Leaves a body's fields and its file with the request, for the extractors.
pub async fn keep(request: &HttpRequest, body: Bytes) -> Result<(), Refusal> {
    let (boundary, is_long) = (body::boundary(request), body.len() > body::USUAL);
    let (form, file) = app_of(request)?.run_blocking_if(is_long, || read(body, boundary)).await??;
    request.extensions_mut().insert(form.posted_to(request.path()));
    request.extensions_mut().insert(PostedFile(file));
    Ok(())
}

type Fields = Vec<(String, String)>;

fn read(body: Bytes, boundary: Option<String>) -> Result<(Form, Bytes), Refusal> {
    let (mut fields, mut file) = match boundary {
        // The whole body is there, so nothing is waited for.
        Some(boundary) => parts(body, boundary).now_or_never().and_then(Result::ok).ok_or_else(body::broken)?,
        None => (url::form_urlencoded::parse(&body).into_owned().take(MAX_FIELDS + 1).collect(), Bytes::new()),
    };
    if let Some(long) = fields.iter().position(|(name, value)| name == "text" && value.len() > MAX_TEXT) {
        file = Some(fields.remove(long).1.into()).filter(|_| file.is_empty()).ok_or_else(both)?;
    }
    let size: usize =
        fields.iter().filter(|(name, _)| name != "text").map(|(name, value)| name.len() + value.len()).sum();
    if fields.len() > MAX_FIELDS || size > MAX_TEXT {
        return Err(Code::TooLarge.because(phrase!("form-too-large", most = MAX_FIELDS)));
    }
    Ok((fields.into(), file))
}

async fn parts(body: Bytes, boundary: String) -> multer::Result<(Fields, Bytes)> {
    let mut parts = multer::Multipart::new(futures_util::stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let (mut fields, mut file) = (Vec::new(), Bytes::new());
    while let Some(part) = parts.next_field().await?.filter(|_| fields.len() <= MAX_FIELDS) {
        match part.name().unwrap_or_default().to_owned() {
            name if name == "file" && file.is_empty() => file = part.bytes().await?,
            name => fields.push((name, part.text().await?)),
        }
    }
    Ok((fields, file))
}
