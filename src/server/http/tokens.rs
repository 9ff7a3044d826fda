//! Tokens in requests.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};

use super::Rate;
use crate::access::token::{OwnerGrant, Signer};
use crate::app::{Service, Visit, unavailable};
use crate::domain::game::Grant;
use crate::domain::refusal::{Code, Refusal};
use crate::text::phrase;

const MAX_LOOKUP: usize = 100;

/// What the `{token}` of the path says. A forged one is refused before any query.
pub fn verified<T>(request: &HttpRequest, verify: impl FnOnce(&Signer, &str) -> Option<T>) -> Result<T, Refusal> {
    let service = request.app_data::<Data<Service>>().ok_or_else(|| unavailable("the service is missing"))?;
    verify(&service.links.signer, request.match_info().get("token").unwrap_or_default()).ok_or_else(|| forged(request))
}

/// A forged token counts against its sender.
fn forged(request: &HttpRequest) -> Refusal {
    Rate::WrongLinks.spend(request).err().unwrap_or_else(|| Code::NotFound.because(phrase!("link-unknown")))
}

/// Each token's game, or why there is none.
pub async fn look_up(
    service: &Service,
    request: &HttpRequest,
    tokens: &[String],
) -> Result<Vec<Result<(Grant, Visit), Refusal>>, Refusal> {
    if tokens.len() > MAX_LOOKUP {
        return Err(Code::TooLarge.because(phrase!("lookup-too-many", count = tokens.len(), most = MAX_LOOKUP)));
    }
    let mut found = Vec::new();
    for token in tokens {
        found.push(match service.links.signer.verify(token) {
            Some(grant) => service.visit(grant).await.map(|visit| (grant, visit)),
            None => Err(forged(request)),
        });
    }
    Ok(found)
}

impl FromRequest for Grant {
    type Error = Refusal;
    type Future = Ready<Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(verified(request, Signer::verify))
    }
}

impl FromRequest for OwnerGrant {
    type Error = Refusal;
    type Future = Ready<Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(verified(request, Signer::verify_owner))
    }
}
