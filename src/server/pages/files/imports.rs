//! Opening a file of games, by upload or by pasting it.

use actix_web::web::Bytes;
use askama::Template;
use sha2::{Digest, Sha256};

use crate::app::IdempotencyKey;
use crate::app::files::imports;
use crate::app::files::imports::Import;
use crate::domain::refusal::Refusal;
use crate::records::Hints;
use crate::rules::{VariantInfo, variant_infos};
use crate::server::http::{Answer, Cost, Route};
use crate::server::pages::games::table::Table;
use crate::server::pages::shared::browser::Browser;
use crate::server::pages::shared::form::Form;
use crate::server::pages::shared::frame::Frame;
use crate::server::pages::shared::href::go_to;
use crate::server::pages::shared::routing;
use crate::server::pages::shared::routing::routes;
use crate::server::pages::shared::upload::Upload;

pub fn routes() -> Vec<Route> {
    routes![routing::form("/open", Cost::Upload, import, show).with_file()]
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

fn page(frame: &Frame, form: &Form, games: Vec<OpenedGame>, errors: Vec<String>) -> Answer {
    frame.render(&OpenPage { frame, form, variants: variant_infos().collect(), games, errors })
}

async fn show(frame: Frame, form: Form) -> Answer {
    page(&frame, &form, Vec::new(), Vec::new())
}

async fn import(browser: Browser, frame: Frame, form: Form, Upload(file): Upload) -> Answer {
    let (games, errors) = open(&browser, &frame, &form, file).await?;
    match &games[..] {
        [only] if errors.is_empty() && only.warnings.is_empty() => go_to(only.href.clone()),
        _ if errors.is_empty() => page(&frame, Form::EMPTY, games, errors),
        _ => page(&frame, &form, games, errors),
    }
}

async fn open(
    browser: &Browser,
    frame: &Frame,
    form: &Form,
    bytes: Bytes,
) -> Result<(Vec<OpenedGame>, Vec<String>), Refusal> {
    let app = &browser.app;
    let permit = browser.permit_creation(form)?;
    let hints = Hints::parse(form.get("variant").filter(|id| !id.is_empty()), None)
        .map_err(|(field, why)| Refusal::invalid(field, why))?;
    // The file is part of the key, so that going back and choosing another is a new request.
    let scope =
        format!("form open {} {}", form.text("variant"), data_encoding::HEXLOWER.encode(&Sha256::digest(&bytes)));
    let idempotency_key =
        form.get("key").map(|key| IdempotencyKey::new(key.as_bytes(), &scope, None, &[])).transpose()?;

    let import = Import { hints, stores: true, key: idempotency_key.as_ref(), language: &frame.language };
    let mut report = imports::import(app, permit, bytes, import).await?;
    let opened = std::mem::take(&mut report.games).into_iter().map(|game| OpenedGame {
        number: game.number,
        href: Table::href_of(app, &game.issued).with("ply", 0).to_string(),
        title: frame.say(&game.title),
        warnings: game.issued.warnings,
    });
    let errors = report.refused.iter().filter_map(|entry| Some(frame.say(&entry.error()?)));
    Ok((opened.collect(), errors.collect()))
}
