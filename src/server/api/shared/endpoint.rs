//! One operation of the API: its handler, and what openapi.yaml says of it beyond the handler's own attribute.

use actix_web::http::Method;
use actix_web::{FromRequest, Handler};
use serde_json::Value;
use utoipa::openapi::{HttpMethod, OpenApi};

use super::examples::Example;
use crate::domain::refusal::Code;
use crate::server::http::{Answer, Cost, Route};

/// Declares a handler as an operation. Its method and path are taken from its `#[utoipa::path]`.
macro_rules! endpoint {
    ($handler:ident, $cost:ident) => {{
        #[derive(utoipa::OpenApi)]
        #[openapi(paths($handler))]
        struct Description;
        let describe = <Description as utoipa::OpenApi>::openapi;
        pastey::paste!(Endpoint::new([<__path_ $handler>], describe, $crate::server::http::Cost::$cost, $handler))
    }};
}
pub(crate) use endpoint;

pub struct Endpoint {
    /// Gives a document with this one operation, and the schemas that it uses. A server that nobody asks for its
    /// description never builds it, which saves memory.
    pub describe: fn() -> OpenApi,
    pub cost: Cost,
    /// Besides those that any operation with a token or a body can give.
    pub refusals: &'static [Code],
    pub takes_idempotency_key: bool,
    pub request_example: Option<Value>,
    pub answer_example: fn(&Example) -> Option<Value>,
    pub route: Route,
}

impl Endpoint {
    pub fn new<P: utoipa::Path, F, Args>(_: P, describe: fn() -> OpenApi, cost: Cost, handler: F) -> Self
    where
        F: Handler<Args, Output = Answer>,
        Args: FromRequest + 'static,
    {
        Self {
            describe,
            cost,
            refusals: &[],
            takes_idempotency_key: false,
            request_example: None,
            answer_example: |_| None,
            route: Route::new(method(&P::methods()), &P::path(), cost, handler),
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
}

fn method(declared: &[HttpMethod]) -> Method {
    match declared {
        [HttpMethod::Post] => Method::POST,
        [HttpMethod::Put] => Method::PUT,
        [HttpMethod::Patch] => Method::PATCH,
        [HttpMethod::Delete] => Method::DELETE,
        _ => Method::GET,
    }
}
