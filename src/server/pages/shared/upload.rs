//! Reading a posted form, which may have a file, or text that is pasted in its place.

use std::convert::Infallible;

use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest};
use data_encoding::BASE64URL_NOPAD;
use futures_util::FutureExt;

use super::form::Form;
use super::frame::Frame;
use crate::domain::refusal::{Code, Refusal};
use crate::server::http::{accepted_languages, app_of, body, ready_extractor};
use crate::text::{EncodingHints, Language, phrase};

/// Enough for the preview of the longest roster.
const MAX_FIELDS: usize = 16_000;
/// The most that a form's fields may hold together, since a page may show them all again. A longer `text` counts as a file.
const MAX_TEXT: usize = 1 << 20;

/// The largest file that a page sends back in its form, so that it can be read again in another way.
const MAX_KEPT: usize = 1 << 20;

/// The form's `file`, or else its `text`, or else the file that its page has `kept`.
pub struct Upload {
    pub bytes: Bytes,
    pub source: Source,
    languages: Vec<Language>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    File,
    Pasted,
    Kept,
}

struct PostedFiles {
    new: Bytes,
    kept: Bytes,
}

ready_extractor!(Upload, |request| {
    let posted = request.extensions_mut().remove::<PostedFiles>();
    let (new, kept) = posted.map(|files| (files.new, files.kept)).unwrap_or_default();
    let (bytes, source) = match Form::posted_with(request).text("text") {
        text if text.trim().is_empty() && new.is_empty() && !kept.is_empty() => (kept, Source::Kept),
        text if new.is_empty() => (text.to_owned().into(), Source::Pasted),
        text if text.trim().is_empty() => (new, Source::File),
        _ => return Err(both()),
    };
    Ok(Self { bytes, source, languages: accepted_languages(request).collect() })
});

impl Upload {
    /// What the reader's languages say about the encoding, with the one that they have `chosen`. Pasted text is UTF-8.
    pub fn hints(&self, frame: &Frame, chosen: Option<&str>) -> Result<EncodingHints, Refusal> {
        let hints = EncodingHints::for_reader(self.languages.iter().chain([&frame.language]).cloned());
        hints
            .with_choice(chosen.filter(|_| self.source != Source::Pasted))
            .map_err(|why| Refusal::invalid("encoding", why))
    }

    /// The value of the field `kept`, or `None` if the file is too large for a page.
    pub fn kept(&self) -> Option<String> {
        (self.bytes.len() <= MAX_KEPT).then(|| BASE64URL_NOPAD.encode(&self.bytes))
    }
}

fn both() -> Refusal {
    Refusal::invalid("text", phrase!("open-both"))
}

/// Leaves a body's fields and its file with the request, for the extractors.
pub async fn keep(request: &HttpRequest, body: Bytes) -> Result<(), Refusal> {
    let (boundary, is_long) = (body::boundary(request), body.len() > body::USUAL);
    let (form, files) = app_of(request)?.run_blocking_if(is_long, || read(body, boundary)).await??;
    request.extensions_mut().insert(form.posted_to(request.path()));
    request.extensions_mut().insert(files);
    Ok(())
}

type Fields = Vec<(String, String)>;

fn read(body: Bytes, boundary: Option<String>) -> Result<(Form, PostedFiles), Refusal> {
    let (mut fields, mut file) = match boundary {
        // The whole body is there, so nothing is waited for.
        Some(boundary) => parts(body, boundary).now_or_never().and_then(Result::ok).ok_or_else(body::broken)?,
        None => (url::form_urlencoded::parse(&body).into_owned().take(MAX_FIELDS + 1).collect(), Bytes::new()),
    };
    if let Some(long) = fields.iter().position(|(name, value)| name == "text" && value.len() > MAX_TEXT) {
        file = Some(fields.remove(long).1.into()).filter(|_| file.is_empty()).ok_or_else(both)?;
    }
    let kept = fields.iter().position(|(name, _)| name == "kept").map(|index| fields.remove(index).1);
    let kept = BASE64URL_NOPAD.decode(kept.unwrap_or_default().as_bytes()).map_err(|_| body::broken())?;
    let size: usize =
        fields.iter().filter(|(name, _)| name != "text").map(|(name, value)| name.len() + value.len()).sum();
    if fields.len() > MAX_FIELDS || size > MAX_TEXT {
        return Err(Code::TooLarge.because(phrase!("form-too-large", most = MAX_FIELDS)));
    }
    Ok((fields.into(), PostedFiles { new: file, kept: kept.into() }))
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
