//! Reading JSON bodies and query strings, with refusals that name the field.

use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::app::IdempotencyKey;
use crate::domain::game::Grant;
use crate::domain::refusal::{Code, Refusal};
use crate::server::http::{BodyLimit, Request};
use crate::text::{excerpt, is_unprintable, phrase};

/// A request's body as text, whatever its Content-Type says.
pub struct Body(String);

impl Body {
    pub async fn read(request: &Request) -> Result<Self, Refusal> {
        Self::read_within(request, BodyLimit::USUAL).await
    }

    pub async fn read_within(request: &Request, limit: BodyLimit) -> Result<Self, Refusal> {
        Self::new(request, &request.body(limit).await?)
    }

    fn new(request: &Request, bytes: &[u8]) -> Result<Self, Refusal> {
        // Otherwise `POST /games?variant=xiangqi` would quietly start a game of chess.
        if let Some((field, _)) = url::form_urlencoded::parse(request.query_string().as_bytes()).next() {
            return Err(Refusal::invalid(excerpt(&field), phrase!("request-has-query")));
        }
        // Files saved on Windows start with a byte-order mark, and PowerShell's are in UTF-16.
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        if is_damaged || text.contains('\0') {
            return Err(Code::MalformedRequest.because(phrase!("request-not-text")));
        }
        Ok(Self(if text.trim().is_empty() { "{}".into() } else { text.into_owned() }))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let malformed = |why| Code::MalformedRequest.because(why);
        let not_json = |error: &serde_json::Error| malformed(phrase!("request-not-json", cause = error.to_string()));
        serde_json::from_str::<IgnoredAny>(&self.0).map_err(|error| not_json(&error))?;
        if !self.0.trim_start().starts_with('{') {
            return Err(malformed(phrase!("request-not-object")));
        }
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&self.0)).map_err(|error| {
            let cause = error.inner().to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            unreadable_field(error.path(), cause)
        })
    }

    /// The request's Idempotency-Key, which counts only for its path, and so for the token in that.
    pub fn idempotency_key_for_path(&self, request: &Request) -> Result<Option<IdempotencyKey>, Refusal> {
        self.idempotency_key(request, &format!("{} {}", request.method(), request.path()), None)
    }

    /// The request's Idempotency-Key, if it has one.
    pub fn idempotency_key(
        &self,
        request: &Request,
        route: &str,
        link: Option<Grant>,
    ) -> Result<Option<IdempotencyKey>, Refusal> {
        let Some(key) = request.headers().get(IdempotencyKey::FIELD) else { return Ok(None) };
        // A client may space and order the same fields differently when it tries again.
        let mut fields: serde_json::Value = self.parse()?;
        fields.sort_all_objects();
        IdempotencyKey::new(key.as_bytes(), route, link, fields.to_string().as_bytes()).map(Some)
    }
}

pub fn query<T: DeserializeOwned>(request: &Request) -> Result<T, Refusal> {
    let pairs = url::form_urlencoded::parse(request.query_string().as_bytes());
    serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs))
        .map_err(|error| unreadable_field(error.path(), &error.inner().to_string()))
}

/// For a route that takes no query.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoQuery {}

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
