//! The API's extractors: JSON bodies and query strings, with refusals that name the field, and the keys in headers.

use std::future::{Ready, ready};
use std::marker::PhantomData;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::app::games::CreationPermit;
use crate::app::{IdempotencyKey, games};
use crate::domain::game::Grant;
use crate::domain::refusal::{Code, Refusal};
use crate::server::http::body::USUAL;
use crate::server::http::{Authorization, app_of, body, client_of};
use crate::text::{excerpt, is_unprintable, phrase};

/// A body that is a JSON object, whatever its Content-Type says. An empty body is an object with no fields.
pub struct Json<T, const LIMIT: usize = USUAL>(pub T);

/// The same, for a route that takes an Idempotency-Key.
pub struct Keyed<T, const LIMIT: usize = USUAL>(pub T, pub RequestKey);

pub struct Query<T>(pub T);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

/// Refuses a query, so that a mistyped parameter is not ignored in silence.
pub type NoQuery = Query<NoFields>;
pub type NoBody = Json<NoFields>;

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest for Json<T, LIMIT> {
    type Error = Refusal;
    type Future = LocalBoxFuture<'static, Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let text = receive_object(request, payload, LIMIT);
        Box::pin(async move { Ok(Self(parse(&text.await?)?)) })
    }
}

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest for Keyed<T, LIMIT> {
    type Error = Refusal;
    type Future = LocalBoxFuture<'static, Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (text, request) = (receive_object(request, payload, LIMIT), request.clone());
        Box::pin(async move {
            let text = text.await?;
            Ok(Self(parse(&text)?, RequestKey::of_json(&request, &text)?))
        })
    }
}

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Refusal;
    type Future = Ready<Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let pairs = url::form_urlencoded::parse(request.query_string().as_bytes());
        let parsed = serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs));
        ready(parsed.map(Self).map_err(|error| unreadable_field(error.path(), &error.inner().to_string())))
    }
}

/// A private server gives it for the key in `Authorization: Bearer`.
impl FromRequest for CreationPermit {
    type Error = Refusal;
    type Future = LocalBoxFuture<'static, Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        // A future, so that the key counts against no rate if an earlier extractor has refused the request.
        Box::pin(async move {
            games::permit_creation(app_of(&request)?, client_of(&request), Authorization::of(&request).bearer())
        })
    }
}

/// A request's Idempotency-Key, if it has one, with what a repeat of the request must share.
pub struct RequestKey {
    header: Option<Vec<u8>>,
    method_and_path: String,
    content: String,
}

impl RequestKey {
    fn of_json(request: &HttpRequest, text: &str) -> Result<Self, Refusal> {
        let header = request.headers().get(IdempotencyKey::FIELD).map(|key| key.as_bytes().to_vec());
        // A client may space and order the same fields differently when it tries again.
        let mut fields = if header.is_some() { parse(text)? } else { serde_json::Value::Null };
        fields.sort_all_objects();
        Ok(Self {
            header,
            method_and_path: format!("{} {}", request.method(), request.path()),
            content: fields.to_string(),
        })
    }

    /// A key that counts only for the request's path, and so for the token in that.
    pub fn for_path(&self) -> Result<Option<IdempotencyKey>, Refusal> {
        self.for_route(&self.method_and_path, None)
    }

    pub fn for_route(&self, route: &str, link: Option<Grant>) -> Result<Option<IdempotencyKey>, Refusal> {
        self.header.as_ref().map(|key| IdempotencyKey::new(key, route, link, self.content.as_bytes())).transpose()
    }

    /// The key as it was sent, once its length is checked.
    pub fn as_sent(&self) -> Result<Option<&[u8]>, Refusal> {
        self.for_path().map(|_| self.header.as_deref())
    }
}

fn receive_object(
    request: &HttpRequest,
    payload: &mut Payload,
    limit: usize,
) -> LocalBoxFuture<'static, Result<String, Refusal>> {
    let (request, payload) = (request.clone(), payload.take());
    Box::pin(async move {
        let bytes = body::receive(&request, payload, limit).await?;
        // Otherwise `POST /games?variant=xiangqi` would quietly start a game of chess.
        if let Some((field, _)) = url::form_urlencoded::parse(request.query_string().as_bytes()).next() {
            return Err(Refusal::invalid(excerpt(&field), phrase!("request-has-query")));
        }
        object_text(&bytes)
    })
}

fn object_text(bytes: &[u8]) -> Result<String, Refusal> {
    let malformed = |why| Code::MalformedRequest.because(why);
    // Files saved on Windows start with a byte-order mark, and PowerShell's are in UTF-16.
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if is_damaged || text.contains('\0') {
        return Err(malformed(phrase!("request-not-text")));
    }
    let text = if text.trim().is_empty() { "{}".into() } else { text.into_owned() };
    serde_json::from_str::<IgnoredAny>(&text)
        .map_err(|error| malformed(phrase!("request-not-json", cause = error.to_string())))?;
    if text.trim_start().starts_with('{') { Ok(text) } else { Err(malformed(phrase!("request-not-object"))) }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(unreadable_json)
}

fn unreadable_json(error: serde_path_to_error::Error<serde_json::Error>) -> Refusal {
    let cause = error.inner().to_string();
    unreadable_field(error.path(), cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause))
}

fn unreadable_field(path: &serde_path_to_error::Path, cause: &str) -> Refusal {
    // serde reports a missing or doubled field at the object that holds it.
    let inner =
        ["missing field `", "duplicate field `"].iter().find_map(|start| cause.strip_prefix(start)?.strip_suffix('`'));
    let steps = path.iter().map(ToString::to_string).chain(inner.map(str::to_owned));
    let cause =
        cause.replace("unknown variant", "unknown value").replace("u32", "a whole number").replace(is_unprintable, " ");
    let cause: String = cause.chars().take(300).collect();
    Refusal::invalid(excerpt(&steps.collect::<Vec<_>>().join(".")), phrase!("request-field-unreadable", cause = cause))
}

/// For `deserialize_with`: tells a field that is null from one that is absent.
pub fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// A struct that must be written as an object. serde would also fill it from an array, by position.
#[derive(Default)]
pub struct Object<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct OnlyMap<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for OnlyMap<T> {
            type Value = T;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }
        }

        deserializer.deserialize_map(OnlyMap(PhantomData)).map(Self)
    }
}
