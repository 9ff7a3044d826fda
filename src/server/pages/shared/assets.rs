//! Styles, scripts and piece art. Their paths hold a hash of them all, so browsers can keep them for good.

use std::io::Write;
use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::http::header::{self, AcceptEncoding, ContentEncoding, Encoding};
use actix_web::web::{Header, Path};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use crate::picture::{PieceSet, sizes_stylesheet, stylesheet};
use crate::server::http::{Answer, Cost, Route, no_route};

pub fn routes() -> Vec<Route> {
    vec![Route::new(Method::GET, "/assets/{version}/{name}", Cost::Light, serve)]
}

macro_rules! files {
    ($folder:literal: $($name:literal),*) => { &[$(($name, include_str!(concat!("../../../../assets/", $folder, $name)))),*] };
}

/// `tools/bundle-scripts` makes it of the modules in `assets/scripts`.
const SCRIPT: &str = include_str!("../../../../assets/bundle.js");

/// The style sheets, which are joined in this order and served as one file.
const STYLES: &[(&str, &str)] = files!("styles/": "base.css", "parts.css", "header.css", "board.css", "play.css", "review.css", "study.css", "pages.css", "tournament.css", "bracket.css", "club.css", "print.css");

const OPERATOR_STYLE: &str = include_str!("../../../../assets/styles/operator.css");

pub const ICON: &str = include_str!("../../../../assets/icon.svg");

static FILES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let style = STYLES.iter().map(|&(_, content)| content).collect::<String>() + &sizes_stylesheet();
    let written = [
        ("style.css", style),
        ("operator.css", OPERATOR_STYLE.into()),
        ("icon.svg", ICON.into()),
        ("main.js", SCRIPT.into()),
    ];
    let drawn = PieceSet::ALL.map(|set| (format!("{}.css", set.id()), stylesheet(set)));
    written.into_iter().map(|(name, content)| (name.to_owned(), content)).chain(drawn).collect()
});

/// The gzipped contents of `FILES`, in the same order. They are packed only once, so the best compression is used.
static PACKED: LazyLock<Vec<Option<Vec<u8>>>> = LazyLock::new(|| {
    let pack = |content: &str| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(content.as_bytes()).and_then(|()| encoder.finish()).ok()
    };
    FILES.iter().map(|(_, content)| pack(content)).collect()
});

pub fn version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let hash = FILES.iter().fold(Sha256::new(), |hash, (_, content)| hash.chain_update(content));
        data_encoding::HEXLOWER.encode(&hash.finalize()[..4])
    });
    &VERSION
}

/// Any version is served, since a page may have been open since before an upgrade.
async fn serve(path: Path<(String, String)>, accepted: Option<Header<AcceptEncoding>>) -> Answer {
    let (asked, name) = path.into_inner();
    let Some((index, (_, content))) = FILES.iter().enumerate().find(|(_, (known, _))| *known == name) else {
        return Err(no_route());
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    let keep = if asked == version() { "max-age=31536000, immutable" } else { "no-store" };
    let mut response = HttpResponse::Ok();
    response
        .content_type(kind)
        .insert_header((header::CACHE_CONTROL, keep))
        .insert_header((header::VARY, "accept-encoding"));
    let choices = [Encoding::gzip(), Encoding::identity()];
    let takes_gzip = accepted.is_some_and(|accepted| accepted.negotiate(choices.iter()) == Some(Encoding::gzip()));
    Ok(match PACKED.get(index).and_then(Option::as_deref).filter(|_| takes_gzip) {
        Some(packed) => response.insert_header(ContentEncoding::Gzip).body(packed),
        None => response.body(content.as_str()),
    })
}
