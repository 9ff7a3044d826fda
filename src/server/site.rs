//! The HTTP application: every route, with the headers and the log that they share.

use crate::app::site::health::Doctor;
use std::sync::Arc;

use actix_web::body::MessageBody;
use actix_web::dev::{Service, ServiceFactory, ServiceRequest, ServiceResponse, Url};
use actix_web::http::header;
use actix_web::middleware::{DefaultHeaders, from_fn};
use actix_web::web::{self, Data};

use super::http::{Answer, Proxies, SetupWarnings};
use super::metrics::Metrics;
use super::{api, health, http, pages, request_log};
use crate::app::App;

const POLICY: &str = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; img-src 'self' data:; \
    manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// What the workers share.
#[derive(Clone)]
pub struct Site {
    pub app: Data<App>,
    pub proxies: Proxies,
    pub warnings: Arc<SetupWarnings>,
    pub metrics: Option<Data<Metrics>>,
    pub doctor: Data<Doctor>,
}

pub fn application(
    Site { app, proxies, warnings, metrics, doctor }: Site,
) -> actix_web::App<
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
    // Decoded as actix-web decodes the path of a request.
    let prefix = Url::new(app.links.prefix().parse().unwrap_or_default()).path().trim_end_matches('/').to_owned();
    actix_web::App::new()
        .app_data(app.clone())
        .app_data(proxies)
        .app_data(doctor)
        .wrap(from_fn(move |request, next| http::run_for_client(request, next, app.clone())))
        .wrap(headers)
        .wrap(from_fn(move |request, next| request_log::log(request, next, metrics.clone())))
        .wrap_fn(move |mut request, service| {
            warnings.look_at(request.request());
            skip_prefix(&mut request, &prefix);
            service.call(request)
        })
        .configure(api::configure)
        .configure(|config| http::mount(config, health::routes()))
        .configure(pages::configure)
        .default_service(web::to(async || Answer::Err(http::no_route())))
}

/// Routes a request below the public URL's path like one whose proxy has taken that path off, so that both work.
fn skip_prefix(request: &mut ServiceRequest, prefix: &str) {
    let rest = request.match_info().as_str().strip_prefix(prefix).filter(|_| !prefix.is_empty());
    if rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        && !request.resource_map().has_resource(request.path())
    {
        request.match_info_mut().skip_bytes(prefix.len());
    }
}
