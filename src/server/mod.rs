//! The HTTP server, assembled from the API and the pages.

mod api;
mod health;
pub mod http;
pub mod metrics;
mod pages;
mod request_log;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::http::{Method, header};
use actix_web::middleware::{DefaultHeaders, from_fn};
use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{App, HttpRequest};

use http::{Keys, Rates, no_route, resource};
use metrics::Metrics;

use crate::app::Service;

const POLICY: &str = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; img-src 'self' data:; \
    form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub fn app(
    service: Data<Service>,
    rates: Data<Rates>,
    keys: Data<Keys>,
    metrics: Option<Data<Metrics>>,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody>,
        Error = actix_web::Error,
        InitError = (),
    >,
> {
    let headers = DefaultHeaders::new()
        .add((header::CACHE_CONTROL, "no-store"))
        .add((header::CONTENT_SECURITY_POLICY, POLICY))
        // Not "no-referrer", with which browsers send forms from the origin "null".
        .add((header::REFERRER_POLICY, "strict-origin"))
        .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"));
    let prefix = service.links.prefix().to_owned();
    App::new()
        .app_data(service)
        .app_data(rates)
        .app_data(keys)
        .wrap(headers)
        .wrap(from_fn(move |request, next| request_log::log(request, next, metrics.clone())))
        // Both, so that it works whether or not a proxy strips the public URL's path.
        .configure(routes)
        .configure(|config| {
            if !prefix.is_empty() {
                config.service(web::scope(&prefix).configure(routes));
            }
        })
        .default_service(web::to(|request: HttpRequest| async move { pages::refusal_page(&request, &no_route()) }))
}

fn routes(config: &mut ServiceConfig) {
    config
        .service(resource("/healthz", [(Method::GET, web::to(health::liveness))]))
        .service(resource("/readyz", [(Method::GET, web::to(health::readiness))]))
        .configure(api::routes)
        .configure(pages::routes);
}
