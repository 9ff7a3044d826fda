//! Mail that a mail server or a provider hands over.

use actix_web::web::{Data, Payload};
use actix_web::{HttpRequest, HttpResponse};

use super::Answer;
use crate::app::Service;
use crate::domain::refusal::Code;
use crate::notify::email::incoming;
use crate::server::http::{Keys, no_route, read_mail};
use crate::text::phrase;

/// Hand over a mail
///
/// One raw message of up to 10 MiB, nested at most 20 deep. It needs `Authorization: Bearer` with the server's
/// `PENPAWN_INBOUND_SECRET`; on a server that has none, this route does not exist. Sending a message twice is safe.
#[utoipa::path(post, path = "/inbound-mail", tag = "Mail", security(("inbound_secret" = [])),
    request_body(content = String, content_type = "message/rfc822", example = "To: play+TOKEN@example.org\r\n\r\ne5\r\n"),
    responses((status = 202, description = "Whatever it did is on disk. The answer does not say whether it held a move")))]
pub async fn inbound_mail(service: Data<Service>, keys: Data<Keys>, request: HttpRequest, payload: Payload) -> Answer {
    keys.inbound.as_ref().ok_or_else(no_route)?.check_bearer(&request)?;
    let mail = read_mail(payload).await?;
    // A pipe that is wrongly set up must keep its mail.
    if mail.is_empty() {
        return Err(Code::MalformedRequest.because(phrase!("request-broken")));
    }
    incoming::receive(&service, mail, true).await?;
    Ok(HttpResponse::Accepted().finish())
}
