//! The secrets with which an operator closes routes.

use actix_web::HttpRequest;
use actix_web::http::header;
use sha2::{Digest, Sha256};

use super::Rate;
use crate::refusal::{Code, Refusal};
use crate::text::phrase;

#[derive(Default)]
pub struct Keys {
    pub inbound: Option<Key>,
}

/// Only a hash is compared, so the time that it takes gives nothing away.
pub struct Key([u8; 32]);

impl Key {
    pub fn new(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    /// A wrong key counts against its sender.
    pub fn check(&self, request: &HttpRequest, given: &str) -> Result<(), Refusal> {
        if Self::new(given.trim()).0 == self.0 {
            return Ok(());
        }
        Rate::WrongLinks.spend(request)?;
        Err(Code::NotAllowed.because(phrase!("key-wrong")))
    }

    pub fn check_bearer(&self, request: &HttpRequest) -> Result<(), Refusal> {
        let header =
            request.headers().get(header::AUTHORIZATION).and_then(|value| std::str::from_utf8(value.as_bytes()).ok());
        let given =
            header.and_then(|value| value.split_once(' ')).filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        self.check(request, given.map_or("", |(_, key)| key))
    }
}
