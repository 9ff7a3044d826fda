//! The secrets with which an operator closes routes.

use actix_web::HttpRequest;
use actix_web::http::header;
use actix_web::web::Data;
use sha2::{Digest, Sha256};

use super::Rate;
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

#[derive(Default)]
pub struct Keys {
    pub inbound: Option<Key>,
    pub creation: Option<Key>,
}

impl Keys {
    pub fn is_private(request: &HttpRequest) -> bool {
        request.app_data::<Data<Self>>().is_some_and(|keys| keys.creation.is_some())
    }

    /// On a private server, a new game needs the key: as `typed` into a form, or else as a bearer token.
    pub fn check_creation(request: &HttpRequest, typed: Option<&str>) -> Result<(), Refusal> {
        let Some(key) = request.app_data::<Data<Self>>().and_then(|keys| keys.creation.as_ref()) else { return Ok(()) };
        // Right keys count too. Otherwise a guesser who is over the rate would still learn when a guess is right.
        Rate::NewGames.spend(request)?;
        key.fits(typed.unwrap_or(bearer(request)))
            .then_some(())
            .ok_or(Code::NotAllowed.because(phrase!("key-for-new-games")))
    }
}

fn bearer(request: &HttpRequest) -> &str {
    let header =
        request.headers().get(header::AUTHORIZATION).and_then(|value| std::str::from_utf8(value.as_bytes()).ok());
    let given =
        header.and_then(|value| value.split_once(' ')).filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    given.map_or("", |(_, key)| key)
}

/// Only a hash is compared, so the time that it takes gives nothing away.
pub struct Key([u8; 32]);

impl Key {
    pub fn new(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    fn fits(&self, given: &str) -> bool {
        Self::new(given.trim()).0 == self.0
    }

    /// A wrong key counts against its sender.
    pub fn check_bearer(&self, request: &HttpRequest) -> Result<(), Refusal> {
        if self.fits(bearer(request)) {
            return Ok(());
        }
        Rate::WrongLinks.spend(request)?;
        Err(Code::NotAllowed.because(phrase!("key-wrong")))
    }
}
