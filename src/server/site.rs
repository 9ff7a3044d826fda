//! The HTTP application: every route, with the headers and the log that they share.

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::http::header;
use actix_web::middleware::{DefaultHeaders, from_fn};
use actix_web::web::Data;

use super::http::Site;
use super::metrics::Metrics;
use super::{api, health, pages, request_log};

const POLICY: &str = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; img-src 'self' data:; \
    manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub fn application(
    site: Data<Site>,
    metrics: Option<Data<Metrics>>,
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
    let prefix = site.app.links.prefix().to_owned();
    actix_web::App::new()
        .app_data(site)
        .wrap(headers)
        .wrap(from_fn(move |request, next| request_log::log(request, next, metrics.clone())))
        .configure(|config| {
            // With the prefix and without, so that it works whether or not a proxy strips the public URL's path.
            api::configure(config, "");
            if !prefix.is_empty() {
                api::configure(config, &prefix);
            }
            pages::configure(config, &prefix, health::routes());
        })
}
