//! Mail that a mail server or a provider hands over.

use actix_web::HttpResponse;

use super::endpoint::{Endpoint, endpoint};
use crate::app::{App, replies};
use crate::domain::refusal::Code;
use crate::domain::refusal::Code::*;
use crate::notify::email::incoming;
use crate::server::http::{Answer, BodyLimit, Request};
use crate::text::phrase;

pub fn endpoints() -> Vec<Endpoint> {
    vec![endpoint!(inbound_mail).refuses(&[NotAllowed, NotFound, RateLimited, Unavailable])]
}

/// Hand over a mail
///
/// One raw message of up to 10 MiB, nested at most 20 deep. It needs `Authorization: Bearer` with the server's
/// `PENPAWN_INBOUND_SECRET`; on a server that has none, this route does not exist. Sending a message twice is safe.
#[utoipa::path(post, path = "/inbound-mail", tag = "Mail", security(("inbound_secret" = [])),
    request_body(content = String, content_type = "message/rfc822", example = "To: play+TOKEN@example.org\r\n\r\ne5\r\n"),
    responses((status = 202, description = "Whatever it did is on disk. The answer does not say whether it held a move")))]
async fn inbound_mail(app: &App, request: &Request) -> Answer {
    replies::check_inbound_key(app, request.client(), request.bearer())?;
    let mail = request.body(BodyLimit::MAIL).await?;
    // A pipe that is wrongly set up must keep its mail.
    if mail.is_empty() {
        return Err(Code::MalformedRequest.because(phrase!("request-broken")));
    }
    incoming::receive(app, mail, true).await?;
    Ok(HttpResponse::Accepted().finish())
}
