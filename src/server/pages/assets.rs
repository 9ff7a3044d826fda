//! Styles, scripts and piece art. Their paths hold a hash of them all, so browsers can keep them for good.

use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::header;
use sha2::{Digest, Sha256};

use super::{Page, PageRequest, PageRoute};
use crate::app::App;
use crate::picture::{PieceSet, sizes_stylesheet, stylesheet};
use crate::server::http::no_route;

pub fn routes() -> Vec<PageRoute> {
    vec![PageRoute::page("/assets/{version}/{name}", serve)]
}

macro_rules! files {
    ($folder:literal: $($name:literal),*) => { &[$(($name, include_str!(concat!("../../../assets/", $folder, $name)))),*] };
}

pub const MODULES: &[(&str, &str)] = files!("scripts/":
    "arrows.js", "board.js", "clock.js", "comforts.js", "drag.js", "editor.js", "history.js", "home.js", "keys.js",
    "memory.js", "moving.js", "navigate.js", "push.js", "sound.js", "typing.js", "watch.js"
);

/// They are served as one, in this order.
const STYLES: &[(&str, &str)] =
    files!("styles/": "base.css", "parts.css", "header.css", "board.css", "play.css", "pages.css", "print.css");

static FILES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let style = STYLES.iter().map(|(_, content)| *content).collect::<String>() + &sizes_stylesheet();
    let others = [
        ("style.css", style.as_str()),
        ("icon.svg", include_str!("../../../assets/icon.svg")),
        ("main.js", include_str!("../../../assets/scripts/main.js")),
    ];
    let written = others.into_iter().chain(MODULES.iter().copied());
    let drawn = PieceSet::ALL.map(|set| (format!("{}.css", set.id()), stylesheet(set)));
    written.map(|(name, content)| (name.to_owned(), content.to_owned())).chain(drawn).collect()
});

pub fn version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let hash = FILES.iter().fold(Sha256::new(), |hash, (_, content)| hash.chain_update(content));
        data_encoding::HEXLOWER.encode(&hash.finalize()[..4])
    });
    &VERSION
}

/// Any version is served, since a page may have been open since before an upgrade.
async fn serve(_: &App, request: &PageRequest) -> Page {
    let asked = request.match_info().query("version");
    let name = request.match_info().query("name");
    let Some((_, content)) = FILES.iter().find(|(known, _)| known == name) else {
        return Err(no_route());
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    let keep = if asked == version() { "max-age=31536000, immutable" } else { "no-store" };
    Ok(HttpResponse::Ok().content_type(kind).insert_header((header::CACHE_CONTROL, keep)).body(content.as_str()))
}
