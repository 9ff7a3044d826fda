//! The API's description and its documentation page. Swagger UI is compiled in, so the page works offline.

use std::io::Read;
use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::{Method, header};
use actix_web::web::{Bytes, Data};
use flate2::read::DeflateDecoder;

use super::{openapi, yaml};
use crate::app::{App, unavailable};
use crate::domain::refusal::Refusal;
use crate::server::http::{Answer, Cost, Id, Route, no_route};

/// Swagger UI sets styles from its script, and draws its icons from data URLs.
const POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-ancestors 'none'";

static SCRIPT: LazyLock<Result<Bytes, Refusal>> = LazyLock::new(|| swagger_file("swagger-ui-bundle.js"));
static STYLE: LazyLock<Result<Bytes, Refusal>> = LazyLock::new(|| swagger_file("swagger-ui.css"));

pub fn routes() -> [Route; 5] {
    [
        Route::new(Method::GET, "/openapi.yaml", Cost::Heavy, yaml),
        Route::new(Method::GET, "/openapi.json", Cost::Heavy, json),
        Route::new(Method::GET, "/docs", Cost::Light, to_folder),
        Route::new(Method::GET, "/docs/", Cost::Light, page),
        Route::new(Method::GET, "/docs/{id}", Cost::Light, page),
    ]
}

async fn to_folder() -> Answer {
    Ok(HttpResponse::PermanentRedirect().insert_header((header::LOCATION, "docs/")).finish())
}

async fn yaml(app: Data<App>) -> Answer {
    let prefix = app.links.prefix().to_owned();
    let text = app.run_blocking(move || yaml::write(&openapi::document(&prefix))).await?.map_err(unavailable)?;
    Ok(HttpResponse::Ok().content_type("application/yaml; charset=utf-8").body(text))
}

async fn json(app: Data<App>) -> Answer {
    let prefix = app.links.prefix().to_owned();
    let text = app.run_blocking(move || openapi::document(&prefix).to_string()).await?;
    Ok(HttpResponse::Ok().content_type("application/json").body(text))
}

async fn page(Id(file): Id) -> Answer {
    let (content_type, body) = match file.as_str() {
        "" | "index.html" => ("text/html", include_str!("../../../../assets/api-docs/index.html").into()),
        "swagger-initializer.js" => {
            ("text/javascript", include_str!("../../../../assets/api-docs/swagger-initializer.js").into())
        }
        "swagger-ui-bundle.js" => ("text/javascript", SCRIPT.clone()?),
        "swagger-ui.css" => ("text/css", STYLE.clone()?),
        _ => return Err(no_route()),
    };
    Ok(HttpResponse::Ok()
        .content_type(format!("{content_type}; charset=utf-8"))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((header::CACHE_CONTROL, "max-age=3600"))
        .body(body))
}

/// A file of Swagger UI's release, from its zip archive. Unpacking it here spares every build a zip library and a
/// build script.
fn swagger_file(name: &str) -> Result<Bytes, Refusal> {
    let archive =
        rawzip::ZipArchive::from_slice(utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED).map_err(unavailable)?;
    let wanted = format!("/dist/{name}");
    let mut entries = archive.entries();
    while let Some(entry) = entries.next_entry().map_err(unavailable)? {
        if entry.file_path().as_bytes().ends_with(wanted.as_bytes()) {
            let packed = archive.get_entry(entry.wayfinder()).map_err(unavailable)?;
            let mut file = Vec::new();
            DeflateDecoder::new(packed.data()).read_to_end(&mut file).map_err(unavailable)?;
            return Ok(file.into());
        }
    }
    Err(unavailable(format!("Swagger UI has no {name}")))
}
