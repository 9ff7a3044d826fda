//! Opening a file of games, by upload or by pasting it.

use actix_web::http::header;
use actix_web::web::{Bytes, Data, Payload};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use sha2::{Digest, Sha256};

use super::form::Form;
use super::frame::Frame;
use super::game::Table;
use super::{Page, go_to, or_refusal};
use crate::app::{IdempotencyKey, Service};
use crate::domain::refusal::{Code, Refusal};
use crate::records::Hints;
use crate::rules::{VariantInfo, variant_infos};
use crate::server::http::{Keys, import_file, read_upload};
use crate::text::phrase;

#[derive(Template)]
#[template(path = "pages/open.html")]
struct OpenPage<'a> {
    frame: &'a Frame,
    form: &'a Form,
    variants: Vec<&'static VariantInfo>,
    games: Vec<OpenedGame>,
    errors: Vec<String>,
}

struct OpenedGame {
    number: usize,
    href: String,
    title: String,
    warnings: Vec<String>,
}

fn page(frame: &Frame, form: &Form, games: Vec<OpenedGame>, errors: Vec<String>) -> Page {
    frame.render(&OpenPage { frame, form, variants: variant_infos().collect(), games, errors })
}

pub async fn show(service: Data<Service>, request: HttpRequest) -> HttpResponse {
    or_refusal(&request, async { page(&Frame::new(&service, &request), &Form::default(), Vec::new(), Vec::new()) })
        .await
}

pub async fn import(service: Data<Service>, request: HttpRequest, payload: Payload) -> HttpResponse {
    or_refusal(&request, async {
        let _place = service.queue_for_import().await?;
        let frame = Frame::new(&service, &request);
        let (form, file) = parts(&request, read_upload(payload).await?)
            .await
            .ok_or(Code::MalformedRequest.because(phrase!("request-broken")))?;
        match open(&service, &request, &frame, &form, file).await {
            Ok((games, errors)) => match &games[..] {
                [only] if errors.is_empty() && only.warnings.is_empty() => go_to(only.href.clone()),
                _ if errors.is_empty() => page(&frame, &Form::default(), games, errors),
                _ => page(&frame, &form, games, errors),
            },
            Err(refusal) => page(&frame.refusing(Some(refusal)), &form, Vec::new(), Vec::new()),
        }
    })
    .await
}

/// The form's text fields, and its file.
async fn parts(request: &HttpRequest, body: Bytes) -> Option<(Form, Bytes)> {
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

async fn open(
    service: &Data<Service>,
    request: &HttpRequest,
    frame: &Frame,
    form: &Form,
    file: Bytes,
) -> Result<(Vec<OpenedGame>, Vec<String>), Refusal> {
    Keys::check_creation(request, form.get("creation_key"))?;
    let pasted = form.text("text").trim();
    if !file.is_empty() && !pasted.is_empty() {
        return Err(Refusal::invalid("text", phrase!("open-both")));
    }
    let bytes = if file.is_empty() { Bytes::from(form.text("text").to_owned()) } else { file };
    let hints = Hints::parse(form.get("variant").filter(|id| !id.is_empty()), None)
        .map_err(|(field, why)| Refusal::invalid(field, why))?;
    // The file is part of the key, so that going back and choosing another is a new request.
    let scope =
        format!("form open {} {}", form.text("variant"), data_encoding::HEXLOWER.encode(&Sha256::digest(&bytes)));
    let once = form.get("key").map(|key| IdempotencyKey::new(key.as_bytes(), &scope, None, &[])).transpose()?;

    let (reading, games) = import_file(service, request, bytes, hints, true, once.as_ref(), &frame.language).await?;
    let opened = games.into_iter().map(|game| OpenedGame {
        number: game.number,
        href: Table::href_of(service, &game.issued).with("ply", 0).to_string(),
        title: frame.say(&game.title),
        warnings: game.issued.warnings,
    });
    let errors = reading.refused.iter().filter_map(|entry| Some(frame.say(&entry.error()?)));
    Ok((opened.collect(), errors.collect()))
}
