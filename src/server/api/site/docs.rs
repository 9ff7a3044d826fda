//! The API's description and its documentation page. Swagger UI is compiled in, so the page works offline.

use std::io::{Cursor, Read};
use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::{Method, header};
use actix_web::web::{Bytes, Data};
use zip::ZipArchive;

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

/// A file of Swagger UI's release, from its zip archive. Unpacking it here spares every build a build script.
fn swagger_file(name: &str) -> Result<Bytes, Refusal> {
    let mut archive =
        ZipArchive::new(Cursor::new(utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED)).map_err(unavailable)?;
    let wanted = format!("/dist/{name}");
    let index = archive.file_names_raw().position(|path| path.ends_with(wanted.as_bytes()));
    let index = index.ok_or_else(|| unavailable(format!("Swagger UI has no {name}")))?;
    let mut file = Vec::new();
    archive.by_index(index).map_err(unavailable)?.read_to_end(&mut file).map_err(unavailable)?;
    Ok(file.into())
}
