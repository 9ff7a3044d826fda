//! One operation of the API: its handler, and what openapi.yaml says of it beyond the handler's own attribute.

use actix_web::HttpMessage;
use actix_web::http::Method;
use serde_json::Value;
use utoipa::openapi::{HttpMethod, OpenApi};

use super::examples::Example;
use crate::app::App;
use crate::domain::refusal::Code;
use crate::server::http::{Answer, Handler, Request, Route, UseCaseHandler, boxed, handler};
use crate::text::Language;

/// Declares a handler as an operation. Its method and path are taken from its `#[utoipa::path]`.
macro_rules! endpoint {
    ($handler:ident) => {{
        #[derive(utoipa::OpenApi)]
        #[openapi(paths($handler))]
        struct Description;
        let describe = <Description as utoipa::OpenApi>::openapi;
        pastey::paste!(Endpoint::new::<[<__path_ $handler>]>(describe, $crate::server::http::boxed($handler)))
    }};
}
pub(super) use endpoint;

pub struct Endpoint {
    /// Gives a document with this one operation, and the schemas that it uses. A server that nobody asks for its
    /// description never builds it, which saves memory.
    pub describe: fn() -> OpenApi,
    methods: Vec<HttpMethod>,
    path: String,
    /// Besides those that any operation with a token or a body can give.
    pub refusals: &'static [Code],
    pub takes_idempotency_key: bool,
    pub request_example: Option<Value>,
    pub answer_example: fn(&Example) -> Option<Value>,
    handler: UseCaseHandler<Request>,
}

impl Endpoint {
    pub fn new<P: utoipa::Path>(describe: fn() -> OpenApi, handler: UseCaseHandler<Request>) -> Self {
        Self {
            describe,
            methods: P::methods(),
            path: P::path(),
            refusals: &[],
            takes_idempotency_key: false,
            request_example: None,
            answer_example: |_| None,
            handler,
        }
    }

    pub fn refuses(self, refusals: &'static [Code]) -> Self {
        Self { refusals, ..self }
    }

    pub fn idempotent(self) -> Self {
        Self { takes_idempotency_key: true, ..self }
    }

    pub fn given(self, example: Value) -> Self {
        Self { request_example: Some(example), ..self }
    }

    pub fn answers(self, answer_example: fn(&Example) -> Option<Value>) -> Self {
        Self { answer_example, ..self }
    }

    pub fn into_route(self) -> Option<Route> {
        let method = match self.methods.first()? {
            HttpMethod::Get => Method::GET,
            HttpMethod::Post => Method::POST,
            HttpMethod::Put => Method::PUT,
            HttpMethod::Patch => Method::PATCH,
            HttpMethod::Delete => Method::DELETE,
            _ => return None,
        };
        Some(Route::new(method, &self.path, with_problems(self.handler)))
    }
}

/// For a route that openapi.yaml does not list.
pub fn unlisted(answer: impl AsyncFn(&App, &Request) -> Answer + Copy + 'static) -> Handler {
    with_problems(boxed(answer))
}

/// Words a refusal in the client's language, or else in one that the handler has left with the request.
fn with_problems(answer: UseCaseHandler<Request>) -> Handler {
    handler(move |request| {
        let answer = answer.clone();
        async move {
            answer(request.app(), &request).await.unwrap_or_else(|refusal| {
                let language = request.accepted_language().or_else(|| request.extensions().get::<Language>().cloned());
                refusal.problem(&language.unwrap_or_default())
            })
        }
    })
}
