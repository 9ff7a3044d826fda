//! Keeping up with games: one as a stream of events, or many in one request.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::Method;
use actix_web::web::Bytes;
use futures_util::stream;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};
use utoipa::ToSchema;

use super::endpoint::{Endpoint, endpoint};
use super::errors;
use super::examples::{self, Example};
use super::input::{Body, NoQuery, query};
use crate::app::live::{self, Subscription};
use crate::app::view::GameView;
use crate::app::{App, games};
use crate::domain::game::Grant;
use crate::domain::refusal::Code;
use crate::server::http::{Answer, Problem, Request};
use crate::text::Language;

pub fn endpoints() -> Vec<Endpoint> {
    vec![
        endpoint!(events).answers(events_example),
        endpoint!(lookup).given(json!({"tokens": ["mistyped"]})).answers(lookup_example),
    ]
}

/// Below the 30 or 60 seconds after which proxies drop a silent connection.
const KEEP_ALIVE: Duration = Duration::from_secs(15);

struct Events {
    app: Arc<App>,
    grant: Grant,
    language: Language,
    subscription: Subscription,
    /// The tag of the view that was sent last.
    sent: Option<Arc<str>>,
    /// Only what the reader can see moves this, or its timing would show the other seat's private changes.
    keep_alive_at: Instant,
    is_over: bool,
}

impl Events {
    async fn next(&mut self) -> Option<String> {
        while !self.is_over {
            match games::open(&self.app, self.grant).await {
                Ok(visit) => {
                    let view = visit.cached.view(visit.viewer);
                    if self.sent.as_ref() != Some(&view.tag) {
                        self.sent = Some(view.tag.clone());
                        return Some(format!("event: game\ndata: {}\n\n", String::from_utf8_lossy(&view.json)));
                    }
                }
                Err(refusal) => {
                    self.is_over = true;
                    let problem = serde_json::to_string(&Problem::new(&refusal, &self.language)).ok()?;
                    return Some(format!("event: problem\ndata: {problem}\n\n"));
                }
            }
            tokio::select! {
                goes_on = self.subscription.next_change() => self.is_over = !goes_on,
                () = sleep_until(self.keep_alive_at) => return Some(": keep-alive\n\n".into()),
            }
        }
        None
    }
}

/// Follow a game
///
/// Server-sent events. A `game` event has the game as it is now, and another comes after each change that this token
/// can see. A slow reader skips to the latest state. A comment comes after 15 seconds of silence. If the token
/// stops working, a `problem` event ends the stream. A client can have 256 streams open, and the server 20,000.
#[utoipa::path(get, path = "/games/{token}/events", tag = "Games",
    responses((status = 200, description = "The stream", body = String, content_type = "text/event-stream")))]
async fn events(app: &App, request: &Request) -> Answer {
    let grant = request.grant()?;
    query::<NoQuery>(request)?;
    let mut response = HttpResponse::Ok();
    // The header keeps nginx from holding events back.
    response.content_type("text/event-stream").insert_header(("X-Accel-Buffering", "no"));
    if request.method() == Method::HEAD {
        games::open(app, grant).await?;
        return Ok(response.streaming(stream::empty::<Result<Bytes, Infallible>>()));
    }
    let language = request.accepted_language().unwrap_or_default();
    let subscription = live::follow(app, request.client(), grant).await?;
    let events = Events {
        app: request.app().clone(),
        grant,
        language,
        subscription,
        sent: None,
        keep_alive_at: Instant::now(),
        is_over: false,
    };
    Ok(response.streaming(stream::unfold(events, async |mut events| {
        let text = events.next().await?;
        events.keep_alive_at = Instant::now() + KEEP_ALIVE;
        Some((Ok::<_, Infallible>(Bytes::from(text)), events))
    })))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Lookup {
    #[schema(max_items = 100)]
    tokens: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct LookupResults<'a> {
    /// In the order of the tokens.
    pub games: Vec<LookupResult<'a>>,
}

/// Has either a game or an error.
#[derive(Serialize, ToSchema)]
struct LookupResult<'a> {
    pub token: &'a str,
    #[schema(required, value_type = Option<GameView>)]
    pub game: Option<&'a RawValue>,
    #[schema(required)]
    pub error: Option<Problem>,
}

/// Get many games
///
/// Changes nothing. It is a POST so that the tokens stay out of the URL.
#[utoipa::path(post, path = "/lookup", tag = "Games", request_body = Lookup,
    responses((status = 200, description = "Each token's game, or why there is none", body = LookupResults)))]
async fn lookup(app: &App, request: &Request) -> Answer {
    let Lookup { tokens } = Body::read(request).await?.parse()?;
    let found = games::look_up(app, request.client(), &tokens).await?;
    let language = request.accepted_language().unwrap_or_default();
    let games = tokens.iter().zip(&found).map(|(token, found)| LookupResult {
        token,
        game: found.as_ref().ok().map(|(_, visit)| visit.cached.view(visit.viewer).raw()),
        error: found.as_ref().err().map(|refusal| Problem::new(refusal, &language)),
    });
    Ok(HttpResponse::Ok().json(LookupResults { games: games.collect() }))
}

fn events_example(example: &Example) -> Option<Value> {
    examples::value(format!("event: game\ndata: {}\n\n: keep-alive\n\n", examples::view(&example.game)?))
}

fn lookup_example(_: &Example) -> Option<Value> {
    let error = Some(Problem::new(&errors::example(Code::NotFound), &Language::default()));
    examples::value(LookupResults { games: vec![LookupResult { token: "mistyped", game: None, error }] })
}
