//! Mail that a mail server or a provider hands over.

use std::collections::HashMap;
use std::convert::Infallible;

use actix_web::HttpResponse;
use actix_web::http::header;
use actix_web::web::Bytes;
use serde::Deserialize;
use utoipa::ToSchema;

use super::endpoint::{Endpoint, endpoint};
use crate::app::{App, replies};
use crate::domain::refusal::Code::*;
use crate::domain::refusal::{Code, Refusal};
use crate::notify::email::incoming::{self, Blame};
use crate::server::http::{Answer, BodyLimit, Request};
use crate::text::phrase;

pub fn endpoints() -> Vec<Endpoint> {
    const REFUSALS: &[Code] = &[Unauthorized, NotFound, RateLimited, Unavailable];
    [endpoint!(inbound_mail), endpoint!(inbound_mailgun), endpoint!(mailgun_event), endpoint!(inbound_postmark)]
        .map(|it| it.refuses(REFUSALS))
        .into()
}

/// Hand over a mail
///
/// One raw message of up to 10 MiB, nested at most 20 deep. It needs `Authorization: Bearer` with the server's
/// `PENPAWN_INBOUND_SECRET`; on a server that has none, this route does not exist. Sending a message twice is safe.
/// A body that is no message is refused.
#[utoipa::path(post, path = "/inbound-mail", tag = "Mail", security(("inbound_secret" = [])),
    request_body(content = String, content_type = "message/rfc822", example = "To: play+TOKEN@example.org\r\n\r\ne5\r\n"),
    responses((status = 202, description = "Whatever it did is on disk. The answer does not say whether it held a move")))]
async fn inbound_mail(app: &App, request: &Request) -> Answer {
    replies::check_inbound_key(app, request.client(), request.bearer())?;
    let mail = request.body(BodyLimit::MAIL).await?;
    incoming::receive(app, mail, true).await?;
    Ok(HttpResponse::Accepted().finish())
}

/// Hand over a mail from Mailgun
///
/// For a route's `forward()`. Mailgun sends the raw message only to an address that ends in `mime`. The route exists
/// with `PENPAWN_MAILGUN_SIGNING_KEY`, and takes a form of up to 24 MiB.
#[utoipa::path(post, path = "/inbound-mail/mailgun/mime", tag = "Mail",
    request_body(content = String, content_type = "application/x-www-form-urlencoded",
        example = "timestamp=1800000000&token=TOKEN&signature=HEX&body-mime=To%3A+play%40example.org"),
    responses((status = 200, description = "Whatever it did is on disk")))]
async fn inbound_mailgun(app: &App, request: &Request) -> Answer {
    let _slot = replies::admit_mailgun(app, request.client())?;
    let body = request.body(BodyLimit::WRAPPED_MAIL).await?;
    let mut fields =
        mailgun_fields(request, body).await.ok_or_else(|| MalformedRequest.because(phrase!("request-broken")))?;
    let signed = ["timestamp", "token", "signature"]
        .map(|name| fields.get(name).and_then(|it| str::from_utf8(it).ok()).unwrap_or_default());
    replies::check_mailgun_signature(app, request.client(), signed)?;
    receive_wrapped(app, fields.remove("body-mime").ok_or_else(|| no_field("body-mime"))?).await
}

