//! The API's description and its documentation page. Swagger UI is compiled in, so the page works offline.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::{Method, header};
use actix_web::web::{Data, Path, ServiceConfig, to};
use utoipa_swagger_ui::Config;

use super::{Answer, openapi};
use crate::app::{Service, unavailable};
use crate::server::http::{no_route, resource};

/// Swagger UI sets styles from its script, and draws its icons from data URLs.
const POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-ancestors 'none'";

pub fn routes(config: &mut ServiceConfig) {
    let to_folder = || async { HttpResponse::PermanentRedirect().insert_header((header::LOCATION, "docs/")).finish() };
    for (path, route) in [
        ("/openapi.yaml", to(yaml)),
        ("/openapi.json", to(json)),
        ("/docs", to(to_folder)),
        ("/docs/{file:[^/]*}", to(page)),
    ] {
        config.service(resource(path, [(Method::GET, route)]));
    }
}

async fn yaml(service: Data<Service>) -> Answer {
    let text = yaml_serde::to_string(&openapi::document(service.links.prefix())).map_err(unavailable)?;
    Ok(HttpResponse::Ok().content_type("application/yaml; charset=utf-8").body(text))
}

async fn json(service: Data<Service>) -> HttpResponse {
    HttpResponse::Ok().json(openapi::document(service.links.prefix()))
}

async fn page(name: Path<String>) -> Answer {
    let config = Config::new(["../openapi.json"]).use_base_layout().validator_url("none");
    let file = utoipa_swagger_ui::serve(&name, Arc::new(config)).map_err(unavailable)?.ok_or_else(no_route)?;
    Ok(HttpResponse::Ok()
        .content_type(format!("{}; charset=utf-8", file.content_type))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((header::CACHE_CONTROL, "max-age=3600"))
        .body(file.bytes.into_owned()))
}
