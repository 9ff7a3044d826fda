//! What the API and the pages share: the application, its log and headers, links in paths, and limits.

mod body;
mod downloads;
mod health;
mod import;
mod keys;
mod language;
mod metrics;
mod places;
mod problem;
mod proxies;
mod rates;
mod request_log;
mod tokens;

use std::future::ready;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::http::{Method, header};
use actix_web::middleware::{DefaultHeaders, from_fn};
use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{App, HttpRequest, Resource, ResponseError, Route, guard};

pub use body::{read_body, read_file, read_long_body, read_mail, read_upload};
pub use downloads::pgn_download;
pub use import::import_file;
pub use keys::{Key, Keys};
pub use language::{accepted_language, translate_problems};
pub use metrics::Metrics;
pub use places::{Place, admit};
pub use problem::{Problem, status};
pub use proxies::Proxies;
pub use rates::{Rate, Rates};
pub use tokens::{look_up, verified};

use crate::refusal::{Code, Refusal};
use crate::service::Service;
use crate::text::phrase;
use crate::{api, web as pages};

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

pub fn no_route() -> Refusal {
    Code::NotFound.because(phrase!("request-no-route"))
}

/// A path with its methods. HEAD goes wherever GET does, and any other method is told which would work.
pub fn resource<const N: usize>(path: &str, routes: [(Method, Route); N]) -> Resource {
    let name =
        |(method, _): &(Method, Route)| if method == Method::GET { "GET, HEAD".into() } else { method.to_string() };
    let allowed = routes.iter().map(name).collect::<Vec<_>>().join(", ");
    let refuse = move || {
        let mut response = Code::MethodNotAllowed
            .because(phrase!("request-wrong-method", methods = allowed.as_str()))
            .error_response();
        if let Ok(allowed) = allowed.parse() {
            response.headers_mut().insert(header::ALLOW, allowed);
        }
        ready(response)
    };
    routes.into_iter().fold(web::resource(path).default_service(web::to(refuse)), |resource, (method, route)| {
        resource.route(if method == Method::GET {
            route.guard(guard::Any(guard::Get()).or(guard::Head()))
        } else {
            route.method(method)
        })
    })
}
