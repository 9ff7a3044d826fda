//! Declaring routes, each with its class of cost, and mounting them as actix-web's scopes and resources.

use actix_web::http::{Method, header};
use actix_web::web::{self, ServiceConfig};
use actix_web::{FromRequest, Handler, HttpRequest, Resource, guard};
use futures_util::future::LocalBoxFuture;

use super::extractors::app_of;
use super::problem::Answer;
use super::requester::client_of;
use crate::domain::refusal::Code;
use crate::text::{Language, phrase};

/// How much a request may cost the server. No route can be declared without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// On its request thread, about as much as one ordinary game. A drawing or a long replay goes to another thread.
    Light,
    /// More than that. Once its body has come, it waits until its client has no other heavy request running.
    Heavy,
    /// Its body is a file or a mail. It waits for room in memory, and is parsed on another thread.
    Upload,
    /// It may stay open, as an event stream, a wait or a download does, and holds at most one page of games meanwhile.
    Stream,
}

pub struct Route {
    path: String,
    method: Method,
    route: actix_web::Route,
}

impl Route {
    /// HEAD goes wherever GET does.
    pub fn new<F, Args>(method: Method, path: &str, cost: Cost, handler: F) -> Self
    where
        F: Handler<Args, Output = Answer>,
        Args: FromRequest + 'static,
    {
        let route =
            web::to(move |request: HttpRequest, args: Args| admitted(request, cost, Box::pin(handler.call(args))));
        Self { path: path.to_owned(), route: for_method(route, &method), method }
    }

    /// For putting a middleware around this route alone.
    pub fn map(self, change: impl FnOnce(actix_web::Route) -> actix_web::Route) -> Self {
        Self { route: change(self.route), ..self }
    }

    /// `/games/{token}` for `/games/{token}/moves`, and nothing for a path with no token.
    fn scope(&self) -> &str {
        self.path.split_inclusive("{token}").next().filter(|start| start.ends_with("{token}")).unwrap_or_default()
    }
}

/// Runs a handler whose extractors have had their say. It has done nothing before it is awaited here.
async fn admitted(request: HttpRequest, cost: Cost, handler: LocalBoxFuture<'static, Answer>) -> Answer {
    let app = app_of(&request)?;
    if cost == Cost::Heavy {
        app.admit().await?;
    } else if request.method().is_safe() {
        app.check_unread(client_of(&request))?;
    }
    handler.await
}

fn for_method(route: actix_web::Route, method: &Method) -> actix_web::Route {
    match *method {
        Method::GET => route.guard(guard::Any(guard::Get()).or(guard::Head())),
        _ => route.method(method.clone()),
    }
}

/// The routes of one kind of link share a scope, so that a request's token is matched once.
pub fn mount(config: &mut ServiceConfig, routes: Vec<Route>) {
    for (start, routes) in grouped(routes, Route::scope) {
        let resources =
            grouped(routes, |route| &route.path).map(|(path, routes)| resource(&path[start.len()..], routes));
        match start.strip_suffix("/{token}") {
            Some(subject) => config
                .service(web::scope(subject).service(web::scope("/{token}").service(resources.collect::<Vec<_>>()))),
            None => config.service(resources.collect::<Vec<_>>()),
        };
    }
}

/// In the order of each key's first route, but with the empty key first: a scope answers for every path below it.
fn grouped(mut routes: Vec<Route>, key: fn(&Route) -> &str) -> impl Iterator<Item = (String, Vec<Route>)> {
    routes.sort_by_key(|route| !key(route).is_empty());
    std::iter::from_fn(move || {
        let first = key(routes.first()?).to_owned();
        let group = routes.extract_if(.., |route| key(route) == first).collect();
        Some((first, group))
    })
}

/// Any other method is told which would work.
fn resource(path: &str, routes: Vec<Route>) -> Resource {
    let names =
        routes.iter().map(|route| if route.method == Method::GET { "GET, HEAD" } else { route.method.as_str() });
    let allowed = names.collect::<Vec<_>>().join(", ");
    let wrong_method = move || {
        let refusal = Code::MethodNotAllowed.because(phrase!("request-wrong-method", methods = allowed.as_str()));
        let mut response = refusal.problem(&Language::default());
        if let Ok(allowed) = allowed.parse() {
            response.headers_mut().insert(header::ALLOW, allowed);
        }
        std::future::ready(response)
    };
    let resource = web::resource(path).default_service(web::to(wrong_method));
    routes.into_iter().fold(resource, |resource, route| resource.route(route.route))
}