/// As bytes, since a raw message may be in any character set.
async fn mailgun_fields(request: &Request, body: Bytes) -> Option<HashMap<String, Vec<u8>>> {
    let kind = request.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let wanted = |name: &str| ["timestamp", "token", "signature", "body-mime"].contains(&name).then(|| name.to_owned());
    let Ok(boundary) = multer::parse_boundary(kind.unwrap_or_default()) else {
        let field = |pair: &[u8]| {
            let (name, value) = pair.split_at(pair.iter().position(|&byte| byte == b'=')?);
            let spaced: Vec<_> = value[1..].iter().map(|&byte| if byte == b'+' { b' ' } else { byte }).collect();
            Some((wanted(str::from_utf8(name).ok()?)?, percent_encoding::percent_decode(&spaced).collect()))
        };
        return Some(body.split(|&byte| byte == b'&').filter_map(field).collect());
    };
    let mut parts = multer::Multipart::new(futures_util::stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let mut fields = HashMap::new();
    while let Some(part) = parts.next_field().await.ok()? {
        if let Some(name) = part.name().and_then(wanted) {
            fields.insert(name, part.bytes().await.ok()?.into());
        }
    }
    Some(fields)
}

#[derive(Deserialize, ToSchema)]
struct MailgunCall {
    #[schema(inline)]
    signature: MailgunSignature,
    #[serde(rename = "event-data")]
    #[schema(inline)]
    event: MailgunEvent,
}

#[derive(Deserialize, ToSchema)]
struct MailgunSignature {
    timestamp: String,
    token: String,
    signature: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
struct MailgunEvent {
    event: String,
    severity: Option<String>,
    reason: Option<String>,
    recipient: Option<String>,
    #[schema(inline)]
    delivery_status: Option<MailgunStatus>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
struct MailgunStatus {
    enhanced_code: Option<String>,
    message: Option<String>,
    description: Option<String>,
}

/// Report a bounce from Mailgun
///
/// For its webhook of permanent failures. Any other event is ignored. The route exists with
/// `PENPAWN_MAILGUN_SIGNING_KEY`.
#[utoipa::path(post, path = "/inbound-mail/mailgun/events", tag = "Mail",
    request_body(content = MailgunCall, example = json!({
        "signature": {"timestamp": "1800000000", "token": "TOKEN", "signature": "HEX"},
        "event-data": {"event": "failed", "severity": "permanent", "recipient": "bo@example.org"}})),
    responses((status = 200, description = "Whatever it did is on disk")))]
async fn mailgun_event(app: &App, request: &Request) -> Answer {
    let _slot = replies::admit_mailgun(app, request.client())?;
    let body = request.body(BodyLimit::WRAPPED_MAIL).await?;
    let MailgunCall { signature: MailgunSignature { timestamp, token, signature }, event } =
        serde_json::from_slice(&body).map_err(|_| no_field("event-data"))?;
    replies::check_mailgun_signature(app, request.client(), [&timestamp, &token, &signature])?;
    if event.event == "failed" && event.severity.as_deref() == Some("permanent") {
        let MailgunStatus { enhanced_code, message, description } = event.delivery_status.unwrap_or_default();
        let said = message.filter(|message| !message.is_empty()).or(description).unwrap_or_default();
        let said = match enhanced_code.filter(|code| !said.contains(code)) {
            Some(code) => format!("{code} {said}"),
            None => said,
        };
        // Mailgun no longer tries an address that has bounced.
        let blame = if event.reason.as_deref() == Some("suppress-bounce") { Blame::Address } else { Blame::Unsaid };
        incoming::note_reported_failure(app, &event.recipient.unwrap_or_default(), &said, blame).await?;
    }
    Ok(HttpResponse::Ok().finish())
}

/// A mail has `RawEmail`, and a bounce has the rest.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "PascalCase")]
struct PostmarkCall {
    raw_email: Option<String>,
    record_type: Option<String>,
    r#type: Option<String>,
    email: Option<String>,
    details: Option<String>,
    description: Option<String>,
}

/// Hand over a mail or a bounce from Postmark
///
/// For its inbound webhook, with the raw message included, and for its bounce webhook. It needs Basic authentication,
/// with any user and the server's `PENPAWN_INBOUND_SECRET` as the password, and takes a body of up to 24 MiB.
#[utoipa::path(post, path = "/inbound-mail/postmark", tag = "Mail", security(("inbound_password" = [])),
    request_body(content = PostmarkCall, example = json!({"RawEmail": "To: play+TOKEN@example.org\r\n\r\ne5\r\n"})),
    responses((status = 200, description = "Whatever it did is on disk")))]
async fn inbound_postmark(app: &App, request: &Request) -> Answer {
    replies::check_inbound_key(app, request.client(), &request.basic_password())?;
    let body = request.body(BodyLimit::WRAPPED_MAIL).await?;
    let call: PostmarkCall = serde_json::from_slice(&body).map_err(|_| no_field("RawEmail"))?;
    if let Some(raw) = call.raw_email {
        return receive_wrapped(app, raw.into()).await;
    }
    call.record_type.filter(|kind| kind != "Inbound").ok_or_else(|| no_field("RawEmail"))?;
    let blame = match call.r#type.as_deref().unwrap_or_default() {
        "HardBounce" | "BadEmailAddress" => Blame::Address,
        "SMTPApiError" => Blame::Sender,
        "SoftBounce" | "DnsError" | "Blocked" | "DMARCPolicy" | "SpamNotification" => Blame::Unsaid,
        // Delays, automatic answers and the like.
        _ => return Ok(HttpResponse::Ok().finish()),
    };
    let said = call.details.filter(|details| !details.is_empty()).or(call.description).unwrap_or_default();
    incoming::note_reported_failure(app, &call.email.unwrap_or_default(), &said, blame).await?;
    Ok(HttpResponse::Ok().finish())
}

fn no_field(field: &str) -> Refusal {
    MalformedRequest.because(phrase!("request-no-field", field = field))
}

/// Both providers send a mail again after any answer but 200.
async fn receive_wrapped(app: &App, raw: Vec<u8>) -> Answer {
    let is_whole = raw.len() <= incoming::MAX_BYTES;
    match incoming::receive(app, raw, is_whole).await {
        // The writer of a mail that is too large has been told.
        Err(refusal) if refusal.code != TooLarge => Err(refusal),
        _ => Ok(HttpResponse::Ok().finish()),
    }
}
