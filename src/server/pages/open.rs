//! Opening a file of games, by upload or by pasting it.

use actix_web::web::Bytes;
use askama::Template;
use sha2::{Digest, Sha256};

use super::form::Form;
use super::frame::Frame;
use super::game::Table;
use super::{Page, PageRequest, PageRoute, go_to, upload};
use crate::app::imports::{self, Import};
use crate::app::{App, IdempotencyKey, games};
use crate::domain::refusal::Refusal;
use crate::records::Hints;
use crate::rules::{VariantInfo, variant_infos};

pub fn routes() -> Vec<PageRoute> {
    vec![PageRoute::form("/open", import, show).upload()]
}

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

async fn show(_: &App, request: &PageRequest) -> Page {
    page(&Frame::new(request), request.form(), Vec::new(), Vec::new())
}

async fn import(app: &App, request: &PageRequest) -> Page {
    let (form, file) = upload::read(request).await?;
    let frame = Frame::new(request);
    let (games, errors) = open(app, request, &frame, form, file).await?;
    match &games[..] {
        [only] if errors.is_empty() && only.warnings.is_empty() => go_to(only.href.clone()),
        _ if errors.is_empty() => page(&frame, Form::EMPTY, games, errors),
        _ => page(&frame, form, games, errors),
    }
}

async fn open(
    app: &App,
    request: &PageRequest,
    frame: &Frame,
    form: &Form,
    bytes: Bytes,
) -> Result<(Vec<OpenedGame>, Vec<String>), Refusal> {
    let permit = games::permit_creation(app, request.client(), form.get("creation_key").unwrap_or(request.bearer()))?;
    let hints = Hints::parse(form.get("variant").filter(|id| !id.is_empty()), None)
        .map_err(|(field, why)| Refusal::invalid(field, why))?;
    // The file is part of the key, so that going back and choosing another is a new request.
    let scope =
        format!("form open {} {}", form.text("variant"), data_encoding::HEXLOWER.encode(&Sha256::digest(&bytes)));
    let idempotency_key =
        form.get("key").map(|key| IdempotencyKey::new(key.as_bytes(), &scope, None, &[])).transpose()?;

    let import = Import { hints, stores: true, key: idempotency_key.as_ref(), language: &frame.language };
    let mut report = imports::import(request.app(), permit, bytes, import).await?;
    let opened = std::mem::take(&mut report.games).into_iter().map(|game| OpenedGame {
        number: game.number,
        href: Table::href_of(app, &game.issued).with("ply", 0).to_string(),
        title: frame.say(&game.title),
        warnings: game.issued.warnings,
    });
    let errors = report.refused.iter().filter_map(|entry| Some(frame.say(&entry.error()?)));
    Ok((opened.collect(), errors.collect()))
}
