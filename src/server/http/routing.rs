//! Turning routes into actix-web's resources.
//!
//! Every handler is boxed into one type first. actix-web's generic code is then compiled once and not once for each
//! route, which shortens the build.

use std::rc::Rc;

use actix_web::http::{Method, header};
use actix_web::web::{self, Data, Payload};
use actix_web::{HttpRequest, HttpResponse, Resource};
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

/// One resource for each path, in the order in which the paths first come.
pub fn resources(mut routes: Vec<Route>) -> Vec<Resource> {
    let mut resources = Vec::new();
    while let Some(path) = routes.first().map(|route| route.path.clone()) {
        let methods = routes.extract_if(.., |route| route.path == path).collect();
        resources.push(web::resource(path).route(to(by_method(methods))));
    }
    resources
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

pub fn to(handler: Handler) -> actix_web::Route {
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
