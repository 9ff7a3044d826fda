//! Finding a request's route.
//!
//! actix-web would compile a regular expression for each path in each worker, which costs megabytes, and try them one by
//! one. Every handler is boxed into one type, so actix-web's generic code is compiled only once.

use std::rc::Rc;

use actix_web::http::{Method, header};
use actix_web::web::{self, Data, Payload};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use futures_util::future::LocalBoxFuture;

use super::{Request, Site};
use crate::app::App;
use crate::app::work::Caller;
use crate::domain::refusal::{Code, Refusal};
use crate::text::{Language, phrase};

pub type Answer = Result<HttpResponse, Refusal>;

/// Answers a request, whatever happens.
pub type Handler = Rc<dyn Fn(Request) -> LocalBoxFuture<'static, HttpResponse>>;

/// A handler as the API and the pages write them. It may refuse, and each of the two has one place that words that.
pub type UseCaseHandler<R> = Rc<dyn for<'a> Fn(&'a App, &'a R) -> LocalBoxFuture<'a, Answer>>;

pub fn handler<F: Future<Output = HttpResponse> + 'static>(answer: impl Fn(Request) -> F + 'static) -> Handler {
    Rc::new(move |request| Box::pin(answer(request)))
}

pub fn boxed<R>(answer: impl AsyncFn(&App, &R) -> Answer + Copy + 'static) -> UseCaseHandler<R> {
    Rc::new(move |app, request| Box::pin(async move { answer(app, request).await }))
}

pub struct Route {
    method: Method,
    path: String,
    handler: Handler,
}

impl Route {
    pub fn new(method: Method, path: &str, handler: Handler) -> Self {
        Self { method, path: path.to_owned(), handler }
    }
}

pub fn no_route() -> Refusal {
    Code::NotFound.because(phrase!("request-no-route"))
}

/// The whole path of a request's route, such as `/g/{token}`.
#[derive(Clone)]
struct Pattern(Rc<str>);

pub fn pattern(request: &HttpRequest) -> Option<Rc<str>> {
    request.extensions().get::<Pattern>().map(|pattern| pattern.0.clone())
}

/// What stands in a request's path where its route has `{name}`.
pub(super) fn parameter<'a>(request: &'a HttpRequest, name: &str) -> Option<&'a str> {
    let pattern = pattern(request)?;
    let mut segments = pattern.rsplit('/').zip(request.match_info().as_str().rsplit('/'));
    segments
        .find(|(segment, _)| segment.starts_with('{') && segment.trim_matches(['{', '}']) == name)
        .map(|(_, value)| value)
}

fn fits(pattern: &str, path: &str) -> bool {
    let mut found = path.split('/');
    let is_next =
        |wanted: &str| found.next().is_some_and(|it| it == wanted || wanted.starts_with('{') && !it.is_empty());
    pattern.split('/').all(is_next) && found.next().is_none()
}

/// Hands a request to the first route that fits its path. That is `base` and the route's own, perhaps after `prefix`.
pub fn router(prefix: &str, base: &str, mut routes: Vec<Route>, otherwise: Handler) -> actix_web::Route {
    let (prefix, mut paths) = (prefix.to_owned(), Vec::new());
    while let Some(path) = routes.first().map(|route| route.path.clone()) {
        let methods = routes.extract_if(.., |route| route.path == path).collect();
        paths.push((Pattern(format!("{base}{path}").into()), by_method(methods)));
    }
    to(Rc::new(move |request| {
        let find = |path| paths.iter().find(|(pattern, _)| fits(&pattern.0, path));
        let path = request.match_info().as_str();
        let Some((pattern, handler)) = find(path).or_else(|| find(path.strip_prefix(&prefix)?)) else {
            return otherwise(request);
        };
        request.extensions_mut().insert(pattern.clone());
        handler(request)
    }))
}

/// HEAD goes wherever GET does, and any other method is told which would work.
fn by_method(routes: Vec<Route>) -> Handler {
    Rc::new(move |request| {
        let method = if request.method() == Method::HEAD { &Method::GET } else { request.method() };
        match routes.iter().find(|route| route.method == method) {
            Some(route) => (route.handler)(request),
            None => Box::pin(std::future::ready(wrong_method(&routes))),
        }
    })
}

fn wrong_method(routes: &[Route]) -> HttpResponse {
    let names =
        routes.iter().map(|route| if route.method == Method::GET { "GET, HEAD" } else { route.method.as_str() });
    let allowed = names.collect::<Vec<_>>().join(", ");
    let refusal = Code::MethodNotAllowed.because(phrase!("request-wrong-method", methods = allowed.as_str()));
    let mut response = refusal.problem(&Language::default());
    if let Ok(allowed) = allowed.parse() {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}

fn to(handler: Handler) -> actix_web::Route {
    web::to(move |site: Data<Site>, http: HttpRequest, payload: Payload| {
        let (handler, request) = (handler.clone(), Request::new(site.clone(), http, payload));
        site.doubts.look_at(&request);
        let caller = Caller::Client {
            client: request.client(),
            is_read: request.method().is_safe(),
            hang_up: request.hang_up(),
        };
        async move { caller.run(&site.app, handler(request)).await }
    })
}

#[cfg(test)]
mod tests {
    use super::fits;

    #[test]
    fn a_name_in_braces_stands_for_one_whole_segment() {
        assert!(fits("/g/{token}/seat", "/g/abc/seat"));
        for path in ["/g//seat", "/g/a/b/seat", "/g/abc/seat/", "/g/abc", "/g/abc/seats"] {
            assert!(!fits("/g/{token}/seat", path), "{path}");
        }
    }
}
