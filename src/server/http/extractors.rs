//! What a handler can take from a request's path and headers.

use crate::text::EncodingHints;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header::{self, AcceptLanguage, Header};
use actix_web::web::Data;
use actix_web::{FromRequest, HttpMessage, HttpRequest};

use super::requester::client_of;
use crate::access::token::Signed;
use crate::app::limits::Client;
use crate::app::{App, games, unavailable};
use crate::domain::refusal::{Code, Refusal};
use crate::text::{Language, excerpt, phrase};

/// Implements `FromRequest` for a type that needs no body and no waiting.
macro_rules! ready_extractor {
    ($type:ty, |$request:ident| $extract:expr) => {
        impl actix_web::FromRequest for $type {
            type Error = $crate::domain::refusal::Refusal;
            type Future = std::future::Ready<Result<Self, Self::Error>>;

            fn from_request(request: &actix_web::HttpRequest, _: &mut actix_web::dev::Payload) -> Self::Future {
                let extract = |$request: &actix_web::HttpRequest| -> Result<Self, Self::Error> { $extract };
                std::future::ready(extract(request))
            }
        }
    };
}
pub(crate) use ready_extractor;

pub fn app_of(request: &HttpRequest) -> Result<&Data<App>, Refusal> {
    request.app_data().ok_or_else(|| unavailable("a route is mounted without the application's data"))
}

ready_extractor!(Client, |request| Ok(client_of(request)));

/// What the `{token}` of the path grants. A forged one is refused before any query, so it comes first in a signature.
pub struct Token<T>(pub T);

/// Kept with a request, so that a forged token counts against its client once however often it is extracted.
#[derive(Clone)]
struct Forgery(Refusal);

impl<T: Signed> Token<T> {
    pub fn of(request: &HttpRequest) -> Result<Self, Refusal> {
        let app = app_of(request)?;
        let verified = T::verify(&app.links.signer, request.match_info().get("token").unwrap_or_default());
        verified.map(Self).ok_or_else(|| refuse_forgery(app, request))
    }
}

fn refuse_forgery(app: &App, request: &HttpRequest) -> Refusal {
    let refuse = || Forgery(games::refuse_forged_token(app, client_of(request)));
    request.extensions_mut().get_or_insert_with(refuse).0.clone()
}

impl<T: Signed> FromRequest for Token<T> {
    type Error = Refusal;
    type Future = Ready<Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::of(request))
    }
}

/// The `{id}` of the path. It is empty for a route that has none.
pub struct Id(pub String);

ready_extractor!(Id, |request| Ok(Self(request.match_info().get("id").unwrap_or_default().to_owned())));

/// The language with texts that the client likes best.
pub struct AcceptedLanguage(pub Option<Language>);

ready_extractor!(AcceptedLanguage, |request| Ok(Self(accepted_language(request))));

pub fn accepted_language(request: &HttpRequest) -> Option<Language> {
    accepted_languages(request).find(Language::has_texts)
}

/// The client's languages, the best liked first.
pub fn accepted_languages(request: &HttpRequest) -> impl Iterator<Item = Language> {
    let header = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|_| AcceptLanguage::parse(request).ok());
    let ranked = header.map(|header| header.ranked()).unwrap_or_default();
    ranked.into_iter().filter_map(|choice| Language::parse(choice.item()?.as_str()).ok()?)
}

ready_extractor!(EncodingHints, |request| Ok(Self::for_reader(accepted_languages(request))));

/// The header of that name. It is empty if the request has none.
#[derive(Clone)]
pub struct Authorization(String);

ready_extractor!(Authorization, |request| Ok(Self::of(request)));

impl Authorization {
    pub fn of(request: &HttpRequest) -> Self {
        let value = request.headers().get(header::AUTHORIZATION).and_then(|it| str::from_utf8(it.as_bytes()).ok());
        Self(value.unwrap_or_default().to_owned())
    }

    fn credentials(&self, wanted: &str) -> &str {
        match self.0.split_once(' ') {
            Some((scheme, credentials)) if scheme.eq_ignore_ascii_case(wanted) => credentials,
            _ => "",
        }
    }

    /// The key after `Bearer`, or nothing.
    pub fn bearer(&self) -> &str {
        self.credentials("bearer")
    }

    /// The password after `Basic`, or nothing.
    pub fn basic_password(&self) -> String {
        let login = data_encoding::BASE64.decode(self.credentials("basic").trim().as_bytes()).unwrap_or_default();
        String::from_utf8_lossy(&login).split_once(':').map(|(_, password)| password.to_owned()).unwrap_or_default()
    }
}

impl Id {
    /// The id of something that is counted from 1.
    pub fn number(&self) -> Result<u32, Refusal> {
        self.0.parse().map_err(|_| Code::NotFound.because(phrase!("form-not-a-number", text = excerpt(&self.0))))
    }
}
