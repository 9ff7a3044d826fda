//! The language of an answer.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{AcceptLanguage, Header};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, HttpRequest};

use crate::domain::refusal::Refusal;
use crate::text::Language;

/// The language with texts that the client likes best.
pub fn accepted_language(request: &HttpRequest) -> Option<Language> {
    let mut ranked = AcceptLanguage::parse(request).ok()?.ranked().into_iter();
    ranked.find_map(|choice| Language::parse(choice.item()?.as_str()).ok()?.filter(Language::has_texts))
}

/// Words a problem in the client's language, or else in one that the handler has left with the request.
pub async fn translate_problems(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let response = next.call(request).await?;
    let translated = response.response().error().and_then(|error| error.as_error::<Refusal>()).and_then(|refusal| {
        let request = response.request();
        Some(refusal.problem(&accepted_language(request).or_else(|| request.extensions().get::<Language>().cloned())?))
    });
    Ok(match translated {
        Some(problem) => response.into_response(problem),
        None => response.map_into_boxed_body(),
    })
}
