//! Server-sent events, whatever they are about.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::http::Method;
use actix_web::http::header::ContentEncoding;
use actix_web::web::Bytes;
use actix_web::{HttpResponse, HttpResponseBuilder};
use futures_util::stream;
use tokio::time::{Instant, sleep, timeout_at};

use crate::app::limits::Client;
use crate::app::shared::work::HangUp;
use crate::domain::refusal::Refusal;
use crate::server::http::{Problem, accepted_language, client_of, ready_extractor};
use crate::text::Language;

/// Below the 30 or 60 seconds after which proxies drop a silent connection.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

pub trait Source: 'static {
    /// The name of its events.
    const EVENT: &str = "game";

    /// The data of the next event, if there is one now.
    async fn next_event(&mut self) -> Result<Option<String>, Refusal>;

    /// Waits until there may be another. False if none will come.
    async fn next_change(&mut self) -> bool;
}

pub fn event(name: &str, data: &str) -> String {
    format!("event: {name}\ndata: {data}\n\n")
}

fn start() -> HttpResponseBuilder {
    let mut response = HttpResponse::Ok();
    // The headers keep nginx, and compression, from holding events back.
    response.content_type("text/event-stream").insert_header(("X-Accel-Buffering", "no"));
    response.insert_header(ContentEncoding::Identity);
    response
}

/// For a HEAD request.
pub fn empty() -> HttpResponse {
    start().streaming(stream::empty::<Result<Bytes, Infallible>>())
}

/// A client that seems to have gone is written to, which ends its stream if it has.
async fn until_hung_up(hang_up: Option<&HangUp>) {
    loop {
        sleep(Duration::from_secs(2)).await;
        if hang_up.is_some_and(|has_left| has_left()) {
            return;
        }
    }
}

/// Whoever asks for a stream.
pub struct Listener {
    pub client: Client,
    pub language: Option<Language>,
    /// A HEAD request only checks the link.
    pub is_head: bool,
    hang_up: Option<HangUp>,
}

ready_extractor!(Listener, |request| Ok(Self {
    client: client_of(request),
    language: accepted_language(request),
    is_head: request.method() == Method::HEAD,
    hang_up: request.conn_data().cloned(),
}));

pub fn answer<S: Source>(listener: Listener, source: S) -> HttpResponse {
    // The first text goes at once, so that a client with no games knows that it is connected.
    let first = Some((source, listener.language.unwrap_or_default(), listener.hang_up, Instant::now()));
    start().streaming(stream::unfold(first, async |state| {
        let (mut source, language, hang_up, keep_alive_at) = state?;
        let text = loop {
            match source.next_event().await {
                Ok(Some(data)) => break event(S::EVENT, &data),
                Ok(None) => {}
                Err(refusal) => {
                    let problem = serde_json::to_string(&Problem::new(&refusal, &language)).ok()?;
                    return Some((Ok::<_, Infallible>(Bytes::from(event("problem", &problem))), None));
                }
            }
            // Only what the reader can see moves this time, or it would show the other seat's private changes.
            let changed = tokio::select! {
                changed = timeout_at(keep_alive_at, source.next_change()) => changed.ok(),
                () = until_hung_up(hang_up.as_ref()) => None,
            };
            match changed {
                Some(true) => {}
                Some(false) => return None,
                None => break ": keep-alive\n\n".into(),
            }
        };
        Some((Ok(Bytes::from(text)), Some((source, language, hang_up, Instant::now() + KEEP_ALIVE))))
    }))
}
