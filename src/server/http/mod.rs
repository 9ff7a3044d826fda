//! What the API and the pages share: reading requests, links in paths, limits and problems.

mod body;
mod downloads;
mod import;
mod keys;
mod language;
mod problem;
mod proxies;
mod rates;
mod slots;
mod tokens;

use std::future::ready;

use actix_web::http::{Method, header};
use actix_web::{Resource, ResponseError, Route, guard, web};

pub use body::{read_body, read_file, read_long_body, read_mail, read_upload};
pub use downloads::pgn_download;
pub use import::import_file;
pub use keys::{Key, Keys};
pub use language::{accepted_language, translate_problems};
pub use problem::{CodeView, Problem, status};
pub use proxies::Proxies;
pub use rates::{Rate, Rates};
pub use slots::{Slot, admit};
pub use tokens::{look_up, verified};

use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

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
