//! Mail that a mail server or a provider hands over.

use std::collections::HashMap;
use std::convert::Infallible;

use actix_web::HttpResponse;
use actix_web::web::Data;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::app::limits::{Client, Slot};
use crate::app::mail::replies;
use crate::domain::refusal::Code::*;
use crate::domain::refusal::{Code, Refusal};
use crate::notify::email::incoming;
use crate::notify::email::incoming::Blame;
use crate::server::api::shared::endpoint::{Endpoint, endpoint};
use crate::server::http::body::{Body, RAW_MAIL, WRAPPED_MAIL};
use crate::server::http::{Answer, Authorization, app_of, body, client_of, ready_extractor};
use crate::text::phrase;

pub fn endpoints() -> Vec<Endpoint> {
    const REFUSALS: &[Code] = &[Unauthorized, NotFound, RateLimited, Unavailable];
    [
        endpoint!(inbound_mail, Upload),
        endpoint!(inbound_mailgun, Upload),
        endpoint!(mailgun_event, Upload),
        endpoint!(inbound_postmark, Upload),
    ]
    .map(|it| it.refuses(REFUSALS))
    .into()
}

/// Proof that `Authorization: Bearer` has the server's inbound secret. Like the next two, it is had before the body.
struct InboundKey;

ready_extractor!(InboundKey, |request| {
    replies::check_inbound_key(app_of(request)?, client_of(request), Authorization::of(request).bearer()).map(|()| Self)
});

/// The same for the password in `Authorization: Basic`.
struct InboundPassword;

ready_extractor!(InboundPassword, |request| {
    let password = Authorization::of(request).basic_password();
    replies::check_inbound_key(app_of(request)?, client_of(request), &password).map(|()| Self)
});

/// Room for a body of Mailgun's, whose signature is inside it.
struct MailgunSlot {
    _held: Slot,
}

ready_extractor!(MailgunSlot, |request| Ok(Self {
    _held: replies::admit_mailgun(app_of(request)?, client_of(request))?
}));

/// Hand over a mail
///
/// One raw message of up to 10 MiB, nested at most 20 deep. It needs `Authorization: Bearer` with the server's
/// `PENPAWN_INBOUND_SECRET`; on a server that has none, this route does not exist. Sending a message twice is safe.
/// A body that is no message is refused.
#[utoipa::path(post, path = "/inbound-mail", tag = "Mail", security(("inbound_secret" = [])),
    request_body(content = String, content_type = "message/rfc822", example = "To: play+TOKEN@example.org\r\n\r\ne5\r\n"),
    responses((status = 202, description = "Whatever it did is on disk. The answer does not say whether it held a move")))]
async fn inbound_mail(app: Data<App>, _: InboundKey, mail: Body<RAW_MAIL>) -> Answer {
    incoming::receive(&app, mail.bytes, true).await?;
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
async fn inbound_mailgun(app: Data<App>, client: Client, _slot: MailgunSlot, body: Body<WRAPPED_MAIL>) -> Answer {
    let mut fields = mailgun_fields(body).await.ok_or_else(body::broken)?;
    let signed = ["timestamp", "token", "signature"]
        .map(|name| fields.get(name).and_then(|it| str::from_utf8(it).ok()).unwrap_or_default());
    replies::check_mailgun_signature(&app, client, signed)?;
    receive_wrapped(&app, fields.remove("body-mime").ok_or_else(|| no_field("body-mime"))?).await
}

/// As bytes, since a raw message may be in any character set.
async fn mailgun_fields(Body { bytes: body, boundary, .. }: Body<WRAPPED_MAIL>) -> Option<HashMap<String, Vec<u8>>> {
    let wanted = |name: &str| ["timestamp", "token", "signature", "body-mime"].contains(&name).then(|| name.to_owned());
    let Some(boundary) = boundary else {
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
async fn mailgun_event(app: Data<App>, client: Client, _slot: MailgunSlot, body: Body<WRAPPED_MAIL>) -> Answer {
    let MailgunCall { signature: MailgunSignature { timestamp, token, signature }, event } =
        serde_json::from_slice(&body.bytes).map_err(|_| no_field("event-data"))?;
    replies::check_mailgun_signature(&app, client, [&timestamp, &token, &signature])?;
    if event.event == "failed" && event.severity.as_deref() == Some("permanent") {
        let MailgunStatus { enhanced_code, message, description } = event.delivery_status.unwrap_or_default();
        let said = message.filter(|message| !message.is_empty()).or(description).unwrap_or_default();
        let said = match enhanced_code.filter(|code| !said.contains(code)) {
            Some(code) => format!("{code} {said}"),
            None => said,
        };
        // Mailgun no longer tries an address that has bounced.
        let blame = if event.reason.as_deref() == Some("suppress-bounce") { Blame::Address } else { Blame::Unsaid };
        incoming::note_reported_failure(&app, &event.recipient.unwrap_or_default(), &said, blame).await?;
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
async fn inbound_postmark(app: Data<App>, _: InboundPassword, body: Body<WRAPPED_MAIL>) -> Answer {
    let call: PostmarkCall = serde_json::from_slice(&body.bytes).map_err(|_| no_field("RawEmail"))?;
    if let Some(raw) = call.raw_email {
        return receive_wrapped(&app, raw.into()).await;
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
    incoming::note_reported_failure(&app, &call.email.unwrap_or_default(), &said, blame).await?;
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
