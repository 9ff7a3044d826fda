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

static FILES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let style =
        [include_str!("../../../assets/page.css"), include_str!("../../../assets/board.css"), &sizes_stylesheet()]
            .concat();
    let written = [
        ("style.css", style.as_str()),
        ("icon.svg", include_str!("../../../assets/icon.svg")),
        ("main.js", include_str!("../../../assets/scripts/main.js")),
        ("board.js", include_str!("../../../assets/scripts/board.js")),
        ("clock.js", include_str!("../../../assets/scripts/clock.js")),
        ("memory.js", include_str!("../../../assets/scripts/memory.js")),
        ("home.js", include_str!("../../../assets/scripts/home.js")),
        ("push.js", include_str!("../../../assets/scripts/push.js")),
        ("drag.js", include_str!("../../../assets/scripts/drag.js")),
        ("keys.js", include_str!("../../../assets/scripts/keys.js")),
        ("navigate.js", include_str!("../../../assets/scripts/navigate.js")),
        ("watch.js", include_str!("../../../assets/scripts/watch.js")),
    ];
    let drawn = PieceSet::ALL.map(|set| (format!("{}.css", set.id()), stylesheet(set)));
    written.into_iter().map(|(name, content)| (name.to_owned(), content.to_owned())).chain(drawn).collect()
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
