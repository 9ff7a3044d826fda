//! The API's description and its documentation page. Swagger UI is compiled in, so the page works offline.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::{Method, header};
use utoipa_swagger_ui::Config;

use super::{openapi, unlisted};
use crate::app::{App, unavailable};
use crate::server::http::{Answer, Request, Route, no_route};

/// Swagger UI sets styles from its script, and draws its icons from data URLs.
const POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-ancestors 'none'";

pub fn routes() -> [Route; 4] {
    [
        ("/openapi.yaml", unlisted(yaml)),
        ("/openapi.json", unlisted(json)),
        ("/docs", unlisted(to_folder)),
        ("/docs/{file:[^/]*}", unlisted(page)),
    ]
    .map(|(path, handler)| Route::new(Method::GET, path, handler))
}

async fn to_folder(_: &App, _: &Request) -> Answer {
    Ok(HttpResponse::PermanentRedirect().insert_header((header::LOCATION, "docs/")).finish())
}

async fn yaml(app: &App, _: &Request) -> Answer {
    let text = yaml_serde::to_string(&openapi::document(app.links.prefix())).map_err(unavailable)?;
    Ok(HttpResponse::Ok().content_type("application/yaml; charset=utf-8").body(text))
}

async fn json(app: &App, _: &Request) -> Answer {
    Ok(HttpResponse::Ok().json(openapi::document(app.links.prefix())))
}

async fn page(_: &App, request: &Request) -> Answer {
    let name = request.match_info().query("file");
    let config = Config::new(["../openapi.json"]).use_base_layout().validator_url("none");
    let file = utoipa_swagger_ui::serve(name, Arc::new(config)).map_err(unavailable)?.ok_or_else(no_route)?;
    Ok(HttpResponse::Ok()
        .content_type(format!("{}; charset=utf-8", file.content_type))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((header::CACHE_CONTROL, "max-age=3600"))
        .body(file.bytes.into_owned()))
}
